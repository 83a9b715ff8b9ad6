//! A running app holds its profile with a lock of the operating system's, which a crash releases.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
};

use super::files::open_private;

pub(super) struct Lock {
    /// `None` on a disk that takes no writes and has no lock file yet.
    _file: Option<File>,
    why_read_only: Option<io::Error>,
}

pub(super) enum LockError {
    InUse,
    Io(io::Error),
}

impl Lock {
    /// Makes the folder if there is none.
    pub(super) fn take(folder: &Path) -> Result<Self, LockError> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let path = folder.join("lock");
        // NFS locks only a file that is open for writing.
        match builder.recursive(true).create(folder).and_then(|()| open_private(&path)) {
            Ok(file) => match file.try_lock() {
                Ok(()) => Ok(Self { _file: Some(file), why_read_only: None }),
                Err(TryLockError::WouldBlock) => Err(LockError::InUse),
                Err(TryLockError::Error(error)) => Err(LockError::Io(error)),
            },
            Err(error) if takes_no_writes(&error) => {
                let file = File::open(&path).ok();
                let is_held = match file.as_ref().map(File::try_lock) {
                    Some(Ok(())) => true,
                    Some(Err(TryLockError::WouldBlock)) => return Err(LockError::InUse),
                    // The app runs without the lock, and writes nothing.
                    Some(Err(TryLockError::Error(_))) | None => false,
                };
                // It may be the lock file alone that is read-only.
                let is_writable = is_held && tempfile::tempfile_in(folder).is_ok();
                Ok(Self { _file: file, why_read_only: if is_writable { None } else { Some(error) } })
            }
            Err(error) => Err(LockError::Io(error)),
        }
    }

    /// `None` if the profile may be written. Otherwise it may not be for this whole run, even if the
    /// disk recovers, since another app may have the lock by then.
    pub(super) fn why_read_only(&self) -> Option<&io::Error> {
        self.why_read_only.as_ref()
    }
}

fn takes_no_writes(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::ReadOnlyFilesystem
            | ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::PermissionDenied
    )
}
