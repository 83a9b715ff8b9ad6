//! The board in a review: a move, what would have been better, and a forced win played out.

use std::time::Duration;

use iced::{Element, Point, Size, Vector};
use parlor_engine::{
    games::{
        self,
        gomoku::{self, Action, Colour, End, ForcedWin, Move, Start, View},
    },
    review::{Verdict, gomoku::Reason},
};

use super::{
    layout::Grid,
    marks::{Mark, Ruling, Sign, Strike},
};
use crate::{
    games::{
        Study,
        gomoku::{colours, review, stone::Stone},
        sprites::Ground,
    },
    widgets::{
        animation::{Animation, Drawing, Span, animated},
        draw,
    },
};

/// From one stone of a forced win to the next.
const BEAT: Duration = Duration::from_millis(550);

pub(in crate::games::gomoku) fn diagram<'a, Message: 'a>(
    study: Study<'a>,
    before: &'a View,
) -> Element<'a, Message> {
    animated(Diagram { study, before })
}

struct Diagram<'a> {
    study: Study<'a>,
    before: &'a View,
}

impl<Message> Animation<Message> for Diagram<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (Self { study, before }, size) = (self, drawing.size());
        let side = size.width.min(size.height).floor();
        let area = draw::centred(Point::new(size.width / 2.0, side / 2.0), Size::new(side, side));
        let grid = Grid::on(area, before.size);
        let (light, dark) = (colours::WOOD_LIT, colours::WOOD_SHADED);
        drawing.add(Ground { area, radius: 12.0, lamp: Vector::new(0.1, 0.1), light, dark });
        drawing.add(Ruling(grid));
        for (index, &point) in before.stones.iter().enumerate() {
            drawing.add(Stone::new(grid.at(point), grid.radius(), Colour::of_stone(index)));
        }
        let games::Move::Gomoku(Move::Place(played)) = study.turn.what else { return };
        match (study.note.and_then(review::forced_win), study.explained_at) {
            (Some(win), Some(start)) => {
                self.draw_line(drawing, grid, played, win, Span::new(start, BEAT * win.line.len() as u32))
            }
            _ => self.draw_move(drawing, grid, played),
        }
    }
}

impl Diagram<'_> {
    fn draw_move(&self, drawing: &mut Drawing, grid: Grid, played: gomoku::Point) {
        let stone = Stone::new(grid.at(played), grid.radius(), self.before.next_colour());
        let Some(note) = self.study.note else {
            drawing.add(stone);
            drawing.add(Mark::on(grid, played, Sign::LastMove));
            if let games::View::Gomoku(end) = &self.study.review.course.end
                && let Some(End::Five { line, .. }) =
                    end.end.as_ref().filter(|_| end.stones.last() == Some(&played))
            {
                strike(drawing, grid, line);
            }
            return;
        };
        // The row that was overlooked is pointed out, where one row is to blame.
        if let Some(win) =
            review::forced_win(note).filter(|win| matches!(win.start, Start::Five | Start::OpenFour))
        {
            let standing: Vec<_> =
                win.five.iter().copied().filter(|point| !win.line.contains(point)).collect();
            strike(drawing, grid, &standing);
        }
        drawing.add(Stone { opacity: if note.verdict == Verdict::Good { 1.0 } else { 0.75 }, ..stone });
        drawing.add(Mark::on(grid, played, Sign::Judged(note.verdict, self.before.next_colour())));
        for better in &note.better {
            if let games::Action::Gomoku(Action::Place(point)) = *better {
                drawing.add(Mark::on(grid, point, Sign::Halo));
            }
        }
    }

    /// The stones of a forced win come one after another, each with its number.
    fn draw_line(
        &self,
        drawing: &mut Drawing,
        grid: Grid,
        played: gomoku::Point,
        win: &ForcedWin,
        span: Span,
    ) {
        if let Some(note) =
            self.study.note.filter(|&note| matches!(review::reason(note), Some(Reason::Allowed(_))))
        {
            drawing.add(Stone::new(grid.at(played), grid.radius(), self.before.next_colour()));
            drawing.add(Mark::on(grid, played, Sign::Judged(note.verdict, self.before.next_colour())));
        }
        let progress = drawing.progress(span);
        let shown = 1 + (progress * win.line.len() as f32) as usize;
        for (index, &point) in win.line.iter().take(shown).enumerate() {
            let colour = if index % 2 == 0 { win.winner } else { win.winner.other() };
            drawing
                .add(Stone { number: Some(index + 1), ..Stone::new(grid.at(point), grid.radius(), colour) });
        }
        if shown >= win.line.len() {
            for &point in &win.five {
                drawing.add(Mark::on(grid, point, Sign::Halo));
            }
        }
    }
}

fn strike(drawing: &mut Drawing, grid: Grid, row: &[gomoku::Point]) {
    if let [first, .., last] = *row {
        drawing.add(Strike { ends: [grid.at(first), grid.at(last)], width: grid.cell * 0.12 });
    }
}
