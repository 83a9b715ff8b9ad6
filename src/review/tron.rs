//! Tron: each rider's territory over time, and the turn that lost the ride for each who crashed.

use super::{Course, Effort, Note, Verdict};
use crate::games::{
    self, Rules, Seat,
    tron::{
        Action, View,
        review::{Turn, territories, turning_point},
    },
};

/// A rider's whole ride gets as much work as so many moves of another game.
const MOVES_WORTH: u64 = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// Before each turn, and then by seat: how many free cells that rider could reach first.
    pub territories: Vec<Vec<u32>>,
}

pub type Reason = Turn;

pub(super) fn review(
    course: &Course,
    end: &View,
    rules: &Rules,
    effort: &Effort,
) -> Option<(Vec<Note>, super::Findings)> {
    let cells = effort.each(&course.turns, 10, 0, |turn, _| match &turn.before {
        games::View::Tron(view) => territories(view).cells().to_vec(),
        _ => Vec::new(),
    })?;
    // A resignation is a move too, but no tick.
    let ticks = course.numbered().filter(|(_, turn)| turn.seat.is_none());
    let (numbers, mut views): (Vec<usize>, Vec<View>) = ticks
        .filter_map(|(n, turn)| {
            if let games::View::Tron(view) = &turn.before { Some((n, (**view).clone())) } else { None }
        })
        .unzip();
    views.push(end.clone());
    let seats: Vec<_> = Seat::all(end.arena.riders.len()).collect();
    let work = effort.work().saturating_mul(MOVES_WORTH);
    let turns =
        effort.each(&seats, 90, work, |&seat, thought| turning_point(&views, rules, seat, thought))?;
    let note = |(seat, turn): (Seat, Option<Turn>)| {
        let turn = turn?;
        let steer = |heading| games::Action::Tron(Action::Steer(heading, None));
        Some(Note {
            n: *numbers.get(views.iter().position(|view| view.ticks + 1 == turn.tick)?)?,
            seat,
            played: steer(turn.taken.heading),
            verdict: if turn.is_decisive { Verdict::Blunder } else { Verdict::Mistake },
            better: turn.better.iter().map(|prospect| steer(prospect.heading)).collect(),
            reason: super::Reason::Tron(turn),
        })
    };
    let notes = seats.into_iter().zip(turns).filter_map(note).collect();
    Some((notes, super::Findings::Tron(Findings { territories: cells })))
}
