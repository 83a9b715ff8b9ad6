//! Tron's terms.

use parlor_assets::t;
use parlor_engine::{
    games::tron::{Cause, Illegal},
    text::Name,
};

pub(crate) fn crashed(name: &str, cause: Cause, other: Option<&Name>) -> String {
    match (cause, other.map(Name::as_str)) {
        (Cause::Trail(_), Some(other)) => t!("tron-log-trail", name = name, other = other),
        (Cause::HeadOn(_), Some(other)) => t!("tron-log-head-on", name = name, other = other),
        (Cause::Trail(_), None) => t!("tron-log-own", name = name),
        (Cause::Wall | Cause::HeadOn(_), _) => t!("tron-log-wall", name = name),
        (Cause::Abandoned, _) => t!("result-resigned", name = name),
    }
}

pub(super) fn illegal(why: Illegal) -> String {
    match why {
        Illegal::Reversal => t!("tron-reversal"),
        Illegal::TooManyTurns => t!("tron-too-many-turns"),
        Illegal::NoBoostsLeft => t!("tron-no-boosts"),
        Illegal::NoPausesLeft => t!("tron-no-pauses"),
    }
}
