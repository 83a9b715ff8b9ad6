//! Opening the window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Mutex,
};

use iced::{Settings, Size, Task, window};
use parlor_assets::t;
use parlor_engine::node::{Event, Handle};
use tokio::sync::mpsc;

use crate::{
    app::{App, Message, Start},
    frame, signals, theme,
};

/// What desktops group the app's windows by.
const ID: &str = "parlor";
pub(crate) const SIZE: Size = Size::new(1280.0, 800.0);

pub(crate) fn has_display() -> bool {
    let named = |key| std::env::var_os(key).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(named)
}

/// Through OpenGL, wgpu draws only the last of several antialiased canvases, so a computer that has
/// nothing better gets software rendering.
///
/// # Safety
///
/// No other thread may be running.
#[allow(unsafe_code)]
pub(crate) unsafe fn shun_opengl() {
    const BACKENDS: &str = "WGPU_BACKEND";

    if std::env::var_os(BACKENDS).is_none() {
        // SAFETY: nothing else can be reading the environment.
        unsafe { std::env::set_var(BACKENDS, "vulkan,metal,dx12") };
    }
}

pub(crate) fn settings() -> Settings {
    Settings {
        id: Some(ID.to_owned()),
        fonts: parlor_assets::FONTS.map(Into::into).into(),
        default_font: theme::REGULAR,
        default_text_size: 14.into(),
        antialiasing: true,
        ..Settings::default()
    }
}

/// Returns when the window is closed, or the app is told to end.
pub(crate) fn run(node: Handle, events: mpsc::Receiver<Event>, first: Start) -> Result<(), String> {
    let parts = Mutex::new(Some((node, events, first)));
    let boot = move || {
        let (node, events, first) =
            parts.lock().ok().and_then(|mut parts| parts.take()).expect("the app boots once");
        let (app, task) = App::boot(node, events, first);
        (app, Task::batch([task, Task::perform(signals::interrupted(), |()| Message::Quit)]))
    };
    let application = iced::application(boot, App::update, App::view)
        .settings(settings())
        .window(window::Settings {
            size: SIZE,
            min_size: Some(frame::MIN_SIZE),
            position: window::Position::Centered,
            icon: icon(),
            #[cfg(target_os = "linux")]
            platform_specific: window::settings::PlatformSpecific {
                application_id: ID.to_owned(),
                ..Default::default()
            },
            ..Default::default()
        })
        .title(App::title)
        .theme(|_: &App| theme::base())
        .scale_factor(App::zoom)
        .subscription(App::subscription);
    #[cfg(unix)]
    frame::rescue::arm();
    without_display_panic(|| application.run())?.map_err(|error| error.to_string())
}

fn icon() -> Option<window::Icon> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(parlor_assets::ICON)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut pixels).ok()?;
    window::icon::from_rgba(pixels, picture.width, picture.height).ok()
}

/// iced panics when a display is named but does not answer. That is the user's to mend, not a bug.
fn without_display_panic<T>(open: impl FnOnce() -> T) -> Result<T, String> {
    const SYMPTOM: &str = "Create event loop";

    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !info.payload_as_str().is_some_and(|message| message.starts_with(SYMPTOM)) {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(open)).map_err(|payload| match payload.downcast_ref::<String>() {
        Some(message) if message.starts_with(SYMPTOM) => t!("cli-no-display"),
        _ => panic::resume_unwind(payload),
    })
}
