//! Working out where the last run stopped, from its database and its spool. Nothing is changed.

use std::{collections::BTreeMap, path::Path, time::UNIX_EPOCH};

use super::{
    backlog::{Backlog, Change, Serial},
    database::Contents,
    journals::Unfinished,
    spool::Spool,
    tournaments::OpenTournament,
    warning::Warning,
};
use crate::{protocol::evening::Skills, room::RoomId};

pub(super) struct Recovery {
    pub(super) journals: BTreeMap<RoomId, Unfinished>,
    pub(super) tournaments: BTreeMap<RoomId, OpenTournament>,
    /// This profile's.
    pub(super) skills: Skills,
    /// What the database has yet to commit.
    pub(super) backlog: Backlog,
    pub(super) spool: Spool,
    /// The last change that the spool or the database has.
    pub(super) spooled: Serial,
    pub(super) warnings: Vec<Warning>,
}

impl Recovery {
    pub(super) fn read(folder: &Path, contents: Contents) -> Self {
        let (spool, mut backlog) = Spool::open(folder);
        match contents.committed {
            // After a power cut the spool can be older than the database.
            Some(committed) => backlog.settle(committed),
            // Once the database can be read again, every change up to its serial is dropped as
            // committed. So ours must come later, and no profile makes a change in each microsecond.
            None => backlog.skip_to(Serial(UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64)),
        }
        let spooled = backlog.latest();
        let mut rows: BTreeMap<_, _> = contents.journals.iter().map(|row| (row.room, row)).collect();
        for change in backlog.changes() {
            match change {
                Change::Save(row) => {
                    rows.insert(row.room, row);
                }
                Change::Forget(room) => {
                    rows.remove(room);
                }
                Change::AddRound(_) | Change::SaveTournament(_) | Change::ForgetTournament(_) => {}
            }
        }
        let mut journals: BTreeMap<_, _> =
            rows.into_iter().filter_map(|(room, row)| Some((room, row.decode()?))).collect();
        let mut warnings = Vec::new();
        for room in spool.stale_rooms() {
            backlog.push(Change::Forget(room));
            if journals.remove(&room).is_some() {
                let cause = "the room went on after its journal could not be saved".to_owned();
                warnings.push(Warning::NotSaved { path: spool.mark_of(room), cause });
            }
        }
        let tournaments = backlog.tournaments(contents.tournaments);
        let tournaments = tournaments.iter().filter_map(|row| Some((row.id, row.open()?))).collect();
        Self { journals, tournaments, skills: contents.skills, backlog, spool, spooled, warnings }
    }

    /// Whether the app was cut off from a room or a tournament a short while ago.
    pub(super) fn is_interrupted(&self, unix_ms: u64) -> bool {
        self.journals.values().any(|room| room.is_interrupted(unix_ms))
            || self.tournaments.values().any(|tournament| tournament.is_interrupted(unix_ms))
    }
}
