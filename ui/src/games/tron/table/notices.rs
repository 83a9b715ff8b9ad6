//! The words over the arena: the countdown, who cut off whom, a pause, and what the keys do. They keep
//! out of the riders' way.

use std::time::Duration;

use iced::{
    Color, Point, Rectangle, Size, Vector,
    keyboard::key::{Code, Physical},
    widget::canvas::Frame,
};
use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        tron::{Cause, Phase, View},
    },
    room::Player,
};

use super::{
    Stadium,
    input::{local_seats, riding},
    moments::is_deciding,
    riders::{name_place, point_of_impact},
    scale::{self, Scale},
};
use crate::{
    games::{
        scene::Scene,
        sprites::{Shout, Tag},
        tron::{
            colours,
            controls::{Bindings, CONTROLS},
            terms,
        },
    },
    theme,
    widgets::{
        Lettering,
        animation::{Drawing, Span, Sprite},
        draw,
    },
    words,
};

const CAPTION_TIME: Duration = Duration::from_millis(2_600);
const GO_TIME: Duration = Duration::from_millis(500);
const MOST_CAPTIONS: usize = 2;
/// Between words and a rider, at the usual zoom.
const CLEARANCE: f32 = 30.0;
const LINE_GAP: f32 = 5.0;
const HOLD_STEPS: u8 = 15;
/// Where words may go, best first, as shares of the way down the floor and across it.
const ROWS_FOR_LINES: [f32; 7] = [1.0, 0.0, 0.8, 0.2, 0.65, 0.35, 0.5];
const ROWS_FOR_COUNTDOWN: [f32; 3] = [0.5, 0.25, 0.75];
const COLUMNS: [f32; 3] = [0.5, 0.0, 1.0];

/// Where the words were in the last frame. They stay there until a rider comes near.
#[derive(Default)]
pub(super) struct Places {
    /// The number of the round that they are for.
    round: u32,
    lines: Option<Vector>,
    countdown: Option<Vector>,
}

pub(super) fn draw(stadium: Stadium<'_>, drawing: &mut Drawing, scale: Scale, places: &mut Places) {
    let round = stadium.scene.round.info.number;
    if places.round != round {
        *places = Places { round, ..Places::default() };
    }
    let mut avoided = points_of_interest(stadium, drawing, scale);
    if let Some(area) = draw_countdown(stadium, drawing, scale, &avoided, &mut places.countdown) {
        avoided.extend([-0.4, 0.0, 0.4].map(|share| area.center() + Vector::new(0.0, share * area.height)));
    }
    let whole = scale::stadium(drawing.size());
    let mut tags = lines(stadium, drawing, scale.zoom);
    if tags.is_empty() {
        places.lines = None;
        return;
    }
    for tag in &mut tags {
        tag.line = tag.line.clone().shrunk_to(whole.width - 60.0);
    }
    let hold = stadium.table.input.hold();
    let bar = Size::new(260.0, 14.0) * scale.zoom;
    let sizes: Vec<_> = tags.iter().map(Tag::size).chain(hold.map(|_| bar)).collect();
    let block = Size::new(
        sizes.iter().map(|size| size.width).fold(0.0, f32::max),
        sizes.iter().map(|size| size.height + LINE_GAP).sum::<f32>() - LINE_GAP,
    );
    let area = clear_area(block, &ROWS_FOR_LINES, scale, &avoided, &mut places.lines);
    let mut top = area.y;
    for tag in tags {
        let height = tag.size().height;
        let centre = Point::new(area.center_x(), top + height / 2.0);
        drawing.add(Tag { centre, ..tag }.kept_between(whole.x, whole.x + whole.width));
        top += height + LINE_GAP;
    }
    if let Some(hold) = hold {
        // In steps, which reduced motion shows too.
        let is_reached = |&step: &u8| {
            !drawing.is_during(Span::new(hold.start, hold.length * u32::from(step) / u32::from(HOLD_STEPS)))
        };
        let steps = (0..HOLD_STEPS).take_while(is_reached).count();
        drawing.add(HoldBar {
            area: draw::centred(Point::new(area.center_x(), top + bar.height / 2.0), bar),
            steps,
        });
    }
}

