//! What a position is worth, from the two riders' territories.
//!
//! While the riders can still meet, it is a weighted sum of the leads in several measures. The sum
//! is divided by how much can still change: a lead of five cells is little along a long front, and
//! much at a door. Once they are apart, only the ticks that each can last count. A worth of 1,000
//! is a clear lead. The weights come from the self-play of `tuning.rs`.

use super::chambers::Territory;

pub(super) const MEASURES: usize = 8;
/// The doubt where both riders' fronts add up to `USUAL_FRONT` cells.
pub(super) const USUAL_DOUBT: i32 = 1_000;
const USUAL_FRONT: i32 = 20;
/// In a crowd, what one rival loses goes mostly to others, so it counts for one part in this many.
const CROWD_DISCOUNT: i64 = 4;

#[derive(Debug, Clone, Copy)]
pub(super) struct Judge {
    /// For each of [`measures`].
    pub(super) weights: [i32; MEASURES],
    /// How much of the usual doubt is due to the front. Less than all of it.
    pub(super) front_doubt: i32,
    /// What a lead of one tick is worth once the riders are apart.
    pub(super) tick_apart: i32,
}

impl Judge {
    pub(super) const TUNED: Self =
        Self { weights: [49, 56, -16, -43, -19, -27, 36, -26], front_doubt: 376, tick_apart: 701 };

    /// For the first of two riders.
    pub(super) fn duel(&self, territories: &[Territory; 2]) -> i32 {
        let [ours, theirs] = territories;
        if are_apart(territories) {
            // Of two spaces with one bound, the more open is the likelier to be ridden in full.
            return self.tick_apart * (ours.life - theirs.life) + ours.route.links - theirs.route.links;
        }
        let lead = self.merit(ours) - self.merit(theirs);
        let doubt = USUAL_DOUBT + self.front_doubt * (ours.front + theirs.front - USUAL_FRONT) / USUAL_FRONT;
        (lead * i64::from(USUAL_DOUBT) / i64::from(doubt)) as i32
    }

    /// For the first of two riders among others. No position is level there, so none is scaled.
    pub(super) fn crowd(&self, [ours, theirs]: &[Territory; 2]) -> i32 {
        (self.merit(ours) - self.merit(theirs) / CROWD_DISCOUNT) as i32
    }

    fn merit(&self, territory: &Territory) -> i64 {
        let terms = self.weights.iter().zip(measures(territory));
        let merit = terms.map(|(&weight, measure)| i64::from(weight * measure)).sum();
        if territory.life == territory.steps {
            return merit;
        }
        // Ground that gives no ticks, as the walls take it or a boost rushes over it, is worth nothing.
        merit * i64::from(territory.life) / i64::from(territory.steps)
    }
}

pub(super) fn are_apart([ours, theirs]: &[Territory; 2]) -> bool {
    ours.front == 0 && theirs.front == 0
}

/// Several are differences, so that each weight answers one question.
fn measures(territory: &Territory) -> [i32; MEASURES] {
    let Territory { steps, route, cells, front, choices, near, .. } = *territory;
    let openness = route.links - steps;
    let steps_at_risk = steps - route.pressed_steps;
    let openness_at_risk = openness - (route.pressed_links - route.pressed_steps);
    let cells_off_route = cells - steps;
    [steps, openness, steps_at_risk, openness_at_risk, cells_off_route, front, choices, near]
}
