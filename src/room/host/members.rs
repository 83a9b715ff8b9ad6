//! The links that have been let in, and what the host knows of the app at the end of each.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use parlor_net::Fingerprint;

use super::{cursor::Cursor, outbox::Outbox, output::LinkId};
use crate::{
    protocol::{Attendance, EXTENSIONS, Features, Hello, Player, PlayerId, Refusal, Rejection, is_phone},
    room::{
        limits::{ACK_TIMEOUT, Allowance, PHRASES, REQUESTS, RIDER_SILENCE, SILENCE, TALK},
        state::{Room, Unheard},
    },
};

#[derive(Default)]
pub(super) struct Members {
    links: BTreeMap<LinkId, Member>,
    /// False until the caller is known to report packets. Without that, a quiet link would seem silent.
    watches_silence: bool,
    /// Nobody is shown as away before this.
    patient_until: Option<Duration>,
}

pub(super) struct Member {
    id: PlayerId,
    peer: Fingerprint,
    features: Features,
    /// How much of the room it has been told; nothing until its welcome.
    pub(super) cursor: Option<Cursor>,
    talk: Allowance,
    phrases: Allowance,
    requests: Allowance,
    /// When its last packet came. The host's own player has no link that could fall silent.
    heard: Option<Duration>,
    is_silent: bool,
    /// The first round that is not in its history, as far as it has said.
    first_round: Option<u32>,
    /// Since when it has owed an acknowledgement, or since its last one.
    owes_since: Option<Duration>,
}

/// Which of a link's rate limits a request counts against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    /// The game itself paces it, and between bots that is very quick.
    Free,
    Request,
    /// A request that also adds to the log.
    Talk,
    /// Talk that takes only a click.
    Phrase,
}

impl Member {
    pub(super) fn new(id: PlayerId, peer: Fingerprint, hello: &Hello, heard: Option<Duration>) -> Self {
        Self {
            id,
            peer,
            features: hello.features(),
            cursor: None,
            talk: Allowance::default(),
            phrases: Allowance::default(),
            requests: Allowance::default(),
            heard,
            is_silent: false,
            first_round: hello.resume().map(|resume| resume.first_round),
            owes_since: None,
        }
    }

    pub(super) fn id(&self) -> PlayerId {
        self.id
    }

    pub(super) fn peer(&self) -> Fingerprint {
        self.peer
    }

    pub(super) fn features(&self) -> &Features {
        &self.features
    }

    /// Whether its app answers an offer, and can be led to another room.
    pub(super) fn has_extensions(&self) -> bool {
        self.features.contains(EXTENSIONS)
    }

    pub(super) fn is_silent(&self) -> bool {
        self.is_silent
    }

    /// Returns whether this ends a silence.
    pub(super) fn hear(&mut self, now: Duration) -> bool {
        self.heard = self.heard.map(|_| now);
        std::mem::take(&mut self.is_silent)
    }

    fn falls_silent_at(&self) -> Option<Duration> {
        self.heard.filter(|_| !self.is_silent).map(|heard| heard + SILENCE)
    }

    pub(super) fn note_recorded(&mut self, first_round: u32) {
        self.first_round = Some(first_round);
    }

    /// The first round that the room must still keep for it. Release 1 never says what it has
    /// recorded, so it is taken to have whatever it was sent while it could be heard.
    pub(super) fn first_round(&self) -> Option<u32> {
        if self.has_extensions() || self.is_silent { self.first_round } else { Some(u32::MAX) }
    }

    /// A voter that is behind but catching up is not dropped.
    pub(super) fn note_acknowledgement(&mut self) {
        self.owes_since = None;
    }

    pub(super) fn spend(&mut self, cost: Cost, now: Duration) -> Result<(), Refusal> {
        let is_allowed = match cost {
            Cost::Free => true,
            Cost::Request => self.requests.take(REQUESTS, now),
            Cost::Talk => self.requests.take(REQUESTS, now) && self.talk.take(TALK, now),
            Cost::Phrase => self.requests.take(REQUESTS, now) && self.phrases.take(PHRASES, now),
        };
        if is_allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }
}

impl Members {
    pub(super) fn insert(&mut self, link: LinkId, member: Member) {
        self.links.insert(link, member);
    }

    pub(super) fn remove(&mut self, link: LinkId) -> Option<Member> {
        self.links.remove(&link)
    }

    /// Returns the links that there were.
    pub(super) fn clear(&mut self) -> impl Iterator<Item = LinkId> + use<> {
        std::mem::take(&mut self.links).into_keys()
    }

    /// Closes a player's link, if they have one, and says why.
    pub(super) fn dismiss(&mut self, id: PlayerId, why: Rejection, outbox: &mut Outbox) {
        if let Some((link, _)) = self.of_player(id) {
            self.remove(link);
            outbox.reject(link, why);
        }
    }

    pub(super) fn get(&self, link: LinkId) -> Option<&Member> {
        self.links.get(&link)
    }

    pub(super) fn get_mut(&mut self, link: LinkId) -> Option<&mut Member> {
        self.links.get_mut(&link)
    }

    pub(super) fn of_player(&self, id: PlayerId) -> Option<(LinkId, &Member)> {
        self.iter().find(|(_, member)| member.id == id)
    }

    pub(super) fn of_peer(&self, peer: Fingerprint) -> Option<(LinkId, &Member)> {
        self.iter().find(|(_, member)| member.peer == peer)
    }

