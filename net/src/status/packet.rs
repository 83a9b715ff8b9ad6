//! A status request and its answer, one datagram each. docs/discovery.md has their layout.
//!
//! An answer is never longer than its request, so a forged sender gains nothing by it. Whoever wants
//! the advert itself pads the request to the length that a short answer has named.

use std::collections::BTreeMap;

use crate::frame;

/// To QUIC these are long headers of a version that does not exist, so no link's packet starts so.
const REQUEST_MARK: &[u8; 5] = b"\xF0PRLR";
const ANSWER_MARK: &[u8; 5] = b"\xF1PRLR";
/// An answer's mark, id, nonce, revision and length.
const SHORT_BYTES: usize = 5 + 8 + 4 + 4 + 2;
/// What every path that can carry QUIC can carry.
const MAX_BYTES: usize = 1_200;

/// What an app answers with.
#[derive(Debug)]
pub(crate) struct Status {
    id: u64,
    revision: u32,
    encoded_fields: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Request {
    /// The number in the instance's name. No other app answers, whichever has the port by now.
    pub(crate) id: u64,
    /// The answer repeats it.
    pub(crate) nonce: u32,
    /// How many bytes of fields to make room for.
    pub(crate) field_bytes: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) id: u64,
    pub(crate) nonce: u32,
    pub(crate) revision: u64,
    pub(crate) field_bytes: usize,
    /// If the request had room for them.
    pub(crate) fields: Option<BTreeMap<String, String>>,
}

impl Status {
    pub(crate) fn new(id: u64, revision: u64, fields: &BTreeMap<String, String>) -> Self {
        Self { id, revision: revision.try_into().unwrap_or(u32::MAX), encoded_fields: frame::encode(fields) }
    }

    /// `None` unless this is a whole request, and for this app.
    pub(crate) fn answer(&self, request: &[u8]) -> Option<Vec<u8>> {
        let room = request.len().min(MAX_BYTES).checked_sub(SHORT_BYTES)?;
        let (id, rest) = request.strip_prefix(REQUEST_MARK)?.split_first_chunk()?;
        let nonce: &[u8; 4] = rest.first_chunk()?;
        if u64::from_le_bytes(*id) != self.id {
            return None;
        }
        let length = u16::try_from(self.encoded_fields.len()).unwrap_or(u16::MAX);
        let mut answer =
            [&ANSWER_MARK[..], id, nonce, &self.revision.to_le_bytes(), &length.to_le_bytes()].concat();
        if self.encoded_fields.len() <= room {
            answer.extend(&self.encoded_fields);
        }
        Some(answer)
    }
}

impl Request {
    pub(crate) fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(REQUEST_MARK)
    }

    pub(crate) fn encode(self) -> Vec<u8> {
        let mut bytes = [&REQUEST_MARK[..], &self.id.to_le_bytes(), &self.nonce.to_le_bytes()].concat();
        let whole = SHORT_BYTES + self.field_bytes;
        // Fields that no answer can hold are left to mDNS.
        bytes.resize(if whole <= MAX_BYTES { whole } else { SHORT_BYTES }, 0);
        bytes
    }
}

impl Answer {
    pub(crate) fn decode(bytes: &[u8]) -> Option<Self> {
        let (id, rest) = bytes.strip_prefix(ANSWER_MARK)?.split_first_chunk()?;
        let (nonce, rest) = rest.split_first_chunk()?;
        let (revision, rest) = rest.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let field_bytes = u16::from_le_bytes(*length).into();
        let fields = if rest.is_empty() { None } else { Some(frame::decode(rest.get(..field_bytes)?).ok()?) };
        Some(Self {
            id: u64::from_le_bytes(*id),
            nonce: u32::from_le_bytes(*nonce),
            revision: u32::from_le_bytes(*revision).into(),
            field_bytes,
            fields,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHORT: Request = Request { id: 7, nonce: 9, field_bytes: 0 };

    fn fields() -> BTreeMap<String, String> {
        BTreeMap::from([("a".into(), "b".into())])
    }

    #[test]
    fn packets_keep_their_layout() {
        let request = Request { field_bytes: 5, ..SHORT }.encode();
        assert_eq!(hex::encode(&request), "f050524c520700000000000000090000000000000000000000000000");
        let answer = Status::new(7, 3, &fields()).answer(&request).unwrap();
        assert_eq!(hex::encode(answer), "f150524c520700000000000000090000000300000005000101610162");
    }

    #[test]
    fn short_answer_says_how_to_get_the_fields() {
        let status = Status::new(7, 3, &fields());
        let ask = |request: Request| Answer::decode(&status.answer(&request.encode()).unwrap()).unwrap();
        let short = ask(SHORT);
        assert_eq!((short.nonce, short.revision, short.fields), (9, 3, None));
        assert_eq!(ask(Request { field_bytes: short.field_bytes, ..SHORT }).fields, Some(fields()));
    }

    #[test]
    fn answer_is_never_longer_than_its_request_and_is_never_answered() {
        let status = Status::new(7, 3, &fields());
        let padded = Request { field_bytes: 20, ..SHORT }.encode();
        for length in 0..=padded.len() {
            let answer = status.answer(&padded[..length]);
            assert_eq!(answer.is_some(), length >= SHORT_BYTES);
            let answer = answer.unwrap_or_default();
            assert!(answer.len() <= length);
            assert_eq!(status.answer(&answer), None);
        }
    }

    #[test]
    fn request_for_another_app_gets_no_answer() {
        assert_eq!(Status::new(8, 3, &fields()).answer(&SHORT.encode()), None);
    }
}
