//! How the app looks and sounds: the `[app]` table of the settings.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Comfort {
    pub language: Language,
    pub theme: Theme,
    pub zoom: Zoom,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub four_colour_deck: bool,
    pub volume: Volume,
    pub mute: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self {
            language: Language::System,
            theme: Theme::Dark,
            zoom: Percent(100),
            full_screen: false,
            reduced_motion: false,
            four_colour_deck: false,
            volume: Percent(60),
            mute: false,
        }
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumCount, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    System,
    En,
    Vi,
    #[serde(alias = "zh-CN", alias = "zh-cn")]
    Zh,
    Ru,
    Fr,
}

impl Language {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().expect("both count the variants");

    /// `None` for the system's.
    pub fn code(self) -> Option<&'static str> {
        (self != Self::System).then(|| self.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Dark,
    Light,
}

pub type Zoom = Percent<70, 300>;
pub type Volume = Percent<0, 100>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Percent<LEAST, MOST> {
    pub fn get(self) -> u16 {
        self.0
    }

    /// 1 for 100%.
    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// As far as the limits allow.
    pub fn plus(self, change: i16) -> Self {
        Self(self.0.saturating_add_signed(change).clamp(LEAST, MOST))
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let percent = u16::try_from(number).ok().filter(|percent| (LEAST..=MOST).contains(percent));
        percent.map(Self).ok_or_else(|| format!("expected a percentage from {LEAST} to {MOST}"))
    }
}
