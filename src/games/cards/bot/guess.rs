//! Playing the deal out many times, with the unseen cards dealt at random.

use rand::seq::SliceRandom;

use crate::games::{
    Thought,
    cards::{Card, Play, State, table::Turn},
};

/// How many of the planner's favourites are tried.
const BREADTH: usize = 6;
const MOST_GUESSES: u32 = 400;
/// Below this many guesses, their luck outweighs the planner's judgement.
const FEWEST_GUESSES: u32 = 20;
/// The work of one turn of a playout.
const TURN_WORK: u64 = 2;

pub(super) fn best(turn: Turn<'_>, choices: Vec<Option<Play>>, thought: &mut Thought) -> Option<Play> {
    let mut tried: Vec<_> = choices.into_iter().take(BREADTH).map(|choice| (choice, 0)).collect();
    let mut guesses = 0;
    while tried.len() > 1 && guesses < MOST_GUESSES && thought.spend(1) {
        let guess = imagine(turn, thought);
        for (choice, total) in &mut tried {
            *total += play_out(guess.clone(), turn, *choice, thought).unwrap_or(0);
        }
        guesses += 1;
    }
    // Playouts are crude, so the planner's favourite keeps a head start.
    tried.first_mut()?.1 += guesses as i32 / 10;
    tried.into_iter().min_by_key(|&(_, total)| (guesses >= FEWEST_GUESSES).then_some(-total))?.0
}

fn imagine(turn: Turn<'_>, thought: &mut Thought) -> State {
    let table = turn.table.clone();
    let mut unseen: Vec<Card> = (table.house.deck() - table.played - turn.hand).iter().collect();
    unseen.shuffle(&mut thought.rng);
    let mut unseen = unseen.into_iter();
    let hand = |seat| match seat == turn.seat {
        true => turn.hand,
        false => unseen.by_ref().take(table.player(seat).cards.into()).collect(),
    };
    let hands = table.seats().map(hand).collect();
    State { table, hands, opening: turn.opening, doubled: None, instant_win: None, payments: Vec::new() }
}

/// Our score if everyone plays like `easy` after `first`. `None` if the table made no sense.
fn play_out(mut state: State, ours: Turn<'_>, first: Option<Play>, thought: &mut Thought) -> Option<i32> {
    state.act(ours.seat, first.map(|play| play.cards)).ok()?;
    while let Some(seat) = state.table.turn {
        let play = super::lowest(Turn { table: &state.table, seat, hand: state.hand(seat), opening: None });
        state.act(seat, play.map(|play| play.cards)).ok()?;
        thought.spend(TURN_WORK);
    }
    Some(state.outcome().scores[ours.seat.index()])
}
