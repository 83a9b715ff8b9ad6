//! The frames between a guest and its host, after the hello.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Answer, Call, CouncilId, Entry, Epoch, Evidence, Grade, Lobby, Password, Played, PlayerId, RoundInfo,
    Sealed, Share, Timers, Tint,
};
use crate::{
    games::{Action, Illegal, Level, Move, Rules, Seat, Seed, Status, View},
    text::{Chat, Name, Title},
};

/// Every later frame from a guest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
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
#[cfg_attr(test, derive(strum::EnumCount))]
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
    /// The app lacks a game, a rule or another feature that the room requires, and must be updated.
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
