//! One authenticated connection: frames on a single QUIC stream, each behind its length as a
//! little-endian `u32`.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use quinn::{Connection, RecvStream, SendStream, WriteError};
use rustls::pki_types::CertificateDer;
use tokio::sync::{mpsc, watch};

use crate::Fingerprint;

/// The most output that may wait for a slow peer before its link is closed.
const MAX_QUEUED_BYTES: usize = 8 << 20;

/// How long a dropped link keeps trying to deliver what it was given.
pub(crate) const LINGER: Duration = Duration::from_secs(2);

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
    connection: Connection,
    outbox: mpsc::UnboundedSender<Vec<u8>>,
    queued: Arc<AtomicUsize>,
}

/// The receiving half.
pub struct Inbox {
    stream: RecvStream,
}

/// `busy` is held until the link has finished writing, so that its endpoint can wait for that.
pub(crate) fn open(
    connection: Connection,
    (send, stream): (SendStream, RecvStream),
    busy: watch::Receiver<()>,
) -> Option<(Link, Inbox)> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    let peer = Fingerprint::of(chain.first()?);
    let (outbox, frames) = mpsc::unbounded_channel();
    let link = Link { peer, connection: connection.clone(), outbox, queued: Arc::default() };
    let queued = link.queued.clone();
    tokio::spawn(async move {
        write(send, frames, &queued).await;
        connection.close(0u8.into(), b"");
        drop(busy);
    });
    Some((link, Inbox { stream }))
}

async fn write(mut stream: SendStream, mut frames: mpsc::UnboundedReceiver<Vec<u8>>, queued: &AtomicUsize) {
    /// A peer that takes nothing for this long has stopped reading.
    const STALL: Duration = Duration::from_secs(30);

    while let Some(frame) = frames.recv().await {
        match tokio::time::timeout(STALL, stream.write_all(&frame)).await {
            Ok(Ok(())) => drop(queued.fetch_sub(frame.len(), Ordering::Relaxed)),
            // A peer that has stopped listening may still have last words on their way.
            Ok(Err(WriteError::Stopped(_))) => {}
            Ok(Err(_)) | Err(_) => return,
        }
    }
    if stream.finish().is_ok() {
        // Closing discards whatever the peer has not acknowledged.
        let _ = tokio::time::timeout(LINGER, stream.stopped()).await;
    }
}

impl Link {
    /// Who is at the other end, as proved in the handshake.
    pub fn peer(&self) -> Fingerprint {
        self.peer
    }

    pub fn address(&self) -> SocketAddr {
        self.connection.remote_address()
    }

    pub fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    /// Acknowledgements and keep-alives included.
    pub fn packets_received(&self) -> u64 {
        self.connection.stats().udp_rx.datagrams
    }

    /// Queues a frame and never waits. A link that has failed or fallen too far behind is closed,
    /// which its [`Inbox`] reports.
    pub fn send(&self, body: &[u8]) {
        let length = u32::try_from(body.len()).unwrap_or(u32::MAX);
        let frame = [&length.to_le_bytes(), body].concat();
        let queued = self.queued.fetch_add(frame.len(), Ordering::Relaxed) + frame.len();
        if queued > MAX_QUEUED_BYTES || self.outbox.send(frame).is_err() {
            self.connection.close(1u8.into(), b"too slow");
        }
    }
}

impl Inbox {
    /// The next frame's body. One over `limit` bytes is refused before it is read.
    pub async fn next(&mut self, limit: usize) -> Result<Vec<u8>, LinkError> {
        let mut length = [0; 4];
        self.stream.read_exact(&mut length).await.map_err(|_| LinkError::Closed)?;
        let length = u32::from_le_bytes(length) as usize;
        if length > limit {
            return Err(LinkError::Oversized(length));
        }
        let mut body = vec![0; length];
        self.stream.read_exact(&mut body).await.map_err(|_| LinkError::Closed)?;
        Ok(body)
    }
}
