//! The first frame on every link: who is calling, what their app can do, and what they want.

use std::collections::BTreeMap;

use parlor_net::frame;
use serde::{Deserialize, Serialize};

use super::{
    Address, Epoch, Features, Letter, Password, Question, Rating, Rejection, RoomId, Tint, VERSION, features,
};
use crate::{
    games::{Move, Seat, View},
    text::Name,
};

/// A guest's first frame. `version` stays first in every version, and is read alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub name: Name,
    pub tint: Tint,
    pub password: Password,
    /// Asks for no seat.
    pub watch: bool,
    /// The keys of the games that this app can show, and its other [`Features`].
    pub games: Vec<String>,
    /// Where this app listens.
    pub addresses: Vec<Address>,
    pub ratings: BTreeMap<String, Rating>,
    pub errand: Errand,
}

impl Hello {
    /// It names every game and rule, but no extension: a program that sends this may well decode
    /// whatever comes back as a [`Reply`](super::Reply).
    pub fn new(name: Name, tint: Tint) -> Self {
        Self {
            version: VERSION,
            name,
            tint,
            password: Password::default(),
            watch: false,
            games: features::of_games().collect(),
            addresses: Vec::new(),
            ratings: BTreeMap::new(),
            errand: Errand::Join,
        }
    }

    /// For an app that reads its links with a [`Guest`](crate::room::Guest) or a
    /// [`Peer`](crate::room::Peer), and so understands extension frames.
    pub(crate) fn with_extensions(mut self) -> Self {
        for &feature in features::OF_PROTOCOL {
            if !self.games.iter().any(|named| named == feature) {
                self.games.push(feature.to_owned());
            }
        }
        self
    }

    /// What a member that comes back already has.
    pub(crate) fn resume(&self) -> Option<&Resume> {
        if let Errand::Return(resume) = &self.errand { Some(resume) } else { None }
    }

    pub(crate) fn features(&self) -> Features {
        Features::of(&self.games)
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Rejection> {
        if frame::peek::<u32>(bytes).is_ok_and(|version| version != VERSION) {
            return Err(Rejection::Version { host: VERSION });
        }
        let hello: Self = frame::decode(bytes).map_err(|_| Rejection::Malformed)?;
        if features::are_within_limits(hello.games.iter()) { Ok(hello) } else { Err(Rejection::Malformed) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Join,
    Return(Box<Resume>),
    /// Any member answers, and the link stays open for another hello.
    Ask(RoomId, Question),
    /// For the app's player, in or out of a room. The answer is `Delivered`, or the end of the link.
    Post(Box<Letter>),
    /// Asks for what the app advertises, where multicast does not pass.
    Advert,
}

/// What a member that comes back already has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    pub room: RoomId,
    /// The latest that it knows of.
    pub epoch: Option<Epoch>,
    /// The first round whose end it has not seen.
    pub first_round: u32,
    /// How many log entries it has had; none after a relaunch.
    pub logged: u64,
    pub ride: Option<Ride>,
}

/// A real-time round as a guest last saw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ride {
    pub round: u32,
    pub view: View,
    pub moves: Vec<(Option<Seat>, Move)>,
}
