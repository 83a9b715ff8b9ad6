//! The tournament that this app is in, if any, and the ways into one.

mod entering;
mod session;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use entering::{Attempt, Entrance};
use parlor_net::{Endpoint, Fingerprint, Scope, address};
use session::Session;
use tokio::sync::watch;

use super::{
    call::Opened,
    clock::Clock,
    join::Join,
    nearby::Nearby,
    network::OwnAddresses,
    notice::Notice,
    participation::{EntryError, Participation, TournamentSnapshot},
    snapshot::{Place, Snapshot},
    tasks::Slot,
    user::User,
    wiring::Links,
};
use crate::{
    protocol::{Hello, Password, RoomId},
    room::{Callee, Now, Outlook, Peer, limits::MAX_UPDATE_BYTES},
    tournament::{self, Admission, HallView, Journal, Me, Order, Participant, Refusal},
};

/// A launch that went back to its old tournament looks for another of that name after this long.
const OLD_TOURNAMENT_FIRST: Duration = Duration::from_secs(2);

/// Each way into a tournament drops the one before without a word to its people, so leave that first.
pub(super) struct Tournaments {
    clock: Clock,
    scope: Scope,
    addresses: OwnAddresses,
    snapshots: watch::Receiver<Snapshot>,
    /// Whether a person reads a window.
    is_attended: bool,
    entering: Slot<Result<Entrance, EntryError>>,
    session: Option<Session>,
    /// One that the player has just left, while its tables are seen into other hands.
    departing: Option<Session>,
    /// What the player must be told that comes from no session.
    notices: Vec<Notice>,
    /// Where others can enter, and under which organiser. The system is too slow to ask at every turn of the loop.
    entry_addresses: Option<(Fingerprint, Arc<[SocketAddr]>)>,
}

/// The ways in and out.
impl Tournaments {
    pub(super) fn new(
        scope: Scope,
        addresses: OwnAddresses,
        clock: Clock,
        snapshots: watch::Receiver<Snapshot>,
    ) -> Self {
        Self {
            clock,
            scope,
            addresses,
            snapshots,
            is_attended: false,
            entering: Slot::empty(),
            session: None,
            departing: None,
            notices: Vec::new(),
            entry_addresses: None,
        }
    }

    pub(super) fn is_attended(&self) -> bool {
        self.is_attended
    }

    pub(super) fn set_attended(&mut self, is_attended: bool) {
        self.is_attended = is_attended;
    }

    fn me(&self, user: &User, password: Password, watch: bool) -> Me {
        Me {
            fingerprint: user.fingerprint(),
            hello: Hello { password, watch, ..user.room_hello(self.addresses) },
            avatar: user.settings().avatar(),
            is_attended: self.is_attended,
        }
    }

    pub(super) fn take_part(&mut self, user: &User, endpoint: &Endpoint, wish: Participation) {
        match wish {
            Participation::Organise { programme, password, plays, lets_phones_join } => {
                let me = self.me(user, password, !plays);
                self.run(
                    Participant::organise(self.clock.now(), rand::random(), me, programme),
                    Links::new(),
                );
                self.order(Order::SetPhones(lets_phones_join));
            }
            Participation::Enter(join) => self.start_entering(user, endpoint, join, Duration::ZERO),
        }
    }

    /// If it is a `wish` to enter that has led here, that goes ahead too, since the old tournament may be gone.
    pub(super) fn go_back(
        &mut self,
        user: &User,
        endpoint: &Endpoint,
        journal: Journal,
        wish: Option<Participation>,
    ) {
        let (me, at_tables) =
            (self.me(user, Password::default(), false), user.store().journals_at_tables(journal.id));
        self.run(
            Participant::returning(self.clock.now(), rand::random(), me, journal, at_tables),
            Links::new(),
        );
        if let Some(Participation::Enter(join)) = wish {
            self.start_entering(user, endpoint, join, OLD_TOURNAMENT_FIRST);
        }
    }

    fn start_entering(&mut self, user: &User, endpoint: &Endpoint, join: Join, delay: Duration) {
        let attempt = Attempt {
            scope: self.scope,
            endpoint: endpoint.clone(),
            snapshots: self.snapshots.clone(),
            target: join.target,
            me: self.me(user, join.password, join.watch),
        };
        self.entering.start(attempt.run(delay, join.patience));
    }

    pub(super) fn finish_entering(&mut self, user: &mut User, attempt: Result<Entrance, EntryError>) {
        let Entrance { opened: Opened { link, inbox, first_frame }, me, was_typed } = match attempt {
            Ok(entrance) => entrance,
            // A failure is no news while an old tournament is still sought.
            Err(_) if self.session.is_some() => return,
            Err(error) => return self.notices.push(Notice::NotEntered(error)),
        };
        if was_typed {
            let address = link.address();
            user.edit_settings(move |settings| settings.remember_address(address));
        }
        // First, so that the store has all that a session which is replaced here has to save.
        self.abandon(user);
        let (organiser, mut links) = (link.peer(), Links::new());
        let admission = Admission {
            link: links.add(link, inbox, MAX_UPDATE_BYTES),
            organiser,
            first_frame: &first_frame,
        };
        let stored = |id| (user.tournament_journal(id), user.store().journals_at_tables(id));
        self.run(Participant::admitted(self.clock.now(), rand::random(), me, admission, stored), links);
    }

    fn run(&mut self, participant: Result<Participant, Refusal>, links: Links) {
        match participant {
            Ok(participant) => self.session = Some(Session::new(self.clock, participant, links)),
            Err(why) => self.notices.push(Notice::NotEntered(EntryError::Refused(why))),
        }
    }

