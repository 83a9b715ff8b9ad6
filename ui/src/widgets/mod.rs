//! Small pieces that several screens share.

pub(crate) mod art;
pub(crate) mod card;
pub(crate) mod chart;
pub(crate) mod draw;
mod keyboard;
pub(crate) mod sea;

use iced::{
    Center, Color, Element, Fill, Length, Padding, padding,
    widget::{
        self, Column, Container, Scrollable, Text, TextInput, center, column, container, mouse_area, opaque,
        row, scrollable, space, text, text_input,
    },
};
pub(crate) use keyboard::field;
use parlor_engine::room::Tint;

use crate::theme::{self, Look};

pub(crate) const SIDEBAR_WIDTH: f32 = 320.0;
/// The container of the open dialog, to which Tab is confined.
pub(crate) const DIALOG: &str = "dialog";

pub(crate) fn bold<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    text(content).font(theme::BOLD)
}

pub(crate) fn muted<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    text(content).color(theme::MUTED)
}

pub(crate) fn heading<'a>(content: String) -> Text<'a> {
    bold(content).size(20)
}

/// The heading of a part of the sidebar.
pub(crate) fn caption<'a>(content: String) -> Text<'a> {
    bold(content).size(12).color(theme::MUTED)
}

/// One line that is cut where its room ends, for text that people wrote.
pub(crate) fn clipped<'a, Message: 'a>(line: Text<'a>) -> Container<'a, Message> {
    container(line.wrapping(text::Wrapping::None)).clip(true)
}

/// A button that is disabled until it is given a message.
pub(crate) struct Button<'a, Message> {
    content: Element<'a, Message>,
    look: Look,
    on_press: Option<Message>,
    width: Length,
    padding: Padding,
}

pub(crate) fn button<'a, Message>(
    label: String,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    let label = if look == Look::Link { text(label) } else { bold(label) };
    panel_button(label.wrapping(text::Wrapping::None), look, on_press).padding([9, 16])
}

/// A small button, for choices and for actions inside a row.
pub(crate) fn chip<'a, Message>(
    label: String,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    panel_button(text(label).size(13).wrapping(text::Wrapping::None), look, on_press).padding([6, 10])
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
    let content = row![text(label).size(13).wrapping(text::Wrapping::None), count].spacing(5).align_y(Center);
    panel_button(content, if is_open { Look::Chosen } else { Look::Link }, on_press).padding([6, 10])
}

/// A line of a log or a chat, beside its time.
pub(crate) fn stamped<'a, Message: 'a>(
    unix_ms: u64,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    row![muted(crate::words::moment(unix_ms, "%H:%M")).size(13).width(42), content.into()].into()
}

pub(crate) fn said<'a, Message: 'a>(
    name: &'a parlor_engine::text::Name,
    tint: Tint,
    words: String,
) -> Column<'a, Message> {
    column![
        bold(name.as_str()).size(13).color(theme::tint(tint)),
        text(words).wrapping(text::Wrapping::WordOrGlyph).width(Fill)
    ]
}

pub(crate) fn swatches<'a, Message: Clone + 'a>(
    own: Tint,
    is_taken: impl Fn(Tint) -> bool,
    pick: fn(Tint) -> Message,
) -> widget::Row<'a, Message> {
    let swatch = |tint: Tint| {
        let colour = theme::tint(tint).scale_alpha(if is_taken(tint) { 0.2 } else { 1.0 });
        let disc = container(space()).center(14).style(theme::filled(colour, 7.0));
        panel_button(
            disc,
            if tint == own { Look::Chosen } else { Look::Link },
            (!is_taken(tint)).then(|| pick(tint)),
        )
        .padding(4)
        .into()
    };
    row(Tint::PALETTE.map(swatch))
}

pub(crate) fn panel_button<'a, Message>(
    content: impl Into<Element<'a, Message>>,
    look: Look,
    on_press: impl Into<Option<Message>>,
) -> Button<'a, Message> {
    Button {
        content: content.into(),
        look,
        on_press: on_press.into(),
        width: Length::Shrink,
        padding: Padding::ZERO,
    }
}

impl<Message> Button<'_, Message> {
    pub(crate) fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub(crate) fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }
}

