//! What outlives a run: the profile folder, with its identity, settings and database.

mod comfort;
mod database;
mod history;
mod profile;
mod settings;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

pub use comfort::{Comfort, Language, Percent, Theme, Volume, Zoom};
pub(crate) use database::{Database, Unfinished};
pub use history::{History, HistoryError, Overview, PastRound, RoundKey, Standing};
pub use profile::{Choice, Profile, ProfileError};
pub use settings::Settings;

const DATABASE: &str = "parlor.db";

/// Something went wrong with the profile, and the app carries on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// A damaged file was kept under another name, and a new one made.
    SetAside {
        kept_as: PathBuf,
    },
    /// The settings file has a mistake. Defaults are used, and the file is left alone.
    BadSettings {
        path: PathBuf,
        line: usize,
        cause: String,
    },
    /// The settings name a house rule that does not exist. The others are used.
    BadRule {
        path: PathBuf,
        line: usize,
        cause: String,
    },
    /// The database is left as it is, and nothing is stored.
    FromNewerVersion {
        path: PathBuf,
    },
    NotSaved {
        path: PathBuf,
        cause: String,
    },
}

impl Warning {
    fn not_saved(path: &Path, cause: &dyn std::error::Error) -> Self {
        Self::NotSaved { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Replaces a file whole or not at all. Only its owner can read it.
fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn create_private(path: &Path) -> io::Result<std::fs::File> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Renames a damaged file to the first free `NAME.damaged-N`.
fn set_aside(path: &Path) -> io::Result<Warning> {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept_as = names.find(|name| !name.exists()).expect("numbers never run out");
    std::fs::rename(path, &kept_as)?;
    Ok(Warning::SetAside { kept_as })
}
