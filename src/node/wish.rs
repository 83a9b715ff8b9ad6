//! What the player has asked for, kept so that it can be done later, or done again.

use super::{command::Command, join::Join};
use crate::room::Plan;

/// One of the commands that lead into a room.
#[derive(Clone)]
pub(super) enum Wish {
    Host(Plan),
    Join(Join),
    QuickMatch(Plan),
}

impl Wish {
    pub(super) fn of(command: &Command) -> Option<Self> {
        match command {
            Command::Host(plan) => Some(Self::Host(plan.clone())),
            Command::Join(join) => Some(Self::Join(join.clone())),
            Command::QuickMatch(plan) => Some(Self::QuickMatch(plan.clone())),
            _ => None,
        }
    }

    pub(super) fn into_command(self) -> Command {
        match self {
            Self::Host(plan) => Command::Host(plan),
            Self::Join(join) => Command::Join(join),
            Self::QuickMatch(plan) => Command::QuickMatch(plan),
        }
    }
}
