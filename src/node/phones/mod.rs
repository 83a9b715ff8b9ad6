//! Guests in a browser. The face serves the page, and runs a [`Phone`] for each browser that it lets in.

mod gate;
mod phone;

pub use gate::PhoneGate;
pub use phone::Phone;
