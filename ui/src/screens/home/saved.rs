//! The tournaments and the games that can be gone back to.

use iced::{
    Center, Element, Fill, padding,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    node::{SavedRoom, SavedTournament},
    room::RoomId,
};

use super::Message;
use crate::{
    games,
    screens::tournament,
    theme::{self, Look},
    widgets::{self, Line, art, button},
    words,
};

const IN_SIGHT: usize = 2;
const HEIGHT: f32 = 46.0;
const PICTURE_HEIGHT: f32 = 34.0;
const GAP: f32 = 8.0;

/// What so many take, with the gap under them.
pub(super) fn height_of(count: usize) -> f32 {
    count.min(IN_SIGHT) as f32 * (HEIGHT + GAP)
}

pub(super) fn view<'a>(tournaments: &[SavedTournament], rooms: &[SavedRoom]) -> Option<Element<'a, Message>> {
    let count = tournaments.len() + rooms.len();
    let cards = tournaments.iter().map(of_tournament).chain(rooms.iter().map(of_room));
    (count > 0).then(|| widgets::scroller(column(cards).spacing(GAP)).height(height_of(count) - GAP).into())
}

fn of_tournament<'a>(saved: &SavedTournament) -> Element<'a, Message> {
    let stage = (saved.stages > 0).then(|| t!("hall-stage", stage = saved.stages));
    let about = words::list(stage.into_iter().chain([words::moment(saved.saved_ms, words::DATE_AND_TIME)]));
    let title = t!("entry-saved", title = saved.title.as_str());
    card(saved.id, tournament::card::emblem(PICTURE_HEIGHT), title, about)
}

fn of_room<'a>(SavedRoom { lobby, saved_ms }: &SavedRoom) -> Element<'a, Message> {
    let names: Vec<_> = lobby.seated().map(|player| player.name.as_str()).collect();
    let about = words::list([
        lobby.title.to_string(),
        words::moment(*saved_ms, words::DATE_AND_TIME),
        names.join(", "),
    ]);
    let picture = art::picture(Some(lobby.game()), games::picture, 58, PICTURE_HEIGHT);
    card(lobby.id, picture, t!("saved-game", game = words::game(lobby.game())), about)
}

fn card<'a>(id: RoomId, picture: Element<'a, Message>, title: String, about: String) -> Element<'a, Message> {
    let line = row![
        column![Line::bold(title).fit(), Line::muted(about).size(12).fit()].width(Fill),
        button(t!("saved-discard"), Look::Danger, Message::Discard(id)).padding([7, 12]),
        button(t!("saved-resume"), Look::Primary, Message::Resume(id)).at_least(124).padding([7, 12]),
    ];
    let content = row![picture, line.spacing(6).align_y(Center)].spacing(12).align_y(Center);
    container(content).padding(padding::left(6).right(9)).center_y(HEIGHT).style(theme::call_out(12.0)).into()
}
