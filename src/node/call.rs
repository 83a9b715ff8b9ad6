//! A call to another app: dial, say hello, and read one answer.

use std::net::SocketAddr;

use parlor_net::{Endpoint, Fingerprint, Inbox, Link, frame};
use tokio::time::timeout;

use super::sender::Sender;
use crate::{
    protocol::{Errand, Hello},
    room::limits::HELLO_TIMEOUT,
};

/// A link, and the first frame that came on it. Dropping it hangs up.
pub(super) struct Opened {
    pub(super) link: Link,
    pub(super) inbox: Inbox,
    pub(super) first_frame: Vec<u8>,
}

impl Opened {
    /// `None` when the peer hangs up, stays silent, or announces more than `limit` bytes. QUIC
    /// would keep a silent peer's link alive for ever, hence the timeout.
    pub(super) async fn read(link: Link, mut inbox: Inbox, limit: usize) -> Option<Self> {
        let first_frame = timeout(HELLO_TIMEOUT, inbox.next(limit)).await.ok()?.ok()?;
        Some(Self { link, inbox, first_frame })
    }
}

/// `None` when no answer of at most `limit` bytes comes. With a `pin`, only that peer may answer.
pub(super) async fn call(
    endpoint: &Endpoint,
    addresses: &[SocketAddr],
    pin: Option<Fingerprint>,
    hello: &Hello,
    limit: usize,
) -> Option<Opened> {
    call_with(endpoint, addresses, pin, &frame::encode(hello), limit).await
}

/// Like [`call`], with a first frame that need not be a hello.
pub(super) async fn call_with(
    endpoint: &Endpoint,
    addresses: &[SocketAddr],
    pin: Option<Fingerprint>,
    first_frame: &[u8],
    limit: usize,
) -> Option<Opened> {
    let (link, inbox) = endpoint.dial(addresses, pin).await.ok()?;
    link.send(first_frame);
    Opened::read(link, inbox, limit).await
}

/// The hello of a call that enters no room, and so gives no addresses and no ratings.
pub(super) fn errand_hello(me: &Sender, errand: Errand) -> Hello {
    Hello { errand, ..Hello::new(me.name.clone(), me.tint) }
}
