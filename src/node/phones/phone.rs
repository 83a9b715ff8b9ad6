//! One browser's part in the room or the tournament that this app hosts.
//!
//! It is an ordinary [`Peer`] or [`Participant`], so it is shown only what any guest in its seat would be. It
//! differs in its wiring: it can dial nobody but this app's node, and it keeps nothing on disk.

use std::{sync::Arc, time::Duration};

use parlor_net::{Fingerprint, Pulse, frame};

use super::gate::PhoneGate;
use crate::{
    node::{
        call::Opened,
        event::Event,
        handle::Handle,
        notice::Notice,
        participation::EntryError,
        wiring::{Arrival, Links, Machine},
    },
    protocol::{Extension, Hello, Rejection, Reply, Request, Tint, is_phone},
    room::{Chore, Now, Outlook, Output, Peer, RoomView, Task, limits::MAX_UPDATE_BYTES},
    text::Name,
    tournament::{self, Admission, HallView, Me, Order, Participant, Refusal},
};

/// A phone stands still once its browser has not been heard for this long, as an app would whose computer
/// sleeps. It is less than a host's limit, or our next frame would bring back someone who is away.
const SILENCE: Duration = Duration::from_secs(1);
/// For how long a silent browser keeps its link, and with that its place in a room's queue.
const LINGER_IN_ROOM: Duration = Duration::from_secs(180);
/// It is shorter than an organiser's patience. So whoever has been struck off the list comes back on a new
/// link, which enters them again.
const LINGER_IN_HALL: Duration = Duration::from_secs(8);

/// It runs wherever it is polled, so the node's thread does none of its work.
pub struct Phone {
    node: Handle,
    me: Fingerprint,
    host: Fingerprint,
    part: Part,
    links: Links,
    pulse: Pulse,
    heard_at: Duration,
    notices: Vec<Notice>,
}

enum Part {
    Room(Box<Peer>),
    Tournament(Box<Participant>),
}

/// The way in.
impl Phone {
    /// Lets in the browser with this [fingerprint](crate::protocol::phone_fingerprint), or gives it its place
    /// back. The caller must have checked the gate's code. A refusal is the notice that an app would get.
    pub async fn enter(
        node: &Handle,
        gate: &PhoneGate,
        me: Fingerprint,
        name: Name,
        watch: bool,
    ) -> Result<Self, Notice> {
        let ended = |why| Notice::Event(Event::Ended(why));
        let not_entered = |why| Notice::NotEntered(EntryError::Refused(why));
        if !is_phone(me) {
            return Err(ended(Rejection::Malformed));
        }
        let tint = Tint::of(me);
        let hello = Hello { watch, ..Hello::new(name, tint).with_extensions() };
        let attendee = Me { fingerprint: me, hello: hello.clone(), avatar: None, is_attended: true };

        let pulse = Pulse::default();
        let (link, inbox) = node.call_as(me, gate.host, &pulse);
        link.send(&if gate.is_tournament { attendee.first_greeting() } else { frame::encode(&hello) });
        let Opened { link, inbox, first_frame } =
            Opened::read(link, inbox, MAX_UPDATE_BYTES).await.ok_or(ended(Rejection::NoRoom))?;
        let mut links = Links::new();
        let link = links.add(link, inbox, MAX_UPDATE_BYTES);

        let now = node.clock().now();
        let part = if gate.is_tournament {
            tournament::judge_answer(&first_frame).map_err(not_entered)?;
            let admission = Admission { link, organiser: gate.host, first_frame: &first_frame };
            let participant =
                Participant::admitted(now, rand::random(), attendee, admission, |_| (None, Vec::new()));
            Part::Tournament(Box::new(participant.map_err(not_entered)?))
        } else {
            if let Ok(Reply::Rejected(why)) = frame::decode(&first_frame) {
                return Err(ended(why));
            }
            let peer =
                Peer::joined(now, rand::random(), (me, hello), (link, gate.host, &first_frame), |_| None);
            Part::Room(Box::new(peer.ok_or(ended(Rejection::Malformed))?))
        };
        let (node, heard_at) = (node.clone(), now.elapsed);
        let mut phone = Self { node, me, host: gate.host, part, links, pulse, heard_at, notices: Vec::new() };
        phone.hear();
        Ok(phone)
    }
}

/// What there is to read.
impl Phone {
    fn peer(&self) -> Option<&Peer> {
        match &self.part {
            Part::Room(peer) => Some(peer),
            Part::Tournament(participant) => participant.table(),
        }
    }

    /// In a tournament, that of the table on show.
    pub fn room(&self) -> Option<&Arc<RoomView>> {
        self.peer()?.view()
    }

    pub fn outlook(&self) -> Outlook {
        self.peer().map(Peer::outlook).unwrap_or_default()
    }

