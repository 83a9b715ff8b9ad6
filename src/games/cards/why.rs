//! What can be said for a choice, and against one. Each is a fact that the viewer can check on the table.

use super::{
    Card, Cards, House, Kind, Move, Play, Suits,
    bot::{
        self, Planner,
        sense::{self, Lapse, Sense},
        sure::{self, Danger},
    },
    table::Turn,
};
use crate::games::Seat;

/// A play of this many cards is worth making for its size.
const MANY_CARDS: u8 = 5;
const JACK: u8 = Card::ACE - 3;

/// What speaks for an action. Where several of these are true, the first is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// It empties the hand, and not on a penalised 2.
    GoesOut,
    /// The rules allow nothing else, suits aside: a pass with no answer, or the one play that must be made.
    OnlyChoice,
    /// Nothing unseen can beat it, nor any play that follows it but the last, which empties the hand.
    SureToGoOut,
    /// It is a bomb or a chop, and is paid this many points in all unless it is beaten.
    Collects { points: u8 },
    /// A rival has one card. Another choice would hand them the lead or more chances to play it, and this
    /// one leaves them the fewest.
    StopsLastCard,
    /// It plays a 2, where going out on one is penalised and another choice would keep nothing but 2s.
    SpendsTwoInTime,
    /// It is the seat's first play, made instead of a pass. A hand with none is frozen or shut out.
    AvoidsFreezing,
    /// No rival can hold anything that beats it, so the seat leads next.
    KeepsLead,
    /// No rival can hold a higher play of its kind. Only a bomb or a chop could beat it.
    HighestOfItsKind,
    /// It gets rid of five cards or more.
    ShedsMany,
    /// It is a single that fits no combination. The hand has lower ones, but they can go as kickers.
    KeepsKickers,
    /// It is a single below a jack, whose card is in no combination of the hand but as a kicker.
    ShedsLooseCard,
    /// No legal answer is lower.
    CheapestAnswer,
    /// It breaks nothing up: the best split of the hand has fewer plays after it.
    BreaksNothing,
    /// It is a pass, and every answer would break up a combination.
    KeepsCombinations,
    /// It is a pass, and every answer that breaks nothing up takes an ace, a 2 or a bomb.
    SavesHighCards,
    /// None of the others is true.
    NoSimpleReason,
}

/// What is wrong with an action, beside a better one. Where several are true, the first is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The better action was sure to go out, and this one was not.
    MissedSureWayOut,
    /// It kept nothing but 2s, or went out on one, where that is penalised.
    StrandedTwos,
    /// It passed, and left the lead to a rival with one card or a single for them to beat.
    LetLastCardThrough,
    /// It was a single that gave the next player's last card more chances than another play would have.
    FedLastCard,
    /// The better action was a bomb or a chop that is paid for, and this one was not.
    MissedPoints,
    /// It passed with no card played, where such a hand is frozen or shut out.
    RiskedFreezing,
    /// It broke up a combination of the hand's best split, and the better action did not.
    BrokeCombination,
    /// It took an ace, a 2 or a bomb, and the better action did not.
    SpentHighCard,
    /// It passed, though the better action broke nothing up and took no ace, 2 or bomb.
    PassedCheapAnswer,
    /// It spent a play on cards that the hand's best split takes along as kickers.
    PlayedKicker,
    /// The best split of what it left has more plays than that of what the better action left.
    LeftMorePlays { after_played: u8, after_best: u8 },
    /// The better action could be beaten by nothing, or only by a bomb or a chop, and this one was not as safe.
    GaveUpLead,
    /// It was a play of fewer cards than the better one.
    ShedFewerCards,
    /// It was a play, and the better action was to pass and keep those cards.
    PlayedTooSoon,
    /// The better action got rid of a card that is lower than any in this one.
    KeptLowerCard,
    /// The better action was a higher play of the same kind.
    EasierToBeat,
}

pub(super) struct Reasons<'a> {
    turn: Turn<'a>,
    /// Every legal choice, from the cheapest, but for some suit twins.
    legal: Vec<Option<Play>>,
    sense: Sense<'a>,
    planner: Planner<'a>,
}

