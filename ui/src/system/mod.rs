//! What differs between Linux, macOS and Windows, apart from sound.

pub(crate) mod graphics;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::env;

#[cfg(unix)]
pub(crate) use unix::{is_output_read, keep_timers_precise, leave_own_console};
#[cfg(windows)]
pub(crate) use windows::{is_output_read, keep_timers_precise, leave_own_console};

/// The key that shortcuts are held with.
pub(crate) const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
const HAS_OWN_DESKTOP: bool = cfg!(any(windows, target_os = "macos"));

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// winit chooses by the same variables.
pub(crate) fn is_on_wayland() -> bool {
    !HAS_OWN_DESKTOP && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub(crate) fn is_on_x11() -> bool {
    !HAS_OWN_DESKTOP && !is_on_wayland() && is_set("DISPLAY")
}

pub(crate) fn has_display() -> bool {
    HAS_OWN_DESKTOP || is_on_wayland() || is_on_x11()
}
