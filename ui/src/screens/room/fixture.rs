//! A room that is a tournament's table: the call to it in place of a lobby, and what follows each round.

use std::time::Duration;

use iced::{
    Center, Color, Element, Fill,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::room::{Attendance, Fixture, Player, PlayerId, RoomView, wire::Request};

use super::{Message, tags};
use crate::{
    choice::Choice,
    describe, games,
    screens::tournament::hall::{self, AtTable},
    theme,
    widgets::{Line, Portrait, art, bold, plain},
    words,
};

pub(super) const SHOW_HALL: Message = Message::Hall(hall::Message::ShowHall);

/// Which stage and which table this is.
pub(super) fn whereabouts(at: AtTable<'_>) -> Option<String> {
    let hall = at.context.hall;
    let number = hall.table?;
    let stage = t!("hall-stage-of", stage = number.stage + 1, stages = hall.summary.expected_stages);
    Some(words::list([stage, t!("hall-table", number = number.table + 1)]))
}

/// Before the first round, or in place of it if too few have come.
pub(super) fn call<'a>(room: &'a RoomView, at: AtTable<'a>, now: Duration) -> Element<'a, Message> {
    let game = room.lobby.game();
    let soft = theme::CHALK.scale_alpha(0.8);
    let heading = column![
        whereabouts(at).map(|words| Line::bold(words).size(15).color(theme::ACCENT).fit()),
        Line::bold(words::game(game)).size(34).color(theme::CHALK).fit(),
        Line::plain(terms(room)).color(soft).fit(),
    ];
    let players: Vec<_> = room.lobby.seated().collect();
    let size = if players.len() > 4 { 56.0 } else { 92.0 };
    let seat = |&player: &&'a Player| {
        let is_late = player.attendance() != Attendance::Here;
        let about =
            words::list(tags::roles(room, player).into_iter().chain(tags::whereabouts(room, player, now)));
        column![
            Portrait::of_player(room, player).view(size),
            Line::bold(&player.name).size(18).color(theme::CHALK).fit(),
            Line::plain(about).size(13).color(if is_late { theme::ALARM } else { soft }).fit().height(18),
        ]
        .spacing(3)
        .width(150)
        .align_x(Center)
        .into()
    };
    let seats = players.chunks(4).map(|line| row(line.iter().map(seat)).spacing(8).into());
    let (next, status) = what_next(room, at, now);
    let content = column![
        row![art::picture(Some(game), games::picture, 112, 92.0), heading.spacing(2)]
            .spacing(18)
            .align_y(Center),
        opponents(room).map(|words| plain(words).size(20).color(theme::CHALK).center()),
        column(seats).spacing(10).align_x(Center),
        bold(status).size(20).color(theme::CHALK).center(),
        container(next.map(|next| next.button().at_least(220).padding(13))).height(46),
    ];
    let ground = theme::blend(games::cloth(game), Color::BLACK, 0.62);
    container(content.spacing(20).align_x(Center))
        .padding([8, 16])
        .center(Fill)
        .style(theme::filled(ground, 0.0))
        .into()
}

/// The rules, the timers and the match, on one line.
pub(super) fn terms(room: &RoomView) -> String {
    let rules = &room.lobby.rules;
    let terms = [describe::rule_set(rules)].into_iter().chain(describe::time_limits(rules));
    words::list(terms.chain(describe::match_progress(room)))
}

/// `None` for a watcher. At a large table the faces say it better.
pub(super) fn opponents(room: &RoomView) -> Option<String> {
    room.my_seat().filter(|_| room.fixture().is_some_and(|fixture| !fixture.is_over()))?;
    let others = room.lobby.seated().filter(|player| player.id != room.me);
    let names: Vec<_> = others.map(|player| player.name.as_str()).collect();
    (1..=3).contains(&names.len()).then(|| t!("table-you-meet", names = names.join(", ")))
}

/// The one thing to do, and what the table waits for.
pub(super) fn what_next(
    room: &RoomView,
    at: AtTable<'_>,
    now: Duration,
) -> (Option<Choice<Message>>, String) {
    let Some(fixture) = room.fixture() else { return (None, String::new()) };
    if fixture.is_over() {
        let label = match at.time_left() {
            Some(left) => t!("table-standings-in", seconds = words::seconds(left)),
            None => t!("table-standings"),
        };
        return (Some(Choice::primary("hall", label, SHOW_HALL)), verdict(room, fixture));
    }
    let is_asked = room.awaits_my_ready() && room.my_seat().is_some();
    let ready =
        is_asked.then(|| Choice::primary("ready", t!("ready"), Message::Request(Request::Ready(true))));
    let status = match room.interval_left(now).map(words::seconds) {
        _ if fixture.is_held() => t!("table-held"),
        Some(seconds) if fixture.is_play_off() => t!("table-play-off-in", seconds = seconds),
        Some(seconds) if fixture.is_fresh() => t!("table-starts-in", seconds = seconds),
        Some(seconds) => t!("next-round-in", seconds = seconds),
        None => awaited(room, now).unwrap_or_else(|| t!("table-starts-soon")),
    };
    (ready, status)
}

/// Who has yet to come, and how long the first of them has left.
fn awaited(room: &RoomView, now: Duration) -> Option<String> {
    let late =
        room.lobby.seated().filter_map(|player| Some((room.grace_left(player.id, now)?, &player.name)));
    let (left, name) = late.min_by_key(|&(left, _)| left)?;
    Some(t!("table-awaits", name = name.as_str(), seconds = words::seconds(left)))
}

/// What the whole table has come to, which its last round need not show.
fn verdict(room: &RoomView, fixture: &Fixture) -> String {
    let entrants = || (0..).map(PlayerId).zip(fixture.places());
    let winners: Vec<_> = entrants()
        .filter(|&(id, place)| place == 1 && !fixture.has_forfeited(id))
        .map(|(id, _)| id)
        .collect();
    let is_walkover = entrants().all(|(id, _)| winners.contains(&id) || fixture.has_forfeited(id));
    match winners[..] {
        _ if fixture.has_forfeited(room.me) => t!("table-you-forfeited"),
        [] => t!("table-void"),
        [winner] if winner == room.me && is_walkover => t!("table-walkover"),
        [winner] if winner == room.me => t!("table-you-won"),
        [winner] => {
            // The winner may have gone back to the hall, and the last round still has their name.
            let present = room.lobby.player(winner).map(|player| player.name.as_str());
            let played = room.round.as_ref().and_then(|round| Some(round.name(round.info.seat_of(winner)?)));
            t!("table-winner", name = present.or(played).unwrap_or_default())
        }
        _ => t!("table-shared"),
    }
}
