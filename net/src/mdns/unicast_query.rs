//! A head start for a new browser: one mDNS question from a port of our own, which is answered by unicast.
//!
//! A responder multicasts a record once a second at most, so an ordinary browser that starts just
//! after an announcement waits up to a second. Unicast answers have no such limit (RFC 6762, 6.7).

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use simple_dns::{CLASS, Name, Packet, Question, TYPE, rdata::RData};
use socket2::SockRef;
use tokio::net::UdpSocket;

use super::service::{GROUP, MAX_PACKET_BYTES, SERVICE_TYPE, Service};
use crate::{Scope, address};

pub(crate) struct UnicastQuery {
    socket: UdpSocket,
}

impl UnicastQuery {
    /// Asks on every IPv4 interface in scope.
    pub(crate) fn ask(scope: Scope) -> io::Result<Self> {
        let own = if scope == Scope::Loopback { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let socket = std::net::UdpSocket::bind((own, 0))?;
        socket.set_nonblocking(true)?;
        let mut packet = Packet::new_query(0);
        packet.questions.push(Question::new(
            Name::new_unchecked(SERVICE_TYPE),
            TYPE::PTR.into(),
            CLASS::IN.into(),
            false,
        ));
        let question = packet.build_bytes_vec().map_err(io::Error::other)?;
        for address in address::own(scope, 0) {
            if let IpAddr::V4(ip) = address.ip() {
                // An interface that cannot multicast is no reason to skip the others.
                let _ = SockRef::from(&socket)
                    .set_multicast_if_v4(&ip)
                    .and_then(|()| socket.send_to(&question, GROUP));
            }
        }
        Ok(Self { socket: UdpSocket::from_std(socket)? })
    }

    /// Safe to cancel.
    pub(crate) async fn next(&self) -> Option<Service> {
        let mut bytes = vec![0; MAX_PACKET_BYTES];
        loop {
            let (length, from) = self.socket.recv_from(&mut bytes).await.ok()?;
            if let Some(service) = Service::from_answer(&bytes[..length], from.ip()) {
                return Some(service);
            }
        }
    }
}

impl Service {
    /// From one DNS packet that holds its SRV and TXT records.
    pub fn from_answer(bytes: &[u8], from: IpAddr) -> Option<Self> {
        let packet = Packet::parse(bytes).ok()?;
        let records = || packet.answers.iter().chain(&packet.additional_records);
        let (name, port) = records().find_map(|record| match &record.rdata {
            RData::SRV(service) => Some((&record.name, service.port)),
            _ => None,
        })?;
        let fields = records().find_map(|record| match &record.rdata {
            RData::TXT(text) if record.name == *name => Some(text.attributes()),
            _ => None,
        })?;
        let fields = fields.into_iter().map(|(key, value)| (key, value.unwrap_or_default())).collect();
        Some(Self::new(format!("{name}."), vec![SocketAddr::new(from, port)], fields))
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, time::Duration};

    use super::*;
    use crate::{Presence, Sighting};

    #[tokio::test]
    async fn unicast_query_and_browser_tell_of_the_same_service() {
        let mut presence = Presence::start(Scope::Loopback).unwrap();
        let fields = BTreeMap::from([("test".to_owned(), format!("跑 {}", std::process::id()))]);
        presence.advertise(5, &fields).unwrap();
        let both = async {
            let browser = presence.browse().unwrap();
            let seen = loop {
                match browser.next().await.unwrap() {
                    Sighting::Seen(service) if service.fields == fields => break service,
                    _ => {}
                }
            };
            let query = UnicastQuery::ask(Scope::Loopback).unwrap();
            while query.next().await.unwrap() != seen {}
        };
        tokio::time::timeout(Duration::from_secs(30), both).await.unwrap();
    }
}
