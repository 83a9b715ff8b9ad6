//! Gomoku: who was ahead, which moves lost or missed a forced win, and what held instead.
//!
//! A first pass searches every position, and tries to prove a win in it. A second pass looks for
//! better moves wherever the first found that a move did harm.

use super::{Course, Effort, Note, Verdict};
use crate::games::{
    self, Seat, Thought,
    gomoku::{Action, Analyst, Colour, End, ForcedWin, Move, Opinion, Point, Stage, View},
};

/// The lead of a side that has a forced win.
pub const WON: i32 = 100;
/// The most that a lead can be without one.
const FAR_AHEAD: i32 = 90;
/// The search's worth that gives half of that. People let go of far more than the search does, so
/// this is well above the worth at which it would itself expect to win.
const CLEARLY_AHEAD: i32 = 450;
/// A move that gives up this much lead is a mistake.
const MISTAKE: i32 = 35;
/// A side whose lead is below this is as good as lost, though nothing is proved.
const HOPELESS: i32 = -60;
/// Anyone can be expected to see a win of so many moves.
const PLAIN_WIN: usize = 3;
/// People lose to wins of up to so many moves. They seldom find a longer one.
const SHORT_WIN: usize = 5;
/// A defence is worth naming if it makes the winner play so many more.
const LONGER: usize = 3;
/// Where no threat must be answered, another move is as good as the best within this much lead.
const AS_GOOD: i32 = 10;
const MOST_BETTER: usize = 3;
const MOST_TRIED: u64 = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// Black's lead with no stone on the board, with one, and so on: from -[`WON`] to [`WON`].
    pub leads: Vec<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// After the move, the other side could win by force.
    Allowed(ForcedWin),
    /// The position was lost already, but only to a much longer win than the one that the move let in.
    Hastened(ForcedWin),
    /// The mover could have won by force and no longer can, or could have made five and did not.
    Missed(ForcedWin),
    /// The move began this win.
    Found(ForcedWin),
    /// The search finds the position lost after the move, though not by threats alone.
    Lost,
    /// It gave up much of the lead.
    Weak,
}

/// What the first pass found in one position. All is for the side to move.
#[derive(Default)]
struct Survey {
    opinion: Option<Opinion>,
    win: Option<ForcedWin>,
    lead: i32,
}

/// A stone that was played once the colours were settled.
struct Placing<'a> {
    n: usize,
    seat: Seat,
    point: Point,
    view: &'a View,
    before: &'a Survey,
    after: &'a Survey,
    /// Whether the mover had a forced win at their turn before this one too.
    was_winning: bool,
    made_five: bool,
}

/// What the second pass made of a stone.
enum Judgement {
    Fine,
    /// No other move was found that holds, so the position was lost already.
    Forlorn,
    Noted(Verdict, Reason, Vec<Point>),
}

pub(super) fn review(course: &Course, end: &View, effort: &Effort) -> Option<(Vec<Note>, super::Findings)> {
    let counts: Vec<_> = (0..=end.stones.len()).collect();
    let work = effort.work();
    let mut surveys = effort.each(&counts, 70, work, |&count, thought| survey(end, count, work, thought))?;
    // A win can be too long to be seen before its first move. Without this, the game would seem to turn
    // on the winner's move, and the loser would be shown none.
    for count in 1..surveys.len() {
        if surveys[count].lead == -WON {
            surveys[count - 1].lead = WON;
        }
    }
    let placings: Vec<_> = placings(course, end, &surveys).collect();
    let judgements = effort.each(&placings, 30, work, |placing, thought| placing.judge(work, thought))?;
    let mut leads: Vec<_> = surveys.iter().map(|survey| survey.lead).collect();
    let mut notes = Vec::new();
    for (placing, judgement) in placings.iter().zip(judgements) {
        let place = |point| games::Action::Gomoku(Action::Place(point));
        match judgement {
            Judgement::Fine => {}
            Judgement::Forlorn => leads[placing.view.stones.len()] = -WON,
            Judgement::Noted(verdict, reason, better) => notes.push(Note {
                n: placing.n,
                seat: placing.seat,
                played: place(placing.point),
                verdict,
                better: better.into_iter().map(place).collect(),
                reason: super::Reason::Gomoku(reason),
            }),
        }
    }
    for (count, lead) in leads.iter_mut().enumerate() {
        if Colour::of_stone(count) == Colour::White {
            *lead = -*lead;
        }
    }
    Some((notes, super::Findings::Gomoku(Findings { leads })))
}

fn survey(end: &View, count: usize, work: u64, thought: &mut Thought) -> Survey {
    if count == end.stones.len() {
        match end.end {
            Some(End::Five { .. }) => return Survey { lead: -WON, ..Survey::default() },
            Some(End::FullBoard) => return Survey::default(),
            _ => {}
        }
    }
    let mut analyst = Analyst::new(end, &end.stones[..count]);
    let opinion = thought.within(work / 2, |thought| analyst.opinion(&[], thought));
    let lead = opinion.map_or(0, lead);
    // The search sees nearly every win that can be proved, so little is spent where it sees none.
    let to_prove = |is_likely: bool| if is_likely { work } else { work / 10 };
    let win = thought.within(to_prove(lead > -HOPELESS), |thought| analyst.forced_win(thought));
    let lead = match win {
        Some(_) => WON,
        None if thought.within(to_prove(lead < HOPELESS), |thought| analyst.is_lost(thought)) => -WON,
        None => lead,
    };
    Survey { opinion, win, lead }
}

