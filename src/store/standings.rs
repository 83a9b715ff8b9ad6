//! What a person's rounds add up to.
//!
//! Standings are kept up to date as each round is added, so reading them does not grow with the
//! history. Rounds with bots have standings of their own, and no rating.

use std::{cmp::Ordering, collections::BTreeMap};

use parlor_net::{Fingerprint, frame};
use rusqlite::{Connection, Row, params, types::Value};
use serde::{Deserialize, Serialize};
use skillratings::weng_lin::WengLinRating;

use super::{
    rating,
    rounds::{PastRound, Round},
    rows::{self, Rows, Stored, Table, decoded},
    schema::STANDINGS,
};
use crate::{
    games::{GameId, Seat},
    protocol::evening::{PROVISIONAL_ROUNDS, Skill, Skills},
    room::Rating,
    text::Name,
};

/// The key of this profile's own standings. It is no fingerprint, since a profile can change its
/// identity and then play against a copy that kept the old one.
pub(super) const ME: Fingerprint = Fingerprint([0; 32]);

/// The points of a rating for each point of Weng-Lin's mean.
const SCALE: f64 = 40.0;

/// One person's figures in one game, from the rounds that this profile played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The latest.
    pub name: Name,
    pub is_me: bool,
    pub rounds: u32,
    pub wins: u32,
    pub score: i64,
    /// How often this profile finished above them, level with them, and below them.
    pub head_to_head: [u32; 3],
    /// The rating in release 1's terms, as Weng-Lin's mean and deviation. Only release 1's rounds
    /// move the deviation.
    skill: (f64, f64),
    /// The rounds that the rating comes from, as far as [`Skill`] counts them. It has a column of its
    /// own, since the layout above is frozen.
    #[serde(skip)]
    rated_rounds: u32,
}

/// The rounds that are counted together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct League {
    /// The game's key.
    game: &'static str,
    with_bots: bool,
}

pub(super) type Standings = BTreeMap<(League, Fingerprint), Standing>;

pub(super) struct StandingRow {
    pub(super) league: League,
    pub(super) person: Fingerprint,
    pub(super) standing: Standing,
}

impl League {
    pub(super) fn new(game: GameId, with_bots: bool) -> Self {
        Self { game: game.key(), with_bots }
    }

    pub(super) fn of(round: &Round) -> Self {
        Self::new(round.result.game, round.with_bots)
    }

    pub(super) fn read(self, connection: &Connection) -> rusqlite::Result<Vec<Standing>> {
        let clauses = "WHERE game = ? AND with_bots = ?";
        let rows = rows::select::<StandingRow>(connection, clauses, params![self.game, self.with_bots])?;
        Ok(rows.good.into_iter().map(|row| row.standing).collect())
    }

    pub(super) fn find(
        self,
        connection: &Connection,
        person: Fingerprint,
    ) -> rusqlite::Result<Rows<StandingRow>> {
        let clauses = "WHERE game = ? AND with_bots = ? AND person = ?";
        rows::select(connection, clauses, params![self.game, self.with_bots, person.0])
    }
}

impl Standing {
    fn newcomer() -> Self {
        let fresh = WengLinRating::new();
        Self {
            name: Name::default(),
            is_me: false,
            rounds: 0,
            wins: 0,
            score: 0,
            head_to_head: [0; 3],
            skill: (fresh.rating, fresh.uncertainty),
            rated_rounds: 0,
        }
    }

    /// Counts `round` for whoever had the seat with this index. It leaves the rating alone.
    fn count(&mut self, round: &PastRound, index: usize) {
        let PastRound { seat, outcome, .. } = round;
        self.rounds = self.rounds.saturating_add(1);
        if outcome.winner().map(Seat::index) == Some(index) {
            self.wins = self.wins.saturating_add(1);
        }
        self.score = self.score.saturating_add(outcome.scores[index].into());
        let [above, level, below] = &mut self.head_to_head;
        let meetings = match outcome.places[seat.index()].cmp(&outcome.places[index]) {
            Ordering::Less => above,
            Ordering::Equal => level,
            Ordering::Greater => below,
        };
        *meetings = meetings.saturating_add(1);
    }

