//! The profile's SQLite database. It holds a journal of each unfinished room, and the history.
//!
//! Any write here may wait for the disk, so a running node leaves them all to the committer.

use std::{fs, path::Path};

use rusqlite::{Connection, ErrorCode};

use super::{
    backlog::{Backlog, Serial},
    files::{DATABASE, LOG, open_private, set_aside, with_suffix},
    journals::JournalRow,
    reader,
    rounds::{NewRound, RecordRow, RoundRow},
    rows::{self, WriteError, schema_version},
    schema::{self, LATEST},
    standings,
    tournaments::TournamentRow,
    warning::Warning,
    writer::Writer,
};
use crate::protocol::evening::Skills;

pub(super) struct Database {
    /// `None` while it cannot be opened for writing. Play goes on, and each commit tries again.
    connection: Option<Connection>,
    is_newer: bool,
    /// Whether the file itself has reached the disk, and not only its log.
    has_checkpoint: bool,
    /// So that a full disk is reported once, not at every move.
    is_failing: bool,
    writer: Writer,
}

/// What a launch needs of a database.
#[derive(Default)]
pub(super) struct Contents {
    pub(super) journals: Vec<JournalRow>,
    /// Those that can be gone back to.
    pub(super) tournaments: Vec<TournamentRow>,
    /// `None` if the database cannot be read.
    pub(super) committed: Option<Serial>,
    pub(super) skills: Skills,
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

impl Contents {
    /// Reads the database of a profile that no other app is using, and changes nothing.
    pub(super) fn peek(folder: &Path) -> Self {
        reader::open_idle(&folder.join(DATABASE)).map(|reader| Self::read(&reader)).unwrap_or_default()
    }

    fn read(connection: &Connection) -> Self {
        if schema_version(connection).is_ok_and(|version| version > LATEST) {
            return Self::default();
        }
        let committed = connection.query_row("SELECT serial FROM progress", [], |row| row.get(0));
        Self {
            journals: rows::salvage(connection),
            tournaments: rows::select(connection, "WHERE is_open", [])
                .map(|rows| rows.good)
                .unwrap_or_default(),
            committed: committed.ok().and_then(|serial: i64| serial.try_into().ok()).map(Serial),
            skills: standings::own_skills(connection),
        }
    }
}

impl Database {
    /// Migrates it, and sets aside whatever is damaged among the journals and the standings.
    pub(super) fn open(folder: &Path) -> Self {
        let writer = Writer { folder: folder.to_owned(), warnings: Vec::new() };
        let mut database =
            Self { connection: None, is_newer: false, has_checkpoint: false, is_failing: false, writer };
        database.connect();
        database
    }

    fn connect(&mut self) {
        let path = self.writer.folder.join(DATABASE);
        let mut opened = connect(&path);
        let mut replaced = None;
        if matches!(opened, Err(Problem::Damaged)) {
            let kept_as = match set_aside(&path) {
                Ok(kept_as) => kept_as,
                Err(error) => return self.fail(&error),
            };
            // There may be no log.
            let _ = fs::rename(with_suffix(&path, LOG), with_suffix(&kept_as, LOG));
            self.writer.warnings.push(Warning::SetAside { kept_as: kept_as.clone() });
            replaced = reader::open_idle(&kept_as).ok();
            opened = connect(&path);
        }
        match opened {
            Ok(connection) => self.connection = Some(connection),
            Err(Problem::Newer) => self.is_newer = true,
            Err(Problem::Other(error)) => self.fail(&error),
            Err(Problem::Damaged) => {}
        }
        // Journals are taken only from a file that was in use until now. In one that was set aside
        // earlier they are out of date.
        if let Some(replaced) = replaced {
            let journals: Vec<JournalRow> = rows::salvage(&replaced);
            self.change(|_, connection| {
                Ok(journals.iter().try_for_each(|row| rows::put(connection, row))?)
            });
        }
        self.change(Writer::set_aside_bad::<JournalRow>);
        self.change(Writer::mend_standings);
        self.change(Writer::merge_set_aside);
    }

