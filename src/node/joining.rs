//! From a wish to join to a link on which the host has answered.

use std::{net::SocketAddr, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Inbox, Link, frame};
use tokio::{
    sync::watch,
    time::{Instant, timeout, timeout_at},
};

use super::{Compatibility, Nearby, RoomAdvert, Snapshot};
use crate::{
    room::{
        RoomId,
        limits::{HELLO_TIMEOUT, MAX_UPDATE_BYTES},
        wire::{Hello, Password, Rejection, Reply},
    },
    text::{Name, Title},
};

const RETRY: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Join {
    pub target: Target,
    pub watch: bool,
    pub password: Password,
    /// For how long to keep looking when the room is not there. Zero tries once.
    pub patience: Duration,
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

    fn advert<'a>(&self, nearby: &'a Nearby) -> Option<&'a RoomAdvert> {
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

/// A link on which the host has not said no, with the frame that it answered with.
pub(super) struct Entrance {
    pub(super) link: (Link, Inbox),
    pub(super) hello: Hello,
    pub(super) answer: Vec<u8>,
    /// Whether it was reached by an address, not by an advert.
    pub(super) was_typed: bool,
}

pub(super) async fn join(
    endpoint: Endpoint,
    mut snapshots: watch::Receiver<Snapshot>,
    join: Join,
    hello: Hello,
) -> Result<Entrance, JoinError> {
    let give_up = Instant::now() + join.patience;
    let hello = Hello { password: join.password, watch: join.watch, ..hello };
    loop {
        let nearby = snapshots.borrow_and_update().nearby.clone();
        let attempt = match (&join.target, join.target.advert(&nearby)) {
            (Target::Address(addresses), _) => knock(&endpoint, addresses, None, &hello).await,
            (_, Some(RoomAdvert { table: Err(who), host, .. })) => {
                Err(JoinError::Incompatible { who: *who, host: Some(host.name.clone()) })
            }
            (_, Some(room)) => knock(&endpoint, &room.addresses, Some(room.host.fingerprint), &hello).await,
            (_, None) => Err(JoinError::NotFound),
        };
        // The same room is still listed, so waiting would only put off the news of a firewall.
        let listed =
            |nearby: &Nearby| join.target.advert(nearby).map(|room| (room.id, room.addresses.clone()));
        let is_blocked = listed(&nearby).is_some() && listed(&nearby) == listed(&snapshots.borrow().nearby);
        match attempt {
            Err(JoinError::Unreachable { .. }) if is_blocked => return attempt,
            Err(
                JoinError::NotFound | JoinError::Unreachable { .. } | JoinError::Rejected(Rejection::NoRoom),
            ) if Instant::now() < give_up => {
                let _ = timeout_at(give_up.min(Instant::now() + RETRY), snapshots.changed()).await;
            }
            attempt => return attempt,
        }
    }
}

async fn knock(
    endpoint: &Endpoint,
    addresses: &[SocketAddr],
    pin: Option<Fingerprint>,
    hello: &Hello,
) -> Result<Entrance, JoinError> {
    let address = *addresses.first().ok_or(JoinError::NotFound)?;
    let unreachable = JoinError::Unreachable { address, advertised: pin.is_some() };
    let Ok((link, mut inbox)) = endpoint.dial(addresses, pin).await else { return Err(unreachable) };
    link.send(&frame::encode(hello));
    let Ok(Ok(answer)) = timeout(HELLO_TIMEOUT, inbox.next(MAX_UPDATE_BYTES)).await else {
        return Err(unreachable);
    };
    match frame::decode(&answer) {
        Ok(Reply::Rejected(Rejection::Version { host })) => {
            let who = Compatibility::with(host).unwrap_or(Compatibility::YouMustUpdate);
            Err(JoinError::Incompatible { who, host: None })
        }
        Ok(Reply::Rejected(why)) => Err(JoinError::Rejected(why)),
        Ok(Reply::Admitted { .. }) => {
            Ok(Entrance { link: (link, inbox), hello: hello.clone(), answer, was_typed: pin.is_none() })
        }
        _ => Err(JoinError::Rejected(Rejection::Malformed)),
    }
}
