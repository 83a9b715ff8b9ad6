//! Rooms with guests in a browser, who play like anyone but never hold the room.

use parlor_net::frame;

use super::{
    app::Version,
    ms,
    staging::{attendance, lobby, play_on},
    world::{GRACE, World, hello, node_of},
};
use crate::{
    games::GameId,
    protocol::{
        Hello, Manage, Password, PhoneAccess, Refusal, Rejection, Reply, Request, evening::EveningRequest,
    },
    room::{Attendance, Event, Trouble},
};

#[derive(Clone, Copy, PartialEq)]
enum Guest {
    App,
    Phone,
}

use Guest::{App, Phone};

impl World {
    fn add_guest(&mut self, guest: Guest) -> usize {
        let node = self.add_node(Version::Today);
        self.nodes[node].is_phone = guest == Phone;
        node
    }

    fn set_phones(&mut self, node: usize, is_on: bool) {
        self.ask(node, EveningRequest::SetPhones(is_on));
        self.pass(ms(500));
    }

    fn access(&self, node: usize) -> Option<PhoneAccess> {
        self.view(node).unwrap().phone_access()
    }

    /// What node 0 answers to a newcomer without the password, unless it lets them in.
    fn rejection_of(&mut self, guest: Guest) -> Option<Rejection> {
        let node = self.add_guest(guest);
        let hello = Hello { password: Password::default(), ..hello(node).with_extensions() };
        match frame::decode(&self.call(node, 0, &hello).1) {
            Ok(Reply::Rejected(why)) => Some(why),
            _ => None,
        }
    }
}

/// Node 0 hosts, and its guests have come in this order. Nobody is ready yet.
fn gathered(game: GameId, guests: &[Guest]) -> World {
    let mut world = lobby(game, 1);
    world.set_phones(0, true);
    for &guest in guests {
        let node = world.add_guest(guest);
        world.join(node, 0);
        world.pass(ms(500));
    }
    world
}

/// In mid-round, with nobody moving any more.
fn playing(game: GameId, guests: &[Guest]) -> World {
    let mut world = gathered(game, guests);
    world.set_idle(false);
    world.pass_until(|world| world.witness.moves_shown() >= 4);
    world.set_idle(true);
    world.pass(ms(500));
    world
}

#[test]
fn seated_phone_is_no_voter() {
    let world = playing(GameId::TienLenNorth, &[Phone, App, App]);
    assert!(world.view(1).unwrap().playing().unwrap().seat.is_some());
    let voters: Vec<_> = world.nodes[2].journal().voter.label().unwrap().voters().map(node_of).collect();
    assert_eq!([1, 2, 3].map(|node| voters.contains(&node)), [false, true, true]);
}

#[test]
fn leaving_host_passes_over_a_phone_that_came_first() {
    let mut world = playing(GameId::PaoDeKuai, &[Phone, App]);
    world.leave(0);
    world.pass(ms(1_000));
    assert_eq!(world.host(), Some(2));
}

#[test]
fn room_cannot_be_handed_to_a_phone() {
    let mut world = gathered(GameId::Gomoku, &[Phone]);
    world.request(0, Request::Manage(Manage::HandOver(world.view(1).unwrap().me)));
    world.pass(ms(5_000));
    assert!(world.nodes[0].events.iter().any(|event| matches!(event, Event::Refused(_))));
    assert_eq!(world.host(), Some(0));
}

#[test]
fn phone_that_has_lost_its_host_cannot_carry_on() {
    let mut world = playing(GameId::Gomoku, &[Phone]);
    world.crash(0);
    world.pass(ms(60_000));
    assert_eq!((world.host(), world.trouble(1)), (None, Some(Trouble::HostLost)));
    let now = world.now();
    assert!(world.peer(1).unwrap().carry_on(now).is_none());
}

#[test]
fn host_plays_on_without_a_wait_when_all_its_phones_fall_silent() {
    let mut world = playing(GameId::PaoDeKuai, &[Phone, Phone]);
    let room = world.room(0);
    world.switch_off(1);
    world.switch_off(2);
    world.set_idle(false);
    let end = world.time + GRACE * 2;
    while world.time < end {
        world.pass(ms(100));
        assert_eq!(world.trouble(0), None);
    }
    world.pass_until(|world| world.witness.rounds_finished() >= 1);
    assert_eq!(world.room(0), room);
}

#[test]
fn code_outlives_a_takeover_and_lets_a_phone_back_to_its_hand() {
    let mut world = playing(GameId::TienLenNorth, &[Phone, App, App]);
    let (access, before) = (world.access(0).unwrap(), world.view(1).unwrap());
    // A phone's guest runs in the host's app, and keeps nothing.
    world.crash(0);
    world.crash(1);
    world.nodes[1].disk = Default::default();
    world.pass(ms(2_000));
    let heir = world.host().unwrap();
    assert_eq!((world.access(heir), attendance(&world, heir, 3)), (Some(access), Attendance::Here));

    world.join(1, heir);
    world.pass(ms(500));
    let after = world.view(1).unwrap();
    assert_eq!((after.me, &after.playing().unwrap().view), (before.me, &before.playing().unwrap().view));
}

#[test]
fn code_outlives_a_relaunch() {
    let mut world = playing(GameId::Gomoku, &[Phone]);
    let access = world.access(0).unwrap();
    world.crash(0);
    world.restart(0);
    play_on(&mut world);
    assert_eq!((world.host(), world.access(0)), (Some(0), Some(access)));
}

#[test]
fn code_is_new_only_after_phones_have_been_off() {
    let mut world = gathered(GameId::Gomoku, &[]);
    let first = world.access(0).unwrap();
    world.set_phones(0, true);
    assert_eq!(world.access(0).as_ref(), Some(&first));
    world.set_phones(0, false);
    assert_eq!(world.access(0), None);
    world.set_phones(0, true);
    let second = world.access(0).unwrap();
    assert!(second.code != first.code && second.beacon != first.beacon);
}

#[test]
fn only_the_host_turns_phones_on_or_off() {
    let mut world = gathered(GameId::PaoDeKuai, &[Phone, App]);
    for is_on in [true, false] {
        world.set_phones(0, is_on);
        let access = world.access(0);
        for guest in [1, 2] {
            world.nodes[guest].events.clear();
            world.set_phones(guest, !is_on);
            assert!(world.nodes[guest].events.contains(&Event::Refused(Refusal::HostOnly)));
            assert_eq!(world.access(0), access);
        }
    }
}

#[test]
fn code_stands_for_the_password_and_an_invitation_for_phones_alone() {
    let mut world = lobby(GameId::TienLenNorth, 1);
    assert_eq!(world.rejection_of(Phone), Some(Rejection::NoRoom));
    world.set_phones(0, true);
    assert_eq!([Phone, App].map(|guest| world.rejection_of(guest)), [None, Some(Rejection::WrongPassword)]);
    world.ask(0, EveningRequest::SetPrivate(true));
    world.pass(ms(100));
    assert_eq!([Phone, App].map(|guest| world.rejection_of(guest)), [None, Some(Rejection::NoRoom)]);
}
