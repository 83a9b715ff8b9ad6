//! The messages between a guest and a host; docs/protocol.md describes their use.
//!
//! Postcard is positional. Once released, a layout only gains variants at the end of an enum;
//! anything else needs a new [`VERSION`].

use std::{collections::BTreeMap, fmt};

use parlor_net::frame;
use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Entry, Grade, Lobby, Played, PlayerId, Rating, RoomId, RoundInfo, Tint, limits::MAX_PASSWORD_CHARS,
};
pub use super::{
    council::{Council, CouncilId, Epoch, Label, Sealed, Share, Stamp},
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
    /// Where this app listens.
    pub addresses: Vec<Address>,
    pub ratings: BTreeMap<String, Rating>,
    pub errand: Errand,
}

impl Hello {
    pub fn new(name: Name, tint: Tint) -> Self {
        let games = GameId::ALL.iter().map(|game| game.key().to_owned()).collect();
        Self {
            version: VERSION,
            name,
            tint,
            password: Password::default(),
            watch: false,
            games,
            addresses: Vec::new(),
            ratings: BTreeMap::new(),
            errand: Errand::Join,
        }
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Rejection> {
        if frame::peek::<u32>(bytes).is_ok_and(|version| version != VERSION) {
            return Err(Rejection::Version { host: VERSION });
        }
        frame::decode(bytes).map_err(|_| Rejection::Malformed)
    }
}

/// An IP address and a port, as people write them.
pub type Address = Text<64>;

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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub lan_id: String,
    pub contents: Contents,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    ToEveryone(Chat),
    Private(Chat),
    Invitation(Invitation),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub room: RoomId,
    pub title: Title,
    pub game: GameId,
    /// For a room that is not on the list.
    pub address: Address,
    pub password: Password,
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    WhoHosts,
    Vote(u32),
    /// From the winner of that vote, who means to go on from the copy at `stamp`.
    Claim {
        number: u32,
        stamp: Stamp,
        councils: Vec<CouncilId>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Hosting {
        epoch: Epoch,
        councils: Vec<CouncilId>,
    },
    Following {
        epoch: Epoch,
        addresses: Vec<Address>,
    },
    /// Has no host that can go on. `number` is the highest that it has voted for or seen.
    Adrift {
        label: Option<Label>,
        number: u32,
    },
    Voted(u32),
    Surrendered {
        number: u32,
        share: Option<Share>,
        copy: Option<Box<Sealed>>,
    },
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
    /// The copy of this step is on disk.
    Holds(u64),
    HoldsShare(CouncilId),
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
    HandOver(PlayerId),
    /// Closes the room, to be resumed another day.
    Adjourn,
    SetGrade(Option<Grade>),
}

/// A frame from a host. The first variant, and its first, stay as they are in every version.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
pub enum Reply {
    /// The link is closed after this.
    Rejected(Rejection),
    Welcome {
        you: PlayerId,
        /// Rounds that ended while a returning member was away.
        missed: Vec<RoundUpdate>,
        update: Box<Update>,
    },
    Update(Box<Update>),
    /// A request changed nothing.
    Refused(Refusal),
    /// In place of an update that would hold nothing but ticks, which the guest follows by itself.
    Ticks(Vec<Move>),
    /// Comes first. The welcome follows once the arrival is committed.
    Admitted {
        epoch: Epoch,
        lobby: Box<Lobby>,
    },
    Copy(Box<Sealed>),
    Share(Share),
    /// Whom the host must wait for before anything can happen; `None` when it goes on.
    Stalled(Option<Vec<Name>>),
    /// The room is now the receiver's to host.
    Handover(serde_bytes::ByteBuf),
    Answer(Answer),
    Delivered,
    /// The fields of the mDNS advert; none from someone who appears offline.
    Advert(BTreeMap<String, String>),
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
    /// The room has another host. Look for it.
    Moved,
    Adjourned,
    TooManyTries,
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
    /// The room has lost its host or its quorum, for now.
    Waiting,
    OutsideBand,
}

/// What has changed since the last frame on this link.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub lobby: Option<Lobby>,
    pub call: Option<Box<Call>>,
    pub round: RoundChange,
    pub log: Vec<Entry>,
    /// How many entries the log has had in all.
    pub logged: u64,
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
    /// Given once the round is over.
    pub evidence: Option<Evidence>,
}
