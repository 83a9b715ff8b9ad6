//! Guests in a browser: who they are, and what lets them in.

use std::fmt;

use parlor_net::Fingerprint;
use rand::{Rng, RngExt};
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::extension_map::RoomExtension;

pub(crate) const PHONES: &str = "phones";

/// The second half of every phone's fingerprint. No certificate can be made to hash to it, so any app can tell
/// a phone by its fingerprint alone, and no app can pass for one.
const MARK: &[u8; 16] = b"a parlor phone.\0";
const MAX_CODE_BYTES: usize = 16;

/// Short, plain and unlike each other, so that one can be called across a room.
const WORDS: &str = "ARCH BARN BEAM BELL BIRD BOAT BOOK CAKE CAMP CAVE CITY CLAY CLUB CRAB DAWN DESK \
    DRUM DUCK DUNE ECHO FARM FERN FILM FISH FLAG FORK FROG GATE GIFT GOLD HARP HAWK \
    HERB HILL JAZZ JUMP KIND KITE LAKE LAMP LEAF MASK MILK MINT MOON NEST PARK PEAR \
    PINE PLUM RAIN RICE RING ROCK RUBY SAND SHIP SNOW STAR SWAN TAXI TREE WAVE WOLF";

/// A word and four digits, such as `MINT-4827`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct JoinCode(String);

/// It travels with a room or a tournament, so that whoever hosts it next serves the same phones.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PhoneAccess {
    pub(crate) code: JoinCode,
    /// By this a page knows its room at another address. Unlike the code it cannot be guessed, so a page may
    /// ask for it as often as it likes.
    pub(crate) beacon: u64,
}

impl RoomExtension for Option<PhoneAccess> {
    const KEY: &str = "phones/access";
    const IS_REQUIRED: bool = false;
}

impl PhoneAccess {
    pub(crate) fn draw(rng: &mut impl Rng) -> Self {
        let words: Vec<_> = WORDS.split_whitespace().collect();
        let word = words[rng.random_range(0..words.len())];
        Self { code: JoinCode(format!("{word}-{:04}", rng.random_range(0..10_000))), beacon: rng.random() }
    }
}

impl JoinCode {
    /// Whether someone has typed this code, in whatever case and width, and with whatever between its parts.
    /// It compares digests, so that the time taken says nothing of the code.
    pub fn is(&self, typed: &str) -> bool {
        let [own, typed] = [&self.0[..], typed].map(|text| {
            let plain: String = text.nfkc().filter(|c| c.is_alphanumeric()).collect();
            digest(&SHA256, plain.to_uppercase().as_bytes())
        });
        own.as_ref() == typed.as_ref()
    }
}

/// A code from another app goes into a link and a QR code, so it may hold nothing that means anything there.
impl TryFrom<String> for JoinCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let is_code = is_plain && text.len() <= MAX_CODE_BYTES && !text.trim_matches('-').is_empty();
        if is_code { Ok(Self(text)) } else { Err("not a join code") }
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// It stays out of the log.
impl fmt::Debug for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JoinCode")
    }
}

/// The fingerprint of the browser that keeps this secret.
pub fn phone_fingerprint(secret: &[u8]) -> Fingerprint {
    let hash = digest(&SHA256, &[b"parlor phone secret\0", secret].concat());
    let mut bytes = [0; 32];
    bytes[..16].copy_from_slice(&hash.as_ref()[..16]);
    bytes[16..].copy_from_slice(MARK);
    Fingerprint(bytes)
}

/// Whether this is a guest in a browser. They share their host's fate, so they never vote, host or organise.
pub fn is_phone(person: Fingerprint) -> bool {
    person.0.ends_with(MARK)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{from_cbor, to_cbor};

    #[test]
    fn code_is_known_however_it_is_typed() {
        let code = JoinCode("MINT-4827".into());
        for typed in
            ["MINT-4827", "mint4827", " Mint 4827\n", "ＭＩＮＴ－４８２７", "MINT–4827", "\u{FEFF}MINT-4827"]
        {
            assert!(code.is(typed), "{typed}");
        }
        for typed in ["", "MINT", "MINT-4828", "MINT-48270"] {
            assert!(!code.is(typed), "{typed}");
        }
    }

    #[test]
    fn code_that_would_break_out_of_a_link_is_malformed() {
        let read = |text: &str| from_cbor::<JoinCode>(&to_cbor(&text)).is_ok();
        assert!(read(&PhoneAccess::draw(&mut rand::rng()).code.to_string()));
        for text in ["", "-", "A/../B", "A B", "MINT-4827-MINT-4827"] {
            assert!(!read(text), "{text}");
        }
    }

    #[test]
    fn secret_that_is_a_certificate_does_not_give_its_fingerprint() {
        let identity = parlor_net::Identity::generate().unwrap();
        let phone = phone_fingerprint(identity.as_bytes());
        assert!(is_phone(phone) && !is_phone(identity.fingerprint()));
        assert_ne!(phone, phone_fingerprint(b"another"));
    }
}
