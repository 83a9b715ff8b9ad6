//! The log. Warnings go to standard error, as `RUST_LOG` allows, and a little more goes to a file in
//! the profile, for a bug report.
//!
//! No event holds a key, a password, a hand or chat. `RUST_LOG` does not widen what the file gets.

mod file;

use std::{
    fs, io, panic,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use tracing::Level;
use tracing_subscriber::{
    EnvFilter, Layer, filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

use crate::system::graphics;

const LOG: &str = "parlor.log";
/// An empty file that a panic leaves for the next launch.
const PANICKED: &str = "panicked";

static PROFILE: Mutex<Option<PathBuf>> = Mutex::new(None);

fn profile() -> MutexGuard<'static, Option<PathBuf>> {
    PROFILE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn start() {
    let asked = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("parlor=warn"));
    let terminal = fmt::layer().with_writer(io::stderr).with_filter(asked);
    let kept = Targets::new().with_target("parlor", Level::INFO);
    let file = fmt::layer().with_writer(|| file::Writer).with_filter(kept);
    tracing_subscriber::registry().with(terminal).with(file).init();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report(info);
        note_panic(info);
    }));
}

/// From now on the file is this profile's. Returns where it is, if the last run there panicked.
pub(crate) fn keep_in(folder: &Path) -> Option<PathBuf> {
    file::open(folder.join(LOG));
    *profile() = Some(folder.to_owned());
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    tracing::info!(version, system, "started");
    fs::remove_file(folder.join(PANICKED)).is_ok().then(|| folder.join(LOG))
}

/// Waits, for a second at most, until all that was logged is in the file.
pub(crate) fn flush() {
    file::flush();
}

fn note_panic(info: &panic::PanicHookInfo<'_>) {
    // A formatted message can quote any value, a password too. One that is a literal cannot.
    let cause = info.payload().downcast_ref::<&str>().copied();
    let at = info.location().map(tracing::field::display);
    // Standard error has had the whole message, so this is below what it shows.
    tracing::info!(thread = thread::current().name(), at, cause, "panicked");
    flush();
    // The rescue starts the app again at once, and that is no news to the player.
    if let Some(folder) = profile().as_deref().filter(|_| !graphics::is_rescue_armed()) {
        // On a disk that takes no writes there is no log to point to either.
        let _ = fs::write(folder.join(PANICKED), "");
    }
}

#[cfg(test)]
mod tests {
    use std::{env, process::Command};

    use super::*;

    /// A process has one log, so the test runs itself again for one of its own.
    #[test]
    fn panic_is_logged_without_its_values_and_the_next_launch_hears_of_it_once() {
        const FOLDER: &str = "PARLOR_TEST_LOG_FOLDER";
        if let Some(folder) = env::var_os(FOLDER) {
            start();
            keep_in(folder.as_ref());
            tracing::debug!("a detail");
            let password = std::hint::black_box("hunter2");
            panic!("{password} is wrong");
        }
        let folder = tempfile::tempdir().unwrap();
        let mut run = Command::new(env::current_exe().unwrap());
        run.arg("panic_is_logged").env(FOLDER, folder.path()).env("RUST_LOG", "trace");
        assert!(!run.output().unwrap().status.success());

        let path = keep_in(folder.path()).unwrap();
        let log = fs::read_to_string(path).unwrap();
        assert!(log.contains("panicked") && log.contains("mod.rs:"), "{log}");
        assert!(!log.contains("hunter2") && !log.contains("a detail"), "{log}");
        assert_eq!(keep_in(folder.path()), None);
    }
}
