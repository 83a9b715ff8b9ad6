//! Seeded runs: a table plays while random faults strike, and must recover once they heal.
//!
//! `PARLOR_SEEDS=100000 cargo test --release -p parlor-engine --lib room::simulation::faults` runs many,
//! and `PARLOR_SEEDS=17..18` one alone. `PARLOR_STORY=1` tells what happens in it.

use std::{collections::BTreeMap, ops::Range, panic};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    app::Version,
    bugs::Bug,
    ms,
    orders::{self, Orders},
    scorer,
    witness::{LEAKED, LOST, MISFILED, STALLED, UNDONE},
    world::World,
};
use crate::{
    games::{GameId, Rules},
    protocol::{
        Features, Manage, Rejection, Request,
        test_notes::{Note, PIN},
    },
    room::{Event, Peer},
    text::Chat,
};

const QUICK_BATCH: Range<u64> = 0..600;
const QUICK_EVENINGS: Range<u64> = 0..48;
/// A thread stops at this many failing seeds.
const MOST_FAILURES: usize = 20;
/// The games' own options that keep a run short, or that make it need a later feature.
const OPTIONS: [(&str, &str); 2] = [("speed", "4"), ("variant", "hasbro")];

/// What can happen to a table, by accident or by a player's choice.
#[derive(Debug, Clone, Copy)]
enum Fault {
    Crash,
    PowerCut,
    CrashBetweenWrites,
    Relaunch,
    Pause,
    CutOff,
    BlockOneWay,
    BlockBothWays,
    HealNetwork,
    Chat,
    StandUp,
    Leave,
    HandOver,
    Kick,
    ChangeRules,
    TwoLeave,
    TwoPowerCuts,
    Partition,
    SlowDisk,
    StopWaiting,
    PinNote,
}

impl Fault {
    /// One that is listed twice comes up twice as often. Any change here gives each seed another run.
    const WEIGHTED: &[Self] = &[
        Self::Crash,
        Self::Crash,
        Self::PowerCut,
        Self::CrashBetweenWrites,
        Self::Relaunch,
        Self::Relaunch,
        Self::Pause,
        Self::CutOff,
        Self::BlockOneWay,
        Self::BlockBothWays,
        Self::HealNetwork,
        Self::Chat,
        Self::StandUp,
        Self::Leave,
        Self::HandOver,
        Self::HandOver,
        Self::Kick,
        Self::ChangeRules,
        Self::ChangeRules,
        Self::TwoLeave,
        Self::TwoPowerCuts,
        Self::Partition,
        Self::SlowDisk,
        Self::SlowDisk,
        Self::StopWaiting,
        Self::PinNote,
    ];
}

/// How often each thing has really happened, so that a fault which never bites is noticed.
#[derive(Debug, Default)]
struct Coverage(BTreeMap<String, usize>);

impl Coverage {
    fn note(&mut self, what: impl Into<String>, count: usize) {
        *self.0.entry(what.into()).or_default() += count;
    }

    fn count(&self, what: &str) -> usize {
        self.0.get(what).copied().unwrap_or(0)
    }
}

/// What a batch of runs is made of.
#[derive(Clone, Copy)]
struct Batch {
    /// The version of the apps that are not today's.
    older: Version,
    bug: Option<Bug>,
    /// With a match, a queue and short rounds, and with orders between the faults.
    is_evening: bool,
}

impl Batch {
    fn of(older: Version) -> Self {
        Self { older, bug: None, is_evening: false }
    }

    fn quick_seeds(self) -> Range<u64> {
        if self.is_evening { QUICK_EVENINGS } else { QUICK_BATCH }
    }

    /// What must happen in at least one of the quick seeds.
    fn must_cover(self) -> Vec<String> {
        let mut wanted = vec!["kicked", "changed game", "leaving with others", "carried on"];
        if self.is_evening {
            // Beside release 1, half of the hosts take no orders.
            if !self.older.is_release_1() {
                wanted.extend(scorer::SIGHTS);
                wanted.extend(["given a turn", "taken over from Today by Today"]);
            }
            return wanted.into_iter().map(String::from).collect();
        }
        wanted.push("shut out");
        if !self.older.is_release_1() {
            wanted.extend(["left alone", "apart from the others"]);
        }
        let mut wanted: Vec<_> = wanted.into_iter().map(String::from).collect();
        for how in ["taken over", "handed over"] {
            wanted.push(format!("{how} from Today by {:?}", self.older));
            wanted.push(format!("{how} from {:?} by Today", self.older));
        }
        wanted
    }
}

fn rules(game: GameId) -> Rules {
    let with = |rules: Rules, (key, value)| rules.clone().with(key, value).unwrap_or(rules);
    OPTIONS.into_iter().fold(Rules::standard(game), with)
}

/// Any game, and sometimes with the options that it has gained since its first release.
fn any_rules(rng: &mut ChaCha8Rng) -> Rules {
    let mut rules = rules(*GameId::ALL.choose(rng).unwrap());
    for spec in rules.game().info().later_rules() {
        let value = *rules.choices(spec).choose(rng).unwrap();
        rules = rules.with(spec.key, value).unwrap();
    }
    rules
}

