//! One tick of one rider, played again with each heading that it had.

use std::cmp::Reverse;

use super::{Prospect, territories};
use crate::games::{
    Game, Rules, Seat, Setup, Stopped, Thought,
    tron::{
        Action, Cause, Heading, Phase, Tron, View,
        bot::outlook::{Outlook, Question},
        timetable::Timetable,
    },
};

/// While ground can still change hands, a lead is clear only if it is more than one part in this
/// many of both riders' cells, and `LEAST_DOUBT` more.
const DOUBT_SHARE: i32 = 12;
const LEAST_DOUBT: i32 = 4;
/// A rider is still in the fight with this share of its rival's cells.
const FIGHTING_PERCENT: i32 = 65;
/// The work of playing a tick again, apart from judging it.
const REPLAY_WORK: u64 = 8;
/// How many cells are shared out in one unit of work.
const CELLS_PER_WORK: u64 = 80;

#[derive(Clone, Copy)]
pub(super) struct Fork<'a> {
    /// From the view before the tick to the end of the round. There are at least two.
    pub(super) views: &'a [View],
    pub(super) rules: &'a Rules,
    pub(super) seat: Seat,
}

impl<'a> Fork<'a> {
    /// `None` unless the first two views are a tick apart, and `seat` rode in that tick.
    pub(super) fn new(views: &'a [View], rules: &'a Rules, seat: Seat) -> Option<Self> {
        let [before, after, ..] = views else { return None };
        let fork = Self { views, rules, seat };
        let is_tick = before.ticks.checked_add(1) == Some(after.ticks)
            && before.arena.riders.len() == after.arena.riders.len();
        let rode = is_tick && fork.riding().any(|rider| rider == seat) && fork.riding().count() > 1;
        (rode && Tron::from_view(&fork.setup(), before).is_some()).then_some(fork)
    }

    pub(super) fn tick(&self) -> u32 {
        self.views[1].ticks
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.riding().count() > 2
    }

    fn setup(&self) -> Setup {
        Setup::first_round(self.rules.clone(), self.views[0].arena.riders.len() as u8)
    }

    /// Those who rode in the tick. A rider that gave up just before it still rides in the view before.
    fn riding(&self) -> impl Iterator<Item = Seat> {
        let gave_up = Some((self.views[0].ticks, Cause::Abandoned));
        let riders_after = &self.views[1].arena.riders;
        self.views[0].arena.riding().filter(move |seat| riders_after[seat.index()].crash != gave_up)
    }

    /// The view after the tick, had the rider taken `heading` and all else been as it was.
    pub(super) fn replay(&self, heading: Heading) -> View {
        let (before, after) = (&self.views[0], &self.views[1]);
        let mut state = Tron::from_view(&self.setup(), before).expect("a fork is made only if this works");
        state.phase = Phase::Riding;
        for seat in before.arena.riding() {
            if !self.riding().any(|rider| rider == seat) {
                state.crash(seat, Cause::Abandoned);
                continue;
            }
            let rider = &after.arena.riders[seat.index()];
            // Only views that do not follow from each other can make these fail. The rider then
            // keeps straight on.
            if rider.boosts_left < before.arena.riders[seat.index()].boosts_left {
                let _ = state.act(seat, Action::Boost);
            }
            let _ =
                state.act(seat, Action::Steer(if seat == self.seat { heading } else { rider.heading }, None));
        }
        state.tick();
        Tron::view(&state, None)
    }

    pub(super) fn glance(&self, thought: &mut Thought) -> Result<Verdict, Stopped> {
        self.judge(thought, |question, thought| question.glance(thought))
    }

    pub(super) fn study(&self, thought: &mut Thought) -> Result<Verdict, Stopped> {
        self.judge(thought, |question, thought| question.study(thought))
    }

    /// Asks about the heading taken, and about each other one whose first cell was free.
    pub(super) fn judge(
        &self,
        thought: &mut Thought,
        ask: impl Fn(Question, &mut Thought) -> Result<Outlook, Stopped>,
    ) -> Result<Verdict, Stopped> {
        let rivals = self.rivals(thought)?;
        let mut way = |heading| {
            thought.spend(REPLAY_WORK)?;
            let view = self.replay(heading);
            let rides = |seat: Seat| view.arena.riders[seat.index()].is_riding();
            let rival = rivals.iter().copied().find(|&rival| rides(rival)).unwrap_or(rivals[0]);
            let timetable = Timetable::new(&view, self.rules);
            let mut outlook =
                ask(Question { arena: &view.arena, timetable, seat: self.seat, rival }, thought)?;
            // The tick itself counts, so that living through it is more than crashing in it.
            outlook.own += i32::from(rides(self.seat));
            outlook.rival += i32::from(rides(rival));
            Ok(Way { heading, rival, outlook })
        };
        let arena = &self.views[0].arena;
        let rider = &arena.riders[self.seat.index()];
        let taken = way(self.views[1].arena.riders[self.seat.index()].heading)?;
        let mut others = Vec::new();
        for heading in Heading::ALL {
            let is_other = heading != taken.heading && heading != rider.heading.reversed();
            if is_other && arena.obstacle(rider.head.towards(heading)).is_none() {
                others.push(way(heading)?);
            }
        }
        Ok(Verdict { taken, others, is_crowded: self.is_crowded() })
    }

