//! One app's part in one room, through every change of host.
//!
//! A [`Peer`] always has a [`Guest`] and its [`Membership`], and a [`Host`] while the room is its own.
//! Whenever it has no host that can go on, it asks the other members who hosts, and stands for
//! election if nobody does. This file routes each input to the part that it concerns, and makes
//! the changes of [`Role`] within one room. `regroup` makes those that lead to another.

mod chores;
mod handover;
mod incoming;
mod meeting;
mod membership;
mod outlook;
mod patience;
mod reconnect;
mod regroup;
mod role;
mod scout;

use std::{sync::Arc, time::Duration};

pub use chores::Chore;
use chores::Chores;
use incoming::{Caller, Callers};
use membership::Membership;
pub use outlook::{OtherSide, Outlook, Wait};
use parlor_net::{
    Fingerprint,
    frame::{self, Malformed},
};
use patience::Patience;
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use reconnect::{Found, Search};
pub use role::Trouble;
use role::{OWN, Role};
use scout::Scout;

use super::{
    guest::{Event, Guest, RoomView},
    host::{Exit, Host, LinkId, Ticket},
    journal::{HostState, Journal},
    now::Now,
    replication::VoterState,
    state::{Absence, Plan},
};
use crate::{
    games::{Action, Seed, derive},
    protocol::{
        Address, Answer, EXTENSIONS, Errand, Extension, Features, Frame, GuestExtension, Hello,
        HostExtension, HostFrame, Lobby, Password, Question, Refusal, Rejection, Reply, Report, Request,
        RoomId,
    },
};

/// A host that leaves looks for an heir for this long, which outlasts a Wi-Fi scan.
const HANDOVER_TIME: Duration = Duration::from_secs(4);
/// A guest that leaves waits this long for the host's last update.
const GOODBYE_TIME: Duration = Duration::from_secs(1);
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
            rng,
        }
    }
}