    /// Whether a peer has a link that is not silent.
    pub(super) fn can_hear(&self, peer: Fingerprint) -> bool {
        self.of_peer(peer).is_some_and(|(_, member)| !member.is_silent)
    }

    pub(super) fn links(&self) -> impl Iterator<Item = LinkId> {
        self.links.keys().copied()
    }

    /// Oldest link first.
    pub(super) fn iter(&self) -> impl Iterator<Item = (LinkId, &Member)> {
        self.links.iter().map(|(&link, member)| (link, member))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (LinkId, &mut Member)> {
        self.links.iter_mut().map(|(&link, member)| (link, member))
    }

    /// Who should be voters: the seated guests who are present and staying, longest present first.
    /// A phone is none, since its guest runs in the host's app and would die with it.
    pub(super) fn voters(&self, room: &Room, is_put_out: impl Fn(&Member) -> bool) -> Vec<Fingerprint> {
        let lobby = room.lobby();
        let ids = room.people_here().map(|player| player.id);
        let seated_guests = ids.filter(|&id| id != lobby.host && lobby.seat_of(id).is_some());
        let linked = seated_guests.filter_map(|id| self.of_player(id)).map(|(_, member)| member);
        linked
            .filter(|member| !is_put_out(member) && !is_phone(member.peer))
            .map(|member| member.peer)
            .collect()
    }

    /// Starts the timer of each voter that has begun to owe an acknowledgement, and stops the others'.
    /// A silent voter holds nobody up, and keeps its link for as long as that lives.
    pub(super) fn note_debts(&mut self, now: Duration, owes: impl Fn(Fingerprint) -> bool) {
        for member in self.links.values_mut() {
            if member.is_silent || !owes(member.peer) {
                member.owes_since = None;
            } else if member.owes_since.is_none() {
                member.owes_since = Some(now);
            }
        }
    }

    /// When the next voter becomes [overdue](Self::overdue), or a silence next needs looking at.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let debts = self.links.values().filter_map(|member| Some(member.owes_since? + ACK_TIMEOUT));
        let watched = self.links.values().filter(|_| self.watches_silence);
        debts.chain(watched.filter_map(Member::falls_silent_at)).chain(self.patient_until).min()
    }

    pub(super) fn watch_silence(&mut self) {
        self.watches_silence = true;
    }

    /// Notes the links that have fallen silent, and says whether someone may now be away.
    pub(super) fn note_silences(&mut self, now: Duration) -> bool {
        let mut is_news = false;
        if self.patient_until.is_some_and(|until| until <= now) {
            self.patient_until = None;
            is_news = true;
        }
        for member in self.links.values_mut().filter(|_| self.watches_silence) {
            if member.falls_silent_at().is_some_and(|at| at <= now) {
                member.is_silent = true;
                is_news = true;
            }
        }
        is_news
    }

    /// The silence may have been our own, so the others get time to be heard again too.
    pub(super) fn be_patient(&mut self, now: Duration) {
        self.patient_until = Some(now + SILENCE);
    }

    /// The seated players who are silent, and still count as present.
    pub(super) fn newly_away(&self, room: &Room) -> Vec<PlayerId> {
        let lobby = room.lobby();
        let is_here = |&id: &PlayerId| {
            lobby.seat_of(id).is_some() && lobby.player(id).map(Player::attendance) == Some(Attendance::Here)
        };
        let silent = self.links.values().filter(|member| member.is_silent && self.patient_until.is_none());
        silent.map(|member| member.id).filter(is_here).collect()
    }

    /// `expects_returns` while members are on their way to a new host.
    pub(super) fn unheard(&self, room: &Room, expects_returns: bool) -> Unheard {
        let silent = self.links.values().filter(|member| member.is_silent).map(|member| member.id).collect();
        let waiting = room.lobby().players.iter().filter(|player| expects_returns && player.wants_seat());
        let expected = waiting.map(|player| player.id).filter(|&id| self.of_player(id).is_none()).collect();
        Unheard { silent, expected }
    }

    /// The links of those who were silent for so long that the room has let their place go.
    pub(super) fn displaced(&self, room: &Room) -> Vec<LinkId> {
        let is_displaced = |member: &Member| member.is_silent && room.lobby().player(member.id).is_none();
        self.iter().filter(|(_, member)| is_displaced(member)).map(|(link, _)| link).collect()
    }

    /// Voters whose link lives although they acknowledge nothing. They would hold the room up.
    pub(super) fn overdue(&self, now: Duration) -> Vec<LinkId> {
        let is_overdue = |member: &Member| member.owes_since.is_some_and(|since| since + ACK_TIMEOUT <= now);
        self.iter().filter(|(_, member)| is_overdue(member)).map(|(link, _)| link).collect()
    }

    /// Riders whose link has gone quiet, and their companions. A bot steers for them at once.
    pub(super) fn silent_riders(&self, room: &Room, now: Duration) -> BTreeSet<PlayerId> {
        let (lobby, mut silent) = (room.lobby(), BTreeSet::new());
        if !lobby.game().is_real_time() {
            return silent;
        }
        for player in lobby.seated().filter(|player| player.id != lobby.host) {
            let is_expected = player.person().is_some() && player.attendance() == Attendance::Here;
            let heard = self.of_player(player.id).and_then(|(_, member)| member.heard);
            let is_heard = heard.is_some_and(|heard| now < heard + RIDER_SILENCE);
            if is_expected && !is_heard {
                silent.insert(player.id);
                if let Some(companion) = lobby.companion_of(player.id) {
                    silent.insert(companion.id);
                }
            }
        }
        silent
    }
}
