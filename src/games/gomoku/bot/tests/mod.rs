mod amateur;
mod playing;
mod proofs;

use playing::bot;

use super::{
    super::{Gomoku, State, tests::*},
    *,
};
use crate::games::{Game, Seat};

fn movers_view(state: &State) -> View {
    Gomoku::view(state, Some(state.turn()))
}