/// While the ride goes on, only one's own riders count, or the words would be chased all over the floor.
fn points_of_interest(stadium: Stadium<'_>, drawing: &mut Drawing, scale: Scale) -> Vec<Point> {
    let is_still = stadium.view.phase != Phase::Riding || stadium.scene.round.outcome().is_some();
    let mut points = Vec::new();
    for (seat, rider) in stadium.riders() {
        let head = scale.centre(rider.head);
        if rider.is_riding() && (is_still || stadium.is_local(seat)) {
            points.extend([head, name_place(head, scale)]);
        } else if is_news(stadium, drawing, seat) {
            points.push(point_of_impact(rider, scale));
        }
    }
    points
}

fn is_news(stadium: Stadium<'_>, drawing: &mut Drawing, seat: Seat) -> bool {
    is_deciding(&stadium.view.arena.riders[seat.index()], stadium.view)
        || stadium
            .table
            .moments
            .crashed_at(seat)
            .is_some_and(|at| drawing.is_during(Span::new(at, CAPTION_TIME)))
}

/// The first place for a block that is clear of all the `avoided` points, or else the clearest.
fn clear_area(
    block: Size,
    rows: &[f32],
    scale: Scale,
    avoided: &[Point],
    last: &mut Option<Vector>,
) -> Rectangle {
    let floor = scale.floor.shrink(12.0 * scale.zoom);
    let area = |shares: Vector| {
        let offset =
            Vector::new((floor.width - block.width) * shares.x, (floor.height - block.height) * shares.y);
        Rectangle::new(floor.position() + offset, block)
    };
    let clearance = |shares: Vector| {
        let distances = avoided.iter().map(|&point| area(shares).distance(point));
        distances.fold(CLEARANCE * scale.zoom, f32::min)
    };
    let choices = COLUMNS.iter().flat_map(|&across| rows.iter().map(move |&down| Vector::new(across, down)));
    // Of equals it takes the first, and all that are clear are equal.
    let best = last.iter().copied().chain(choices).min_by(|&a, &b| clearance(b).total_cmp(&clearance(a)));
    *last = best;
    area(best.unwrap_or(Vector::ZERO))
}

/// Returns the area that it takes.
fn draw_countdown(
    Stadium { table, scene, view }: Stadium<'_>,
    drawing: &mut Drawing,
    scale: Scale,
    avoided: &[Point],
    last: &mut Option<Vector>,
) -> Option<Rectangle> {
    let (words, colour, span) = match (view.phase, table.moments.go_at) {
        _ if scene.round.outcome().is_some() => return None,
        // It stands until the next number comes, which in a replay may be never.
        (Phase::Countdown(seconds), _) => (
            seconds.to_string(),
            theme::ACCENT,
            Span::new(table.moments.phase_at, Duration::from_secs(3_600)),
        ),
        (Phase::Riding, Some(at)) => (t!("tron-go"), colours::GAIN, Span::new(at, GO_TIME)),
        (Phase::Riding | Phase::Paused(_), _) => return None,
    };
    if !drawing.is_during(span) {
        return None;
    }
    let line = Lettering::bold(words, 120.0 * scale.zoom).shrunk_to(scale.floor.width * 0.3);
    let area = clear_area(Size::new(line.width(), line.size), &ROWS_FOR_COUNTDOWN, scale, avoided, last);
    Shout { line, centre: area.center(), colour }.show(drawing, span);
    Some(area)
}

/// From the top down, and not placed yet.
fn lines(stadium: Stadium<'_>, drawing: &mut Drawing, zoom: f32) -> Vec<Tag> {
    let Stadium { table, scene, view } = stadium;
    let plated =
        |line: Lettering, ink: Color| Tag { line, centre: Point::ORIGIN, ink, plate: Some(colours::PLATE) };
    let loud = |words: String, size: f32, plate| {
        Tag::loud(Lettering::bold(words, size * zoom), Point::ORIGIN, plate)
    };
    let quiet = |words: String| plated(Lettering::regular(words, 14.0 * zoom), theme::CHALK);
    let mut tags: Vec<_> = captions(stadium, drawing)
        .into_iter()
        .map(|words| plated(Lettering::bold(words, 18.0 * zoom), theme::CHALK))
        .collect();
    if scene.round.outcome().is_some() {
        return tags;
    }
    if let Phase::Paused(seat) = view.phase {
        tags.push(loud(t!("tron-paused", name = scene.round.name(seat)), 20.0, theme::ACCENT));
        tags.extend(scene.round.seat.map(|_| quiet(t!("tron-paused-hint"))));
    } else {
        tags.extend(status(scene, view, || key_hints(scene, view)).map(quiet));
    }
    if table.input.offer().is_some_and(|offer| drawing.is_during(offer)) {
        tags.push(plated(Lettering::bold(t!("tron-wasd-offer"), 16.0 * zoom), theme::ACCENT));
    }
    if table.input.hold().is_some() {
        tags.push(loud(t!("tron-abandoning"), 16.0, theme::ALARM));
    }
    tags
}

