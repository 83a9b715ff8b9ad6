//! A room on its way from one host to the next, at both ends.

use parlor_net::Fingerprint;

use crate::{
    protocol::{Epoch, ExtensionMap, Hello, RoomId},
    room::{codec, journal::HostState},
};

#[derive(Default)]
pub(super) struct Handover {
    /// The room as we handed it over, until we know that the heir has it. The frames may have been
    /// lost with their link, and we can never host that epoch again: an heir who did get them may
    /// have gone on. So it is kept, in the journal too, and sent again when the heir asks.
    sent: Option<Box<HostState>>,
    /// The first of a handover's two frames, and whom it came from.
    extensions: Option<(Fingerprint, ExtensionMap)>,
}

impl Handover {
    pub(super) fn sent(&self) -> Option<&HostState> {
        self.sent.as_deref()
    }

    pub(super) fn keep(&mut self, state: Box<HostState>) {
        self.sent = Some(state);
    }

    /// The room has a host again, so nothing is on its way any more.
    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    /// The frames for an heir who is still looking for the host. `None` for anyone else, and for an
    /// heir who has come back with an app that cannot host the room.
    pub(super) fn frames_for(&self, asker: Fingerprint, hello: &Hello) -> Option<Vec<Vec<u8>>> {
        let state = self.sent().filter(|state| state.leader.epoch().host == asker)?;
        let features = hello.features();
        features.cover(&state.room.required_features()).then(|| codec::encode_handover(state, &features))
    }

    pub(super) fn receive_extensions(&mut self, from: Fingerprint, extensions: ExtensionMap) {
        self.extensions = Some((from, extensions));
    }

    /// The room in a `Handover`, if we may host it. `known` is the latest epoch that we know of.
    ///
    /// Only that epoch's own host can hand the room on, and only within its election number. A
    /// higher number would outrank a host that was really elected. And a handover that comes twice
    /// is no later than what we know by then, so it cannot take the room back to an earlier step.
    pub(super) fn receive(
        &mut self,
        from: Fingerprint,
        body: &[u8],
        me: Fingerprint,
        room: RoomId,
        known: Option<Epoch>,
    ) -> Option<HostState> {
        let extensions = self.extensions.take().filter(|(sender, _)| *sender == from);
        let state = codec::decode_handover(body, extensions.map(|(_, map)| map).unwrap_or_default()).ok()?;
        let (known, new) = (known?, state.leader.epoch());
        let is_next = known.host == from && known.number == new.number && known < new;
        let is_for_us = new.host == me && state.room.lobby().id == room;
        (is_next && is_for_us && state.is_sound()).then_some(state)
    }
}
