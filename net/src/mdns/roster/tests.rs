//! One watcher and one app on a network that the test controls, in simulated time.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::status::{Request, Status};

const ID: u64 = 7;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn address(text: &str) -> SocketAddr {
    text.parse().unwrap()
}

struct World {
    roster: Roster,
    now: Duration,
    rng: ChaCha8Rng,
    // The app.
    status: Status,
    title: &'static str,
    address: SocketAddr,
    is_release_1: bool,
    // The share of round trips that succeed.
    game_port: f64,
    responder: f64,
    group: f64,
    // What came of it.
    listed: Option<Service>,
    times_unlisted: usize,
    unicast_questions: usize,
    group_questions: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let judge = |service: &Service| match service.fields["title"].as_str() {
            "elsewhere" => Interest::None,
            "" => Interest::Low,
            _ => Interest::High,
        };
        let mut world = Self {
            roster: Roster::new(Box::new(judge), seed),
            now: Duration::ZERO,
            rng: ChaCha8Rng::seed_from_u64(seed),
            status: Status::new(ID),
            title: "",
            address: address("10.0.0.1:5"),
            is_release_1: false,
            game_port: 1.0,
            responder: 1.0,
            group: 1.0,
            listed: None,
            times_unlisted: 0,
            unicast_questions: 0,
            group_questions: 0,
        };
        world.revise("Den");
        world
    }

    fn listing(seed: u64) -> Self {
        let mut world = Self::new(seed);
        world.announce();
        assert_eq!(world.title(), Some("Den"));
        world
    }

    fn title(&self) -> Option<&str> {
        Some(&self.listed.as_ref()?.fields["title"])
    }

    fn set_network(&mut self, share: f64) {
        self.game_port = share;
        self.responder = share;
        self.group = share;
    }

    fn revise(&mut self, title: &'static str) {
        self.status.revise(&[("title".into(), title.into())].into());
        self.title = title;
    }

    fn records(&self, revision: u64, title: &str) -> Records {
        let mut fields =
            BTreeMap::from([("title".into(), title.into()), ("rev".into(), revision.to_string())]);
        if !self.is_release_1 {
            fields.insert("status".into(), "1".into());
        }
        Records { instance: instance_name(ID), addresses: vec![self.address], fields: Some(fields) }
    }

    fn announce(&mut self) {
        self.roster.note_records(self.now, self.records(self.status.revision().into(), self.title));
        self.run(0);
    }

    fn run(&mut self, for_ms: u64) {
        let end = self.now + ms(for_ms);
        loop {
            while let Some(action) = self.roster.poll() {
                self.carry_out(action);
            }
            let Some(due) = self.roster.deadline().filter(|&due| due <= end) else { break };
            self.now = self.now.max(due);
            self.roster.tick(self.now);
        }
        self.now = end;
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Tell(Sighting::Seen(service) | Sighting::Glimpsed(service)) => {
                self.listed = Some(service)
            }
            Action::Tell(Sighting::Gone { .. }) => {
                self.listed = None;
                self.times_unlisted += 1;
            }
            Action::AskStatus { to, id, revision, change_bytes } => {
                self.unicast_questions += 1;
                if to == self.address && self.rng.random_bool(self.game_port) {
                    let answer = self
                        .status
                        .answer(&Request { id, nonce: 0, revision, change_bytes }.encode())
                        .unwrap();
                    self.roster.note_answer(self.now, to, Answer::decode(&answer).unwrap());
                }
            }
            Action::AskResponder { to, .. } => {
                match to {
                    Some(_) => self.unicast_questions += 1,
                    None => self.group_questions += 1,
                }
                if self.rng.random_bool(if to.is_some() { self.responder } else { self.group }) {
                    self.roster.note_records(self.now, Records { fields: None, ..self.records(0, "") });
                }
            }
        }
    }
}

#[test]
fn dead_app_is_gone_within_6_s_and_one_silent_for_3_5_s_never_is() {
    for phase in (0..2_000).step_by(37) {
        let mut world = World::listing(phase);
        world.run(phase);
        world.set_network(0.0);
        world.run(3_500);
        world.set_network(1.0);
        world.run(5_000 + phase);
        assert_eq!(world.times_unlisted, 0, "{phase}");
        world.set_network(0.0);
        world.run(5_750);
        assert_eq!(world.title(), None, "{phase}");
    }
}

