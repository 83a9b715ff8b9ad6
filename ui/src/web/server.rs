//! The open port: it takes connections within their limits, checks the code, and hands each page to its visitor.
//! It stops by itself when the page is no longer this app's to serve.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use parlor_assets::t;
use parlor_engine::{
    Fingerprint, Scope,
    node::{Handle, PhoneGate},
    room::wire::Rejection,
};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::Runtime,
    sync::{mpsc, watch},
    task::{JoinSet, LocalSet},
    time::{sleep, timeout},
};

use super::{
    gates::Gates,
    http::{Arrival, Connection, Permit},
    language,
    limits::{
        CONNECTING, FAREWELL_TIME, MAX_CONNECTIONS, MAX_CONNECTIONS_OF_ONE, MAX_THINKERS, MAX_VISITORS,
        MAX_VISITORS_OF_ONE, guesses,
    },
    message::{State, beacon_text},
    socket::Socket,
    visitor::{self, Ending, Standing},
};
use crate::words;

/// After the system has refused a connection, as it does when it is out of files.
const AFTER_ERROR: Duration = Duration::from_millis(100);

/// Opens the phones' port, no further than the node itself can be reached.
pub(super) fn listen(scope: Scope, port: u16) -> io::Result<std::net::TcpListener> {
    let ip = if scope == Scope::Loopback { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
    std::net::TcpListener::bind((ip, port))
}

pub(super) struct Server {
    runtime: Runtime,
    listener: TcpListener,
    node: Handle,
    gate: PhoneGate,
}

impl Server {
    pub(super) fn bind(node: Handle, gate: PhoneGate) -> io::Result<Self> {
        let listener = listen(node.scope(), gate.address.port())?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(MAX_THINKERS)
            .enable_all()
            .build()?;
        let listener = {
            let _context = runtime.enter();
            TcpListener::from_std(listener)?
        };
        Ok(Self { runtime, listener, node, gate })
    }

    pub(super) fn run(self) {
        let Self { runtime, listener, node, gate } = self;
        // A table keeps drawing caches, which cannot leave their thread.
        LocalSet::new().block_on(&runtime, serve(listener, node, gate));
        // A hint that is still being thought about must not hold up the next server.
        runtime.shutdown_background();
    }
}

async fn serve(listener: TcpListener, node: Handle, gate: PhoneGate) {
    let (arrivals, mut arrived) = mpsc::channel(MAX_CONNECTIONS);
    let mut gates = Gates::new(&node);
    let mut connections = Connections::new(gate.beacon, arrivals);
    let mut visitors = Visitors::new(node, gate);
    let ending = loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => connections.take(stream, from),
                Err(_) => sleep(AFTER_ERROR).await,
            },
            Some(arrival) = arrived.recv() => visitors.admit(arrival),
            changed = gates.changed() => {
                let has_left = changed.is_none() || gates.is_outside();
                if let Some(ending) = visitors.follow(gates.current(), has_left) {
                    break ending;
                }
            }
        }
    };
    drop(listener);
    visitors.end(ending).await;
}

/// Those that are open, by the address that they came from.
struct Connections {
    /// Each connection holds a permit, so one that nobody holds any more has closed.
    permits: HashMap<IpAddr, Vec<std::sync::Weak<()>>>,
    rate: DefaultKeyedRateLimiter<IpAddr>,
    beacon: u64,
    arrivals: mpsc::Sender<Arrival>,
}

impl Connections {
    fn new(beacon: u64, arrivals: mpsc::Sender<Arrival>) -> Self {
        Self { permits: HashMap::new(), rate: RateLimiter::keyed(CONNECTING), beacon, arrivals }
    }

    /// One past a limit is closed unread.
    fn take(&mut self, stream: TcpStream, from: SocketAddr) {
        // Without this, a move would wait for the answer to the ping before it.
        let Ok(to) = stream.set_nodelay(true).and_then(|()| stream.local_addr()) else { return };
        if let Some(permit) = self.permit(from.ip()) {
            let connection =
                Connection { from, to, beacon: self.beacon, permit, arrivals: self.arrivals.clone() };
            tokio::spawn(connection.serve(stream));
        }
    }

    fn permit(&mut self, from: IpAddr) -> Option<Permit> {
        self.rate.retain_recent();
        self.rate.check_key(&from).ok()?;
        self.permits.retain(|_, permits| {
            permits.retain(|permit| permit.strong_count() > 0);
            !permits.is_empty()
        });
        let open: usize = self.permits.values().map(Vec::len).sum();
        let own = self.permits.entry(from).or_default();
        if open >= MAX_CONNECTIONS || own.len() >= MAX_CONNECTIONS_OF_ONE {
            return None;
        }
        let permit = Permit::default();
        own.push(Arc::downgrade(&permit));
        Some(permit)
    }
}

