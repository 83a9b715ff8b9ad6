//! From a wish to enter a tournament to a link on which its organiser has let us in.

use std::{net::SocketAddr, time::Duration};

use parlor_net::{ComputerName, Endpoint, Fingerprint, Scope};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout, timeout_at},
};

use crate::{
    node::{
        call::{Opened, call_with},
        join::Target,
        joining::{FIRST_ANSWERS, LOOKUP_TIME, RETRY, SECOND_ANSWERS, TWIN_PATIENCE},
        participation::EntryError,
        snapshot::Snapshot,
    },
    room::limits::MAX_UPDATE_BYTES,
    tournament::{self, Me, Refusal},
};

pub(super) struct Attempt {
    pub(super) scope: Scope,
    pub(super) endpoint: Endpoint,
    /// The list of tournaments is read from here, since an attempt is a task of its own.
    pub(super) snapshots: watch::Receiver<Snapshot>,
    pub(super) target: Target,
    pub(super) me: Me,
}

pub(in crate::node) struct Entrance {
    /// Its first frame has the log.
    pub(super) opened: Opened,
    pub(super) me: Me,
    /// Whether the organiser was reached by an address, not by an advert.
    pub(super) was_typed: bool,
}

impl Attempt {
    /// Tries until the answer is one that waiting cannot change, or until `patience` runs out.
    pub(super) async fn run(mut self, delay: Duration, patience: Duration) -> Result<Entrance, EntryError> {
        // By a title, the first to answer may not be the only one that has it.
        sleep(if matches!(self.target, Target::Title(_)) { delay.max(FIRST_ANSWERS) } else { delay }).await;
        let began = Instant::now();
        loop {
            let error = match self.try_once(began.elapsed() >= SECOND_ANSWERS).await {
                Ok(entrance) => return Ok(entrance),
                Err(error) => error,
            };
            let patience = match error {
                EntryError::NotFound | EntryError::Unreachable { .. } => patience,
                EntryError::Refused(Refusal::NoTournament) => patience,
                // A twin may be about to give way, or an old link of ours to fall silent.
                EntryError::Refused(Refusal::AlreadyEntered) => patience.max(TWIN_PATIENCE),
                EntryError::Ambiguous(_) | EntryError::Refused(_) => Duration::ZERO,
            };
            if began.elapsed() >= patience {
                return Err(error);
            }
            // A new list ends the pause, so a tournament is entered as soon as it is heard of.
            let _ = timeout_at(Instant::now() + RETRY, self.snapshots.changed()).await;
        }
    }

    /// With `may_be_computer`, a title that is not listed is tried as a computer's name.
    async fn try_once(&mut self, may_be_computer: bool) -> Result<Entrance, EntryError> {
        let nearby = self.snapshots.borrow_and_update().nearby.clone();
        match (&self.target, &self.target.tournaments(&nearby)[..]) {
            (Target::Address(addresses), _) => self.greet(addresses, None).await,
            (Target::Title(title), []) if may_be_computer => {
                let name = ComputerName::parse(title.as_str()).ok_or(EntryError::NotFound)?;
                let addresses = timeout(LOOKUP_TIME, name.resolve(self.scope));
                let mut snapshots = self.snapshots.clone();
                let is_listed = |now: &Snapshot| !self.target.tournaments(&now.nearby).is_empty();
                // One that is listed meanwhile waits for no resolver.
                let addresses = tokio::select! {
                    addresses = addresses => addresses.unwrap_or_default(),
                    true = async { snapshots.wait_for(is_listed).await.is_ok() } => Vec::new(),
                };
                self.greet(&addresses, None).await
            }
            (_, []) => Err(EntryError::NotFound),
            (_, [only]) if only.programme.is_none() => Err(EntryError::Refused(Refusal::MustUpdate)),
            (_, [only]) => self.greet(&only.addresses, Some(only.organiser.fingerprint)).await,
            (_, several) => {
                Err(EntryError::Ambiguous(several.iter().map(|advert| advert.addresses[0]).collect()))
            }
        }
    }

    async fn greet(
        &self,
        addresses: &[SocketAddr],
        pin: Option<Fingerprint>,
    ) -> Result<Entrance, EntryError> {
        let address = *addresses.first().ok_or(EntryError::NotFound)?;
        let opened = call_with(&self.endpoint, addresses, pin, &self.me.first_greeting(), MAX_UPDATE_BYTES)
            .await
            .ok_or(EntryError::Unreachable { address, advertised: pin.is_some() })?;
        tournament::judge_answer(&opened.first_frame).map_err(EntryError::Refused)?;
        Ok(Entrance { opened, me: self.me.clone(), was_typed: pin.is_none() })
    }
}
