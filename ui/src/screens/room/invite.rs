//! Bringing people in: those who are nearby and free, and the room's address.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Neighbour, Snapshot, Visit},
    room::evening::EveningRequest,
};

use super::{Dialog, Message, people};
use crate::{
    theme::Look,
    widgets::{self, Line, Portrait, bold, button, chip, muted},
};

pub(super) fn dialog<'a>(visit: &'a Visit, snapshot: &'a Snapshot) -> Element<'a, Message> {
    let here = Some(visit.room.lobby.id);
    let mut others: Vec<_> = snapshot.nearby.people.iter().filter(|person| person.room != here).collect();
    others.sort_by_key(|person| person.room.is_some());
    let phones = if visit.room.lets_phones_join() {
        Some(chip(t!("phones-short"), Look::Plain, Message::Open(Dialog::Phones)))
    } else {
        visit.room.is_host().then(|| chip(t!("phones-turn-on"), Look::Plain, Message::LetPhonesJoin))
    };
    let content = column![
        widgets::title(t!("invite-someone"), Message::Dismiss),
        container(widgets::scroller(list(others))).max_height(280),
        widgets::divider(),
        way_in(visit),
        phones.map(|phones| row![muted(t!("phones-heading")).size(13).width(Fill), phones].align_y(Center)),
    ];
    widgets::dialog(content, 460.0, Message::Dismiss)
}

/// At most `most` of those who are in no room.
pub(super) fn free_people(snapshot: &Snapshot, most: usize) -> Column<'_, Message> {
    list(snapshot.nearby.people.iter().filter(|person| person.room.is_none()).take(most).collect())
}

fn list(people: Vec<&Neighbour>) -> Column<'_, Message> {
    if people.is_empty() {
        return column![muted(t!("invite-nobody")).size(13)];
    }
    let line = |person: &Neighbour| {
        let line = row![
            Portrait::of_neighbour(person).view(28.0),
            Line::plain(&person.name).fit().width(Fill),
            person.room.map(|_| muted(t!("nearby-busy")).size(12)),
            chip(t!("invite"), Look::Plain, Message::People(people::Message::Invite(person.fingerprint))),
        ];
        line.spacing(10).align_y(Center).into()
    };
    Column::with_children(people.into_iter().map(line)).spacing(6)
}

/// The address to join by, or the way to open a room that is private.
pub(super) fn way_in(visit: &Visit) -> Column<'_, Message> {
    let room = &*visit.room;
    if room.is_private() {
        let open = room.is_host().then_some(Message::Adjust(EveningRequest::SetPrivate(false)));
        return column![muted(t!("private-hint")).size(13), button(t!("private-open"), Look::Plain, open)]
            .spacing(8);
    }
    let address = visit.addresses.first().map(ToString::to_string).unwrap_or_default();
    let line = row![bold(address.clone()).size(16), chip(t!("copy"), Look::Plain, Message::Copy(address))];
    column![
        muted(t!("room-address-hint")).size(13),
        line.spacing(10).align_y(Center).wrap(),
        room.lobby.locked.then(|| muted(t!("password-heading")).size(13)),
    ]
    .spacing(8)
}
