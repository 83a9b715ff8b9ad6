//! Floors, obstacles and starting places.
//!
//! Riders start evenly round a ring, facing inwards, and obstacles repeat round the same ring. For
//! 2, 4 and 8 riders the floor's mirror symmetries take any start to any other. No grid has a
//! symmetry for 3, 5, 6 or 7, so those floors are round, and the starts are shifted by a few cells
//! until each is nearest to about as much of the floor.

use std::{
    collections::BTreeMap,
    f64::consts::TAU,
    sync::{Mutex, PoisonError},
};

use super::{Arena, Block, Heading, Spot, floor::Floor};

/// The riders' ring, as a share of the way from the centre to the edge.
const RING: f64 = 0.78;
const MOST_SHIFTS: usize = 16;
/// Free cells that every rider has ahead at the start.
const RUNWAY: usize = 5;

/// An arena that is ready for its riders.
#[derive(Clone)]
pub(super) struct Course {
    pub(super) empty: Arena,
    pub(super) starts: Vec<(Spot, Heading)>,
}

impl Course {
    /// Evening out the starts floods the floor hundreds of times, and a host that takes a ride over
    /// does it while everyone waits. So each course is worked out only once.
    pub(super) fn of(riders: u8, obstacles: &str) -> Self {
        static KNOWN: Mutex<BTreeMap<(u8, String), Course>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (riders, obstacles.to_owned());
        known.entry(key).or_insert_with(|| Layout::new(riders).course(obstacles)).clone()
    }
}

struct Layout {
    width: u8,
    height: u8,
    riders: u8,
}

impl Layout {
    fn new(riders: u8) -> Self {
        let (width, height) = match riders {
            ..=2 => (49, 37),
            3 => (53, 53),
            4 => (61, 45),
            5 => (61, 61),
            6 | 8 => (65, 65),
            _ => (69, 69),
        };
        Self { width, height, riders }
    }

    fn course(&self, obstacles: &str) -> Course {
        let walls = self.walls(obstacles);
        let empty = Arena { width: self.width, height: self.height, walls, margin: 0, riders: Vec::new() };
        Course { starts: self.starts(&empty), empty }
    }

    fn radii(&self) -> (f64, f64) {
        (f64::from(self.width / 2), f64::from(self.height / 2))
    }

    /// The angle between neighbours, and that of the first rider.
    fn angles(&self) -> (f64, f64) {
        let sector = TAU / f64::from(self.riders);
        (sector, if self.riders.is_multiple_of(4) { sector / 2.0 } else { TAU / 2.0 })
    }

    /// `arena` has its walls, and no riders yet.
    fn starts(&self, arena: &Arena) -> Vec<(Spot, Heading)> {
        let (floor, mut starts) = (Floor::new(arena), self.ring());
        let unevenness = |starts: &Vec<(Spot, Heading)>| {
            let sizes = floor.territories(&starts.iter().map(|start| start.0).collect::<Vec<_>>()).sizes;
            sizes.iter().flat_map(|a| sizes.iter().map(move |b| (a - b).pow(2))).sum::<i32>()
        };
        for _ in (0..MOST_SHIFTS).filter(|_| !self.riders.is_power_of_two()) {
            let shifted = |(index, shift): (usize, Heading)| {
                let mut starts = starts.clone();
                let (spot, heading) = (starts[index].0.towards(shift), starts[index].1);
                starts[index].0 = spot;
                let ahead = std::iter::successors(Some(spot), |spot| Some(spot.towards(heading)));
                ahead.take(RUNWAY + 1).all(|spot| floor.is_free(spot)).then_some(starts)
            };
            let shifts = (0..starts.len()).flat_map(|index| Heading::ALL.map(|shift| (index, shift)));
            starts = [starts.clone()]
                .into_iter()
                .chain(shifts.filter_map(shifted))
                .min_by_key(unevenness)
                .unwrap_or_default();
        }
        starts
    }

    fn ring(&self) -> Vec<(Spot, Heading)> {
        let ((wide, tall), (sector, first)) = (self.radii(), self.angles());
        let start = |index: u8| {
            let (sin, cos) = (first + sector * f64::from(index)).sin_cos();
            let (x, y) = ((cos * wide * RING).round(), (sin * tall * RING).round());
            let heading = match (x.abs() >= y.abs(), x > 0.0, y > 0.0) {
                (true, true, _) => Heading::West,
                (true, false, _) => Heading::East,
                (false, _, true) => Heading::North,
                (false, _, false) => Heading::South,
            };
            (Spot((wide + x) as u8, (tall + y) as u8), heading)
        };
        (0..self.riders).map(start).collect()
    }

    fn is_wall(&self, Spot(x, y): Spot, obstacles: &str) -> bool {
        let ((wide, tall), (sector, first)) = (self.radii(), self.angles());
        let (x, y) = ((f64::from(x) - wide) / wide, (f64::from(y) - tall) / tall);
        let radius = x.hypot(y);
        // Folded, so that riders lie at one side of a wedge and the line between two at the other.
        let from_border = ((y.atan2(x) - first).rem_euclid(sector) - sector / 2.0).abs();
        let (along, across) = (radius * from_border.cos(), radius * from_border.sin());
        let is_obstacle = match obstacles {
            "pillars" => radius < 0.113 || (along - 0.52).hypot(across) < 0.107,
            "spokes" => (0.403..0.853).contains(&along) && across < 0.037,
            "keep" => (0.253..0.323).contains(&radius) && from_border > sector * 0.213,
            _ => false,
        };
        is_obstacle || !self.riders.is_power_of_two() && radius > 1.01
    }

    /// As runs along the rows.
    fn walls(&self, obstacles: &str) -> Vec<Block> {
        let mut walls: Vec<Block> = Vec::new();
        let floor = Block(Spot(0, 0), Spot(self.width - 1, self.height - 1));
        for spot in floor.spots().filter(|&spot| self.is_wall(spot, obstacles)) {
            match walls.last_mut() {
                Some(run) if run.1.towards(Heading::East) == spot => run.1 = spot,
                _ => walls.push(Block(spot, spot)),
            }
        }
        walls
    }
}
