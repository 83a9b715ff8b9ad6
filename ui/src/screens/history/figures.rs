//! The player's ratings, and one game's figures, rating curve and leaderboard.

use iced::{
    Center, Fill, Right,
    widget::{Column, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    room::evening::PROVISIONAL_ROUNDS,
    store::{Overview, Standing},
};

use super::Message;
use crate::{
    theme::{self, Look},
    widgets::{Line, bold, chart, heading, muted, panel_button},
    words,
};

const PEOPLE_SHOWN: usize = 100;

/// Each leads to its game's page.
pub(super) fn ratings(own: &[(GameId, Standing)]) -> Column<'_, Message> {
    if own.is_empty() {
        return column![muted(t!("history-no-ratings")).size(13)];
    }
    let line = |(game, standing): &(GameId, Standing)| {
        let about =
            column![Line::bold(words::game(*game)).fit(), Line::muted(title(standing)).size(12).fit()];
        let line = row![about.width(Fill), bold(rating(standing)).size(20), muted("›").size(20)];
        panel_button(line.spacing(10).align_y(Center), Look::Card, Message::Show(Some(*game)))
            .padding([10, 14])
            .width(Fill)
            .into()
    };
    let note = provisional_note(own.iter().map(|(_, standing)| standing));
    Column::with_children(own.iter().map(line)).push(note).spacing(8)
}

fn rating(standing: &Standing) -> String {
    words::rating_figure(standing.rating(), standing.is_provisional())
}

/// Says what the question mark means, if any of these ratings has one.
fn provisional_note<'a>(mut shown: impl Iterator<Item = &'a Standing>) -> Option<text::Text<'a>> {
    let words = t!("history-provisional", rounds = PROVISIONAL_ROUNDS);
    shown.any(Standing::is_provisional).then(|| muted(words).size(12))
}

fn title(standing: &Standing) -> String {
    match standing.rating().0 {
        _ if standing.is_provisional() => t!("title-newcomer"),
        ..1400 => t!("title-beginner"),
        1400..1550 => t!("title-amateur"),
        1550..1700 => t!("title-club"),
        1700..1850 => t!("title-expert"),
        1850..2000 => t!("title-master"),
        2000.. => t!("title-grandmaster"),
    }
}

pub(super) fn of_game(overview: &Overview) -> Column<'_, Message> {
    let bots = overview
        .against_bots
        .as_ref()
        .map(|own| muted(t!("history-bots", rounds = own.rounds, wins = own.wins, score = own.score)));
    let Some(me) = overview.people.iter().find(|one| one.is_me) else { return column![bots] };
    let figure = |label: String, value: String, share| {
        container(column![bold(value).size(24), Line::muted(label).size(13).fit()])
            .padding([12, 16])
            .width(iced::Length::FillPortion(share))
            .style(theme::card)
    };
    let own = row![
        figure(words::list([t!("history-rating"), title(me)]), rating(me), 3),
        figure(t!("history-rounds"), me.rounds.to_string(), 2),
        figure(t!("history-wins"), me.wins.to_string(), 2),
        figure(
            t!("history-win-rate"),
            format!("{:.0}%", 100.0 * f64::from(me.wins) / f64::from(me.rounds.max(1))),
            2
        ),
        figure(t!("history-score"), me.score.to_string().replace('-', "−"), 2),
    ];
    let curve = (!overview.curve.is_empty()).then(|| {
        let chart = chart::line(overview.curve.iter().map(|rating| rating.0).collect(), 150.0);
        container(chart).padding(12).style(theme::card)
    });
    let cells = |place: String, [name, rating, rounds, record]: [String; 4], colour| {
        let cell = |words: String| text(words).color(colour);
        let line = row![
            cell(place).width(24),
            Line::plain(name).color(colour).fit().width(Fill),
            cell(rating).width(60).align_x(Right),
            cell(rounds).width(70).align_x(Right)
        ];
        line.push(cell(record).width(250).align_x(Right)).spacing(8).into()
    };
    let header = cells(
        String::new(),
        [String::new(), t!("history-rating"), t!("history-rounds"), t!("history-record")],
        theme::muted(),
    );
    let people = overview.people.iter().zip(1..).take(PEOPLE_SHOWN).map(|(one, place): (_, u32)| {
        let [won, level, lost] = one.head_to_head;
        let record = if one.is_me {
            t!("tag-you")
        } else {
            t!("history-head-to-head", won = won, level = level, lost = lost)
        };
        let words =
            [words::list([one.name.to_string(), title(one)]), rating(one), one.rounds.to_string(), record];
        cells(place.to_string(), words, if one.is_me { theme::highlight() } else { theme::text() })
    });
    let board = container(Column::with_children([header].into_iter().chain(people)).spacing(10))
        .padding(16)
        .style(theme::card);
    column![
        own.spacing(12),
        curve,
        bots,
        heading(t!("history-board")),
        board,
        provisional_note(overview.people.iter())
    ]
}
