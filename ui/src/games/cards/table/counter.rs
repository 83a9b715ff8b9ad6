//! The card counter: how many cards of each rank the viewer has not seen.

use iced::{Color, Point, Rectangle, Size, Vector, widget::canvas::Frame};
use parlor_assets::t;
use parlor_engine::games::cards::View;

use super::layout::{Layout, MARGIN};
use crate::{
    games::{
        cards::{colours, terms},
        scene::Scene,
    },
    theme,
    widgets::{Lettering, animation::Sprite, draw},
};

pub(super) fn is_shown(scene: Scene<'_>, view: &View) -> bool {
    scene.rules().get("card-counter") == "on" && view.hands.is_empty()
}

/// By rank, from 3 to 2.
pub(super) fn unseen(view: &View) -> [u8; terms::RANKS.len()] {
    let mut unseen = [0; terms::RANKS.len()];
    for card in (view.table.house.deck() - view.table.played - view.hand).iter() {
        unseen[usize::from(card.rank())] += 1;
    }
    unseen
}

#[derive(Debug, PartialEq)]
pub(super) struct Counter {
    pub(super) unseen: [u8; terms::RANKS.len()],
    area: Rectangle,
}

impl Counter {
    pub(super) fn new(view: &View, layout: Layout) -> Self {
        let size = Size::new(layout.text(272.0), layout.text(66.0));
        Self {
            unseen: unseen(view),
            area: Rectangle::new(Point::new(layout.size.width - size.width - MARGIN, MARGIN), size),
        }
    }
}

impl Sprite for Counter {
    fn bounds(&self) -> Rectangle {
        self.area
    }

    fn paint(&self, frame: &mut Frame) {
        let Self { area, .. } = *self;
        frame.fill(&draw::rounded(area, 8.0), Color::BLACK.scale_alpha(0.35));
        let column = area.width / (self.unseen.len() as f32 + 0.6);
        let title = Lettering::regular(t!("cards-counter"), column * 0.56).shrunk_to(area.width - 12.0);
        title.paint(frame, Point::new(area.center_x(), area.y + area.height * 0.2), colours::FELT_TEXT);
        for (index, (rank, &count)) in terms::RANKS.iter().zip(&self.unseen).enumerate() {
            let at =
                |down: f32| area.position() + Vector::new(column * (index as f32 + 0.8), area.height * down);
            let strength = if count == 0 { 0.35 } else { 1.0 };
            Lettering::bold(*rank, column * 0.62).paint(frame, at(0.5), theme::CHALK.scale_alpha(strength));
            Lettering::bold(count.to_string(), column * 0.7).paint(
                frame,
                at(0.79),
                theme::ACCENT.scale_alpha(strength),
            );
        }
    }
}
