//! One app's part in one room, through every change of host.
//!
//! A [`Peer`] always has a [`Guest`] and a voter's state, and a [`Host`] while the room is its own.
//! Whenever it has no host that can go on, it asks the other members who hosts, and stands for
//! election if nobody does. This file routes each input to the part that it concerns, and makes
//! every change of [`Role`].

mod chores;
mod handover;
mod incoming;
mod reconnect;
mod role;

use std::{sync::Arc, time::Duration};

pub use chores::Chore;
use chores::Chores;
use handover::Handover;
use incoming::{Caller, Callers};
use parlor_net::{
    Fingerprint,
    frame::{self, Malformed},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use reconnect::{Found, Search};
use role::Role;
pub use role::Trouble;

use super::{
    codec,
    guest::{Event, Guest, RoomView},
    host::{Exit, Host, LinkId, Output, Ticket},
    journal::{HostState, Journal},
    now::Now,
    replication::{LeaderState, Takeover, VoterState},
    state::{Absence, Plan, Room},
};
use crate::{
    games::{Action, Seed, derive},
    protocol::{
        Address, Answer, Epoch, Errand, Extension, Features, Frame, Hello, HostExtension, HostFrame, Lobby,
        Manage, Password, Question, Refusal, Rejection, Reply, Request, RoomId, Sealed,
    },
};

/// The link between a host and its own player, which never leaves the process.
const OWN: LinkId = LinkId(0);

pub struct Peer {
    me: Fingerprint,
    hello: Hello,
    /// The latest that we have heard of, whether or not it has been shown.
    lobby: Lobby,
    role: Role,
    guest: Guest,
    voter: VoterState,
    /// Present while there is no host that can go on.
    search: Option<Search>,
    callers: Callers,
    handover: Handover,
    chores: Chores,
    /// Our own two links can cross and replace each other once. Twice means another app.
    was_replaced: bool,
    /// A saved game stays saved if its player gives up waiting for the others.
    was_adjourned: bool,
    rng: ChaCha20Rng,
}

/// The ways that a peer comes to be.
impl Peer {
    pub fn open(now: Now, seed: Seed, me: Fingerprint, hello: Hello, plan: &Plan) -> Self {
        let host = Host::new(now, derive(&seed, b"host"), plan, me, &hello);
        let hello = Hello { password: plan.password.clone(), ..hello };
        let mut peer = Self::new(seed, me, hello, host.room().lobby().clone());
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
        let mut peer = Self::new(seed, me, hello, Some(*lobby).filter(Lobby::is_sound)?);
        peer.voter = stored(peer.lobby.id).map(|journal| journal.voter).unwrap_or_default();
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
        // The journal may be another version's. Only what the player chose is taken from its hello.
        let Hello { name, tint, password, watch, ratings, .. } = journal.hello;
        let hello = Hello { password, watch, ratings, addresses, ..Hello::new(name, tint) };
        let mut peer = Self::new(seed, me, hello, journal.lobby);
        peer.guest = Guest::after_round(peer.rng.random(), journal.first_round);
        peer.voter = journal.voter;
        peer.was_adjourned = journal.is_adjourned;
        match journal.host_state.filter(|state| state.is_sound()) {
            Some(state) if state.leader.epoch().host == me => {
                let absence = if journal.is_adjourned { Absence::Adjourned } else { Absence::Brief };
                peer.resume_hosting(now, *state, absence);
            }
            Some(state) => peer.handover.keep(state),
            None => {}
        }
        peer.settle(now);
        peer
    }

    /// A new room with the same people and scores, for when the others are not coming back. This
    /// peer must leave its own room afterwards.
    pub fn carry_on(&mut self, now: Now) -> Option<Self> {
        let mut room = match (self.role.host(), self.handover.sent()) {
            (Some(host), _) => host.room().clone(),
            (None, Some(state)) => state.room.clone(),
            (None, None) => {
                Room::rebuilt(self.guest.last_seen(&self.lobby, &self.hello.password), now.unix_ms)
            }
        };
        if self.role.host().is_none()
            && let Some(view) = self.view()
        {
            room.set_clocks(&view.timers.clocks);
        }
        room.fork(RoomId(self.rng.random()));
        let state =
            Some(HostState { room, leader: LeaderState::first(self.me) }).filter(HostState::is_sound)?;
        let mut peer = Self::new(self.rng.random(), self.me, self.hello.clone(), state.room.lobby().clone());
        peer.resume_hosting(now, state, Absence::Brief);
        peer.settle(now);
        Some(peer)
    }

    fn new(seed: Seed, me: Fingerprint, hello: Hello, lobby: Lobby) -> Self {
        let mut rng = ChaCha20Rng::from_seed(seed);
        let mut chores = Chores::default();
        chores.mark_unsaved();
        Self {
            me,
            hello: hello.with_extensions(),
            lobby,
            role: Role::Seeking,
            guest: Guest::new(rng.random()),
            voter: VoterState::default(),
            search: None,
            callers: Callers::default(),
            handover: Handover::default(),
            chores,
            was_replaced: false,
            was_adjourned: false,
            rng,
        }
    }
}

/// What the caller reads.
impl Peer {
    pub fn poll(&mut self) -> Option<Chore> {
        self.chores.poll()
    }

    /// `None` until welcomed.
    pub fn view(&self) -> Option<&Arc<RoomView>> {
        self.guest.view()
    }

    pub fn lobby(&self) -> &Lobby {
        self.role.host().map_or(&self.lobby, |host| host.room().lobby())
    }

    /// While hosting: a number that is higher for each later host of this room.
    pub fn term(&self) -> Option<u64> {
        let epoch = self.role.host().and(self.voter.epoch())?;
        Some(u64::from(epoch.number) << 32 | u64::from(epoch.handovers))
    }

    /// While hosting: what an app must have to join.
    pub(crate) fn required_features(&self) -> Option<Features> {
        self.role.host().map(|host| host.room().required_features())
    }

    /// The one that we came in with.
    pub fn password(&self) -> &Password {
        &self.hello.password
    }

    pub fn link_to_host(&self) -> Option<LinkId> {
        self.role.link_to_host()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.role, Role::Done)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match &self.role {
            _ if self.search.as_ref().is_some_and(Search::is_electing) => Some(Trouble::Electing),
            Role::Seeking => Some(Trouble::HostLost),
            Role::Hosting(_) | Role::Following { .. } => {
                self.guest.stalled().map(|names| Trouble::Waiting(names.to_vec()))
            }
            Role::Done => None,
        }
    }

    /// When [`Self::wake`] is due.
    pub fn deadline(&self) -> Option<Duration> {
        let host = self.role.host().and_then(Host::deadline);
        [host, self.search.as_ref().map(Search::deadline), self.callers.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether we have no host, or one that says it cannot go on. Only then do we vote or stand.
    fn has_no_host(&self) -> bool {
        match self.role {
            Role::Seeking => true,
            Role::Following { .. } => self.guest.stalled().is_some(),
            Role::Hosting(_) | Role::Done => false,
        }
    }
}

/// What the caller feeds in. Each input ends in [`Peer::settle`].
impl Peer {
    pub fn wake(&mut self, now: Now) {
        if let Some(host) = self.role.host_mut() {
            host.wake(now);
        }
        self.callers.close_silent(now.elapsed, &mut self.chores);
        self.poll_search(now);
        self.settle(now);
    }

    /// Any packet has come on a link.
    pub fn heard(&mut self, now: Now, link: LinkId) {
        if let Some(host) = self.role.host_mut() {
            host.heard(now, link);
        }
    }

    /// Another app has proved that it is `peer`.
    pub fn accept(&mut self, now: Now, link: LinkId, peer: Fingerprint, from: Address) {
        if self.is_done() {
            incoming::turn_away(link, Rejection::NoRoom, &mut self.chores);
        } else {
            self.callers.listen(now.elapsed, link, peer, from, &mut self.chores);
        }
        self.settle(now);
    }

    /// The result of a [`Chore::Dial`].
    pub fn dialled(&mut self, now: Now, peer: Fingerprint, link: Option<LinkId>) {
        match (&mut self.search, link) {
            (Some(search), link) => search.dialled(now.elapsed, peer, link, &mut self.chores),
            (None, Some(link)) => self.chores.close(link),
            (None, None) => {}
        }
        self.settle(now);
    }

    pub fn receive(&mut self, now: Now, link: LinkId, bytes: &[u8]) {
        if self.link_to_host() == Some(link) {
            self.hear_host(now, bytes);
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
        }
        self.callers.remove(link);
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

    /// From this app's own player.
    pub fn request(&mut self, now: Now, request: &Request) {
        if *request == Request::Leave && self.is_still_adjourned() {
            self.finish(Chore::Save(self.journal(true)));
            return self.settle(now);
        }
        // Our next hello must say the same, whether or not a host hears of it now.
        match request {
            Request::Rename(name) => self.hello.name = name.clone(),
            Request::Manage(Manage::SetPassword(password)) => self.hello.password = password.clone(),
            Request::Leave => {}
            _ if matches!(self.role, Role::Seeking) => {
                self.chores.push(Chore::Tell(Event::Refused(Refusal::Waiting)));
            }
            _ => {}
        }
        self.tell_host(now, frame::encode(request));
        // A host finishes once it has handed the room over.
        if *request == Request::Leave && self.role.host().is_none() {
            self.finish(Chore::Forget(self.lobby.id));
        }
        self.settle(now);
    }

    /// Sends an extension from this app's own player. False if it was not sent, because there is no
    /// host or the host has not named its feature.
    pub fn request_extension(&mut self, now: Now, extension: &Extension) -> bool {
        let has_host = matches!(self.role, Role::Hosting(_) | Role::Following { .. });
        let is_sent = has_host && self.guest.host_features().allow(extension.key());
        if is_sent {
            self.tell_host(now, extension.encode());
            self.settle(now);
        }
        is_sent
    }
}

/// Frames from our host, from apps that have called us, and from those that we have called.
impl Peer {
    fn hear_host(&mut self, now: Now, bytes: &[u8]) {
        if Frame::from_host(bytes).and_then(|frame| self.take_host_frame(now, frame)).is_err() {
            self.put_out(Rejection::Malformed);
        }
    }

    /// Takes those that concern our role or our vote. The rest go on to the guest.
    fn take_host_frame(&mut self, now: Now, frame: HostFrame) -> Result<(), Malformed> {
        let host = if let Role::Following { host, .. } = self.role { host } else { self.me };
        match frame {
            Frame::Extension(Some(HostExtension::Handover(state))) => {
                self.handover.receive_extensions(host, state)
            }
            Frame::Message(Reply::Handover(body)) => self.inherit(now, host, &body),
            // To a question that we asked on this link before we came back on it.
            Frame::Message(Reply::Answer(_)) => {}
            // Our own host says why it stops through its exit.
            Frame::Message(Reply::Rejected(_)) if host == self.me => {}
            Frame::Message(Reply::Rejected(why)) => self.rejected(why),
            Frame::Message(Reply::Admitted { epoch, ref lobby }) => {
                let is_ours = epoch.host == host && lobby.id == self.lobby.id && lobby.is_sound();
                if !is_ours || Some(epoch) < self.voter.epoch() {
                    self.change_role(Role::Seeking);
                    return Ok(());
                }
                self.enter_epoch(epoch, lobby);
                self.handover.clear();
                self.guest.take(now, frame)?;
            }
            Frame::Message(Reply::Copy(copy)) => self.keep_copy(host, *copy),
            Frame::Message(Reply::Share(share)) => {
                self.guest.send(Request::HoldsShare(share.council));
                self.voter.keep_share(share);
                self.chores.mark_unsaved();
            }
            frame => self.guest.take(now, frame)?,
        }
        Ok(())
    }

    /// The acknowledgement leaves after the journal is saved, so a crash cannot make it untrue.
    fn keep_copy(&mut self, host: Fingerprint, copy: Sealed) {
        let stamp = copy.label.stamp;
        // A new host is a voter itself until it has changed the council, and never leaves itself.
        if host != self.me && !self.voter.would_follow(stamp.epoch, &copy.label.ids()) {
            // We have promised a successor to leave this host.
            self.change_role(Role::Seeking);
        } else if self.voter.keep_copy(copy) {
            self.chores.mark_unsaved();
            self.guest.send(Request::Holds(stamp.step));
        }
    }

    fn rejected(&mut self, why: Rejection) {
        match why {
            Rejection::Moved | Rejection::NoRoom => self.change_role(Role::Seeking),
            Rejection::Replaced if !self.was_replaced => {
                self.was_replaced = true;
                self.change_role(Role::Seeking);
            }
            _ => self.put_out(why),
        }
    }

    fn hear_caller(&mut self, now: Now, link: LinkId, Caller { peer, from, .. }: Caller, bytes: &[u8]) {
        let hello = match Hello::read(bytes) {
            Ok(hello) => hello,
            Err(why) => return incoming::turn_away(link, why, &mut self.chores),
        };
        match (&hello.errand, self.role.host_mut()) {
            (Errand::Ask(room, question), _) if *room == self.lobby.id => {
                tracing::debug!(link = link.0, kind = "Ask", "member received");
                self.note_asker(peer, &from);
                if *question == Question::WhoHosts
                    && let Some(frames) = self.handover.frames_for(peer, &hello)
                {
                    for frame in frames {
                        self.chores.send(link, frame);
                    }
                } else {
                    let answer = self.answer(now, peer, question);
                    self.chores.reply(link, &Reply::Answer(answer));
                }
                self.callers.listen(now.elapsed, link, peer, from, &mut self.chores);
            }
            (_, Some(host)) => host.knock(now, link, (peer, from), bytes),
            (_, None) => incoming::turn_away(link, Rejection::NoRoom, &mut self.chores),
        }
    }

    /// A member who asks may be back at a new address, or be a spectator who was handed the room.
    fn note_asker(&mut self, peer: Fingerprint, from: &Address) {
        let addresses = self.lobby().find(peer).map(|_| self.lobby().addresses_of(peer));
        let Some(search) = &mut self.search else { return };
        if let Some(addresses) = addresses {
            search.add(peer, addresses);
        }
        search.locate(peer, from);
    }

    /// A vote or a claim that is refused gets the answer to "who hosts?".
    fn answer(&mut self, now: Now, asker: Fingerprint, question: &Question) -> Answer {
        if self.has_no_host()
            && let Some(answer) = incoming::back_candidate(&mut self.voter, asker, question)
        {
            self.chores.mark_unsaved();
            if let Some(search) = &mut self.search {
                search.stand_aside(now.elapsed);
            }
            // We may still have a link to the old host, if it is only stalled.
            if matches!(answer, Answer::Surrendered { .. }) {
                self.change_role(Role::Seeking);
            }
            return answer;
        }
        match (self.role.host().map(Host::label), self.voter.epoch()) {
            (Some(label), _) => Answer::Hosting { epoch: label.stamp.epoch, councils: label.ids() },
            (None, Some(epoch)) if !self.has_no_host() => {
                Answer::Following { epoch, addresses: self.lobby.addresses_of(epoch.host) }
            }
            (None, _) => Answer::Adrift { label: self.voter.label().cloned(), number: self.voter.number() },
        }
    }

    fn hear_contact(&mut self, now: Now, link: LinkId, peer: Fingerprint, bytes: &[u8]) {
        let Some(search) = &mut self.search else { return };
        match search.hear(now.elapsed, peer, bytes, &self.voter, &mut self.chores) {
            Some(Found::Host { epoch, councils }) => {
                // Someone who has a host, even a stalled one, leaves it only for a later one.
                let is_better = matches!(self.role, Role::Seeking) || Some(epoch) > self.voter.epoch();
                if is_better && self.voter.would_follow(epoch, &councils) {
                    self.follow(peer, link);
                }
            }
            Some(Found::HandoverExtensions(state)) => self.handover.receive_extensions(peer, state),
            Some(Found::Handover(body)) if self.role.host().is_none() => self.inherit(now, peer, &body),
            Some(Found::NoHost) => self.consider_standing(now),
            // Our host may have got going again since we stood.
            Some(Found::Won(takeover)) if self.has_no_host() => self.take_over(now, *takeover),
            Some(Found::Handover(_) | Found::Won(_)) | None => {}
        }
    }
}

/// Changes of role.
impl Peer {
    /// Closes the link to the host, if there is one, and takes up another role.
    fn change_role(&mut self, role: Role) {
        if let Some(link) = self.link_to_host() {
            self.chores.close(link);
        }
        self.role = role;
    }

    /// From here on, no host of an earlier epoch is followed.
    fn enter_epoch(&mut self, epoch: Epoch, lobby: &Lobby) {
        self.voter.set_epoch(epoch);
        self.lobby = lobby.clone();
        self.chores.mark_unsaved();
    }

    /// Joins a host on the link that it answered on. If we were hosting, we give way: a later epoch
    /// means that a quorum has left us, so we could never have committed again.
    fn follow(&mut self, host: Fingerprint, link: LinkId) {
        self.lobby = self.lobby().clone();
        self.stop_hosting();
        self.change_role(Role::Following { link, host });
        self.guest.forget_host();
        self.chores.mark_unsaved();
        self.chores.send(link, self.return_hello());
    }

    fn inherit(&mut self, now: Now, from: Fingerprint, body: &[u8]) {
        if let Some(state) = self.handover.receive(from, body, self.me, self.lobby.id, self.voter.epoch()) {
            self.resume_hosting(now, state, Absence::Brief);
        }
    }

    /// If the copy is unfit, the bid runs out. Those who surrendered are still without a host, so
    /// they elect again, under a higher number.
    fn take_over(&mut self, now: Now, Takeover { room, leader, voter }: Takeover) {
        let Ok(room) = codec::decode_copy(&room) else { return };
        let state = HostState { room, leader };
        if state.room.lobby().id == self.lobby.id && state.is_sound() {
            self.voter = voter;
            self.resume_hosting(now, state, Absence::Brief);
        }
    }

    fn resume_hosting(&mut self, now: Now, state: HostState, absence: Absence) {
        let host = Host::resume(now, self.rng.random(), state, absence);
        self.start_hosting(now, host);
    }

    fn start_hosting(&mut self, now: Now, mut host: Host) {
        host.knock(now, OWN, (self.me, Address::default()), &self.return_hello());
        self.change_role(Role::Hosting(Box::new(host)));
        self.handover.clear();
        // If we turn out to be stalled, a new search begins, with no bid left over from this one.
        self.end_search();
    }

    /// Sends the members, if we have any, to look for the next host.
    fn stop_hosting(&mut self) {
        if let Some(host) = self.role.host_mut() {
            host.stop(Exit::Closed, Rejection::Moved);
        }
        self.drain_host();
    }

    fn put_out(&mut self, why: Rejection) {
        self.chores.push(Chore::Tell(Event::Rejected(why)));
        let write = if why == Rejection::Adjourned {
            Chore::Save(self.journal(true))
        } else {
            Chore::Forget(self.lobby.id)
        };
        self.finish(write);
    }

    /// Leaves the room, with a last `write` of the journal. That goes before our goodbye: once the
    /// host has heard it, it counts on our never voting again.
    fn finish(&mut self, write: Chore) {
        self.chores.write_first(write);
        self.stop_hosting();
        self.change_role(Role::Done);
        self.callers.close_all(&mut self.chores);
    }
}

/// What follows every input.
impl Peer {
    /// Lets the parts react to each other, and lines up the chores behind the journal that they
    /// rely on.
    fn settle(&mut self, now: Now) {
        self.run_host_and_guest(now);
        self.check_host();
        let is_following = self.link_to_host().is_some();
        if let Some(lobby) = self.guest.take_new_lobby() {
            self.chores.mark_unsaved();
            if is_following && lobby.host == self.lobby.host {
                // The journal is filed under the id, which no host may change.
                self.lobby = Lobby { id: self.lobby.id, ..lobby.clone() };
            }
        }
        let is_troubled = self.has_no_host() || self.role.host().is_some_and(Host::is_stalled);
        if !is_troubled {
            self.end_search();
        } else if self.search.is_none() {
            self.start_search(now);
        }
        if self.chores.take_unsaved() && !self.is_done() {
            self.chores.write_first(Chore::Save(self.journal(self.is_still_adjourned())));
        }
        self.chores.release();
    }

    /// Passes frames between the host and our own guest until both are quiet.
    fn run_host_and_guest(&mut self, now: Now) {
        loop {
            let own_frames = self.drain_host();
            let mut is_quiet = own_frames.is_empty();
            for bytes in own_frames {
                self.hear_host(now, &bytes);
            }
            while let Some(round) = self.guest.poll_witnessed() {
                self.chores.add_to_history(round);
            }
            while let Some(event) = self.guest.poll() {
                self.chores.push(Chore::Tell(event));
            }
            while let Some(request) = self.guest.poll_request() {
                self.tell_host(now, frame::encode(&request));
                is_quiet = false;
            }
            if is_quiet {
                return;
            }
        }
    }

    /// Turns the host's outputs into chores, and returns the frames for our own guest.
    fn drain_host(&mut self) -> Vec<Arc<[u8]>> {
        let mut own_frames = Vec::new();
        while let Some(output) = self.role.host_mut().and_then(Host::poll) {
            match output {
                Output::Send(OWN, bytes) => own_frames.push(bytes),
                Output::Close(OWN) => {}
                output => self.chores.push(Chore::Do(output)),
            }
        }
        own_frames
    }

    /// Sees whether the host has taken a step, or stopped.
    fn check_host(&mut self) {
        let Some(host) = self.role.host_mut() else { return };
        if host.take_unsaved() {
            self.chores.mark_unsaved();
        }
        match host.take_exit() {
            None => {}
            Some(Exit::Adjourned) => self.finish(Chore::Save(self.journal(true))),
            Some(Exit::Closed) => self.finish(Chore::Forget(self.lobby.id)),
            Some(Exit::HandedOver(state)) => {
                // The journal names the heir's epoch before the heir is sent anything, so a crash
                // now cannot bring us back as a second host.
                self.enter_epoch(state.leader.epoch(), state.room.lobby());
                self.handover.keep(state);
                self.role = Role::Seeking;
            }
        }
    }

    /// A stalled host searches too, to learn whether it has been replaced.
    fn start_search(&mut self, now: Now) {
        let label = self.role.host().map(Host::label).or(self.voter.label().cloned());
        let last_host = self.voter.epoch().map(|epoch| epoch.host);
        let known = last_host.into_iter().chain(label.iter().flat_map(|label| label.voters()));
        self.search = Some(Search::new(now.elapsed, self.me, self.hello.clone(), self.lobby(), known));
        self.poll_search(now);
    }

    fn poll_search(&mut self, now: Now) {
        let Some(search) = &mut self.search else { return };
        let has_asked = search.poll(now.elapsed, &mut self.chores);
        if has_asked {
            self.consider_standing(now);
        }
    }

    fn consider_standing(&mut self, now: Now) {
        let has_no_host = self.has_no_host();
        if let Some(search) = &mut self.search {
            search.consider_standing(
                now.elapsed,
                has_no_host,
                &mut self.voter,
                &mut self.rng,
                &mut self.chores,
            );
        }
    }

    fn end_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.end(self.role.link_to_host(), &mut self.chores);
        }
    }

    fn tell_host(&mut self, now: Now, bytes: Vec<u8>) {
        match &mut self.role {
            Role::Hosting(host) => host.receive(now, OWN, &bytes),
            Role::Following { link, .. } => self.chores.send(*link, bytes),
            Role::Seeking | Role::Done => {}
        }
    }

    fn return_hello(&self) -> Vec<u8> {
        let resume = self.guest.resume(self.lobby.id, self.voter.epoch());
        frame::encode(&Hello { errand: Errand::Return(Box::new(resume)), ..self.hello.clone() })
    }

    /// Whether this is a saved game that has not been shown again yet.
    fn is_still_adjourned(&self) -> bool {
        self.was_adjourned && self.view().is_none()
    }

    fn journal(&self, is_adjourned: bool) -> Box<Journal> {
        let host_state = self.role.host().map(Host::state).or_else(|| self.handover.sent().cloned());
        Box::new(Journal {
            lobby: self.lobby().clone(),
            is_adjourned,
            hello: self.hello.clone(),
            voter: self.voter.clone(),
            first_round: self.guest.first_round(),
            host_state: host_state.map(Box::new),
        })
    }
}
