//! Standard input, as one JSON object a line.

use std::io::{self, BufRead, Read};

use parlor_assets::t;
use serde::de::DeserializeOwned;

const MAX_LINE_BYTES: u64 = 64 << 10;

/// Each line that is not blank: its value, or what is wrong with it.
pub(super) fn lines<T: DeserializeOwned>() -> impl Iterator<Item = Result<T, String>> {
    let mut input = io::stdin().lock();
    std::iter::from_fn(move || {
        loop {
            let mut line = Vec::new();
            let length = input
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&length| length > 0)?;
            if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n').ok()?;
                return Some(Err(t!("cli-long-line")));
            }
            // PowerShell begins what it pipes with a byte-order mark.
            let json = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line).trim_ascii();
            // UTF-16 has a zero byte beside each ASCII one.
            if json.contains(&0) || json.starts_with(b"\xFF\xFE") {
                return Some(Err(t!("cli-not-utf-8")));
            } else if json.first().is_some_and(|&first| first != b'{') {
                return Some(Err(t!("cli-not-an-object")));
            } else if !json.is_empty() {
                return Some(serde_json::from_slice(json).map_err(|error| error.to_string()));
            }
        }
    })
}
