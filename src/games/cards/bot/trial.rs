//! Trying each choice in many guessed deals, and dropping the choices that fall behind.

use std::cmp::Reverse;

use super::{
    guess::{Evidence, Guesser},
    playout::{Ending, play_out, win},
    policy::{DOUBLING, Policy},
    sure::WayOut,
};
use crate::games::{
    Stopped, Thought,
    cards::{House, Play},
};

/// How many of the policy's favourites are tried.
const BREADTH: usize = 8;
/// The policy's own opinion counts too. A choice that it finds twice as likely as another starts this many
/// hundredths of a win ahead, which settles what the trials leave close.
const HEAD_START: i64 = 120;
/// How much less a play scores than the same ranks in the lowest suits, which seldom do worse.
const DEARER_SUITS: i32 = 2 * DOUBLING;
/// Neighbouring guesses are alike, so the noise is measured between heats of this many.
const GUESSES_PER_HEAT: u32 = 4;
/// No choice is dropped sooner, since a few heats may show no noise at all.
const FEWEST_HEATS: usize = 6;
const MOST_HEATS: usize = 1_000;
/// How far behind a choice is dropped, in tenths of a standard error.
const CLEARLY_WORSE: i64 = 25;

/// Guesses deals, and plays them out for one seat.
pub(in crate::games::cards) struct Trials<'a> {
    evidence: &'a Evidence<'a>,
    guesser: Guesser<'a>,
    policy: Policy,
}

impl<'a> Trials<'a> {
    pub(in crate::games::cards) fn new(
        evidence: &'a Evidence<'a>,
        thought: &mut Thought,
    ) -> Result<Self, Stopped> {
        let mut policy = Policy::new(evidence.turn.table.house);
        Ok(Self { evidence, guesser: Guesser::new(evidence, &mut policy, thought)?, policy })
    }

    /// How each line ends in the next guess.
    pub(in crate::games::cards) fn next<'l>(
        &mut self,
        lines: impl IntoIterator<Item = &'l Line>,
        thought: &mut Thought,
    ) -> Result<Vec<Ending>, Stopped> {
        let guess = self.guesser.guess(&mut self.policy, thought)?;
        let Evidence { turn, passes, .. } = *self.evidence;
        let mut endings = Vec::new();
        for line in lines {
            endings.push(play_out(guess.clone(), passes, turn.seat, line, &mut self.policy)?);
            thought.spend(self.policy.take_work() + 1)?;
        }
        Ok(endings)
    }
}

/// A choice, and the leads that follow it if it begins a sure way out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::games::cards) struct Line {
    pub(in crate::games::cards) choice: Option<Play>,
    pub(super) then: Vec<Play>,
}

impl Line {
    pub(in crate::games::cards) fn new(choice: Option<Play>, way_out: Option<&WayOut>) -> Self {
        let then = match way_out.and_then(|way| way.plays.split_first()) {
            Some((&first, then)) if Some(first) == choice => then.to_vec(),
            _ => Vec::new(),
        };
        Self { choice, then }
    }
}

struct Entrant {
    line: Line,
    /// The head start and all the gains, in hundredths of a point.
    total: i64,
    /// The gains of each heat, in the same unit.
    heats: Vec<i64>,
}

impl Entrant {
    fn is_clearly_behind(&self, leader: &Self) -> bool {
        let squares: i64 = self.heats.iter().zip(&leader.heats).map(|(own, best)| (own - best).pow(2)).sum();
        10 * (leader.total - self.total) > CLEARLY_WORSE * squares.isqrt()
    }
}

/// The choices that may yet prove best. There is always one.
pub(in crate::games::cards) struct Race {
    house: House,
    /// The leader first.
    entrants: Vec<Entrant>,
}

impl Race {
    /// `choices` are legal, and in order from the cheapest. `None` if there are none.
    pub(in crate::games::cards) fn new(
        evidence: &Evidence<'_>,
        choices: &[Option<Play>],
        way_out: Option<&WayOut>,
    ) -> Option<Self> {
        let house = evidence.turn.table.house;
        let mut scores = Policy::new(house).score(evidence.turn, &evidence.passes, choices).to_vec();
        if matches!(house, House::South(_)) {
            mark_down_dearer_suits(choices, &mut scores);
        }
        let best = scores.iter().copied().max()?;
        let entrant = |(&choice, score): (&Option<Play>, i32)| {
            let is_sure = way_out.is_some_and(|way| way.plays.first() == choice.as_ref());
            let lead = if is_sure { DOUBLING } else { score - best };
            let total = i64::from(lead * win(house)) * HEAD_START / i64::from(DOUBLING);
            Entrant { line: Line::new(choice, way_out), total, heats: Vec::new() }
        };
        let mut entrants: Vec<_> = choices.iter().zip(scores).map(entrant).collect();
        entrants.sort_by_key(|entrant| Reverse(entrant.total));
        entrants.truncate(BREADTH);
        Some(Self { house, entrants })
    }

    pub(in crate::games::cards) fn leader(&self) -> &Line {
        &self.entrants[0].line
    }

    pub(in crate::games::cards) fn is_over(&self) -> bool {
        self.entrants.len() == 1 || self.entrants[0].heats.len() >= MOST_HEATS
    }

    /// Leaves the race as it was if the thought stops.
    pub(in crate::games::cards) fn run_heat(
        &mut self,
        trials: &mut Trials<'_>,
        thought: &mut Thought,
    ) -> Result<(), Stopped> {
        let mut gains = vec![0; self.entrants.len()];
        for _ in 0..GUESSES_PER_HEAT {
            let endings = trials.next(self.entrants.iter().map(|entrant| &entrant.line), thought)?;
            for (gain, ending) in gains.iter_mut().zip(endings) {
                *gain += 100 * i64::from(ending.gain(self.house));
            }
        }
        for (entrant, gain) in self.entrants.iter_mut().zip(gains) {
            entrant.total += gain;
            entrant.heats.push(gain);
        }
        self.entrants.sort_by_key(|entrant| Reverse(entrant.total));
        if self.entrants[0].heats.len() >= FEWEST_HEATS {
            let mut others = self.entrants.split_off(1);
            others.retain(|other| !other.is_clearly_behind(&self.entrants[0]));
            self.entrants.append(&mut others);
        }
        Ok(())
    }
}

fn mark_down_dearer_suits(choices: &[Option<Play>], scores: &mut [i32]) {
    let ranks = |choice: &Option<Play>| choice.map(|play| play.cards.in_lowest_suits());
    for (index, choice) in choices.iter().enumerate() {
        if let Some(cheapest) = choices[..index].iter().position(|other| ranks(other) == ranks(choice)) {
            scores[index] = scores[index].min(scores[cheapest] - DEARER_SUITS);
        }
    }
}

/// The choice that does best before the thought runs out.
pub(super) fn best(
    evidence: &Evidence<'_>,
    choices: &[Option<Play>],
    way_out: Option<&WayOut>,
    thought: &mut Thought,
) -> Option<Play> {
    let mut race = Race::new(evidence, choices, way_out)?;
    if !race.is_over()
        && let Ok(mut trials) = Trials::new(evidence, thought)
    {
        while !race.is_over() && race.run_heat(&mut trials, thought).is_ok() {}
    }
    race.leader().choice
}
