//! This computer's network interfaces, and whether multicast works on them.

use std::{
    io,
    net::{IpAddr, Ipv4Addr},
    time::Duration,
};

use simple_dns::Packet;

use crate::mdns::{GROUP, MAX_PACKET_BYTES, join_on};

const VPN_NAMES: [&str; 9] = ["tun", "tap", "utun", "wg", "ppp", "tailscale", "zt", "nordlynx", "vpn"];
const VIRTUAL_NAMES: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman"];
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

/// Best first: by kind, and then IPv4, IPv6, link-local.
pub fn all() -> Vec<Interface> {
    let found = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|i| i.is_oper_up() || i.is_loopback());
    let mut all: Vec<_> =
        found.map(|i| Interface { ip: i.ip(), kind: kind(&i), index: i.index, name: i.name }).collect();
    all.sort_by_key(|interface| (interface.kind, is_link_local(interface.ip), interface.ip));
    all
}

/// Systems do not say what an interface is for, so this goes mostly by its name.
fn kind(interface: &if_addrs::Interface) -> Kind {
    let is_named = |names: &[&str]| names.iter().any(|name| interface.name.to_lowercase().starts_with(name));
    if interface.is_loopback() {
        Kind::Loopback
    } else if interface.is_p2p() || is_named(&VPN_NAMES) {
        Kind::Vpn
    } else if is_named(&VIRTUAL_NAMES) {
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
