//! Past tournaments: their list, and the page that each opens to.

use iced::{
    Center, Element, Fill, Size,
    widget::{Column, column, container, responsive, row, scrollable},
};
use parlor_assets::t;
use parlor_engine::tournament::{Table, Tournament};

use super::{Message, rounds};
use crate::{
    files::{ListedTournament, Report},
    screens::tournament::{bracket, standings},
    theme::{self, Look},
    widgets::{self, Line, button, caption, chip, heading, muted},
    words,
};

/// More would push tonight's rounds out of sight, so the rest are listed on request.
const USUALLY_LISTED: usize = 3;

/// A part of a tournament's page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Bracket,
    Standings,
    Results,
}

/// The latest first.
pub(super) fn list(tournaments: &[ListedTournament], is_whole: bool) -> Option<Column<'_, Message>> {
    if tournaments.is_empty() {
        return None;
    }
    let shown = if is_whole { tournaments.len() } else { USUALLY_LISTED };
    let more = (tournaments.len() > shown).then(|| {
        chip(
            t!("history-all-tournaments", count = tournaments.len()),
            Look::Link,
            Message::ListAllTournaments,
        )
    });
    let title = row![heading(t!("history-tournaments")), more].spacing(14).align_y(Center);
    Some(column![title].extend(tournaments.iter().take(shown).map(card)).spacing(8))
}

fn card(listed: &ListedTournament) -> Element<'_, Message> {
    let tournament = &listed.past.tournament;
    let place = match listed.place {
        _ if !tournament.is_over() => Line::muted(t!("tournament-unfinished")),
        Some(place) => {
            let place_of = t!(
                "history-place-of",
                place = words::place(u8::try_from(place).unwrap_or(u8::MAX)),
                count = tournament.entrants().count()
            );
            Line::bold(place_of).size(15).color(if place == 1 { theme::highlight() } else { theme::text() })
        }
        None => Line::muted(t!("history-not-entered")),
    };
    let about = column![
        Line::bold(&tournament.programme().title).fit(),
        Line::muted(about(tournament)).size(13).fit()
    ];
    let content = row![about.width(Fill), place.fit()].spacing(12).align_y(Center);
    let open = Message::OpenTournament(listed.past.clone());
    widgets::panel_button(content, Look::Card, open).padding([12, 16]).width(Fill).into()
}

fn about(tournament: &Tournament) -> String {
    let programme = tournament.programme();
    let games = programme.game_ids();
    words::list([
        words::moment(tournament.opened_ms(), words::DATE_AND_TIME),
        words::tournament::games(&games),
        words::tournament::format(programme.format),
    ])
}

/// One tournament's page.
pub(super) struct Screen {
    report: Report,
    tab: Tab,
}

impl Screen {
    pub(super) fn new(report: Report) -> Self {
        Self { tab: if report.bracket.is_some() { Tab::Bracket } else { Tab::Standings }, report }
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
    }

    pub(super) fn view(&self) -> Element<'_, Message> {
        let Report { past, standings, bracket, .. } = &self.report;
        let tournament = &past.tournament;
        let tab = |label, tab| widgets::choice(label, tab == self.tab, Message::ShowTab(tab));
        let tabs = row![
            bracket.is_some().then(|| tab(t!("hall-bracket"), Tab::Bracket)),
            tab(t!("hall-standings"), Tab::Standings),
            tab(t!("history-results"), Tab::Results),
        ];
        let body: Element<'_, Message> = match (self.tab, bracket) {
            (Tab::Bracket, Some(bracket)) => {
                let marks = bracket::Marks { me: past.me, ..Default::default() };
                let bar = || scrollable::Scrollbar::new().width(6).scroller_width(6);
                widgets::scroller(container(bracket::view(tournament, bracket, &marks, 1.1)).padding([0, 10]))
                    .direction(scrollable::Direction::Both { vertical: bar(), horizontal: bar() })
                    .width(Fill)
                    .height(Fill)
                    .into()
            }
            (Tab::Results, _) => widgets::scroller(self.results()).into(),
            _ => responsive(move |size: Size| {
                widgets::scroller(standings::view(tournament, standings, past.me, size.width)).into()
            })
            .into(),
        };
        let unfinished = (!tournament.is_over()).then(|| t!("tournament-unfinished"));
        let bar = row![
            button(t!("back"), Look::Plain, Message::Back),
            Line::bold(&tournament.programme().title).size(17).fit().max_width(320),
            Line::muted(words::list([about(tournament)].into_iter().chain(unfinished))).fit().width(Fill),
            button(t!("history-export"), Look::Plain, Message::Export(past.tournament.clone())),
        ];
        let sidebar = column![caption(t!("history-your-games")), widgets::scroller(self.own_games())];
        let main = column![tabs.spacing(6), body].spacing(20).padding([24, 32]);
        widgets::page(bar.spacing(18), main, sidebar.spacing(12))
    }

    fn stage_name(&self, stage: usize) -> String {
        let game = self.report.past.tournament.programme().rules(stage).game();
        words::list([t!("bracket-stage", stage = stage + 1), words::game(game)])
    }

    fn results(&self) -> Column<'_, Message> {
        let past = &self.report.past;
        let line = |table: &Table| {
            let parts = [words::tournament::table(&past.tournament, table)].into_iter();
            let words = words::list(parts.chain(table.is_corrected().then(|| t!("history-corrected"))));
            let is_mine = past.me.is_some_and(|me| table.players.contains(&me));
            if is_mine { widgets::bold(words).into() } else { widgets::plain(words).into() }
        };
        let mut stages = Column::new().spacing(12);
        for (index, stage) in past.tournament.stages().iter().enumerate() {
            let tables = Column::with_children(stage.tables.iter().map(line)).spacing(8);
            stages = stages.push(widgets::bold(self.stage_name(index)).size(16));
            stages = stages.push(container(tables).padding([12, 16]).width(Fill).style(theme::card));
        }
        stages
    }

    fn own_games(&self) -> Column<'_, Message> {
        if self.report.rounds.is_empty() {
            return column![muted(t!("history-no-games")).size(13)];
        }
        let rounds = self.report.rounds.iter();
        Column::with_children(rounds.map(|(stage, listed)| rounds::narrow(listed, self.stage_name(*stage))))
            .spacing(14)
    }
}
