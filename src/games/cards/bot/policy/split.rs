//! A quick split of a hand into combinations. It is greedy, where the planner's is the best.

use crate::games::cards::{Card, Cards, House, Kind, Play, Suit};

/// A run is kept only if it gets rid of this many cards that are in no pair.
const LOOSE_CARDS_IN_A_RUN: u8 = 2;

/// Visits each combination, and returns Pao De Kuai's kickers, which are in none of them.
pub(super) fn split(hand: Cards, house: House, mut visit: impl FnMut(Play)) -> Cards {
    let mut rest = hand;
    let mut take = |rest: &mut Cards, play: Play| {
        *rest = *rest - play.cards;
        visit(play);
    };
    for quad in sets_in(rest, 4, Kind::Quad) {
        take(&mut rest, quad);
    }
    if matches!(house, House::South(_)) {
        for chop in pair_runs_in(rest, 3) {
            take(&mut rest, chop);
        }
    }
    for run in runs_in(rest, house) {
        take(&mut rest, run);
    }
    let triples = rest.ranks_with(3).len();
    for triple in sets_in(rest, 3, Kind::Triple) {
        take(&mut rest, triple);
    }
    let mut kickers = Cards::NONE;
    if !house.is_tien_len() {
        for pairs in pair_runs_in(rest, 2) {
            take(&mut rest, pairs);
        }
        if triples > 0 {
            kickers = kickers_in(rest, 2 * triples);
            rest = rest - kickers;
        }
    }
    for pair in sets_in(paired(rest, house), 2, Kind::Pair) {
        take(&mut rest, pair);
    }
    for top in rest.iter() {
        visit(Play { cards: top.into(), kind: Kind::Single, top });
    }
    kickers
}

/// The cards that make a pair with another.
fn paired(hand: Cards, house: House) -> Cards {
    let within = |cards: Cards| cards & cards.ranks_with(2).cards();
    if matches!(house, House::North(_)) {
        let red = hand & (Cards::of_suit(Suit::Diamonds) | Cards::of_suit(Suit::Hearts));
        within(red) | within(hand - red)
    } else {
        within(hand)
    }
}

/// The lowest singles below an ace, and after them the lowest pairs.
fn kickers_in(hand: Cards, count: u8) -> Cards {
    let low = hand - Cards::TWOS - Cards::of_rank(Card::ACE);
    let singles = (low - low.ranks_with(2).cards()).lowest_few(count);
    let pairs = (count - singles.len()) / 2;
    singles | (low & low.ranks_with(2).cards()).lowest_few(2 * pairs)
}

fn read_as(kind: Kind, cards: Cards) -> Option<Play> {
    Some(Play { cards, kind, top: cards.highest()? })
}

fn sets_in(hand: Cards, width: u8, kind: Kind) -> impl Iterator<Item = Play> {
    hand.ranks_with(width).iter().filter_map(move |rank| read_as(kind, hand & Cards::of_rank(rank)))
}

fn pair_runs_in(hand: Cards, shortest: u8) -> impl Iterator<Item = Play> {
    let stretches = (hand - Cards::TWOS).ranks_with(2).stretches(shortest);
    stretches.filter_map(move |ranks| read_as(Kind::PairRun, hand.block(*ranks.end(), ranks.len() as u8, 2)))
}

/// The runs that are worth keeping. They share no card.
pub(super) fn runs_in(mut hand: Cards, house: House) -> impl Iterator<Item = Play> {
    std::iter::from_fn(move || {
        let pool = hand - Cards::TWOS;
        let loose = pool - paired(pool, house);
        let run = match house {
            House::North(_) => {
                Suit::ALL.into_iter().find_map(|suit| first_run(pool & Cards::of_suit(suit), loose, 3))
            }
            House::South(_) => first_run(pool, loose, 3),
            House::PaoDeKuai(_) => first_run(pool, loose, 5),
        }?;
        hand = hand - run.cards;
        Some(run)
    })
}

fn first_run(pool: Cards, loose: Cards, shortest: u8) -> Option<Play> {
    let loose_ranks = (pool & loose).ranks_with(1);
    pool.ranks_with(1).stretches(shortest).find_map(|ranks| {
        // A pair at either end is left whole, if the run is long enough without it.
        let (mut bottom, mut top) = ranks.into_inner();
        while top - bottom >= shortest && !loose_ranks.contains(top) {
            top -= 1;
        }
        while top - bottom >= shortest && !loose_ranks.contains(bottom) {
            bottom += 1;
        }
        let cards = pool.block(top, top - bottom + 1, 1);
        read_as(Kind::Run, cards).filter(|_| (cards & loose).len() >= LOOSE_CARDS_IN_A_RUN)
    })
}
