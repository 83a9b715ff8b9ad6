//! What a PlayOK download adds to a list of moves: tags such as `[Black "ann"]` above each game.
//!
//! The tags name seats, not colours. The first seat is called Black and opens, but a swap can
//! leave it with the white stones.

use super::Foreign;
use crate::games::gomoku::Colour;

/// One game's tags, and what its moves tell of who had which colour.
#[derive(Default)]
pub(super) struct Tags {
    /// By seat.
    names: [String; 2],
    size: Option<String>,
    is_from_playok: bool,
    /// The seats take turns, and a stone, a choice of colour and a `--` each use one up.
    turns: usize,
    black_seat: usize,
}

/// Splits `[Key "value"]` off the start of `text`, and returns the key, the value and the rest.
pub(super) fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (key, rest) = text.trim_start().strip_prefix('[')?.split_once('"')?;
    let (value, rest) = rest.split_once("\"]")?;
    Some((key.trim(), value, rest))
}

impl Tags {
    pub(super) fn add(&mut self, key: &str, value: &str) {
        match key.to_ascii_lowercase().as_str() {
            "black" => self.names[0] = value.to_owned(),
            "white" => self.names[1] = value.to_owned(),
            // Kurnik is the site's Polish name.
            "site" => {
                let site = value.to_ascii_lowercase();
                self.is_from_playok |= site.contains("playok") || site.contains("kurnik");
            }
            // The site's number for the game, and then the board's side.
            "gametype" => {
                self.is_from_playok = true;
                self.size = value.split(',').nth(1).map(|size| size.trim().to_owned());
            }
            _ => {}
        }
    }

    /// The seat whose turn it is places a stone of this colour, chooses it, or does nothing.
    pub(super) fn take_turn(&mut self, colour: Option<Colour>) {
        let seat = self.turns % 2;
        self.turns += 1;
        // One seat can place both colours in the opening, so only the latest turn is believed.
        match colour {
            Some(Colour::Black) => self.black_seat = seat,
            Some(Colour::White) => self.black_seat = 1 - seat,
            None => {}
        }
    }

    /// A game with these tags, and no stones yet.
    pub(super) fn into_game(mut self) -> Foreign {
        self.names.swap(0, self.black_seat);
        // Only a row of exactly five wins on that site.
        let variant = self.is_from_playok.then_some("standard");
        Foreign { size: self.size, variant, names: self.names, points: Vec::new() }
    }
}
