//! Bounds on what browsers can make the gateway hold or do. docs/phones.md lists them.

use std::{num::NonZeroU32, time::Duration};

use governor::Quota;

/// Open connections. A browser opens up to six to load the page, and keeps one. Phones behind a travel
/// router share an address, and may all scan at once.
pub(super) const MAX_CONNECTIONS: usize = 256;
pub(super) const MAX_CONNECTIONS_OF_ONE: usize = 112;
/// Browsers that have given the code, counting those whose place is being kept.
pub(super) const MAX_VISITORS: usize = 64;
pub(super) const MAX_VISITORS_OF_ONE: usize = 16;
/// The head of a request. Cookies of other pages at the same address come along in it.
pub(super) const MAX_HEAD_BYTES: usize = 16 << 10;
/// The longest chat line takes under 2.5 KiB, however it is escaped.
pub(super) const MAX_MESSAGE_BYTES: usize = 4 << 10;

/// New connections, for each address.
pub(super) const CONNECTING: Quota = quota(200, 20);
/// Messages and pongs, for each socket. A finger that slides over a board sends a few dozen a second.
pub(super) const MESSAGES: Quota = quota(120, 60);
/// Tries at the code, for each address.
pub(super) fn guesses() -> Quota {
    Quota::with_period(Duration::from_secs(5)).expect("it is not zero").allow_burst(count(10))
}

/// For a request's head, and for a socket's hello.
pub(super) const OPENING_TIME: Duration = Duration::from_secs(5);
/// A connection that is no socket is closed after this, whatever it is doing.
pub(super) const HTTP_TIME: Duration = Duration::from_secs(15);
/// A socket that has sent nothing for this long, or has taken nothing, is closed.
pub(super) const SILENCE: Duration = Duration::from_secs(6);
/// For the last words to all pages.
pub(super) const FAREWELL_TIME: Duration = Duration::from_millis(500);

/// Hints that are being thought about at once. The rest wait, so a crowd cannot take every core.
pub(super) const MAX_THINKERS: usize = 1;

const fn quota(burst: u32, each_second: u32) -> Quota {
    Quota::per_second(count(each_second)).allow_burst(count(burst))
}

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).expect("it is not zero")
}