    /// The player is out of the tournament at once, but its session runs on until its participant is done.
    pub(super) fn leave(&mut self, user: &mut User) {
        self.entering.cancel();
        if let Some(mut session) = self.session.take() {
            // Whatever happened until now is still the player's to be told.
            session.take_tasks(user);
            session.leave();
            session.take_tasks(user);
            self.departing = Some(session);
            user.reload_saved();
        }
    }

    /// Drops the tournament without a word to its people, for whom our identity stays in it.
    pub(super) fn abandon(&mut self, user: &mut User) {
        if let Some(mut session) = self.session.take() {
            session.take_tasks(user);
        }
    }
}

/// Input.
impl Tournaments {
    pub(super) fn order(&mut self, order: Order) {
        if let Some(session) = &mut self.session {
            session.order(order);
        }
    }

    /// Gives an input to the peer of the table on show, if there is one.
    pub(super) fn at_table(&mut self, input: impl FnOnce(&mut Peer, Now)) {
        if let Some(session) = &mut self.session {
            session.at_table(input);
        }
    }

    /// Takes a caller who wants a hall or one of our tables, and gives any other back.
    pub(super) fn accept(&mut self, caller: Opened) -> Option<Opened> {
        if tournament::is_call(&caller.first_frame) {
            match &mut self.session {
                Some(session) => session.accept(caller),
                None => caller.link.send(&tournament::no_tournament()),
            }
            return None;
        }
        let Some(callee) = Callee::of(&caller.first_frame) else { return Some(caller) };
        let mut sessions = self.session.iter_mut().chain(&mut self.departing);
        let Some(session) = sessions.find(|session| session.participant().has_table(&callee)) else {
            return Some(caller);
        };
        session.accept(caller);
        None
    }

    /// Returns when something has happened, which may have left tasks. `Some` is the end of an attempt to
    /// enter. Safe to cancel.
    pub(super) async fn next(&mut self) -> Option<Result<Entrance, EntryError>> {
        async fn next_of(session: Option<&mut Session>) {
            match session {
                Some(session) => session.next().await,
                None => std::future::pending().await,
            }
        }
        tokio::select! {
            () = next_of(self.session.as_mut()) => None,
            () = next_of(self.departing.as_mut()) => None,
            // Even a panic must end in an answer, or the player would be left entering for ever.
            attempt = self.entering.finished() => Some(attempt.unwrap_or(Err(EntryError::NotFound))),
        }
    }

    /// Returns what the player must be told.
    pub(super) fn do_tasks(&mut self, user: &mut User, endpoint: &Endpoint, nearby: &Nearby) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.notices);
        for session in self.departing.iter_mut().chain(&mut self.session) {
            session.take_tasks(user);
            notices.extend(session.do_tasks(user.store(), endpoint, nearby));
        }
        // The old tournament that a launch went back to has answered, so no other is wanted.
        if self.hall().is_some_and(|hall| hall.trouble.is_none()) {
            self.entering.cancel();
        }
        let is_finished = |session: &Session| session.participant().is_done() && !session.is_writing();
        for session in [&mut self.session, &mut self.departing] {
            if session.as_ref().is_some_and(is_finished) {
                *session = None;
                user.reload_saved();
            }
        }
        notices
    }
}

/// What there is to read.
impl Tournaments {
    pub(super) fn hall(&self) -> Option<&HallView> {
        self.session.as_ref()?.hall()
    }

    pub(super) fn current(&self) -> Option<RoomId> {
        Some(self.session.as_ref()?.participant().tournament().id())
    }

    pub(super) fn is_entering(&self) -> bool {
        self.entering.is_busy()
    }

    /// Whether the list of apps must be kept right, because we look for somebody on it.
    pub(super) fn is_looking(&self) -> bool {
        self.is_entering() || self.hall().is_some_and(|hall| hall.trouble.is_some())
    }

    /// Whether a tournament that we have left still has something to write or to say.
    pub(super) fn has_unfinished_business(&self) -> bool {
        self.departing.is_some()
    }

    /// Whether a new identity would cost us, or anyone else, a place.
    pub(super) fn is_busy(&self, me: Fingerprint) -> bool {
        let has_others = |session: &Session| {
            let tournament = session.participant().tournament();
            let mut people =
                tournament.entrants().map(|(_, entrant)| &entrant.person).chain([tournament.organiser()]);
            people.any(|person| person.fingerprint != me)
        };
        self.departing.is_some() || self.session.as_ref().is_some_and(has_others)
    }

    /// What to show, given what was `shown` last; `None` outside any tournament.
    pub(super) fn place(&self, shown: &Place) -> Option<Place> {
        Some(self.session.as_ref()?.place(shown, self.addresses))
    }

    pub(super) fn outlook(&self) -> Option<Outlook> {
        self.session.as_ref().map(Session::outlook)
    }

    pub(super) fn snapshot(&mut self, user: &User) -> TournamentSnapshot {
        let hall = self.hall().cloned();
        let organiser = hall.as_ref().map(|hall| hall.tournament.organiser());
        if self.entry_addresses.as_ref().map(|&(known, _)| known)
            != organiser.map(|person| person.fingerprint)
        {
            self.entry_addresses = organiser.map(|person| {
                let addresses = if person.fingerprint == user.fingerprint() {
                    self.addresses.all()
                } else {
                    person.addresses().iter().flat_map(|text| address::parse(text.as_str())).collect()
                };
                (person.fingerprint, addresses.into())
            });
        }
        let addresses =
            self.entry_addresses.as_ref().map(|(_, addresses)| addresses.clone()).unwrap_or_default();
        TournamentSnapshot { hall, addresses, saved: user.saved_tournaments().clone() }
    }
}
