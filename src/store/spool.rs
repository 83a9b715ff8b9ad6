//! The two files that keep the backlog safe from the app's death until the database has it.
//!
//! Each write puts the whole backlog, with a checksum, over the older file. So a write that is cut
//! short leaves the one before it whole, and a file that has been as long needs no new space.
//! Nothing here is ever synced. After a power cut the files may be torn or old, and then the
//! database is what counts.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use parlor_net::frame;
use serde_bytes::Bytes;

use super::{
    backlog::Backlog,
    files::{numbered, open_private},
    warning::STALE,
};
use crate::room::RoomId;

const NAMES: [&str; 2] = ["spool-0", "spool-1"];
/// The first byte of a file.
const LAYOUT: u8 = 2;

pub(super) struct Spool {
    folder: PathBuf,
    /// Each is opened when it is first written.
    files: [Option<File>; 2],
    /// The index of the older file.
    next: usize,
    /// The rooms whose journals are marked as out of date.
    stale: BTreeSet<RoomId>,
}

impl Spool {
    /// Also returns what the newer file holds. It changes nothing.
    pub(super) fn open(folder: &Path) -> (Self, Backlog) {
        let [first, second] = NAMES.map(|name| read(&folder.join(name)).unwrap_or_default());
        let (next, backlog) = if first.latest() > second.latest() { (1, first) } else { (0, second) };
        let stale = numbered(folder, STALE).into_iter().map(|(room, _)| RoomId(room)).collect();
        (Self { folder: folder.to_owned(), files: [None, None], next, stale }, backlog)
    }

    pub(super) fn stale_rooms(&self) -> impl Iterator<Item = RoomId> {
        self.stale.iter().copied()
    }

    pub(super) fn mark_of(&self, room: RoomId) -> PathBuf {
        self.folder.join(format!("{STALE}{}", room.0))
    }

    /// The file that the next write goes to.
    pub(super) fn path(&self) -> PathBuf {
        self.folder.join(NAMES[self.next])
    }

    /// Returns once the operating system has `backlog`, which is an encoded [`Backlog`]. After a
    /// failure the same file is tried again, so the last good write is never spoilt.
    pub(super) fn write(&mut self, backlog: &[u8]) -> io::Result<()> {
        let mut file = match self.files[self.next].take() {
            Some(file) => file,
            None => open_private(&self.path())?,
        };
        file.rewind()?;
        file.write_all(&frame::encode(&(LAYOUT, crc32fast::hash(backlog), Bytes::new(backlog))))?;
        self.files[self.next] = Some(file);
        self.next = 1 - self.next;
        self.unmark();
        Ok(())
    }

    /// After a failed write, notes that the room goes on without its journal. The mark is an empty
    /// file, which takes no space.
    pub(super) fn mark_stale(&mut self, room: RoomId) {
        if self.stale.contains(&room) {
            return;
        }
        let mark = self.mark_of(room);
        // If not even that can be made, the file that has just been spoilt serves as one.
        if open_private(&mark).is_ok() || fs::rename(self.path(), &mark).is_ok() {
            self.stale.insert(room);
        }
    }

    /// Every journal is up to date again.
    fn unmark(&mut self) {
        for room in std::mem::take(&mut self.stale) {
            if fs::remove_file(self.mark_of(room)).is_err_and(|error| error.kind() != io::ErrorKind::NotFound)
            {
                // It is tried again after the next write.
                self.stale.insert(room);
            }
        }
    }

    /// For when the database has everything. The files hold hands and passwords, so they do not stay.
    pub(super) fn remove(mut self) {
        self.files = [None, None];
        for name in NAMES {
            // A file that stays does no harm, since the database knows that it has those changes.
            let _ = fs::remove_file(self.folder.join(name));
        }
        self.unmark();
    }
}

/// What follows the backlog is left over from a longer one.
fn read(path: &Path) -> Option<Backlog> {
    let bytes = fs::read(path).ok()?;
    let (layout, checksum, body): (u8, u32, serde_bytes::ByteBuf) = frame::peek(&bytes).ok()?;
    if layout != LAYOUT || crc32fast::hash(&body) != checksum {
        return None;
    }
    frame::decode(&body).ok()
}
