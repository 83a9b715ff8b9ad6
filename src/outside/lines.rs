//! Reading lines of bounded length.

use std::io::{self, BufRead, Read};

pub(super) const MAX_LINE_BYTES: u64 = 4_096;

/// A manager's lines. One that is too long comes in pieces.
pub(super) fn read_lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').to_owned())),
            Err(error) => Some(Err(error)),
        }
    })
}
