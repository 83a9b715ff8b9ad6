//! Guessing the hidden hands, from what each player has played and has failed to play.
//!
//! Some moves prove something: a pass under must-beat, a single under the last-card guard, any play where
//! bombs stay whole. Other moves only make those hands likelier with which the policy might have made them.
//! Each guess comes from the one before, by swapping cards and keeping the swaps that fit (Metropolis).
//!
//! *Doubt* is how unlikely the moves are for a hand, as a logarithm: [`DOUBLING`] more is half as likely.

use rand::{RngExt, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    playout::step,
    policy::{DOUBLING, Passes, Policy},
};
use crate::games::{
    Seat, Stopped, Thought,
    cards::{Card, Cards, House, Kind, Move, Play, Player, Standing, State, Table, table::Turn},
};

/// People play less evenly than the policy, so its scores are divided by this.
const SOFTENING: i32 = 5;
/// One move in so many is taken to be made at random, so that no odd move rules a hand out.
const WHIM: u64 = 12;
/// Only so many of a rival's latest moves are weighed. What the earlier ones prove still holds.
const MOVES_WEIGHED: usize = 8;
/// The most swaps that are tried in search of a first guess that is possible.
const REPAIRS: u32 = 2_000;
/// For each rival, how many changes are tried before the first guess, and between two guesses.
const FIRST_CHANGES: usize = 30;
const CHANGES: usize = 2;
/// A change is one swap for each [`STRIDE_PER_SWAP`] of the stride.
const STRIDE_PER_SWAP: u32 = 8;
const LONGEST_STRIDE: u32 = 16 * STRIDE_PER_SWAP;
/// Four seats, and the cards that were not dealt.
const MOST_HOLDERS: usize = 5;

/// A rival's move, and the table as it was.
struct Clue {
    table: Table,
    passes: Passes,
    choice: Option<Play>,
    /// What the rival held then, and has played in that move or since.
    spent: Cards,
    is_first_move: bool,
    /// Whether the rules would have forbidden the move with some hands.
    is_proof: bool,
}

/// All that a seat has seen of a deal.
pub(in crate::games::cards) struct Evidence<'a> {
    pub(super) turn: Turn<'a>,
    pub(super) passes: Passes,
    /// By holder, the latest first.
    clues: [Vec<Clue>; MOST_HOLDERS],
    /// By seat.
    played: Vec<Cards>,
}

impl<'a> Evidence<'a> {
    /// Plays the history again, to have the table as each rival saw it.
    pub(in crate::games::cards) fn new(turn: Turn<'a>, history: &[(Seat, Move)]) -> Self {
        let mut played = vec![Cards::NONE; turn.table.players.len()];
        for &(seat, what) in history {
            played[seat.index()] = played[seat.index()] | what.play().map_or(Cards::NONE, |play| play.cards);
        }
        let mut state = before_first_move(turn, &played);
        state.table.turn = history.first().map(|&(seat, _)| seat);
        let mut evidence = Self { turn, passes: Passes::default(), clues: Default::default(), played };
        for (index, &(seat, what)) in history.iter().enumerate() {
            // The history does not show a resignation, so it cannot be followed past one.
            if state.table.turn != Some(seat) {
                break;
            }
            if seat != turn.seat && turn.table.is_playing(seat) {
                evidence.clues[seat.index()].push(Clue {
                    table: state.table.clone(),
                    passes: evidence.passes,
                    choice: what.play(),
                    spent: state.hand(seat) & evidence.played[seat.index()],
                    is_first_move: index == 0,
                    is_proof: is_proof(state.turn_of(seat), what),
                });
            }
            step(&mut state, &mut evidence.passes, seat, what.play());
        }
        for clues in &mut evidence.clues {
            clues.reverse();
        }
        evidence
    }

