//! Looking back on a round: who held which ground, and the turn that lost it.
//!
//! At each tick, a rider's other headings are played against what everyone else really did in that
//! tick, and `hard` says how long the rider and its rival could last from there.

mod fork;
mod territories;
#[cfg(test)]
mod tests;
mod why;

use std::cmp::Reverse;

use fork::{Fork, Verdict};
pub use territories::{Territories, territories};
pub use why::Why;

use super::{Heading, View};
use crate::games::{GameId, Rules, Seat, Stopped, Thought};

/// How many of the ticks that seem to have cost the most are studied.
const COSTLY_STUDIES: usize = 6;
/// How many ticks are studied in search of the one that lost the round, at most.
const MOST_STUDIES: usize = 40;
/// After so many of those, a tick is studied only if even a glance shows a better heading.
const MOST_BLIND_STUDIES: usize = 20;

/// A tick in which a rider had a clearly better heading than the one it took.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counted from 1: the view with this many `ticks` is the first to show the heading taken.
    pub tick: u32,
    pub taken: Prospect,
    /// One or two, the best first.
    pub better: Vec<Prospect>,
    /// Whether the heading taken left the rider lost, and the better ones would not have. Otherwise
    /// it only cost ground. Lost is behind by any cell once the riders are apart, and by more than a
    /// twelfth of both riders' cells before that, when the gain must be as large too. Against a crash in mid-fight, it is enough that a
    /// better heading keeps about two thirds of the rival's cells.
    pub is_decisive: bool,
    pub why: Why,
}

/// What a heading leaves, with good riding from then on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    pub heading: Heading,
    /// How many cells the rider could ride, from this tick on and at one a tick. 0 if it crashes at once.
    pub cells: u32,
    /// Of the other riders, the one with the most ground.
    pub rival: Seat,
    pub rival_cells: u32,
}

/// The turn that lost `seat` the round, or failing that, the last one that cost it much.
///
/// `views` are sound views from before the first tick and after each one. `None` for a rider who
/// won or still rides, or never had a clearly better heading. If the thought ends early, the answer
/// is the best that was found until then.
pub(crate) fn turning_point(
    views: &[View],
    rules: &Rules,
    seat: Seat,
    thought: &mut Thought,
) -> Option<Turn> {
    if rules.game() != GameId::Tron || !has_failed_to_win(views.last()?, seat) {
        return None;
    }
    let mut glances = Vec::new();
    for index in 0..views.len() {
        if let Some(fork) = Fork::new(&views[index..], rules, seat) {
            glances.push((fork, fork.glance(thought).ok()?));
        }
    }
    let costly = last_costly(&glances, thought);
    // Among several riders, being level with the best of them early on decides less than a great
    // loss later.
    let since = costly.as_ref().filter(|(fork, _)| fork.is_crowded()).map_or(0, |(fork, _)| fork.tick());
    glances.retain(|(fork, _)| fork.tick() >= since);
    let (fork, verdict) = last_decisive(&glances, thought).ok().flatten().or(costly)?;
    let better = verdict.better();
    Some(Turn {
        tick: fork.tick(),
        taken: verdict.taken.prospect(),
        is_decisive: verdict.is_decisive(),
        why: why::explain(&fork, &verdict.taken, better.first()?),
        better: better.iter().map(|way| way.prospect()).collect(),
    })
}

fn has_failed_to_win(last: &View, seat: Seat) -> bool {
    let riders = &last.arena.riders;
    let Some(rider) = riders.get(seat.index()) else { return false };
    let lasted_as_long = riders.iter().filter(|other| other.life() >= rider.life()).count();
    !rider.is_riding() && lasted_as_long > 1
}

/// The last tick that cost at least half as much as the costliest.
fn last_costly<'a>(glances: &[(Fork<'a>, Verdict)], thought: &mut Thought) -> Option<(Fork<'a>, Verdict)> {
    let mut suspects: Vec<_> = glances.iter().filter(|(_, glance)| glance.cost() > 0).collect();
    suspects.sort_by_key(|(fork, glance)| Reverse((glance.cost(), fork.tick())));
    let mut studies = Vec::new();
    for (fork, _) in suspects.into_iter().take(COSTLY_STUDIES) {
        let Ok(study) = fork.study(thought) else { break };
        studies.push((*fork, study));
    }
    let greatest = studies.iter().map(|(_, study)| study.cost()).max().filter(|&cost| cost > 0)?;
    studies.into_iter().filter(|(_, study)| 2 * study.cost() >= greatest).max_by_key(|(fork, _)| fork.tick())
}

/// Goes back from the crash for as long as the rider was lost, to a tick at which it need not have been.
fn last_decisive<'a>(
    glances: &[(Fork<'a>, Verdict)],
    thought: &mut Thought,
) -> Result<Option<(Fork<'a>, Verdict)>, Stopped> {
    let mut studies = 0;
    // The best that the rider could do in the tick after. It shows a loss that lies too far ahead
    // for a search of this tick.
    let mut hindsight = None;
    for (fork, glance) in glances.iter().rev() {
        let is_suspect = glance.shows_a_way_out() || studies < MOST_BLIND_STUDIES && glance.may_hide_a_loss();
        if !is_suspect {
            hindsight = Some(glance.clone().knowing(hindsight).taken);
            continue;
        }
        studies += 1;
        let study = fork.study(thought)?.knowing(hindsight);
        if study.is_decisive() {
            return Ok(Some((*fork, study)));
        }
        if !study.taken.is_lost() || studies == MOST_STUDIES {
            break;
        }
        hindsight = Some(study.best());
    }
    Ok(None)
}
