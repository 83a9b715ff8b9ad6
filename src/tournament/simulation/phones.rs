//! Tournaments with entrants in a browser, whose page the organiser serves.

use std::time::Duration;

use super::{
    checks::has_forfeits,
    world::{World, programme},
};
use crate::{
    games::GameId::{Gomoku, TienLenNorth},
    protocol::{Password, phone_fingerprint},
    tournament::{Format, Order, Programme, Refusal},
};

impl World {
    /// It has not entered yet.
    fn add_phone(&mut self) -> usize {
        let phone = self.add_app();
        let me = &mut self.apps[phone].me;
        me.fingerprint = phone_fingerprint(&[]);
        me.fingerprint.0[0] = phone as u8;
        me.hello.addresses.clear();
        phone
    }

    fn let_phone_in(&mut self) -> usize {
        self.order(0, Order::SetPhones(true));
        let phone = self.add_phone();
        self.enter(phone, 0).unwrap();
        phone
    }

    /// A phone's guest runs in the organiser's app, and keeps nothing.
    fn crash_organiser_with(&mut self, phone: usize) {
        self.crash(0);
        self.crash_phone(phone);
    }

    fn crash_phone(&mut self, phone: usize) {
        self.crash(phone);
        self.apps[phone].journal = None;
        self.apps[phone].at_tables.clear();
    }

    fn hosts_table(&self, app: usize) -> bool {
        self.apps[app].room().is_some_and(|room| room.is_host())
    }
}

#[test]
fn only_the_organiser_turns_phones_on_or_off() {
    let mut world = World::gathered(1, programme(Format::Swiss, &[Gomoku]), 2);
    for is_on in [false, true] {
        world.order(0, Order::SetPhones(is_on));
        world.apps[1].notices.clear();
        world.order(1, Order::SetPhones(!is_on));
        assert_eq!(world.apps[1].last_refusal(), Some(Refusal::OrganiserOnly));
        assert!(world.apps.iter().all(|app| app.tournament().lets_phones_join() == is_on));
    }
}

#[test]
fn code_stands_for_the_password_for_phones_alone() {
    let mut world = World::new(1, 1);
    world.apps[0].me.hello.password = Password::new("soup");
    world.gather(programme(Format::Swiss, &[Gomoku]));
    let (phone, app) = (world.add_phone(), world.add_app());
    assert_eq!(world.enter(phone, 0), Err(Refusal::NoTournament));
    world.order(0, Order::SetPhones(true));
    assert_eq!([phone, app].map(|guest| world.enter(guest, 0)), [Ok(()), Err(Refusal::WrongPassword)]);
}

#[test]
fn code_outlives_a_relaunch_and_a_takeover() {
    let mut world = World::gathered(1, programme(Format::RoundRobin, &[Gomoku]), 3);
    let phone = world.let_phone_in();
    world.order(0, Order::Start);
    let access = world.apps[0].tournament().phone_access().cloned().unwrap();
    world.crash_organiser_with(phone);
    world.relaunch(0);
    assert_eq!(world.apps[0].tournament().phone_access(), Some(&access));

    world.crash(0);
    world.run_until("app 1 organises", |world| world.apps[1].hall().unwrap().is_organiser);
    assert_eq!(world.apps[1].tournament().phone_access(), Some(&access));
    assert_eq!(world.enter(phone, 1), Ok(()));
}

#[test]
fn phone_never_organises_and_is_no_company_for_the_last_app() {
    let mut world = World::gathered(1, programme(Format::RoundRobin, &[Gomoku]), 0);
    // It enters first, which would put it first in line.
    let phone = world.let_phone_in();
    let app = world.add_app();
    world.enter(app, 0).unwrap();
    for app in &mut world.apps {
        app.is_idle = true;
    }
    world.order(0, Order::Start);
    world.crash(0);
    world.run_until("the app organises", |world| world.apps[app].hall().unwrap().is_organiser);
    world.run_for(Duration::from_secs(90));
    world.order(phone, Order::TakeOver);
    assert!(!world.apps[phone].hall().unwrap().is_organiser);
}

#[test]
fn table_with_a_phone_goes_back_to_a_relaunched_organiser() {
    let one_table = Programme { stage_limit: Some(1), ..programme(Format::Swiss, &[TienLenNorth]) };
    let mut world = World::gathered(1, one_table, 3);
    let phone = world.let_phone_in();
    world.order(0, Order::Start);
    world.run_until("a round is under way", |world| {
        world.apps[phone].playing().is_some_and(|round| round.turn >= 3)
    });
    for app in &mut world.apps {
        app.is_idle = true;
    }
    world.run_for(Duration::from_secs(1));
    let before = world.apps[phone].playing().unwrap().view.clone();

    world.crash_organiser_with(phone);
    world.run_until("an entrant hosts the table", |world| (1..=3).any(|app| world.hosts_table(app)));
    world.relaunch(0);
    world.run_for(Duration::from_secs(1));
    world.enter(phone, 0).unwrap();
    world.run_for(Duration::from_secs(10));
    assert!(!(1..=3).any(|app| world.hosts_table(app)));
    assert_eq!(world.apps[phone].playing().map(|round| &round.view), Some(&before));

    for app in &mut world.apps {
        app.is_idle = false;
    }
    assert!(!has_forfeits(&world.finish()));
}

#[test]
fn no_phone_forfeits_when_the_organiser_is_replaced() {
    let one_stage = Programme { stage_limit: Some(1), ..programme(Format::Swiss, &[Gomoku]) };
    for seed in 0..8 {
        let mut world = World::gathered(seed, one_stage.clone(), 1);
        // Neighbours on the list meet, so the place of the second app decides who does.
        let (app, phones) = (world.add_app(), [world.add_phone(), world.add_phone()]);
        let order = if seed % 2 == 0 { [app, phones[0], phones[1]] } else { [phones[0], app, phones[1]] };
        world.order(0, Order::SetPhones(true));
        for entrant in order {
            world.enter(entrant, 0).unwrap();
        }
        world.order(0, Order::Start);
        world.run_until("both phones play", |world| {
            phones.iter().all(|&phone| world.apps[phone].playing().is_some_and(|round| round.turn >= 3))
        });
        let [first, second] = phones.map(|phone| world.apps[phone].room().unwrap().lobby.id);
        assert_eq!(first == second, seed % 2 == 0);
        world.crash_organiser_with(phones[0]);
        world.crash_phone(phones[1]);

        let successor = |world: &World| (1..=2).find(|&app| world.apps[app].hall().unwrap().is_organiser);
        world.run_until("an entrant organises", |world| successor(world).is_some());
        for phone in phones {
            world.enter(phone, successor(&world).unwrap()).unwrap();
        }
        let finished = world.finish();
        assert!(!has_forfeits(&finished), "seed {seed}: {:?}", finished.stages());
    }
}
