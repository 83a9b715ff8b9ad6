//! What the network is told about a turn and about each choice: a few *facts*, each with a small value.
//! Every value of every fact is one input. The weights must be trained again after any change here.

use strum::VariantArray;

use super::{
    split::split,
    threat::{Passes, THREATS, Threats},
};
use crate::games::cards::{Card, Cards, House, Kind, Play, Suit, table::Turn};

const RANKS: u8 = Card::TWO + 1;
/// From 0 to 16.
const HAND_SIZES: u8 = 17;
const SHAPES: u8 = 7;
/// A combination with at least this threat is more likely to be beaten than not.
const WEAK: u8 = 8;

#[derive(Clone, Copy, VariantArray)]
enum Fact {
    /// One for each house rule that is on.
    Rule,
    /// How many rivals still play, and whether someone has gone out.
    Rivals,
    /// How many of them have not passed in this trick.
    RivalsInTrick,
    /// By a rival's place after ours: how many cards they have.
    RivalCards,
    FewestRivalCards,
    /// By a rival's place after ours.
    RivalPassed,
    /// By a rival's place after ours: they made the play to beat.
    Owner,
    OwnerCards,
    OwnCards,
    /// The shape to beat, or a lead.
    ToBeat,
    UnseenTwos,
    UnseenAces,
    UnseenQuads,
    /// By the shape passed on: the threat to it.
    Pass,
    /// For a lead and for an answer, by shape: the threat to the play.
    PlayThreat,
    /// By shape.
    PlayRank,
    PlayCards,
    /// By shape: every rival has passed on such a play.
    PlayWasPassed,
    /// For each combination that is kept, by shape.
    KeptThreat,
    KeptRank,
    KeptWasPassed,
    KeptRunCards,
    KeptKickerRank,
    /// In the North, for each suit: how many unseen cards the highest one kept beats.
    KeptSuitReach,
    /// The rank of the highest card kept, of the second highest, and of the lowest.
    KeptEndRank,
    KeptCards,
    KeptCombinations,
    KeptWeakCombinations,
}

impl Fact {
    const fn values(self) -> u8 {
        match self {
            Self::Rule | Self::Rivals | Self::UnseenQuads | Self::KeptWeakCombinations => 8,
            Self::RivalsInTrick => 4,
            Self::RivalCards => 3 * HAND_SIZES,
            Self::RivalPassed | Self::Owner => 3,
            Self::FewestRivalCards | Self::OwnerCards | Self::OwnCards | Self::KeptCards => HAND_SIZES,
            Self::ToBeat => SHAPES + 1,
            Self::UnseenTwos | Self::UnseenAces => 5,
            Self::Pass | Self::KeptThreat => SHAPES * THREATS,
            Self::PlayThreat => 2 * SHAPES * THREATS,
            Self::PlayRank | Self::KeptRank => SHAPES * RANKS,
            Self::PlayWasPassed | Self::KeptWasPassed => 3,
            Self::KeptKickerRank | Self::KeptSuitReach => RANKS,
            Self::KeptEndRank => 3 * RANKS,
            Self::PlayCards | Self::KeptRunCards | Self::KeptCombinations => 11,
        }
    }

    /// A value past the fact's last counts as its last.
    #[inline(always)]
    fn is(self, value: u8) -> usize {
        FIRST_INPUTS[self as usize] + usize::from(value.min(self.values() - 1))
    }
}

/// Where the inputs of each fact begin, and then where they all end.
const FIRST_INPUTS: [usize; Fact::VARIANTS.len() + 1] = {
    let mut firsts = [0; _];
    let mut index = 0;
    while index < Fact::VARIANTS.len() {
        firsts[index + 1] = firsts[index] + Fact::VARIANTS[index].values() as usize;
        index += 1;
    }
    firsts
};

pub(super) const INPUTS: usize = FIRST_INPUTS[Fact::VARIANTS.len()];

fn shape(play: Play) -> u8 {
    match play.kind {
        Kind::Single => 0,
        Kind::Pair => 1,
        Kind::Triple | Kind::Triples(1) => 2,
        Kind::Run => 3,
        Kind::PairRun => 4,
        Kind::Quad | Kind::Bomb => 5,
        Kind::Triples(_) | Kind::FourWithTwo | Kind::FourWithThree => 6,
    }
}

/// Describes one turn. Each method gives its inputs to `on`.
pub(super) struct Describer<'a> {
    turn: Turn<'a>,
    threats: Threats,
}

impl<'a> Describer<'a> {
    pub(super) fn new(turn: Turn<'a>, passes: &Passes) -> Self {
        Self { turn, threats: Threats::new(turn, passes) }
    }

