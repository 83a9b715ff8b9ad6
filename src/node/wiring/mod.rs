//! Joining one pure state machine to its links, its dials, its bots and the store: feeding it what happens,
//! and carrying out what it asks for.

mod held;
mod links;
mod listening;
mod machine;
mod picture;
mod thinkers;

use std::{net::SocketAddr, time::Duration};

use held::{Deed, Held};
pub(super) use links::{Arrival, Links};
use listening::Listening;
pub(super) use machine::Machine;
use parlor_net::{Endpoint, Fingerprint, Inbox, Link, address};
pub(super) use picture::Picture;
use thinkers::Thinkers;
use tokio::task::JoinSet;

use super::{call::Opened, clock::Clock, nearby::Nearby, network::as_text, notice::Notice, tasks};
use crate::{
    games::Rules,
    protocol::{Address, is_phone},
    room::{
        Chore, Job, LinkId, Now, Output, Task,
        limits::{MAX_REQUEST_BYTES, MAX_UPDATE_BYTES},
    },
    store::Store,
};

/// `P` is a picture of what there is to show. Wirings share nothing, not even the numbering of their links.
pub(super) struct Wiring<P> {
    clock: Clock,
    /// Dropping the wiring closes them, after what was sent.
    links: Links,
    listening: Listening,
    thinkers: Thinkers,
    dials: JoinSet<Dialled>,
    held: Held<P>,
    /// As of the last write that is done; `None` before the first.
    picture: Option<P>,
    /// Whether the player has left, and so is told nothing more.
    is_muted: bool,
}

struct Dialled {
    member: Fingerprint,
    /// `None` if the member was not reached.
    ends: Option<(Link, Inbox)>,
}

/// A link that another app has opened.
pub(super) struct Caller {
    pub(super) link: LinkId,
    pub(super) peer: Fingerprint,
    pub(super) from: Address,
    pub(super) first_frame: Vec<u8>,
}

/// Input.
impl<P> Wiring<P> {
    pub(super) fn new(clock: Clock, links: Links) -> Self {
        Self {
            clock,
            links,
            listening: Listening::default(),
            thinkers: Thinkers::default(),
            dials: JoinSet::new(),
            held: Held::new(),
            picture: None,
            is_muted: false,
        }
    }

    pub(super) fn links(&self) -> &Links {
        &self.links
    }

    /// The time for an input, once the machine has been told what was heard until then.
    pub(super) fn now(&mut self, machine: &mut impl Machine) -> Now {
        let now = self.clock.now();
        self.listening.look_if_due(now, &mut self.links, machine);
        now
    }

    pub(super) fn accept(&mut self, Opened { link, inbox, first_frame }: Opened) -> Caller {
        // A phone has no address at which an app could dial it.
        let from = if is_phone(link.peer()) { Address::default() } else { as_text(link.address()) };
        let peer = link.peer();
        Caller { link: self.links.add(link, inbox, MAX_REQUEST_BYTES), peer, from, first_frame }
    }

    /// Waits for the next thing that concerns the machine, and feeds it in. Safe to cancel: so is each
    /// wait, and nothing is awaited after one has ended with news.
    pub(super) async fn next(&mut self, machine: &mut impl Machine) {
        if self.held.is_full() {
            return std::future::pending().await;
        }
        let clock = self.clock;
        // A wiring that has only just been given its first link has no look planned yet.
        if self.listening.deadline().is_none() && !self.links.is_empty() {
            self.now(machine);
            return;
        }
        loop {
            let (deadline, next_look) = (machine.deadline(), self.listening.deadline());
            tokio::select! {
                arrival = self.links.next() => return self.take(machine, arrival),
                () = clock.sleep_until(deadline) => return self.wake(machine, deadline.unwrap_or_default()),
                Some((ticket, action)) = self.thinkers.next() => {
                    let now = self.now(machine);
                    return machine.decided(now, ticket, action);
                }
                Some(dialled) = tasks::next_finished(&mut self.dials) => return self.finish_dial(machine, dialled),
                link = self.listening.crash() => return machine.host_crashed(clock.now(), link),
                () = clock.sleep_until(next_look) => {
                    let trouble = machine.trouble();
                    self.now(machine);
                    // Mostly nothing has changed, and the rest of the node need not wake.
                    if machine.has_chores() || machine.trouble() != trouble {
                        return;
                    }
                }
            }
        }
    }

    fn take(&mut self, machine: &mut impl Machine, Arrival { link, frame }: Arrival) {
        let now = self.now(machine);
        match frame {
            Some(bytes) => machine.receive(now, link, &bytes),
            None => machine.disconnect(now, link),
        }
    }

