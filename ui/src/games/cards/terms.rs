//! The card games' terms.

use parlor_assets::t;
use parlor_engine::games::cards::{
    Card, Cause, House, Illegal, InstantWin, Kind, Move, Objection, Play, Reason, Suit, View,
};

use super::moments;

pub(super) const RANKS: [&str; 13] = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];

pub(super) fn rank(card: Card) -> &'static str {
    RANKS[usize::from(card.rank())]
}

/// For several cards of this rank.
fn ranks(house: House, card: Card) -> String {
    if card.is_two() && matches!(house, House::South(_)) {
        t!("cards-southern-twos")
    } else {
        t!("cards-ranks", rank = rank(card))
    }
}

/// A play's body first, and then its kickers.
pub(super) fn in_order(play: Play) -> Vec<Card> {
    let mut cards: Vec<_> = play.cards.iter().collect();
    cards.sort_by_key(|&card| play.is_kicker(card));
    cards
}

pub(super) fn suit(suit: Suit) -> &'static str {
    ["♠", "♣", "♦", "♥"][suit as usize]
}

pub(super) fn card(card: Card) -> String {
    [rank(card), suit(card.suit())].concat()
}

pub(super) fn spelled(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(card).collect::<Vec<_>>().join(" ")
}

/// The ranks, triples or kickers that a combination's name counts.
fn count(play: Play) -> u8 {
    match play.kind {
        Kind::PairRun => play.cards.len() / 2,
        Kind::Triples(1) => play.cards.len().saturating_sub(3),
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
    let low = rank(in_order(play).first().copied().unwrap_or(play.top));
    t!(
        &format!("cards-{kind}"),
        card = card(play.top),
        rank = rank(play.top),
        ranks = ranks(house, play.top),
        low = low,
        count = count(play)
    )
}

/// What it takes to beat `table`.
pub(super) fn needs(house: House, table: Play) -> String {
    if matches!(table.kind, Kind::Triples(count) if u16::from(table.cards.len()) == 4 * u16::from(count)) {
        return needs_one_kicker(table);
    }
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

fn needs_one_kicker(table: Play) -> String {
    if table.kind == Kind::Triples(1) {
        t!("cards-needs-one-kicker")
    } else {
        t!("cards-needs-one-kicker-each")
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

pub(crate) fn objection(why: Objection) -> String {
    match why {
        Objection::Illegal(why) => illegal(why),
        Objection::ShortStraight => t!("cards-short-straight"),
        Objection::SplitsBomb(_) => t!("cards-splits-bomb"),
        Objection::NeedsOneOrTwoKickers => t!("cards-needs-one-or-two-kickers"),
        Objection::DoesNotBeatOneKicker(table) => needs_one_kicker(table),
        _ => t!("cards-no-combination"),
    }
}

pub(super) fn moved(name: &str, what: Move) -> String {
    match what {
        Move::Pass => t!("cards-log-passed", name = name),
        Move::Play(play) => t!("log-played", name = name, what = spelled(in_order(play))),
    }
}

/// Counted from 1.
pub(super) fn place(place: u8, seats: usize) -> String {
    if usize::from(place) == seats { t!("cards-place-last") } else { t!("cards-place", place = place) }
}

/// Why points were paid, as their payer or their payee would put it.
pub(super) fn cause(cause: Cause, is_payee: bool) -> String {
    let Cause::Reason(reason) = cause else {
        return if is_payee { t!("cards-gain-feeding") } else { t!("cards-reason-feeding") };
    };
    match (reason, is_payee) {
        (Reason::Place, _) => t!("cards-reason-place"),
        (Reason::InstantWin, _) => t!("cards-reason-instant-win"),
        (Reason::TenOfHearts, _) => t!("cards-reason-ten-of-hearts"),
        (Reason::Bomb, _) => t!("cards-reason-bomb"),
        (Reason::Cards, false) => t!("cards-reason-cards"),
        (Reason::Cards, true) => t!("cards-gain-cards"),
        (Reason::Frozen, false) => t!("cards-reason-frozen"),
        (Reason::Frozen, true) => t!("cards-gain-frozen"),
        (Reason::ShutOut, false) => t!("cards-reason-shut-out"),
        (Reason::ShutOut, true) => t!("cards-gain-shut-out"),
        (Reason::Leftovers, false) => t!("cards-reason-leftovers"),
        (Reason::Leftovers, true) => t!("cards-gain-leftovers"),
        (Reason::Chop, false) => t!("cards-reason-chop"),
        (Reason::Chop, true) => t!("cards-gain-chop"),
    }
}

pub(super) fn shout(kind: moments::Kind, view: &View) -> String {
    use moments::Kind::*;
    match kind {
        Chop => t!("cards-shout-chop"),
        Bomb => t!("cards-shout-bomb"),
        Airplane => t!("cards-shout-airplane"),
        LastCard => t!("cards-last-card"),
        Out(before) if view.table.house.is_tien_len() => {
            t!("cards-shout-out", place = before.saturating_add(1))
        }
        Out(_) => t!("cards-shout-ran-out"),
        OutOnTwo => t!("cards-shout-out-on-two"),
        Frozen => t!("cards-shout-frozen"),
        ShutOut => t!("cards-shout-shut-out"),
        PaysForAll => t!("cards-shout-pays-for-all"),
        InstantWin(_) => t!("cards-shout-instant-win"),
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
    use parlor_engine::games::{
        GameId, Rules,
        cards::{Cards, Suits},
    };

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
