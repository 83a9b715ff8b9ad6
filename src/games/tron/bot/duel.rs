//! Iterative-deepening alpha-beta against one rival, who is taken to know each move in advance.
//! Other riders stand still, but keep their territories.
//!
//! A tick is two plies: we choose, the rival chooses, and then both move. Depth is counted in plies
//! at which there is a choice, so a corridor is followed to its end.

use std::cmp::Reverse;

use super::{
    chambers::Territory,
    land::{Cell, column_of, row_of},
    race::{Choice, Race, mix},
    table::{Bound, End, Entry, Score, Table},
    worth::{Judge, are_apart},
};
use crate::games::{Stopped, Thought};

/// More than any position is worth in which both still ride.
const WIN: i32 = 100_000_000;
const UNBOUNDED: i32 = 2 * WIN;
const PLIES_PER_TICK: i8 = 2;
const DEEPEST: i8 = 60;
/// Bounds the stack in long corridors.
const MOST_TICKS: u32 = 100;
/// A choice that is not the first to be tried is searched a tick less deep, from this depth on.
const REDUCED_FROM: i8 = 3;
/// How far a position's worth is taken to move in a ply, at most.
const SWING_PER_PLY: i32 = 1_000;
/// What a boost in hand is worth, for each tick that it lasts. One is used when it wins more.
const BOOST_TICK_WORTH: i32 = 300;
/// In a crowd, the risk of being rammed is as good as a space of about ten cells.
const RAM_RISK_WORTH: i32 = 800;
/// How many positions are visited in one unit of work, apart from their surveys.
const VISITS_PER_WORK: u64 = 8;
/// Cells this many rows or columns apart share a place in the history.
const HISTORY_SIDE: usize = 16;