    fn wake(&mut self, machine: &mut impl Machine, due: Duration) {
        let now = self.clock.now();
        tracing::trace!(late_us = now.elapsed.saturating_sub(due).as_micros(), "woke");
        // A look of its own, since this may be the very moment at which a silence would begin.
        self.listening.look(now, &mut self.links, machine);
        machine.wake(now);
    }

    fn finish_dial(&mut self, machine: &mut impl Machine, Dialled { member, ends }: Dialled) {
        let link = ends.map(|(link, inbox)| self.links.add(link, inbox, MAX_UPDATE_BYTES));
        let now = self.now(machine);
        machine.dialled(now, member, link);
    }
}

/// Output. A write starts at once, and anything else is held back until the writes before it are done.
///
/// A write may so overtake an earlier frame. That is safe, since a crash then leaves things as they would be
/// if the network had lost the frame.
impl<P> Wiring<P> {
    /// `rules` are for a bot. They cannot change during a round, and an older round's answer is ignored.
    pub(super) fn take_task(&mut self, task: Task, rules: &Rules, store: &mut Store) {
        let unix_ms = self.clock.now().unix_ms;
        let deed = match task {
            Task::Chore(Chore::Save(journal)) => return store.save(*journal, unix_ms),
            Task::Chore(Chore::Record(round)) => return store.add_round(&round, unix_ms),
            Task::Record(round) => return store.add_rated(&round, unix_ms),
            Task::Chore(Chore::Forget(room)) => return store.forget(room),
            Task::Chore(Chore::Tell(event)) => return self.tell(Notice::of_room(event.into()), store),
            Task::Tell(notice) => return self.tell(Notice::of_room(notice), store),
            Task::Chore(Chore::Do(Output::Think(job))) => return self.think(job, rules.clone(), store),
            Task::Chore(Chore::Do(Output::StopThinking(ticket))) => Deed::StopThinking(ticket),
            Task::Chore(Chore::Do(Output::Send(link, bytes))) => Deed::Send(link, bytes),
            Task::Chore(Chore::Do(Output::Close(link))) => {
                self.links.retire(link);
                Deed::Close(link)
            }
            Task::Chore(Chore::Dial(member, known)) => Deed::Dial(member, known),
        };
        self.held.push(store.latest(), deed);
    }

    pub(super) fn think(&mut self, job: Job, rules: Rules, store: &Store) {
        self.held.push(store.latest(), Deed::Think(job, rules));
    }

    pub(super) fn tell(&mut self, notice: Notice, store: &Store) {
        if !self.is_muted {
            self.held.push(store.latest(), Deed::Tell(notice));
        }
    }

    /// A picture already has the move that is being written, so it waits too.
    pub(super) fn show(&mut self, picture: P, store: &Store) {
        self.held.push(store.latest(), Deed::Show(picture));
    }

    /// The player is told nothing from now on.
    pub(super) fn mute(&mut self) {
        self.is_muted = true;
    }

    /// Keeps watch on the app at the end of this link, to learn at once if it crashes.
    pub(super) fn follow_host(&mut self, link: Option<LinkId>, endpoint: &Endpoint) {
        self.listening.follow_host(link, &self.links, endpoint);
    }

    /// Does the deeds whose writes are done, strictly in order. Returns what the player must be told.
    pub(super) fn do_deeds(&mut self, store: &Store, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Notice> {
        let written = store.written();
        let mut notices = Vec::new();
        while let Some(deed) = self.held.pop(written) {
            match deed {
                Deed::Send(link, bytes) => self.links.send(link, &bytes),
                Deed::Close(link) => self.links.close(link),
                Deed::Think(job, rules) => self.thinkers.start(job, rules),
                Deed::StopThinking(ticket) => self.thinkers.stop(ticket),
                Deed::Dial(member, known) => self.dial(endpoint, member, whereabouts(member, &known, nearby)),
                Deed::Tell(notice) => notices.push(notice),
                Deed::Show(picture) => self.picture = Some(picture),
            }
        }
        notices
    }

    /// Whether any deed still waits for a write.
    pub(super) fn is_writing(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn picture(&self) -> Option<&P> {
        self.picture.as_ref()
    }

    fn dial(&mut self, endpoint: &Endpoint, member: Fingerprint, addresses: Vec<SocketAddr>) {
        let endpoint = endpoint.clone();
        self.dials.spawn(async move {
            let ends = endpoint.dial(&addresses, Some(member)).await.ok();
            Dialled { member, ends }
        });
    }
}

/// Where a member was last known to be, and where it advertises now.
fn whereabouts(member: Fingerprint, known: &[Address], nearby: &Nearby) -> Vec<SocketAddr> {
    let mut addresses: Vec<_> = known.iter().flat_map(|text| address::parse(text.as_str())).collect();
    if let Some(listed) = nearby.person(member) {
        addresses.extend(&listed.addresses);
    }
    addresses.sort();
    addresses.dedup();
    addresses
}
