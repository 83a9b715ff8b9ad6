//! What the player has asked for, kept so that it can be done later, or done again.

use super::{
    command::Command,
    join::{Join, Target},
    opening::Opening,
    participation::Participation,
};
use crate::room::{Lobby, Plan};

/// One of the commands that lead into a room or a tournament.
#[derive(Clone)]
pub(super) enum Wish {
    Host(Plan, Opening),
    Join(Join),
    QuickMatch(Plan),
    Tournament(Participation),
}

impl Wish {
    pub(super) fn of(command: &Command) -> Option<Self> {
        match command {
            Command::Host(plan) => Some(Self::Host(plan.clone(), Opening::default())),
            Command::Join(join) => Some(Self::Join(join.clone())),
            Command::QuickMatch(plan) => Some(Self::QuickMatch(plan.clone())),
            _ => None,
        }
    }

    /// Whether going back to this room would do what a launch with this wish asks for.
    /// Only a title can rule a room out: an address may be that of any of its members.
    pub(super) fn may_mean(&self, lobby: &Lobby) -> bool {
        match self {
            Self::Host(plan, _) => plan.title == lobby.title && plan.rules.game() == lobby.game(),
            Self::Join(Join { target: Target::Title(title), .. }) => title.looks_like(&lobby.title),
            Self::Join(_) | Self::QuickMatch(_) => true,
            Self::Tournament(_) => false,
        }
    }
}
