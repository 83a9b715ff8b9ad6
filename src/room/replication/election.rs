//! Standing for host, as one candidate sees it.
//!
//! There are two rounds of questions. First the candidate collects votes, which bind nobody, so a
//! candidate that fails has cut no voter off from a host that is still alive. Only with a quorum of
//! votes does it claim the voters' shares, and a voter that surrenders its share has left the old
//! host for good.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;
use rand::{Rng, RngExt};

use super::{
    leader::LeaderState,
    seal::Key,
    voter::{Surrender, VoterState},
};
use crate::protocol::{Epoch, Label, Question};

/// Candidates stand this far apart, longest present first, so that they seldom split the vote. The
/// first waits as long too, in case the room has been handed over and its heir is about to answer,
/// unless the host is known to have crashed.
const STAGGER: Duration = Duration::from_millis(300);
/// A bid that has not won by then is dropped, and tried again under a higher number.
const BID_TIME: Duration = Duration::from_millis(900);
/// After giving another candidate a vote, before standing ourselves. It outlasts that one's bid.
const DEFERENCE: Duration = Duration::from_millis(1_200);

pub(in crate::room) struct Election {
    me: Fingerprint,
    /// When to stand, while there is a quorum to stand before.
    stand_at: Option<Duration>,
    bid: Option<Bid>,
    is_urgent: bool,
}

/// A member who has said that it has no host either.
#[derive(Clone, Copy)]
pub(in crate::room) struct Hostless<'a> {
    pub(in crate::room) voter: Fingerprint,
    /// Of the copy that it holds.
    pub(in crate::room) label: &'a Label,
    /// The highest election number that it has used.
    pub(in crate::room) number: u32,
}

/// A bid that could win.
struct Prospect {
    /// Of the copy to go on from.
    label: Label,
    /// How many of those who would back it are senior to us.
    seniors: u32,
    number: u32,
}

struct Bid {
    number: u32,
    /// Of the copy to go on from.
    label: Label,
    until: Duration,
    voted: Vec<Fingerprint>,
    /// Present once the vote is won.
    surrendered: Option<BTreeMap<Fingerprint, Surrender>>,
}

/// The winner's question, and the voters who have not been asked it yet.
pub(in crate::room) struct Claim {
    pub(in crate::room) question: Question,
    pub(in crate::room) voters: Vec<Fingerprint>,
}

/// All that the winner of an election needs to host.
pub(in crate::room) struct Takeover {
    /// The opened copy.
    pub(in crate::room) room: Vec<u8>,
    pub(in crate::room) leader: LeaderState,
    /// Our own state once we have surrendered too. It is to be taken on only if the room proves fit
    /// to host; otherwise we would be cut off from the old host for nothing.
    pub(in crate::room) voter: VoterState,
}

impl Election {
    pub(in crate::room) fn new(me: Fingerprint) -> Self {
        Self { me, stand_at: None, bid: None, is_urgent: false }
    }

    /// The host has crashed, so no heir is about to answer.
    pub(in crate::room) fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub(in crate::room) fn is_under_way(&self) -> bool {
        self.stand_at.is_some() || self.bid.is_some()
    }

    /// We have backed another candidate, and give it time to win.
    pub(in crate::room) fn stand_aside(&mut self, now: Duration) {
        self.stand_at = Some(now + DEFERENCE);
        self.bid = None;
    }

