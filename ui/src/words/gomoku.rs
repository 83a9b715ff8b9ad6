//! Gomoku's terms.

use parlor_assets::t;
use parlor_engine::games::{Rules, gomoku::Illegal};

pub(super) fn summary(rules: &Rules) -> String {
    t!(
        "gomoku-summary",
        variant = super::rule_value(rules.game(), "variant", rules.get("variant")),
        size = 15
    )
}

pub(super) fn illegal(why: Illegal) -> String {
    match why {
        Illegal::NotYourTurn => t!("refused-not-your-turn"),
        Illegal::OffBoard => t!("gomoku-off-board"),
        Illegal::Occupied(point) => t!("gomoku-occupied", point = point.to_string()),
    }
}
