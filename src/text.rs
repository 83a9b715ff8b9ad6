//! Text that people write. It is cleaned wherever it is made, decoding included, so a [`Text`]
//! is safe to show in a window or a terminal whoever sent it.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub type Name = Text<24>;
pub type Title = Text<40>;
pub type Chat = Text<400>;

/// One line of at most `MAX` composed characters, none of them a control or direction override.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text<const MAX: usize>(String);

impl<const MAX: usize> Text<MAX> {
    pub const MAX_CHARS: usize = MAX;

    pub fn new(raw: &str) -> Self {
        let visible: String = raw.chars().filter(|&c| c.is_whitespace() || !is_hidden(c)).nfc().collect();
        let line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let cut: String = line.chars().take(MAX).collect();
        Self(cut.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first character, in upper case, for an avatar.
    pub fn initial(&self) -> char {
        self.0.chars().flat_map(char::to_uppercase).next().unwrap_or('?')
    }

    /// Whether a reader could take one for the other, whatever their case, spacing or alphabet.
    pub fn looks_like(&self, other: &Self) -> bool {
        fn shape(text: &str) -> String {
            let plain: String = text.nfkc().filter(|&c| !c.is_whitespace() && !is_joiner(c)).collect();
            unicode_security::skeleton(&plain).collect::<String>().to_lowercase()
        }
        shape(&self.0) == shape(&other.0) || shape(&self.0.to_lowercase()) == shape(&other.0.to_lowercase())
    }

    /// This text, or else the first of "text 2", "text 3"… that looks like none of `taken`.
    pub fn distinct_from(&self, taken: &[&Self]) -> Self {
        let numbered = (2usize..).map(|number| {
            let suffix = format!(" {number}");
            let stem: String = self.0.chars().take(MAX - suffix.len()).collect();
            Self::new(&(stem + &suffix))
        });
        let mut candidates = std::iter::once(self.clone()).chain(numbered);
        candidates
            .find(|text| !taken.iter().any(|other| text.looks_like(other)))
            .expect("numbers never run out")
    }
}

/// Whether it is words of printable ASCII, with one space between them.
fn is_plain(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()))
}

fn is_hidden(c: char) -> bool {
    let direction =
        matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let blank = matches!(
        c,
        '\u{00AD}' | '\u{115F}' | '\u{1160}' | '\u{200B}' | '\u{2060}'
            ..='\u{2064}' | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}'
    );
    c.is_control() || direction || blank
}

/// Invisible, but needed by some scripts and by emoji.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{034F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}')
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(raw: String) -> Self {
        // Every name in every lobby is decoded through here, and most need no cleaning.
        if raw.len() <= MAX && is_plain(&raw) { Self(raw) } else { Self::new(&raw) }
    }
}

impl<const MAX: usize> From<Text<MAX>> for String {
    fn from(text: Text<MAX>) -> Self {
        text.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A file as people save it, with its lines ending in LF. `named` is the charset that it gives for itself.
pub(crate) fn decode(bytes: &[u8], named: Option<&'static Encoding>) -> String {
    // A byte-order mark overrides this choice. An editor changes a file's charset without changing
    // what the file says of it, so the bytes alone decide whether it is Unicode.
    let encoding = match bytes {
        // The detector knows no UTF-16.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => named.filter(|named| named.output_encoding() != UTF_8).unwrap_or_else(|| detect(bytes)),
    };
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // Two names are too little for the detector to know Chinese by, so it gets a hint where they can
    // be: bytes beyond ASCII stand together, and pairing them up swallows no closing bracket.
    let runs = || bytes.split_inclusive(u8::is_ascii);
    let may_be_chinese = runs().any(|run| run.len() > 2)
        && !runs().any(|run| run.len().is_multiple_of(2) && run.ends_with(b"]"));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(may_be_chinese.then_some(b"cn"), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use parlor_net::frame;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn controls_and_overrides_are_dropped() {
        assert_eq!(Name::new(" a\u{202E}b\x1b[0m\r\nc\u{2066}\u{200B} ").as_str(), "ab[0m c");
    }

    #[test]
    fn decomposed_text_is_composed() {
        assert_eq!(Name::new("Tie\u{302}\u{301}n").as_str(), "Tiến");
    }

    #[test]
    fn decoding_cleans_too() {
        let decoded: Name = frame::decode(&frame::encode(&"\x07跑".repeat(99))).unwrap();
        assert_eq!(decoded.as_str(), "跑".repeat(24));
    }

    #[test]
    fn lookalikes_get_a_number() {
        let (sam, second) = (Name::new("Sam"), Name::new("Sam 2"));
        for name in ["Sam", "sam", "S\u{430}m", "Sa\u{200D}m", "Ｓam"] {
            assert_eq!(Name::new(name).distinct_from(&[&sam, &second]).as_str(), format!("{name} 3"));
        }
        assert_eq!(Name::new("Sâm").distinct_from(&[&sam]).as_str(), "Sâm");
    }

    #[test]
    fn longest_name_makes_room_for_its_number() {
        let long = Name::new(&"x".repeat(24));
        assert_eq!(long.distinct_from(&[&long]).as_str(), "x".repeat(22) + " 2");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn cleaning_twice_changes_nothing(raw in "(.|[\\s\u{300}-\u{30f}\u{200b}-\u{202e}]){0,60}") {
            let once = Name::new(&raw);
            prop_assert_eq!(Name::new(once.as_str()), once);
        }

        #[test]
        fn plain_text_is_decoded_as_it_would_be_cleaned(raw in "(([a-z~]{1,6} ){0,5}[a-z \\t\\x7f]{0,3})") {
            prop_assert_eq!(Name::from(raw.clone()), Name::new(&raw));
        }
    }
}
