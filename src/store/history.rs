//! Finished rounds, and what they add up to.
//!
//! Standings are kept up to date as each round is added, so reading them does not grow with the
//! history. Rounds with bots have standings of their own, and no rating.

use std::{cmp::Ordering, collections::BTreeMap, path::Path};

use parlor_net::{Fingerprint, frame};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::{files::DATABASE, schema::MIGRATIONS};
use crate::{
    games::{GameId, Outcome, Seat},
    record::Record,
    room::{Rating, Who, Witnessed},
    text::Name,
};

const CURVE_POINTS: u32 = 300;
const RECENT_ROUNDS: u32 = 50;

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("the history cannot be read: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("the history was written by a newer Parlor")]
    NewerVersion,
}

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
    /// Weng-Lin's mean and deviation.
    skill: (f64, f64),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRound {
    pub game: GameId,
    /// By seat.
    pub names: Vec<Name>,
    /// This profile's.
    pub seat: Seat,
    pub outcome: Outcome,
    pub finished_ms: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoundKey(i64);

/// One game's page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Overview {
    /// Rounds among people alone, best rating first.
    pub people: Vec<Standing>,
    pub against_bots: Option<Standing>,
    /// This profile's latest ratings, oldest first.
    pub curve: Vec<Rating>,
    /// Newest first.
    pub recent: Vec<(RoundKey, PastRound)>,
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
        }
    }

    /// Counts `round` for whoever had the seat with this index. The rating is left to [`rate`].
    fn count(&mut self, round: &Witnessed, index: usize) {
        let Witnessed { info, seat, outcome, .. } = round;
        self.name = info.lineup[index].name.clone();
        self.is_me = index == seat.index();
        self.rounds += 1;
        if outcome.winner().map(Seat::index) == Some(index) {
            self.wins += 1;
        }
        self.score += i64::from(outcome.scores[index]);
        let [above, level, below] = &mut self.head_to_head;
        match outcome.places[seat.index()].cmp(&outcome.places[index]) {
            Ordering::Less => *above += 1,
            Ordering::Equal => *level += 1,
            Ordering::Greater => *below += 1,
        }
    }

    pub fn rating(&self) -> Rating {
        Rating(
            Rating::default()
                .0
                .saturating_add((40.0 * (self.skill.0 - WengLinRating::new().rating)).round() as i32),
        )
    }
}

fn decoded<T: serde::de::DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    frame::decode(&row.get::<_, Vec<u8>>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Blob, error.into())
    })
}

/// A person in a round that is being added.
struct Finisher {
    person: [u8; 32],
    place: u8,
    standing: Standing,
}

/// Moves each person's skill by how they placed against the others.
fn rate(people: &mut [Finisher]) {
    let teams: Vec<_> = people.iter().map(|one| [WengLinRating::from(one.standing.skill)]).collect();
    let ranked: Vec<_> = teams
        .iter()
        .zip(&*people)
        .map(|(team, one)| (&team[..], MultiTeamOutcome::new(one.place.into())))
        .collect();
    let rated = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    for (one, team) in people.iter_mut().zip(rated) {
        one.standing.skill = (team[0].rating, team[0].uncertainty);
    }
}

/// Does nothing for a round that is there already.
pub(super) fn add(connection: &mut Connection, round: &Witnessed, finished_ms: u64) -> rusqlite::Result<()> {
    let Witnessed { room, info, seat, outcome, record } = round;
    let game = info.game().key();
    let with_bots = info.lineup.iter().any(|entrant| entrant.who == Who::Bot);
    let transaction = connection.transaction()?;
    let mut people = Vec::new();
    for (index, entrant) in info.lineup.iter().enumerate() {
        let Who::Person(Fingerprint(person)) = entrant.who else { continue };
        let mut standing = transaction
            .prepare_cached("SELECT body FROM standings WHERE game = ? AND with_bots = ? AND person = ?")?
            .query_row(params![game, with_bots, person], |row| decoded(row, 0))
            .optional()?
            .unwrap_or_else(Standing::newcomer);
        standing.count(round, index);
        people.push(Finisher { person, place: outcome.places[index], standing });
    }
    if !with_bots && people.len() > 1 {
        rate(&mut people);
    }
    let rating =
        people.iter().find(|one| one.standing.is_me).map(|one| one.standing.rating()).unwrap_or_default();
    let names = info.lineup.iter().map(|entrant| entrant.name.clone()).collect();
    let result = frame::encode(&PastRound {
        game: info.game(),
        names,
        seat: *seat,
        outcome: outcome.clone(),
        finished_ms,
    });
    let values = params![room.0.cast_signed(), info.number, game, with_bots, rating.0, result];
    let inserted = transaction
        .prepare_cached("INSERT OR IGNORE INTO rounds (room, number, game, with_bots, rating, result) VALUES (?, ?, ?, ?, ?, ?)")?
        .execute(values)?;
    // The standings are written only after this, so a round that is told twice counts once.
    if inserted == 0 {
        return Ok(());
    }
    if let Some(record) = record {
        transaction.execute(
            "INSERT INTO records (round, body) VALUES (last_insert_rowid(), ?)",
            [frame::encode(record)],
        )?;
    }
    for Finisher { person, standing, .. } in &people {
        transaction
            .prepare_cached(
                "INSERT OR REPLACE INTO standings (game, with_bots, person, body) VALUES (?, ?, ?, ?)",
            )?
            .execute(params![game, with_bots, person, frame::encode(standing)])?;
    }
    transaction.commit()
}

/// A profile's history, for reading. The profile may be in use meanwhile.
pub struct History {
    /// `None` for a profile that has none yet.
    connection: Option<Connection>,
}

