//! The Tron bots. Each decision is a few floods of the floor, far shorter than a tick.
//!
//! `easy` turns when a wall is near. `normal` keeps the most space that it can reach first. `hard`
//! does so against the nearest rider's best reply.

use rand::{RngExt, seq::IndexedRandom};

use super::{Arena, Heading, Spot, floor::Floor};
use crate::games::{Level, Seat, Thought};

const EASY_WHIMS: f64 = 0.04;
/// A turn must gain this many cells. Without it, a bot zigzags for nothing.
const WORTH_A_TURN: i32 = 12;

pub(super) fn choose(arena: &Arena, seat: Seat, level: Level, thought: &mut Thought) -> Option<Heading> {
    let (floor, me) = (Floor::new(arena), &arena.riders[seat.index()]);
    let exits: Vec<_> = floor.exits(me.head).filter(|&exit| exit != me.heading.reversed()).collect();
    if level == Level::Easy {
        let has_room = |&exit: &Heading| floor.is_free(me.head.towards(exit).towards(exit));
        let roomy: Vec<_> = exits.iter().copied().filter(has_room).collect();
        let keeps_on = roomy.contains(&me.heading) && !thought.rng.random_bool(EASY_WHIMS);
        return keeps_on.then_some(me.heading).or(roomy.choose(&mut thought.rng).or(exits.first()).copied());
    }
    let distance =
        |other: &Spot| u16::from(other.0.abs_diff(me.head.0)) + u16::from(other.1.abs_diff(me.head.1));
    let mut others: Vec<_> =
        arena.riding().filter(|&other| other != seat).map(|other| arena.riders[other.index()].head).collect();
    others.sort_by_key(distance);
    let mut worth = |exit: Heading| {
        let to = me.head.towards(exit);
        let replies = others
            .first()
            .filter(|_| level == Level::Hard)
            .into_iter()
            .flat_map(|&nearest| floor.exits(nearest).map(move |reply| nearest.towards(reply)));
        let against = |reply: Option<Spot>| {
            let heads: Vec<_> = [to]
                .into_iter()
                .chain(reply)
                .chain(others.iter().copied().skip(usize::from(reply.is_some())))
                .collect();
            floor.territories(&heads)
        };
        let (sizes, contested) = replies
            .filter(|&reply| reply != to)
            .map(|reply| against(Some(reply)))
            .min()
            .unwrap_or_else(|| against(None));
        let is_risky =
            others.iter().any(|other| Heading::ALL.iter().any(|&heading| other.towards(heading) == to));
        let straight = i32::from(exit == me.heading);
        // Alone in a chamber, it hugs the walls so as to waste nothing.
        let manner = if contested {
            8 * WORTH_A_TURN * straight + thought.rng.random_range(0..8)
        } else {
            straight - 2 * floor.exits(to).count() as i32
        };
        8 * sizes[0] / (1 + 3 * i32::from(is_risky)) + manner
    };
    exits.into_iter().max_by_key(|&exit| worth(exit))
}
