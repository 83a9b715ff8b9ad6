//! Asking an app by unicast whether it is still there, and what its advert now says.
//!
//! The requests go to the game port, since a firewall that lets an app host has that port open, and
//! since no other app on the computer shares it.

mod packet;
mod shared_port;

pub(crate) use packet::{Answer, Request, Status};
pub(crate) use shared_port::{Board, SharedPort};
