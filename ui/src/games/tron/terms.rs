//! Tron's terms.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        tron::{Arena, Cause, Illegal},
    },
    room::RoundView,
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

/// A caption for each of these crashes, which are a tick, a cause and a seat. A head-on crash gets one for both.
pub(super) fn captions(round: &RoundView, arena: &Arena, crashes: Vec<((u32, Cause), Seat)>) -> Vec<String> {
    let causes: Vec<_> = crashes.iter().map(|&((_, cause), seat)| (seat, cause)).collect();
    let told = crashes.into_iter().filter(|&((_, cause), seat)| !cause.is_second_half(seat, &causes));
    told.map(|(crash, seat)| caption(round, arena, seat, crash)).collect()
}

/// For over the arena. Only someone who was still riding can have cut a rider off.
pub(super) fn caption(round: &RoundView, arena: &Arena, seat: Seat, (tick, cause): (u32, Cause)) -> String {
    let was_riding = |other: Seat| {
        arena.riders.get(other.index()).is_some_and(|rider| rider.crash.is_none_or(|(end, _)| end >= tick))
    };
    let name = round.name(seat);
    match cause {
        Cause::Trail(other) if other != seat && was_riding(other) => {
            t!("tron-cut-off", name = round.name(other), other = name)
        }
        Cause::Trail(other) | Cause::HeadOn(other) if other != seat => {
            crashed(name, cause, Some(&Name::new(round.name(other))))
        }
        _ => crashed(name, cause, None),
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
