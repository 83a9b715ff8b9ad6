//! Judging what a member asks for: who may ask it, how often and when, and what it changes.

use super::{Exit, Host, members::Cost, output::LinkId, pending::Change};
use crate::{
    games::{Action, Seat},
    protocol::{
        GuestExtension, Manage, PlayerId, Refusal, Rejection, Request,
        evening::{EveningRequest, Phrase},
    },
    room::state::{Ban, Room},
};

impl Host {
    /// A refused request changes nothing.
    pub(super) fn request(&mut self, link: LinkId, request: Request) -> Result<(), Refusal> {
        tracing::debug!(link = link.0, kind = <&str>::from(&request), "host received");
        let member = self.members.get_mut(link).ok_or(Refusal::NoSuchPlayer)?;
        member.spend(cost(&self.room, &request), self.clock)?;
        let (id, peer) = (member.id(), member.peer());
        let is_host = id == self.room.lobby().host;
        if self.commit.is_stalled() && !is_taken_while_stalled(&request) {
            return Err(Refusal::Waiting);
        }
        // The heir's welcome tells the member that a request may have been lost.
        if self.has_let_go && request != Request::Leave {
            return Ok(());
        }
        if let Some(why) = refusal_at_a_table(&request)
            && self.room.fixture().is_some()
        {
            return Err(why);
        }
        match request {
            Request::Holds(step) => {
                if self.commit.leader_mut().acknowledge_step(peer, step) {
                    member.note_acknowledgement();
                }
            }
            Request::HoldsShare(council) => self.commit.leader_mut().acknowledge_share(peer, council),
            Request::Leave if is_host => self.begin_leaving(self.clock),
            Request::Leave => self.say_goodbye(link),
            Request::Say(text) => self.room.say(id, text),
            Request::Rename(name) => self.room.rename(id, &name),
            Request::Recolour(tint) => self.room.recolour(id, tint),
            Request::Sit(seat) => self.room.sit(id, seat)?,
            Request::Stand => {
                self.room.stand(id)?;
                self.room.set_companion(id, false)?;
            }
            // One that crosses a round's start is harmless: everyone is made unready at its end.
            Request::Ready(ready) => self.room.set_ready(id, ready),
            Request::Act { round, turn, seat, action } => {
                Act { round, turn, seat, action }.apply(id, &mut self.room)?;
            }
            Request::Contribute { round, value } => self.room.contribute(id, round, value),
            Request::Companion(wanted) => self.room.set_companion(id, wanted)?,
            Request::AutoPlay(is_on) => self.room.set_auto_play(id, is_on)?,
            Request::Manage(order) if is_host => self.manage(order)?,
            Request::Manage(_) => return Err(Refusal::HostOnly),
        }
        Ok(())
    }

    fn manage(&mut self, order: Manage) -> Result<(), Refusal> {
        match order {
            Manage::Kick(id) => self.pending.kick(id, Ban::Yes, &mut self.room)?,
            Manage::AddBot(seat, level) => self.room.add_bot(seat, level)?,
            Manage::SetTitle(title) => self.room.set_title(title),
            Manage::SetPassword(password) => self.room.set_password(password),
            Manage::SetRules(_) if self.room.underway().is_some() => return Err(Refusal::RoundInProgress),
            Manage::SetRules(rules) => self.pending.change(Change::Rules(rules.tidied())),
            Manage::SetGrade(grade) => self.room.set_grade(grade),
            Manage::StopMatch => self.room.stop_match(),
            Manage::HandOver(id) => self.offer_to(id)?,
            Manage::Adjourn => self.stop(Exit::Adjourned, Rejection::Adjourned),
        }
        Ok(())
    }

