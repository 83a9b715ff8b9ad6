//! Orders that put someone out of the room: a kick, or a change that their app cannot follow.
//!
//! Neither can be carried out at once on a voter. If the host went on needing that voter's
//! acknowledgements, it would wait for ever. If it stopped counting on them, a voter who never heard
//! the news could help to elect a second host. So the voter is first left out of the next council,
//! as a member like any other, and is put out when no council names it. That takes a round trip.
//!
//! Nobody has been shown an order while it waits, so it may be lost with its host.

use std::collections::BTreeMap;

use parlor_net::Fingerprint;

use super::{
    members::{Member, Members},
    outbox::Outbox,
};
#[cfg(test)]
use crate::protocol::test_notes;
use crate::{
    games::Rules,
    protocol::{Features, MissingFeatures, Player, PlayerId, Refusal, Rejection},
    room::{
        replication::Leader,
        state::{Ban, Room},
    },
};

#[derive(Default)]
pub(super) struct Pending {
    kicks: BTreeMap<PlayerId, Ban>,
    changes: Vec<Change>,
}

/// Anything that can add to a room's required features.
pub(super) enum Change {
    /// Between rounds only. No round is dealt while a change waits.
    Rules(Rules),
    #[cfg(test)]
    Note(test_notes::RequiredNote),
}

impl Change {
    fn required_features(&self) -> Features {
        match self {
            Self::Rules(rules) => Features::of_rules(rules),
            #[cfg(test)]
            Self::Note(_) => Features::of([test_notes::FEATURE]),
        }
    }

    fn apply(self, room: &mut Room) {
        match self {
            Self::Rules(rules) if rules == room.lobby().rules => {}
            Self::Rules(rules) => room.set_rules(rules),
            #[cfg(test)]
            Self::Note(note) => room.pin(&note),
        }
    }
}

impl Pending {
    pub(super) fn kick(&mut self, id: PlayerId, ban: Ban, room: &mut Room) -> Result<(), Refusal> {
        let lobby = room.lobby();
        if id != lobby.host && lobby.player(id).and_then(Player::person).is_some() {
            // A removal that follows a ban does not lift it.
            let order = self.kicks.entry(id).or_insert(ban);
            *order = ban.max(*order);
            return Ok(());
        }
        // A bot is no voter, so the room can take it off or refuse at once.
        room.kick(id, ban)
    }

    /// Replaces a waiting change of the same kind.
    pub(super) fn change(&mut self, change: Change) {
        self.changes.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&change));
        self.changes.push(change);
    }

    pub(super) fn has_change(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether an order that is waiting will put this member out.
    pub(super) fn puts_out(&self, member: &Member, room: &Room) -> bool {
        let cannot_follow = |change: &Change| !member.features().cover(&change.required_features());
        member.id() != room.lobby().host
            && (self.kicks.contains_key(&member.id()) || self.changes.iter().any(cannot_follow))
    }

    /// Carries out the orders that no longer put out a voter.
    pub(super) fn carry_out(
        &mut self,
        leader: &Leader,
        room: &mut Room,
        members: &mut Members,
        outbox: &mut Outbox,
    ) {
        for (id, ban) in std::mem::take(&mut self.kicks) {
            let peer = room.lobby().player(id).and_then(Player::fingerprint);
            if leader.named_voters().any(|voter| Some(voter) == peer) {
                self.kicks.insert(id, ban);
            } else if room.kick(id, ban).is_ok() {
                members.dismiss(id, Rejection::Kicked, outbox);
            }
        }
        // Of a voter without a link we cannot know that it has the features, so that one has to be
        // dropped from the council too. No copy ever reaches a voter who could not host it.
        let stays = |voter: Fingerprint| {
            members.of_peer(voter).is_some_and(|(_, member)| !self.puts_out(member, room))
        };
        if !self.has_change() || !leader.named_voters().all(stays) {
            return;
        }
        for change in std::mem::take(&mut self.changes) {
            for id in lacking(&change.required_features(), room, members) {
                members.dismiss(id, Rejection::UnknownGame, outbox);
                room.leave(id);
            }
            change.apply(room);
        }
    }
}

/// The guests whose apps lack any of `required`, as far as is known of those who are away.
fn lacking(required: &Features, room: &Room, members: &Members) -> Vec<PlayerId> {
    let missing: MissingFeatures = room.extensions().get();
    let lacks = |&id: &PlayerId| match members.of_player(id) {
        Some((_, member)) => !member.features().cover(required),
        None => missing.lacks(id, required),
    };
    let lobby = room.lobby();
    lobby.players.iter().map(|player| player.id).filter(|&id| id != lobby.host).filter(lacks).collect()
}
