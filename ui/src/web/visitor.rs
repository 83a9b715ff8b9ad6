//! One browser that has given the code: at the door, or inside. It outlives its sockets, so that a reload or a
//! locked screen keeps a place in the queue, the chosen cards and a fleet that is half placed.

use std::future::pending;

use parlor_assets::t;
use parlor_engine::{
    Fingerprint,
    node::{Handle, Phone, PhoneGate},
    room::wire::Rejection,
};
use tokio::sync::{mpsc, watch};

use super::{
    door::Door,
    http::Arrival,
    message::{Entry, Farewell, Input, State, Trail, beacon_text},
    presenter::{self, Presenter},
    socket::{Closed, Sign, Socket},
};
use crate::words;

/// What the server tells all its visitors.
#[derive(Clone)]
pub(super) struct Standing {
    pub(super) gate: PhoneGate,
    pub(super) ending: Option<Ending>,
}

/// Why the server stops.
#[derive(Debug, Clone, Copy)]
pub(super) enum Ending {
    TurnedOff,
    /// The host has left, and no other app was there.
    Closed,
    /// The host has left, and another app may go on.
    Left,
    /// Another app goes on.
    Moved,
}

struct Visitor {
    node: Handle,
    me: Fingerprint,
    gate: PhoneGate,
    socket: Option<Socket>,
    /// `None` at the door.
    presenter: Option<Presenter>,
    /// Why they are at the door again.
    reason: Option<String>,
}

enum Event {
    Standing,
    Arrival(Box<Arrival>),
    Socket(Result<Sign<Input>, Closed>),
    /// In the room, or in what the door shows of it.
    Change,
}

/// Returns once there is neither a socket nor a place to keep. `later` brings the browser's later sockets.
pub(super) async fn run(
    node: Handle,
    mut standing: watch::Receiver<Standing>,
    first: Arrival,
    mut later: mpsc::Receiver<Arrival>,
) {
    let gate = standing.borrow().gate.clone();
    let (mut snapshots, mut tournaments) = (node.snapshots(), node.tournaments());
    let mut visitor =
        Visitor { node, me: first.hello.fingerprint(), gate, socket: None, presenter: None, reason: None };
    let mut event = Event::Arrival(Box::new(first));
    loop {
        // Most of a socket's signs only keep it alive, and the door need not be drawn for those.
        let may_be_news = !matches!(event, Event::Socket(Ok(Sign::Pong | Sign::Quiet)));
        let is_forced = matches!(event, Event::Standing | Event::Arrival(_));
        match event {
            Event::Standing => {
                let Standing { gate, ending } = standing.borrow().clone();
                visitor.gate = gate;
                if let Some(ending) = ending {
                    return visitor.part(ending).await;
                }
            }
            Event::Arrival(arrival) => visitor.attach(*arrival).await,
            Event::Socket(sign) => visitor.hear(sign).await,
            Event::Change => {}
        }
        let has_gone_out = visitor.see_out();
        let is_outdated = match &visitor.presenter {
            Some(presenter) => is_forced || presenter.has_changed(),
            None => may_be_news || has_gone_out,
        };
        if is_outdated {
            visitor.show().await;
        }

        let Visitor { socket, presenter, .. } = &mut visitor;
        if socket.is_none() && presenter.is_none() {
            return;
        }
        let is_at_door = presenter.is_none();
        event = tokio::select! {
            Ok(()) = standing.changed() => Event::Standing,
            Some(arrival) = later.recv() => Event::Arrival(Box::new(arrival)),
            sign = or_never(socket.as_mut().map(Socket::next)) => Event::Socket(sign),
            () = or_never(presenter.as_mut().map(Presenter::next)) => Event::Change,
            Ok(()) = snapshots.changed(), if is_at_door => Event::Change,
            Ok(()) = tournaments.changed(), if is_at_door => Event::Change,
        };
    }
}

async fn or_never<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}