    /// Whether a newer Parlor has written it. It is then never touched.
    pub(super) fn is_newer(&self) -> bool {
        self.is_newer
    }

    pub(super) fn contents(&self) -> Contents {
        match &self.connection {
            Some(connection) => Contents::read(connection),
            None => Contents::peek(&self.writer.folder),
        }
    }

    /// This profile's; `None` without a connection.
    pub(super) fn skills(&self) -> Option<Skills> {
        self.connection.as_ref().map(standings::own_skills)
    }

    /// Sets aside the bad rounds, records and tournaments. It reads them all, so a launch does not wait for it.
    pub(super) fn check_history(&mut self) {
        self.change(Writer::set_aside_bad::<RoundRow>);
        self.change(Writer::set_aside_bad::<RecordRow>);
        self.change(Writer::set_aside_bad::<TournamentRow>);
    }

    /// The round survives the app's death as soon as this returns, and reaches the disk later.
    pub(super) fn add_round(&mut self, round: &NewRound) {
        self.change(|writer, connection| writer.add_round(connection, round));
    }

    /// Makes all the changes or none. If it returns true, they have reached the disk itself.
    pub(super) fn commit(&mut self, backlog: &Backlog) -> bool {
        if self.connection.is_none() && !self.is_newer {
            self.connect();
        }
        self.run("PRAGMA synchronous = FULL");
        let is_committed = self.change(|writer, connection| writer.apply(connection, backlog));
        if is_committed {
            self.is_failing = false;
        }
        // A new file is made without a sync, and SQLite discards a log that it finds beside an empty one.
        if is_committed && !self.has_checkpoint {
            self.has_checkpoint = self.run("PRAGMA wal_checkpoint(PASSIVE)");
        }
        is_committed
    }

    /// What has gone wrong since the last call.
    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.writer.warnings)
    }

    /// Whether the statement succeeded.
    fn run(&self, sql: &str) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.execute_batch(sql).is_ok())
    }

    /// Runs `change` in a transaction, and says whether that was committed.
    fn change(&mut self, change: impl FnOnce(&mut Writer, &Connection) -> Result<(), WriteError>) -> bool {
        let Some(connection) = &mut self.connection else { return false };
        let attempt = || -> Result<(), WriteError> {
            let transaction = connection.transaction()?;
            change(&mut self.writer, &transaction)?;
            Ok(transaction.commit()?)
        };
        let result = attempt();
        if let Err(error) = &result {
            self.fail(error);
        }
        result.is_ok()
    }

    fn fail(&mut self, cause: &dyn std::error::Error) {
        if !self.is_failing {
            self.writer.warnings.push(Warning::not_saved(&self.writer.folder.join(DATABASE), cause));
        }
        self.is_failing = true;
    }
}

/// A file that is there is only read until its structure is known to be whole and ours.
fn connect(path: &Path) -> Result<Connection, Problem> {
    let mut version = 0;
    if path.exists() {
        let reader = reader::open(path)?;
        version = schema_version(&reader)?;
        if version > LATEST {
            return Err(Problem::Newer);
        } else if reader.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
            return Err(Problem::Damaged);
        } else if version == LATEST {
            // Damage to the text of the schema can rename a column, and leave the structure whole.
            schema::check_columns(&reader)?;
        }
    } else {
        // It will hold hands and passwords. SQLite gives its side files the same permissions, and
        // reports a failure below.
        let _ = open_private(path);
    }
    let mut connection = Connection::open(path)?;
    // A first launch does not wait for the disk, since an empty database has nothing to lose.
    connection.pragma_update(None, "synchronous", if version == 0 { "OFF" } else { "NORMAL" })?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    schema::migrations().to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => Problem::Damaged,
    })?;
    connection.execute_batch("PRAGMA synchronous = NORMAL")?;
    Ok(connection)
}
