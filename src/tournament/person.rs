//! The people of a tournament.

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::field::Availability;
use crate::{
    protocol::{Address, Avatar, Tint},
    text::Name,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    pub fingerprint: Fingerprint,
    /// Unlike any other entrant's.
    pub name: Name,
    pub tint: Tint,
    /// Its number, so that a later version's is passed on.
    pub(super) avatar: Option<u8>,
    /// Where their app listens, so that they can be found without multicast.
    pub(super) addresses: Vec<Address>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    pub person: Person,
    pub availability: Availability,
}

impl Person {
    pub fn avatar(&self) -> Option<Avatar> {
        Avatar::numbered(self.avatar?)
    }

    pub(crate) fn addresses(&self) -> &[Address] {
        &self.addresses
    }
}

impl Entrant {
    pub fn has_withdrawn(&self) -> bool {
        self.availability == Availability::Withdrawn
    }
}