    fn turn_at<'c>(&self, clue: &'c Clue, holder: usize, hand: Cards) -> Turn<'c> {
        let hand = hand | clue.spent;
        // A view does not say whether the first play had to hold the lowest card. If it did hold it, that
        // is taken to be the reason.
        let is_opening = |&card: &Card| {
            clue.is_first_move
                && clue.table.house.is_tien_len()
                && clue.choice.is_some_and(|play| play.cards.contains(card))
        };
        let opening = hand.lowest().filter(is_opening);
        Turn { table: &clue.table, later: self.turn.later, seat: Seat(holder as u8), hand, opening }
    }

    /// 0 if the rules allow all that the holder did with this hand, and more the further it is from that.
    fn breaches(&self, holder: usize, hand: Cards, policy: &mut Policy) -> usize {
        let breaches = |clue: &Clue| {
            let turn = self.turn_at(clue, holder, hand);
            match clue.choice {
                None => policy.forced_answers(turn),
                Some(play) if turn.judge(play.cards).is_ok() => 0,
                Some(play) => 1 + usize::from((turn.hand & Cards::above(play.top)).len()),
            }
        };
        self.clues[holder].iter().filter(|clue| clue.is_proof).map(breaches).sum()
    }

    /// `None` as soon as the doubt is over `limit`.
    fn doubt(&self, holder: usize, hand: Cards, limit: i32, policy: &mut Policy) -> Option<i32> {
        let must_beat = matches!(self.turn.table.house, House::PaoDeKuai(rules) if rules.must_beat);
        let was_chosen = |clue: &&Clue| clue.choice.is_some() || !must_beat;
        let mut doubt = 0;
        for clue in self.clues[holder].iter().filter(was_chosen).take(MOVES_WEIGHED) {
            doubt += doubt_of_last(policy.score_beside(
                self.turn_at(clue, holder, hand),
                &clue.passes,
                clue.choice,
            ));
            if doubt > limit {
                return None;
            }
        }
        Some(doubt)
    }

    fn state(&self, hands: &[Cards]) -> State {
        let table = self.turn.table;
        let mut state = State::at(table.clone(), self.turn.later, hands[..table.players.len()].to_vec());
        state.opening = self.turn.opening;
        if matches!(table.house, House::PaoDeKuai(rules) if rules.ten_of_hearts) {
            let ten = Cards::named("Th");
            state.doubled =
                table.seats().find(|seat| (hands[seat.index()] | self.played[seat.index()]).contains(ten));
        }
        state
    }
}

/// The deal as it began. Each hand has what it has played, and unplayed cards to make up its size.
fn before_first_move(turn: Turn<'_>, played: &[Cards]) -> State {
    let unplayed = played.iter().fold(Cards::PACK, |rest, &cards| rest - cards);
    let hand = |(&played, player): (&Cards, &Player)| played | unplayed.lowest_few(player.cards);
    let hands: Vec<Cards> = played.iter().zip(&turn.table.players).map(hand).collect();
    let player = |hand: &Cards| Player { cards: hand.len(), passed: false, standing: Standing::Playing };
    let table = Table {
        players: hands.iter().map(player).collect(),
        trick: Vec::new(),
        last_trick: Vec::new(),
        played: Cards::NONE,
        ..*turn.table
    };
    State::at(table, turn.later, hands)
}

fn is_proof(turn: Turn<'_>, what: Move) -> bool {
    let is_guarding = turn.table.is_guarding(turn.seat);
    match (turn.table.house, what) {
        (House::PaoDeKuai(rules), Move::Pass) => rules.must_beat || is_guarding,
        (House::PaoDeKuai(_), Move::Play(play)) => {
            turn.later.whole_bombs || play.kind == Kind::Single && is_guarding
        }
        (House::North(_) | House::South(_), _) => false,
    }
}

/// The doubt that a player chose the last of the choices with these scores.
fn doubt_of_last(scores: &[i32]) -> i32 {
    let best = scores.iter().copied().max().unwrap_or(0);
    let weight = |&score: &i32| chance_of((best - score) / SOFTENING);
    let total: u64 = scores.iter().map(weight).sum();
    let chosen = scores.last().map_or(0, weight);
    log(WHIM * total) - log((WHIM - 1) * chosen + total / scores.len() as u64)
}

/// The chance that goes with a doubt, where 2 to the 24th is certain. Like [`log`], it runs straight
/// between powers of two, which is near enough.
fn chance_of(doubt: i32) -> u64 {
    let (halvings, part) = (doubt / DOUBLING, doubt % DOUBLING);
    let chance = ((2 * DOUBLING - part) as u64) << 15;
    chance.checked_shr(halvings as u32).unwrap_or(0)
}

