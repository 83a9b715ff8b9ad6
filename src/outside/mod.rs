//! Outside engines, and our own bots for outside managers.
//!
//! Gomoku speaks the Gomocup protocol, and Tron that of the 2010 Google AI Challenge.

mod brain;
mod contest;
mod gomocup;
mod process;

use std::{
    io::{self, BufRead, Read},
    path::{Path, PathBuf},
    time::Duration,
};

pub use brain::serve_gomoku;
pub use contest::serve_tron;

use crate::{
    games::{Action, GameId, Level, View, gomoku::Stage, tron::Phase},
    node::thought_for,
};

const MAX_LINE_BYTES: u64 = 4_096;

/// Why an engine forfeits.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it cannot be started: {0}")]
    NotStarted(String),
    #[error("it gave no answer within {:.1} s", .0.as_secs_f32())]
    Hung(Duration),
    #[error("it stopped running")]
    Crashed,
    #[error("it answered {0:?}")]
    Nonsense(String),
    #[error("it played {0}, which is not allowed")]
    Illegal(String),
}

/// An outside program at one seat. It is started when it must first move, and killed when dropped.
pub struct Engine {
    path: PathBuf,
    think: Duration,
    gomocup: Option<gomocup::Session>,
    contest: Option<process::Process>,
}

impl Engine {
    pub fn new(path: &Path, think: Duration) -> Self {
        Self { path: path.to_owned(), think, gomocup: None, contest: None }
    }

    pub fn plays(game: GameId) -> bool {
        matches!(game, GameId::Gomoku | GameId::Tron)
    }

    /// Like [`View::think`]. What the protocols have no words for (offers, Swap2, other games) is
    /// left to our `normal` bot. If this is cancelled or fails, the next call starts the program anew.
    pub async fn think(&mut self, view: &View) -> Result<Option<Action>, Fault> {
        match view {
            View::Gomoku(view)
                if view.is_my_turn() && view.stage == Stage::Play && view.question().is_none() =>
            {
                let (session, action) =
                    gomocup::ask(self.gomocup.take(), &self.path, self.think, view).await?;
                self.gomocup = Some(session);
                Ok(Some(Action::Gomoku(action)))
            }
            View::Tron(view) if view.phase == Phase::Riding => {
                let mut process =
                    self.contest.take().map_or_else(|| process::Process::start(&self.path), Ok)?;
                let action = contest::ask(&mut process, self.think, view).await?;
                self.contest = Some(process);
                Ok(action.map(Action::Tron))
            }
            _ => Ok(view.think(Level::Normal, &mut thought_for(rand::random(), self.think))),
        }
    }
}

/// A manager's lines. One that is too long comes in pieces.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').to_owned())),
            Err(error) => Some(Err(error)),
        }
    })
}
