//! Rating the rounds: who really played each seat, and what that does to the ratings in the lobby.

use super::{room::Room, round::Round};
use crate::{
    games::{Forfeit, GameId, Outcome, Seat},
    protocol::{
        Archive, Entrant, PlayerId, Who,
        evening::{self, Basis, RatingReport, Ratings, Skill, Underway, Walkout},
    },
};

impl Room {
    /// Must follow each change of the room, before any bot moves.
    pub(in crate::room) fn watch_bots(&mut self) {
        // A ride that has been taken over has lost its ticks, until a rider brings them back.
        let Some(round) = self.playing().filter(|round| !round.is_recovering()) else { return };
        let before: Ratings = self.extensions.get();
        let mut ratings = before.clone();
        ratings.edit_underway(round.info().number, |underway| {
            underway.bot_time.watch(&self.lobby, round.info(), |seat| played(round, seat));
        });
        if ratings != before {
            self.extensions.set(&ratings);
        }
    }

    pub(super) fn note_timeout(&mut self, seat: Seat) {
        self.edit_underway(|underway| underway.bot_time.note_timeout(seat));
    }

    fn edit_underway(&mut self, edit: impl FnOnce(&mut Underway)) {
        let Some(round) = self.playing() else { return };
        let mut ratings: Ratings = self.extensions.get();
        ratings.edit_underway(round.info().number, edit);
        self.extensions.set(&ratings);
    }

    /// Must come while those who left in mid-round are still in the lobby.
    pub(super) fn rate_round(&mut self, outcome: &Outcome) {
        let Some(round) = &self.round else { return };
        let (info, basis) = (round.info().clone(), self.basis(round));
        let mut ratings: Ratings = self.extensions.get();
        ratings.forget_changes();
        self.extensions.set(&ratings);
        for (seat, entrant) in Seat::all(info.lineup.len()).zip(&info.lineup) {
            self.move_rating(entrant.id, info.game(), basis.skill_after(seat, &outcome.places));
        }
        let (archive, mut ratings): (Archive, Ratings) = (self.extensions.get(), self.extensions.get());
        ratings.end_round(info.number, basis, |earlier| archive.has(earlier));
        self.extensions.set(&ratings);
    }

    /// Rates someone who has just left a round that goes on. Their app will never see its end, and
    /// leaving would otherwise cost nothing.
    pub(super) fn rate_walkout(&mut self, id: PlayerId) {
        let Some(round) = self.playing() else { return };
        let Some(seat) = round.info().seat_of(id) else { return };
        let Some(places) = places_on_leaving(round, seat) else { return };
        let (game, basis) = (round.info().game(), self.basis(round));
        let Some(skill) = basis.skill_after(seat, &places) else { return };
        self.move_rating(id, game, Some(skill));
        self.edit_underway(|underway| {
            underway.walkouts.insert(seat, Walkout { basis, places });
        });
    }

    /// A report that has crossed the end of a round is let go. Its sender will report again if need be.
    pub(in crate::room) fn take_report(&mut self, id: PlayerId, report: &RatingReport) {
        let (Ok(game), Some(player)) = (report.game.parse(), self.lobby.player(id)) else { return };
        if self.extensions.get::<Ratings>().skill(player, game) != report.shown {
            return;
        }
        if let Some(skill) = report.own {
            self.set_skill(id, game, skill, None);
        } else if let Some(person) = self.lobby.person_mut(id) {
            person.ratings.remove(game.key());
        }
    }

    fn basis(&self, round: &Round) -> Basis {
        let (info, ratings) = (round.info(), self.extensions.get::<Ratings>());
        let skill = |entrant: &Entrant| {
            let player = self.lobby.player(entrant.id).filter(|player| player.person().is_some())?;
            Some(ratings.skill(player, info.game()).unwrap_or_default())
        };
        let has_bots = info.lineup.iter().any(|entrant| entrant.who == Who::Bot);
        let is_unrated = |&seat: &Seat| {
            has_bots
                || ratings.underway(info.number).is_some_and(|underway| {
                    underway.walkouts.contains_key(&seat)
                        || underway.bot_time.is_most_of(seat, played(round, seat))
                })
        };
        Basis {
            skills: info.lineup.iter().map(skill).collect(),
            unrated: Seat::all(info.lineup.len()).filter(is_unrated).collect(),
        }
    }

    fn move_rating(&mut self, id: PlayerId, game: GameId, to: Option<Skill>) {
        let (Some(skill), Some(player)) = (to, self.lobby.player(id)) else { return };
        let before = self.extensions.get::<Ratings>().skill(player, game).unwrap_or_default();
        self.set_skill(id, game, skill, Some(skill.rating().0 - before.rating().0));
    }

    /// The lobby has the rating itself, where release 1 and the rating bands read it.
    fn set_skill(&mut self, id: PlayerId, game: GameId, skill: Skill, change: Option<i32>) {
        let Some(person) = self.lobby.person_mut(id) else { return };
        person.ratings.insert(game.key().to_owned(), skill.rating());
        let mut ratings: Ratings = self.extensions.get();
        ratings.set(&self.lobby, (id, game), skill, change);
        self.extensions.set(&ratings);
    }
}

fn played(round: &Round, seat: Seat) -> u32 {
    evening::played(seat, round.moves().iter().map(|played| (played.seat, &played.what)))
}

/// A seat that is still playing comes last. One that has gone out or crashed keeps the place that it
/// has earned, which shows once all the others give up.
fn places_on_leaving(round: &Round, leaver: Seat) -> Option<Vec<u8>> {
    let seats = Seat::all(round.info().lineup.len());
    let mut state = round.state().clone();
    if state.forfeit(leaver, Forfeit::Resigned).is_ok() {
        return Some(seats.map(|seat| if seat == leaver { 2 } else { 1 }).collect());
    }
    let mut was_playing = Vec::new();
    for seat in seats {
        was_playing.push(state.forfeit(seat, Forfeit::Resigned).is_ok());
    }
    // Riders who give up share a place with one who crashed in the same tick, though they outlasted them.
    let place = |(&place, was_playing): (&u8, bool)| 2 * place - u8::from(was_playing);
    Some(state.status().outcome()?.places.iter().zip(was_playing).map(place).collect())
}
