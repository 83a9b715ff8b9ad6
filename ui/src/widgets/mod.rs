//! Small pieces that several screens share.

pub(crate) mod animation;
pub(crate) mod art;
mod button;
pub(crate) mod chart;
mod direction;
pub(crate) mod draw;
mod field;
mod focus;
pub(crate) mod graph;
mod input_method;
mod keyboard;
mod lettering;
mod line;
mod looks;
pub(crate) mod podium;
mod portrait;
mod qr_code;
mod repaint;
pub(crate) mod scroll;
mod wrapper;

pub(crate) use button::{Button, button, chip, choice, panel_button, settings_button, tab};
pub(crate) use field::{field, input, keep_at_most};
use iced::{
    Center, Color, Element, Fill, padding,
    widget::{
        self, Column, Scrollable, Text, center, column, container, mouse_area, opaque, row, scrollable,
        space, text,
    },
};
pub(crate) use input_method::with_input_method;
pub(crate) use keyboard::navigable;
pub(crate) use lettering::Lettering;
pub(crate) use line::Line;
pub(crate) use looks::{faces, swatches};
use parlor_engine::room::Tint;
pub(crate) use portrait::Portrait;
pub(crate) use qr_code::qr_code;
pub(crate) use repaint::fully_repainted;

use crate::theme::{self, Look};

pub(crate) const SIDEBAR_WIDTH: f32 = 320.0;
const LABEL_WIDTH: f32 = 190.0;
/// The container of the open dialog, to which Tab is confined.
pub(crate) const DIALOG: &str = "dialog";
/// The same for the settings, which open over any other dialog.
pub(crate) const SETTINGS: &str = "settings";

/// Text that may begin with someone's name.
pub(crate) fn plain<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    text(direction::left_to_right(content))
}

pub(crate) fn bold<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    plain(content).font(theme::BOLD)
}

pub(crate) fn muted<'a>(content: impl text::IntoFragment<'a>) -> Text<'a> {
    plain(content).color(theme::muted())
}

pub(crate) fn heading<'a>(content: String) -> Text<'a> {
    bold(content).size(20)
}

/// The heading of a part of the sidebar.
pub(crate) fn caption<'a>(content: String) -> Text<'a> {
    bold(content).size(12).color(theme::muted())
}

/// A line of a form.
pub(crate) fn labelled<'a, Message: 'a>(
    label: String,
    content: impl Into<Element<'a, Message>>,
) -> widget::Row<'a, Message> {
    row![muted(label).width(LABEL_WIDTH), content.into()].spacing(12).align_y(Center)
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
        bold(name.as_str()).size(13).color(theme::tinted_text(tint)),
        // What someone says keeps its own direction.
        text(words).wrapping(text::Wrapping::WordOrGlyph).width(Fill)
    ]
}

/// A portrait beside a name and a line about its owner.
pub(crate) fn person<'a, Message: 'a>(
    portrait: Portrait,
    name: &parlor_engine::text::Name,
    about: Line,
) -> widget::Row<'a, Message> {
    let words = column![Line::bold(name.to_string()).fit(), about.size(12).fit()].width(Fill);
    row![portrait.view(32.0), words].spacing(10).align_y(Center)
}

/// What is going on, in a word or two. `urgent` when it is the viewer's move.
pub(crate) fn pill<'a, Message: 'a>(label: String, urgent: bool) -> Element<'a, Message> {
    let (fill, ink) = if urgent { (theme::ACCENT, theme::INK) } else { (theme::raised(), theme::text()) };
    container(bold(label).size(15).color(ink))
        .padding([0, 28])
        .center_y(36)
        .style(theme::filled(fill, 18.0))
        .into()
}

/// Shows `hint` while the pointer is on `content`.
pub(crate) fn explained<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    hint: String,
) -> Element<'a, Message> {
    let hint = container(plain(hint).size(12))
        .padding([5, 9])
        .max_width(320)
        .style(theme::filled(theme::hovered(), 6.0));
    widget::tooltip(content, hint, widget::tooltip::Position::Bottom).gap(4).into()
}

pub(crate) fn dot<'a, Message: 'a>(colour: Color) -> Element<'a, Message> {
    container(space()).width(8).height(8).style(theme::filled(colour, 4.0)).into()
}

pub(crate) fn divider<'a, Message: 'a>() -> Element<'a, Message> {
    container(space()).width(Fill).height(1).style(theme::filled(theme::edge(), 0.0)).into()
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
    let panel = || theme::filled(theme::panel(), 0.0);
    let bar = container(bar.align_y(Center)).padding([0, 16]).width(Fill).center_y(56).style(panel());
    let sidebar =
        container(sidebar).padding(padding::all(16).top(18)).width(SIDEBAR_WIDTH).height(Fill).style(panel());
    column![bar, row![container(main).width(Fill).height(Fill), sidebar]].spacing(1).into()
}

/// A dialog's first line.
pub(crate) fn title<'a, Message: Clone + 'a>(words: String, close: Message) -> widget::Row<'a, Message> {
    row![heading(words).width(Fill), button(parlor_assets::t!("close"), Look::Plain, close)]
        .spacing(12)
        .align_y(Center)
}

/// A layer that dims the screen and holds a panel. A click outside the panel dismisses it.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    content: Column<'a, Message>,
    width: f32,
    dismiss: Message,
) -> Element<'a, Message> {
    dialog_named(DIALOG, content, width, dismiss)
}

pub(crate) fn dialog_named<'a, Message: Clone + 'a>(
    id: &'static str,
    content: Column<'a, Message>,
    width: f32,
    dismiss: Message,
) -> Element<'a, Message> {
    let panel = container(content.spacing(14)).id(id).padding(24).width(width).style(theme::card);
    let shade = center(opaque(panel)).padding(32).style(theme::filled(Color::BLACK.scale_alpha(0.6), 0.0));
    opaque(mouse_area(shade).on_press(dismiss))
}

/// Gives the keyboard back to the screen.
pub(crate) fn unfocus<Message: Send + 'static>() -> iced::Task<Message> {
    iced::advanced::widget::operate(iced::advanced::widget::operation::focusable::unfocus())
}
