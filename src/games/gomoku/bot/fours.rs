//! A quick search for a win by continuous fours, each of which leaves the other side one answer.

use super::{
    lines::{self, Square},
    position::Position,
    prospect::Threat,
    threats::Pressure,
};

/// More fours than this in one position are rare, and are passed over.
const WIDEST: usize = 12;

pub(super) struct Fours<'a> {
    position: &'a mut Position,
    /// How many more fours it may try.
    pub(super) effort: u32,
}

impl<'a> Fours<'a> {
    pub(super) fn new(position: &'a mut Position, effort: u32) -> Self {
        Self { position, effort }
    }

    /// The plies to a five for the side to move, which must not face a four.
    pub(super) fn win(&mut self) -> Option<i32> {
        self.attack(None)
    }

    /// A four that does not build on the last one could as well have come first, so it is not tried.
    fn attack(&mut self, last: Option<Square>) -> Option<i32> {
        let me = self.position.turn();
        let mut moves = [0; WIDEST];
        let mut count = 0;
        for square in self.position.fours(me, Threat::FourAndMore) {
            if count < WIDEST && last.is_none_or(|last| are_in_line(last, square)) {
                moves[count] = square;
                count += 1;
            }
        }
        let moves = &mut moves[..count];
        moves.sort_unstable_by_key(|&square| u8::MAX - self.position.prospect(square, me).appeal);
        moves.iter().find_map(|&square| self.four(square))
    }

    fn four(&mut self, square: Square) -> Option<i32> {
        self.effort = self.effort.checked_sub(1)?;
        if !self.position.allows(square, self.position.turn()) {
            return None;
        }
        self.position.play(square);
        let plies = self.defend(square);
        self.position.undo();
        Some(plies? + 1)
    }

    fn defend(&mut self, four: Square) -> Option<i32> {
        match self.position.pressure() {
            Pressure::Loses(plies) => return Some(plies),
            Pressure::Block => {}
            Pressure::Wins(_) | Pressure::Parry | Pressure::Free => return None,
        }
        let mut blocks = self.position.blocks();
        let (first, second) = (blocks.next(), blocks.next());
        drop(blocks);
        let Some(block) = first else { return Some(2) };
        // Only Caro ever leaves a choice. The main search deals with that.
        if second.is_some() {
            return None;
        }
        self.position.play(block);
        let plies = self.go_on(four);
        self.position.undo();
        Some(plies? + 1)
    }

    fn go_on(&mut self, four: Square) -> Option<i32> {
        match self.position.pressure() {
            Pressure::Wins(plies) => Some(plies),
            Pressure::Loses(_) => None,
            Pressure::Block => {
                let block = self.position.blocks().next()?;
                let is_four = self.position.threat(block, self.position.turn()) >= Threat::Four;
                if is_four { self.four(block) } else { None }
            }
            Pressure::Parry | Pressure::Free => self.attack(Some(four)),
        }
    }
}

/// Whether one five could hold both.
fn are_in_line(a: Square, b: Square) -> bool {
    let (a, b) = (lines::point(a), lines::point(b));
    let (across, up) = (a.column.abs_diff(b.column), a.row.abs_diff(b.row));
    across.max(up) <= 4 && (across == up || across.min(up) == 0)
}
