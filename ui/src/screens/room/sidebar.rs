//! The room's sidebar: players and their scores, spectators, and the chat with the log.

use std::time::Duration;

use iced::{
    Center, Element, Fill,
    widget::{Column, bottom, column, container, hover, right_center, row, text},
};
use parlor_assets::t;
use parlor_engine::room::{self, Attendance, Happening, Kind, LineKind, Player, RoomView, wire::Manage};

use super::{CHAT, Dialog, Message, confirm::Question};
use crate::{
    describe,
    games::{self, Scene},
    theme::{self, Look},
    widgets::{self, Line, bold, caption, chip, field, input, muted},
    words,
};

/// Laying text out is what a redraw costs most, and few scroll further back than this.
const LINES_SHOWN: usize = 80;

pub(super) fn view<'a>(
    room: &'a RoomView,
    scene: Option<Scene<'a>>,
    draft: &str,
    now: Duration,
) -> Column<'a, Message> {
    let players = Column::with_children(room.lobby.seated().map(|player| score(room, scene, player, now)));
    let players = players.spacing(if room.lobby.seated().count() > 4 { 5 } else { 12 });

    let lines = room.log.iter().skip(room.log.len().saturating_sub(LINES_SHOWN)).map(log_line);
    let chat = input(&t!("chat-placeholder"), draft)
        .id(CHAT)
        .on_input(Message::TypeChat)
        .on_submit(Message::SendChat);
    column![
        // In a column of their own, so that the chat field keeps its focus when spectators come.
        column![players, spectators(room)].spacing(12),
        widgets::divider(),
        caption(t!("chat-heading")),
        bottom(widgets::scroller(Column::with_children(lines).spacing(6).width(Fill)).anchor_bottom()),
        field(chat),
    ]
    .spacing(12)
}

/// Who a player is to the viewer, and whether they are here.
pub(super) fn tags(room: &RoomView, player: &Player, now: Duration) -> Vec<String> {
    let attendance = match player.attendance() {
        Attendance::Here => player.is_on_auto_play().then(|| t!("tag-auto-play")),
        Attendance::Away => Some(
            room.grace_left(player.id, now)
                .map_or_else(|| t!("tag-absent"), |left| t!("tag-away", seconds = words::seconds(left))),
        ),
        Attendance::StoodIn => Some(t!("tag-stood-in")),
        Attendance::Left => Some(t!("tag-left")),
    };
    let role = match &player.kind {
        Kind::Bot(level) => Some(words::level(*level)),
        Kind::Companion(_) => Some(t!("tag-companion")),
        Kind::Person(_) if player.id == room.me => Some(t!("tag-you")),
        Kind::Person(_) => (player.id == room.lobby.host).then(|| t!("tag-host")),
    };
    role.into_iter()
        .chain(player.rating(room.lobby.game()).map(|rating| rating.0.to_string()))
        .chain(attendance)
        .collect()
}

/// What the host's Remove does to a player, if it can be used now.
pub(super) fn removal(room: &RoomView, player: &Player) -> Option<Message> {
    match player.kind {
        _ if !room.is_host() || player.id == room.me => None,
        Kind::Person(_) => Some(Message::Open(Dialog::Confirm(Question::Kick(player.id)))),
        Kind::Bot(_) | Kind::Companion(_) => room.playing().is_none().then(|| Manage::Kick(player.id).into()),
    }
}

fn removable<'a>(
    room: &RoomView,
    player: &Player,
    line: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    match removal(room, player) {
        Some(message) => {
            let small = |label, message| chip(label, Look::Plain, message).padding([2, 8]);
            let may_host = player.person().is_some() && player.attendance() == Attendance::Here;
            let hand_over = may_host.then(|| {
                small(t!("make-host"), Message::Open(Dialog::Confirm(Question::HandOver(player.id))))
            });
            hover(
                line,
                right_center(row![hand_over, small(t!("seat-remove"), message)].spacing(4)).padding([0, 36]),
            )
        }
        None => line.into(),
    }
}

fn score<'a>(
    room: &'a RoomView,
    scene: Option<Scene<'a>>,
    player: &'a Player,
    now: Duration,
) -> Element<'a, Message> {
    let seat = scene.and_then(|scene| Some((scene, scene.round.info.seat_of(player.id)?)));
    let about = words::list(
        tags(room, player, now)
            .into_iter()
            .chain(seat.into_iter().flat_map(|(scene, seat)| games::about_seat(scene, seat))),
    );
    let about = if player.attendance() == Attendance::Here {
        Line::muted(about)
    } else {
        Line::plain(about).color(theme::bad())
    };
    let to_move = seat.is_some_and(|(scene, seat)| scene.round.status.acting() == [seat]);
    let line = widgets::person(&player.name, player.tint, about)
        .push(to_move.then(|| widgets::dot(theme::highlight())))
        .push(bold(words::number(player.total(room.lobby.game()))).size(18));
    removable(room, player, line)
}

fn spectators(room: &RoomView) -> Option<Element<'_, Message>> {
    room.lobby.spectators().next()?;
    let lines = room.lobby.spectators().map(|player| {
        let you = (player.id == room.me).then(|| t!("tag-you"));
        let waits = player.person().is_some_and(|person| person.wants_seat).then(|| t!("tag-wants-seat"));
        let words = words::list([player.name.to_string()].into_iter().chain(you).chain(waits));
        let line =
            row![widgets::dot(theme::tint(player.tint)), Line::plain(words).size(13).fit().width(Fill)];
        removable(room, player, line.spacing(8).height(22).align_y(Center))
    });
    let list = container(widgets::scroller(Column::with_children(lines))).max_height(66);
    Some(column![caption(t!("watching-heading")), list].spacing(6).into())
}

fn log_line<'a>(line: &'a room::Line) -> Element<'a, Message> {
    let words = describe::log_line(&line.kind);
    match &line.kind {
        LineKind::Happened(Happening::Said { name, tint, .. }) => {
            widgets::stamped(line.unix_ms, widgets::said(name, *tint, words))
        }
        _ => widgets::stamped(
            line.unix_ms,
            muted(words).size(13).wrapping(text::Wrapping::WordOrGlyph).width(Fill),
        ),
    }
}
