//! Telling an app that has crashed from one that is only silent.
//!
//! A computer answers a packet for a closed UDP port with an ICMP error. The system reports that on a
//! connected socket only, so a probe has one of its own.
//!
//! Linux answers the first six such packets from a computer, and then one a second. QUIC's own
//! repeats use the six up within some 50 ms. So a probe cannot wait for a timer: it goes out among
//! those repeats, as soon as a few packets in a row have had no answer.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        atomic::{AtomicU32, Ordering},
    },
};

use tokio::{io::Interest, net::UdpSocket, sync::Notify};

/// In ordinary play two packets often go out before the next comes in.
const PACKETS_PER_PROBE: u32 = 3;

/// Watches the app at one address for as long as it is kept.
pub struct Probe {
    target: Arc<Target>,
    /// The target's socket again, for waiting on.
    waiter: UdpSocket,
}

#[derive(Debug)]
struct Target {
    address: SocketAddr,
    socket: std::net::UdpSocket,
    /// Packets sent to it since the last one came from it.
    unanswered: AtomicU32,
    refused: Notify,
}

/// An endpoint's probes, which it tells of every packet.
#[derive(Debug, Clone, Default)]
pub(crate) struct Probes(Arc<Mutex<Vec<Weak<Target>>>>);

/// Windows calls it a reset.
fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::ConnectionRefused | io::ErrorKind::ConnectionReset)
}

impl Probes {
    pub(crate) fn add(&self, address: SocketAddr) -> io::Result<Probe> {
        let socket = match address {
            SocketAddr::V4(_) => std::net::UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?,
            SocketAddr::V6(_) => std::net::UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0))?,
        };
        socket.connect(address)?;
        socket.set_nonblocking(true)?;
        let waiter = UdpSocket::from_std(socket.try_clone()?)?;
        let target =
            Arc::new(Target { address, socket, unanswered: AtomicU32::new(0), refused: Notify::new() });
        let mut targets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        targets.retain(|target| target.strong_count() > 0);
        targets.push(Arc::downgrade(&target));
        Ok(Probe { target, waiter })
    }

    pub(crate) fn note_sending(&self, to: SocketAddr) {
        self.for_address(to, |target| {
            let unanswered = target.unanswered.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
            // One byte is too short to be QUIC, so an app that runs drops it. The system may report
            // an earlier probe's answer here, in place of to the waiter.
            if unanswered % PACKETS_PER_PROBE == 0
                && target.socket.send(&[0]).is_err_and(|error| is_refusal(&error))
            {
                target.refused.notify_one();
            }
        });
    }

    pub(crate) fn note_received(&self, from: SocketAddr) {
        self.for_address(from, |target| target.unanswered.store(0, Ordering::Relaxed));
    }

    fn for_address(&self, address: SocketAddr, act: impl Fn(&Target)) {
        for target in self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().filter_map(Weak::upgrade) {
            if (target.address.ip(), target.address.port()) == (address.ip(), address.port()) {
                act(&target);
            }
        }
    }
}

impl Probe {
    /// Returns once the computer has said that nothing listens on the port. Silence proves nothing:
    /// the app may be running, or the computer cut off or behind a firewall. Safe to cancel.
    pub async fn port_closed(&self) {
        let read = || match self.target.socket.recv(&mut [0]) {
            Err(error) if is_refusal(&error) => Ok(()),
            // Such as an unreachable computer, which is worth nothing more than silence.
            _ => Err(io::ErrorKind::WouldBlock.into()),
        };
        tokio::select! {
            () = self.target.refused.notified() => {}
            // Linux signals the answer as an error on the socket, and other systems as something to read.
            Ok(()) = self.waiter.async_io(Interest::READABLE | Interest::ERROR, read) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;

    #[tokio::test]
    async fn port_is_probed_after_unanswered_packets_and_is_closed_only_once_its_socket_is_gone() {
        let app = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (address, probes) = (app.local_addr().unwrap(), Probes::default());
        let probe = probes.add(address).unwrap();
        let send = |count| {
            for _ in 0..count {
                probes.note_sending(address);
            }
        };
        send(PACKETS_PER_PROBE - 1);
        probes.note_received(address);
        send(2 * PACKETS_PER_PROBE - 1);
        assert_eq!(app.recv(&mut [0; 9]).await.unwrap(), 1);
        assert!(app.try_recv(&mut [0; 9]).is_err(), "a second probe was sent");
        assert!(timeout(Duration::from_millis(50), probe.port_closed()).await.is_err());

        drop(app);
        send(1);
        timeout(Duration::from_secs(30), probe.port_closed()).await.unwrap();
    }
}
