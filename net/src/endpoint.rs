//! The app's UDP port, for dialling and for accepting links.
//!
//! IPv4 and IPv6 each get a socket of their own, on the same port, because systems disagree on
//! whether one socket may serve both. A computer that lacks one family works with the other.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use quinn::{AckFrequencyConfig, Runtime, TokioRuntime, TransportConfig};
use socket2::{Domain, Socket, Type};
use tokio::{sync::watch, task::JoinSet, time::timeout};

use crate::{
    DEFAULT_PORT, Fingerprint, Identity, Inbox, Link, Scope,
    probe::{Probe, Probes},
    status::{Board, SharedPort},
    stream, tls,
};

/// A link must outlive a Wi-Fi scan or a roam, which can take seconds. The lower of the two ends'
/// values counts, and release 1 offers 2 s.
const IDLE_TIMEOUT: Duration = Duration::from_secs(12);
/// Short enough that a second without a packet means something, even on a network that loses some.
const KEEP_ALIVE: Duration = Duration::from_millis(200);
/// For a handshake, and on the accepting side for the first bytes too.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(3);
/// IPv4's headers are 20 bytes shorter, which is more than a tick.
const V4_HEAD_START: Duration = Duration::from_millis(30);
const MAX_ADDRESSES_RACED: usize = 16;
/// The usual buffer holds the first packets of fewer than 100 callers, and drops players' with the rest.
const RECEIVE_BUFFER_BYTES: usize = 1 << 20;
const PORT_TRIES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DialError {
    #[error("nothing answered")]
    Unreachable,
    #[error("another app than the expected one answered")]
    WrongPeer,
}

#[derive(Clone)]
pub struct Endpoint {
    v4: Option<quinn::Endpoint>,
    v6: Option<quinn::Endpoint>,
    port: u16,
    scope: Scope,
    identity: Identity,
    board: Board,
    probes: Probes,
    /// Each link that is still writing holds a receiver.
    writers: watch::Sender<()>,
}

/// A peer that wants to connect. Dropping it refuses the peer.
pub struct Knock {
    incoming: quinn::Incoming,
    busy: watch::Receiver<()>,
}

impl Endpoint {
    /// Listens on [`DEFAULT_PORT`], or on any free port when that is taken. Needs a tokio runtime.
    pub fn bind(identity: Identity, scope: Scope) -> io::Result<Self> {
        let mut result = Self::bind_port(&identity, scope, DEFAULT_PORT);
        // A port that is free for IPv4 can be taken for IPv6, hence several tries.
        for _ in 0..PORT_TRIES {
            result = result.or_else(|_| Self::bind_port(&identity, scope, 0));
        }
        result
    }

