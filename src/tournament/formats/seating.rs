//! How many sit at each table, and in which order.

use super::history::History;
use crate::tournament::stage::{EntrantId, Table};

/// The sizes of the fewest tables that seat everybody, as even as can be, with the smaller first.
/// Only tables of two can leave somebody alone.
pub(super) fn even_sizes(people: usize, table_size: usize) -> Vec<usize> {
    let tables = people.div_ceil(table_size);
    (0..tables).map(|table| (people + table) / tables).collect()
}

/// Seats players so that the first move goes to whoever has had the least of their share, then to
/// whoever has waited longest for it, then to the better seed.
pub(super) fn seat(mut players: Vec<EntrantId>, advancing: u8, history: &History) -> Table {
    players.sort_by_key(|&player| {
        let record = history.record(player);
        (record.first_move_surplus, record.last_first_move, player)
    });
    Table::new(players, advancing)
}
