//! One authenticated connection that carries frames: over the network, or within this process.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use crate::{Fingerprint, Pulse, pipe, stream};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the connection ended")]
    Closed,
    #[error("the peer announced a message of {0} bytes, which is too large")]
    Oversized(usize),
}

/// The sending half. Dropping it delivers what is queued, then closes the connection.
pub struct Link {
    peer: Fingerprint,
    writer: Writer,
}

/// The receiving half.
pub struct Inbox(Reader);

enum Writer {
    Stream(stream::Writer),
    Pipe(pipe::Writer),
}

enum Reader {
    Stream(stream::Reader),
    Pipe(pipe::Reader),
}

impl Link {
    pub(crate) fn over_network(
        peer: Fingerprint,
        writer: stream::Writer,
        reader: stream::Reader,
    ) -> (Self, Inbox) {
        (Self { peer, writer: Writer::Stream(writer) }, Inbox(Reader::Stream(reader)))
    }

    /// Both ends of a link that never leaves the process, in the order of their `owners`. There is no
    /// handshake, so the caller vouches for who they are.
    pub fn in_process(owners: [Fingerprint; 2], pulse: &Pulse) -> [(Self, Inbox); 2] {
        let [first, second] = pipe::ends(pulse);
        [(owners[1], first), (owners[0], second)].map(|(peer, (writer, reader))| {
            (Self { peer, writer: Writer::Pipe(writer) }, Inbox(Reader::Pipe(reader)))
        })
    }

    /// Who is at the other end, as proved in the handshake.
    pub fn peer(&self) -> Fingerprint {
        self.peer
    }

    /// Unspecified for a link within the process.
    pub fn address(&self) -> SocketAddr {
        match &self.writer {
            Writer::Stream(writer) => writer.connection.remote_address(),
            Writer::Pipe(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        }
    }

    pub fn round_trip(&self) -> Duration {
        match &self.writer {
            Writer::Stream(writer) => writer.connection.rtt(),
            Writer::Pipe(_) => Duration::ZERO,
        }
    }

    /// Acknowledgements and keep-alives included.
    pub fn packets_received(&self) -> u64 {
        match &self.writer {
            Writer::Stream(writer) => writer.connection.stats().udp_rx.datagrams,
            Writer::Pipe(writer) => writer.beats(),
        }
    }

    /// Queues a frame and never waits. A link that has failed or fallen too far behind is closed,
    /// which its [`Inbox`] reports.
    pub fn send(&self, body: &[u8]) {
        match &self.writer {
            Writer::Stream(writer) => writer.send(body),
            Writer::Pipe(writer) => writer.send(body),
        }
    }
}

impl Inbox {
    /// The next frame's body. One over `limit` bytes is refused by its length, without waiting for
    /// it or making room for it. Safe to cancel.
    pub async fn next(&mut self, limit: usize) -> Result<Vec<u8>, LinkError> {
        match &mut self.0 {
            Reader::Stream(reader) => reader.next(limit).await,
            Reader::Pipe(reader) => reader.next(limit).await,
        }
    }
}
