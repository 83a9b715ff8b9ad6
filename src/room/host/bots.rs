//! Handing out bots' turns, and taking their answers. A bot gets its seat's view and nothing else.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use rand::{Rng, RngExt};

use super::Output;
use crate::{
    games::{Action, Level, Seat, View},
    room::{PlayerId, Room},
};

/// Names one [`Job`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(u64);

/// One decision for a bot to make.
#[derive(Debug)]
pub struct Job {
    pub ticket: Ticket,
    pub view: View,
    pub level: Level,
    pub seed: u64,
    /// The answer should come no sooner than this.
    pub pace: Duration,
}

struct Thinking {
    /// `None` once it has answered. A rider's answer leaves the position as it was.
    ticket: Option<Ticket>,
    /// The round and its revision that the bot is looking at.
    position: (u32, u32),
}

#[derive(Default)]
pub(super) struct Bots {
    thinking: BTreeMap<Seat, Thinking>,
    tickets: u64,
}

impl Bots {
    /// Stops the bots whose position is gone, and starts those that are now waited for.
    pub(super) fn assign(
        &mut self,
        room: &Room,
        silent: &BTreeSet<PlayerId>,
        rng: &mut impl Rng,
        outputs: &mut VecDeque<Output>,
    ) {
        let Some(round) = room.playing() else { return self.stop_all(outputs) };
        let position = (round.info.number, round.revision);
        let level = |seat: Seat| {
            let id = round.info.entrant(seat)?.id;
            room.bot_for(id).or(silent.contains(&id).then_some(room.policy.level))
        };
        let stale =
            self.thinking.extract_if(.., |&seat, job| job.position != position || level(seat).is_none());
        outputs.extend(stale.filter_map(|(_, job)| job.ticket).map(Output::StopThinking));

        let status = round.state.status();
        for seat in Seat::all(round.info.lineup.len()) {
            let Some(level) = level(seat).filter(|_| !self.thinking.contains_key(&seat)) else { continue };
            let view = round.state.view(Some(seat));
            if !status.acting().contains(&seat) && !view.is_asked() {
                continue;
            }
            self.tickets += 1;
            let ticket = Ticket(self.tickets);
            self.thinking.insert(seat, Thinking { ticket: Some(ticket), position });

            outputs.push_back(Output::Think(Job {
                ticket,
                view,
                level,
                seed: rng.random(),
                pace: if round.info.game().is_real_time() { Duration::ZERO } else { room.policy.pace },
            }));
        }
    }

    pub(super) fn stop_all(&mut self, outputs: &mut VecDeque<Output>) {
        outputs.extend(
            std::mem::take(&mut self.thinking)
                .into_values()
                .filter_map(|job| job.ticket)
                .map(Output::StopThinking),
        );
    }

    pub(super) fn decided(&mut self, room: &mut Room, ticket: Ticket, action: Option<Action>) {
        let Some((&seat, job)) = self.thinking.iter_mut().find(|(_, job)| job.ticket == Some(ticket)) else {
            return;
        };
        job.ticket = None;
        if action.is_none_or(|action| room.act(seat, &action).is_err()) && !room.lobby.game().is_real_time() {
            // Our own bug. Giving up is better than holding up the table.
            tracing::error!(seat = seat.0, "a bot found no legal move, and resigns");
            let _ = room.act(seat, &Action::Resign);
        }
    }
}
