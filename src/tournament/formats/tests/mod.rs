//! Tournaments played out from fixed seeds, and what every format promises at every stage.

mod foreign;
mod knockout;
mod ranking;
mod round_robin;
mod swiss;

use std::collections::BTreeSet;

use rand::rngs::ChaCha20Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::tournament::MAX_ENTRANTS;
use crate::tournament::field::Availability::{Playing, SittingOut, Withdrawn};
use crate::tournament::stage::TableResult;

/// No tournament here has reason to be longer, so one that is has become endless.
const MAX_STAGES: usize = 300;

struct Run {
    /// What a failure prints, which is enough to play it again.
    name: String,
    format: Format,
    table_sizes: Vec<u8>,
    stage_limit: Option<u16>,
    entrants: Vec<Availability>,
    stages: Vec<Stage>,
    rng: ChaCha20Rng,
}

impl Run {
    fn new(format: Format, table_sizes: &[u8], entrants: usize, seed: u64) -> Self {
        Self {
            name: format!("{format:?} at {table_sizes:?} for {entrants}, seed {seed}"),
            format,
            table_sizes: table_sizes.to_vec(),
            stage_limit: None,
            entrants: vec![Playing; entrants],
            stages: Vec::new(),
            rng: ChaCha20Rng::seed_from_u64(seed),
        }
    }

    fn field(&self) -> Field<'_> {
        Field {
            format: self.format,
            table_sizes: self.table_sizes.clone(),
            stage_limit: self.stage_limit,
            entrants: self.entrants.clone(),
            stages: &self.stages,
        }
    }

    /// Pairs a stage, if one can be, and checks the promises that all formats share.
    fn pair(&mut self) -> bool {
        let field = self.field();
        let name = &self.name;
        let next = next_stage(&field);
        assert_eq!(next == Next::Finished, expected_stages(&field) == self.stages.len(), "{name}");
        let Next::Tables(tables) = next else {
            let may_wait = playing(&field).len() < 2 && remaining(&field).len() >= 2;
            assert!(next == Next::Finished || may_wait, "{name}");
            return false;
        };
        assert!(self.stages.len() < MAX_STAGES, "{name}");
        assert!(tables.is_sorted_by_key(Table::is_bye) && !tables[0].is_bye(), "{name}");
        let size = field.table_size(self.stages.len());
        assert!(tables.iter().all(|table| (1..=size).contains(&table.players.len())), "{name}");
        let seated = seated(&tables);
        assert!(seated.is_sorted_by(|a, b| a < b), "{name}: somebody is seated twice");
        assert!(seated.iter().all(|entrant| self.entrants[entrant.index()] == Playing), "{name}");
        self.stages.push(Stage { tables });
        true
    }

    fn tables(&self) -> &[Table] {
        &self.stages.last().expect("a stage is paired").tables
    }

    /// The last stage seats all who are playing at the fewest tables, evenly.
    fn assert_everybody_is_seated_evenly(&self) {
        let playing = playing(&self.field());
        assert_eq!(seated(self.tables()), playing, "{}", self.name);
        self.assert_even_tables();
    }

    fn assert_even_tables(&self) {
        let size = self.field().table_size(self.stages.len() - 1);
        let sizes: Vec<usize> = self.tables().iter().map(|table| table.players.len()).collect();
        assert_eq!(sizes.len(), sizes.iter().sum::<usize>().div_ceil(size), "{}", self.name);
        assert!(sizes.iter().all(|&a| sizes.iter().all(|&b| a <= b + 1)), "{}", self.name);
    }

    /// Gives the open tables random results, with some ties, and forfeits at the given rate.
    fn play(&mut self, forfeit_rate: f64) {
        let stage = self.stages.last_mut().expect("a stage is paired");
        for table in stage.tables.iter_mut().filter(|table| table.result.is_none()) {
            let mut scores = Vec::new();
            let mut forfeits = Vec::new();
            for &player in &table.players {
                if self.rng.random_bool(forfeit_rate) {
                    forfeits.push(player);
                    scores.push(0);
                } else {
                    scores.push(self.rng.random_range(1..=6));
                }
            }
            let place = |score| 1 + scores.iter().filter(|&other| other > score).count() as u8;
            let places = scores.iter().map(place).collect();
            table.result = Some(TableResult { places, forfeits, is_corrected: false });
        }
    }

    /// Gives each open table to its better seeds.
    fn play_to_seed(&mut self) {
        let stage = self.stages.last_mut().expect("a stage is paired");
        for table in stage.tables.iter_mut().filter(|table| table.result.is_none()) {
            let places = break_tie_by_seed(&table.players, &vec![1; table.players.len()]);
            table.result = Some(TableResult { places, forfeits: Vec::new(), is_corrected: false });
        }
    }

    fn play_to_the_end(&mut self) {
        while self.pair() {
            self.play(0.0);
        }
    }

    /// Brings back those who sat out. Then somebody may withdraw, sit out or enter.
    fn disturb(&mut self) {
        self.recall();
        for (change, rate) in [(Withdrawn, 0.2), (SittingOut, 0.3), (SittingOut, 0.2)] {
            let index = self.rng.random_range(0..self.entrants.len());
            if self.rng.random_bool(rate) && self.entrants[index] == Playing {
                self.entrants[index] = change;
            }
        }
        let is_open = self.entrants.len() < MAX_ENTRANTS && takes_late_entry(&self.field());
        if self.stages.len() < 6 && self.rng.random_bool(0.3) && is_open {
            self.entrants.push(Playing);
        }
    }

    fn recall(&mut self) {
        for entrant in self.entrants.iter_mut().filter(|entrant| **entrant == SittingOut) {
            *entrant = Playing;
        }
    }

    /// Disturbs the field and pairs it. If that means waiting, those who sit out come back.
    fn pair_disturbed(&mut self) -> bool {
        self.disturb();
        if self.pair() {
            return true;
        }
        self.recall();
        self.pair()
    }

    fn all_tables(&self) -> impl Iterator<Item = &Table> {
        self.stages.iter().flat_map(|stage| &stage.tables)
    }

    /// Each two who have shared a table, as often as they have, with the better seed first.
    fn meetings(&self) -> Vec<(EntrantId, EntrantId)> {
        self.all_tables().flat_map(|table| pairs_among(&table.players)).collect()
    }

    fn has_repeats(&self) -> bool {
        let meetings = self.meetings();
        BTreeSet::from_iter(&meetings).len() < meetings.len()
    }

    fn byes(&self, entrant: EntrantId) -> usize {
        self.all_tables().filter(|table| table.players == [entrant]).count()
    }

    /// First moves less second moves at tables of two.
    fn first_move_lead(&self, entrant: EntrantId) -> i64 {
        let lead = |table: &Table| match table.players[..] {
            [first, _] if first == entrant => 1,
            [_, second] if second == entrant => -1,
            _ => 0,
        };
        self.all_tables().map(lead).sum()
    }
}

