//! When to ask everyone for their advert. Announcements keep the list current, so this is for those
//! who were there before us, and for announcements that were lost.
//!
//! The question goes out from a port of our own, so it is answered by unicast (RFC 6762, 6.7). A
//! firewall may drop such answers, and then it is asked again in the ordinary way.

use std::time::Duration;

/// The gaps grow by [`GROWTH`] from this one.
const FIRST_GAP: Duration = Duration::from_secs(1);
const GROWTH: u32 = 3;
/// The longest gap while nobody is listed, when a question draws no answers and so costs little.
const LONELY_GAP: Duration = Duration::from_secs(9);
const ATTENTIVE_GAP: Duration = Duration::from_secs(120);
/// For a first question that nobody has answered.
const FIRST_IDLE_GAP: Duration = Duration::from_secs(10);
const IDLE_GAP: Duration = Duration::from_secs(300);
/// Each watcher adds a share of this to its idle gaps. Everyone answers each question, so a crowd
/// that started together must not ask together.
const IDLE_SPREAD_S: u64 = 120;
/// How long unicast answers are waited for.
const ANSWER_TIME: Duration = Duration::from_millis(250);
/// IPv6 doubles the answers. So it is used only for the question after these, when the rush of a
/// whole class starting up is over.
const QUESTIONS_ON_V4_ALONE: u32 = 2;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Ask {
    ForUnicast { on_v6_too: bool },
    ForMulticast,
}

#[derive(Default)]
pub(super) struct Search {
    asked: u32,
    asked_at: Duration,
    is_idle: bool,
    /// Our share of [`IDLE_SPREAD_S`].
    stagger: Duration,
    /// Whether an answer from another computer has come by unicast, on these interfaces.
    gets_unicast: bool,
    multicast_due: Option<Duration>,
    /// When any watcher last asked for multicast answers, which we heard as well as it did.
    shared_at: Option<Duration>,
}

impl Search {
    /// Watchers with different `seed`s ask at different moments.
    pub(super) fn new(seed: u64) -> Self {
        Self { stagger: Duration::from_secs(seed % IDLE_SPREAD_S), ..Self::default() }
    }

    /// For a new network.
    pub(super) fn restart(&mut self) {
        *self = Self { is_idle: self.is_idle, stagger: self.stagger, ..Self::default() };
    }

    pub(super) fn set_attentive(&mut self, is_attentive: bool) {
        if is_attentive && self.is_idle {
            self.asked = self.asked.min(QUESTIONS_ON_V4_ALONE);
        }
        self.is_idle = !is_attentive;
    }

    pub(super) fn note_unicast_answer(&mut self) {
        self.gets_unicast = true;
        self.multicast_due = None;
    }

    pub(super) fn note_multicast_question(&mut self, now: Duration) {
        self.shared_at = Some(now);
        self.multicast_due = None;
    }

    pub(super) fn deadline(&self, is_alone: bool) -> Duration {
        self.multicast_due.unwrap_or(self.asked_at + self.gap(is_alone))
    }

    fn gap(&self, is_alone: bool) -> Duration {
        let Some(repeats) = self.asked.checked_sub(1) else { return Duration::ZERO };
        if self.is_idle {
            return if repeats == 0 && is_alone { FIRST_IDLE_GAP } else { IDLE_GAP + self.stagger };
        }
        let longest = if is_alone { LONELY_GAP } else { ATTENTIVE_GAP };
        FIRST_GAP.saturating_mul(GROWTH.saturating_pow(repeats)).min(longest)
    }

    pub(super) fn poll(&mut self, now: Duration, is_alone: bool) -> Option<Ask> {
        if now < self.deadline(is_alone) {
            return None;
        }
        if self.multicast_due.take().is_some() {
            return Some(Ask::ForMulticast);
        }
        // Our own last question is heard too, but it lies in the first half of the gap.
        let is_shared = self.shared_at.is_some_and(|at| now < at + self.gap(is_alone) / 2);
        if !self.gets_unicast && !is_shared {
            self.multicast_due = Some(now + ANSWER_TIME);
        }
        let on_v6_too = self.asked == QUESTIONS_ON_V4_ALONE;
        self.asked = self.asked.saturating_add(1);
        self.asked_at = now;
        Some(Ask::ForUnicast { on_v6_too })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which the next questions are asked, when unicast answers come.
    fn times<const N: usize>(search: &mut Search, is_alone: bool) -> [u64; N] {
        std::array::from_fn(|_| {
            let now = search.deadline(is_alone);
            assert!(matches!(search.poll(now, is_alone), Some(Ask::ForUnicast { .. })));
            search.note_unicast_answer();
            now.as_secs()
        })
    }

    #[test]
    fn questions_grow_rare_unless_nobody_is_listed() {
        assert_eq!(times(&mut Search::default(), false), [0, 1, 4, 13, 40, 121, 241, 361]);
        assert_eq!(times(&mut Search::default(), true), [0, 1, 4, 13, 22, 31]);
    }

    #[test]
    fn idle_search_is_rarer_still_and_quickens_with_attention() {
        let mut search = Search::default();
        search.set_attentive(false);
        assert_eq!(times(&mut search, true), [0, 10, 310, 610]);
        search.set_attentive(true);
        assert_eq!(times(&mut search, false), [613, 622]);
    }

    #[test]
    fn idle_watchers_that_started_together_and_were_answered_ask_again_late_and_apart() {
        for (seed, expected) in [(7, [0, 307, 614]), (200, [0, 380, 760])] {
            let mut search = Search::new(seed);
            search.set_attentive(false);
            assert_eq!(times(&mut search, false), expected);
        }
    }

    #[test]
    fn without_unicast_answers_multicast_ones_are_asked_for_unless_another_just_did() {
        let mut search = Search::default();
        search.poll(Duration::ZERO, true);
        assert_eq!(search.poll(ANSWER_TIME, true), Some(Ask::ForMulticast));
        search.note_multicast_question(FIRST_GAP - ANSWER_TIME);
        search.poll(FIRST_GAP, true);
        assert_eq!(search.poll(FIRST_GAP + ANSWER_TIME, true), None);
    }
}
