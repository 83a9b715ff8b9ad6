//! Finding a twin, which is an app that runs a copy of this profile, and settling who keeps the identity.
//!
//! An advert, a host's word or an old address only says where to call. The proof is a handshake with
//! our own key, and an answer that did not come from this app. docs/discovery.md has the rules.

mod challenger;
mod suspects;

pub(super) use challenger::{Challenger, Stake, Verdict};
pub(super) use suspects::Twins;
