//! Between rounds: the seats, the rules, how to reach the room, and Ready.

use std::time::Duration;

use iced::{
    Center, Element, Fill, padding,
    widget::{Column, Row, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Level, RuleSpec, Seat},
    node::{Snapshot, Visit},
    room::{
        Grade, Player, RoomView, Tint,
        wire::{Manage, Request},
    },
    store::Settings,
};

use super::{Message, Screen, confirm, sidebar};
use crate::{
    games,
    theme::{self, Look},
    widgets::{self, Line, avatar, bold, button, chip, field, heading, input, labelled, muted},
    words,
};

const SEATS_ACROSS: usize = 4;

pub(super) fn view<'a>(
    screen: &'a Screen,
    visit: &'a Visit,
    snapshot: &Snapshot,
    now: Duration,
) -> Element<'a, Message> {
    let (room, settings) = (&*visit.room, &*snapshot.settings);
    // A second row of seats appears once the first is full.
    let needed = room
        .lobby
        .seats
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1)
        .max(room.lobby.seated().count() + 1);
    let seats: Vec<_> =
        Seat::all(room.lobby.seats.len().min(needed.next_multiple_of(SEATS_ACROSS))).collect();
    let seats = seats
        .chunks(SEATS_ACROSS)
        .map(|seats| row(seats.iter().map(|&one| seat(room, one, now))).spacing(12).into());
    let section = |title, content: Element<'a, Message>| column![heading(title), content].spacing(12);
    let panel = |lines: Column<'a, Message>| {
        container(lines.spacing(10)).padding(16).width(Fill).style(theme::card).into()
    };
    let sections = column![
        column![
            row![heading(t!("seats-heading")), container(colours(room)).width(Fill), address(visit)]
                .spacing(20)
                .align_y(Center),
            Column::with_children(seats).spacing(12)
        ]
        .spacing(12),
        section(
            t!("rules-heading"),
            panel(
                column![game(room, settings)]
                    .extend(room.lobby.rules.specs().iter().map(|spec| option(room, spec)))
            )
        ),
        games::key_panel(room, &settings.keys, screen.rebinding).map(|keys| {
            let keys = Element::from(keys.spacing(10)).map(Message::KeyPanel);
            section(t!("keys-heading"), panel(column![keys]))
        }),
        room.is_host().then(|| section(t!("room-heading"), panel(details(screen, room)))),
    ];
    let is_last_word =
        room.is_host() && room.lobby.missing_players() == 0 && room.lobby.unready().count() == 1;
    let footer = row![
        muted(if snapshot.is_matching { t!("quick-match-waiting") } else { waiting(room) })
            .size(15)
            .width(Fill),
        ready(room, if is_last_word { t!("start") } else { t!("ready") })
            .map(|ready| ready.at_least(220).padding(13))
    ];
    column![
        container(
            widgets::scroller(sections.spacing(22).padding(padding::top(24).right(12).bottom(12)))
                .height(Fill)
        )
        .padding(padding::left(32).right(20)),
        widgets::divider(),
        container(footer.align_y(Center)).padding([0, 32]).center_y(80),
    ]
    .into()
}

/// What the next round is waiting for.
pub(super) fn waiting(room: &RoomView) -> String {
    let others: Vec<_> = room
        .lobby
        .unready()
        .filter(|player| player.id != room.me)
        .map(|player| player.name.as_str())
        .collect();
    match room.lobby.missing_players() {
        0 if !others.is_empty() => t!("waiting-for", names = others.join(", ")),
        0 if room.awaits_my_ready() => t!("waiting-for-you"),
        0 => t!("waiting-for-table"),
        count => t!("waiting-for-players", count = count),
    }
}

/// The button that says or unsays Ready; none for a spectator.
pub(super) fn ready<'a>(room: &RoomView, label: String) -> Option<widgets::Button<'a, Message>> {
    let say = |ready| Message::Request(Request::Ready(ready));
    if room.awaits_my_ready() {
        Some(button(label, Look::Primary, say(true)))
    } else {
        room.me()
            .is_some_and(|me| me.is_ready() && (room.is_host() || room.my_seat().is_some()))
            .then(|| button(t!("unready"), Look::Plain, say(false)))
    }
}

fn seat(room: &RoomView, seat: Seat, now: Duration) -> Element<'_, Message> {
    let sit = || chip(t!("seat-sit"), Look::Plain, Message::Request(Request::Sit(seat)));
    let (content, edge) = match room.lobby.occupant(seat) {
        Some(player) => {
            let stand = (player.id == room.me)
                .then(|| chip(t!("seat-stand"), Look::Link, Message::Request(Request::Stand)));
            let take = (player.gives_way() && room.my_seat().is_none()).then(sit);
            let remove =
                sidebar::removal(room, player).map(|message| chip(t!("seat-remove"), Look::Link, message));
            let content = occupant(room, player, now).push(row![stand, take, remove].spacing(4));
            (content, if is_ready(room, player) { theme::good() } else { theme::edge() })
        }
        None => {
            let bots = Level::ALL.map(|level| {
                chip(words::level(level), Look::Plain, Message::from(Manage::AddBot(seat, level)))
                    .padding([5, 5])
                    .into()
            });
            let bots = room.is_host().then(|| {
                column![muted(t!("seat-add-bot")).size(12), row(bots).spacing(4).wrap().align_x(Center)]
                    .spacing(4)
                    .align_x(Center)
            });
            (column![muted(t!("seat-empty")).size(15), sit(), bots].spacing(6), theme::edge())
        }
    };
    let style = move |_: &_| container::background(theme::panel()).border(theme::outline(edge, 12.0));
    container(content.align_x(Center)).padding([0, 6]).center_x(Fill).center_y(164).style(style).into()
}

