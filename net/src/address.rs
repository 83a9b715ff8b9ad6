//! Addresses as people read and type them.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV6};

use crate::{DEFAULT_PORT, Scope, interface};

/// The socket addresses that `text` may mean; none when it is not an address.
///
/// The port, spaces and IPv6 brackets are optional. A name is a [`ComputerName`](crate::ComputerName).
/// A link-local address is tried on every interface, since a zone copied from another computer means nothing here.
pub fn parse(text: &str) -> Vec<SocketAddr> {
    let Some(address) = parse_one(text) else {
        return Vec::new();
    };
    match address {
        SocketAddr::V6(v6) if v6.ip().is_unicast_link_local() => {
            let interfaces = interface::all().into_iter().filter(|i| i.ip.is_ipv6() && !i.ip.is_loopback());
            let mut zones: Vec<u32> = interfaces.filter_map(|i| i.index).collect();
            zones.sort_unstable();
            zones.dedup();
            if zones.is_empty() {
                return vec![address];
            }
            zones.into_iter().map(|zone| SocketAddrV6::new(*v6.ip(), v6.port(), 0, zone).into()).collect()
        }
        _ => vec![address],
    }
}

fn parse_one(text: &str) -> Option<SocketAddr> {
    let mut text: String = narrowed(text).split_whitespace().collect();
    if let Some(zone) = text.find('%') {
        let end = text[zone..].find(']').map_or(text.len(), |length| zone + length);
        text.replace_range(zone..end, "");
    }
    let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
    let address = text.parse().or_else(|_| bare.parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT))).ok()?;
    let ip = address.ip().to_canonical();
    (address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast())
        .then(|| SocketAddr::new(ip, address.port()))
}

/// Chinese and Japanese input methods give full-width digits, letters and punctuation.
pub(crate) fn narrowed(text: &str) -> String {
    /// From a full-width form to its ASCII character.
    const OFFSET: u32 = '！' as u32 - '!' as u32;

    let narrow = |letter| match letter {
        '。' | '｡' => '.',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from_u32(letter as u32 - OFFSET).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

/// This computer's addresses, the one most worth telling a friend first.
pub fn own(scope: Scope, port: u16) -> Vec<SocketAddr> {
    let ips = interface::all().into_iter().map(|interface| interface.ip).filter(|&ip| scope.reaches(ip));
    let addresses: Vec<_> = ips.map(|ip| SocketAddr::new(ip, port)).collect();
    if addresses.is_empty() { vec![(Ipv4Addr::LOCALHOST, port).into()] } else { addresses }
}

/// Puts the easiest to use first: IPv4, then IPv6, then link-local, then loopback.
pub(crate) fn sort(addresses: &mut [SocketAddr]) {
    addresses.sort_by_key(|address| {
        (address.ip().is_loopback(), interface::is_link_local(address.ip()), *address)
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_addresses_are_understood() {
        for (typed, meant) in [
            ("10.77.0.1", "10.77.0.1:47474"),
            (" 10.77.0.1 : 5000\n", "10.77.0.1:5000"),
            ("10。77。0。1：5000", "10.77.0.1:5000"),
            ("１０．７７。０｡１　：５０００", "10.77.0.1:5000"),
            ("［ｆｄ００：：１］：５０００", "[fd00::1]:5000"),
            ("::ffff:10.77.0.1", "10.77.0.1:47474"),
            ("fd00::1", "[fd00::1]:47474"),
            ("[FD00::1]", "[fd00::1]:47474"),
            ("[fe80::1%eth0]:5000", "[fe80::1]:5000"),
            ("fe80::1%3", "[fe80::1]:47474"),
        ] {
            assert_eq!(parse_one(typed), Some(meant.parse().unwrap()), "{typed}");
        }
    }

    #[test]
    fn other_text_is_no_address() {
        for typed in [
            "",
            "Linh's table",
            "10.77.0",
            "10.77.0.1:0",
            "10.77.0.1:70000",
            "0.0.0.0",
            "224.0.0.251",
            "]%",
            "100%",
        ] {
            assert_eq!(parse(typed), [], "{typed}");
        }
    }
}
