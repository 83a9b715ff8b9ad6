//! Input methods, such as Pinyin and Telex, for the whole window.
//!
//! iced gives the system the caret's place as if there were no zoom, and draws the unfinished word at
//! the same place, so the two cannot both be right. We correct the place, and draw the word ourselves.

mod fcitx;

use std::ops::Range;

use iced::{
    Element, Event, Point, Rectangle, Renderer,
    advanced::{
        Clipboard, InputMethod, Renderer as _, input_method, renderer,
        text::{self, Paragraph as _, Renderer as _},
    },
    window,
};

use super::{
    draw,
    wrapper::{Behaviour, Inner, wrap},
};
use crate::{system, theme};

/// A line's height, in units of its text's size.
const LINE_HEIGHT: f32 = 1.3;

pub(crate) fn with_input_method<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    zoom: f32,
) -> Element<'a, Message> {
    wrap(content, Composer { zoom })
}

struct Composer {
    zoom: f32,
}

#[derive(Default)]
struct State {
    /// The word that is being composed, and the part of it that the input method is working on.
    word: (String, Option<Range<usize>>),
    shown: Option<Shown>,
    fcitx: fcitx::Keeper,
}

/// The word, laid out at the caret.
struct Shown {
    paragraph: <Renderer as text::Renderer>::Paragraph,
    corner: Point,
    /// Where the selected part starts and ends, from the word's left edge.
    selection: Range<f32>,
}

impl<Message> Behaviour<Message> for Composer {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        inner: &mut Inner<'_, '_, '_, Message>,
        clipboard: &mut dyn Clipboard,
    ) {
        inner.update(event, clipboard);
        state.fcitx.follow(event);
        match event {
            Event::InputMethod(input_method::Event::Preedit(word, selection)) => {
                state.word = (word.clone(), selection.clone());
            }
            Event::InputMethod(_) => state.word = Default::default(),
            // A field asks for the input method anew with each frame.
            Event::Window(window::Event::RedrawRequested(_)) => {
                self.ask(state, inner.shell.input_method_mut())
            }
            _ => {}
        }
    }

    fn draw(&self, state: &State, renderer: &mut Renderer, window: Rectangle) {
        let Some(Shown { paragraph, corner, selection }) = &state.shown else { return };
        let size = paragraph.min_bounds();
        let corner = Point::new(corner.x.min(window.width - size.width).max(0.0), corner.y);
        let quad = |left: f32, width: f32, height: f32| renderer::Quad {
            bounds: Rectangle { x: corner.x + left, y: corner.y + size.height - height, width, height },
            ..Default::default()
        };
        renderer.with_layer(window, |renderer| {
            renderer.fill_quad(quad(0.0, size.width, size.height), theme::raised());
            renderer.fill_quad(quad(0.0, size.width, 1.0), theme::text());
            let selected = (selection.end - selection.start).max(2.0);
            renderer.fill_quad(quad(selection.start, selected, 3.0), theme::highlight());
            renderer.fill_paragraph(paragraph, corner, theme::text(), window);
        });
    }
}

impl Composer {
    fn ask(&self, state: &mut State, request: &mut InputMethod) {
        state.shown = None;
        let InputMethod::Enabled { cursor, preedit, .. } = request else {
            if state.fcitx.leave_field() {
                let purpose = input_method::Purpose::Normal;
                *request = InputMethod::Enabled { cursor: Rectangle::default(), purpose, preedit: None };
            }
            return;
        };
        state.fcitx.enter_field();
        state.shown = lay_out(&state.word, *cursor);
        *preedit = None;
        // Elsewhere the list of candidates keeps clear of the caret. X11 takes only a point, and puts it there.
        if system::is_on_x11() {
            cursor.y += cursor.height;
        }
        *cursor = *cursor * self.zoom;
    }
}

fn lay_out((word, selection): &(String, Option<Range<usize>>), caret: Rectangle) -> Option<Shown> {
    if word.is_empty() {
        return None;
    }
    let size = caret.height / LINE_HEIGHT;
    let width_up_to = |end: usize| draw::width(word.get(..end).unwrap_or(word), size, theme::REGULAR);
    let selection = selection.clone().unwrap_or(word.len()..word.len());
    Some(Shown {
        paragraph: draw::shaped(word, size, size, theme::REGULAR),
        corner: caret.position(),
        selection: width_up_to(selection.start)..width_up_to(selection.end),
    })
}
