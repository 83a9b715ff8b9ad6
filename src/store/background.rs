//! A profile as a running node has it. Reads come from memory, and writes go to other threads.
//!
//! A change joins the backlog and gets a serial. The spooler hands the backlog to the operating
//! system at once, which is all that a move waits for. The committer takes it to the database and
//! the disk a moment later.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::PathBuf,
    sync::Arc,
    thread::{self, JoinHandle},
};

use parlor_net::{Fingerprint, Identity};
use tokio::sync::oneshot;

use super::{
    backlog::{Change, Serial},
    committer,
    journals::{JournalRow, Unfinished},
    profile::Profile,
    recovery::Recovery,
    rounds::NewRound,
    settings::Settings,
    shared::Shared,
    spool::Spool,
    spooler, standings,
    tournaments::{OpenTournament, TournamentRow},
    warning::{SHARED_IDENTITY, Warning},
};
use crate::{
    protocol::evening::Skills,
    room::{Journal, Rated, Rating, RoomId, Witnessed},
    tournament::{self, Presence},
};

/// Only starting one and dropping it wait for the disk.
pub(crate) struct Store {
    folder: PathBuf,
    shared: Arc<Shared>,
    journals: BTreeMap<RoomId, Unfinished>,
    tournaments: BTreeMap<RoomId, OpenTournament>,
    /// Whether a round has been played that this profile, in which nothing is stored, could not count.
    has_lost_rounds: bool,
    /// `None` for a profile in which nothing is stored.
    spooler: Option<JoinHandle<Spool>>,
    committer: Option<JoinHandle<Profile>>,
}

impl Store {
    pub(crate) fn start(mut profile: Profile) -> Self {
        let Recovery { journals, tournaments, skills, backlog, spool, spooled, warnings } = profile.recover();
        let shared = Arc::new(Shared::default());
        let folder = profile.folder().to_owned();
        let is_stored = profile.database.is_some();
        let mut state = shared.lock();
        state.skills = Arc::new(skills);
        state.warnings = [profile.take_warnings(), warnings].concat();
        if is_stored {
            state.spooled = spooled;
            state.backlog = backlog;
        }
        drop(state);
        let spooler = is_stored.then(|| spawn("spooler", &shared, |shared| spooler::run(shared, spool)));
        let committer = Some(spawn("committer", &shared, |shared| committer::run(shared, profile)));
        Self { folder, shared, journals, tournaments, has_lost_rounds: false, spooler, committer }
    }

    pub(crate) fn save(&mut self, journal: Journal, unix_ms: u64) {
        self.push(Change::Save(JournalRow::new(&journal, unix_ms)));
        self.journals.insert(journal.lobby.id, Unfinished { journal, saved_ms: unix_ms });
    }

    pub(crate) fn forget(&mut self, room: RoomId) {
        self.push(Change::Forget(room));
        self.journals.remove(&room);
    }

    pub(crate) fn save_tournament(&mut self, journal: tournament::Journal, unix_ms: u64) {
        self.push(Change::SaveTournament(TournamentRow::new(&journal, unix_ms)));
        if journal.presence == Presence::Left {
            self.tournaments.remove(&journal.id);
        } else {
            self.tournaments.insert(journal.id, OpenTournament { journal, saved_ms: unix_ms });
        }
    }

    pub(crate) fn forget_tournament(&mut self, id: RoomId) {
        self.push(Change::ForgetTournament(id));
        self.tournaments.remove(&id);
    }

    /// Gives up an unfinished room or tournament. What was played of a tournament stays in the history.
    pub(crate) fn discard(&mut self, id: RoomId, unix_ms: u64) {
        let Some(OpenTournament { journal, .. }) = self.tournaments.remove(&id) else {
            return self.forget(id);
        };
        for at_table in self.journals_at_tables(id) {
            self.forget(at_table.lobby.id);
        }
        if journal.tournament().is_some_and(|tournament| tournament.has_started()) {
            self.save_tournament(journal.into_history(), unix_ms);
        } else {
            self.forget_tournament(id);
        }
    }

    /// Does nothing for a round that is in the history already.
    pub(crate) fn add_round(&mut self, round: &Witnessed, unix_ms: u64) {
        self.add_rated(&Rated::without_basis(round.clone()), unix_ms);
    }

    /// The same, for a round whose room has said what it is rated from.
    pub(crate) fn add_rated(&mut self, round: &Rated, unix_ms: u64) {
        self.has_lost_rounds |= self.spooler.is_none();
        self.push(Change::AddRound(NewRound::new(round, unix_ms)));
    }

    fn push(&mut self, change: Change) {
        if self.spooler.is_some() {
            self.shared.lock().backlog.push(change);
            self.shared.for_spooler.notify_one();
        }
    }

    /// The serial of the last change that was made.
    pub(crate) fn latest(&self) -> Serial {
        self.shared.lock().backlog.latest()
    }

    /// Each change up to this one would survive the app's death, unless a warning says otherwise.
    pub(crate) fn written(&self) -> Serial {
        self.shared.lock().spooled
    }

    /// Returns when more has been written, a round has been counted, or there is a warning. Safe to cancel.
    pub(crate) async fn next(&self) {
        self.shared.for_node.notified().await;
    }

    pub(crate) fn journal(&self, room: RoomId) -> Option<&Journal> {
        self.journals.get(&room).map(|stored| &stored.journal)
    }

