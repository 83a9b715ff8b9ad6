//! The Gomoku table on a phone. A point is smaller than a fingertip, so a stone is aimed first and placed second.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        gomoku::{Action, Colour, End, Illegal, Point, View},
    },
    room::RoundView,
};
use serde_json::json;

use super::{Message, Table, controls, marks};
use crate::{
    choice::Choice,
    effect::Effect,
    games::{
        game::GameTable,
        gomoku::terms,
        phone::{Description, PhoneTable},
        scene::Scene,
    },
    page::{Grid, Moment},
    words,
};

impl PhoneTable for Table {
    /// `aim h8` moves the aim. `at h8` does so too, or places the stone if the aim is there already.
    fn touch(&mut self, words: &[&str], scene: Scene<'_>, view: &View) -> Effect<Message> {
        let [verb @ ("aim" | "at"), name] = *words else { return Effect::None };
        let Some(point) = points(view).find(|point| point.to_string() == name) else { return Effect::None };
        if !may_place(scene, view) {
            let is_waiting = view.seat.is_some() && view.turn.is_some() && !view.is_my_turn() && verb == "at";
            return if is_waiting {
                Effect::Remark(terms::illegal(Illegal::NotYourTurn))
            } else {
                Effect::None
            };
        }
        if verb == "at" && self.aim(view) == Some(point) && objection(view, point).is_none() {
            return self.update(Message::Act(Action::Place(point)), scene, view);
        }
        self.aimed = Some(point);
        Effect::None
    }

    fn describe(&self, scene: Scene<'_>, view: &View) -> Description<Message> {
        let aim = self.aim(view).filter(|_| may_place(scene, view));
        let objection = aim.and_then(|point| objection(view, point));
        let controls::Prompt { headline, note, choices, .. } = controls::prompt(self, scene, view);
        let prompt = match objection {
            _ if view.end.is_some() => terms::ending(scene.round, view),
            Some(why) => terms::illegal(why),
            None => words::list(headline.into_iter().chain(note)),
        };
        let place = (choices.is_empty() && may_place(scene, view)).then(|| match aim {
            Some(point) => {
                let place = objection.is_none().then_some(Message::Act(Action::Place(point)));
                Choice::primary("place", t!("gomoku-place", point = point.to_string()), place)
            }
            None => Choice::primary("place", t!("gomoku-aim"), None),
        });
        let colour = |seat| words::list(Self::about_seat(view, seat)).into();
        Description {
            kind: "gomoku",
            prompt,
            moves: choices.into_iter().chain(place).collect(),
            tools: controls::tools(self, scene, view).concat(),
            seats: Seat::all(2).map(colour).collect(),
            board: json!({
                "grid": self.grid(view, aim),
                "colours": Vec::from_iter(Seat::all(2).map(|seat| view.colour_of(seat).map(mark_of))),
            }),
        }
    }

    /// The row that has won speaks for itself.
    fn moments(_: Option<&View>, _: &View, _: &RoundView) -> Vec<Moment> {
        Vec::new()
    }
}

impl Table {
    fn aim(&self, view: &View) -> Option<Point> {
        self.aimed.or(self.hint).filter(|_| view.is_my_turn())
    }

    fn grid(&self, view: &View, aim: Option<Point>) -> Grid {
        let mut grid = Grid::square(t!("gomoku-board"), (1..=view.size).rev());
        for point in marks::stars(view.size) {
            grid.mark(point, "star", None);
        }
        for (index, point) in view.stones.iter().enumerate() {
            let colour = Colour::of_stone(index);
            let cell = grid.mark(point, mark_of(colour), Some(terms::colour(colour)));
            cell.text = self.numbers.then(|| (index + 1).to_string());
        }
        if let Some(last) = view.stones.last() {
            grid.mark(last, "last", Some(t!("gomoku-last-stone")));
        }
        if let Some(End::Five { line, .. }) = &view.end {
            for point in line {
                grid.mark(point, "won", None);
            }
        }
        for &(point, foul) in &view.forbidden {
            grid.mark(point, "forbidden", Some(terms::illegal(Illegal::Forbidden(point, foul))));
        }
        if let Some(point) = aim {
            let cell = grid.mark(point, "aimed", Some(t!("phone-aimed")));
            if objection(view, point).is_none() {
                cell.marks.push(mark_of(view.next_colour()));
            }
        }
        grid
    }
}

fn points(view: &View) -> impl Iterator<Item = Point> {
    (0..view.size).flat_map(|row| (0..view.size).map(move |column| Point { column, row }))
}

fn may_place(scene: Scene<'_>, view: &View) -> bool {
    view.is_my_turn() && view.stage.choices().is_empty() && !scene.is_played_for()
}

/// As the view tells it. The host judges the stone all the same.
fn objection(view: &View, point: Point) -> Option<Illegal> {
    let foul = view.forbidden.iter().find(|(forbidden, _)| *forbidden == point);
    let occupied = view.stones.contains(&point).then_some(Illegal::Occupied(point));
    occupied.or(foul.map(|&(_, foul)| Illegal::Forbidden(point, foul)))
}

fn mark_of(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}
