//! Keyboard manners that iced's widgets lack.
//!
//! A button can be reached with Tab and pressed with Enter or Space. A text field keeps every key
//! but Tab to itself while it is focused, so typing never plays a move. The Enter that ends an input
//! method's composition does not also submit the field.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use iced::{
    Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, input_method, layout, mouse, overlay, renderer,
        text,
        widget::{
            Operation, Tree,
            operation::{self, Focusable, Outcome, focusable},
            tree,
        },
    },
    keyboard::{self, Key, key::Named},
    widget::text_input,
    window,
};

use super::scroll;
use crate::theme;

enum Role<Message> {
    Button {
        on_press: Option<Message>,
        radius: f32,
    },
    Field,
    /// The whole window, with the id of the dialog that is in front, if any.
    Root(Option<&'static str>),
}

struct Keyed<'a, Message> {
    content: Element<'a, Message>,
    role: Role<Message>,
}

/// Page Up and Page Down keep a little of the page in sight.
const PAGE: f32 = 0.85;
/// An input method may pass on the Enter that it has just used, within about this long.
const ECHO: Duration = Duration::from_millis(60);

#[derive(Default)]
struct Focus(bool, Composition);

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Composition {
    #[default]
    None,
    Open,
    Committed(Instant),
}

impl Composition {
    fn after(self, event: &Event) -> Self {
        match (self, event) {
            (_, Event::InputMethod(input_method::Event::Preedit(text, _))) if !text.is_empty() => Self::Open,
            (_, Event::InputMethod(input_method::Event::Commit(_))) => Self::Committed(Instant::now()),
            (Self::Open, Event::InputMethod(_)) => Self::None,
            (Self::Committed(at), Event::Window(window::Event::RedrawRequested(now)))
                if *now >= at + ECHO =>
            {
                Self::None
            }
            _ => self,
        }
    }
}

pub(super) fn button<'a, Message: Clone + 'a>(
    content: impl Into<Element<'a, Message>>,
    on_press: Option<Message>,
    radius: f32,
) -> Element<'a, Message> {
    Element::new(Keyed { content: content.into(), role: Role::Button { on_press, radius } })
}

pub(crate) fn field<'a, Message: Clone + 'a>(
    input: text_input::TextInput<'a, Message>,
) -> Element<'a, Message> {
    Element::new(Keyed { content: input.into(), role: Role::Field })
}

/// Tab and the paging keys are handled here, not by a message, so that an Enter in the same frame
/// already finds the focus moved.
pub(crate) fn navigable<'a, Message: Clone + 'a>(
    content: impl Into<Element<'a, Message>>,
    dialog: Option<&'static str>,
) -> Element<'a, Message> {
    Element::new(Keyed { content: content.into(), role: Role::Root(dialog) })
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

impl<Message: Clone> Widget<Message, Theme, Renderer> for Keyed<'_, Message> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        if !matches!(self.role, Role::Button { on_press: Some(_), .. }) {
            tree.state.downcast_mut::<Focus>().unfocus();
        }
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if matches!(self.role, Role::Button { on_press: Some(_), .. }) {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let Focus(_, composition) = tree.state.downcast_mut();
        *composition = composition.after(event);
        if let (Role::Field, Composition::Committed(at)) = (&self.role, *composition) {
            shell.request_redraw_at(at + ECHO);
        }
        let is_enter = matches!(
            event,
            Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Enter), .. })
        );
        if is_enter && matches!(self.role, Role::Field) && *composition != Composition::None {
            return shell.capture_event();
        }
        let child = &mut tree.children[0];
        let clipboard = &mut super::direction::OneParagraph(clipboard);
        self.content
            .as_widget_mut()
            .update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
        if let Role::Root(dialog) = self.role {
            let mut steps = navigation(event, dialog);
            while let Some(mut step) = steps.pop_front() {
                self.content.as_widget_mut().operate(child, layout, renderer, &mut step);
                if let Outcome::Chain(next) = step.finish() {
                    steps.push_front(next);
                }
                shell.request_redraw();
            }
        }
        let focus = tree.state.downcast_mut::<Focus>();
        match (&self.role, event) {
            (_, Event::Keyboard(keyboard::Event::KeyPressed { key: Key::Named(Named::Tab), .. })) => {}
            (Role::Field, Event::Keyboard(keyboard::Event::KeyPressed { .. }))
                if child
                    .state
                    .downcast_ref::<text_input::State<<Renderer as text::Renderer>::Paragraph>>()
                    .is_focused() =>
            {
                shell.capture_event()
            }
            (
                Role::Button { on_press: Some(message), .. },
                Event::Keyboard(keyboard::Event::KeyPressed {
                    key: Key::Named(Named::Enter | Named::Space),
                    repeat,
                    ..
                }),
            ) if focus.0 => {
                if !repeat {
                    shell.publish(message.clone());
                }
                shell.capture_event();
            }
            // Any other key or click is meant for the table, and the next Enter will be too.
            (_, Event::Keyboard(keyboard::Event::KeyPressed { key, .. }))
                if *key == Key::Named(Named::Shift) => {}
            (
                _,
                Event::Keyboard(keyboard::Event::KeyPressed { .. })
                | Event::Mouse(mouse::Event::ButtonPressed(_)),
            ) if focus.0 => {
                focus.unfocus();
                shell.request_redraw();
            }
            _ => {}
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
        if let (Role::Button { radius, .. }, Focus(true, _)) =
            (&self.role, tree.state.downcast_ref::<Focus>())
        {
            let ring = renderer::Quad {
                bounds: layout.bounds(),
                border: theme::outline(theme::text(), *radius).width(2),
                ..Default::default()
            };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)
    }
}
