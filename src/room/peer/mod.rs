//! One app's part in one room, through every change of host.
//!
//! A [`Peer`] always has a [`Guest`] and its [`Membership`], and a [`Host`] while the room is its own.
//! Whenever it has no host that can go on, it asks the other members who hosts, and stands for
//! election if nobody does. This file routes each input to the part that it concerns. `frames` acts
//! on what arrives, and `settle` on what follows from it. `transitions` makes the changes of [`Role`]
//! within one room, and `regroup` those that lead to another.

mod avatar;
mod chores;
mod frames;
mod handover;
mod incoming;
mod meeting;
mod membership;
mod outlook;
mod patience;
mod ratings;
mod reconnect;
mod regroup;
mod role;
mod scout;
mod settle;
mod table;
#[cfg(test)]
mod tests;
mod transitions;

use std::{sync::Arc, time::Duration};

pub use chores::Chore;
use chores::Chores;
pub(crate) use chores::Task;
use incoming::Callers;
use membership::Membership;
pub use outlook::{OtherSide, Outlook, Wait};
use parlor_net::{Fingerprint, frame};
use patience::Patience;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use reconnect::Search;
use role::Role;
pub use role::Trouble;
use scout::Scout;
pub(crate) use table::Callee;

use super::{
    guest::{Event, Guest, RoomView},
    host::{Host, LinkId, Ticket},
    journal::Journal,
    now::Now,
    replication::VoterState,
    state::{Absence, Plan},
};
use crate::{
    games::{Action, Seed, derive},
    protocol::{
        Address, AvatarChoice, Extension, Features, Hello, Lobby, Password, Refusal, Rejection, Reply,
        Report, Request, RoomId, evening::RatingReport,
    },
};

/// A host that leaves looks for an heir for this long, which outlasts a Wi-Fi scan.
const HANDOVER_TIME: Duration = Duration::from_secs(4);
/// After a relaunch, the room itself has this long to be found before any other side of it is.
const OWN_ROOM_FIRST: Duration = Duration::from_millis(250);

pub struct Peer {
    role: Role,
    guest: Guest,
    membership: Membership,
    patience: Patience,
    /// Present while we have lost our host or given up on it, or are a host that cannot go on.
    search: Option<Search>,
    scout: Scout,
    callers: Callers,
    chores: Chores,
    /// Our own two links can cross and replace each other once. Twice means another app.
    was_replaced: bool,
    /// A saved game stays saved if its player gives up waiting for the others.
    was_adjourned: bool,
    /// Whether our player has gone. The peer stays only to see the room into other hands.
    is_leaving: bool,
    /// Whether the journal has been written for the last time.
    is_journal_closed: bool,
    /// What we last told the host of our rating, while the room does not show it yet.
    last_report: Option<RatingReport>,
    /// The same, of our face.
    last_avatar: Option<AvatarChoice>,
    rng: ChaCha20Rng,
}

/// The ways that a peer comes to be.
impl Peer {
    pub fn open(now: Now, seed: Seed, me: Fingerprint, hello: Hello, plan: &Plan) -> Self {
        let host = Host::new(now, derive(&seed, b"host"), plan, me, &hello);
        let hello = Hello { password: plan.password.clone(), ..hello };
        let mut peer =
            Self::new(seed, Membership::new(me, hello, host.room().lobby().clone(), VoterState::default()));
        peer.start_hosting(now, host);
        peer.settle(now);
        peer
    }

    /// After a hello on `link` was answered with `admitted`. `stored` gives this profile's journal
    /// of a room, whose promises still bind it. `None` if the frame is no admission.
    pub fn joined(
        now: Now,
        seed: Seed,
        (me, hello): (Fingerprint, Hello),
        (link, host, admitted): (LinkId, Fingerprint, &[u8]),
        stored: impl FnOnce(RoomId) -> Option<Journal>,
    ) -> Option<Self> {
        let Ok(Reply::Admitted { lobby, .. }) = frame::decode(admitted) else { return None };
        let lobby = Some(*lobby).filter(Lobby::is_sound)?;
        let (voter, notes) =
            stored(lobby.id).map(|journal| (journal.voter, journal.notes.0)).unwrap_or_default();
        let mut peer = Self::new(seed, Membership::new(me, hello, lobby, voter));
        peer.guest = Guest::after_round(peer.rng.random(), 0, notes.stake.clone());
        peer.membership.keep_notes(notes);
        peer.role = Role::Following { link, host };
        peer.receive(now, link, admitted);
        Some(peer)
    }

