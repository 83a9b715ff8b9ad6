//! Linux and macOS, which need less seeing to than Windows.

use std::{
    fs::File,
    io::{self, IsTerminal},
    os::{fd::AsFd, unix::fs::FileTypeExt},
};

/// A desktop makes no console for a program here.
pub(crate) fn leave_own_console() {}

/// They are precise as they come.
pub(crate) fn keep_timers_precise() {}

/// Whether a person at a terminal, or a script at the end of a pipe, gets what goes to standard error.
/// A desktop sends it to a file, to its journal or nowhere.
pub(crate) fn is_error_output_read() -> bool {
    let details = io::stderr().as_fd().try_clone_to_owned().and_then(|handle| File::from(handle).metadata());
    io::stderr().is_terminal() || details.is_ok_and(|details| details.file_type().is_fifo())
}
