//! An app's advert, and where on the network it is published.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

pub(crate) const GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
pub(super) const GROUP_V6: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 0xfb);
pub(crate) const MAX_PACKET_BYTES: usize = 9_000;
pub(super) const SERVICE_TYPE: &str = "_parlor._udp.local.";
/// Rises with every advert. Without it, a field that goes A, B, A can leave browsers on B.
pub(super) const REVISION: &str = "rev";
/// The key by which an app says that its port answers status requests.
pub(super) const ANSWERS_STATUS: &str = "status";
const LABEL_PREFIX: &str = "parlor-";

/// Another app's advert. It is only a hint: anyone can advertise anything.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Service {
    pub instance: String,
    pub revision: u64,
    pub addresses: Vec<SocketAddr>,
    pub fields: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sighting {
    /// New or changed; replaces what was known of the instance.
    Seen(Service),
    /// An early answer to a unicast query, with one address.
    /// No `Gone` follows it, unless it is `Seen` too.
    Glimpsed(Service),
    Gone {
        instance: String,
    },
}

impl Service {
    pub(super) fn new(
        instance: String,
        addresses: Vec<SocketAddr>,
        mut fields: BTreeMap<String, String>,
    ) -> Self {
        let revision = fields.remove(REVISION).and_then(|text| text.parse().ok()).unwrap_or(0);
        Self { instance, revision, addresses, fields }
    }
}

/// An app draws its `id` at random, and both its names begin with this.
pub(super) fn label(id: u64) -> String {
    format!("{LABEL_PREFIX}{id:016x}")
}

pub(super) fn instance_name(id: u64) -> String {
    format!("{}.{SERVICE_TYPE}", label(id))
}

pub(super) fn host_name(id: u64) -> String {
    format!("{}.local.", label(id))
}

/// The reverse of [`instance_name`].
pub(super) fn id_in(instance: &str) -> Option<u64> {
    let (digits, _) = instance.strip_prefix(LABEL_PREFIX)?.split_once('.')?;
    u64::from_str_radix(digits, 16).ok().filter(|&id| instance_name(id) == instance)
}
