//! The two live lists of the home screen: rooms, and people.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Nearby, Neighbour, RoomAdvert},
    room::RoomId,
};

use crate::{
    theme::{self, Look},
    widgets::{self, art, avatar, bold, button, clipped, muted, panel_button},
    words,
};

/// Each list's message is the room to join.
pub(super) fn rooms(nearby: &Nearby) -> Element<'_, RoomId> {
    if nearby.rooms.is_empty() {
        let hint = muted(t!("rooms-empty-hint")).center().width(460);
        let words = column![bold(t!("rooms-empty")).size(17), hint].spacing(8).align_x(Center);
        return container(container(words).center_x(Fill).center_y(172).style(theme::card))
            .height(Fill)
            .into();
    }
    widgets::scroller(Column::with_children(nearby.rooms.iter().map(room)).spacing(12)).height(Fill).into()
}

fn room(room: &RoomAdvert) -> Element<'_, RoomId> {
    let table = room.table.as_ref().ok();
    let about = match &room.table {
        Ok(table) => muted(words::list(
            [words::summary(&table.rules), t!("room-seats", players = room.players, seats = room.seats)]
                .into_iter()
                .chain(table.playing.then(|| t!("room-playing")))
                .chain(table.locked.then(|| t!("room-locked"))),
        )),
        Err(who) => muted(words::must_update(*who, Some(&room.host.name))).color(theme::BAD),
    };
    let faces =
        table.iter().flat_map(|table| &table.faces).map(|&(initial, tint)| avatar(initial, tint, 28.0));
    let content = row![
        art::picture(room.game.as_str().parse().ok(), 84, 60.0),
        column![clipped(bold(room.title.as_str()).size(17)), clipped(about)].spacing(3).width(Fill),
        row(faces).spacing(4),
        enter(room, Look::Primary).width(100),
    ];
    let card = panel_button(content.spacing(18).align_y(Center), Look::Card, table.map(|_| room.id));
    card.width(Fill).padding(iced::padding::all(10).right(16)).into()
}

fn enter(room: &RoomAdvert, look_when_open: Look) -> widgets::Button<'_, RoomId> {
    match &room.table {
        Ok(table) if table.open => button(t!("join"), look_when_open, room.id),
        Ok(_) => button(t!("watch"), Look::Plain, room.id),
        Err(_) => button(t!("join"), Look::Plain, None),
    }
}

pub(super) fn people(nearby: &Nearby) -> Element<'_, RoomId> {
    if nearby.people.is_empty() {
        return muted(t!("nearby-empty")).size(13).into();
    }
    widgets::scroller(Column::with_children(nearby.people.iter().map(|one| person(one, nearby))).spacing(14))
        .into()
}

fn person<'a>(person: &'a Neighbour, nearby: &'a Nearby) -> Element<'a, RoomId> {
    let room = person.room.and_then(|id| nearby.room(id));
    let game = room.and_then(|room| room.game.as_str().parse().ok()).map(words::game);
    let doing = match (room, game) {
        (Some(room), Some(game)) if room.host.fingerprint == person.fingerprint => {
            t!("nearby-hosting", game = game)
        }
        (_, Some(game)) => t!("nearby-playing", game = game),
        _ if person.room.is_some() => t!("nearby-busy"),
        _ => t!("nearby-free"),
    };
    let line = widgets::person(&person.name, person.tint, muted(doing));
    match room.filter(|room| room.table.is_ok()) {
        Some(room) => {
            let line = line.push(enter(room, Look::Plain).width(76).padding([7, 0]));
            iced::widget::mouse_area(line)
                .on_release(room.id)
                .interaction(iced::mouse::Interaction::Pointer)
                .into()
        }
        None => line.into(),
    }
}