#[test]
fn app_stays_listed_for_an_hour_without_multicast_and_with_a_fifth_of_all_packets_lost() {
    for is_release_1 in [false, true] {
        let mut world = World { is_release_1, ..World::new(1) };
        world.announce();
        world.set_network(0.8 * 0.8);
        world.group = 0.0;
        world.run(3_600_000);
        assert_eq!((world.title(), world.times_unlisted), (Some("Den"), 0));
    }
}

#[test]
fn live_app_costs_no_multicast_and_a_dead_one_two_questions_ever() {
    let mut world = World::listing(1);
    world.run(600_000);
    assert_eq!(world.group_questions, 0);
    world.set_network(0.0);
    world.run(5_000_000);
    assert_eq!((world.group_questions, world.roster.deadline()), (2, None));
}

#[test]
fn question_that_another_watcher_has_just_asked_is_not_repeated() {
    let mut world = World::listing(1);
    world.set_network(0.0);
    for _ in 0..30 {
        world.roster.note_question(world.now, &instance_name(ID));
        world.run(200);
    }
    assert_eq!((world.group_questions, world.times_unlisted), (0, 1));
}

#[test]
fn app_that_comes_back_is_listed_again_unannounced_and_as_it_now_is() {
    for (away_ms, within_ms) in [(7_000, 1_500), (60_000, 11_000)] {
        let mut world = World::listing(1);
        world.set_network(0.0);
        world.run(away_ms);
        world.revise("Attic");
        world.game_port = 1.0;
        world.run(within_ms);
        assert_eq!((world.title(), world.times_unlisted), (Some("Attic"), 1));
    }
}

#[test]
fn app_behind_a_firewall_is_listed_for_as_long_as_it_answers_the_group() {
    let mut world = World { game_port: 0.0, ..World::new(1) };
    world.announce();
    world.run(200);
    assert_eq!(world.title(), Some("Den"));
    world.run(60_000);
    assert_eq!(world.times_unlisted, 0);
    world.group = 0.0;
    world.run(5_750);
    assert_eq!(world.title(), None);
}

#[test]
fn change_arrives_by_unicast_and_an_older_revision_never_shows() {
    let mut world = World::new(1);
    world.revise("Attic");
    world.roster.note_records(world.now, world.records(1, "Den"));
    assert_eq!(world.roster.poll(), None);
    world.run(0);
    assert_eq!(world.title(), Some("Attic"));
    world.revise("Cellar");
    world.run(1_700);
    world.roster.note_records(world.now, world.records(2, "Attic"));
    world.run(0);
    assert_eq!(world.title(), Some("Cellar"));
}

#[test]
fn idle_watcher_asks_once_a_minute_hears_announcements_and_catches_up_at_once() {
    let mut world = World::listing(0);
    world.roster.set_attentive(world.now, false);
    world.unicast_questions = 0;
    world.run(600_000);
    assert_eq!(world.unicast_questions, 10);
    world.revise("Attic");
    world.announce();
    assert_eq!(world.title(), Some("Attic"));
    world.set_network(0.0);
    world.run(30_000);
    world.roster.set_attentive(world.now, true);
    world.run(1_200);
    assert_eq!(world.title(), None);
}

#[test]
fn watcher_that_slept_asks_before_it_unlists() {
    let mut world = World::listing(1);
    world.now += ms(3_600_000);
    world.run(10_000);
    assert_eq!((world.title(), world.times_unlisted), (Some("Den"), 0));
}

#[test]
fn new_address_replaces_the_old_one_of_its_family() {
    let mut world = World::listing(1);
    for new in ["[fd00::1]:5", "10.0.0.2:5"] {
        world.run(2_000);
        world.address = address(new);
        world.announce();
    }
    world.run(60_000);
    assert_eq!(world.listed.unwrap().addresses, [address("10.0.0.2:5"), address("[fd00::1]:5")]);
    assert_eq!(world.times_unlisted, 0);
}

#[test]
fn advert_of_no_interest_is_unlisted_and_never_asked_after() {
    let mut world = World::listing(1);
    world.revise("elsewhere");
    world.announce();
    world.unicast_questions = 0;
    world.run(60_000);
    assert_eq!((world.title(), world.unicast_questions), (None, 0));
}

#[test]
fn roster_is_bounded() {
    let mut world = World::new(1);
    for id in 0..MAX_ENTRIES as u64 + 5 {
        world.roster.note_records(world.now, Records { instance: instance_name(id), ..world.records(1, "") });
    }
    assert_eq!(world.roster.entries.len(), MAX_ENTRIES);
}
