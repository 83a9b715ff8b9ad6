//! When this app's advert is announced by multicast. It is pure: the time is an argument.
//!
//! Today's apps need an announcement only when something has changed. Release 1 unlists a room
//! after 8 s without a new revision, so a host also *pulses* for as long as it hears one.

use std::time::Duration;

/// Changes that follow each other faster than this, beyond a short burst, are announced together.
const MIN_GAP: Duration = Duration::from_millis(250);
const BURST: u32 = 4;
/// A minor change waits for this long. Apps that show it have asked for it by then.
const MINOR_DELAY: Duration = Duration::from_secs(60);
/// The first announcement waits for this long, since a launch's command changes the advert at once.
const FIRST_DELAY: Duration = Duration::from_millis(5);
/// And for this long for each turn of [`Arrival::After`].
const DELAY_EACH: Duration = Duration::from_millis(60);
const PULSE: Duration = Duration::from_secs(2);
/// After the repeat of the announcement, at 1.15 s, which would undo it. Release 1 answers 3.2 s
/// later, and so within its 8 s.
const ROLL_CALL_DELAY: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Announce,
    /// Finds a release 1 app that listens and advertises nothing, such as `parlor list`.
    CallRoll,
}

/// How far the app has come. Every app on the network reads each announcement, so a crowd that is
/// launched to join one room says nothing until it is in, and then takes turns.
#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Arrival {
    #[default]
    Alone,
    Joining,
    /// In a room, with this many turns to wait.
    After(u32),
}

#[derive(Default)]
pub(super) struct Schedule {
    is_hosting: bool,
    arrival: Arrival,
    /// Until the first announcement, when it is due.
    first_due: Option<Duration>,
    lists_release_1: bool,
    /// Since the last announcement.
    was_browsed: bool,
    has_major_change: bool,
    has_minor_change: bool,
    /// When a change that can wait has waited long enough.
    minor_due: Option<Duration>,
    roll_call_due: Option<Duration>,
    announced_at: Option<Duration>,
    /// When a whole burst of announcements is allowed again.
    rested_at: Duration,
}

impl Schedule {
    pub(super) fn note_major_change(&mut self, now: Duration, is_hosting: bool) {
        if self.announced_at.is_none() {
            self.first_due.get_or_insert(now + FIRST_DELAY);
        }
        self.has_major_change = true;
        self.is_hosting = is_hosting;
    }

    pub(super) fn note_minor_change(&mut self, now: Duration) {
        self.has_minor_change = true;
        self.note_roster_change(now);
    }

    /// It waits even while release 1 is listed, which would not read it.
    pub(super) fn note_roster_change(&mut self, now: Duration) {
        self.minor_due.get_or_insert(now + MINOR_DELAY);
    }

    pub(super) fn set_arrival(&mut self, arrival: Arrival) {
        self.arrival = arrival;
    }

    pub(super) fn note_browser(&mut self) {
        self.was_browsed = true;
    }

    pub(super) fn set_lists_release_1(&mut self, is_listed: bool) {
        // It may only have gone out of sight, and a last pulse leads to a roll call.
        self.was_browsed |= self.lists_release_1 && !is_listed;
        self.lists_release_1 = is_listed;
    }

    /// Nothing is due until the next change.
    pub(super) fn withdraw(&mut self) {
        *self = Self { lists_release_1: self.lists_release_1, rested_at: self.rested_at, ..Self::default() };
    }

    /// The next step, and when it is due.
    pub(super) fn next(&self) -> Option<(Duration, Step)> {
        if let Some(due) = self.first_due {
            return match self.arrival {
                Arrival::Alone => Some((due, Step::Announce)),
                Arrival::Joining => None,
                Arrival::After(turns) => Some((due + DELAY_EACH * turns, Step::Announce)),
            };
        }
        // Release 1 cannot ask, so while it is there no change that it reads is minor.
        let is_urgent = self.has_major_change || self.has_minor_change && self.lists_release_1;
        let change =
            if is_urgent { Some(self.rested_at.saturating_sub(MIN_GAP * BURST)) } else { self.minor_due };
        let pulses = self.is_hosting && (self.lists_release_1 || self.was_browsed);
        let pulse = pulses.then_some(self.announced_at.unwrap_or_default() + PULSE);
        let announcement = change.into_iter().chain(pulse).min().map(|due| (due, Step::Announce));
        let roll_call = self.roll_call_due.filter(|_| !pulses).map(|due| (due, Step::CallRoll));
        announcement.into_iter().chain(roll_call).min_by_key(|&(due, _)| due)
    }

