//! A good way to split people into tables of three or more.
//!
//! No fast exact method is known, so only a small field is searched in full. A larger one gets a tabu
//! search: it makes the best swap of two people again and again, even one for the worse, and forbids
//! undoing recent swaps so that it climbs out of dead ends. Its limits count work and not time, so every
//! machine finds the same tables.

use super::seating::even_sizes;

/// Up to this many people, every split is tried. Twelve at tables of three have 15,400.
pub(super) const MAX_EXACT_PEOPLE: usize = 12;
/// Each of the two passes stops when it has weighed this many swaps, or made [`MAX_SWAPS_MADE`].
const MAX_SWAPS_WEIGHED: usize = 1_500_000;
const MAX_SWAPS_MADE: usize = 2_000;
/// Somebody may not return to a table for at least this many swaps.
const MIN_BAN: usize = 4;
/// Bans differ in length by up to this, which keeps the search from going round in a loop.
const BAN_SPREAD: usize = 7;

/// What it costs to seat two people together. No saving in `mismatch` makes up for a repeat.
pub(super) struct PairCost {
    pub(super) repeats: u8,
    /// Below 2^36, so that the totals fit.
    pub(super) mismatch: u64,
}

/// Splits `0..people` into even tables at a low total cost. The search starts from tables of
/// neighbours, so the people should be in an order that makes that a good guess.
pub(super) fn cheap_tables(
    people: usize,
    table_size: usize,
    cost: impl Fn(usize, usize) -> PairCost,
) -> Vec<Vec<usize>> {
    let sizes = even_sizes(people, table_size);
    let costs = Costs::new(people, &sizes, cost);
    let mut tables = if people <= MAX_EXACT_PEOPLE {
        FullSearch::run(&costs, &sizes)
    } else {
        let neighbours = sizes.iter().enumerate().flat_map(|(table, &size)| vec![table; size]).collect();
        let start = Split::new(&costs, neighbours, sizes.len());
        // Where few have a repeat, most swaps only trade mismatch, and would use up the whole search.
        let few_repeats = improve(start, Movers::ThoseWithRepeats);
        improve(few_repeats, Movers::Anybody).into_tables()
    };
    tables.sort();
    tables
}

/// Each pair's cost as one number.
struct Costs {
    people: usize,
    by_pair: Vec<i64>,
    /// What one repeat costs, which is more than all the mismatch of a split.
    repeat: i64,
}

impl Costs {
    fn new(people: usize, sizes: &[usize], cost: impl Fn(usize, usize) -> PairCost) -> Self {
        let pairs = || (0..people).flat_map(|a| (a + 1..people).map(move |b| (a, b)));
        let seated_pairs: usize = sizes.iter().map(|size| size * (size - 1) / 2).sum();
        let largest_mismatch = pairs().map(|(a, b)| cost(a, b).mismatch).max().unwrap_or(0);
        let repeat = largest_mismatch as i64 * seated_pairs as i64 + 1;
        let mut by_pair = vec![0; people * people];
        for (a, b) in pairs() {
            let PairCost { repeats, mismatch } = cost(a, b);
            let total = i64::from(repeats) * repeat + mismatch as i64;
            by_pair[a * people + b] = total;
            by_pair[b * people + a] = total;
        }
        Self { people, by_pair, repeat }
    }

    fn between(&self, a: usize, b: usize) -> i64 {
        self.by_pair[a * self.people + b]
    }
}

struct FullSearch<'a> {
    costs: &'a Costs,
    sizes: &'a [usize],
    tables: Vec<Vec<usize>>,
    best: Vec<Vec<usize>>,
    best_total: i64,
}

impl<'a> FullSearch<'a> {
    fn run(costs: &'a Costs, sizes: &'a [usize]) -> Vec<Vec<usize>> {
        let tables = vec![Vec::new(); sizes.len()];
        let mut search = Self { costs, sizes, tables, best: Vec::new(), best_total: i64::MAX };
        search.seat_from(0, 0);
        search.best
    }

    /// Tries every way to seat `person` and those after. `total` is the cost of those before.
    fn seat_from(&mut self, person: usize, total: i64) {
        // No cost is negative, so seating more people cannot bring the total down again.
        if total >= self.best_total {
            return;
        }
        if person == self.costs.people {
            self.best = self.tables.clone();
            self.best_total = total;
            return;
        }
        for table in 0..self.sizes.len() {
            let is_full = self.tables[table].len() == self.sizes[table];
            // Empty tables of one size are alike, so only the first of them is tried.
            let follows_empty_twin =
                table > 0 && self.sizes[table - 1] == self.sizes[table] && self.tables[table - 1].is_empty();
            if is_full || follows_empty_twin {
                continue;
            }
            let added: i64 = self.tables[table].iter().map(|&other| self.costs.between(person, other)).sum();
            self.tables[table].push(person);
            self.seat_from(person + 1, total + added);
            self.tables[table].pop();
        }
    }
}

