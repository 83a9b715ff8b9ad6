//! The links that have been let in, and what the host knows of the app at the end of each.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use parlor_net::Fingerprint;

use super::{cursor::Cursor, outbox::Outbox, output::LinkId};
use crate::{
    protocol::{Attendance, Features, PlayerId, Refusal, Rejection},
    room::{
        limits::{ACK_TIMEOUT, Allowance, REQUESTS, RIDER_SILENCE, TALK},
        state::Room,
    },
};

#[derive(Default)]
pub(super) struct Members(BTreeMap<LinkId, Member>);

pub(super) struct Member {
    id: PlayerId,
    peer: Fingerprint,
    features: Features,
    /// How much of the room it has been told; nothing until its welcome.
    pub(super) cursor: Option<Cursor>,
    talk: Allowance,
    requests: Allowance,
    heard: Duration,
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
}

impl Member {
    pub(super) fn new(id: PlayerId, peer: Fingerprint, features: Features, now: Duration) -> Self {
        Self {
            id,
            peer,
            features,
            cursor: None,
            talk: Allowance::default(),
            requests: Allowance::default(),
            heard: now,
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

    pub(super) fn hear(&mut self, now: Duration) {
        self.heard = now;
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
        };
        if is_allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }
}

impl Members {
    pub(super) fn insert(&mut self, link: LinkId, member: Member) {
        self.0.insert(link, member);
    }

    pub(super) fn remove(&mut self, link: LinkId) -> Option<Member> {
        self.0.remove(&link)
    }

    /// Closes a player's link, if they have one, and says why.
    pub(super) fn dismiss(&mut self, id: PlayerId, why: Rejection, outbox: &mut Outbox) {
        if let Some((link, _)) = self.of_player(id) {
            self.remove(link);
            outbox.reject(link, why);
        }
    }

    pub(super) fn get(&self, link: LinkId) -> Option<&Member> {
        self.0.get(&link)
    }

    pub(super) fn get_mut(&mut self, link: LinkId) -> Option<&mut Member> {
        self.0.get_mut(&link)
    }

    pub(super) fn of_player(&self, id: PlayerId) -> Option<(LinkId, &Member)> {
        self.iter().find(|(_, member)| member.id == id)
    }

    pub(super) fn of_peer(&self, peer: Fingerprint) -> Option<(LinkId, &Member)> {
        self.iter().find(|(_, member)| member.peer == peer)
    }

    pub(super) fn links(&self) -> impl Iterator<Item = LinkId> {
        self.0.keys().copied()
    }

    /// Oldest link first.
    pub(super) fn iter(&self) -> impl Iterator<Item = (LinkId, &Member)> {
        self.0.iter().map(|(&link, member)| (link, member))
    }

    pub(super) fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = (LinkId, &mut Member)> {
        self.0.iter_mut().map(|(&link, member)| (link, member))
    }

    /// Who should be voters: the seated guests who have a link and are staying, longest present first.
    pub(super) fn voters(&self, room: &Room, is_put_out: impl Fn(&Member) -> bool) -> Vec<Fingerprint> {
        let lobby = room.lobby();
        let ids = lobby.players.iter().map(|player| player.id);
        let seated_guests = ids.filter(|&id| id != lobby.host && lobby.seat_of(id).is_some());
        let linked = seated_guests.filter_map(|id| self.of_player(id)).map(|(_, member)| member);
        linked.filter(|member| !is_put_out(member)).map(|member| member.peer).collect()
    }

    /// Starts the timer of each voter that has begun to owe an acknowledgement, and stops the others'.
    pub(super) fn note_debts(&mut self, now: Duration, owes: impl Fn(Fingerprint) -> bool) {
        for member in self.0.values_mut() {
            if !owes(member.peer) {
                member.owes_since = None;
            } else if member.owes_since.is_none() {
                member.owes_since = Some(now);
            }
        }
    }

    /// When the next voter becomes [overdue](Self::overdue).
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.0.values().filter_map(|member| Some(member.owes_since? + ACK_TIMEOUT)).min()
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
            let is_heard =
                self.of_player(player.id).is_some_and(|(_, member)| now < member.heard + RIDER_SILENCE);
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
