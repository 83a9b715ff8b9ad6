//! The room that this app is in, if any, and the ways into one.

use parlor_net::{Endpoint, frame};

use super::session::Session;
use crate::{
    node::{
        advert::Hosted,
        call::Opened,
        clock::Clock,
        join::JoinError,
        nearby::Nearby,
        network::{OwnAddresses, as_text},
        notice::Notice,
        opening::Opening,
        snapshot::Place,
        user::User,
        wiring::Links,
    },
    protocol::{
        EXTENSIONS, Errand, Extension, Hello, Invitation, Kind, Manage, Rejection, Reply, Request, TwinAt,
        evening::EveningRequest,
    },
    room::{Journal, Outlook, Peer, Plan, Policy, RoomId, Trouble, limits::MAX_UPDATE_BYTES},
};

/// Each way into a room drops the one before without a word to its members, so leave that first.
pub(in crate::node) struct Rooms {
    clock: Clock,
    addresses: OwnAddresses,
    session: Option<Session>,
    /// The room that the player has just left, while it is seen into other hands.
    departing: Option<Session>,
    /// Rooms that we are out of, oldest first. Each stays until its last writes are done and its last
    /// frames are sent, and its peer hears nothing more.
    closing: Vec<Session>,
}

impl Rooms {
    pub(in crate::node) fn new(addresses: OwnAddresses, clock: Clock) -> Self {
        Self { clock, addresses, session: None, departing: None, closing: Vec::new() }
    }

    pub(in crate::node) fn host(&mut self, user: &User, plan: &Plan, opening: Opening) -> RoomId {
        let hello = user.room_hello(self.addresses);
        let now = self.clock.now();
        let mut peer = Peer::open(now, rand::random(), user.fingerprint(), hello, plan);
        // Before the room is listed, or anyone is let in.
        peer.request_extension(now, &EveningRequest::SetFormat(opening.format).into());
        peer.request_extension(now, &EveningRequest::SetPrivate(opening.is_private).into());
        peer.request_extension(now, &EveningRequest::SetPhones(opening.lets_phones_join).into());
        let room = peer.lobby().id;
        self.run(peer);
        room
    }

    pub(in crate::node) fn go_back(&mut self, user: &User, journal: Journal) {
        let addresses = self.addresses.for_members();
        self.run(Peer::returning(self.clock.now(), rand::random(), user.fingerprint(), addresses, journal));
    }

    /// Enters the room whose host has answered `hello` with an admission. If we were still looking
    /// for an old room, its journal stays, to be resumed or discarded.
    pub(in crate::node) fn enter(
        &mut self,
        user: &User,
        hello: Hello,
        admission: Opened,
    ) -> Result<(), JoinError> {
        let host = admission.link.peer();
        let mut links = Links::new();
        let link = links.add(admission.link, admission.inbox, MAX_UPDATE_BYTES);
        let peer = Peer::joined(
            self.clock.now(),
            rand::random(),
            (user.fingerprint(), hello),
            (link, host, &admission.first_frame),
            |room| user.journal(room),
        );
        let peer = peer.ok_or(JoinError::Rejected(Rejection::Malformed))?;
        self.replace(Some(Session::new(self.clock, peer, links)));
        Ok(())
    }

    /// Carries on without the absent, if the room cannot go on.
    pub(in crate::node) fn stop_waiting(&mut self) {
        if let Some(session) = &mut self.session {
            session.stop_waiting();
        }
    }

    pub(in crate::node) fn join_other_side(&mut self) {
        if let Some(session) = &mut self.session {
            session.join_other_side();
        }
    }

    /// The player is out of the room at once, but its session runs on until its peer is done.
    pub(in crate::node) fn leave(&mut self, user: &mut User) {
        let Some(mut session) = self.session.take() else { return };
        // Whatever happened until now is still the player's to be told.
        session.take_chores(user);
        session.leave();
        // Nobody leaves two rooms within seconds often enough to wait for both.
        if let Some(mut earlier) = self.departing.replace(session) {
            earlier.request(&Request::Leave);
            earlier.take_chores(user);
            self.closing.push(earlier);
        }
    }

