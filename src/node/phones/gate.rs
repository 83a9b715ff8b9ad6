//! Where phones join the room or the tournament that this app is in.

use std::net::{SocketAddr, SocketAddrV4};

use parlor_net::{Fingerprint, address};

use crate::{
    node::{
        participation::TournamentSnapshot,
        snapshot::{Place, Snapshot, Visit},
    },
    protocol::{Address, JoinCode, PhoneAccess, Player},
    tournament::{HallView, Person},
};

/// A page tries each of them again and again, so a crowd's addresses would be too many.
const MAX_SUCCESSORS: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PhoneGate {
    pub code: JoinCode,
    /// Names the room to a page that looks for it. It is as secret as the code, and cannot be guessed.
    pub beacon: u64,
    /// The host's or the organiser's best. A browser cannot open a link-local IPv6 address, so it is IPv4.
    pub address: SocketAddrV4,
    /// Whether this app is the one to serve the page.
    pub is_ours: bool,
    /// Where the page may be served next, likeliest first.
    pub successors: Vec<SocketAddrV4>,
    pub(super) host: Fingerprint,
    pub(super) is_tournament: bool,
}

impl PhoneGate {
    /// `None` while phones may not join.
    pub fn of(snapshot: &Snapshot, tournaments: &TournamentSnapshot) -> Option<Self> {
        match (&tournaments.hall, &snapshot.place) {
            (Some(hall), _) => Self::of_hall(hall, &tournaments.addresses),
            (None, Place::Room(visit)) => Self::of_room(visit),
            (None, Place::Home | Place::Joining | Place::Waiting(..)) => None,
        }
    }

    /// `addresses` are those of the hall's [`TournamentSnapshot`].
    pub fn of_hall(hall: &HallView, addresses: &[SocketAddr]) -> Option<Self> {
        let tournament = &hall.tournament;
        let PhoneAccess { code, beacon } = tournament.phone_access()?.clone();
        let organiser = tournament.organiser().fingerprint;
        let entrants = tournament.entrants().filter(|(_, entrant)| !entrant.has_withdrawn());
        let others =
            entrants.map(|(_, entrant)| &entrant.person).filter(|person| person.fingerprint != organiser);
        Some(Self {
            code,
            beacon,
            address: best(addresses.iter().copied())?,
            is_ours: hall.is_organiser,
            successors: successors(others.map(Person::addresses)),
            host: organiser,
            is_tournament: true,
        })
    }

    pub fn of_room(visit: &Visit) -> Option<Self> {
        let PhoneAccess { code, beacon } = visit.room.phone_access()?;
        let lobby = &visit.room.lobby;
        let host = lobby.player(lobby.host)?.person()?;
        let guests = lobby.seated().chain(lobby.spectators()).filter(|player| player.id != lobby.host);
        Some(Self {
            code,
            beacon,
            address: best(visit.addresses.iter().copied().chain(parsed(&host.addresses)))?,
            is_ours: visit.room.is_host(),
            successors: successors(guests.filter_map(Player::person).map(|person| &person.addresses[..])),
            host: host.fingerprint,
            is_tournament: false,
        })
    }

    /// The code is in the fragment, which a browser sends to nobody.
    pub fn url(&self) -> String {
        format!("http://{}/#{}", self.address, self.code)
    }
}

fn parsed(addresses: &[Address]) -> impl Iterator<Item = SocketAddr> {
    addresses.iter().flat_map(|text| address::parse(text.as_str()))
}

/// The first IPv4 address. A loopback one would lead a phone to itself, so it comes last.
fn best(addresses: impl Iterator<Item = SocketAddr>) -> Option<SocketAddrV4> {
    let usable = addresses.filter_map(|address| match address {
        SocketAddr::V4(address) => Some(address),
        SocketAddr::V6(_) => None,
    });
    usable.min_by_key(|address| address.ip().is_loopback())
}

/// A phone has no address, and so is never among them.
fn successors<'a>(people: impl Iterator<Item = &'a [Address]>) -> Vec<SocketAddrV4> {
    people.filter_map(|addresses| best(parsed(addresses))).take(MAX_SUCCESSORS).collect()
}
