//! A record file as a whole, which may hold several games.

use std::{fs::File, io::Read, path::Path};

use super::{MAX_BYTES, ReadError, Record, RecordError, gomoku, native};
use crate::text;

/// The games of one file, or of a pasted text. The format is told from the contents.
///
/// A game is checked only when it is asked for, so a damaged one does not spoil the others.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Collection {
    text: String,
    count: usize,
}

impl Collection {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| RecordError::Io(error.to_string()))?;
        Self::read(&bytes)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(RecordError::TooLarge.into());
        }
        let text = text::decode(bytes, gomoku::named_charset(bytes));
        let count = if native::is_native(&text) { 1 } else { gomoku::games(&text).count() };
        if count == 0 {
            return Err(RecordError::NoMoves.into());
        }
        Ok(Self { text, count })
    }

    /// How many games it holds, which is at least one.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The game with this number, counted from 1. `rules` override what it says or leaves out.
    pub fn game(&self, number: usize, rules: &[(&str, &str)]) -> Result<Record, ReadError> {
        if !(1..=self.count).contains(&number) {
            return Err(ReadError::NoSuchGame { number, count: self.count });
        }
        let mut record = if native::is_native(&self.text) {
            native::read(&self.text)?
        } else {
            let game = gomoku::games(&self.text).nth(number - 1).expect("the games have been counted");
            game?.into_record(rules)?
        };
        record.setup.rules = record.setup.rules.with_all(rules.iter().copied()).map_err(RecordError::Rule)?;
        record.play()?;
        Ok(record)
    }
}
