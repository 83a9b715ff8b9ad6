//! Reading finished rounds, and what they add up to. A bad row is passed over.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::{Connection, Params, params};

use super::{
    backlog::Serial,
    files::DATABASE,
    reader,
    rounds::{PastRound, RecordRow, RoundRow},
    rows::{self, Rows, Stored, schema_version},
    schema::{LATEST, WITH_HISTORY, WITH_TOURNAMENTS},
    spool::Spool,
    standings::{self, League, Standing},
    tournaments::TournamentRow,
};
use crate::{
    games::GameId,
    record::Record,
    room::{Rating, RoomId, Tint},
    tournament::{EntrantId, Tournament},
};

const CURVE_POINTS: u32 = 300;
const RECENT_ROUNDS: u32 = 50;
/// Enough for a long evening.
const LISTED_ROUNDS: u32 = 100;

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("the history cannot be read: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("the history was written by a newer Parlor")]
    NewerVersion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoundKey(i64);

/// Where a round's record is.
enum Location {
    Database(RoundKey),
    Spool(Option<Vec<u8>>),
}

/// A line of the list of rounds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedRound {
    pub key: RoundKey,
    pub round: PastRound,
    /// What it did to this profile's rating; `None` if it was not rated.
    pub change: Option<i32>,
    /// Whether this profile left while the others played on. The round then has no record, and its
    /// outcome is only what the rating was moved by.
    pub is_walkout: bool,
}

/// A tournament that this profile has played in, organised or watched.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastTournament {
    /// As it was last seen, so it is not over if this profile left early or is still in it.
    pub tournament: Arc<Tournament>,
    /// `None` if this profile did not enter.
    pub me: Option<EntrantId>,
    /// The rooms that this profile's rounds are filed under, each with its stage.
    rooms: BTreeMap<RoomId, usize>,
}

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

/// A profile's history, for reading. The profile may be in use meanwhile.
pub struct History {
    folder: PathBuf,
    /// `None` for a profile that has none yet.
    connection: Option<Connection>,
}

impl History {
    pub fn open(profile: &Path) -> Result<Self, HistoryError> {
        let folder = profile.to_owned();
        let path = profile.join(DATABASE);
        if !path.exists() {
            return Ok(Self { folder, connection: None });
        }
        let connection = reader::open(&path)?;
        match schema_version(&connection)? {
            version if version > LATEST => Err(HistoryError::NewerVersion),
            version => Ok(Self { folder, connection: (version >= WITH_HISTORY).then_some(connection) }),
        }
    }

    fn select<T: Stored>(&self, clauses: &str, values: impl Params) -> Result<Rows<T>, HistoryError> {
        match &self.connection {
            Some(connection) => Ok(rows::select(connection, clauses, values)?),
            None => Ok(Rows { good: Vec::new(), bad: Vec::new() }),
        }
    }

    /// Oldest first, with those that are still on their way to the database.
    pub fn rounds(&self) -> Result<Vec<PastRound>, HistoryError> {
        Ok(self.located_rounds()?.into_iter().map(|(round, _)| round).collect())
    }

    /// Like [`Self::rounds`], each with its record unless that is missing or damaged. Records are
    /// large, so each is read only when its turn comes.
    pub fn records(
        &self,
    ) -> Result<impl Iterator<Item = Result<(PastRound, Option<Record>), HistoryError>>, HistoryError> {
        Ok(self.located_rounds()?.into_iter().map(|(round, location)| {
            let record = match location {
                Location::Database(key) => self.record(key)?,
                Location::Spool(body) => body.and_then(|body| RecordRow { round: 0, body }.decode()),
            };
            Ok((round, record))
        }))
    }

    fn located_rounds(&self) -> Result<Vec<(PastRound, Location)>, HistoryError> {
        // A round moves from the spool to the database, so in this order none slips between the two.
        let (_, backlog) = Spool::open(&self.folder);
        let stored = self.select::<RoundRow>("ORDER BY id", [])?.good.into_iter();
        let stored = stored.map(|row| (row.round, Location::Database(RoundKey(row.id))));
        let spooled = backlog.rounds().filter(|new| new.round.is_sound());
        let spooled = spooled.map(|new| (new.round.clone(), Location::Spool(new.record.clone())));
        let mut seen = BTreeSet::new();
        let mut rounds = Vec::new();
        for (round, location) in stored.chain(spooled) {
            if !round.is_walkout() && seen.insert(round.key()) {
                rounds.push((round.result, location));
            }
        }
        Ok(rounds)
    }

    /// How many rounds [`Self::rounds`] leaves out. The next app to run this profile sets them aside.
    pub fn damaged_rounds(&self) -> Result<usize, HistoryError> {
        let Some(connection) = &self.connection else { return Ok(0) };
        Ok(rows::find_bad::<RoundRow>(connection)?.len())
    }

    pub fn last_game(&self) -> Option<GameId> {
        let latest = self.select::<RoundRow>("ORDER BY id DESC LIMIT ?", [RECENT_ROUNDS]).ok()?;
        Some(latest.good.first()?.round.result.game)
    }

    fn standings(&self, game: GameId, with_bots: bool) -> Result<Vec<Standing>, HistoryError> {
        let Some(connection) = &self.connection else { return Ok(Vec::new()) };
        Ok(League::new(game, with_bots).read(connection)?)
    }

    /// This profile's, by game key.
    pub fn ratings(&self) -> BTreeMap<String, Rating> {
        standings::ratings(&self.connection.as_ref().map(standings::own_skills).unwrap_or_default())
    }

