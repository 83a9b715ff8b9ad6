//! Counting stored rounds again, to rebuild a standing or to join two histories.
//!
//! Release 1 stored a round's names, but not whose they were. So a seat in such a round goes to
//! this profile if it is its own, and otherwise to whoever is known by that name in that league.
//! A round that someone played under a name which is known no more is not found for them.

use std::collections::{BTreeMap, BTreeSet};

use parlor_net::Fingerprint;
use rusqlite::Connection;

use super::{
    rounds::{Round, RoundRow},
    rows,
    standings::{self, League, ME, Standings},
};
use crate::{games::derive, room::Rating, text::Name};

/// All the good rounds and standings of one database.
pub(super) struct Tally {
    /// Oldest first.
    pub(super) rounds: Vec<RoundRow>,
    /// With one counted again for everyone whose row is bad or missing.
    pub(super) standings: Standings,
    pub(super) directory: Directory,
}

/// Who is behind the names in a database's rounds.
pub(super) struct Directory {
    names: BTreeMap<(League, Name), Fingerprint>,
    known: BTreeSet<Fingerprint>,
}

impl Tally {
    pub(super) fn read(connection: &Connection) -> Self {
        let rounds: Vec<RoundRow> = rows::salvage(connection);
        let mut standings = standings::collect(rows::salvage(connection));
        let directory = Directory::new(standings::owners(connection), &standings, &rounds);
        let mut recounted = Standings::new();
        for row in &rounds {
            directory.count(&mut recounted, &row.round);
        }
        for ((league, person), standing) in recounted {
            if directory.known.contains(&person) {
                standings.entry((league, person)).or_insert(standing);
            }
        }
        Self { rounds, standings, directory }
    }
}

impl Directory {
    fn new(owners: Vec<(League, Fingerprint, Name)>, standings: &Standings, rounds: &[RoundRow]) -> Self {
        let mut directory = Self { names: BTreeMap::new(), known: BTreeSet::from([ME]) };
        // The least trustworthy source goes first, so that the others overrule it.
        for (league, person, name) in owners {
            directory.learn(league, person, name);
        }
        for RoundRow { round, .. } in rounds {
            for (person, name) in standings::keys(round).into_iter().flatten().zip(&round.result.names) {
                if let Some(person) = person {
                    directory.learn(League::of(round), person, name.clone());
                }
            }
        }
        for (&(league, person), standing) in standings {
            directory.learn(league, person, standing.name.clone());
        }
        directory
    }

    fn learn(&mut self, league: League, person: Fingerprint, name: Name) {
        self.known.insert(person);
        if person != ME {
            self.names.insert((league, name), person);
        }
    }

    /// Returns this profile's rating after the round.
    pub(super) fn count(&self, standings: &mut Standings, round: &Round) -> Rating {
        let people = standings::keys(round).unwrap_or_else(|| self.guess_people(round));
        standings::count(standings, round, &people)
    }

    /// Someone unknown gets a key made of their name, since the others' ratings depend on theirs.
    fn guess_people(&self, round: &Round) -> Vec<Option<Fingerprint>> {
        let league = League::of(round);
        let mut people = Vec::new();
        for (index, name) in round.result.names.iter().enumerate() {
            let person = if index == round.result.seat.index() {
                ME
            } else if let Some(&person) = self.names.get(&(league, name.clone())) {
                person
            } else {
                Fingerprint(derive(&[0; 32], name.as_str().as_bytes()))
            };
            people.push(Some(person));
        }
        people
    }
}