    /// Goes back to an unfinished room. A host resumes at once, but can show nothing until its
    /// voters are back, and gives way if they have chosen another.
    pub fn returning(
        now: Now,
        seed: Seed,
        me: Fingerprint,
        addresses: Vec<Address>,
        journal: Journal,
    ) -> Self {
        let Journal { first_round, is_adjourned, .. } = journal;
        let stake = journal.notes.stake.clone();
        let (membership, hosted) = Membership::restore(me, addresses, journal);
        let mut peer = Self::new(seed, membership);
        peer.guest = Guest::after_round(peer.rng.random(), first_round, stake);
        peer.was_adjourned = is_adjourned;
        if let Some(state) = hosted {
            peer.resume_hosting(now, state, if is_adjourned { Absence::Adjourned } else { Absence::Brief });
        }
        peer.settle(now);
        peer.scout.hurry(now.elapsed + OWN_ROOM_FIRST);
        peer
    }

    fn new(seed: Seed, membership: Membership) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        Self {
            role: Role::Seeking,
            guest: Guest::new(rng.random()),
            membership,
            patience: Patience::default(),
            search: None,
            scout: Scout::default(),
            callers: Callers::default(),
            chores: Chores::default(),
            was_replaced: false,
            was_adjourned: false,
            is_leaving: false,
            is_journal_closed: false,
            last_report: None,
            last_avatar: None,
            rng,
        }
    }
}

/// What the caller reads.
impl Peer {
    pub fn poll(&mut self) -> Option<Chore> {
        std::iter::from_fn(|| self.poll_task()).find_map(Task::into_chore)
    }

    /// In place of [`Self::poll`].
    pub(crate) fn poll_task(&mut self) -> Option<Task> {
        self.chores.poll()
    }

    pub(crate) fn has_chores(&self) -> bool {
        !self.chores.is_empty()
    }

    /// `None` until welcomed.
    pub fn view(&self) -> Option<&Arc<RoomView>> {
        self.guest.view()
    }

    pub fn lobby(&self) -> &Lobby {
        self.role.host().map_or(self.membership.lobby(), |host| host.room().lobby())
    }

    /// While hosting: a number that is higher for each later host of this room.
    pub fn term(&self) -> Option<u64> {
        let epoch = self.role.host().and(self.membership.voter().epoch())?;
        Some(u64::from(epoch.number) << 32 | u64::from(epoch.handovers))
    }

    /// While hosting: what an app must have to join.
    pub(crate) fn required_features(&self) -> Option<Features> {
        self.role.host().map(|host| host.room().required_features())
    }

    /// Whether we host a room that is not to be listed.
    pub(crate) fn hosts_in_private(&self) -> bool {
        self.role.host().is_some_and(|host| host.room().is_private())
    }

    /// The room's, as far as we know. Under a release 1 host, that is the one that we came in with.
    pub fn password(&self) -> &Password {
        &self.membership.hello().password
    }

    pub fn link_to_host(&self) -> Option<LinkId> {
        self.role.link_to_host()
    }

