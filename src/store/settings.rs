//! What a player has chosen.

use std::{collections::BTreeMap, net::SocketAddr};

use serde::{Deserialize, Serialize};
use toml::Value;

use super::comfort::Comfort;
use crate::{
    games::{GameId, Rules},
    room::{Avatar, Tint},
    text::Name,
};

const ADDRESSES_KEPT: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub name: Option<Name>,
    #[serde(with = "colour")]
    pub colour: Option<Tint>,
    pub(crate) avatar: Option<Avatar>,
    pub(crate) companion_name: Option<Name>,
    /// `None` until the player has chosen.
    pub(crate) auto_pass: Option<bool>,
    /// The keys of the games whose guided round is no longer offered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    known_games: Vec<String>,
    /// Sends no advert.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub appear_offline: bool,
    /// Those that were typed and worked, newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    addresses: Vec<String>,
    #[serde(rename = "app")]
    pub comfort: Comfort,
    /// Names by fingerprint. What the muted write raises no mark, and the blocked cannot write.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub muted: BTreeMap<String, Name>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub blocked: BTreeMap<String, Name>,
    /// The game that the Tiến lên tile opens.
    tien_len: Option<GameId>,
    /// Keys that steer, by what they do. Each is named by its place on a US keyboard.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, String>,
    /// House rules, by game and then by option.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    rules: BTreeMap<String, BTreeMap<String, Value>>,
}

/// As `rrggbb`, with or without a `#`.
mod colour {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::Tint;

    pub(super) fn serialize<S: Serializer>(tint: &Option<Tint>, serializer: S) -> Result<S::Ok, S::Error> {
        tint.map(|tint| format!("#{tint}")).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Tint>, D::Error> {
        let tint = String::deserialize(deserializer)?.trim().trim_start_matches('#').parse();
        tint.map(Some).map_err(|_| D::Error::custom("expected a colour such as \"#56b4e9\""))
    }
}

/// Its owner may have written `timer = 30` for `timer = "30"`.
fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_lowercase())
}

impl Settings {
    /// The face that the player has picked in place of their initial.
    pub fn avatar(&self) -> Option<Avatar> {
        self.avatar
    }

    /// What the player calls the second rider at their keyboard.
    pub fn companion_name(&self) -> Option<&Name> {
        self.companion_name.as_ref().filter(|name| !name.is_empty())
    }

    /// Whether the window passes for a player of Tiến lên who cannot play. It does unless told not to.
    pub fn auto_pass(&self) -> bool {
        self.auto_pass.unwrap_or(true)
    }

    /// Whether the player has taken the game's guided round, or has said that they need none.
    pub fn knows(&self, game: GameId) -> bool {
        self.known_games.iter().any(|key| key.parse() == Ok(game))
    }

    pub(crate) fn note_known(&mut self, game: GameId) {
        if !self.knows(game) {
            self.known_games.push(game.key().to_owned());
        }
    }

    /// The house rules that this game was last hosted with.
    pub fn rules(&self, game: GameId) -> Rules {
        Rules::lenient(game, self.changes(game).iter().map(|(key, value)| (*key, value.as_str())))
    }

    fn changes(&self, game: GameId) -> Vec<(&str, String)> {
        self.rules
            .get(game.key())
            .into_iter()
            .flatten()
            .map(|(key, value)| (key.as_str(), as_text(value)))
            .collect()
    }

    /// Northern, unless Southern was the last one hosted.
    pub fn tien_len(&self) -> GameId {
        self.tien_len.filter(|&game| game == GameId::TienLenSouth).unwrap_or(GameId::TienLenNorth)
    }

    pub(crate) fn addresses(&self) -> impl Iterator<Item = &String> {
        self.addresses.iter().take(ADDRESSES_KEPT)
    }

    pub(crate) fn remember_address(&mut self, address: SocketAddr) {
        self.addresses.retain(|known| *known != address.to_string());
        self.addresses.insert(0, address.to_string());
        self.addresses.truncate(ADDRESSES_KEPT);
    }

    pub(crate) fn remember(&mut self, rules: &Rules) {
        let game = rules.game();
        if matches!(game, GameId::TienLenNorth | GameId::TienLenSouth) {
            self.tien_len = Some(game);
        }
        let stored = self.rules.entry(game.key().to_owned()).or_default();
        // Options that this version does not know are kept, for the one that does.
        stored.retain(|key, _| rules.get(key).is_empty());
        stored.extend(rules.changes().map(|(key, value)| (key.to_owned(), value.into())));
        self.rules.retain(|_, stored| !stored.is_empty());
    }

    /// The stored rules that cannot be followed: the keys that lead to each, and why.
    pub(super) fn unfit_rules(&self) -> Vec<(Vec<String>, String)> {
        let mut unfit = Vec::new();
        for key in self.rules.keys() {
            let game = match key.parse() {
                Ok(game) => game,
                Err(unknown) => {
                    unfit.push((
                        vec!["rules".to_owned(), key.clone()],
                        format!("{key:?} is not a game; {unknown}"),
                    ));
                    continue;
                }
            };
            // Whether a value fits can depend on the other options, so each is tried beside those that do.
            let followed = self.rules(game);
            for (option, value) in self.changes(game) {
                if let Err(error) = followed.clone().with(option, &value) {
                    let keys = ["rules", key, error.key()].map(str::to_owned);
                    unfit.push((keys.into(), error.to_string()));
                }
            }
        }
        unfit
    }
}
