//! A link over the network: frames on a single QUIC stream, each behind its length as a little-endian `u32`.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use futures_util::StreamExt;
use quinn::{Connection, RecvStream, SendStream, WriteError};
use rustls::pki_types::CertificateDer;
use tokio::sync::{mpsc, watch};
use tokio_util::{
    bytes::BytesMut,
    codec::{Encoder, FramedRead, LengthDelimitedCodec, LengthDelimitedCodecError},
};

use crate::{Fingerprint, Inbox, Link, LinkError};

/// The most output that may wait for a slow peer before its link is closed.
const MAX_QUEUED_BYTES: usize = 8 << 20;

/// What a link keeps for reading between frames. A host holds hundreds of links, and most frames
/// are far smaller than this.
const READ_BUFFER_BYTES: usize = 1 << 10;

/// How long a dropped link keeps trying to deliver what it was given.
pub(crate) const LINGER: Duration = Duration::from_secs(2);

/// Dropping it delivers what is queued, then closes the connection.
pub(crate) struct Writer {
    pub(crate) connection: Connection,
    outbox: mpsc::UnboundedSender<BytesMut>,
    /// The bytes in `outbox`. They bound it, since a count of frames would not.
    queued: Arc<AtomicUsize>,
}

pub(crate) struct Reader {
    frames: FramedRead<RecvStream, LengthDelimitedCodec>,
}

fn codec() -> LengthDelimitedCodec {
    LengthDelimitedCodec::builder()
        .little_endian()
        .length_field_type::<u32>()
        .max_frame_length(MAX_QUEUED_BYTES)
        .new_codec()
}

/// `busy` is held until the link has finished writing, so that its endpoint can wait for that.
pub(crate) fn open(
    connection: Connection,
    send: SendStream,
    receive: RecvStream,
    busy: watch::Receiver<()>,
) -> Option<(Link, Inbox)> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    let peer = Fingerprint::of(chain.first()?);
    let (outbox, frames) = mpsc::unbounded_channel();
    let writer = Writer { connection: connection.clone(), outbox, queued: Arc::default() };
    let queued = writer.queued.clone();
    tokio::spawn(async move {
        write(send, frames, &queued).await;
        connection.close(0u8.into(), b"");
        drop(busy);
    });
    let reader = Reader { frames: FramedRead::with_capacity(receive, codec(), READ_BUFFER_BYTES) };
    Some(Link::over_network(peer, writer, reader))
}

async fn write(mut stream: SendStream, mut frames: mpsc::UnboundedReceiver<BytesMut>, queued: &AtomicUsize) {
    /// A peer that takes nothing for this long has stopped reading.
    const STALL: Duration = Duration::from_secs(30);

    while let Some(frame) = frames.recv().await {
        match tokio::time::timeout(STALL, stream.write_all(&frame)).await {
            Ok(Ok(())) => {
                queued.fetch_sub(frame.len(), Ordering::Relaxed);
            }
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

impl Writer {
    pub(crate) fn send(&self, body: &[u8]) {
        if self.enqueue(body).is_err() {
            self.connection.close(1u8.into(), b"too slow");
        }
    }

    fn enqueue(&self, body: &[u8]) -> Result<(), LinkError> {
        let mut frame = BytesMut::new();
        codec().encode(body, &mut frame).map_err(|_| LinkError::Oversized(body.len()))?;
        let queued = self.queued.fetch_add(frame.len(), Ordering::Relaxed) + frame.len();
        if queued > MAX_QUEUED_BYTES {
            return Err(LinkError::Closed);
        }
        self.outbox.send(frame).map_err(|_| LinkError::Closed)
    }
}

impl Reader {
    /// Safe to cancel.
    pub(crate) async fn next(&mut self, limit: usize) -> Result<Vec<u8>, LinkError> {
        self.frames.decoder_mut().set_max_frame_length(limit);
        match self.frames.next().await {
            Some(Ok(body)) => {
                if body.len() > READ_BUFFER_BYTES {
                    self.shrink_buffer();
                }
                Ok(body.into())
            }
            Some(Err(error)) => Err(self.explain(&error)),
            None => Err(LinkError::Closed),
        }
    }

    /// The buffer would otherwise stay as large as the largest frame, for the life of the link.
    fn shrink_buffer(&mut self) {
        let mut small = BytesMut::with_capacity(READ_BUFFER_BYTES);
        small.extend_from_slice(self.frames.read_buffer());
        *self.frames.read_buffer_mut() = small;
    }

    /// The codec does not say which length it refused, but leaves it at the front of the buffer.
    fn explain(&self, error: &io::Error) -> LinkError {
        let is_refusal = error.get_ref().is_some_and(|cause| cause.is::<LengthDelimitedCodecError>());
        match self.frames.read_buffer().first_chunk() {
            Some(&length) if is_refusal => LinkError::Oversized(u32::from_le_bytes(length) as usize),
            _ => LinkError::Closed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frame_is_its_body_behind_a_little_endian_length() {
        let mut frame = BytesMut::new();
        codec().encode(&[7; 258][..], &mut frame).unwrap();
        assert_eq!(frame[..4], [2, 1, 0, 0]);
        assert_eq!(frame[4..], [7; 258]);
    }
}
