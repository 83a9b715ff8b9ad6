//! What was wrong with a heading.

use super::{
    fork::{Fork, Way},
    territories,
};
use crate::games::{
    Seat, Thought,
    tron::{
        Cause, View,
        bot::outlook::{Question, is_alone, space_towards},
        timetable::Timetable,
    },
};

/// Being walled off is put down to a turn if it follows within so many ticks.
const CUT_OFF_WITHIN: usize = 20;

/// The first of these that is true of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// In that very tick it met this rider head-on.
    HeadOn(Seat),
    /// In that very tick it hit a wall or a trail, and the better heading led to a free cell.
    Crashed,
    /// The walls closed on it in that very tick. Or, by the territories just after it, the better
    /// heading gains ground with the walls closing, and no heading clearly would if they stood still.
    ClosingWalls,
    /// The two headings led into spaces that were not joined, and it took the one with fewer cells.
    SmallerSpace,
    /// No other rider could reach its space, and it left itself a shorter ride there.
    WastedSpace,
    /// It could still meet another rider. Within 20 ticks it could not, and had fewer cells than its rival.
    CutOff,
    /// It could still meet another rider, and the better heading would have left it better off against its rival.
    GaveGround,
}

pub(super) fn explain(fork: &Fork, taken: &Way, better: &Way) -> Why {
    let (before, seat) = (&fork.views[0].arena, fork.seat);
    if let Some(crash) = crash(fork, taken) {
        crash
    } else if is_due_to_closing(fork, better) {
        Why::ClosingWalls
    } else if space_towards(before, seat, taken.heading) < space_towards(before, seat, better.heading) {
        // Two headings into one space count the same cells.
        Why::SmallerSpace
    } else if is_alone(before, seat) {
        Why::WastedSpace
    } else if fork.views[1..].iter().take(CUT_OFF_WITHIN).any(|view| is_cut_off(view, seat, taken.rival)) {
        Why::CutOff
    } else {
        Why::GaveGround
    }
}

fn crash(fork: &Fork, taken: &Way) -> Option<Why> {
    let after = fork.replay(taken.heading).arena;
    let rider = &after.riders[fork.seat.index()];
    let has_moved = rider.head != fork.views[0].arena.riders[fork.seat.index()].head;
    Some(match rider.crash?.1 {
        Cause::HeadOn(other) => Why::HeadOn(other),
        Cause::Wall if has_moved && !after.is_inside(rider.head) => Why::ClosingWalls,
        Cause::Wall | Cause::Trail(_) | Cause::Abandoned => Why::Crashed,
    })
}

fn is_due_to_closing(fork: &Fork, better: &Way) -> bool {
    // These few glances have a thought of their own, so that a turn which was found is always explained.
    let thought = &mut Thought::new(0, u64::MAX);
    let if_still = fork.judge(thought, |question, thought| {
        let timetable = Timetable { closing: None, ..question.timetable };
        Question { timetable, ..question }.glance(thought)
    });
    let (Ok(if_still), Ok(as_it_was)) = (if_still, fork.glance(thought)) else { return false };
    if_still.cost() == 0 && as_it_was.better().iter().any(|way| way.heading == better.heading)
}

fn is_cut_off(view: &View, seat: Seat, rival: Seat) -> bool {
    let rides = view.arena.riders.get(seat.index()).is_some_and(|rider| rider.is_riding());
    if !rides || !is_alone(&view.arena, seat) {
        return false;
    }
    let territories = territories(view);
    territories.cells().get(seat.index()) < territories.cells().get(rival.index())
}