fn is_ready(room: &RoomView, player: &Player) -> bool {
    room.lobby.unready().all(|other| other.id != player.id)
}

fn occupant<'a>(room: &RoomView, player: &'a Player, now: Duration) -> Column<'a, Message> {
    let state = if is_ready(room, player) {
        text(t!("tag-ready")).color(theme::good())
    } else {
        muted(t!("tag-not-ready"))
    };
    let tags = sidebar::tags(room, player, now);
    let tags = (!tags.is_empty()).then(|| Line::muted(words::list(tags)).size(12).fit());
    column![
        avatar(player.name.initial(), player.tint, 44.0),
        Line::bold(player.name.as_str()).size(16).fit(),
        tags,
        state.size(13),
    ]
    .spacing(2)
}

/// Each game comes with the rules that it was last hosted with.
fn game<'a>(room: &RoomView, settings: &Settings) -> Row<'a, Message> {
    let current = room.lobby.game();
    if !room.is_host() {
        return labelled(t!("game-label"), bold(words::game(current)));
    }
    let choice = |&game: &GameId| {
        let (look, rules) = if game == current {
            (Look::Chosen, room.lobby.rules.clone())
        } else {
            (Look::Plain, settings.rules(game))
        };
        chip(words::game(game), look, confirm::change_rules(room, rules)).into()
    };
    labelled(t!("game-label"), row(GameId::ALL.iter().map(choice)).spacing(6).wrap())
}

/// The host sees every choice; the others see the one in force.
fn option<'a>(room: &'a RoomView, spec: &RuleSpec) -> Element<'a, Message> {
    let (rules, key) = (&room.lobby.rules, spec.key);
    let label = |value: &str| words::rule_value(rules.game(), key, value);
    let choices: Element<'a, Message> = if room.is_host() {
        let choice = |value: &str| {
            let change = rules.clone().with(key, value).ok().map(|rules| confirm::change_rules(room, rules));
            widgets::choice(label(value), rules.get(key) == value, change).into()
        };
        let typed = Some(rules.get(key)).filter(|value| !spec.values.contains(value));
        row(spec.values.iter().copied().chain(typed).map(choice)).spacing(6).wrap().into()
    } else {
        let colour = if rules.get(key) == spec.default { theme::text() } else { theme::highlight() };
        text(label(rules.get(key))).color(colour).into()
    };
    labelled(words::rule(rules.game(), key), choices).into()
}

fn colours<'a>(room: &RoomView) -> Element<'a, Message> {
    let is_taken = |tint: Tint| room.lobby.seated().any(|player| player.id != room.me && player.tint == tint);
    let own = room.me().map_or(Tint::PALETTE[0], |me| me.tint);
    widgets::explained(widgets::swatches(own, is_taken, Message::Recolour), t!("your-colour"))
}

fn address(visit: &Visit) -> Element<'_, Message> {
    let address = visit.addresses.first().map(ToString::to_string).unwrap_or_default();
    let locked = visit.room.lobby.locked.then(|| muted(t!("room-password-needed")));
    let line = row![
        locked,
        muted(t!("room-address")),
        bold(address.clone()),
        chip(t!("copy"), Look::Plain, Message::Copy(address))
    ];
    widgets::explained(line.spacing(10).align_y(Center), t!("room-address-hint"))
}

fn details<'a>(screen: &'a Screen, room: &'a RoomView) -> Column<'a, Message> {
    let grade = |grade| {
        widgets::choice(words::band(grade), grade == room.lobby.grade, Message::from(Manage::SetGrade(grade)))
            .into()
    };
    let title = input(room.lobby.title.as_str(), &screen.title)
        .on_input(Message::TypeTitle)
        .on_submit(Message::FinishTyping(None));
    let placeholder = if room.lobby.locked { t!("room-password-set") } else { t!("room-password-none") };
    let password = input(&placeholder, &screen.password)
        .on_input(Message::TypePassword)
        .on_submit(Message::FinishTyping(None));
    let clear =
        room.lobby.locked.then(|| chip(t!("room-password-clear"), Look::Link, Message::ClearPassword));
    column![
        labelled(t!("room-title"), field(title.padding([7, 10]).width(300))),
        labelled(t!("room-password"), field(password.padding([7, 10]).width(300))).push(clear),
        labelled(
            t!("grade-label"),
            row([None].into_iter().chain(Grade::ALL.map(Some)).map(grade)).spacing(6).wrap()
        ),
    ]
}