/// The browsers that have given the code. Each is a task.
struct Visitors {
    node: Handle,
    gate: PhoneGate,
    standing: watch::Sender<Standing>,
    /// Each with the address that it first came from, and the way to give it a new socket.
    known: HashMap<Fingerprint, (IpAddr, mpsc::Sender<Arrival>)>,
    guesses: DefaultKeyedRateLimiter<IpAddr>,
    tasks: JoinSet<()>,
}

impl Visitors {
    fn new(node: Handle, gate: PhoneGate) -> Self {
        let standing = watch::Sender::new(Standing { gate: gate.clone(), ending: None });
        let guesses = RateLimiter::keyed(guesses());
        Self { node, gate, standing, known: HashMap::new(), guesses, tasks: JoinSet::new() }
    }

    fn admit(&mut self, arrival: Arrival) {
        while self.tasks.try_join_next().is_some() {}
        self.known.retain(|_, (_, sockets)| !sockets.is_closed());
        parlor_assets::speak(&arrival.hello.languages);
        if let Err(request) = self.check_code(&arrival) {
            return self.turn_away(arrival.socket, State { code_request: Some(request), ..State::new() });
        }
        let (me, from) = (arrival.hello.fingerprint(), arrival.from.ip());
        if let Some((_, sockets)) = self.known.get(&me) {
            // If it is busy with another socket, this one is dropped, and its page tries again.
            let _ = sockets.try_send(arrival);
            return;
        }
        let from_there = self.known.values().filter(|(other, _)| *other == from).count();
        if self.known.len() >= MAX_VISITORS || from_there >= MAX_VISITORS_OF_ONE {
            return self.turn_away(arrival.socket, visitor::farewell(words::rejection(Rejection::Full)));
        }
        let (sockets, later) = mpsc::channel(1);
        self.known.insert(me, (from, sockets));
        let visit = visitor::run(self.node.clone(), self.standing.subscribe(), arrival, later);
        self.tasks.spawn_local(language::of_its_own(visit));
    }

    /// The error is what to ask for the code with.
    fn check_code(&mut self, Arrival { hello, from, .. }: &Arrival) -> Result<(), String> {
        if hello.code.is_empty() {
            return Err(t!("phone-code-wanted"));
        }
        // The right code costs a try too, or the limit would not hide which one it is.
        let is_guess = hello.beacon != Some(beacon_text(self.gate.beacon));
        self.guesses.retain_recent();
        if is_guess && self.guesses.check_key(&from.ip()).is_err() {
            return Err(t!("phone-code-too-many"));
        }
        if self.gate.code.is(&hello.code) { Ok(()) } else { Err(t!("phone-code-wrong")) }
    }

    fn turn_away(&mut self, socket: Socket, state: State) {
        self.tasks.spawn_local(async move { socket.part(&state).await });
    }

    /// Takes the node's gate as it is now. Returns why the server must stop, if it must.
    fn follow(&mut self, gate: Option<PhoneGate>, has_left: bool) -> Option<Ending> {
        match gate {
            _ if has_left && self.gate.successors.is_empty() => Some(Ending::Closed),
            _ if has_left => Some(Ending::Left),
            Some(gate) if gate.beacon == self.gate.beacon && gate.is_ours => {
                if gate != self.gate {
                    self.gate = gate.clone();
                    self.standing.send_modify(|standing| standing.gate = gate);
                }
                None
            }
            Some(gate) if gate.beacon == self.gate.beacon => Some(Ending::Moved),
            Some(_) | None => Some(Ending::TurnedOff),
        }
    }

    async fn end(self, ending: Ending) {
        self.standing.send_modify(|standing| standing.ending = Some(ending));
        let mut tasks = self.tasks;
        // Whoever has not been told by then finds the port closed, which is all that a crash would tell them.
        let _ = timeout(FAREWELL_TIME, async { while tasks.join_next().await.is_some() {} }).await;
    }
}

#[test]
fn connections_of_all_addresses_together_are_limited() {
    let mut connections = Connections::new(0, mpsc::channel(1).0);
    let mut permit = |number: usize| connections.permit(Ipv4Addr::from_bits(number as u32).into());
    let mut permits: Vec<_> = (0..MAX_CONNECTIONS).map(|number| permit(number).unwrap()).collect();
    assert!(permit(MAX_CONNECTIONS).is_none());
    permits.pop();
    assert!(permit(MAX_CONNECTIONS).is_some());
}
