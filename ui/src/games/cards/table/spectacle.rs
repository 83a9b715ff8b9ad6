//! When each moment is shown, and the points that fly from seat to seat.

use std::time::{Duration, Instant};

use iced::{Color, Vector};
use parlor_engine::games::{
    Rules, Seat,
    cards::{Payment, Reason, View},
};

use super::{
    dealing::Dealing,
    effects::{Airplane, Blast, Slash},
    glides::GLIDE,
    layout::{Layout, Side},
    seats,
};
use crate::{
    games::{
        cards::{
            colours,
            moments::{self, Kind, Moment, Transfer},
            terms,
        },
        scene::Scene,
        sprites::{Shout, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Drawing, Span, between, ease_in_out},
    },
};

const SHOUT: Duration = Duration::from_millis(1_500);
/// A shout gives way to the next one after this long.
const LEAST_SHOUT: Duration = Duration::from_millis(900);
/// Shouts that would wait longer than this are dropped, or bots could outrun the table.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const EFFECT: Duration = Duration::from_millis(650);
const FLY_PAST: Duration = Duration::from_millis(1_200);
const FLIGHT: Duration = Duration::from_millis(750);
/// From a play until its points set off, and from one lot of points to the next.
const BEFORE_POINTS: Duration = Duration::from_millis(550);
const BETWEEN_POINTS: Duration = Duration::from_millis(130);

#[derive(Default)]
pub(super) struct Spectacle {
    dealing: Option<Dealing>,
    shouts: Vec<(Moment, Span)>,
    flights: Vec<(Transfer, Span)>,
    /// By seat, once all points have landed.
    winnings: Vec<i32>,
}

/// Long enough for the last play, its shouts and its points.
pub(super) fn finale(view: &View) -> Duration {
    let dealing = view.instant_win.map(|_| Dealing::length(view.table.house.hand_size()));
    let is_shouted = |payment: &Payment| matches!(payment.reason, Reason::Frozen | Reason::ShutOut);
    let second_shout = view.payments.iter().any(is_shouted).then_some(LEAST_SHOUT);
    dealing.unwrap_or_default() + second_shout.unwrap_or_default() + Duration::from_millis(2_200)
}

impl Spectacle {
    pub(super) fn dealing(&self) -> Option<Dealing> {
        self.dealing
    }

    pub(super) fn time_to_deal(&self) -> Duration {
        self.dealing.map_or(Duration::ZERO, |dealing| dealing.end().saturating_duration_since(Instant::now()))
    }

    /// A deal's first view has no `before`.
    pub(super) fn follow(&mut self, before: Option<&View>, view: &View, rules: &Rules, now: Instant) {
        if before.is_none() && view.history.is_empty() {
            self.dealing = Some(Dealing { start: now, cards: view.table.house.hand_size() });
        } else if before.is_some_and(|before| moments::new_moves(before, view).is_none()) {
            *self = Self::default();
        }
        self.winnings = moments::winnings(view, rules);
        // The end of a deal does not wait for earlier shouts.
        self.shouts.retain(|(_, span)| now < span.end() && view.table.turn.is_some());
        self.flights.retain(|(_, span)| now < span.end());
        let played = self.dealing.map_or(now, |dealing| dealing.end().max(now));
        for moment in moments::between(before, view, rules) {
            self.queue(moment, played + GLIDE / 2);
        }
        for (transfer, number) in moments::transfers(before, view, rules).into_iter().zip(0..) {
            self.flights
                .push((transfer, Span::new(played + BEFORE_POINTS + BETWEEN_POINTS * number, FLIGHT)));
        }
    }

    fn queue(&mut self, moment: Moment, earliest: Instant) {
        let mut start = earliest;
        if let Some((_, last)) = self.shouts.last_mut() {
            start = start.max(last.start + LEAST_SHOUT);
            if start > earliest + LONGEST_WAIT {
                return;
            }
            last.length = last.length.min(start - last.start);
        }
        self.shouts.push((moment, Span::new(start, SHOUT)));
    }

