//! What must hold at the end of every run.

use std::{sync::Arc, time::Duration};

use super::{app::App, world::World};
use crate::{
    protocol::Who,
    tournament::{EntrantId, Notice, Table, Tournament},
};

impl World {
    pub(super) fn running(&self) -> impl Iterator<Item = &App> {
        self.apps.iter().filter(|app| app.hall().is_some())
    }

    /// Runs until every app that is still there has the end, and checks that they agree on all of it.
    pub(super) fn finish(&mut self) -> Arc<Tournament> {
        self.run_until("everyone has the same end", |world| {
            let organiser = world.running().next().map(|app| app.tournament().organiser());
            let has_end = |app: &App| {
                app.hall().is_some_and(|hall| hall.may_leave)
                    && Some(app.tournament().organiser()) == organiser
            };
            world.running().all(has_end)
        });
        // For the last tables to close.
        self.run_for(Duration::from_secs(13));
        let (seed, end) = (self.seed, self.running().next().unwrap().tournament().clone());
        assert!(end.stages().iter().all(|stage| !stage.tables.is_empty()), "seed {seed}");
        for app in self.running() {
            let name = &app.me.hello.name;
            assert_eq!(app.tournament(), &end, "seed {seed}: {name} has another tournament");
            let stored = app.journal.as_ref().and_then(|journal| journal.tournament());
            assert_eq!(stored.as_ref(), Some(&*end), "seed {seed}: {name} has not stored the end");
            assert!(
                app.notices.iter().any(|notice| matches!(notice, Notice::Finished(_))),
                "seed {seed}: {name}"
            );
            assert!(app.at_tables.is_empty(), "seed {seed}: {name} still has the journal of a table");
        }
        end
    }

    /// Checks that no result which any app was told is missing from the `end`, or differs there.
    pub(super) fn check_that_no_result_was_lost(&self, end: &Tournament) {
        for app in self.running() {
            for notice in &app.notices {
                if let Notice::StageFinished(then) = notice {
                    assert!(
                        end.stages().starts_with(then.stages()),
                        "seed {}: {}",
                        self.seed,
                        app.me.hello.name
                    );
                }
            }
        }
    }

    /// For tables of one round: checks that each result is that of the round which its players have recorded.
    pub(super) fn check_results_against_histories(&self, end: &Tournament) {
        let mut checked = 0;
        for (index, stage) in end.stages().iter().enumerate() {
            let is_one_round = |table: &&Table| {
                !table.is_bye() && table.advancing == 0 && !end.programme().rules(index).game().is_real_time()
            };
            for table in stage.tables.iter().filter(is_one_round) {
                for &player in &table.players {
                    let app = self.app_of(end, player);
                    let rooms = &app.journal.as_ref().unwrap().rooms;
                    let round = app.history.iter().find(|round| rooms.get(&round.room) == Some(&index));
                    let round =
                        round.unwrap_or_else(|| panic!("seed {}: {player:?} lacks stage {index}", self.seed));
                    let people = round.info.lineup.iter().zip(&round.outcome.places);
                    let places: Vec<_> =
                        people.filter(|(seat, _)| seat.who != Who::Bot).map(|(_, &place)| place).collect();
                    let ahead = places.iter().filter(|&&place| place < places[round.seat.index()]).count();
                    assert_eq!(table.place_of(player), Some(1 + ahead as u8), "seed {}", self.seed);
                    checked += 1;
                }
            }
        }
        assert!(checked > 0, "seed {}: no table had one round", self.seed);
    }

    pub(super) fn app_of(&self, tournament: &Tournament, entrant: EntrantId) -> &App {
        &self.apps[usize::from(tournament.entrant(entrant).unwrap().person.fingerprint.0[0])]
    }
}

/// The stages in which an app's player forfeited, counted from 0.
pub(super) fn forfeits_of(tournament: &Tournament, app: usize) -> Vec<usize> {
    let Some(entrant) = tournament.find(super::app::fingerprint(app)) else { return Vec::new() };
    let has_forfeited =
        |&index: &usize| tournament.stages()[index].tables.iter().any(|table| table.is_forfeited_by(entrant));
    (0..tournament.stages().len()).filter(has_forfeited).collect()
}

pub(super) fn has_forfeits(tournament: &Tournament) -> bool {
    let mut results =
        tournament.stages().iter().flat_map(|stage| &stage.tables).filter_map(|table| table.result.as_ref());
    results.any(|result| !result.forfeits.is_empty())
}

/// The stages in which an app's player had a table or a bye.
pub(super) fn stages_of(tournament: &Tournament, app: usize) -> Vec<usize> {
    let entrant = tournament.find(super::app::fingerprint(app)).unwrap();
    (0..tournament.stages().len())
        .filter(|&index| tournament.stages()[index].table_of(entrant).is_some())
        .collect()
}
