//! Linux and macOS, which need less seeing to than Windows.

use std::{
    fs::File,
    io::{self, IsTerminal},
    os::{
        fd::{AsFd, BorrowedFd},
        unix::fs::FileTypeExt,
    },
};

/// A desktop makes no console for a program here.
pub(crate) fn leave_own_console() {}

/// They are precise as they come.
pub(crate) fn keep_timers_precise() {}

/// Whether a person at a terminal, or a script at the end of a pipe, gets our output. A desktop sends
/// it to a file, to its journal or nowhere.
pub(crate) fn is_output_read() -> bool {
    let is_read = |stream: BorrowedFd<'_>| {
        let details = stream.try_clone_to_owned().and_then(|handle| File::from(handle).metadata());
        stream.is_terminal() || details.is_ok_and(|details| details.file_type().is_fifo())
    };
    is_read(io::stdout().as_fd()) || is_read(io::stderr().as_fd())
}
