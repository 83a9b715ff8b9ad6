//! What is certain from one seat's view, wherever the unseen cards lie.

use std::{cmp::Reverse, collections::HashSet};

use crate::games::cards::{Cards, House, Kind, Play, Suits, Table, table::Turn};

/// The search for a sure way out looks at no more hands than this, which takes under a millisecond.
const MOST_HANDS: usize = 60;

/// What the unseen cards could do to a play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::games::cards) enum Danger {
    Unbeatable,
    /// A bomb or a chop could beat it, but nothing of its own kind.
    BombsOnly,
    Beatable,
}

/// Counts only the answers that fit in the largest hand of a rival.
pub(in crate::games::cards) fn danger(turn: Turn<'_>, play: Play) -> Danger {
    let (house, unseen) = (turn.table.house, turn.unseen());
    let room = turn.rivals().map(|rival| turn.table.player(rival).cards).max().unwrap_or(0);
    let mut stand_in = play;
    if let Kind::Triples(count) = play.kind {
        // Listing all the kickers of half a pack would take too long, and a last play needs none.
        let tops = unseen.ranks_with(3).stretch_tops(count).at_least(play.top.rank() + 1);
        if !tops.is_empty() && 3 * count <= room {
            return Danger::Beatable;
        }
        // No run is this short, so only bombs are listed against it.
        stand_in = Play { cards: play.top.into(), kind: Kind::Run, top: play.top };
    }
    let mut answers = house.plays(unseen, Some(stand_in), Suits::Merged);
    answers.retain(|answer| answer.cards.len() <= room);
    if answers.iter().any(|answer| answer.kind == play.kind) {
        Danger::Beatable
    } else if answers.is_empty() {
        Danger::Unbeatable
    } else {
        Danger::BombsOnly
    }
}

/// What a bomb or a chop is paid if nobody beats it.
pub(in crate::games::cards) fn winnings(turn: Turn<'_>, play: Play) -> u8 {
    if turn.table.house.power(play) == 0 {
        return 0;
    }
    let mut table = turn.table.clone();
    table.trick.push((turn.seat, play));
    table.stakes(turn.later).iter().map(|stake| stake.points).fold(0, u8::saturating_add)
}

/// Whether `play` empties the hand, and not on a penalised 2.
pub(in crate::games::cards) fn goes_out(turn: Turn<'_>, play: Play) -> bool {
    play.cards == turn.hand && !(turn.table.out_on_two_penalised && play.top.is_two())
}

/// Plays that empty a hand, of which nothing can beat any but the last.
#[derive(Debug, Clone, Default)]
pub(in crate::games::cards) struct WayOut {
    pub(in crate::games::cards) plays: Vec<Play>,
    /// For its bombs and chops.
    pub(in crate::games::cards) points: u32,
}

/// The best-paid way out that begins with one of `starts`, which must be legal. The search is bounded,
/// so it may miss one in a large hand.
pub(in crate::games::cards) fn way_out(turn: Turn<'_>, starts: Vec<Play>) -> Option<WayOut> {
    let mut leading = turn.table.clone();
    leading.trick.clear();
    for player in &mut leading.players {
        player.passed = false;
    }
    let mut search = Search {
        leading: &leading,
        line: WayOut::default(),
        best: None,
        seen: HashSet::new(),
        dangers: Vec::new(),
        first_turn: turn,
    };
    search.try_plays(turn, starts);
    search.best
}

struct Search<'a> {
    first_turn: Turn<'a>,
    /// The table as it is whenever the seat has won a trick.
    leading: &'a Table,
    line: WayOut,
    best: Option<WayOut>,
    /// The hands reached so far, each with the points won on the way.
    seen: HashSet<(Cards, u32)>,
    dangers: Vec<(Play, Danger)>,
}

impl<'a> Search<'a> {
    fn try_plays(&mut self, turn: Turn<'a>, mut plays: Vec<Play>) {
        // Bombs and long plays come first, so that the best way out is found before the search is cut off.
        plays.sort_by_key(|&play| Reverse((winnings(turn, play), play.cards.len())));
        for play in plays {
            let points = u32::from(winnings(turn, play));
            self.line.plays.push(play);
            self.line.points += points;
            if goes_out(turn, play) {
                self.keep_if_best();
            } else if self.seen.len() < MOST_HANDS && self.is_unbeatable(play) {
                let next = Turn { table: self.leading, hand: turn.hand - play.cards, opening: None, ..turn };
                if self.seen.insert((next.hand, self.line.points)) {
                    self.try_plays(next, next.plays(Suits::Merged));
                }
            }
            self.line.plays.pop();
            self.line.points -= points;
        }
    }

    fn keep_if_best(&mut self) {
        let merit = |way: &WayOut| (way.points, Reverse(way.plays.len()));
        if self.best.as_ref().is_none_or(|best| merit(&self.line) > merit(best)) {
            self.best = Some(self.line.clone());
        }
    }

    fn is_unbeatable(&mut self, play: Play) -> bool {
        let by_suit = matches!(self.leading.house, House::North(_));
        let is_alike = |other: Play| {
            other.top == play.top && other.has_shape_of(play) && (!by_suit || other.cards == play.cards)
        };
        if let Some(&(_, known)) = self.dangers.iter().find(|&&(other, _)| is_alike(other)) {
            return known == Danger::Unbeatable;
        }
        // Later in the line, the cards that the seat has played would pass for unseen ones.
        let danger = danger(self.first_turn, play);
        self.dangers.push((play, danger));
        danger == Danger::Unbeatable
    }
}
