//! How much of a round bots have played for people.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    games::{Move, Seat},
    protocol::{Lobby, RoundInfo, Who},
};

/// It changes only when a bot takes a seat over or gives it back, and not at each of the bot's moves,
/// since every change of the room's extension state is sent to every member.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotTime {
    seats: BTreeMap<Seat, Share>,
}

/// In the units of [`played`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Share {
    /// What bots played before their present spell, if there is one.
    earlier: u32,
    /// How much the seat had played when the present spell began.
    since: Option<u32>,
}

/// How much a seat has played: its moves, or in real time the ticks that it lasted. So it is no way
/// out of a lost ride to switch Auto-play on after the crash.
pub(crate) fn played<'a>(seat: Seat, moves: impl Iterator<Item = (Option<Seat>, &'a Move)>) -> u32 {
    let mut count = 0;
    for (mover, what) in moves.filter(|(mover, _)| mover.is_none_or(|mover| mover == seat)) {
        if matches!(what, Move::Forfeit(_)) {
            break;
        }
        count += 1;
        if mover.is_none() && what.crashes().iter().any(|&(crashed, _)| crashed == seat) {
            break;
        }
    }
    count
}

impl BotTime {
    /// Notes which people's seats a bot has now. To be called after each change of the lobby.
    pub(crate) fn watch(&mut self, lobby: &Lobby, info: &RoundInfo, played: impl Fn(Seat) -> u32) {
        for (seat, entrant) in Seat::all(info.lineup.len()).zip(&info.lineup) {
            let has_bot = matches!(entrant.who, Who::Person(_))
                && lobby.player(entrant.id).is_some_and(|player| lobby.needs_bot(player));
            match (has_bot, self.seats.get_mut(&seat)) {
                (true, Some(Share { since: Some(_), .. })) | (false, None) => {}
                (true, _) => self.begin_spell(seat, played(seat)),
                (false, Some(share)) => {
                    if let Some(since) = share.since.take() {
                        share.earlier = share.earlier.saturating_add(played(seat).saturating_sub(since));
                    }
                }
            }
        }
    }

    /// Does nothing if a bot has the seat already.
    pub(crate) fn begin_spell(&mut self, seat: Seat, played: u32) {
        self.seats.entry(seat).or_default().since.get_or_insert(played);
    }

    /// One move is made for a seat whose time has run out.
    pub(crate) fn note_timeout(&mut self, seat: Seat) {
        let share = self.seats.entry(seat).or_default();
        if share.since.is_none() {
            share.earlier = share.earlier.saturating_add(1);
        }
    }

    /// Whether bots played more than half of what the seat `played`. A seat that never got to move is
    /// judged by who has it now.
    pub(crate) fn is_most_of(&self, seat: Seat, played: u32) -> bool {
        let Some(share) = self.seats.get(&seat) else { return false };
        if played == 0 {
            return share.since.is_some();
        }
        let present = share.since.map_or(0, |since| played.saturating_sub(since));
        share.earlier.saturating_add(present) > played / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Effect, GameId, Rules, Setup, State, Step};

    #[test]
    fn rider_has_played_until_their_crash_however_long_the_ride_goes_on() {
        let mut state = State::start(&Setup::first_round(Rules::standard(GameId::Tron), 2), &[0; 32]);
        let mut ticks = Vec::new();
        while state.status().outcome().is_none() {
            if let Ok(Effect::Moved(tick)) = Step::Tick.apply(&mut state) {
                ticks.push(tick);
            }
        }
        let (seat, _) = ticks.last().unwrap().crashes()[0];
        let longer_ride = ticks.iter().chain(&ticks).map(|tick| (None, tick));
        assert_eq!(played(seat, longer_ride) as usize, ticks.len());
    }
}
