//! For tests: the software renderer without a display. Unlike `iced_test`'s simulator, it gives up its
//! pixels and takes a clipboard.

use std::{collections::HashSet, sync::Once, time::Instant};

use iced::{
    Element, Event, Point, Rectangle, Renderer, Size, Theme,
    advanced::{
        Clipboard, clipboard,
        graphics::text::font_system,
        renderer::{Headless, Style},
        widget::{Id, Operation, operation::Focusable},
    },
    mouse::Cursor,
    window,
};
use iced_test::{futures::futures::FutureExt, runtime::UserInterface};

use crate::theme;

pub(crate) struct Offscreen<'a, Message> {
    interface: UserInterface<'a, Message, Theme, Renderer>,
    renderer: Renderer,
    size: Size,
}

/// Rows of red, green, blue and alpha.
#[derive(PartialEq)]
pub(crate) struct Picture(Vec<u8>);

impl<'a, Message> Offscreen<'a, Message> {
    pub(crate) fn new(element: impl Into<Element<'a, Message>>, size: Size) -> Self {
        static FONTS: Once = Once::new();
        FONTS.call_once(|| {
            for font in crate::window::fonts() {
                font_system().write().unwrap().load_font(font.into());
            }
        });
        let renderer = <Renderer as Headless>::new(theme::REGULAR, 14.into(), Some("tiny-skia"));
        let mut renderer = renderer.now_or_never().flatten().expect("software rendering needs no device");
        let interface = UserInterface::build(element, size, Default::default(), &mut renderer);
        Self { interface, renderer, size }
    }

    pub(crate) fn feed(
        &mut self,
        events: &[Event],
        pointer: Point,
        clipboard: &mut dyn Clipboard,
    ) -> Vec<Message> {
        let mut messages = Vec::new();
        self.interface.update(
            events,
            Cursor::Available(pointer),
            &mut self.renderer,
            clipboard,
            &mut messages,
        );
        messages
    }

    /// Where each button and field is.
    pub(crate) fn controls(&mut self) -> Vec<Rectangle> {
        struct Controls(Vec<Rectangle>);

        impl Operation for Controls {
            fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
                operate(self);
            }

            fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, _: &mut dyn Focusable) {
                self.0.push(bounds);
            }
        }

        let mut controls = Controls(Vec::new());
        self.interface.operate(&self.renderer, &mut controls);
        controls.0
    }

    pub(crate) fn draw(mut self) -> Picture {
        let redraw = Event::Window(window::Event::RedrawRequested(Instant::now()));
        self.feed(&[redraw], Point::new(-1.0, -1.0), &mut clipboard::Null);
        let style = Style { text_color: theme::text() };
        self.interface.draw(&mut self.renderer, &theme::base(), &style, Cursor::Unavailable);
        let size = Size::new(self.size.width as u32, self.size.height as u32);
        Picture(self.renderer.screenshot(size, 1.0, theme::background()))
    }
}

impl Picture {
    /// The share of its pixels that are not as in `other`.
    pub(crate) fn difference_from(&self, other: &Self) -> f32 {
        let (ours, theirs) = (self.0.as_chunks::<4>().0, other.0.as_chunks::<4>().0);
        ours.iter().zip(theirs).filter(|(one, other)| one != other).count() as f32 / ours.len() as f32
    }

    /// A blank picture has one.
    pub(crate) fn colours(&self) -> usize {
        let mut pixels: Vec<_> = self.0.chunks(4).collect();
        pixels.dedup();
        pixels.into_iter().collect::<HashSet<_>>().len()
    }
}
