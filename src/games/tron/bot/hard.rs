//! The `hard` bot: which search a position calls for.

use std::cmp::Reverse;

use super::{
    dash,
    duel::Duel,
    fill,
    land::{Cell, Land, towards},
    race::{Choice, Race, Racer},
    worth::Judge,
};
use crate::games::{
    Seat, Thought,
    tron::{Arena, Heading, timetable::Timetable},
};

/// What `hard` makes of a head-on crash between two. It rides on from a level position, but from
/// no worse: a rider that shuns a crash at any price can be pushed off the floor.
const DRAW_WORTH: i32 = -100;
/// A choice that leaves room for so many ticks is no plain trap.
const ROOMY: i32 = 100;
const MOST_RIDES: usize = 500;

/// A rider among the others who still ride.
pub(super) struct Field {
    pub(super) land: Land,
    pub(super) me: Racer,
    /// The rider that it could meet soonest; `None` when it is alone in its space.
    pub(super) rival: Option<Racer>,
    pub(super) others: Vec<Racer>,
    boost_ticks: u8,
}

impl Field {
    pub(super) fn new(arena: &Arena, seat: Seat, timetable: Timetable) -> Self {
        let land = Land::new(arena, timetable.closing);
        let racer = |seat: Seat| Racer::new(&arena.riders[seat.index()]);
        let me = racer(seat);
        let mut others: Vec<_> = arena.riding().filter(|&other| other != seat).map(racer).collect();
        let rival = land.nearest(me.head, &heads(&others)).map(|nearest| others.remove(nearest));
        Self { land, me, rival, others, boost_ticks: timetable.boost_ticks }
    }

    pub(super) fn race(&self, rival: Racer) -> Race {
        Race::new(self.land.clone(), [self.me, rival], heads(&self.others), self.boost_ticks)
    }

    pub(super) fn choose(self, thought: &mut Thought) -> Option<Choice> {
        match self.rival {
            Some(rival) => self.fight(rival, thought),
            None if self.me.boost_ticks > 0 => dash::best(self.land, self.me, thought).map(Choice::Steer),
            None => self.fill(thought).map(Choice::Steer),
        }
    }

    fn fight(&self, rival: Racer, thought: &mut Thought) -> Option<Choice> {
        let mut race = self.race(rival);
        let mut choices = race.choices(0).as_mut_slice().to_vec();
        // A boost makes the host ask every bot again, and this one may have queued a turn already,
        // which its view does not show. A boost on top of that turn would be blind.
        if self.others.iter().chain([&rival]).any(|other| other.boost_ticks == self.boost_ticks) {
            choices.retain(|&choice| choice != Choice::Boost);
        }
        let rooms = Choice::ALL
            .map(|choice| if choices.contains(&choice) { race.life_after(choice).min(ROOMY) } else { 0 });
        let room = |choice: Choice| rooms[choice.index()];
        // The search moves the rival alone, so it cannot see a third rider take the same cell. That
        // risk is shunned, unless every other choice gives up most of the room.
        let most_room = rooms.into_iter().max().unwrap_or(0);
        if choices.iter().any(|&choice| !self.is_contested(choice) && 2 * room(choice) >= most_room) {
            choices.retain(|&choice| !self.is_contested(choice));
        }
        // In a great hurry the search may not get past the first choice, so that must be no trap.
        choices.sort_by_key(|&choice| (Reverse(room(choice)), choice != Choice::Steer(self.me.heading)));
        if choices.len() > 1 {
            Duel::new(race, &Judge::TUNED, DRAW_WORTH, thought).search(&mut choices, u64::MAX);
        }
        choices.first().copied()
    }

    /// Whether a rider other than the rival could enter a cell of this choice in the same tick.
    fn is_contested(&self, choice: Choice) -> bool {
        let ours = match choice {
            Choice::Steer(heading) => self.way(&self.me, heading),
            Choice::Boost => self.way(&Racer { boost_ticks: 1, ..self.me }, self.me.heading),
        };
        let crosses =
            |other: &Racer, heading| self.way(other, heading).iter().any(|cell| ours.contains(cell));
        self.others.iter().any(|other| Heading::ALL.into_iter().any(|heading| crosses(other, heading)))
    }

    /// The cells that a rider would enter in the next tick.
    fn way(&self, racer: &Racer, heading: Heading) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut cell = racer.head;
        for _ in 0..racer.room(&self.land, heading, 1) {
            cell = towards(cell, heading);
            cells.push(cell);
        }
        cells
    }

    fn fill(self, thought: &mut Thought) -> Option<Heading> {
        let exits: Vec<_> = self.me.exits(&self.land, 1).collect();
        if exits.len() < 2 {
            return exits.first().copied();
        }
        let ride = fill::longest(self.land, self.me.head, MOST_RIDES, thought);
        let planned = exits.iter().find(|&&exit| ride.get(1) == Some(&towards(self.me.head, exit)));
        planned.or(exits.first()).copied()
    }
}

fn heads(racers: &[Racer]) -> Vec<Cell> {
    racers.iter().map(|racer| racer.head).collect()
}
