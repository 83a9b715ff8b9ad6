//! Records of finished rounds: our own format for every game, and Gomoku's common ones.
//!
//! A record holds the seed and the steps. Reading one plays it through, so it is known to be legal.

mod gomoku;
mod native;
#[cfg(test)]
mod tests;

use std::{io::Read, path::Path};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    games::{GameId, Illegal, Outcome, RuleError, Seed, Setup, State, Step},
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordError {
    Io(String),
    TooLarge,
    NoMoves,
    /// It ends in the middle of something that begins on this line.
    Truncated {
        line: usize,
    },
    Unreadable {
        line: usize,
        text: Name,
    },
    BoardSize(Name),
    NewerVersion,
    Rule(RuleError),
    /// Counted from 1.
    Illegal {
        number: usize,
        text: Name,
        why: Illegal,
    },
    /// Stones that do not alternate, or that are set up rather than played.
    OutOfTurn {
        number: usize,
    },
    GomokuOnly,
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
    pub fn open(path: &Path, rules: &[(&str, &str)]) -> Result<Self, RecordError> {
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| RecordError::Io(error.to_string()))?;
        Self::read(&bytes, rules)
    }

    /// The format is told from the contents. `rules` override what the record says or leaves out.
    pub fn read(bytes: &[u8], rules: &[(&str, &str)]) -> Result<Self, RecordError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = crate::text::decode(bytes);
        let mut record = match text.trim_start().chars().next() {
            Some('{') => native::read(&text)?,
            _ => gomoku::read(&text, rules)?,
        };
        record.setup.rules = record.setup.rules.with_all(rules.iter().copied()).map_err(RecordError::Rule)?;
        record.play().map(|_| record)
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
        Ok(Summary { moves, winner: winner.map(|seat| gomoku::player_number(&self.setup, seat)) })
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
