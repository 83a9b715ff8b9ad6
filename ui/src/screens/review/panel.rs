//! The column beside a review's picture: what is said of the move, the graph, the players, the moves
//! that mattered, and the way through the round.

use iced::{
    Center, Element, Fill, Size, Task,
    widget::{Column, Container, Id, column, container, progress_bar, responsive, row},
};
use parlor_assets::t;
use parlor_engine::{games::Seat, review::Note, room::RoomView};

use super::Message;
use crate::{
    choice::Choice,
    games::{self, Study},
    theme::{self, Look},
    widgets::{self, Line, Portrait, bold, button, caption, muted, panel_button, plain, scroll},
    words::{self, review as terms},
};

/// Tall enough for nearly every comment, so that what is below it stays under the pointer. Comments
/// on cards are the longest, and have no buttons.
const WORDS_ABOVE_BUTTONS: f32 = 88.0;
const WORDS_ALONE: f32 = 160.0;
const GRAPH_HEIGHT: f32 = 84.0;
/// In less, a line for each of them would leave no room for the moves that mattered.
const HEIGHT_FOR_MANY_PLAYERS: f32 = 630.0;
const CHOSEN_NOTE: Id = Id::new("chosen-note");

fn card<'a>(content: impl Into<Element<'a, Message>>) -> Container<'a, Message> {
    container(content).padding([10, 14]).width(Fill).style(theme::card)
}

pub(super) fn working<'a>(percent: u8) -> Column<'a, Message> {
    let content = column![
        bold(t!("review-working")).size(17),
        progress_bar(0.0..=100.0, percent.into()).girth(8).style(theme::progress),
        muted(t!("review-percent", percent = percent)),
        button(t!("cancel"), Look::Plain, Message::Close).width(Fill),
    ];
    column![card(content.spacing(12)).padding(16)]
}

pub(super) fn without_moves<'a>() -> Column<'a, Message> {
    column![card(plain(t!("review-no-moves"))).padding(16)]
}

/// `chosen` is the index of the note on show.
pub(super) fn view<'a>(study: Study<'a>, room: &'a RoomView, chosen: Option<usize>) -> Element<'a, Message> {
    let within = move |size: Size| {
        let has_room = study.round.info.lineup.len() <= 2 || size.height >= HEIGHT_FOR_MANY_PLAYERS;
        let players = players(study, room).filter(|_| has_room);
        column![comment(study), graph(study), players, notes(study, room, chosen), steps(study)]
            .spacing(10)
            .into()
    };
    responsive(within).into()
}

pub(super) fn scroll_to_chosen_note() -> Task<Message> {
    scroll::to_container(CHOSEN_NOTE)
}

pub(super) fn explain(study: Study<'_>) -> Option<Choice<Message>> {
    let is_on = study.explained_at.is_some();
    games::can_explain(study).then(|| Choice::switch("why", t!("review-show-why"), is_on, Message::Explain))
}

pub(super) fn retry(study: Study<'_>) -> Option<Choice<Message>> {
    games::has_retry(study.round.info.game())
        .then(|| Choice::primary("retry", t!("review-retry"), Message::Retry))
}

fn comment(study: Study<'_>) -> Element<'_, Message> {
    let comment = games::comment(study);
    let ink = study.note.map(|note| terms::colour(note.verdict));
    let sentences = comment.sentences.into_iter().map(|sentence| plain(sentence).size(13.5).into());
    let words =
        column![bold(comment.headline).size(16).color(ink.unwrap_or(theme::text()))].extend(sentences);
    let height = if retry(study).is_some() { WORDS_ABOVE_BUTTONS } else { WORDS_ALONE };
    let words = row![words.spacing(4).width(Fill), iced::widget::space().height(height)];
    let choices = [explain(study), retry(study)].into_iter().flatten();
    let buttons = row(choices.map(|choice| choice.button().width(Fill).padding([8, 4]).into())).spacing(8);
    let look = move |theme: &iced::Theme| {
        theme::card(theme).border(theme::outline(ink.unwrap_or(theme::edge()), 12.0))
    };
    card(column![words, buttons].spacing(8)).style(look).into()
}

fn graph(study: Study<'_>) -> Option<Element<'_, Message>> {
    let (title, graph) = games::graph(study)?;
    let graph = graph.view(study.n, study.review.course.turns.len(), Message::Seek);
    Some(card(column![caption(title), container(graph).height(GRAPH_HEIGHT)].spacing(2)).into())
}

fn players<'a>(study: Study<'a>, room: &'a RoomView) -> Option<Element<'a, Message>> {
    let player = |seat: Seat| {
        let about = Line::muted(games::performance(study, seat)?).size(12).fit();
        let name = Line::bold(study.round.name(seat)).size(13).fit().max_width(90);
        Some(
            row![Portrait::of_seat(room, study.round, seat)?.view(20.0), name, about]
                .spacing(8)
                .align_y(Center)
                .into(),
        )
    };
    let lines: Vec<_> = Seat::all(study.round.info.lineup.len()).filter_map(player).collect();
    (!lines.is_empty()).then(|| card(column(lines).spacing(6)).into())
}

fn notes<'a>(study: Study<'a>, room: &'a RoomView, chosen: Option<usize>) -> Element<'a, Message> {
    let entry = |(index, note): (usize, &Note)| {
        let what = format!("{}. {}", note.n, games::label(study.round.info.game(), note));
        let line = row![
            Portrait::of_seat(room, study.round, note.seat).map(|portrait| portrait.view(18.0)),
            Line::bold(what).size(13).color(theme::text()).fit().width(Fill),
            muted(words::capitalised(&terms::verdict(note.verdict)))
                .size(12)
                .color(terms::colour(note.verdict)),
        ];
        let is_chosen = chosen == Some(index);
        let look = if is_chosen { Look::Chosen } else { Look::Link };
        let button = panel_button(line.spacing(8).align_y(Center), look, Message::Turn(index));
        let entry = container(button.width(Fill).padding([4, 6]));
        if is_chosen { entry.id(CHOSEN_NOTE).into() } else { entry.into() }
    };
    let list: Element<'_, Message> = if study.review.notes.is_empty() {
        muted(t!("review-no-notes")).size(13).into()
    } else {
        widgets::scroller(column(study.review.notes.iter().enumerate().map(entry))).into()
    };
    card(column![caption(t!("review-notes")), list].spacing(4)).height(Fill).into()
}

fn steps<'a>(study: Study<'_>) -> Element<'a, Message> {
    let last = study.review.course.turns.len();
    let step = |(label, n): (&str, usize)| {
        let is_possible = n != study.n && (1..=last).contains(&n);
        button(label.to_owned(), Look::Plain, is_possible.then_some(Message::Seek(n)))
            .width(Fill)
            .padding([7, 0])
            .into()
    };
    row([("«", 1), ("‹", study.n - 1), ("›", study.n + 1), ("»", last)].map(step)).spacing(4).into()
}
