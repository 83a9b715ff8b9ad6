//! This computer's network interfaces, and whether multicast works on them.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket},
    time::Duration,
};

use simple_dns::Packet;

use crate::mdns::{GROUP, MAX_PACKET_BYTES, join_on};

/// Linux and macOS name a device after its driver, and Windows names an adapter after its product.
struct Names {
    devices: &'static [&'static str],
    products: &'static [&'static str],
}

const VPN: Names = Names {
    devices: &["tun", "tap", "utun", "wg", "ppp", "zt", "ipsec"],
    products: &["vpn", "wireguard", "wintun", "tailscale", "zerotier", "nordlynx", "hamachi", "warp"],
};
const VIRTUAL: Names = Names {
    devices: &["docker", "br-", "virbr", "lxc", "lxd", "podman", "bridge1", "vnic", "awdl", "llw", "anpi"],
    // Hyper-V calls a real network `vEthernet (…)` too, so only its own switches are named here.
    products: &["vmware", "vmnet", "virtualbox", "vboxnet", "(wsl", "(default switch)", "(nat)"],
};
/// Set aside for documentation (RFC 5737 and 3849), so only a default route leads to them.
const FAR_AWAY: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1))];
const ECHO_TIME: Duration = Duration::from_millis(500);

/// From the likeliest to lead to friends to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Lan,
    Vpn,
    /// For containers or virtual machines.
    Virtual,
    Loopback,
}

/// One address of an interface that is up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
    pub kind: Kind,
    pub(crate) index: Option<u32>,
}

/// Best first: by kind, then the default route's interface, and then IPv4, IPv6, link-local.
pub fn all() -> Vec<Interface> {
    let describe = |found: if_addrs::Interface| Interface {
        ip: found.ip(),
        kind: if found.is_loopback() {
            Kind::Loopback
        } else if found.is_p2p() {
            Kind::Vpn
        } else {
            guess_kind(&found.name, found.ip())
        },
        index: found.index,
        name: found.name,
    };
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = found.filter(|found| found.is_oper_up() || found.is_loopback());
    rank(up.map(describe).collect(), FAR_AWAY.into_iter().find_map(source_towards))
}

/// The address that the system would send from. Connecting a UDP socket only looks the route up,
/// and sends nothing.
fn source_towards(destination: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if destination.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((destination, crate::DEFAULT_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// `routed` is the default route's address. Its interface is a real network whatever its name,
/// unless it is a VPN's: a VPN takes that route, and friends are still on the network beneath it.
fn rank(mut interfaces: Vec<Interface>, routed: Option<IpAddr>) -> Vec<Interface> {
    let main = interfaces.iter().find(|one| Some(one.ip) == routed).map(|one| one.name.clone());
    let is_main = |one: &Interface| Some(&one.name) == main.as_ref();
    for one in &mut interfaces {
        if is_main(one) && one.kind == Kind::Virtual {
            one.kind = Kind::Lan;
        }
    }
    interfaces
        .sort_by_key(|one| (one.kind, is_link_local(one.ip), Some(one.ip) != routed, !is_main(one), one.ip));
    interfaces
}

/// Systems do not say what an interface is for, and a LAN need not have a default route.
fn guess_kind(name: &str, ip: IpAddr) -> Kind {
    let name = name.to_lowercase();
    let is_among = |names: &Names| {
        names.devices.iter().any(|device| name.starts_with(device))
            || names.products.iter().any(|product| name.contains(product))
    };
    // Of a container's cable, only the end inside it is given an address.
    let is_outer_end = name.starts_with("veth") && !name.starts_with("vethernet") && is_link_local(ip);
    if is_among(&VPN) {
        Kind::Vpn
    } else if is_among(&VIRTUAL) || is_outer_end {
        Kind::Virtual
    } else {
        Kind::Lan
    }
}

pub(crate) fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

/// Whether an mDNS packet sent from this address comes back to us. It passes our own firewall both
/// ways, and says nothing of the network beyond.
pub async fn hears_multicast(ip: Ipv4Addr) -> bool {
    tokio::time::timeout(ECHO_TIME, echo(ip)).await.is_ok_and(|heard| heard.is_ok())
}

async fn echo(ip: Ipv4Addr) -> io::Result<()> {
    let socket = join_on(ip)?;
    // A query with no question, which nobody answers.
    let sent = Packet::new_query(rand::random()).build_bytes_vec().map_err(io::Error::other)?;
    socket.send_to(&sent, GROUP).await?;
    let mut heard = vec![0; MAX_PACKET_BYTES];
    loop {
        let length = socket.recv(&mut heard).await?;
        if heard[..length] == sent {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The best of these interfaces, and its kind.
    fn best(interfaces: &[(&str, &str)], routed: Option<&str>) -> (String, Kind) {
        let describe = |&(name, ip): &(&str, &str)| {
            let ip = ip.parse().unwrap();
            Interface { name: name.to_owned(), ip, kind: guess_kind(name, ip), index: None }
        };
        let first =
            rank(interfaces.iter().map(describe).collect(), routed.map(|ip| ip.parse().unwrap())).remove(0);
        (first.name, first.kind)
    }

    #[test]
    fn default_route_comes_first_whatever_its_adapter_is_called() {
        for name in ["vEthernet (Ext)", "br-lan", "WLAN", "以太网"] {
            let interfaces = [("Ethernet 3", "192.168.0.1"), (name, "192.168.1.20")];
            assert_eq!(best(&interfaces, Some("192.168.1.20")), (name.to_owned(), Kind::Lan));
        }
    }

    #[test]
    fn without_a_default_route_a_real_network_comes_before_those_of_virtual_machines() {
        for other in [
            "VMware Network Adapter VMnet8",
            "VirtualBox Host-Only Network",
            "vEthernet (WSL (Hyper-V firewall))",
            "vEthernet (Default Switch)",
            "bridge100",
            "docker0",
        ] {
            let interfaces = [(other, "172.17.0.1"), ("vEthernet(Ext)", "192.168.1.20")];
            assert_eq!(best(&interfaces, None), ("vEthernet(Ext)".to_owned(), Kind::Lan));
        }
    }

    #[test]
    fn vpn_that_takes_the_default_route_comes_after_the_lan() {
        for vpn in ["tun0", "utun4", "OpenVPN Wintun", "ProtonVPN"] {
            let interfaces = [(vpn, "10.8.0.2"), ("Wi-Fi", "192.168.1.20")];
            assert_eq!(best(&interfaces, Some("10.8.0.2")), ("Wi-Fi".to_owned(), Kind::Lan));
        }
    }
}
