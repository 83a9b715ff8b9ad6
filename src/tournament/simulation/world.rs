//! The apps and their network, moved on in small steps of time. App 0 opens the tournament.

use std::time::Duration;

use parlor_net::Fingerprint;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    app::{App, WORK, address},
    network::{Arrival, Network},
};
use crate::{
    games::{GameId, Rules, Thought},
    protocol::{Request, is_phone},
    room::{self, Chore, Event, LinkId, Now, Output},
    text::Title,
    tournament::{self, Admission, Format, Order, Participant, Programme, Refusal, Task},
};

const STEP: Duration = Duration::from_millis(20);
const STEPS_BETWEEN_KEEP_ALIVES: u32 = 10;
const DIAL_TIME: Duration = Duration::from_secs(3);
/// No run waits longer than this for anything.
const PATIENCE: Duration = Duration::from_mins(20);

pub(super) struct World {
    pub(super) apps: Vec<App>,
    pub(super) network: Network,
    pub(super) rng: ChaCha8Rng,
    pub(super) seed: u64,
    /// A player gets to act in one of so many steps.
    pub(super) slowness: u32,
    steps: u32,
}

pub(super) fn programme(format: Format, games: &[GameId]) -> Programme {
    let rules = |&game: &GameId| match game {
        GameId::Tron => Rules::new(game, [("target", "2"), ("speed", "30")]).unwrap(),
        _ => Programme::with_timer(Rules::standard(game)),
    };
    Programme { format, ..Programme::new(Title::new("Cup"), games.iter().map(rules).collect()) }
}

/// Setting up.
impl World {
    /// No app is in a tournament yet.
    pub(super) fn new(seed: u64, apps: usize) -> Self {
        let apps = (0..apps).map(App::new).collect();
        Self {
            apps,
            network: Network::default(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            seed,
            slowness: 3,
            steps: 0,
        }
    }

    /// A tournament that has not started, with every app but the first entered.
    pub(super) fn gathered(seed: u64, programme: Programme, entrants: usize) -> Self {
        let mut world = Self::new(seed, 1 + entrants);
        world.apps[0].me.hello.watch = true;
        world.gather(programme);
        world
    }

    pub(super) fn started(seed: u64, programme: Programme, entrants: usize) -> Self {
        let mut world = Self::gathered(seed, programme, entrants);
        world.order(0, Order::Start);
        world
    }

    /// App 0 organises, and all the others come.
    pub(super) fn gather(&mut self, programme: Programme) {
        let organiser =
            Participant::organise(self.now(), self.rng.random(), self.apps[0].me.clone(), programme);
        self.apps[0].participant = Some(organiser.unwrap());
        self.carry_out(0);
        for app in 1..self.apps.len() {
            self.enter(app, 0).unwrap();
        }
        self.step();
    }

    /// Another app, which is in no tournament yet.
    pub(super) fn add_app(&mut self) -> usize {
        self.apps.push(App::new(self.apps.len()));
        self.apps.len() - 1
    }

    pub(super) fn enter(&mut self, app: usize, organiser: usize) -> Result<(), Refusal> {
        let (now, me) = (self.now(), self.apps[app].me.clone());
        let link = self.network.connect(now.elapsed, app, organiser);
        self.network.send(app, link, Some(me.first_greeting().into()));
        self.deliver(link, organiser);
        let Some(Arrival::Frame(first_frame)) = self.network.next_frame(link, app) else {
            panic!("no answer")
        };
        tournament::judge_answer(&first_frame)?;
        let admission =
            Admission { link, organiser: self.apps[organiser].me.fingerprint, first_frame: &first_frame };
        let stored =
            |_| (self.apps[app].journal.clone(), self.apps[app].at_tables.values().cloned().collect());
        self.apps[app].participant =
            Some(Participant::admitted(now, self.rng.random(), me, admission, stored)?);
        self.carry_out(app);
        Ok(())
    }
}

/// What happens to an app.
impl World {
    pub(super) fn now(&self) -> Now {
        let elapsed = STEP * self.steps;
        Now { elapsed, unix_ms: elapsed.as_millis() as u64 }
    }

