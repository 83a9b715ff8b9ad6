//! The Tron bots.
//!
//! `easy` turns when a wall is near. `normal` keeps the most space that it can reach first. `hard`
//! searches ahead against the nearest rider, and fills its space with care once it is alone.

mod chambers;
mod dash;
mod duel;
mod fill;
mod hard;
mod land;
pub(super) mod outlook;
#[cfg(test)]
mod play_tests;
mod race;
mod row;
mod simple;
mod survey;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod worth;

use hard::Field;
use land::Land;
use race::{Choice, Racer};

use super::{Action, Phase, View, timetable::Timetable};
use crate::games::{Level, Thought};

/// `None` when the viewer should keep straight on, or has nothing to do.
pub(super) fn act(view: &View, timetable: Timetable, level: Level, thought: &mut Thought) -> Option<Action> {
    let me = Racer::new(view.me().filter(|_| view.phase == Phase::Riding)?);
    let (arena, seat) = (&view.arena, view.seat?);
    let land = || Land::new(arena, timetable.closing);
    let choice = match level {
        Level::Easy => Choice::Steer(simple::easy(&land(), &me, thought)?),
        Level::Normal => {
            let exits: Vec<_> = me.exits(&land(), 1).collect();
            Choice::Steer(simple::normal(arena, seat, &exits, thought)?)
        }
        Level::Hard => Field::new(arena, seat, timetable).choose(thought)?,
    };
    match choice {
        Choice::Steer(heading) => (heading != me.heading).then_some(Action::Steer(heading, None)),
        Choice::Boost => Some(Action::Boost),
    }
}
