//! One grid on a canvas, with its labels and the ships still afloat.

use iced::{
    Color, Event, Point, Rectangle, Renderer, Size, Theme, Vector, mouse,
    widget::canvas::{self, Frame, Geometry, Path},
};
use parlor_engine::games::{
    Seat,
    battleship::{Answer, Cell, SIZE, View, Waters},
};

use super::{Message, Table};
use crate::{
    games::battleship::{colours, sea::Sea, terms},
    theme,
    widgets::draw,
};

/// Room for the labels, on the left and on top.
pub(super) const MARGIN: f32 = 26.0;
/// Room for the ships afloat, underneath.
const FOOT: f32 = 44.0;

pub(super) struct Grid<'a> {
    pub(super) table: &'a Table,
    pub(super) view: &'a View,
    pub(super) owner: Seat,
}

fn sea(canvas: Size) -> Sea {
    let side = (canvas.width - MARGIN - 2.0).min(canvas.height - MARGIN - FOOT);
    Sea { corner: Point::new(MARGIN, MARGIN), cell: (side / f32::from(SIZE)).floor().max(1.0) }
}

fn pointed(bounds: Rectangle, cursor: mouse::Cursor) -> Option<Cell> {
    let (sea, point) = (sea(bounds.size()), cursor.position_in(bounds)?);
    Cell::all().find(|&cell| sea.area(cell).contains(point))
}

impl Grid<'_> {
    fn waters(&self) -> &Waters {
        &self.view.waters[self.owner.index()]
    }

    fn is_dock(&self) -> bool {
        self.view.is_placing() && self.view.seat == Some(self.owner)
    }

    /// Whether the viewer fires at this grid, now or later.
    fn is_target(&self) -> bool {
        self.view.turn.is_some() && self.view.seat == Some(self.owner.other())
    }

    fn draw_water(frame: &mut Frame, sea: Sea) {
        let whole = Rectangle::new(sea.corner, Size::new(sea.cell, sea.cell) * f32::from(SIZE));
        frame.fill_rectangle(whole.position(), whole.size(), colours::SEA);
        draw::grid(frame, whole, (SIZE, SIZE), colours::SEA_LINE);
        for line in 0..SIZE {
            let above = Point::new(sea.area((line, 0).into()).center_x(), MARGIN / 2.0);
            let beside = Point::new(MARGIN / 2.0, sea.area((0, line).into()).center_y());
            for (label, at) in
                [(char::from(b'A' + line).to_string(), above), ((line + 1).to_string(), beside)]
            {
                frame.fill_text(draw::label(label, at, 12.0, theme::muted(), theme::REGULAR));
            }
        }
    }

    fn draw_dock(&self, frame: &mut Frame, sea: Sea) {
        let dock = &self.table.dock;
        for index in (0..dock.ships.len()).filter(|&index| Some(index) != dock.picked).chain(dock.picked) {
            let ship = dock.ships[index];
            sea.ship(
                frame,
                ship,
                if dock.lies_badly(index) { colours::FIRE.scale_alpha(0.85) } else { colours::HULL },
            );
            if dock.lies_badly(index) {
                draw::cross(frame, sea.area(ship.bow).center(), sea.cell * 0.16, draw::pen(theme::INK, 3.0));
            }
        }
        if let Some(index) = dock.picked {
            frame.stroke(&sea.hull(dock.ships[index]), draw::pen(theme::ACCENT, 3.0));
        }
    }

    fn draw_battle(&self, frame: &mut Frame, sea: Sea) {
        let waters = self.waters();
        for &ship in &waters.fleet {
            sea.ship(frame, ship, colours::HULL);
        }
        for &ship in &waters.sunk {
            sea.ship(frame, ship, colours::WRECK);
        }
        let open: Vec<_> = waters.open(self.view.variant).collect();
        for cell in Cell::all().filter(|cell| !open.contains(cell)) {
            match waters.shots.iter().find(|shot| shot.cell == cell).map(|shot| shot.answer) {
                None => sea.miss(frame, cell, 0.65),
                Some(Answer::Miss) => sea.miss(frame, cell, 1.0),
                Some(Answer::Hit | Answer::Sunk) => sea.hit(frame, cell),
            }
        }
        // Where hits are named, each bears its ship's name until that ship sinks.
        for shot in waters
            .shots
            .iter()
            .filter(|shot| waters.fleet.is_empty() && !waters.sunk.iter().any(|ship| ship.covers(shot.cell)))
        {
            if let Some(name) = shot.ship.map(terms::ship) {
                let corner = sea.area(shot.cell).position() + Vector::new(0.5, 0.9) * sea.cell;
                frame.fill_text(draw::label(name, corner, sea.cell * 0.19, theme::CHALK, theme::BOLD));
            }
        }
        let latest =
            self.view.latest.filter(|&(shooter, _)| shooter != self.owner).map_or(0, |(_, count)| count);
        for shot in waters.shots.iter().rev().take(latest.into()) {
            frame.stroke(&draw::rounded(sea.area(shot.cell).shrink(1.0), 5.0), draw::pen(Color::WHITE, 2.0));
        }
        for &cell in self.table.aimed.iter().filter(|_| self.is_target()) {
            frame.stroke(
                &Path::circle(sea.area(cell).center(), sea.cell * 0.28),
                draw::pen(theme::ACCENT, 2.5),
            );
            draw::disc(frame, sea.area(cell).center(), sea.cell * 0.08, theme::ACCENT);
        }
    }

    fn draw_afloat(&self, frame: &mut Frame, sea: Sea) {
        let (unit, afloat) = (sea.cell * 0.4, self.waters().afloat(self.view.variant));
        let mut corner = sea.corner + Vector::new(0.0, sea.cell * f32::from(SIZE) + 18.0);
        for (number, &length) in self.view.variant.lengths().iter().enumerate() {
            let area = Rectangle::new(corner, Size::new(unit * f32::from(length), unit * 0.8));
            if afloat.contains(&number) {
                frame.fill(&draw::rounded(area, unit * 0.4), colours::HULL);
            } else {
                frame.stroke(&draw::rounded(area, unit * 0.4), draw::pen(colours::WRECK, 1.5));
            }
            corner.x += area.width + unit * 0.5;
        }
    }
}

