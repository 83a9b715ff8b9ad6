//! What apps say to each other. docs/protocol.md describes its use.
//!
//! Postcard is positional, so every type that release 1 sends is frozen: no struct gains a field,
//! and no variant may reach an app that does not know it. Anything new travels as an [`Extension`],
//! to apps that have named it among their [`Features`]. docs/compatibility.md has the recipes.

mod archive;
mod avatar;
pub mod evening;
mod extension;
mod extension_map;
mod features;
mod fixture;
mod frame;
mod grade;
mod hello;
pub(crate) mod limits;
mod lobby;
mod log;
mod mail;
mod message;
mod password;
mod phones;
mod robot;
mod round;
mod sides;
mod takeover;
mod terms;
#[cfg(test)]
pub(crate) mod test_notes;
mod timers;
mod tint;
mod twin;

pub(crate) use archive::Archive;
pub use avatar::Avatar;
pub(crate) use avatar::{AVATARS, AvatarChoice, Avatars};
pub use extension::Extension;
pub(crate) use extension::{from_cbor, to_cbor};
#[cfg(test)]
pub(crate) use extension_map::RoomExtension;
pub(crate) use extension_map::{ExtensionMap, MissingFeatures};
pub(crate) use features::EXTENSIONS;
pub use features::Features;
pub use fixture::Fixture;
pub(crate) use fixture::TOURNAMENT;
pub(crate) use frame::{Frame, GuestExtension, HostExtension, HostFrame};
pub use grade::{Grade, Rating};
pub use hello::{Errand, Hello, Resume, Ride};
pub use lobby::{Address, Attendance, Kind, Lobby, Person, Player, PlayerId, RoomId, Series, Who};
pub use log::{Entry, Happening};
pub use mail::{Contents, Invitation, Letter};
pub use message::{Manage, Refusal, Rejection, Reply, Request, RoundChange, RoundUpdate, Update};
pub use password::Password;
pub use phones::{JoinCode, is_phone, phone_fingerprint};
pub(crate) use phones::{PHONES, PhoneAccess};
pub use robot::Robot;
pub use round::{Call, Entrant, Evidence, Makings, Played, RoundInfo};
pub(crate) use sides::{Destination, HeardOf, Lineage, Parting, Progress, Report, Side, Waiter};
pub use takeover::{Answer, Council, CouncilId, Epoch, Label, Question, Sealed, Share, Stamp};
pub(crate) use terms::Terms;
pub use timers::{Countdown, Timers};
pub use tint::Tint;
pub(crate) use twin::{TwinAt, TwinClaim};

/// It stays 1: release 1 plays only with apps of exactly its own version.
pub const VERSION: u32 = 1;
