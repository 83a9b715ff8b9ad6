//! Extension state: whatever a room has to remember that release 1's `Room` has no field for.
//!
//! An entry is either safe to lose or required. An app that lacks the first kind can still join and
//! host, and drops the entry when it hosts. An app that lacks the second kind is not let in.
//!
//! Every member that knows an entry is shown it, so no entry may hold a secret from them.

use std::collections::{BTreeMap, BTreeSet};

use parlor_net::frame::Malformed;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

use super::{
    Archive, Avatars, Features, Fixture, HeardOf, Lineage, PhoneAccess, PlayerId, Terms,
    evening::{Format, MatchResult, Privacy, Ratings, Seating, Sheet, Standings},
    extension::{from_cbor, to_cbor},
    features,
    limits::MAX_EXTENSION_BYTES,
};

/// A kind of entry. Its default value is what a room without the entry has. A new one is also added
/// to [`ExtensionMap::decode`].
pub(crate) trait RoomExtension: Default + PartialEq + Serialize + DeserializeOwned {
    /// `FEATURE/NAME`.
    const KEY: &str;
    const IS_REQUIRED: bool;

    /// Whether one from another app is safe to use.
    fn is_within_limits(&self) -> bool {
        true
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExtensionMap {
    entries: BTreeMap<String, Stored>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Stored {
    /// Written out, so that an app which does not know the entry can tell whether it may drop it.
    required: bool,
    /// CBOR.
    body: ByteBuf,
}

/// For each feature of the host's, the members whose apps lack it. It lets the window say who must
/// update before a change of rules. Losing it costs little, as each member's next hello restores it.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MissingFeatures {
    members: BTreeMap<String, BTreeSet<PlayerId>>,
}

impl RoomExtension for MissingFeatures {
    const KEY: &str = "extensions/missing-features";
    const IS_REQUIRED: bool = false;
}

impl ExtensionMap {
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn get<E: RoomExtension>(&self) -> E {
        // `decode` has refused any map in which an entry cannot be read.
        self.try_get().unwrap_or_default()
    }

    /// Changes nothing if the map would no longer fit a frame, so each kind must bound its own size.
    pub(crate) fn set<E: RoomExtension>(&mut self, value: &E) {
        let mut next = self.clone();
        if *value == E::default() {
            next.entries.remove(E::KEY);
        } else {
            let stored = Stored { required: E::IS_REQUIRED, body: to_cbor(value).into() };
            next.entries.insert(E::KEY.to_owned(), stored);
        }
        if next.encode().len() <= MAX_EXTENSION_BYTES {
            *self = next;
        } else {
            tracing::warn!(key = E::KEY, "the room's extension state is full");
        }
    }

    pub(crate) fn required_features(&self) -> Features {
        let required = self.entries.iter().filter(|(_, stored)| stored.required);
        Features::of(required.map(|(key, _)| features::of_key(key)))
    }

    /// Without the entries that an app with these features does not know.
    pub(crate) fn known_to(mut self, features: &Features) -> Self {
        self.entries.retain(|key, _| features.allow(key));
        self
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        to_cbor(self)
    }

    /// Every entry that this version knows must be readable. The others are kept as they are.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        if bytes.len() > MAX_EXTENSION_BYTES {
            return Err(Malformed);
        }
        let map: Self = from_cbor(bytes)?;
        map.try_get::<Archive>()?;
        map.try_get::<Avatars>()?;
        map.try_get::<Option<Fixture>>()?;
        map.try_get::<HeardOf>()?;
        map.try_get::<Lineage>()?;
        map.try_get::<MissingFeatures>()?;
        map.try_get::<Option<PhoneAccess>>()?;
        map.try_get::<Terms>()?;
        map.try_get::<Format>()?;
        map.try_get::<MatchResult>()?;
        map.try_get::<Privacy>()?;
        map.try_get::<Ratings>()?;
        map.try_get::<Seating>()?;
        map.try_get::<Sheet>()?;
        map.try_get::<Standings>()?;
        #[cfg(test)]
        map.try_get::<super::test_notes::Note>()?;
        #[cfg(test)]
        map.try_get::<super::test_notes::RequiredNote>()?;
        Ok(map)
    }

    fn try_get<E: RoomExtension>(&self) -> Result<E, Malformed> {
        let Some(stored) = self.entries.get(E::KEY) else { return Ok(E::default()) };
        let entry: E = from_cbor(&stored.body)?;
        if entry.is_within_limits() { Ok(entry) } else { Err(Malformed) }
    }
}

impl MissingFeatures {
    /// Notes what a member's app has, and forgets those who are no longer members.
    pub(crate) fn update(&mut self, id: PlayerId, has: &Features, is_member: impl Fn(PlayerId) -> bool) {
        for lacking in self.members.values_mut() {
            lacking.retain(|&other| other != id && is_member(other));
        }
        for feature in Features::supported().iter().filter(|feature| !has.contains(feature)) {
            self.members.entry(feature.to_owned()).or_default().insert(id);
        }
        self.members.retain(|_, lacking| !lacking.is_empty());
    }

    /// Whether a member is known to lack any of `required`.
    pub(crate) fn lacks(&self, id: PlayerId, required: &Features) -> bool {
        required.iter().any(|feature| self.members.get(feature).is_some_and(|lacking| lacking.contains(&id)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{
        limits::MAX_MEMBERS,
        test_notes::{FEATURE, Note, RequiredNote},
    };

    #[test]
    fn only_a_required_entry_adds_a_required_feature() {
        let mut map = ExtensionMap::default();
        map.set(&Note::saying("soup"));
        assert_eq!(map.required_features(), Features::default());
        map.set(&RequiredNote(Note::saying("nuts")));
        assert_eq!(map.required_features(), Features::of([FEATURE]));
        map.set(&RequiredNote::default());
        assert_eq!((map.required_features(), map.get()), (Features::default(), Note::saying("soup")));
    }

    #[test]
    fn known_entry_that_cannot_be_read_is_malformed() {
        for (key, is_accepted) in [(Note::KEY, false), ("later/entry", true)] {
            let stored = Stored { required: false, body: vec![0xFF].into() };
            let map = ExtensionMap { entries: [(key.to_owned(), stored)].into() };
            assert_eq!(ExtensionMap::decode(&map.encode()).is_ok(), is_accepted, "{key}");
        }
    }

    #[test]
    fn entry_that_would_not_fit_a_frame_changes_nothing() {
        let mut map = ExtensionMap::default();
        map.set(&Note::saying("soup"));
        map.set(&Note::saying(&"x".repeat(MAX_EXTENSION_BYTES)));
        assert_eq!(map.get::<Note>(), Note::saying("soup"));
    }

    #[test]
    fn full_room_of_apps_that_lack_everything_takes_half_the_map_at_most() {
        let mut missing = MissingFeatures::default();
        for id in 0..MAX_MEMBERS as u32 {
            missing.update(PlayerId(1_000 + id), &Features::default(), |_| true);
        }
        assert!(to_cbor(&missing).len() <= MAX_EXTENSION_BYTES / 2);
    }
}
