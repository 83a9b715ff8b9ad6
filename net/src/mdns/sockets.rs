//! A watcher's UDP sockets. In each family, one hears the mDNS group, and one asks from a port of
//! its own, so that the answers reach this app among all on the computer.

use std::{
    collections::BTreeSet,
    future::poll_fn,
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6},
    task::Poll,
};

use socket2::{Domain, SockRef, Socket, Type};
use tokio::{io::ReadBuf, net::UdpSocket};

use super::service::{GROUP, GROUP_V6};
use crate::{
    Scope,
    interface::{self, Interface},
};

/// Which of the two ports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Port {
    Mdns,
    Own,
}

struct Bound {
    socket: UdpSocket,
    port: Port,
    is_v4: bool,
}

pub(super) struct Sockets {
    scope: Scope,
    /// Never empty. A computer that lacks one family works with the other.
    bound: Vec<Bound>,
    interfaces: Vec<Interface>,
}

impl Sockets {
    pub(super) fn open(scope: Scope) -> io::Result<Self> {
        let any_v4 = IpAddr::from(Ipv4Addr::UNSPECIFIED);
        let any_v6 = IpAddr::from(Ipv6Addr::UNSPECIFIED);
        let wanted: &[(Port, IpAddr)] = match scope {
            Scope::Lan => {
                &[(Port::Mdns, any_v4), (Port::Own, any_v4), (Port::Mdns, any_v6), (Port::Own, any_v6)]
            }
            Scope::Loopback => &[(Port::Mdns, any_v4), (Port::Own, Ipv4Addr::LOCALHOST.into())],
        };
        let mut bound = Vec::new();
        let mut failure = None;
        for &(port, ip) in wanted {
            match bind(port, ip) {
                Ok(socket) => bound.push(Bound { socket, port, is_v4: ip.is_ipv4() }),
                Err(error) => failure = Some(error),
            }
        }
        match failure {
            Some(error) if bound.is_empty() => Err(error),
            _ => Ok(Self { scope, bound, interfaces: Vec::new() }),
        }
    }

    /// Joins the group on every interface that is up now. Returns whether any address is new.
    pub(super) fn follow_interfaces(&mut self) -> bool {
        let mut found = interface::all();
        found.retain(|interface| self.scope.reaches(interface.ip));
        let mut has_new = false;
        for interface in found.iter().filter(|interface| !self.interfaces.contains(interface)) {
            has_new = true;
            let Some(socket) = self.socket(Port::Mdns, interface.ip) else { continue };
            // It fails for an interface's second address, and on one that has no multicast.
            let _ = match interface.ip {
                IpAddr::V4(ip) => socket.join_multicast_v4(&GROUP.0, &ip),
                IpAddr::V6(_) => socket.join_multicast_v6(&GROUP_V6, interface.index.unwrap_or(0)),
            };
        }
        self.interfaces = found;
        has_new
    }

    pub(super) fn is_this_computer(&self, ip: IpAddr) -> bool {
        self.interfaces.iter().any(|interface| interface.ip == ip)
    }

    fn socket(&self, port: Port, family: IpAddr) -> Option<SockRef<'_>> {
        let found = self.bound.iter().find(|bound| bound.port == port && bound.is_v4 == family.is_ipv4())?;
        Some(SockRef::from(&found.socket))
    }

    /// A packet that cannot be sent is as good as lost, which every caller allows for.
    pub(super) fn send_to(&self, bytes: &[u8], to: SocketAddr) {
        if let Some(socket) = self.socket(Port::Own, to.ip()) {
            let _ = socket.send_to(bytes, &to.into());
        }
    }

    /// Once on each interface, in each family.
    pub(super) fn send_to_group(&self, bytes: &[u8], from: Port, on_v6_too: bool) {
        let mut done = BTreeSet::new();
        for Interface { name, ip, index, .. } in &self.interfaces {
            let Some(socket) = self.socket(from, *ip) else { continue };
            let is_first = done.insert((name, ip.is_ipv4()));
            if !is_first || ip.is_ipv6() && !on_v6_too {
                continue;
            }
            let index = index.unwrap_or(0);
            let (chosen, group) = match ip {
                IpAddr::V4(ip) => (socket.set_multicast_if_v4(ip), SocketAddr::from(GROUP)),
                IpAddr::V6(_) => {
                    (socket.set_multicast_if_v6(index), SocketAddrV6::new(GROUP_V6, GROUP.1, 0, index).into())
                }
            };
            // An interface that cannot multicast is no reason to skip the others.
            if chosen.is_ok() {
                let _ = socket.send_to(bytes, &group.into());
            }
        }
    }

    /// The length of the next packet, its sender, and where it came. `None` for one that is out of
    /// scope, and for an error, which is how Windows tells of a closed port. Safe to cancel.
    pub(super) async fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr, Port)> {
        // Each socket has its turn to be first, so that a flood on one starves no other.
        self.bound.rotate_left(1);
        let received = poll_fn(|context| {
            for Bound { socket, port, .. } in &self.bound {
                let mut filled = ReadBuf::new(buffer);
                if let Poll::Ready(from) = socket.poll_recv_from(context, &mut filled) {
                    return Poll::Ready(from.map(|from| (filled.filled().len(), from, *port)));
                }
            }
            Poll::Pending
        });
        received.await.ok().filter(|(_, from, _)| self.scope.reaches(from.ip()))
    }
}

/// A socket on the mDNS port that has joined the group on this address's interface, and sends there.
pub(crate) fn join_on(ip: Ipv4Addr) -> io::Result<UdpSocket> {
    let socket = bind(Port::Mdns, Ipv4Addr::UNSPECIFIED.into())?;
    socket.join_multicast_v4(GROUP.0, ip)?;
    SockRef::from(&socket).set_multicast_if_v4(&ip)?;
    Ok(socket)
}

fn bind(port: Port, ip: IpAddr) -> io::Result<UdpSocket> {
    /// RFC 6762, 11.
    const HOPS: u32 = 255;
    /// A crowd answers all at once. The system may grant less.
    const RECEIVE_BUFFER_BYTES: usize = 1 << 20;

    let address = SocketAddr::new(ip, if port == Port::Mdns { GROUP.1 } else { 0 });
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if ip.is_ipv4() {
        socket.set_multicast_ttl_v4(HOPS)?;
    } else {
        socket.set_only_v6(true)?;
        socket.set_multicast_hops_v6(HOPS)?;
    }
    if port == Port::Mdns {
        socket.set_reuse_address(true)?;
        #[cfg(unix)]
        socket.set_reuse_port(true)?;
    }
    let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
    socket.bind(&address.into())?;
    socket.set_nonblocking(true)?;
    UdpSocket::from_std(socket.into())
}
