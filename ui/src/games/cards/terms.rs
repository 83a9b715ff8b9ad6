//! The card games' terms.

use parlor_assets::t;
use parlor_engine::games::cards::{Card, Cards, House, Illegal, InstantWin, Kind, Move, Play, Reason, Suit};

pub(super) fn rank(card: Card) -> &'static str {
    ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"][usize::from(card.rank())]
}

pub(super) fn suit(suit: Suit) -> &'static str {
    ["♠", "♣", "♦", "♥"][suit as usize]
}

pub(super) fn card(card: Card) -> String {
    [rank(card), suit(card.suit())].concat()
}

/// The ranks, triples or kickers that a combination's name counts.
fn count(play: Play) -> u8 {
    match play.kind {
        Kind::PairRun => play.cards.len() / 2,
        Kind::Triples(count) => count,
        Kind::FourWithTwo => 2,
        Kind::FourWithThree => 3,
        _ => play.cards.len(),
    }
}

pub(super) fn play(house: House, play: Play) -> String {
    let all = |red| play.cards.iter().all(|card| card.suit().is_red() == red);
    let kind = match (play.kind, house) {
        (Kind::Single, _) => "single",
        (Kind::Pair, House::North(_)) if all(true) => "red-pair",
        (Kind::Pair, House::North(_)) if all(false) => "black-pair",
        (Kind::Pair, _) => "pair",
        (Kind::Triple | Kind::Triples(1), _) if play.cards.len() == 3 => "triple",
        (Kind::Triple | Kind::Triples(1), _) => "triple-with",
        (Kind::Quad, _) => "quad",
        (Kind::Run, House::PaoDeKuai(_)) => "straight",
        (Kind::Run, _) => "run",
        (Kind::PairRun, _) => "pair-run",
        (Kind::Triples(_), _) => "airplane",
        (Kind::Bomb, _) => "bomb",
        (Kind::FourWithTwo | Kind::FourWithThree, _) => "four-with",
    };
    let low = rank(play.cards.lowest().unwrap_or(play.top));
    t!(&format!("cards-{kind}"), card = card(play.top), rank = rank(play.top), low = low, count = count(play))
}

/// What it takes to beat `table`.
pub(super) fn needs(house: House, table: Play) -> String {
    let kind = match (table.kind, house) {
        (Kind::Single, House::North(_)) if !table.top.is_two() => "suit",
        (Kind::Pair, House::North(_)) if !table.top.is_two() && table.top.suit().is_red() => "red-pair",
        (Kind::Pair, House::North(_)) if !table.top.is_two() => "black-pair",
        (Kind::Triple, House::North(_)) => "suited-triple",
        (Kind::Run, House::North(_)) => "suited-run",
        (Kind::Single, _) => "single",
        (Kind::Pair, _) => "pair",
        (Kind::Triple, _) => "triple",
        (Kind::Quad, _) => "quad",
        (Kind::Run, _) => "run",
        (Kind::PairRun, _) => "pair-run",
        (Kind::Triples(1), _) => "triple-with",
        (Kind::Triples(_), _) => "airplane",
        (Kind::Bomb, _) => "bomb",
        (Kind::FourWithTwo | Kind::FourWithThree, _) => "four-with",
    };
    let held = |wanted: &Suit| table.cards.iter().any(|card| card.suit() == *wanted);
    let suits: String = Suit::ALL.into_iter().filter(held).map(suit).collect();
    let top = if house.is_tien_len() { card(table.top) } else { rank(table.top).to_owned() };
    let needs = t!(
        &format!("cards-needs-{kind}"),
        suits = suits,
        rank = rank(table.top),
        top = top,
        count = count(table)
    );
    let is_highest = table.top.is_two() && (!table.is_twos() || house.deck().highest() == Some(table.top));
    match (house.can_be_chopped(table), house.is_tien_len(), is_highest) {
        (false, _, false) => needs,
        (false, _, true) => t!("cards-unbeatable"),
        (true, true, false) => t!("cards-or-chop", needs = needs),
        (true, true, true) => t!("cards-only-chop"),
        (true, false, false) => t!("cards-or-bomb", needs = needs),
        (true, false, true) => t!("cards-only-bomb"),
    }
}

