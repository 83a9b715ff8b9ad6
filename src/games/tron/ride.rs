//! A ride as the host runs it: queued turns, ticks, crashes and pauses.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Action, Arena, Cause, Heading, Illegal, MAX_QUEUED_TURNS, Move, Phase, Rider, layout::Course};
use crate::games::{Effect, Outcome, Seat, Seed, Setup, derive};

pub(super) const COUNTDOWN_SECONDS: u8 = 3;
const COUNTDOWN: Phase = Phase::Countdown(COUNTDOWN_SECONDS);
const BOOSTS: u8 = 3;
const PAUSES: u8 = 2;
/// The edge starts to close in after this many seconds.
pub(super) const CLOSING_AFTER: u32 = 30;
/// The seconds between two of its moves.
pub(super) const CLOSING_EVERY: u32 = 2;

/// How many ticks a boost lasts: half a second.
pub(super) fn boost_ticks(speed: u8) -> u8 {
    speed.div_ceil(2)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::games) struct State {
    pub(super) arena: Arena,
    pub(super) phase: Phase,
    pub(super) speed: u8,
    pub(super) ticks: u32,
    trails_vanish: bool,
    closes_in: bool,
    queues: Vec<VecDeque<(Heading, Option<u16>)>>,
}

impl State {
    /// Starting places are drawn by lot, so none belongs to a seat.
    pub(super) fn new(setup: &Setup, seed: &Seed) -> Self {
        let rules = &setup.rules;
        let Course { empty, mut starts } = Course::of(setup.seats, rules.get("arena"));
        starts.sort_by_cached_key(|(spot, _)| derive(seed, &[spot.0, spot.1]));
        let boosts_left = if rules.get("boost") == "on" { BOOSTS } else { 0 };
        let rider = |(head, heading)| Rider { boosts_left, pauses_left: PAUSES, ..Rider::at(head, heading) };
        Self::on(setup, Arena { riders: starts.into_iter().map(rider).collect(), ..empty })
    }

    pub(super) fn on(setup: &Setup, arena: Arena) -> Self {
        let rules = &setup.rules;
        Self {
            arena,
            phase: COUNTDOWN,
            speed: rules.get("speed").parse().expect("speeds are numbers"),
            ticks: 0,
            trails_vanish: rules.get("dead-trails") == "vanish",
            closes_in: rules.get("closing-walls") == "on",
            queues: vec![VecDeque::new(); setup.seats.into()],
        }
    }

    pub(super) fn act(&mut self, seat: Seat, action: Action) -> Result<Effect<Move>, Illegal> {
        let (rider, is_paused) =
            (&mut self.arena.riders[seat.index()], matches!(self.phase, Phase::Paused(_)));
        match action {
            Action::Resume if is_paused => self.phase = COUNTDOWN,
            // These cross a crash or a pause on their way here, through nobody's fault.
            Action::Resume => return Ok(Effect::Unseen),
            _ if is_paused || !rider.is_riding() => return Ok(Effect::Unseen),
            Action::Steer(heading, number) => {
                return self.queue(seat, heading, number).map(|()| Effect::Unseen);
            }
            Action::Pause => {
                rider.pauses_left = rider.pauses_left.checked_sub(1).ok_or(Illegal::NoPausesLeft)?;
                self.phase = Phase::Paused(seat);
            }
            Action::Boost if rider.boost_ticks > 0 => return Ok(Effect::Unseen),
            Action::Boost => {
                rider.boosts_left = rider.boosts_left.checked_sub(1).ok_or(Illegal::NoBoostsLeft)?;
                rider.boost_ticks = boost_ticks(self.speed);
            }
        }
        Ok(Effect::Quiet)
    }

    /// A turn is judged against the last one queued. One that changes nothing, or repeats a number,
    /// is let go.
    fn queue(&mut self, seat: Seat, heading: Heading, number: Option<u16>) -> Result<(), Illegal> {
        let (rider, queue) = (&self.arena.riders[seat.index()], &mut self.queues[seat.index()]);
        let last = queue.back().map_or(rider.heading, |&(heading, _)| heading);
        let highest = queue.iter().filter_map(|&(_, number)| number).fold(rider.turned, u16::max);
        if heading == last || number.is_some_and(|number| number <= highest) {
            Ok(())
        } else if heading == last.reversed() {
            Err(Illegal::Reversal)
        } else if queue.len() >= MAX_QUEUED_TURNS {
            Err(Illegal::TooManyTurns)
        } else {
            queue.push_back((heading, number));
            Ok(())
        }
    }