/// The worths between which a search must be exact.
#[derive(Debug, Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Self = Self { alpha: -UNBOUNDED, beta: UNBOUNDED };

    fn for_other_rider(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Only tells whether a worth is above `alpha`.
    fn probe(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_probe(self) -> bool {
        self.beta == self.alpha + 1
    }

    fn bound(self, worth: i32) -> Bound {
        if worth >= self.beta {
            Bound::AtLeast
        } else if worth <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

/// Who is to choose.
#[derive(Debug, Clone, Copy)]
enum Ply {
    Ours,
    /// The rival, who knows this choice of ours.
    Reply(Choice),
}

impl Ply {
    fn rider(self) -> usize {
        match self {
            Self::Ours => 0,
            Self::Reply(_) => 1,
        }
    }
}

pub(super) struct Duel<'a> {
    race: Race,
    judge: &'a Judge,
    /// What we make of a crash of both, when nobody else rides.
    draw_worth: i32,
    thought: &'a mut Thought,
    table: Table,
    /// By rider, place and choice: how often that choice was the best there.
    history: Vec<[u32; Choice::ALL.len()]>,
    /// How many more boosts we had than the rival when the search began.
    first_boost_lead: i32,
    visits: u64,
    work: u64,
}

impl<'a> Duel<'a> {
    pub(super) fn new(race: Race, judge: &'a Judge, draw_worth: i32, thought: &'a mut Thought) -> Self {
        let history = vec![[0; Choice::ALL.len()]; 2 * HISTORY_SIDE * HISTORY_SIDE];
        let first_boost_lead = race.boost_lead();
        Self {
            race,
            judge,
            draw_worth,
            thought,
            table: Table::new(),
            history,
            first_boost_lead,
            visits: 0,
            work: 0,
        }
    }

    /// Brings the best of `choices` to the front, and returns its score at the last depth that was
    /// finished. It goes no deeper once `enough_work` is done, or the thought has ended.
    pub(super) fn search(&mut self, choices: &mut [Choice], enough_work: u64) -> Option<Score> {
        let mut found = None;
        for depth in (PLIES_PER_TICK..=DEEPEST).step_by(PLIES_PER_TICK as usize) {
            let Ok(score) = self.deepen(choices, depth) else { break };
            found = score;
            if self.work >= enough_work || score.is_none_or(|score| score.worth.abs() > WIN / 2) {
                break;
            }
        }
        found
    }

    /// Moves each choice that beats those before it to the front at once, so that even a depth that
    /// is cut short is of use.
    fn deepen(&mut self, choices: &mut [Choice], depth: i8) -> Result<Option<Score>, Stopped> {
        let mut window = Window::FULL;
        let mut best = None;
        for index in 0..choices.len() {
            let choice = choices[index];
            if index > 0 && self.after(Ply::Ours, choice, depth - 1, window.probe())?.worth <= window.alpha {
                continue;
            }
            let score = self.after(Ply::Ours, choice, depth - 1, window)?;
            if score.worth > window.alpha {
                window.alpha = score.worth;
                best = Some(score);
                choices[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The score of a choice, for the rider who makes it.
    fn after(&mut self, ply: Ply, choice: Choice, depth: i8, window: Window) -> Result<Score, Stopped> {
        let window = window.for_other_rider();
        let score = match ply {
            Ply::Ours => self.visit(Ply::Reply(choice), depth, window),
            Ply::Reply(ours) => {
                let played = self.race.play([ours, choice]);
                let score = match played.crashed {
                    [false, false] => self.visit(Ply::Ours, depth, window),
                    crashed => self.ending(crashed),
                };
                self.race.take_back(&played);
                score
            }
        };
        Ok(score?.for_other_rider())
    }

    /// The score of a position, for the rider who is to choose.
    fn visit(&mut self, ply: Ply, depth: i8, window: Window) -> Result<Score, Stopped> {
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_PER_WORK) {
            self.spend(1)?;
        }
        let key = match ply {
            Ply::Ours => self.race.key(),
            Ply::Reply(ours) => self.race.key() ^ mix(ours.index() as u64 + 1),
        };
        let known = match (self.table.get(key), ply) {
            (None, Ply::Ours) => {
                let entry = self.standing()?;
                self.table.put(key, entry);
                Some(entry)
            }
            (known, _) => known,
        };
        if let Some(entry) = known
            && is_enough(&entry, depth, window)
        {
            return Ok(entry.score);
        }
        let entry = self.try_choices(ply, known.and_then(|entry| entry.best), depth, window)?;
        self.table.put(key, entry);
        Ok(entry.score)
    }

    fn try_choices(
        &mut self,
        ply: Ply,
        hint: Option<Choice>,
        depth: i8,
        window: Window,
    ) -> Result<Entry, Stopped> {
        let mut choices = self.race.choices(ply.rider());
        let choices = choices.as_mut_slice();
        let place = history_place(ply.rider(), self.race.riders[ply.rider()].head);
        let history = self.history[place];
        choices.sort_unstable_by_key(|&choice| (Some(choice) != hint, Reverse(history[choice.index()])));

        let next_depth = depth - i8::from(choices.len() > 1);
        let mut best_choice = choices[0];
        let mut best = self.after(ply, best_choice, next_depth, window)?;
        for &choice in &choices[1..] {
            if best.worth >= window.beta {
                break;
            }
            let raised = Window { alpha: window.alpha.max(best.worth), ..window };
            let score = self.after_later(ply, choice, next_depth, raised)?;
            if score.worth > best.worth {
                best = score;
                best_choice = choice;
            }
        }
        let bound = window.bound(best.worth);
        if bound != Bound::AtMost {
            self.history[place][best_choice.index()] += 1 + depth.max(0) as u32;
        }
        Ok(Entry { score: best, bound, depth: depth.max(0), best: Some(best_choice) })
    }

    /// Like [`Self::after`], for a choice that is expected to be no better than one tried before.
    /// Cheaper searches come first, and each can show that.
    fn after_later(&mut self, ply: Ply, choice: Choice, depth: i8, window: Window) -> Result<Score, Stopped> {
        if depth >= REDUCED_FROM {
            let score = self.after(ply, choice, depth - PLIES_PER_TICK, window.probe())?;
            if score.worth <= window.alpha {
                return Ok(score);
            }
        }
        let score = self.after(ply, choice, depth, window.probe())?;
        if score.worth <= window.alpha || score.worth >= window.beta {
            return Ok(score);
        }
        self.after(ply, choice, depth, window)
    }

    /// Our score of the position as it stands, with the depth that this is good for.
    fn standing(&mut self) -> Result<Entry, Stopped> {
        let territories = self.territories()?;
        let riders = self.race.riders;
        let is_crowded = self.race.is_crowded();
        let is_apart = if is_crowded { territories[0].front == 0 } else { are_apart(&territories) };
        let mut worth =
            if is_crowded { self.judge.crowd(&territories) } else { self.judge.duel(&territories) };
        if !is_apart {
            // Only the boosts used in this line count. Those in hand are worth nothing once the
            // riders are apart, and a rider with fewer must not flee there at any price.
            let boosts_saved = self.race.boost_lead() - self.first_boost_lead;
            worth += boosts_saved * BOOST_TICK_WORTH * i32::from(self.race.boost_ticks);
        }
        // A boosted rider may yet crash for want of room to turn.
        let is_settled = is_apart && riders.iter().all(|racer| racer.boost_ticks == 0);
        let life = |rider: usize| self.race.tick as i32 + territories[rider].life;
        let end = if is_settled { End::Settled } else { End::Open };
        let score = Score { worth, lives: [life(0) as u16, life(1) as u16], end };
        let depth = if is_settled || self.race.tick >= MOST_TICKS { DEEPEST } else { 0 };
        Ok(Entry { score, bound: Bound::Exact, depth, best: None })
    }

    /// Our score of a tick in which these riders crashed.
    fn ending(&mut self, crashed: [bool; 2]) -> Result<Score, Stopped> {
        let tick = self.race.tick;
        let lasted = tick as u16 - 1;
        if crashed == [true; 2] {
            let worth = if self.race.is_crowded() { self.crowd_ram_worth()? } else { self.draw_worth };
            return Ok(Score { worth, lives: [lasted; 2], end: End::BothCrash });
        }
        let mut score = self.standing()?.score;
        // A later loss leaves the rival more time to go wrong.
        let win = WIN - tick as i32;
        if crashed[0] {
            score.worth = -win;
            score.lives[0] = lasted;
        } else {
            score.lives[1] = lasted;
            if self.race.is_crowded() {
                return Ok(score);
            }
            score.worth = win;
        }
        Ok(Score { end: End::Settled, ..score })
    }

    /// A crash of both in a crowd is a gift to everyone else, and as bad as having no ground. But
    /// the rival will seldom want it, so a dead end is worse than the risk.
    fn crowd_ram_worth(&mut self) -> Result<i32, Stopped> {
        let [_, theirs] = self.territories()?;
        Ok(self.judge.crowd(&[Territory::default(), theirs]) + RAM_RISK_WORTH)
    }

    fn territories(&mut self) -> Result<[Territory; 2], Stopped> {
        let territories = self.race.territories();
        let work = self.race.take_work();
        self.spend(work)?;
        Ok(territories)
    }

    fn spend(&mut self, work: u64) -> Result<(), Stopped> {
        self.work += work;
        self.thought.spend(work)
    }
}

/// Whether what is known of a position makes a search of it needless: it is from a search as deep,
/// or it misses the window by more than the plies that it lacks could make up.
fn is_enough(entry: &Entry, depth: i8, window: Window) -> bool {
    let lacking = i32::from(depth - entry.depth).max(0);
    if lacking > 0 && !window.is_probe() {
        return false;
    }
    let swing = lacking * SWING_PER_PLY;
    let is_above = entry.score.worth - swing >= window.beta;
    let is_below = entry.score.worth + swing <= window.alpha;
    match entry.bound {
        Bound::Exact => lacking == 0 || is_above || is_below,
        Bound::AtLeast => is_above,
        Bound::AtMost => is_below,
    }
}

fn history_place(rider: usize, head: Cell) -> usize {
    (rider * HISTORY_SIDE + row_of(head) % HISTORY_SIDE) * HISTORY_SIDE
        + column_of(head) as usize % HISTORY_SIDE
}
