//! Opening the window.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::Mutex,
    thread,
};

use iced::{Settings, Size, Task, advanced::graphics::text::font_system, window};
use parlor_assets::t;
use parlor_engine::node::{Handle, Notice};
use tokio::sync::mpsc;

use crate::{
    app::{App, Message},
    scale, signals,
    start::Start,
    system::graphics,
    theme,
    web::Gateway,
};

/// What desktops group the app's windows by.
const ID: &str = "parlor";
pub(crate) const SIZE: Size = scale::USUAL_SIZE;

pub(crate) fn fonts() -> impl Iterator<Item = &'static [u8]> {
    parlor_assets::FONTS.into_iter().chain([parlor_assets::EMOJI_FONT])
}

/// Lists the system's fonts while the node starts and the window opens. iced would do it after both.
pub(crate) fn find_fonts_early() {
    // If the thread cannot be started, iced still does.
    let _ = thread::Builder::new().name("fonts".into()).spawn(font_system);
}

pub(crate) fn settings() -> Settings {
    Settings {
        id: Some(ID.to_owned()),
        fonts: fonts().map(Into::into).collect(),
        default_font: theme::REGULAR,
        default_text_size: 14.into(),
        antialiasing: true,
        ..Settings::default()
    }
}

/// Returns when the window is closed, or the app is told to end. `panic_log` is where the log is, if the
/// last run panicked.
pub(crate) fn run(
    node: Handle,
    gateway: Gateway,
    events: mpsc::Receiver<Notice>,
    first: Start,
    panic_log: Option<PathBuf>,
) -> Result<(), String> {
    // Asked for only after the window has opened, full screen comes out misplaced on Wayland.
    let fullscreen = node.snapshots().borrow().settings.comfort.full_screen;
    let parts = Mutex::new(Some((node, events, first)));
    let boot = move || {
        let (node, events, first) =
            parts.lock().ok().and_then(|mut parts| parts.take()).expect("the app boots once");
        let (mut app, task) = App::boot(node, events, first);
        if let Some(log) = &panic_log {
            app.warn_of_panic(log);
        }
        let phones = Task::run(gateway.follow(), Message::Serving);
        (app, Task::batch([task, phones, Task::perform(signals::interrupted(), |()| Message::Quit)]))
    };
    let application = iced::application(boot, App::update, App::view)
        .settings(settings())
        .window(window::Settings {
            size: SIZE,
            min_size: Some(scale::MIN_SIZE),
            position: window::Position::Centered,
            fullscreen,
            // In mid-round it asks first.
            exit_on_close_request: false,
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
        .scale_factor(App::scale_factor)
        .subscription(App::subscription);
    graphics::arm_rescue();
    let ending = catch_panic(|| application.run());
    // A window that is closed at once has not crashed.
    graphics::disarm_rescue();
    ending?.map_err(|error| error.to_string())
}

fn icon() -> Option<window::Icon> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(parlor_assets::ICON)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut pixels).ok()?;
    window::icon::from_rgba(pixels, picture.width, picture.height).ok()
}

/// A panic ends the window like any other failure, so that the player is told.
fn catch_panic<T>(open: impl FnOnce() -> T) -> Result<T, String> {
    /// iced panics when a display is named but does not answer. That is the user's to mend, not a bug.
    const NO_DISPLAY: &str = "Create event loop";

    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !info.payload_as_str().is_some_and(|message| message.starts_with(NO_DISPLAY)) {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(open)).map_err(|payload| match payload.downcast_ref::<String>() {
        Some(message) if message.starts_with(NO_DISPLAY) => t!("cli-no-display"),
        Some(message) => t!("window-crashed", cause = message),
        None => t!("window-crashed", cause = payload.downcast_ref::<&str>().copied().unwrap_or_default()),
    })
}
