//! A running app as the simulation drives it, whichever version it is.

use std::{sync::Arc, time::Duration};

use parlor_net::Fingerprint;

use crate::{
    games::{Action, Seed},
    protocol::{Address, Hello, Request},
    room::{Journal, LinkId, Now, Peer, Plan, RoomId, RoomView, Task, Ticket, Trouble},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Version {
    #[default]
    Today,
    /// Today's code, naming only the games of release 1. A relaunch upgrades it.
    Outdated,
    /// The released code itself.
    #[cfg(feature = "release-1")]
    Release1,
}

pub(super) enum Start<'a> {
    Open(Hello, &'a Plan),
    Join { hello: Hello, link: LinkId, host: Fingerprint, answer: &'a [u8], stored: Option<Box<Journal>> },
    Return(Box<Journal>),
}

pub(super) enum Input<'a> {
    Wake,
    Heard(LinkId),
    Accept(LinkId, Fingerprint),
    Dialled(Fingerprint, Option<LinkId>),
    Receive(LinkId, &'a [u8]),
    Disconnect(LinkId),
    Decided(Ticket, Option<Action>),
    Request(&'a Request),
}

/// What [`Peer`] has in both versions.
pub(super) trait App {
    fn feed(&mut self, now: Now, input: Input<'_>);
    fn poll(&mut self) -> Option<Task>;
    fn view(&self) -> Option<Arc<RoomView>>;
    fn room(&self) -> RoomId;
    fn term(&self) -> Option<u64>;
    fn trouble(&self) -> Option<Trouble>;
    fn deadline(&self) -> Option<Duration>;
    fn is_done(&self) -> bool;
    /// For what only today's version can do.
    fn peer(&mut self) -> Option<&mut Peer>;
}

pub(super) const CALLER_ADDRESS: &str = "10.0.0.1:1";

impl Version {
    /// `None` if it was to join, and was not admitted.
    pub(super) fn start(
        self,
        now: Now,
        seed: Seed,
        me: Fingerprint,
        start: Start<'_>,
    ) -> Option<Box<dyn App>> {
        #[cfg(feature = "release-1")]
        if self == Self::Release1 {
            return super::release_1::start(now, seed, me, start);
        }
        Some(Box::new(match start {
            Start::Open(hello, plan) => Peer::open(now, seed, me, hello, plan),
            Start::Join { hello, link, host, answer, stored } => {
                Peer::joined(now, seed, (me, hello), (link, host, answer), |_| {
                    stored.map(|journal| *journal)
                })?
            }
            Start::Return(journal) => Peer::returning(now, seed, me, Vec::new(), *journal),
        }))
    }

    pub(super) fn is_release_1(self) -> bool {
        !matches!(self, Self::Today | Self::Outdated)
    }

    /// The hello as this version's node sends it.
    pub(super) fn hello(self, hello: Hello) -> Hello {
        let is_released = |name: &String| name.parse().is_ok_and(crate::games::GameId::is_in_release_1);
        let released = Hello {
            games: hello.games.iter().filter(|name| is_released(name)).cloned().collect(),
            ..hello.clone()
        };
        match self {
            Self::Today => hello.with_extensions(),
            Self::Outdated => released.with_extensions(),
            #[cfg(feature = "release-1")]
            Self::Release1 => released,
        }
    }
}

impl App for Peer {
    fn feed(&mut self, now: Now, input: Input<'_>) {
        match input {
            Input::Wake => self.wake(now),
            Input::Heard(link) => self.heard(now, link),
            Input::Accept(link, peer) => self.accept(now, link, peer, Address::new(CALLER_ADDRESS)),
            Input::Dialled(peer, link) => self.dialled(now, peer, link),
            Input::Receive(link, bytes) => self.receive(now, link, bytes),
            Input::Disconnect(link) => self.disconnect(now, link),
            Input::Decided(ticket, action) => self.decided(now, ticket, action),
            Input::Request(request) => self.request(now, request),
        }
    }

    fn poll(&mut self) -> Option<Task> {
        self.poll_task()
    }

    fn view(&self) -> Option<Arc<RoomView>> {
        Peer::view(self).cloned()
    }

    fn room(&self) -> RoomId {
        self.lobby().id
    }

    fn term(&self) -> Option<u64> {
        Peer::term(self)
    }

    fn trouble(&self) -> Option<Trouble> {
        Peer::trouble(self)
    }

    fn deadline(&self) -> Option<Duration> {
        Peer::deadline(self)
    }

    fn is_done(&self) -> bool {
        Peer::is_done(self)
    }

    fn peer(&mut self) -> Option<&mut Peer> {
        Some(self)
    }
}
