//! What a host has set that its guests need in order to invite others, or to carry on without it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Password, extension_map::RoomExtension};
use crate::games::Level;

/// A room that release 1 hosts has none of these.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// It is no secret from members, who are there to pass it on.
    pub(crate) password: Option<Password>,
    pub(crate) grace: Option<Duration>,
    pub(crate) level: Option<Level>,
    pub(crate) pace: Option<Duration>,
}

impl RoomExtension for Terms {
    const KEY: &str = "extensions/terms";
    const IS_REQUIRED: bool = false;
}