fn run(seed: u64, batch: Batch, coverage: &mut Coverage) {
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    // Tables of more than two are the ones with takeovers, so they come up more often.
    let game = *GameId::ALL.choose_weighted(&mut rng, |game| (*game.seats().end()).min(4) - 1).unwrap();
    let has_older_apps = game.is_in_release_1() && (batch.older != Version::Outdated || rng.random());
    let mut version = || if has_older_apps && rng.random() { batch.older } else { Version::Today };
    let people = seed % 5 + if batch.is_evening { 3 } else { 2 };
    let versions: Vec<_> = (0..people).map(|_| version()).collect();
    let mut world = if batch.is_evening {
        orders::any_evening(seed, rules(game), &versions, &mut rng)
    } else {
        World::of(seed, rules(game), &versions, batch.bug)
    };
    let mut orders = Orders::default();
    world.pass(ms(500));
    for _ in 0..rng.random_range(1..12) {
        if batch.is_evening {
            orders.give_some(&mut world, &mut rng);
        }
        disturb(&mut world, &mut rng);
        let pause = *[2, 20, 200, 700, 1_500, 2_800, 5_500, 12_000].choose(&mut rng).unwrap();
        world.pass(ms(rng.random_range(pause / 2..=pause)));
    }
    // Whatever was shown has been checked all along. What follows is whether play goes on.
    if versions.iter().any(|version| version.is_release_1()) {
        world.heal();
        coverage.note("worked around release 1", usize::from(world.work_around_release_1()));
        world.settle();
    } else {
        if rng.random() {
            world.calm();
            coverage.note("left alone", usize::from(world.check_liveness()));
        }
        world.heal();
        coverage.note("apart from the others", usize::from(world.rooms() > 1));
        world.check_liveness();
        world.settle();
        world.check_histories();
        if batch.is_evening {
            coverage.note("given a turn", world.check_turns());
        }
    }
    measure(&world, coverage);
}

fn disturb(world: &mut World, rng: &mut ChaCha8Rng) {
    let anyone = rng.random_range(0..world.nodes.len());
    let other = rng.random_range(0..world.nodes.len());
    let host = world.host().unwrap_or(anyone);
    let target = if rng.random() { host } else { anyone };
    let other_id = world.view(other).map(|view| view.me);
    // Release 1 stalls for good if it puts out two voters at once, which we cannot mend there.
    let may_put_out = world.peer(host).is_some();
    let fault = *Fault::WEIGHTED.choose(rng).unwrap();
    world.tell(format_args!("{fault:?}, with target {target}, anyone {anyone} and other {other}"));
    match (fault, other_id) {
        (Fault::Crash, _) => world.crash(target),
        (Fault::PowerCut, _) => world.switch_off(target),
        (Fault::CrashBetweenWrites, _) => world.doom(anyone),
        (Fault::Relaunch, _) => {
            world.restart(anyone);
            world.restart(other);
        }
        (Fault::Pause, _) => world.pause(target),
        (Fault::CutOff, _) => world.isolate(target),
        (Fault::BlockOneWay, _) => world.block(target, other),
        (Fault::BlockBothWays, _) => {
            world.block(target, other);
            world.block(other, target);
        }
        (Fault::HealNetwork, _) => world.heal_network(),
        (Fault::Chat, _) => world.request(anyone, Request::Say(Chat::new("hello"))),
        (Fault::StandUp, _) => world.request(anyone, Request::Stand),
        (Fault::Leave, _) => world.leave(target),
        (Fault::HandOver, Some(heir)) => {
            world.request(host, Request::Manage(Manage::HandOver(heir)));
            if rng.random_ratio(1, 4) {
                world.pass(ms(rng.random_range(0..10)));
                world.leave(anyone);
            }
        }
        (Fault::Kick, Some(id)) if may_put_out => {
            world.witness.unwanted.insert(other);
            world.request(host, Request::Manage(Manage::Kick(id)));
        }
        (Fault::ChangeRules, _) => {
            let rules = any_rules(rng);
            for (node, own) in world.nodes.iter().enumerate() {
                if !own.hello(node).features().cover(&Features::of_rules(&rules)) {
                    world.witness.unwanted.insert(node);
                }
            }
            world.next_rules = Some(rules);
        }
        (Fault::TwoLeave, _) => {
            world.leave(target);
            world.pass(ms(rng.random_range(0..20)));
            world.leave(other);
        }
        (Fault::TwoPowerCuts, _) => {
            world.switch_off(anyone);
            world.switch_off(other);
        }
        (Fault::Partition, _) => {
            let is_beyond: Vec<bool> = world.nodes.iter().map(|_| rng.random()).collect();
            for (from, to) in
                (0..is_beyond.len()).flat_map(|from| (0..is_beyond.len()).map(move |to| (from, to)))
            {
                if is_beyond[from] != is_beyond[to] {
                    world.block(from, to);
                }
            }
        }
        (Fault::SlowDisk, _) => world.nodes[target].disk.delay = ms(*[5, 100, 1_000].choose(rng).unwrap()),
        (Fault::StopWaiting, _) => {
            for node in 0..world.nodes.len() {
                if world.has_the_choice(node) {
                    world.with_peer(node, Peer::stop_waiting);
                }
            }
        }
        // A handover or a kick that has nobody to act on becomes a note too.
        (Fault::PinNote | Fault::HandOver | Fault::Kick, _) => {
            world.extend(anyone, PIN, &Note::saying(&rng.random::<u8>().to_string()));
        }
    }
}

