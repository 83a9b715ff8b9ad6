//! What the scripted tests set up, and look at.

use std::time::Duration;

use super::{
    ms,
    world::{World, key},
};
use crate::{
    games::{GameId, Rules},
    protocol::Request,
    room::{Attendance, Event, Wait},
    text::{Chat, Name},
};

/// More than it takes to notice a silence and to find each other.
pub(super) const SLACK: Duration = Duration::from_secs(5);

/// In mid-round, with nobody moving any more.
pub(super) fn table(game: GameId, people: usize) -> World {
    let mut world = World::new(Rules::standard(game), people);
    world.request(1, Request::Say(Chat::new("hello")));
    while world.witness.moves_shown() < 4 {
        world.pass(ms(50));
    }
    world.set_idle(true);
    world.pass(ms(if game == GameId::Tron { 10 } else { 400 }));
    for node in &mut world.nodes {
        node.events.clear();
    }
    world
}

pub(super) fn play_on(world: &mut World) {
    world.set_idle(false);
    world.settle();
}

/// Nobody is ready yet.
pub(super) fn lobby(game: GameId, people: usize) -> World {
    let mut world = World::new(Rules::standard(game), people);
    world.set_idle(true);
    world.pass(ms(500));
    world
}

pub(super) fn attendance(world: &World, viewer: usize, node: usize) -> Attendance {
    world.view(viewer).unwrap().lobby.find(key(node)).unwrap().attendance()
}

pub(super) fn wait(world: &mut World, node: usize) -> Wait {
    world.peer(node).unwrap().outlook().wait.unwrap()
}

pub(super) fn names(nodes: &[usize]) -> Vec<Name> {
    nodes.iter().map(|node| Name::new(&format!("P{node}"))).collect()
}

pub(super) fn is_in_round(world: &World, number: u32) -> bool {
    world.view(1).is_some_and(|view| view.playing().is_some_and(|round| round.info.number == number))
}

pub(super) fn was_told(world: &World, node: usize, is_it: impl Fn(&Event) -> bool) -> bool {
    world.nodes[node].events.iter().any(is_it)
}
