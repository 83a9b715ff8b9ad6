mod bots;
mod combinations;
mod flow;
mod later_options;
mod position;
mod review;
mod scoring;
mod sense;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::games::{GameId, Outcome, Rules};

const NORTH: &str = "tien-len-north";
const SOUTH: &str = "tien-len-south";
const PDK: &str = "pao-de-kuai";

/// A game's key, then `key=value` options.
fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let game: GameId = words.next().unwrap().parse().unwrap();
    Rules::new(game, words.map(|word| word.split_once('=').unwrap())).unwrap()
}

fn house(text: &str) -> House {
    House::of(&rules(text)).unwrap()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// A deal in progress. Hands that are short count as having played before.
#[derive(Debug, Clone)]
pub(super) struct Deal(pub(super) State, Rules);

impl Deal {
    /// Seat 0 won the last deal.
    pub(super) fn new(options: &str, hands: &[&str]) -> Self {
        Self::after(Some(Seat(0)), options, hands)
    }

    fn after(last_winner: Option<Seat>, options: &str, hands: &[&str]) -> Self {
        let setup = Setup { last_winner, ..Setup::first_round(rules(options), hands.len() as u8) };
        let hands = hands.iter().map(|hand| Cards::named(hand)).collect();
        Self(State::dealt(&setup, house(options), hands), setup.rules)
    }

    /// Fresh deals of each game in turn, with random options and numbers of seats.
    fn seeded(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(|number| {
            let mut rules = rules([NORTH, SOUTH, PDK][usize::from(number % 3)]);
            let dice = crate::games::derive(&[number; 32], b"options");
            for (spec, die) in rules.specs().iter().zip(dice) {
                let choices = rules.choices(spec);
                rules = rules.with(spec.key, choices[usize::from(die) % choices.len()]).unwrap();
            }
            let seats = 2 + dice[31] % (rules.game().seats().end() - 1);
            Self(Shedding::start(&Setup::first_round(rules.clone(), seats), &[number; 32]), rules)
        })
    }

    /// Every position of [`Self::seeded`] deals that `easy` plays, with one move in four made at random.
    pub(super) fn positions(deals: u8) -> Vec<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut positions = Vec::new();
        for mut deal in Self::seeded(deals) {
            while !deal.is_over() {
                positions.push(deal.clone());
                if rng.random_ratio(1, 4) {
                    deal.make(deal.legal().choose(&mut rng).unwrap());
                } else {
                    deal.make(&deal.choice(Level::Easy, 0, 1));
                }
            }
        }
        positions
    }

    fn is_over(&self) -> bool {
        self.0.table.turn.is_none()
    }

    fn legal(&self) -> Vec<Action> {
        self.view().under(&self.1).legal()
    }

    fn choice(&self, level: Level, seed: u64, work: u64) -> Action {
        Shedding::think_under(&self.view(), &self.1, level, &mut Thought::new(seed, work)).unwrap()
    }

    fn make(&mut self, action: &Action) {
        assert_eq!(self.attempt(&action.to_string()), Ok(()), "{action} in {self:?}");
    }

    /// The deal as it would be after an action.
    fn with(&self, action: &Action) -> Self {
        let mut next = self.clone();
        next.make(action);
        next
    }

    pub(super) fn turn(&self) -> u8 {
        self.0.table.turn.unwrap().0
    }

    fn view(&self) -> View {
        Shedding::view(&self.0, self.0.table.turn)
    }

    fn attempt(&mut self, text: &str) -> Result<(), Illegal> {
        let seat = Seat(self.turn());
        Shedding::apply(&mut self.0, seat, &Shedding::parse(text).unwrap()).map(drop)
    }

    /// Moves between bars, each by whoever's turn it is.
    pub(super) fn play(mut self, moves: &str) -> Self {
        for text in moves.split('|') {
            assert_eq!(self.attempt(text.trim()), Ok(()), "{text}");
        }
        self
    }

    fn refusal(&mut self, text: &str) -> Illegal {
        self.attempt(text).unwrap_err()
    }

    fn objection(&self, text: &str) -> Objection {
        self.view().under(&self.1).judge(Cards::named(text)).unwrap_err()
    }

    fn timeout(&self) -> String {
        Shedding::timeout_under(&self.view(), &self.1, &mut Thought::new(0, 1)).unwrap().to_string()
    }

    /// Who pays whom how much for feeding, as a screen would read it.
    fn repayments(&self) -> Vec<(u8, u8, u8)> {
        let charges = self.view().under(&self.1).charges().into_iter();
        charges
            .filter(|one| one.cause == Cause::Feeding)
            .map(|one| (one.from.0, one.to.0, one.points))
            .collect()
    }

    fn result(&self) -> (Vec<u8>, Vec<i32>) {
        let Status::Over(Outcome { places, scores }) = Shedding::status(&self.0) else { panic!("not over") };
        (places, scores)
    }
}
