//! What an organiser chooses, and how long that will take.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    field::{Availability, Field, Format},
    formats,
    stage::{MAX_ENTRANTS, Stage},
};
use crate::{
    games::{GameId, RuleSpec, Rules},
    protocol::{Features, TOURNAMENT, evening::Goal},
    room::Policy,
    text::Title,
};

pub const MAX_GAMES: usize = 8;
/// The most stages that an organiser can ask for. A round robin without a limit may have more.
pub const MAX_STAGE_LIMIT: u16 = 64;
/// At one table, in a game without a target of its own.
pub const MAX_ROUNDS: u8 = 20;

/// The seconds for a turn, unless the organiser chooses otherwise.
const USUAL_TIMER: &str = "30";
/// The break and the call that come with each stage.
const BETWEEN_STAGES: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Programme {
    pub title: Title,
    pub format: Format,
    /// They take a stage each, in turn. More than one make a games night.
    pub games: Vec<Rules>,
    /// `None` leaves the number of stages to the format. A knockout ignores it.
    pub stage_limit: Option<u16>,
    /// The most people at a table, as far as a game allows. `None` is as many as the game takes.
    pub table_size: Option<u8>,
    /// How many rounds a table plays. A game with a target of its own is played to that instead.
    pub rounds: u8,
    /// Whether bots take the seats that are left at a table of two or more.
    pub fills_with_bots: bool,
    /// It starts by itself once this many entrants are there.
    pub starts_at: Option<u8>,
    /// For every table. Its gate is not used.
    pub policy: Policy,
}

/// A guess, from how long people usually take over each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    pub stages: usize,
    pub time: Duration,
}

/// How long a table plays.
pub(super) struct Length {
    pub(super) goal: Goal,
    /// A match to a score is cut off here, or two riders who always draw would hold everyone up.
    pub(super) most_rounds: u16,
    usual_rounds: u32,
}

impl Programme {
    pub fn new(title: Title, games: Vec<Rules>) -> Self {
        Self {
            title,
            format: Format::default(),
            games,
            stage_limit: None,
            table_size: None,
            rounds: 1,
            fills_with_bots: false,
            starts_at: None,
            policy: Policy::default(),
        }
    }

    /// These rules with a turn timer, unless they have one, or a game clock, or the game has no turns.
    pub fn with_timer(rules: Rules) -> Rules {
        if rules.turn_time().is_some() || rules.clock().is_some() {
            return rules;
        }
        rules.clone().with(RuleSpec::TIMER.key, USUAL_TIMER).unwrap_or(rules)
    }

    /// `stage` counts from 0.
    ///
    /// # Panics
    /// If there are no games, which is never so in a [`Tournament`](super::Tournament).
    pub fn rules(&self, stage: usize) -> &Rules {
        &self.games[stage % self.games.len()]
    }

    /// In order of play.
    pub fn game_ids(&self) -> Vec<GameId> {
        self.games.iter().map(Rules::game).collect()
    }

    pub fn seats_for(&self, game: GameId) -> u8 {
        let (least, most) = game.seats().into_inner();
        self.table_size.unwrap_or(most).clamp(least, most)
    }

    /// For a field of this size, or of two if it is smaller. `None` for a programme past a limit.
    pub fn estimate(&self, entrants: usize) -> Option<Estimate> {
        if !self.is_sound() {
            return None;
        }
        let entrants = entrants.clamp(2, MAX_ENTRANTS);
        let stages = formats::expected_stages(&self.field(vec![Availability::Playing; entrants], &[]));
        Some(Estimate { stages, time: (0..stages).map(|stage| self.usual_time(stage)).sum() })
    }

    pub(super) fn usual_time(&self, stage: usize) -> Duration {
        let rules = self.rules(stage);
        let length = self.length(rules, self.seats_for(rules.game()).into());
        rules.game().info().usual_round * length.usual_rounds + BETWEEN_STAGES
    }

    /// `seats` counts bots too.
    pub(super) fn length(&self, rules: &Rules, seats: usize) -> Length {
        let Some(target) = rules.target(seats).and_then(|target| u16::try_from(target).ok()) else {
            let goal = if self.rounds > 1 { Goal::Rounds(self.rounds.into()) } else { Goal::Open };
            return Length { goal, most_rounds: self.rounds.into(), usual_rounds: self.rounds.into() };
        };
        // A round's winner gets a point for each opponent.
        let fewest_rounds = target.div_ceil(seats.max(2) as u16 - 1);
        Length {
            goal: Goal::Score(target),
            most_rounds: 3 * fewest_rounds + 5,
            usual_rounds: u32::from(fewest_rounds) * 3 / 2,
        }
    }

    pub(super) fn field<'a>(&self, entrants: Vec<Availability>, stages: &'a [Stage]) -> Field<'a> {
        Field {
            format: self.format,
            table_sizes: self.games.iter().map(|rules| self.seats_for(rules.game())).collect(),
            stage_limit: self.stage_limit,
            entrants,
            stages,
        }
    }

    /// What an app must have to take part.
    pub(crate) fn required_features(&self) -> Features {
        self.games.iter().map(Features::of_rules).fold(Features::of([TOURNAMENT]), Features::and)
    }

    pub(super) fn is_sound(&self) -> bool {
        !self.title.is_empty()
            && (1..=MAX_GAMES).contains(&self.games.len())
            && self.games.iter().all(Rules::are_known)
            && self.stage_limit.is_none_or(|limit| (1..=MAX_STAGE_LIMIT).contains(&limit))
            && (1..=MAX_ROUNDS).contains(&self.rounds)
            && self.starts_at.is_none_or(|count| (2..=MAX_ENTRANTS).contains(&count.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn programme(games: &[GameId]) -> Programme {
        Programme::new(Title::new("Cup"), games.iter().copied().map(Rules::standard).collect())
    }

    #[test]
    fn timer_is_on_in_every_game_with_turns_unless_a_clock_is() {
        for &game in GameId::ALL {
            let rules = Programme::with_timer(Rules::standard(game));
            assert_eq!(rules.turn_time().is_some(), !game.is_real_time(), "{game}");
        }
        let blitz = Rules::new(GameId::Gomoku, [("clock", "3+2")]).unwrap();
        assert_eq!(Programme::with_timer(blitz.clone()), blitz);
    }

    #[test]
    fn estimate_follows_the_format_and_the_field() {
        let minutes = |format, entrants| {
            let estimate = Programme { format, ..programme(&[GameId::Gomoku]) }.estimate(entrants).unwrap();
            (estimate.stages, estimate.time.as_secs() / 60)
        };
        assert_eq!(minutes(Format::Swiss, 8), (3, 19));
        assert_eq!(minutes(Format::RoundRobin, 8), (7, 45));
        assert_eq!(minutes(Format::Knockout, 16), (4, 26));
        assert_eq!(minutes(Format::Knockout, 0), (1, 6));
        assert_eq!(programme(&[]).estimate(8), None);
    }

    #[test]
    fn table_size_is_fitted_to_each_game() {
        let programme = Programme { table_size: Some(4), ..programme(&[GameId::Tron]) };
        let seats = [GameId::Gomoku, GameId::PaoDeKuai, GameId::Tron].map(|game| programme.seats_for(game));
        assert_eq!(seats, [2, 3, 4]);
    }
}
