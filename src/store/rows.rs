//! Rows that carry a checksum: writing them, reading them, and moving the bad ones to a file.
//!
//! SQLite checks the structure of its file but not the values in it, and a flipped bit can decode
//! into something that looks right.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use parlor_net::frame;
use rusqlite::{
    Connection, Params, Row, params_from_iter,
    types::{Value, ValueRef},
};
use serde::de::DeserializeOwned;

use super::files::{name_for_damaged, write_private};

/// The first version of the schema with checksums.
const WITH_CHECKSUMS: i64 = 3;
/// A query gives the row id and the checksum, and then the table's columns from this index on.
const FIRST_VALUE: usize = 2;

pub(super) struct Table {
    pub(super) name: &'static str,
    /// Those that it was made with.
    pub(super) first_columns: &'static [&'static str],
    /// Each with the version of the schema that added it. They may be null, and read as null in an
    /// earlier version.
    pub(super) later_columns: &'static [(&'static str, i64)],
}

/// What one row of a table holds.
pub(super) trait Stored: Sized {
    const TABLE: Table;

    /// `None` if the row makes no sense.
    fn read(row: &Row<'_>) -> Option<Self>;

    /// In the order of the table's columns.
    fn values(&self) -> Vec<Value>;
}

pub(super) struct Rows<T> {
    pub(super) good: Vec<T>,
    /// Their row ids.
    pub(super) bad: Vec<i64>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum WriteError {
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    File(#[from] io::Error),
}

pub(super) fn schema_version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

pub(super) fn decoded<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Option<T> {
    frame::decode(row.get_ref(column).ok()?.as_blob().ok()?).ok()
}

/// Adds a row, or replaces the one with its key.
pub(super) fn put<T: Stored>(connection: &Connection, row: &T) -> rusqlite::Result<()> {
    let mut values = row.values();
    values.push(checksum(values.iter().map(ValueRef::from)).into());
    let columns = T::TABLE.columns().join(", ");
    let marks = vec!["?"; values.len()].join(", ");
    let sql = format!("INSERT OR REPLACE INTO {} ({columns}, checksum) VALUES ({marks})", T::TABLE.name);
    connection.prepare_cached(&sql)?.execute(params_from_iter(values))?;
    Ok(())
}

/// `clauses` is what follows the table's name in the query.
pub(super) fn select<T: Stored>(
    connection: &Connection,
    clauses: &str,
    values: impl Params,
) -> rusqlite::Result<Rows<T>> {
    let mut rows = Rows { good: Vec::new(), bad: Vec::new() };
    scan(connection, clauses, values, |id, row| match row {
        Some(row) => rows.good.push(row),
        None => rows.bad.push(id),
    })?;
    Ok(rows)
}

/// The ids of a table's bad rows. The good ones are not kept in memory.
pub(super) fn find_bad<T: Stored>(connection: &Connection) -> rusqlite::Result<Vec<i64>> {
    let mut bad = Vec::new();
    scan::<T>(connection, "", [], |id, row| {
        if row.is_none() {
            bad.push(id);
        }
    })?;
    Ok(bad)
}

/// The good rows of a file whose structure may be damaged, in order.
pub(super) fn salvage<T: Stored>(connection: &Connection) -> Vec<T> {
    let mut good = BTreeMap::new();
    // A query ends at a damaged page, so what lies behind that is read from the other end.
    for order in ["ORDER BY rowid", "ORDER BY rowid DESC"] {
        let scanned = scan(connection, order, [], |id, row: Option<T>| {
            if let Some(row) = row {
                good.insert(id, row);
            }
        });
        if scanned.is_ok() {
            break;
        }
    }
    good.into_values().collect()
}

/// Gives `take` each row's id, and the row if it is good.
fn scan<T: Stored>(
    connection: &Connection,
    clauses: &str,
    values: impl Params,
    mut take: impl FnMut(i64, Option<T>),
) -> rusqlite::Result<()> {
    let version = schema_version(connection)?;
    let has_checksums = version >= WITH_CHECKSUMS;
    let mut statement = connection.prepare_cached(&format!("{} {clauses}", T::TABLE.query(version)))?;
    let mut rows = statement.query(values)?;
    while let Some(row) = rows.next()? {
        let is_intact = !has_checksums || row.get(1).ok() == Some(checksum(values_of(row)));
        take(row.get(0)?, if is_intact { T::read(row) } else { None });
    }
    Ok(())
}

fn values_of<'a>(row: &'a Row<'_>) -> impl Iterator<Item = ValueRef<'a>> {
    (FIRST_VALUE..).map_while(|index| row.get_ref(index).ok())
}

/// A CRC-32 of each value with its place, type and length. A null counts for nothing, so a
/// migration can add a column and leave the checksums as they are.
fn checksum<'a>(values: impl Iterator<Item = ValueRef<'a>>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for (place, value) in (0u8..).zip(values) {
        let (kind, bytes) = match value {
            ValueRef::Null => continue,
            ValueRef::Integer(number) => (b'i', &number.to_le_bytes()[..]),
            ValueRef::Real(number) => (b'r', &number.to_le_bytes()[..]),
            ValueRef::Text(bytes) => (b't', bytes),
            ValueRef::Blob(bytes) => (b'b', bytes),
        };
        hasher.update(&[place, kind]);
        hasher.update(&(bytes.len() as u64).to_le_bytes());
        hasher.update(bytes);
    }
    hasher.finalize()
}

impl Table {
    fn columns(&self) -> Vec<&'static str> {
        self.first_columns.iter().copied().chain(self.later_columns.iter().map(|&(name, _)| name)).collect()
    }

