//! What outlives a run: the profile folder, with its identity, settings and database.

mod comfort;
mod database;
mod files;
mod history;
mod profile;
mod schema;
mod settings;
mod warning;

pub use comfort::{Comfort, Language, Percent, Theme, Volume, Zoom};
pub(crate) use database::Unfinished;
pub use history::{History, HistoryError, Overview, PastRound, RoundKey, Standing};
pub use profile::{Choice, Profile, ProfileError};
pub use settings::Settings;
pub use warning::Warning;
