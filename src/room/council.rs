//! Who can take a room over, and the sealed copy of the room that lets them.
//!
//! docs/reliability.md explains why these quorums never lose a move that has been shown.

use parlor_net::{Fingerprint, frame};
use rand::{CryptoRng, RngExt};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use serde::{Deserialize, Serialize};

use super::Room;

/// A round's secrets are padded to this many bytes, which is more than any game's take.
const SECRET_BYTES: usize = 4_096;
const MAX_VOTERS: usize = 8;
const MAX_COUNCILS: usize = 32;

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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub label: Label,
    nonce: [u8; NONCE_LEN],
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

/// One voter's part of a council's key. Fewer than a quorum of them say nothing about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub council: CouncilId,
    x: u8,
    y: [u8; 32],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Key(pub(super) [u8; 32]);

impl Council {
    /// Never one, so that no guest alone can read the others' hands.
    pub(super) fn quorum(&self) -> usize {
        (self.voters.len() / 2 + 1).max(2)
    }

    pub(super) fn can_elect(&self) -> bool {
        self.voters.len() >= self.quorum()
    }

    /// How many voters must hold a step for every quorum to hold it.
    pub(super) fn witnesses(&self) -> usize {
        (self.voters.len() + 1).saturating_sub(self.quorum())
    }

    pub(super) fn count(&self, counts: impl Fn(Fingerprint) -> bool) -> usize {
        self.voters.iter().filter(|&&voter| counts(voter)).count()
    }

    pub(super) fn are_sound(councils: &[Self]) -> bool {
        (1..=MAX_COUNCILS).contains(&councils.len())
            && councils.iter().all(|council| council.voters.len() <= MAX_VOTERS)
    }
}

impl Label {
    pub(super) fn has_quorum(&self, counts: impl Fn(Fingerprint) -> bool) -> bool {
        Council::are_sound(&self.councils)
            && self.councils.iter().all(|council| council.count(&counts) >= council.quorum())
    }

    pub(super) fn voters(&self) -> impl Iterator<Item = Fingerprint> {
        self.councils.iter().flat_map(|council| council.voters.iter().copied())
    }

    pub(super) fn ids(&self) -> Vec<CouncilId> {
        self.councils.iter().map(|council| council.id).collect()
    }
}

impl Key {
    fn cipher(self) -> LessSafeKey {
        LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &self.0).expect("the key has the right length"))
    }

    /// A share for each voter, in their order.
    pub(super) fn split(self, council: &Council, rng: &mut impl CryptoRng) -> Vec<Share> {
        let share = |share: blahaj::Share| Share {
            council: council.id,
            x: share.x.0,
            y: std::array::from_fn(|i| share.y[i].0),
        };
        blahaj::Sharks(council.quorum() as u8)
            .dealer_rng(&self.0, rng)
            .take(council.voters.len())
            .map(share)
            .collect()
    }

    pub(super) fn join<'a>(council: &Council, shares: impl Iterator<Item = &'a Share>) -> Option<Self> {
        let mut shares: Vec<_> = shares.filter(|share| share.council == council.id).collect();
        shares.sort_by_key(|share| share.x);
        shares.dedup_by_key(|share| share.x);
        let shares: Vec<_> = shares
            .iter()
            .filter_map(|share| blahaj::Share::try_from(&[&[share.x], &share.y[..]].concat()[..]).ok())
            .collect();
        blahaj::Sharks(council.quorum() as u8).recover(&shares).ok()?.try_into().ok().map(Self)
    }

    /// The length of the result depends only on what is public.
    pub(super) fn seal(self, label: Label, room: &Room, rng: &mut impl CryptoRng) -> Sealed {
        let mut bytes = frame::encode(room);
        let secret = room.secret_bytes();
        bytes.resize(bytes.len() - secret + secret.next_multiple_of(SECRET_BYTES), 0);
        let nonce = rng.random();
        self.cipher()
            .seal_in_place_append_tag(
                Nonce::assume_unique_for_key(nonce),
                Aad::from(frame::encode(&label)),
                &mut bytes,
            )
            .expect("a room is far below the cipher's limit");
        Sealed { label, nonce, bytes }
    }

    pub(super) fn open(self, sealed: &Sealed) -> Option<Room> {
        let (mut bytes, label) = (sealed.bytes.clone(), Aad::from(frame::encode(&sealed.label)));
        frame::peek(
            self.cipher()
                .open_in_place(Nonce::assume_unique_for_key(sealed.nonce), label, &mut bytes)
                .ok()?,
        )
        .ok()
    }
}