/// The logarithm of a positive number, where a doubling adds [`DOUBLING`].
fn log(number: u64) -> i32 {
    let whole = number.ilog2();
    let part = ((number - (1 << whole)) * DOUBLING as u64) >> whole;
    whole as i32 * DOUBLING + part as i32
}

/// Where every unseen card might be.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Guess {
    /// By seat, and then the cards that were not dealt. The seat's own is empty.
    hands: [Cards; MOST_HOLDERS],
    breaches: [usize; MOST_HOLDERS],
    doubts: [i32; MOST_HOLDERS],
}

/// An endless series of guesses. Neighbours in it are alike.
pub(super) struct Guesser<'a> {
    evidence: &'a Evidence<'a>,
    guess: Guess,
    /// The seats whose cards matter: the others that hold any.
    others: Vec<usize>,
    /// How large the next change is. It settles where about a third of the changes are kept.
    stride: u32,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(
        evidence: &'a Evidence<'a>,
        policy: &mut Policy,
        thought: &mut Thought,
    ) -> Result<Self, Stopped> {
        let turn = evidence.turn;
        let mut unseen: Vec<Card> = turn.unseen().iter().collect();
        unseen.shuffle(&mut thought.rng);
        let mut unseen = unseen.into_iter();
        let mut hands = [Cards::NONE; MOST_HOLDERS];
        for seat in turn.table.after(turn.seat) {
            hands[seat.index()] = unseen.by_ref().take(turn.table.player(seat).cards.into()).collect();
        }
        let others = (0..MOST_HOLDERS).filter(|&holder| !hands[holder].is_empty()).collect();
        hands[MOST_HOLDERS - 1] = unseen.collect();
        let breaches = std::array::from_fn(|holder| evidence.breaches(holder, hands[holder], policy));
        let guess = Guess { hands, breaches, doubts: [0; _] };
        let mut guesser = Self { evidence, guess, others, stride: 4 * STRIDE_PER_SWAP };
        guesser.repair(policy, thought)?;
        for &holder in &guesser.others {
            let doubt = evidence.doubt(holder, guesser.guess.hands[holder], i32::MAX, policy);
            guesser.guess.doubts[holder] = doubt.unwrap_or(0);
        }
        guesser.stir(FIRST_CHANGES, policy, thought)?;
        Ok(guesser)
    }

    /// The deal as it might be.
    pub(super) fn guess(&mut self, policy: &mut Policy, thought: &mut Thought) -> Result<State, Stopped> {
        self.stir(CHANGES, policy, thought)?;
        let (turn, mut hands) = (self.evidence.turn, self.guess.hands);
        hands[turn.seat.index()] = turn.hand;
        Ok(self.evidence.state(&hands))
    }

    fn repair(&mut self, policy: &mut Policy, thought: &mut Thought) -> Result<(), Stopped> {
        for _ in 0..REPAIRS {
            let Some(holder) = self.guess.breaches.iter().position(|&count| count > 0) else { break };
            self.guess = self.swapped(self.guess, holder, policy, &mut thought.rng);
            thought.spend(policy.take_work())?;
        }
        Ok(())
    }

    fn stir(&mut self, changes: usize, policy: &mut Policy, thought: &mut Thought) -> Result<(), Stopped> {
        for index in 0..changes * self.others.len() {
            let holder = self.others[index % self.others.len()];
            let swaps = self.stride / STRIDE_PER_SWAP;
            let mut changed = self.guess;
            for _ in 0..swaps {
                changed = self.swapped(changed, holder, policy, &mut thought.rng);
            }
            if let Some(kept) = self.weighed(changed, policy, &mut thought.rng) {
                self.guess = kept;
                self.stride = LONGEST_STRIDE.min(self.stride + 2);
            } else {
                self.stride = STRIDE_PER_SWAP.max(self.stride - 1);
            }
            thought.spend(policy.take_work() + u64::from(swaps / 16))?;
        }
        Ok(())
    }

    /// Swaps one of the holder's cards for another unseen card, unless that makes for more breaches.
    fn swapped(&self, guess: Guess, holder: usize, policy: &mut Policy, rng: &mut ChaCha8Rng) -> Guess {
        let elsewhere = guess.hands.iter().fold(Cards::NONE, |all, &hand| all | hand) - guess.hands[holder];
        let (Some(given), Some(taken)) = (any_of(guess.hands[holder], rng), any_of(elsewhere, rng)) else {
            return guess;
        };
        let Some(other) = guess.hands.iter().position(|hand| hand.contains(taken)) else { return guess };
        let mut next = guess;
        next.hands[holder] = (guess.hands[holder] - given) | taken;
        next.hands[other] = (guess.hands[other] - taken) | given;
        for changed in [holder, other] {
            next.breaches[changed] = self.evidence.breaches(changed, next.hands[changed], policy);
        }
        let total = |guess: &Guess| guess.breaches[holder] + guess.breaches[other];
        if total(&next) <= total(&guess) { next } else { guess }
    }

    /// `changed` with its doubts, if it is kept. A guess half as likely as the last is kept half the time.
    fn weighed(&self, mut changed: Guess, policy: &mut Policy, rng: &mut ChaCha8Rng) -> Option<Guess> {
        let hands = changed.hands;
        let holders = self.others.iter().copied().filter(|&holder| hands[holder] != self.guess.hands[holder]);
        // The lot is drawn first, so that the weighing can stop as soon as the change has lost.
        let lot = log(1 << 32) - log(rng.random_range(1..=1 << 32));
        let mut limit = lot + holders.clone().map(|holder| self.guess.doubts[holder]).sum::<i32>();
        for holder in holders {
            changed.doubts[holder] = self.evidence.doubt(holder, hands[holder], limit, policy)?;
            limit -= changed.doubts[holder];
        }
        Some(changed)
    }
}