    /// What is the same for every choice.
    pub(super) fn situation(&self, on: &mut impl FnMut(usize)) {
        let (table, unseen) = (self.turn.table, self.threats.unseen);
        self.rules(on);
        self.rivals(on);
        on(Fact::OwnCards.is(self.turn.hand.len()));
        on(Fact::ToBeat.is(table.to_beat().map_or(SHAPES, shape)));
        on(Fact::UnseenTwos.is(unseen.count_of(Card::TWO)));
        on(Fact::UnseenAces.is(unseen.count_of(Card::ACE)));
        on(Fact::UnseenQuads.is(unseen.ranks_with(4).len()));
    }

    fn rules(&self, on: &mut impl FnMut(usize)) {
        let Turn { table, later, .. } = self.turn;
        let own_rules = match table.house {
            House::North(rules) => [later.penalties, rules.quad_chops > 0, rules.loose_twos],
            House::South(rules) => [rules.counts_cards, !rules.quad_chops_pair, !rules.instant_wins],
            House::PaoDeKuai(rules) => [!rules.must_beat, rules.aces_are_bomb, rules.short_deck],
        };
        let others =
            [table.out_on_two_penalised, later.pays_for_feeding, later.one_kicker, later.whole_bombs];
        for (rule, is_on) in (0..).zip(own_rules.into_iter().chain(others)) {
            if is_on {
                on(Fact::Rule.is(rule));
            }
        }
    }

    fn rivals(&self, on: &mut impl FnMut(usize)) {
        let table = self.turn.table;
        let owner = table.trick.last().map(|&(owner, _)| owner);
        let (mut rivals, mut in_trick, mut fewest) = (0, 0, u8::MAX);
        for rival in self.turn.rivals() {
            let player = table.player(rival);
            on(Fact::RivalCards.is(rivals * HAND_SIZES + player.cards.min(HAND_SIZES - 1)));
            if player.passed {
                on(Fact::RivalPassed.is(rivals));
            } else {
                in_trick += 1;
            }
            if owner == Some(rival) {
                on(Fact::Owner.is(rivals));
                on(Fact::OwnerCards.is(player.cards));
            }
            rivals += 1;
            fewest = fewest.min(player.cards);
        }
        on(Fact::Rivals.is(2 * rivals + u8::from(table.first_out().is_some())));
        on(Fact::RivalsInTrick.is(in_trick));
        on(Fact::FewestRivalCards.is(fewest));
    }

    /// A play or a pass, and the hand that it leaves.
    pub(super) fn choice(&self, choice: Option<Play>, on: &mut impl FnMut(usize)) {
        let to_beat = self.turn.table.to_beat();
        if let Some(play) = choice {
            let row = 2 * shape(play) + u8::from(to_beat.is_some());
            on(Fact::PlayThreat.is(row * THREATS + self.threats.to(play)));
            on(Fact::PlayRank.is(shape(play) * RANKS + play.top.rank()));
            on(Fact::PlayCards.is(play.cards.len()));
            if self.threats.was_passed(play) {
                on(Fact::PlayWasPassed.is(shape(play)));
            }
        } else if let Some(table) = to_beat {
            on(Fact::Pass.is(shape(table) * THREATS + self.threats.to(table)));
        }
        let kept = self.turn.hand_after(choice);
        self.combinations(kept, on);
        self.cards(kept, on);
    }

    fn combinations(&self, kept: Cards, on: &mut impl FnMut(usize)) {
        let (mut combinations, mut weak) = (0, 0);
        let kickers = split(kept, self.turn.table.house, |play| {
            let threat = self.threats.to(play);
            on(Fact::KeptThreat.is(shape(play) * THREATS + threat));
            on(Fact::KeptRank.is(shape(play) * RANKS + play.top.rank()));
            if self.threats.was_passed(play) {
                on(Fact::KeptWasPassed.is(shape(play)));
            }
            if matches!(play.kind, Kind::Run | Kind::PairRun) {
                on(Fact::KeptRunCards.is(play.cards.len()));
            }
            combinations += 1;
            weak += u8::from(threat >= WEAK);
        });
        for kicker in kickers.iter() {
            on(Fact::KeptKickerRank.is(kicker.rank()));
        }
        on(Fact::KeptCombinations.is(combinations));
        on(Fact::KeptWeakCombinations.is(weak));
    }

    fn cards(&self, kept: Cards, on: &mut impl FnMut(usize)) {
        on(Fact::KeptCards.is(kept.len()));
        let second_highest = kept.highest().and_then(|highest| (kept - highest).highest());
        for (end, card) in (0..).zip([kept.highest(), second_highest, kept.lowest()]) {
            if let Some(card) = card {
                on(Fact::KeptEndRank.is(end * RANKS + card.rank()));
            }
        }
        if matches!(self.turn.table.house, House::North(_)) {
            for suit in Suit::ALL {
                if let Some(card) = ((kept - Cards::TWOS) & Cards::of_suit(suit)).highest() {
                    on(Fact::KeptSuitReach.is(self.threats.beaten_in_suit(card)));
                }
            }
        }
    }
}
