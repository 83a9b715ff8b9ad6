//! Whom to challenge, and when.

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use parlor_net::Endpoint;
use tokio::{sync::watch, task::JoinSet};

use super::challenger::{Challenger, Stake, Verdict};
use crate::node::{advert::Neighbour, clock::Clock, network::OwnAddresses, tasks};

/// In a classroom of copies, nearly every app has given way after its first few calls.
const MAX_CALLS: usize = 4;
const MAX_CALLERS: usize = 16;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// A forged advert is never proved, and twins in two games both keep theirs, so calls grow rare.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(in crate::node) struct Twins {
    clock: Clock,
    stake: watch::Sender<Stake>,
    challenger: Challenger,
    /// By their addresses.
    suspects: BTreeMap<Vec<SocketAddr>, Suspect>,
    calls: JoinSet<(Vec<SocketAddr>, Verdict)>,
}

struct Suspect {
    /// One that has only called us is called back once.
    is_advertised: bool,
    /// `None` while it is being called.
    due: Option<Duration>,
    pause: Duration,
}

impl Suspect {
    fn new(is_advertised: bool) -> Self {
        Self { is_advertised, due: Some(Duration::ZERO), pause: FIRST_PAUSE }
    }
}

impl Twins {
    pub(in crate::node) fn new(clock: Clock, addresses: OwnAddresses, stake: Stake) -> Self {
        let stake = watch::Sender::new(stake);
        let challenger = Challenger::new(clock, addresses, stake.subscribe());
        Self { clock, stake, challenger, suspects: BTreeMap::new(), calls: JoinSet::new() }
    }

    pub(in crate::node) fn challenger(&self) -> &Challenger {
        &self.challenger
    }

    /// Every verdict went by the old stake, so whoever is still advertised is called anew.
    pub(in crate::node) fn set_stake(&mut self, stake: Stake) {
        if *self.stake.borrow() != stake {
            self.stake.send_replace(stake);
            self.calls = JoinSet::new();
            self.suspects.clear();
        }
    }

    /// An app at this address has called with our identity. Its hello cannot say whether it is us.
    pub(in crate::node) fn suspect_caller(&mut self, address: SocketAddr) {
        if self.suspects.values().filter(|suspect| !suspect.is_advertised).count() < MAX_CALLERS {
            self.suspects.entry(vec![address]).or_insert(Suspect::new(false));
        }
    }

    /// Starts the calls that are due. `advertised` are the apps whose adverts have our fingerprint.
    pub(in crate::node) fn keep_calling(&mut self, endpoint: &Endpoint, advertised: &[Neighbour]) {
        self.suspects.retain(|addresses, suspect| {
            !suspect.is_advertised || advertised.iter().any(|app| app.addresses == *addresses)
        });
        for app in advertised {
            if !self.suspects.contains_key(&app.addresses) {
                self.suspects.insert(app.addresses.clone(), Suspect::new(true));
            }
        }
        let now = self.clock.elapsed();
        while self.calls.len() < MAX_CALLS {
            let waiting =
                self.suspects.iter_mut().filter(|(_, suspect)| suspect.due.is_some_and(|due| due <= now));
            let Some((addresses, suspect)) = waiting.min_by_key(|(_, suspect)| suspect.due) else { break };
            suspect.due = None;
            let challenger = self.challenger.clone();
            let endpoint = endpoint.clone();
            let addresses = addresses.clone();
            self.calls.spawn(async move {
                let verdict = challenger.challenge(&endpoint, &addresses).await;
                (addresses, verdict)
            });
        }
    }

    /// Returns when a call has ended, or another is due. Safe to cancel.
    pub(in crate::node) async fn next(&mut self) -> Verdict {
        let due = self.suspects.values().filter_map(|suspect| suspect.due).min();
        let due = due.filter(|_| self.calls.len() < MAX_CALLS);
        let (addresses, verdict) = tokio::select! {
            Some(ended) = tasks::next_finished(&mut self.calls) => ended,
            () = self.clock.sleep_until(due) => return Verdict::Keep,
        };
        match self.suspects.get_mut(&addresses) {
            Some(suspect) if suspect.is_advertised => {
                suspect.due = Some(self.clock.elapsed() + suspect.pause);
                suspect.pause = LONGEST_PAUSE.min(suspect.pause * 2);
            }
            _ => {
                self.suspects.remove(&addresses);
            }
        }
        verdict
    }
}
