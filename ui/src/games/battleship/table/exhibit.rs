//! Both grids on the big screen. They show shots and wrecks, and never a fleet.

use iced::{Point, Vector};
use parlor_engine::games::battleship::{SIZE, View, Waters};

use super::chart::{Battle, Mesh, Roster};
use crate::{
    games::{
        battleship::{colours, sea::Sea},
        sprites::Ground,
    },
    widgets::animation::{Animation, Drawing},
};

const GAP: f32 = 12.0;
/// Under the grids, for the ships afloat: so many pixels, and so many cells.
const FOOT: (f32, f32) = (14.0, 0.5);

pub(super) struct Exhibit<'a>(pub(super) &'a View);

impl<Message> Animation<Message> for Exhibit<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (Self(view), size, cells) = (self, drawing.size(), f32::from(SIZE));
        let across = (size.width - GAP) / (2.0 * cells);
        let cell = across.min((size.height - FOOT.0) / (cells + FOOT.1)).floor().max(1.0);
        let side = cell * cells;
        let top = ((size.height - side - FOOT.0 - cell * FOOT.1) / 2.0).floor();
        let lefts = [(size.width - GAP) / 2.0 - side, (size.width + GAP) / 2.0];
        for (owner, (waters, left)) in view.waters.iter().zip(lefts).enumerate() {
            let sea = Sea { corner: Point::new(left.floor(), top), cell };
            let (light, dark) = (colours::SEA_LIT, colours::SEA_DEEP);
            drawing.add(Ground { area: sea.whole(), radius: 0.0, lamp: Vector::new(0.1, 0.0), light, dark });
            drawing.add(Mesh(sea));
            drawing.add(Roster { sea, variant: view.variant, afloat: waters.afloat(view.variant) });
            let latest = view.latest.filter(|(shooter, _)| shooter.index() != owner);
            drawing.add(Battle {
                sea,
                variant: view.variant,
                waters: Waters { fleet: Vec::new(), ..waters.clone() },
                sinking: Vec::new(),
                latest: latest.map_or(0, |(_, count)| count),
            });
        }
    }
}
