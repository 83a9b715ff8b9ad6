//! Who is winning the evening, in each game and across them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Contestant, MAX_CONTESTANTS,
    contestant::{Line, lines_for},
    ranked,
};
use crate::{
    games::{GameId, Outcome},
    protocol::{Entrant, Player, extension_map::RoomExtension},
};

/// The parts of a point. A table of up to eight divides it into halves for each rival with none left over.
const PARTS: u32 = 840;

/// Every round since the room opened, or since the host reset these.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standings {
    lines: Vec<Standing>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Standing {
    who: Contestant,
    /// Over all games, in which the score means nothing.
    all: Tally,
    /// By game key.
    games: BTreeMap<String, Tally>,
}

/// What some rounds add up to. It travels as a list, since field names would outweigh the numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, u32, i32, u32)", into = "(u32, u32, i32, u32)")]
pub struct Tally {
    pub rounds: u32,
    pub wins: u32,
    pub score: i32,
    /// In [`PARTS`].
    points: u32,
}

/// A line of the standings as they are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranked<'a> {
    /// Counted from 1, and shared by those who are level.
    pub place: usize,
    pub who: &'a Contestant,
    pub tally: Tally,
}

impl RoomExtension for Standings {
    const KEY: &str = "evening/standings";
    const IS_REQUIRED: bool = false;

    fn is_within_limits(&self) -> bool {
        self.lines.len() <= MAX_CONTESTANTS
    }
}

impl Line for Standing {
    fn new(who: Contestant) -> Self {
        Self { who, all: Tally::default(), games: BTreeMap::new() }
    }

    fn who(&self) -> &Contestant {
        &self.who
    }

    fn rounds_played(&self) -> u32 {
        self.all.rounds
    }
}

impl Tally {
    /// Games score differently, so across them a round is worth its place: the share of one's rivals
    /// that one has beaten, with half for each that one has tied. First alone is 1, and last is 0.
    pub fn points(self) -> f64 {
        f64::from(self.points) / f64::from(PARTS)
    }

    fn of_round(outcome: &Outcome, seat: usize) -> Self {
        let place = outcome.places[seat];
        let beaten = outcome.places.iter().filter(|&&other| other > place).count() as u32;
        let tied = outcome.places.iter().filter(|&&other| other == place).count() as u32 - 1;
        let rivals = (outcome.places.len() as u32 - 1).max(1);
        Self {
            rounds: 1,
            wins: u32::from(beaten == rivals),
            score: outcome.scores[seat],
            points: PARTS * (2 * beaten + tied) / (2 * rivals),
        }
    }

    fn add(&mut self, more: Self) {
        self.rounds = self.rounds.saturating_add(more.rounds);
        self.wins = self.wins.saturating_add(more.wins);
        self.score = self.score.saturating_add(more.score);
        self.points = self.points.saturating_add(more.points);
    }
}

impl From<(u32, u32, i32, u32)> for Tally {
    fn from((rounds, wins, score, points): (u32, u32, i32, u32)) -> Self {
        Self { rounds, wins, score, points }
    }
}

impl From<Tally> for (u32, u32, i32, u32) {
    fn from(Tally { rounds, wins, score, points }: Tally) -> Self {
        (rounds, wins, score, points)
    }
}

impl Standings {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Everyone who has played this game, by their score in it.
    pub fn in_game(&self, game: GameId) -> Vec<Ranked<'_>> {
        let lines = self.lines.iter().filter_map(|line| Some((&line.who, *line.games.get(game.key())?)));
        ranked(lines, |(_, tally)| tally.score).into_iter().map(Ranked::of).collect()
    }

    /// Everyone who has played, by their [points](Tally::points).
    pub fn across_games(&self) -> Vec<Ranked<'_>> {
        let lines = self.lines.iter().filter(|line| line.all.rounds > 0).map(|line| (&line.who, line.all));
        ranked(lines, |(_, tally)| tally.points).into_iter().map(Ranked::of).collect()
    }

    /// All that a release 1 host keeps is each player's total in each game.
    pub(crate) fn of_totals<'a>(players: impl Iterator<Item = &'a Player>) -> Self {
        let line = |player: &Player| {
            let tally = |game: &GameId| {
                let score = *player.totals.get(game.key())?;
                Some((game.key().to_owned(), Tally { score, ..Tally::default() }))
            };
            let games = GameId::ALL.iter().filter_map(tally).collect();
            Standing { games, ..Standing::new(Contestant::of(player)) }
        };
        Self {
            lines: players.map(line).filter(|line| !line.games.is_empty()).take(MAX_CONTESTANTS).collect(),
        }
    }

    pub(crate) fn add(&mut self, game: GameId, lineup: &[Entrant], outcome: &Outcome) {
        for (seat, index) in lines_for(&mut self.lines, lineup).into_iter().enumerate() {
            let round = Tally::of_round(outcome, seat);
            let line = &mut self.lines[index];
            line.all.add(Tally { score: 0, ..round });
            line.games.entry(game.key().to_owned()).or_default().add(round);
        }
    }

    pub(crate) fn contestants(&self) -> impl Iterator<Item = &Contestant> {
        self.lines.iter().map(|line| &line.who)
    }

    pub(crate) fn contestants_mut(&mut self) -> impl Iterator<Item = &mut Contestant> {
        self.lines.iter_mut().map(|line| &mut line.who)
    }
}

impl<'a> Ranked<'a> {
    fn of((place, (who, tally)): (usize, (&'a Contestant, Tally))) -> Self {
        Self { place, who, tally }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn round_is_worth_the_share_of_rivals_beaten_with_half_for_a_tie() {
        let points = |places: &[u8]| {
            let outcome = Outcome { places: places.to_vec(), scores: vec![0; places.len()] };
            (0..places.len()).map(|seat| Tally::of_round(&outcome, seat).points()).collect::<Vec<_>>()
        };
        assert_eq!(points(&[2, 1]), [0.0, 1.0]);
        assert_eq!(points(&[1, 1]), [0.5, 0.5]);
        assert_eq!(points(&[1, 2, 2]), [1.0, 0.25, 0.25]);
        assert_eq!(points(&[1, 1, 3, 4, 5, 6, 7, 8])[0], 6.5 / 7.0);
    }
}
