//! What must not be done or shown yet, because a write that it relies on is still on its way.

use std::collections::VecDeque;

use parlor_net::Fingerprint;

use crate::{
    games::Rules,
    node::notice::Notice,
    protocol::Address,
    room::{Job, LinkId, Ticket},
    store::Serial,
};

/// With this many waiting, the disk has stopped altogether, and no more input is taken.
const MAX_HELD: usize = 1 << 14;

/// `P` is a picture of what there is to show.
pub(super) enum Deed<P> {
    Send(LinkId, std::sync::Arc<[u8]>),
    Close(LinkId),
    Think(Job, Rules),
    StopThinking(Ticket),
    Dial(Fingerprint, Vec<Address>),
    Tell(Notice),
    Show(P),
}

/// Deeds leave in the order in which they came.
pub(super) struct Held<P> {
    /// Each with the last write that was asked for before it.
    deeds: VecDeque<(Serial, Deed<P>)>,
}

impl<P> Held<P> {
    pub(super) fn new() -> Self {
        Self { deeds: VecDeque::new() }
    }

    pub(super) fn push(&mut self, after: Serial, deed: Deed<P>) {
        // The loop takes a picture on every turn. Of two that would leave together, the later will do.
        if let (Deed::Show(_), Some((serial, Deed::Show(_)))) = (&deed, self.deeds.back())
            && *serial == after
        {
            self.deeds.pop_back();
        }
        self.deeds.push_back((after, deed));
    }

    /// The next deed, if all that it relies on is `written`.
    pub(super) fn pop(&mut self, written: Serial) -> Option<Deed<P>> {
        let (_, deed) = self.deeds.pop_front_if(|(after, _)| *after <= written)?;
        Some(deed)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.deeds.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.deeds.len() >= MAX_HELD
    }
}
