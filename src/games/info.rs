//! What a room needs to know of a game before a round starts.

use std::{ops::RangeInclusive, time::Duration};

use super::RuleSpec;

/// Each game has one of these, as a constant in its own folder.
pub(crate) struct GameInfo {
    pub(crate) seats: RangeInclusive<u8>,
    /// Whether the host knows something that the players do not.
    pub(crate) has_secrets: bool,
    pub(crate) timing: Timing,
    /// A guess at how long people take over a round, from which a tournament's length is estimated.
    pub(crate) usual_round: Duration,
    /// A new option goes at the end.
    pub(crate) rules: &'static [RuleSpec],
    /// How many of `rules` the game was first released with. This never changes afterwards: each
    /// later option is a feature, and only apps that name it may join a room that uses it.
    pub(crate) first_rule_count: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    Turns,
    /// The host's clock moves every seat at once. The first ticks only count down.
    RealTime {
        countdown_ticks: usize,
    },
}

impl GameInfo {
    /// The options that every app with the game has.
    pub(crate) fn first_rules(&self) -> &'static [RuleSpec] {
        &self.rules[..self.first_rule_count]
    }

    /// The options that an app may lack although it has the game.
    pub(crate) fn later_rules(&self) -> &'static [RuleSpec] {
        &self.rules[self.first_rule_count..]
    }
}