    /// `None` is one from a later version. It is skipped, but counts against the link's rate.
    pub(super) fn extension(&mut self, link: LinkId, request: Option<GuestExtension>) -> Result<(), Refusal> {
        tracing::debug!(link = link.0, kind = "Extension", "host received");
        let member = self.members.get_mut(link).ok_or(Refusal::NoSuchPlayer)?;
        let (id, terms) = (member.id(), terms(request.as_ref()));
        member.spend(terms.cost, self.clock)?;
        if terms.is_host_only && id != self.room.lobby().host {
            return Err(Refusal::HostOnly);
        }
        if terms.changes_room && (self.commit.is_stalled() || self.has_let_go) {
            return Err(Refusal::Waiting);
        }
        // Each of those would change a table's seats or its length, which are the tournament's.
        if terms.changes_room && self.room.fixture().is_some() {
            return Err(Refusal::HostOnly);
        }
        // An arm only changes the room, or what is known of the member. `settle` then commits the
        // change, and tells the members.
        match request {
            None => {}
            Some(GuestExtension::Recorded { first_round }) => member.note_recorded(first_round),
            Some(GuestExtension::Accept) => {
                if let Some(handover) = &mut self.handover {
                    handover.note_acceptance(link);
                }
            }
            Some(GuestExtension::Evening(request)) => self.evening(id, request)?,
            Some(GuestExtension::Companion(companion)) => self.room.name_companion(id, &companion.name)?,
            // No person asked for it, so none is told of a refusal. The app reports again after a stall.
            Some(GuestExtension::Rating(_) | GuestExtension::Avatar(_)) if !self.is_time_running() => {}
            Some(GuestExtension::Rating(report)) => self.room.take_report(id, &report),
            Some(GuestExtension::Avatar(choice)) => self.room.set_avatar(id, choice),
            #[cfg(test)]
            Some(GuestExtension::Pin(note)) => self.room.pin(&note),
            #[cfg(test)]
            Some(GuestExtension::PinRequired(note)) => self.pending.change(Change::Note(note)),
        }
        Ok(())
    }

    fn evening(&mut self, sender: PlayerId, request: EveningRequest) -> Result<(), Refusal> {
        match request {
            EveningRequest::JoinQueue => self.room.join_queue(sender)?,
            EveningRequest::SetFormat(format) => self.room.set_format(format)?,
            EveningRequest::SetPrivate(is_private) => self.room.set_private(is_private),
            EveningRequest::StartAnyway { after } => self.room.start_anyway(after)?,
            EveningRequest::Bench(id) => self.room.bench(id)?,
            EveningRequest::PutBotIn(id) => self.room.put_bot_in(id)?,
            EveningRequest::SetBotLevel(id, level) => self.room.set_bot_level(id, level)?,
            EveningRequest::EndMatch { number } => self.room.end_match(number)?,
            EveningRequest::Remove(id) => self.pending.kick(id, Ban::No, &mut self.room)?,
            EveningRequest::ResetStandings => self.room.reset_standings(),
            EveningRequest::SetPhones(is_on) => self.room.set_phones(is_on, &mut self.rng),
        }
        Ok(())
    }

    /// A guest leaves for good.
    fn say_goodbye(&mut self, link: LinkId) {
        let Some(member) = self.members.remove(link) else { return };
        self.commit.leader_mut().part_with(member.peer());
        self.room.prune_archive(|id| member.first_round().filter(|_| id == member.id()));
        self.room.leave(member.id());
        if let Some(handover) = &mut self.handover {
            handover.note_goodbye(link);
        }
        // No step will be committed that a last update could wait for.
        if self.is_time_running() {
            self.leaver = Some((link, member));
        } else {
            self.outbox.close(link);
        }
    }
}

fn cost(room: &Room, request: &Request) -> Cost {
    let is_waited_for = |seat| {
        let turn_based = room.playing().filter(|round| !round.info().game().is_real_time());
        turn_based.is_some_and(|round| round.state().status().acting().contains(seat))
    };
    match request {
        Request::Holds(_) | Request::HoldsShare(_) | Request::Contribute { .. } => Cost::Free,
        Request::Leave | Request::Ready(true) => Cost::Free,
        Request::Act { seat, .. } if is_waited_for(seat) => Cost::Free,
        Request::Say(text) if Phrase::of(text).is_some() => Cost::Phrase,
        Request::Say(_) | Request::Rename(_) => Cost::Talk,
        _ => Cost::Request,
    }
}

