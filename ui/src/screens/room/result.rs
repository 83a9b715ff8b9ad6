//! The panel on the table when a round has ended.

use std::time::Duration;

use iced::{
    Center, Element, Fill, Padding, Point, Rectangle, Size,
    widget::{column, container, opaque, responsive, row, space, stack},
};
use parlor_assets::{Note, Sound, Tune, t};
use parlor_engine::{
    games::Outcome,
    room::{RoomView, RoundView, Verdict, Who, evening::FEATURE},
};

use super::{Message, Scenery, confetti, fixture, next};
use crate::{
    choice::Choice,
    games::{self, Scene},
    screens::tournament::hall::AtTable,
    theme::{self, Look},
    widgets::{self, Line, bold, muted},
    words,
};

const NOT_WON: Tune = Tune::new(&[Note::bell(392.0, 0.3, 0.22), Note::bell(330.0, 0.55, 0.22).at(0.16)]);

pub(super) fn has_won(round: &RoundView) -> bool {
    round.seat.is_some() && round.outcome().is_some_and(|outcome| outcome.winner() == round.seat)
}

/// What a player hears as the panel appears.
pub(super) fn sound(round: &RoundView) -> Option<Tune> {
    round.seat.map(|_| if has_won(round) { Sound::Win.tune() } else { NOT_WON })
}

pub(super) fn panel<'a>(scene: Scene<'a>, at_table: Option<AtTable<'a>>) -> Option<Element<'a, Message>> {
    let outcome = scene.round.outcome()?;
    let place = move |size: Size| {
        let area = games::result_area(scene.round.info.game(), size);
        // A column stands beside the table, and maybe next to the loser.
        let middle = Point::new(area.x / 2.0, size.height * 0.62);
        let from = if is_strip(area) { Point::new(area.center_x(), area.y + 40.0) } else { middle };
        let celebration = has_won(scene.round).then(|| confetti::burst(from));
        stack![placed(scene, at_table, outcome, area, size), celebration].into()
    };
    Some(responsive(place).into())
}

/// A wide area holds a strip, which grows upwards if it must. Any other holds a column.
fn is_strip(area: Rectangle) -> bool {
    area.width > 2.5 * area.height
}

fn placed<'a>(
    scene: Scene<'a>,
    at_table: Option<AtTable<'_>>,
    outcome: &Outcome,
    area: Rectangle,
    size: Size,
) -> Element<'a, Message> {
    let Scene { room, round, now, .. } = scene;
    let has_won = has_won(round);
    let ink = if has_won { theme::highlight() } else { theme::text() };
    let crown = has_won.then(|| widgets::podium::crown(30.0));
    let rating = own_rating(room, round).map(|words| muted(words).size(13));
    let (choices, status) = match at_table {
        Some(at) => {
            let (next, status) = fixture::what_next(room, at, now);
            (Vec::from_iter(next), status)
        }
        None => what_next(room, round, now),
    };
    // Ready and what takes its place are as wide as each other, so that the others do not move.
    let widened = |choice: Choice<Message>| {
        let is_main = choice.look == Look::Primary || matches!(choice.message, Some(Message::Request(_)));
        if is_main { choice.button().at_least(150) } else { choice.button() }
    };
    // Not among those that a phone gets too, since the host would do a phone's thinking.
    let review = room.record().map(|_| Choice::plain("review", t!("review"), Message::OpenReview));
    let buttons: Vec<_> = review.into_iter().chain(choices).map(widened).collect();
    let status = muted(status).size(13);
    let content = if is_strip(area) {
        let title = Line::bold(title(round, outcome)).size(24).color(ink).fit().width(Fill);
        column![
            row![
                crown,
                title,
                column![rating, verdict(round)].max_width(area.width * 0.55).align_x(iced::Right)
            ]
            .spacing(10)
            .align_y(Center),
            games::account(scene),
            row![status.width(Fill), row(buttons.into_iter().map(Element::from)).spacing(8)]
                .spacing(10)
                .align_y(Center),
        ]
        .spacing(6)
    } else {
        column![
            // As tall as two lines, so that a longer title does not move the buttons.
            row![
                space().height(58),
                crown,
                bold(title(round, outcome)).size(22).color(ink).center(),
                space()
            ]
            .spacing(8)
            .align_y(Center),
            games::account(scene),
            rating,
            verdict(round),
            column(buttons.into_iter().map(|button| button.width(Fill).into())).spacing(6),
            status.center(),
        ]
        .spacing(8)
        .align_x(Center)
    };
    let look = move |theme: &iced::Theme| if has_won { theme::celebration() } else { theme::card(theme) };
    let panel = opaque(container(content.width(Fill)).padding([12, 16]).width(Fill).style(look));
    let (right, bottom) = (size.width - area.x - area.width, size.height - area.y - area.height);
    let layer = container(panel).width(Fill).height(Fill);
    if is_strip(area) {
        layer.padding(Padding { top: 0.0, right, bottom, left: area.x }).align_bottom(Fill).into()
    } else {
        layer.padding(Padding { top: area.y, right, bottom: 0.0, left: area.x }).into()
    }
}

