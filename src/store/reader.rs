//! Opening a database only to read it, even on a disk that takes no writes.

use std::{fs, path::Path};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    files::{LOG, with_suffix},
    rows::schema_version,
};

/// SQLite's way to the files that takes no locks.
const WITHOUT_LOCKS: &str = if cfg!(windows) { "win32-none" } else { "unix-none" };

/// For a database that an app may be writing meanwhile.
pub(super) fn open(path: &Path) -> rusqlite::Result<Connection> {
    let shared = || {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        schema_version(&connection)?;
        Ok(connection)
    };
    // Readers and writers meet in a file of shared memory. If there is none, and this disk does not
    // let one be made, then nobody is writing.
    shared().or_else(|error: rusqlite::Error| open_idle(path).map_err(|_| error))
}

/// For a database that nobody is writing. No file is made or changed.
pub(super) fn open_idle(path: &Path) -> rusqlite::Result<Connection> {
    let has_log = fs::metadata(with_suffix(path, LOG)).is_ok_and(|log| log.len() > 0);
    let connection = if has_log {
        let connection =
            Connection::open_with_flags_and_vfs(path, OpenFlags::SQLITE_OPEN_READ_ONLY, WITHOUT_LOCKS)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // In this mode the log's index is kept in our own memory.
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        connection
    } else {
        // Every byte is escaped, so that none in the path can be taken for a part of the URI.
        let escaped: String =
            path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?
    };
    schema_version(&connection)?;
    Ok(connection)
}
