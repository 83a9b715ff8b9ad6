//! Messages and invitations between apps, in or out of rooms.

mod limiter;
mod mailer;

pub(super) use mailer::{Context, Mailer};
