//! Keyboard manners that iced's widgets lack: a button can be reached with Tab and pressed with Enter
//! or Space, Page Up and Page Down scroll, and a dialog gives the focus back when it closes.

use std::collections::VecDeque;

use iced::{
    Color, Element, Event, Rectangle, Renderer,
    advanced::{
        Clipboard, Renderer as _, mouse, renderer,
        widget::{
            Operation,
            operation::{self, Focusable, Outcome, focusable},
        },
    },
    keyboard::{self, Key, key::Named},
};

use super::{
    focus::Memory,
    scroll,
    wrapper::{Behaviour, Inner, wrap},
};
use crate::theme;

/// Page Up and Page Down keep a little of the page in sight.
const PAGE: f32 = 0.85;

pub(super) fn button<'a, Message: Clone + 'a>(
    content: impl Into<Element<'a, Message>>,
    on_press: Option<Message>,
    radius: f32,
) -> Element<'a, Message> {
    wrap(content, Pressable { on_press, radius })
}

/// For the whole window. `dialog` is the id of the dialog that is in front, if any.
///
/// Tab and the paging keys are handled here, not by a message, so that an Enter in the same frame
/// already finds the focus moved.
pub(crate) fn navigable<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    dialog: Option<&'static str>,
) -> Element<'a, Message> {
    wrap(content, Navigable { dialog })
}

struct Pressable<Message> {
    on_press: Option<Message>,
    radius: f32,
}

#[derive(Default)]
struct Focus(bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<Message: Clone> Behaviour<Message> for Pressable<Message> {
    type State = Focus;

    fn update(
        &self,
        focus: &mut Focus,
        event: &Event,
        inner: &mut Inner<'_, '_, '_, Message>,
        clipboard: &mut dyn Clipboard,
    ) {
        inner.update(event, clipboard);
        let Some(message) = self.on_press.as_ref().filter(|_| focus.is_focused()) else { return };
        match event {
            // These move the focus, or open a dialog that is to give it back.
            Event::Keyboard(keyboard::Event::KeyPressed { key, modifiers, .. })
                if modifiers.command() || keeps_focus(key) => {}
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: Key::Named(Named::Enter | Named::Space),
                repeat,
                ..
            }) => {
                if !repeat {
                    inner.shell.publish(message.clone());
                }
                inner.shell.capture_event();
            }
            // Any other key or click is meant for the table, and the next Enter will be too.
            Event::Keyboard(keyboard::Event::KeyPressed { .. })
            | Event::Mouse(mouse::Event::ButtonPressed(_)) => {
                focus.unfocus();
                inner.shell.request_redraw();
            }
            _ => {}
        }
    }

    fn refresh(&self, focus: &mut Focus) {
        if self.on_press.is_none() {
            focus.unfocus();
        }
    }

    fn operate(&self, focus: &mut Focus, bounds: Rectangle, operation: &mut dyn Operation) {
        if self.on_press.is_some() {
            operation.focusable(None, bounds, focus);
        }
    }

    fn draw(&self, focus: &Focus, renderer: &mut Renderer, bounds: Rectangle) {
        if focus.is_focused() {
            let border = theme::outline(theme::text(), self.radius).width(2);
            renderer.fill_quad(renderer::Quad { bounds, border, ..Default::default() }, Color::TRANSPARENT);
        }
    }
}

fn keeps_focus(key: &Key) -> bool {
    matches!(
        key,
        Key::Named(Named::Tab | Named::Shift | Named::Control | Named::Super | Named::F1 | Named::F10)
    )
}

struct Navigable {
    dialog: Option<&'static str>,
}

impl<Message> Behaviour<Message> for Navigable {
    type State = Memory;

    fn update(
        &self,
        memory: &mut Memory,
        event: &Event,
        inner: &mut Inner<'_, '_, '_, Message>,
        clipboard: &mut dyn Clipboard,
    ) {
        // Before the event, which is meant for whatever is in front now.
        if memory.follow(self.dialog, &mut |operation| inner.operate(operation)) {
            inner.shell.request_redraw();
        }
        inner.update(event, clipboard);
        let mut steps = navigation(event, self.dialog);
        while let Some(mut step) = steps.pop_front() {
            inner.operate(&mut step);
            if let Outcome::Chain(next) = step.finish() {
                steps.push_front(next);
            }
            inner.shell.request_redraw();
        }
        if matches!(event, Event::Keyboard(_) | Event::Mouse(mouse::Event::ButtonPressed(_))) {
            memory.note(&mut |operation| inner.operate(operation));
        }
    }
}

/// What a key does to the focus and the scrolling.
fn navigation(event: &Event, dialog: Option<&'static str>) -> VecDeque<Box<dyn Operation>> {
    let Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(key), modifiers, .. }) = event else {
        return VecDeque::new();
    };
    let step: Box<dyn Operation> = match key {
        Named::Tab if modifiers.shift() => Box::new(focusable::focus_previous()),
        Named::Tab => Box::new(focusable::focus_next()),
        Named::PageUp => Box::new(scroll::by_pages(-PAGE)),
        Named::PageDown => Box::new(scroll::by_pages(PAGE)),
        _ => return VecDeque::new(),
    };
    let step = if let Some(dialog) = dialog { Box::new(operation::scope(dialog.into(), step)) } else { step };
    if *key == Named::Tab { [step, Box::new(scroll::to_focus())].into() } else { [step].into() }
}
