//! Battleship's terms.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        battleship::{Answer, Illegal, Ship, Shot, Variant, View},
    },
    room::RoundView,
};

use crate::words;

/// A cell or a ship, in the capitals that the grid is labelled with.
pub(super) fn at(place: impl ToString) -> String {
    place.to_string().to_uppercase()
}

pub(super) fn ship(number: u8) -> String {
    t!("battleship-ship", number = number)
}

/// Russian rules give ships no names, so there each is called after its length.
pub(super) fn sunk(variant: Variant, shot: Shot, wreck: Ship) -> String {
    let by_length = match wreck.length() {
        ..=1 => 5,
        2 => 4,
        3 => 2,
        4.. => 1,
    };
    let number = shot.ship.filter(|_| variant != Variant::Russian).unwrap_or(by_length);
    words::capitalised(&t!("battleship-shout-sunk", ship = ship(number)))
}

/// The title of this seat's grid.
pub(super) fn waters(round: &RoundView, owner: Seat) -> String {
    match round.seat {
        Some(seat) if seat == owner => t!("battleship-your-fleet"),
        Some(_) => t!("battleship-their-waters", name = round.name(owner)),
        None => t!("battleship-their-fleet", name = round.name(owner)),
    }
}

/// `None` until the round is over.
pub(super) fn ending(round: &RoundView, view: &View) -> Option<String> {
    let end = view.end?;
    let name = round.name(end.loser);
    Some(end.forfeit.map_or_else(|| t!("battleship-all-sunk", name = name), |why| words::forfeit(name, why)))
}

pub(super) fn accuracy(shots: &[Shot]) -> String {
    let hits = shots.iter().filter(|shot| shot.answer != Answer::Miss).count();
    match shots.len() {
        0 => t!("battleship-no-shots"),
        count => {
            t!("battleship-accuracy", hits = hits, shots = count, percent = (100 * hits + count / 2) / count)
        }
    }
}

pub(super) fn shots(shots: &[Shot]) -> String {
    let shot = |shot: &Shot| match (shot.answer, shot.ship.map(ship)) {
        (Answer::Miss, _) => t!("battleship-miss", cell = at(shot.cell)),
        (Answer::Hit, None) => t!("battleship-hit", cell = at(shot.cell)),
        (Answer::Sunk, None) => t!("battleship-sunk", cell = at(shot.cell)),
        (Answer::Hit, Some(ship)) => t!("battleship-hit-ship", cell = at(shot.cell), ship = ship),
        (Answer::Sunk, Some(ship)) => t!("battleship-sunk-ship", cell = at(shot.cell), ship = ship),
    };
    shots.iter().map(shot).collect::<Vec<_>>().join(", ")
}

pub(super) fn illegal(why: Illegal) -> String {
    match why {
        Illegal::NotYourTurn => t!("refused-not-your-turn"),
        Illegal::AlreadyPlaced => t!("battleship-already-placed"),
        Illegal::FleetsNotPlaced => t!("battleship-not-placed"),
        Illegal::ShipOffGrid(ship) => t!("battleship-ship-off-grid", ship = at(ship)),
        Illegal::Bent(ship) => t!("battleship-bent", ship = at(ship)),
        Illegal::WrongShips(variant) => {
            let lengths: Vec<_> = variant.lengths().iter().map(u8::to_string).collect();
            t!("battleship-wrong-ships", lengths = lengths.join(", "))
        }
        Illegal::Overlapping(a, b) => t!("battleship-overlapping", a = at(a), b = at(b)),
        Illegal::Touching(a, b) => t!("battleship-touching", a = at(a), b = at(b)),
        Illegal::ShotOffGrid => t!("battleship-shot-off-grid"),
        Illegal::Known(cell) => t!("battleship-known", cell = at(cell)),
        Illegal::ShotsDue(count) => t!("battleship-shots-due", count = count),
    }
}
