//! Common sense: the choices that no bot makes, at any level, while it has another.

use strum::VariantArray;

use super::sure::{goes_out, winnings};
use crate::games::{
    Seat,
    cards::{Card, Cards, House, Kind, Move, Play, Suits, table::Turn},
};

/// A rival with this few cards may go out before the seat has another chance to play one.
const NEARLY_OUT: u8 = 6;

/// From the gravest. Each is judged among the choices that have none of the graver ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(in crate::games::cards) enum Lapse {
    /// Keeps nothing but 2s, or goes out on one, where that takes the worst place.
    StrandsTwos,
    /// Passes, though the lead would go to a rival with one card.
    WavesThrough,
    /// Plays a single that could make the seat pay for everyone.
    RisksPaying,
    /// Leaves the next player's last card more chances than it need have.
    Feeds,
    /// Passes on a chop that would be paid for.
    SparesChop,
    /// Passes with no card played, where such a hand is frozen or shut out.
    RisksFreezing,
}

/// Every legal choice but the suit twins that [`Suits::Merged`] leaves out. `None` is a pass.
pub(in crate::games::cards) fn legal(turn: Turn<'_>) -> Vec<Option<Play>> {
    let plays = turn.plays(Suits::Merged).into_iter().map(Some);
    plays.chain(turn.judge_pass().ok().map(|()| None)).collect()
}

/// Whether the seat would be frozen, or shut out, if a rival went out now.
pub(in crate::games::cards) fn could_freeze(turn: Turn<'_>) -> bool {
    let is_paid_for = turn.ruleset().has_penalties() || matches!(turn.table.house, House::PaoDeKuai(_));
    is_paid_for && !turn.table.has_played(turn.seat)
}

pub(in crate::games::cards) struct Sense<'a> {
    turn: Turn<'a>,
    /// What the next player may hold, if they have one card. Otherwise empty.
    last_card: Cards,
    /// The choices without a lapse, in the order given. Empty only if there were none at all.
    pub(in crate::games::cards) sound: Vec<Option<Play>>,
    pub(in crate::games::cards) lapses: Vec<(Option<Play>, Lapse)>,
}

impl<'a> Sense<'a> {
    pub(in crate::games::cards) fn sift(
        turn: Turn<'a>,
        history: &[(Seat, Move)],
        choices: Vec<Option<Play>>,
    ) -> Self {
        let next = next_to_answer(turn).filter(|&next| turn.table.player(next).cards == 1);
        let last_card = next.map_or(Cards::NONE, |next| possible_last_cards(turn, history, next));
        let mut sense = Self { turn, last_card, sound: choices, lapses: Vec::new() };
        for &lapse in Lapse::VARIANTS {
            let degrees: Vec<u8> = sense.sound.iter().map(|&choice| sense.degree(lapse, choice)).collect();
            let least = degrees.iter().copied().min();
            for (choice, degree) in std::mem::take(&mut sense.sound).into_iter().zip(degrees) {
                if Some(degree) == least {
                    sense.sound.push(choice);
                } else {
                    sense.lapses.push((choice, lapse));
                }
            }
        }
        sense
    }

    pub(in crate::games::cards) fn lapse_of(&self, choice: Option<Play>) -> Option<Lapse> {
        self.lapses.iter().find(|&&(other, _)| other == choice).map(|&(_, lapse)| lapse)
    }

    /// How far a choice commits a lapse. Only the choices with the lowest degree are free of it.
    fn degree(&self, lapse: Lapse, choice: Option<Play>) -> u8 {
        let turn = self.turn;
        let mut plays = self.sound.iter().flatten().copied();
        match lapse {
            Lapse::StrandsTwos => u8::from(strands_twos(turn, choice)),
            Lapse::WavesThrough => u8::from(choice.is_none() && self.is_last_card_to_lead()),
            Lapse::RisksPaying => u8::from(choice.is_some_and(|play| {
                turn.risks_feeding(play) && !beating(turn, play, turn.unseen()).is_empty()
            })),
            Lapse::Feeds => self.chances_left(choice),
            Lapse::SparesChop => u8::from(
                choice.is_none()
                    && turn.table.house.is_tien_len()
                    && plays.any(|play| winnings(turn, play) > 0),
            ),
            Lapse::RisksFreezing => u8::from(
                choice.is_none() && could_freeze(turn) && plays.any(|play| self.is_worth_a_thaw(play)),
            ),
        }
    }

    /// Whether a rival with one card leads next, if nobody beats the table.
    fn is_last_card_to_lead(&self) -> bool {
        let table = self.turn.table;
        let Some(&(owner, _)) = table.trick.last() else { return false };
        let leader = if table.is_playing(owner) { Some(owner) } else { table.next_playing(owner) };
        leader.is_some_and(|leader| leader != self.turn.seat && table.player(leader).cards == 1)
    }

    /// With how many of their possible cards the next player could go out after this choice.
    fn chances_left(&self, choice: Option<Play>) -> u8 {
        let on_table = choice.or(self.turn.table.to_beat());
        on_table.map_or(0, |play| beating(self.turn, play, self.last_card).len())
    }

    /// A 2 or a bomb is kept for as long as no rival is near the end.
    fn is_worth_a_thaw(&self, play: Play) -> bool {
        let table = self.turn.table;
        let is_precious = play.top.is_two() || table.house.power(play) > 0;
        !is_precious || self.turn.rivals().any(|rival| table.player(rival).cards <= NEARLY_OUT)
    }
}

/// The first rival who could answer a single.
fn next_to_answer(turn: Turn<'_>) -> Option<Seat> {
    turn.rivals().find(|&rival| !turn.table.is_locked(rival))
}

/// The cards of `pool` that beat `play` as singles.
fn beating(turn: Turn<'_>, play: Play, pool: Cards) -> Cards {
    let beats = |&card: &Card| turn.table.house.judge(card.into(), card.into(), Some(play)).is_ok();
    if play.kind == Kind::Single { pool.iter().filter(beats).collect() } else { Cards::NONE }
}

/// The unseen cards, but for those with which `rival` would have gone out rather than pass.
fn possible_last_cards(turn: Turn<'_>, history: &[(Seat, Move)], rival: Seat) -> Cards {
    let (mut possible, mut to_beat) = (turn.unseen(), None);
    for &(seat, what) in history {
        match (what, to_beat) {
            (Move::Play(play), _) => {
                to_beat = Some(play);
                if seat == rival {
                    // Until this play they had more than one card, and might have passed by choice.
                    possible = turn.unseen();
                }
            }
            (Move::Pass, Some(play)) if seat == rival => possible = possible - beating(turn, play, possible),
            (Move::Pass, _) => {}
        }
    }
    possible
}

fn strands_twos(turn: Turn<'_>, choice: Option<Play>) -> bool {
    turn.table.out_on_two_penalised
        && Cards::TWOS.contains(turn.hand_after(choice))
        && !choice.is_some_and(|play| goes_out(turn, play))
}

/// Whether `play` takes cards out of a Pao De Kuai bomb, which then earns nothing.
pub(in crate::games::cards) fn splits_bomb(turn: Turn<'_>, play: Play) -> bool {
    let House::PaoDeKuai(rules) = turn.table.house else { return false };
    play.kind != Kind::Bomb && !(play.cards & rules.bombs(turn.hand)).is_empty()
}
