//! How a round moves a rating: Elo's formula, with steps that shrink over a person's first rounds.
//!
//! The host and each app's store work a round out with these same functions, from the same numbers.
//! That is why every screen and every history agrees.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::elo::{EloRating, expected_score};

use crate::{
    games::Seat,
    protocol::{Rating, RoundInfo},
};

/// A rating is provisional until it has come from this many rounds.
pub const PROVISIONAL_ROUNDS: u32 = 10;
/// The most that one round can move a settled rating. A duel between equals moves it by half of this.
const SETTLED_STEP: u32 = 32;
/// What each round that a rating still lacks adds to that.
const PROVISIONAL_STEP: u32 = 4;
/// Far beyond what play can reach. A reported rating is cut to this, so sums cannot overflow.
const MAX_RATING: i32 = 9_999;

/// A person's rating in one game, and how far it can be trusted. Any two numbers decode to a sound one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Rating, u32)", into = "(Rating, u32)")]
pub(crate) struct Skill {
    rating: Rating,
    /// Counted no further than [`PROVISIONAL_ROUNDS`].
    rounds: u32,
}

/// What a round is rated from, beside its outcome.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Basis {
    /// By seat, before the round. `None` for a bot or a second rider, and where it is not known.
    pub(crate) skills: Vec<Option<Skill>>,
    /// The seats whose results neither move a rating nor are moved by one.
    pub(crate) unrated: BTreeSet<Seat>,
}

impl Skill {
    pub(crate) fn new(rating: Rating, rounds: u32) -> Self {
        Self {
            rating: Rating(rating.0.clamp(-MAX_RATING, MAX_RATING)),
            rounds: rounds.min(PROVISIONAL_ROUNDS),
        }
    }

    /// For a rating that comes without a count of rounds, as release 1 reports it.
    pub(crate) fn settled(rating: Rating) -> Self {
        Self::new(rating, PROVISIONAL_ROUNDS)
    }

    pub(crate) fn rating(self) -> Rating {
        self.rating
    }

    pub(crate) fn rounds(self) -> u32 {
        self.rounds
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.rounds < PROVISIONAL_ROUNDS
    }

    /// Each of the `meetings` is a rival, and how our place compares with theirs. They are averaged,
    /// so a table of eight moves a rating no more than a duel does.
    fn after(self, meetings: &[(Self, Ordering)]) -> Self {
        let elo = |skill: Self| EloRating { rating: skill.rating.0.into() };
        let surprise = |&(rival, places): &(Self, Ordering)| {
            let points = match places {
                Ordering::Less => 1.0,
                Ordering::Equal => 0.5,
                Ordering::Greater => 0.0,
            };
            points - expected_score(&elo(self), &elo(rival)).0
        };
        let mean = meetings.iter().map(surprise).sum::<f64>() / meetings.len() as f64;
        let step = SETTLED_STEP + PROVISIONAL_STEP * (PROVISIONAL_ROUNDS - self.rounds);
        let change = (f64::from(step) * mean).round() as i32;
        Self::new(Rating(self.rating.0 + change), self.rounds + 1)
    }
}

impl From<(Rating, u32)> for Skill {
    fn from((rating, rounds): (Rating, u32)) -> Self {
        Self::new(rating, rounds)
    }
}

impl From<Skill> for (Rating, u32) {
    fn from(skill: Skill) -> Self {
        (skill.rating, skill.rounds)
    }
}

impl Basis {
    /// For a round of which nothing is known but who played it.
    pub(crate) fn unknown(seats: usize) -> Self {
        Self { skills: vec![None; seats], unrated: BTreeSet::new() }
    }

    pub(crate) fn fits(&self, info: &RoundInfo) -> bool {
        self.skills.len() == info.lineup.len()
    }