    /// Does nothing to an app that is not running.
    pub(super) fn feed(&mut self, app: usize, input: impl FnOnce(&mut Participant, Now)) {
        let now = self.now();
        if let Some(participant) = &mut self.apps[app].participant {
            input(participant, now);
            self.carry_out(app);
        }
    }

    /// And lets its first effects arrive.
    pub(super) fn order(&mut self, app: usize, order: Order) {
        self.feed(app, |participant, now| participant.order(now, order));
        self.run_for(STEP * 2);
    }

    pub(super) fn request(&mut self, app: usize, request: &Request) {
        self.feed(app, |participant, now| participant.at_table(now, |peer, now| peer.request(now, request)));
    }

    pub(super) fn leave(&mut self, app: usize) {
        self.feed(app, Participant::leave);
    }

    pub(super) fn crash(&mut self, app: usize) {
        self.apps[app].die();
        self.network.cut(app);
    }

    pub(super) fn relaunch(&mut self, app: usize) {
        self.crash(app);
        let App { me, journal, at_tables, .. } = &self.apps[app];
        let (journal, at_tables) = (journal.clone().unwrap(), at_tables.values().cloned().collect());
        let participant =
            Participant::returning(self.now(), self.rng.random(), me.clone(), journal, at_tables);
        self.apps[app].participant = Some(participant.unwrap());
        self.carry_out(app);
    }

    fn carry_out(&mut self, number: usize) {
        let now = self.now();
        while let Some(task) = self.apps[number].participant.as_mut().and_then(Participant::poll) {
            let app = &mut self.apps[number];
            match app.tasks_to_live {
                Some(0) => return self.crash(number),
                Some(left) => app.tasks_to_live = Some(left - 1),
                None => {}
            }
            match task {
                Task::Save(journal) => app.journal = Some(*journal),
                Task::Forget(_) => app.journal = None,
                Task::Tell(notice) => app.notices.push(notice),
                Task::Think(job, rules) => {
                    let action = job.view.think_under(&rules, job.level, &mut Thought::new(job.seed, WORK));
                    app.answers.insert(job.ticket, action);
                }
                Task::Room(room::Task::Record(rated)) => app.history.push(rated.round),
                Task::Room(room::Task::Tell(notice)) => self.tell(number, notice.into_event()),
                Task::Room(room::Task::Chore(chore)) => match chore {
                    Chore::Save(journal) => _ = app.at_tables.insert(journal.lobby.id, *journal),
                    Chore::Forget(room) => _ = app.at_tables.remove(&room),
                    Chore::Record(round) => app.history.push(*round),
                    Chore::Tell(event) => self.tell(number, Some(event)),
                    Chore::Dial(peer, _) => app.dials.push((peer, now.elapsed + DIAL_TIME)),
                    Chore::Do(Output::Send(link, bytes)) => self.network.send(number, link, Some(bytes)),
                    Chore::Do(Output::Close(link)) => self.network.send(number, link, None),
                    Chore::Do(Output::StopThinking(ticket)) => _ = app.answers.remove(&ticket),
                    Chore::Do(Output::Think(_)) => panic!("a job came without its rules"),
                },
            }
        }
        if self.apps[number].participant.as_ref().is_some_and(Participant::is_done) {
            self.apps[number].die();
        }
    }