fn any_of(cards: Cards, rng: &mut ChaCha8Rng) -> Option<Card> {
    cards.iter().nth(rng.random_range(0..cards.len().max(1)).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cards::tests::Deal;

    fn guesses(deal: &Deal, count: usize) -> Vec<State> {
        let evidence = Evidence::new(deal.0.turn_of(Seat(deal.turn())), &deal.0.history);
        let (mut policy, mut thought) = (Policy::new(deal.0.table.house), Thought::new(1, u64::MAX));
        let mut guesser = Guesser::new(&evidence, &mut policy, &mut thought).ok().unwrap();
        (0..count).map(|_| guesser.guess(&mut policy, &mut thought).ok().unwrap()).collect()
    }

    #[test]
    fn guessed_hands_could_have_made_every_move_so_far() {
        let mut checked = 0;
        for deal in Deal::positions(45).iter().filter(|deal| !deal.0.table.house.is_tien_len()).step_by(3) {
            let (guess, history) = (guesses(deal, 1).remove(0), &deal.0.history);
            let evidence = Evidence::new(deal.0.turn_of(Seat(deal.turn())), history);
            let mut replay = before_first_move(evidence.turn, &evidence.played);
            replay.hands =
                guess.hands.iter().zip(&evidence.played).map(|(&hand, &played)| hand | played).collect();
            replay.table.turn = history.first().map(|&(seat, _)| seat);
            for &(seat, what) in history {
                assert_eq!(replay.act(seat, what.play().map(|play| play.cards)), Ok(what), "{guess:?}");
                checked += usize::from(what == Move::Pass);
            }
        }
        assert!(checked > 200, "{checked}");
    }

    #[test]
    fn rival_who_passed_by_choice_is_guessed_to_hold_fewer_answers() {
        let hearts = |deal: Deal| {
            let hearts = Cards::named("5h 6h 7h 8h 9h Th Jh Qh Kh Ah");
            guesses(&deal, 300).iter().map(|guess| u32::from((guess.hands[1] & hearts).len())).sum::<u32>()
        };
        let deal = || Deal::new("tien-len-north first-lead=winner", &["4h 4c 9s Js", "3s 5d 6s 8d Qd"]);
        let [after_hearts, after_clubs] = ["4h | pass", "4c | pass"].map(|moves| hearts(deal().play(moves)));
        assert!(2 * after_hearts < after_clubs, "{after_hearts}, {after_clubs}");
    }
}
