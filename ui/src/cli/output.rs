//! Standard output, as JSON lines or readable text, and standard error.

use std::io::{self, Write};

use serde_json::Value;

#[derive(Debug, Clone, Copy)]
pub(super) struct Output {
    pub(super) json: bool,
}

impl Output {
    /// Prints one of the two forms and flushes it.
    pub(super) fn line(self, json: &Value, text: impl FnOnce() -> String) -> io::Result<()> {
        let line = if self.json { json.to_string() } else { text() } + "\n";
        let mut out = io::stdout().lock();
        out.write_all(line.as_bytes())?;
        out.flush()
    }
}

pub(super) fn diagnose(message: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "parlor: {message}");
}
