//! A wish to join a room, and the ways in which it can fail.

use std::{net::SocketAddr, time::Duration};

use parlor_net::ComputerName;

use super::{
    advert::{Compatibility, RoomAdvert},
    nearby::Nearby,
    tournament_advert::TournamentAdvert,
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
    /// If no listed room has it, it is tried as a computer's name, with or without a port.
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

    /// An address or a computer's name; `None` for any other text.
    pub fn computer(text: &str) -> Option<Self> {
        // A name that is cut to a title's length would be another computer's.
        let is_name = ComputerName::parse(text).is_some() && text.trim().chars().count() <= Title::MAX_CHARS;
        Self::address(text).or_else(|| is_name.then(|| Self::Title(Title::new(text))))
    }

    /// The listed rooms that may be meant, which are several only if there is nothing to choose by.
    /// An exact title comes before one that only looks alike, and then the only room with a free seat.
    pub fn rooms<'a>(&self, nearby: &'a Nearby) -> Vec<&'a RoomAdvert> {
        let title = match self {
            Self::Room(id) => return Vec::from_iter(nearby.room(*id)),
            Self::Title(title) => title,
            Self::Address(_) => return Vec::new(),
        };
        let mut rooms: Vec<_> = nearby.rooms.iter().filter(|room| room.title == *title).collect();
        if rooms.is_empty() {
            rooms.extend(nearby.rooms.iter().filter(|room| room.title.looks_like(title)));
        }
        let is_open = |room: &&RoomAdvert| room.table.as_ref().is_ok_and(|table| table.open);
        let open: Vec<_> = rooms.iter().copied().filter(is_open).collect();
        if open.len() == 1 { open } else { rooms }
    }

    /// The listed tournaments that may be meant. An exact title comes before one that only looks alike.
    pub(super) fn tournaments<'a>(&self, nearby: &'a Nearby) -> Vec<&'a TournamentAdvert> {
        let mut listed = nearby.tournaments();
        match self {
            Self::Room(id) => listed.retain(|advert| advert.id == *id),
            Self::Title(title) if listed.iter().any(|advert| advert.title == *title) => {
                listed.retain(|advert| advert.title == *title);
            }
            Self::Title(title) => listed.retain(|advert| advert.title.looks_like(title)),
            Self::Address(_) => listed.clear(),
        }
        listed
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum JoinError {
    /// No room fits, or [several do](super::Handle::join_choices).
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

#[cfg(test)]
mod tests {
    use parlor_net::Service;

    use super::*;
    use crate::node::advert::tests::service;

    /// The numbers of the rooms that "Den" may mean, among these titles with or without a free seat.
    fn meant(rooms: &[(&str, bool)]) -> Vec<u64> {
        let advert = |(number, &(title, is_open)): (usize, &(&str, bool))| {
            let (id, open) = (number.to_string(), u8::from(is_open).to_string());
            let fields = [("title", title), ("room", &id), ("fp", &id.repeat(64)), ("open", &open)];
            Service { instance: id.clone(), ..service(&fields) }
        };
        let nearby = Nearby::of(rooms.iter().enumerate().map(advert));
        Target::parse("Den").rooms(&nearby).iter().map(|room| room.id.0).collect()
    }

    #[test]
    fn shared_title_means_the_only_room_with_a_free_seat_or_else_all_of_them() {
        assert_eq!(meant(&[("Den", false), ("Den", true), ("Other", true)]), [1]);
        assert_eq!(meant(&[("Den", true), ("Den", true)]), [0, 1]);
        assert_eq!(meant(&[("Den", false), ("Den", false)]), [0, 1]);
        assert_eq!(meant(&[("den", true), ("Den", false)]), [1]);
    }
}
