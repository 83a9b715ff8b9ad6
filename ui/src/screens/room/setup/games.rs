//! Choosing another game.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Rules},
    room::RoomView,
    store::Settings,
};

use crate::{
    games,
    screens::room::{Message, confirm},
    theme::{self, Look},
    widgets::{self, Line, art, muted, panel_button},
    words,
};

const TIMER: &str = "timer";

/// The turn timer of the last game that could have one. It belongs to the table more than to the game.
#[derive(Default)]
pub(in crate::screens::room) struct TurnTimer(Option<String>);

impl TurnTimer {
    pub(in crate::screens::room) fn note(&mut self, rules: &Rules) {
        if !rules.get(TIMER).is_empty() {
            self.0 = rules.turn_time().map(|_| rules.get(TIMER).to_owned());
        }
    }

    fn carried_into(&self, rules: Rules) -> Rules {
        self.0.as_ref().and_then(|timer| rules.clone().with(TIMER, timer).ok()).unwrap_or(rules)
    }
}

/// Each game comes with the rules that it was last hosted with.
pub(in crate::screens::room) fn dialog<'a>(
    room: &RoomView,
    settings: &Settings,
    timer: &TurnTimer,
) -> Element<'a, Message> {
    let choice = |&game: &GameId| {
        let (look, message) = if game == room.lobby.game() {
            (Look::Chosen, Message::Dismiss)
        } else {
            (Look::Card, confirm::change_rules(room, timer.carried_into(settings.rules(game))))
        };
        let words = column![
            Line::bold(words::game(game)).size(16).color(theme::text()).fit(),
            muted(words::about_game(game)).size(13),
            muted(words::player_count(game)).size(12),
        ];
        let content = row![art::picture(Some(game), games::picture, 88, 76.0), words.spacing(2).width(Fill)];
        panel_button(content.spacing(12).height(84).align_y(Center), look, message)
            .padding(8)
            .width(Fill)
            .into()
    };
    let rows = GameId::ALL.chunks(2).map(|pair| row(pair.iter().map(choice)).spacing(10).into());
    let content = column![
        widgets::title(t!("change-game"), Message::Dismiss),
        widgets::scroller(Column::with_children(rows).spacing(10)),
    ];
    widgets::dialog(content, 720.0, Message::Dismiss)
}
