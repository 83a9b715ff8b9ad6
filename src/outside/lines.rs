//! Reading lines of bounded length.

use std::io::{self, BufRead, Read};

pub(super) const MAX_LINE_BYTES: u64 = 4_096;

/// A manager's lines. The end of one that is too long is dropped, so that it is still one line.
pub(super) fn read_lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || read_line(&mut input).transpose())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.push(b'\n');
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').to_owned()))
}
