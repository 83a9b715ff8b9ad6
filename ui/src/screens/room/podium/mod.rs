//! The end of a match: its best three, the sheet, and what to play next.

mod art;

pub(crate) use art::{confetti, crown};
use std::time::Duration;

use iced::{
    Bottom, Center, Color, Element, Fill, Size,
    widget::{Column, column, container, responsive, row, stack},
};
use parlor_assets::t;
use parlor_engine::{room::{Player, RoomView, evening::SheetLine}, text::Name};

use super::{Dialog, Message, Scenery, next, sheet, stage};
use crate::{
    games,
    theme::{self, Look},
    widgets::{Line, Portrait, bold, button, plain},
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
        let status = words::list(next::changes_of_seat(room).into_iter().chain([next::status(room, now)]));
        let content = column![
            title.fit(),
            steps(best(room), scale),
            container(sheet).center_x(Fill).max_height(size.height - 240.0 * scale - 124.0),
            buttons(room, now),
            plain(status).size(13).color(theme::CHALK).center(),
        ];
        container(content.spacing(10.0 * scale).align_x(Center)).padding([8, 24]).center(Fill).into()
    };
    // Whoever has lost is not showered with confetti.
    let confetti = own_place.is_none_or(|place| place == 1).then(art::confetti);
    let ground = theme::blend(games::cloth(room.lobby.game()), Color::BLACK, 0.62);
    let layers = stack![container("").center(Fill), confetti, responsive(content)];
    container(layers).style(theme::filled(ground, 0.0)).into()
}

fn title(room: &RoomView, own_place: Option<usize>) -> String {
    match (room.sheet().leader(), own_place) {
        (Some(_), Some(1)) => t!("result-match-yours"),
        (None, Some(1)) => t!("podium-you-share"),
        (Some(leader), _) => t!("result-match", name = leader.who.name.as_str()),
        (None, _) => t!("podium-shared"),
    }
}

/// Someone who may stand on a podium.
pub(crate) struct Step {
    pub(crate) place: usize,
    pub(crate) portrait: Portrait,
    pub(crate) name: Name,
    /// In words.
    pub(crate) score: String,
}

fn best(room: &RoomView) -> Vec<Step> {
    let step = |(place, line): (usize, &SheetLine)| Step {
        place,
        portrait: Portrait::of_contestant(room, &line.who),
        name: line.who.name.clone(),
        score: t!("podium-score", score = words::number(line.total)),
    };
    room.sheet().ranked().into_iter().map(step).collect()
}

/// `ranked` has the best first.
pub(crate) fn steps<'a, Message: 'a>(mut ranked: Vec<Step>, scale: f32) -> Element<'a, Message> {
    // Of those who share a lower place, either all have a step or none has.
    if let Some(left_out) = ranked.get(3).map(|step| step.place) {
        ranked.retain(|step| step.place == 1 || step.place < left_out);
    }
    // The winner stands in the middle.
    let steps = [1, 0, 2].into_iter().filter_map(|index| ranked.get(index));
    row(steps.map(|one| step(one, scale).into())).spacing(12).align_y(Bottom).into()
}

fn step<'a, Message: 'a>(&Step { place, portrait, ref name, ref score }: &Step, scale: f32) -> Column<'a, Message> {
    let (fill, ink) = if place == 1 { (theme::ACCENT, theme::INK) } else { (theme::raised(), theme::text()) };
    let height = [84.0, 64.0, 46.0][place.min(3) - 1] * scale;
    let width = 112.0 * scale;
    let words = column![
        bold(words::place(place.min(3) as u8)).size(17.0 * scale).line_height(1.2).color(ink),
        plain(score.clone()).size(12.0 * scale).color(ink),
    ];
    let block = container(words.align_x(Center))
        .padding(4)
        .center_x(width)
        .height(height)
        .style(theme::filled(fill, 10.0));
    column![
        (place == 1).then(|| art::crown(32.0 * scale)),
        portrait.view(48.0 * scale),
        Line::bold(name).size(15).color(theme::CHALK).fit().max_width(width),
        block,
    ]
    .spacing(3)
    .align_x(Center)
}

fn buttons<'a>(room: &RoomView, now: Duration) -> Element<'a, Message> {
    let has_table = stage::round_for_table(room).is_some();
    let back = || button(t!("back-to-room"), Look::Plain, Message::Show(Scenery::Lobby));
    let elsewhere = if room.is_host() {
        button(t!("another-game"), Look::Plain, Message::Open(Dialog::Games))
    } else {
        back()
    };
    // Five buttons would not fit, so the host has the way back until Ready, and Start anyway after it.
    let has_said_ready = room.me().and_then(Player::person).is_some_and(|me| me.ready);
    let buttons = row![
        has_table.then(|| button(t!("last-round"), Look::Plain, Message::Show(Scenery::Table))),
        (room.is_host() && !has_said_ready).then(back),
        elsewhere,
        next::hosts_button(room, now).filter(|_| !room.awaits_my_ready()),
        next::ready(room, t!("play-again")).map(|ready| ready.at_least(150)),
    ];
    buttons.spacing(10).into()
}
