//! All that is drawn on the board but its stones.

use iced::{
    Point, Rectangle, Size, Vector,
    widget::canvas::{Frame, Path},
};
use parlor_engine::{
    games::gomoku::{self, Colour, Foul},
    review::Verdict,
};

use super::layout::Grid;
use crate::{
    games::gomoku::colours,
    theme,
    widgets::{
        Lettering,
        animation::{Sprite, ease_out},
        draw,
    },
    words,
};

pub(super) fn stars(size: u8) -> impl Iterator<Item = gomoku::Point> {
    let corners = [3, size - 4].into_iter().flat_map(move |column| [(column, 3), (column, size - 4)]);
    corners.chain((size % 2 == 1).then_some((size / 2, size / 2))).map(Into::into)
}

/// The lines and the star points.
#[derive(PartialEq)]
pub(super) struct Lines(pub(super) Grid);

impl Sprite for Lines {
    fn bounds(&self) -> Rectangle {
        self.0.lines.expand(self.0.cell)
    }

    fn paint(&self, frame: &mut Frame) {
        let Self(grid @ Grid { size, cell, lines }) = *self;
        draw::grid(frame, lines, (size - 1, size - 1), colours::WOOD_LINE);
        for point in stars(size) {
            draw::disc(frame, grid.at(point), (cell * 0.09).max(2.5), colours::WOOD_LINE);
        }
    }
}

/// The [`Lines`] with their coordinates.
#[derive(PartialEq)]
pub(super) struct Ruling(pub(super) Grid);

impl Sprite for Ruling {
    fn bounds(&self) -> Rectangle {
        Lines(self.0).bounds()
    }

    fn paint(&self, frame: &mut Frame) {
        let Self(grid @ Grid { size, cell, .. }) = *self;
        Lines(grid).paint(frame);
        let label = |text: String| Lettering::regular(text, (cell * 0.32).clamp(9.5, 15.0));
        for line in 0..size {
            let below = grid.at((line, 0).into()) + Vector::new(0.0, cell * 0.7);
            label(char::from(b'a' + line).to_string()).paint(frame, below, colours::WOOD_TEXT);
            let beside = grid.at((0, line).into()) - Vector::new(cell * 0.72, 0.0);
            label((line + 1).to_string()).paint(frame, beside, colours::WOOD_TEXT);
        }
    }
}

/// On one point.
#[derive(Debug, PartialEq)]
pub(in crate::games::gomoku) struct Mark {
    pub(in crate::games::gomoku) centre: Point,
    pub(in crate::games::gomoku) cell: f32,
    pub(in crate::games::gomoku) sign: Sign,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::games::gomoku) enum Sign {
    LastMove,
    /// Round the last stone, while stones have numbers.
    Ring,
    /// Round a stone of the row that has won.
    Halo,
    /// Spreads from a stone that has landed, from 0 to 1.
    Ripple(f32),
    Forbidden(Foul),
    Hint,
    /// On a stone of this colour, in a review.
    Judged(Verdict, Colour),
    Cursor,
}

impl Mark {
    pub(in crate::games::gomoku) fn on(grid: Grid, point: gomoku::Point, sign: Sign) -> Self {
        Self { centre: grid.at(point), cell: grid.cell, sign }
    }
}

impl Sprite for Mark {
    fn bounds(&self) -> Rectangle {
        draw::around(self.centre, self.cell)
    }

    fn paint(&self, frame: &mut Frame) {
        let Self { centre, cell, .. } = *self;
        let circle = |radius: f32| Path::circle(centre, cell * radius);
        match self.sign {
            Sign::LastMove => frame.fill(&circle(0.12), theme::MARK),
            Sign::Ring => frame.stroke(&circle(0.46), draw::pen(theme::MARK, (cell * 0.08).max(2.5))),
            Sign::Halo => frame.stroke(&circle(0.48), draw::pen(colours::VICTORY, (cell * 0.12).max(3.0))),
            Sign::Ripple(progress) => {
                let pen = draw::pen(colours::WOOD_TEXT.scale_alpha(0.6 * (1.0 - progress)), 2.5);
                frame.stroke(&circle(0.48 + 0.45 * ease_out(progress)), pen);
            }
            Sign::Forbidden(foul) => {
                let name = match foul {
                    Foul::Overline => "6+",
                    Foul::DoubleFour => "4·4",
                    Foul::DoubleThree => "3·3",
                };
                frame.fill(&circle(0.38), colours::WOOD);
                frame.stroke(&circle(0.38), draw::pen(theme::MARK, 2.0));
                Lettering::bold(name, cell * 0.32).paint(frame, centre, theme::MARK);
            }
            Sign::Hint => {
                frame.fill(&circle(0.46), theme::CURSOR.scale_alpha(0.3));
                frame.stroke(&circle(0.46), draw::pen(theme::CURSOR, 2.5));
            }
            Sign::Judged(verdict, colour) => {
                let ring = if verdict == Verdict::Good { colours::VICTORY } else { theme::MARK };
                frame.stroke(&circle(0.5), draw::pen(ring, (cell * 0.12).max(3.0)));
                let ink = if colour == Colour::Black { theme::CHALK } else { theme::INK };
                Lettering::bold(words::review::sign(verdict), cell * 0.48).paint(frame, centre, ink);
            }
            Sign::Cursor => {
                let square = draw::centred(centre, Size::new(cell, cell));
                frame.stroke(&draw::rounded(square, 6.0), draw::pen(theme::CURSOR, 3.0));
            }
        }
    }
}

/// Through the row that has won.
#[derive(Debug, PartialEq)]
pub(super) struct Strike {
    pub(super) ends: [Point; 2],
    pub(super) width: f32,
}

impl Sprite for Strike {
    fn bounds(&self) -> Rectangle {
        let [from, to] = self.ends.map(|end| Rectangle::new(end, Size::ZERO));
        from.union(&to).expand(self.width)
    }

    fn paint(&self, frame: &mut Frame) {
        frame.stroke(&Path::line(self.ends[0], self.ends[1]), draw::pen(colours::VICTORY, self.width));
    }
}