    /// Adds the counts of an `earlier` history, less those of the rounds that are in both.
    pub(super) fn add_counts(&mut self, earlier: &Self, in_both: Option<&Self>) {
        let none = Self::newcomer();
        let in_both = in_both.unwrap_or(&none);
        let sum = |own: u32, earlier: u32, in_both: u32| own.saturating_add(earlier).saturating_sub(in_both);
        self.rounds = sum(self.rounds, earlier.rounds, in_both.rounds);
        self.wins = sum(self.wins, earlier.wins, in_both.wins);
        self.score = self.score.saturating_add(earlier.score).saturating_sub(in_both.score);
        for (index, meetings) in self.head_to_head.iter_mut().enumerate() {
            *meetings = sum(*meetings, earlier.head_to_head[index], in_both.head_to_head[index]);
        }
    }

    pub(super) fn take_rating_of(&mut self, other: &Self) {
        self.skill = other.skill;
        self.rated_rounds = other.rated_rounds;
    }

    pub fn rating(&self) -> Rating {
        let points = (SCALE * (self.skill.0 - WengLinRating::new().rating)).round();
        Rating(Rating::default().0.saturating_add(points as i32))
    }

    /// Whether the rating comes from too few rounds to be trusted yet.
    pub fn is_provisional(&self) -> bool {
        self.skill().is_provisional()
    }

    /// Whether any round has counted for the rating.
    pub fn is_rated(&self) -> bool {
        self.rated_rounds > 0
    }

    pub(super) fn skill(&self) -> Skill {
        Skill::new(self.rating(), self.rated_rounds)
    }

    pub(super) fn set_skill(&mut self, skill: Skill) {
        let points = f64::from(skill.rating().0 - Rating::default().0);
        self.skill.0 = WengLinRating::new().rating + points / SCALE;
        self.rated_rounds = skill.rounds();
    }

    pub(super) fn weng_lin(&self) -> WengLinRating {
        self.skill.into()
    }

    /// After one more of release 1's rounds.
    pub(super) fn set_weng_lin(&mut self, skill: WengLinRating) {
        self.skill = (skill.rating, skill.uncertainty);
        self.rated_rounds = (self.rated_rounds + 1).min(PROVISIONAL_ROUNDS);
    }
}

/// Counts a sound round for the `people` in its seats, and returns this profile's rating after it.
pub(super) fn count(standings: &mut Standings, round: &Round, people: &[Option<Fingerprint>]) -> Rating {
    let (league, result) = (League::of(round), &round.result);
    let mut by_seat = Vec::new();
    for (index, person) in people.iter().enumerate() {
        by_seat.push(person.map(|person| {
            let mut standing = standings.get(&(league, person)).cloned().unwrap_or_else(Standing::newcomer);
            standing.name = result.names[index].clone();
            standing.is_me = index == result.seat.index();
            if !round.is_walkout() {
                standing.count(result, index);
            }
            standing
        }));
    }
    match &round.details {
        _ if round.with_bots => {}
        Some(details) => rating::rate(&mut by_seat, result.seat, &details.basis, &result.outcome.places),
        None => rating::rate_as_release_1(&mut by_seat, &result.outcome.places),
    }
    let mut own = Rating::default();
    for (person, standing) in people.iter().flatten().zip(by_seat.into_iter().flatten()) {
        if standing.is_me {
            own = standing.rating();
        } else if round.is_walkout() {
            // The others play on, and are rated by an end that we will not see.
            continue;
        }
        standings.insert((league, *person), standing);
    }
    own
}

/// This profile's.
pub(super) fn own_skills(connection: &Connection) -> Skills {
    let own = |&game: &GameId| {
        let standings = League::new(game, false).read(connection).ok()?;
        Some((game.key().to_owned(), standings.iter().find(|one| one.is_me && one.is_rated())?.skill()))
    };
    GameId::ALL.iter().filter_map(own).collect()
}

pub(super) fn ratings(skills: &Skills) -> BTreeMap<String, Rating> {
    skills.iter().map(|(game, skill)| (game.clone(), skill.rating())).collect()
}

