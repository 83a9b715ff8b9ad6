//! The Tron arena on a phone.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        tron::{Action, Heading, Phase, Rider, View},
    },
    room::RoundView,
};
use serde_json::{Value, json};

use super::{Message, Table, input, notices, standings};
use crate::{
    choice::Choice,
    effect::Effect,
    games::{
        phone::{Description, PhoneTable, SeatFacts},
        scene::Scene,
        tron::terms,
    },
    page::Moment,
    words,
};

impl PhoneTable for Table {
    /// `steer n`, and so for each heading.
    fn touch(&mut self, words: &[&str], scene: Scene<'_>, view: &View) -> Effect<Message> {
        let ["steer", name] = *words else { return Effect::None };
        let heading = Heading::ALL.into_iter().find(|heading| json!(heading) == name);
        let request =
            heading.and_then(|heading| self.input.act(0, Action::Steer(heading, None), scene, view));
        request.map_or(Effect::None, Effect::from)
    }

    fn describe(&self, scene: Scene<'_>, view: &View) -> Description<Message> {
        let own = input::own_rider(scene, view);
        let prompt = match view.phase {
            _ if scene.round.outcome().is_some() => Some(words::list(standings::progress(scene.room))),
            Phase::Paused(seat) => Some(t!("tron-paused", name = scene.round.name(seat))),
            Phase::Countdown(_) | Phase::Riding => notices::status(scene, view, || t!("tron-hint-touch")),
        };
        let facts = |total: i32| SeatFacts {
            note: t!("setting-now", label = t!("history-score"), value = words::number(total)),
            score: Some(total),
        };
        let rider = |(seat, rider): (Seat, &Rider)| {
            json!({
                "corners": rider.corners,
                "head": rider.head,
                "heading": rider.heading,
                "stride": rider.stride,
                "isRiding": rider.is_riding(),
                "turns": self.input.turns(seat, scene),
            })
        };
        let arena = &view.arena;
        let seats = || Seat::all(arena.riders.len());
        let is_over = scene.round.outcome().is_some();
        Description {
            kind: "tron",
            prompt: prompt.unwrap_or_default(),
            moves: Vec::new(),
            tools: tools(scene, view, own),
            seats: standings::totals(scene, view).into_iter().map(facts).collect(),
            board: json!({
                "width": arena.width,
                "height": arena.height,
                "margin": arena.margin,
                "walls": arena.walls,
                "riders": Value::from_iter(seats().zip(&arena.riders).map(rider)),
                "tick": view.ticks,
                "tickMs": view.tick_length().as_millis(),
                "isMoving": view.phase == Phase::Riding && !is_over,
                "countdown": if let (Phase::Countdown(seconds), false) = (view.phase, is_over) { Some(seconds) } else { None },
                "maySteer": own.is_some() && !scene.is_played_for(),
            }),
        }
    }

    fn moments(before: Option<&View>, view: &View, round: &RoundView) -> Vec<Moment> {
        let Some(before) = before else { return Vec::new() };
        let riders =
            Seat::all(view.arena.riders.len()).zip(before.arena.riders.iter().zip(&view.arena.riders));
        let crashes = riders
            .filter(|(_, (was, _))| was.is_riding())
            .filter_map(|(seat, (_, is))| Some((is.crash?, seat)));
        let captions = terms::captions(round, &view.arena, crashes.collect());
        captions.into_iter().map(|words| Moment { words, who: None }).collect()
    }
}

/// A boost that is used up keeps its place, so that Pause does not slide under the thumb.
fn tools(scene: Scene<'_>, view: &View, own: Option<&Rider>) -> Vec<Choice<Message>> {
    let is_paused = matches!(view.phase, Phase::Paused(_));
    let mut tools = Vec::new();
    if is_paused && scene.round.seat.is_some() && scene.round.outcome().is_none() {
        tools.push(Choice::primary("resume", t!("tron-resume"), Message::Act(Action::Resume)));
    } else if let Some(rider) = own {
        tools.push(Choice::plain(
            "pause",
            t!("tron-pause"),
            (rider.pauses_left > 0).then_some(Message::Act(Action::Pause)),
        ));
    }
    if let Some(rider) = own.filter(|_| scene.rules().get("boost") == "on") {
        let boost = (rider.boosts_left > 0 && !is_paused).then_some(Message::Act(Action::Boost));
        tools.push(Choice::primary("boost", format!("{} {}", t!("keys-boost"), rider.boosts_left), boost));
    }
    tools
}
