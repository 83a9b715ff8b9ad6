//! A tournament on the first screen: one that is on the network, or one that can be gone back to.

use iced::{
    Center, Element, Fill, padding,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::node::{EntryError, TournamentAdvert};

use crate::{
    screens::room_card::Entry,
    theme::{self, Look},
    widgets::{Line, button, panel_button, podium},
    words,
};

const HEIGHT: f32 = 64.0;

/// Stands where a room has its game's picture.
pub(in crate::screens) fn emblem<'a, Message: 'a>(height: f32) -> Element<'a, Message> {
    container(podium::crown(30.0)).center_x(58).center_y(height).style(theme::filled(theme::INK, 8.0)).into()
}

pub(in crate::screens) fn view(advert: &TournamentAdvert, is_there: bool) -> Element<'_, Entry> {
    let is_open = is_there && advert.programme.is_some();
    let watch = Entry { room: advert.id, only_watches: true };
    let main = Entry { only_watches: !advert.takes_entries, ..watch };
    let buttons = is_open.then(|| {
        let label = if advert.takes_entries { t!("entry-enter") } else { t!("hall-watch") };
        row![
            advert.takes_entries.then(|| button(t!("enter-watching"), Look::Plain, watch).padding([8, 12])),
            button(label, Look::Primary, main).at_least(124).padding([8, 12]),
        ]
        .spacing(6)
    });
    let words = column![Line::bold(&advert.title).size(16).fit(), about(advert, is_there).size(13).fit()];
    let content = row![emblem(HEIGHT - 12.0), words.spacing(2).width(Fill), buttons];
    let card = container(content.spacing(12).align_y(Center))
        .padding(padding::left(6).right(9))
        .center_y(HEIGHT)
        .width(Fill)
        .style(theme::call_out(12.0));
    panel_button(card, Look::Card, is_open.then_some(main)).width(Fill).into()
}

fn about(advert: &TournamentAdvert, is_there: bool) -> Line {
    let Some((format, games)) = &advert.programme else {
        return Line::muted(t!("room-you-must-update")).color(theme::bad());
    };
    if !is_there {
        return Line::muted(words::tournament::entry_error(&EntryError::NotFound));
    }
    let (stage, stages) = advert.stages;
    let facts = [
        Some(words::tournament::games(games)),
        Some(t!("entry-entered", count = advert.entrants)),
        (stage > 0).then(|| t!("hall-stage-of", stage = stage, stages = stages)),
        advert.is_locked.then(|| t!("room-locked")),
        Some(words::tournament::format(*format)),
        Some(advert.organiser.name.to_string()),
    ];
    Line::muted(words::list(facts.into_iter().flatten()))
}
