//! The canvas: both grids with their players, and where the mouse is on them.

use std::time::Duration;

use iced::{Point, Size, Vector, mouse};
use parlor_assets::t;
use parlor_engine::games::{
    Seat,
    battleship::{Cell, Illegal, View, Waters},
};

use super::{
    Message, Table,
    chart::{Anchorage, Battle, Graticule, Roster},
    controls,
    effects::{self, Sight},
    gunnery::Shell,
    layout::Layout,
    prompt,
};
use crate::{
    games::{
        battleship::{colours, sea::Sea, terms},
        scene::Scene,
        sprites::{Ground, SeatPortrait, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing, Pointer, Span, Sprite},
    },
};

const REFUSAL: Duration = Duration::from_millis(1_400);

pub(super) struct Ocean<'a> {
    pub(super) table: &'a Table,
    pub(super) scene: Scene<'a>,
    pub(super) view: &'a View,
}

impl Animation<Message> for Ocean<'_> {
    type State = ();
    /// A cell of the right-hand grid.
    type Target = Cell;

    fn compose(&self, (): &mut (), drawing: &mut Drawing, hovered: Option<Cell>) {
        let Self { table, view, .. } = *self;
        let layout = Layout::new(drawing.size(), view);
        if let Some(seat) = view.seat.filter(|_| view.is_placing()) {
            self.draw_water(drawing, layout.right, seat);
            drawing.add(Anchorage::new(layout.right, &table.dock));
            return self.draw_prompt(drawing, layout);
        }
        for owner in Seat::all(2) {
            self.draw_water(drawing, layout.sea(owner), owner);
            let waters = table.gunnery.landed(drawing, view, owner);
            self.draw_accuracy(drawing, layout, owner.other(), &waters);
            self.draw_battle(drawing, layout.sea(owner), owner, waters);
        }
        if table.gunnery.shooter(drawing).is_none() {
            self.draw_prompt(drawing, layout);
        }
        for &cell in table.aimed.iter().chain(&table.wanted) {
            drawing.add(Sight { area: layout.right.area(cell), is_locked: true });
        }
        let hovered = hovered.filter(|&cell| view.is_my_turn() && super::is_open(view, cell));
        if let Some(cell) = table.cursor.or(hovered).filter(|_| self.is_shooting()) {
            drawing.add(Sight { area: layout.right.area(cell), is_locked: false });
        }
        effects::draw(drawing, layout, view, table.gunnery.shells());
        if let Some((cell, at)) = table.known
            && drawing.is_during(Span::new(at, REFUSAL))
        {
            let (area, grid) = (layout.right.area(cell), layout.right.whole());
            let words =
                Lettering::bold(terms::illegal(Illegal::Known(cell)), 14.0).shrunk_to(grid.width - 24.0);
            let tag = Tag::loud(words, Point::new(area.center_x(), area.y - 14.0), theme::CHALK);
            drawing.add(tag.kept_between(grid.x, grid.x + grid.width));
        }
    }

    fn target(&self, size: Size, point: Point) -> Option<Cell> {
        Layout::new(size, self.view).right.under(point)
    }

    fn on_mouse(&self, (): &mut (), event: &mouse::Event, pointer: Pointer<Cell>) -> Option<Message> {
        use mouse::{Button, Event};
        match (event, self.view.is_placing()) {
            (Event::ButtonPressed(Button::Left), true) => pointer.target.map(Message::Grab),
            (Event::ButtonPressed(Button::Right), true) => pointer.target.map(|_| Message::Turn),
            (Event::ButtonReleased(Button::Left), true) => Some(Message::Release),
            (_, true) if pointer.has_new_target => pointer.target.map(Message::Over),
            (Event::ButtonPressed(Button::Left), false) if self.is_shooting() => {
                pointer.target.map(Message::Aim)
            }
            _ => None,
        }
    }

    fn cursor(&self, hovered: Option<Cell>) -> mouse::Interaction {
        match hovered {
            Some(cell)
                if self.view.is_placing() && self.table.dock.ships.iter().any(|ship| ship.covers(cell)) =>
            {
                mouse::Interaction::Grab
            }
            Some(_) if self.is_shooting() && self.view.is_my_turn() => mouse::Interaction::Crosshair,
            _ => mouse::Interaction::default(),
        }
    }
}

