//! The extension frame, which carries whatever release 1 has no message for.
//!
//! It is a reserved tag, a key and a CBOR body. CBOR names its fields, so a body may gain some: an
//! older reader skips them, and a newer one gives missing ones a default.

use parlor_net::frame::{self, Malformed};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::limits::{MAX_EXTENSION_BYTES, MAX_KEY_BYTES};

/// Where a `Request` or a `Reply` has its variant's number. It is the highest that fits one byte,
/// and neither enum will ever reach it.
pub(super) const TAG: u8 = 127;

/// A message of a feature. It may be sent only to an app that has named that feature, since release
/// 1 ends the link on any frame that it cannot read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Extension {
    pub(super) key: String,
    pub(super) body: ByteBuf,
}

impl Extension {
    /// `key` is `FEATURE/NAME`. `None` if the key or the body is past its limit.
    pub fn new(key: &str, body: &impl Serialize) -> Option<Self> {
        let extension = Self { key: key.to_owned(), body: to_cbor(body).into() };
        extension.is_within_limits().then_some(extension)
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T, Malformed> {
        from_cbor(&self.body)
    }

    /// As a frame.
    pub fn encode(&self) -> Vec<u8> {
        frame::encode(&(TAG, self))
    }

    /// `None` if the frame is no extension. The body is not looked into here.
    pub fn decode(bytes: &[u8]) -> Result<Option<Self>, Malformed> {
        let [TAG, rest @ ..] = bytes else { return Ok(None) };
        let extension: Self = frame::decode(rest)?;
        if extension.is_within_limits() { Ok(Some(extension)) } else { Err(Malformed) }
    }

    /// The body of a frame that has this key; `None` for any other frame.
    pub(crate) fn body_of<T: DeserializeOwned>(bytes: &[u8], key: &str) -> Option<T> {
        Self::decode(bytes).ok()?.filter(|extension| extension.key == key)?.body().ok()
    }

    pub(crate) fn frame_of(key: &str, body: &impl Serialize) -> Vec<u8> {
        Self { key: key.to_owned(), body: to_cbor(body).into() }.encode()
    }

    fn is_within_limits(&self) -> bool {
        self.key.len() <= MAX_KEY_BYTES && self.body.len() <= MAX_EXTENSION_BYTES
    }
}

pub(crate) fn to_cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("CBOR can hold any value, and a vector any bytes");
    bytes
}

pub(crate) fn from_cbor<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    ciborium::from_reader(bytes).map_err(|_| Malformed)
}
