//! Riding out a boost in one's own space.
//!
//! A planned ride turns at any cell, which a boosted rider cannot. So every way to spend the next
//! ticks of the boost is tried, and the one that leaves the most room is taken.

use super::{
    land::{Land, towards},
    race::Racer,
    survey::{self, Survey},
};
use crate::games::{Stopped, Thought, tron::Heading};

const MOST_TICKS: u32 = 10;

pub(super) fn best(mut land: Land, me: Racer, thought: &mut Thought) -> Option<Heading> {
    let mut survey = survey::for_land(&land);
    let mut best = me.exits(&land, 1).next();
    for last_tick in 1..=MOST_TICKS.min(me.boost_ticks.into()) {
        let mut dash = Dash { land: &mut land, survey: &mut *survey, last_tick, thought };
        let Ok(found) = dash.best(me, 1) else { break };
        best = found.map(|found| found.heading);
    }
    best
}

/// A search through the ticks of a boost, up to `last_tick`.
struct Dash<'a> {
    land: &'a mut Land,
    survey: &'a mut dyn Survey,
    last_tick: u32,
    thought: &'a mut Thought,
}

#[derive(Clone, Copy)]
struct Dashed {
    heading: Heading,
    /// The last tick that the rider could live through.
    life: i32,
}

impl Dash<'_> {
    /// The best heading for `tick`; `None` if all crash.
    fn best(&mut self, me: Racer, tick: u32) -> Result<Option<Dashed>, Stopped> {
        let mut best: Option<Dashed> = None;
        for heading in me.exits(self.land, tick).collect::<Vec<_>>() {
            let passed = towards(me.head, heading);
            let head = towards(passed, heading);
            self.land.take(passed);
            self.land.take(head);
            let life = if tick < self.last_tick {
                let next = self.best(Racer { head, heading, ..me }, tick + 1);
                next.map(|next| next.map_or(tick as i32, |next| next.life))
            } else {
                let life = tick as i32 + self.survey.alone(self.land, tick, head).life;
                self.thought.spend(self.survey.take_work()).map(|()| life)
            };
            self.land.release(passed);
            self.land.release(head);
            let life = life?;
            if best.is_none_or(|best| life > best.life) {
                best = Some(Dashed { heading, life });
            }
        }
        Ok(best)
    }
}