impl Visitor {
    async fn attach(&mut self, Arrival { socket, hello, .. }: Arrival) {
        // Mostly the old one is dead. But it may be a second tab, which would otherwise come back and take turns.
        if let Some(old) = self.socket.replace(socket) {
            let farewell = Farewell { text: t!("phone-other-tab"), again: Some(t!("phone-play-here")) };
            let state = State { farewell: Some(farewell), ..State::new() };
            tokio::task::spawn_local(async move { old.part(&state).await });
        }
        parlor_assets::speak(&hello.languages);
        match (&mut self.presenter, hello.entry) {
            (Some(presenter), _) => presenter.start_afresh(),
            (None, Some(entry)) => self.enter(entry).await,
            (None, None) => {}
        }
    }

    async fn enter(&mut self, Entry { name, watch }: Entry) {
        if name.is_empty() {
            return;
        }
        match Phone::enter(&self.node, &self.gate, self.me, name.clone(), watch).await {
            Ok(phone) => {
                self.presenter = Some(Presenter::new(phone, Entry { name, watch }, self.node.clock()))
            }
            Err(refusal) => self.reason = presenter::why_out(&refusal),
        }
    }

    async fn hear(&mut self, sign: Result<Sign<Input>, Closed>) {
        let Some(socket) = &mut self.socket else { return };
        match (sign, &mut self.presenter) {
            (Err(Closed), _) => self.socket = None,
            (Ok(Sign::Quiet), _) => {
                if socket.keep_alive().await.is_err() {
                    self.socket = None;
                }
            }
            (Ok(Sign::Pong), Some(presenter)) => presenter.hear(),
            (Ok(Sign::Message(input)), Some(presenter)) => presenter.take(input),
            (Ok(Sign::Message(Input::Enter(entry))), None) => self.enter(entry).await,
            // They were on their way as the player went out.
            (Ok(Sign::Pong | Sign::Message(_)), None) => {}
        }
    }

    /// Drops a presenter that is of no more use. Returns whether the player is at the door for it.
    fn see_out(&mut self) -> bool {
        let Some(presenter) = &self.presenter else { return false };
        if presenter.has_lapsed() {
            // Its page still knows how it came in, and so comes back by itself on a new socket.
            self.presenter = None;
            self.socket = None;
            return false;
        }
        if presenter.is_out() {
            self.reason = presenter.why_out();
            self.presenter = None;
            return true;
        }
        false
    }

    fn trail(&self) -> Trail {
        Trail { beacon: beacon_text(self.gate.beacon), addresses: self.gate.successors.clone() }
    }

    async fn show(&mut self) {
        let mut state = State { trail: Some(self.trail()), ..State::new() };
        let Some(socket) = &mut self.socket else { return };
        let news = match &mut self.presenter {
            Some(presenter) => presenter.describe(&mut state),
            None => {
                state.door = Door::of(&self.node, self.reason.clone());
                Vec::new()
            }
        };
        if socket.show(&state, news).await.is_err() {
            self.socket = None;
        }
        if let Some((presenter, page)) = self.presenter.as_mut().zip(state.page) {
            presenter.note_shown(page);
        }
    }

    /// A page that is told nothing looks for the next host.
    async fn part(mut self, ending: Ending) {
        let finale = self.presenter.as_mut().and_then(Presenter::finale);
        let state = match ending {
            Ending::Moved => return,
            _ if finale.is_some() => State { page: finale, ..farewell(t!("phone-tournament-over")) },
            Ending::Left => return,
            // The host may resume it, so the page keeps looking out for it.
            Ending::Closed => {
                State { trail: Some(self.trail()), ..farewell(words::rejection(Rejection::Closed)) }
            }
            Ending::TurnedOff => State { code_request: Some(t!("phone-turned-off")), ..State::new() },
        };
        if let Some(socket) = self.socket {
            socket.part(&state).await;
        }
    }
}

pub(super) fn farewell(text: String) -> State {
    State { farewell: Some(Farewell { text, again: None }), ..State::new() }
}