impl canvas::Program<Message> for Grid<'_> {
    /// The cell that the mouse was last seen on.
    type State = Option<Cell>;

    fn update(
        &self,
        hovered: &mut Option<Cell>,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<canvas::Action<Message>> {
        let (Event::Mouse(event), cell) = (event, pointed(bounds, cursor)) else { return None };
        let has_moved = *hovered != cell;
        *hovered = cell;
        let message = match event {
            mouse::Event::ButtonPressed(mouse::Button::Left) if self.is_dock() => Message::Grab(cell?),
            mouse::Event::ButtonPressed(mouse::Button::Right) if self.is_dock() => {
                cell.map(|_| Message::Turn)?
            }
            mouse::Event::ButtonReleased(mouse::Button::Left) if self.is_dock() => Message::Release,
            _ if has_moved && self.is_dock() => Message::Over(cell?),
            mouse::Event::ButtonPressed(mouse::Button::Left) if self.is_target() => Message::Aim(cell?),
            _ => return has_moved.then(canvas::Action::request_redraw),
        };
        Some(canvas::Action::publish(message))
    }

    fn draw(
        &self,
        _: &Option<Cell>,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        let sea = sea(bounds.size());
        let grid = self.table.grids[self.owner.index()].draw(renderer, bounds.size(), |frame| {
            Self::draw_water(frame, sea);
            if self.is_dock() {
                return self.draw_dock(frame, sea);
            }
            self.draw_battle(frame, sea);
            self.draw_afloat(frame, sea);
        });
        let mut frame = Frame::new(renderer, bounds.size());
        let hovered = pointed(bounds, cursor).filter(|_| self.view.is_my_turn());
        if let Some(cell) = self.table.cursor.or(hovered).filter(|_| self.is_target()) {
            frame.stroke(&draw::rounded(sea.area(cell), 6.0), draw::pen(theme::ACCENT, 3.0));
        }
        vec![grid, frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        _: &Option<Cell>,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> mouse::Interaction {
        match pointed(bounds, cursor) {
            Some(cell) if self.is_dock() && self.table.dock.ships.iter().any(|ship| ship.covers(cell)) => {
                mouse::Interaction::Grab
            }
            Some(_) if self.is_target() && self.view.is_my_turn() => mouse::Interaction::Crosshair,
            _ => mouse::Interaction::default(),
        }
    }
}
