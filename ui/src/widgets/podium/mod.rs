//! The best three of a match or a tournament, on their steps.

mod art;

pub(crate) use art::{confetti, crown};
use iced::{
    Bottom, Center, Element,
    widget::{column, container, row},
};
use parlor_assets::t;

use super::{Line, Portrait, bold, plain};
use crate::{theme, words};

pub(crate) struct Step {
    pub(crate) place: usize,
    pub(crate) portrait: Portrait,
    pub(crate) name: String,
    /// Empty where scores do not count.
    pub(crate) score: String,
}

/// `ranked` is everyone, best first. It is drawn for a dark ground.
pub(crate) fn steps<'a, Message: 'a>(
    ranked: impl IntoIterator<Item = Step>,
    scale: f32,
) -> Element<'a, Message> {
    let mut ranked: Vec<_> = ranked.into_iter().take(4).collect();
    // Of those who share a lower place, either all have a step or none has.
    if let Some(left_out) = ranked.get(3).map(|step| step.place) {
        ranked.retain(|step| step.place == 1 || step.place < left_out);
    }
    // The winner stands in the middle.
    let steps = [1, 0, 2].into_iter().filter_map(|index| ranked.get(index));
    row(steps.map(|step| step.view(scale))).spacing(12).align_y(Bottom).into()
}

impl Step {
    fn view<'a, Message: 'a>(&self, scale: f32) -> Element<'a, Message> {
        let place = self.place.clamp(1, 3);
        let (fill, ink) =
            if place == 1 { (theme::ACCENT, theme::INK) } else { (theme::raised(), theme::text()) };
        let height = [84.0, 64.0, 46.0][place - 1] * scale;
        let width = 112.0 * scale;
        let score = (!self.score.is_empty()).then(|| t!("podium-score", score = self.score.as_str()));
        let words = column![
            bold(words::place(place as u8)).size(17.0 * scale).line_height(1.2).color(ink),
            score.map(|score| plain(score).size(12.0 * scale).color(ink)),
        ];
        let block = container(words.align_x(Center))
            .padding(4)
            .center_x(width)
            .height(height)
            .style(theme::filled(fill, 10.0));
        column![
            (place == 1).then(|| crown(32.0 * scale)),
            self.portrait.view(48.0 * scale),
            Line::bold(&self.name).size((15.0 * scale) as u8).color(theme::CHALK).fit().max_width(width),
            block,
        ]
        .spacing(3)
        .align_x(Center)
        .into()
    }
}
