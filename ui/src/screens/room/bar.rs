//! The bar on top of a room: what is being played, and the ways out of it.

use std::time::Duration;

use iced::{
    Center, Fill,
    widget::{Row, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::Visit,
    room::{Player, wire::Request},
};

use super::{
    Dialog, Message,
    confirm::{self, Departure, Question},
};
use crate::{
    describe,
    games::{self, Scene},
    theme::{self, Look},
    widgets::{self, Line, button, muted},
    words,
};

pub(super) fn view<'a>(visit: &'a Visit, scene: Option<Scene<'_>>) -> Row<'a, Message> {
    let room = &*visit.room;
    let round_number = scene.map(|scene| t!("round-number", number = scene.round.info.number));
    let progress = describe::match_progress(room).or(round_number);
    let about = words::list(
        // The progress goes first, since a narrow bar cuts the line short.
        progress
            .into_iter()
            .chain([describe::rules(&room.lobby.rules)])
            .chain(room.lobby.grade.map(words::grade))
            .chain(scene.into_iter().flat_map(games::about_round)),
    );
    let ping = visit.ping.map(|ping| {
        let colour = if ping < Duration::from_millis(80) { theme::good() } else { theme::bad() };
        row![widgets::dot(colour), muted(t!("ping", ms = ping.as_millis().max(1))).size(13)]
            .spacing(6)
            .padding([0, 12])
            .align_y(Center)
    });
    let leave = confirm::depart(room, Departure::Leave);
    let resign = room
        .playing()
        .and_then(|round| round.seat)
        .map(|_| button(t!("resign"), Look::Plain, Message::from(Question::Resign)).at_least(88));
    // A host who has lost their seat stays on auto-play, only so that nobody waits for their Ready.
    let is_auto = room.my_seat().is_some() && room.me().is_some_and(Player::is_on_auto_play);
    let auto_play = (is_auto || resign.is_some()).then(|| {
        let (label, look) =
            if is_auto { (t!("auto-play-off"), Look::Primary) } else { (t!("auto-play"), Look::Plain) };
        button(label, look, Message::Request(Request::AutoPlay(!is_auto))).at_least(104)
    });
    row![
        button(t!("leave"), Look::Plain, leave),
        Line::bold(room.lobby.title.as_str()).size(17).fit().padding([0, 10]).max_width(240),
        Line::muted(about).fit().padding([0, 10]).width(Fill),
        ping,
        auto_play,
        button(t!("rules"), Look::Plain, Message::Open(Dialog::Rules)).at_least(80),
        resign,
        widgets::settings_button(Message::Settings),
    ]
    .spacing(8)
}
