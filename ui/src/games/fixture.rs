//! For tests: a room at the start of a round, without a node.

use parlor_engine::{
    games::{GameId, Rules, Seat, Seed, Setup, State},
    record::Record,
    room::{Replay, RoomView},
};
use serde_json::json;

/// Round 1 under the standard rules, before its first move.
pub(crate) fn record(game: GameId, seats: u8) -> Record {
    let setup = Setup::first_round(Rules::standard(game), seats);
    let names: Vec<_> = (1..=seats).map(|number| format!("Player {number}")).collect();
    let record = json!({"setup": setup, "names": names, "seed": Seed::default(), "steps": []});
    serde_json::from_value(record).unwrap()
}

/// That round, as `viewer` sees it.
pub(crate) fn room(game: GameId, seats: u8, viewer: Option<Seat>) -> RoomView {
    let mut room = Replay::new(record(game, seats)).frame(0);
    let round = room.round.as_mut().unwrap();
    round.seat = viewer;
    round.view = State::start(&round.info.setup, &Seed::default()).view(viewer);
    room
}