impl<'a> Reasons<'a> {
    /// `asked` is a legal choice that will be asked about, in whatever suits.
    pub(super) fn new(turn: Turn<'a>, history: &[(Seat, Move)], asked: Option<Play>) -> Self {
        let legal = sense::legal(turn);
        let mut choices = legal.clone();
        if !choices.contains(&asked) {
            choices.push(asked);
        }
        Self { turn, legal, sense: Sense::sift(turn, history, choices), planner: Planner::new(turn) }
    }

    pub(super) fn why(&mut self, choice: Option<Play>) -> Why {
        match choice {
            Some(play) if sure::goes_out(self.turn, play) => Why::GoesOut,
            _ if self.legal.len() == 1 => Why::OnlyChoice,
            Some(play) => self.need_for(play).unwrap_or_else(|| self.merit_of(play)),
            None => self.why_pass(),
        }
    }

    /// The reasons that come from the state of the deal.
    fn need_for(&self, play: Play) -> Option<Why> {
        let points = sure::winnings(self.turn, play);
        let avoids = |lapse| {
            self.sense.lapse_of(Some(play)).is_none()
                && self.sense.lapses.iter().any(|&(_, other)| other == lapse)
        };
        if self.is_sure(Some(play)) {
            Some(Why::SureToGoOut)
        } else if points > 0 {
            Some(Why::Collects { points })
        } else if avoids(Lapse::WavesThrough) || avoids(Lapse::Feeds) {
            Some(Why::StopsLastCard)
        } else if avoids(Lapse::StrandsTwos) && play.top.is_two() {
            Some(Why::SpendsTwoInTime)
        } else if sense::could_freeze(self.turn) && self.legal.contains(&None) {
            Some(Why::AvoidsFreezing)
        } else {
            None
        }
    }

    /// The reasons that come from the cards themselves.
    fn merit_of(&mut self, play: Play) -> Why {
        match sure::danger(self.turn, play) {
            Danger::Unbeatable => Why::KeepsLead,
            Danger::BombsOnly => Why::HighestOfItsKind,
            Danger::Beatable if play.cards.len() >= MANY_CARDS => Why::ShedsMany,
            Danger::Beatable if self.is_loose(play) && self.keeps_lower_kicker(play) => Why::KeepsKickers,
            Danger::Beatable if self.is_loose(play) => Why::ShedsLooseCard,
            Danger::Beatable if self.is_cheapest_answer(play) => Why::CheapestAnswer,
            Danger::Beatable if self.planner.is_progress(play) => Why::BreaksNothing,
            Danger::Beatable => Why::NoSimpleReason,
        }
    }

    fn why_pass(&mut self) -> Why {
        let mut whole: Vec<Play> = self.legal.iter().flatten().copied().collect();
        whole.retain(|&play| !self.planner.is_broken_by(play));
        if whole.is_empty() {
            Why::KeepsCombinations
        } else if whole.iter().all(|&play| self.is_high(play)) {
            Why::SavesHighCards
        } else {
            Why::NoSimpleReason
        }
    }

    pub(super) fn flaw(&mut self, played: Option<Play>, better: Option<Play>) -> Option<Flaw> {
        if played == better {
            return None;
        }
        let is_paid = |choice: Option<Play>| choice.is_some_and(|play| sure::winnings(self.turn, play) > 0);
        let lapse = self.sense.lapse_of(played).filter(|_| self.sense.lapse_of(better).is_none());
        match lapse {
            _ if self.is_sure(better) && !self.is_sure(played) => Some(Flaw::MissedSureWayOut),
            Some(Lapse::StrandsTwos) => Some(Flaw::StrandedTwos),
            Some(Lapse::WavesThrough | Lapse::Feeds) if played.is_none() => Some(Flaw::LetLastCardThrough),
            Some(Lapse::Feeds | Lapse::RisksPaying) => Some(Flaw::FedLastCard),
            _ if is_paid(better) && !is_paid(played) => Some(Flaw::MissedPoints),
            Some(Lapse::RisksFreezing) => Some(Flaw::RiskedFreezing),
            _ => self.waste(played, better).or_else(|| self.contrast(played, better)),
        }
    }

