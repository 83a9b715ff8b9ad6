//! A player's colour.

use std::{fmt, str::FromStr};

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

/// Red, green and blue; written as six hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tint(pub [u8; 3]);

/// Two colours nearer than this are hard to tell apart as thin lines.
const MIN_DISTANCE: u32 = 105;
/// A colour nearer to black than this is lost on a dark table.
const MIN_BRIGHTNESS: u32 = 300;

impl Tint {
    /// Far enough from each other, and bright enough to carry dark text.
    pub const PALETTE: [Self; 8] = [
        Self([0x56, 0xB4, 0xE9]),
        Self([0xE6, 0x9F, 0x00]),
        Self([0x2E, 0xC4, 0x80]),
        Self([0xE8, 0x8A, 0xBC]),
        Self([0xF0, 0xE4, 0x42]),
        Self([0xF2, 0x5C, 0x48]),
        Self([0x9B, 0x78, 0xFF]),
        Self([0xDD, 0xE3, 0xEA]),
    ];

    /// The colour of someone who has not picked one.
    pub fn of(fingerprint: Fingerprint) -> Self {
        // The last is grey, which would look like "away".
        Self::PALETTE[usize::from(fingerprint.0[0]) % (Self::PALETTE.len() - 1)]
    }

    /// The "redmean" approximation of how different two colours look.
    fn distance(self, other: Self) -> u32 {
        let [red, green, blue] = [0, 1, 2].map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2));
        let mean = (u32::from(self.0[0]) + u32::from(other.0[0])) / 2;
        ((512 + mean) * red / 256 + 4 * green + (767 - mean) * blue / 256).isqrt()
    }

    /// This colour, unless it is too dark or too near one of `taken`; then the nearest of the palette that is not.
    pub(crate) fn apart_from(self, taken: &[Self]) -> Self {
        let room = |tint: &Self| taken.iter().map(|&other| tint.distance(other)).fold(MIN_DISTANCE, u32::min);
        let choices = Some(self)
            .filter(|tint| tint.distance(Self([0; 3])) >= MIN_BRIGHTNESS)
            .into_iter()
            .chain(Self::PALETTE);
        choices.min_by_key(|tint| (MIN_DISTANCE - room(tint), self.distance(*tint))).unwrap_or(self)
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Tint {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_who_want_one_colour_end_up_apart() {
        let mut taken = Vec::new();
        for _ in 0..8 {
            let tint = Tint::PALETTE[0].apart_from(&taken);
            assert!(taken.iter().all(|&other| tint.distance(other) >= MIN_DISTANCE), "{tint} in {taken:?}");
            taken.push(tint);
        }
        assert_eq!(taken[0], Tint::PALETTE[0]);
        assert!(Tint::PALETTE.contains(&Tint([10, 14, 60]).apart_from(&[])));
    }
}
