//! Judging one decision, from nothing but the view of the seat that made it.
//!
//! `hard`'s race looks for the best choice in one series of guessed deals. The leader of that race is
//! compared with what was played in a second series, because a choice that was picked for doing well in
//! some deals looks too good in those deals. The two series take turns, so that any budget is shared out.

use super::{
    Action, Flaw, House, Play, View, Why,
    bot::{
        self,
        guess::Evidence,
        playout::{Ending, win},
        sense::{self, Sense},
        trial::{Line, Race, Trials},
    },
    why::Reasons,
};
use crate::games::{Rules, Seat, Stopped, Thought};

/// How many deals are compared after each heat of the race.
const DEALS_PER_TURN: usize = 6;
/// Once the race is over, the comparison ends at this many deals, or at the second number if the
/// played choice won the race.
const MOST_DEALS: usize = 1_024;
const MOST_DEALS_ALONE: usize = 256;
/// Neighbouring guesses are alike, so the noise is measured between batches of this many.
const DEALS_PER_BATCH: usize = 16;
/// A gap is clear if it is this many standard errors wide, over at least this many batches.
const CLEAR_GAP: i64 = 3;
const FEWEST_BATCHES: i64 = 6;

/// What a seat can expect of a deal after one choice, if everyone plays on well.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospects {
    /// The chance of coming first. It is 0 once somebody else has gone out.
    pub first_per_mille: u16,
    /// The seat's points for the whole deal, with those already paid.
    pub points_in_hundredths: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The played action itself, unless another did better.
    pub best: Action,
    /// What speaks for `best`.
    pub why: Why,
    /// What is wrong with the played action and not with `best`, where that has a name.
    pub flaw: Option<Flaw>,
    pub after_played: Prospects,
    pub after_best: Prospects,
    /// What the played action gave away in points and first places together, where 1,000 is about the
    /// difference between winning a deal and losing it. It is 0 just when `best` was played.
    pub cost: u32,
    /// Whether the cost is beyond the noise of sampling. Only then was the action a mistake.
    pub is_clear: bool,
    /// How many guessed deals the figures rest on. With none, the budget was too small and they are 0.
    pub deals: u32,
}

/// `None` if the viewer had no choice, or could not have made this one.
pub(crate) fn judge(view: &View, rules: &Rules, played: &Action, thought: &mut Thought) -> Option<Judgement> {
    let turn = view.under(rules).turn().ok()?;
    let played = turn.read(played)?;
    let legal = sense::legal(turn);
    if legal.len() < 2 {
        return None;
    }
    let choices = Sense::sift(turn, &view.history, legal).sound;
    let evidence = Evidence::new(turn, &view.history);
    let mut inquiry = Inquiry {
        race: Race::new(&evidence, &choices, bot::way_out(turn, &choices).as_ref())?,
        played: Line::new(played, bot::way_out(turn, &[played]).as_ref()),
        comparisons: Vec::new(),
    };
    // What was compared before the thought ran out still stands.
    let _ = inquiry.run(&evidence, thought);
    // The choice that led for longest is taken. How it fared in its comparison has no part in that.
    let longest = inquiry.comparisons.into_iter().max_by_key(|comparison| comparison.deals.len());
    let mut comparison = longest.unwrap_or(Comparison { other: played, deals: Vec::new() });
    let house = turn.table.house;
    if comparison.cost(house) == 0 {
        comparison.settle_for(played);
    }
    let (mut reasons, paid) = (Reasons::new(turn, &view.history, played), points_so_far(view, turn.seat));
    Some(Judgement {
        best: Action::of(comparison.other),
        why: reasons.why(comparison.other),
        flaw: reasons.flaw(played, comparison.other),
        after_played: comparison.prospects(paid, |deal| deal.played),
        after_best: comparison.prospects(paid, |deal| deal.other),
        cost: comparison.cost(house),
        is_clear: comparison.is_clear(house),
        deals: comparison.deals.len() as u32,
    })
}

