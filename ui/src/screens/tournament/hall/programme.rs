//! The sidebar before the start: what will be played, for about how long, and how to come in.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::Rules,
    node::PhoneGate,
    tournament::{HallView, Order},
};

use super::{Context, Dialog, Message};
use crate::{
    games,
    screens::{phones, tournament::wording},
    theme::Look,
    widgets::{self, Line, art, bold, caption, chip, muted, panel_button},
    words,
};

/// The stage that is being played, or else the next.
pub(super) fn stage_at_hand(hall: &HallView) -> usize {
    let paired = hall.tournament.stages().len();
    if hall.tournament.is_between_stages() { paired } else { paired.saturating_sub(1) }
}

pub(super) fn view(context: Context<'_>) -> Column<'_, Message> {
    let Context { hall, .. } = context;
    let (tournament, programme) = (&hall.tournament, hall.tournament.programme());
    let count = tournament.entrants().count();
    let estimate = (count >= 2).then(|| {
        let time = t!("setup-estimate", time = wording::rough_time(hall.summary.time_left), count = count);
        column![bold(time), muted(t!("setup-stage-count", count = hall.summary.expected_stages)).size(13)]
    });
    let terms = [
        (programme.rounds > 1).then(|| t!("hall-rounds", count = programme.rounds)),
        programme.table_size.map(|size| t!("hall-table-size", count = size)),
        programme.fills_with_bots.then(|| t!("setup-bots")),
    ];
    let terms = words::list(terms.into_iter().flatten());
    let content = column![
        column(programme.games.iter().enumerate().map(|(stage, rules)| game(stage, rules))).spacing(6),
        column![
            bold(words::tournament::format(programme.format)),
            muted(wording::about_format(programme.format)).size(13),
            (!terms.is_empty()).then(|| muted(terms).size(13)),
        ],
        estimate,
        muted(words::tournament::tie_breaks(tournament)).size(12),
    ];
    column![
        caption(t!("hall-programme")),
        widgets::scroller(content.spacing(14)).height(Fill),
        way_in(context)
    ]
    .spacing(10)
}

fn game<'a>(stage: usize, rules: &Rules) -> Element<'a, Message> {
    let words = column![
        Line::bold(words::game(rules.game())).fit(),
        Line::muted(wording::about_rules(rules)).size(12).fit(),
    ];
    let content = row![art::picture(Some(rules.game()), games::picture, 54, 40.0), words.width(Fill)];
    panel_button(content.spacing(10).align_y(Center), Look::Card, Message::Open(Dialog::Rules(stage)))
        .padding(5)
        .width(Fill)
        .into()
}

/// For those who cannot see the tournament in their list.
pub(super) fn way_in<'a>(Context { hall, addresses, .. }: Context<'_>) -> Option<Column<'a, Message>> {
    let address = addresses.first().filter(|_| !hall.tournament.is_over())?.to_string();
    let label = [Some(t!("address-heading")), hall.tournament.is_locked().then(|| t!("room-locked"))];
    let words = column![
        Line::muted(words::list(label.into_iter().flatten())).size(12).fit(),
        Line::bold(&address).size(15).fit(),
    ];
    let line = row![words.width(Fill), chip(t!("copy"), Look::Plain, Message::Copy(address))];
    let phones = match PhoneGate::of_hall(hall, addresses) {
        Some(gate) => {
            let open = chip(t!("phones-enlarge"), Look::Plain, Message::Open(Dialog::Phones));
            let words = column![
                Line::muted(t!("phones-short")).size(12).fit(),
                phones::address_and_code(&gate, 13),
                open
            ];
            let invitation =
                row![widgets::qr_code(gate.url(), 108.0), words.spacing(3)].spacing(10).align_y(Center);
            let warning = hall.is_organiser.then(|| muted(t!("phones-privacy")).size(11));
            Some(column![invitation, warning].spacing(6).into())
        }
        None => hall.is_organiser.then(|| {
            let turn_on = Message::Order(Order::SetPhones(true));
            Element::from(chip(t!("phones-turn-on"), Look::Plain, turn_on).width(Fill))
        }),
    };
    Some(column![widgets::divider(), line.spacing(8).align_y(Center), phones].spacing(10))
}
