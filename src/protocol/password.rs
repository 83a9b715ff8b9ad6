//! A room's password.

use std::fmt;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};

use super::limits::MAX_PASSWORD_CHARS;
use crate::text::Text;

/// Empty means none. It is cleaned like other text, so that two input methods give the same bytes.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Password(Text<MAX_PASSWORD_CHARS>);

impl Password {
    pub fn new(text: &str) -> Self {
        Self(Text::new(text))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Compares digests, so that the time taken says nothing of the password.
    pub(crate) fn admits(&self, offered: &Self) -> bool {
        let [own, offered] = [self, offered].map(|password| digest(&SHA256, password.0.as_str().as_bytes()));
        self.is_empty() || own.as_ref() == offered.as_ref()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password")
    }
}
