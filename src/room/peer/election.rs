//! Standing for host.
//!
//! A candidate first collects votes, which cost the voters nothing. Only with a quorum of them does
//! it claim their shares, and only a voter that surrenders its share is bound to leave the old host.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;
use rand::RngExt;

use super::Peer;
use crate::room::{
    Now,
    council::{Epoch, Key, Label, Stamp},
    host::{Ledger, Office},
    keeper::Surrender,
    wire::{Answer, Question},
};

/// Candidates stand this far apart, longest present first. The first waits as long too, in case
/// the room has been handed over.
const STAGGER: Duration = Duration::from_millis(300);
const BID_TIME: Duration = Duration::from_millis(900);

pub(super) struct Bid {
    number: u32,
    /// Of the copy to go on from.
    label: Label,
    until: Duration,
    voted: Vec<Fingerprint>,
    /// Present once the vote is won.
    surrendered: Option<BTreeMap<Fingerprint, Surrender>>,
}

impl Peer {
    /// The newest copy for which a quorum is adrift and holds nothing newer; our place among those
    /// voters; and a number that none of them has used.
    fn prospect(&self) -> Option<(Label, u32, u32)> {
        let keeper = &self.guest.keeper;
        let own = keeper.label().filter(|_| self.is_adrift())?;
        let mut adrift = vec![(self.me, own, keeper.number())];
        for (&peer, contact) in &self.search.as_ref()?.contacts {
            if let Some(Answer::Adrift { label: Some(label), number }) = &contact.standing {
                adrift.push((peer, label, *number));
            }
        }
        let backs = |voter, label: &Label| {
            adrift.iter().any(|&(peer, held, _)| peer == voter && held.stamp <= label.stamp)
        };
        let is_open =
            |label: &&Label| own.stamp <= label.stamp && label.has_quorum(|voter| backs(voter, label));
        let label =
            adrift.iter().map(|&(_, label, _)| label).filter(is_open).max_by_key(|label| label.stamp)?;
        let place = label.voters().filter(|&voter| backs(voter, label)).position(|voter| voter == self.me)?;
        let number = adrift.iter().map(|&(.., number)| number).max()?.checked_add(1)?;
        Some((label.clone(), place as u32, number))
    }

    pub(super) fn consider_standing(&mut self, now: Now) {
        let prospect = self.prospect();
        let Some(search) = &mut self.search else { return };
        search.bid.take_if(|bid| bid.until <= now.elapsed);
        let Some((label, place, number)) = prospect.filter(|_| search.bid.is_none()) else {
            return search.stand_at = None;
        };
        let due = *search.stand_at.get_or_insert_with(|| {
            now.elapsed + STAGGER * (place + 1) + STAGGER.mul_f32(self.rng.random_range(0.0..0.3))
        });
        if due > now.elapsed {
            return;
        }
        search.stand_at = None;
        if self.guest.keeper.vote(number, self.me) {
            search.bid = Some(Bid {
                number,
                label,
                until: now.elapsed + BID_TIME,
                voted: vec![self.me],
                surrendered: None,
            });
            self.is_unsaved = true;
            self.canvass(|_| true, &Question::Vote(number));
        }
    }

    fn canvass(&mut self, is_asked: impl Fn(Fingerprint) -> bool, question: &Question) {
        let contacts = self.search.iter().flat_map(|search| &search.contacts);
        let links: Vec<_> =
            contacts.filter(|&(&peer, _)| is_asked(peer)).filter_map(|(_, contact)| contact.link()).collect();
        links.into_iter().for_each(|link| self.ask(link, question.clone()));
    }

    pub(super) fn count(&mut self, now: Now, voter: Fingerprint, answer: Answer) {
        let Some(bid) = self.search.as_mut().and_then(|search| search.bid.as_mut()) else { return };
        match (answer, &mut bid.surrendered) {
            (Answer::Voted(number), _) if number == bid.number && !bid.voted.contains(&voter) => {
                bid.voted.push(voter);
                if bid.label.has_quorum(|voter| bid.voted.contains(&voter)) {
                    let asked = if bid.surrendered.is_some() { vec![voter] } else { bid.voted.clone() };
                    bid.surrendered.get_or_insert_default();
                    let claim = Question::Claim { number, stamp: bid.label.stamp, councils: bid.label.ids() };
                    self.canvass(|peer| asked.contains(&peer), &claim);
                }
            }
            (Answer::Surrendered { number, share, copy }, Some(surrendered)) if number == bid.number => {
                surrendered.insert(voter, (share, copy.map(|copy| *copy)));
                if let Some(ledger) = self.restore() {
                    self.resume_hosting(now, ledger, false);
                }
            }
            _ => {}
        }
    }

    /// Opens the copy, if enough has been surrendered. We bind ourselves only if that works.
    fn restore(&mut self) -> Option<Ledger> {
        let Bid { number, label, surrendered, .. } =
            self.search.as_ref()?.bid.as_ref().filter(|_| self.is_adrift())?;
        let (surrendered, mut keeper) = (surrendered.as_ref()?, self.guest.keeper.clone());
        let own = keeper.surrender(*number, self.me, label.stamp, &label.ids())?;
        label.has_quorum(|voter| voter == self.me || surrendered.contains_key(&voter)).then_some(())?;
        let parts = || [&own].into_iter().chain(surrendered.values());
        let key = Key::join(&label.councils[0], parts().filter_map(|(share, _)| share.as_ref()))?;
        let room = parts()
            .filter_map(|(_, copy)| copy.as_ref())
            .filter(|copy| copy.label == *label)
            .find_map(|copy| key.open(copy))?;
        let stamp =
            Stamp { epoch: Epoch { number: *number, handovers: 0, host: self.me }, step: label.stamp.step };
        let office = Office { stamp, councils: label.councils.clone(), key, left: Default::default() };
        let ledger = Some(Ledger { room, office })
            .filter(|ledger| ledger.room.lobby.id == self.lobby.id && ledger.is_sound())?;
        self.guest.keeper = keeper;
        Some(ledger)
    }
}
