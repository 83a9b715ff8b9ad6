//! What a peer knows of its room and has promised it. This is what the journal keeps, so each
//! method that changes something of consequence also asks for a save.

use parlor_net::{Fingerprint, frame};

use super::handover::Handover;
use crate::{
    protocol::{
        Address, Answer, Destination, Epoch, Errand, ExtensionMap, HeardOf, Hello, Lobby, Manage, Question,
        Request, Resume, RoomId, Sealed, Share, Terms, evening::Skills,
    },
    room::{
        codec,
        former::FormerMembers,
        guest::Guest,
        journal::{HostState, Journal, Notes},
        limits::MAX_ADDRESSES,
        replication::{Takeover, VoterState},
        unencoded::Unencoded,
    },
};

/// The sides of a room whose promises are kept. Nobody comes back to one from so long ago.
const MAX_SIDES_LEFT: usize = 8;

pub(super) struct Membership {
    me: Fingerprint,
    hello: Hello,
    /// The latest that we have heard of, whether or not it has been shown.
    lobby: Lobby,
    voter: VoterState,
    /// As we were last shown it.
    extensions: ExtensionMap,
    /// What we promised the other sides of this room before we left them, oldest first.
    promises: Vec<(RoomId, VoterState)>,
    pub(super) former: FormerMembers,
    pub(super) handover: Handover,
    is_unsaved: bool,
}

impl Membership {
    /// `voter` is what this profile has promised the room before, which still binds it.
    pub(super) fn new(me: Fingerprint, hello: Hello, lobby: Lobby, voter: VoterState) -> Self {
        Self {
            me,
            hello: hello.with_extensions(),
            lobby,
            voter,
            extensions: ExtensionMap::default(),
            promises: Vec::new(),
            former: FormerMembers::default(),
            handover: Handover::default(),
            is_unsaved: true,
        }
    }

    /// Also returns the room, if it was ours to host.
    pub(super) fn restore(
        me: Fingerprint,
        addresses: Vec<Address>,
        journal: Journal,
    ) -> (Self, Option<HostState>) {
        // The journal may be another version's. Only what the player chose is taken from its hello.
        let Hello { name, tint, password, watch, ratings, .. } = journal.hello;
        let hello = Hello { password, watch, ratings, addresses, ..Hello::new(name, tint) };
        let mut membership = Self::new(me, hello, journal.lobby, journal.voter);
        // A former host may give way to another, and lose that one before it has been shown anything.
        let held = journal.host_state.as_ref().map(|state| state.room.extensions().clone());
        membership.extensions = held.unwrap_or(journal.extensions.0);
        membership.keep_notes(journal.notes.0);
        match journal.host_state.filter(|state| state.is_sound()) {
            Some(state) if state.leader.epoch().host == me => return (membership, Some(*state)),
            Some(state) => membership.handover.keep(state),
            None => {}
        }
        (membership, None)
    }

    /// `hosted` is the room, while we host it.
    pub(super) fn journal(&self, hosted: Option<HostState>, guest: &Guest, is_adjourned: bool) -> Journal {
        let lobby = hosted.as_ref().map_or(&self.lobby, |state| state.room.lobby()).clone();
        let host_state = hosted.or_else(|| self.handover.sent().cloned()).map(Box::new);
        let extensions = if host_state.is_some() { ExtensionMap::default() } else { self.extensions.clone() };
        let notes = Notes {
            promises: self.promises.clone(),
            former: self.former.clone(),
            stake: guest.stake().cloned(),
        };
        Journal {
            lobby,
            is_adjourned,
            hello: self.hello.clone(),
            voter: self.voter.clone(),
            first_round: guest.first_round(),
            host_state,
            extensions: Unencoded(extensions),
            notes: Unencoded(notes),
        }
    }

    /// From this profile's journal of the room.
    pub(super) fn keep_notes(&mut self, notes: Notes) {
        self.promises = notes.promises;
        self.former = notes.former;
    }

