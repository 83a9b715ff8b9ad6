//! Ratings as a member sees them, and what its history is told of each round's.

use super::{event::Witnessed, view::RoomView};
use crate::{
    games::{Seat, SeatMove},
    protocol::{
        Entrant, Lobby, PlayerId, RoundInfo,
        evening::{self, Basis, BotTime, RatingReport, ShownRating, Skill, Skills},
    },
};

/// A round for the history, with what it is rated from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) round: Witnessed,
    pub(crate) basis: Basis,
    /// If so, our player left before the end. The outcome is then only what they were rated by.
    pub(crate) is_walkout: bool,
}

/// Our own count of what bots have played of a round, for when its host keeps none, as release 1 does not.
#[derive(Default)]
pub(super) struct Lookout {
    bot_time: BotTime,
    /// From an admission until its welcome is shown. What our seat played meanwhile was not ours.
    was_away: bool,
}

impl Rated {
    /// The history then goes by the ratings that it last knew.
    pub(crate) fn without_basis(round: Witnessed) -> Self {
        Self { basis: Basis::unknown(round.info.lineup.len()), round, is_walkout: false }
    }
}

impl RoomView {
    /// In the lobby's game. `None` for a bot, or for someone who has played no rated round of it.
    pub fn rating_of(&self, id: PlayerId) -> Option<ShownRating> {
        self.evening.ratings.shown(self.lobby.player(id)?, self.lobby.game())
    }

    /// `None` if the room shows the viewer's `own` skill in the lobby's game already.
    pub(in crate::room) fn rating_report(&self, own: &Skills) -> Option<RatingReport> {
        let game = self.lobby.game();
        let shown = self.evening.ratings.skill(self.me()?, game);
        let own = own.get(game.key()).copied();
        (shown != own).then(|| RatingReport { game: game.key().to_owned(), shown, own })
    }
}

impl Lookout {
    pub(super) fn begin_round(&mut self, own: Option<Seat>) {
        self.bot_time = BotTime::default();
        if let Some(seat) = own.filter(|_| self.was_away) {
            self.bot_time.begin_spell(seat, 0);
        }
    }

    /// `own` is our seat in the round that has these `moves`.
    pub(super) fn note_absence(&mut self, own: Option<Seat>, moves: &[SeatMove]) {
        self.was_away = true;
        if let Some(seat) = own {
            self.bot_time.begin_spell(seat, played(seat, moves));
        }
    }

    pub(super) fn note_timeout(&mut self, seat: Seat) {
        self.bot_time.note_timeout(seat);
    }

    /// To be called with each view that is shown.
    pub(super) fn watch(&mut self, view: &RoomView, moves: &[SeatMove]) {
        self.was_away = false;
        if let Some(round) = view.playing() {
            self.bot_time.watch(&view.lobby, &round.info, |seat| played(seat, moves));
        }
    }

    pub(super) fn basis(&self, lobby: &Lobby, info: &RoundInfo, moves: &[SeatMove]) -> Basis {
        let skill = |entrant: &Entrant| lobby.player(entrant.id)?.rating(info.game()).map(Skill::settled);
        let is_unrated = |&seat: &Seat| self.bot_time.is_most_of(seat, played(seat, moves));
        Basis {
            skills: info.lineup.iter().map(skill).collect(),
            unrated: Seat::all(info.lineup.len()).filter(is_unrated).collect(),
        }
    }
}

fn played(seat: Seat, moves: &[SeatMove]) -> u32 {
    evening::played(seat, moves.iter().map(|(mover, what)| (*mover, what)))
}
