//! The `easy` and `normal` bots, which look at the next step only and never boost.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    land::{Land, towards},
    race::Racer,
    survey,
};
use crate::games::{
    Seat, Thought,
    tron::{Arena, Heading, Rider, Spot, floor::Floor},
};

/// `easy` turns for no reason once in so many ticks.
const EASY_WHIMS: u32 = 25;
/// `easy` sees that a space is a trap if it has no room for this many steps.
const EASY_FORESIGHT: i32 = 8;
/// A turn must gain this many cells. Without it, a bot zigzags for nothing.
const WORTH_A_TURN: i32 = 12;

/// Keeps straight on until a wall is near, and then turns either way, but not into a plain trap.
pub(super) fn easy(land: &Land, me: &Racer, thought: &mut Thought) -> Option<Heading> {
    let mut survey = survey::for_land(land);
    let mut safe = Vec::new();
    let mut safest = None;
    for exit in me.exits(land, 1) {
        let to = towards(me.head, exit);
        let room = survey.alone(land, 1, to).life.min(EASY_FORESIGHT);
        let safety = Some((room, land.is_free(towards(to, exit))));
        if safety > safest {
            safest = safety;
            safe.clear();
        }
        if safety == safest {
            safe.push(exit);
        }
    }
    if safe.contains(&me.heading) && !thought.rng.random_ratio(1, EASY_WHIMS) {
        return Some(me.heading);
    }
    safe.choose(&mut thought.rng).copied()
}

/// Keeps the most cells that it can reach first.
pub(super) fn normal(arena: &Arena, seat: Seat, exits: &[Heading], thought: &mut Thought) -> Option<Heading> {
    let floor = Floor::new(arena);
    let others: Vec<_> =
        arena.riding().filter(|&other| other != seat).map(|other| arena.riders[other.index()].head).collect();
    let me = &arena.riders[seat.index()];
    exits.iter().copied().max_by_key(|&exit| space_after(&floor, me, exit, &others, thought))
}

fn is_contested(spot: Spot, others: &[Spot]) -> bool {
    others.iter().any(|other| Heading::ALL.iter().any(|&heading| other.towards(heading) == spot))
}

fn space_after(floor: &Floor, me: &Rider, exit: Heading, others: &[Spot], thought: &mut Thought) -> i32 {
    let to = me.head.towards(exit);
    let claims = floor.territories(&[&[to], others].concat());
    let straight = i32::from(exit == me.heading);
    // Alone in a chamber, it hugs the walls so as to waste nothing.
    let manner = if claims.first_meets_another {
        8 * WORTH_A_TURN * straight + thought.rng.random_range(0..8)
    } else {
        straight - 2 * floor.exits(to).count() as i32
    };
    8 * claims.sizes[0] / (1 + 3 * i32::from(is_contested(to, others))) + manner
}
