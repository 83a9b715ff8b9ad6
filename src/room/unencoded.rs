//! A field that has no place in a frozen layout.

use std::ops::{Deref, DerefMut};

/// For a field that serde skips, and that `room::codec` puts beside the bytes.
///
/// It counts for nothing in a comparison, so that a room or a journal still equals what its own bytes
/// decode to, as it does in release 1. To compare such fields too, compare what the codec makes.
#[derive(Debug, Clone, Default)]
pub(super) struct Unencoded<T>(pub(super) T);

impl<T> PartialEq for Unencoded<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unencoded<T> {}

impl<T> Deref for Unencoded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Unencoded<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