    /// Whether we have been shown them in this room, or in one that it came from.
    pub(super) fn knows(&self, peer: Fingerprint) -> bool {
        self.lobby.find(peer).is_some() || self.former.has(peer)
    }

    /// Whether we could follow the host of another side.
    pub(super) fn may_move_to(&self, destination: &Destination) -> bool {
        let mut promised = self.promises.iter().filter(|(room, _)| *room == destination.room);
        promised.all(|(_, voter)| voter.would_follow(destination.epoch, &destination.councils))
    }

    /// Makes this a membership of another side. Until its host says better, the `lobby` and the
    /// `extensions` of the side that we leave say whom to look for.
    pub(super) fn move_to(&mut self, destination: &Destination, lobby: Lobby, mut extensions: ExtensionMap) {
        let earlier = self.promises.extract_if(.., |(room, _)| *room == destination.room).last();
        let mut voter = earlier.map(|(_, voter)| voter).unwrap_or_default();
        voter.set_epoch(voter.epoch().map_or(destination.epoch, |known| known.max(destination.epoch)));
        let left = std::mem::replace(&mut self.voter, voter);
        self.promises.push((self.lobby.id, left.promises()));
        self.promises.drain(..self.promises.len().saturating_sub(MAX_SIDES_LEFT));
        extensions.set(&destination.lineage);
        extensions.set(&HeardOf::default());
        self.extensions = extensions;
        self.former.note_parting(&self.lobby);
        self.former.note_parting(&lobby);
        self.former.forget(self.me);
        self.lobby = Lobby { id: destination.room, ..lobby };
        self.handover.clear();
        self.is_unsaved = true;
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Our own host has taken a step. If it is stalled, we are never shown whom that has dropped.
    pub(super) fn note_step(&mut self, hosted: &Lobby) {
        self.former.note_change(&self.lobby, hosted);
        self.is_unsaved = true;
    }

    pub(super) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub(super) fn me(&self) -> Fingerprint {
        self.me
    }

    pub(super) fn hello(&self) -> &Hello {
        &self.hello
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn own_addresses(&self) -> Vec<Address> {
        self.hello.addresses.iter().take(MAX_ADDRESSES).cloned().collect()
    }

    pub(super) fn extensions(&self) -> &ExtensionMap {
        &self.extensions
    }

    /// The password is kept for our next hello, and outlasts a host that does not share it.
    pub(super) fn set_extensions(&mut self, extensions: &ExtensionMap) {
        if let Some(password) = extensions.get::<Terms>().password {
            self.hello.password = password;
        }
        self.extensions = extensions.clone();
        self.is_unsaved = true;
    }

    pub(super) fn voter(&self) -> &VoterState {
        &self.voter
    }

    /// For our own bid in an election. The caller asks for the save if it votes.
    pub(super) fn voter_mut(&mut self) -> &mut VoterState {
        &mut self.voter
    }

    /// The journal is filed under the room's id, which no host may change.
    pub(super) fn set_lobby(&mut self, lobby: &Lobby) {
        self.former.note_change(&self.lobby, lobby);
        // A spectator whose link drops comes back as a newcomer, who must ask for the same again.
        if let Some(me) = lobby.find(self.me) {
            self.hello.watch = lobby.seat_of(me.id).is_none() && !me.wants_seat();
        }
        self.lobby = Lobby { id: self.lobby.id, ..lobby.clone() };
        self.is_unsaved = true;
    }

    /// Keeps a new name or password for our next hello, and says whether the request was one.
    pub(super) fn update_hello(&mut self, request: &Request) -> bool {
        match request {
            Request::Rename(name) => self.hello.name = name.clone(),
            Request::Manage(Manage::SetPassword(password)) => self.hello.password = password.clone(),
            _ => return false,
        }
        true
    }

    /// For our next hello: a spectator whose link drops comes back as a newcomer.
    pub(super) fn set_ratings(&mut self, own: &Skills) {
        let ratings = || own.iter().map(|(game, skill)| (game, skill.rating()));
        if !ratings().eq(self.hello.ratings.iter().map(|(game, &rating)| (game, rating))) {
            self.hello.ratings = ratings().map(|(game, rating)| (game.clone(), rating)).collect();
            self.is_unsaved = true;
        }
    }

    pub(super) fn return_hello(&self, resume: Resume) -> Vec<u8> {
        frame::encode(&Hello { errand: Errand::Return(Box::new(resume)), ..self.hello.clone() })
    }

    /// Takes `host`'s word that we are admitted, unless that is to another room or an earlier epoch.
    pub(super) fn accept_admission(&mut self, host: Fingerprint, epoch: Epoch, lobby: &Lobby) -> bool {
        let is_our_room = lobby.id == self.lobby.id && lobby.is_sound();
        if !is_our_room || epoch.host != host || Some(epoch) < self.voter.epoch() {
            return false;
        }
        self.voter.set_epoch(epoch);
        self.set_lobby(lobby);
        self.handover.clear();
        true
    }

    /// Returns the acknowledgement. It leaves after the save, so a crash cannot make it untrue.
    pub(super) fn keep_copy(&mut self, copy: Sealed) -> Option<Request> {
        let step = copy.label.stamp.step;
        if !self.voter.keep_copy(copy) {
            return None;
        }
        self.is_unsaved = true;
        Some(Request::Holds(step))
    }

    /// Returns the acknowledgement.
    pub(super) fn keep_share(&mut self, share: Share) -> Request {
        let council = share.council;
        self.voter.keep_share(share);
        self.is_unsaved = true;
        Request::HoldsShare(council)
    }

    /// Gives a candidate our vote or our share, or `None` if we refuse.
    ///
    /// It is to be asked only while we have no host that can go on. Otherwise one guest could depose
    /// a healthy host, or collect the shares and read everyone's hands.
    pub(super) fn back_candidate(&mut self, candidate: Fingerprint, question: &Question) -> Option<Answer> {
        if !self.voter.label()?.voters().any(|named| named == candidate) {
            return None;
        }
        let answer = match *question {
            Question::WhoHosts => return None,
            Question::Vote(number) => self.voter.vote(number, candidate).then_some(Answer::Voted(number))?,
            Question::Claim { number, stamp, ref councils } => {
                let given = self.voter.surrender(number, candidate, stamp, councils)?;
                Answer::Surrendered { number, share: given.share, copy: given.copy.map(Box::new) }
            }
        };
        self.is_unsaved = true;
        Some(answer)
    }

    /// A guest's answer to "who hosts?".
    pub(super) fn who_hosts(&self, has_no_host: bool) -> Answer {
        match self.voter.epoch() {
            Some(epoch) if !has_no_host => {
                Answer::Following { epoch, addresses: self.lobby.addresses_of(epoch.host) }
            }
            _ => Answer::Adrift { label: self.voter.label().cloned(), number: self.voter.number() },
        }
    }

    /// The room of an election that we have won, if it is fit to host. If it is not, the bid runs
    /// out. Those who surrendered are still without a host, so they elect again.
    pub(super) fn take_over(&mut self, Takeover { room, leader, voter }: Takeover) -> Option<HostState> {
        let state = HostState { room: codec::decode_copy(&room).ok()?, leader };
        if state.room.lobby().id != self.lobby.id || !state.is_sound() {
            return None;
        }
        self.voter = voter;
        self.is_unsaved = true;
        Some(state)
    }

    /// The room in a `Handover`, if we may host it.
    pub(super) fn inherit(&mut self, from: Fingerprint, body: &[u8]) -> Option<HostState> {
        self.handover.receive(from, body, self.me, self.lobby.id, self.voter.epoch())
    }

    /// We have handed the room over, and stay. The journal names the heir's epoch before the heir is
    /// sent anything, so a crash now cannot bring us back as a second host.
    pub(super) fn handed_over(&mut self, state: Box<HostState>) {
        self.voter.set_epoch(state.leader.epoch());
        self.set_lobby(state.room.lobby());
        self.handover.keep(state);
    }
}
