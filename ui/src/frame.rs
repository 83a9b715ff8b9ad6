//! The window as the desktop has it: its size, zoom, mode and focus.

use std::time::Duration;

use iced::{
    Point, Size, Task,
    window::{self, Event, Id, Mode, UserAttention},
};

use crate::{
    comfort,
    scale::{self, MIN_SIZE, Scale},
    system::{self, graphics},
};

/// Less than any screen's pixel, and more than is lost in dividing a size by the scale and multiplying it back.
const ROUNDING: f32 = 0.1;
/// By this long after opening, the renderer has drawn and can be trusted.
const PROVING: Duration = Duration::from_secs(2);

#[derive(Debug, Clone)]
pub(crate) enum Change {
    Window(Id, Event),
    /// From the layout, which knows the scale that it was made at. A resize event does not.
    Measured(Size),
    Monitor(Option<Size>),
    /// Make room for the zoom, now that it has been applied as far as it can be.
    Grow,
    Proven,
}

/// Sizes are as they would be at a scale of 1.
#[derive(Default)]
pub(crate) struct Frame {
    id: Option<Id>,
    size: Size,
    /// Zoom waits until this is known, so that sizes are never read at one zoom and used at another.
    monitor: Option<Size>,
    is_focused: bool,
    is_full_screen: bool,
    /// Whether the big screen is open, which fills the monitor whatever the settings say.
    is_big_screen: bool,
    /// From full screen, to a size that may be too small for the zoom.
    is_coming_back: bool,
}

impl Frame {
    pub(crate) fn scale(&self) -> Scale {
        let zoom = comfort::current().zoom.factor();
        match self.monitor {
            None => Scale::PLAIN,
            Some(_) if self.is_big_screen => Scale { zoom, factor: scale::of_big_screen(self.size) },
            Some(_) => Scale::of(self.size, zoom),
        }
    }

    pub(crate) fn follow_big_screen(&mut self, is_open: bool) -> Task<Change> {
        if self.is_big_screen == is_open {
            return Task::none();
        }
        self.is_big_screen = is_open;
        self.follow_settings()
    }

    pub(crate) fn update(&mut self, change: Change) -> Task<Change> {
        match change {
            Change::Window(id, Event::Opened { size, .. }) => {
                (self.id, self.size) = (Some(id), size);
                let proving = Task::perform(async { tokio::time::sleep(PROVING).await }, |()| Change::Proven);
                return Task::batch([window::monitor_size(id).map(Change::Monitor), proving]);
            }
            Change::Measured(size) => {
                // A new scale has the same window measured again, and that must not change the scale in turn.
                if difference(size, self.size) > ROUNDING {
                    self.size = size;
                }
                if std::mem::take(&mut self.is_coming_back) {
                    return Task::done(Change::Grow);
                }
            }
            Change::Window(_, event @ (Event::Focused | Event::Unfocused)) => {
                self.is_focused = event == Event::Focused
            }
            Change::Window(..) => {}
            Change::Monitor(monitor) => {
                self.monitor = monitor.or(Some(Size::INFINITE));
                return self.follow_settings();
            }
            Change::Grow => return self.grow().unwrap_or_else(Task::none),
            Change::Proven => graphics::disarm_rescue(),
        }
        Task::none()
    }

    pub(crate) fn follow_settings(&mut self) -> Task<Change> {
        let Some(id) = self.id else { return Task::none() };
        let wanted = self.is_big_screen || comfort::current().full_screen;
        if std::mem::replace(&mut self.is_full_screen, wanted) == wanted {
            Task::done(Change::Grow)
        } else {
            self.is_coming_back = !wanted;
            window::set_mode(id, if wanted { Mode::Fullscreen } else { Mode::Windowed })
        }
    }

    /// It also shrinks a window that is larger than its screen.
    fn grow(&self) -> Option<Task<Change>> {
        let (id, monitor) = self.id.zip(self.monitor).filter(|_| !self.is_full_screen)?;
        let size = self.size.max(MIN_SIZE * comfort::current().zoom.factor()).min(monitor);
        if difference(size, self.size) <= 2.0 {
            return None;
        }
        // On Wayland a window that resizes itself gets no event, so iced would go on drawing at the old
        // size. Maximizing is the desktop's doing, and is reported.
        if system::is_on_wayland() {
            return Some(window::maximize(id, true));
        }
        let resize = window::resize(id, size * (1.0 / self.scale().factor));
        Some(if size.width < monitor.width && size.height < monitor.height {
            resize
        } else {
            // Only the desktop knows how much its bars and the title take.
            Task::batch([resize, window::move_to(id, Point::ORIGIN), window::maximize(id, true)])
        })
    }

    /// Does nothing while the window is in use.
    pub(crate) fn ask_for_attention(&self) -> Task<Change> {
        let id = self.id.filter(|_| !self.is_focused);
        id.map_or_else(Task::none, |id| {
            window::request_user_attention(id, Some(UserAttention::Informational))
        })
    }
}

fn difference(one: Size, other: Size) -> f32 {
    (one.width - other.width).abs().max((one.height - other.height).abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measuring_the_same_window_at_its_new_scale_changes_nothing() {
        let mut frame = Frame { monitor: Some(Size::INFINITE), ..Frame::default() };
        for fifths in 5 * 800..5 * 1500 {
            let window = Size::new(2560.0, fifths as f32 / 5.0);
            let _ = frame.update(Change::Measured(window));
            let scale = frame.scale();
            for error in [-0.01, 0.01] {
                let _ = frame.update(Change::Measured(Size::new(window.width, window.height + error)));
                assert_eq!(frame.scale(), scale, "{window:?}");
            }
        }
        assert_eq!(frame.scale().factor, 1.85);
    }

    #[test]
    fn big_screen_fills_any_monitor_and_gives_the_window_back() {
        let mut frame = Frame { id: Some(Id::unique()), monitor: Some(Size::INFINITE), ..Frame::default() };
        let _ = frame.follow_big_screen(true);
        assert!(frame.is_full_screen);
        for (width, height, factor) in [(1024.0, 768.0, 0.8), (1280.0, 720.0, 1.0), (1920.0, 1080.0, 1.5)] {
            let _ = frame.update(Change::Measured(Size::new(width, height)));
            assert_eq!(frame.scale().factor, factor);
        }
        let _ = frame.follow_big_screen(false);
        assert!(!frame.is_full_screen);
        assert_eq!(frame.scale().factor, 1.35);
    }
}
