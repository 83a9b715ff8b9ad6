//! The settings file, which people may edit by hand.

use std::{collections::BTreeMap, fs, io, net::SocketAddr, path::Path};

use serde::{Deserialize, Serialize};
use toml::Value;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{comfort::Comfort, files::write_private, warning::Warning};
use crate::{
    games::{GameId, Rules},
    room::Tint,
    text::Name,
};

const ADDRESSES_KEPT: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub name: Option<Name>,
    #[serde(with = "colour")]
    pub colour: Option<Tint>,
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

    /// The stored rules that cannot be followed, as they stand in `text`.
    fn mistakes(&self, path: &Path, text: &str) -> Vec<Warning> {
        let document = Document::parse(text).ok();
        let mistake = |game: &String| {
            let (rule, cause) = match game.parse() {
                Ok(id) => {
                    let error =
                        Rules::new(id, self.changes(id).iter().map(|(key, value)| (*key, value.as_str())))
                            .err()?;
                    (Some(error.key().to_owned()), error.to_string())
                }
                Err(unknown) => (None, format!("{game:?} is not a game; {unknown}")),
            };
            let table = document.as_ref()?.get("rules")?.get(game)?;
            let place = rule.and_then(|rule| table.get(rule)).unwrap_or(table).span();
            Some(Warning::BadRule {
                path: path.to_owned(),
                line: line_at(text, place.map_or(0, |span| span.start)),
                cause,
            })
        };
        self.rules.keys().filter_map(mistake).collect()
    }

    /// The defaults, if the file cannot be read.
    pub(super) fn read(path: &Path) -> (Self, Vec<Warning>) {
        match load(path) {
            Ok((settings, text)) => {
                let mistakes = settings.mistakes(path, &text);
                (settings, mistakes)
            }
            Err(warning) => (Self::default(), vec![warning]),
        }
    }

    /// Rewrites only what `edit` changes, so comments and keys of other versions stay.
    pub(super) fn update(path: &Path, edit: impl Fn(&mut Self)) -> Result<(), Warning> {
        let (mut settings, text) = load(path)?;
        let document = |settings: &Self| -> DocumentMut {
            toml::to_string(settings).ok().and_then(|text| text.parse().ok()).unwrap_or_default()
        };
        let before = document(&settings);
        edit(&mut settings);
        let mut file: DocumentMut = text.parse().map_err(|error| Warning::not_saved(path, &error))?;
        carry_over(file.as_table_mut(), before.as_table(), document(&settings).as_table());
        write_private(path, file.to_string().as_bytes()).map_err(|error| Warning::not_saved(path, &error))
    }
}

/// Makes in `file` the changes that lead from `before` to `after`.
fn carry_over(file: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        file.remove(key);
    }
    for (key, new) in after.iter() {
        let old = before.get(key);
        match (
            file.get_mut(key).and_then(Item::as_table_like_mut),
            old.and_then(Item::as_table_like),
            new.as_table_like(),
        ) {
            (Some(file), Some(old), Some(new)) => carry_over(file, old, new),
            _ if old.is_some_and(|old| old.to_string() == new.to_string()) => {}
            _ => {
                let slot = file.entry(key).or_insert(Item::None);
                let mut new = new.clone();
                // A comment on the same line belongs to the value, and would go with it.
                if let (Some(old), Some(new)) = (slot.as_value(), new.as_value_mut()) {
                    new.decor_mut().clone_from(old.decor());
                }
                *slot = new;
            }
        }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn load(path: &Path) -> Result<(Settings, String), Warning> {
    let bad = |line, cause| Warning::BadSettings { path: path.to_owned(), line, cause };
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(bad(1, error.to_string())),
    };
    // Editors on Windows add a byte-order mark, or save UTF-16.
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    if damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(bad(line_at(&text, offset), "the file is not saved as UTF-8".to_owned()));
    }
    match toml::from_str(&text) {
        Ok(settings) => Ok((settings, text.into_owned())),
        Err(error) => {
            Err(bad(line_at(&text, error.span().map_or(0, |span| span.start)), error.message().to_owned()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(text: &str) -> tempfile::TempPath {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&path, text).unwrap();
        path
    }

    #[test]
    fn house_rules_are_remembered_beside_what_was_written_by_hand() {
        let path = file(
            "# mine\nlater = 3\n[rules.gomoku]\ntimer = 30 # slow\n[rules.tien-len-south]\ntimer = '15'\n",
        );
        let rules = Rules::new(GameId::TienLenSouth, [("scoring", "cards")]).unwrap();
        Settings::update(&path, |settings| settings.remember(&rules)).unwrap();
        let (settings, text) = load(&path).unwrap();
        assert_eq!(
            (settings.tien_len(), settings.rules(GameId::TienLenSouth)),
            (GameId::TienLenSouth, rules)
        );
        assert_eq!(settings.rules(GameId::Gomoku).get("timer"), "30");
        assert!(text.starts_with("# mine\nlater = 3\n") && text.contains("timer = 30 # slow"), "{text}");
    }

    #[test]
    fn comments_outlive_a_change_of_their_value_even_to_the_default() {
        let text = "# my look\n[app]\n# for the TV\nzoom = 120 # keep\n";
        let path = file(text);
        Settings::update(&path, |settings| settings.comfort = Comfort::default()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text.replace("120", "100"));
    }

    #[test]
    fn mistake_names_its_line_and_leaves_the_file_alone() {
        for (text, wrong) in [
            ("[rules.gomoku]\nsize = 19\ntimer = 31", 3),
            ("[rules.gomoku]\ntimr = 30", 2),
            ("name = 'A'\n[rules.gomuku]\ntimer = 30", 2),
            ("[app]\nmute = true\nzoom = 5000", 3),
            ("[app]\r\nlanguage = 'de'", 2),
            ("[app]\ntheme = light", 2),
        ] {
            let path = file(text);
            let (settings, warnings) = Settings::read(&path);
            assert!(
                matches!(warnings[..], [Warning::BadRule { line, .. } | Warning::BadSettings { line, .. }] if line == wrong),
                "{warnings:?}"
            );
            assert_eq!(settings.comfort, Comfort::default());
            let _ = Settings::update(&path, |settings| settings.comfort.mute = true);
            assert!(fs::read_to_string(&path).unwrap().starts_with(text));
        }
    }
}
