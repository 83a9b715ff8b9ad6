//! The `parlor` binary: a window and a command line, two faces of the same node.

mod app;
mod cli;
mod comfort;
mod describe;
mod effect;
mod feed;
mod files;
mod frame;
mod games;
#[cfg(test)]
mod offscreen;
mod screens;
mod signals;
mod sound;
mod theme;
mod widgets;
mod window;
mod words;

use std::process::ExitCode;

use tracing_subscriber::EnvFilter;

#[allow(unsafe_code)]
fn main() -> ExitCode {
    // SAFETY: this is the first thing that the program does.
    unsafe { window::shun_opengl() };
    let arguments = cli::Arguments::read();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("parlor=warn"));
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).init();
    cli::run(arguments)
}
