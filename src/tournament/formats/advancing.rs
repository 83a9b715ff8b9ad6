//! Who goes through from a table in a knockout.

use crate::tournament::stage::{EntrantId, Table};

impl Table {
    /// Those who go through, best first. It is nobody until there is a result, and never somebody who
    /// forfeited. If the result is still tied at the cut, the better seed goes through.
    pub fn advancers(&self) -> Vec<EntrantId> {
        let Some(result) = &self.result else { return Vec::new() };
        let mut ranked: Vec<(u8, EntrantId)> =
            result.places.iter().copied().zip(self.players.iter().copied()).collect();
        ranked.retain(|&(_, player)| !self.is_forfeited_by(player));
        ranked.sort_unstable();
        ranked.iter().take(self.advancing.into()).map(|&(_, player)| player).collect()
    }
}

/// Whether the last to go through shares a place with the first not to.
pub(in crate::tournament) fn is_tied_at_cut(places: &[u8], advancing: u8) -> bool {
    let cut = usize::from(advancing);
    let mut sorted = places.to_vec();
    sorted.sort_unstable();
    cut > 0 && cut < sorted.len() && sorted[cut - 1] == sorted[cut]
}

/// A different place for each of the players, in their order. Of those tied, the better seed is ahead.
pub(in crate::tournament) fn break_tie_by_seed(players: &[EntrantId], places: &[u8]) -> Vec<u8> {
    let ranks = || places.iter().zip(players);
    let place_of = |rank| {
        let ahead = ranks().filter(|&other| other < rank).count();
        u8::try_from(ahead + 1).unwrap_or(u8::MAX)
    };
    ranks().map(place_of).collect()
}
