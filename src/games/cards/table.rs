//! What everyone at the table knows, and what that allows a hand to do.

use serde::{Deserialize, Serialize};

use super::{
    Action, Card, Cards, House, Illegal, Kind, Objection, Play, Ruleset, Suits, ruleset::LaterOptions, south,
};
use crate::games::Seat;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardTable")]
pub struct Table {
    pub house: House,
    /// Whether a player whose last play holds a 2 takes the worst free place.
    pub out_on_two_penalised: bool,
    pub players: Vec<Player>,
    /// `None` once the deal is over.
    pub turn: Option<Seat>,
    /// This trick's plays. The last is the one to beat.
    pub trick: Vec<(Seat, Play)>,
    pub last_trick: Vec<(Seat, Play)>,
    /// Every card played in this deal.
    pub played: Cards,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "CardPlayer")]
pub struct Player {
    pub cards: u8,
    /// In Tiến lên, this locks the player out of the trick.
    pub passed: bool,
    pub standing: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Went out, after so many others.
    Out(u8),
    Playing,
    /// Took the worst free place, after so many others: resigned, or went out on a penalised 2.
    Sunk(u8),
    /// Had played no card when the first player went out.
    Frozen,
}

impl Table {
    pub fn to_beat(&self) -> Option<Play> {
        self.trick.last().map(|&(_, play)| play)
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        self.players[seat.index()]
    }

    pub(super) fn is_playing(&self, seat: Seat) -> bool {
        self.player(seat).standing == Standing::Playing
    }

    pub(super) fn has_played(&self, seat: Seat) -> bool {
        self.player(seat).cards < self.house.hand_size()
    }

    /// The other seats, in the order that the turn goes round from `seat`.
    pub(super) fn after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let count = self.players.len() as u8;
        (seat.0 + 1..seat.0 + count).map(move |next| Seat(if next < count { next } else { next - count }))
    }

    pub(super) fn next_playing(&self, seat: Seat) -> Option<Seat> {
        self.after(seat).find(|&next| self.is_playing(next))
    }

    /// Who won the deal by going out first.
    pub(super) fn first_out(&self) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).standing == Standing::Out(0))
    }

    pub(super) fn is_locked(&self, seat: Seat) -> bool {
        self.house.is_tien_len() && self.player(seat).passed
    }

    /// A locked player who might hold four pairs is asked all the same, so that being skipped gives
    /// nothing away.
    pub(super) fn gets_a_turn(&self, seat: Seat) -> bool {
        let may_come_back = matches!(self.house, House::South(rules) if rules.chops_after_pass)
            && self.player(seat).cards >= south::COMEBACK_CARDS
            && self.to_beat().is_some_and(south::is_choppable);
        self.is_playing(seat) && (!self.is_locked(seat) || may_come_back)
    }

    /// Whether Pao De Kuai's last-card guard binds `seat`.
    pub fn is_guarding(&self, seat: Seat) -> bool {
        !self.house.is_tien_len() && self.next_playing(seat).is_some_and(|next| self.player(next).cards == 1)
    }

    pub(super) fn is_sound(&self, seats: u8) -> bool {
        let sound = |&(seat, play): &(Seat, Play)| seat.0 < seats && play.is_sound();
        self.players.len() == usize::from(seats)
            && self.players.iter().all(|player| player.cards <= self.house.hand_size())
            && self.turn.is_none_or(|turn| turn.0 < seats)
            && [&self.trick, &self.last_trick]
                .iter()
                .all(|trick| trick.len() <= 52 && trick.iter().all(sound))
    }
}

/// One seat's hand at a table, as if it were that seat's turn.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub(super) table: &'a Table,
    pub(super) later: LaterOptions,
    pub(super) seat: Seat,
    pub(super) hand: Cards,
    /// The card that this play must include.
    pub(super) opening: Option<Card>,
}

impl Turn<'_> {
    pub(super) fn ruleset(self) -> Ruleset {
        Ruleset { house: self.table.house, later: self.later }
    }

    /// The others who are still playing, in the order of their turns.
    pub(super) fn rivals(self) -> impl Iterator<Item = Seat> {
        self.table.after(self.seat).filter(move |&other| self.table.is_playing(other))
    }

    /// The cards that are in another hand, or were not dealt.
    pub(super) fn unseen(self) -> Cards {
        self.table.house.deck() - self.table.played - self.hand
    }

    /// `None` is a pass.
    pub(super) fn hand_after(self, choice: Option<Play>) -> Cards {
        choice.map_or(self.hand, |play| self.hand - play.cards)
    }

    pub(super) fn judge(self, cards: Cards) -> Result<Play, Objection> {
        if let Some(card) = (cards - self.hand).lowest() {
            return Err(Illegal::NotInHand(card).into());
        } else if cards.is_empty() {
            return Err(Illegal::NoCards.into());
        }
        let play = self.ruleset().judge(cards, self.hand, self.table.to_beat())?;
        self.permit(play)?;
        Ok(play)
    }

    /// The choice that an action stands for, if it is legal. The inner `None` is a pass.
    pub(super) fn read(self, action: &Action) -> Option<Option<Play>> {
        match action {
            Action::Pass => self.judge_pass().ok().map(|()| None),
            Action::Play(listed) => {
                let play = self.judge(listed.iter().copied().collect()).ok()?;
                (usize::from(play.cards.len()) == listed.len()).then_some(Some(play))
            }
        }
    }

    /// The rules that need the whole table, not just the cards.
    fn permit(self, play: Play) -> Result<(), Illegal> {
        let comes_back = play.kind == Kind::PairRun && play.cards.len() >= south::COMEBACK_CARDS;
        // The guard cannot ask for a card that may not leave its bomb.
        let singles = self.hand - self.ruleset().bound_cards(self.hand);
        let higher = singles.highest().filter(|highest| highest.rank() > play.top.rank());
        match (self.opening, higher) {
            (Some(card), _) if !play.cards.contains(card) => Err(Illegal::MustInclude(card)),
            (_, Some(card)) if play.kind == Kind::Single && self.table.is_guarding(self.seat) => {
                Err(Illegal::MustPlayHighest(card))
            }
            _ if self.table.is_locked(self.seat) && !comes_back => Err(Illegal::Locked),
            _ => Ok(()),
        }
    }

    /// From the cheapest to the dearest.
    pub(super) fn plays(self, suits: Suits) -> Vec<Play> {
        let mut plays = self.ruleset().plays(self.hand, self.table.to_beat(), suits);
        plays.retain(|&play| self.permit(play).is_ok());
        plays
    }

    pub(super) fn judge_pass(self) -> Result<(), Illegal> {
        if self.table.to_beat().is_none() {
            return Err(Illegal::MustLead);
        }
        let is_forced = !self.table.house.is_tien_len()
            && self.plays(Suits::Merged).into_iter().any(|play| self.is_forced_by(play));
        if is_forced { Err(Illegal::MustBeat) } else { Ok(()) }
    }

    /// Whether having this legal answer rules out a pass.
    pub(super) fn is_forced_by(self, answer: Play) -> bool {
        let House::PaoDeKuai(rules) = self.table.house else { return false };
        rules.must_beat || answer.kind == Kind::Single && self.table.is_guarding(self.seat)
    }
}
