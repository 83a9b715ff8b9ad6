//! Fonts, texts, sounds, the icon and the phones' page, embedded in the binary.

mod sound;
mod text;

pub use fluent_bundle::FluentArgs;
pub use sound::{Note, SAMPLE_RATE, Sound, Tune};
pub use text::{has, language_name, speak, spoken, text};

/// Latin, Vietnamese and Cyrillic, in regular and semibold.
pub const TEXT_FAMILY: &str = "Parlor Sans";
/// Simplified Chinese, and the four suits.
pub const HAN_FAMILY: &str = "Parlor Han";

pub const FONTS: [&[u8]; 3] = [
    include_bytes!("../fonts/ParlorSans-Regular.otf"),
    include_bytes!("../fonts/ParlorSans-SemiBold.otf"),
    include_bytes!("../fonts/ParlorHan-Regular.otf"),
];

/// The common emoji, in colour.
pub const EMOJI_FONT: &[u8] = include_bytes!("../fonts/ParlorEmoji-Regular.ttf");

/// A PNG with an alpha channel.
pub const ICON: &[u8] = include_bytes!("../icon.png");

/// A file of the phones' page, by its name in `web/`.
pub fn web_file(name: &str) -> Option<&'static str> {
    const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/web.rs"));
    let mut files = FILES.iter().chain(&[("icon.svg", include_str!("../icon.svg"))]);
    files.find(|(known, _)| *known == name).map(|&(_, text)| text)
}
