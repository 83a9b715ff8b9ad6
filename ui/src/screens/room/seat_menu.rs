//! The menu on a seat: what a player can do with their own, and the host with anyone's.

use std::time::Duration;

use iced::{
    Center, Element, Fill,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::Level,
    room::{
        Attendance, Kind, Player, RoomView, Tint,
        evening::EveningRequest,
        wire::{Manage, Request},
    },
    store::Settings,
};

use super::{Dialog, Message, Question, confirm, next, tags};
use crate::{
    theme::Look,
    widgets::{self, Line, Portrait, bold, button, muted, panel_button},
    words,
};

/// The button that opens a player's menu, if the viewer has one for them.
pub(super) fn opener<'a>(room: &RoomView, player: &Player) -> Option<Element<'a, Message>> {
    let dots = panel_button(
        bold("···").size(15).line_height(1.0),
        Look::Plain,
        Message::Open(Dialog::Seat(player.id)),
    );
    (room.fixture().is_none() && (room.is_host() || player.id == room.me))
        .then(|| dots.padding([4, 7]).into())
}

pub(super) fn dialog<'a>(
    room: &'a RoomView,
    player: &'a Player,
    settings: &Settings,
    now: Duration,
) -> Element<'a, Message> {
    let about = Line::muted(tags::all(room, player, now));
    let who = widgets::person(Portrait::of_player(room, player), &player.name, about).push(button(
        t!("close"),
        Look::Plain,
        Message::Dismiss,
    ));
    let items = match player.kind {
        _ if player.id == room.me => own_items(room, player, settings),
        _ if !room.is_host() => Column::new(),
        Kind::Person(_) => guests_items(room, player),
        Kind::Bot(level) => column![levels(player, level), removal_of_bot(room, player)],
        Kind::Companion(_) => column![removal_of_bot(room, player)],
    };
    let table_items = column![
        next::start_anyway(room).map(|start| item(t!("start-anyway"), t!("start-anyway-hint"), start)),
        confirm::end_match(room).map(|end| item(t!("end-match"), confirm::end_match_hint(room), end)),
    ];
    let items = column![items.spacing(6), table_items.spacing(6)].spacing(6);
    widgets::dialog(column![who, widgets::scroller(items)], 440.0, Message::Dismiss)
}

fn item<'a>(label: String, hint: String, message: impl Into<Option<Message>>) -> Element<'a, Message> {
    let words = column![bold(label), muted(hint).size(12)].width(Fill);
    panel_button(words, Look::Plain, message).padding([7, 12]).width(Fill).into()
}

fn is_in_round(room: &RoomView, player: &Player) -> bool {
    room.playing().is_some_and(|round| round.info.seat_of(player.id).is_some())
}

fn own_items<'a>(room: &RoomView, me: &Player, settings: &Settings) -> Column<'a, Message> {
    let is_taken = |tint: Tint| room.lobby.seated().any(|other| other.id != me.id && other.tint == tint);
    let colours = row![muted(t!("your-colour")), widgets::swatches(me.tint, is_taken, Message::Recolour)];
    let watch = room.my_seat().map(|_| {
        if is_in_round(room, me) {
            item(t!("just-watch"), t!("refused-round-in-progress"), None)
        } else {
            item(t!("just-watch"), t!("just-watch-hint"), Message::Request(Request::Stand))
        }
    });
    let queue = next::queue_choice(room)
        .and_then(|(status, choice)| choice.map(|choice| item(choice.label, status, choice.message)));
    let faces = widgets::faces(&me.name, me.tint, settings.avatar(), Message::PickFace);
    column![colours.spacing(12).align_y(Center), faces, watch, queue]
}

fn guests_items<'a>(room: &RoomView, guest: &Player) -> Column<'a, Message> {
    let id = guest.id;
    let is_seated = room.lobby.seat_of(id).is_some() && guest.attendance() != Attendance::Left;
    let bot = (is_seated && !guest.gives_way() && !guest.is_on_auto_play())
        .then(|| item(t!("menu-bot-in"), t!("menu-bot-in-hint"), Message::Ask(EveningRequest::PutBotIn(id))));
    let bench = (is_seated && !room.is_benched(id)).then(|| {
        let hint =
            if is_in_round(room, guest) { t!("menu-bench-after-round") } else { t!("menu-bench-hint") };
        item(t!("menu-bench"), hint, Message::Ask(EveningRequest::Bench(id)))
    });
    let hand_over = (guest.attendance() == Attendance::Here && !guest.is_on_phone())
        .then(|| item(t!("make-host"), t!("confirm-hand-over-hint"), Message::from(Question::HandOver(id))));
    column![
        bot,
        bench,
        hand_over,
        item(t!("seat-remove"), t!("menu-remove-hint"), Message::from(Question::Remove(id))),
        item(t!("menu-ban"), t!("confirm-kick-hint"), Message::from(Question::Ban(id))),
    ]
}

fn levels<'a>(bot: &Player, current: Level) -> Element<'a, Message> {
    let choice = |level| {
        let set = Message::Ask(EveningRequest::SetBotLevel(bot.id, level));
        widgets::choice(words::level(level), level == current, set).into()
    };
    let line = row![muted(t!("menu-level")), row(Level::ALL.map(choice)).spacing(6)];
    line.spacing(12).padding([4, 0]).align_y(Center).into()
}

fn removal_of_bot<'a>(room: &RoomView, bot: &Player) -> Element<'a, Message> {
    if is_in_round(room, bot) {
        item(t!("seat-remove"), t!("refused-round-in-progress"), None)
    } else {
        item(t!("seat-remove"), t!("menu-remove-bot-hint"), Message::from(Manage::Kick(bot.id)))
    }
}
