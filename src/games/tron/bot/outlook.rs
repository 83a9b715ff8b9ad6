//! How long a rider and its rival could last, as `hard` sees it. A review is built on this.

use super::{
    duel::Duel,
    fill,
    hard::Field,
    land::{Land, cell_at, towards},
    race::{Race, Racer},
    survey,
    table::End,
    worth::{Judge, are_apart},
};
use crate::games::{
    Seat, Stopped, Thought,
    tron::{Arena, Heading, timetable::Timetable},
};

/// A study goes no deeper once it has done this much work. Its last depth may treble that.
const STUDY_WORK: u64 = 1_200;
const STUDY_RIDES: usize = 6;
/// The work of making a land and a survey of it.
const SETUP_WORK: u64 = 4;

/// How many more ticks each of two riders could ride. A rider that has crashed has none.
#[derive(Debug, Clone, Copy)]
pub(in crate::games::tron) struct Outlook {
    pub own: i32,
    pub rival: i32,
    /// Whether neither can take ground from anyone, or lose any, from here on.
    pub is_settled: bool,
}

/// A position, and the two riders whose outlook is asked for.
#[derive(Clone, Copy)]
pub(in crate::games::tron) struct Question<'a> {
    pub arena: &'a Arena,
    pub timetable: Timetable,
    pub seat: Seat,
    pub rival: Seat,
}

impl Question<'_> {
    /// By the territories as they stand. It takes some microseconds.
    pub(in crate::games::tron) fn glance(self, thought: &mut Thought) -> Result<Outlook, Stopped> {
        let pair = [self.seat, self.rival];
        let riders = pair.map(|seat| &self.arena.riders[seat.index()]);
        let land = Land::new(self.arena, self.timetable.closing);
        let others: Vec<_> = (self.arena.riding().filter(|seat| !pair.contains(seat)))
            .map(|seat| cell_at(self.arena.riders[seat.index()].head))
            .collect();
        let racers = riders.map(Racer::new);
        let rides = riders.map(|rider| rider.is_riding());
        if rides.contains(&false) && others.is_empty() {
            // A rider that has crashed takes no ground from the last one.
            let mut survey = survey::for_land(&land);
            let mut life = |racer: Racer| racer.ticks_for(survey.alone(&land, 0, racer.head).life);
            let [own, rival] = [0, 1].map(|rider| if rides[rider] { life(racers[rider]) } else { 0 });
            thought.spend(SETUP_WORK + survey.take_work())?;
            return Ok(Outlook { own, rival, is_settled: true });
        }
        let mut race = Race::new(land, racers, others, self.timetable.boost_ticks);
        let territories = race.territories();
        thought.spend(SETUP_WORK + race.take_work())?;
        let [own, rival] = [0, 1].map(|rider| if rides[rider] { territories[rider].life } else { 0 });
        Ok(Outlook { own, rival, is_settled: are_apart(&territories) || !rides[0] })
    }

    /// By a search where riders can meet, and by planned rides where they cannot. It takes some
    /// milliseconds.
    pub(in crate::games::tron) fn study(self, thought: &mut Thought) -> Result<Outlook, Stopped> {
        let mut outlook = self.glance(thought)?;
        if !self.arena.riders[self.seat.index()].is_riding() {
            return Ok(outlook);
        }
        let field = Field::new(self.arena, self.seat, self.timetable);
        if let Some(nearest) = field.rival {
            let race = field.race(nearest);
            let mut choices = race.choices(0);
            let score = Duel::new(race, &Judge::TUNED, 0, thought).search(choices.as_mut_slice(), STUDY_WORK);
            let score = score.ok_or(Stopped)?;
            // That one rider could ram the other says nothing of their ground, so the glance stands.
            if score.end != End::BothCrash {
                outlook.own = score.lives[0].into();
                // In a crowd the search is against the nearest rider, who need not be the rival.
                if field.others.is_empty() {
                    outlook.rival = score.lives[1].into();
                    outlook.is_settled = score.end == End::Settled;
                }
            }
        } else {
            outlook.own = planned_ticks(&field.land, field.me, thought);
            let rival = &self.arena.riders[self.rival.index()];
            if outlook.is_settled && rival.is_riding() {
                outlook.rival = planned_ticks(&field.land, Racer::new(rival), thought);
            }
        }
        // A search or a plan that was cut short still answers, but is not to be trusted here.
        thought.spend(0)?;
        Ok(outlook)
    }
}

fn planned_ticks(land: &Land, racer: Racer, thought: &mut Thought) -> i32 {
    let ride = fill::longest(land.clone(), racer.head, STUDY_RIDES, thought);
    racer.ticks_for(ride.len() as i32 - 1)
}

/// Whether no other rider can reach a cell that this one can.
pub(in crate::games::tron) fn is_alone(arena: &Arena, seat: Seat) -> bool {
    let head = |seat: Seat| cell_at(arena.riders[seat.index()].head);
    let others: Vec<_> = arena.riding().filter(|&other| other != seat).map(head).collect();
    Land::new(arena, None).nearest(head(seat), &others).is_none()
}

/// How many free cells are joined to the one that `heading` leads to, with that one.
pub(in crate::games::tron) fn space_towards(arena: &Arena, seat: Seat, heading: Heading) -> usize {
    let mut land = Land::new(arena, None);
    let entrance = towards(cell_at(arena.riders[seat.index()].head), heading);
    if !land.is_free(entrance) {
        return 0;
    }
    land.take(entrance);
    1 + land.reachable(entrance).count()
}
