//! A link between two ends in one process, for a guest whom this app runs on someone else's behalf.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::LinkError;

/// The most frames that may wait for a slow reader before the link is closed.
const MAX_QUEUED_FRAMES: usize = 1 << 12;

/// What an in-process link counts in place of packets. Its ends hear each other only while this beats, so a
/// guest falls silent when the person behind it does.
#[derive(Debug, Clone, Default)]
pub struct Pulse(Arc<AtomicU64>);

impl Pulse {
    pub fn beat(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

pub(crate) struct Writer {
    frames: mpsc::Sender<Vec<u8>>,
    pulse: Pulse,
    broken: CancellationToken,
}

pub(crate) struct Reader {
    frames: mpsc::Receiver<Vec<u8>>,
    broken: CancellationToken,
}

/// Each end's writer feeds the other end's reader.
pub(crate) fn ends(pulse: &Pulse) -> [(Writer, Reader); 2] {
    let broken = CancellationToken::new();
    let (to_second, from_first) = mpsc::channel(MAX_QUEUED_FRAMES);
    let (to_first, from_second) = mpsc::channel(MAX_QUEUED_FRAMES);
    [(to_second, from_second), (to_first, from_first)].map(|(outgoing, incoming)| {
        let writer = Writer { frames: outgoing, pulse: pulse.clone(), broken: broken.clone() };
        (writer, Reader { frames: incoming, broken: broken.clone() })
    })
}

impl Writer {
    pub(crate) fn beats(&self) -> u64 {
        self.pulse.0.load(Ordering::Relaxed)
    }

    pub(crate) fn send(&self, body: &[u8]) {
        // A reader that has gone may still have last words on their way, so only a full queue breaks the link.
        if let Err(mpsc::error::TrySendError::Full(_)) = self.frames.try_send(body.to_vec()) {
            self.broken.cancel();
        }
    }
}

impl Reader {
    /// Safe to cancel.
    pub(crate) async fn next(&mut self, limit: usize) -> Result<Vec<u8>, LinkError> {
        match self.broken.run_until_cancelled(self.frames.recv()).await.flatten() {
            Some(body) if body.len() > limit => Err(LinkError::Oversized(body.len())),
            Some(body) => Ok(body),
            None => Err(LinkError::Closed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn last_words_arrive_before_the_end() {
        let [(writer, _), (_, mut reader)] = ends(&Pulse::default());
        writer.send(b"bye");
        drop(writer);
        assert_eq!(reader.next(3).await, Ok(b"bye".to_vec()));
        assert_eq!(reader.next(3).await, Err(LinkError::Closed));
    }

    #[tokio::test]
    async fn reader_that_falls_too_far_behind_ends_the_link_for_both() {
        let [(writer, mut own), (_other_writer, mut other)] = ends(&Pulse::default());
        for _ in 0..=MAX_QUEUED_FRAMES {
            writer.send(b"x");
        }
        assert_eq!(own.next(1).await, Err(LinkError::Closed));
        assert_eq!(other.next(1).await, Err(LinkError::Closed));
    }
}