fn lead(opinion: Opinion) -> i32 {
    if opinion.is_won() || opinion.is_lost() {
        WON * opinion.worth.signum()
    } else {
        FAR_AHEAD * opinion.worth / (opinion.worth.abs() + CLEARLY_AHEAD)
    }
}

fn placings<'a>(
    course: &'a Course,
    end: &'a View,
    surveys: &'a [Survey],
) -> impl Iterator<Item = Placing<'a>> {
    course.numbered().filter_map(|(n, turn)| {
        let (games::View::Gomoku(view), games::Move::Gomoku(Move::Place(point))) = (&turn.before, &turn.what)
        else {
            return None;
        };
        let count = view.stones.len();
        let was_winning = count >= 2 && surveys[count - 2].win.is_some() && surveys[count - 1].lead == -WON;
        let made_five = count + 1 == end.stones.len() && matches!(end.end, Some(End::Five { .. }));
        let (before, after) = (&surveys[count], &surveys[count + 1]);
        (view.stage == Stage::Play).then_some(Placing {
            n,
            seat: turn.seat?,
            point: *point,
            view,
            before,
            after,
            was_winning,
            made_five,
        })
    })
}

impl Placing<'_> {
    fn judge(&self, work: u64, thought: &mut Thought) -> Judgement {
        let lead_after = -self.after.lead;
        if let Some(win) = &self.before.win {
            return self.judge_with_win(win, lead_after);
        }
        if self.before.lead == -WON {
            return self.judge_when_lost(work, thought).unwrap_or(Judgement::Fine);
        }
        let is_lost = lead_after == -WON;
        let is_weak = self.before.lead - lead_after >= MISTAKE;
        // The first search can have been too hopeful, and then it is not the move that is to blame.
        let was_best = self.before.opinion.is_none_or(|opinion| opinion.best == self.point);
        if !is_lost && (!is_weak || was_best) {
            return Judgement::Fine;
        }
        let least_lead = if is_lost { 1 - WON } else { lead_after + MISTAKE / 2 };
        let better = self.better(least_lead, work, thought);
        match (&self.after.win, is_lost) {
            (_, true) if better.is_empty() => Judgement::Forlorn,
            (_, false) if better.is_empty() => Judgement::Fine,
            (Some(win), _) => Judgement::Noted(Verdict::Blunder, Reason::Allowed(win.clone()), better),
            (None, true) => Judgement::Noted(Verdict::Blunder, Reason::Lost, better),
            (None, false) => Judgement::Noted(Verdict::Mistake, Reason::Weak, better),
        }
    }

    fn judge_with_win(&self, win: &ForcedWin, lead_after: i32) -> Judgement {
        let first = win.line[0];
        if first == self.point {
            let is_news = !self.was_winning && win.moves() >= PLAIN_WIN;
            return if is_news {
                Judgement::Noted(Verdict::Good, Reason::Found(win.clone()), Vec::new())
            } else {
                Judgement::Fine
            };
        }
        // Someone who stays far ahead may well have chosen a longer win that the search cannot see.
        let may_still_win = lead_after == WON || win.moves() > PLAIN_WIN && lead_after > -HOPELESS;
        if may_still_win {
            // Nobody puts off a five on purpose, so the mover wants to hear of it even if the win remains.
            let overlooked_five = win.moves() == 1 && !self.made_five;
            return if overlooked_five {
                Judgement::Noted(Verdict::Mistake, Reason::Missed(win.clone()), vec![first])
            } else {
                Judgement::Fine
            };
        }
        let reason = match &self.after.win {
            Some(theirs) if theirs.moves() < win.moves() => Reason::Allowed(theirs.clone()),
            _ => Reason::Missed(win.clone()),
        };
        Judgement::Noted(Verdict::Blunder, reason, vec![first])
    }

    /// To ignore an open three is a blunder, even where the search would have won against any defence.
    fn judge_when_lost(&self, work: u64, thought: &mut Thought) -> Option<Judgement> {
        let win = self.after.win.as_ref().filter(|win| win.moves() <= SHORT_WIN)?;
        let mut before = Analyst::new(self.view, &self.view.stones);
        let defence = thought.within(work / 2, |thought| before.opinion(&[self.point], thought))?.best;
        let mut defended = Analyst::new(self.view, &[&self.view.stones[..], &[defence]].concat());
        let later_win = thought.within(work / 2, |thought| defended.forced_win(thought));
        let holds_longer = later_win.is_none_or(|later| later.moves() >= win.moves() + LONGER);
        holds_longer.then(|| Judgement::Noted(Verdict::Blunder, Reason::Hastened(win.clone()), vec![defence]))
    }

    /// The best few other moves that keep at least this lead, and that no forced win is found against.
    fn better(&self, mut least_lead: i32, work: u64, thought: &mut Thought) -> Vec<Point> {
        let mut analyst = Analyst::new(self.view, &self.view.stones);
        let share = work / MOST_TRIED;
        let mut tried = vec![self.point];
        let mut better = Vec::new();
        while better.len() < MOST_BETTER && tried.len() as u64 <= MOST_TRIED {
            let opinion = thought.within(share * 2 / 3, |thought| analyst.opinion(&tried, thought));
            let Some(opinion) = opinion.filter(|&opinion| lead(opinion) >= least_lead) else { break };
            tried.push(opinion.best);
            if thought.within(share / 3, |thought| analyst.loses_by(opinion.best, thought)) {
                continue;
            }
            better.push(opinion.best);
            if !analyst.is_threatened() {
                least_lead = least_lead.max(lead(opinion) - AS_GOOD);
            }
        }
        better
    }
}
