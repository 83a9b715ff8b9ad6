//! One call to a suspected twin, from either end.

use std::{net::SocketAddr, time::Duration};

use parlor_net::{Endpoint, Fingerprint, Link, frame};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout_at},
};

use crate::{
    node::{call::Opened, clock::Clock, network::OwnAddresses},
    protocol::{Reply, RoomId, TwinClaim},
    room::limits::MAX_REQUEST_BYTES,
};

/// How long a saved room waits for a twin that may still be in it.
const BEFORE_RESUMING: Duration = Duration::from_millis(1_500);

/// What this app has to lose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::node) struct Stake {
    pub(in crate::node) identity: Fingerprint,
    pub(in crate::node) room: Option<RoomId>,
    pub(in crate::node) is_busy: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::node) enum Verdict {
    /// No twin was proved, or it is not for us to give way.
    Keep,
    /// We are to take a new identity, as long as this is still all that we have to lose.
    GiveWay(Stake),
}

/// Cheap to clone, for a task that may meet a twin.
#[derive(Clone)]
pub(in crate::node) struct Challenger {
    clock: Clock,
    run: u64,
    started_unix_ms: u64,
    addresses: OwnAddresses,
    stake: watch::Receiver<Stake>,
}

impl Challenger {
    pub(super) fn new(clock: Clock, addresses: OwnAddresses, stake: watch::Receiver<Stake>) -> Self {
        let now = clock.now();
        let started_unix_ms = now.unix_ms.saturating_sub(now.elapsed.as_millis() as u64);
        Self { clock, run: rand::random(), started_unix_ms, addresses, stake }
    }

    pub(in crate::node) fn identity(&self) -> Fingerprint {
        self.stake.borrow().identity
    }

    fn claim(&self, Stake { room, is_busy, .. }: Stake) -> TwinClaim {
        let age_ms = self.clock.elapsed().as_millis() as u64;
        TwinClaim { run: self.run, age_ms, started_unix_ms: self.started_unix_ms, room, is_busy }
    }

    /// Calls one app at any of its addresses.
    pub(in crate::node) async fn challenge(&self, endpoint: &Endpoint, addresses: &[SocketAddr]) -> Verdict {
        self.try_challenge(endpoint, addresses).await.unwrap_or(Verdict::Keep)
    }

    async fn try_challenge(&self, endpoint: &Endpoint, addresses: &[SocketAddr]) -> Option<Verdict> {
        // Imaged computers share addresses such as a container bridge's, where we would answer first.
        let others: Vec<_> =
            addresses.iter().copied().filter(|&at| !self.addresses.is_this_app(at)).collect();
        let (link, inbox) = endpoint.dial(&others, Some(self.identity())).await.ok()?;
        // Only now, since a handshake can take seconds.
        let stake = Some(*self.stake.borrow()).filter(|stake| stake.identity == link.peer())?;
        let ours = self.claim(stake);
        link.send(&ours.encode());
        let answer = Opened::read(link, inbox, MAX_REQUEST_BYTES).await?.first_frame;
        let gives_way = match TwinClaim::read(&answer) {
            Some(theirs) => ours.gives_way_to(&theirs),
            // Release 1 rejects what it cannot read, and will never give way itself.
            None => matches!(frame::decode(&answer), Ok(Reply::Rejected(_))) && !stake.is_busy,
        };
        gives_way.then_some(Verdict::GiveWay(stake))
    }

    /// Answers the claim that came on `link`.
    pub(in crate::node) fn answer(&self, link: &Link, theirs: &TwinClaim) -> Verdict {
        let stake = *self.stake.borrow();
        // Anyone can send a claim, and anyone can lead our own call back to us. Neither is answered.
        if link.peer() != stake.identity || theirs.run == self.run {
            return Verdict::Keep;
        }
        let ours = self.claim(stake);
        link.send(&ours.encode());
        if ours.gives_way_to(theirs) { Verdict::GiveWay(stake) } else { Verdict::Keep }
    }

