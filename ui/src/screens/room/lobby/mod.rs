//! Between rounds: the game, the seats, how to bring others in, and Ready.

mod banner;
mod seats;

use std::time::Duration;

use iced::{
    Center, Element, Fill, padding,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::node::{Snapshot, Visit};

use super::{Bubbles, Dialog, Message, invite, next, setup::house_rules};
use crate::{
    games,
    theme::{self, Look},
    widgets::{self, bold, chip, muted},
};

/// The others are in the dialog that an empty seat opens.
const FREE_PEOPLE_SHOWN: usize = 3;

pub(super) fn view<'a>(
    visit: &'a Visit,
    snapshot: &'a Snapshot,
    bubbles: &Bubbles,
    rebinding: Option<&str>,
    now: Duration,
) -> Element<'a, Message> {
    let room = &*visit.room;
    let keys = games::key_panel(room, &snapshot.settings.keys, rebinding).map(|keys| {
        panel(t!("keys-heading"), None, column![Element::from(keys.spacing(10)).map(Message::KeyPanel)])
    });
    let details =
        room.is_host().then(|| chip(t!("room-options"), Look::Plain, Message::Open(Dialog::Details)).into());
    let way_in = if room.is_private() { t!("private-heading") } else { t!("room-address") };
    let sections = column![
        banner::view(room),
        house_rules::presets(room),
        seats::view(room, bubbles, now),
        keys,
        row![
            panel(t!("invite-heading"), None, invite::free_people(snapshot, FREE_PEOPLE_SHOWN)),
            panel(way_in, details, invite::way_in(visit)),
        ]
        .spacing(12),
    ];
    let is_last_word =
        room.is_host() && room.lobby.missing_players() == 0 && room.lobby.unready().count() == 1;
    let status = if snapshot.is_matching { t!("quick-match-waiting") } else { next::status(room, now) };
    let footer = row![
        muted(status).size(15).width(Fill),
        next::hosts_button(room, now).map(|button| button.padding([13, 18])),
        next::ready(room, if is_last_word { t!("start") } else { t!("ready") })
            .map(|ready| ready.at_least(220).padding(13)),
    ];
    let sections = widgets::scroller(sections.spacing(12).padding(padding::top(18).right(10).bottom(8)));
    column![
        container(sections.height(Fill)).padding(padding::left(24).right(14)),
        container(footer.spacing(12).align_y(Center)).padding([0, 24]).center_y(80),
    ]
    .into()
}

fn panel<'a>(
    title: String,
    tool: Option<Element<'a, Message>>,
    content: Column<'a, Message>,
) -> Element<'a, Message> {
    let heading = row![bold(title).size(16).width(Fill), tool].spacing(8).height(30).align_y(Center);
    container(column![heading, content].spacing(6)).padding([10, 16]).width(Fill).style(theme::card).into()
}
