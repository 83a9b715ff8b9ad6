//! The bar on top of a room: what is being played, and the ways out of it.

use std::time::Duration;

use iced::{
    Center, Element, Fill,
    widget::{Row, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::Visit,
    room::{Player, RoomView, wire::Request},
};

use super::{
    Dialog, Message,
    confirm::{self, Departure, Question},
    fixture, next, result,
};
use crate::{
    choice::Choice,
    describe,
    games::{self, Scene},
    screens::{
        review,
        tournament::hall::{self, AtTable},
    },
    theme::{self, Look},
    widgets::{self, Button, Line, button, muted},
    words,
};

pub(super) fn view<'a>(
    visit: &'a Visit,
    scene: Option<Scene<'_>>,
    at_table: Option<AtTable<'_>>,
) -> Row<'a, Message> {
    let room = &*visit.room;
    let about =
        words::list(facts(room, scene, at_table).chain(scene.into_iter().flat_map(games::about_round)));
    let ping = visit.ping.map(|ping| {
        let colour = if ping < Duration::from_millis(80) { theme::good() } else { theme::bad() };
        row![widgets::dot(colour), muted(t!("ping", ms = ping.as_millis().max(1))).size(13)]
            .spacing(6)
            .padding([0, 12])
            .align_y(Center)
    });
    row![
        way_out(room, at_table).button(),
        Line::bold(room.lobby.title.as_str()).size(17).fit().padding([0, 10]).max_width(240),
        Line::muted(about).fit().padding([0, 10]).width(Fill),
        ping,
        auto_play(room, at_table).map(|choice| choice.button().at_least(104)),
        phones(room, scene),
        big_screen(room),
        button(t!("rules"), Look::Plain, Message::Open(Dialog::Rules)).at_least(80),
        resign(room).map(|choice| choice.button().at_least(88)),
        to_hall(at_table).map(Choice::button),
        widgets::settings_button(Message::Settings),
    ]
    .spacing(8)
}

/// While a review is open, the next round can still be asked for.
pub(super) fn over_review<'a>(
    room: &RoomView,
    at_table: Option<AtTable<'_>>,
    now: Duration,
) -> Row<'a, Message> {
    let is_between_rounds = at_table.is_none() && room.playing().is_none() && !room.sheet().is_finished();
    let round = room.round.as_ref().filter(|_| is_between_rounds);
    let about = words::list([t!("review")].into_iter().chain(round.map(|_| next::status(room, now))));
    row![
        button(t!("back"), Look::Plain, Message::Review(review::Message::Close)),
        Line::bold(room.lobby.title.as_str()).size(17).fit().padding([0, 10]).max_width(240),
        Line::muted(about).fit().padding([0, 10]).width(Fill),
        round.and_then(|round| result::ready(room, round)).map(Choice::button),
        button(t!("rules"), Look::Plain, Message::Open(Dialog::Rules)).at_least(80),
        widgets::settings_button(Message::Settings),
    ]
    .spacing(8)
}

/// What is being played, and how far it has come.
pub(super) fn facts(
    room: &RoomView,
    scene: Option<Scene<'_>>,
    at_table: Option<AtTable<'_>>,
) -> impl Iterator<Item = String> + use<> {
    let round_number = scene.map(|scene| t!("round-number", number = scene.round.info.number));
    let progress = match room.fixture() {
        Some(fixture) if fixture.is_play_off() => Some(t!("table-play-off")),
        Some(_) => describe::match_progress(room),
        None => describe::match_progress(room).or(round_number),
    };
    // The progress goes first, since a narrow bar cuts the line short.
    let (whereabouts, rules) = (at_table.and_then(fixture::whereabouts), describe::rules(&room.lobby.rules));
    [whereabouts, progress, Some(rules), room.lobby.grade.map(words::grade)].into_iter().flatten()
}

