use super::*;
use crate::games::{GameId, Rules};

const RUSSIAN: &str = "a1-d1 f1-h1 a3-c3 e3-f3 h3-i3 a5-b5 d5 f5 h5 j10";
const HASBRO: &str = "a1-e1 a2-d2 a3-c3 a4-c4 a5-b5";

fn start(variant: &str) -> State {
    Battleship::start(
        &Setup::first_round(Rules::new(GameId::Battleship, [("variant", variant)]).unwrap(), 2),
        &[3; 32],
    )
}

fn act(state: &mut State, seat: u8, text: &str) -> Result<Vec<(Answer, Option<u8>)>, Illegal> {
    Ok(match Battleship::apply(state, Seat(seat), &Battleship::parse(text).unwrap())? {
        Effect::Moved(Move(shots)) => shots.iter().map(|shot| (shot.answer, shot.ship)).collect(),
        _ => Vec::new(),
    })
}

/// Seat 1 is ready first.
fn placed(variant: &str, fleet: &str) -> State {
    let mut state = start(variant);
    [1, 0].into_iter().for_each(|seat| _ = act(&mut state, seat, fleet).unwrap());
    state
}

#[test]
fn bad_fleets_are_refused_with_their_reasons() {
    let ship = |text: &str| text.parse().unwrap();
    for (last, why) in [
        ("a1", Illegal::Overlapping(ship("a1-d1"), ship("a1"))),
        ("i6", Illegal::Touching(ship("h5"), ship("i6"))),
        ("k10", Illegal::ShipOffGrid(ship("k10"))),
        ("i9-j10", Illegal::Bent(ship("i9-j10"))),
        ("j9-j10", Illegal::WrongShips(Variant::Russian)),
        ("", Illegal::WrongShips(Variant::Russian)),
    ] {
        assert_eq!(act(&mut start("russian"), 0, &RUSSIAN.replace("j10", last)), Err(why));
    }
    assert_eq!(act(&mut start("hasbro"), 0, "b5-a5 E1-A1, a2-d2 a3-c3 a4-c4"), Ok(vec![]));
    assert_eq!(act(&mut placed("hasbro", HASBRO), 0, HASBRO), Err(Illegal::AlreadyPlaced));
    assert_eq!(act(&mut start("hasbro"), 0, "a1"), Err(Illegal::FleetsNotPlaced));
}

#[test]
fn russian_hit_shoots_again_and_a_sunk_ship_s_ring_is_known() {
    let mut state = placed("russian", RUSSIAN);
    assert_eq!(act(&mut state, 0, "a5"), Err(Illegal::NotYourTurn));
    assert_eq!(act(&mut state, 1, "a5"), Ok(vec![(Answer::Hit, None)]));
    assert_eq!(act(&mut state, 1, "b5"), Ok(vec![(Answer::Sunk, None)]));
    for known in ["a5", "c6"] {
        assert_eq!(act(&mut state, 1, known), Err(Illegal::Known(known.parse().unwrap())));
    }
    assert_eq!(act(&mut state, 1, "a11"), Err(Illegal::ShotOffGrid));
    assert_eq!(act(&mut state, 1, "a7"), Ok(vec![(Answer::Miss, None)]));
    assert_eq!(state.turn, Seat(0));
}

#[test]
fn hasbro_names_the_ship_and_passes_the_turn() {
    let mut state = placed("hasbro", HASBRO);
    assert_eq!(act(&mut state, 1, "a4"), Ok(vec![(Answer::Hit, Some(3))]));
    assert_eq!(state.turn, Seat(0));
}

#[test]
fn salvo_has_a_shot_for_each_ship_afloat() {
    let mut state = placed("salvo", HASBRO);
    assert_eq!(act(&mut state, 1, "a5"), Err(Illegal::ShotsDue(5)));
    assert_eq!(act(&mut state, 1, "a5 a5 j1 j2 j3"), Err(Illegal::Known("a5".parse().unwrap())));
    assert_eq!(act(&mut state, 1, "a5 b5 j1 j2 j3").unwrap()[1], (Answer::Sunk, Some(4)));
    assert_eq!(act(&mut state, 0, "j1 j2 j3 j4 j5"), Err(Illegal::ShotsDue(4)));
}

#[test]
fn seal_is_the_one_in_the_protocol() {
    let salt = derive(&[3; 32], &[1]);
    assert_eq!(placed("russian", RUSSIAN).waters[1].seal, Some(derive(&salt, RUSSIAN.as_bytes())));
}

#[test]
fn fleets_are_shown_once_the_round_is_over() {
    for (variant, fleet) in [("russian", RUSSIAN), ("hasbro", HASBRO), ("salvo", HASBRO)] {
        let mut state = placed(variant, fleet);
        while let Status::Acting(acting) = Battleship::status(&state) {
            let shot = Battleship::think(
                &Battleship::view(&state, Some(acting[0])),
                Level::Normal,
                &mut Thought::new(1, 1),
            );
            Battleship::apply(&mut state, acting[0], &shot.unwrap()).unwrap();
        }
        assert_eq!(spaced(&Battleship::view(&state, None).waters[0].fleet), fleet);
    }
}

fn mean_shots(variant: Variant, level: Level, fleet: impl Fn(&mut Thought) -> Vec<Ship>) -> usize {
    const FLEETS: usize = 100;

    let shots = (0..FLEETS as u64).map(|seed| {
        let mut thought = Thought::new(seed, u64::MAX);
        shots_to_clear(&fleet(&mut thought), variant, level, &mut thought)
    });
    shots.sum::<usize>() / FLEETS
}

#[test]
fn levels_need_fewer_and_fewer_shots() {
    for (variant, ceilings) in [(Variant::Hasbro, [95, 56, 46]), (Variant::Russian, [76, 62, 57])] {
        let means = Level::ALL
            .map(|level| mean_shots(variant, level, |thought| variant.random_fleet(&mut thought.rng)));
        assert!(
            means[0] > means[1] + 5
                && means[1] > means[2]
                && means.iter().zip(ceilings).all(|(&mean, most)| mean <= most),
            "{means:?}"
        );
    }
}

#[test]
fn hard_is_not_fooled_by_a_fleet_along_the_edge() {
    let fleet: Vec<Ship> = list("a1-e1 j2-j5 a4-a6 c10-e10 i10-j10").unwrap();
    let shots = mean_shots(Variant::Hasbro, Level::Hard, |_| fleet.clone());
    assert!(shots < 46, "{shots}");
}

#[test]
fn hard_hides_its_fleet_from_density() {
    let variant = Variant::Hasbro;
    let [random, hidden] = [Level::Normal, Level::Hard]
        .map(|level| mean_shots(variant, Level::Hard, |thought| bot::place(variant, level, thought)));
    assert!(hidden >= random + 4, "{random} and {hidden}");
}