    pub fn hall(&self) -> Option<HallView> {
        match &self.part {
            Part::Room(_) => None,
            Part::Tournament(participant) => participant.view(),
        }
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether its player has left or been put out. Nothing more will happen then.
    pub fn is_out(&self) -> bool {
        match &self.part {
            Part::Room(peer) => peer.is_done(),
            Part::Tournament(participant) => participant.is_done(),
        }
    }

    /// Whether the browser is there. Nothing should be asked in its name while it is not.
    pub fn is_heard(&self) -> bool {
        self.node.clock().elapsed() < self.heard_at + SILENCE
    }

    /// Whether the browser has been silent for so long that this is of no more use. To drop it is like a lost
    /// link: a seat is kept for as long as anyone's is, and [`Self::enter`] gets it back.
    pub fn has_lapsed(&self) -> bool {
        self.lapses_at() <= self.node.clock().elapsed()
    }

    fn lapses_at(&self) -> Duration {
        match self.part {
            Part::Room(_) => self.heard_at + LINGER_IN_ROOM,
            Part::Tournament(_) => self.heard_at + LINGER_IN_HALL,
        }
    }
}

/// Input.
impl Phone {
    /// Anything has come from the browser. Without this several times a second, its player is shown as away.
    pub fn hear(&mut self) {
        let now = self.node.clock().now();
        self.heard_at = now.elapsed;
        self.pulse.beat();
        for link in self.links.take_heard(true) {
            self.part.machine().heard(now, link);
        }
        self.do_tasks();
    }

    pub fn request(&mut self, request: &Request) {
        self.at_table(|peer, now| peer.request(now, request));
    }

    pub fn send_extension(&mut self, extension: &Extension) {
        self.at_table(|peer, now| _ = peer.request_extension(now, extension));
    }

    fn at_table(&mut self, input: impl FnOnce(&mut Peer, Now)) {
        let now = self.node.clock().now();
        match &mut self.part {
            Part::Room(peer) => input(peer, now),
            Part::Tournament(participant) => participant.at_table(now, input),
        }
        self.do_tasks();
    }

    pub fn order(&mut self, order: Order) {
        match &mut self.part {
            Part::Room(_) => {
                self.notices.push(Notice::Tournament(tournament::Notice::Refused(Refusal::NoTournament)))
            }
            Part::Tournament(participant) => participant.order(self.node.clock().now(), order),
        }
        self.do_tasks();
    }

    /// Says goodbye. It must be run until it [is out](Self::is_out).
    pub fn leave(&mut self) {
        let now = self.node.clock().now();
        match &mut self.part {
            Part::Room(peer) => peer.leave(now),
            Part::Tournament(participant) => participant.leave(now),
        }
        self.do_tasks();
    }

    /// Waits for the next frame or timer, and takes it in. Safe to cancel.
    pub async fn next(&mut self) {
        let clock = self.node.clock();
        if !self.is_heard() {
            return clock.sleep_until(Some(self.lapses_at())).await;
        }
        let machine = self.part.machine();
        tokio::select! {
            biased;
            () = clock.sleep_until(Some(self.heard_at + SILENCE)) => {}
            Arrival { link, frame } = self.links.next() => match frame {
                Some(bytes) => machine.receive(clock.now(), link, &bytes),
                None => machine.disconnect(clock.now(), link),
            },
            () = clock.sleep_until(machine.deadline()) => machine.wake(clock.now()),
        }
        self.do_tasks();
    }
}

/// Output. Nothing is written, so nothing is held back.
impl Phone {
    fn do_tasks(&mut self) {
        while let Some(task) = self.part.poll() {
            match task {
                tournament::Task::Room(task) => self.do_task(task),
                tournament::Task::Tell(notice) => self.notices.push(Notice::Tournament(notice)),
                tournament::Task::Save(_) | tournament::Task::Forget(_) | tournament::Task::Think(..) => {}
            }
        }
    }

    fn do_task(&mut self, task: Task) {
        match task {
            Task::Chore(Chore::Do(Output::Send(link, bytes))) => self.links.send(link, &bytes),
            Task::Chore(Chore::Do(Output::Close(link))) => self.links.close(link),
            Task::Chore(Chore::Dial(member, _)) => self.dial(member),
            Task::Chore(Chore::Tell(event)) => self.notices.push(Notice::of_room(event.into())),
            Task::Tell(notice) => self.notices.push(Notice::of_room(notice)),
            // A phone has no history, and only a host runs bots.
            Task::Record(_) | Task::Chore(Chore::Save(_) | Chore::Forget(_) | Chore::Record(_)) => {}
            Task::Chore(Chore::Do(Output::Think(_) | Output::StopThinking(_))) => {}
        }
    }

    fn dial(&mut self, member: Fingerprint) {
        let now = self.node.clock().now();
        let link = (member == self.host).then(|| {
            let (link, inbox) = self.node.call_as(self.me, self.host, &self.pulse);
            self.links.add(link, inbox, MAX_UPDATE_BYTES)
        });
        self.part.machine().dialled(now, member, link);
    }
}

impl Part {
    fn machine(&mut self) -> &mut dyn Machine {
        match self {
            Self::Room(peer) => &mut **peer,
            Self::Tournament(participant) => &mut **participant,
        }
    }

    fn poll(&mut self) -> Option<tournament::Task> {
        match self {
            Self::Room(peer) => peer.poll_task().map(tournament::Task::Room),
            Self::Tournament(participant) => participant.poll(),
        }
    }
}