/// What the caller reads.
impl Peer {
    pub fn poll(&mut self) -> Option<Chore> {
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

    /// The room's, as far as we know. Under a release 1 host, that is the one that we came in with.
    pub fn password(&self) -> &Password {
        &self.membership.hello().password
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

/// Frames from our host, from apps that have called us, and from those that we have called.
impl Peer {
    fn hear_host(&mut self, now: Now, bytes: &[u8]) {
        if Frame::from_host(bytes).and_then(|frame| self.take_host_frame(now, frame)).is_err() {
            self.put_out(Rejection::Malformed);
        }
    }

    /// Takes those that concern our role or our vote. The rest go on to the guest.
    fn take_host_frame(&mut self, now: Now, frame: HostFrame) -> Result<(), Malformed> {
        let host = if let Role::Following { host, .. } = self.role { host } else { self.membership.me() };
        match frame {
            Frame::Extension(Some(HostExtension::Handover(state))) => {
                self.membership.handover.receive_extensions(host, state)
            }
            Frame::Extension(Some(HostExtension::Offer)) => self.send_extension(now, GuestExtension::Accept),
            Frame::Extension(Some(HostExtension::Lead(destination))) => self.move_to(now, &destination),
            Frame::Message(Reply::Handover(body)) => self.inherit(now, host, &body),
            // To a question that we asked on this link before we came back on it.
            Frame::Message(Reply::Answer(_)) => {}
            // Our own host says why it stops through its exit.
            Frame::Message(Reply::Rejected(_)) if host == self.membership.me() => {}
            Frame::Message(Reply::Rejected(why)) => self.rejected(why),
            Frame::Message(Reply::Admitted { epoch, ref lobby }) => {
                if self.membership.accept_admission(host, epoch, lobby) {
                    self.guest.take(now, frame)?;
                } else {
                    self.role.change(Role::Seeking, &mut self.chores);
                }
            }
            Frame::Message(Reply::Copy(copy)) => {
                let has_left_host =
                    !self.membership.voter().would_follow(copy.label.stamp.epoch, &copy.label.ids());
                // A new host is a voter itself until it has changed the council, and never leaves itself.
                if has_left_host && host != self.membership.me() {
                    self.role.change(Role::Seeking, &mut self.chores);
                } else if let Some(acknowledgement) = self.membership.keep_copy(*copy) {
                    self.guest.send(acknowledgement);
                }
            }
            Frame::Message(Reply::Share(share)) => self.guest.send(self.membership.keep_share(share)),
            frame => self.guest.take(now, frame)?,
        }
        Ok(())
    }

    /// Returns without sending it if the host would not know it.
    fn send_extension(&mut self, now: Now, extension: GuestExtension) {
        if let Some(frame) = extension.encode_for(self.guest.host_features()) {
            self.role.tell_host(now, frame, &mut self.chores);
        }
    }

    fn is_leaving_on(&self, link: LinkId) -> bool {
        matches!(self.role, Role::Leaving { link: own, .. } if own == link)
    }

    /// We have no journal any more, so nothing may be acknowledged, and no room taken.
    fn hear_last_update(&mut self, now: Now, bytes: &[u8]) {
        if let Ok(frame @ Frame::Message(Reply::Update(_) | Reply::Ticks(_))) = Frame::from_host(bytes)
            && self.guest.take(now, frame).is_err()
        {
            self.role.change(Role::Done, &mut self.chores);
        }
    }

    fn rejected(&mut self, why: Rejection) {
        match why {
            Rejection::Moved | Rejection::NoRoom => self.lose_host(),
            Rejection::Replaced if !self.was_replaced => {
                self.was_replaced = true;
                self.role.change(Role::Seeking, &mut self.chores);
            }
            _ => self.put_out(why),
        }
    }

    fn hear_caller(&mut self, now: Now, link: LinkId, Caller { peer, from, .. }: Caller, bytes: &[u8]) {
        if let Some(report) = Report::read(bytes) {
            return self.answer_report(now, link, (peer, from), report);
        }
        let hello = match Hello::read(bytes) {
            Ok(hello) => hello,
            Err(why) => return incoming::turn_away(link, why, &mut self.chores),
        };
        match (&hello.errand, self.role.host_mut()) {
            (Errand::Ask(room, question), _) if *room == self.membership.lobby().id => {
                tracing::debug!(link = link.0, kind = "Ask", "member received");
                self.note_asker(peer, &from);
                if *question == Question::WhoHosts
                    && let Some(frames) = self.membership.handover.frames_for(peer, &hello)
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

    fn answer_report(
        &mut self,
        now: Now,
        link: LinkId,
        (peer, from): (Fingerprint, Address),
        report: Report,
    ) {
        if self.is_leaving || !self.concerns_us(&report) {
            return incoming::turn_away(link, Rejection::NoRoom, &mut self.chores);
        }
        // As things stand before we act on theirs, so that both ends compare the same two reports.
        self.chores.send(link, self.report(now).encode());
        self.chores.close(link);
        self.hear_reporter(now, peer, from, report);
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
            && let Some(answer) = self.membership.back_candidate(asker, question)
        {
            if let Some(search) = &mut self.search {
                search.stand_aside(now.elapsed);
            }
            // We may still have a link to the old host, if it is only stalled.
            if matches!(answer, Answer::Surrendered { .. }) {
                self.role.change(Role::Seeking, &mut self.chores);
            }
            return answer;
        }
        // A host that has let go lets nobody in, so they would only come round again at once.
        match self.role.host().filter(|host| !host.has_let_go()).map(Host::label) {
            Some(label) => Answer::Hosting { epoch: label.stamp.epoch, councils: label.ids() },
            None => self.membership.who_hosts(self.has_no_host()),
        }
    }

    fn hear_contact(&mut self, now: Now, link: LinkId, peer: Fingerprint, bytes: &[u8]) {
        let Some(search) = &mut self.search else { return };
        match search.hear(now.elapsed, peer, bytes, self.membership.voter(), &mut self.chores) {
            Some(Found::Host { epoch, councils }) => {
                // Someone who can hear a host, even a stalled one, leaves it only for a later one.
                let is_better = matches!(self.role, Role::Seeking)
                    || self.patience.is_host_silent()
                    || Some(epoch) > self.membership.voter().epoch();
                if is_better && self.membership.voter().would_follow(epoch, &councils) {
                    self.follow(peer, link);
                }
            }
            Some(Found::HandoverExtensions(state)) => {
                self.membership.handover.receive_extensions(peer, state)
            }
            Some(Found::Handover(body)) if self.role.host().is_none() => self.inherit(now, peer, &body),
            Some(Found::NoHost) => self.consider_standing(now),
            // Our host may have got going again since we stood.
            Some(Found::Won(takeover)) if self.has_no_host() => {
                if let Some(state) = self.membership.take_over(*takeover) {
                    self.resume_hosting(now, state, Absence::Brief);
                }
            }
            Some(Found::Handover(_) | Found::Won(_)) | None => {}
        }
    }
}

/// Changes of role.
impl Peer {
    /// Joins a host on the link that it answered on. If we were hosting, we give way: a later epoch
    /// means that a quorum has left us, so we could never have committed again.
    fn follow(&mut self, host: Fingerprint, link: LinkId) {
        let lobby = self.lobby().clone();
        self.membership.set_lobby(&lobby);
        self.role.stop_hosting(&mut self.chores);
        self.role.change(Role::Following { link, host }, &mut self.chores);
        self.patience.renew();
        self.guest.forget_host();
        self.chores.send(link, self.return_hello());
    }

    /// The host is known to host no more, so an election need not wait.
    fn lose_host(&mut self) {
        self.role.change(Role::Seeking, &mut self.chores);
        self.patience.give_up_on_host();
    }

    fn say_goodbye(&mut self, now: Now, link: LinkId) {
        self.close_journal(Chore::Forget(self.membership.lobby().id));
        // Release 1 sends a leaver nothing more, so the duel must end before the goodbye.
        let duel = self.view().and_then(|view| view.playing()).filter(|round| round.info.lineup.len() == 2);
        if !self.guest.host_features().contains(EXTENSIONS)
            && let Some(resignation) = duel.and_then(|round| round.request(Action::Resign))
        {
            self.chores.send(link, frame::encode(&resignation));
        }
        self.chores.send(link, frame::encode(&Request::Leave));
        self.role = Role::Leaving { link, until: now.elapsed + GOODBYE_TIME };
        self.callers.close_all(&mut self.chores);
    }

    fn inherit(&mut self, now: Now, from: Fingerprint, body: &[u8]) {
        if let Some(state) = self.membership.inherit(from, body) {
            self.resume_hosting(now, state, Absence::Brief);
        }
    }

    fn resume_hosting(&mut self, now: Now, state: HostState, absence: Absence) {
        let host = Host::resume(now, self.rng.random(), state, absence);
        self.start_hosting(now, host);
    }

    fn start_hosting(&mut self, now: Now, mut host: Host) {
        host.knock(now, OWN, (self.membership.me(), Address::default()), &self.return_hello());
        self.role.change(Role::Hosting(Box::new(host)), &mut self.chores);
        self.membership.handover.clear();
        self.patience.renew();
        // If we turn out to be stalled, a new search begins, with no bid left over from this one.
        self.end_search();
    }

    fn put_out(&mut self, why: Rejection) {
        self.chores.push(Chore::Tell(Event::Rejected(why)));
        let write = if why == Rejection::Adjourned {
            self.save(true)
        } else {
            Chore::Forget(self.membership.lobby().id)
        };
        self.finish(write);
    }

    /// The last `write` of the journal. It goes before our goodbye: once the host has heard that, it
    /// counts on our never voting again.
    fn close_journal(&mut self, write: Chore) {
        if !std::mem::replace(&mut self.is_journal_closed, true) {
            self.chores.write_first(write);
        }
    }

    /// Leaves the room, with a last `write` of the journal.
    fn finish(&mut self, write: Chore) {
        self.close_journal(write);
        self.role.stop_hosting(&mut self.chores);
        self.role.change(Role::Done, &mut self.chores);
        self.callers.close_all(&mut self.chores);
    }
}

/// What follows every input.
impl Peer {
    /// Lets the parts react to each other, and lines up the chores behind the journal that they
    /// rely on.
    fn settle(&mut self, now: Now) {
        self.tell_members_of_other_side(now);
        self.run_host_and_guest(now);
        self.check_host();
        if self.is_leaving
            && let Some(link) = self.link_to_host()
        {
            self.say_goodbye(now, link);
        }
        self.note_room();
        self.check_trouble(now);
        self.direct_scout(now);
        if self.membership.take_unsaved() && !self.is_journal_closed {
            self.chores.write_first(self.save(self.is_still_adjourned()));
        }
        self.chores.release();
    }

    /// Keeps for the journal what the guest has been told of the room.
    fn note_room(&mut self) {
        let is_following = self.link_to_host().is_some();
        if let Some(lobby) = self.guest.take_new_lobby() {
            self.membership.mark_unsaved();
            if self.role.host().is_some() || is_following && lobby.host == self.membership.lobby().host {
                self.membership.set_lobby(lobby);
            }
        }
        if let Some(extensions) = self.guest.take_new_extensions() {
            self.membership.set_extensions(extensions);
        }
    }

    /// Sees whether the room can go on, and searches while it cannot.
    fn check_trouble(&mut self, now: Now) {
        let is_held_up = match &mut self.role {
            Role::Hosting(host) => {
                if self.patience.watches_silence() {
                    host.watch_silence();
                }
                host.is_stalled()
            }
            Role::Following { .. } => self.guest.stalled().is_some(),
            Role::Seeking => true,
            Role::Leaving { .. } | Role::Done => false,
        };
        let has_link_to_host = self.link_to_host().is_some();
        self.patience.update(now.elapsed, has_link_to_host, is_held_up);
        self.guest.hold_timers(now, self.patience.since().is_some());
        // While a link to the host lives, nobody is dialled: a crowd would do so at every hiccup.
        let must_search = if has_link_to_host { self.has_no_host() } else { is_held_up };
        if !must_search {
            self.end_search();
        } else if self.search.is_none() {
            self.start_search(now, None);
        }
    }

    /// Passes frames between the host and our own guest until both are quiet.
    fn run_host_and_guest(&mut self, now: Now) {
        loop {
            let own_frames = self.role.drain_host(&mut self.chores);
            let mut is_quiet = own_frames.is_empty();
            for bytes in own_frames {
                self.hear_host(now, &bytes);
            }
            while let Some(round) = self.guest.poll_witnessed() {
                self.chores.add_to_history(round);
                self.send_extension(now, GuestExtension::Recorded { first_round: self.guest.first_round() });
                is_quiet = false;
            }
            while let Some(event) = self.guest.poll() {
                self.chores.push(Chore::Tell(event));
            }
            while let Some(request) = self.guest.poll_request() {
                // With our value in the journal, we can check the deal even after a relaunch.
                if matches!(request, Request::Contribute { .. }) {
                    self.membership.mark_unsaved();
                }
                self.role.tell_host(now, frame::encode(&request), &mut self.chores);
                is_quiet = false;
            }
            if is_quiet {
                return;
            }
        }
    }

    /// Sees whether the host has taken a step, or stopped.
    fn check_host(&mut self) {
        let Some(host) = self.role.host_mut() else { return };
        if host.take_unsaved() {
            self.membership.mark_unsaved();
        }
        match host.take_exit() {
            // With a journal, a relaunch would make us a second host beside the heir.
            None if host.has_let_go() => self.close_journal(Chore::Forget(self.membership.lobby().id)),
            None => {}
            Some(Exit::Adjourned) => self.finish(self.save(true)),
            Some(Exit::Closed) => self.finish(Chore::Forget(self.membership.lobby().id)),
            Some(Exit::HandedOver(state)) => {
                self.membership.handed_over(state);
                self.role = Role::Seeking;
                self.patience.give_up_on_host();
            }
        }
    }

    /// A stalled host searches too, to learn whether it has been replaced. `host` is one that the
    /// lobby may not name.
    fn start_search(&mut self, now: Now, host: Option<(Fingerprint, Vec<Address>)>) {
        let label = self.role.host().map(Host::label).or(self.membership.voter().label().cloned());
        let mut search = Search::new(now.elapsed, &self.membership, self.lobby(), label.as_ref());
        if let Some((host, addresses)) = host {
            search.add(host, addresses);
        }
        self.search = Some(search);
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
                &mut self.membership,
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
