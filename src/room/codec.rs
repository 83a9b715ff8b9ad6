//! The only place where a room or a journal becomes bytes.
//!
//! Each form is release 1's bytes, with the extension state beside them where release 1 does not
//! look. A room without extension state is written exactly as release 1 writes it.
//!
//! | Form | The extension state is |
//! |---|---|
//! | A sealed copy | After the room, where release 1 expects padding |
//! | A handover | In an extension frame before it |
//! | A stored journal | In a column of its own, with the journal's notes |

use parlor_net::frame::{self, Malformed};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    journal::{HostState, Journal, Notes},
    state::Room,
};
use crate::{
    games::MAX_SECRET_BYTES,
    protocol::{ExtensionMap, Features, HostExtension, Reply, from_cbor, to_cbor},
};

/// A journal as the store keeps it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct StoredJournal {
    pub(crate) body: Vec<u8>,
    pub(crate) extensions: Option<Vec<u8>>,
}

/// What is stored beside a journal's frozen bytes.
#[derive(Serialize, Deserialize)]
struct Beside {
    /// The room's extension state.
    state: ByteBuf,
    notes: Notes,
}

/// What is sealed for the voters. Its length depends only on what is public.
pub(super) fn encode_copy(room: &Room) -> Vec<u8> {
    let mut bytes = frame::encode(&room.portable());
    // As an option, because release 1's padding of zeros then reads as `None`.
    if let Some(extensions) = encode_extensions(room) {
        bytes.extend(frame::encode(&Some(ByteBuf::from(extensions))));
    }
    // The state and the steps take more bytes with some hands than with others. Zeros make their
    // part up to a fixed size, so that a voter learns nothing from the length of a copy.
    let with_secrets = room.round().filter(|round| round.info().game().has_secrets());
    let secret = with_secrets.map_or(0, |round| frame::encode(&(round.state(), round.steps())).len());
    bytes.resize(bytes.len() - secret + secret.next_multiple_of(MAX_SECRET_BYTES), 0);
    bytes
}

pub(super) fn decode_copy(bytes: &[u8]) -> Result<Room, Malformed> {
    let (mut room, rest): (Room, _) = postcard::take_from_bytes(bytes).map_err(|_| Malformed)?;
    if !rest.is_empty()
        && let Some(extensions) = frame::peek::<Option<ByteBuf>>(rest)?
    {
        room.restore_extensions(ExtensionMap::decode(&extensions)?);
    }
    Ok(room)
}

/// The frames that give a room to an heir with these features, in order.
pub(super) fn encode_handover(state: &HostState, heir: &Features) -> Vec<Vec<u8>> {
    let mut frames = Vec::new();
    let extensions = state.room.extensions();
    if !extensions.is_empty()
        && let Some(frame) = HostExtension::Handover(extensions.clone()).encode_for(heir)
    {
        frames.push(frame);
    }
    frames.push(frame::encode(&Reply::Handover(frame::encode(state).into())));
    frames
}

/// From the body of a `Handover`, and the extension state that came before it.
pub(super) fn decode_handover(body: &[u8], extensions: ExtensionMap) -> Result<HostState, Malformed> {
    let mut state: HostState = frame::decode(body)?;
    state.room.restore_extensions(extensions);
    Ok(state)
}

pub(crate) fn encode_journal(journal: &Journal) -> StoredJournal {
    let state = journal.host_state.as_ref().map_or(&*journal.extensions, |state| state.room.extensions());
    let has_any = !state.is_empty() || *journal.notes != Notes::default();
    let beside = || to_cbor(&Beside { state: state.encode().into(), notes: journal.notes.0.clone() });
    StoredJournal { body: frame::encode(journal), extensions: has_any.then(beside) }
}

pub(crate) fn decode_journal(stored: &StoredJournal) -> Result<Journal, Malformed> {
    let mut journal: Journal = frame::decode(&stored.body)?;
    if !journal.lobby.is_sound() {
        return Err(Malformed);
    }
    if let Some(bytes) = &stored.extensions {
        let Beside { state, notes } = from_cbor(bytes)?;
        *journal.notes = notes;
        match &mut journal.host_state {
            Some(hosted) => hosted.room.restore_extensions(ExtensionMap::decode(&state)?),
            None => *journal.extensions = ExtensionMap::decode(&state)?,
        }
    }
    Ok(journal)
}

fn encode_extensions(room: &Room) -> Option<Vec<u8>> {
    (!room.extensions().is_empty()).then(|| room.extensions().encode())
}
