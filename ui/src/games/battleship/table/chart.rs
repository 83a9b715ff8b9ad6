//! What stands still on a grid: its lines and labels, the ships, and the marks of all shots.

use iced::{Color, Point, Rectangle, Size, Vector, widget::canvas::Frame};
use parlor_engine::games::battleship::{Answer, Cell, SIZE, Ship, Variant, Waters};

use super::dock::Dock;
use crate::{
    games::battleship::{colours, hull::Hull, sea::Sea, terms},
    theme,
    widgets::{Lettering, animation::Sprite, draw},
};

/// From a grid's edge to the middle of its labels.
const LABELS: f32 = 13.0;

/// The lines between a grid's cells.
#[derive(PartialEq)]
pub(super) struct Mesh(pub(super) Sea);

impl Sprite for Mesh {
    fn bounds(&self) -> Rectangle {
        self.0.whole()
    }

    fn paint(&self, frame: &mut Frame) {
        let Self(sea) = *self;
        let whole = sea.whole();
        for line in 1..SIZE {
            let (column, row) = (sea.area((line, 0).into()), sea.area((0, line).into()));
            frame.fill_rectangle(column.position(), Size::new(1.0, whole.height), colours::SEA_LINE);
            frame.fill_rectangle(row.position(), Size::new(whole.width, 1.0), colours::SEA_LINE);
        }
    }
}

/// The [`Mesh`] with its labels.
#[derive(PartialEq)]
pub(super) struct Graticule(pub(super) Sea);

impl Sprite for Graticule {
    fn bounds(&self) -> Rectangle {
        self.0.whole().expand(2.0 * LABELS)
    }

    fn paint(&self, frame: &mut Frame) {
        let Self(sea) = *self;
        let whole = sea.whole();
        Mesh(sea).paint(frame);
        for line in 0..SIZE {
            let (column, row) = (sea.area((line, 0).into()), sea.area((0, line).into()));
            let above = Point::new(column.center_x(), whole.y - LABELS);
            Lettering::regular(char::from(b'A' + line), 12.5).paint(frame, above, theme::muted());
            let beside = Point::new(whole.x - LABELS, row.center_y());
            Lettering::regular((line + 1).to_string(), 12.5).paint(frame, beside, theme::muted());
        }
    }
}

#[derive(PartialEq)]
pub(super) struct Battle {
    pub(super) sea: Sea,
    pub(super) variant: Variant,
    pub(super) waters: Waters,
    /// Ships that are going down, and are drawn apart.
    pub(super) sinking: Vec<Ship>,
    /// How many of the last shots are framed.
    pub(super) latest: u8,
}

impl Sprite for Battle {
    fn bounds(&self) -> Rectangle {
        self.sea.whole().expand(2.0)
    }

    fn paint(&self, frame: &mut Frame) {
        let Self { sea, waters, .. } = self;
        let is_wreck = |cell| waters.sunk.iter().any(|ship| ship.covers(cell));
        let open: Vec<_> = waters.open(self.variant).collect();
        let is_shot = |cell| waters.shots.iter().any(|shot| shot.cell == cell);
        for cell in Cell::all().filter(|&cell| !open.contains(&cell) && !is_shot(cell)) {
            sea.rule_out(frame, cell);
        }
        for &ship in waters.fleet.iter().filter(|ship| !waters.sunk.contains(ship)) {
            Hull::new(sea.berth(ship), colours::HULL).paint(frame);
        }
        for &ship in waters.sunk.iter().filter(|ship| !self.sinking.contains(ship)) {
            Hull::new(sea.berth(ship), colours::WRECK).paint(frame);
        }
        for shot in &waters.shots {
            match shot.answer {
                Answer::Miss => sea.miss(frame, shot.cell),
                Answer::Hit | Answer::Sunk => {
                    sea.hit(frame, shot.cell, if is_wreck(shot.cell) { 0.45 } else { 1.0 })
                }
            }
        }
        // Where hits are named, each bears its ship's name until that ship sinks.
        for shot in waters.shots.iter().filter(|shot| waters.fleet.is_empty() && !is_wreck(shot.cell)) {
            if let Some(name) = shot.ship.map(terms::ship) {
                let name = Lettering::bold(name, sea.cell * 0.22).shrunk_to(sea.cell * 0.96);
                let foot = sea.area(shot.cell).position() + Vector::new(0.5, 0.86) * sea.cell;
                name.stroke(frame, foot, colours::SEA_DEEP, 0.3);
                name.paint(frame, foot, theme::CHALK);
            }
        }
        for shot in waters.shots.iter().rev().take(self.latest.into()) {
            frame.stroke(&draw::rounded(sea.area(shot.cell).shrink(1.0), 5.0), draw::pen(Color::WHITE, 1.5));
        }
    }
}

/// A fleet that is being arranged.
#[derive(PartialEq)]
pub(super) struct Anchorage {
    sea: Sea,
    /// The water round the ships that no other may touch.
    pub(super) margin: Vec<Cell>,
    /// From back to front, and whether each lies badly.
    hulls: Vec<(Hull, bool)>,
}

impl Anchorage {
    pub(super) fn new(sea: Sea, dock: &Dock) -> Self {
        let hull = |index: usize| {
            let colour = if dock.lies_badly(index) { colours::FIRE } else { colours::HULL };
            let edge = (dock.picked == Some(index)).then_some(theme::ACCENT);
            (Hull { edge, ..Hull::new(sea.berth(dock.ships[index]), colour) }, dock.lies_badly(index))
        };
        let order = (0..dock.ships.len()).filter(|&index| Some(index) != dock.picked).chain(dock.picked);
        Self { sea, margin: dock.margin(), hulls: order.map(hull).collect() }
    }
}

impl Sprite for Anchorage {
    fn bounds(&self) -> Rectangle {
        self.sea.whole().expand(2.0)
    }

    fn paint(&self, frame: &mut Frame) {
        for &cell in &self.margin {
            self.sea.rule_out(frame, cell);
        }
        for (hull, lies_badly) in &self.hulls {
            hull.paint(frame);
            if *lies_badly {
                draw::cross(frame, hull.area.center(), self.sea.cell * 0.18, draw::pen(Color::WHITE, 3.5));
            }
        }
    }
}

/// A fleet in a row under its grid, with the sunk ships struck out.
#[derive(PartialEq)]
pub(super) struct Roster {
    pub(super) sea: Sea,
    pub(super) variant: Variant,
    pub(super) afloat: Vec<usize>,
}

impl Sprite for Roster {
    fn bounds(&self) -> Rectangle {
        let whole = self.sea.whole();
        Rectangle { y: whole.y + whole.height + 12.0, height: self.sea.cell * 0.42, ..whole }
    }

    fn paint(&self, frame: &mut Frame) {
        let row = self.bounds();
        let mut corner = row.position();
        for (number, &length) in self.variant.lengths().iter().enumerate() {
            let area = Rectangle::new(corner, Size::new(row.height * f32::from(length), row.height));
            if self.afloat.contains(&number) {
                Hull::new(area, theme::blend(colours::HULL, theme::text(), 0.85)).paint(frame);
            } else {
                Hull::new(area, theme::hovered()).paint(frame);
                draw::cross(frame, area.center(), row.height * 0.26, draw::pen(theme::bad(), 2.0));
            }
            corner.x += area.width + row.height * 0.38;
        }
    }
}
