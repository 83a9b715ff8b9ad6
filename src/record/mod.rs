//! Records of finished rounds: our own format for every game, and Gomoku's common ones.
//!
//! A record holds the seed and the steps. Reading one plays it through, so it is known to be legal.

mod native;
mod plain;
mod sgf;
#[cfg(test)]
mod tests;

use std::{fmt, io::Read, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        Action, Forfeit, GameId, Illegal, Move, RuleError, Rules, Seat, Seed, Setup, State, View, gomoku,
    },
    room::Step,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

/// A Gomoku game as another program wrote it.
#[derive(Default)]
struct Foreign {
    size: Option<String>,
    variant: Option<&'static str>,
    names: [String; 2],
    points: Vec<gomoku::Point>,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Native, Self::Psq, Self::Sgf, Self::List];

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
            _ if sgf::start(&text).is_some() => sgf::read(&text)?.into_record(rules)?,
            _ => plain::read(&text)?.into_record(rules)?,
        };
        record.setup.rules = record.setup.rules.with_all(rules.iter().copied()).map_err(RecordError::Rule)?;
        record.play().map(|_| record)
    }

    pub fn write(&self, format: Format) -> Result<String, RecordError> {
        let game = || match self.play()?.0.view(None) {
            View::Gomoku(view) => Ok(view),
            _ => Err(RecordError::GomokuOnly),
        };
        let names = |view: &gomoku::View| {
            [view.black, view.black.other()].map(|seat| self.names[seat.index()].as_str())
        };
        Ok(match format {
            Format::Native => native::write(self),
            Format::Psq => game().map(|view| plain::write_psq(&view, names(&view)))?,
            Format::Sgf => game().map(|view| sgf::write(&view, names(&view)))?,
            Format::List => game().map(|view| plain::write_list(&view))?,
        })
    }

    pub fn game(&self) -> GameId {
        self.setup.rules.game()
    }

    pub fn summary(&self) -> Result<Summary, RecordError> {
        let (state, moves) = self.play()?;
        let first = if self.game() == GameId::Gomoku { self.setup.opener.0 } else { 0 };
        Ok(Summary {
            moves,
            winner: state.status().outcome().and_then(|outcome| outcome.winner()).map(|seat| seat.0 ^ first),
        })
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

    /// A ride's steps, worked out from what everyone was told of it.
    pub(crate) fn steps_of_ride(moves: &[(Option<Seat>, Move)]) -> Vec<Step> {
        use crate::games::tron::Action::{Boost, Steer};

        let (mut steps, mut headings) = (vec![Step::Tick; 3], Vec::new());
        for (seat, what) in moves {
            let Move::Tron(tick) = what else {
                steps.extend(seat.map(|seat| Step::Act(seat, Action::Resign)));
                continue;
            };
            for (seat, &heading) in Seat::all(8).zip(&tick.headings) {
                let turn = heading
                    .filter(|_| headings.get(seat.index()) != Some(&heading))
                    .map(|heading| Steer(heading, None));
                let boost = (tick.boosted >> seat.0 & 1 == 1).then_some(Boost);
                steps.extend(
                    turn.into_iter().chain(boost).map(|action| Step::Act(seat, Action::Tron(action))),
                );
            }
            headings.clone_from(&tick.headings);
            steps.push(Step::Tick);
        }
        steps
    }
}

impl Foreign {
    fn into_record(self, overrides: &[(&str, &str)]) -> Result<Record, RecordError> {
        let reach =
            self.points.iter().map(|point| point.column.max(point.row)).max().ok_or(RecordError::NoMoves)?;
        let size = self.size.unwrap_or_else(|| if reach < 15 { "15" } else { "20" }.to_owned());
        let rules = Rules::new(GameId::Gomoku, [("size", size.as_str())])
            .map_err(|_| RecordError::BoardSize(Name::new(&size)))?;
        let variant = self.variant.filter(|_| overrides.iter().all(|&(key, _)| key != "variant"));
        let rules = rules.with_all(variant.map(|variant| ("variant", variant))).map_err(RecordError::Rule)?;
        let step =
            |(index, point)| Step::Act(Seat(index as u8 % 2), Action::Gomoku(gomoku::Action::Place(point)));
        let steps = self.points.into_iter().enumerate().map(step).collect();
        Ok(Record {
            setup: Setup::first_round(rules, 2),
            names: self.names.map(|name| Name::new(&name)).into(),
            seed: Seed::default(),
            steps,
        })
    }
}

/// By Gomocup's number, or by any name that it goes under.
fn variant_named(text: &str) -> Option<&'static str> {
    let text = text.trim().to_lowercase();
    let known = [("freestyle", "0"), ("standard", "1"), ("renju", "4"), ("caro", "9")];
    known.into_iter().find(|&(name, number)| text.starts_with(name) || text == number).map(|(name, _)| name)
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(seat, action) => write!(f, "{} {action}", seat.0),
            Self::OutOfTime(seat) => write!(f, "{} {}", seat.0, Move::Forfeit(Forfeit::OutOfTime)),
            Self::Tick => f.write_str("tick"),
        }
    }
}
