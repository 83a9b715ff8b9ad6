//! Finished rounds and their records, as they are stored.

use std::ops::RangeInclusive;

use parlor_net::{Fingerprint, frame};
use rusqlite::{Connection, Row, params, types::Value};
use serde::{Deserialize, Serialize};

use super::{
    rows::{Stored, Table, decoded},
    schema::{RECORDS, ROUNDS},
};
use crate::{
    games::{GameId, Outcome, Seat},
    protocol::{evening::Basis, from_cbor, to_cbor},
    record::Record,
    room::{Entrant, Rated, Rating, RoomId, Tint, Who, Witnessed},
    text::Name,
};

/// Set in the number of a walkout, which no round's own number reaches. So someone who comes back
/// can still be given the round itself.
const WALKOUT: u32 = 1 << 31;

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

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) room: RoomId,
    pub(super) number: u32,
    pub(super) with_bots: bool,
    pub(super) result: PastRound,
    /// Who had each seat, with `None` for a bot or a companion. Release 1 stored only their names.
    pub(super) people: Option<Vec<Option<Fingerprint>>>,
    /// `None` if release 1 stored it.
    pub(super) details: Option<Details>,
}

/// Its column is in CBOR, so it can gain fields.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Details {
    /// By seat.
    pub(super) tints: Vec<Tint>,
    pub(super) basis: Basis,
}

/// A round on its way to the history.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct NewRound {
    pub(super) round: Round,
    #[serde(with = "serde_bytes")]
    pub(super) record: Option<Vec<u8>>,
}

pub(super) struct RoundRow {
    /// Higher for a later round.
    pub(super) id: i64,
    pub(super) round: Round,
    /// This profile's, after the round.
    pub(super) rating: Rating,
}

pub(super) struct RecordRow {
    /// The round's id.
    pub(super) round: i64,
    pub(super) body: Vec<u8>,
}

impl Round {
    /// What makes it the same round, however often it is told.
    pub(super) fn key(&self) -> (RoomId, u32) {
        (self.room, self.number)
    }

    /// Whether every list has an entry for each seat, so that a seat can index any of them.
    pub(super) fn is_sound(&self) -> bool {
        let PastRound { names, seat, outcome, .. } = &self.result;
        let seats = names.len();
        seat.index() < seats
            && outcome.places.len() == seats
            && outcome.scores.len() == seats
            && self.people.as_ref().is_none_or(|people| people.len() == seats)
            && self
                .details
                .as_ref()
                .is_none_or(|it| it.tints.len() == seats && it.basis.skills.len() == seats)
    }

    /// Whether this profile left before the end. Such a row moves its rating, and is no finished round.
    pub(super) fn is_walkout(&self) -> bool {
        self.number & WALKOUT != 0
    }

    /// Whether it counts for this profile's rating.
    pub(super) fn is_rated(&self) -> bool {
        let (Some(people), Some(Details { basis, .. })) = (&self.people, &self.details) else {
            return !self.with_bots;
        };
        let counts = |seat: &Seat| people[seat.index()].is_some() && !basis.unrated.contains(seat);
        !self.with_bots && counts(&self.result.seat) && Seat::all(people.len()).filter(counts).count() > 1
    }

    pub(super) fn is_stored(&self, connection: &Connection) -> rusqlite::Result<bool> {
        connection
            .prepare_cached("SELECT 1 FROM rounds WHERE room = ? AND number = ?")?
            .exists(params![self.room.0.cast_signed(), self.number])
    }
}

impl NewRound {
    pub(super) fn new(Rated { round, basis, is_walkout }: &Rated, finished_ms: u64) -> Self {
        let Witnessed { room, info, seat, outcome, record } = round;
        let tints = info.lineup.iter().map(|entrant| entrant.tint).collect();
        let person = |entrant: &Entrant| match entrant.who {
            Who::Person(fingerprint) => Some(fingerprint),
            Who::Bot | Who::Companion => None,
        };
        let people: Vec<_> = info.lineup.iter().map(person).collect();
        let names = info.lineup.iter().map(|entrant| entrant.name.clone()).collect();
        let round = Round {
            room: *room,
            number: if *is_walkout { info.number | WALKOUT } else { info.number },
            with_bots: info.lineup.iter().any(|entrant| entrant.who == Who::Bot),
            result: PastRound {
                game: info.game(),
                names,
                seat: *seat,
                outcome: outcome.clone(),
                finished_ms,
            },
            people: Some(people),
            details: Some(Details { tints, basis: basis.clone() }),
        };
        Self { round, record: record.as_ref().map(frame::encode) }
    }
}

/// The ids that are in use. A record counts too, since it stays when its round is set aside, and
/// must not pass to another round.
pub(super) fn ids_in_use(connection: &Connection) -> rusqlite::Result<RangeInclusive<i64>> {
    let sql = "SELECT
        min(ifnull((SELECT min(id) FROM rounds), 0), ifnull((SELECT min(round) FROM records), 0)),
        max(ifnull((SELECT max(id) FROM rounds), 0), ifnull((SELECT max(round) FROM records), 0))";
    connection.prepare_cached(sql)?.query_row([], |row| Ok(row.get(0)?..=row.get(1)?))
}

impl Stored for RoundRow {
    const TABLE: Table = ROUNDS;

    fn read(row: &Row<'_>) -> Option<Self> {
        let people = match row.get_ref("people").ok()?.as_blob_or_null().ok()? {
            Some(bytes) => Some(frame::decode(bytes).ok()?),
            None => None,
        };
        let details = match row.get_ref("details").ok()?.as_blob_or_null().ok()? {
            Some(bytes) => Some(from_cbor(bytes).ok()?),
            None => None,
        };
        let round = Round {
            room: RoomId(row.get::<_, i64>("room").ok()?.cast_unsigned()),
            number: row.get("number").ok()?,
            with_bots: row.get("with_bots").ok()?,
            result: decoded(row, "result")?,
            people,
            details,
        };
        if !round.is_sound() {
            return None;
        }
        Some(Self { id: row.get("id").ok()?, round, rating: Rating(row.get("rating").ok()?) })
    }

    fn values(&self) -> Vec<Value> {
        let Round { room, number, with_bots, result, people, details } = &self.round;
        vec![
            self.id.into(),
            room.0.cast_signed().into(),
            (*number).into(),
            result.game.key().to_owned().into(),
            (*with_bots).into(),
            self.rating.0.into(),
            frame::encode(result).into(),
            people.as_ref().map(frame::encode).into(),
            details.as_ref().map(to_cbor).into(),
        ]
    }
}

impl RecordRow {
    pub(super) fn decode(&self) -> Option<Record> {
        let record: Record = frame::decode(&self.body).ok()?;
        let is_sound = record.setup.is_sound() && record.names.len() == usize::from(record.setup.seats);
        is_sound.then_some(record)
    }
}

impl Stored for RecordRow {
    const TABLE: Table = RECORDS;

    /// Records are most of the database, so one is decoded only when it is asked for.
    fn read(row: &Row<'_>) -> Option<Self> {
        Some(Self { round: row.get("round").ok()?, body: row.get("body").ok()? })
    }

    fn values(&self) -> Vec<Value> {
        vec![self.round.into(), self.body.clone().into()]
    }
}