    /// A seat's skill after a round with these places; `None` if the round does not rate it.
    pub(crate) fn skill_after(&self, seat: Seat, places: &[u8]) -> Option<Skill> {
        let entry = |seat: Seat| {
            let skill = self.skills.get(seat.index())?.filter(|_| !self.unrated.contains(&seat))?;
            Some((skill, places.get(seat.index())?))
        };
        let (skill, place) = entry(seat)?;
        let rivals = Seat::all(self.skills.len()).filter(|&other| other != seat).filter_map(entry);
        let meetings: Vec<_> = rivals.map(|(rival, theirs)| (rival, place.cmp(theirs))).collect();
        (!meetings.is_empty()).then(|| skill.after(&meetings))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};

    use super::*;

    fn changes(skills: &[Skill], places: &[u8]) -> Vec<i32> {
        let basis = Basis { skills: skills.iter().copied().map(Some).collect(), unrated: BTreeSet::new() };
        let change = |(seat, before): (Seat, &Skill)| {
            basis.skill_after(seat, places).unwrap().rating.0 - before.rating.0
        };
        Seat::all(skills.len()).zip(skills).map(change).collect()
    }

    #[test]
    fn rounds_between_equals_move_a_rating_by_a_few_dozen_points() {
        let (new, settled) = (Skill::default(), Skill::settled(Rating::default()));
        assert_eq!(changes(&[new, new], &[1, 2]), [36, -36]);
        assert_eq!(changes(&[settled, new], &[1, 2]), [16, -36]);
        assert_eq!(changes(&[new, new], &[1, 1]), [0, 0]);
        assert_eq!(changes(&[new; 4], &[1, 2, 3, 4]), [36, 12, -12, -36]);
        assert_eq!(changes(&[settled; 4], &[1, 2, 3, 4]), [16, 5, -5, -16]);
    }

    #[test]
    fn unrated_seat_counts_for_nobody() {
        let mut basis = Basis { skills: vec![Some(Skill::default()); 3], unrated: [Seat(0)].into() };
        let after = |basis: &Basis, seat| basis.skill_after(Seat(seat), &[1, 2, 3]).map(|one| one.rating.0);
        assert_eq!([0, 1, 2].map(|seat| after(&basis, seat)), [None, Some(1536), Some(1464)]);
        basis.unrated.insert(Seat(1));
        assert_eq!(after(&basis, 2), None);
    }

    /// Three wins in four are a gap of 191 points.
    #[test]
    fn gap_settles_where_the_share_of_wins_puts_it() {
        let mut rng = ChaCha20Rng::seed_from_u64(1);
        let mut basis = Basis { skills: vec![Some(Skill::default()); 2], unrated: BTreeSet::new() };
        let mut sum_of_gaps = 0;
        for _round in 0..2_000 {
            let places = if rng.random_ratio(3, 4) { [1, 2] } else { [2, 1] };
            let [strong, weak] = [0, 1].map(|seat| basis.skill_after(Seat(seat), &places).unwrap());
            sum_of_gaps += strong.rating.0 - weak.rating.0;
            basis.skills = vec![Some(strong), Some(weak)];
        }
        assert!((170..=225).contains(&(sum_of_gaps / 2_000)), "{}", sum_of_gaps / 2_000);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn nothing_that_is_reported_moves_a_rating_by_more_than_its_step(
            table in prop::collection::vec((prop_oneof![any::<i32>(), 1_000..2_200], 0..20u32, 1..9u8), 2..9),
        ) {
            let skills: Vec<_> = table.iter().map(|&(rating, rounds, _)| Skill::new(Rating(rating), rounds)).collect();
            let places: Vec<_> = table.iter().map(|&(.., place)| place).collect();
            for (seat, change) in changes(&skills, &places).into_iter().enumerate() {
                let most = if skills[seat].is_provisional() { 72 } else { 32 };
                prop_assert!(change.abs() <= most);
                prop_assert!(change >= 0 || places.iter().filter(|&&other| other <= places[seat]).count() > 1);
                prop_assert!(change <= 0 || places.iter().filter(|&&other| other >= places[seat]).count() > 1);
            }
        }
    }
}
