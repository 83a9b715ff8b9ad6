//! What cannot be taken back asks first, and says what it will cost.

use iced::{
    Element,
    widget::{column, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    Fingerprint,
    protocol::is_phone,
    tournament::{HallView, Order, Trouble},
};

use super::{Context, Message};
use crate::{
    screens::room::Departure,
    theme::Look,
    widgets::{self, button, heading, muted},
};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Question {
    Depart(Departure),
    Withdraw,
    Remove(Fingerprint),
    End,
    TakeOver,
    /// While some have entered.
    TurnPhonesOff,
}

/// Departs, but asks first if anyone would lose by it.
pub(super) fn depart(context: Context<'_>, departure: Departure) -> Message {
    if costs_of_leaving(context).is_empty() {
        Message::Depart(departure)
    } else {
        Question::Depart(departure).into()
    }
}

/// `None` unless the viewer organises. It asks first if that would cut an entrant off.
pub(super) fn turn_phones_off(hall: &HallView) -> Option<Message> {
    if hall.tournament.entrants().any(|(_, entrant)| is_phone(entrant.person.fingerprint)) {
        hall.is_organiser.then(|| Question::TurnPhonesOff.into())
    } else {
        hall.is_organiser.then_some(Message::Order(Order::SetPhones(false)))
    }
}

fn costs_of_leaving(context: Context<'_>) -> Vec<String> {
    let hall = context.hall;
    let tournament = &hall.tournament;
    if !hall.is_organiser {
        return costs_of_withdrawing(context);
    }
    if tournament.is_over() {
        Vec::from_iter((!hall.may_leave).then(|| t!("hall-leave-untold")))
    } else if tournament.has_started() {
        let forfeit = context.is_playing().then(|| t!("hall-leave-forfeits"));
        forfeit.into_iter().chain([t!("hall-leave-organiser")]).collect()
    } else {
        let has_company = tournament.entrants().any(|(id, _)| Some(id) != hall.me);
        Vec::from_iter(has_company.then(|| t!("hall-leave-calls-off")))
    }
}

fn costs_of_withdrawing(context: Context<'_>) -> Vec<String> {
    if !context.is_contender() {
        return Vec::new();
    }
    let consequence = if !context.hall.tournament.has_started() {
        t!("hall-leave-unlisted")
    } else if context.hall.summary.takes_entries {
        t!("hall-leave-may-return")
    } else {
        t!("hall-leave-for-good")
    };
    context.is_playing().then(|| t!("hall-leave-forfeits")).into_iter().chain([consequence]).collect()
}

impl Question {
    pub(super) fn is_outdated(self, context: Context<'_>) -> bool {
        let hall = context.hall;
        match self {
            Self::Depart(_) => false,
            Self::TurnPhonesOff => !hall.is_organiser || !hall.tournament.lets_phones_join(),
            Self::Withdraw => !context.is_contender(),
            Self::Remove(_) | Self::End => !hall.is_organiser || hall.tournament.is_over(),
            Self::TakeOver => {
                !matches!(hall.trouble, Some(Trouble::OrganiserLost { may_take_over: true, .. }))
            }
        }
    }

    pub(super) fn yes(self) -> Message {
        match self {
            Self::Depart(departure) => Message::Depart(departure),
            Self::Withdraw => Message::Order(Order::Withdraw),
            Self::Remove(person) => Message::Order(Order::Remove(person)),
            Self::End => Message::Order(Order::End),
            Self::TakeOver => Message::Order(Order::TakeOver),
            Self::TurnPhonesOff => Message::Order(Order::SetPhones(false)),
        }
    }

    /// The question, what a yes will cost, and its label.
    pub(super) fn wording(self, context: Context<'_>) -> (String, Vec<String>, String) {
        let tournament = &context.hall.tournament;
        match self {
            Self::TurnPhonesOff => {
                (t!("phones-confirm-off"), vec![t!("phones-confirm-off-hint")], t!("phones-turn-off"))
            }
            Self::Depart(_) => (t!("hall-confirm-leave"), costs_of_leaving(context), t!("hall-leave-yes")),
            Self::Withdraw => {
                (t!("hall-confirm-withdraw"), costs_of_withdrawing(context), t!("hall-withdraw-yes"))
            }
            Self::Remove(person) => {
                let name = tournament.find(person).map(|id| tournament.name_of(id)).unwrap_or_default();
                let cost = if tournament.has_started() {
                    t!("hall-remove-hint")
                } else {
                    t!("hall-remove-early-hint")
                };
                (t!("confirm-kick", name = name.as_str()), vec![cost], t!("seat-remove"))
            }
            Self::End => (t!("hall-confirm-end"), vec![t!("hall-end-hint")], t!("hall-end-yes")),
            Self::TakeOver => {
                let hint = t!("hall-take-over-hint", name = tournament.organiser().name.as_str());
                (t!("hall-confirm-take-over"), vec![hint], t!("hall-take-over-yes"))
            }
        }
    }

    pub(super) fn view<'a>(self, context: Context<'_>) -> Element<'a, Message> {
        let (title, costs, yes) = self.wording(context);
        let buttons = row![
            space::horizontal(),
            button(t!("cancel"), Look::Plain, Message::Dismiss),
            button(yes, Look::Primary, self.yes()),
        ];
        let content = column![heading(title)]
            .extend(costs.into_iter().map(|cost| muted(cost).into()))
            .push(buttons.spacing(8));
        widgets::dialog(content, 480.0, Message::Dismiss)
    }
}
