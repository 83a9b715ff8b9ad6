//! The board on the big screen.

use iced::{Point, Size, Vector};
use parlor_engine::games::{
    Seat,
    gomoku::{Colour, End, View},
};

use super::{
    layout::Grid,
    marks::{Lines, Mark, Sign, Strike},
};
use crate::{
    games::{
        gomoku::{colours, stone::Stone},
        sprites::Ground,
    },
    widgets::{
        animation::{Animation, Drawing},
        draw,
    },
};

/// Of the stones beside the board, which show who plays which colour.
const SAMPLE_RADIUS: f32 = 13.0;

pub(super) struct Exhibit<'a>(pub(super) &'a View);

impl<Message> Animation<Message> for Exhibit<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (Self(view), size) = (self, drawing.size());
        let side = size.width.min(size.height).floor();
        let area = draw::centred(Point::new(size.width / 2.0, size.height / 2.0), Size::new(side, side));
        let grid = Grid::on(area, view.size);
        let (light, dark) = (colours::WOOD_LIT, colours::WOOD_SHADED);
        drawing.add(Ground { area, radius: 0.0, lamp: Vector::new(0.1, 0.1), light, dark });
        drawing.add(Lines(grid));
        if area.x > 2.5 * SAMPLE_RADIUS {
            for (seat, x) in Seat::all(2).zip([area.x / 2.0, size.width - area.x / 2.0]) {
                if let Some(colour) = view.colour_of(seat) {
                    drawing.add(Stone::new(Point::new(x, 1.5 * SAMPLE_RADIUS), SAMPLE_RADIUS, colour));
                }
            }
        }
        for (index, &point) in view.stones.iter().enumerate() {
            drawing.add(Stone::new(grid.at(point), grid.radius(), Colour::of_stone(index)));
        }
        if let Some(End::Five { line, .. }) = &view.end
            && let [first, .., last] = line[..]
        {
            drawing.add(Strike { ends: [grid.at(first), grid.at(last)], width: grid.cell * 0.3 });
        } else if let Some(&last) = view.stones.last() {
            drawing.add(Mark { centre: grid.at(last), cell: grid.cell, sign: Sign::Ring });
        }
    }
}