    /// For a database with this version of the schema.
    pub(super) fn query(&self, version: i64) -> String {
        let checksum = if version >= WITH_CHECKSUMS { "checksum" } else { "NULL" };
        let later = |&(column, since): &(&str, i64)| {
            if version >= since { format!(", {column}") } else { format!(", NULL AS {column}") }
        };
        let (first, later) = (self.first_columns.join(", "), self.later_columns.iter().map(later));
        format!("SELECT rowid AS row_id, {checksum}, {first}{} FROM {}", later.collect::<String>(), self.name)
    }

    /// Gives each of release 1's rows the checksum of what it holds.
    pub(super) fn add_checksums(&self, connection: &Connection) -> rusqlite::Result<()> {
        let checksums: Vec<(u32, i64)> = connection
            .prepare(&self.query(WITH_CHECKSUMS - 1))?
            .query_map([], |row| Ok((checksum(values_of(row)), row.get(0)?)))?
            .collect::<Result<_, _>>()?;
        let mut update =
            connection.prepare(&format!("UPDATE {} SET checksum = ? WHERE rowid = ?", self.name))?;
        for checksum_and_id in checksums {
            update.execute(checksum_and_id)?;
        }
        Ok(())
    }

    /// Moves these rows to a new file in `folder`, a JSON object a line, and returns its path.
    /// `connection` must be in a transaction.
    pub(super) fn set_aside(
        &self,
        connection: &Connection,
        ids: &[i64],
        folder: &Path,
    ) -> Result<PathBuf, WriteError> {
        let query = self.query(schema_version(connection)?);
        let mut read = connection.prepare(&format!("{query} WHERE rowid = ?"))?;
        let mut lines = String::new();
        for id in ids {
            lines += &read.query_row([id], as_json)?;
            lines.push('\n');
        }
        // The file is on the disk before any row is deleted.
        let kept_as = name_for_damaged(&folder.join(self.name));
        write_private(&kept_as, lines.as_bytes())?;
        // A damaged key no longer matches its entry in an index. SQLite refuses to delete such a row
        // unless the schema is writable, and then leaves the entry behind until the index is rebuilt.
        connection.execute_batch("PRAGMA writable_schema = ON")?;
        let sql = format!("DELETE FROM {} WHERE rowid = ?", self.name);
        let deleted = ids.iter().try_for_each(|id| connection.execute(&sql, [id]).map(drop));
        connection.execute_batch("PRAGMA writable_schema = OFF")?;
        deleted?;
        connection.execute_batch(&format!("REINDEX {}", self.name))?;
        Ok(kept_as)
    }
}

/// Blobs are in hexadecimal.
fn as_json(row: &Row<'_>) -> rusqlite::Result<String> {
    let mut object = serde_json::Map::new();
    for (index, column) in row.as_ref().column_names().enumerate() {
        let value = match row.get_ref(index)? {
            ValueRef::Null => serde_json::Value::Null,
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(bytes) => String::from_utf8_lossy(bytes).into(),
            ValueRef::Blob(bytes) => hex::encode(bytes).into(),
        };
        object.insert(column.to_owned(), value);
    }
    Ok(serde_json::Value::Object(object).to_string())
}
