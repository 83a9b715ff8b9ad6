//! The changes that are made to the database. Each runs within its caller's transaction.

use std::path::PathBuf;

use rusqlite::Connection;

use super::{
    backlog::{Backlog, Change},
    files::{DAMAGED, DATABASE, numbered},
    journals,
    merge::merge,
    reader,
    rounds::{self, NewRound, RecordRow, RoundRow},
    rows::{self, Stored, WriteError, schema_version},
    schema::LATEST,
    standings::{self, League, StandingRow, Standings},
    tally::Tally,
    tournaments::{self, TournamentRow},
    warning::Warning,
};

pub(super) struct Writer {
    pub(super) folder: PathBuf,
    pub(super) warnings: Vec<Warning>,
}

impl Writer {
    pub(super) fn apply(&mut self, connection: &Connection, backlog: &Backlog) -> Result<(), WriteError> {
        for change in backlog.changes() {
            match change {
                Change::Save(row) => rows::put(connection, row)?,
                Change::Forget(room) => journals::delete(connection, *room)?,
                Change::AddRound(round) => self.add_round(connection, round)?,
                Change::SaveTournament(row) => rows::put(connection, row)?,
                Change::ForgetTournament(id) => tournaments::delete(connection, *id)?,
            }
        }
        connection.execute("UPDATE progress SET serial = ?", [backlog.latest().0.cast_signed()])?;
        Ok(())
    }

    /// Does nothing for a round that is there already.
    pub(super) fn add_round(&mut self, connection: &Connection, new: &NewRound) -> Result<(), WriteError> {
        let NewRound { round, record } = new;
        if !round.is_sound() || round.is_stored(connection)? {
            return Ok(());
        }
        let people = standings::keys(round).unwrap_or_default();
        let league = League::of(round);
        let mut standings = Standings::new();
        for &person in people.iter().flatten() {
            let mut found = league.find(connection, person)?;
            if !found.bad.is_empty() {
                self.mend_standings(connection)?;
                found = league.find(connection, person)?;
            }
            standings.extend(standings::collect(found.good));
        }
        let rating = standings::count(&mut standings, round, &people);
        let id = rounds::ids_in_use(connection)?.end().saturating_add(1);
        rows::put(connection, &RoundRow { id, round: round.clone(), rating })?;
        if let Some(body) = record {
            rows::put(connection, &RecordRow { round: id, body: body.clone() })?;
        }
        Ok(standings::put_all(connection, standings)?)
    }

    pub(super) fn set_aside_bad<T: Stored>(&mut self, connection: &Connection) -> Result<(), WriteError> {
        let bad = rows::find_bad::<T>(connection)?;
        if !bad.is_empty() {
            let kept_as = T::TABLE.set_aside(connection, &bad, &self.folder)?;
            self.warnings.push(Warning::SetAside { kept_as });
        }
        Ok(())
    }

    /// Sets the bad standings aside, and counts them again from the rounds.
    pub(super) fn mend_standings(&mut self, connection: &Connection) -> Result<(), WriteError> {
        // Or the counting below would add a second row for this profile, beside release 1's.
        standings::rekey_own(connection)?;
        if rows::find_bad::<StandingRow>(connection)?.is_empty() {
            return Ok(());
        }
        // First, since a bad row may still tell whose it was.
        let tally = Tally::read(connection);
        self.set_aside_bad::<StandingRow>(connection)?;
        Ok(standings::put_all(connection, tally.standings)?)
    }

    /// Takes over the history of each database that was set aside, once. Its file stays as it is.
    pub(super) fn merge_set_aside(&mut self, connection: &Connection) -> Result<(), WriteError> {
        let prefix = format!("{DATABASE}{DAMAGED}");
        // The latest first, since each goes before the rounds that are there.
        for (number, path) in numbered(&self.folder, &prefix).into_iter().rev() {
            let name = format!("{prefix}{number}");
            if connection.prepare("SELECT 1 FROM merged WHERE name = ?")?.exists([&name])? {
                continue;
            }
            let Ok(earlier) = reader::open_idle(&path) else { continue };
            if schema_version(&earlier).is_ok_and(|version| version <= LATEST) {
                merge(connection, &earlier)?;
                for row in rows::salvage::<TournamentRow>(&earlier) {
                    if !connection
                        .prepare("SELECT 1 FROM tournaments WHERE id = ?")?
                        .exists([row.id.0.cast_signed()])?
                    {
                        rows::put(connection, &row)?;
                    }
                }
                connection.execute("INSERT INTO merged (name) VALUES (?)", [&name])?;
            }
        }
        Ok(())
    }
}
