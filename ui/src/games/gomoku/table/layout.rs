//! Where the board lies, and the column beside it, for a canvas of any size.

use iced::{Rectangle, Size, Vector};
use parlor_engine::games::gomoku::Point;

const MARGIN: f32 = 16.0;
const PLAYER_HEIGHT: f32 = 80.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub(super) board: Rectangle,
    /// The players are at its ends.
    column: Rectangle,
}

impl Layout {
    pub(super) fn new(canvas: Size) -> Self {
        let width = (canvas.width * 0.27).clamp(232.0, 300.0).floor();
        let side = (canvas.width - width - 3.0 * MARGIN).min(canvas.height - 2.0 * MARGIN).floor().max(1.0);
        let x = ((canvas.width - side - MARGIN - width) / 2.0).floor();
        let board = Rectangle { x, y: ((canvas.height - side) / 2.0).floor(), width: side, height: side };
        // The column is as tall as the board, unless that would leave too little room between the players.
        let height = side.max(560.0_f32.min(canvas.height - 2.0 * MARGIN));
        let y = ((canvas.height - height) / 2.0).floor();
        Self { board, column: Rectangle { x: x + side + MARGIN, y, width, height } }
    }

    /// The viewer is the near one, at the bottom.
    pub(super) fn player(self, is_near: bool) -> Rectangle {
        let y = if is_near { self.column.y + self.column.height - PLAYER_HEIGHT } else { self.column.y };
        Rectangle { y, height: PLAYER_HEIGHT, ..self.column }
    }

    /// For the prompt and the tools, and then for the result.
    pub(super) fn between_players(self) -> Rectangle {
        self.column.shrink([PLAYER_HEIGHT + 10.0, 0.0])
    }

    pub(super) fn grid(self, size: u8) -> Grid {
        Grid::on(self.board, size)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::games::gomoku) struct Grid {
    pub(in crate::games::gomoku) size: u8,
    pub(in crate::games::gomoku) cell: f32,
    /// From the first line to the last.
    pub(in crate::games::gomoku) lines: Rectangle,
}

impl Grid {
    pub(in crate::games::gomoku) fn on(board: Rectangle, size: u8) -> Self {
        let cell = (board.width / (f32::from(size) + 1.0)).floor().max(1.0);
        let side = cell * f32::from(size - 1);
        let inset = ((board.width - side) / 2.0).floor();
        Self {
            size,
            cell,
            lines: Rectangle::new(board.position() + Vector::new(inset, inset), Size::new(side, side)),
        }
    }

    pub(in crate::games::gomoku) fn at(self, point: Point) -> iced::Point {
        let from_top = f32::from(self.size - 1) - f32::from(point.row);
        self.lines.position()
            + Vector::new(f32::from(point.column) * self.cell + 0.5, from_top * self.cell + 0.5)
    }

    pub(in crate::games::gomoku) fn under(self, position: iced::Point) -> Option<Point> {
        let line = |offset: f32| {
            Some((offset / self.cell).round()).filter(|&line| line > -1.0 && line < f32::from(self.size))
        };
        let (column, from_top) = (line(position.x - self.lines.x)?, line(position.y - self.lines.y)?);
        Some(Point { column: column as u8, row: self.size - 1 - from_top as u8 })
    }

    /// Of a stone.
    pub(in crate::games::gomoku) fn radius(self) -> f32 {
        self.cell * 0.46
    }
}
