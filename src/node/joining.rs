//! From a wish to join to a link on which the host has answered.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{Endpoint, Fingerprint, frame};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout_at},
};

use super::{
    advert::{Compatibility, RoomAdvert},
    call::{Opened, call},
    join::{Join, JoinError, Target},
    nearby::Nearby,
    snapshot::Snapshot,
    tasks::Slot,
};
use crate::{
    protocol::{Hello, Rejection, Reply},
    room::limits::MAX_UPDATE_BYTES,
};

const RETRY: Duration = Duration::from_millis(200);

/// A link on which the host has admitted us.
pub(super) struct Entrance {
    /// Its first frame is the admission.
    pub(super) opened: Opened,
    /// As it was sent.
    pub(super) hello: Hello,
    /// Whether the host was reached by an address, not by an advert.
    pub(super) was_typed: bool,
}

pub(super) struct Joining {
    /// The attempt reads the list of rooms from here, since it is a task of its own.
    snapshots: watch::Receiver<Snapshot>,
    setbacks: watch::Sender<Option<JoinError>>,
    /// That of the latest attempt.
    target: Option<Target>,
    attempt: Slot<Result<Entrance, JoinError>>,
}

impl Joining {
    pub(super) fn new(
        snapshots: watch::Receiver<Snapshot>,
        setbacks: watch::Sender<Option<JoinError>>,
    ) -> Self {
        Self { snapshots, setbacks, target: None, attempt: Slot::empty() }
    }

    /// Replaces any earlier attempt. The wish's patience counts from the end of `delay`.
    pub(super) fn start(&mut self, endpoint: &Endpoint, join: Join, hello: Hello, delay: Duration) {
        self.target = Some(join.target.clone());
        let attempt = Attempt {
            endpoint: endpoint.clone(),
            snapshots: self.snapshots.clone(),
            setbacks: self.setbacks.clone(),
            target: join.target,
            hello: Hello { password: join.password, watch: join.watch, ..hello },
        };
        self.attempt.start(async move {
            // Even a sleep of no length waits for the timer's next millisecond.
            if !delay.is_zero() {
                sleep(delay).await;
            }
            attempt.run(join.patience).await
        });
    }

    pub(super) fn cancel(&mut self) {
        self.attempt.cancel();
    }

    pub(super) fn is_active(&self) -> bool {
        self.attempt.is_busy()
    }

    /// Whether an attempt is waiting for its room to be listed.
    pub(super) fn seeks_room(&self, nearby: &Nearby) -> bool {
        match &self.target {
            None | Some(Target::Address(_)) => false,
            Some(target) => self.is_active() && target.advert(nearby).is_none(),
        }
    }

    /// Waits for an attempt's end. Safe to cancel.
    pub(super) async fn next(&mut self) -> Result<Entrance, JoinError> {
        // Even a panic must end in an answer, or the player would be left joining for ever.
        self.attempt.finished().await.unwrap_or(Err(JoinError::NotFound))
    }
}

struct Attempt {
    endpoint: Endpoint,
    snapshots: watch::Receiver<Snapshot>,
    setbacks: watch::Sender<Option<JoinError>>,
    target: Target,
    hello: Hello,
}

impl Attempt {
    /// Tries until the answer is one that waiting cannot change, or until patience runs out.
    async fn run(mut self, patience: Duration) -> Result<Entrance, JoinError> {
        let give_up = Instant::now() + patience;
        let mut outcome = self.try_once().await;
        let mut has_warned = false;
        loop {
            let error = match outcome {
                Err(error) if may_pass(&error) && Instant::now() < give_up => error,
                last => return last,
            };
            // A Wi-Fi scan looks like a firewall at first. So the player hears of the firewall now, and
            // still gets in if it was only a scan.
            if !has_warned && matches!(error, JoinError::Unreachable { advertised: true, .. }) {
                has_warned = true;
                self.setbacks.send_replace(Some(error.clone()));
            }
            // A new list ends the pause, so a room is joined as soon as it is heard of.
            let _ = timeout_at(give_up.min(Instant::now() + RETRY), self.snapshots.changed()).await;
            outcome = match error {
                // Another dial that fails would overrun the patience by seconds, and say nothing new.
                JoinError::Unreachable { .. } => {
                    timeout_at(give_up, self.try_once()).await.unwrap_or(Err(error))
                }
                _ => self.try_once().await,
            };
        }
    }

    async fn try_once(&mut self) -> Result<Entrance, JoinError> {
        let nearby = Arc::clone(&self.snapshots.borrow_and_update().nearby);
        if let Target::Address(addresses) = &self.target {
            return self.ask_host(addresses, None).await;
        }
        match self.target.advert(&nearby) {
            Some(RoomAdvert { table: Err(who), host, .. }) => {
                Err(JoinError::Incompatible { who: *who, host: Some(host.name.clone()) })
            }
            Some(room) => self.ask_host(&room.addresses, Some(room.host.fingerprint)).await,
            None => Err(JoinError::NotFound),
        }
    }

    /// Only an advert says who the host is, so `pin` is `None` for a typed address.
    async fn ask_host(
        &self,
        addresses: &[SocketAddr],
        pin: Option<Fingerprint>,
    ) -> Result<Entrance, JoinError> {
        let address = *addresses.first().ok_or(JoinError::NotFound)?;
        let opened = call(&self.endpoint, addresses, pin, &self.hello, MAX_UPDATE_BYTES)
            .await
            .ok_or(JoinError::Unreachable { address, advertised: pin.is_some() })?;
        match frame::decode(&opened.first_frame) {
            Ok(Reply::Admitted { .. }) => {
                Ok(Entrance { opened, hello: self.hello.clone(), was_typed: pin.is_none() })
            }
            Ok(Reply::Rejected(Rejection::Version { host })) => {
                let who = Compatibility::with(host).unwrap_or(Compatibility::YouMustUpdate);
                Err(JoinError::Incompatible { who, host: None })
            }
            Ok(Reply::Rejected(why)) => Err(JoinError::Rejected(why)),
            _ => Err(JoinError::Rejected(Rejection::Malformed)),
        }
    }
}

fn may_pass(error: &JoinError) -> bool {
    match error {
        JoinError::NotFound | JoinError::Unreachable { .. } | JoinError::Rejected(Rejection::NoRoom) => true,
        JoinError::Incompatible { .. } | JoinError::Rejected(_) => false,
    }
}
