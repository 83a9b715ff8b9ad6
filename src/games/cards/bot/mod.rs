//! The card bots. Each returns a play, or `None` to pass.
//!
//! All of them keep to the common sense of [`sense`]. Within it, `easy` sheds its lowest cards, `normal`
//! keeps the plan that empties its hand most easily, and `hard` tries its choices in deals that fit all
//! that it has seen.

pub(super) mod guess;
mod plan;
pub(super) mod playout;
mod policy;
pub(super) mod sense;
pub(super) mod sure;
pub(super) mod trial;

use std::cmp::Reverse;

use guess::Evidence;
pub(super) use plan::Planner;
use sense::Sense;

use super::{Kind, Move, Play, Suits, table::Turn};
use crate::games::{Level, Seat, Thought};

pub(super) fn choose(
    turn: Turn<'_>,
    history: &[(Seat, Move)],
    level: Level,
    thought: &mut Thought,
) -> Option<Play> {
    let choices = Sense::sift(turn, history, sense::legal(turn)).sound;
    match level {
        Level::Easy => lowest(turn, choices),
        Level::Normal => planned(turn, choices).first().copied()?,
        Level::Hard => tried(turn, history, &choices, thought),
    }
}

/// Every legal play, best first.
pub(super) fn ranked(turn: Turn<'_>, history: &[(Seat, Move)]) -> Vec<Play> {
    let Sense { sound, lapses, .. } = Sense::sift(turn, history, sense::legal(turn));
    let lapses = lapses.into_iter().map(|(choice, _)| choice).collect();
    [sound, lapses].into_iter().flat_map(|choices| planned(turn, choices)).flatten().collect()
}

/// The hand, split into the combinations that empty it most easily.
pub(super) fn plan(turn: Turn<'_>) -> Vec<Play> {
    Planner::new(turn).plan(turn.hand)
}

/// The best-paid sure way out that begins with one of `choices`.
pub(super) fn way_out(turn: Turn<'_>, choices: &[Option<Play>]) -> Option<sure::WayOut> {
    sure::way_out(turn, choices.iter().flatten().copied().collect())
}

/// How `easy` and `normal` count the points of bombs and chops: a paid chop comes before any other choice,
/// and splitting a Pao De Kuai bomb after any other. Lower is better.
fn points_forgone(turn: Turn<'_>, choice: Option<Play>) -> u8 {
    match choice {
        Some(play) if turn.table.house.is_tien_len() && sure::winnings(turn, play) > 0 => 0,
        Some(play) if sense::splits_bomb(turn, play) => 2,
        _ => 1,
    }
}

/// Goes out if it can. Otherwise leads the lowest card in the longest combination, and answers with
/// the lowest play rather than pass.
fn lowest(turn: Turn<'_>, choices: Vec<Option<Play>>) -> Option<Play> {
    let is_leading = turn.table.to_beat().is_none();
    let sees_last_card = turn.rivals().any(|rival| turn.table.player(rival).cards == 1);
    let lead_order = |play: Play| {
        // Even a beginner holds back low singles while anyone is down to one card.
        let offered_single = (sees_last_card && play.kind == Kind::Single).then_some(Reverse(play.top));
        (offered_single, play.cards.lowest(), Reverse(play.cards.len()))
    };
    // Of equal choices the first is taken, and they come from the cheapest, with a pass last.
    choices.into_iter().min_by_key(|&choice| {
        let stays_in = !choice.is_some_and(|play| sure::goes_out(turn, play));
        (stays_in, points_forgone(turn, choice), choice.filter(|_| is_leading).map(lead_order))
    })?
}

/// The choices in `normal`'s order: a sure way out, then by their points, then by the plan.
fn planned(turn: Turn<'_>, mut choices: Vec<Option<Play>>) -> Vec<Option<Play>> {
    let sure_start = way_out(turn, &choices).and_then(|way| way.plays.first().copied());
    Planner::new(turn).sort(&mut choices);
    choices.sort_by_cached_key(|&choice| {
        let is_unsure = choice.is_none() || choice != sure_start;
        (is_unsure, points_forgone(turn, choice))
    });
    choices
}

fn tried(
    turn: Turn<'_>,
    history: &[(Seat, Move)],
    choices: &[Option<Play>],
    thought: &mut Thought,
) -> Option<Play> {
    let way_out = way_out(turn, choices);
    // A sure way out needs no trial, unless a small risk might earn a bomb's points beside it.
    let could_earn_more = choices.iter().flatten().any(|&play| sure::winnings(turn, play) > 0);
    match way_out {
        Some(way) if way.points > 0 || !could_earn_more => way.plays.first().copied(),
        _ => trial::best(&Evidence::new(turn, history), choices, way_out.as_ref(), thought),
    }
}

pub(super) fn on_timeout(turn: Turn<'_>) -> Option<Play> {
    // A lead always has a play that risks no payment for feeding, since the highest legal single is safe.
    let mut plays = turn.plays(Suits::Merged);
    plays.retain(|&play| !turn.risks_feeding(play));
    let cheapest = plays.first().copied();
    match (turn.table.to_beat(), turn.table.house.is_tien_len()) {
        (Some(_), true) => None,
        (Some(_), false) => cheapest,
        (None, tien_len) => {
            let whole_hand = turn.judge(turn.hand).ok().filter(|_| !tien_len);
            let single = plays.iter().copied().find(|play| play.kind == Kind::Single);
            // There is no single if every card, or the opening card, is in a bomb that may not be split.
            whole_hand.or(single).or(cheapest)
        }
    }
}
