//! A room that is a table of a tournament. Its seats are given out before anyone comes, its rounds
//! start by themselves, and it plays until its [`Fixture`] has a result.

use std::time::Duration;

use parlor_net::Fingerprint;

use super::{plan::Plan, room::Room};
use crate::{
    games::{Action, Forfeit, Outcome, Seat},
    protocol::{
        Address, Attendance, Fixture, Kind, Person, PlayerId, RoundInfo, Tint,
        evening::{Format, Goal, Rotation, Sheet},
    },
    text::Name,
};

/// From when everyone has come until the first round: long enough to read who the opponents are.
const CALL: Duration = Duration::from_secs(5);

/// All that it takes to open a tournament's table.
#[derive(Debug, Clone)]
pub(crate) struct TablePlan {
    /// Its bots sit down after the entrants.
    pub(crate) plan: Plan,
    pub(crate) fixture: Fixture,
    pub(crate) goal: Goal,
    /// In seat order, each with the time that they have to come.
    pub(crate) entrants: Vec<(Invitee, Duration)>,
    /// The host, who watches unless they are one of the entrants.
    pub(crate) organiser: Invitee,
}

#[derive(Debug, Clone)]
pub(crate) struct Invitee {
    pub(crate) fingerprint: Fingerprint,
    pub(crate) name: Name,
    pub(crate) tint: Tint,
    pub(crate) addresses: Vec<Address>,
}

/// Opening a table.
impl Room {
    /// Every entrant is away until they come, so their grace is the countdown to a no-show.
    pub(in crate::room) fn of_table(table: &TablePlan, unix_ms: u64) -> Self {
        let mut room = Self::empty(table.fixture.table, &table.plan, unix_ms);
        room.share_terms();
        room.extensions.set(&Some(table.fixture.clone()));
        room.extensions.set(&Format::new(table.goal, Rotation::None));
        let mut seats = Seat::all(room.lobby.seats.len());
        for ((entrant, time_to_come), seat) in table.entrants.iter().zip(&mut seats) {
            let id = room.invite(entrant);
            room.sit(id, seat).expect("the seat is empty");
            room.lobby.set_attendance(id, Attendance::Away);
            room.graces.insert(id, *time_to_come);
        }
        for seat in seats.take(table.plan.bots.into()) {
            room.add_bot(seat, table.plan.policy.level).expect("the seat is empty");
        }
        room.lobby.host = room.invite(&table.organiser);
        room
    }

    /// Makes someone a member, unless they are one, and returns their id.
    pub(in crate::room) fn invite(&mut self, invitee: &Invitee) -> PlayerId {
        if let Some(member) = self.lobby.find(invitee.fingerprint) {
            return member.id;
        }
        let person = Person { addresses: invitee.addresses.clone(), ..Person::arriving(invitee.fingerprint) };
        self.add_player(&invitee.name, invitee.tint, Kind::Person(person))
    }
}

/// Running a table. None of this does anything in an ordinary room.
impl Room {
    pub(in crate::room) fn fixture(&self) -> Option<Fixture> {
        self.extensions.get()
    }

    fn keep_fixture(&mut self, fixture: Fixture) {
        if self.fixture().as_ref() != Some(&fixture) {
            self.extensions.set(&Some(fixture));
        }
    }

    pub(in crate::room) fn is_held(&self) -> bool {
        self.fixture().is_some_and(|fixture| fixture.is_held())
    }

    /// Whoever is away when the table goes on gets a whole grace, since the hold may have been the reason.
    pub(in crate::room) fn set_held(&mut self, is_held: bool) {
        let Some(mut fixture) = self.fixture() else { return };
        fixture.set_held(is_held);
        self.keep_fixture(fixture);
        self.interval = None;
        for left in self.graces.values_mut() {
            *left = self.policy.grace.max(CALL).max(*left);
        }
    }

    /// Notes who has forfeited, and ends the table once fewer than two have not.
    pub(in crate::room) fn judge_absences(&mut self) {
        let Some(mut fixture) = self.fixture().filter(|fixture| !fixture.is_over()) else { return };
        for id in fixture.entrants() {
            if !self.is_gone(id) {
                // At a larger table a bot has played on for them, and they may still come back.
                fixture.set_forfeited(id, false);
            } else if !(fixture.is_last_round() && self.has_played_out(id)) {
                fixture.set_forfeited(id, true);
            }
        }
        let contenders = fixture.contenders();
        // Nobody wins by the others' absence without having come.
        let awaits_winner =
            self.rounds_started == 0 && contenders.iter().any(|id| self.graces.contains_key(id));
        if contenders.len() < 2 && !awaits_winner {
            self.resign_all_but(&contenders);
            fixture.end();
        }
        self.keep_fixture(fixture);
    }

    fn is_gone(&self, id: PlayerId) -> bool {
        self.lobby
            .seat_of(id)
            .and_then(|seat| self.lobby.occupant(seat))
            .is_none_or(|player| player.gives_way())
    }

    /// Whether a player has earned their place in a round that is yet to be scored, as by playing their
    /// last card.
    fn has_played_out(&self, id: PlayerId) -> bool {
        let Some(round) = self.round().filter(|round| !round.is_scored()) else { return false };
        let Some(seat) = round.info().seat_of(id) else { return false };
        round.state().clone().forfeit(seat, Forfeit::Resigned).is_err()
    }

    fn resign_all_but(&mut self, contenders: &[PlayerId]) {
        self.start_round();
        let Some(info) = self.playing().map(|round| round.info().clone()) else { return };
        for (seat, player) in Seat::all(info.lineup.len()).zip(&info.lineup) {
            if !contenders.contains(&player.id) {
                // Refused only if the seat has finished, or the round has.
                let _ = self.act(seat, &Action::Resign);
            }
        }
    }

    /// For a round that has just been added to the sheet.
    pub(super) fn add_to_fixture(&mut self, info: &RoundInfo, outcome: &Outcome) {
        let Some(mut fixture) = self.fixture().filter(|fixture| !fixture.is_over()) else { return };
        let was_last = fixture.is_last_round() || self.extensions.get::<Sheet>().is_finished();
        let results = info.lineup.iter().zip(&outcome.places).zip(&outcome.scores);
        fixture.add_round(results.map(|((player, &place), &score)| (player.id, place, score)));
        if was_last {
            fixture.end_or_play_off();
        }
        // Or the play-off would be shown as the first round of another whole match.
        if fixture.is_play_off() && self.extensions.get::<Format>().goal != Goal::Open {
            self.extensions.set(&Format::new(Goal::Rounds(1), Rotation::None));
        }
        self.keep_fixture(fixture);
    }

    /// Counts down to the next round, so that nobody has to say that they are ready.
    pub(in crate::room) fn call_next_round(&mut self) {
        let Some(fixture) = self.fixture() else { return };
        if self.lobby.seat_of(self.lobby.host).is_none() {
            self.lobby.set_ready(self.lobby.host, true);
        }
        if fixture.is_over() {
            self.stop_match();
            // So that nobody is asked.
            self.lobby.set_all_ready(true);
        } else if self.is_table_waiting() {
            self.interval = None;
        } else if self.underway().is_none()
            && self.interval.is_none()
            && self.lobby.unready().next().is_some()
        {
            self.interval = Some(CALL);
        }
    }

    /// Whether no round may be dealt at this table, whoever is ready.
    pub(super) fn is_table_waiting(&self) -> bool {
        let awaits_arrivals = self.rounds_started == 0 && !self.graces.is_empty();
        self.fixture().is_some_and(|fixture| fixture.is_over() || fixture.is_held() || awaits_arrivals)
    }
}
