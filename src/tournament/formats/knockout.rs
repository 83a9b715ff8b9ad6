//! The knockout: a seeded bracket, worked out afresh from the stages each time.
//!
//! A *level* is a stage of the bracket, paired or not, and a *group* is one of its tables. The first
//! level is dealt by seed, with the first seed at the top and the second at the bottom. Every group
//! keeps a fixed number of *slots* for those who go through from it. The slots, from top to bottom, are
//! cut into the next level's groups. A slot that nobody takes stays there, empty, which is why a
//! withdrawal moves nobody else.
//!
//! A group has at most half a table of slots, so those of the top group all fall in the next top group,
//! and likewise at the bottom. That keeps the first two seeds apart until the final.

use super::history::History;
use super::seating::{even_sizes, seat};
use super::{has_withdrawn, is_all_pairs, starters};
use crate::tournament::field::Field;
use crate::tournament::stage::{EntrantId, Stage, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Known(EntrantId),
    /// The table before has no result yet.
    Undecided,
    Nobody,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    pub(super) holder: Holder,
    /// The index of the group that it comes from, in the level before.
    pub(super) source: Option<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct Group {
    pub(super) slots: Vec<Slot>,
    /// The index of its table in the stage, once that is paired.
    pub(super) table: Option<usize>,
}

impl Group {
    fn of(slots: Vec<Slot>) -> Self {
        Self { slots, table: None }
    }

    fn taken_slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.holder != Holder::Nobody)
    }

    fn headcount(&self) -> usize {
        self.taken_slots().count()
    }

    fn known_players(&self) -> Vec<EntrantId> {
        let known = |slot: &Slot| match slot.holder {
            Holder::Known(entrant) => Some(entrant),
            Holder::Undecided | Holder::Nobody => None,
        };
        self.slots.iter().filter_map(known).collect()
    }

    /// How many slots it has in the next level.
    fn onward_slots(&self, is_final: bool, next_table_size: usize) -> usize {
        if is_final { 1 } else { self.slots.len().div_ceil(2).min(next_table_size / 2) }
    }

    /// How many go through. A table that has lost players still knocks somebody out.
    fn advancing(&self, is_final: bool, next_table_size: usize) -> usize {
        match self.headcount() {
            count @ (0 | 1) => count,
            count => self.onward_slots(is_final, next_table_size).min(count - 1),
        }
    }
}

pub(super) fn tables(field: &Field) -> Vec<Table> {
    let stage = field.stages.len();
    let history = History::of(field);
    let levels = levels(field);
    let Some(groups) = levels.get(stage) else { return Vec::new() };
    let table = |group: &Group| {
        let advancing = group.advancing(groups.len() == 1, field.table_size(stage + 1));
        seat(group.known_players(), advancing as u8, &history)
    };
    groups.iter().filter(|group| group.headcount() > 0).map(table).collect()
}

/// A level for each stage that has been paired, and then those still to come.
pub(super) fn levels(field: &Field) -> Vec<Vec<Group>> {
    let mut levels: Vec<Vec<Group>> = Vec::new();
    // Beyond the paired stages every level knocks somebody out, so this ends.
    loop {
        let index = levels.len();
        let groups = match levels.last() {
            None => deal(field),
            Some(before) => cut(&onward_slots(field, index - 1, before), field.table_size(index)),
        };
        if let Some(stage) = field.stages.get(index) {
            let expected = without_idle_levels(groups, field.table_size(index));
            let level = with_tables(expected, stage).unwrap_or_else(|| as_paired(stage, levels.last()));
            levels.push(level);
        } else if groups.iter().map(Group::headcount).sum::<usize>() >= 2 {
            levels.push(without_idle_levels(groups, field.table_size(index)));
        } else {
            return levels;
        }
    }
}

/// The first level. Seeds are dealt to the groups back and forth, so the best meet the weakest.
fn deal(field: &Field) -> Vec<Group> {
    let starters = starters(field);
    let mut count = starters.len().div_ceil(field.table_size(0));
    if is_all_pairs(field) {
        // This puts all the byes in the first stage, where they fall to the top seeds.
        count = count.next_power_of_two();
    }
    let mut hands = vec![Vec::new(); count];
    for (seed, &entrant) in starters.iter().enumerate() {
        let is_forth = (seed / count).is_multiple_of(2);
        let hand = if is_forth { seed % count } else { count - 1 - seed % count };
        hands[hand].push(Slot { holder: Holder::Known(entrant), source: None });
    }
    drawing_order(count).iter().map(|&hand| Group::of(hands[hand].clone())).collect()
}

