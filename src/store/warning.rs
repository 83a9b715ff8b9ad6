//! What the player is told when a profile's files give trouble.

use std::path::{Path, PathBuf};

use super::files::DAMAGED;

/// Before a room's id, in the name of the empty file that marks its journal as out of date.
pub(super) const STALE: &str = "stale-journal-";

/// Before the start of a fingerprint, in the name of the file that keeps an identity which was given up.
pub(super) const SHARED_IDENTITY: &str = "identity.shared-";

/// Something went wrong with the profile, and the app carries on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// A damaged file was kept under another name, and a new one made. Or damaged rows of the
    /// database were moved to this file, and [`Warning::loss`] says what they held. Or the
    /// identity was, which is [`Loss::SharedIdentity`].
    SetAside {
        kept_as: PathBuf,
    },
    /// A setting has a mistake. It is ignored and left in the file, and the others are used. The
    /// `line` is 0 if the file cannot be read at all.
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

/// The part of the profile that a warning is about. The rest of it is whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// Unfinished rooms, which cannot be gone back to.
    Journals,
    /// Finished rounds, which have left the history.
    Rounds,
    /// The moves of finished rounds, which cannot be replayed.
    Records,
    /// People's figures, which have been counted again from the rounds.
    Standings,
    /// A room went on after its journal could no longer be saved. Going back to it would undo
    /// moves, so it is dropped.
    StaleJournal,
    /// A copy of the profile was running elsewhere, so this one has taken a new identity. It keeps
    /// its history and settings, and leaves its unfinished rooms to the copy.
    SharedIdentity,
}

impl Warning {
    /// `None` unless the warning is about one of those parts.
    pub fn loss(&self) -> Option<Loss> {
        // This enum cannot grow, so the name of the file is what tells.
        match self {
            Self::SetAside { kept_as } if kept_as.file_name()?.to_str()?.starts_with(SHARED_IDENTITY) => {
                Some(Loss::SharedIdentity)
            }
            Self::SetAside { kept_as } => match kept_as.file_name()?.to_str()?.split_once(DAMAGED)?.0 {
                "journals" => Some(Loss::Journals),
                "rounds" => Some(Loss::Rounds),
                "records" => Some(Loss::Records),
                "standings" => Some(Loss::Standings),
                _ => None,
            },
            Self::NotSaved { path, .. } => {
                path.file_name()?.to_str()?.starts_with(STALE).then_some(Loss::StaleJournal)
            }
            Self::BadSettings { .. } | Self::BadRule { .. } | Self::FromNewerVersion { .. } => None,
        }
    }

    pub(super) fn not_saved(path: &Path, cause: &dyn std::error::Error) -> Self {
        Self::NotSaved { path: path.to_owned(), cause: cause.to_string() }
    }
}