/// Release 1 kept this profile's own under its fingerprint, and so began another with each identity.
/// They become one, with the rating of the one that has the most rounds.
pub(super) fn collect(rows: Vec<StandingRow>) -> Standings {
    let mut standings = Standings::new();
    for StandingRow { league, person, mut standing } in rows {
        let key = (league, if standing.is_me { ME } else { person });
        if let Some(mut other) = standings.remove(&key) {
            if other.rounds > standing.rounds {
                std::mem::swap(&mut standing, &mut other);
            }
            standing.add_counts(&other, None);
        }
        standings.insert(key, standing);
    }
    standings
}

/// Moves this profile's own standings to the key [`ME`], if release 1 wrote them.
pub(super) fn rekey_own(connection: &Connection) -> rusqlite::Result<()> {
    let mut own = rows::select::<StandingRow>(connection, "", [])?.good;
    own.retain(|row| row.standing.is_me);
    if own.iter().all(|row| row.person == ME) {
        return Ok(());
    }
    for StandingRow { league, person, .. } in &own {
        let sql = "DELETE FROM standings WHERE game = ? AND with_bots = ? AND person = ?";
        connection.execute(sql, params![league.game, league.with_bots, person.0])?;
    }
    put_all(connection, collect(own))
}

/// The key of the standing for each seat of a round, or `None` if release 1 stored it.
pub(super) fn keys(round: &Round) -> Option<Vec<Option<Fingerprint>>> {
    let key = |(index, person): (usize, &Option<Fingerprint>)| {
        if index == round.result.seat.index() {
            person.and(Some(ME))
        } else {
            // A host can put anything in a line-up.
            person.filter(|&person| person != ME)
        }
    };
    Some(round.people.as_ref()?.iter().enumerate().map(key).collect())
}

pub(super) fn put_all(connection: &Connection, standings: Standings) -> rusqlite::Result<()> {
    for ((league, person), standing) in standings {
        rows::put(connection, &StandingRow { league, person, standing })?;
    }
    Ok(())
}

/// Whose standing each row seems to be, good or bad. A body begins with the name, which damage
/// further on leaves readable.
pub(super) fn owners(connection: &Connection) -> Vec<(League, Fingerprint, Name)> {
    let owner = |row: &Row<'_>| {
        let (league, person) = key_of(row)?;
        Some((league, person, frame::peek(row.get_ref("body").ok()?.as_blob().ok()?).ok()?))
    };
    let read = || -> rusqlite::Result<_> {
        let mut statement = connection.prepare("SELECT game, with_bots, person, body FROM standings")?;
        let rows = statement.query_map([], |row| Ok(owner(row)))?;
        Ok(rows.map_while(Result::ok).flatten().collect())
    };
    read().unwrap_or_default()
}

fn key_of(row: &Row<'_>) -> Option<(League, Fingerprint)> {
    let game = row.get::<_, String>("game").ok()?.parse().ok()?;
    Some((League::new(game, row.get("with_bots").ok()?), Fingerprint(row.get("person").ok()?)))
}

impl Stored for StandingRow {
    const TABLE: Table = STANDINGS;

    fn read(row: &Row<'_>) -> Option<Self> {
        let (league, person) = key_of(row)?;
        let mut standing: Standing = decoded(row, "body")?;
        // Release 1 rated every round among people.
        let in_release_1 = if league.with_bots { 0 } else { standing.rounds };
        let rated_rounds: Option<u32> = row.get("rated_rounds").ok()?;
        standing.rated_rounds = rated_rounds.unwrap_or(in_release_1).min(PROVISIONAL_ROUNDS);
        // A skill that is not a number would spread to everyone who plays this person.
        let has_skill = standing.skill.0.is_finite() && standing.skill.1.is_finite();
        has_skill.then_some(Self { league, person, standing })
    }

    fn values(&self) -> Vec<Value> {
        vec![
            self.league.game.to_owned().into(),
            self.league.with_bots.into(),
            self.person.0.to_vec().into(),
            frame::encode(&self.standing).into(),
            self.standing.rated_rounds.into(),
        ]
    }
}
