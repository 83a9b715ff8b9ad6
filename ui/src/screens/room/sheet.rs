//! The score sheet: a line for each player and a column for each round.

use iced::{
    Center, Element, Fill, Right,
    widget::{Column, Row, column, container, row, space},
};
use parlor_assets::t;
use parlor_engine::room::{
    RoomView,
    evening::{Goal, SheetLine},
};

use super::{Message, Question, confirm};
use crate::{
    describe,
    theme::{self, Look},
    widgets::{self, Line, Portrait, bold, button, caption, chip, muted},
    words,
};

const ROUNDS_ON_A_PAGE: usize = 10;
/// Room for the host's buttons.
const LEAST_COLUMNS: usize = 5;
const NAME_WIDTH: f32 = 210.0;
const ROUND_WIDTH: f32 = 38.0;
const TOTAL_WIDTH: f32 = 60.0;

pub(super) fn dialog(room: &RoomView, page: usize) -> Element<'_, Message> {
    let about =
        words::list([words::game(room.lobby.game())].into_iter().chain(describe::match_progress(room)));
    let body = if room.sheet().is_empty() { muted(t!("sheet-empty")).into() } else { table(room, page) };
    let reset = (room.is_host() && room.fixture().is_none() && !room.standings().is_empty())
        .then(|| button(t!("reset-standings"), Look::Plain, Message::from(Question::ResetStandings)));
    let end = confirm::end_match(room).map(|end| button(t!("end-match"), Look::Plain, end));
    let orders = (reset.is_some() || end.is_some()).then(|| row![reset, space::horizontal(), end]);
    let content = column![
        widgets::title(t!("sheet-heading"), Message::Dismiss),
        muted(about),
        container(body).max_height(360),
        orders
    ];
    widgets::dialog(content, width(room) + 48.0, Message::Dismiss)
}

/// `None` unless the viewer has played in the match.
pub(super) fn own_place(room: &RoomView) -> Option<usize> {
    let me = room.me()?;
    room.sheet().ranked().into_iter().find(|(_, line)| line.who.is(me)).map(|(place, _)| place)
}

/// Wide enough for the names and a page of rounds, and no wider, so that the eye can follow a line.
pub(super) fn width(room: &RoomView) -> f32 {
    let columns = (last_round(room) as usize).clamp(LEAST_COLUMNS, ROUNDS_ON_A_PAGE);
    NAME_WIDTH + ROUND_WIDTH * columns as f32 + TOTAL_WIDTH
}

/// The rounds of a match that are still to come have their columns already.
fn last_round(room: &RoomView) -> u32 {
    let sheet = room.sheet();
    match room.goal() {
        Goal::Rounds(count) if !sheet.is_finished() => sheet.rounds().max(count.into()),
        _ => sheet.rounds(),
    }
}

/// `page` is counted back from the one with the latest round.
pub(super) fn table(room: &RoomView, page: usize) -> Element<'_, Message> {
    let sheet = room.sheet();
    let rounds: Vec<_> = sheet.rounds_kept().collect();
    let last_page = rounds.len().saturating_sub(1) / ROUNDS_ON_A_PAGE;
    let page = page.min(last_page);
    let first = (last_page - page) * ROUNDS_ON_A_PAGE;
    let first_number = rounds.get(first).copied().unwrap_or(1);
    let numbers: Vec<_> = (first_number..=last_round(room)).take(ROUNDS_ON_A_PAGE).collect();

    let turn = |label: &str, to: Option<usize>| {
        (last_page > 0)
            .then(|| chip(label.to_owned(), Look::Plain, to.map(Message::TurnSheet)).padding([2, 9]))
    };
    let corner = row![
        caption(t!("sheet-round")),
        turn("‹", (page < last_page).then_some(page + 1)),
        turn("›", page.checked_sub(1))
    ];
    let heading = row![corner.spacing(6).align_y(Center).width(Fill)]
        .extend(numbers.iter().map(|number| cell(Line::bold(number).size(12).color(theme::muted()))))
        .push(caption(t!("sheet-total")).width(TOTAL_WIDTH).align_x(Right));
    let columns = first..first + numbers.len();
    let lines = sheet.ranked().into_iter().map(|(_, entry)| line(room, entry, columns.clone()).into());
    let all = column![heading.align_y(Center), Column::with_children(lines).spacing(4)];
    widgets::scroller(all.spacing(6)).into()
}

fn cell<'a>(content: Line) -> Element<'a, Message> {
    content.fit().center_x(ROUND_WIDTH).into()
}

fn line<'a>(room: &RoomView, line: &SheetLine, columns: std::ops::Range<usize>) -> Row<'a, Message> {
    let score = |index: usize| {
        cell(match line.scores.get(index) {
            Some(&Some(score)) if score > 0 => Line::bold(words::gain(score)).size(13).color(theme::good()),
            Some(&Some(score)) => Line::muted(words::gain(score)).size(13),
            // They sat this one out.
            Some(None) => Line::muted("·").size(13),
            None => Line::muted(""),
        })
    };
    let is_mine = room.me().is_some_and(|me| line.who.is(me));
    let name = Line::bold(&line.who.name).color(if is_mine { theme::highlight() } else { theme::text() });
    let who = row![Portrait::of_contestant(room, &line.who).view(24.0), name.fit().width(Fill)];
    row![who.spacing(8).align_y(Center).width(Fill)]
        .extend(columns.map(score))
        .push(bold(words::number(line.total)).size(16).width(TOTAL_WIDTH).align_x(Right))
        .align_y(Center)
}
