//! Two riders on a land, with ticks that can be played and taken back as the rules would play them.

use super::{
    chambers::Territory,
    land::{Cell, Land, cell_at, towards},
    survey::{self, Survey},
};
use crate::games::tron::{Heading, Rider};

/// What a rider does in a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Steer(Heading),
    /// Starts a boost, straight on. A bot answers with one action, so it cannot turn as well.
    Boost,
}

impl Choice {
    pub(super) const ALL: [Self; 5] = [
        Self::Steer(Heading::North),
        Self::Steer(Heading::East),
        Self::Steer(Heading::South),
        Self::Steer(Heading::West),
        Self::Boost,
    ];

    /// Its place in [`Self::ALL`].
    pub(super) fn index(self) -> usize {
        match self {
            Self::Steer(heading) => heading as usize,
            Self::Boost => Heading::ALL.len(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Racer {
    pub(super) head: Cell,
    pub(super) heading: Heading,
    pub(super) boosts_left: u8,
    pub(super) boost_ticks: u8,
}

impl Racer {
    pub(super) fn new(rider: &Rider) -> Self {
        let Rider { heading, boosts_left, boost_ticks, .. } = *rider;
        Self { head: cell_at(rider.head), heading, boosts_left, boost_ticks }
    }

    /// How many cells it moves in the next tick.
    pub(super) fn stride(&self) -> usize {
        if self.boost_ticks > 0 { 2 } else { 1 }
    }

    /// How many cells along `heading` it can ride in `tick`, up to its stride.
    pub(super) fn room(&self, land: &Land, heading: Heading, tick: u32) -> usize {
        if heading == self.heading.reversed() {
            return 0;
        }
        let mut cell = self.head;
        for ridden in 0..self.stride() {
            cell = towards(cell, heading);
            if !land.is_open(cell, tick) {
                return ridden;
            }
        }
        self.stride()
    }

    /// The headings on which it hits nothing that is there now.
    pub(super) fn exits(&self, land: &Land, tick: u32) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&heading| self.room(land, heading, tick) == self.stride())
    }

    /// The ticks that `steps` last, of which a boost takes two at a time.
    pub(super) fn ticks_for(&self, steps: i32) -> i32 {
        (steps - i32::from(self.boost_ticks)).max(steps / 2)
    }

    fn key(&self) -> u64 {
        let boosts = u64::from(self.boosts_left) << 8 | u64::from(self.boost_ticks);
        (boosts << 2 | self.heading as u64) << 14 ^ self.head as u64
    }
}

/// A tick that was played.
pub(super) struct Played {
    /// By rider.
    pub(super) crashed: [bool; 2],
    riders_before: [Racer; 2],
    trails_before: u64,
    taken: [Cell; 4],
    taken_count: usize,
}

pub(super) struct Race {
    land: Land,
    survey: Box<dyn Survey>,
    /// Ours, then the rival.
    pub(super) riders: [Racer; 2],
    /// The heads of the other riders, who stand still.
    others: Vec<Cell>,
    /// How long a boost lasts.
    pub(super) boost_ticks: u8,
    /// How many ticks have been played.
    pub(super) tick: u32,
    /// A hash of the cells that those ticks took.
    trails: u64,
}

impl Race {
    pub(super) fn new(land: Land, riders: [Racer; 2], others: Vec<Cell>, boost_ticks: u8) -> Self {
        Self { survey: survey::for_land(&land), land, riders, others, boost_ticks, tick: 0, trails: 0 }
    }

    pub(super) fn is_crowded(&self) -> bool {
        !self.others.is_empty()
    }

    /// A hash of the position.
    pub(super) fn key(&self) -> u64 {
        let riders = self.riders[0].key() << 32 | self.riders[1].key();
        mix(mix(riders) ^ self.trails ^ u64::from(self.tick))
    }

    /// A rider's choices that hit nothing which is there now, or failing that, those that get
    /// furthest: a boosted rider that is doomed can still ram the other. There is always one.
    pub(super) fn choices(&self, rider: usize) -> Choices {
        let racer = self.riders[rider];
        let rooms = Heading::ALL.map(|heading| racer.room(&self.land, heading, self.tick + 1));
        let most = rooms.into_iter().max().unwrap_or(0);
        let mut choices = Choices { list: [Choice::Steer(racer.heading); 4], len: 0 };
        if most == 0 {
            choices.push(Choice::Steer(racer.heading));
            return choices;
        }
        for heading in Heading::ALL.into_iter().filter(|&heading| rooms[heading as usize] == most) {
            choices.push(Choice::Steer(heading));
        }
        if racer.boosts_left > 0 && racer.boost_ticks == 0 {
            let boosted = Racer { boost_ticks: 1, ..racer };
            if boosted.room(&self.land, racer.heading, self.tick + 1) == boosted.stride() {
                choices.push(Choice::Boost);
            }
        }
        choices
    }

    pub(super) fn play(&mut self, choices: [Choice; 2]) -> Played {
        let mut played = Played {
            crashed: [false; 2],
            riders_before: self.riders,
            trails_before: self.trails,
            taken: [0; 4],
            taken_count: 0,
        };
        self.tick += 1;
        for (racer, choice) in self.riders.iter_mut().zip(choices) {
            match choice {
                Choice::Steer(heading) => racer.heading = heading,
                Choice::Boost => {
                    racer.boosts_left -= 1;
                    racer.boost_ticks = self.boost_ticks;
                }
            }
        }
        self.step([true; 2], &mut played);
        let boosted = [0, 1].map(|rider| self.riders[rider].boost_ticks > 0 && !played.crashed[rider]);
        if boosted.contains(&true) {
            self.step(boosted, &mut played);
        }
        for racer in &mut self.riders {
            racer.boost_ticks = racer.boost_ticks.saturating_sub(1);
        }
        played
    }

    /// Moves these riders by a cell. As in the rules, crashes are judged before anyone moves.
    fn step(&mut self, moves: [bool; 2], played: &mut Played) {
        let targets = self.riders.map(|racer| towards(racer.head, racer.heading));
        let is_head_on = moves == [true; 2] && targets[0] == targets[1];
        for rider in [0, 1].into_iter().filter(|&rider| moves[rider]) {
            let target = targets[rider];
            if is_head_on || !self.land.is_open(target, self.tick) {
                played.crashed[rider] = true;
                continue;
            }
            self.land.take(target);
            self.riders[rider].head = target;
            self.trails ^= mix(target as u64);
            played.taken[played.taken_count] = target;
            played.taken_count += 1;
        }
    }

    pub(super) fn take_back(&mut self, played: &Played) {
        for &cell in &played.taken[..played.taken_count] {
            self.land.release(cell);
        }
        self.riders = played.riders_before;
        self.trails = played.trails_before;
        self.tick -= 1;
    }

    /// A boost under way adds nothing to a territory. Growing one at double pace would promise its
    /// rider the extra cells in every direction at once, and make a boost look far too good.
    pub(super) fn territories(&mut self) -> [Territory; 2] {
        let heads = self.riders.map(|racer| racer.head);
        let mut territories = self.survey.contest(&self.land, self.tick, heads, &self.others);
        for (territory, racer) in territories.iter_mut().zip(&self.riders) {
            territory.life = territory.life.min(racer.ticks_for(territory.steps));
        }
        territories
    }

    /// At most how long our rider could last after a choice, if nobody else moved.
    pub(super) fn life_after(&mut self, choice: Choice) -> i32 {
        let racer = self.riders[0];
        let heading = if let Choice::Steer(heading) = choice { heading } else { racer.heading };
        let cell = towards(racer.head, heading);
        if self.land.is_free(cell) { self.survey.alone(&self.land, self.tick + 1, cell).life } else { 0 }
    }

    /// How many more boosts our rider has left than the rival.
    pub(super) fn boost_lead(&self) -> i32 {
        i32::from(self.riders[0].boosts_left) - i32::from(self.riders[1].boosts_left)
    }

    /// The work done since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        self.survey.take_work()
    }
}

/// At most three headings and a boost, kept off the heap as every position of a search has some.
pub(super) struct Choices {
    list: [Choice; 4],
    len: usize,
}

impl Choices {
    fn push(&mut self, choice: Choice) {
        self.list[self.len] = choice;
        self.len += 1;
    }

    pub(super) fn as_mut_slice(&mut self) -> &mut [Choice] {
        &mut self.list[..self.len]
    }
}

/// Spreads every bit of a number over the whole word.
pub(super) fn mix(number: u64) -> u64 {
    /// 2^64 over the golden ratio.
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let once = (number ^ number >> 32).wrapping_mul(ODD);
    let twice = (once ^ once >> 29).wrapping_mul(ODD);
    twice ^ twice >> 32
}
