//! The organiser gives a table's players their places by hand.

use iced::{
    Center, Element, Fill,
    widget::{Row, column, row, space},
};
use parlor_assets::t;
use parlor_engine::tournament::{Order, Table, Tournament};

use super::{Dialog, Message};
use crate::{
    theme::Look,
    widgets::{self, Line, Portrait, button, choice, heading, muted, panel_button},
    words,
};

#[derive(Debug, Clone)]
pub(crate) struct Correction {
    stage: usize,
    table: usize,
    /// In seat order. `None` until the table has a result, or a choice is made.
    places: Option<Vec<u8>>,
}

impl Correction {
    pub(super) fn new(stage: usize, index: usize, table: &Table) -> Self {
        Self { stage, table: index, places: table.result.as_ref().map(|result| result.places.clone()) }
    }

    fn with(&self, places: Vec<u8>) -> Message {
        Message::Open(Dialog::Correct(Self { places: Some(places), ..*self }))
    }

    pub(super) fn view<'a>(&self, tournament: &'a Tournament) -> Option<Element<'a, Message>> {
        let table = tournament.stages().get(self.stage)?.tables.get(self.table)?;
        let choices: Element<'a, Message> = if table.players.len() == 2 {
            self.winners(tournament, table).into()
        } else {
            let lines = (0..table.players.len()).map(|seat| self.places_of(tournament, table, seat).into());
            widgets::scroller(column(lines).spacing(6)).into()
        };
        let is_changed = table.result.as_ref().map(|result| &result.places) != self.places.as_ref();
        // To confirm a void table's places makes it a draw.
        let save =
            self.places.clone().filter(|_| is_changed || table.is_void()).map(|places| {
                Message::Order(Order::Correct { stage: self.stage, table: self.table, places })
            });
        let is_open = table.result.is_none() && !tournament.is_over();
        let content = column![
            heading(words::list([
                t!("hall-stage", stage = self.stage + 1),
                t!("hall-table", number = self.table + 1)
            ])),
            muted(if is_open { t!("hall-decide-hint") } else { t!("hall-correct-hint") }),
            choices,
            row![
                space::horizontal(),
                button(t!("cancel"), Look::Plain, Message::Dismiss),
                button(t!("hall-correct-yes"), Look::Primary, save),
            ]
            .spacing(8),
        ];
        Some(widgets::dialog(content, 600.0, Message::Dismiss))
    }

    /// For a table of two.
    fn winners<'a>(&self, tournament: &Tournament, table: &Table) -> Row<'a, Message> {
        let outcome = |label: String, places: [u8; 2]| {
            let look = if self.places.as_deref() == Some(&places) { Look::Chosen } else { Look::Plain };
            panel_button(Line::bold(label).fit(), look, self.with(places.to_vec())).padding(12).width(Fill)
        };
        let win =
            |seat: usize| t!("result-winner", name = tournament.name_of(table.players[seat]).to_string());
        let draw = (table.advancing == 0).then(|| outcome(t!("result-draw"), [1, 1]));
        row![outcome(win(0), [1, 2]), draw, outcome(win(1), [2, 1])].spacing(8)
    }

    fn places_of<'a>(&self, tournament: &Tournament, table: &Table, seat: usize) -> Row<'a, Message> {
        let last = table.players.len() as u8;
        let person = tournament.entrant(table.players[seat]).map(|entrant| &entrant.person);
        let choices = (1..=last).map(|place| {
            let mut places = self.places.clone().unwrap_or_else(|| vec![last; last.into()]);
            let is_chosen = self.places.is_some() && places[seat] == place;
            places[seat] = place;
            choice(place.to_string(), is_chosen, self.with(places)).at_least(32).into()
        });
        row![
            person.map(|person| Portrait::in_tournament(person).view(28.0)),
            person.map(|person| Line::bold(&person.name).fit().width(Fill)),
            row(choices).spacing(4),
        ]
        .spacing(10)
        .align_y(Center)
    }
}
