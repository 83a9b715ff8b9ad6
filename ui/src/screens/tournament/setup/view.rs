//! How the setup's three pages look.

use iced::{
    Center, Element, Fill, padding,
    widget::{Column, Row, column, container, row, space, stack},
};
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Rules},
    tournament::{Format, MAX_ENTRANTS, MAX_STAGE_LIMIT},
};

use super::{Form, Message, Page};
use crate::{
    games,
    screens::{rules_editor, tournament::wording},
    theme::{self, Look},
    widgets::{self, Line, art, bold, button, chip, choice, field, heading, input, muted, panel_button},
    words,
};

const WIDTH: f32 = 860.0;
/// What the title, the footer and the margins leave of the smallest window. It is the same on every
/// page and for every choice, so that no button moves from under the pointer.
const BODY_HEIGHT: f32 = 404.0;
const ROUNDS: [u8; 6] = [1, 2, 3, 5, 10, 20];

impl Form {
    pub(in crate::screens) fn view(&self) -> Element<'_, Message> {
        let rules = match self.page {
            Page::Rules(game) => self.position_of(game).map(|index| &self.programme.games[index]),
            Page::Main | Page::Options => None,
        };
        let (title, body) = match (rules, self.page) {
            (Some(rules), _) => (words::game(rules.game()), rules_page(rules)),
            (None, Page::Options) => (t!("setup-options"), self.options_page()),
            (None, _) => (t!("setup-heading"), self.main_page()),
        };
        let top = if self.page == Page::Main {
            row![
                heading(title).width(Fill),
                button(t!("setup-options"), Look::Plain, Message::Turn(Page::Options)),
                button(t!("cancel"), Look::Plain, Message::Close),
            ]
        } else {
            row![heading(title).width(Fill), button(t!("back"), Look::Plain, Message::Turn(Page::Main))]
        };
        let body = widgets::scroller(body).height(BODY_HEIGHT);
        widgets::dialog(column![top.spacing(8).align_y(Center), body, self.footer()], WIDTH, Message::Close)
    }

    fn main_page(&self) -> Column<'_, Message> {
        let title = input(self.programme.title.as_str(), &self.title)
            .id("tournament-title")
            .on_input(Message::TypeTitle)
            .on_submit(Message::Create);
        let who = row![
            field(title),
            choice(t!("setup-play"), self.plays, Message::Play(true)),
            choice(t!("setup-only-organise"), !self.plays, Message::Play(false)),
        ];
        let hint = if self.is_games_night { t!("setup-night-hint") } else { String::new() };
        let kind = row![
            choice(t!("setup-one-game"), !self.is_games_night, Message::GamesNight(false)),
            choice(t!("tournament-games-night"), self.is_games_night, Message::GamesNight(true)),
            Line::muted(hint).size(13).fit().padding(padding::left(6)),
        ];
        column![
            who.spacing(6).align_y(Center),
            kind.spacing(6).align_y(Center),
            row(GameId::ALL.iter().map(|&game| self.tile(game))).spacing(8),
            row(Format::ALL.iter().map(|&format| self.format_card(format))).spacing(8),
        ]
        .spacing(12)
    }

    /// A chosen game has the way to its rules under it.
    fn tile(&self, game: GameId) -> Element<'_, Message> {
        let position = self.position_of(game);
        let number = position.filter(|_| self.is_games_night).map(|index| {
            let disc = container(bold((index + 1).to_string()).color(theme::INK)).center(24);
            container(disc.style(theme::filled(theme::ACCENT, 12.0))).padding(4)
        });
        let content = column![
            stack![art::picture(Some(game), games::picture, Fill, 66.0), number],
            Line::bold(words::game(game)).size(13).fit(),
        ];
        let look = if position.is_some() { Look::Chosen } else { Look::Card };
        let rules = position.map(|index| {
            column![
                chip(t!("rules"), Look::Plain, Message::Turn(Page::Rules(game))).width(Fill).padding([4, 6]),
                muted(wording::about_rules(&self.programme.games[index])).size(11).center().width(Fill),
            ]
            .spacing(3)
        });
        column![
            panel_button(content.spacing(5).align_x(Center), look, Message::Pick(game))
                .padding(6)
                .width(Fill),
            container(rules).height(76).clip(true),
        ]
        .spacing(5)
        .width(Fill)
        .into()
    }

    fn format_card(&self, format: Format) -> Element<'_, Message> {
        let look = if format == self.programme.format { Look::Chosen } else { Look::Card };
        let content = column![
            Line::bold(words::tournament::format(format)).size(15).fit(),
            muted(wording::about_format(format)).size(13),
        ];
        panel_button(content.spacing(3).width(Fill).height(82), look, Message::Format(format))
            .padding([10, 12])
            .width(Fill)
            .into()
    }

    fn options_page(&self) -> Column<'_, Message> {
        let programme = &self.programme;
        let most_seats = programme.games.iter().map(|rules| *rules.game().seats().end()).max().unwrap_or(2);
        let size = programme.table_size.map_or(most_seats, |size| size.min(most_seats));
        let sizes = (2..=most_seats).map(|seats| {
            let chosen = Message::TableSize((seats < most_seats).then_some(seats));
            choice(seats.to_string(), seats == size, chosen).at_least(40).into()
        });
        let rounds = ROUNDS.map(|rounds| {
            choice(rounds.to_string(), rounds == programme.rounds, Message::Rounds(rounds))
                .at_least(40)
                .into()
        });
        let bots = [(t!("value-off"), false), (t!("value-on"), true)].map(|(label, is_on)| {
            choice(label, is_on == programme.fills_with_bots, Message::FillWithBots(is_on)).into()
        });
        let password = input(&t!("room-password-none"), &self.password).on_input(Message::TypePassword);
        // A choice that could change nothing is left out.
        let has_stages = programme.format != Format::Knockout;
        let has_larger_tables = most_seats > 2;
        column![
            has_stages.then(|| option(t!("setup-stages"), t!("setup-stages-hint"), self.stages())),
            option(t!("setup-rounds"), t!("setup-rounds-hint"), row(rounds)),
            has_larger_tables.then(|| option(
                t!("setup-table-size"),
                t!("setup-table-size-hint"),
                row(sizes)
            )),
            has_larger_tables.then(|| option(t!("setup-bots"), t!("setup-bots-hint"), row(bots))),
            option(t!("room-password"), t!("setup-password-hint"), row![field(password)]),
        ]
        .spacing(18)
    }

    fn stages(&self) -> Row<'_, Message> {
        let limit = self.programme.stage_limit;
        let usual = self.estimate.map_or(1, |estimate| estimate.stages.min(MAX_STAGE_LIMIT.into()) as u16);
        let count = limit.unwrap_or(usual);
        let set = |count| (1..=MAX_STAGE_LIMIT).contains(&count).then_some(Message::Stages(Some(count)));
        row![
            choice(t!("setup-stages-usual"), limit.is_none(), Message::Stages(None)),
            step("−", set(count.saturating_sub(1))),
            bold(count.to_string()).center().width(30),
            step("+", set(count + 1)),
        ]
    }

    fn footer(&self) -> Row<'_, Message> {
        // Past sixteen, nobody knows to the person how many will come.
        let stride = |field| {
            if field < 16 {
                1
            } else if field < 32 {
                4
            } else {
                16
            }
        };
        let set = |field| (2..=MAX_ENTRANTS).contains(&field).then_some(Message::Field(field));
        let estimate = self.estimate.map(|estimate| {
            let time = t!("setup-estimate", time = wording::rough_time(estimate.time), count = self.field);
            column![
                Line::bold(time).size(15).fit(),
                muted(t!("setup-stage-count", count = estimate.stages)).size(12)
            ]
        });
        row![
            step("−", set(self.field - stride(self.field - 1))),
            bold(self.field.to_string()).center().width(30),
            step("+", set(self.field + stride(self.field))),
            space().width(4),
            container(estimate).width(Fill),
            button(t!("setup-create"), Look::Primary, Message::Create).at_least(220).padding(12),
        ]
        .spacing(6)
        .align_y(Center)
    }
}

fn rules_page<'a>(rules: &Rules) -> Column<'a, Message> {
    let options = rules.specs().iter().map(|spec| rules_editor::option(rules, spec, Message::SetRules));
    column![rules_editor::presets(rules, Message::SetRules)].extend(options).spacing(14)
}

fn option<'a>(name: String, hint: String, choices: Row<'a, Message>) -> Row<'a, Message> {
    let about = column![bold(name), muted(hint).size(12)].spacing(2).width(Fill);
    row![about, choices.spacing(6).align_y(Center).width(Fill)].spacing(20).align_y(Center)
}

fn step<'a>(sign: &str, message: Option<Message>) -> Element<'a, Message> {
    button(sign.to_owned(), Look::Plain, message).at_least(34).padding([6, 8]).into()
}
