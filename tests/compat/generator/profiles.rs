//! The three people's profiles, and what release 1 reads from them.

use std::{fs, path::Path};

use parlor_engine::{
    Fingerprint,
    room::{Journal, wire::Address},
    store::{Profile, Settings},
};
use parlor_net::frame;
use rusqlite::{Connection, params};
use serde_json::json;

use crate::{reading, write_json};

/// Every setting, and none at its default.
const ANN: &str = r##"
name = "Ann"
colour = "#56b4e9"
appear-offline = true
addresses = ["10.77.0.2:47474", "[fe80::3]:47474"]
tien-len = "tien-len-south"
app = { language = "vi", theme = "light", zoom = 130, full-screen = true, reduced-motion = true, four-colour-deck = true, volume = 35, mute = true }
muted = { 1111111111111111111111111111111111111111111111111111111111111111 = "Ольга" }
blocked = { 2222222222222222222222222222222222222222222222222222222222222222 = "Élodie" }

[keys]
up = "KeyW"
left = "KeyA"
down = "KeyS"
right = "KeyD"
boost = "KeyE"
second-up = "Numpad8"
second-left = "Numpad4"
second-down = "Numpad5"
second-right = "Numpad6"
second-boost = "Numpad0"

[rules]
gomoku = { variant = "caro", size = "19", opening = "swap2", clock = "5+3", timer = 30 }
tien-len-north = { quad-chops = "two-twos", first-lead = "winner", out-on-two = "penalised", two-in-runs = "yes", sets-of-twos = "loose" }
tien-len-south = { scoring = "cards", instant-wins = "off", quad-chops-pair = "no", chop-after-pass = "no" }
pao-de-kuai = { cards = "15", must-beat = "no", first-lead = "opening-card", four-with-kickers = "yes", short-last-play = "lead", ten-of-hearts = "on" }
battleship = { variant = "salvo", timer = "60" }
tron = { speed = "12", arena = "keep", dead-trails = "vanish", boost = "on", closing-walls = "on", target = "7" }
"##;
const PEOPLE: [(&str, &str); 3] =
    [("ann", ANN), ("bao", "name = 'Bảo'"), ("wei", "name = '李伟'\napp.language = 'zh'")];

pub(crate) struct Person {
    /// The name of their folder.
    pub(crate) key: &'static str,
    pub(crate) profile: Profile,
    /// On the test LAN.
    pub(crate) address: Address,
}

impl Person {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.profile.identity().fingerprint()
    }

    /// Release 1's `Database::save` is private. This is its statement, with its values.
    pub(crate) fn save(&self, journal: &Journal, unix_ms: u64) {
        let database = Connection::open(self.profile.folder().join("parlor.db")).unwrap();
        let values = params![journal.lobby.id.0.cast_signed(), unix_ms.cast_signed(), frame::encode(journal)];
        database.execute("INSERT OR REPLACE INTO journals VALUES (?, ?, ?)", values).unwrap();
    }
}

pub(crate) fn create(out: &Path) -> Vec<Person> {
    let mut people = Vec::new();
    for ((key, settings), host) in PEOPLE.into_iter().zip(1..) {
        let mut profile = Profile::open(Some(&out.join("profiles").join(key))).unwrap();
        let wanted: Settings = toml::from_str(settings).unwrap();
        profile.edit_settings(|settings| settings.clone_from(&wanted));
        people.push(Person { key, profile, address: Address::new(&format!("10.77.0.{host}:47474")) });
    }
    people
}

/// Closes the profiles, and reads them as a later launch would.
pub(crate) fn finish(out: &Path, people: Vec<Person>) {
    for Person { key, mut profile, .. } in people {
        assert_eq!(profile.take_warnings(), []);
        let folder = profile.folder().to_owned();
        drop(profile);
        fs::remove_file(folder.join("lock")).unwrap();

        let copy = reading::copy_of(&folder);
        let mut profile = Profile::open(Some(copy.path())).unwrap();
        assert_eq!(profile.take_warnings(), []);
        let answer = json!({
            "fingerprint": profile.identity().fingerprint().to_string(),
            "settings": reading::settings(&profile),
            "history": reading::history(copy.path()),
            "offered_rooms": reading::offered_rooms(reading::copy_of(&folder).path()),
        });
        write_json(&out.join(format!("answers/{key}.json")), &answer);
    }
}
