//! From a wish to join to a link on which the host has answered.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use parlor_net::{ComputerName, Endpoint, Fingerprint, Scope, address, frame};
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until, timeout, timeout_at},
};

use super::{
    advert::{Compatibility, RoomAdvert},
    call::{Opened, call},
    join::{Join, JoinError, Target},
    nearby::Nearby,
    snapshot::Snapshot,
    tasks::Slot,
    twins::{Challenger, Stake, Verdict},
};
use crate::{
    protocol::{Hello, Rejection, Reply, TwinAt},
    room::limits::MAX_UPDATE_BYTES,
};

pub(super) const RETRY: Duration = Duration::from_millis(200);
/// A try that fails sooner was refused, as by a host that has just taken a new identity, and not dropped.
const SILENT_TRY: Duration = Duration::from_secs(1);
/// A new app has heard every room of one title after this long, and not only the first to answer.
pub(super) const FIRST_ANSWERS: Duration = Duration::from_millis(300);
/// By now it has searched twice, so a title that is not listed may be a computer's name.
pub(super) const SECOND_ANSWERS: Duration = Duration::from_millis(1_200);
/// A resolver whose server is gone waits about this long for each of its tries.
pub(super) const LOOKUP_TIME: Duration = Duration::from_secs(5);
/// Even a single try waits this long for a twin to give way, or for an old link of ours to fall silent.
pub(super) const TWIN_PATIENCE: Duration = Duration::from_secs(3);

/// A link on which the host has admitted us.
pub(super) struct Entrance {
    /// Its first frame is the admission.
    pub(super) opened: Opened,
    /// As it was sent.
    pub(super) hello: Hello,
    /// Whether the host was reached by an address, not by an advert.
    pub(super) was_typed: bool,
}

pub(super) enum Failure {
    Error(JoinError),
    /// These rooms share the title.
    Ambiguous(Vec<RoomAdvert>),
    /// A twin is in the way, and it is for us to take a new identity.
    GiveWay(Stake),
}

impl From<JoinError> for Failure {
    fn from(error: JoinError) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Joining {
    scope: Scope,
    listening_since: Instant,
    /// The attempt reads the list of rooms from here, since it is a task of its own.
    snapshots: watch::Receiver<Snapshot>,
    setbacks: watch::Sender<Option<JoinError>>,
    challenger: Challenger,
    /// That of the latest attempt.
    target: Option<Target>,
    attempt: Slot<Result<Entrance, Failure>>,
}

impl Joining {
    /// For when discovery has just started.
    pub(super) fn new(
        scope: Scope,
        snapshots: watch::Receiver<Snapshot>,
        setbacks: watch::Sender<Option<JoinError>>,
        challenger: Challenger,
    ) -> Self {
        let listening_since = Instant::now();
        Self { scope, listening_since, snapshots, setbacks, challenger, target: None, attempt: Slot::empty() }
    }

    /// Replaces any earlier attempt. The wish's patience counts from the end of `delay`.
    pub(super) fn start(&mut self, endpoint: &Endpoint, join: Join, hello: Hello, delay: Duration) {
        self.target = Some(join.target.clone());
        let attempt = Attempt {
            scope: self.scope,
            listening_since: self.listening_since,
            endpoint: endpoint.clone(),
            snapshots: self.snapshots.clone(),
            setbacks: self.setbacks.clone(),
            challenger: self.challenger.clone(),
            target: join.target,
            hello: Hello { password: join.password, watch: join.watch, ..hello },
            give_up: Instant::now() + delay + join.patience,
            resolved: None,
            has_met_twin: false,
        };
        self.attempt.start(async move {
            // Even a sleep of no length waits for the timer's next millisecond.
            if !delay.is_zero() {
                sleep(delay).await;
            }
            attempt.run().await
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
            Some(target) => self.is_active() && target.rooms(nearby).is_empty(),
        }
    }

    /// Waits for an attempt's end. Safe to cancel.
    pub(super) async fn next(&mut self) -> Result<Entrance, Failure> {
        // Even a panic must end in an answer, or the player would be left joining for ever.
        self.attempt.finished().await.unwrap_or(Err(JoinError::NotFound.into()))
    }
}

struct Attempt {
    scope: Scope,
    listening_since: Instant,
    endpoint: Endpoint,
    snapshots: watch::Receiver<Snapshot>,
    setbacks: watch::Sender<Option<JoinError>>,
    challenger: Challenger,
    target: Target,
    hello: Hello,
    give_up: Instant,
    /// The addresses of the computer that the title names, once it has been looked up.
    resolved: Option<Vec<SocketAddr>>,
    has_met_twin: bool,
}

impl Attempt {
    /// Tries until the answer is one that waiting cannot change, or until patience runs out.
    async fn run(mut self) -> Result<Entrance, Failure> {
        let first_answers = self.listening_since + FIRST_ANSWERS;
        if matches!(self.target, Target::Title(_)) && Instant::now() < first_answers {
            sleep_until(first_answers).await;
        }
        let mut tried_at = Instant::now();
        let mut outcome = self.try_once().await;
        let mut has_warned = false;
        loop {
            let error = match outcome {
                Err(Failure::Error(error)) if may_pass(&error) && Instant::now() < self.give_up => error,
                last => return last,
            };
            // A Wi-Fi scan looks like a firewall at first. So the player hears of the firewall now, and
            // still gets in if it was only a scan.
            let was_silent = tried_at.elapsed() >= SILENT_TRY;
            if !has_warned && was_silent && matches!(error, JoinError::Unreachable { advertised: true, .. }) {
                has_warned = true;
                self.setbacks.send_replace(Some(error.clone()));
            }
            // A new list ends the pause, so a room is joined as soon as it is heard of.
            let _ = timeout_at(self.give_up.min(Instant::now() + RETRY), self.snapshots.changed()).await;
            tried_at = Instant::now();
            outcome = match error {
                // Another dial that fails would overrun the patience by seconds, and say nothing new.
                JoinError::Unreachable { .. } => {
                    timeout_at(self.give_up, self.try_once()).await.unwrap_or(Err(error.into()))
                }
                _ => self.try_once().await,
            };
        }
    }