/// It stays when its rider has crashed, so that the other buttons do not move.
pub(super) fn resign(room: &RoomView) -> Option<Choice<Message>> {
    let round = room.playing().filter(|round| round.seat.is_some())?;
    let can_resign = round.is_my_turn() || !round.info.game().is_real_time();
    Some(Choice::plain("resign", t!("resign"), can_resign.then(|| Message::from(Question::Resign))))
}

pub(super) fn auto_play(room: &RoomView, at_table: Option<AtTable<'_>>) -> Option<Choice<Message>> {
    let set = |is_on| Message::Request(Request::AutoPlay(is_on));
    if is_on_auto_play(room) {
        return Some(Choice::primary("take-over", t!("auto-play-off"), set(false)));
    }
    resign(room)
        .filter(|_| at_table.is_none())
        .map(|_| Choice::plain("auto-play", t!("auto-play"), set(true)))
}

/// Someone who has no table to lose goes back to the hall. A player who leaves, leaves the tournament.
pub(super) fn way_out(room: &RoomView, at_table: Option<AtTable<'_>>) -> Choice<Message> {
    let (label, message) = match at_table {
        Some(at) if at.is_playing() => {
            (t!("leave"), Message::Hall(hall::Message::AskToDepart(Departure::Leave)))
        }
        Some(_) => (t!("table-back"), fixture::SHOW_HALL),
        None => (t!("leave"), confirm::depart(room, Departure::Leave)),
    };
    Choice::plain("leave", label, message)
}

/// For a player, who keeps their seat meanwhile.
pub(super) fn to_hall(at_table: Option<AtTable<'_>>) -> Option<Choice<Message>> {
    at_table
        .filter(|at| at.is_playing())
        .map(|_| Choice::plain("hall", t!("table-standings"), fixture::SHOW_HALL))
}

/// The QR code can be brought up in mid-round too, for a friend who comes late.
fn phones<'a>(room: &RoomView, scene: Option<Scene<'_>>) -> Option<Button<'a, Message>> {
    if room.lets_phones_join() {
        return Some(button(t!("phones-short"), Look::Plain, Message::Open(Dialog::Phones)));
    }
    // A table's bar has little room, so there it is only for letting back those who were cut off.
    let label = match scene {
        None => t!("phones-turn-on"),
        Some(_) if room.lobby.players.iter().any(Player::is_on_phone) => t!("phones-short"),
        Some(_) => return None,
    };
    (room.is_host() && room.fixture().is_none()).then(|| button(label, Look::Plain, Message::LetPhonesJoin))
}

/// Only for someone without a seat, since it shows no hand and takes no move.
fn big_screen<'a>(room: &RoomView) -> Option<Button<'a, Message>> {
    room.my_seat().is_none().then(|| button(t!("big-screen"), Look::Plain, Message::BigScreen))
}

/// A host who has lost their seat stays on auto-play, only so that nobody waits for their Ready.
fn is_on_auto_play(room: &RoomView) -> bool {
    room.my_seat().is_some() && room.me().is_some_and(Player::is_on_auto_play)
}

/// For a table that fills the window. All the rest comes back with the sidebar.
pub(super) fn over_whole_table<'a>(
    room: &RoomView,
    at_table: Option<AtTable<'_>>,
    header: Option<Element<'a, Message>>,
    unread: usize,
) -> Element<'a, Message> {
    let take_over = auto_play(room, at_table).filter(|_| is_on_auto_play(room)).map(Choice::button);
    let bar = row![
        way_out(room, at_table).button(),
        container(header).width(Fill).height(Fill),
        take_over,
        to_hall(at_table).map(Choice::button),
        big_screen(room),
        widgets::tab(t!("sidebar-show"), unread, false, Message::ShowSidebar(true))
            .look(Look::Plain)
            .padding(10),
        widgets::settings_button(Message::Settings),
    ];
    bar.spacing(8).padding([0, 16]).height(64).align_y(Center).into()
}

/// Gives the window back to such a table.
pub(super) fn hide_button<'a>() -> Element<'a, Message> {
    button(t!("sidebar-hide"), Look::Plain, Message::ShowSidebar(false)).into()
}