pub(super) fn illegal(why: Illegal) -> String {
    match why {
        Illegal::NotYourTurn => t!("refused-not-your-turn"),
        Illegal::NoCards => t!("cards-none"),
        Illegal::Repeated(one) => t!("cards-repeated", card = card(one)),
        Illegal::NotInHand(one) => t!("cards-not-in-hand", card = card(one)),
        Illegal::NoCombination => t!("cards-no-combination"),
        Illegal::MixedColours => t!("cards-mixed-colours"),
        Illegal::MixedSuits => t!("cards-mixed-suits"),
        Illegal::TwoInRun => t!("cards-two-in-run"),
        Illegal::NeedsKickers { triples } => t!("cards-needs-kickers", triples = triples),
        Illegal::DoesNotBeat(house, table) => needs(house, table),
        Illegal::MustInclude(one) => t!("cards-must-include", card = card(one)),
        Illegal::MustPlayHighest(one) => t!("cards-must-play-highest", rank = rank(one)),
        Illegal::Locked => t!("cards-locked"),
        Illegal::MustLead => t!("cards-must-lead"),
        Illegal::MustBeat => t!("cards-must-beat"),
    }
}

pub(super) fn moved(name: &str, what: Move) -> String {
    let spell = |cards: Cards| cards.iter().map(card).collect::<Vec<_>>().join(" ");
    match what {
        Move::Pass => t!("cards-log-passed", name = name),
        Move::Play(play) => t!("log-played", name = name, what = spell(play.cards)),
    }
}

pub(super) fn reason(reason: Reason) -> String {
    match reason {
        Reason::Place => t!("cards-reason-place"),
        Reason::InstantWin => t!("cards-reason-instant-win"),
        Reason::Cards => t!("cards-reason-cards"),
        Reason::Frozen => t!("cards-reason-frozen"),
        Reason::ShutOut => t!("cards-reason-shut-out"),
        Reason::TenOfHearts => t!("cards-reason-ten-of-hearts"),
        Reason::Leftovers => t!("cards-reason-leftovers"),
        Reason::Chop => t!("cards-reason-chop"),
        Reason::Bomb => t!("cards-reason-bomb"),
    }
}

pub(super) fn instant_win(win: InstantWin) -> String {
    match win {
        InstantWin::SixPairs => t!("cards-instant-six-pairs"),
        InstantWin::FivePairsInARow => t!("cards-instant-five-pairs"),
        InstantWin::FourTwos => t!("cards-instant-four-twos"),
        InstantWin::EveryRank => t!("cards-instant-every-rank"),
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::games::{GameId, Rules, cards::Suits};

    use super::*;

    fn house(game: GameId) -> House {
        House::of(
            &Rules::standard(game)
                .with_all((game == GameId::PaoDeKuai).then_some(("four-with-kickers", "yes")))
                .unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn refusal_says_what_would_beat_the_table() {
        for (game, table, words) in [
            (GameId::TienLenNorth, "9d 9h", "Needs a red pair above 9, or two 2s"),
            (GameId::TienLenNorth, "3c 4c 5c", "Needs a ♣ run of 3 above 5"),
            (GameId::TienLenNorth, "2h", "Nothing beats that"),
            (GameId::TienLenSouth, "2d", "Needs a card above 2♦, or a chop"),
            (GameId::PaoDeKuai, "2s", "Only a bomb beats that"),
            (GameId::PaoDeKuai, "5s 5c 6s 6c", "Needs 2 pairs in a row above 6, or a bomb"),
        ] {
            let table = house(game).judge(table.parse().unwrap(), Cards::NONE, None).unwrap();
            assert_eq!(needs(house(game), table), words);
        }
    }

    #[test]
    fn every_combination_has_words() {
        let hand = "3s 3c 3d 3h 4s 4c 4d 5s 5c 6s 7s 9d 9h".parse().unwrap();
        for house in [GameId::TienLenNorth, GameId::TienLenSouth, GameId::PaoDeKuai].map(house) {
            for one in house.plays(hand, None, Suits::Merged) {
                assert!(![play(house, one), needs(house, one)].iter().any(|words| words.contains("cards-")));
            }
        }
    }
}
