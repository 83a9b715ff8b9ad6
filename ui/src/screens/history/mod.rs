//! The history. It opens on the latest rounds of all games, and each game has a page of its own.
//! So has each tournament.

mod figures;
mod rounds;
mod tournaments;

use std::sync::Arc;

use iced::{
    Element, Fill,
    widget::{Column, column, row, text},
};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Seat},
    store::{PastTournament, RoundKey},
    tournament::Tournament,
};

use crate::{
    files::{Contents, Page, Query, Report, Summary},
    theme::{self, Look},
    widgets::{self, bold, button, caption, field, input, muted},
    words,
};

pub(crate) struct Screen {
    page: Page,
    path: String,
    lists_all_tournaments: bool,
    /// On top of the page.
    tournament: Option<tournaments::Screen>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    /// `None` is all games together.
    Show(Option<GameId>),
    Replay(RoundKey),
    Review(RoundKey, Seat),
    ListAllTournaments,
    OpenTournament(Arc<PastTournament>),
    ShowTab(tournaments::Tab),
    Export(Arc<Tournament>),
    TypePath(String),
    OpenPath,
    Browse,
    Paste,
}

/// What a page has below its tabs, and in its sidebar.
struct Parts<'a> {
    body: Column<'a, Message>,
    caption: Option<String>,
    aside: Column<'a, Message>,
}

impl Screen {
    pub(crate) fn new(page: Page) -> Self {
        Self { page, path: String::new(), lists_all_tournaments: false, tournament: None }
    }

    pub(crate) fn show(&mut self, page: Page) {
        self.page = page;
    }

    pub(crate) fn open_tournament(&mut self, report: Report) {
        self.tournament = Some(tournaments::Screen::new(report));
    }

    pub(crate) fn shows_tournament(&self) -> bool {
        self.tournament.is_some()
    }

    pub(crate) fn close_tournament(&mut self) {
        self.tournament = None;
    }

    /// Returns what must be read. The page on show stays until the next one has been.
    pub(crate) fn update(&mut self, message: Message) -> Option<Query> {
        match message {
            Message::Back | Message::Browse | Message::Paste | Message::Export(_) => None,
            Message::ListAllTournaments => {
                self.lists_all_tournaments = true;
                None
            }
            Message::OpenTournament(past) => Some(Query::Tournament(past)),
            Message::ShowTab(tab) => {
                self.tournament.as_mut()?.show(tab);
                None
            }
            Message::Show(game) => Some(Query::Page(game)),
            Message::TypePath(path) => {
                self.path = path;
                None
            }
            Message::OpenPath => Some(Query::File(self.path.trim().trim_matches(['"', '\'']).into())),
            Message::Replay(round) => Some(Query::Round(round)),
            Message::Review(round, seat) => Some(Query::Review(round, seat)),
        }
    }

    fn parts(&self) -> Parts<'_> {
        let alone = |body| Parts { body, caption: None, aside: Column::new() };
        match &self.page.contents {
            Err(cause) => alone(column![text(cause).color(theme::bad())]),
            Ok(Contents { rounds, tournaments, .. }) if rounds.is_empty() && tournaments.is_empty() => {
                let words = match self.page.game {
                    Some(game) => t!("history-empty", game = words::game(game)),
                    None => t!("history-nothing"),
                };
                alone(column![muted(words).size(15)])
            }
            Ok(Contents { rounds, tournaments, summary: Summary::Ratings(own) }) => Parts {
                body: column![
                    tournaments::list(tournaments, self.lists_all_tournaments),
                    rounds::by_evening(rounds, self.page.read_ms).spacing(16)
                ],
                caption: Some(t!("history-ratings")),
                aside: figures::ratings(own),
            },
            Ok(Contents { rounds, summary: Summary::Game(overview), .. }) => Parts {
                body: figures::of_game(overview),
                caption: Some(t!("history-recent")),
                aside: rounds::of_one_game(rounds),
            },
        }
    }

    pub(crate) fn view(&self) -> Element<'_, Message> {
        if let Some(tournament) = &self.tournament {
            return tournament.view();
        }
        let tab = |game: Option<GameId>| {
            let label = game.map_or_else(|| t!("history-all"), words::game);
            widgets::choice(label, game == self.page.game, Message::Show(game)).into()
        };
        let tabs = [None].into_iter().chain(GameId::ALL.iter().copied().map(Some)).map(tab);
        let parts = self.parts();
        let main =
            column![row(tabs).spacing(6).wrap(), widgets::scroller(parts.body.spacing(16).width(Fill))];
        let path = input(&t!("replay-open-placeholder"), &self.path)
            .size(13)
            .on_input(Message::TypePath)
            .on_submit(Message::OpenPath);
        let sidebar = column![
            parts.caption.map(caption),
            widgets::scroller(parts.aside.width(Fill)).height(Fill),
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