fn measure(world: &World, coverage: &mut Coverage) {
    let versions: Vec<_> = world.nodes.iter().map(|node| node.version).collect();
    for &what in world.scorer.seen() {
        coverage.note(what, 1);
    }
    let put_out = |why| world.nodes.iter().filter(|node| node.events.contains(&Event::Rejected(why))).count();
    coverage.note("kicked", put_out(Rejection::Kicked));
    coverage.note("shut out", put_out(Rejection::UnknownGame));
    let games = world.nodes[0].events.iter().filter_map(|event| match event {
        Event::Started { game, .. } => Some(game),
        _ => None,
    });
    coverage.note("changed game", usize::from(games.collect::<std::collections::BTreeSet<_>>().len() > 1));
    coverage.note("carried on", usize::from(world.witness.endings.rooms() > 1));
    coverage.note("leaving with others", usize::from(world.witness.leavers.len() > 1));
    for (before, after, is_elected) in world.witness.successions() {
        let how = if is_elected { "taken over" } else { "handed over" };
        coverage.note(format!("{how} from {:?} by {:?}", versions[before], versions[after]), 1);
    }
}

fn seeds(batch: Batch) -> Range<u64> {
    let Ok(text) = std::env::var("PARLOR_SEEDS") else { return batch.quick_seeds() };
    let (from, to) = text.split_once("..").unwrap_or(("0", &text));
    from.parse().unwrap()..to.parse().unwrap()
}

/// The message of the run's panic, if it fails.
fn failure(seed: u64, batch: Batch, coverage: &mut Coverage) -> Option<String> {
    let panic = panic::catch_unwind(panic::AssertUnwindSafe(|| run(seed, batch, coverage))).err()?;
    println!("that was seed {seed}");
    Some(panic.downcast::<String>().map_or_else(|_| String::new(), |message| *message))
}

/// Runs all the seeds on all cores, and checks that the faults did what they are there for.
fn check(batch: Batch) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let work = |thread| {
        let mut coverage = Coverage::default();
        let own = seeds(batch).skip(thread).step_by(threads);
        let failed: Vec<_> =
            own.filter(|&seed| failure(seed, batch, &mut coverage).is_some()).take(MOST_FAILURES).collect();
        (failed, coverage)
    };
    let (mut failed, mut coverage) = (Vec::new(), Coverage::default());
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(move || work(thread))).collect();
        for worker in workers {
            let (seeds, counts) = worker.join().unwrap();
            failed.extend(seeds);
            for (what, count) in counts.0 {
                coverage.note(what, count);
            }
        }
    });
    println!("{coverage:#?}");
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    if seeds(batch).count() < batch.quick_seeds().count() {
        return;
    }
    for what in batch.must_cover() {
        assert!(coverage.count(&what) > 0, "in no run was anyone {what}");
    }
    assert!(
        coverage.count("worked around release 1") * 5 < seeds(batch).count(),
        "too many runs are excused"
    );
}

#[test]
fn faults_undo_no_move_leak_no_secret_and_stall_no_room() {
    check(Batch::of(Version::Outdated));
}

#[test]
fn evenings_keep_their_scores_and_their_turns_through_faults() {
    check(Batch { is_evening: true, ..Batch::of(Version::Outdated) });
}

#[cfg(feature = "release-1")]
#[test]
fn evenings_undo_no_move_and_miscount_no_round_beside_release_1() {
    check(Batch { is_evening: true, ..Batch::of(Version::Release1) });
}

#[cfg(feature = "release-1")]
#[test]
fn faults_undo_no_move_and_leak_no_secret_beside_release_1() {
    check(Batch::of(Version::Release1));
}

#[test]
fn each_planted_bug_is_caught_breaking_its_own_promise() {
    for (bug, promise) in [
        (Bug::AcknowledgesWithoutKeeping, UNDONE),
        (Bug::JournalLags, UNDONE),
        (Bug::SharesGoToEveryone, LEAKED),
        (Bug::ReportsAreLost, STALLED),
        (Bug::RoundsAreMisfiled, MISFILED),
        (Bug::MissedRoundsAreLost, LOST),
    ] {
        let batch = Batch { bug: Some(bug), ..Batch::of(Version::Outdated) };
        let mut failures = QUICK_BATCH.filter_map(|seed| failure(seed, batch, &mut Coverage::default()));
        assert!(failures.any(|message| message.contains(promise)), "{bug:?} went unnoticed");
    }
}
