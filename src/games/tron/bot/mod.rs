//! The Tron bots.
//!
//! `easy` turns when a wall is near. `normal` keeps the most space that it can reach first. `hard`
//! searches ahead against the nearest rider, and fills its space with care once it is alone.

mod chambers;
mod claim;
mod duel;
mod fill;
mod land;

use land::Land;
use rand::{RngExt, seq::IndexedRandom};

use super::{Arena, Heading, Rider, Spot, floor::Floor};
use crate::games::{Level, Seat, Thought};

const EASY_WHIMS: f64 = 0.04;
/// A turn must gain this many cells. Without it, a bot zigzags for nothing.
const WORTH_A_TURN: i32 = 12;

pub(super) fn choose(arena: &Arena, seat: Seat, level: Level, thought: &mut Thought) -> Option<Heading> {
    let (floor, me) = (Floor::new(arena), &arena.riders[seat.index()]);
    let mut exits: Vec<_> = floor.exits(me.head).filter(|&exit| exit != me.heading.reversed()).collect();
    let mut others: Vec<_> =
        arena.riding().filter(|&other| other != seat).map(|other| arena.riders[other.index()].head).collect();
    match level {
        Level::Easy => wander(&floor, me, &exits, thought),
        Level::Normal => {
            exits.into_iter().max_by_key(|&exit| space_after(&floor, me, exit, &others, thought))
        }
        Level::Hard => {
            let mut land = Land::new(&floor);
            let distances =
                land.distances(floor.index(me.head), others.iter().map(|&other| floor.index(other)));
            let nearest = (0..others.len())
                .filter(|&other| distances[other].is_some())
                .min_by_key(|&other| distances[other]);
            let rival = nearest.map(|nearest| floor.index(others.remove(nearest)));
            // The search moves the rival alone, so it cannot see a third rider take the same cell.
            let is_safe = |&exit: &Heading| !is_contested(me.head.towards(exit), &others);
            if exits.iter().any(is_safe) {
                exits.retain(is_safe);
            }
            exits.sort_by_key(|&exit| exit != me.heading);
            let (head, others) = (floor.index(me.head), others.iter().map(|&other| floor.index(other)));
            match rival {
                _ if exits.len() < 2 => exits.pop(),
                Some(rival) => {
                    duel::best(&mut land, [head, rival].into_iter().chain(others).collect(), exits, thought)
                }
                None => fill::best(&mut land, head, exits, thought),
            }
        }
    }
}

fn wander(floor: &Floor, me: &Rider, exits: &[Heading], thought: &mut Thought) -> Option<Heading> {
    let has_room = |&exit: &Heading| floor.is_free(me.head.towards(exit).towards(exit));
    let roomy: Vec<_> = exits.iter().copied().filter(has_room).collect();
    let keeps_on = roomy.contains(&me.heading) && !thought.rng.random_bool(EASY_WHIMS);
    keeps_on.then_some(me.heading).or(roomy.choose(&mut thought.rng).or(exits.first()).copied())
}

fn is_contested(spot: Spot, others: &[Spot]) -> bool {
    others.iter().any(|other| Heading::ALL.iter().any(|&heading| other.towards(heading) == spot))
}

fn space_after(floor: &Floor, me: &Rider, exit: Heading, others: &[Spot], thought: &mut Thought) -> i32 {
    let to = me.head.towards(exit);
    let (sizes, meets_another) = floor.territories(&[&[to], others].concat());
    let straight = i32::from(exit == me.heading);
    // Alone in a chamber, it hugs the walls so as to waste nothing.
    let manner = if meets_another {
        8 * WORTH_A_TURN * straight + thought.rng.random_range(0..8)
    } else {
        straight - 2 * floor.exits(to).count() as i32
    };
    8 * sizes[0] / (1 + 3 * i32::from(is_contested(to, others))) + manner
}
