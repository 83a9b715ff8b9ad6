//! The gateway that lets phones join: a page and a WebSocket, served by the host's app. docs/phones.md
//! describes it.
//!
//! Nothing here runs until the host lets phones join. Then the gateway has a thread of its own, so neither a
//! stalled window nor a crowd of browsers delays the other, or the room. Imports run from each module below to
//! those after it.

// The port, and who is let through it.
mod gates;
mod http;
mod server;

// One browser.
mod door;
mod presenter;
mod socket;
mod visitor;

// What they share.
mod labels;
mod language;
mod limits;
mod message;
mod patch;

#[cfg(test)]
mod tests;

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
};

use gates::Gates;
use iced::futures::{Stream, stream};
use parlor_assets::t;
use parlor_engine::{
    DEFAULT_PORT, Scope,
    node::{Handle, PhoneGate},
    room::evening::EveningRequest,
    tournament::Order,
};
use server::Server;
use tokio::sync::oneshot;

#[derive(Debug, Clone)]
pub(crate) enum Serving {
    /// Phones can open this link from now on.
    At(String),
    /// The port could not be opened, so phones have been turned off again.
    Failed { port: u16, cause: String },
}

/// To open the port for one gate.
enum Attempt {
    Running(oneshot::Receiver<()>),
    Failed { beacon: u64 },
}

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Gateway {
    node: Handle,
    thread: Arc<Mutex<Option<JoinHandle<()>>>>,
}

impl Gateway {
    pub(crate) fn new(node: Handle) -> Self {
        Self { node, thread: Arc::default() }
    }

    /// While this is polled, the page is served whenever it is this app's to serve. It ends with the node.
    pub(crate) fn follow(&self) -> impl Stream<Item = Serving> + use<> {
        let start = (self.clone(), Gates::new(&self.node), None);
        stream::unfold(start, |(gateway, mut gates, last)| async move {
            match last {
                // The last server must have closed the port before the next opens it.
                Some(Attempt::Running(running)) => _ = running.await,
                // Until phones are off, any news of the room would bring the same failure again.
                Some(Attempt::Failed { beacon }) => gates.until_gone(beacon).await?,
                None => {}
            }
            let gate = gates.until_ours().await?;
            let (url, port, beacon) = (gate.url(), gate.address.port(), gate.beacon);
            let (news, attempt) = match gateway.start(gate) {
                Ok(running) => (Serving::At(url), Attempt::Running(running)),
                Err(error) => {
                    gateway.turn_off();
                    (Serving::Failed { port, cause: error.to_string() }, Attempt::Failed { beacon })
                }
            };
            Some((news, (gateway, gates, Some(attempt))))
        })
    }

    /// The receiver ends when the server has.
    fn start(&self, gate: PhoneGate) -> io::Result<oneshot::Receiver<()>> {
        let server = Server::bind(self.node.clone(), gate)?;
        let (running, ended) = oneshot::channel();
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            server.run();
            drop(running);
        })?;
        *self.thread.lock().unwrap_or_else(PoisonError::into_inner) = Some(thread);
        Ok(ended)
    }

    fn turn_off(&self) {
        if self.node.tournaments().borrow().hall.is_some() {
            self.node.order(Order::SetPhones(false));
        } else {
            self.node.send_extension(EveningRequest::SetPhones(false).into());
        }
    }

    /// After the node has been dropped: waits until each phone has been told why its game has ended.
    pub(crate) fn finish(&self) {
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        if thread.is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the phones' thread panicked");
        }
    }
}

/// For the network check. The port is closed again at once, and nothing is served on it.
pub(crate) fn is_usual_port_free() -> bool {
    // Whatever listens on every interface has this one too, and a firewall asks no questions about it.
    server::listen(Scope::Loopback, DEFAULT_PORT).is_ok()
}

pub(crate) fn failure(port: u16, cause: &str) -> String {
    t!("phones-no-port", port = port.to_string(), cause = cause)
}
