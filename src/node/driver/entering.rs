//! Getting into a room: opening one, joining one, or going back to one.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Scope;

use super::{Driver, as_text};
use crate::{
    node::{
        Command, Event, Join, JoinError, Target,
        joining::{self, Entrance},
        links::Links,
        session::Session,
    },
    room::{
        Journal, Peer, Plan, Rating, RoomId,
        limits::{MAX_ADDRESSES, MAX_UPDATE_BYTES},
        wire::{Hello, Rejection},
    },
    store::{History, Unfinished},
};

/// A `join` that went back to its old room looks for another of that name after this long.
const OLD_ROOM_FIRST: Duration = Duration::from_millis(500);

impl Driver {
    pub(super) fn hello(&self) -> Hello {
        let reachable = self
            .addresses()
            .into_iter()
            .filter(|address| !address.ip().is_loopback() || self.network.scope == Scope::Loopback);
        let addresses = reachable.take(MAX_ADDRESSES).map(as_text).collect();
        Hello {
            addresses,
            ratings: self.ratings(),
            ..Hello::new(self.snapshot.name.clone(), self.snapshot.tint)
        }
    }

    pub(super) fn ratings(&self) -> BTreeMap<String, Rating> {
        History::open(self.profile.folder()).map(|history| history.ratings()).unwrap_or_default()
    }

    pub(super) fn me(&self) -> crate::Fingerprint {
        self.profile.identity().fingerprint()
    }

    pub(super) fn stored(&self, room: RoomId) -> Option<Journal> {
        self.profile
            .database
            .unfinished()
            .into_iter()
            .map(|stored| stored.journal)
            .find(|journal| journal.lobby.id == room)
    }

    pub(super) fn launch(&mut self, command: Option<Command>) {
        let is_meant = |stored: &Unfinished| {
            let lobby = &stored.journal.lobby;
            match &command {
                // The key has been replaced since, so the seat is no longer ours.
                _ if lobby.find(self.me()).is_none() => false,
                Some(Command::Host(plan)) => plan.title == lobby.title && plan.rules.game() == lobby.game(),
                Some(Command::Join(Join { target: Target::Title(title), .. })) => {
                    title.looks_like(&lobby.title)
                }
                _ => true,
            }
        };
        let interrupted = self
            .profile
            .database
            .unfinished()
            .into_iter()
            .filter(|stored| stored.is_interrupted(self.clock.now().unix_ms));
        let Some(stored) = { interrupted }.find(is_meant) else {
            return command.into_iter().for_each(|command| self.command(command));
        };
        self.go_back(stored.journal);
        if let Some(Command::Join(join)) = command {
            self.look_for(join, OLD_ROOM_FIRST);
        }
    }

    pub(super) fn go_back(&mut self, journal: Journal) {
        self.leave();
        let peer =
            Peer::returning(self.clock.now(), rand::random(), self.me(), self.hello().addresses, journal);
        self.session = Some(Session::new(peer, Links::new()));
    }

    pub(super) fn host(&mut self, plan: &Plan) {
        self.leave();
        let peer = Peer::open(self.clock.now(), rand::random(), self.me(), self.hello(), plan);
        self.session = Some(Session::new(peer, Links::new()));
    }

    pub(super) fn join(&mut self, join: Join) {
        self.leave();
        self.look_for(join, Duration::ZERO);
    }

    fn look_for(&mut self, join: Join, wait: Duration) {
        let attempt = joining::join(self.endpoint.clone(), self.snapshots(), join, self.hello());
        self.joining.spawn(async move {
            if !wait.is_zero() {
                tokio::time::sleep(wait).await;
            }
            attempt.await
        });
    }

    /// If we were still looking for an old room, its journal stays, to be resumed or discarded.
    pub(super) fn enter(&mut self, attempt: Result<Entrance, JoinError>) {
        let entered = attempt.and_then(|Entrance { link, hello, answer, was_typed }| {
            if was_typed {
                self.profile.edit_settings(|settings| settings.remember_address(link.0.address()));
            }
            let (host, mut links) = (link.0.peer(), Links::new());
            let link = links.add(link, MAX_UPDATE_BYTES);
            let peer = Peer::joined(
                self.clock.now(),
                rand::random(),
                (self.me(), hello),
                (link, host, &answer),
                |room| self.stored(room),
            );
            Ok(Session::new(peer.ok_or(JoinError::Rejected(Rejection::Malformed))?, links))
        });
        match entered {
            Ok(session) => self.session = Some(session),
            Err(error) if self.session.is_none() && self.quest.is_none() => {
                self.emit(Event::JoinFailed(error))
            }
            Err(_) => {}
        }
    }
}