    pub(super) fn hold(&mut self) {
        self.phase = COUNTDOWN;
    }

    pub(super) fn tick(&mut self) -> Option<Move> {
        self.phase = match self.phase {
            Phase::Riding => return Some(self.advance()),
            Phase::Paused(_) => COUNTDOWN,
            Phase::Countdown(..=1) => Phase::Riding,
            Phase::Countdown(seconds) => Phase::Countdown(seconds - 1),
        };
        None
    }

    fn advance(&mut self) -> Move {
        self.ticks += 1;
        let mut tick = Move {
            headings: vec![None; self.queues.len()],
            boosted: 0,
            turned: Vec::new(),
            crashes: Vec::new(),
        };
        let mut cells = vec![0; self.queues.len()];
        for seat in self.arena.riding().collect::<Vec<_>>() {
            let rider = &mut self.arena.riders[seat.index()];
            let (heading, number) = self.queues[seat.index()].pop_front().unwrap_or((rider.heading, None));
            rider.turned = number.unwrap_or(rider.turned);
            tick.turned.extend(number.map(|number| (seat, number)));
            tick.headings[seat.index()] = Some(heading);
            cells[seat.index()] = rider.set_off(heading);
            tick.boosted |= (cells[seat.index()] - 1) << seat.0;
        }
        for part in 1..=2 {
            let movers: Vec<_> = self.arena.riding().filter(|seat| cells[seat.index()] >= part).collect();
            tick.crashes.extend(self.step_together(&movers));
        }
        let (seconds, between) = (self.ticks / u32::from(self.speed), self.ticks % u32::from(self.speed));
        if self.closes_in && between == 0 && seconds >= CLOSING_AFTER && seconds.is_multiple_of(CLOSING_EVERY)
        {
            self.arena.margin += 1;
            let caught: Vec<_> = self
                .arena
                .riding()
                .filter(|seat| !self.arena.is_inside(self.arena.riders[seat.index()].head))
                .collect();
            caught.iter().for_each(|&seat| self.crash(seat, Cause::Wall));
            tick.crashes.extend(caught.into_iter().map(|seat| (seat, Cause::Wall)));
        }
        tick
    }

    /// Every crash is judged before anyone moves, so the order of seats decides nothing.
    fn step_together(&mut self, movers: &[Seat]) -> Vec<(Seat, Cause)> {
        let from = |seat: Seat| self.arena.riders[seat.index()].head;
        let to = |seat: Seat| from(seat).towards(self.arena.riders[seat.index()].heading);
        let fate = |&seat: &Seat| {
            let other = |meets: &dyn Fn(Seat) -> bool| {
                movers.iter().copied().find(|&other| other != seat && meets(other)).map(Cause::HeadOn)
            };
            let swap = other(&|other| to(seat) == from(other) && to(other) == from(seat));
            Some((seat, swap.or(self.arena.obstacle(to(seat))).or(other(&|other| to(other) == to(seat)))?))
        };
        let crashes: Vec<_> = movers.iter().filter_map(fate).collect();
        crashes.iter().for_each(|&(seat, cause)| self.crash(seat, cause));
        for seat in movers {
            let rider = &mut self.arena.riders[seat.index()];
            if rider.is_riding() {
                rider.step();
            }
        }
        crashes
    }

    pub(super) fn crash(&mut self, seat: Seat, cause: Cause) {
        let rider = &mut self.arena.riders[seat.index()];
        (rider.crash, rider.stride) = (Some((self.ticks, cause)), 0);
        if self.trails_vanish {
            rider.corners.clear();
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let lives: Vec<_> = self.arena.riders.iter().map(|rider| std::cmp::Reverse(rider.life())).collect();
        Outcome::ranked(&lives, self.arena.points())
    }
}
