//! The messages between a guest and a host; docs/protocol.md describes their use.
//!
//! Postcard is positional. Once released, a layout only gains variants at the end of an enum;
//! anything else needs a new [`VERSION`].

use std::fmt;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Entry, Lobby, Played, PlayerId, RoundInfo, Tint, limits::MAX_PASSWORD_CHARS};
pub use super::{
    deal::{Call, Evidence, Makings},
    timers::{Countdown, Timers},
};
use crate::{
    games::{Action, GameId, Illegal, Level, Move, Rules, Seat, Seed, Status, View},
    text::{Chat, Name, Text, Title},
};

pub const VERSION: u32 = 1;

/// A guest's first frame. `version` stays first in every version, and is read alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub name: Name,
    pub tint: Tint,
    pub password: Password,
    /// Asks for no seat.
    pub watch: bool,
    /// The keys of the games that this app can show.
    pub games: Vec<String>,
}

impl Hello {
    pub fn new(name: Name, tint: Tint) -> Self {
        let games = GameId::ALL.iter().map(|game| game.key().to_owned()).collect();
        Self { version: VERSION, name, tint, password: Password::default(), watch: false, games }
    }
}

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
    pub(super) fn admits(&self, offered: &Self) -> bool {
        let [own, offered] = [self, offered].map(|password| digest(&SHA256, password.0.as_str().as_bytes()));
        self.is_empty() || own.as_ref() == offered.as_ref()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password")
    }
}

/// Every later frame from a guest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
pub enum Request {
    Leave,
    Say(Chat),
    Rename(Name),
    Sit(Seat),
    Stand,
    Ready(bool),
    /// `round` and `turn` are the ones that the sender was looking at.
    Act {
        round: u32,
        turn: u32,
        seat: Seat,
        action: Action,
    },
    /// Only the host's own player may send these.
    Manage(Manage),
    /// Answers a [`Call`].
    Contribute {
        round: u32,
        value: Seed,
    },
    /// Lets a bot play the sender's seat, or takes it back.
    AutoPlay(bool),
    Recolour(Tint),
    /// Seats a second rider at the sender's keyboard, or takes them off.
    Companion(bool),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manage {
    Kick(PlayerId),
    AddBot(Seat, Level),
    SetTitle(Title),
    SetPassword(Password),
    SetRules(Rules),
    /// Lets the next round wait for Ready again.
    StopMatch,
}

/// A frame from a host. The first variant, and its first, stay as they are in every version.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
pub enum Reply {
    /// The link is closed after this.
    Rejected(Rejection),
    Welcome {
        you: PlayerId,
        update: Box<Update>,
    },
    Update(Box<Update>),
    /// A request changed nothing.
    Refused(Refusal),
    /// In place of an update that would hold nothing but ticks, which the guest follows by itself.
    Ticks(Vec<Move>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    Version {
        host: u32,
    },
    NoRoom,
    Full,
    WrongPassword,
    Kicked,
    UnknownGame,
    /// The same identity has joined again, on another link.
    Replaced,
    Closed,
    Malformed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Illegal(Illegal),
    /// The round has moved on since the sender last saw it. A repeated move is late too.
    Late,
    NoRound,
    NotYourSeat,
    HostOnly,
    RoundInProgress,
    SeatTaken {
        by: Name,
    },
    NoFreeSeat,
    NoSuchSeat,
    NoSuchPlayer,
    TooFast,
}

/// What has changed since the last frame on this link.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub lobby: Option<Lobby>,
    pub call: Option<Box<Call>>,
    pub round: RoundChange,
    pub log: Vec<Entry>,
    pub timers: Timers,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundChange {
    Same,
    /// There is no round to show.
    Cleared,
    Changed(Box<RoundUpdate>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundUpdate {
    /// Given when the round is new to this link.
    pub info: Option<RoundInfo>,
    /// How many of the moves already sent still stand; `moves` follow those.
    pub kept: u32,
    pub moves: Vec<Played>,
    pub turn: u32,
    pub status: Status,
    pub view: View,
    /// How many steps led to `view`.
    pub steps: u32,
    /// Given when a round with secrets is over.
    pub evidence: Option<Evidence>,
}
