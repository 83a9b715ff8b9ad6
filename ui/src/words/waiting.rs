//! Words for a room that has stopped or split.

use std::time::Duration;

use parlor_assets::t;
use parlor_engine::{
    room::{OtherSide, Wait},
    text::Name,
};

/// A crowd of spectators would fill the screen.
const MAX_NAMES: usize = 7;

fn names(people: &[Name]) -> String {
    let more = (people.len() > MAX_NAMES).then_some("…");
    people.iter().take(MAX_NAMES).map(Name::as_str).chain(more).collect::<Vec<_>>().join(", ")
}

pub(crate) fn waiting_for(wait: &Wait) -> String {
    if wait.is_electing {
        t!("wait-electing")
    } else {
        t!("wait-for", names = names(&wait.absent), count = wait.absent.len())
    }
}

pub(crate) fn what_comes_next(wait: &Wait, now: Duration) -> String {
    let time = super::clock(super::seconds(wait.until.saturating_sub(now)));
    match wait {
        Wait { is_electing: true, .. } => t!("wait-electing-hint"),
        _ if wait.until <= now => t!("wait-is-over"),
        Wait { ends_by_itself: true, is_mid_round: false, .. } => t!("wait-then-go-on", time = time),
        Wait { ends_by_itself: true, .. } => {
            t!("wait-then-together", time = time, names = names(&wait.company))
        }
        Wait { ends_by_itself: false, .. } => t!("wait-then-choose", time = time),
    }
}

pub(crate) fn other_side(side: &OtherSide) -> String {
    let (host, title, count) = (side.host.as_str(), side.title.as_str(), side.people);
    if side.is_larger {
        t!("side-larger", host = host, title = title, count = count)
    } else {
        t!("side-smaller", host = host, title = title, count = count)
    }
}
