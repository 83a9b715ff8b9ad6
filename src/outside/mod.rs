//! Outside engines, and our own bots for outside managers.
//!
//! Gomoku speaks the Gomocup protocol, and Tron that of the 2010 Google AI Challenge.

mod brain;
mod contest;
mod engine;
mod fault;
mod gomocup;
mod lines;
mod process;

pub use brain::serve_gomoku;
pub use contest::serve_tron;
pub use engine::Engine;
pub use fault::Fault;
