//! The key of a council: it encrypts copies of the room, and is split among the voters so that only
//! a quorum of them can open one. A copy holds every hand, and the password.

use parlor_net::frame;
use rand::{CryptoRng, RngExt};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use serde::{Deserialize, Serialize};

use crate::protocol::{Council, Label, Sealed, Share};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Key(pub(super) [u8; 32]);

impl Key {
    /// A share for each voter, in their order, by Shamir's scheme.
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

    /// `None` with fewer than a quorum of this council's shares.
    pub(super) fn join<'a>(council: &Council, shares: impl Iterator<Item = &'a Share>) -> Option<Self> {
        let mut shares: Vec<_> = shares.filter(|share| share.council == council.id).collect();
        // The same point twice would be a division by zero.
        shares.sort_by_key(|share| share.x);
        shares.dedup_by_key(|share| share.x);
        let shares: Vec<_> = shares
            .iter()
            .filter_map(|share| blahaj::Share::try_from(&[&[share.x], &share.y[..]].concat()[..]).ok())
            .collect();
        blahaj::Sharks(council.quorum() as u8).recover(&shares).ok()?.try_into().ok().map(Self)
    }

    /// The label is authenticated too, so nobody can pass an old copy off as a new one.
    pub(super) fn seal(self, label: Label, mut bytes: Vec<u8>, rng: &mut impl CryptoRng) -> Sealed {
        // Random, because a host that is relaunched goes on with the same key.
        let nonce = rng.random();
        let associated = Aad::from(frame::encode(&label));
        self.cipher()
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), associated, &mut bytes)
            .expect("a room is far below the cipher's limit");
        Sealed { label, nonce, bytes }
    }

    pub(super) fn open(self, sealed: &Sealed) -> Option<Vec<u8>> {
        let mut bytes = sealed.bytes.clone();
        let nonce = Nonce::assume_unique_for_key(sealed.nonce);
        let associated = Aad::from(frame::encode(&sealed.label));
        Some(self.cipher().open_in_place(nonce, associated, &mut bytes).ok()?.to_vec())
    }

    fn cipher(self) -> LessSafeKey {
        LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &self.0).expect("the key has the right length"))
    }
}