    /// Puts the room by for another day, if it holds an unfinished game against bots alone.
    pub(in crate::node) fn save_bot_game(&mut self) {
        if self.peer().and_then(Peer::view).is_some_and(|room| room.is_unfinished_bot_game()) {
            self.request(&Request::Manage(Manage::Adjourn));
        }
    }

    /// Lets others into a private room that we host.
    pub(in crate::node) fn open_up(&mut self) {
        if self.peer().is_some_and(Peer::hosts_in_private) {
            self.request_extension(&EveningRequest::SetPrivate(false).into());
        }
    }

    /// Drops the room without a word to its members, for whom our identity stays in it.
    pub(in crate::node) fn abandon(&mut self, user: &mut User) {
        if let Some(mut session) = self.session.take() {
            // A round that has just ended still belongs in the history.
            session.take_chores(user);
        }
    }

    /// What would open the room again, if nothing would be lost by that: we host it, nobody else is
    /// in it, and no round has been played.
    pub(in crate::node) fn unused_plan(&self, policy: Policy) -> Option<(Plan, Opening)> {
        let peer = self.peer().filter(|_| self.is_unused())?;
        let lobby = peer.lobby();
        let plan = Plan {
            title: lobby.title.clone(),
            rules: lobby.rules.clone(),
            password: peer.password().clone(),
            bots: lobby.players.iter().filter(|player| matches!(player.kind, Kind::Bot(_))).count() as u8,
            policy,
        };
        Some((plan, Opening::of(peer.view()?)))
    }

    fn is_unused(&self) -> bool {
        self.peer().and_then(Peer::view).is_some_and(|room| {
            let people = room.lobby.players.iter().filter(|player| player.person().is_some());
            room.is_host() && room.round.is_none() && people.count() == 1
        })
    }

    /// Whether a new identity would cost us, or anyone else, a game.
    pub(in crate::node) fn is_busy(&self) -> bool {
        self.departing.is_some() || self.session.is_some() && !self.is_unused()
    }

    /// Whether the player has left this room, and it is not in other hands yet.
    pub(in crate::node) fn is_departing_from(&self, room: RoomId) -> bool {
        self.departing.as_ref().is_some_and(|session| session.peer().lobby().id == room)
    }

    /// Runs a peer that has no link yet.
    fn run(&mut self, peer: Peer) {
        self.replace(Some(Session::new(self.clock, peer, Links::new())));
    }

    fn replace(&mut self, session: Option<Session>) {
        if let Some(old) = std::mem::replace(&mut self.session, session) {
            self.closing.push(old);
        }
    }

    /// Takes a caller who wants a room.
    pub(in crate::node) fn accept(&mut self, caller: Opened) {
        // A host that has only just taken the room over has no heir until its members are back.
        let is_for_old_room = self.departing.is_some()
            && Hello::read(&caller.first_frame).is_ok_and(|hello| match hello.errand {
                Errand::Return(resume) => self.is_departing_from(resume.room),
                Errand::Ask(room, _) => self.is_departing_from(room),
                Errand::Join | Errand::Post(_) | Errand::Advert => false,
            });
        match if is_for_old_room { &mut self.departing } else { &mut self.session } {
            Some(session) => match answer_to_twin(session, &caller) {
                Some(answer) => caller.link.send(&answer),
                None => session.accept(caller),
            },
            None => caller.link.send(&frame::encode(&Reply::Rejected(Rejection::NoRoom))),
        }
    }

    pub(in crate::node) fn request(&mut self, request: &Request) {
        if let Some(session) = &mut self.session {
            session.request(request);
        }
    }

    pub(in crate::node) fn request_extension(&mut self, extension: &Extension) {
        if let Some(session) = &mut self.session {
            session.request_extension(extension);
        }
    }

    /// Returns when something has happened in a room, which may have left chores. Safe to cancel.
    pub(in crate::node) async fn next(&mut self) {
        async fn next_of(session: Option<&mut Session>) {
            match session {
                Some(session) => session.next().await,
                None => std::future::pending().await,
            }
        }
        tokio::select! {
            () = next_of(self.session.as_mut()) => {}
            () = next_of(self.departing.as_mut()) => {}
        }
    }