fn points_so_far(view: &View, seat: Seat) -> i64 {
    let sign = |from, to| i64::from(to == seat) - i64::from(from == seat);
    view.payments.iter().map(|paid| sign(paid.from, paid.to) * i64::from(paid.points)).sum()
}

struct Inquiry {
    race: Race,
    played: Line,
    /// One for each choice that has led the race.
    comparisons: Vec<Comparison>,
}

impl Inquiry {
    fn run(&mut self, evidence: &Evidence<'_>, thought: &mut Thought) -> Result<(), Stopped> {
        let mut for_race = Trials::new(evidence, thought)?;
        let mut for_comparing = Trials::new(evidence, thought)?;
        loop {
            let deals = self.compare_leader(&mut for_comparing, thought)?;
            let is_alone = self.race.leader().choice == self.played.choice;
            if !self.race.is_over() {
                self.race.run_heat(&mut for_race, thought)?;
            } else if deals >= if is_alone { MOST_DEALS_ALONE } else { MOST_DEALS } {
                return Ok(());
            }
        }
    }

    /// Returns in how many deals the present leader has been compared by now.
    fn compare_leader(&mut self, trials: &mut Trials<'_>, thought: &mut Thought) -> Result<usize, Stopped> {
        let leader = self.race.leader();
        let known = self.comparisons.iter().position(|comparison| comparison.other == leader.choice);
        let index = known.unwrap_or(self.comparisons.len());
        if known.is_none() {
            self.comparisons.push(Comparison { other: leader.choice, deals: Vec::new() });
        }
        let deals = &mut self.comparisons[index].deals;
        let rival = Some(leader).filter(|leader| leader.choice != self.played.choice);
        for _ in 0..DEALS_PER_TURN {
            let endings = trials.next([&self.played].into_iter().chain(rival), thought)?;
            deals.push(Endings { played: endings[0], other: endings[endings.len() - 1] });
        }
        Ok(deals.len())
    }
}

/// How one guessed deal ended after each of two choices.
#[derive(Clone, Copy)]
struct Endings {
    played: Ending,
    other: Ending,
}

impl Endings {
    fn gap(&self, house: House) -> i64 {
        (self.other.gain(house) - self.played.gain(house)).into()
    }
}

/// The played choice against another, in the same deals.
struct Comparison {
    other: Option<Play>,
    deals: Vec<Endings>,
}

impl Comparison {
    /// Makes this a comparison of the played choice with itself.
    fn settle_for(&mut self, played: Option<Play>) {
        self.other = played;
        for deal in &mut self.deals {
            deal.other = deal.played;
        }
    }

    /// The mean of `value` over the deals, times `scale`.
    fn mean(&self, scale: i64, value: impl Fn(&Endings) -> i64) -> i64 {
        let total: i64 = self.deals.iter().map(value).sum();
        (scale * total).checked_div(self.deals.len() as i64).unwrap_or(0)
    }

    fn prospects(&self, paid: i64, ending: impl Fn(&Endings) -> Ending) -> Prospects {
        Prospects {
            first_per_mille: self.mean(1_000, |deal| ending(deal).is_first.into()) as u16,
            points_in_hundredths: self.mean(100, |deal| paid + i64::from(ending(deal).points)) as i32,
        }
    }

    fn cost(&self, house: House) -> u32 {
        (self.mean(1_000, |deal| deal.gap(house)) / i64::from(win(house))).max(0) as u32
    }

    /// Student's test on the batches, squared so that it needs no root.
    fn is_clear(&self, house: House) -> bool {
        let (mut count, mut sum, mut squares) = (0, 0, 0);
        for batch in self.deals.chunks_exact(DEALS_PER_BATCH) {
            let gap: i64 = batch.iter().map(|deal| deal.gap(house)).sum();
            count += 1;
            sum += gap;
            squares += gap * gap;
        }
        let scatter = count * squares - sum * sum;
        count >= FEWEST_BATCHES && sum > 0 && sum * sum * (count - 1) >= CLEAR_GAP * CLEAR_GAP * scatter
    }
}
