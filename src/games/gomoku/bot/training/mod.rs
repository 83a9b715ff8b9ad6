//! How `hard` learns: it plays itself, and a new network is fitted to those games.
//!
//! Only built with the `training` feature, for the `train-gomoku` example, which has the commands.
//! Unlike the bots, the fitting uses floating point.

mod fit;
mod game;
mod model;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
mod tuning;

pub use fit::{Fitting, Losses};
pub use game::Game;
pub use self_play::{Pair, Player, play_pair};
pub use tuning::Tuning;