    /// The other riders, those with the most ground before the tick first. There is at least one.
    fn rivals(&self, thought: &mut Thought) -> Result<Vec<Seat>, Stopped> {
        let mut rivals: Vec<_> = self.riding().filter(|&seat| seat != self.seat).collect();
        if rivals.len() > 1 {
            let before = &self.views[0];
            thought.spend(u64::from(before.arena.width) * u64::from(before.arena.height) / CELLS_PER_WORK)?;
            let territories = territories(before);
            rivals.sort_by_key(|seat| Reverse(territories.cells()[seat.index()]));
        }
        Ok(rivals)
    }
}

/// A heading, and where it leads.
#[derive(Debug, Clone, Copy)]
pub(super) struct Way {
    pub(super) heading: Heading,
    pub(super) rival: Seat,
    outlook: Outlook,
}

impl Way {
    pub(super) fn prospect(&self) -> Prospect {
        let (cells, rival_cells) = (self.outlook.own as u32, self.outlook.rival as u32);
        Prospect { heading: self.heading, cells, rival: self.rival, rival_cells }
    }

    fn lead(&self) -> i32 {
        self.outlook.own - self.outlook.rival
    }

    /// By how much the lead may be wrong.
    fn doubt(&self) -> i32 {
        let Outlook { own, rival, is_settled } = self.outlook;
        if is_settled { 0 } else { LEAST_DOUBT + (own + rival) / DOUBT_SHARE }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lead() < -self.doubt()
    }
}

/// How the heading taken in a tick compares with the others.
#[derive(Debug, Clone)]
pub(super) struct Verdict {
    pub(super) taken: Way,
    others: Vec<Way>,
    is_crowded: bool,
}

impl Verdict {
    /// If the best way in the tick after was lost, so was the heading that led there.
    pub(super) fn knowing(mut self, best_after: Option<Way>) -> Self {
        if let Some(after) = best_after.filter(|after| after.is_lost() && !self.taken.is_lost()) {
            let Outlook { own, rival, .. } = after.outlook;
            self.taken.rival = after.rival;
            self.taken.outlook = Outlook { own: own + 1, rival: rival + 1, ..after.outlook };
        }
        self
    }

    /// The cells that a way gains on the one taken. In a crowd, only the rider's own count, as what
    /// one rival loses goes mostly to others.
    fn gain(&self, way: &Way) -> i32 {
        if self.is_crowded {
            way.outlook.own - self.taken.outlook.own
        } else {
            way.lead() - self.taken.lead()
        }
    }

    /// The other ways that gain more than the error of a search could explain. A crash is never
    /// one of them, even if it would take the rival along.
    fn gainful(&self) -> impl Iterator<Item = &Way> {
        self.others.iter().filter(|way| way.outlook.own > 0 && self.gain(way) > way.doubt() / 4)
    }

    /// Whether a way keeps the round open. Against a crash, a fight from behind does too: a rider
    /// that crashes with much of the floor still to play for has not lost it by an earlier turn.
    fn saves(&self, way: &Way) -> bool {
        let Outlook { own, rival, is_settled } = way.outlook;
        let has_a_chance = !is_settled && 100 * own >= FIGHTING_PERCENT * rival;
        // A small gain that only tips the lead over the line did not decide anything.
        let is_level = !way.is_lost() && self.gain(way) > way.doubt();
        is_level || self.taken.outlook.own == 0 && has_a_chance
    }

    /// The ways to name as better, the best first: those that save the round, if any does.
    pub(super) fn better(&self) -> Vec<Way> {
        let is_decisive = self.is_decisive();
        let mut better: Vec<_> =
            self.gainful().filter(|way| !is_decisive || self.saves(way)).copied().collect();
        better.sort_by_key(|way| Reverse(self.gain(way)));
        better
    }

    pub(super) fn best(&self) -> Way {
        self.better().first().copied().unwrap_or(self.taken)
    }

    /// The most cells that another way clearly gains.
    pub(super) fn cost(&self) -> i32 {
        self.gainful().map(|way| self.gain(way)).max().unwrap_or(0)
    }

    pub(super) fn is_decisive(&self) -> bool {
        self.taken.is_lost() && self.gainful().any(|way| self.saves(way))
    }

    pub(super) fn shows_a_way_out(&self) -> bool {
        self.gainful().any(|way| !way.is_lost() || self.saves(way))
    }

    /// Whether the heading taken looks sound in a fight, where a glance can miss a trap.
    pub(super) fn may_hide_a_loss(&self) -> bool {
        !self.others.is_empty() && !self.taken.is_lost() && !self.taken.outlook.is_settled
    }
}
