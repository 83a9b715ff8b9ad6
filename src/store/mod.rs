//! What outlives a run: the profile folder, with its identity, settings and database.
//!
//! docs/storage.md gives the whole picture. Imports run from each group below to those after it.

// A running node's way to the disk, and the two threads behind it.
mod background;
mod committer;
mod shared;
mod spooler;

// The folder.
mod history;
mod lock;
mod profile;
mod recovery;

// The files in it.
mod comfort;
mod database;
mod settings;
mod settings_file;
mod settings_values;
mod spool;

// What the database holds, and what is on its way there.
mod backlog;
mod journals;
mod merge;
mod rating;
mod rounds;
mod schema;
mod standings;
mod tally;
mod tournaments;
mod writer;

// Tools.
mod files;
mod reader;
mod rows;
mod warning;

#[cfg(test)]
mod tests;

pub(crate) use background::Store;
pub(crate) use backlog::Serial;
pub use comfort::{Comfort, Language, Percent, Theme, Volume, Zoom};
pub use history::{History, HistoryError, ListedRound, Overview, PastTournament, RoundKey};
pub(crate) use journals::Unfinished;
pub(crate) use profile::nickname;
pub use profile::{Choice, Profile, ProfileError};
pub use rounds::PastRound;
pub use settings::Settings;
pub use standings::Standing;
pub(crate) use tournaments::OpenTournament;
pub use warning::{Loss, Warning};
