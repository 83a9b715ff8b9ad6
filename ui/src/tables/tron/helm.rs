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
pub(super) struct Helm {
    pending: VecDeque<(u16, Heading, Instant)>,
    numbered: u16,
}

impl Helm {
    pub(super) fn pending(&self) -> impl Iterator<Item = Heading> {
        self.pending.iter().map(|&(_, heading, _)| heading)
    }

    pub(super) fn steer(&mut self, heading: Heading, rider: &Rider) -> Option<Action> {
        let last = self.pending().last().unwrap_or(rider.heading);
        if [last, last.reversed()].contains(&heading) || self.pending.len() >= MAX_QUEUED_TURNS {
            return None;
        }
        self.numbered = self.numbered.max(rider.turned).checked_add(1)?;
        self.pending.push_back((self.numbered, heading, Instant::now()));
        Some(Action::Steer(heading, Some(self.numbered)))
    }

    pub(super) fn sync(&mut self, view: &View, rider: &Rider) {
        let patience = LOST + view.tick_length() * MAX_QUEUED_TURNS as u32;
        self.pending
            .iter_mut()
            .filter(|_| view.phase != Phase::Riding)
            .for_each(|turn| turn.2 = Instant::now());
        self.pending.retain(|&(number, _, sent)| {
            number > rider.turned && sent.elapsed() < patience && rider.is_riding()
        });
    }
}