    /// Those of a tournament's tables, which are gone back to only along with it.
    pub(crate) fn journals_at_tables(&self, tournament: RoomId) -> Vec<Journal> {
        let is_its =
            |journal: &&Journal| journal.fixture().is_some_and(|fixture| fixture.tournament == tournament);
        self.journals.values().map(|room| &room.journal).filter(is_its).cloned().collect()
    }

    /// The latest first.
    pub(crate) fn open_tournaments(&self) -> Vec<&OpenTournament> {
        let mut tournaments: Vec<_> =
            self.tournaments.values().filter(|open| open.journal.presence != Presence::LeftEarly).collect();
        tournaments.sort_by_key(|tournament| Reverse(tournament.saved_ms));
        tournaments
    }

    /// The journal of a tournament that its player may yet come back to, even if they have left it.
    pub(crate) fn tournament_journal(&self, id: RoomId) -> Option<&tournament::Journal> {
        self.tournaments.get(&id).map(|open| &open.journal)
    }

    /// Like [`Self::interrupted`].
    pub(crate) fn interrupted_tournaments(&self, unix_ms: u64) -> impl Iterator<Item = &tournament::Journal> {
        let is_stored = self.spooler.is_some();
        let open = self.open_tournaments().into_iter();
        open.filter(move |open| is_stored && open.is_interrupted(unix_ms)).map(|open| &open.journal)
    }

    /// The latest first, without the tables of tournaments.
    pub(crate) fn unfinished(&self) -> Vec<&Unfinished> {
        let mut rooms: Vec<_> =
            self.journals.values().filter(|room| room.journal.fixture().is_none()).collect();
        rooms.sort_by_key(|room| Reverse(room.saved_ms));
        rooms
    }

    /// The rooms to go back to unasked, the latest first. A profile that takes no writes has none,
    /// since an earlier run may have played on without being able to note that.
    pub(crate) fn interrupted(&self, unix_ms: u64) -> impl Iterator<Item = &Journal> {
        let is_stored = self.spooler.is_some();
        let rooms =
            self.unfinished().into_iter().filter(move |room| is_stored && room.is_interrupted(unix_ms));
        rooms.map(|room| &room.journal)
    }

    /// This profile's, by game key. A round counts once it is committed.
    pub(crate) fn ratings(&self) -> BTreeMap<String, Rating> {
        standings::ratings(&self.shared.lock().skills)
    }

    /// This profile's, or `None` while a round that was added is not counted in them.
    pub(crate) fn final_skills(&self) -> Option<Arc<Skills>> {
        let state = self.shared.lock();
        (!self.has_lost_rounds && state.backlog.rounds().next().is_none()).then(|| state.skills.clone())
    }

    pub(crate) fn edit_settings(&self, edit: impl Fn(&mut Settings) + Send + 'static) {
        self.shared.lock().edits.push(Box::new(edit));
        self.shared.for_committer.notify_one();
    }

    /// Does `work` where it may wait for the disk, after the settings have been saved.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile) -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (sender, result) = oneshot::channel();
        // A result that is no longer wanted is dropped there too.
        self.shared.lock().errands.push(Box::new(|profile| drop(sender.send(work(profile)))));
        self.shared.for_committer.notify_one();
        result
    }

    /// Makes `new` the profile's identity in place of `old`, which a copy of the profile goes on with.
    /// The places in unfinished rooms and tournaments are that copy's from now on, so they are given up.
    pub(crate) fn replace_identity(&mut self, old: Fingerprint, new: Identity) -> Warning {
        let rooms: Vec<_> = self.journals.keys().copied().collect();
        for room in rooms {
            self.forget(room);
        }
        let tournaments: Vec<_> =
            self.tournaments.values().map(|open| (open.journal.id, open.saved_ms)).collect();
        for (id, saved_ms) in tournaments {
            self.discard(id, saved_ms);
        }
        let kept_as = self.folder.join(format!("{SHARED_IDENTITY}{}", hex::encode(&old.0[..4])));
        let notice = Warning::SetAside { kept_as: kept_as.clone() };
        // An errand follows the commit, so no launch finds the new identity beside the old journals.
        self.shared.lock().errands.push(Box::new(move |profile| profile.replace_identity(new, &kept_as)));
        self.shared.for_committer.notify_one();
        notice
    }

    /// What has gone wrong since the last call.
    pub(crate) fn take_warnings(&self) -> Vec<Warning> {
        std::mem::take(&mut self.shared.lock().warnings)
    }
}

/// Waits until everything has reached the disk, or has been refused.
impl Drop for Store {
    fn drop(&mut self) {
        self.shared.lock().is_closing = true;
        self.shared.for_spooler.notify_one();
        self.shared.for_committer.notify_one();
        let spool = self.spooler.take().and_then(|thread| thread.join().ok());
        // The profile holds the lock, so it is kept until the spool is dealt with.
        let _profile = self.committer.take().and_then(|thread| thread.join().ok());
        let is_all_committed = self.shared.lock().backlog.is_empty();
        if let Some(spool) = spool
            && is_all_committed
        {
            spool.remove();
        }
    }
}

fn spawn<T: Send + 'static>(
    name: &str,
    shared: &Arc<Shared>,
    work: impl FnOnce(&Shared) -> T + Send + 'static,
) -> JoinHandle<T> {
    let shared = Arc::clone(shared);
    thread::Builder::new()
        .name(name.into())
        .spawn(move || work(&shared))
        .expect("the system has a thread to spare")
}