/// Everybody's table, with running sums that price a swap in constant time.
#[derive(Clone)]
struct Split<'a> {
    costs: &'a Costs,
    table_of: Vec<usize>,
    tables: usize,
    /// For each person and table, the cost between that person and all who are at that table.
    sums: Vec<i64>,
    total: i64,
}

impl<'a> Split<'a> {
    fn new(costs: &'a Costs, table_of: Vec<usize>, tables: usize) -> Self {
        let mut sums = vec![0; costs.people * tables];
        for person in 0..costs.people {
            for (other, &table) in table_of.iter().enumerate() {
                sums[person * tables + table] += costs.between(person, other);
            }
        }
        let both_ways: i64 = (0..costs.people).map(|person| sums[person * tables + table_of[person]]).sum();
        Self { costs, table_of, tables, sums, total: both_ways / 2 }
    }

    fn cost_at(&self, person: usize, table: usize) -> i64 {
        self.sums[person * self.tables + table]
    }

    fn has_repeat(&self, person: usize) -> bool {
        self.cost_at(person, self.table_of[person]) >= self.costs.repeat
    }

    /// `a` and `b` must be at different tables.
    fn total_after_swap(&self, a: usize, b: usize) -> i64 {
        let table_a = self.table_of[a];
        let table_b = self.table_of[b];
        let before = self.cost_at(a, table_a) + self.cost_at(b, table_b);
        // Each one's sum for the new table includes the other, who is leaving it.
        let after = self.cost_at(a, table_b) + self.cost_at(b, table_a) - 2 * self.costs.between(a, b);
        self.total - before + after
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.total = self.total_after_swap(a, b);
        for person in 0..self.costs.people {
            let change = self.costs.between(b, person) - self.costs.between(a, person);
            self.sums[person * self.tables + self.table_of[a]] += change;
            self.sums[person * self.tables + self.table_of[b]] -= change;
        }
        self.table_of.swap(a, b);
    }

    fn into_tables(self) -> Vec<Vec<usize>> {
        let mut tables = vec![Vec::new(); self.tables];
        for (person, &table) in self.table_of.iter().enumerate() {
            tables[table].push(person);
        }
        tables
    }
}

/// A swap is weighed only if one of its two people is among these.
#[derive(Clone, Copy, PartialEq)]
enum Movers {
    ThoseWithRepeats,
    Anybody,
}

/// One pass of the tabu search. It returns the best split that it saw.
fn improve(mut split: Split<'_>, movers: Movers) -> Split<'_> {
    let people = split.costs.people;
    let tables = split.tables;
    let mut best = split.clone();
    let mut banned_until = vec![0; people * tables];
    let mut weighed = 0;
    for turn in 0..MAX_SWAPS_MADE {
        if best.total == 0 || weighed >= MAX_SWAPS_WEIGHED {
            break;
        }
        let is_mover: Vec<bool> =
            (0..people).map(|person| movers == Movers::Anybody || split.has_repeat(person)).collect();
        let is_banned = |person: usize, table: usize| banned_until[person * tables + table] > turn;
        let mut chosen = None;
        let mut chosen_total = i64::MAX;
        for a in (0..people).filter(|&a| is_mover[a]) {
            for (b, &table_b) in split.table_of.iter().enumerate() {
                let table_a = split.table_of[a];
                let is_weighed_already = b < a && is_mover[b];
                if table_a == table_b || is_weighed_already {
                    continue;
                }
                weighed += 1;
                let total = split.total_after_swap(a, b);
                if total >= chosen_total {
                    continue;
                }
                // A swap that beats the best so far cannot be a step back, so no ban holds it.
                if total < best.total || !(is_banned(a, table_b) || is_banned(b, table_a)) {
                    chosen = Some((a, b));
                    chosen_total = total;
                }
            }
        }
        let Some((a, b)) = chosen else { break };
        for person in [a, b] {
            let ban = MIN_BAN + (turn + person) % BAN_SPREAD;
            banned_until[person * tables + split.table_of[person]] = turn + 1 + ban;
        }
        split.swap(a, b);
        if split.total < best.total {
            best = split.clone();
        }
    }
    best
}