/// The latest crashes, oldest first.
fn captions(stadium: Stadium<'_>, drawing: &mut Drawing) -> Vec<String> {
    let news = stadium.riders().filter(|&(seat, _)| is_news(stadium, drawing, seat));
    let mut crashes: Vec<_> = news.filter_map(|(seat, rider)| Some((rider.crash?, seat))).collect();
    // Of the crashes of one tick, those that concern the viewer are the last to be left out.
    let is_own = |cause, seat| {
        stadium.is_local(seat)
            || matches!(cause, Cause::Trail(other) | Cause::HeadOn(other) if stadium.is_local(other))
    };
    crashes.sort_by_key(|&((tick, cause), seat)| (tick, is_own(cause, seat)));
    let mut captions = terms::captions(stadium.scene.round, &stadium.view.arena, crashes);
    captions.split_off(captions.len().saturating_sub(MOST_CAPTIONS))
}

/// What the viewer should know about their own part in the ride. `how_to_steer` is for the countdown.
pub(super) fn status(scene: Scene<'_>, view: &View, how_to_steer: impl FnOnce() -> String) -> Option<String> {
    let is_counting_down = matches!(view.phase, Phase::Countdown(_));
    let rides = local_seats(scene).into_iter().flatten().any(|seat| riding(seat, scene, view).is_some());
    if scene.room.is_hurried() {
        Some(t!("tron-hurried"))
    } else if scene.round.seat.is_none() {
        scene.room.my_seat().map(|_| t!("tron-hint-next"))
    } else if !rides {
        Some(t!("tron-hint-crashed"))
    } else if scene.room.me().is_some_and(Player::is_on_auto_play) {
        Some(t!("auto-play-on"))
    } else {
        is_counting_down.then(how_to_steer)
    }
}

fn key_hints(scene: Scene<'_>, view: &View) -> String {
    let (bindings, seats) = (Bindings(&scene.settings.keys), local_seats(scene));
    let boost = |rider: usize| {
        let own = riding(seats[rider]?, scene, view)?;
        (own.boosts_left > 0).then(|| t!("tron-hint-boost", key = bindings.label(CONTROLS[5 * rider + 4])))
    };
    let is_free = |code| bindings.control(Physical::Code(code)).is_none();
    let hints = [
        Some(
            bindings
                .steering(0)
                .map_or_else(|| t!("tron-hint-arrows"), |keys| t!("tron-hint-keys", keys = keys)),
        ),
        boost(0),
        seats[1]
            .zip(bindings.steering(1))
            .map(|(seat, keys)| t!("tron-hint-second", keys = keys, name = scene.round.name(seat))),
        boost(1),
        is_free(Code::KeyP).then(|| t!("tron-hint-pause")),
        is_free(Code::KeyA).then(|| t!("tron-hint-abandon")),
    ];
    words::list(hints.into_iter().flatten())
}

/// How long A has been held.
#[derive(Debug, PartialEq)]
pub(super) struct HoldBar {
    area: Rectangle,
    /// Of [`HOLD_STEPS`].
    pub(super) steps: usize,
}

impl Sprite for HoldBar {
    fn bounds(&self) -> Rectangle {
        self.area
    }

    fn paint(&self, frame: &mut Frame) {
        let width = self.area.width / f32::from(HOLD_STEPS);
        for step in 0..HOLD_STEPS {
            let cell = Rectangle { x: self.area.x + width * f32::from(step), width, ..self.area }.shrink(1.5);
            let colour = if usize::from(step) < self.steps { theme::ALARM } else { colours::WALL };
            frame.fill(&draw::rounded(cell, 3.0), colour);
        }
    }
}
