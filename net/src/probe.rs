//! Telling an app that has crashed from one that is only silent.
//!
//! A computer answers a packet for a closed UDP port with an ICMP error. The system reports that on a
//! connected socket only, so the probe has one of its own.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use tokio::{io::Interest, net::UdpSocket, time::timeout};

/// An app that runs never answers, so this is how long each probe of one takes.
const ANSWER_TIME: Duration = Duration::from_millis(200);

/// Whether the computer at `address` says that nothing listens on that port. Silence proves nothing:
/// the app may be running, or the computer cut off or behind a firewall.
pub async fn is_port_closed(address: SocketAddr) -> bool {
    // Windows calls it a reset.
    matches!(
        timeout(ANSWER_TIME, knock(address)).await,
        Ok(Err(error)) if matches!(error.kind(), io::ErrorKind::ConnectionRefused | io::ErrorKind::ConnectionReset)
    )
}

async fn knock(address: SocketAddr) -> io::Result<()> {
    let socket = match address {
        SocketAddr::V4(_) => UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).await?,
        SocketAddr::V6(_) => UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)).await?,
    };
    socket.connect(address).await?;
    // Too short to be QUIC, so an app that runs drops it.
    socket.send(&[0]).await?;
    // Linux signals the answer as an error on the socket, and other systems as something to read.
    socket.ready(Interest::READABLE | Interest::ERROR).await?;
    match socket.take_error()? {
        Some(error) => Err(error),
        None => socket.try_recv(&mut [0]).map(drop),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn port_is_closed_only_once_its_socket_is_gone() {
        let socket = std::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = socket.local_addr().unwrap();
        assert!(!is_port_closed(address).await);
        drop(socket);
        assert!(is_port_closed(address).await);
    }
}