    /// Whether all points have landed.
    pub(super) fn is_settled(&self, drawing: &mut Drawing) -> bool {
        self.flights.iter().all(|&(_, span)| drawing.progress(span) == 1.0)
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, scene: Scene<'_>, view: &View) {
        let layout = Layout::new(drawing.size());
        self.draw_points(drawing, layout, view);
        if let Some(dealing) = self.dealing {
            let is_hidden = |&seat: &Seat| Some(seat) != view.seat || view.instant_win.is_some();
            let seats = Seat::all(view.table.players.len()).filter(is_hidden);
            dealing.draw(drawing, layout, &seats.map(|seat| Side::of(view, seat)).collect::<Vec<_>>());
        }
        for &(moment, span) in &self.shouts {
            draw_moment(drawing, scene, view, moment, span);
        }
    }

    fn draw_points(&self, drawing: &mut Drawing, layout: Layout, view: &View) {
        let mut shown = self.winnings.clone();
        let mut in_the_air = Vec::new();
        for &(Transfer { from, to, points }, span) in &self.flights {
            let progress = drawing.progress(span);
            // The payer's points go as they set off, and the payee's come as they land.
            if progress == 0.0 {
                shown[from.index()] += points;
            }
            if progress < 1.0 {
                shown[to.index()] -= points;
            }
            if progress > 0.0 && progress < 1.0 {
                let [from, to] = [from, to].map(|seat| layout.purse(Side::of(view, seat)));
                let arc = (progress * std::f32::consts::PI).sin();
                let at =
                    between(from, to, ease_in_out(progress)) - Vector::new(0.0, 26.0 * arc * layout.scale);
                in_the_air.push(Tag {
                    plate: Some(theme::ACCENT),
                    ..Tag::points(points, at, layout.text(17.0 + 7.0 * arc))
                });
            }
        }
        for (seat, points) in Seat::all(shown.len()).zip(shown).filter(|&(_, points)| points != 0) {
            drawing.add(seats::purse(layout, Side::of(view, seat), points));
        }
        for tag in in_the_air {
            drawing.add(tag);
        }
    }
}

fn draw_moment(drawing: &mut Drawing, scene: Scene<'_>, view: &View, moment: Moment, span: Span) {
    let (layout, side) = (Layout::new(drawing.size()), Side::of(view, moment.seat));
    let centre = if view.table.turn.is_some() { layout.shout(side) } else { layout.last_shout() };
    let radius = 130.0 * layout.scale;
    let effect = Span::new(span.start, if moment.kind == Kind::Airplane { FLY_PAST } else { EFFECT });
    match (moment.kind, drawing.playing(effect)) {
        (Kind::Chop, Some(progress)) => drawing.add(Slash { centre, radius, progress }),
        (Kind::Bomb | Kind::InstantWin(_), Some(progress)) => drawing.add(Blast { centre, radius, progress }),
        (Kind::Airplane, Some(progress)) => drawing.add(Airplane::crossing(layout, progress)),
        _ => {}
    }
    let (colour, size) = look(moment.kind, view.seat.is_none_or(|viewer| viewer == moment.seat));
    let line =
        Lettering::bold(terms::shout(moment.kind, view), size * layout.scale).shrunk_to(290.0 * layout.scale);
    let below = centre + Vector::new(0.0, line.size * 0.62 + 12.0);
    Shout { line, centre, colour }.show(drawing, span);
    // A play shows whose it is.
    if drawing.is_during(span) && !matches!(moment.kind, Kind::Chop | Kind::Bomb | Kind::Airplane) {
        let names = moments::names(moment, view, scene.round);
        let names = Lettering::bold(names, layout.text(16.0)).shortened_to(290.0 * layout.scale);
        drawing.add(Tag::loud(names, below, colour));
    }
    if let Kind::InstantWin(win) = moment.kind
        && drawing.now() >= span.start
    {
        let line = Lettering::bold(terms::instant_win(win), layout.text(15.0));
        drawing.add(Tag::loud(line, layout.prompt() + Vector::new(0.0, 4.0), theme::ACCENT));
    }
}

/// A shout's colour and size. Going out first is gold only for the viewer, or for a spectator.
fn look(kind: Kind, is_own: bool) -> (Color, f32) {
    match kind {
        Kind::Chop | Kind::InstantWin(_) => (theme::ACCENT, 84.0),
        Kind::Out(0) if is_own => (theme::ACCENT, 84.0),
        Kind::Bomb => (colours::FLAME, 88.0),
        Kind::Airplane | Kind::Out(_) => (theme::CHALK, 60.0),
        Kind::LastCard | Kind::OutOnTwo | Kind::PaysForAll => (theme::ALARM, 56.0),
        Kind::Frozen | Kind::ShutOut => (colours::ICE, 70.0),
    }
}
