//! Making sure that no twin has the saved room that we are about to go back to.

use parlor_net::{Endpoint, Fingerprint, address};

use super::{
    network::OwnAddresses,
    tasks::Slot,
    twins::{Twins, Verdict},
};
use crate::room::{Journal, RoomId};

pub(super) struct Resuming {
    addresses: OwnAddresses,
    check: Slot<(RoomId, Verdict)>,
}

impl Resuming {
    pub(super) fn new(addresses: OwnAddresses) -> Self {
        Self { addresses, check: Slot::empty() }
    }

    /// A journal that was written at another address may have been copied from there, with the profile,
    /// so whoever is there is asked first. Does nothing for any other journal.
    pub(super) fn check(&mut self, journal: &Journal, me: Fingerprint, twins: &Twins, endpoint: &Endpoint) {
        let me = journal.lobby.find(me).and_then(|me| me.person());
        let written_at = me.and_then(|me| address::parse(me.addresses.first()?.as_str()).pop());
        let Some(at) = written_at.filter(|&at| !self.addresses.is_this_app(at)) else { return };
        let room = journal.lobby.id;
        let challenger = twins.challenger().clone();
        let endpoint = endpoint.clone();
        self.check.start(async move { (room, challenger.challenge_before_resuming(&endpoint, at).await) });
    }

    pub(super) fn is_busy(&self) -> bool {
        self.check.is_busy()
    }

    pub(super) fn cancel(&mut self) {
        self.check.cancel();
    }

    /// Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<(RoomId, Verdict)> {
        self.check.finished().await
    }
}
