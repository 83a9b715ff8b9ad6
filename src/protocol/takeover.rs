//! What members exchange so that a room can outlive its host. `room::replication` gives it meaning.

use parlor_net::Fingerprint;
use ring::aead::NONCE_LEN;
use serde::{Deserialize, Serialize};

use super::Address;

/// One host's term. An election raises `number`, and handing the room over raises `handovers`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Epoch {
    pub number: u32,
    pub handovers: u32,
    pub host: Fingerprint,
}

/// Names one state of a room. Later is greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    pub epoch: Epoch,
    pub step: u64,
}

/// Names a council and its key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CouncilId(pub u64);

/// The voters among whom one key is split, longest present first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Council {
    pub id: CouncilId,
    pub voters: Vec<Fingerprint>,
}

/// What is written on the outside of a sealed copy.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub stamp: Stamp,
    /// A takeover needs a quorum of each. The first one's key seals the copy.
    pub councils: Vec<Council>,
}

/// The whole room at one step, encrypted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub label: Label,
    pub(crate) nonce: [u8; NONCE_LEN],
    #[serde(with = "serde_bytes")]
    pub(crate) bytes: Vec<u8>,
}

/// One voter's part of a council's key. Fewer than a quorum of them say nothing about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub council: CouncilId,
    pub(crate) x: u8,
    pub(crate) y: [u8; 32],
}

/// What a member without a host asks another.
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
