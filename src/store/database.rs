//! The profile's SQLite database. It holds a journal of each unfinished room, and the history.
//!
//! A write survives the app's death as soon as it returns. It reaches the disk itself a little
//! later, since waiting for that would add milliseconds to every move.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, params};
use rusqlite_migration::Migrations;

use super::{
    files::{create_private, set_aside},
    history,
    schema::{MIGRATIONS, WITH_EXTENSIONS},
    warning::Warning,
};
use crate::room::{
    Journal, RoomId, Witnessed,
    codec::{self, StoredJournal},
};

/// A room that was last saved longer ago than this is offered, and not gone back to unasked.
const FRESH: Duration = Duration::from_hours(1);

/// Without a connection, nothing is stored and play goes on.
pub(crate) struct Database {
    path: PathBuf,
    connection: Option<Connection>,
    /// So that a full disk is reported once, not at every move.
    is_failing: bool,
    pub(super) warnings: Vec<Warning>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub(crate) journal: Journal,
    pub(crate) saved_ms: u64,
}

impl Unfinished {
    /// Whether the app was cut off from this room a short while ago.
    pub(crate) fn is_interrupted(&self, unix_ms: u64) -> bool {
        !self.journal.is_adjourned && Duration::from_millis(unix_ms.saturating_sub(self.saved_ms)) < FRESH
    }
}

enum Problem {
    Damaged,
    Newer,
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
                Self::Damaged
            }
            Some(_) => Self::Other(error),
        }
    }
}

impl Database {
    pub(super) fn open(path: PathBuf) -> Self {
        let mut warnings = Vec::new();
        let mut opened = connect(&path);
        if matches!(opened, Err(Problem::Damaged)) {
            let kept = set_aside(&path).inspect(|kept| {
                if let Warning::SetAside { kept_as } = kept {
                    let _ = std::fs::rename(beside(&path, "-wal"), beside(kept_as, "-wal"));
                }
            });
            if kept.is_ok() {
                opened = connect(&path);
            }
            warnings.push(kept.unwrap_or_else(|error| Warning::not_saved(&path, &error)));
        }
        match &opened {
            Err(Problem::Newer) => warnings.push(Warning::FromNewerVersion { path: path.clone() }),
            Err(Problem::Other(error)) => warnings.push(Warning::not_saved(&path, error)),
            Ok(_) | Err(Problem::Damaged) => {}
        }
        Self { path, connection: opened.ok(), is_failing: false, warnings }
    }

    pub(crate) fn add_round(&mut self, round: &Witnessed, unix_ms: u64) {
        self.change(|connection| history::add(connection, round, unix_ms));
    }

    fn change(&mut self, change: impl FnOnce(&mut Connection) -> rusqlite::Result<()>) {
        let Some(connection) = &mut self.connection else { return };
        let failure = change(connection).err();
        if let Some(error) = &failure
            && !self.is_failing
        {
            self.warnings.push(Warning::not_saved(&self.path, error));
        }
        self.is_failing = failure.is_some();
    }

    /// A journal and its extension state are written together or not at all.
    pub(crate) fn save(&mut self, journal: &Journal, unix_ms: u64) {
        let room = journal.lobby.id.0.cast_signed();
        let StoredJournal { body, extensions } = codec::encode_journal(journal);
        self.change(|connection| {
            let transaction = connection.transaction()?;
            let values = params![room, unix_ms.cast_signed(), body];
            execute(
                &transaction,
                "INSERT OR REPLACE INTO journals (room, saved_ms, body) VALUES (?, ?, ?)",
                values,
            )?;
            if let Some(extensions) = extensions {
                let values = params![room, extensions];
                execute(
                    &transaction,
                    "INSERT OR REPLACE INTO journal_extensions (room, body) VALUES (?, ?)",
                    values,
                )?;
            } else {
                execute(&transaction, "DELETE FROM journal_extensions WHERE room = ?", [room])?;
            }
            transaction.commit()
        });
    }

    pub(crate) fn forget(&mut self, room: RoomId) {
        self.change(|connection| {
            let transaction = connection.transaction()?;
            execute(&transaction, "DELETE FROM journals WHERE room = ?", [room.0.cast_signed()])?;
            execute(&transaction, "DELETE FROM journal_extensions WHERE room = ?", [room.0.cast_signed()])?;
            transaction.commit()
        });
    }

    /// The latest first.
    pub(crate) fn unfinished(&self) -> Vec<Unfinished> {
        self.connection
            .as_ref()
            .and_then(|connection| read(connection, WITH_EXTENSIONS).ok())
            .unwrap_or_default()
    }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn execute(connection: &Connection, sql: &str, values: impl rusqlite::Params) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values)?;
    Ok(())
}

/// `version` is the schema's. An older file is read before it is migrated, to see that it is whole.
fn read(connection: &Connection, version: i64) -> Result<Vec<Unfinished>, Problem> {
    let mut statement = connection.prepare(if version >= WITH_EXTENSIONS {
        "SELECT saved_ms, journals.body, journal_extensions.body
         FROM journals LEFT JOIN journal_extensions USING (room) ORDER BY saved_ms DESC"
    } else {
        "SELECT saved_ms, body, NULL FROM journals"
    })?;
    let mut rows = statement.query([])?;
    let mut unfinished = Vec::new();
    while let Some(row) = rows.next()? {
        let stored = StoredJournal { body: row.get(1)?, extensions: row.get(2)? };
        let journal = codec::decode_journal(&stored).map_err(|_| Problem::Damaged)?;
        unfinished.push(Unfinished { journal, saved_ms: row.get::<_, i64>(0)?.cast_unsigned() });
    }
    Ok(unfinished)
}

