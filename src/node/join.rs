//! A wish to join a room, and the ways in which it can fail.

use std::{net::SocketAddr, time::Duration};

use super::{
    advert::{Compatibility, RoomAdvert},
    nearby::Nearby,
};
use crate::{
    protocol::{Invitation, Password, Rejection},
    room::RoomId,
    text::{Name, Title},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Join {
    pub target: Target,
    pub watch: bool,
    pub password: Password,
    /// For how long to keep looking when the room is not there. Zero tries once.
    pub patience: Duration,
}

impl Join {
    /// One try for a seat.
    pub(super) fn once(target: Target, password: Password) -> Self {
        Self { target, watch: false, password, patience: Duration::ZERO }
    }

    /// The invitation's address serves only for a room that is not listed, since an advert has
    /// more addresses, and says who must answer at them.
    pub(super) fn invited(invitation: Invitation, nearby: &Nearby) -> Self {
        let target = match Target::address(invitation.address.as_str()) {
            Some(address) if nearby.room(invitation.room).is_none() => address,
            _ => Target::Room(invitation.room),
        };
        Self::once(target, invitation.password)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Room(RoomId),
    Title(Title),
    /// Never empty.
    Address(Vec<SocketAddr>),
}

impl Target {
    /// An address if the text is one, and otherwise a title.
    pub fn parse(text: &str) -> Self {
        Self::address(text).unwrap_or_else(|| Self::Title(Title::new(text)))
    }

    pub fn address(text: &str) -> Option<Self> {
        Some(parlor_net::address::parse(text)).filter(|addresses| !addresses.is_empty()).map(Self::Address)
    }

    /// The listed room that is meant. An exact title comes before one that only looks alike.
    pub(super) fn advert<'a>(&self, nearby: &'a Nearby) -> Option<&'a RoomAdvert> {
        let rooms = || nearby.rooms.iter();
        match self {
            Self::Room(id) => nearby.room(*id),
            Self::Title(title) => rooms()
                .find(|room| room.title == *title)
                .or_else(|| rooms().find(|room| room.title.looks_like(title))),
            Self::Address(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum JoinError {
    NotFound,
    /// `advertised` when the room is on the list all the same, which points to a firewall.
    Unreachable {
        address: SocketAddr,
        advertised: bool,
    },
    Incompatible {
        who: Compatibility,
        host: Option<Name>,
    },
    Rejected(Rejection),
}
