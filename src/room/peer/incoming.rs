//! Links that other apps open to us, until they are a member's: newcomers for our host, and
//! members with questions.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::chores::Chores;
use crate::{
    protocol::{Address, Rejection, Reply},
    room::{
        host::LinkId,
        limits::{HELLO_TIMEOUT, MAX_STRANGERS},
    },
};

#[derive(Default)]
pub(super) struct Callers(BTreeMap<LinkId, Caller>);

pub(super) struct Caller {
    pub(super) peer: Fingerprint,
    pub(super) from: Address,
    /// It is dropped unless it says hello by then.
    due: Duration,
}

impl Callers {
    /// Waits for a hello on the link: its first, or another after a question was answered.
    pub(super) fn listen(
        &mut self,
        now: Duration,
        link: LinkId,
        peer: Fingerprint,
        from: Address,
        chores: &mut Chores,
    ) {
        if self.0.len() >= MAX_STRANGERS {
            turn_away(link, Rejection::Full, chores);
        } else {
            self.0.insert(link, Caller { peer, from, due: now + HELLO_TIMEOUT });
        }
    }

    pub(super) fn remove(&mut self, link: LinkId) -> Option<Caller> {
        self.0.remove(&link)
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.0.values().map(|caller| caller.due).min()
    }

    pub(super) fn close_silent(&mut self, now: Duration, chores: &mut Chores) {
        for (link, _) in self.0.extract_if(.., |_, caller| caller.due <= now) {
            chores.close(link);
        }
    }

    pub(super) fn close_all(&mut self, chores: &mut Chores) {
        self.close_silent(Duration::MAX, chores);
    }
}

pub(super) fn turn_away(link: LinkId, why: Rejection, chores: &mut Chores) {
    chores.reply(link, &Reply::Rejected(why));
    chores.close(link);
}
