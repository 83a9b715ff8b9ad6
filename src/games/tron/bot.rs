//! The Tron bots. Each decision is a few floods of the floor, far shorter than a tick.
//!
//! `easy` turns when a wall is near. `normal` keeps the most space that it can reach first. `hard`
//! does so against the nearest rider's best reply.

use rand::{RngExt, seq::IndexedRandom};

use super::{Arena, Block, Heading, Spot};
use crate::games::{Level, Seat, Thought};

const EASY_WHIMS: f64 = 0.04;
/// A turn must gain this many cells. Without it, a bot zigzags for nothing.
const WORTH_A_TURN: i32 = 12;

/// Which cells are taken, row by row, with a taken border all round.
#[derive(Clone)]
pub(super) struct Floor {
    taken: Vec<bool>,
    stride: usize,
}

impl Floor {
    pub(super) fn new(arena: &Arena) -> Self {
        let stride = usize::from(arena.width) + 2;
        let mut floor = Self { taken: vec![true; stride * (usize::from(arena.height) + 2)], stride };
        let whole = Block(Spot(0, 0), Spot(arena.width - 1, arena.height - 1));
        whole.spots().for_each(|spot| floor.set(spot, !arena.is_inside(spot)));
        let blocks = arena.walls.iter().copied().chain(arena.riders.iter().flat_map(|rider| rider.trail()));
        blocks.flat_map(Block::spots).for_each(|spot| floor.set(spot, true));
        floor
    }

    fn index(&self, Spot(x, y): Spot) -> usize {
        usize::from(y.wrapping_add(1)) * self.stride + usize::from(x.wrapping_add(1))
    }

    fn set(&mut self, spot: Spot, taken: bool) {
        let index = self.index(spot);
        self.taken[index] = taken;
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.taken.get(self.index(spot)) == Some(&false)
    }

    fn exits(&self, from: Spot) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&heading| self.is_free(from.towards(heading)))
    }

    /// How many cells each head reaches before any other, and whether the first meets another.
    pub(super) fn territories(&self, heads: &[Spot]) -> (Vec<i32>, bool) {
        const WALL: u8 = u8::MAX;
        const FREE: u8 = WALL - 1;
        const SHARED: u8 = WALL - 2;

        let mut cells: Vec<(u8, u16)> =
            self.taken.iter().map(|&taken| (if taken { WALL } else { FREE }, 0)).collect();
        let mut queue: Vec<usize> = heads.iter().map(|&head| self.index(head)).collect();
        queue.iter().zip(0..).for_each(|(&index, owner)| cells[index] = (owner, 0));
        let (mut sizes, mut contested, mut next) = (vec![0; heads.len()], false, 0);
        while let Some(&index) = queue.get(next) {
            next += 1;
            let (owner, distance) = cells[index];
            if let Some(size) = sizes.get_mut(usize::from(owner)) {
                *size += 1;
            }
            for near in [index - 1, index + 1, index - self.stride, index + self.stride] {
                match cells[near] {
                    (FREE, _) => {
                        cells[near] = (owner, distance + 1);
                        queue.push(near);
                    }
                    (other, far) if other != WALL && other != owner => {
                        contested |= owner == 0 || other == 0;
                        cells[near].0 = if far == distance + 1 { SHARED } else { other };
                    }
                    _ => {}
                }
            }
        }
        (sizes, contested)
    }
}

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
