//! What people ask for in an evening: a format, a place in the queue, and each of the host's powers.

use std::collections::BTreeSet;

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    app::Version,
    ms,
    world::{World, node_of, plan},
};
use crate::{
    games::{Level, Rules},
    protocol::{
        Manage, Player, Request,
        evening::{EveningRequest, Format, Goal, Rotation},
    },
    room::RoomView,
};

/// A table of hasty people with some format, and perhaps with bots and with someone who only watches.
pub(super) fn any_evening(seed: u64, rules: Rules, versions: &[Version], rng: &mut ChaCha8Rng) -> World {
    let mut plan = plan(rules);
    plan.bots = rng.random_range(0..3);
    // A result is held for spectators only at a slow pace.
    plan.policy.pace = ms(*[40, 40, 700].choose(rng).unwrap());
    let mut world = World::of_plan(seed, &plan, versions, None);
    world.is_hasty = true;
    if rng.random_ratio(1, 3) {
        world.add_watcher();
    }
    world.ask(0, EveningRequest::SetFormat(any_format(rng)));
    world
}

fn any_format(rng: &mut ChaCha8Rng) -> Format {
    let goals = [Goal::Open, Goal::Rounds(1), Goal::Rounds(3), Goal::Rounds(10), Goal::Score(3)];
    Format::new(*goals.choose(rng).unwrap(), *Rotation::ALL.choose(rng).unwrap())
}

fn any_power(view: &RoomView, rng: &mut ChaCha8Rng) -> EveningRequest {
    let anyone = view.lobby.players.choose(rng).map_or(view.me, |player| player.id);
    let bot = view.lobby.players.iter().find(|player| player.person().is_none());
    let powers = [
        EveningRequest::SetFormat(any_format(rng)),
        EveningRequest::SetPrivate(rng.random()),
        view.start_anyway(),
        EveningRequest::Bench(anyone),
        EveningRequest::PutBotIn(anyone),
        EveningRequest::SetBotLevel(bot.map_or(anyone, |bot| bot.id), Level::Easy),
        view.end_match(),
        EveningRequest::Remove(anyone),
        EveningRequest::ResetStandings,
        EveningRequest::SetPhones(!view.lets_phones_join()),
    ];
    *powers.choose(rng).unwrap()
}

#[derive(Default)]
pub(super) struct Orders {
    /// The powers that were thought of earlier, to be sent when their moment has passed.
    stale: Vec<EveningRequest>,
}

impl Orders {
    pub(super) fn give_some(&mut self, world: &mut World, rng: &mut ChaCha8Rng) {
        for _ in 0..rng.random_range(0..3) {
            self.give_one(world, rng);
            world.pass(ms(*[0, 3, 100, 1_500].choose(rng).unwrap()));
        }
    }

    fn give_one(&mut self, world: &mut World, rng: &mut ChaCha8Rng) {
        let anyone = rng.random_range(0..world.nodes.len());
        let host = world.host().unwrap_or(anyone);
        let Some(view) = world.view(host) else { return };
        let power = any_power(&view, rng);
        self.stale.push(power);
        match rng.random_range(0..12) {
            0..4 => world.ask(host, power),
            4 => world.ask(host, *self.stale.choose(rng).unwrap()),
            5 | 6 => world.ask(anyone, power),
            7 | 8 if !world.nodes[anyone].only_watches => world.ask(anyone, EveningRequest::JoinQueue),
            9 => world.request(anyone, Request::Companion(true)),
            10 => world.request(host, Request::Manage(Manage::StopMatch)),
            _ => world.request(anyone, Request::Stand),
        }
    }
}

impl World {
    pub(super) fn add_watcher(&mut self) -> usize {
        let node = self.add_node(Version::Today);
        self.nodes[node].only_watches = true;
        self.join(node, 0);
        node
    }

    /// Only what a host asks for is noted as ordered, so the checks notice if a guest gets its way.
    pub(super) fn ask(&mut self, node: usize, request: EveningRequest) {
        self.tell(format_args!("{node} asks for {request:?}"));
        if let Some(host) = self.peer(node).filter(|peer| peer.term().is_some()) {
            if let EveningRequest::Remove(id) = request
                && let Some(person) = host.lobby().player(id).and_then(Player::fingerprint)
            {
                self.witness.unwanted.insert(node_of(person));
            }
            self.scorer.note_order(request);
        }
        self.extend(node, EveningRequest::KEY, &request);
    }

    /// For a room that everyone has come to agree on. With a rotation, each round gives a seat to at
    /// least one of those who wait. Returns how many they were.
    pub(super) fn check_turns(&mut self) -> usize {
        let Some(host) = self.host() else { return 0 };
        let view = |world: &Self| world.view(host).unwrap();
        let queue =
            |world: &Self| view(world).queue().iter().map(|player| player.id).collect::<BTreeSet<_>>();
        if view(self).format().rotation == Rotation::None {
            return 0;
        }
        let mut waiting = queue(self);
        let count = waiting.len();
        // One more for a round whose end the host has not been shown yet.
        let last_round = self.witness.rounds_finished() + count + 1;
        let end = self.time + ms(60_000) * count as u32;
        while !waiting.is_empty() {
            let is_in_time = self.witness.rounds_finished() <= last_round && self.time < end;
            assert!(is_in_time, "{waiting:?} get no turn: {}", self.describe());
            self.pass(ms(50));
            waiting = &waiting & &queue(self);
        }
        count
    }
}
