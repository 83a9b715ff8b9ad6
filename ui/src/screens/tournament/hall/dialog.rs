//! Which dialog is open in a tournament, over the hall or over a table.

use iced::{
    Element,
    widget::{column, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    node::PhoneGate,
    text::Chat,
    tournament::{Order, Tournament},
};

use super::{Context, Message, Question, Screen, confirm, correction::Correction, entrants};
use crate::{
    screens::{phones, rules},
    theme::Look,
    widgets::{self, button, field, heading, input, muted},
};

pub(super) const ANNOUNCEMENT: &str = "announcement";

#[derive(Debug, Clone)]
pub(crate) enum Dialog {
    /// Of this stage's game.
    Rules(usize),
    Announce,
    Entrants,
    Phones,
    Correct(Correction),
    Confirm(Question),
}

impl Dialog {
    pub(super) fn is_outdated(&self, context: Context<'_>) -> bool {
        match self {
            Self::Rules(_) => false,
            Self::Phones => !context.hall.tournament.lets_phones_join(),
            Self::Announce | Self::Entrants | Self::Correct(_) => !context.hall.is_organiser,
            Self::Confirm(question) => question.is_outdated(context),
        }
    }
}

impl Screen {
    pub(crate) fn dialog<'a>(&'a self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let tournament = &*context.hall.tournament;
        Some(match self.dialog.as_ref()? {
            Dialog::Rules(stage) => {
                let rules = tournament.programme().rules(*stage);
                let is_playing =
                    context.room.and_then(|room| room.playing()).is_some_and(|round| round.seat.is_some());
                rules::page(rules, (!is_playing).then_some(Message::Teach(rules.game())), Message::Dismiss)
            }
            Dialog::Announce => announcement(tournament, &self.draft),
            Dialog::Entrants => entrants::dialog(context.hall),
            Dialog::Phones => {
                let gate = PhoneGate::of_hall(context.hall, context.addresses)?;
                phones::dialog(gate, confirm::turn_phones_off(context.hall), Message::Dismiss)
            }
            Dialog::Correct(correction) => correction.view(tournament)?,
            Dialog::Confirm(question) => question.view(context),
        })
    }
}

fn announcement<'a>(tournament: &Tournament, draft: &'a str) -> Element<'a, Message> {
    let text = input(&t!("hall-announce-example"), draft)
        .id(ANNOUNCEMENT)
        .on_input(Message::TypeAnnouncement)
        .on_submit(Message::Announce);
    let take_down = Message::Order(Order::Announce(Chat::default()));
    let buttons = row![
        tournament.announcement().map(|_| button(t!("hall-take-down"), Look::Plain, take_down)),
        space::horizontal(),
        button(t!("cancel"), Look::Plain, Message::Dismiss),
        button(
            t!("hall-announce-yes"),
            Look::Primary,
            (!draft.trim().is_empty()).then_some(Message::Announce)
        ),
    ];
    let content = column![
        heading(t!("hall-announce")),
        muted(t!("hall-announce-hint")),
        field(text),
        buttons.spacing(8)
    ];
    widgets::dialog(content, 560.0, Message::Dismiss)
}
