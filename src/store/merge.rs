//! Taking over the history of a database that was set aside.
//!
//! Release 1 set a whole database aside for one bad journal, and began a new one. The rounds in the
//! old one were played first, so they go before all others, and the ratings go on from theirs.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use super::{
    rounds::{self, RecordRow, RoundRow},
    rows,
    standings::{self, Standings},
    tally::Tally,
};

/// Adds what can be read of `earlier` to `current`, which must be in a transaction. A round that is
/// in both counts once.
pub(super) fn merge(current: &Connection, earlier: &Connection) -> rusqlite::Result<()> {
    let old = Tally::read(earlier);
    let new = Tally::read(current);
    let old_ratings: BTreeMap<_, _> = old.rounds.iter().map(|row| (row.round.key(), row.rating)).collect();
    let new_keys: BTreeSet<_> = new.rounds.iter().map(|row| row.round.key()).collect();
    if old_ratings.keys().all(|key| new_keys.contains(key)) {
        return Ok(());
    }

    // Counts can be added up, but ratings cannot: the later rounds are played again over the old ones.
    let mut in_both = Standings::new();
    let mut replayed = old.standings.clone();
    for mut row in new.rounds {
        if let Some(&rating) = old_ratings.get(&row.round.key()) {
            new.directory.count(&mut in_both, &row.round);
            row.rating = rating;
        } else {
            row.rating = new.directory.count(&mut replayed, &row.round);
        }
        rows::put(current, &row)?;
    }
    let mut merged = old.standings;
    for (key, mut standing) in new.standings {
        if let Some(earlier) = merged.get(&key) {
            standing.add_counts(earlier, in_both.get(&key));
        }
        if let Some(replayed) = replayed.get(&key) {
            standing.take_rating_of(replayed);
        }
        merged.insert(key, standing);
    }
    standings::put_all(current, merged)?;

    let missing = old.rounds.into_iter().filter(|row| !new_keys.contains(&row.round.key()));
    put_first(current, missing, rows::salvage(earlier))
}

/// Stores `rounds`, with their records, before all that are there. Their ids may be negative.
fn put_first(
    connection: &Connection,
    rounds: impl DoubleEndedIterator<Item = RoundRow>,
    records: Vec<RecordRow>,
) -> rusqlite::Result<()> {
    let mut records: BTreeMap<_, _> = records.into_iter().map(|row| (row.round, row.body)).collect();
    let mut id = *rounds::ids_in_use(connection)?.start();
    for row in rounds.rev() {
        id = id.saturating_sub(1);
        if let Some(body) = records.remove(&row.id) {
            rows::put(connection, &RecordRow { round: id, body })?;
        }
        rows::put(connection, &RoundRow { id, ..row })?;
    }
    Ok(())
}
