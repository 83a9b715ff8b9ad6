//! Release 1's own `Peer` as an [`App`]. Frames reach it untouched. Everything else is carried
//! between the two versions' types as bytes, which works only while their layouts are the same.

use std::{cell::RefCell, collections::BTreeMap, sync::Arc, time::Duration};

use parlor_net::{Fingerprint, frame};
use release_1::room as old;
use serde::{Serialize, de::DeserializeOwned};

use super::app::{App, CALLER_ADDRESS, Input, Start};
use crate::{
    games::Seed,
    room::{
        Chore, Event, Job, LinkId, Now, Output, Peer, RoomId, RoomView, RoundView, Task, Ticket, Trouble,
        Verdict, Witnessed,
    },
};

struct Release1 {
    peer: old::Peer,
    /// Its tickets, by ours.
    tickets: BTreeMap<Ticket, old::Ticket>,
    jobs: u64,
    /// The last view, and ours of it.
    view: RefCell<Option<(Arc<old::RoomView>, Arc<RoomView>)>>,
}

fn carry<T: DeserializeOwned>(value: &impl Serialize) -> T {
    frame::decode(&frame::encode(value)).expect("both versions have this type, in one layout")
}

fn time(now: Now) -> old::Now {
    old::Now { elapsed: now.elapsed, unix_ms: now.unix_ms }
}

fn link(link: LinkId) -> old::LinkId {
    old::LinkId(link.0)
}

pub(super) fn start(now: Now, seed: Seed, me: Fingerprint, start: Start<'_>) -> Option<Box<dyn App>> {
    let (now, me) = (time(now), carry(&me));
    let peer = match start {
        Start::Open(hello, plan) => {
            let (title, rules, password, policy) =
                carry(&(&plan.title, &plan.rules, &plan.password, &plan.policy));
            let plan = old::Plan { title, rules, password, bots: plan.bots, policy };
            old::Peer::open(now, seed, me, carry(&hello), &plan)
        }
        Start::Join { hello, link: id, host, answer, stored } => {
            old::Peer::joined(now, seed, (me, carry(&hello)), (link(id), carry(&host), answer), |_| {
                carry(&stored)
            })?
        }
        Start::Return(journal) => old::Peer::returning(now, seed, me, Vec::new(), carry(&journal)),
    };
    Some(Box::new(Release1 { peer, tickets: BTreeMap::new(), jobs: 0, view: RefCell::default() }))
}

impl Release1 {
    /// `None` for what the simulation does not look at.
    fn chore(&mut self, chore: old::Chore) -> Option<Chore> {
        Some(match chore {
            old::Chore::Save(journal) => Chore::Save(carry(&journal)),
            old::Chore::Forget(room) => Chore::Forget(carry(&room)),
            old::Chore::Record(round) => {
                let (room, info, seat, outcome, record) =
                    carry(&(round.room, round.info, round.seat, round.outcome, round.record));
                Chore::Record(Box::new(Witnessed { room, info, seat, outcome, record }))
            }
            old::Chore::Do(old::Output::Send(link, bytes)) => Chore::Do(Output::Send(LinkId(link.0), bytes)),
            old::Chore::Do(old::Output::Close(link)) => Chore::Do(Output::Close(LinkId(link.0))),
            old::Chore::Do(old::Output::Think(job)) => {
                self.jobs += 1;
                let ticket = Ticket(self.jobs);
                self.tickets.insert(ticket, job.ticket);
                let (view, level) = carry(&(job.view, job.level));
                Chore::Do(Output::Think(Job { ticket, view, level, seed: job.seed, pace: job.pace }))
            }
            old::Chore::Do(old::Output::StopThinking(_)) => return None,
            old::Chore::Dial(peer, addresses) => Chore::Dial(carry(&peer), carry(&addresses)),
            old::Chore::Tell(told) => Chore::Tell(event(told)?),
        })
    }
}

fn event(event: old::Event) -> Option<Event> {
    Some(match event {
        old::Event::Started { round, game } => Event::Started { round, game: carry(&game) },
        old::Event::Moved { round, n, seat, what } => {
            Event::Moved { round, n, seat: carry(&seat), what: carry(&what) }
        }
        old::Event::Rewound { round, n } => Event::Rewound { round, n },
        old::Event::Finished { round, outcome, verdict } => {
            let verdict = verdict.map(|verdict| match verdict {
                old::Verdict::Verified => Verdict::Verified,
                old::Verdict::Unverified => Verdict::Unverified,
                old::Verdict::Failed => Verdict::Failed,
            });
            Event::Finished { round, outcome: carry(&outcome), verdict }
        }
        old::Event::Rejected(why) => Event::Rejected(carry(&why)),
        _ => return None,
    })
}

/// Without its log and its timers.
fn view(old: &old::RoomView) -> RoomView {
    let mut view = RoomView::new(carry(&old.me), carry(&old.lobby));
    view.round = old.round.as_ref().map(|round| RoundView {
        info: carry(&round.info),
        seat: carry(&round.seat),
        turn: round.turn,
        status: carry(&round.status),
        view: carry(&round.view),
        verdict: None,
    });
    view
}

impl App for Release1 {
    fn feed(&mut self, now: Now, input: Input<'_>) {
        let (peer, now) = (&mut self.peer, time(now));
        match input {
            Input::Wake => peer.wake(now),
            Input::Heard(id) => peer.heard(now, link(id)),
            Input::Accept(id, from) => peer.accept(now, link(id), carry(&from), carry(&CALLER_ADDRESS)),
            Input::Dialled(to, id) => peer.dialled(now, carry(&to), id.map(link)),
            Input::Receive(id, bytes) => peer.receive(now, link(id), bytes),
            Input::Disconnect(id) => peer.disconnect(now, link(id)),
            Input::Decided(ticket, action) => {
                peer.decided(now, self.tickets.remove(&ticket).unwrap(), carry(&action));
            }
            Input::Request(request) => peer.request(now, &carry(request)),
        }
    }

    fn poll(&mut self) -> Option<Task> {
        loop {
            let chore = self.peer.poll()?;
            if let Some(chore) = self.chore(chore) {
                return Some(Task::Chore(chore));
            }
        }
    }

    fn view(&self) -> Option<Arc<RoomView>> {
        let (theirs, mut last) = (self.peer.view()?, self.view.borrow_mut());
        if !last.as_ref().is_some_and(|(seen, _)| Arc::ptr_eq(seen, theirs)) {
            *last = Some((theirs.clone(), Arc::new(view(theirs))));
        }
        last.as_ref().map(|(_, ours)| ours.clone())
    }

    fn room(&self) -> RoomId {
        RoomId(self.peer.lobby().id.0)
    }

    fn term(&self) -> Option<u64> {
        self.peer.term()
    }

    fn trouble(&self) -> Option<Trouble> {
        self.peer.trouble().map(|trouble| match trouble {
            old::Trouble::HostLost => Trouble::HostLost,
            old::Trouble::Electing => Trouble::Electing,
            old::Trouble::Waiting(names) => Trouble::Waiting(carry(&names)),
        })
    }

    fn deadline(&self) -> Option<Duration> {
        self.peer.deadline()
    }

    fn is_done(&self) -> bool {
        self.peer.is_done()
    }

    fn peer(&mut self) -> Option<&mut Peer> {
        None
    }
}
