//! The database's tables, as the migrations that make them.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};

use super::rows::Table;

/// The number of migrations.
pub(super) const LATEST: i64 = 5;
/// The first version of the schema with a history.
pub(super) const WITH_HISTORY: i64 = 2;
/// The first with tournaments.
pub(super) const WITH_TOURNAMENTS: i64 = 5;

pub(super) const JOURNALS: Table = Table {
    name: "journals",
    first_columns: &["room", "saved_ms", "body"],
    later_columns: &[("extensions", 3)],
};
pub(super) const ROUNDS: Table = Table {
    name: "rounds",
    first_columns: &["id", "room", "number", "game", "with_bots", "rating", "result"],
    later_columns: &[("people", 3), ("details", 4)],
};
pub(super) const RECORDS: Table =
    Table { name: "records", first_columns: &["round", "body"], later_columns: &[] };
pub(super) const STANDINGS: Table = Table {
    name: "standings",
    first_columns: &["game", "with_bots", "person", "body"],
    later_columns: &[("rated_rounds", 4)],
};
pub(super) const TOURNAMENTS: Table =
    Table { name: "tournaments", first_columns: &["id", "saved_ms", "is_open", "body"], later_columns: &[] };

/// Only ever added to. Release 1 wrote the first two.
pub(super) fn migrations() -> Migrations<'static> {
    Migrations::new(vec![
        M::up(
            "CREATE TABLE journals (room INTEGER PRIMARY KEY, saved_ms INTEGER NOT NULL, body BLOB NOT NULL) STRICT",
        ),
        M::up(HISTORY),
        M::up_with_hook(CHECKS, |transaction: &Transaction<'_>| {
            for table in [JOURNALS, ROUNDS, RECORDS, STANDINGS] {
                table.add_checksums(transaction)?;
            }
            Ok(())
        }),
        M::up(
            "ALTER TABLE rounds ADD COLUMN details BLOB; ALTER TABLE standings ADD COLUMN rated_rounds INTEGER;",
        ),
        M::up(
            "CREATE TABLE tournaments (
                id INTEGER PRIMARY KEY, saved_ms INTEGER NOT NULL, is_open INTEGER NOT NULL, body BLOB NOT NULL,
                checksum INTEGER
            ) STRICT",
        ),
    ])
}

/// Fails unless a database of the latest version has every table and column.
pub(super) fn check_columns(connection: &Connection) -> rusqlite::Result<()> {
    for table in [JOURNALS, ROUNDS, RECORDS, STANDINGS, TOURNAMENTS] {
        connection.prepare(&table.query(LATEST))?;
    }
    connection.prepare("SELECT serial, name FROM progress, merged")?;
    Ok(())
}

const HISTORY: &str = "
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, room INTEGER NOT NULL, number INTEGER NOT NULL, game TEXT NOT NULL,
        with_bots INTEGER NOT NULL, rating INTEGER NOT NULL, result BLOB NOT NULL, UNIQUE (room, number)
    ) STRICT;
    CREATE INDEX rounds_by_game ON rounds (game, with_bots);
    CREATE TABLE records (round INTEGER PRIMARY KEY, body BLOB NOT NULL) STRICT;
    CREATE TABLE standings (
        game TEXT NOT NULL, with_bots INTEGER NOT NULL, person BLOB NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (game, with_bots, person)
    ) STRICT;";

/// `progress` has the serial of the last change that was committed, and `merged` the names of the
/// set-aside databases whose history has been taken over.
const CHECKS: &str = "
    ALTER TABLE journals ADD COLUMN extensions BLOB;
    ALTER TABLE journals ADD COLUMN checksum INTEGER;
    ALTER TABLE rounds ADD COLUMN people BLOB;
    ALTER TABLE rounds ADD COLUMN checksum INTEGER;
    ALTER TABLE records ADD COLUMN checksum INTEGER;
    ALTER TABLE standings ADD COLUMN checksum INTEGER;
    CREATE TABLE progress (serial INTEGER NOT NULL) STRICT;
    INSERT INTO progress VALUES (0);
    CREATE TABLE merged (name TEXT NOT NULL) STRICT;";
