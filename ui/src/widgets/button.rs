//! Buttons. Each is disabled until it is given a message.

use iced::{
    Center, Element, Length, Padding,
    widget::{self, Text, column, container, row, space, text},
};
use parlor_assets::t;

use super::{bold, explained, keyboard, plain};
use crate::theme::{self, Look};

pub(crate) struct Button<'a, Message> {
    content: Content<'a, Message>,
    look: Look,
    on_press: Option<Message>,
    width: Length,
    least_width: f32,
    padding: Padding,
}

enum Content<'a, Message> {
    /// On one line, unless the button's width is set.
    Label(Text<'a>),
    Other(Element<'a, Message>),
}

pub(crate) fn button<'a, Message>(
    label: String,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    let label = if look == Look::Link { plain(label) } else { bold(label) };
    Button::new(Content::Label(label), look, on_press.into()).padding([9, 16])
}

/// A small button, for actions inside a row.
pub(crate) fn chip<'a, Message>(
    label: String,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    Button::new(Content::Label(plain(label).size(13)), look, on_press.into()).padding([6, 10])
}

/// One of several, or a switch.
pub(crate) fn choice<'a, Message>(
    label: String,
    is_chosen: bool,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    chip(label, if is_chosen { Look::Chosen } else { Look::Plain }, on_press)
}

/// A chip that leads to something, with a count of what is unread there.
pub(crate) fn tab<'a, Message: 'a>(
    label: String,
    unread: usize,
    is_open: bool,
    on_press: Message,
) -> Button<'a, Message> {
    let count = (unread > 0).then(|| {
        container(bold(unread.to_string()).size(11).color(theme::INK))
            .padding([1, 6])
            .style(theme::filled(theme::ACCENT, 8.0))
    });
    let content =
        row![plain(label).size(13).wrapping(text::Wrapping::None), count].spacing(5).align_y(Center);
    panel_button(content, if is_open { Look::Chosen } else { Look::Tab }, on_press).padding([6, 10])
}

pub(crate) fn panel_button<'a, Message>(
    content: impl Into<Element<'a, Message>>,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    Button::new(Content::Other(content.into()), look, on_press.into())
}

/// Two sliders, which can be found in a language that one cannot read.
pub(crate) fn settings_button<'a, Message: Clone + 'a>(on_press: Message) -> Element<'a, Message> {
    let block = |width: u32, height: u32| {
        container(space()).width(width).height(height).style(theme::filled(theme::text(), 3.5))
    };
    let slider = |before, after| row![block(before, 2), block(7, 7), block(after, 2)].align_y(Center);
    explained(
        panel_button(column![slider(3, 8), slider(8, 3)].spacing(2), Look::Plain, on_press).padding([10, 10]),
        t!("settings"),
    )
}

impl<'a, Message> Button<'a, Message> {
    fn new(content: Content<'a, Message>, look: Look, on_press: Option<Message>) -> Self {
        Self { content, look, on_press, width: Length::Shrink, least_width: 0.0, padding: Padding::ZERO }
    }

    pub(crate) fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Wider where a language needs it.
    pub(crate) fn at_least(self, width: u16) -> Self {
        Self { least_width: width.into(), ..self }
    }

    pub(crate) fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }
}

impl<'a, Message: Clone + 'a> From<Button<'a, Message>> for Element<'a, Message> {
    fn from(Button { content, look, on_press, width, least_width, padding }: Button<'a, Message>) -> Self {
        let content = match content {
            Content::Label(label) if width == Length::Shrink => column![
                label.wrapping(text::Wrapping::None),
                space().width((least_width - padding.x()).max(0.0))
            ]
            .align_x(Center)
            .into(),
            Content::Label(label) => label.center().into(),
            Content::Other(content) => content,
        };
        let inner = widget::button(container(content).center_x(width))
            .padding(padding)
            .width(width)
            .clip(false)
            .style(move |_, status| look.style(status))
            .on_press_maybe(on_press.clone());
        keyboard::button(inner, on_press, look.radius())
    }
}
