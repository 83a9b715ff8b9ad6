//! What every state of the big screen has around it, and how a long list is cut into pages.

use std::{net::SocketAddr, ops::Range};

use iced::{
    Center, Element, Fill, Right,
    widget::{Column, column, container, row, space, stack},
};
use parlor_assets::t;
use parlor_engine::node::PhoneGate;

use super::Message;
use crate::{
    screens::phones,
    theme::{self, Look},
    widgets::{self, Line, bold, muted, panel_button, plain},
};

/// Between the two halves of the body.
pub(super) const GUTTER: f32 = 24.0;
/// Between the cells of a [`grid`].
const CELL_GAP: f32 = 8.0;
/// Three whole pixels to a module, and no taller than it must be, since the body has the rest.
const QR_SIDE: f32 = 106.0;

pub(super) struct Page<'a> {
    pub(super) title: String,
    pub(super) about: String,
    /// At the top right: a small line over a large one.
    pub(super) corner: Option<(String, String)>,
    /// Its QR code stands in the corner.
    pub(super) phones: Option<PhoneGate>,
    pub(super) banners: Vec<Banner>,
    pub(super) body: Element<'a, Message>,
    pub(super) foot: Option<String>,
}

pub(super) enum Banner {
    News(String),
    Trouble(String),
}

impl<'a> Page<'a> {
    pub(super) fn view(self) -> Element<'a, Message> {
        let heading = column![Line::bold(self.title).size(38).fit(), Line::muted(self.about).size(21).fit()];
        let corner = self.corner.map(|(small, large)| {
            column![muted(small).size(18), bold(large).size(30).color(theme::highlight())].align_x(Right)
        });
        let phones = self.phones.map(|gate| {
            let words = column![muted(t!("big-phones")).size(18), phones::address_and_code(&gate, 22)];
            row![words.spacing(2), widgets::qr_code(gate.url(), QR_SIDE)].spacing(16).align_y(Center)
        });
        let page = column![row![heading.width(Fill), corner, phones].spacing(GUTTER).align_y(Center)]
            .extend(self.banners.into_iter().map(Banner::view))
            .push(container(self.body).height(Fill))
            .push(self.foot.map(|words| Line::muted(words).size(17).fit()));
        let close =
            panel_button(plain("×").size(22).line_height(1.0), Look::Tab, Message::Close).padding([4, 8]);
        let close = widgets::explained(close, t!("big-close"));
        stack![page.spacing(12).padding([20, 34]).width(Fill), container(close).align_right(Fill).padding(2)]
            .into()
    }
}

impl Banner {
    fn view<'a>(self) -> Element<'a, Message> {
        let (words, fill, ink) = match self {
            Self::News(words) => (words, theme::ACCENT, theme::INK),
            Self::Trouble(words) => (words, theme::MARK, iced::Color::WHITE),
        };
        let size = if words.chars().count() > 90 { 19 } else { 24 };
        let words = bold(words).size(size).color(ink).wrapping(iced::widget::text::Wrapping::WordOrGlyph);
        container(words).padding([6, 18]).width(Fill).style(theme::filled(fill, 10.0)).into()
    }
}

/// The corner that tells newcomers where to go.
pub(super) fn way_in(addresses: &[SocketAddr], is_locked: bool) -> Option<(String, String)> {
    let how = if is_locked { t!("big-join-locked") } else { t!("big-join-at") };
    Some((how, addresses.first()?.to_string()))
}

/// The part of a list that is on show.
pub(super) struct Leaf {
    pub(super) items: Range<usize>,
    /// How many items a full page has. The last page is laid out as if it had as many.
    pub(super) slots: usize,
    number: usize,
    count: usize,
}

impl Leaf {
    /// The pages are as even as can be.
    pub(super) fn of(length: usize, most: usize, turns: isize) -> Self {
        Self::with_slots(length, length.div_ceil(length.div_ceil(most).max(1)), turns)
    }

    pub(super) fn with_slots(length: usize, slots: usize, turns: isize) -> Self {
        let slots = slots.max(1);
        let count = length.div_ceil(slots).max(1);
        let number = turns.rem_euclid(count as isize) as usize;
        Self { items: number * slots..length.min((number + 1) * slots), slots, number, count }
    }

    /// With a mark for each page under it, if there are several.
    pub(super) fn around<'a>(&self, content: impl Into<Element<'a, Message>>) -> Column<'a, Message> {
        let mark =
            |number| widgets::dot(if number == self.number { theme::highlight() } else { theme::rim() });
        let marks = (self.count > 1).then(|| row((0..self.count).map(mark)).spacing(6));
        column![container(content).width(Fill).height(Fill), marks].spacing(8).align_x(Center)
    }
}

/// Equal cells, filled row by row. Those that are left over stay empty.
pub(super) fn grid<'a>(
    cells: impl IntoIterator<Item = Element<'a, Message>>,
    columns: usize,
    rows: usize,
) -> Column<'a, Message> {
    let mut cells = cells.into_iter();
    let mut grid = Column::new().spacing(CELL_GAP);
    for _ in 0..rows {
        let cell = |_| container(cells.next().unwrap_or_else(|| space().into())).center(Fill).into();
        grid = grid.push(row((0..columns).map(cell)).spacing(CELL_GAP).height(Fill));
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_show_each_item_once_and_then_begin_again() {
        for length in 0..=128 {
            let page = |turns| Leaf::of(length, 12, turns);
            let count = page(0).count as isize;
            let shown: Vec<_> = (0..count).flat_map(|turns| page(turns).items).collect();
            assert_eq!(shown, Vec::from_iter(0..length));
            assert!(page(0).slots <= 12);
            assert_eq!((page(count).items, page(-1).items), (page(0).items, page(count - 1).items));
        }
    }
}
