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
use iced_test::{
    futures::futures::FutureExt,
    runtime::{UserInterface, user_interface::Cache},
};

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
        Self::after(Cache::new(), element, size)
    }

    /// Its widgets go on from the state that an earlier view left.
    pub(crate) fn after(cache: Cache, element: impl Into<Element<'a, Message>>, size: Size) -> Self {
        static FONTS: Once = Once::new();
        FONTS.call_once(|| {
            for font in crate::window::fonts() {
                font_system().write().unwrap().load_font(font.into());
            }
        });
        let renderer = <Renderer as Headless>::new(theme::REGULAR, 14.into(), Some("tiny-skia"));
        let mut renderer = renderer.now_or_never().flatten().expect("software rendering needs no device");
        let interface = UserInterface::build(element, size, cache, &mut renderer);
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

    pub(crate) fn into_cache(self) -> Cache {
        self.interface.into_cache()
    }

    pub(crate) fn operate(&mut self, operation: &mut dyn Operation) {
        self.interface.operate(&self.renderer, operation);
    }

    fn survey(&mut self) -> Survey {
        let mut survey = Survey::default();
        self.operate(&mut survey);
        survey
    }

    /// Where each button and field is.
    pub(crate) fn controls(&mut self) -> Vec<Rectangle> {
        self.survey().controls
    }

    pub(crate) fn focused(&mut self) -> Option<Rectangle> {
        self.survey().focused
    }

    /// Everywhere that just this text is, in sight or not.
    pub(crate) fn places_of(&mut self, wanted: &str) -> Vec<Rectangle> {
        self.survey().texts.into_iter().filter(|(text, _)| text == wanted).map(|(_, bounds)| bounds).collect()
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

#[derive(Default)]
struct Survey {
    controls: Vec<Rectangle>,
    focused: Option<Rectangle>,
    texts: Vec<(String, Rectangle)>,
}

impl Operation for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, control: &mut dyn Focusable) {
        self.controls.push(bounds);
        if control.is_focused() {
            self.focused = Some(bounds);
        }
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        self.texts.push((text.to_owned(), bounds));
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