    /// While hosting: the link of this member, unless it has fallen silent.
    pub(crate) fn live_link_of(&self, member: Fingerprint) -> Option<LinkId> {
        self.role.host()?.live_link_of(member)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.role, Role::Done)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match &self.role {
            _ if self.search.as_ref().is_some_and(Search::is_electing) => Some(Trouble::Electing),
            Role::Seeking => Some(Trouble::HostLost),
            Role::Following { .. } if self.patience.is_host_silent() => Some(Trouble::HostLost),
            Role::Hosting(_) | Role::Following { .. } => {
                self.guest.stalled().map(|names| Trouble::Waiting(names.to_vec()))
            }
            Role::Leaving { .. } | Role::Done => None,
        }
    }

    /// When [`Self::wake`] is due.
    pub fn deadline(&self) -> Option<Duration> {
        let role = match &self.role {
            Role::Hosting(host) => host.deadline(),
            Role::Leaving { until, .. } => Some(*until),
            Role::Following { .. } | Role::Seeking | Role::Done => None,
        };
        let search = self.search.as_ref().map(Search::deadline);
        let deadlines =
            [role, search, self.patience.deadline(), self.scout.deadline(), self.callers.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Whether we have given up on our host. Only then do we vote or stand.
    fn has_no_host(&self) -> bool {
        matches!(self.role, Role::Seeking | Role::Following { .. }) && self.patience.has_run_out()
    }
}

/// What the caller feeds in. Each input ends in [`Peer::settle`].
impl Peer {
    pub fn wake(&mut self, now: Now) {
        if let Some(host) = self.role.host_mut() {
            host.wake(now);
        }
        if matches!(self.role, Role::Leaving { until, .. } if until <= now.elapsed) {
            self.role.change(Role::Done, &mut self.chores);
        }
        self.callers.close_silent(now.elapsed, &mut self.chores);
        // First, since the rest goes by whether the room can go on at this moment.
        self.settle(now);
        self.poll_search(now);
        self.scout.poll(now.elapsed, &mut self.chores);
        self.consider_carrying_on(now);
        self.settle(now);
    }

    /// Any packet has come on a link. A caller that says so once must go on saying it, at the latest
    /// before each [`Self::wake`]: from then on, a link without packets counts as silent.
    pub fn heard(&mut self, now: Now, link: LinkId) {
        let mut is_news = !self.patience.watches_silence();
        self.patience.watch_silence();
        if self.link_to_host() == Some(link) {
            is_news |= self.patience.is_host_silent();
            self.patience.hear_host(now.elapsed);
        } else if let Some(host) = self.role.host_mut() {
            is_news |= host.is_silent(link);
            host.heard(now, link);
        }
        // A host hears of hundreds of links several times a second, and mostly nothing follows.
        if is_news {
            self.settle(now);
        }
    }

    /// The app at the other end of the link to our host is proved to be gone, so nobody waits for it.
    pub(crate) fn host_crashed(&mut self, now: Now, link: LinkId) {
        if self.link_to_host() == Some(link) {
            self.lose_host();
            self.settle(now);
            if let Some(search) = &mut self.search {
                search.hurry();
            }
        }
    }

    /// Another app has proved that it is `peer`.
    pub fn accept(&mut self, now: Now, link: LinkId, peer: Fingerprint, from: Address) {
        if matches!(self.role, Role::Leaving { .. } | Role::Done) {
            incoming::turn_away(link, Rejection::NoRoom, &mut self.chores);
        } else {
            self.callers.listen(now.elapsed, link, peer, from, &mut self.chores);
        }
        self.settle(now);
    }

    /// The result of a [`Chore::Dial`].
    pub fn dialled(&mut self, now: Now, peer: Fingerprint, link: Option<LinkId>) {
        // If both have dialled this peer, it does not matter which of them gets which result.
        let is_for_search = self.search.as_ref().is_some_and(|search| search.is_dialling(peer));
        match (&mut self.search, link) {
            _ if !is_for_search && self.scout.is_dialling(peer) => {
                self.scout.dialled(now.elapsed, peer, link, &mut self.chores);
                if let Some(link) = link {
                    self.chores.send(link, self.report(now).encode());
                }
            }
            (Some(search), link) => search.dialled(now.elapsed, peer, link, &mut self.chores),
            (None, Some(link)) => self.chores.close(link),
            (None, None) => {}
        }
        self.settle(now);
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        if self.link_to_host() == Some(link) {
            self.patience.hear_host(now.elapsed);
            self.hear_host(now, bytes);
        } else if self.is_leaving_on(link) {
            self.hear_last_update(now, bytes);
        } else if let Some(peer) = self.scout.end_call(now.elapsed, link, &mut self.chores) {
            self.hear_report(now, peer, Report::read(bytes));
        } else if let Some(caller) = self.callers.remove(link) {
            self.hear_caller(now, link, caller, bytes);
        } else if let Some(peer) = self.search.as_ref().and_then(|search| search.peer_on(link)) {
            self.hear_contact(now, link, peer, bytes);
        } else if let Some(host) = self.role.host_mut() {
            host.receive(now, link, bytes);
        }
        self.settle(now);
    }

    pub fn disconnect(&mut self, now: Now, link: LinkId) {
        if self.link_to_host() == Some(link) {
            self.role = Role::Seeking;
            // Unless we are told of packets, the end of the link is all the news of silence that we get.
            if !self.patience.watches_silence() {
                self.patience.give_up_on_host();
            }
        } else if self.is_leaving_on(link) {
            self.role = Role::Done;
        }
        self.callers.remove(link);
        self.scout.end_call(now.elapsed, link, &mut self.chores);
        if let Some(search) = &mut self.search {
            search.lose(now.elapsed, link);
        }
        if let Some(host) = self.role.host_mut() {
            host.disconnect(now, link);
        }
        self.settle(now);
    }

    pub fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
        if let Some(host) = self.role.host_mut() {
            host.decided(now, ticket, action);
        }
        self.settle(now);
    }

    /// From this app's own player. After `Request::Leave` the peer is done at once, and its last
    /// frames are not confirmed.
    pub fn request(&mut self, now: Now, request: &Request) {
        if self.is_leaving && *request != Request::Leave {
            return;
        }
        if *request == Request::Leave && self.is_still_adjourned() {
            self.finish(self.save(true));
            return self.settle(now);
        }
        // Without a host, a new name still counts for the next one, and leaving needs none.
        let is_in_hello = self.membership.update_hello(request);
        if matches!(self.role, Role::Seeking) && !is_in_hello && *request != Request::Leave {
            self.chores.push(Chore::Tell(Event::Refused(Refusal::Waiting)));
        }
        self.role.tell_host(now, frame::encode(request), &mut self.chores);
        // A host finishes once it has handed the room over.
        if *request == Request::Leave && self.role.host().is_none() {
            self.finish(Chore::Forget(self.membership.lobby().id));
        }
        self.settle(now);
    }

    /// Our player leaves for good. Unlike `Request::Leave` this takes a moment, so the peer must be
    /// run until it [is done](Self::is_done). A host sees that an heir has the room, and a guest
    /// gets the end of a duel that it resigns by leaving.
    pub(crate) fn leave(&mut self, now: Now) {
        if self.is_still_adjourned() || matches!(self.role, Role::Seeking) {
            return self.request(now, &Request::Leave);
        }
        if !std::mem::replace(&mut self.is_leaving, true)
            && let Some(host) = self.role.host_mut()
        {
            host.leave(now, HANDOVER_TIME);
        }
        self.settle(now);
    }

    /// Sends an extension from this app's own player. False if it was not sent, because there is no
    /// host or the host has not named its feature.
    pub fn request_extension(&mut self, now: Now, extension: &Extension) -> bool {
        let has_host = matches!(self.role, Role::Hosting(_) | Role::Following { .. });
        let is_sent = has_host && self.guest.host_features().allow(extension.key());
        if is_sent {
            self.role.tell_host(now, extension.encode(), &mut self.chores);
            self.settle(now);
        }
        is_sent
    }
}

/// What a peer tells a host, and its own journal, of where it stands.
impl Peer {
    fn return_hello(&self) -> Vec<u8> {
        self.membership
            .return_hello(self.guest.resume(self.membership.lobby().id, self.membership.voter().epoch()))
    }

    fn save(&self, is_adjourned: bool) -> Chore {
        let hosted = self.role.host().map(Host::state);
        let mut journal = self.membership.journal(hosted, &self.guest, is_adjourned);
        if let Some(round) = self.chores.first_unrecorded() {
            journal.first_round = journal.first_round.min(round);
        }
        Chore::Save(Box::new(journal))
    }

    /// Whether this is a saved game that has not been shown again yet.
    fn is_still_adjourned(&self) -> bool {
        self.was_adjourned && self.view().is_none()
    }
}
