//! What the rules have in store for a ride: how long a boost lasts, and when the walls close.

use super::{
    View,
    ride::{CLOSING_AFTER, CLOSING_EVERY, boost_ticks},
};
use crate::games::Rules;

#[derive(Debug, Clone, Copy)]
pub(super) struct Timetable {
    /// How many ticks a boost lasts.
    pub(super) boost_ticks: u8,
    pub(super) closing: Option<Closing>,
}

/// When the walls close. Ticks are counted from the view, so the next one is tick 1. A cell's ring
/// is its distance from the edge of the whole floor.
#[derive(Debug, Clone, Copy)]
pub(super) struct Closing {
    /// The outermost ring that is still open.
    first_ring: u32,
    /// The tick that closes it.
    first_tick: u32,
    ticks_between: u32,
}

impl Timetable {
    pub(super) fn new(view: &View, rules: &Rules) -> Self {
        match rules.get("speed").parse() {
            Ok(speed) => Self::at_speed(view, speed, rules.get("closing-walls") == "on"),
            Err(_) => Self::guessed(view),
        }
    }

    /// Without the rules, walls are known to close only once they have begun to.
    pub(super) fn guessed(view: &View) -> Self {
        Self::at_speed(view, view.speed, view.arena.margin > 0)
    }

    fn at_speed(view: &View, speed: u8, closes_in: bool) -> Self {
        let ticks_between = CLOSING_EVERY * u32::from(speed);
        let start = CLOSING_AFTER * u32::from(speed);
        let first_tick = match view.ticks.checked_sub(start) {
            Some(since_start) => ticks_between - since_start % ticks_between,
            None => start - view.ticks,
        };
        let closing = Closing { first_ring: view.arena.margin.into(), first_tick, ticks_between };
        Self { boost_ticks: boost_ticks(speed), closing: closes_in.then_some(closing) }
    }
}

impl Closing {
    /// The tick at whose end a rider in `ring` is crushed.
    pub(super) fn tick_of(self, ring: u32) -> u32 {
        ring.checked_sub(self.first_ring).map_or(0, |later| self.first_tick + later * self.ticks_between)
    }

    /// The outermost ring that is open after `tick`.
    pub(super) fn ring_after(self, tick: u32) -> u32 {
        self.first_ring + tick.checked_sub(self.first_tick).map_or(0, |since| 1 + since / self.ticks_between)
    }
}
