//! Links that other apps open to us, until they are a member's: newcomers for our host, and
//! members with questions.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::chores::Chores;
use crate::{
    protocol::{Address, Answer, Question, Rejection, Reply},
    room::{
        host::LinkId,
        limits::{HELLO_TIMEOUT, MAX_STRANGERS},
        replication::VoterState,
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

/// Gives a candidate our vote or our share, or `None` if we refuse. The voter's state must be saved
/// before the answer is sent.
///
/// It is to be asked only while we have no host that can go on. Otherwise one guest could depose a
/// healthy host, or collect the shares and read everyone's hands.
pub(super) fn back_candidate(
    voter: &mut VoterState,
    candidate: Fingerprint,
    question: &Question,
) -> Option<Answer> {
    if !voter.label()?.voters().any(|named| named == candidate) {
        return None;
    }
    match *question {
        Question::WhoHosts => None,
        Question::Vote(number) => voter.vote(number, candidate).then_some(Answer::Voted(number)),
        Question::Claim { number, stamp, ref councils } => {
            let given = voter.surrender(number, candidate, stamp, councils)?;
            Some(Answer::Surrendered { number, share: given.share, copy: given.copy.map(Box::new) })
        }
    }
}
