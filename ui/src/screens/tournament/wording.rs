//! Phrases that the setup, the list and the hall share.

use std::time::Duration;

use parlor_assets::t;
use parlor_engine::{games::Rules, tournament::Format};

use crate::{describe, words};

/// Rounded, since it is a guess: to five minutes from a quarter of an hour on.
pub(super) fn rough_time(time: Duration) -> String {
    let exact = time.as_secs().div_ceil(60);
    let minutes = if exact < 15 { exact } else { (exact + 2) / 5 * 5 };
    match (minutes / 60, minutes % 60) {
        (hours @ 2.., 0) => t!("rough-hours", hours = hours),
        (hours @ 2.., minutes) => t!("rough-hours-minutes", hours = hours, minutes = minutes),
        _ => t!("rough-minutes", minutes = minutes),
    }
}

pub(super) fn about_format(format: Format) -> String {
    t!(&format!("setup-about-{}", format.key()))
}

/// The set of rules and the timers.
pub(super) fn about_rules(rules: &Rules) -> String {
    words::list([describe::rule_set(rules)].into_iter().chain(describe::time_limits(rules)))
}

#[test]
fn time_is_rounded_as_a_person_would_say_it() {
    let said = [30, 7 * 60, 19 * 60, 91 * 60, 119 * 60, 152 * 60].map(|s| rough_time(Duration::from_secs(s)));
    assert_eq!(said, ["1 minute", "7 minutes", "20 minutes", "90 minutes", "2 hours", "2 h 30 min"]);
}
