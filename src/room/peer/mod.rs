//! One app's part in one room, through every change of host.
//!
//! A [`Peer`] always has a [`Guest`], and a [`Host`] while the room is its own. Whenever it has no
//! host that can go on, it asks the other members who hosts, and stands for election if nobody does.

mod answers;
mod election;
mod hearing;
mod journal;
mod search;
#[cfg(test)]
mod simulation;
mod starting;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

pub use journal::Journal;
use parlor_net::{Fingerprint, frame};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use search::Search;

use super::{
    Event, Guest, Host, LinkId, Lobby, Now, Output, RoomId, RoomView, Ticket, Witnessed,
    host::{Exit, Ledger},
    wire::{Address, Errand, Hello, Manage, Password, Refusal, Rejection, Request},
};
use crate::{
    games::{Action, Seed},
    text::Name,
};

/// The link between a host and its own player, which never leaves the process.
const OWN: LinkId = LinkId(0);

/// What the caller must do, in this order.
#[derive(Debug)]
pub enum Chore {
    /// Put this on disk before anything that follows.
    Save(Box<Journal>),
    /// Delete the journal before anything that follows.
    Forget(RoomId),
    /// Add this to the history, unless it is there already.
    Record(Box<Witnessed>),
    Do(Output),
    /// Bring the result to [`Peer::dialled`].
    Dial(Fingerprint, Vec<Address>),
    Tell(Event),
}

/// Why nothing is happening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    /// Looking for the host, or for enough others to choose a new one.
    HostLost,
    Electing,
    /// The host has too few players to go on safely, and waits for these.
    Waiting(Vec<Name>),
}

enum Role {
    Hosting(Box<Host>),
    Following(LinkId, Fingerprint),
    Seeking,
    /// Out of the room for good.
    Done,
}

/// A link from another app that is not a member's.
struct Caller {
    peer: Fingerprint,
    from: Address,
    heard: Duration,
}

pub struct Peer {
    me: Fingerprint,
    hello: Hello,
    /// The latest that we have heard of, whether or not it has been shown.
    lobby: Lobby,
    guest: Guest,
    role: Role,
    search: Option<Search>,
    callers: BTreeMap<LinkId, Caller>,
    /// The room as we handed it over, until we know that the heir has it.
    bequest: Option<Box<Ledger>>,
    /// Our own two links can cross and replace each other once. Twice means another app.
    was_replaced: bool,
    /// A saved game stays saved if its player gives up waiting for the others.
    was_adjourned: bool,
    is_unsaved: bool,
    rng: ChaCha20Rng,
    pending: Vec<Chore>,
    chores: VecDeque<Chore>,
}

