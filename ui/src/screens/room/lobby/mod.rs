//! Between rounds: the game, the seats, how to bring others in, and Ready.

mod banner;
mod seats;

use std::time::Duration;

pub(super) use banner::terms;
use iced::{
    Center, Element, Fill, FillPortion, padding,
    widget::{Column, Container, column, container, responsive, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::{PhoneGate, Setting, Snapshot, Visit},
    room::{
        RoomView,
        evening::{self, NamedCompanion},
        wire::Request,
    },
    text::Name,
};

use super::{Dialog, Message, Screen, confirm, invite, next, setup::house_rules};
use crate::{
    effect::Effect,
    games,
    screens::phones,
    theme::{self, Look},
    widgets::{self, bold, chip, muted},
};

/// The others are in the dialog that an empty seat opens.
const FREE_PEOPLE_SHOWN: usize = 3;

/// All that the lobby needs with one row of seats.
const USUAL_HEIGHT: f32 = 660.0;
const MOST_GROWTH: f32 = 56.0;
const FOOTER_HEIGHT: f32 = 80.0;
const PANEL_HEIGHT: f32 = 152.0;

pub(super) fn view<'a>(
    screen: &'a Screen,
    visit: &'a Visit,
    snapshot: &'a Snapshot,
    now: Duration,
) -> Element<'a, Message> {
    let room = &*visit.room;
    let sections = responsive(move |size| {
        // A larger table needs the height for its second row.
        let growth =
            if room.lobby.seats.len() > 4 { 0.0 } else { size.height + FOOTER_HEIGHT - USUAL_HEIGHT };
        let seats = seats::view(room, &screen.bubbles, growth.clamp(0.0, MOST_GROWTH), now);
        let sections = sections(visit, snapshot, seats, screen).padding(padding::top(18).right(10).bottom(8));
        widgets::scroller(sections).height(Fill).into()
    });
    column![
        container(sections).padding(padding::left(24).right(14)),
        footer(room, status(screen, room, snapshot, now), now)
    ]
    .into()
}

/// A release 1 host takes no name, and calls a second rider after their owner.
pub(super) fn name_companion(room: &RoomView, name: Name) -> Effect<Message> {
    let remember = Effect::Set(Setting::CompanionName(Some(name.clone())));
    let seat = if room.host_has(evening::FEATURE) {
        Effect::Tell(NamedCompanion::new(name).into())
    } else {
        Request::Companion(true).into()
    };
    // The next Enter is meant for Ready.
    Effect::both(Effect::both(remember, seat), Effect::Run(widgets::unfocus()))
}

fn sections<'a>(
    visit: &'a Visit,
    snapshot: &'a Snapshot,
    seats: Column<'a, Message>,
    screen: &Screen,
) -> Column<'a, Message> {
    let room = &*visit.room;
    let remembered = snapshot.settings.companion_name().map_or("", Name::as_str);
    let companion_name = screen.companion_draft.as_deref().unwrap_or(remembered);
    let keys =
        games::key_panel(room, &snapshot.settings.keys, screen.rebinding, companion_name).map(|keys| {
            panel(t!("keys-heading"), None, column![Element::from(keys.spacing(10)).map(Message::KeyPanel)])
        });
    let details =
        room.is_host().then(|| chip(t!("room-options"), Look::Plain, Message::Open(Dialog::Details)).into());
    let way_in = if room.is_private() { t!("private-heading") } else { t!("room-address") };
    let way_in = panel(way_in, details, invite::way_in(visit));
    let free = panel(t!("invite-heading"), None, invite::free_people(snapshot, FREE_PEOPLE_SHOWN));
    let panels = match PhoneGate::of_room(visit) {
        // The QR code comes with the address, so the address's own panel may lie out of sight.
        Some(gate) => column![
            row![phones_panel(room, &gate), free.height(PANEL_HEIGHT).width(FillPortion(2))].spacing(12),
            way_in
        ],
        None => column![row![free.height(PANEL_HEIGHT), way_in.height(PANEL_HEIGHT)].spacing(12)],
    };
    column![banner::view(room), house_rules::presets(room), seats, keys, panels.spacing(12)].spacing(12)
}

fn phones_panel<'a>(room: &RoomView, gate: &PhoneGate) -> Container<'a, Message> {
    let enlarge = Message::Open(Dialog::Phones);
    let content = phones::panel(gate, enlarge, confirm::turn_phones_off(room), PANEL_HEIGHT - 20.0);
    container(content).padding(10).width(FillPortion(3)).height(PANEL_HEIGHT).style(theme::card)
}

fn status(screen: &Screen, room: &RoomView, snapshot: &Snapshot, now: Duration) -> String {
    match &screen.challenged {
        Some(name) => t!("challenge-waiting", name = name.as_str()),
        None if snapshot.is_matching => t!("quick-match-waiting"),
        None => next::status(room, now),
    }
}

fn footer<'a>(room: &RoomView, status: String, now: Duration) -> Element<'a, Message> {
    let is_last_word =
        room.is_host() && room.lobby.missing_players() == 0 && room.lobby.unready().count() == 1;
    let footer = row![
        muted(status).size(15).width(Fill),
        next::hosts_choice(room, now).map(|choice| choice.button().padding([13, 18])),
        next::ready(room, if is_last_word { t!("start") } else { t!("ready") })
            .map(|ready| ready.button().at_least(220).padding(13)),
    ];
    container(footer.spacing(12).align_y(Center)).padding([0, 24]).center_y(FOOTER_HEIGHT).into()
}

fn panel<'a>(
    title: String,
    tool: Option<Element<'a, Message>>,
    content: Column<'a, Message>,
) -> Container<'a, Message> {
    let heading = row![bold(title).size(16).width(Fill), tool].spacing(8).height(30).align_y(Center);
    container(column![heading, content].spacing(6)).padding([10, 16]).width(Fill).style(theme::card)
}
