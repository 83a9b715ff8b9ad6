//! From keys to a rider's requests.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use parlor_engine::games::tron::{Action, Heading, MAX_QUEUED_TURNS, Phase, Rider, View};

/// A turn that the host has not applied by now, beyond its ticks in the queue, never will be.
const LOST: Duration = Duration::from_secs(1);

/// One rider's turns that were sent and are not applied yet. It follows the host's rules for its
/// queue, so that it can be drawn at once.
#[derive(Default)]
pub(super) struct TurnQueue {
    pending: VecDeque<Turn>,
    last_number: u16,
}

struct Turn {
    number: u16,
    heading: Heading,
    sent: Instant,
}

impl TurnQueue {
    pub(super) fn pending(&self) -> impl Iterator<Item = Heading> {
        self.pending.iter().map(|turn| turn.heading)
    }

    pub(super) fn steer(&mut self, heading: Heading, rider: &Rider) -> Option<Action> {
        let last = self.pending().last().unwrap_or(rider.heading);
        if [last, last.reversed()].contains(&heading) || self.pending.len() >= MAX_QUEUED_TURNS {
            return None;
        }
        self.last_number = self.last_number.max(rider.turned).checked_add(1)?;
        self.pending.push_back(Turn { number: self.last_number, heading, sent: Instant::now() });
        Some(Action::Steer(heading, Some(self.last_number)))
    }

    pub(super) fn sync(&mut self, view: &View, rider: &Rider) {
        let patience = LOST + view.tick_length() * MAX_QUEUED_TURNS as u32;
        // The host applies no turn while the riders wait, so that time is not counted.
        if view.phase != Phase::Riding {
            for turn in &mut self.pending {
                turn.sent = Instant::now();
            }
        }
        self.pending.retain(|&Turn { number, sent, .. }| {
            number > rider.turned && sent.elapsed() < patience && rider.is_riding()
        });
    }
}
