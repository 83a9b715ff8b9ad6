//! The arena on the big screen. Riders move a whole tick at a time, so that several arenas cost no more
//! frames than there are ticks.

use iced::Rectangle;
use parlor_assets::t;
use parlor_engine::{
    games::tron::{Arena, Phase, View},
    room::{RoundView, Tint},
};

use super::{
    floor::Floor,
    riders::{Cycle, Wreck, point_of_impact},
    scale::Scale,
    trails::Trails,
};
use crate::{
    games::sprites::Tag,
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing},
    },
};

/// Round the floor, for the glow of its edge.
pub(super) const MARGIN: f32 = 6.0;

pub(super) struct Exhibit<'a> {
    pub(super) round: &'a RoundView,
    pub(super) view: &'a View,
}

impl<Message> Animation<Message> for Exhibit<'_> {
    type State = (Floor, Trails);
    type Target = ();

    fn compose(&self, (floor, trails): &mut Self::State, drawing: &mut Drawing, _: Option<()>) {
        let arena = &self.view.arena;
        let scale = Scale::within(Rectangle::with_size(drawing.size()).shrink(MARGIN), arena);
        let tints: Vec<_> = self.round.info.lineup.iter().map(|entrant| entrant.tint).collect();
        floor.sync(arena);
        drawing.add(floor.sprite(scale.floor.expand(MARGIN), scale));
        draw_riders(drawing, trails, arena, &tints, scale);
        let (middle, tall) = (scale.floor.center(), scale.floor.height);
        match self.view.phase {
            _ if self.round.outcome().is_some() => {}
            Phase::Riding => {}
            Phase::Countdown(seconds) => {
                drawing.add(Tag::bare(
                    Lettering::bold(seconds.to_string(), tall / 3.0),
                    middle,
                    theme::CHALK,
                ));
            }
            Phase::Paused(seat) => {
                let line = Lettering::bold(t!("tron-paused", name = self.round.name(seat)), tall / 12.0);
                drawing.add(Tag::quiet(line.shrunk_to(scale.floor.width * 0.8), middle));
            }
        }
    }
}

/// Standing still, with their trails.
pub(super) fn draw_riders(
    drawing: &mut Drawing,
    trails: &mut Trails,
    arena: &Arena,
    tints: &[Tint],
    scale: Scale,
) {
    trails.sync(arena, tints);
    trails.draw(drawing, scale);
    for (rider, &tint) in arena.riders.iter().zip(tints) {
        if rider.is_riding() {
            drawing.add(Cycle::new(rider, tint, Vec::new(), scale, 1.0));
        } else {
            let radius = (scale.cell * 1.2).max(8.0);
            drawing.add(Wreck { centre: point_of_impact(rider, scale), radius, ring: None });
        }
    }
}
