//! The `parlor` binary: a window and a command line, two faces of the same node.

mod app;
mod choice;
mod cli;
mod comfort;
mod describe;
mod dialogs;
mod effect;
mod feed;
mod files;
mod frame;
mod games;
mod log;
#[cfg(test)]
mod offscreen;
mod page;
mod scale;
mod screens;
mod signals;
mod sound;
mod spreadsheet;
mod start;
mod system;
mod theme;
mod toast;
mod web;
mod widgets;
mod window;
mod words;

use std::process::ExitCode;

#[allow(unsafe_code)]
fn main() -> ExitCode {
    // SAFETY: this is the first thing that the program does.
    unsafe { system::graphics::prepare() };
    let arguments = cli::Arguments::read();
    log::start();
    cli::run(arguments)
}
