//! The score sheet of a match, round by round.

use serde::{Deserialize, Serialize};

use super::{
    Contestant, Goal, MAX_CONTESTANTS,
    contestant::{Line, lines_for},
    ranked,
};
use crate::{
    games::{GameId, Outcome},
    protocol::{Entrant, Player, extension_map::RoomExtension},
    text::Name,
};

/// A longer match keeps its totals, but forgets the scores of its earliest rounds.
pub const MAX_SHEET_ROUNDS: usize = 100;

/// The match being played, or else the last one. Without a goal it is the running score of the game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    number: u32,
    /// The game's key.
    game: String,
    rounds: u32,
    stage: Stage,
    /// In the order in which people first played.
    lines: Vec<SheetLine>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    #[default]
    Running,
    /// The host has ended the match in mid-round.
    LastRound,
    Finished,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SheetLine {
    pub who: Contestant,
    pub total: i32,
    /// For each of [`Sheet::rounds_kept`]. `None` is a round that they sat out.
    pub scores: Vec<Option<i32>>,
}

/// How the last match ended. It outlasts the sheet, so that someone who was cut off still hears of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MatchResult {
    /// The room's number for the match's last round.
    pub round: u32,
    /// Best first, with everyone who played a round of the match.
    pub standings: Vec<FinalScore>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinalScore {
    pub name: Name,
    pub score: i32,
}

impl RoomExtension for Sheet {
    const KEY: &str = "evening/sheet";
    const IS_REQUIRED: bool = false;

    fn is_within_limits(&self) -> bool {
        let kept = self.lines.first().map_or(0, |line| line.scores.len());
        self.lines.len() <= MAX_CONTESTANTS
            && kept <= MAX_SHEET_ROUNDS.min(self.rounds as usize)
            && self.lines.iter().all(|line| line.scores.len() == kept)
    }
}

impl RoomExtension for MatchResult {
    const KEY: &str = "evening/match-result";
    const IS_REQUIRED: bool = false;

    fn is_within_limits(&self) -> bool {
        self.standings.len() <= MAX_CONTESTANTS
    }
}

impl Line for SheetLine {
    fn new(who: Contestant) -> Self {
        Self { who, total: 0, scores: Vec::new() }
    }

    fn who(&self) -> &Contestant {
        &self.who
    }

    fn rounds_played(&self) -> u32 {
        self.scores.iter().flatten().count() as u32
    }
}

impl Sheet {
    /// Differs from that of the room's earlier matches.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn is_of(&self, game: GameId) -> bool {
        self.game == game.key()
    }

    /// How many rounds have been scored.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The rounds that the lines have scores for, counted from the match's first.
    pub fn rounds_kept(&self) -> impl ExactSizeIterator<Item = u32> + use<> {
        let kept = self.lines.first().map_or(0, |line| line.scores.len() as u32);
        (self.rounds - kept..self.rounds).map(|index| index + 1)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    /// Whether the host has said that the round in progress is the last.
    pub fn is_ending(&self) -> bool {
        self.stage == Stage::LastRound
    }

    /// Best first, each with its place.
    pub fn ranked(&self) -> Vec<(usize, &SheetLine)> {
        ranked(self.lines.iter(), |line| line.total)
    }

    /// The line that is first alone.
    pub fn leader(&self) -> Option<&SheetLine> {
        match self.ranked()[..] {
            [_, (1, _), ..] | [] => None,
            [(_, first), ..] => Some(first),
        }
    }

    /// An empty sheet, for the match after this one.
    pub(crate) fn next(&self, game: GameId) -> Self {
        Self { number: self.number.wrapping_add(1), game: game.key().to_owned(), ..Self::default() }
    }

    /// All that a release 1 host keeps is each player's total.
    pub(crate) fn of_totals<'a>(game: GameId, players: impl Iterator<Item = &'a Player>) -> Self {
        let line = |player: &Player| {
            let total = *player.totals.get(game.key())?;
            Some(SheetLine { total, ..SheetLine::new(Contestant::of(player)) })
        };
        Self { lines: players.filter_map(line).take(MAX_CONTESTANTS).collect(), ..Self::default().next(game) }
    }

    pub(crate) fn add(&mut self, lineup: &[Entrant], outcome: &Outcome) {
        let earlier = self.rounds_kept().len();
        let indices = lines_for(&mut self.lines, lineup);
        for line in &mut self.lines {
            line.scores.resize(earlier + 1, None);
        }
        for (index, &score) in indices.into_iter().zip(&outcome.scores) {
            let line = &mut self.lines[index];
            line.scores[earlier] = Some(score);
            line.total = line.total.saturating_add(score);
        }
        if earlier == MAX_SHEET_ROUNDS {
            for line in &mut self.lines {
                line.scores.remove(0);
            }
        }
        self.rounds = self.rounds.saturating_add(1);
    }

    pub(crate) fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Open => false,
            Goal::Rounds(rounds) => self.rounds >= u32::from(rounds).max(1),
            Goal::Score(target) => self.leader().is_some_and(|leader| leader.total >= target.into()),
        }
    }

    pub(crate) fn end_after_this_round(&mut self) {
        self.stage = Stage::LastRound;
    }

    pub(crate) fn finish(&mut self) {
        self.stage = Stage::Finished;
    }

    pub(crate) fn result(&self, round: u32) -> MatchResult {
        let score =
            |(_, line): (_, &SheetLine)| FinalScore { name: line.who.name.clone(), score: line.total };
        MatchResult { round, standings: self.ranked().into_iter().map(score).collect() }
    }

    pub(crate) fn contestants(&self) -> impl Iterator<Item = &Contestant> {
        self.lines.iter().map(|line| &line.who)
    }

    pub(crate) fn contestants_mut(&mut self) -> impl Iterator<Item = &mut Contestant> {
        self.lines.iter_mut().map(|line| &mut line.who)
    }
}
