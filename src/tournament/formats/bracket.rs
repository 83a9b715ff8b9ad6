//! A knockout's bracket, as a screen draws it.

use super::knockout::{self, Group, Holder};
use crate::tournament::field::{Field, Format};
use crate::tournament::stage::EntrantId;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bracket {
    /// Every stage, paired or not, with its tables from top to bottom.
    pub stages: Vec<Vec<BracketTable>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BracketTable {
    /// The index into the stage's tables, once it is paired.
    pub table: Option<usize>,
    /// From top to bottom, which need not be the seat order. `None` is somebody not yet known. If all
    /// who would have played here are gone, the list is empty and there is never a table.
    pub players: Vec<Option<EntrantId>>,
    /// Where those who go through play next, as indexes into the bracket's next stage.
    pub feeds: Vec<usize>,
}

/// It is `None` unless the format is a knockout.
pub(in crate::tournament) fn bracket(field: &Field) -> Option<Bracket> {
    if field.format != Format::Knockout {
        return None;
    }
    let mut stages: Vec<Vec<BracketTable>> = Vec::new();
    for level in knockout::levels(field) {
        if let Some(before) = stages.last_mut() {
            connect(before, &level);
        }
        stages.push(level.iter().map(unconnected).collect());
    }
    Some(Bracket { stages })
}

fn unconnected(group: &Group) -> BracketTable {
    let mut players = Vec::new();
    for slot in &group.slots {
        match slot.holder {
            Holder::Known(entrant) => players.push(Some(entrant)),
            Holder::Undecided => players.push(None),
            Holder::Nobody => {}
        }
    }
    BracketTable { table: group.table, players, feeds: Vec::new() }
}

fn connect(before: &mut [BracketTable], level: &[Group]) {
    for (index, group) in level.iter().enumerate() {
        for source in group.slots.iter().filter_map(|slot| slot.source) {
            let feeds = &mut before[source].feeds;
            if !feeds.contains(&index) {
                feeds.push(index);
            }
        }
    }
}