    /// Returns what the player must be told.
    pub(in crate::node) fn do_chores(
        &mut self,
        user: &mut User,
        endpoint: &Endpoint,
        nearby: &Nearby,
    ) -> Vec<Notice> {
        for session in self.departing.iter_mut().chain(&mut self.session) {
            session.take_chores(user);
        }
        let mut notices = Vec::new();
        for session in self.closing.iter_mut().chain(&mut self.departing).chain(&mut self.session) {
            notices.extend(session.do_chores(user.store(), endpoint, nearby));
        }
        notices
    }

    /// Drops a room that we are out of for good. Its chores must have been taken, since the last of
    /// them settle its journal and say goodbye.
    pub(in crate::node) fn drop_finished(&mut self, user: &mut User) {
        if self.peer().is_some_and(Peer::is_done) {
            self.replace(None);
            user.reload_saved();
        }
        if let Some(session) = self.departing.take_if(|session| session.peer().is_done()) {
            self.closing.push(session);
            user.reload_saved();
        }
        self.closing.retain(Session::is_writing);
    }

    /// Whether a room that we have left still has something to write or to say.
    pub(in crate::node) fn has_unfinished_business(&self) -> bool {
        self.departing.is_some() || !self.closing.is_empty()
    }

    /// Whether an old room's last write, or a new room's first, is still on its way. Until then the
    /// player stays where they were last shown to be.
    pub(in crate::node) fn is_changing(&self) -> bool {
        !self.closing.is_empty() || self.session.as_ref().is_some_and(|session| !session.has_picture())
    }

    fn peer(&self) -> Option<&Peer> {
        self.session.as_ref().map(Session::peer)
    }

    pub(in crate::node) fn is_empty(&self) -> bool {
        self.session.is_none()
    }

    pub(in crate::node) fn current(&self) -> Option<RoomId> {
        self.peer().map(|peer| peer.lobby().id)
    }

    /// Whether we are in a room, and no longer looking for its host.
    pub(in crate::node) fn is_settled(&self) -> bool {
        self.peer().is_some_and(|peer| peer.trouble() != Some(Trouble::HostLost))
    }

    /// What to show, given what was `shown` last; `None` outside any room.
    pub(in crate::node) fn place(&self, shown: &Place) -> Option<Place> {
        Some(self.session.as_ref()?.place(shown, self.addresses))
    }

    pub(in crate::node) fn outlook(&self) -> Outlook {
        self.session.as_ref().map(Session::outlook).unwrap_or_default()
    }

    /// For the advert; `None` unless we host a room that is open.
    pub(in crate::node) fn hosted(&self, is_quick: bool) -> Option<Hosted<'_>> {
        let peer = self.peer().filter(|peer| !peer.hosts_in_private())?;
        let is_playing = peer.view().is_some_and(|room| room.playing().is_some());
        Some(Hosted {
            lobby: peer.lobby(),
            required: peer.required_features()?,
            is_playing,
            is_quick,
            term: peer.term()?,
        })
    }

    /// It does not wait for the room to be shown, since a face may invite right after it opens one.
    pub(in crate::node) fn invitation(&self) -> Option<Invitation> {
        let session = self.session.as_ref()?;
        let lobby = session.peer().lobby();
        Some(Invitation {
            room: lobby.id,
            title: lobby.title.clone(),
            game: lobby.game(),
            address: session.host_address(self.addresses).map(as_text).unwrap_or_default(),
            password: session.peer().password().clone(),
        })
    }
}

/// A newcomer with the identity of a member who is being heard elsewhere would take their seat, so
/// it is sent to settle that with them. A relaunched app gets in once its old link is silent.
fn answer_to_twin(session: &Session, caller: &Opened) -> Option<Vec<u8>> {
    let member = session.address_of(caller.link.peer()).filter(|&member| member != caller.link.address())?;
    let hello = Hello::read(&caller.first_frame).ok().filter(|hello| hello.errand == Errand::Join)?;
    Some(if hello.features().contains(EXTENSIONS) {
        TwinAt { address: as_text(member) }.encode()
    } else {
        frame::encode(&Reply::Rejected(Rejection::NoRoom))
    })
}