impl<'a, Message: Clone + 'a> From<Button<'a, Message>> for Element<'a, Message> {
    fn from(Button { content, look, on_press, width, padding }: Button<'a, Message>) -> Self {
        let inner = widget::button(container(content).center_x(width))
            .padding(padding)
            .width(width)
            .clip(false)
            .style(move |_, status| look.style(status))
            .on_press_maybe(on_press.clone());
        keyboard::button(inner, on_press, look.radius())
    }
}

/// Give it to [`field`] when it is set up.
pub(crate) fn input<'a, Message: Clone>(placeholder: &str, value: &str) -> TextInput<'a, Message> {
    text_input(placeholder, value).padding([10, 12]).style(theme::field)
}

pub(crate) fn avatar<'a, Message: 'a>(initial: char, tint: Tint, size: f32) -> Element<'a, Message> {
    let letter = bold(initial.to_string()).size(size * 0.46).color(theme::INK);
    container(letter).center(size).style(theme::filled(theme::tint(tint), size / 2.0)).into()
}

/// An avatar beside a name and a line about its owner.
pub(crate) fn person<'a, Message: 'a>(
    name: &parlor_engine::text::Name,
    tint: Tint,
    about: Text<'a>,
) -> widget::Row<'a, Message> {
    let words = column![clipped(bold(name.to_string())), clipped(about.size(12))].width(Fill);
    row![avatar(name.initial(), tint, 32.0), words].spacing(10).align_y(Center)
}

/// What is going on, in a word or two. `urgent` when it is the viewer's move.
pub(crate) fn pill<'a, Message: 'a>(label: String, urgent: bool) -> Element<'a, Message> {
    let (fill, ink) = if urgent { (theme::ACCENT, theme::INK) } else { (theme::RAISED, theme::TEXT) };
    container(bold(label).size(15).color(ink))
        .padding([0, 36])
        .center_y(36)
        .style(theme::filled(fill, 18.0))
        .into()
}

/// Shows `hint` while the pointer is on `content`.
pub(crate) fn explained<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    hint: String,
) -> Element<'a, Message> {
    let hint = container(text(hint).size(12))
        .padding([5, 9])
        .max_width(320)
        .style(theme::filled(theme::HOVERED, 6.0));
    widget::tooltip(content, hint, widget::tooltip::Position::Bottom).gap(4).into()
}

pub(crate) fn dot<'a, Message: 'a>(colour: Color) -> Element<'a, Message> {
    container(space()).width(8).height(8).style(theme::filled(colour, 4.0)).into()
}

pub(crate) fn divider<'a, Message: 'a>() -> Element<'a, Message> {
    container(space()).width(Fill).height(1).style(theme::filled(theme::OUTLINE, 0.0)).into()
}

pub(crate) fn scroller<'a, Message>(content: impl Into<Element<'a, Message>>) -> Scrollable<'a, Message> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).spacing(4);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(theme::scroll)
}

/// The layout of every screen: a bar on top, the main area, and a sidebar on the right.
pub(crate) fn page<'a, Message: 'a>(
    bar: widget::Row<'a, Message>,
    main: impl Into<Element<'a, Message>>,
    sidebar: Column<'a, Message>,
) -> Element<'a, Message> {
    let panel = || theme::filled(theme::PANEL, 0.0);
    let bar = container(bar.align_y(Center)).padding([0, 16]).width(Fill).center_y(56).style(panel());
    let sidebar =
        container(sidebar).padding(padding::all(16).top(18)).width(SIDEBAR_WIDTH).height(Fill).style(panel());
    column![bar, row![container(main).width(Fill).height(Fill), sidebar]].spacing(1).into()
}

/// A layer that dims the screen and holds a panel. A click outside the panel dismisses it.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    content: Column<'a, Message>,
    width: f32,
    dismiss: Message,
) -> Element<'a, Message> {
    let panel = container(content.spacing(14)).id(DIALOG).padding(24).width(width).style(theme::card);
    let shade = center(opaque(panel)).padding(32).style(theme::filled(Color::BLACK.scale_alpha(0.6), 0.0));
    opaque(mouse_area(shade).on_press(dismiss))
}

/// Gives the keyboard back to the screen.
pub(crate) fn unfocus<Message: Send + 'static>() -> iced::Task<Message> {
    iced::advanced::widget::operate(iced::advanced::widget::operation::focusable::unfocus())
}
