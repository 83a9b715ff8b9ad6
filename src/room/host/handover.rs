//! How a living host gives its room to another member.
//!
//! The room itself can be sent to one heir only: if no answer came, that heir might be hosting all
//! the same. So an offer goes first, which binds nobody and can be made to one member after another.
//! The room goes to the first who accepts, who is thereby known to have been there a moment ago.

use std::{collections::BTreeSet, time::Duration};

use parlor_net::Fingerprint;

use super::{
    Exit, Host,
    members::{Member, Members},
    output::LinkId,
    pending::Pending,
};
use crate::{
    protocol::{
        Attendance, HostExtension, PHONES, PlayerId, Refusal, Rejection, Reply,
        evening::{self, Format},
    },
    room::{codec, journal::HostState, now::Now, state::Room},
};

/// Before the next member is asked as well.
const BETWEEN_OFFERS: Duration = Duration::from_millis(400);
/// A host that stays gives the member it has chosen this long to accept the room.
const OFFER_TIME: Duration = Duration::from_secs(2);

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
enum Next {
    Wait,
    Offer(LinkId),
    Send(LinkId),
    /// The heir has the room, or nothing more can be done for it.
    Finish,
    /// There is nobody to take the room.
    GiveUp,
}

impl Handover {
    fn new(chosen: Option<LinkId>, until: Duration) -> Self {
        let (offered, accepted) = (BTreeSet::new(), BTreeSet::new());
        Self { chosen, offered, accepted, next_offer: None, until, heir: None }
    }

    /// Ends it by `until` at the latest. To start it again would risk a second heir.
    fn shorten(&mut self, until: Duration) {
        self.until = self.until.min(until);
    }

