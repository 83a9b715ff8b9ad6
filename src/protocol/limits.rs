//! Bounds on what a message may hold. All are well above what people really need.

use std::time::Duration;

/// A frame from a guest. The largest is a hello that brings a ride back.
pub const MAX_REQUEST_BYTES: usize = 256 << 10;
/// A frame from a host. The largest is a welcome, with the log and a round's moves.
pub const MAX_UPDATE_BYTES: usize = 1 << 20;
/// Players, bots and spectators together.
pub const MAX_MEMBERS: usize = 256;
/// How long a link may wait before its hello.
pub const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
pub const MAX_PASSWORD_CHARS: usize = 64;
/// Addresses kept for each member.
pub const MAX_ADDRESSES: usize = 4;
/// The features that one app may name.
pub(crate) const MAX_FEATURES: usize = 256;
/// The name of a feature, or the key of an extension.
pub(crate) const MAX_KEY_BYTES: usize = 64;
/// The body of an extension frame, and so all of a room's extension state together.
pub(crate) const MAX_EXTENSION_BYTES: usize = 72 << 10;
