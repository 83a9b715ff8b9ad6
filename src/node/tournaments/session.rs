//! One tournament: its [`Participant`], wired to the world.

use parlor_net::Endpoint;

use crate::{
    node::{
        call::Opened,
        clock::Clock,
        nearby::Nearby,
        network::OwnAddresses,
        notice::Notice,
        snapshot::Place,
        user::User,
        wiring::{Caller, Links, Picture, Wiring},
    },
    room::{Now, Outlook, Peer},
    store::Store,
    tournament::{HallView, Order, Participant, Task},
};

pub(super) struct Session {
    participant: Participant,
    wiring: Wiring<Scene>,
}

/// What there is to show at one moment.
struct Scene {
    hall: Option<HallView>,
    table: Option<Picture>,
}

impl Session {
    pub(super) fn new(clock: Clock, participant: Participant, links: Links) -> Self {
        Self { participant, wiring: Wiring::new(clock, links) }
    }

    pub(super) fn participant(&self) -> &Participant {
        &self.participant
    }

    pub(super) fn order(&mut self, order: Order) {
        let now = self.wiring.now(&mut self.participant);
        self.participant.order(now, order);
    }

    pub(super) fn at_table(&mut self, input: impl FnOnce(&mut Peer, Now)) {
        let now = self.wiring.now(&mut self.participant);
        self.participant.at_table(now, input);
    }

    /// The session must be run until its participant is done.
    pub(super) fn leave(&mut self) {
        let now = self.wiring.now(&mut self.participant);
        self.participant.leave(now);
        self.wiring.mute();
    }

    pub(super) fn accept(&mut self, caller: Opened) {
        let Caller { link, peer, from, first_frame } = self.wiring.accept(caller);
        let now = self.wiring.now(&mut self.participant);
        self.participant.accept(now, link, (peer, from), &first_frame);
    }

    /// Waits for the next thing that concerns the participant, and feeds it in. Safe to cancel.
    pub(super) async fn next(&mut self) {
        self.wiring.next(&mut self.participant).await;
    }

    /// Starts the participant's writes, and holds each other task back until the writes before it are done.
    pub(super) fn take_tasks(&mut self, user: &mut User) {
        let avatar = user.settings().avatar();
        let store = user.store_mut();
        self.drain(store);
        // After the tasks, so that the store has every round that the table's peer has seen.
        let skills = store.final_skills();
        self.at_table(|peer, now| {
            peer.report_avatar(now, avatar);
            if let Some(skills) = skills {
                peer.report_skills(now, &skills);
            }
        });
        self.drain(store);
        let scene = Scene { hall: self.participant.view(), table: self.participant.table().map(Picture::of) };
        self.wiring.show(scene, store);
    }

    fn drain(&mut self, store: &mut Store) {
        let unix_ms = self.wiring.now(&mut self.participant).unix_ms;
        while let Some(task) = self.participant.poll() {
            match task {
                Task::Save(journal) => store.save_tournament(*journal, unix_ms),
                Task::Forget(id) => store.forget_tournament(id),
                Task::Tell(notice) => self.wiring.tell(Notice::Tournament(notice), store),
                Task::Think(job, rules) => self.wiring.think(job, rules, store),
                // No job is among these, so any rules will do.
                Task::Room(task) => {
                    self.wiring.take_task(task, self.participant.tournament().programme().rules(0), store)
                }
            }
        }
    }

    /// Does the tasks whose writes are done. Returns what the player must be told.
    pub(super) fn do_tasks(&mut self, store: &Store, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Notice> {
        self.wiring.follow_host(self.participant.table().and_then(Peer::link_to_host), endpoint);
        self.wiring.do_deeds(store, endpoint, nearby)
    }

    pub(super) fn is_writing(&self) -> bool {
        self.wiring.is_writing()
    }

    /// `None` until the first write is done.
    pub(super) fn hall(&self) -> Option<&HallView> {
        self.wiring.picture()?.hall.as_ref()
    }

    fn table(&self) -> Option<&Picture> {
        self.wiring.picture()?.table.as_ref()
    }

    /// While a table is only being looked for, the hall stays on show.
    pub(super) fn place(&self, shown: &Place, own: OwnAddresses) -> Place {
        match self.table().map(|table| table.place(shown, own, self.wiring.links())) {
            Some(room @ Place::Room(_)) => room,
            _ if self.hall().is_none() => Place::Joining,
            _ => Place::Home,
        }
    }

    pub(super) fn outlook(&self) -> Outlook {
        self.table().filter(|table| table.has_view()).map(Picture::outlook).unwrap_or_default()
    }
}