    fn is_leaving(&self) -> bool {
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
    fn next(&mut self, now: Duration, heirs: &[LinkId], members: &Members, expects_more: bool) -> Next {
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

/// The links of the guests who could host this room: those who can be heard first, then those who
/// would keep the phones, the match and the rotation, then the seated ones, and among those alike the longest present.
fn heirs(room: &Room, members: &Members, pending: &Pending) -> Vec<LinkId> {
    let (lobby, required) = (room.lobby(), room.required_features());
    let can_host = |member: &Member| member.features().cover(&required) && !pending.puts_out(member, room);
    let guests = lobby.players.iter().filter(|player| player.id != lobby.host && !player.is_on_phone());
    let mut heirs: Vec<_> = guests
        .filter_map(|player| members.of_player(player.id))
        .filter(|(_, member)| can_host(member))
        .collect();
    let has_format = room.extensions().get::<Format>() != Format::default();
    let would_drop_format = |member: &Member| has_format && !member.features().contains(evening::FEATURE);
    let has_phones = room.lets_phones_join();
    let would_drop_phones = |member: &Member| has_phones && !member.features().contains(PHONES);
    heirs.sort_by_key(|(_, member)| {
        (
            member.is_silent(),
            would_drop_phones(member),
            would_drop_format(member),
            lobby.seat_of(member.id()).is_none(),
        )
    });
    heirs.into_iter().map(|(link, _)| link).collect()
}

/// The state as the heir is to go on from it. The room names its new host already, so that the heir
/// does not take the old one for a dropped guest.
fn state_for(heir: &Member, HostState { mut room, leader }: HostState) -> HostState {
    room.set_host(heir.id());
    HostState { room, leader: leader.handed_to(heir.peer()) }
}

/// Carrying a handover out.
impl Host {
    /// The links of those who could host this room, best first.
    fn heirs(&self) -> Vec<LinkId> {
        heirs(&self.room, &self.members, &self.pending)
    }

    pub(super) fn begin_leaving(&mut self, until: Duration) {
        match &mut self.handover {
            Some(handover) if handover.is_leaving() => handover.shorten(until),
            _ => self.handover = Some(Handover::new(None, until)),
        }
    }

    /// Our own player stays as a guest.
    pub(super) fn offer_to(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let link = self.members.of_player(id).map(|(link, _)| link);
        let heir = link.filter(|link| self.heirs().contains(link)).ok_or(Refusal::NoSuchPlayer)?;
        self.handover = Some(Handover::new(Some(heir), self.clock + OFFER_TIME));
        Ok(())
    }

    /// Gives a tournament's table to a member who can be heard, unless it is on its way to someone already.
    pub(in crate::room) fn offer_table(&mut self, now: Now, heir: Fingerprint) {
        let heard = self.members.of_peer(heir).filter(|(_, member)| !member.is_silent());
        if let Some(id) = heard.map(|(_, member)| member.id())
            && self.handover.is_none()
            && self.is_time_running()
        {
            self.wake(now);
            if self.offer_to(id).is_ok() {
                self.settle();
            }
        }
    }

    pub(super) fn pursue_handover(&mut self) {
        while let Some(mut handover) = self.handover.take() {
            let is_leaving = handover.is_leaving();
            let next = handover.next(
                self.clock,
                &self.heirs(),
                &self.members,
                self.admission.is_expecting_returns(),
            );
            self.handover = Some(handover);
            match next {
                Next::Wait => return,
                Next::Offer(link) => {
                    let features = self.members.get(link).map(Member::features);
                    if let Some(frame) =
                        features.and_then(|features| HostExtension::Offer.encode_for(features))
                    {
                        self.outbox.send_now(link, frame.into());
                    }
                }
                Next::Send(link) if is_leaving => {
                    self.let_go(true);
                    self.send_room(link);
                }
                Next::Send(link) => {
                    let Some(state) = self.send_room(link) else { return };
                    self.members.remove(link);
                    self.outbox.close(link);
                    self.stop(Exit::HandedOver(Box::new(state)), Rejection::Moved);
                }
                Next::Finish => self.stop(Exit::Closed, Rejection::Moved),
                Next::GiveUp if is_leaving => {
                    self.let_go(false);
                    self.stop(Exit::Closed, Rejection::Closed);
                }
                Next::GiveUp => {
                    self.handover = None;
                    if let Some((own, _)) = self.members.of_player(self.room.lobby().host) {
                        self.outbox.reply_now(own, &Reply::Refused(Refusal::NoSuchPlayer));
                    }
                }
            }
        }
    }

    /// Takes our own player out of the room, and shows everyone the end of a duel that they resign by it.
    fn let_go(&mut self, has_heir: bool) {
        if std::mem::replace(&mut self.has_let_go, true) {
            return;
        }
        // To close a room that the opponent has vanished from is no defeat.
        let is_contested = self.room.lobby().seated().all(|player| player.attendance() == Attendance::Here);
        let was_underway = self.room.underway().is_some();
        let own = self.commit.leader().state().epoch().host;
        // After a takeover we may still be named as a voter, and the heir must not wait for us.
        self.commit.leader_mut().part_with(own);
        self.room.host_leaves();
        let has_resigned = was_underway && self.room.underway().is_none();
        // This is no step, so it may be shown only where no election could go on from an earlier one.
        let is_final = !self.is_stalled() && !self.commit.leader().state().sealing_council().can_elect();
        if has_resigned && is_final && (has_heir || is_contested) {
            self.room.score_round();
            self.publisher.refresh(&self.room, self.clock);
            self.publisher.publish(&self.room, &mut self.members, &mut self.outbox);
            self.outbox.release(u64::MAX);
        } else if was_underway
            && (has_heir || is_contested)
            && let Some((link, member)) = self.members.of_peer(own)
            && let Some(frame) =
                HostExtension::State(self.room.extensions().clone()).encode_for(member.features())
        {
            // It shows no move, and tells our own player what leaving the round has done to their rating.
            self.outbox.send_now(link, frame.into());
        }
    }

    /// Sends the room to the heir, and returns what was sent. No step may be taken afterwards.
    ///
    /// The frames do not wait for a commit. The heir gets every step that we have taken, committed
    /// or not, and shows none of them until the voters have acknowledged it anew.
    fn send_room(&mut self, link: LinkId) -> Option<HostState> {
        let heir = self.members.get(link)?;
        let state = state_for(heir, self.state());
        for frame in codec::encode_handover(&state, heir.features()) {
            self.outbox.send_now(link, frame.into());
        }
        Some(state)
    }
}
