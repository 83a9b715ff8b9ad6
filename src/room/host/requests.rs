//! Judging what a member asks for. A refused request changes nothing.

use super::{Exit, Host, LinkId};
use crate::{
    games::{Action, Rules, Seat},
    room::{
        Happening, PlayerId, Series,
        limits::{REQUESTS, TALK},
        wire::{Manage, Refusal, Rejection, Reply, Request},
    },
};

impl Host {
    pub(super) fn request(&mut self, link: LinkId, request: Request) {
        tracing::debug!(link = link.0, kind = <&str>::from(&request), "host received");
        if let Err(refusal) = self.grant(link, request) {
            let refused = Reply::Refused(refusal);
            // While stalled, nothing that is held would ever leave.
            if self.is_stalled() {
                self.outbox.send_now(link, &refused)
            } else {
                self.outbox.reply(link, &refused)
            }
        }
    }

    fn grant(&mut self, link: LinkId, request: Request) -> Result<(), Refusal> {
        let member = self.members.get_mut(&link).ok_or(Refusal::NoSuchPlayer)?;
        let (id, peer) = (member.id, member.peer);
        // The game itself paces these, and between bots it is very quick.
        let is_paced = match &request {
            Request::Holds(_) | Request::HoldsShare(_) | Request::Contribute { .. } | Request::Leave => true,
            Request::Ready(ready) => *ready,
            Request::Act { seat, .. } => self.room.playing().is_some_and(|round| {
                round.tick_left.is_none() && round.state.status().acting().contains(seat)
            }),
            _ => false,
        };
        let is_talk = matches!(request, Request::Say(_) | Request::Rename(_));
        if !is_paced && !member.requests.take(REQUESTS, self.clock)
            || is_talk && !member.talk.take(TALK, self.clock)
        {
            return Err(Refusal::TooFast);
        }
        match request {
            Request::Holds(step) => {
                member.owes.take_if(|_| self.steward.holds(peer, step));
            }
            Request::HoldsShare(council) => self.steward.holds_share(peer, council),
            Request::Leave if id == self.room.lobby.host => self.leave(),
            Request::Leave => {
                self.members.remove(&link);
                self.outbox.close(link);
                self.steward.part_with(peer);
                self.room.leave(id);
            }
            _ if self.is_stalled()
                && !matches!(request, Request::Contribute { .. } | Request::Manage(Manage::Adjourn)) =>
            {
                return Err(Refusal::Waiting);
            }
            Request::Say(text) => {
                if let Some(player) = self.room.lobby.player(id).filter(|_| !text.is_empty()) {
                    self.room.note(Happening::Said { name: player.name.clone(), tint: player.tint, text });
                }
            }
            Request::Rename(name) => self.room.rename(id, &name),
            Request::Sit(seat) => self.room.sit(id, seat)?,
            Request::Stand => {
                self.room.stand(id)?;
                self.room.set_companion(id, false)?;
            }
            // One that crosses a round's start is harmless: everyone is made unready at its end.
            Request::Ready(ready) => self.room.set_ready(id, ready),
            Request::Act { round, turn, seat, action } => self.act(id, (round, turn), seat, &action)?,
            // One that comes too late is no fault of its sender's.
            Request::Contribute { round, value } => {
                if let Some(deal) = self.room.deal.as_mut().filter(|deal| deal.call.info.number == round)
                    && let Some(seat) = deal.call.info.seat_of(id)
                {
                    deal.add(seat, value);
                }
            }
            Request::Recolour(tint) => self.room.recolour(id, tint),
            Request::Companion(wanted) => self.room.set_companion(id, wanted)?,
            Request::AutoPlay(on) => {
                self.room.lobby.seat_of(id).ok_or(Refusal::NotYourSeat)?;
                self.room.lobby.person_mut(id).ok_or(Refusal::NoSuchPlayer)?.auto_play = on;
            }
            Request::Manage(order) if id == self.room.lobby.host => self.manage(order)?,
            Request::Manage(_) => return Err(Refusal::HostOnly),
        }
        Ok(())
    }

    fn act(
        &mut self,
        id: PlayerId,
        (number, turn): (u32, u32),
        seat: Seat,
        action: &Action,
    ) -> Result<(), Refusal> {
        let round = self.room.round.as_ref().ok_or(Refusal::NoRound)?;
        let riders = [Some(id), self.room.lobby.companion_of(id).map(|companion| companion.id)];
        // Steering is never meant for one tick, and is bound to cross the end of a ride.
        let is_steering = round.info.game().is_real_time() && *action != Action::Resign;
        if is_steering && (number != round.info.number || round.is_over()) {
            Ok(())
        } else if number != round.info.number {
            Err(Refusal::Late)
        } else if round.info.entrant(seat).is_none_or(|entrant| !riders.contains(&Some(entrant.id))) {
            Err(Refusal::NotYourSeat)
        } else if turn != round.turn && !is_steering && *action != Action::Resign {
            Err(Refusal::Late)
        } else {
            self.room.act(seat, action)
        }
    }

    fn manage(&mut self, order: Manage) -> Result<(), Refusal> {
        match order {
            Manage::Kick(id) => {
                self.room.kick(id)?;
                self.dismiss(id, Rejection::Kicked);
            }
            Manage::AddBot(seat, level) => self.room.add_bot(seat, level)?,
            Manage::SetTitle(title) if title.is_empty() => {}
            Manage::SetTitle(title) => self.room.lobby.title = title,
            Manage::SetPassword(password) => {
                self.room.lobby.locked = !password.is_empty();
                self.room.password = password;
            }
            Manage::SetRules(rules) => self.set_rules(&rules)?,
            Manage::SetGrade(grade) => self.room.lobby.grade = grade,
            Manage::StopMatch => self.room.stop_series(),
            Manage::HandOver(heir) => self.hand_over(heir, true)?,
            Manage::Adjourn => self.stop(Exit::Adjourned, Rejection::Adjourned),
        }
        Ok(())
    }

    fn set_rules(&mut self, rules: &Rules) -> Result<(), Refusal> {
        self.room.between_rounds()?;
        if rules.tidied() == self.room.lobby.rules {
            return Ok(());
        }
        self.room.note(Happening::RulesChanged { game: rules.game() });
        let unaware =
            self.members.values().filter(|member| !member.games.iter().any(|key| key == rules.game().key()));
        for id in unaware.map(|member| member.id).collect::<Vec<_>>() {
            self.dismiss(id, Rejection::UnknownGame);
            self.room.leave(id);
        }
        self.room.clear_won_series();
        (self.room.lobby.series, self.room.interval) = (Series::Idle, None);
        let before = std::mem::replace(&mut self.room.lobby.rules, rules.tidied());
        if before.game() != rules.game() {
            self.room.round = None;
            self.room.resize_table();
        }
        // Nobody is held to rules that they have not seen.
        self.room.set_all_ready(false);
        Ok(())
    }
}
