//! What a tournament tells a face once, as it happens.

use std::sync::Arc;

use super::{entry::Entry, field::Availability, refusal::Refusal, state::Tournament};
use crate::text::{Chat, Name};

/// Each tournament in here is as it stood at that moment.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// This app has opened the tournament, been let in, or gone back to it.
    Arrived(Arc<Tournament>),
    /// Someone has entered, or has changed their mind about playing.
    Entrant {
        name: Name,
        availability: Availability,
    },
    /// It is the last of the tournament's stages.
    Paired(Arc<Tournament>),
    StageFinished(Arc<Tournament>),
    /// Both count from 0.
    Corrected {
        stage: usize,
        table: usize,
        tournament: Arc<Tournament>,
    },
    Paused(bool),
    Announced(Chat),
    OrganiserChanged(Name),
    Finished(Arc<Tournament>),
    /// It was ended before its start, and this app is out of it.
    CalledOff,
    Refused(Refusal),
}

impl Notice {
    /// What an entry has to tell, given the tournament before it and after it.
    pub(super) fn of_entry(entry: Entry, before: &Tournament, after: &Arc<Tournament>) -> Vec<Self> {
        let own = match entry {
            Entry::Entered { person } if before.find(person.fingerprint).is_none() => {
                Some(Self::Entrant { name: person.name, availability: Availability::Playing })
            }
            Entry::Available { entrant, availability } => {
                Some(Self::Entrant { name: before.name_of(entrant), availability })
            }
            Entry::Removed { entrant } => {
                Some(Self::Entrant { name: before.name_of(entrant), availability: Availability::Withdrawn })
            }
            Entry::Paired { .. } => Some(Self::Paired(after.clone())),
            Entry::Corrected { stage, table, .. } => {
                Some(Self::Corrected { stage, table, tournament: after.clone() })
            }
            Entry::Paused { is_paused } => Some(Self::Paused(is_paused)),
            Entry::Announced { text } if !text.is_empty() => Some(Self::Announced(text)),
            Entry::Organised { person } if after.term() > before.term() => {
                Some(Self::OrganiserChanged(person.name))
            }
            Entry::Ended { .. } => Some(Self::of_state(after)),
            Entry::Entered { .. }
            | Entry::Decided { .. }
            | Entry::Announced { .. }
            | Entry::Phones { .. }
            | Entry::Organised { .. } => None,
        };
        let ends_stage = after.is_between_stages() && !before.is_between_stages();
        own.into_iter().chain(ends_stage.then(|| Self::StageFinished(after.clone()))).collect()
    }

    /// Where a tournament stands that has started or is over, for someone who has not followed it.
    pub(super) fn of_state(tournament: &Arc<Tournament>) -> Self {
        match (tournament.is_over(), tournament.has_started()) {
            (true, true) => Self::Finished(tournament.clone()),
            (true, false) => Self::CalledOff,
            (false, _) if tournament.is_between_stages() => Self::StageFinished(tournament.clone()),
            (false, _) => Self::Paired(tournament.clone()),
        }
    }
}
