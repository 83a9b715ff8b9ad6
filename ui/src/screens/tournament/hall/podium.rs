//! The end of a tournament: its best three, above the final standings.

use iced::{
    Center, Color, Element, Fill,
    widget::{column, container, space, stack},
};
use parlor_assets::t;
use parlor_engine::tournament::Standing;

use super::Context;
use crate::{
    games, theme,
    widgets::{
        Line, Portrait,
        podium::{self, Step},
    },
};

const HEIGHT: f32 = 296.0;

/// Whoever has missed the podium is not showered with confetti.
pub(super) fn is_cheered(context: Context<'_>) -> bool {
    context.standing().is_none_or(|standing| standing.place <= 3)
}

pub(super) fn view<'a, Message: 'a>(context: Context<'a>) -> Element<'a, Message> {
    let hall = context.hall;
    let step = |standing: &Standing| {
        let person = &hall.tournament.entrant(standing.entrant)?.person;
        // A knockout's places do not go by points.
        let score = match hall.summary.bracket {
            Some(_) => String::new(),
            None => standing.points.to_string(),
        };
        Some(Step {
            place: standing.place.into(),
            portrait: Portrait::in_tournament(person),
            name: person.name.to_string(),
            score,
        })
    };
    let steps = hall.summary.standings.iter().filter_map(step);
    let title = Line::bold(title(context)).size(28).color(if has_won(context) {
        theme::ACCENT
    } else {
        theme::CHALK
    });
    let content = column![title.fit(), podium::steps(steps, 1.1)].spacing(12).align_x(Center);
    let layers = stack![
        space().width(Fill).height(HEIGHT),
        is_cheered(context).then(podium::confetti),
        container(content).padding([0, 16]).center(Fill),
    ];
    let cloth = games::cloth(hall.tournament.programme().rules(0).game());
    container(layers).clip(true).style(theme::filled(theme::blend(cloth, Color::BLACK, 0.62), 14.0)).into()
}

fn has_won(context: Context<'_>) -> bool {
    context.standing().is_some_and(|standing| standing.place == 1)
}

pub(super) fn title(context: Context<'_>) -> String {
    let hall = context.hall;
    let winners: Vec<_> = hall.summary.standings.iter().filter(|standing| standing.place == 1).collect();
    match (&winners[..], has_won(context)) {
        ([_], true) => t!("hall-you-win"),
        ([winner], false) => t!("hall-winner", name = hall.tournament.name_of(winner.entrant).to_string()),
        (_, true) => t!("podium-you-share"),
        (_, false) => t!("podium-shared"),
    }
}