    async fn try_once(&mut self) -> Result<Entrance, Failure> {
        let target = self.target.clone();
        if let Target::Address(addresses) = &target {
            return self.ask_host(addresses, None).await;
        }
        let mut snapshots = self.snapshots.clone();
        // A room may be listed at any moment, and then it waits for no resolver and no other computer.
        tokio::select! {
            biased;
            true = async { snapshots.wait_for(|now| !target.rooms(&now.nearby).is_empty()).await.is_ok() } => {}
            outcome = self.ask_named_computer() => return outcome,
        }
        let nearby = Arc::clone(&self.snapshots.borrow_and_update().nearby);
        match target.rooms(&nearby)[..] {
            [] => Err(JoinError::NotFound.into()),
            [RoomAdvert { table: Err(who), host, .. }] => {
                Err(JoinError::Incompatible { who: *who, host: Some(host.name.clone()) }.into())
            }
            [room] => self.ask_host(&room.addresses, Some(room.host.fingerprint)).await,
            ref rooms => Err(Failure::Ambiguous(rooms.iter().copied().cloned().collect())),
        }
    }

    async fn ask_named_computer(&mut self) -> Result<Entrance, Failure> {
        let Target::Title(title) = &self.target else { return Err(JoinError::NotFound.into()) };
        let name = ComputerName::parse(title.as_str()).ok_or(JoinError::NotFound)?;
        if self.resolved.is_none() {
            sleep_until(self.listening_since + SECOND_ANSWERS).await;
            self.resolved = Some(timeout(LOOKUP_TIME, name.resolve(self.scope)).await.unwrap_or_default());
        }
        let addresses = self.resolved.clone().unwrap_or_default();
        self.ask_host(&addresses, None).await
    }

    /// Only an advert says who the host is, so `pin` is `None` for a typed address.
    async fn ask_host(
        &mut self,
        addresses: &[SocketAddr],
        pin: Option<Fingerprint>,
    ) -> Result<Entrance, Failure> {
        let address = *addresses.first().ok_or(JoinError::NotFound)?;
        let opened = call(&self.endpoint, addresses, pin, &self.hello, MAX_UPDATE_BYTES)
            .await
            .ok_or(JoinError::Unreachable { address, advertised: pin.is_some() })?;
        if opened.link.peer() == self.challenger.identity() {
            return Err(self.meet_twin(&[opened.link.address()], Rejection::NoRoom).await);
        }
        if let Some(TwinAt { address }) = TwinAt::read(&opened.first_frame) {
            return Err(self.meet_twin(&address::parse(address.as_str()), Rejection::Replaced).await);
        }
        let error = match frame::decode(&opened.first_frame) {
            Ok(Reply::Admitted { .. }) => {
                return Ok(Entrance { opened, hello: self.hello.clone(), was_typed: pin.is_none() });
            }
            Ok(Reply::Rejected(Rejection::Version { host })) => {
                let who = Compatibility::with(host).unwrap_or(Compatibility::YouMustUpdate);
                JoinError::Incompatible { who, host: None }
            }
            Ok(Reply::Rejected(why)) => JoinError::Rejected(why),
            _ => JoinError::Rejected(Rejection::Malformed),
        };
        Err(error.into())
    }

    /// The host, or one of its members, seems to have our identity. Unless we are to give way, the
    /// try has failed with this rejection.
    async fn meet_twin(&mut self, addresses: &[SocketAddr], otherwise: Rejection) -> Failure {
        let verdict = self.challenger.challenge(&self.endpoint, addresses).await;
        if !self.has_met_twin {
            self.has_met_twin = true;
            self.give_up = self.give_up.max(Instant::now() + TWIN_PATIENCE);
        }
        match verdict {
            Verdict::GiveWay(stake) => Failure::GiveWay(stake),
            Verdict::Keep => JoinError::Rejected(otherwise).into(),
        }
    }
}

fn may_pass(error: &JoinError) -> bool {
    match error {
        JoinError::NotFound | JoinError::Unreachable { .. } => true,
        JoinError::Rejected(why) => matches!(why, Rejection::NoRoom | Rejection::Replaced),
        JoinError::Incompatible { .. } => false,
    }
}