impl Ocean<'_> {
    /// Whether the viewer fires at the right-hand grid, now or later.
    fn is_shooting(&self) -> bool {
        self.view.turn.is_some() && self.view.seat.is_some()
    }

    fn draw_water(&self, drawing: &mut Drawing, sea: Sea, owner: Seat) {
        let (light, dark) = (colours::SEA_LIT, colours::SEA_DEEP);
        drawing.add(Ground { area: sea.whole(), radius: 8.0, lamp: Vector::new(0.1, 0.0), light, dark });
        drawing.add(Graticule(sea));
        let centre = Layout::portrait(sea);
        if let Some(portrait) = SeatPortrait::new(self.scene, owner, centre, 21.0) {
            // Whose turn comes next would tell what a shell in the air is going to find.
            let shooter = self.table.gunnery.shooter(drawing);
            drawing
                .add(shooter.map_or(portrait.clone(), |shooter| portrait.with_turn_shown(shooter == owner)));
        }
        let is_shouted_over = |shell: &Shell| shell.target == owner && shell.sinks.is_some();
        if self
            .table
            .gunnery
            .shells()
            .iter()
            .any(|shell| is_shouted_over(shell) && drawing.is_during(effects::shout(shell)))
        {
            return;
        }
        let title = terms::waters(self.scene.round, owner);
        let title = Lettering::bold(title, 18.0).shortened_to(sea.whole().width - 56.0);
        drawing.add(Tag::bare(title, centre + Vector::new(36.0, 0.0), theme::text()).left_aligned());
    }

    fn draw_battle(&self, drawing: &mut Drawing, sea: Sea, owner: Seat, waters: Waters) {
        let Self { table, view, .. } = *self;
        let shells = table.gunnery.shells().iter().filter(|shell| shell.target == owner);
        let sinking =
            shells.filter_map(|shell| drawing.playing(effects::sinking(shell)).and(shell.sinks)).collect();
        let has_all_landed = waters.shots.len() == view.waters[owner.index()].shots.len();
        let latest = view
            .latest
            .filter(|&(shooter, _)| shooter != owner && has_all_landed)
            .map_or(0, |(_, count)| count);
        let roster = Roster { sea, variant: view.variant, afloat: waters.afloat(view.variant) };
        // The result would cut it in half, and by then the grid shows the whole fleet.
        if view.end.is_none()
            || !has_all_landed
            || !roster.bounds().intersects(&Layout::result(drawing.size()))
        {
            drawing.add(roster);
        }
        drawing.add(Battle { sea, variant: view.variant, waters, sinking, latest });
    }

    /// A player has both figures under their own grid, and a spectator each under its shooter's.
    fn draw_accuracy(&self, drawing: &mut Drawing, layout: Layout, shooter: Seat, target: &Waters) {
        let (sea, line) = match self.view.seat {
            Some(seat) => (layout.left, f32::from(u8::from(seat != shooter))),
            None => (layout.sea(shooter), 0.0),
        };
        let scale = (layout.left.cell / 33.0).clamp(0.76, 1.2);
        let below = sea.whole().height + sea.cell * 0.42 + 12.0 + (26.0 + 62.0 * line) * scale;
        let who = match self.view.seat {
            Some(seat) if seat == shooter => t!("battleship-your-shooting"),
            _ => t!("battleship-their-shooting", name = self.scene.round.name(shooter)),
        };
        let width = sea.whole().width;
        let start = sea.corner + Vector::new(0.0, below);
        drawing.add(
            Tag::bare(Lettering::bold(who, 12.5).shortened_to(width), start, theme::muted()).left_aligned(),
        );
        let figure = Lettering::bold(terms::accuracy(&target.shots), 21.0 * scale).shrunk_to(width);
        drawing.add(Tag::bare(figure, start + Vector::new(0.0, 25.0 * scale), theme::text()).left_aligned());
    }

    fn draw_prompt(&self, drawing: &mut Drawing, layout: Layout) {
        let Self { table, scene, view } = *self;
        let Some((words, is_mine)) = prompt::words(table, scene, view) else { return };
        // The Fire button stands beside it.
        let beside = if controls::has_fire_button(view) { controls::FIRE_WIDTH + 12.0 } else { 0.0 };
        let (size, ink) = if is_mine { (24.0, theme::highlight()) } else { (19.0, theme::muted()) };
        let line = Lettering::bold(words, size).shrunk_to(layout.right.whole().width - beside);
        drawing.add(Tag::bare(line, layout.prompt - Vector::new(beside / 2.0, 0.0), ink));
    }
}
