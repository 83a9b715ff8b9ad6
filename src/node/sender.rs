//! A person, as other apps know them.

use parlor_net::Fingerprint;

use crate::{room::Tint, text::Name};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sender {
    pub fingerprint: Fingerprint,
    pub name: Name,
    pub tint: Tint,
}
