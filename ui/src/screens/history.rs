//! One game's figures, rating curve and leaderboard, and its recent rounds.

use iced::{
    Center, Element, Fill, Right,
    widget::{Column, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    store::{Overview, PastRound, RoundKey, Standing},
};

use crate::{
    files::{Page, Query},
    theme::{self, Look},
    widgets::{self, Line, bold, button, caption, chart, chip, field, heading, input, muted},
    words,
};

/// A title is earned after this many rated rounds.
const PROVEN: u32 = 5;
const PEOPLE_SHOWN: usize = 100;

pub(crate) struct Screen {
    page: Page,
    path: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Show(GameId),
    Replay(RoundKey),
    TypePath(String),
    OpenPath,
    Browse,
    Paste,
}

impl Screen {
    pub(crate) fn new(page: Page) -> Self {
        Self { page, path: String::new() }
    }

    pub(crate) fn show(&mut self, page: Page) {
        self.page = page;
    }

    /// Returns what must be read. The page on show stays until the next one has been.
    pub(crate) fn update(&mut self, message: Message) -> Option<Query> {
        match message {
            Message::Back | Message::Browse | Message::Paste => None,
            Message::Show(game) => Some(Query::Page(Some(game))),
            Message::TypePath(path) => {
                self.path = path;
                None
            }
            Message::OpenPath => Some(Query::File(self.path.trim().trim_matches(['"', '\'']).into())),
            Message::Replay(round) => Some(Query::Round(round)),
        }
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        let tab = |&game: &GameId| {
            widgets::choice(words::game(game), game == self.page.game, Message::Show(game)).into()
        };
        let body = match &self.page.overview {
            Err(cause) => column![text(cause).color(theme::bad())],
            Ok(overview) if overview.recent.is_empty() => {
                column![muted(t!("history-empty", game = words::game(self.page.game))).size(15)]
            }
            Ok(overview) => figures(overview),
        };
        let main = column![
            row(GameId::ALL.iter().map(tab)).spacing(6).wrap(),
            widgets::scroller(body.spacing(16).width(Fill))
        ];
        let rounds = self
            .page
            .overview
            .iter()
            .flat_map(|overview| &overview.recent)
            .map(|(key, round)| past(*key, round));
        let path = input(&t!("replay-open-placeholder"), &self.path)
            .size(13)
            .on_input(Message::TypePath)
            .on_submit(Message::OpenPath);
        let sidebar = column![
            caption(t!("history-recent")),
            widgets::scroller(Column::with_children(rounds).spacing(12)).height(Fill),
            field(path)
        ];
        let bar = row![
            button(t!("back"), Look::Plain, Message::Back),
            bold(t!("history")).size(17).width(Fill),
            row![
                button(t!("replay-open"), Look::Plain, Message::Browse),
                button(t!("replay-paste"), Look::Plain, Message::Paste)
            ]
            .spacing(6),
        ];
        widgets::page(bar.spacing(18), main.spacing(20).padding([24, 32]), sidebar.spacing(12))
    }
}

fn title(standing: &Standing) -> String {
    match standing.rating().0 {
        _ if standing.rounds < PROVEN => t!("title-newcomer"),
        ..1400 => t!("title-beginner"),
        1400..1550 => t!("title-amateur"),
        1550..1700 => t!("title-club"),
        1700..1850 => t!("title-expert"),
        1850..2000 => t!("title-master"),
        2000.. => t!("title-grandmaster"),
    }
}

fn figures(overview: &Overview) -> Column<'_, Message> {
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
        figure(words::list([t!("history-rating"), title(me)]), me.rating().0.to_string(), 3),
        figure(t!("history-rounds"), me.rounds.to_string(), 2),
        figure(t!("history-wins"), me.wins.to_string(), 2),
        figure(
            t!("history-win-rate"),
            format!("{:.0}%", 100.0 * f64::from(me.wins) / f64::from(me.rounds.max(1))),
            2
        ),
        figure(t!("history-score"), me.score.to_string().replace('-', "−"), 2),
    ];
    let curve = container(chart::line(overview.curve.iter().map(|rating| rating.0).collect(), 150.0))
        .padding(12)
        .style(theme::card);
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
        let words = [
            words::list([one.name.to_string(), title(one)]),
            one.rating().0.to_string(),
            one.rounds.to_string(),
            record,
        ];
        cells(place.to_string(), words, if one.is_me { theme::highlight() } else { theme::text() })
    });
    let board = container(Column::with_children([header].into_iter().chain(people)).spacing(10))
        .padding(16)
        .style(theme::card);
    column![own.spacing(12), curve, bots, heading(t!("history-board")), board]
}

fn past<'a>(key: RoundKey, round: &PastRound) -> Element<'a, Message> {
    let (seat, outcome) = (round.seat.index(), &round.outcome);
    let others: Vec<_> = round
        .names
        .iter()
        .enumerate()
        .filter(|&(index, _)| index != seat)
        .map(|(_, name)| name.as_str())
        .collect();
    let place = outcome.places.get(seat).map(|&place| words::place(place)).unwrap_or_default();
    let colour = if outcome.winner() == Some(round.seat) { theme::highlight() } else { theme::muted() };
    let about = column![
        Line::plain(t!("history-against", names = others.join(", "))).fit(),
        muted(words::moment(round.finished_ms, "%Y-%m-%d %H:%M")).size(12)
    ];
    row![
        bold(place).color(colour).width(50),
        about.width(Fill),
        chip(t!("replay"), Look::Plain, Message::Replay(key))
    ]
    .spacing(8)
    .align_y(Center)
    .into()
}
