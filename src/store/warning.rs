//! What the player is told when a profile's files give trouble.

use std::path::{Path, PathBuf};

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
    pub(super) fn not_saved(path: &Path, cause: &dyn std::error::Error) -> Self {
        Self::NotSaved { path: path.to_owned(), cause: cause.to_string() }
    }
}
