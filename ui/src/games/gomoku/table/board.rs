//! The canvas: the board with the players beside it, and the point under the mouse.

use std::time::Duration;

use iced::{Size, Vector, mouse};
use parlor_engine::games::{
    Seat,
    gomoku::{Action, Colour, End, Point, View},
};

use super::{
    Message, Table,
    layout::{Grid, Layout},
    marks::{Mark, Ruling, Sign, Strike},
    players,
};
use crate::{
    games::{
        gomoku::{colours, stone::Stone},
        scene::Scene,
        sprites::Ground,
    },
    widgets::animation::{Animation, Drawing, Pointer, Span, between},
};

const FALL: Duration = Duration::from_millis(130);
const RIPPLE: Duration = Duration::from_millis(320);
const STRIKE: Duration = Duration::from_millis(500);

pub(super) struct Board<'a> {
    pub(super) table: &'a Table,
    pub(super) scene: Scene<'a>,
    pub(super) view: &'a View,
}

impl Animation<Message> for Board<'_> {
    type State = ();
    type Target = Point;

    fn compose(&self, (): &mut (), drawing: &mut Drawing, hovered: Option<Point>) {
        let Self { table, scene, view } = *self;
        let layout = Layout::new(drawing.size());
        let grid = layout.grid(view.size);
        let (light, dark) = (colours::WOOD_LIT, colours::WOOD_SHADED);
        drawing.add(Ground { area: layout.board, radius: 12.0, lamp: Vector::new(0.1, 0.1), light, dark });
        drawing.add(Ruling(grid));
        for seat in Seat::all(2) {
            players::draw(drawing, layout, scene, view, seat);
        }
        self.draw_stones(drawing, grid);
        self.draw_five(drawing, grid);
        for &(point, foul) in &view.forbidden {
            drawing.add(Mark::on(grid, point, Sign::Forbidden(foul)));
        }
        // A stone that has been sent shows at once, without waiting for the host.
        let next =
            table.sent.map(|point| (point, 0.85)).or(hovered.or(table.cursor).map(|point| (point, 0.5)));
        if let Some((point, opacity)) = next.filter(|&(point, _)| view.may_place(point)) {
            drawing.add(Stone { opacity, ..Stone::new(grid.at(point), grid.radius(), view.next_colour()) });
        }
        if let Some(point) = table.hint {
            drawing.add(Mark::on(grid, point, Sign::Hint));
        }
        if let Some(point) = table.cursor.filter(|_| view.end.is_none()) {
            drawing.add(Mark::on(grid, point, Sign::Cursor));
        }
    }

    fn target(&self, size: Size, point: iced::Point) -> Option<Point> {
        Layout::new(size).grid(self.view.size).under(point)
    }

    fn on_mouse(&self, (): &mut (), event: &mouse::Event, pointer: Pointer<Point>) -> Option<Message> {
        // The host says why a point cannot be taken, so every click on one is sent.
        let is_click = *event == mouse::Event::ButtonPressed(mouse::Button::Left) && self.view.end.is_none();
        pointer.target.filter(|_| is_click).map(|point| Message::Act(Action::Place(point)))
    }

    fn cursor(&self, hovered: Option<Point>) -> mouse::Interaction {
        match hovered.filter(|&point| self.view.may_place(point)) {
            Some(_) => mouse::Interaction::Pointer,
            None => mouse::Interaction::default(),
        }
    }
}

impl Board<'_> {
    fn fall(&self) -> Option<Span> {
        self.table.placed_at.map(|start| Span::new(start, FALL))
    }

    fn draw_stones(&self, drawing: &mut Drawing, grid: Grid) {
        let stones = &self.view.stones;
        let fallen = self.fall().map_or(1.0, |fall| drawing.progress(fall));
        for (index, &point) in stones.iter().enumerate() {
            drawing.add(Stone {
                height: if index + 1 == stones.len() { 1.0 - fallen * fallen } else { 0.0 },
                number: self.table.numbers.then_some(index + 1),
                ..Stone::new(grid.at(point), grid.radius(), Colour::of_stone(index))
            });
        }
        let Some(&last) = stones.last().filter(|_| fallen == 1.0) else { return };
        drawing.add(Mark::on(grid, last, if self.table.numbers { Sign::Ring } else { Sign::LastMove }));
        if let Some(progress) = self.fall().and_then(|fall| drawing.playing(fall.then(RIPPLE))) {
            drawing.add(Mark::on(grid, last, Sign::Ripple(progress)));
        }
    }

    /// The line runs along the row, and rings each stone that it reaches.
    fn draw_five(&self, drawing: &mut Drawing, grid: Grid) {
        let Some(End::Five { line, .. }) = &self.view.end else { return };
        let [first, .., last] = line[..] else { return };
        let progress = self.fall().map_or(1.0, |fall| drawing.progress(fall.then(STRIKE)));
        if progress > 0.0 {
            let [from, to] = [first, last].map(|end| grid.at(end));
            // It would cross out the numbers.
            if !self.table.numbers {
                drawing.add(Strike { ends: [from, between(from, to, progress)], width: grid.cell * 0.12 });
            }
            for &point in line.iter().take(1 + (progress * (line.len() - 1) as f32) as usize) {
                drawing.add(Mark::on(grid, point, Sign::Halo));
            }
        }
    }
}