impl History {
    pub fn open(profile: &Path) -> Result<Self, HistoryError> {
        let path = profile.join(DATABASE);
        if !path.exists() {
            return Ok(Self { connection: None });
        }
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize {
            version if version > MIGRATIONS.len() => Err(HistoryError::NewerVersion),
            version => Ok(Self { connection: (version >= 2).then_some(connection) }),
        }
    }

    fn rows<T>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, HistoryError> {
        let Some(connection) = &self.connection else { return Ok(Vec::new()) };
        Ok(connection.prepare(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    /// Oldest first.
    pub fn rounds(&self) -> Result<Vec<PastRound>, HistoryError> {
        self.rows("SELECT result FROM rounds ORDER BY id", [], |row| decoded(row, 0))
    }

    pub fn last_game(&self) -> Option<GameId> {
        self.rows("SELECT game FROM rounds ORDER BY id DESC LIMIT 1", [], |row| row.get::<_, String>(0))
            .ok()?
            .pop()?
            .parse()
            .ok()
    }

    fn standings(&self, game: GameId, with_bots: bool) -> Result<Vec<Standing>, HistoryError> {
        self.rows(
            "SELECT body FROM standings WHERE game = ? AND with_bots = ?",
            params![game.key(), with_bots],
            |row| decoded(row, 0),
        )
    }

    /// This profile's, by game key.
    pub fn ratings(&self) -> BTreeMap<String, Rating> {
        let own = |game: &GameId| {
            Some((
                game.key().to_owned(),
                self.standings(*game, false).ok()?.iter().find(|one| one.is_me)?.rating(),
            ))
        };
        GameId::ALL.iter().filter_map(own).collect()
    }

    pub fn overview(&self, game: GameId) -> Result<Overview, HistoryError> {
        let mut people = self.standings(game, false)?;
        people.sort_by_key(|standing| std::cmp::Reverse(standing.rating()));
        let mut curve = self.rows(
            "SELECT rating FROM rounds WHERE game = ? AND with_bots = 0 ORDER BY id DESC LIMIT ?",
            params![game.key(), CURVE_POINTS],
            |row| row.get(0).map(Rating),
        )?;
        // A curve that reaches back to the first round starts from a newcomer's rating.
        if (1..CURVE_POINTS as usize).contains(&curve.len()) {
            curve.push(Rating::default());
        }
        curve.reverse();
        let mut recent = Vec::new();
        for with_bots in [false, true] {
            let sql =
                "SELECT id, result FROM rounds WHERE game = ? AND with_bots = ? ORDER BY id DESC LIMIT ?";
            recent.extend(self.rows(sql, params![game.key(), with_bots, RECENT_ROUNDS], |row| {
                Ok((RoundKey(row.get(0)?), decoded(row, 1)?))
            })?);
        }
        recent.sort_by_key(|(key, _): &(RoundKey, PastRound)| -key.0);
        recent.truncate(RECENT_ROUNDS as usize);
        Ok(Overview {
            people,
            against_bots: self.standings(game, true)?.into_iter().find(|one| one.is_me),
            curve,
            recent,
        })
    }

    pub fn record(&self, round: RoundKey) -> Result<Option<Record>, HistoryError> {
        let record: Option<Record> =
            self.rows("SELECT body FROM records WHERE round = ?", [round.0], |row| decoded(row, 0))?.pop();
        Ok(record.filter(|record| {
            record.setup.is_sound() && record.names.len() == usize::from(record.setup.seats)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{Rules, Setup},
        room::{Entrant, PlayerId, RoomId, RoundInfo, Tint},
        store::Profile,
    };

    fn round(number: u32, rival: Who, places: [u8; 2]) -> Witnessed {
        let entrant =
            |name, who| Entrant { id: PlayerId(0), name: Name::new(name), tint: Tint::PALETTE[0], who };
        let lineup = vec![entrant("Me", Who::Person(Fingerprint([0; 32]))), entrant("Bo", rival)];
        let info =
            RoundInfo { number, setup: Setup::first_round(Rules::standard(GameId::Gomoku), 2), lineup };
        let outcome = Outcome {
            places: places.into(),
            scores: places.map(|place| i32::from(place == 1 && places != [1, 1])).into(),
        };
        Witnessed { room: RoomId(u64::MAX), info, seat: Seat(0), outcome, record: None }
    }

    #[test]
    fn each_round_counts_once_and_bots_count_apart() {
        let (folder, bo) = (tempfile::tempdir().unwrap(), Who::Person(Fingerprint([1; 32])));
        let mut profile = Profile::open(Some(folder.path())).unwrap();
        for (number, rival, places) in [
            (1, bo, [1, 2]),
            (1, bo, [1, 2]),
            (2, bo, [1, 2]),
            (3, bo, [1, 1]),
            (4, bo, [2, 1]),
            (5, Who::Bot, [2, 1]),
        ] {
            profile.add_round(&round(number, rival, places), 0);
        }
        let overview = History::open(folder.path()).unwrap().overview(GameId::Gomoku).unwrap();
        let [me, bo] =
            [true, false].map(|is_me| overview.people.iter().find(|one| one.is_me == is_me).unwrap());
        assert_eq!((me.rounds, me.wins, me.score, bo.wins, bo.head_to_head), (4, 2, 2, 1, [2, 1, 1]));
        assert_eq!((overview.against_bots.unwrap().rounds, overview.recent.len()), (1, 5));
        let steps: Vec<_> = overview.curve.windows(2).map(|pair| (pair[1].0 - pair[0].0).signum()).collect();
        assert_eq!((steps, overview.curve[4]), (vec![1, 1, -1, -1], me.rating()));
    }
}
