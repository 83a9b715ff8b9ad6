//! The DNS packets that a watcher sends, and what it makes of those that it hears.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr, SocketAddrV6},
};

use simple_dns::{
    CLASS, Name, Packet, PacketFlag, Question, ResourceRecord, TYPE,
    rdata::{RData, SRV},
};

use super::service::{SERVICE_TYPE, host_name, instance_name};

/// The id of a watcher's questions. Responders ignore it (RFC 6762, 18.1), and browsers send 0, so it
/// tells the two apart.
const WATCHER_ID: u16 = u16::from_be_bytes(*b"PR");
/// A browser asks again when 80% of this has passed.
const ROLL_CALL_TTL_S: u32 = 4;
const MAX_SERVICES_IN_PACKET: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Records(Records),
    Goodbye {
        instance: String,
    },
    /// About one instance, or about all.
    Question {
        instance: Option<String>,
        is_from_watcher: bool,
    },
}

/// What one packet says of one instance. A responder leaves out what it sent within the last second.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Records {
    pub(super) instance: String,
    /// Empty without an SRV record, or without the addresses of the host that it names.
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) fields: Option<BTreeMap<String, String>>,
}

/// Asks every app for its whole advert.
pub(super) fn question_to_all() -> Vec<u8> {
    question(SERVICE_TYPE, TYPE::PTR)
}

/// Asks one app for its port and addresses, which is the shortest sign of life that it can give.
pub(super) fn question_to(instance: &str) -> Vec<u8> {
    question(instance, TYPE::SRV)
}

fn question(name: &str, kind: TYPE) -> Vec<u8> {
    let mut packet = Packet::new_query(WATCHER_ID);
    packet.questions.push(Question::new(Name::new_unchecked(name), kind.into(), CLASS::IN.into(), false));
    bytes(&packet)
}

/// Our own SRV record with a short TTL, so that any browser which follows it soon asks for it again.
pub(super) fn roll_call(id: u64, port: u16) -> Vec<u8> {
    let instance = instance_name(id);
    let host = host_name(id);
    let service = RData::SRV(SRV { priority: 0, weight: 0, port, target: Name::new_unchecked(&host) });
    let record = ResourceRecord::new(Name::new_unchecked(&instance), CLASS::IN, ROLL_CALL_TTL_S, service);
    let mut packet = Packet::new_reply(0);
    packet.set_flags(PacketFlag::AUTHORITATIVE_ANSWER);
    packet.answers.push(record.with_cache_flush(true));
    bytes(&packet)
}

fn bytes(packet: &Packet<'_>) -> Vec<u8> {
    packet.build_bytes_vec().expect("writing one record to memory cannot fail")
}

/// All that a packet says about our service type. A broken packet says nothing.
pub(super) fn read(bytes: &[u8], from: SocketAddr) -> Vec<Heard> {
    let Ok(packet) = Packet::parse(bytes) else { return Vec::new() };
    let service_type = Name::new_unchecked(SERVICE_TYPE);
    if packet.has_flags(PacketFlag::RESPONSE) {
        return read_response(&packet, &service_type, from);
    }
    let is_from_watcher = packet.id() == WATCHER_ID;
    let mut heard = Vec::new();
    for Question { qname, .. } in packet.questions.iter().take(MAX_SERVICES_IN_PACKET) {
        if *qname == service_type {
            heard.push(Heard::Question { instance: None, is_from_watcher });
        } else if qname.is_subdomain_of(&service_type) {
            heard.push(Heard::Question { instance: Some(text(qname)), is_from_watcher });
        }
    }
    heard
}

fn read_response(packet: &Packet<'_>, service_type: &Name<'_>, from: SocketAddr) -> Vec<Heard> {
    let records = || packet.answers.iter().chain(&packet.additional_records);
    // A TTL of 0 withdraws a record.
    let live = || records().filter(|record| record.ttl > 0);
    let mut heard = Vec::new();
    let mut instances = Vec::new();
    for record in records() {
        if heard.len() + instances.len() == MAX_SERVICES_IN_PACKET {
            break;
        }
        match &record.rdata {
            RData::PTR(instance) if record.ttl == 0 && record.name == *service_type => {
                heard.push(Heard::Goodbye { instance: text(&instance.0) });
            }
            RData::SRV(_) | RData::TXT(_)
                if record.ttl > 0
                    && record.name.is_subdomain_of(service_type)
                    && !instances.contains(&&record.name) =>
            {
                instances.push(&record.name);
            }
            _ => {}
        }
    }
    for instance in instances {
        let mut addresses = Vec::new();
        let mut fields = None;
        let mut service = None;
        for record in live().filter(|record| record.name == *instance) {
            match &record.rdata {
                RData::SRV(found) => service = Some(found),
                RData::TXT(found) => fields = Some(found),
                _ => {}
            }
        }
        if let Some(service) = service {
            let of_host = live().filter(|record| record.name == service.target);
            addresses.extend(of_host.filter_map(|record| address(&record.rdata, service.port, from)));
        }
        let fields = fields.map(|found| {
            found.attributes().into_iter().map(|(key, value)| (key, value.unwrap_or_default())).collect()
        });
        heard.push(Heard::Records(Records { instance: text(instance), addresses, fields }));
    }
    heard
}