    /// The step that is due, which then counts as taken.
    pub(super) fn poll(&mut self, now: Duration) -> Option<Step> {
        let (_, step) = self.next().filter(|&(due, _)| due <= now)?;
        self.roll_call_due = None;
        if step == Step::Announce {
            self.was_browsed = false;
            self.has_major_change = false;
            self.has_minor_change = false;
            self.minor_due = None;
            self.roll_call_due = self.is_hosting.then_some(now + ROLL_CALL_DELAY);
            self.announced_at = Some(now);
            self.first_due = None;
            self.rested_at = self.rested_at.max(now) + MIN_GAP;
        }
        Some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::{Step::*, *};

    /// The steps from one millisecond until another.
    fn steps(schedule: &mut Schedule, from: u64, until: u64) -> Vec<(u64, Step)> {
        (from..until).filter_map(|now| Some((now, schedule.poll(Duration::from_millis(now))?))).collect()
    }

    /// Quiet again by 10 s.
    fn host() -> Schedule {
        let mut schedule = Schedule::default();
        schedule.note_major_change(Duration::ZERO, true);
        assert_eq!(steps(&mut schedule, 0, 10_000), [(5, Announce), (3_005, CallRoll)]);
        assert_eq!(schedule.next(), None);
        schedule
    }

    #[test]
    fn app_that_does_not_host_announces_once_whoever_listens() {
        let mut schedule = Schedule::default();
        schedule.set_lists_release_1(true);
        schedule.note_major_change(Duration::ZERO, false);
        assert_eq!(steps(&mut schedule, 0, 9), [(5, Announce)]);
        schedule.note_browser();
        assert_eq!(schedule.next(), None);
    }

    #[test]
    fn joining_holds_back_only_the_first_announcement() {
        let mut schedule = Schedule::default();
        schedule.note_major_change(Duration::ZERO, false);
        schedule.set_arrival(Arrival::Joining);
        assert_eq!(schedule.next(), None);
        schedule.set_arrival(Arrival::After(10));
        assert_eq!(steps(&mut schedule, 100, 900), [(605, Announce)]);
        schedule.set_arrival(Arrival::Joining);
        schedule.note_major_change(Duration::from_secs(1), false);
        assert_eq!(steps(&mut schedule, 1_000, 1_001), [(1_000, Announce)]);
    }

    #[test]
    fn host_pulses_only_while_it_lists_release_1() {
        let mut schedule = host();
        schedule.set_lists_release_1(true);
        assert_eq!(steps(&mut schedule, 10_000, 13_000), [(10_000, Announce), (12_000, Announce)]);
        schedule.set_lists_release_1(false);
        assert_eq!(steps(&mut schedule, 13_000, 99_000), [(14_000, Announce), (17_000, CallRoll)]);
    }

    #[test]
    fn question_from_a_browser_brings_one_pulse_and_a_roll_call() {
        let mut schedule = host();
        schedule.note_browser();
        assert_eq!(steps(&mut schedule, 10_000, 10_500), [(10_000, Announce)]);
        schedule.note_browser();
        assert_eq!(steps(&mut schedule, 10_500, 99_000), [(12_000, Announce), (15_000, CallRoll)]);
    }

    #[test]
    fn minor_changes_wait_a_minute_unless_release_1_is_listed() {
        let mut schedule = host();
        schedule.note_minor_change(Duration::from_secs(10));
        schedule.note_minor_change(Duration::from_secs(30));
        assert_eq!(steps(&mut schedule, 10_000, 80_000), [(70_000, Announce), (73_000, CallRoll)]);
        schedule.set_lists_release_1(true);
        steps(&mut schedule, 80_000, 80_500);
        schedule.note_minor_change(Duration::from_millis(80_500));
        assert_eq!(steps(&mut schedule, 80_500, 81_000), [(80_500, Announce)]);
    }

    #[test]
    fn scores_of_a_hundred_rounds_a_second_add_one_announcement_a_minute_at_most() {
        for (lists_release_1, announcements) in [(false, 1), (true, 35)] {
            let mut schedule = host();
            schedule.set_lists_release_1(lists_release_1);
            let mut taken = Vec::new();
            for now in (10_000..80_000).step_by(10).map(Duration::from_millis) {
                schedule.note_roster_change(now);
                taken.extend(schedule.poll(now).filter(|&step| step == Announce));
            }
            // With release 1, these are the pulses that it would get anyway.
            assert_eq!(taken.len(), announcements);
        }
    }

    #[test]
    fn changes_beyond_a_burst_are_announced_together() {
        let mut schedule = host();
        let mut announced = Vec::new();
        for now in 10_000..10_600 {
            schedule.note_major_change(Duration::from_millis(now), true);
            announced.extend(schedule.poll(Duration::from_millis(now)).map(|_| now - 10_000));
        }
        assert_eq!(announced, [0, 1, 2, 3, 4, 250, 500]);
    }

    #[test]
    fn host_that_has_withdrawn_stays_silent_whoever_asks() {
        let mut schedule = host();
        schedule.note_minor_change(Duration::from_secs(10));
        schedule.withdraw();
        schedule.set_lists_release_1(true);
        schedule.note_browser();
        assert_eq!(schedule.next(), None);
    }
}
