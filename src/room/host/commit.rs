//! Turning each change of the room into a step: a journal to save, and a copy for the voters.
//!
//! This joins the [`Leader`], which knows only bytes and fingerprints, to the room and its links.

use std::{collections::BTreeSet, sync::Arc};

use parlor_net::{Fingerprint, frame};
use rand::CryptoRng;

use super::{cursor::Mark, members::Members, outbox::Outbox, output::LinkId};
use crate::{
    protocol::{Player, Reply},
    room::{
        codec,
        replication::{Leader, LeaderState},
        state::Room,
    },
    text::Name,
};

pub(super) struct Commit {
    leader: Leader,
    /// What the room was at the last step.
    mark: Option<Mark>,
    /// The last step's copy, as a frame.
    copy: Option<Arc<[u8]>>,
    /// Who is waited for, while too few voters are here to commit anything.
    stalled: Option<Vec<Name>>,
    is_unsaved: bool,
}

impl Commit {
    pub(super) fn new(state: LeaderState) -> Self {
        Self { leader: Leader::new(state), mark: None, copy: None, stalled: None, is_unsaved: false }
    }

    pub(super) fn leader(&self) -> &Leader {
        &self.leader
    }

    pub(super) fn leader_mut(&mut self) -> &mut Leader {
        &mut self.leader
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.stalled.is_some()
    }

    pub(super) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    /// Those who are waited for; nobody unless the room is stalled.
    pub(super) fn missing(&self, members: &Members) -> BTreeSet<Fingerprint> {
        self.leader.missing(|peer| members.can_hear(peer))
    }

    /// The last step whose frames may leave.
    pub(super) fn showable(&self) -> u64 {
        if self.leader.is_arming() { 0 } else { self.leader.committed() }
    }

    /// Tells everyone when the room stalls or goes on. The absent voters may be electing another
    /// host at this moment, so the room cannot simply go on without them.
    pub(super) fn check_quorum(&mut self, room: &mut Room, members: &Members, outbox: &mut Outbox) {
        let missing = self.missing(members);
        let is_missing = |player: &&Player| player.fingerprint().is_some_and(|peer| missing.contains(&peer));
        let names =
            || room.lobby().players.iter().filter(is_missing).map(|player| player.name.clone()).collect();
        let stalled = (!missing.is_empty()).then(names);
        if stalled == self.stalled {
            return;
        }
        for link in members.links() {
            outbox.reply_now(link, &Reply::Stalled(stalled.clone()));
        }
        self.stalled = stalled;
        room.restart_countdown();
    }

    /// Gives a new link what the others have had already.
    pub(super) fn catch_up(&mut self, link: LinkId, peer: Fingerprint, outbox: &mut Outbox) {
        // Its share may have been lost with its old link, and we keep none to send again.
        if self.leader.awaits(peer) {
            self.leader.renew_key();
        }
        if let Some(copy) = &self.copy
            && self.gets_copies(peer)
        {
            outbox.send_now(link, copy.clone());
        }
        if self.is_stalled() {
            outbox.reply_now(link, &Reply::Stalled(self.stalled.clone()));
        }
    }

    /// Takes a step if the room's mark is new or the council is changing towards `voters`, and says
    /// whether it did. Frames that are put in the outbox afterwards wait for that step.
    pub(super) fn step_if_changed(
        &mut self,
        room: &Room,
        mark: Mark,
        voters: Vec<Fingerprint>,
        members: &Members,
        outbox: &mut Outbox,
        rng: &mut impl CryptoRng,
    ) -> bool {
        let review = self.leader.review(voters, self.stalled.is_some(), rng);
        let takes_step = review.needs_step || self.mark.as_ref() != Some(&mark);
        if takes_step {
            self.mark = Some(mark);
            // The peer saves the journal before it sends anything, so no voter can hold a step
            // that a relaunched host has forgotten and would number again.
            self.is_unsaved = true;
            let copy = self.leader.take_step(|| codec::encode_copy(room), rng);
            self.copy = copy.map(|copy| frame::encode(&Reply::Copy(Box::new(copy))).into());
            self.send_copy(members, outbox);
        }
        for (voter, share) in review.shares {
            if let Some((link, _)) = members.of_peer(voter) {
                outbox.reply_now(link, &Reply::Share(share));
            }
        }
        // A ride cannot wait for acknowledgements, which is why a takeover may undo a few ticks. Its end
        // does wait, since that goes into histories. And a stalled host may have been replaced.
        let is_riding = room.playing().is_some_and(|round| round.info().game().is_real_time());
        let waits = self.is_stalled() || !is_riding;
        outbox.wait_for(if waits { self.leader.step() } else { 0 });
        takes_step
    }

    /// So do those who are about to become voters, although they have no share of its key. A takeover
    /// in mid-change needs a quorum of the new council too, and nobody can vote without a copy.
    fn gets_copies(&self, peer: Fingerprint) -> bool {
        self.leader.is_voter(peer) || self.leader.named_voters().any(|named| named == peer)
    }

    fn send_copy(&self, members: &Members, outbox: &mut Outbox) {
        let Some(copy) = &self.copy else { return };
        for (link, member) in members.iter() {
            if self.gets_copies(member.peer()) {
                outbox.send_now(link, copy.clone());
            }
        }
    }
}
