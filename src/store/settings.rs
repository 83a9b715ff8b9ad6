//! The settings file, which people may edit by hand.

use std::{fs, io, path::Path};

use serde::{Deserialize, Serialize};

use super::Warning;
use crate::text::Name;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<Name>,
    /// Keys that this version does not know, kept for the one that does.
    #[serde(flatten)]
    others: toml::Table,
}

impl Settings {
    pub(super) fn read(path: &Path) -> Result<Self, Warning> {
        let bad = |line, cause| Warning::BadSettings { path: path.to_owned(), line, cause };
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(bad(1, error.to_string())),
        };
        // Editors on Windows add a byte-order mark, or save UTF-16.
        let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
        let line_at = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        if damaged {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(bad(line_at(offset), "the file is not saved as UTF-8".to_owned()));
        }
        toml::from_str(&text).map_err(|error| {
            bad(line_at(error.span().map_or(0, |span| span.start)), error.message().to_owned())
        })
    }

    pub(super) fn write(&self, path: &Path) -> Result<(), Warning> {
        let text = toml::to_string(self).map_err(|error| Warning::not_saved(path, &error))?;
        super::write_private(path, text.as_bytes()).map_err(|error| Warning::not_saved(path, &error))
    }
}
