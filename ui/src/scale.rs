//! How large everything is drawn, from the window's size and the chosen zoom.
//!
//! Sizes are in the desktop's own units. A 4K screen that the system scales by two counts as 1920×1080,
//! so nothing is enlarged twice.

use iced::Size;

/// The least that the layout needs.
pub(crate) const MIN_SIZE: Size = Size::new(1024.0, 640.0);
/// What the layout is made for. In a larger window it is enlarged.
pub(crate) const USUAL_SIZE: Size = Size::new(1280.0, 800.0);
/// What the big screen is laid out for. It gets at least this, on any monitor.
const BIG_SCREEN_SIZE: Size = Size::new(1280.0, 720.0);
/// In percent. Each new size has every letter drawn anew, so a window that is being dragged larger
/// passes through only a few.
const GROWTH_STEP: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Scale {
    /// As much of the chosen zoom as the window has room for.
    pub(crate) zoom: f32,
    /// That zoom together with the window's own enlargement.
    pub(crate) factor: f32,
}

impl Scale {
    pub(crate) const PLAIN: Self = Self { zoom: 1.0, factor: 1.0 };

    pub(crate) fn of(window: Size, chosen: f32) -> Self {
        let most = times_within(window, MIN_SIZE, 1.0);
        let growth = times_within(window, USUAL_SIZE, GROWTH_STEP);
        let zoom = chosen.min(most);
        // Multiplying the two would run out of room after a few steps, and leave the next ones with
        // nothing to do. So the steps up to `most` share the room that the growth has left.
        let factor =
            if zoom > 1.0 { growth + (most - growth) * (zoom - 1.0) / (most - 1.0) } else { growth * zoom };
        Self { zoom, factor: (factor * 100.0).round() / 100.0 }
    }
}

/// The factor at which the big screen fills a window. Unlike the other screens, it also shrinks.
pub(crate) fn of_big_screen(window: Size) -> f32 {
    times_within(window, BIG_SCREEN_SIZE * 0.5, 2.0) / 2.0
}

/// How many times `layout` fits, in whole steps of so many percent, and at least once.
fn times_within(window: Size, layout: Size, step: f32) -> f32 {
    let times = (window.width / layout.width).min(window.height / layout.height);
    // A window that was resized to fit a zoom may have come out a pixel short.
    (((times * 100.0 + 0.2) / step).floor() * step).max(100.0) / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_window_enlarges_everything_and_a_usual_one_does_not() {
        for (width, height, factor) in [
            (1024.0, 640.0, 1.0),
            (1280.0, 800.0, 1.0),
            (3440.0, 800.0, 1.0),
            (1920.0, 1080.0, 1.35),
            (2560.0, 1440.0, 1.8),
        ] {
            assert_eq!(Scale::of(Size::new(width, height), 1.0), Scale { zoom: 1.0, factor });
        }
        for zoom in [0.7, 1.1, 1.2] {
            assert_eq!(Scale::of(USUAL_SIZE, zoom), Scale { zoom, factor: zoom });
        }
    }

    #[test]
    fn every_step_of_zoom_shows_until_the_layout_has_no_more_room() {
        for height in (640..2200).step_by(7) {
            let window = Size::new(height as f32 * 16.0 / 9.0, height as f32);
            let scales: Vec<_> = (7..=30).map(|tenths| Scale::of(window, tenths as f32 / 10.0)).collect();
            for pair in scales.windows(2) {
                let (before, after) = (pair[0], pair[1]);
                // The last step may be as small as one percent, and be rounded away.
                let is_whole_step = after.zoom - before.zoom > 0.09;
                assert!(after.factor > before.factor || !is_whole_step, "{window:?}: {pair:?}");
                assert!(window.height / after.factor > MIN_SIZE.height - 2.0, "{window:?}: {after:?}");
            }
        }
    }
}
