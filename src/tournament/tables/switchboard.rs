//! Which table each link and each bot's ticket belongs to, since the caller knows only one participant.

use std::collections::BTreeMap;

use crate::{
    protocol::RoomId,
    room::{LinkId, Ticket},
};

#[derive(Default)]
pub(super) struct Switchboard {
    links: BTreeMap<LinkId, RoomId>,
    /// Each table numbers its own tickets, so the caller is given others.
    tickets: BTreeMap<Ticket, (RoomId, Ticket)>,
    tickets_made: u64,
}

impl Switchboard {
    pub(super) fn connect(&mut self, link: LinkId, table: RoomId) {
        self.links.insert(link, table);
    }

    pub(super) fn table_on(&self, link: LinkId) -> Option<RoomId> {
        self.links.get(&link).copied()
    }

    pub(super) fn disconnect(&mut self, link: LinkId) -> Option<RoomId> {
        self.links.remove(&link)
    }

    /// Returns the links that the table still had.
    pub(super) fn disconnect_all(&mut self, table: RoomId) -> Vec<LinkId> {
        self.links.extract_if(.., |_, owner| *owner == table).map(|(link, _)| link).collect()
    }

    /// The caller's ticket for one of a table's.
    pub(super) fn issue(&mut self, table: RoomId, own: Ticket) -> Ticket {
        self.tickets_made += 1;
        let ticket = Ticket(self.tickets_made);
        self.tickets.insert(ticket, (table, own));
        ticket
    }

    pub(super) fn redeem(&mut self, ticket: Ticket) -> Option<(RoomId, Ticket)> {
        self.tickets.remove(&ticket)
    }

    /// The caller's ticket for one that a table no longer wants.
    pub(super) fn cancel(&mut self, table: RoomId, own: Ticket) -> Option<Ticket> {
        self.tickets.extract_if(.., |_, issued| *issued == (table, own)).next().map(|(ticket, _)| ticket)
    }
}
