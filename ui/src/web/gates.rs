//! The node's gate, as it changes: whether phones may join, and whether this app is the one to serve them.

use parlor_engine::node::{Handle, PhoneGate, Snapshot, TournamentSnapshot};
use tokio::sync::watch;

pub(super) struct Gates {
    snapshots: watch::Receiver<Snapshot>,
    tournaments: watch::Receiver<TournamentSnapshot>,
}

impl Gates {
    pub(super) fn new(node: &Handle) -> Self {
        let mut gates = Self { snapshots: node.snapshots(), tournaments: node.tournaments() };
        gates.snapshots.mark_changed();
        gates
    }

    pub(super) fn current(&mut self) -> Option<PhoneGate> {
        PhoneGate::of(&self.snapshots.borrow_and_update(), &self.tournaments.borrow_and_update())
    }

    /// `None` once the node has ended. Safe to cancel.
    pub(super) async fn changed(&mut self) -> Option<()> {
        tokio::select! {
            changed = self.snapshots.changed() => changed.ok(),
            changed = self.tournaments.changed() => changed.ok(),
        }
    }

    /// `None` once the node has ended, whatever it showed last.
    pub(super) async fn until_ours(&mut self) -> Option<PhoneGate> {
        loop {
            self.snapshots.has_changed().ok()?;
            match self.current() {
                Some(gate) if gate.is_ours => return Some(gate),
                _ => self.changed().await?,
            }
        }
    }

    /// Waits while the gate with this beacon is ours. `None` once the node has ended.
    pub(super) async fn until_gone(&mut self, beacon: u64) -> Option<()> {
        while self.current().is_some_and(|gate| gate.is_ours && gate.beacon == beacon) {
            self.changed().await?;
        }
        Some(())
    }

    pub(super) fn is_outside(&self) -> bool {
        self.snapshots.borrow().room().is_none() && self.tournaments.borrow().hall.is_none()
    }
}
