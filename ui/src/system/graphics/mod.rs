//! Choosing a graphics driver, and starting again with software rendering when it crashes.
//!
//! iced falls back by itself when a driver is missing or reports an error. One that crashes takes the
//! process with it. So from [`arm_rescue`] until the window is proven, a crash starts the app again.

#[cfg_attr(unix, path = "rescue_unix.rs")]
#[cfg_attr(windows, path = "rescue_windows.rs")]
mod rescue;

use std::{env, panic};

pub(crate) use rescue::{disarm as disarm_rescue, is_armed as is_rescue_armed};

const RENDERER: &str = "ICED_BACKEND";
const SOFTWARE: &str = "tiny-skia";

/// Tells wgpu what we prefer, where the user has not.
///
/// # Safety
///
/// No other thread may be running.
#[allow(unsafe_code)]
pub(crate) unsafe fn prepare() {
    #[cfg(windows)]
    rescue::stand_by_if_asked();
    let preferences = [
        // Through OpenGL, wgpu draws only the last of several antialiased canvases, so a computer that
        // has nothing better gets software rendering.
        ("WGPU_BACKEND", "vulkan,metal,dx12"),
        // iced would wake a laptop's discrete GPU, and drain its battery, to draw cards.
        ("WGPU_POWER_PREF", "low"),
    ];
    for (variable, value) in preferences {
        if env::var_os(variable).is_none() {
            // SAFETY: nothing else can be reading the environment.
            unsafe { env::set_var(variable, value) };
        }
    }
}

/// Does nothing if a renderer was chosen, by the user or by an earlier rescue.
pub(crate) fn arm_rescue() {
    if let Some(renderer) = env::var_os(RENDERER) {
        tracing::info!(?renderer, "the renderer was chosen by hand, or after a crash");
        return;
    }
    if let Err(error) = rescue::arm() {
        tracing::warn!(%error, "a crash of the graphics driver would end the app");
        return;
    }
    // wgpu panics on some drivers' mistakes.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report(info);
        rescue::start_again();
    }));
}