    pub fn overview(&self, game: GameId) -> Result<Overview, HistoryError> {
        let latest = |with_bots: bool, most: u32| {
            let clauses = "WHERE game = ? AND with_bots = ? ORDER BY id DESC LIMIT ?";
            self.select::<RoundRow>(clauses, params![game.key(), with_bots, most])
        };
        let mut people = self.standings(game, false)?;
        people.sort_by_key(|standing| Reverse(standing.rating()));
        let rated = latest(false, CURVE_POINTS)?;
        let mut curve: Vec<_> =
            rated.good.iter().filter(|row| row.round.is_rated()).map(|row| row.rating).collect();
        // A curve that reaches back to the first round starts from a newcomer's rating.
        if !curve.is_empty() && rated.good.len() + rated.bad.len() < CURVE_POINTS as usize {
            curve.push(Rating::default());
        }
        curve.reverse();
        let mut recent = rated.good;
        recent.extend(latest(true, RECENT_ROUNDS)?.good);
        recent.retain(|row| !row.round.is_walkout());
        recent.sort_by_key(|row| Reverse(row.id));
        recent.truncate(RECENT_ROUNDS as usize);
        Ok(Overview {
            people,
            against_bots: self.standings(game, true)?.into_iter().find(|one| one.is_me),
            curve,
            recent: recent.into_iter().map(|row| (RoundKey(row.id), row.round.result)).collect(),
        })
    }

    /// The latest rounds of one game or of all, newest first.
    pub fn latest(&self, game: Option<GameId>) -> Result<Vec<ListedRound>, HistoryError> {
        let mut rows = Vec::new();
        if let Some(game) = game {
            // The index is by game and league, so one query for both leagues would sort all their rounds.
            for with_bots in [false, true] {
                let clauses = "WHERE game = ? AND with_bots = ? ORDER BY id DESC LIMIT ?";
                rows.extend(
                    self.select::<RoundRow>(clauses, params![game.key(), with_bots, LISTED_ROUNDS])?.good,
                );
            }
            rows.sort_by_key(|row| Reverse(row.id));
            rows.truncate(LISTED_ROUNDS as usize);
        } else {
            rows = self.select("ORDER BY id DESC LIMIT ?", [LISTED_ROUNDS])?.good;
        }
        rows.into_iter().map(|row| self.listed(row)).collect()
    }

    fn listed(&self, RoundRow { id, round, rating }: RoundRow) -> Result<ListedRound, HistoryError> {
        let mut change = None;
        if round.is_rated() {
            let clauses = "WHERE game = ? AND with_bots = 0 AND id < ? ORDER BY id DESC LIMIT 1";
            let earlier = self.select::<RoundRow>(clauses, params![round.result.game.key(), id])?;
            let before = earlier.good.first().map(|row| row.rating).unwrap_or_default();
            change = earlier.bad.is_empty().then(|| rating.0.saturating_sub(before.0));
        }
        Ok(ListedRound { key: RoundKey(id), is_walkout: round.is_walkout(), change, round: round.result })
    }

    /// The players' colours, by seat. There are none for a round that release 1 stored.
    pub fn tints(&self, round: RoundKey) -> Result<Vec<Tint>, HistoryError> {
        let row = self.select::<RoundRow>("WHERE id = ?", [round.0])?.good.pop();
        Ok(row.and_then(|row| row.round.details).map(|details| details.tints).unwrap_or_default())
    }

    /// This profile's standing among people, in each game in which it has a rating.
    pub fn own_standings(&self) -> Result<Vec<(GameId, Standing)>, HistoryError> {
        let mut own = Vec::new();
        for &game in GameId::ALL {
            let standing = self.standings(game, false)?.into_iter().find(|one| one.is_me && one.is_rated());
            own.extend(standing.map(|standing| (game, standing)));
        }
        Ok(own)
    }

    /// Those that have started, the latest first.
    pub fn tournaments(&self) -> Result<Vec<PastTournament>, HistoryError> {
        // A row moves from the spool to the database, so in this order none slips between the two.
        let (_, mut backlog) = Spool::open(&self.folder);
        let mut stored = Vec::new();
        if let Some(connection) = &self.connection
            && schema_version(connection)? >= WITH_TOURNAMENTS
        {
            // After a power cut the spool can be older than the database.
            let committed: i64 = connection.query_row("SELECT serial FROM progress", [], |row| row.get(0))?;
            backlog.settle(Serial(committed.cast_unsigned()));
            stored = self.select::<TournamentRow>("", [])?.good;
        }
        let past = |row: &TournamentRow| {
            let journal = row.journal()?;
            let tournament = journal.tournament().filter(Tournament::has_started)?;
            Some(PastTournament {
                me: tournament.find(journal.me),
                tournament: Arc::new(tournament),
                rooms: journal.rooms,
            })
        };
        let mut tournaments: Vec<_> = backlog.tournaments(stored).iter().filter_map(past).collect();
        tournaments.sort_by_key(|past| Reverse(past.tournament.opened_ms()));
        Ok(tournaments)
    }

    /// The rounds that this profile played in a tournament, in order, each with its stage counted from 0.
    pub fn rounds_in(&self, past: &PastTournament) -> Result<Vec<(usize, ListedRound)>, HistoryError> {
        let mut rows = Vec::new();
        for (room, &stage) in &past.rooms {
            let played = self.select::<RoundRow>("WHERE room = ?", [room.0.cast_signed()])?.good;
            rows.extend(played.into_iter().map(|row| (stage, row)));
        }
        rows.sort_by_key(|(stage, row)| (*stage, row.id));
        rows.into_iter().map(|(stage, row)| Ok((stage, self.listed(row)?))).collect()
    }

    pub fn record(&self, round: RoundKey) -> Result<Option<Record>, HistoryError> {
        let rows = self.select::<RecordRow>("WHERE round = ?", [round.0])?;
        Ok(rows.good.first().and_then(RecordRow::decode))
    }
}
