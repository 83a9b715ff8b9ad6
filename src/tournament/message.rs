//! The frames of the hall. docs/protocol.md describes their use.
//!
//! A link begins with a [`Call`]. That is an extension frame, which any version can tell from a hello. Every
//! later frame is plain CBOR, since a log may be longer than an extension. One that cannot be read is skipped.

use std::{collections::BTreeSet, time::Duration};

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{log::Mark, refusal::Refusal, stage::EntrantId};
use crate::{
    protocol::{Address, Extension, Features, Password, RoomId, Tint, from_cbor, to_cbor},
    text::Name,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Call {
    Greeting(Box<Greeting>),
    /// From an organiser to someone who is absent.
    Claim(Claim),
}

/// Asks to be let into the hall.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Greeting {
    pub(super) name: Name,
    pub(super) tint: Tint,
    pub(super) avatar: Option<u8>,
    pub(super) addresses: Vec<Address>,
    pub(super) features: Features,
    pub(super) password: Password,
    /// False only asks to watch, or to go on as before.
    pub(super) enters: bool,
    /// Whether a person reads the app's window, and so needs time between stages.
    pub(super) is_attended: bool,
    /// `None` from a newcomer.
    pub(super) returns: Option<Return>,
}

/// What someone has who has lost the organiser.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Return {
    pub(super) tournament: RoomId,
    pub(super) log: Mark,
    /// An organiser of an earlier term has been replaced, and lacks the results since.
    pub(super) least_term: usize,
}

/// "I organise this tournament."
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Claim {
    pub(super) tournament: RoomId,
    pub(super) term: usize,
    /// How many entrants are with the sender, or were at the end.
    pub(super) present: usize,
}

/// From an attendee who has been let in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Request {
    Enter,
    Withdraw,
    SitOut(bool),
    ShowBoards(bool),
    /// The end of the tournament is on the sender's disk.
    HasEnd,
}

/// To whoever has made a [`Call`].
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Reply {
    /// The log's entries from this index on. The first of these lets the caller in.
    Entries {
        from: usize,
        entries: Vec<ByteBuf>,
    },
    Status(Status),
    Board {
        stage: usize,
        table: usize,
        board: ByteBuf,
    },
    /// A request changed nothing.
    Refused(Refusal),

    // The link is closed after each of the rest.
    Rejected(Refusal),
    /// This is the organiser now.
    Elsewhere {
        organiser: Fingerprint,
        addresses: Vec<Address>,
    },
    /// The sender has lost the organiser too.
    Lost(Candidate),
    /// The answer to a claim, from another who organises.
    Rival(Claim),
}

/// What attendees are told that is not worth a place in the log.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Status {
    pub(super) absent: BTreeSet<EntrantId>,
    pub(super) next_stage_in: Option<Duration>,
}

/// What decides who takes over.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub(super) log_length: usize,
    /// If so, they take over only when their player says so.
    pub(super) is_attended: bool,
}

impl Call {
    const KEY: &str = "tournament/call";

    /// `None` for any other frame.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        Extension::body_of(bytes, Self::KEY)
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        Extension::frame_of(Self::KEY, self)
    }
}

/// Whether a link's first frame is for a tournament's hall.
pub(crate) fn is_call(first_frame: &[u8]) -> bool {
    Call::read(first_frame).is_some()
}

/// The answer to a call from an app that is in no tournament.
pub(crate) fn no_tournament() -> Vec<u8> {
    to_cbor(&Reply::Rejected(Refusal::NoTournament))
}

/// Whether this answer to a newcomer's greeting lets them in.
pub(crate) fn judge_answer(answer: &[u8]) -> Result<(), Refusal> {
    match from_cbor(answer) {
        Ok(Reply::Entries { .. }) => Ok(()),
        Ok(Reply::Rejected(why)) => Err(why),
        // Such as release 1's, which takes a call for a hello of another version.
        _ => Err(Refusal::NoTournament),
    }
}
