//! Opening another profile, while the present one goes on.

use super::{tasks::Slot, user::User};
use crate::store::{Choice, ProfileError};

pub(super) struct Switching {
    /// It gives `None` if the store's thread has panicked.
    opening: Slot<Option<Result<User, ProfileError>>>,
    next_user: Option<User>,
}

impl Switching {
    pub(super) fn new() -> Self {
        Self { opening: Slot::empty(), next_user: None }
    }

    /// A second choice while the first is being opened is ignored, as from a double click.
    pub(super) fn start(&mut self, user: &User, choice: Choice) {
        if !self.opening.is_busy() {
            let opened = user.open_other(choice);
            self.opening.start(async { opened.await.ok() });
        }
    }

    /// Returns when the profile is open, or with why it is not. Safe to cancel.
    pub(super) async fn next(&mut self) -> Result<(), ProfileError> {
        match self.opening.finished().await.flatten() {
            Some(opened) => self.next_user = Some(opened?),
            None => tracing::error!("the other profile was never opened"),
        }
        Ok(())
    }

    /// Whether it is time for the present user to sign off.
    pub(super) fn is_ready(&self) -> bool {
        self.next_user.is_some()
    }

    pub(super) fn take_user(&mut self) -> Option<User> {
        self.next_user.take()
    }
}
