//! What a room knows of ratings, beyond the numbers in its lobby.
//!
//! A rating belongs to its owner's app, which reports it. The host moves it at the end of a round,
//! so that every screen changes at once, and keeps the [`Basis`] from which it did so. Each app then
//! works its own rating out from that, and reports again only if the room has come to another number.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Basis, BotTime, Skill};
use crate::{
    games::{GameId, Seat},
    protocol::{Lobby, Player, PlayerId, Rating, RoundInfo, extension_map::RoomExtension},
};

/// Past this, the oldest line of someone without a seat makes room.
const MAX_LINES: usize = 32;
/// About as many as the archive holds rounds.
const MAX_BASES: usize = 32;

/// A person's skill in each game in which they have one, by game key.
pub(crate) type Skills = BTreeMap<String, Skill>;

/// A rating as a screen shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShownRating {
    pub rating: Rating,
    /// Whether it comes from fewer than [`PROVISIONAL_ROUNDS`](super::PROVISIONAL_ROUNDS) rounds.
    pub is_provisional: bool,
    /// In the room's last round. `None` if that was not rated for them, or they sat it out.
    pub change: Option<i32>,
}

/// An app tells the host that its player's skill is not what the room shows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatingReport {
    /// The game's key.
    pub(crate) game: String,
    /// If the room has another by now, a round has ended that the sender has not counted yet.
    pub(crate) shown: Option<Skill>,
    pub(crate) own: Option<Skill>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ratings {
    /// Oldest first.
    lines: Vec<Line>,
    /// By round number, oldest first: the last round's, and those of the rounds in the archive.
    bases: VecDeque<(u32, Basis)>,
    underway: Option<Underway>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    id: PlayerId,
    game: String,
    skill: Skill,
    change: Option<i16>,
}

/// What has happened in the round in progress that bears on its rating.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Underway {
    round: u32,
    pub(crate) bot_time: BotTime,
    pub(crate) walkouts: BTreeMap<Seat, Walkout>,
}

/// Someone has left a round that goes on without them. They will not see its end, so they are rated
/// there and then.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Walkout {
    pub(crate) basis: Basis,
    /// By seat. Only how the leaver's compares with the others means anything.
    pub(crate) places: Vec<u8>,
}

impl RatingReport {
    pub(crate) const KEY: &str = "evening/rating";
}

impl RoomExtension for Ratings {
    const KEY: &str = "evening/ratings";
    const IS_REQUIRED: bool = false;

    fn is_within_limits(&self) -> bool {
        self.lines.len() <= MAX_LINES && self.bases.len() <= MAX_BASES
    }
}

impl Ratings {
    /// The lobby has the last word, so a line that is out of date, or was another person's, is passed over.
    fn line(&self, player: &Player, game: GameId) -> Option<&Line> {
        let rating = player.rating(game)?;
        let is_theirs = |line: &&Line| line.id == player.id && line.game == game.key();
        self.lines.iter().find(is_theirs).filter(|line| line.skill.rating() == rating)
    }

    /// `None` for a bot, or for someone who has played no rated round.
    pub(crate) fn skill(&self, player: &Player, game: GameId) -> Option<Skill> {
        let rating = player.rating(game)?;
        Some(self.line(player, game).map_or(Skill::settled(rating), |line| line.skill))
    }

    pub(crate) fn shown(&self, player: &Player, game: GameId) -> Option<ShownRating> {
        let skill = self.skill(player, game)?;
        let change = self.line(player, game).and_then(|line| line.change).map(i32::from);
        Some(ShownRating { rating: skill.rating(), is_provisional: skill.is_provisional(), change })
    }

    /// Goes with putting the same rating in the `lobby`.
    pub(crate) fn set(
        &mut self,
        lobby: &Lobby,
        (id, game): (PlayerId, GameId),
        skill: Skill,
        change: Option<i32>,
    ) {
        self.lines.retain(|line| line.id != id || line.game != game.key());
        let change = change.and_then(|change| change.try_into().ok());
        // The lobby says all that there is to say of a settled rating that has not moved here.
        if skill.is_provisional() || change.is_some() {
            self.lines.push(Line { id, game: game.key().to_owned(), skill, change });
        }
        let is_in_use = |line: &Line| line.game == lobby.game().key() && lobby.seat_of(line.id).is_some();
        if self.lines.len() > MAX_LINES {
            self.lines.remove(self.lines.iter().position(|line| !is_in_use(line)).unwrap_or(0));
        }
    }

    /// Beside a new result, the change from an earlier round would read as that result's.
    pub(crate) fn forget_changes(&mut self) {
        for line in &mut self.lines {
            line.change = None;
        }
    }

    pub(crate) fn underway(&self, round: u32) -> Option<&Underway> {
        self.underway.as_ref().filter(|underway| underway.round == round)
    }

    pub(crate) fn edit_underway(&mut self, round: u32, edit: impl FnOnce(&mut Underway)) {
        let untouched = Underway { round, ..Underway::default() };
        let mut underway = self.underway(round).unwrap_or(&untouched).clone();
        edit(&mut underway);
        self.underway = (underway != untouched).then_some(underway);
    }

    pub(crate) fn basis(&self, info: &RoundInfo) -> Option<&Basis> {
        let (_, basis) = self.bases.iter().find(|(round, _)| *round == info.number)?;
        basis.fits(info).then_some(basis)
    }

    /// Of the earlier rounds' bases, those stay that someone `may_still_need`.
    pub(crate) fn end_round(&mut self, round: u32, basis: Basis, may_still_need: impl Fn(u32) -> bool) {
        self.underway = None;
        self.bases.retain(|&(earlier, _)| earlier != round && may_still_need(earlier));
        self.bases.push_back((round, basis));
        if self.bases.len() > MAX_BASES {
            self.bases.pop_front();
        }
    }
}

#[cfg(test)]
impl Ratings {
    /// As large as a host can make it, at a table of eight.
    pub(super) fn fullest() -> Self {
        let skill = Skill::settled(Rating(2_000));
        let basis = Basis { skills: vec![Some(skill); 8], unrated: Seat::all(8).collect() };
        let game = GameId::TienLenNorth.key().to_owned();
        let walkout = Walkout { basis: basis.clone(), places: vec![8; 8] };
        let mut underway = Underway::default();
        for seat in Seat::all(8) {
            underway.bot_time.begin_spell(seat, 1_000);
            underway.walkouts.insert(seat, walkout.clone());
        }
        Self {
            lines: vec![Line { id: PlayerId(1_000), game, skill, change: Some(-32) }; MAX_LINES],
            bases: vec![(1_000, basis); MAX_BASES].into(),
            underway: Some(underway),
        }
    }
}
