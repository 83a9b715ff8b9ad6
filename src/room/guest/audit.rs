//! A guest's check of a round with secrets: was the deal fair, and was all that we were shown true?

use std::collections::BTreeMap;

use parlor_net::frame;

use super::view::{RoundView, Verdict};
use crate::{
    games::{Seat, SeatMove, Seed, View, derive},
    protocol::{Attendance, Call, Evidence, Lobby, PlayerId},
    room::{journal::Stake, state::Round},
};

/// More views than any round with secrets has.
const MAX_VIEWS: usize = 4_096;

pub(super) struct Audit {
    stake: Stake,
    /// A digest of each view that we were shown, by the number of steps before it.
    views: BTreeMap<u32, Seed>,
}

impl Audit {
    /// `redealt` when the host dropped the previous deal unplayed, perhaps for not liking it.
    pub(super) fn begin(call: Call, lobby: &Lobby, me: PlayerId, value: Seed, redealt: bool) -> Self {
        let seat = call.info.seat_of(me).filter(|seat| call.asked.contains(seat));
        // A value from a seat where no guest is watching could be the host's own choice.
        let is_guest = |&seat: &Seat| {
            let player = call.info.entrant(seat).and_then(|entrant| lobby.player(entrant.id));
            player.is_some_and(|p| {
                p.id != lobby.host && p.person().is_some() && p.attendance() == Attendance::Here
            })
        };
        let is_conclusive =
            !redealt && call.asked.iter().all(is_guest) && (seat.is_some() || me == lobby.host);
        Self::resume(Stake {
            value: seat.map(|seat| (seat, value)),
            call,
            is_conclusive,
            is_first_answer: true,
        })
    }

    /// Goes on with a check of which only the stake was kept.
    pub(super) fn resume(stake: Stake) -> Self {
        Self { stake, views: BTreeMap::new() }
    }

    pub(super) fn stake(&self) -> &Stake {
        &self.stake
    }

    pub(super) fn call(&self) -> &Call {
        &self.stake.call
    }

    pub(super) fn value(&self) -> Option<Seed> {
        self.stake.value.map(|(_, value)| value)
    }

    pub(super) fn allow_earlier_answer(&mut self) {
        self.stake.is_first_answer = false;
    }

    pub(super) fn witness(&mut self, steps: u32, view: &View) {
        if self.views.len() < MAX_VIEWS {
            self.views.entry(steps).or_insert_with(|| digest(view));
        }
    }

    pub(super) fn conclude(self, shown: &RoundView, moves: &[SeatMove], evidence: &Evidence) -> Verdict {
        let values = &evidence.makings.values;
        let Stake { call, value, is_conclusive, is_first_answer } = &self.stake;
        let used = value.map(|(seat, ours)| values.get(&seat).map(|&value| value == ours));
        let true_to_call = shown.info == call.info
            && evidence.makings.commitment() == call.commitment
            && values.keys().all(|seat| call.asked.contains(seat));
        if !true_to_call
            || used == Some(Some(false)) && *is_first_answer
            || !self.replays(shown, moves, evidence)
        {
            Verdict::Failed
        } else if *is_conclusive && used.is_none_or(|used| used == Some(true)) {
            Verdict::Verified
        } else {
            Verdict::Unverified
        }
    }

    fn replays(&self, shown: &RoundView, moves: &[SeatMove], evidence: &Evidence) -> bool {
        let mut round = Round::start(shown.info.clone(), evidence.makings.clone());
        let agrees = |round: &Round| {
            self.views
                .get(&round.revision())
                .is_none_or(|seen| *seen == digest(&round.state().view(shown.seat)))
        };
        agrees(&round)
            && evidence.steps.iter().all(|step| round.take(step.clone(), 0).is_ok() && agrees(&round))
            && self.views.keys().all(|&steps| steps <= round.revision())
            && round.state().status() == shown.status
            && round.state().view(shown.seat) == shown.view
            && round.moves().iter().map(|played| (played.seat, played.what.clone())).eq(moves.iter().cloned())
    }
}

fn digest(view: &View) -> Seed {
    derive(&Seed::default(), &frame::encode(view))
}
