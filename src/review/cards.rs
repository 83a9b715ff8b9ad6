//! Cards: the few decisions that cost each player most. A decision is judged from its player's view
//! alone, so the cards that the others really held have no part in it.

use std::cmp::Reverse;

use super::{Course, Effort, Note, Turn, Verdict};
use crate::games::{
    self, Rules, Seat, Thought,
    cards::{Action, Flaw, Judgement, Move, review::judge},
};

/// A decision that costs less than this, in thousandths of a win, is not worth a word.
const LEAST_COST: u32 = 40;
const MOST_NOTES: usize = 3;
/// Chances of coming first, in thousandths, at which a deal counts as won, as open and as lost.
const WON: u16 = 950;
const OPEN: std::ops::RangeInclusive<u16> = 300..=700;
const LOST: u16 = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// By turn. `None` where there was no choice.
    pub judgements: Vec<Option<Judgement>>,
}

pub type Reason = Judgement;

pub(super) fn review(
    course: &Course,
    rules: &Rules,
    effort: &Effort,
) -> Option<(Vec<Note>, super::Findings)> {
    let judgements =
        effort.each(&course.turns, 100, effort.work(), |turn, thought| judge_turn(turn, rules, thought))?;
    let mut costly: Vec<_> = course
        .numbered()
        .zip(&judgements)
        .filter_map(|((n, turn), judgement)| {
            let judgement =
                judgement.as_ref().filter(|judgement| judgement.is_clear && judgement.cost >= LEAST_COST)?;
            Some((judgement.cost, note(n, turn, judgement)?))
        })
        .collect();
    costly.sort_by_key(|&(cost, _)| Reverse(cost));
    let worst_of =
        |seat| costly.iter().map(|(_, note)| note).filter(move |note| note.seat == seat).take(MOST_NOTES);
    let notes = Seat::all(usize::from(*rules.game().seats().end())).flat_map(worst_of).cloned().collect();
    Some((notes, super::Findings::Cards(Findings { judgements })))
}

/// `None` for a resignation.
fn action(turn: &Turn) -> Option<Action> {
    match turn.what {
        games::Move::Cards(Move::Play(play)) => Some(play.cards.into()),
        games::Move::Cards(Move::Pass) => Some(Action::Pass),
        _ => None,
    }
}

fn judge_turn(turn: &Turn, rules: &Rules, thought: &mut Thought) -> Option<Judgement> {
    let games::View::Cards(view) = &turn.before else { return None };
    judge(view, rules, &action(turn)?, thought).filter(|judgement| judgement.deals > 0)
}

fn note(n: usize, turn: &Turn, judgement: &Judgement) -> Option<Note> {
    let (played, best) = (judgement.after_played.first_per_mille, judgement.after_best.first_per_mille);
    let was_won = best >= WON || judgement.flaw == Some(Flaw::MissedSureWayOut);
    let is_blunder = was_won && played <= *OPEN.end() || best >= *OPEN.start() && played <= LOST;
    Some(Note {
        n,
        seat: turn.seat?,
        played: games::Action::Cards(action(turn)?),
        verdict: if is_blunder { Verdict::Blunder } else { Verdict::Mistake },
        better: vec![games::Action::Cards(judgement.best.clone())],
        reason: super::Reason::Cards(judgement.clone()),
    })
}
