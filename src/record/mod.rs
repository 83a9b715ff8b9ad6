//! Records of finished rounds: our own format for every game, and Gomoku's common ones.
//!
//! A record holds the seed and the steps. Reading one plays it through, so it is known to be legal.

mod collection;
mod error;
mod gomoku;
mod native;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use collection::Collection;
pub use error::{ReadError, RecordError};
pub use gomoku::points_in;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    games::{GameId, Outcome, Seat, Seed, Setup, State, Step},
    text::Name,
};

pub const MAX_BYTES: u64 = 4 << 20;
const MAX_STEPS: usize = 100_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub setup: Setup,
    /// By seat.
    pub names: Vec<Name>,
    pub(crate) seed: Seed,
    pub(crate) steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Format {
    Native,
    Psq,
    Sgf,
    List,
}

/// What a record's moves come to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub moves: usize,
    /// In Gomoku 0 is the first mover; in other games, this is the seat.
    pub winner: Option<u8>,
}

impl Format {
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().expect("the length is the number of formats");

    pub fn extension(self) -> &'static str {
        match self {
            Self::Native => "parlor",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
            Self::List => "txt",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|format| format.extension() == extension)
            .or((extension == "json").then_some(Self::Native))
    }
}

impl Record {
    /// The first game of a file. A [`Collection`] has the others too, and names more causes of failure.
    pub fn open(path: &Path, rules: &[(&str, &str)]) -> Result<Self, RecordError> {
        Collection::open(path).and_then(|games| games.game(1, rules)).map_err(ReadError::nearest)
    }

    /// Like [`Self::open`]. The format is told from the contents, and `rules` override what the
    /// record says or leaves out.
    pub fn read(bytes: &[u8], rules: &[(&str, &str)]) -> Result<Self, RecordError> {
        Collection::read(bytes).and_then(|games| games.game(1, rules)).map_err(ReadError::nearest)
    }

    pub fn write(&self, format: Format) -> Result<String, RecordError> {
        match format {
            Format::Native => Ok(native::write(self)),
            Format::Psq => gomoku::write(self, gomoku::write_psq),
            Format::Sgf => gomoku::write(self, gomoku::write_sgf),
            Format::List => gomoku::write(self, |view, _| gomoku::write_list(view)),
        }
    }

    pub fn game(&self) -> GameId {
        self.setup.rules.game()
    }

    pub fn summary(&self) -> Result<Summary, RecordError> {
        let (state, moves) = self.play()?;
        let winner = state.status().outcome().and_then(Outcome::winner);
        Ok(Summary { moves, winner: winner.map(|seat| self.player_number(seat)) })
    }

    /// What a seat is called outside the record. In Gomoku 0 is the first mover, since its common
    /// formats have no seats.
    pub fn player_number(&self, seat: Seat) -> u8 {
        gomoku::player_number(&self.setup, seat)
    }

    /// The final state, and how many moves stand.
    fn play(&self) -> Result<(State, usize), RecordError> {
        if self.steps.len() > MAX_STEPS {
            return Err(RecordError::TooLarge);
        }
        let (mut state, mut moves) = (State::start(&self.setup, &self.seed), 0usize);
        for (index, step) in self.steps.iter().enumerate() {
            let text = || {
                Name::new(&if let Step::Act(_, action) = step {
                    action.to_string()
                } else {
                    step.to_string()
                })
            };
            let effect = step.apply(&mut state).map_err(|why| RecordError::Illegal {
                number: index + 1,
                text: text(),
                why,
            })?;
            moves = effect.moves_after(moves);
        }
        Ok((state, moves))
    }
}
