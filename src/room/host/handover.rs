//! Choosing whom a living host gives its room to.
//!
//! The room itself can be sent to one heir only: if no answer came, that heir might be hosting all
//! the same. So an offer goes first, which binds nobody and can be made to one member after another.
//! The room goes to the first who accepts, who is thereby known to have been there a moment ago.

use std::{collections::BTreeSet, time::Duration};

use super::{
    members::{Member, Members},
    output::LinkId,
    pending::Pending,
};
use crate::room::{journal::HostState, state::Room};

/// Before the next member is asked as well.
const BETWEEN_OFFERS: Duration = Duration::from_millis(400);

/// A handover that is under way.
pub(super) struct Handover {
    /// The member that a host who stays has chosen. `None` when the host is leaving.
    chosen: Option<LinkId>,
    offered: BTreeSet<LinkId>,
    accepted: BTreeSet<LinkId>,
    /// `None` once there is nobody else to ask, for now.
    next_offer: Option<Duration>,
    until: Duration,
    /// The heir that a leaving host has sent the room to. It confirms by closing the link, which it
    /// does only after it has saved the room. If it says goodbye instead, it has not taken the room.
    heir: Option<LinkId>,
}

/// What a handover needs next.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Next {
    Wait,
    Offer(LinkId),
    Send(LinkId),
    /// The heir has the room, or nothing more can be done for it.
    Finish,
    /// There is nobody to take the room.
    GiveUp,
}

impl Handover {
    pub(super) fn new(chosen: Option<LinkId>, until: Duration) -> Self {
        let (offered, accepted) = (BTreeSet::new(), BTreeSet::new());
        Self { chosen, offered, accepted, next_offer: None, until, heir: None }
    }

    /// Ends it by `until` at the latest. To start it again would risk a second heir.
    pub(super) fn shorten(&mut self, until: Duration) {
        self.until = self.until.min(until);
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.chosen.is_none()
    }

    pub(super) fn deadline(&self) -> Duration {
        self.next_offer.map_or(self.until, |next| next.min(self.until))
    }

    pub(super) fn note_acceptance(&mut self, link: LinkId) {
        if self.offered.contains(&link) {
            self.accepted.insert(link);
        }
    }

    pub(super) fn note_goodbye(&mut self, link: LinkId) {
        if self.heir == Some(link) {
            self.heir = None;
        }
    }

    /// `heirs` are best first. `expects_more` while members are still on their way to a new host.
    pub(super) fn next(
        &mut self,
        now: Duration,
        heirs: &[LinkId],
        members: &Members,
        expects_more: bool,
    ) -> Next {
        let is_late = now >= self.until;
        let is_offer_due = self.next_offer.is_none_or(|next| next <= now);
        if is_offer_due {
            self.next_offer = None;
        }
        if let Some(heir) = self.heir {
            return if is_late || members.get(heir).is_none() { Next::Finish } else { Next::Wait };
        }
        let heirs: Vec<_> =
            heirs.iter().copied().filter(|&link| self.chosen.is_none_or(|chosen| chosen == link)).collect();
        if let Some(&heir) = heirs.iter().find(|link| self.accepted.contains(link)) {
            return self.send(heir);
        }
        let is_awaiting_answer = heirs.iter().any(|link| self.offered.contains(link));
        let unasked = heirs.iter().filter(|link| !self.offered.contains(link));
        let mut unasked = unasked.filter_map(|&link| Some((link, members.get(link)?)));
        match (heirs.first(), unasked.find(|(_, member)| member.has_extensions() || !member.is_silent())) {
            // Frames may yet get through that an answer did not.
            (Some(&best), _) if is_late && self.is_leaving() => self.send(best),
            _ if is_late => Next::GiveUp,
            (None, _) if !expects_more || !self.is_leaving() => Next::GiveUp,
            (_, Some((link, member))) if is_offer_due || !is_awaiting_answer => {
                // Release 1 knows no offers, so it is enough that it can be heard.
                if !member.has_extensions() {
                    return self.send(link);
                }
                self.offered.insert(link);
                self.next_offer = Some(now + BETWEEN_OFFERS);
                Next::Offer(link)
            }
            _ => Next::Wait,
        }
    }

    fn send(&mut self, heir: LinkId) -> Next {
        self.heir = Some(heir);
        Next::Send(heir)
    }
}

/// The links of the guests who could host this room: those who can be heard first, among those the
/// seated ones, and among those alike, the longest present.
pub(super) fn heirs(room: &Room, members: &Members, pending: &Pending) -> Vec<LinkId> {
    let (lobby, required) = (room.lobby(), room.required_features());
    let can_host = |member: &Member| member.features().cover(&required) && !pending.puts_out(member, room);
    let guests = lobby.players.iter().filter(|player| player.id != lobby.host);
    let mut heirs: Vec<_> = guests
        .filter_map(|player| members.of_player(player.id))
        .filter(|(_, member)| can_host(member))
        .collect();
    heirs.sort_by_key(|(_, member)| (member.is_silent(), lobby.seat_of(member.id()).is_none()));
    heirs.into_iter().map(|(link, _)| link).collect()
}

/// The state as the heir is to go on from it. The room names its new host already, so that the heir
/// does not take the old one for a dropped guest.
pub(super) fn state_for(heir: &Member, HostState { mut room, leader }: HostState) -> HostState {
    room.set_host(heir.id());
    HostState { room, leader: leader.handed_to(heir.peer()) }
}