/// `None` for any other record, and for an address that cannot lead to the sender.
fn address(record: &RData<'_>, port: u16, from: SocketAddr) -> Option<SocketAddr> {
    let ip = match record {
        RData::A(found) => IpAddr::V4(found.address.into()),
        RData::AAAA(found) => IpAddr::V6(found.address.into()),
        _ => return None,
    };
    if port == 0 || ip.is_unspecified() || ip.is_multicast() || ip.is_loopback() && !from.ip().is_loopback() {
        return None;
    }
    match (ip, from) {
        // Such an address needs an interface, and only a sender's link-local address comes with one.
        (IpAddr::V6(ip), SocketAddr::V6(from)) if ip.is_unicast_link_local() && from.scope_id() != 0 => {
            Some(SocketAddrV6::new(ip, port, 0, from.scope_id()).into())
        }
        (IpAddr::V6(ip), _) if ip.is_unicast_link_local() => None,
        _ => Some(SocketAddr::new(ip, port)),
    }
}

fn text(name: &Name<'_>) -> String {
    format!("{name}.")
}

#[cfg(test)]
mod tests {
    use std::net::Ipv6Addr;

    use simple_dns::rdata::{PTR, TXT};

    use super::*;

    fn announcement(ttl: u32, ip: IpAddr) -> Vec<u8> {
        let (instance, host) = (instance_name(7), host_name(7));
        let (instance, host) = (Name::new_unchecked(&instance), Name::new_unchecked(&host));
        let address = match ip {
            IpAddr::V4(ip) => RData::A(ip.into()),
            IpAddr::V6(ip) => RData::AAAA(ip.into()),
        };
        let mut packet = Packet::new_reply(0);
        for (name, data) in [
            (Name::new_unchecked(SERVICE_TYPE), RData::PTR(PTR(instance.clone()))),
            (instance.clone(), RData::SRV(SRV { priority: 0, weight: 0, port: 5, target: host.clone() })),
            (instance, RData::TXT(TXT::new().with_string("name=跑").unwrap())),
            (host, address),
        ] {
            packet.answers.push(ResourceRecord::new(name, CLASS::IN, ttl, data));
        }
        bytes(&packet)
    }

    fn neighbour() -> SocketAddr {
        "10.77.0.1:5353".parse().unwrap()
    }

    fn addresses(ip: &str, from: SocketAddr) -> Vec<SocketAddr> {
        match read(&announcement(120, ip.parse().unwrap()), from).remove(0) {
            Heard::Records(records) => records.addresses,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn announcement_is_read_and_a_ttl_of_zero_is_a_goodbye() {
        let instance = instance_name(7);
        let records = Records {
            instance: instance.clone(),
            addresses: vec!["10.77.0.1:5".parse().unwrap()],
            fields: Some(BTreeMap::from([("name".into(), "跑".into())])),
        };
        assert_eq!(read(&announcement(120, neighbour().ip()), neighbour()), [Heard::Records(records)]);
        assert_eq!(read(&announcement(0, neighbour().ip()), neighbour()), [Heard::Goodbye { instance }]);
    }

    #[test]
    fn link_local_address_takes_the_interface_that_it_was_heard_on() {
        let ip: Ipv6Addr = "fe80::1".parse().unwrap();
        let from = SocketAddrV6::new(ip, 5353, 0, 3).into();
        assert_eq!(addresses("fe80::1", from), [SocketAddrV6::new(ip, 5, 0, 3).into()]);
    }

    #[test]
    fn address_that_cannot_lead_to_the_sender_is_dropped() {
        for ip in ["127.0.0.1", "0.0.0.0", "224.0.0.251", "ff02::1", "fe80::1"] {
            assert_eq!(addresses(ip, neighbour()), [], "{ip}");
        }
    }

    #[test]
    fn question_from_a_browser_is_told_from_a_watchers() {
        let mut bytes = question_to_all();
        assert_eq!(read(&bytes, neighbour()), [Heard::Question { instance: None, is_from_watcher: true }]);
        bytes[..2].fill(0);
        assert_eq!(read(&bytes, neighbour()), [Heard::Question { instance: None, is_from_watcher: false }]);
        assert_eq!(read(&question("_ipp._tcp.local.", TYPE::PTR), neighbour()), []);
    }

    #[test]
    fn cut_packet_says_nothing() {
        let whole = announcement(120, neighbour().ip());
        for length in 0..whole.len() {
            assert_eq!(read(&whole[..length], neighbour()), []);
        }
    }
}
