//! Release 1's profile folders: identity, settings, history and the rooms to go back to.

use parlor_engine::{
    games::{GameId, Outcome, Rules, Seat, Setup},
    room::{Entrant, PlayerId, RoomId, RoundInfo, Tint, Who, Witnessed},
    store::{History, Profile, Standing},
    text::Name,
};
use serde::Deserialize;
use serde_json::json;

use crate::{
    fixtures::{self, PEOPLE, assert_agrees},
    reading,
};

#[test]
fn profile_opens_without_warning_and_holds_what_it_held() {
    for person in PEOPLE {
        let (copy, answer) = (fixtures::profile(person), fixtures::answer(person));
        // The first launch may bring the database up to date, and the second reads the result.
        for _launch in 0..2 {
            let mut profile = Profile::open(Some(copy.path())).unwrap();
            assert_eq!(profile.take_warnings(), []);
            assert_eq!(profile.identity().fingerprint(), fixtures::fingerprint(person));
            assert_agrees(person, &reading::settings(&profile), &answer["settings"]);
            assert_agrees(person, &reading::history(copy.path()), &answer["history"]);
        }
    }
}

/// `parlor history` does not open the profile, so it meets release 1's schema as it is.
#[test]
fn history_is_read_before_any_launch() {
    let copy = fixtures::profile("ann");
    assert_agrees("ann", &reading::history(copy.path()), &fixtures::answer("ann")["history"]);
}

#[test]
fn app_offers_every_unfinished_room() {
    for person in PEOPLE {
        let offered = reading::offered_rooms(fixtures::profile(person).path());
        assert_agrees(person, &offered, &fixtures::answer(person)["offered_rooms"]);
    }
}

#[test]
fn changing_one_setting_keeps_the_others() {
    let copy = fixtures::profile("ann");
    Profile::open(Some(copy.path())).unwrap().edit_settings(|settings| settings.appear_offline = false);
    let mut profile = Profile::open(Some(copy.path())).unwrap();
    assert!(!profile.settings().appear_offline);
    profile.edit_settings(|settings| settings.appear_offline = true);
    assert_eq!(profile.take_warnings(), []);
    assert_agrees("ann", &reading::settings(&profile), &fixtures::answer("ann")["settings"]);
}

#[test]
fn new_round_adds_to_the_old_standings() {
    let entrant = |(person, id)| Entrant {
        id: PlayerId(id),
        name: Name::new(person),
        tint: Tint::PALETTE[0],
        who: Who::Person(fixtures::fingerprint(person)),
    };
    let setup = Setup::first_round(Rules::standard(GameId::Gomoku), 2);
    let info = RoundInfo { number: 1, setup, lineup: [("ann", 0), ("bao", 1)].map(entrant).into() };
    let outcome = Outcome { places: vec![1, 2], scores: vec![1, 0] };
    let copy = fixtures::profile("ann");
    let mut profile = Profile::open(Some(copy.path())).unwrap();
    profile.add_round(&Witnessed { room: RoomId(1), info, seat: Seat(0), outcome, record: None }, 0);
    assert_eq!(profile.take_warnings(), []);
    drop(profile);

    let released = fixtures::answer("ann")["history"]["games"]["gomoku"]["people"].take();
    let own = released.as_array().unwrap().iter().find(|one| one["standing"]["is_me"] == json!(true));
    let before = Standing::deserialize(&own.unwrap()["standing"]).unwrap();
    let people = History::open(copy.path()).unwrap().overview(GameId::Gomoku).unwrap().people;
    let after = people.iter().find(|one| one.is_me).unwrap();
    assert_eq!((after.rounds, after.wins), (before.rounds + 1, before.wins + 1));
    assert!(after.rating() > before.rating());
}
