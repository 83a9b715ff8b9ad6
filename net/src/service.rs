//! An app's advert, and where on the network it is published.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, SocketAddr},
};

pub(crate) const GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
pub(crate) const MAX_PACKET_BYTES: usize = 9_000;
pub(crate) const SERVICE_TYPE: &str = "_parlor._udp.local.";
/// Rises with every advert. Without it, a field that goes A, B, A can leave browsers on B.
pub(crate) const REVISION: &str = "rev";

/// Another app's advert. It is only a hint: anyone can advertise anything.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Service {
    pub instance: String,
    pub revision: u64,
    pub addresses: Vec<SocketAddr>,
    pub fields: BTreeMap<String, String>,
}

impl Service {
    pub(crate) fn new(
        instance: String,
        addresses: Vec<SocketAddr>,
        mut fields: BTreeMap<String, String>,
    ) -> Self {
        let revision = fields.remove(REVISION).and_then(|text| text.parse().ok()).unwrap_or(0);
        Self { instance, revision, addresses, fields }
    }
}