    /// Stands if our turn has come, and then returns the question for every contact. Our own vote
    /// is in `own` by then, and must be saved before the question is sent.
    ///
    /// `hostless` is everyone who is known to have no host, ourselves included if we have none.
    pub(in crate::room) fn consider_standing(
        &mut self,
        now: Duration,
        own: &mut VoterState,
        hostless: &[Hostless<'_>],
        rng: &mut impl Rng,
    ) -> Option<Question> {
        if self.bid.as_ref().is_some_and(|bid| bid.until <= now) {
            self.bid = None;
        }
        let prospect = if self.bid.is_none() { self.prospect(hostless) } else { None };
        let Some(Prospect { label, seniors, number }) = prospect else {
            self.stand_at = None;
            return None;
        };
        // Only the very first bid is made without delay. After a split vote, the jitter parts two
        // candidates who each believe that they are the senior.
        let is_at_once = std::mem::take(&mut self.is_urgent) && seniors == 0;
        let mut delay = || STAGGER * (seniors + 1) + STAGGER.mul_f32(rng.random_range(0.0..0.3));
        let due = *self.stand_at.get_or_insert_with(|| if is_at_once { now } else { now + delay() });
        if now < due {
            return None;
        }
        self.stand_at = None;
        if !own.vote(number, self.me) {
            return None;
        }
        self.bid =
            Some(Bid { number, label, until: now + BID_TIME, voted: vec![self.me], surrendered: None });
        Some(Question::Vote(number))
    }

    /// Finds the newest copy for which a quorum has no host and holds nothing newer. Every committed
    /// step is held by someone in any quorum, so that copy has them all.
    fn prospect(&self, hostless: &[Hostless<'_>]) -> Option<Prospect> {
        let backs = |voter, label: &Label| {
            hostless.iter().any(|other| other.voter == voter && other.label.stamp <= label.stamp)
        };
        let can_win = |label: &&Label| backs(self.me, label) && label.has_quorum(|voter| backs(voter, label));
        let label =
            hostless.iter().map(|other| other.label).filter(can_win).max_by_key(|label| label.stamp)?;
        let seniors =
            label.voters().filter(|&voter| backs(voter, label)).position(|voter| voter == self.me)?;
        let number = hostless.iter().map(|other| other.number).max()?.checked_add(1)?;
        Some(Prospect { label: label.clone(), seniors: seniors as u32, number })
    }

    /// Returns a claim once the vote is won. A vote that comes after that is claimed too, in case
    /// one of the first voters turns out to have no share.
    pub(in crate::room) fn count_vote(&mut self, voter: Fingerprint, number: u32) -> Option<Claim> {
        let bid = self.bid.as_mut().filter(|bid| bid.number == number && !bid.voted.contains(&voter))?;
        bid.voted.push(voter);
        if !bid.label.has_quorum(|voter| bid.voted.contains(&voter)) {
            return None;
        }
        let voters = if bid.surrendered.is_some() {
            vec![voter]
        } else {
            bid.surrendered = Some(BTreeMap::new());
            bid.voted.clone()
        };
        let question = Question::Claim { number, stamp: bid.label.stamp, councils: bid.label.ids() };
        Some(Claim { question, voters })
    }

    /// Opens the copy, once a quorum has surrendered.
    pub(in crate::room) fn count_surrender(
        &mut self,
        voter: Fingerprint,
        number: u32,
        surrender: Surrender,
        own: &VoterState,
    ) -> Option<Takeover> {
        let Bid { label, surrendered, .. } = self.bid.as_mut().filter(|bid| bid.number == number)?;
        let surrendered = surrendered.as_mut()?;
        surrendered.insert(voter, surrender);
        // Enough shares for the key would not do: the old host is stopped only by a quorum of every
        // council that the label names.
        if !label.has_quorum(|voter| voter == self.me || surrendered.contains_key(&voter)) {
            return None;
        }
        // We are held to the same conditions as the others, such as having no newer copy by now.
        let mut own = own.clone();
        let own_part = own.surrender(number, self.me, label.stamp, &label.ids())?;
        let parts = || surrendered.values().chain([&own_part]);
        let key = Key::join(&label.councils[0], parts().filter_map(|part| part.share.as_ref()))?;
        let copies = parts().filter_map(|part| part.copy.as_ref());
        let room = copies.filter(|copy| copy.label == *label).find_map(|copy| key.open(copy))?;
        let epoch = Epoch { number, handovers: 0, host: self.me };
        Some(Takeover { room, leader: LeaderState::elected(epoch, label, key), voter: own })
    }
}
