//! Iterative-deepening alpha-beta against one rival, who is taken to know each move in advance.
//! Other riders stand still, but keep their territories.

use super::{claim::Cell, land::Land};
use crate::games::{Stopped, Thought, tron::Heading};

const WIN: i32 = 100_000_000;
/// What each step of advantage is worth once the riders are apart, when it can hardly be lost.
const STEP_APART: i32 = 5_000;
const DEEPEST: u32 = 60;
const HINTS: usize = 1 << 14;

struct Duel<'a> {
    land: &'a mut Land,
    /// Ours, the rival's, then the others.
    heads: Vec<Cell>,
    thought: &'a mut Thought,
    /// The best move found earlier, by a hash of the moves that led to it.
    hints: Vec<Option<Heading>>,
    /// By rider, the last move that refuted something.
    killers: [Heading; 2],
}

/// `exits` come best guess first.
pub(super) fn best(
    land: &mut Land,
    heads: Vec<Cell>,
    mut exits: Vec<Heading>,
    thought: &mut Thought,
) -> Option<Heading> {
    let mut duel = Duel { land, heads, thought, hints: vec![None; HINTS], killers: [Heading::North; 2] };
    for depth in 1..=DEEPEST {
        if !duel.deepen(&mut exits, depth).is_ok_and(|value| value.abs() < WIN) {
            break;
        }
    }
    exits.first().copied()
}

impl Duel<'_> {
    /// Brings any exit that beats those before it to the front.
    fn deepen(&mut self, exits: &mut [Heading], depth: u32) -> Result<i32, Stopped> {
        let mut best = -2 * WIN;
        for index in 0..exits.len() {
            let value = self.after(0, exits[index], depth, (best, 2 * WIN), 0)?;
            if value > best {
                best = value;
                exits[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// What a move by `rider` is worth to that rider.
    fn after(
        &mut self,
        rider: usize,
        heading: Heading,
        depth: u32,
        (alpha, beta): (i32, i32),
        line: u32,
    ) -> Result<i32, Stopped> {
        let (from, to) = (self.heads[rider], self.land.towards(self.heads[rider], heading));
        if !self.land.is_free(to) {
            // A head-on crash is a draw for two, and a gift to anyone else.
            return Ok(if self.heads.len() > 2 { WIN / 2 } else { 0 });
        }
        self.land.set(to, true);
        self.heads[rider] = to;
        let line = (line.rotate_left(5) ^ (heading as u32 + 1)).wrapping_mul(0x9E37_79B9);
        let value = self.value(1 - rider, depth - rider as u32, (-beta, -alpha), line);
        self.heads[rider] = from;
        self.land.set(to, false);
        Ok(-value?)
    }

    fn value(
        &mut self,
        rider: usize,
        depth: u32,
        (mut alpha, beta): (i32, i32),
        line: u32,
    ) -> Result<i32, Stopped> {
        let exits = [0, 1].map(|rider| self.land.exits(self.heads[rider]));
        match exits {
            [0, 0] if rider == 0 => return Ok(0),
            [0, _] if rider == 0 => return Ok(-WIN - depth as i32),
            [_, 0] if rider == 0 => return Ok(WIN + depth as i32),
            _ if depth == 0 => return self.standing(),
            _ => {}
        }
        let hint = (line >> 16) as usize % HINTS;
        let mut headings = Heading::ALL;
        headings.sort_unstable_by_key(|&heading| {
            (Some(heading) != self.hints[hint], heading != self.killers[rider])
        });
        let mut best = -2 * WIN;
        for heading in headings {
            let to = self.land.towards(self.heads[rider], heading);
            // The rival moves at the same time as we do, so our new cell is open to it.
            if self.land.is_free(to) || rider == 1 && to == self.heads[0] {
                let value = self.after(rider, heading, depth, (alpha, beta), line)?;
                if value > best {
                    (best, alpha, self.hints[hint]) = (value, alpha.max(value), Some(heading));
                }
                if value >= beta {
                    self.killers[rider] = heading;
                    break;
                }
            }
        }
        Ok(best)
    }

    fn standing(&mut self) -> Result<i32, Stopped> {
        self.land.survey(&self.heads);
        let [ours, theirs] = [0, 1].map(|rider| self.land.territory(self.heads[rider]));
        self.thought.spend(self.land.work())?;
        Ok(match self.heads.len() {
            // In a crowd, what the rival loses goes mostly to others.
            3.. => ours.worth - theirs.worth / 4,
            _ if ours.has_front || theirs.has_front => ours.worth - theirs.worth,
            _ => STEP_APART * (ours.steps - theirs.steps),
        })
    }
}