/// The buttons, and what the next round waits for.
pub(super) fn what_next(room: &RoomView, round: &RoundView, now: Duration) -> (Vec<Choice<Message>>, String) {
    if room.sheet().is_finished() {
        let podium = Choice::primary("podium", t!("see-podium"), Message::Show(Scenery::Podium));
        return (vec![podium], t!("match-over"));
    }
    let choices = [Some(next::back_to_room()), next::hosts_choice(room, now), ready(room, round)];
    (choices.into_iter().flatten().collect(), next::status_with_changes(room, now))
}

/// Says Ready for the round after this one, or takes that back.
pub(super) fn ready(room: &RoomView, round: &RoundView) -> Option<Choice<Message>> {
    let label = if room.is_in_match() || round.seat.is_none() {
        t!("next-round")
    } else {
        games::rematch(round.info.game())
    };
    next::ready(room, label)
}

pub(in crate::screens) fn title(round: &RoundView, outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner() else { return t!("result-draw") };
    let name = round.name(winner);
    match round.seat {
        Some(mine) if mine == winner => t!("result-you-win"),
        Some(mine) if outcome.places.len() > 2 => {
            t!("result-you-placed", name = name, place = words::place(outcome.places[mine.index()]))
        }
        _ => t!("result-winner", name = name),
    }
}

/// What the round did to the viewer's rating, or why nothing. Rounds against bots are never rated.
fn own_rating(room: &RoomView, round: &RoundView) -> Option<String> {
    let is_among_people = round.info.lineup.iter().all(|entrant| matches!(entrant.who, Who::Person(_)));
    if round.seat.is_none() || !is_among_people || !room.host_has(FEATURE) {
        return None;
    }
    let moved = room.rating_of(room.me).filter(|shown| shown.change.is_some());
    Some(moved.map_or_else(|| t!("result-unrated"), |shown| words::capitalised(&words::rating(shown))))
}

fn verdict<'a>(round: &RoundView) -> Option<Element<'a, Message>> {
    let game = round.info.game().key();
    let mark = |colour, words| {
        row![widgets::dot(colour), muted(words).size(13).color(colour)].spacing(6).align_y(Center).into()
    };
    Some(match round.verdict? {
        Verdict::Verified => widgets::explained(
            mark(theme::good(), t!("verdict-verified", game = game)),
            t!("verdict-verified-hint", game = game),
        ),
        // Only a player adds to a deal, so a spectator could never have verified it.
        Verdict::Unverified if round.seat.is_none() => return None,
        Verdict::Unverified => mark(
            theme::muted(),
            words::list([t!("verdict-unverified", game = game), t!("verdict-unverified-hint")]),
        ),
        Verdict::Failed => container(bold(t!("verdict-failed")).color(theme::CHALK))
            .padding(12)
            .max_width(520)
            .style(theme::filled(theme::MARK, 8.0))
            .into(),
    })
}

#[test]
fn tunes_of_the_room_are_fit_to_play() {
    crate::sound::check(&[NOT_WON, super::alarm::TICK]);
}