fn id(index: usize) -> EntrantId {
    EntrantId(index as u8)
}

fn ids(indexes: &[usize]) -> Vec<EntrantId> {
    indexes.iter().copied().map(id).collect()
}

fn seated(tables: &[Table]) -> Vec<EntrantId> {
    let mut seated: Vec<_> = tables.iter().flat_map(|table| &table.players).copied().collect();
    seated.sort_unstable();
    seated
}

fn pairs_among(people: &[EntrantId]) -> Vec<(EntrantId, EntrantId)> {
    let all = people.iter().flat_map(|&a| people.iter().map(move |&b| (a, b)));
    all.filter(|(a, b)| a < b).collect()
}

fn finished(players: &[usize], places: &[u8], forfeits: &[usize]) -> Table {
    let result = TableResult { places: places.to_vec(), forfeits: ids(forfeits), is_corrected: false };
    Table { players: ids(players), advancing: 0, result: Some(result) }
}

#[test]
fn fewer_than_two_who_remain_end_it_and_fewer_than_two_who_play_wait() {
    for &format in Format::ALL {
        let mut run = Run::new(format, &[2], 4, 0);
        assert!(run.pair());
        run.play_to_seed();
        run.entrants = vec![Playing, Withdrawn, Withdrawn, Withdrawn];
        assert_eq!(next_stage(&run.field()), Next::Finished);
        assert!(!takes_late_entry(&run.field()));
        if format != Format::Knockout {
            run.entrants = vec![Playing, SittingOut, SittingOut, Withdrawn];
            assert_eq!(next_stage(&run.field()), Next::Wait);
        }
    }
}

#[test]
fn late_entry_is_taken_while_a_stage_remains_for_the_newcomer() {
    for &format in Format::ALL {
        assert!(takes_late_entry(&Run::new(format, &[2], 0, 0).field()));
        let mut run = Run::new(format, &[2], 4, 0);
        run.stage_limit = Some(2);
        assert!(run.pair());
        assert_eq!(takes_late_entry(&run.field()), format != Format::Knockout);
        run.play(0.0);
        assert!(run.pair());
        assert!(!takes_late_entry(&run.field()));
    }
}

#[test]
fn the_same_field_is_paired_the_same_way() {
    for &format in Format::ALL {
        let play = || {
            let mut run = Run::new(format, &[2, 4, 3], 21, 1);
            run.play_to_the_end();
            run.stages
        };
        assert_eq!(play(), play());
    }
}