/// The numbers below `count` in the usual order of a bracket, such as 0, 7, 4, 3, 2, 5, 6, 1.
fn drawing_order(count: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < count {
        let last = 2 * order.len() - 1;
        let mut doubled = Vec::new();
        for (position, &seed) in order.iter().enumerate() {
            doubled.extend(if position.is_multiple_of(2) {
                [seed, last - seed]
            } else {
                [last - seed, seed]
            });
        }
        order = doubled;
    }
    order.retain(|&seed| seed < count);
    order
}

fn cut(slots: &[Slot], table_size: usize) -> Vec<Group> {
    let mut rest = slots;
    let mut groups = Vec::new();
    for size in even_sizes(slots.len(), table_size) {
        let (group, after) = rest.split_at(size);
        groups.push(Group::of(group.to_vec()));
        rest = after;
    }
    groups
}

/// The slots that a level passes on, from top to bottom.
fn onward_slots(field: &Field, index: usize, level: &[Group]) -> Vec<Slot> {
    let is_final = level.len() == 1;
    let next_table_size = field.table_size(index + 1);
    let next_tables = field.stages.get(index + 1).map(|next| table_by_entrant(next, field.entrants.len()));
    // Availability is today's, so for a stage that is paired only its tables tell who was there.
    let is_in_next = |entrant: EntrantId| match &next_tables {
        Some(tables) => tables[entrant.index()].is_some(),
        None => !has_withdrawn(field, entrant),
    };
    let holder =
        |&entrant: &EntrantId| if is_in_next(entrant) { Holder::Known(entrant) } else { Holder::Nobody };

    let mut slots = Vec::new();
    for (source, group) in level.iter().enumerate() {
        let mut holders: Vec<Holder> = match group.table.map(|table| &field.stages[index].tables[table]) {
            Some(table) if table.result.is_some() => {
                let mut through = table.advancers();
                // A result may have been corrected after the next stage was paired. That stage stands.
                let went_on: Vec<_> = table.players.iter().copied().filter(|&one| is_in_next(one)).collect();
                if next_tables.is_some() && went_on.len() >= through.len() {
                    through = went_on;
                }
                // By seed and not by place, so that a correction does not reorder them either.
                through.sort_unstable();
                through.iter().map(holder).collect()
            }
            None if group.headcount() == 1 => group.taken_slots().map(|slot| slot.holder).collect(),
            Some(_) | None => vec![Holder::Undecided; group.advancing(is_final, next_table_size)],
        };
        let reserved = group.onward_slots(is_final, next_table_size);
        holders.resize(reserved.max(holders.len()), Holder::Nobody);
        slots.extend(holders.iter().map(|&holder| Slot { holder, source: Some(source) }));
    }
    slots
}

fn table_by_entrant(stage: &Stage, entrants: usize) -> Vec<Option<usize>> {
    let mut tables = vec![None; entrants];
    for (index, table) in stage.tables.iter().enumerate() {
        for player in &table.players {
            tables[player.index()] = Some(index);
        }
    }
    tables
}

/// Skips ahead while withdrawals have left nothing but byes, and makes a lone table the final.
fn without_idle_levels(mut groups: Vec<Group>, table_size: usize) -> Vec<Group> {
    while groups.len() > 1 && groups.iter().all(|group| group.headcount() < 2) {
        let empty = Slot { holder: Holder::Nobody, source: None };
        let survivor = |group: &Group| group.taken_slots().next().copied().unwrap_or(empty);
        let slots: Vec<Slot> = groups.iter().map(survivor).collect();
        groups = cut(&slots, table_size);
    }
    if groups.iter().filter(|group| group.headcount() > 0).count() == 1 {
        groups.retain(|group| group.headcount() > 0);
    }
    groups
}

/// Gives each group its table, if the stage was paired as these groups say.
fn with_tables(mut groups: Vec<Group>, stage: &Stage) -> Option<Vec<Group>> {
    let mut found = 0;
    for group in groups.iter_mut().filter(|group| group.headcount() > 0) {
        let players = group.known_players();
        let index = stage.table_of(*players.first()?)?;
        let seated = &stage.tables[index].players;
        if seated.len() != players.len() || !players.iter().all(|player| seated.contains(player)) {
            return None;
        }
        group.table = Some(index);
        found += 1;
    }
    (found == stage.tables.len()).then_some(groups)
}

/// The level for a stage that was paired in some other way. The bracket goes on from its tables.
fn as_paired(stage: &Stage, before: Option<&Vec<Group>>) -> Vec<Group> {
    let slot = |&entrant: &EntrantId| {
        let holder = Holder::Known(entrant);
        let holds = |group: &Group| group.slots.iter().any(|slot| slot.holder == holder);
        Slot { holder, source: before.and_then(|groups| groups.iter().position(holds)) }
    };
    let group = |(index, table): (usize, &Table)| Group {
        slots: table.players.iter().map(slot).collect(),
        table: Some(index),
    };
    stage.tables.iter().enumerate().map(group).collect()
}
