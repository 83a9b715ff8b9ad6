//! What a room must not do or show yet, because a write that it relies on is still on its way.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::Fingerprint;

use crate::{
    protocol::Address,
    room::{LinkId, Notice, Outlook, Output, Peer, RoomView, Trouble},
    store::Serial,
    text::Title,
};

/// With this many waiting, the disk has stopped altogether, and the room takes no more input.
const MAX_HELD: usize = 1 << 14;

pub(super) enum Deed {
    Do(Output),
    Dial(Fingerprint, Vec<Address>),
    Tell(Notice),
    Show(Picture),
}

/// What there is to show of a peer at one moment.
pub(super) struct Picture {
    pub(super) title: Title,
    pub(super) view: Option<Arc<RoomView>>,
    pub(super) trouble: Option<Trouble>,
    pub(super) outlook: Outlook,
    pub(super) link_to_host: Option<LinkId>,
}

/// Deeds leave in the order in which they came.
#[derive(Default)]
pub(super) struct Held {
    /// Each with the last write that was asked for before it.
    deeds: VecDeque<(Serial, Deed)>,
}

impl Picture {
    pub(super) fn of(peer: &Peer) -> Self {
        Self {
            title: peer.lobby().title.clone(),
            view: peer.view().cloned(),
            trouble: peer.trouble(),
            outlook: peer.outlook(),
            link_to_host: peer.link_to_host(),
        }
    }
}

impl Held {
    pub(super) fn push(&mut self, after: Serial, deed: Deed) {
        // The loop takes a picture on every turn. Of two that would leave together, the later will do.
        if let (Deed::Show(_), Some((serial, Deed::Show(_)))) = (&deed, self.deeds.back())
            && *serial == after
        {
            self.deeds.pop_back();
        }
        self.deeds.push_back((after, deed));
    }

    /// The next deed, if all that it relies on is `written`.
    pub(super) fn pop(&mut self, written: Serial) -> Option<Deed> {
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
