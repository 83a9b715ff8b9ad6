//! Taking other apps' calls, up to the hello that says what they want.

use parlor_net::{Endpoint, Knock};
use tokio::task::JoinSet;

use super::call::Opened;
use crate::room::limits::{MAX_REQUEST_BYTES, MAX_STRANGERS};

#[derive(Default)]
pub(super) struct Listener {
    /// Each is a task, so that a slow caller holds up nobody else.
    handshakes: JoinSet<Option<Opened>>,
}

impl Listener {
    /// The next caller, whose first frame ought to be a hello. `None` once the endpoint is closed.
    /// Safe to cancel: a knock becomes a task before anything else is awaited.
    pub(super) async fn next(&mut self, endpoint: &Endpoint) -> Option<Opened> {
        loop {
            tokio::select! {
                Some(knock) = endpoint.accept() => self.answer(knock),
                Some(finished) = self.handshakes.join_next() => {
                    if let Ok(Some(caller)) = finished {
                        return Some(caller);
                    }
                }
                else => return None,
            }
        }
    }

    /// A knock past the limit is dropped, which refuses it.
    fn answer(&mut self, knock: Knock) {
        if self.handshakes.len() < MAX_STRANGERS {
            self.handshakes.spawn(async {
                let (link, inbox) = knock.answer().await?;
                Opened::read(link, inbox, MAX_REQUEST_BYTES).await
            });
        }
    }
}