/// Who may send an extension, how often and when.
struct Terms {
    cost: Cost,
    is_host_only: bool,
    /// If so, it is refused while the room cannot go on.
    changes_room: bool,
}

fn terms(extension: Option<&GuestExtension>) -> Terms {
    let Some(extension) = extension else {
        return Terms { cost: Cost::Request, is_host_only: false, changes_room: false };
    };
    match *extension {
        // One comes for each round, and bots can finish rounds very quickly.
        GuestExtension::Recorded { .. } | GuestExtension::Accept => {
            Terms { cost: Cost::Free, is_host_only: false, changes_room: false }
        }
        // Like talk, these have every member told something.
        GuestExtension::Evening(EveningRequest::JoinQueue) | GuestExtension::Companion(_) => {
            Terms { cost: Cost::Talk, is_host_only: false, changes_room: true }
        }
        GuestExtension::Rating(_) | GuestExtension::Avatar(_) => {
            Terms { cost: Cost::Request, is_host_only: false, changes_room: false }
        }
        GuestExtension::Evening(_) => Terms { cost: Cost::Request, is_host_only: true, changes_room: true },
        #[cfg(test)]
        GuestExtension::Pin(_) => Terms { cost: Cost::Talk, is_host_only: false, changes_room: true },
        #[cfg(test)]
        GuestExtension::PinRequired(_) => {
            Terms { cost: Cost::Request, is_host_only: true, changes_room: true }
        }
    }
}

/// A stalled host takes only what ends the stall or the room, and a guest's value for a deal, which
/// would not be sent again.
fn is_taken_while_stalled(request: &Request) -> bool {
    matches!(
        request,
        Request::Holds(_)
            | Request::HoldsShare(_)
            | Request::Leave
            | Request::Manage(Manage::Adjourn)
            | Request::Contribute { .. }
    )
}

/// At a tournament's table everyone plays their own seat under their own name, and hosting gives no powers.
fn refusal_at_a_table(request: &Request) -> Option<Refusal> {
    match request {
        Request::Sit(_) | Request::Companion(true) => Some(Refusal::NoFreeSeat),
        Request::Stand | Request::AutoPlay(true) | Request::Rename(_) => Some(Refusal::RoundInProgress),
        Request::Manage(_) => Some(Refusal::HostOnly),
        Request::Leave
        | Request::Say(_)
        | Request::Ready(_)
        | Request::Act { .. }
        | Request::Contribute { .. }
        | Request::AutoPlay(false)
        | Request::Recolour(_)
        | Request::Companion(false)
        | Request::Holds(_)
        | Request::HoldsShare(_) => None,
    }
}

/// A move, with the round and the turn that its sender was looking at.
struct Act {
    round: u32,
    turn: u32,
    seat: Seat,
    action: Action,
}

impl Act {
    fn apply(self, sender: PlayerId, room: &mut Room) -> Result<(), Refusal> {
        let round = room.round().ok_or(Refusal::NoRound)?;
        let info = round.info();
        let own_players = [Some(sender), room.lobby().companion_of(sender).map(|companion| companion.id)];
        let is_resigning = self.action == Action::Resign;
        // Steering is never meant for one tick, and is bound to cross the end of a ride.
        let is_steering = info.game().is_real_time() && !is_resigning;
        if is_steering && (self.round != info.number || round.is_over()) {
            Ok(())
        } else if self.round != info.number {
            Err(Refusal::Late)
        } else if info.entrant(self.seat).is_none_or(|entrant| !own_players.contains(&Some(entrant.id))) {
            Err(Refusal::NotYourSeat)
        } else if self.turn != round.turn() && !is_steering && !is_resigning {
            Err(Refusal::Late)
        } else {
            room.act(self.seat, &self.action)
        }
    }
}
