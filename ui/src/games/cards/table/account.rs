//! A finished deal: each place, and how its points arose. The cards that were left lie on the felt.

use std::collections::BTreeMap;

use iced::{
    Center, Element, Fill,
    widget::{column, row},
};
use parlor_assets::t;
use parlor_engine::games::{
    Seat,
    cards::{Standing, View},
};

use crate::{
    games::{cards::terms, scene::Scene},
    theme,
    widgets::{Line, Portrait, bold, muted},
    words,
};

pub(super) fn account<'a, Message: 'a>(scene: Scene<'a>, view: &View) -> Element<'a, Message> {
    let seats = view.table.players.len();
    let entry = |(seat, place, score): (Seat, u8, i32)| {
        let ink = match score {
            ..0 => theme::bad(),
            0 => theme::text(),
            1.. => theme::good(),
        };
        let who = row![
            Portrait::of_seat(scene.room, scene.round, seat)?.view(24.0),
            Line::bold(scene.round.name(seat)).fit().max_width(360.0 / seats as f32 - 20.0),
            bold(words::gain(score)).size(16).color(ink),
        ];
        let story = words::list([terms::place(place, seats)].into_iter().chain(reasons(scene, view, seat)));
        Some(column![who.spacing(6).align_y(Center), muted(story).size(13)].spacing(2).width(Fill).into())
    };
    row(scene.standings().into_iter().filter_map(entry)).spacing(12).padding([2, 0]).into()
}

pub(super) fn reasons(scene: Scene<'_>, view: &View, seat: Seat) -> Vec<String> {
    let mut sums = BTreeMap::new();
    for charge in view.under(scene.rules()).charges() {
        let is_payee = charge.to == seat;
        if is_payee || charge.from == seat {
            // A cause that has the same words for payer and payee comes to one figure.
            let sum = sums.entry((charge.cause, terms::cause(charge.cause, is_payee))).or_insert(0);
            *sum += if is_payee { i32::from(charge.points) } else { -i32::from(charge.points) };
        }
    }
    let player = view.table.players.get(seat.index());
    let gave_up =
        player.is_some_and(|player| matches!(player.standing, Standing::Sunk(_)) && player.cards > 0);
    let is_let_off = !view.table.house.is_tien_len() && player.is_some_and(|player| player.cards == 1);
    let remarks = [gave_up.then(|| t!("cards-gave-up")), is_let_off.then(|| t!("cards-one-left"))];
    let sums = sums.into_iter().map(|((_, cause), sum)| format!("{cause}\u{A0}{}", words::gain(sum)));
    remarks.into_iter().flatten().chain(sums).collect()
}