    fn bind_port(identity: &Identity, scope: Scope, mut port: u16) -> io::Result<Self> {
        let [v4_ip, v6_ip]: [IpAddr; 2] = match scope {
            Scope::Lan => [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()],
            Scope::Loopback => [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
        };
        let (board, probes) = (Board::new(None), Probes::default());
        let v4 = listen(identity, &board, &probes, SocketAddr::new(v4_ip, port));
        // With port 0 the system chooses, and IPv6 must take the port that IPv4 was given.
        if let Ok(v4) = &v4 {
            port = v4.local_addr()?.port();
        }
        let v6 = listen(identity, &board, &probes, SocketAddr::new(v6_ip, port));
        if let Ok(v6) = &v6 {
            port = v6.local_addr()?.port();
        }
        match (v4, v6) {
            (Err(error), Err(_)) => Err(error),
            (Err(error), _) | (_, Err(error)) if error.kind() == io::ErrorKind::AddrInUse => Err(error),
            (v4, v6) => Ok(Self {
                v4: v4.ok(),
                v6: v6.ok(),
                port,
                scope,
                identity: identity.clone(),
                board,
                probes,
                writers: watch::Sender::new(()),
            }),
        }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Shows `identity` in every later handshake. The port and the open links stay. Clones that were
    /// made before go on dialling with the old one.
    pub fn set_identity(&mut self, identity: Identity) {
        for endpoint in [&self.v4, &self.v6].into_iter().flatten() {
            endpoint.set_server_config(Some(server_config(&identity)));
        }
        self.identity = identity;
    }

    /// Starts watching for a crash of the app at an address that is linked to, or is being dialled.
    pub fn probe(&self, address: SocketAddr) -> io::Result<Probe> {
        self.probes.add(address)
    }

    /// What is put there is what the port answers to status requests.
    pub(crate) fn board(&self) -> Board {
        self.board.clone()
    }

    /// Waits for the next peer. Safe to cancel.
    pub async fn accept(&self) -> Option<Knock> {
        async fn next(endpoint: Option<&quinn::Endpoint>) -> Option<quinn::Incoming> {
            endpoint?.accept().await
        }
        let incoming = tokio::select! {
            Some(incoming) = next(self.v4.as_ref()) => incoming,
            Some(incoming) = next(self.v6.as_ref()) => incoming,
            else => return None,
        };
        Some(Knock { incoming, busy: self.writers.subscribe() })
    }

    /// Races all of one peer's addresses and keeps the first that proves to be `pin`. Without a
    /// pin, whoever answers is accepted, and [`Link::peer`] says who that was.
    pub async fn dial(
        &self,
        addresses: &[SocketAddr],
        pin: Option<Fingerprint>,
    ) -> Result<(Link, Inbox), DialError> {
        let mut config = quinn::ClientConfig::new(tls::client(&self.identity, pin));
        config.transport_config(transport());
        let mut race = JoinSet::new();
        let has_v4 = addresses.iter().any(SocketAddr::is_ipv4);
        for &address in addresses.iter().filter(|a| self.scope.reaches(a.ip())).take(MAX_ADDRESSES_RACED) {
            let endpoint = if address.is_ipv4() { &self.v4 } else { &self.v6 };
            let Some(endpoint) = endpoint.clone() else { continue };
            let config = config.clone();
            let wait = if address.is_ipv6() && has_v4 { V4_HEAD_START } else { Duration::ZERO };
            race.spawn(timeout(HANDSHAKE_TIMEOUT, async move {
                if !wait.is_zero() {
                    tokio::time::sleep(wait).await;
                }
                let connecting = endpoint.connect_with(config, address, tls::SERVER_NAME);
                let connection = connecting.map_err(|_| quinn::ConnectionError::LocallyClosed)?.await?;
                connection.open_bi().await.map(|streams| (connection, streams))
            }));
        }
        // Returning drops the race, which aborts the handshakes that lost.
        let mut failure = DialError::Unreachable;
        while let Some(finished) = race.join_next().await {
            match finished {
                Ok(Ok(Ok((connection, (send, receive))))) => {
                    return stream::open(connection, send, receive, self.writers.subscribe())
                        .ok_or(DialError::WrongPeer);
                }
                Ok(Ok(Err(quinn::ConnectionError::TransportError(_)))) => failure = DialError::WrongPeer,
                _ => {}
            }
        }
        Err(failure)
    }

    /// Waits, briefly, until the links that were dropped have delivered their last frames.
    pub async fn close(self) {
        /// Long enough for the closing packets to leave.
        const LAST_PACKETS: Duration = Duration::from_millis(50);

        let _ = timeout(stream::LINGER, self.writers.closed()).await;
        for endpoint in [self.v4, self.v6].into_iter().flatten() {
            endpoint.close(0u8.into(), b"");
            let _ = timeout(LAST_PACKETS, endpoint.wait_idle()).await;
        }
    }
}

impl Knock {
    /// Completes the handshake. `None` when the peer fails to prove its identity, or stays silent.
    pub async fn answer(self) -> Option<(Link, Inbox)> {
        let handshake = async {
            let connection = self.incoming.await.ok()?;
            let (send, receive) = connection.accept_bi().await.ok()?;
            stream::open(connection, send, receive, self.busy)
        };
        timeout(HANDSHAKE_TIMEOUT, handshake).await.ok()?
    }
}

fn listen(
    identity: &Identity,
    board: &Board,
    probes: &Probes,
    address: SocketAddr,
) -> io::Result<quinn::Endpoint> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    // The system may grant less.
    let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
    socket.bind(&address.into())?;
    let server = server_config(identity);
    // Half the usual length, since a connection id is in every packet and a tick is smaller still.
    let mut config = quinn::EndpointConfig::default();
    config.cid_generator(|| Box::new(quinn_proto::RandomConnectionIdGenerator::new(4)));
    let socket = SharedPort::new(TokioRuntime.wrap_udp_socket(socket.into())?, board.clone(), probes.clone());
    quinn::Endpoint::new_with_abstract_socket(config, Some(server), Arc::new(socket), Arc::new(TokioRuntime))
}

fn server_config(identity: &Identity) -> quinn::ServerConfig {
    let mut config = quinn::ServerConfig::with_crypto(tls::server(identity));
    config.transport_config(transport());
    config
}

/// QUIC's defaults suit the internet. Assuming a short round trip, and acknowledging at once,
/// repairs a lost packet on a LAN in milliseconds.
fn transport() -> Arc<TransportConfig> {
    let mut acks = AckFrequencyConfig::default();
    acks.max_ack_delay(Some(Duration::from_millis(2))).ack_eliciting_threshold(0u8.into());
    let mut config = TransportConfig::default();
    config
        .initial_rtt(Duration::from_millis(10))
        .ack_frequency_config(Some(acks))
        .keep_alive_interval(Some(KEEP_ALIVE))
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .mtu_discovery_config(None);
    Arc::new(config)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::LinkError;

    fn endpoint(identity: &Identity) -> Endpoint {
        Endpoint::bind_port(identity, Scope::Loopback, 0).unwrap()
    }

    fn identity() -> Identity {
        Identity::generate().unwrap()
    }

    type Ends = (Result<(Link, Inbox), DialError>, Option<(Link, Inbox)>);

    async fn connect(client: &Endpoint, server: &Endpoint, ip: IpAddr, pin: Option<Fingerprint>) -> Ends {
        let dial = async {
            let dialled = client.dial(&[SocketAddr::new(ip, server.port())], pin).await;
            dialled.inspect(|(link, _)| link.send(b"hello"))
        };
        tokio::join!(dial, async { server.accept().await?.answer().await })
    }

    const V4: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

    #[tokio::test]
    async fn both_ends_learn_who_the_other_is_over_either_family() {
        let (a, b) = (identity(), identity());
        let (client, server) = (endpoint(&a), endpoint(&b));
        let v6 = server.v6.as_ref().map(|_| Ipv6Addr::LOCALHOST.into());
        for ip in [V4].into_iter().chain(v6) {
            let (dialled, accepted) = connect(&client, &server, ip, Some(b.fingerprint())).await;
            let ((to_server, _inbox), (to_client, mut inbox)) = (dialled.unwrap(), accepted.unwrap());
            assert_eq!((to_server.peer(), to_client.peer()), (b.fingerprint(), a.fingerprint()));
            assert_eq!(inbox.next(5).await.unwrap(), b"hello");
        }
    }

    #[tokio::test]
    async fn host_with_another_certificate_is_refused() {
        let pin = Some(identity().fingerprint());
        let (dialled, _) = connect(&endpoint(&identity()), &endpoint(&identity()), V4, pin).await;
        assert_eq!(dialled.err(), Some(DialError::WrongPeer));
    }

    #[tokio::test]
    async fn host_with_a_stolen_certificate_is_refused() {
        let victim = identity();
        let server = endpoint(&Identity::posing_as(&victim));
        let (dialled, _) = connect(&endpoint(&identity()), &server, V4, Some(victim.fingerprint())).await;
        assert_eq!(dialled.err(), Some(DialError::WrongPeer));
    }

    #[tokio::test]
    async fn guest_with_a_stolen_certificate_is_refused() {
        let client = endpoint(&Identity::posing_as(&identity()));
        let (_, accepted) = connect(&client, &endpoint(&identity()), V4, None).await;
        assert!(accepted.is_none());
    }

    #[tokio::test]
    async fn oversized_frame_is_refused() {
        let (_dialled, accepted) = connect(&endpoint(&identity()), &endpoint(&identity()), V4, None).await;
        let (_link, mut inbox) = accepted.unwrap();
        assert_eq!(inbox.next(4).await, Err(LinkError::Oversized(5)));
    }

    #[tokio::test]
    async fn frames_of_any_size_stay_apart_and_each_meets_its_own_limit() {
        let (dialled, accepted) = connect(&endpoint(&identity()), &endpoint(&identity()), V4, None).await;
        let (_dialler, mut inbox) = dialled.unwrap();
        let (link, _inbox) = accepted.unwrap();
        let bodies = [3, 0, 5_000, 1, 1_025, 1_024, 2].map(|length| vec![length as u8; length]);
        for body in &bodies {
            link.send(body);
        }
        link.send(&[0; 70_000]);
        for body in bodies {
            assert_eq!(inbox.next(body.len()).await, Ok(body));
        }
        assert_eq!(inbox.next(69_999).await, Err(LinkError::Oversized(70_000)));
    }

    #[tokio::test]
    async fn dropped_link_delivers_what_was_queued() {
        let (dialled, accepted) = connect(&endpoint(&identity()), &endpoint(&identity()), V4, None).await;
        let ((_link, mut inbox), (link, _inbox)) = (dialled.unwrap(), accepted.unwrap());
        link.send(&[7; 300_000]);
        drop(link);
        assert_eq!(inbox.next(1 << 20).await.unwrap(), [7; 300_000]);
        assert_eq!(inbox.next(1 << 20).await, Err(LinkError::Closed));
    }

    #[tokio::test]
    async fn writing_to_a_peer_that_has_stopped_listening_does_not_cut_off_its_last_words() {
        let (dialled, accepted) = connect(&endpoint(&identity()), &endpoint(&identity()), V4, None).await;
        let ((staying, mut inbox), (leaving, deaf)) = (dialled.unwrap(), accepted.unwrap());
        drop(deaf);
        for _ in 0..10 {
            staying.send(b"ack");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        leaving.send(b"bye");
        assert_eq!(inbox.next(3).await.unwrap(), b"bye");
    }

    #[tokio::test]
    async fn dead_address_does_not_hold_up_a_live_one() {
        let (client, server) = (endpoint(&identity()), endpoint(&identity()));
        let silent = std::net::UdpSocket::bind((V4, 0)).unwrap();
        let addresses = [silent.local_addr().unwrap(), SocketAddr::new(V4, server.port())];
        tokio::spawn(async move { server.accept().await?.answer().await });
        assert_eq!(client.dial(&addresses, None).await.unwrap().0.address(), addresses[1]);
    }
}
