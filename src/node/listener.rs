//! Taking other apps' calls, up to the hello that says what they want.

use std::{collections::VecDeque, time::Duration};

use parlor_net::{Endpoint, Inbox, Knock, Link};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

use super::call::Opened;
use crate::room::limits::{MAX_REQUEST_BYTES, MAX_STRANGERS};

/// This many handshakes may be under way before callers have to wait.
const UNPACED: usize = 4;
/// The others are answered this far apart. Each newcomer costs a handshake and a new lobby for every
/// member, and a crowd that was answered at once would keep the players' moves waiting behind all that.
const SPACING: Duration = Duration::from_millis(5);
/// A computer that is short of processor time answers later than it meant to. The next caller then
/// waits as much longer, up to this, so that what time there is goes to the game.
const MAX_LATENESS: Duration = Duration::from_millis(50);
/// A caller gives up after 3 s, so answering a knock that is older than this would be wasted.
const MAX_WAIT: Duration = Duration::from_millis(2_500);

#[derive(Default)]
pub(super) struct Listener {
    /// With when each came, oldest first.
    knocks: VecDeque<(Knock, Instant)>,
    /// Each is a task, so that a slow caller holds up nobody else.
    handshakes: JoinSet<Option<Opened>>,
    answered_at: Option<Instant>,
    /// How long after its turn the last knock was answered.
    lateness: Duration,
}

impl Listener {
    /// The next caller, whose first frame ought to be a hello. `None` once the endpoint is closed.
    /// Safe to cancel: a knock is queued before anything else is awaited.
    pub(super) async fn next(&mut self, endpoint: &Endpoint) -> Option<Opened> {
        loop {
            let next_turn = self.answer_knocks();
            tokio::select! {
                Some(knock) = endpoint.accept() => self.queue(knock),
                Some(()) = async { sleep_until(next_turn?).await; Some(()) } => {}
                Some(finished) = self.handshakes.join_next() => {
                    if let Ok(Some(caller)) = finished {
                        return Some(caller);
                    }
                }
                else => return None,
            }
        }
    }

    /// Takes a call that needs no handshake. One past the limit is dropped, which ends its link.
    pub(super) fn adopt(&mut self, (link, inbox): (Link, Inbox)) {
        if self.has_room() {
            self.handshakes.spawn(Opened::read(link, inbox, MAX_REQUEST_BYTES));
        }
    }

    fn has_room(&self) -> bool {
        self.knocks.len() + self.handshakes.len() < MAX_STRANGERS
    }

    /// A knock past the limit is dropped, which refuses it.
    fn queue(&mut self, knock: Knock) {
        if self.has_room() {
            self.knocks.push_back((knock, Instant::now()));
        }
    }

    /// Answers those whose turn it is. Returns when the next one's is, if any is left.
    fn answer_knocks(&mut self) -> Option<Instant> {
        loop {
            let (knock, came_at) = self.knocks.pop_front()?;
            let now = Instant::now();
            if now > came_at + MAX_WAIT {
                continue;
            }
            let turn = self.answered_at.map_or(now, |at| at + SPACING + self.lateness);
            let is_paced = self.handshakes.len() >= UNPACED || self.lateness > SPACING;
            if is_paced && now < turn {
                self.knocks.push_front((knock, came_at));
                return Some(turn);
            }
            self.answered_at = Some(now);
            self.lateness = now.saturating_duration_since(turn.max(came_at)).min(MAX_LATENESS);
            self.handshakes.spawn(async {
                let (link, inbox) = knock.answer().await?;
                Opened::read(link, inbox, MAX_REQUEST_BYTES).await
            });
        }
    }
}
