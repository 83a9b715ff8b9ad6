//! What an app can do, as a set of names.
//!
//! There are three kinds: a game's key (`gomoku`), an option that a game gained after its first
//! release (`GAME.OPTION`), and a family of extensions (`extensions`). They travel in
//! [`Hello::games`](super::Hello::games), where release 1 ignores those that it does not know.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::limits::{MAX_FEATURES, MAX_KEY_BYTES};
use crate::games::{GameId, Rules};

/// The extension frame itself, extension state, and all that keeps a room from stalling.
pub(crate) const EXTENSIONS: &str = "extensions";

/// The families of extensions that this app knows. A new one is added here.
pub(super) const OF_PROTOCOL: &[&str] = &[
    EXTENSIONS,
    super::evening::FEATURE,
    super::AVATARS,
    super::TOURNAMENT,
    super::PHONES,
    #[cfg(test)]
    super::test_notes::FEATURE,
];

/// What an app can do, or what a room requires of its members.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Features(BTreeSet<String>);

impl Features {
    /// All that this version can do.
    pub fn supported() -> &'static Self {
        static SUPPORTED: LazyLock<Features> =
            LazyLock::new(|| Features::of(of_games()).and(Features::of(OF_PROTOCOL)));
        &SUPPORTED
    }

    /// What it takes to play under these rules.
    pub fn of_rules(rules: &Rules) -> Self {
        let options = rules.later_options().map(|option| of_option(rules.game(), option));
        Self(options.chain([rules.game().key().to_owned()]).collect())
    }

    pub fn contains(&self, feature: &str) -> bool {
        self.0.contains(feature)
    }

    /// Whether an app with these features has all that is `required`.
    pub fn cover(&self, required: &Self) -> bool {
        self.0.is_superset(&required.0)
    }

    /// In alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(crate) fn of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(names.into_iter().map(|name| name.as_ref().to_owned()).collect())
    }

    /// The families of extensions alone, which are few enough for an advert.
    pub(crate) fn of_protocol() -> Self {
        Self::of(OF_PROTOCOL)
    }

    pub(crate) fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Whether an extension with this key may be sent to an app with these features.
    pub(crate) fn allow(&self, key: &str) -> bool {
        self.contains(of_key(key))
    }

    pub(super) fn are_within_limits(&self) -> bool {
        are_within_limits(self.0.iter())
    }
}

/// Every game, and every option that a game has gained since its first release.
pub(super) fn of_games() -> impl Iterator<Item = String> {
    let options =
        |&game: &GameId| game.info().later_rules().iter().map(move |spec| of_option(game, spec.key));
    GameId::ALL.iter().map(|game| game.key().to_owned()).chain(GameId::ALL.iter().flat_map(options))
}

/// An extension's key is `FEATURE/NAME`.
pub(super) fn of_key(key: &str) -> &str {
    key.split_once('/').map_or(key, |(feature, _name)| feature)
}

pub(super) fn are_within_limits<'a>(mut names: impl ExactSizeIterator<Item = &'a String>) -> bool {
    names.len() <= MAX_FEATURES && names.all(|name| name.len() <= MAX_KEY_BYTES)
}

fn of_option(game: GameId, option: &str) -> String {
    format!("{game}.{option}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_option_is_required_only_while_it_is_used() {
        let required = |changes: &[_]| {
            let rules = Rules::new(GameId::Battleship, changes.iter().copied()).unwrap();
            Features::of_rules(&rules)
        };
        assert_eq!(required(&[("variant", "salvo"), ("clock", "off")]), Features::of(["battleship"]));
        assert_eq!(required(&[("clock", "3+2")]), Features::of(["battleship", "battleship.clock"]));
        assert!(Features::supported().cover(&required(&[("clock", "3+2")])));
    }

    #[test]
    fn our_own_features_are_within_the_limits() {
        assert!(Features::supported().are_within_limits());
    }
}
