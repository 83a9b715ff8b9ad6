//! What everyone must know wherever they are: trouble, a pause, and the organiser's announcement.
//!
//! Any corner of a table may hold a control, so the banners take room of their own and cover nothing.

use iced::{
    Center, Color, Element, Fill,
    widget::{Column, Row, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::{
    text::Chat,
    tournament::{Order, Trouble},
};

use super::{AtTable, Context, Message, Question, Screen};
use crate::{
    theme::{self, Look},
    widgets::{Line, bold, chip, plain},
};

impl Screen {
    pub(super) fn banners<'a>(&self, context: Context<'a>, is_at_table: bool) -> Column<'a, Message> {
        let hall = context.hall;
        let tournament = &*hall.tournament;
        let trouble = hall.trouble.map(|trouble| {
            let line = match trouble {
                Trouble::OrganiserLost { may_take_over, .. } => row![
                    plain(t!("tournament-organiser-lost", name = tournament.organiser().name.as_str()))
                        .width(Fill),
                    may_take_over.then(|| chip(
                        t!("hall-take-over"),
                        Look::Primary,
                        Message::from(Question::TakeOver)
                    )),
                ],
                _ => row![plain(t!("tournament-alone")).width(Fill)],
            };
            banner(line, theme::bad())
        });
        let pause = tournament.is_paused().then(|| {
            // The hall has that button already.
            let go_on = (hall.is_organiser && is_at_table)
                .then(|| chip(t!("hall-go-on"), Look::Primary, Message::Order(Order::Pause(false))));
            banner(row![bold(t!("tournament-paused")).width(Fill), go_on], theme::ACCENT)
        });
        let announcement =
            tournament.announcement().filter(|&text| !is_at_table || self.read.as_ref() != Some(text));
        let announcement = announcement.map(|said| {
            let line = row![
                Line::bold(&tournament.organiser().name).color(theme::highlight()).fit().max_width(160),
                text(said.as_str()).size(15).wrapping(text::Wrapping::WordOrGlyph).width(Fill),
                is_at_table.then(|| chip(t!("close"), Look::Plain, Message::CloseAnnouncement)),
            ];
            banner(line, theme::ACCENT)
        });
        column![trouble, pause, announcement].spacing(1)
    }
}

/// For a phone. It is served by the organiser, so it never has their trouble to tell of.
pub(super) fn words(context: Context<'_>) -> Vec<String> {
    let tournament = &*context.hall.tournament;
    let said =
        |text: &Chat| t!("setting-now", label = tournament.organiser().name.as_str(), value = text.as_str());
    tournament
        .is_paused()
        .then(|| t!("tournament-paused"))
        .into_iter()
        .chain(tournament.announcement().map(said))
        .collect()
}

impl<'a> AtTable<'a> {
    pub(crate) fn banner_words(self) -> Vec<String> {
        words(self.context)
    }

    pub(crate) fn banners(self) -> Element<'a, Message> {
        self.screen.banners(self.context, true).into()
    }
}

fn banner<'a>(line: Row<'a, Message>, colour: Color) -> Element<'a, Message> {
    container(line.spacing(12).align_y(Center))
        .padding([8, 24])
        .style(theme::filled(theme::blend(colour, theme::panel(), 0.18), 0.0))
        .into()
}