/// A file that is there is only read until it is known to be whole and ours.
fn connect(path: &Path) -> Result<Connection, Problem> {
    if path.exists() {
        let reader = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let version: i64 = reader.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > MIGRATIONS.len() as i64 {
            return Err(Problem::Newer);
        } else if reader.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
            return Err(Problem::Damaged);
        } else if version > 0 {
            read(&reader, version)?;
        }
    } else {
        // It will hold hands and passwords. SQLite gives its side files the same permissions.
        let _ = create_private(path);
    }
    let mut connection = Connection::open(path)?;
    connection.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL")?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => Problem::Damaged,
    })?;
    connection.execute_batch("PRAGMA synchronous = NORMAL")?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        Fingerprint,
        games::{GameId, Rules},
        protocol::{
            Extension, Hello,
            test_notes::{Note, PIN},
        },
        room::{Chore, Now, Peer, Plan, Policy, Tint},
        text::{Name, Title},
    };

    fn journal() -> Journal {
        let (title, rules) = (Title::new("'); DROP TABLE journals; --"), Rules::standard(GameId::PaoDeKuai));
        let plan = Plan { title, rules, password: Default::default(), bots: 2, policy: Policy::default() };
        let hello = Hello::new(Name::new("Ann"), Tint::PALETTE[0]);
        let Some(Chore::Save(journal)) =
            Peer::open(Now::default(), [1; 32], Fingerprint([1; 32]), hello, &plan).poll()
        else {
            panic!()
        };
        *journal
    }

    fn saved() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        Database::open(path.clone()).save(&journal(), 5);
        (folder, path)
    }

    #[test]
    fn journal_outlives_the_app_until_it_is_forgotten() {
        let (_folder, path) = saved();
        let mut database = Database::open(path);
        assert_eq!(database.unfinished(), [Unfinished { journal: journal(), saved_ms: 5 }]);
        database.forget(journal().lobby.id);
        assert_eq!((database.unfinished(), database.warnings), (vec![], vec![]));
    }

    #[test]
    fn extension_state_is_saved_and_dropped_with_its_journal() {
        let (_folder, path) = saved();
        let mut peer = Peer::returning(Now::default(), [1; 32], Fingerprint([1; 32]), Vec::new(), journal());
        for (note, rows) in [(Note::saying("soup"), 1), (Note::default(), 0), (Note::saying("nuts"), 1)] {
            while peer.poll().is_some() {}
            assert!(peer.request_extension(Now::default(), &Extension::new(PIN, &note).unwrap()));
            let Some(Chore::Save(journal)) = peer.poll() else { panic!("the note was not saved") };
            Database::open(path.clone()).save(&journal, 6);
            assert_eq!(Database::open(path.clone()).unfinished()[0].journal, *journal);
            assert_eq!(extension_rows(&path), rows);
        }
        Database::open(path.clone()).forget(journal().lobby.id);
        assert_eq!(extension_rows(&path), 0);
    }

    fn extension_rows(path: &Path) -> u32 {
        let connection = Connection::open(path).unwrap();
        connection.query_row("SELECT count(*) FROM journal_extensions", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn damaged_database_is_set_aside_whole() {
        let damages: [fn(&Path); 3] = [
            |path| fs::write(path, "not a database, but long enough to look like one").unwrap(),
            |path| fs::write(path, &fs::read(path).unwrap()[..5_000]).unwrap(),
            |path| Connection::open(path).unwrap().execute_batch("UPDATE journals SET body = x'01'").unwrap(),
        ];
        for damage in damages {
            let (_folder, path) = saved();
            damage(&path);
            let (before, kept_as) = (fs::read(&path).unwrap(), path.with_added_extension("damaged-1"));
            let mut database = Database::open(path);
            assert_eq!(database.warnings, [Warning::SetAside { kept_as: kept_as.clone() }]);
            database.save(&journal(), 6);
            assert_eq!((database.unfinished().len(), fs::read(kept_as).unwrap()), (1, before));
        }
    }

    #[test]
    fn newer_database_is_refused_untouched() {
        let (_folder, path) = saved();
        Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
        let before = fs::read(&path).unwrap();
        let mut database = Database::open(path.clone());
        database.forget(journal().lobby.id);
        assert_eq!(database.warnings, [Warning::FromNewerVersion { path: path.clone() }]);
        drop(database);
        assert_eq!(fs::read(path).unwrap(), before);
    }

    #[test]
    fn disk_that_takes_nothing_is_reported_once() {
        let (_folder, path) = saved();
        let mut database = Database::open(path);
        database.connection.as_ref().unwrap().execute_batch("PRAGMA query_only = ON").unwrap();
        (0..3).for_each(|_| database.save(&journal(), 6));
        assert!(matches!(database.warnings[..], [Warning::NotSaved { .. }]));
    }
}