    fn tell(&mut self, app: usize, event: Option<Event>) {
        if matches!(event, Some(Event::Resumed | Event::Joined { .. } | Event::Refused(_))) {
            self.apps[app].forget_answer();
        }
        self.apps[app].events.extend(event);
    }
}

/// The passing of time.
impl World {
    pub(super) fn step(&mut self) {
        self.steps += 1;
        let now = self.now();
        let with_keep_alives = self.steps.is_multiple_of(STEPS_BETWEEN_KEEP_ALIVES);
        for (link, app) in self.network.busy_ends(with_keep_alives) {
            self.deliver(link, app);
            if with_keep_alives && let Some(arrival) = self.network.keep_alive(now.elapsed, link, app) {
                self.arrive(link, app, arrival);
            }
        }
        for app in 0..self.apps.len() {
            self.finish_dials(app);
            if self.apps[app]
                .participant
                .as_ref()
                .and_then(Participant::deadline)
                .is_some_and(|due| due <= now.elapsed)
            {
                self.feed(app, Participant::wake);
            }
            for (ticket, action) in std::mem::take(&mut self.apps[app].answers) {
                self.feed(app, |participant, now| participant.decided(now, ticket, action));
            }
            if self.rng.random_ratio(1, self.slowness)
                && let Some(request) = self.apps[app].next_request(now)
            {
                self.request(app, &request);
            }
        }
    }

    fn deliver(&mut self, link: LinkId, app: usize) {
        while let Some(arrival) = self.network.next_frame(link, app) {
            self.arrive(link, app, arrival);
        }
    }

    fn arrive(&mut self, link: LinkId, app: usize, arrival: Arrival) {
        if self.apps[app].participant.is_none() {
            return self.network.send(app, link, None);
        }
        match arrival {
            Arrival::Call { from, first_frame } => {
                let caller = (self.apps[from].me.fingerprint, address(from));
                self.feed(app, |participant, now| participant.accept(now, link, caller, &first_frame));
            }
            Arrival::Frame(bytes) => {
                self.feed(app, |participant, now| participant.receive(now, link, &bytes))
            }
            Arrival::KeepAlive => self.feed(app, |participant, now| participant.heard(now, link)),
            Arrival::End => self.feed(app, |participant, now| participant.disconnect(now, link)),
        }
    }

    fn finish_dials(&mut self, app: usize) {
        let now = self.now().elapsed;
        for (peer, until) in std::mem::take(&mut self.apps[app].dials) {
            if self.apps[app].participant.is_none() {
                return;
            }
            let callee = self.reachable(app, peer);
            if callee.is_some() || until <= now {
                let link = callee.map(|callee| self.network.connect(now, app, callee));
                self.feed(app, |participant, now| participant.dialled(now, peer, link));
            } else {
                self.apps[app].dials.push((peer, until));
            }
        }
    }

    fn reachable(&self, from: usize, peer: Fingerprint) -> Option<usize> {
        let callee = usize::from(peer.0[0]);
        // Nobody can dial a phone, and a phone can dial only the app that serves it.
        let serves_phones = || self.apps[callee].hall().is_some_and(|hall| hall.is_organiser);
        if is_phone(peer) || is_phone(self.apps[from].me.fingerprint) && !serves_phones() {
            return None;
        }
        (self.apps.get(callee)?.participant.is_some() && self.network.carries(from, callee)).then_some(callee)
    }

    pub(super) fn run_for(&mut self, time: Duration) {
        let end = self.now().elapsed + time;
        while self.now().elapsed < end {
            self.step();
        }
    }

    pub(super) fn run_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let end = self.now().elapsed + PATIENCE;
        while !is_so(self) {
            assert!(
                self.now().elapsed < end,
                "seed {}: waited in vain until {what}\n{}",
                self.seed,
                self.describe()
            );
            self.step();
        }
    }

    fn describe(&self) -> String {
        let line = |(number, app): (usize, &App)| {
            let Some(hall) = app.hall() else { return format!("{number}: not there\n") };
            let (tournament, peer) =
                (&hall.tournament, app.participant.as_ref().and_then(Participant::table));
            let open: Vec<_> = tournament.open_tables().map(|(_, _, table)| &table.players).collect();
            format!(
                "{number}: organiser {} in term {}, stage {}, open {open:?}, {:?}; at {:?}, {:?}, {:?}\n",
                tournament.organiser().name,
                tournament.term(),
                tournament.stages().len(),
                hall.trouble,
                hall.table,
                peer.map(|peer| (peer.lobby().id, peer.lobby().host, peer.outlook())),
                app.room().and_then(|room| Some(room.fixture()?.is_over())),
            )
        };
        self.apps.iter().enumerate().map(line).collect()
    }
}
