//! A match's results, and how far to trust them.

use super::Played;

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.96;

/// A measured value with its 95% confidence interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tally {
    pub games: u32,
    /// By contender.
    pub wins: Vec<u32>,
    pub draws: u32,
    /// By contender.
    pub forfeits: Vec<u32>,
    /// By seat, which shows how even the openings were.
    pub seat_wins: Vec<u32>,
    /// By contender. Each game gives one point, shared among those who came first.
    points: Vec<f64>,
    /// By contender, the sums of shots and of their squares.
    shots: Vec<(f64, f64)>,
}

impl Tally {
    pub(super) fn new(contenders: usize) -> Self {
        let zeroes = vec![0; contenders];
        Self {
            games: 0,
            wins: zeroes.clone(),
            draws: 0,
            forfeits: zeroes.clone(),
            seat_wins: zeroes,
            points: vec![0.0; contenders],
            shots: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, played: &Played) {
        self.games += 1;
        *played.winner.map_or(&mut self.draws, |winner| &mut self.wins[winner]) += 1;
        if let Some(seat) = played.winning_seat {
            self.seat_wins[seat.index()] += 1;
        }
        for &(loser, _) in &played.forfeits {
            self.forfeits[loser] += 1;
        }
        for &first in &played.firsts {
            self.points[first] += 1.0 / played.firsts.len() as f64;
        }
        self.shots.resize(played.shots.len(), (0.0, 0.0));
        for ((sum, squares), &shots) in self.shots.iter_mut().zip(&played.shots) {
            (*sum, *squares) = (*sum + shots as f64, *squares + shots.pow(2) as f64);
        }
    }

    /// Each contender's share of the points, with Wilson's interval.
    pub fn shares(&self) -> Vec<Estimate> {
        let games = f64::from(self.games.max(1));
        let estimate = |&points: &f64| {
            let (value, doubt) = (points / games, Z * Z / games);
            let spread = (doubt * value * (1.0 - value) + doubt * doubt / 4.0).sqrt();
            let bound = |sign: f64| ((value + doubt / 2.0 + sign * spread) / (1.0 + doubt)).clamp(0.0, 1.0);
            Estimate { value, low: bound(-1.0), high: bound(1.0) }
        };
        self.points.iter().map(estimate).collect()
    }

    /// The shots that each contender needs to clear a uniformly random fleet; empty in other games.
    pub fn mean_shots(&self) -> Vec<Estimate> {
        let games = f64::from(self.games);
        let estimate = |&(sum, squares): &(f64, f64)| {
            let value = sum / games;
            let spread = Z * ((squares - sum * value).max(0.0) / (games - 1.0).max(1.0) / games).sqrt();
            Estimate { value, low: value - spread, high: value + spread }
        };
        self.shots.iter().map(estimate).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(estimate: Estimate) -> [f64; 3] {
        [estimate.value, estimate.low, estimate.high].map(|value| (value * 1000.0).round() / 1000.0)
    }

    #[test]
    fn intervals_match_the_textbook() {
        let mut tally = Tally::new(2);
        for number in 0..100 {
            let firsts = match number {
                ..75 => vec![0],
                75..85 => vec![0, 1],
                _ => vec![1],
            };
            let (winner, shots) =
                ((firsts.len() == 1).then(|| firsts[0]), vec![40 + 10 * (number as usize % 2), 50]);
            tally.add(&Played { number, winner, firsts, winning_seat: None, forfeits: Vec::new(), shots });
        }
        assert_eq!((&tally.wins, tally.draws), (&vec![75, 15], 10));
        assert_eq!(round(tally.shares()[0]), [0.8, 0.711, 0.867]);
        assert_eq!(round(tally.mean_shots()[0]), [45.0, 44.015, 45.985]);
    }
}