impl Peer {
    fn new(seed: Seed, me: Fingerprint, hello: Hello, lobby: Lobby) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        Self {
            me,
            hello,
            lobby,
            guest: Guest::new(rng.random()),
            role: Role::Seeking,
            search: None,
            callers: BTreeMap::new(),
            bequest: None,
            was_replaced: false,
            was_adjourned: false,
            is_unsaved: true,
            rng,
            pending: Vec::new(),
            chores: VecDeque::new(),
        }
    }

    pub fn poll(&mut self) -> Option<Chore> {
        self.chores.pop_front()
    }

    /// `None` until welcomed.
    pub fn view(&self) -> Option<&Arc<RoomView>> {
        self.guest.view()
    }

    pub fn lobby(&self) -> &Lobby {
        self.host().map_or(&self.lobby, Host::lobby)
    }

    fn host(&self) -> Option<&Host> {
        if let Role::Hosting(host) = &self.role { Some(host) } else { None }
    }

    /// While hosting: a number that is higher for each later host of this room.
    pub fn term(&self) -> Option<u64> {
        let epoch = self.host().and(self.guest.keeper.epoch)?;
        Some(u64::from(epoch.number) << 32 | u64::from(epoch.handovers))
    }

    /// The one that we came in with.
    pub fn password(&self) -> &Password {
        &self.hello.password
    }

    pub fn link_to_host(&self) -> Option<LinkId> {
        if let Role::Following(link, _) = self.role { Some(link) } else { None }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.role, Role::Done)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match &self.role {
            _ if self.search.as_ref().is_some_and(Search::is_electing) => Some(Trouble::Electing),
            Role::Seeking => Some(Trouble::HostLost),
            Role::Hosting(_) | Role::Following(..) => self.guest.stalled.clone().map(Trouble::Waiting),
            Role::Done => None,
        }
    }

    /// When [`Self::wake`] is due.
    pub fn deadline(&self) -> Option<Duration> {
        let due = [
            self.host().and_then(Host::deadline),
            self.search.as_ref().map(Search::deadline),
            self.callers_deadline(),
        ];
        due.into_iter().flatten().min()
    }

    pub fn wake(&mut self, now: Now) {
        self.with_host(|host| host.wake(now));
        self.drop_silent_callers(now);
        self.look_round(now);
        self.pump(now);
    }

    /// Any packet has come on a link.
    pub fn heard(&mut self, now: Now, link: LinkId) {
        self.with_host(|host| host.heard(now, link));
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        if self.link_to_host() == Some(link) {
            self.hear_host(now, bytes);
        } else if self.callers.contains_key(&link) {
            self.hear_caller(now, link, bytes);
        } else if let Some(peer) = self.search.as_ref().and_then(|search| search.peer_on(link)) {
            self.hear_contact(now, peer, bytes);
        } else {
            self.with_host(|host| host.receive(now, link, bytes));
        }
        self.pump(now);
    }

    pub fn disconnect(&mut self, now: Now, link: LinkId) {
        if self.link_to_host() == Some(link) {
            self.role = Role::Seeking;
        }
        self.callers.remove(&link);
        self.search.iter_mut().for_each(|search| search.lose(now.elapsed, link));
        self.with_host(|host| host.disconnect(now, link));
        self.pump(now);
    }

    pub fn decided(&mut self, now: Now, ticket: Ticket, action: Option<Action>) {
        self.with_host(|host| host.decided(now, ticket, action));
        self.pump(now);
    }

    /// From this app's own player.
    pub fn request(&mut self, now: Now, request: &Request) {
        if *request == Request::Leave && self.was_adjourned && self.view().is_none() {
            self.finish(true);
            return self.pump(now);
        }
        match (request, &self.role) {
            (Request::Rename(name), _) => self.hello.name = name.clone(),
            (Request::Manage(Manage::SetPassword(password)), _) => self.hello.password = password.clone(),
            (Request::Leave, _) | (_, Role::Hosting(_) | Role::Following(..) | Role::Done) => {}
            (_, Role::Seeking) => self.pending.push(Chore::Tell(Event::Refused(Refusal::Waiting))),
        }
        self.tell_host(now, &frame::encode(request));
        if *request == Request::Leave && self.host().is_none() {
            self.finish(false);
        }
        self.pump(now);
    }

    fn with_host(&mut self, feed: impl FnOnce(&mut Host)) {
        if let Role::Hosting(host) = &mut self.role {
            feed(host);
        }
    }

    fn send(&mut self, link: LinkId, bytes: Vec<u8>) {
        self.pending.push(Chore::Do(Output::Send(link, bytes.into())));
    }

    fn close(&mut self, link: LinkId) {
        self.pending.push(Chore::Do(Output::Close(link)));
    }

    fn tell_host(&mut self, now: Now, bytes: &[u8]) {
        self.with_host(|host| host.receive(now, OWN, bytes));
        self.link_to_host().into_iter().for_each(|link| self.send(link, bytes.to_vec()));
    }

    fn greeting(&self, errand: Errand) -> Vec<u8> {
        frame::encode(&Hello { errand, ..self.hello.clone() })
    }

    fn return_greeting(&self) -> Vec<u8> {
        self.greeting(Errand::Return(Box::new(self.guest.resume(self.lobby.id))))
    }

    /// Closes the link to the host, if there is one, and takes up another role.
    fn take_up(&mut self, role: Role) {
        self.link_to_host().into_iter().for_each(|link| self.close(link));
        self.role = role;
    }

    fn start_hosting(&mut self, now: Now, mut host: Host) {
        host.knock(now, OWN, (self.me, Address::default()), &self.return_greeting());
        self.take_up(Role::Hosting(Box::new(host)));
        self.bequest = None;
        self.end_search();
    }

    fn resume_hosting(&mut self, now: Now, ledger: Ledger, is_patient: bool) {
        let host = Host::resume(now, self.rng.random(), ledger, is_patient);
        self.start_hosting(now, host);
    }

    fn finish(&mut self, is_adjourned: bool) {
        let last = if is_adjourned { Chore::Save(self.journal(true)) } else { Chore::Forget(self.lobby.id) };
        self.pending.insert(0, last);
        self.with_host(|host| host.stop(Exit::Closed, Rejection::Moved));
        self.drain_host();
        self.take_up(Role::Done);
        std::mem::take(&mut self.callers).into_keys().for_each(|link| self.close(link));
    }

    /// Returns the frames for our own player.
    fn drain_host(&mut self) -> Vec<Arc<[u8]>> {
        let mut own = Vec::new();
        while let Role::Hosting(host) = &mut self.role
            && let Some(output) = host.poll()
        {
            match output {
                Output::Send(OWN, bytes) => own.push(bytes),
                Output::Close(OWN) => {}
                output => self.pending.push(Chore::Do(output)),
            }
        }
        own
    }

    /// Runs the host and the guest against each other until both are quiet, and then lines up the
    /// chores behind the journal that they rely on.
    fn pump(&mut self, now: Now) {
        loop {
            let own = self.drain_host();
            for bytes in &own {
                self.hear_host(now, bytes);
            }
            // Before the journal, which will say that the round has been seen.
            self.chores
                .extend(std::iter::from_fn(|| self.guest.poll_witnessed()).map(Box::new).map(Chore::Record));
            self.pending.extend(std::iter::from_fn(|| self.guest.poll()).map(Chore::Tell));
            let requests: Vec<_> = std::iter::from_fn(|| self.guest.poll_request()).collect();
            requests.iter().for_each(|request| self.tell_host(now, &frame::encode(request)));
            if own.is_empty() && requests.is_empty() {
                break;
            }
        }
        if let Role::Hosting(host) = &mut self.role {
            self.is_unsaved |= host.take_unsaved();
            match host.take_exit() {
                None => {}
                Some(Exit::Adjourned) => self.finish(true),
                Some(Exit::Closed | Exit::HandedOver { stays: false, .. }) => self.finish(false),
                Some(Exit::HandedOver { ledger, stays: true }) => {
                    (self.lobby, self.guest.keeper.epoch) =
                        (ledger.room.lobby.clone(), Some(ledger.office.stamp.epoch));
                    (self.bequest, self.role, self.is_unsaved) = (Some(ledger), Role::Seeking, true);
                }
            }
        }
        if std::mem::take(&mut self.guest.is_unsaved) {
            self.is_unsaved = true;
            if let Some(view) = self
                .guest
                .view()
                .filter(|view| self.link_to_host().is_some() && view.lobby.host == self.lobby.host)
            {
                self.lobby = Lobby { id: self.lobby.id, ..view.lobby.clone() };
            }
        }
        self.keep_searching(now);
        if std::mem::take(&mut self.is_unsaved) && !self.is_done() {
            self.chores.push_back(Chore::Save(self.journal(self.was_adjourned && self.view().is_none())));
        }
        self.chores.extend(self.pending.drain(..));
    }
}