    /// The flaws that come from the cards themselves.
    fn waste(&mut self, played: Option<Play>, better: Option<Play>) -> Option<Flaw> {
        let better_breaks = better.is_some_and(|play| self.planner.is_broken_by(play));
        let better_is_high = better.is_some_and(|play| self.is_high(play));
        match played {
            Some(play) if !better_breaks && self.planner.is_broken_by(play) => Some(Flaw::BrokeCombination),
            Some(play) if !better_is_high && self.is_high(play) => Some(Flaw::SpentHighCard),
            None if !better_breaks && !better_is_high => Some(Flaw::PassedCheapAnswer),
            _ => None,
        }
    }

    /// How two choices differ, where neither wastes anything.
    fn contrast(&mut self, played: Option<Play>, better: Option<Play>) -> Option<Flaw> {
        let Some(better) = better else { return Some(Flaw::PlayedTooSoon) };
        let is_safe = |play| sure::danger(self.turn, play) != Danger::Beatable;
        let gave_up_lead = is_safe(better) && !played.is_some_and(is_safe);
        let rest = self.turn.hand - played.map_or(Cards::NONE, |play| play.cards);
        let after_played = self.planner.plays_for(rest);
        let after_best = self.planner.plays_for(self.turn.hand - better.cards);
        let kickers = self.planner.kickers(self.turn.hand);
        let lowest_rank = |play: Play| play.cards.lowest().map(Card::rank);
        match played {
            Some(play) if after_played > after_best && kickers.contains(play.cards) => {
                Some(Flaw::PlayedKicker)
            }
            _ if after_played > after_best => Some(Flaw::LeftMorePlays { after_played, after_best }),
            _ if gave_up_lead => Some(Flaw::GaveUpLead),
            Some(play) if better.cards.len() > play.cards.len() => Some(Flaw::ShedFewerCards),
            Some(play) if lowest_rank(better) < lowest_rank(play) => Some(Flaw::KeptLowerCard),
            Some(play) if better.has_shape_of(play) && better.top.rank() > play.top.rank() => {
                Some(Flaw::EasierToBeat)
            }
            _ => None,
        }
    }

    fn keeps_lower_kicker(&mut self, play: Play) -> bool {
        let kickers = self.planner.kickers(self.turn.hand - play.cards);
        kickers.lowest().is_some_and(|kicker| kicker.rank() < play.top.rank())
    }

    fn is_sure(&self, choice: Option<Play>) -> bool {
        bot::way_out(self.turn, &[choice]).is_some()
    }

    fn is_high(&self, play: Play) -> bool {
        play.top.rank() >= Card::ACE || self.turn.table.house.power(play) > 0
    }

    fn is_loose(&self, play: Play) -> bool {
        let holds_it = |lead: &Play| {
            lead.kind != Kind::Single && lead.cards.contains(play.top) && !lead.is_kicker(play.top)
        };
        let leads = || self.turn.ruleset().plays(self.turn.hand, None, Suits::Merged);
        // A merged list has each rank's pair in its lowest suits only, except in the North.
        let is_paired =
            !matches!(self.turn.table.house, House::North(_)) && self.turn.hand.count_of(play.top.rank()) > 1;
        play.kind == Kind::Single && play.top.rank() < JACK && !is_paired && !leads().iter().any(holds_it)
    }

    fn is_cheapest_answer(&self, play: Play) -> bool {
        let house = self.turn.table.house;
        let is_as_low = |cheapest: Play| {
            let same_top = if house.is_tien_len() {
                cheapest.top == play.top
            } else {
                cheapest.top.rank() == play.top.rank()
            };
            same_top && cheapest.kind == play.kind
        };
        self.turn.table.to_beat().is_some() && self.legal.first().copied().flatten().is_some_and(is_as_low)
    }
}
