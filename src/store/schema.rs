//! The database's tables, as the migrations that make them.

use rusqlite_migration::M;

/// Only ever added to. Release 1 wrote the first two.
pub(super) const MIGRATIONS: &[M<'_>] = &[
    M::up(
        "CREATE TABLE journals (room INTEGER PRIMARY KEY, saved_ms INTEGER NOT NULL, body BLOB NOT NULL) STRICT",
    ),
    M::up(HISTORY),
    M::up("CREATE TABLE journal_extensions (room INTEGER PRIMARY KEY, body BLOB NOT NULL) STRICT"),
];
/// The first version of the schema with `journal_extensions`.
pub(super) const WITH_EXTENSIONS: i64 = 3;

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