    /// Calls the address at which a saved room last had us, in case the journal was copied from there.
    pub(in crate::node) async fn challenge_before_resuming(
        &self,
        endpoint: &Endpoint,
        at: SocketAddr,
    ) -> Verdict {
        let deadline = Instant::now() + BEFORE_RESUMING;
        let is_here = self.addresses.is_this_computer(at);
        let probe = is_here.then(|| endpoint.probe(at).ok()).flatten();
        let ask = async {
            tokio::select! {
                verdict = self.challenge(endpoint, std::slice::from_ref(&at)) => verdict,
                // The usual case: we were relaunched, and got another port.
                Some(()) = async { probe.as_ref()?.port_closed().await; Some(()) } => Verdict::Keep,
            }
        };
        let verdict = timeout_at(deadline, ask).await.unwrap_or(Verdict::Keep);
        if verdict == Verdict::Keep && !is_here {
            // Other copies may be about to resume it too, and this is the time in which they are heard.
            sleep_until(deadline).await;
        }
        verdict
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use parlor_net::{Identity, Scope};

    use super::*;
    use crate::protocol::Rejection;

    struct App {
        endpoint: Endpoint,
        challenger: Challenger,
    }

    impl App {
        fn new(identity: &Identity, is_busy: bool) -> Self {
            let stake = Stake { identity: identity.fingerprint(), room: None, is_busy };
            // Not its real port, so that it can be led to call itself, as by someone who relays packets.
            let addresses = OwnAddresses::new(Scope::Loopback, 1);
            Self {
                endpoint: Endpoint::bind(identity.clone(), Scope::Loopback).unwrap(),
                challenger: Challenger::new(Clock::start(), addresses, watch::channel(stake).1),
            }
        }

        fn address(&self) -> [SocketAddr; 1] {
            [(Ipv4Addr::LOCALHOST, self.endpoint.port()).into()]
        }

        async fn caller(&self) -> Opened {
            loop {
                if let Some((link, inbox)) = self.endpoint.accept().await.unwrap().answer().await
                    && let Some(caller) = Opened::read(link, inbox, MAX_REQUEST_BYTES).await
                {
                    return caller;
                }
            }
        }

        /// Whether this app gives way to one that answers as `answer` does.
        async fn gives_way_to(&self, other: &Self, answer: impl Fn(&Opened)) -> bool {
            let answering = async {
                loop {
                    answer(&other.caller().await);
                }
            };
            let address = other.address();
            tokio::select! {
                verdict = self.challenger.challenge(&self.endpoint, &address) => verdict != Verdict::Keep,
                () = answering => unreachable!(),
            }
        }

        fn answer(&self, caller: &Opened) -> Verdict {
            self.challenger.answer(&caller.link, &TwinClaim::read(&caller.first_frame).unwrap())
        }
    }

    fn as_release_1(caller: &Opened) {
        caller.link.send(&frame::encode(&Reply::Rejected(Rejection::NoRoom)));
    }

    #[tokio::test]
    async fn idle_app_gives_way_to_a_busy_twin_and_to_release_1() {
        let identity = Identity::generate().unwrap();
        let [idle, busy] = [false, true].map(|is_busy| App::new(&identity, is_busy));
        assert!(idle.gives_way_to(&busy, |caller| assert_eq!(busy.answer(caller), Verdict::Keep)).await);
        assert!(!busy.gives_way_to(&idle, |caller| assert_ne!(idle.answer(caller), Verdict::Keep)).await);
        assert!(idle.gives_way_to(&busy, as_release_1).await);
        assert!(!busy.gives_way_to(&idle, as_release_1).await);
    }

    #[tokio::test]
    async fn nobody_without_the_key_can_make_an_app_give_way() {
        let app = App::new(&Identity::generate().unwrap(), false);
        let stranger = App::new(&Identity::generate().unwrap(), true);
        assert!(!app.gives_way_to(&stranger, as_release_1).await);
        assert!(!app.gives_way_to(&app, |caller| assert_eq!(app.answer(caller), Verdict::Keep)).await);

        let claiming = async {
            let (link, inbox) = stranger.endpoint.dial(&app.address(), None).await.unwrap();
            link.send(&stranger.challenger.claim(*stranger.challenger.stake.borrow()).encode());
            (link, inbox)
        };
        let (_link, caller) = tokio::join!(claiming, app.caller());
        assert_eq!(app.answer(&caller), Verdict::Keep);
    }
}
