//! An outside program as a player, whichever protocol its game speaks.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{contest, fault::Fault, gomocup, process::Process};
use crate::{
    games::{Action, GameId, Level, View, gomoku::Stage, tron::Phase},
    node::thought_for,
};

/// An outside program at one seat. It is started when it must first move, and ended when dropped.
/// A Gomocup engine is sent `END` first, and the drop waits up to a second for it to leave.
pub struct Engine {
    path: PathBuf,
    think: Duration,
    gomocup: Option<gomocup::Session>,
    contest: Option<Process>,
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
                // Taken out while it is asked: a process cut off in mid-answer is of no more use.
                let mut process = match self.contest.take() {
                    Some(process) => process,
                    None => Process::start(&self.path, None)?,
                };
                let action = contest::ask(&mut process, self.think, view).await?;
                self.contest = Some(process);
                Ok(action.map(Action::Tron))
            }
            _ => Ok(view.think(Level::Normal, &mut thought_for(rand::random(), self.think))),
        }
    }
}
