//! Turning away floods of letters.

use std::{collections::BTreeMap, net::IpAddr, time::Duration};

use parlor_net::Fingerprint;

use crate::{
    protocol::Contents,
    room::limits::{Allowance, Rate},
};

const MESSAGES: Rate = Rate { burst: 15, refill: Duration::from_secs(1) };
const INVITATIONS: Rate = Rate { burst: 3, refill: Duration::from_secs(10) };
/// For all identities at one address together, since identities cost nothing.
const PER_COMPUTER: Rate = Rate { burst: 60, refill: Duration::from_millis(250) };
const MAX_SOURCES: usize = 1_000;

/// Computers sort first, so a full table forgets identities before it forgets any computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Computer(IpAddr),
    Messages(Fingerprint),
    Invitations(Fingerprint),
}

#[derive(Default)]
pub(super) struct Limiter {
    allowances: BTreeMap<Source, Allowance>,
}

impl Limiter {
    /// Counts a letter, and returns whether it may be delivered.
    pub(super) fn admit(
        &mut self,
        now: Duration,
        peer: Fingerprint,
        computer: IpAddr,
        contents: &Contents,
    ) -> bool {
        if self.allowances.len() >= MAX_SOURCES {
            // One letter can add two sources.
            self.allowances.pop_last();
            self.allowances.pop_last();
        }
        let peer_may = match contents {
            Contents::Invitation(_) => self.take(now, Source::Invitations(peer), INVITATIONS),
            Contents::ToEveryone(_) | Contents::Private(_) => {
                self.take(now, Source::Messages(peer), MESSAGES)
            }
        };
        // What one identity sends past its own limit must not use up its computer's allowance.
        if !peer_may {
            return false;
        }
        self.take(now, Source::Computer(computer), PER_COMPUTER)
    }

    fn take(&mut self, now: Duration, source: Source, rate: Rate) -> bool {
        self.allowances.entry(source).or_default().take(rate, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Chat;

    #[test]
    fn flood_is_limited_for_one_identity_and_for_many_at_one_address() {
        let mut limiter = Limiter::default();
        let hi = Contents::Private(Chat::new("hi"));
        let mut admitted = |peer: u8, computer: u8| {
            limiter.admit(Duration::ZERO, Fingerprint([peer; 32]), [10, 0, 0, computer].into(), &hi)
        };
        assert_eq!((0..100).filter(|_| admitted(0, 1)).count(), 15);
        assert_eq!((1..200).filter(|&peer| admitted(peer, 2)).count(), 60);
        assert!(admitted(200, 3));
    }
}
