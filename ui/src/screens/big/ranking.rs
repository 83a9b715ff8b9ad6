//! Standings, in rows that can be read across a room.

use iced::{
    Center, Element, Fill,
    widget::{Column, container, row},
};
use parlor_engine::tournament::Points;

use super::{
    Message,
    page::{Leaf, grid},
};
use crate::{
    screens::tournament::standings::mark,
    theme,
    widgets::{Line, Portrait, podium::Step},
};

pub(super) const MOST_ROWS: usize = 12;
/// Fewer rows get no taller than these would be.
const ROOMY_ROWS: usize = 8;

pub(super) struct Rank {
    pub(super) place: usize,
    pub(super) portrait: Portrait,
    pub(super) name: String,
    /// What the latest stages gave.
    pub(super) marks: Vec<Option<Points>>,
    pub(super) score: String,
    pub(super) has_gone: bool,
}

impl Rank {
    pub(super) fn step(&self) -> Step {
        Step {
            place: self.place,
            portrait: self.portrait,
            name: self.name.clone(),
            score: self.score.clone(),
        }
    }
}

/// `ranks` are best first.
pub(super) fn view<'a>(ranks: &[Rank], turns: isize) -> Column<'a, Message> {
    let leaf = Leaf::of(ranks.len(), MOST_ROWS, turns);
    // While all are level, nobody leads.
    let has_leader = ranks.last().is_some_and(|last| last.place > 1);
    let scale = if leaf.slots > ROOMY_ROWS { 0.78 } else { 1.0 };
    let rows = ranks[leaf.items.clone()].iter().map(|rank| line(rank, has_leader && rank.place == 1, scale));
    leaf.around(grid(rows, 1, leaf.slots.max(ROOMY_ROWS)))
}

fn line<'a>(rank: &Rank, is_leader: bool, scale: f32) -> Element<'a, Message> {
    let size = |usual: f32| (usual * scale) as u8;
    let ink = if rank.has_gone { theme::faint() } else { theme::text() };
    let (rim, place_ink) =
        if is_leader { (theme::highlight(), theme::highlight()) } else { (theme::panel(), theme::muted()) };
    let mark_size = if rank.marks.len() > 4 { 26.0 } else { 29.0 };
    let content = row![
        Line::bold(rank.place).size(size(24.0)).color(place_ink).fit().center_x(36),
        rank.portrait.view(38.0 * scale),
        Line::bold(&rank.name).size(size(26.0)).color(ink).fit().width(Fill),
        row(rank.marks.iter().map(|&points| mark(points, mark_size * scale))).spacing(3),
        Line::bold(&rank.score).size(size(29.0)).color(ink).fit().align_right(62),
    ];
    container(content.spacing(10).align_y(Center))
        .padding(iced::padding::left(8).right(16))
        .center_y(Fill)
        .style(move |_| container::background(theme::panel()).border(theme::outline(rim, 12.0)))
        .into()
}
