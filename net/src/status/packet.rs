//! A status request and its answer, one datagram each. docs/discovery.md has their layout.
//!
//! An answer is never longer than its request, so a forged sender gains nothing by it. Whoever wants
//! what has changed pads the request to the length that a short answer has named.

use std::collections::BTreeMap;

use crate::frame;

/// To QUIC these are long headers of a version that does not exist, so no link's packet starts so.
const REQUEST_MARK: &[u8; 5] = b"\xF0PRLR";
const ANSWER_MARK: &[u8; 5] = b"\xF1PRLR";
/// An answer's mark, id, nonce, revision and length.
const SHORT_BYTES: usize = 5 + 8 + 4 + 4 + 2;
/// What every path that can carry QUIC can carry.
const MAX_BYTES: usize = 1_200;

/// Each key's new value, or `None` for a key that is gone.
pub(crate) type Changes = BTreeMap<String, Option<String>>;

/// What an app answers with.
#[derive(Debug, Clone)]
pub(crate) struct Status {
    id: u64,
    revision: u32,
    /// Every key that the advert has ever had, with the revision that last changed it.
    fields: BTreeMap<String, (u32, Option<String>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Request {
    /// The number in the instance's name. No other app answers, whichever has the port by now.
    pub(crate) id: u64,
    /// The answer repeats it.
    pub(crate) nonce: u32,
    /// The revision that the asker has.
    pub(crate) revision: u64,
    /// How many bytes of changes to make room for.
    pub(crate) change_bytes: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) id: u64,
    pub(crate) nonce: u32,
    pub(crate) revision: u64,
    pub(crate) change_bytes: usize,
    /// Since the asker's revision, if its request had room for them.
    pub(crate) changes: Option<Changes>,
}

impl Status {
    /// At revision 0, with no fields.
    pub(crate) fn new(id: u64) -> Self {
        Self { id, revision: 0, fields: BTreeMap::new() }
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().filter_map(|(key, (_, value))| Some((key.as_str(), value.as_deref()?)))
    }

    pub(crate) fn revise(&mut self, fields: &BTreeMap<String, String>) {
        self.revision = self.revision.saturating_add(1);
        for key in fields.keys() {
            self.fields.entry(key.clone()).or_default();
        }
        for (key, (changed_in, value)) in &mut self.fields {
            if value.as_ref() != fields.get(key) {
                *changed_in = self.revision;
                *value = fields.get(key).cloned();
            }
        }
    }

    /// `None` unless this is a whole request, and for this app.
    pub(crate) fn answer(&self, request: &[u8]) -> Option<Vec<u8>> {
        let room = request.len().min(MAX_BYTES).checked_sub(SHORT_BYTES)?;
        let (id, rest) = request.strip_prefix(REQUEST_MARK)?.split_first_chunk()?;
        let (nonce, rest) = rest.split_first_chunk::<4>()?;
        let known = u32::from_le_bytes(*rest.first_chunk()?);
        if u64::from_le_bytes(*id) != self.id {
            return None;
        }
        let changes =
            if known < self.revision { frame::encode(&self.changes_since(known)) } else { Vec::new() };
        let length = u16::try_from(changes.len()).unwrap_or(u16::MAX);
        let mut answer =
            [&ANSWER_MARK[..], id, nonce, &self.revision.to_le_bytes(), &length.to_le_bytes()].concat();
        if changes.len() <= room {
            answer.extend(changes);
        }
        Some(answer)
    }

    fn changes_since(&self, revision: u32) -> Changes {
        let changed = self.fields.iter().filter(|(_, (changed_in, _))| *changed_in > revision);
        changed.map(|(key, (_, value))| (key.clone(), value.clone())).collect()
    }
}

impl Request {
    pub(crate) fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(REQUEST_MARK)
    }

    pub(crate) fn encode(self) -> Vec<u8> {
        let revision = u32::try_from(self.revision).unwrap_or(u32::MAX);
        let mut bytes =
            [&REQUEST_MARK[..], &self.id.to_le_bytes(), &self.nonce.to_le_bytes(), &revision.to_le_bytes()]
                .concat();
        let whole = SHORT_BYTES + self.change_bytes;
        // Changes that no answer can hold are left to mDNS.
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
        let change_bytes = u16::from_le_bytes(*length).into();
        let changes =
            if rest.is_empty() { None } else { Some(frame::decode(rest.get(..change_bytes)?).ok()?) };
        Some(Self {
            id: u64::from_le_bytes(*id),
            nonce: u32::from_le_bytes(*nonce),
            revision: u32::from_le_bytes(*revision).into(),
            change_bytes,
            changes,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHORT: Request = Request { id: 7, nonce: 9, revision: 0, change_bytes: 0 };

    fn status(id: u64, revisions: &[&[(&str, &str)]]) -> Status {
        let mut status = Status::new(id);
        for fields in revisions {
            status.revise(&fields.iter().map(|&(key, value)| (key.into(), value.into())).collect());
        }
        status
    }

    #[test]
    fn packets_keep_their_layout() {
        let request = Request { revision: 1, change_bytes: 6, ..SHORT }.encode();
        assert_eq!(hex::encode(&request), "f050524c52070000000000000009000000010000000000000000000000");
        let answer = status(7, &[&[], &[("a", "b")]]).answer(&request).unwrap();
        assert_eq!(hex::encode(answer), "f150524c52070000000000000009000000020000000600010161010162");
    }

    #[test]
    fn short_answer_says_how_to_get_what_has_changed() {
        let status = status(7, &[&[("a", "1"), ("b", "1"), ("c", "1")], &[("a", "1"), ("b", "2")]]);
        let ask = |request: Request| Answer::decode(&status.answer(&request.encode()).unwrap()).unwrap();
        let short = ask(Request { revision: 1, ..SHORT });
        assert_eq!((short.nonce, short.revision, short.changes), (9, 2, None));
        let changes = Changes::from([("b".into(), Some("2".into())), ("c".into(), None)]);
        assert_eq!(
            ask(Request { revision: 1, change_bytes: short.change_bytes, ..SHORT }).changes,
            Some(changes)
        );
        assert_eq!(ask(Request { revision: 2, ..SHORT }).change_bytes, 0);
    }

    #[test]
    fn answer_is_never_longer_than_its_request_and_is_never_answered() {
        let status = status(7, &[&[("a", "b")]]);
        let padded = Request { change_bytes: 20, ..SHORT }.encode();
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
        assert_eq!(status(8, &[&[]]).answer(&SHORT.encode()), None);
    }
}
