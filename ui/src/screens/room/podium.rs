//! The end of a match: its best three, the sheet, and what to play next.

use std::time::Duration;

use iced::{
    Center, Color, Element, Fill, Size,
    widget::{column, container, responsive, row, stack},
};
use parlor_assets::t;
use parlor_engine::room::{Player, RoomView, evening::SheetLine};

use super::{Dialog, Message, Scenery, next, sheet, stage};
use crate::{
    choice::Choice,
    games,
    theme::{self, Look},
    widgets::{
        Line, Portrait, button, plain,
        podium::{self, Step},
    },
    words,
};

/// The main area of the smallest window. The podium grows with a taller one.
const LEAST_HEIGHT: f32 = 584.0;

pub(super) fn view(room: &RoomView, sheet_page: usize, now: Duration) -> Element<'_, Message> {
    let own_place = sheet::own_place(room);
    let content = move |size: Size| {
        let scale = (size.height / LEAST_HEIGHT).clamp(1.0, 1.5);
        let colour = if own_place == Some(1) { theme::ACCENT } else { theme::CHALK };
        let title = Line::bold(title(room, own_place)).size((30.0 * scale) as u8).color(colour);
        let sheet = container(sheet::table(room, sheet_page))
            .padding([12, 18])
            .max_width(sheet::width(room) + 36.0)
            .style(theme::card);
        let status = next::status_with_changes(room, now);
        let content = column![
            title.fit(),
            steps(room, scale),
            container(sheet).center_x(Fill).max_height(size.height - 240.0 * scale - 124.0),
            buttons(room, now),
            plain(status).size(13).color(theme::CHALK).center(),
        ];
        container(content.spacing(10.0 * scale).align_x(Center)).padding([8, 24]).center(Fill).into()
    };
    let confetti = is_cheered(own_place).then(podium::confetti);
    let ground = theme::blend(games::cloth(room.lobby.game()), Color::BLACK, 0.62);
    let layers = stack![container("").center(Fill), confetti, responsive(content)];
    container(layers).style(theme::filled(ground, 0.0)).into()
}

/// Whoever has lost is not showered with confetti.
pub(super) fn is_cheered(own_place: Option<usize>) -> bool {
    own_place.is_none_or(|place| place == 1)
}

pub(super) fn last_round() -> Choice<Message> {
    Choice::plain("last-round", t!("last-round"), Message::Show(Scenery::Table))
}

pub(super) fn title(room: &RoomView, own_place: Option<usize>) -> String {
    match (room.sheet().leader(), own_place) {
        (Some(_), Some(1)) => t!("result-match-yours"),
        (None, Some(1)) => t!("podium-you-share"),
        (Some(leader), _) => t!("result-match", name = leader.who.name.as_str()),
        (None, _) => t!("podium-shared"),
    }
}

fn steps(room: &RoomView, scale: f32) -> Element<'_, Message> {
    let step = |(place, line): (usize, &SheetLine)| Step {
        place,
        portrait: Portrait::of_contestant(room, &line.who),
        name: line.who.name.to_string(),
        score: words::number(line.total),
    };
    podium::steps(room.sheet().ranked().into_iter().map(step), scale)
}

fn buttons<'a>(room: &RoomView, now: Duration) -> Element<'a, Message> {
    let has_table = stage::round_for_table(room).is_some();
    let back = || next::back_to_room().button();
    let elsewhere = if room.is_host() {
        button(t!("another-game"), Look::Plain, Message::Open(Dialog::Games))
    } else {
        back()
    };
    // Five buttons would not fit, so the host has the way back until Ready, and Start anyway after it.
    let has_said_ready = room.me().and_then(Player::person).is_some_and(|me| me.ready);
    let buttons = row![
        has_table.then(|| last_round().button()),
        (room.is_host() && !has_said_ready).then(back),
        elsewhere,
        next::hosts_choice(room, now).filter(|_| !room.awaits_my_ready()).map(Choice::button),
        next::ready(room, t!("play-again")).map(|ready| ready.button().at_least(150)),
    ];
    buttons.spacing(10).into()
}
