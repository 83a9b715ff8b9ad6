//! The Battleship table on a phone: the viewer's fleet while it is placed, and then both grids.

use std::time::Instant;

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        battleship::{Answer, Cell, Illegal, Ship, View},
    },
    room::RoundView,
};
use serde_json::{Value, json};

use super::{Message, Table, controls, gunnery::Gunnery, is_open, prompt};
use crate::{
    effect::Effect,
    games::{
        battleship::terms,
        game::GameTable,
        phone::{Description, PhoneTable},
        scene::Scene,
    },
    page::{Grid, Moment},
    words,
};

const SIDE: u8 = 10;

impl PhoneTable for Table {
    /// `at a1` is a tap. `grab a1`, `over b2` and `drop` are a ship's drag.
    fn touch(&mut self, words: &[&str], scene: Scene<'_>, view: &View) -> Effect<Message> {
        let cell = words.get(1).and_then(|name| Cell::all().find(|cell| cell.to_string() == *name));
        let message = match (words.first(), cell, view.is_placing()) {
            (Some(&"at"), Some(cell), true) => {
                self.dock.tap(cell);
                return Effect::None;
            }
            (Some(&"grab"), Some(cell), true) => Message::Grab(cell),
            (Some(&"over"), Some(cell), true) => Message::Over(cell),
            (Some(&"drop"), _, true) => Message::Release,
            // The window only flashes the cell, which a finger would cover.
            (Some(&"at"), Some(cell), false) if view.is_my_turn() && !is_open(view, cell) => {
                return Effect::Remark(terms::illegal(Illegal::Known(cell)));
            }
            (Some(&"at"), Some(cell), false) if view.turn.is_some() => Message::Aim(cell),
            _ => return Effect::None,
        };
        self.update(message, scene, view)
    }

    fn describe(&self, scene: Scene<'_>, view: &View) -> Description<Message> {
        let near = view.seat.unwrap_or_default();
        let turn = prompt::words(self, scene, view).map(|(words, _)| words);
        let shooting = |seat: Seat| terms::accuracy(&view.waters[seat.other().index()].shots).into();
        let mut description = Description {
            kind: "battleship",
            prompt: terms::ending(scene.round, view).or(turn).unwrap_or_default(),
            moves: Vec::from_iter(controls::fire(self, view)),
            tools: Vec::new(),
            seats: Seat::all(2).map(shooting).collect(),
            board: json!({"seas": [self.sea(scene, view, near.other()), self.sea(scene, view, near)]}),
        };
        if view.is_placing() {
            let controls::Placing { tools, ready, fault, other } = controls::placing(self, scene, view);
            description.prompt = fault.or(other).unwrap_or(description.prompt);
            description.moves = vec![ready];
            description.tools = tools.into();
            description.board = json!({"seas": [self.dock_sea()], "hint": t!("battleship-place-touch")});
        }
        description
    }

    fn moments(before: Option<&View>, view: &View, round: &RoundView) -> Vec<Moment> {
        let Some(before) = before else { return Vec::new() };
        let mut gunnery = Gunnery::default();
        gunnery.follow(before, view, Instant::now());
        let sinkings = gunnery.shells().iter().filter_map(|shell| {
            let words = terms::sunk(view.variant, shell.shot, shell.sinks?);
            Some(Moment { words, who: Some(terms::waters(round, shell.target)) })
        });
        sinkings.collect()
    }
}

impl Table {
    fn dock_sea(&self) -> Value {
        let mut grid = Grid::square(t!("battleship-your-fleet"), 1..=SIDE);
        for cell in self.dock.margin() {
            grid.mark(cell, "ruled-out", Some(t!("battleship-cell-margin")));
        }
        let mut hulls = Vec::new();
        for (index, &ship) in self.dock.ships.iter().enumerate() {
            let is_picked = self.dock.picked == Some(index);
            let marks = [is_picked.then_some("picked"), self.dock.lies_badly(index).then_some("bad")];
            hulls.push(hull(&mut grid, ship, marks.into_iter().flatten().collect()));
            for cell in Cell::all().filter(|&cell| is_picked && ship.covers(cell)) {
                grid.mark(cell, "picked", Some(t!("battleship-cell-picked")));
            }
        }
        json!({"grid": grid, "hulls": hulls, "roster": [], "use": "place"})
    }

    fn sea(&self, scene: Scene<'_>, view: &View, owner: Seat) -> Value {
        let waters = &view.waters[owner.index()];
        let mut grid = Grid::square(terms::waters(scene.round, owner), 1..=SIDE);
        let afloat = waters.fleet.iter().filter(|ship| !waters.sunk.contains(ship));
        let mut hulls: Vec<_> = afloat.map(|&ship| hull(&mut grid, ship, Vec::new())).collect();
        hulls.extend(waters.sunk.iter().map(|&ship| hull(&mut grid, ship, vec!["wreck"])));

        let open: Vec<_> = waters.open(view.variant).collect();
        let is_shot = |cell: &Cell| waters.shots.iter().any(|shot| shot.cell == *cell);
        for cell in Cell::all().filter(|cell| !open.contains(cell) && !is_shot(cell)) {
            grid.mark(cell, "ruled-out", Some(t!("battleship-cell-empty")));
        }
        for shot in &waters.shots {
            let (mark, says) = match shot.answer {
                Answer::Miss => ("miss", t!("battleship-cell-miss")),
                _ if waters.sunk.iter().any(|ship| ship.covers(shot.cell)) => {
                    ("sunk", t!("battleship-cell-sunk"))
                }
                Answer::Hit | Answer::Sunk => ("hit", t!("battleship-cell-hit")),
            };
            grid.mark(shot.cell, mark, Some(says)).says.extend(shot.ship.map(terms::ship));
        }
        let latest = view.latest.filter(|&(shooter, _)| shooter != owner).map_or(0, |(_, count)| count);
        for shot in waters.shots.iter().rev().take(latest.into()) {
            grid.mark(shot.cell, "last", None);
        }
        let is_target = view.seat == Some(owner.other());
        for cell in self.aimed.iter().filter(|_| is_target) {
            grid.mark(cell, "aimed", Some(t!("phone-aimed")));
        }

        let afloat = waters.afloat(view.variant);
        let lengths = view.variant.lengths().iter().enumerate();
        let roster =
            lengths.map(|(number, length)| json!({"length": length, "isAfloat": afloat.contains(&number)}));
        let left = afloat.iter().map(|&number| view.variant.lengths()[number].to_string());
        json!({
            "grid": grid,
            "hulls": hulls,
            "roster": Value::from_iter(roster),
            "rosterSays": t!("battleship-afloat", lengths = words::list(left)),
            "use": if is_target && view.end.is_none() { "fire" } else { "look" },
        })
    }
}

/// Has the ship's cells say so, and returns its place for the page to draw it at.
fn hull(grid: &mut Grid, ship: Ship, marks: Vec<&str>) -> Value {
    for cell in Cell::all().filter(|&cell| ship.covers(cell)) {
        grid.mark(cell, "ship", Some(t!("battleship-cell-ship", length = ship.length())));
    }
    let Cell { column, row } = ship.bow;
    json!({"column": column, "row": row, "length": ship.length(), "isAcross": ship.is_across(), "marks": marks})
}
