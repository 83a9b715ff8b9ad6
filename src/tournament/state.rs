//! A tournament as one value, and the rules by which each entry of its log changes it.
//!
//! The organiser and every attendee apply the same entries here, so a log from another app or from a file
//! is held to the same rules as our own. A refused entry changes nothing.

use std::{collections::BTreeSet, time::Duration};

use parlor_net::Fingerprint;

use super::{
    entry::{Entry, Opening},
    field::{Availability, Field, Format},
    formats::{self, Bracket, Next, Standing, TieBreak},
    person::{Entrant, Person},
    programme::Programme,
    refusal::Refusal,
    stage::{EntrantId, MAX_ENTRANTS, Stage, Table, TableResult},
};
use crate::{
    protocol::{PhoneAccess, RoomId, limits::MAX_ADDRESSES},
    text::{Chat, Name},
};

/// Twice what a round robin of the largest field takes, since late entrants add stages.
const MAX_STAGES: usize = 254;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tournament {
    id: RoomId,
    opened_ms: u64,
    programme: Programme,
    is_locked: bool,
    organiser: Person,
    /// Those who organised it before, the first first.
    predecessors: Vec<Person>,
    entrants: Vec<Entrant>,
    /// Whom the organiser has taken off the list.
    removed: BTreeSet<Fingerprint>,
    stages: Vec<Stage>,
    /// For each stage, the id of its first table's room.
    first_rooms: Vec<RoomId>,
    is_paused: bool,
    phone_access: Option<PhoneAccess>,
    /// With the last stage in which it is shown.
    announcement: Option<(Chat, usize)>,
    /// Once it is over, how many entrants were there at the end.
    final_turnout: Option<usize>,
}

/// What there is to read.
impl Tournament {
    pub fn id(&self) -> RoomId {
        self.id
    }

    pub fn opened_ms(&self) -> u64 {
        self.opened_ms
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    /// Whether it has a password.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub(crate) fn phone_access(&self) -> Option<&PhoneAccess> {
        self.phone_access.as_ref()
    }

    /// Whether the organiser lets browsers join.
    pub fn lets_phones_join(&self) -> bool {
        self.phone_access.is_some()
    }

    pub fn organiser(&self) -> &Person {
        &self.organiser
    }

    /// In order of entry. Those who withdrew after the start are among them.
    pub fn entrants(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        EntrantId::all(self.entrants.len()).zip(&self.entrants)
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.get(id.index())
    }

    pub fn name_of(&self, id: EntrantId) -> Name {
        self.entrant(id).map(|entrant| entrant.person.name.clone()).unwrap_or_default()
    }

    pub fn find(&self, fingerprint: Fingerprint) -> Option<EntrantId> {
        self.entrants().find(|(_, entrant)| entrant.person.fingerprint == fingerprint).map(|(id, _)| id)
    }

    /// Those that have been paired.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn has_started(&self) -> bool {
        !self.stages.is_empty()
    }

    /// Whether a stage has been played out, and the next is not paired yet.
    pub fn is_between_stages(&self) -> bool {
        !self.is_over() && self.stages.last().is_some_and(Stage::is_finished)
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether it has been played to its end, or ended by the organiser.
    pub fn is_over(&self) -> bool {
        self.final_turnout.is_some()
    }

    pub(super) fn final_turnout(&self) -> Option<usize> {
        self.final_turnout
    }

    /// The organiser's latest. It lasts for the stage in progress, or else the next, and the break after that.
    pub fn announcement(&self) -> Option<&Chat> {
        let (text, stage) = self.announcement.as_ref()?;
        (self.stages.len() <= stage + 1 && !text.is_empty()).then_some(text)
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Standing> {
        formats::standings(&self.field())
    }

    /// In the order in which they are applied.
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        formats::tie_breaks(self.programme.format)
    }

    /// `None` unless it is a knockout.
    pub fn bracket(&self) -> Option<Bracket> {
        formats::bracket(&self.field())
    }

    /// How many stages there will be in all, as things stand.
    pub fn expected_stages(&self) -> usize {
        if self.is_over() { self.stages.len() } else { formats::expected_stages(&self.field()) }
    }

    /// A guess at how long the stages up to this count take that are not finished yet.
    pub(super) fn usual_time_left(&self, stages: usize) -> Duration {
        (self.finished_stages()..stages).map(|stage| self.programme.usual_time(stage)).sum()
    }

    fn finished_stages(&self) -> usize {
        self.stages.iter().filter(|stage| stage.is_finished()).count()
    }

    /// Whether a newcomer would get to play.
    pub fn takes_entries(&self) -> bool {
        self.entrants.len() < MAX_ENTRANTS && self.is_entry_open()
    }

    fn is_entry_open(&self) -> bool {
        !self.is_over() && formats::takes_late_entry(&self.field())
    }

    /// Whether someone who is not playing may enter, or come back after withdrawing.
    pub(super) fn check_entry(&self, person: Fingerprint) -> Result<(), Refusal> {
        if self.removed.contains(&person) {
            Err(Refusal::Removed)
        } else if self.find(person).is_none() && self.entrants.len() >= MAX_ENTRANTS {
            Err(Refusal::Full)
        } else if !self.is_entry_open() {
            Err(Refusal::EntryClosed)
        } else {
            Ok(())
        }
    }

    /// Pairs the next stage. `None` if too few are playing, or no stage is left.
    pub(super) fn next_tables(&self, gone: &BTreeSet<EntrantId>) -> Option<Vec<Table>> {
        let tables = |field: &Field<'_>| match formats::next_stage(field) {
            Next::Tables(tables) => Some(tables),
            Next::Wait | Next::Finished => None,
        };
        let mut present = self.field();
        // Someone who is gone would only hand an opponent a free point. In the other formats everyone has a
        // fixed opponent, who is owed that point.
        if present.format == Format::Swiss {
            for (id, availability) in EntrantId::all(self.entrants.len()).zip(&mut present.entrants) {
                if gone.contains(&id) && *availability == Availability::Playing {
                    *availability = Availability::SittingOut;
                }
            }
        }
        // Too few may be left without them, and the tournament must reach its end.
        tables(&present).or_else(|| tables(&self.field()))
    }

    pub(super) fn field(&self) -> Field<'_> {
        self.programme.field(self.entrants.iter().map(|entrant| entrant.availability).collect(), &self.stages)
    }

    /// How many times it has been taken over.
    pub(crate) fn term(&self) -> usize {
        self.predecessors.len()
    }

    /// The entrants who have not withdrawn, in order of entry.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &Person> {
        self.entrants.iter().filter(|entrant| !entrant.has_withdrawn()).map(|entrant| &entrant.person)
    }

    pub(super) fn predecessors(&self) -> &[Person] {
        &self.predecessors
    }

    /// The id that a table of the last stage was opened with.
    pub(super) fn room_of(&self, table: usize) -> Option<RoomId> {
        Some(RoomId(self.first_rooms.last()?.0.wrapping_add(table as u64)))
    }

    /// The tables that are being played, each with its index and the id that its room was opened with.
    pub(super) fn open_tables(&self) -> impl Iterator<Item = (usize, RoomId, &Table)> {
        let tables =
            self.stages.last().filter(|_| !self.is_over()).into_iter().flat_map(|stage| &stage.tables);
        let open = tables.enumerate().filter(|(_, table)| table.result.is_none());
        open.filter_map(|(index, table)| Some((index, self.room_of(index)?, table)))
    }
}

/// How it changes.
impl Tournament {
    pub(super) fn open(opening: Opening) -> Result<Self, Refusal> {
        let Opening { id, unix_ms, programme, is_locked, organiser } = opening;
        if !programme.is_sound() || !is_sound(&organiser) {
            return Err(Refusal::Malformed);
        }
        Ok(Self {
            id,
            opened_ms: unix_ms,
            programme,
            is_locked,
            organiser,
            predecessors: Vec::new(),
            entrants: Vec::new(),
            removed: BTreeSet::new(),
            stages: Vec::new(),
            first_rooms: Vec::new(),
            is_paused: false,
            phone_access: None,
            announcement: None,
            final_turnout: None,
        })
    }

    pub(super) fn apply(&mut self, entry: Entry) -> Result<(), Refusal> {
        match entry {
            Entry::Corrected { stage, table, places } => self.correct(stage, table, &places)?,
            Entry::Announced { text } => self.announcement = Some((text, self.finished_stages())),
            Entry::Phones { access } => self.phone_access = access,
            Entry::Organised { person } => self.set_organiser(person)?,
            _ if self.is_over() => return Err(Refusal::TooLate),
            Entry::Entered { person } => self.enter(person)?,
            Entry::Available { entrant, availability } => self.set_availability(entrant, availability)?,
            Entry::Removed { entrant } => self.remove(entrant)?,
            Entry::Paired { first_room, tables } => self.pair(first_room, tables)?,
            Entry::Decided { table, result } => self.decide(table, result)?,
            Entry::Paused { is_paused } => self.is_paused = is_paused,
            Entry::Ended { present } => {
                self.final_turnout = Some(present);
                self.is_paused = false;
            }
        }
        Ok(())
    }

    fn set_organiser(&mut self, person: Person) -> Result<(), Refusal> {
        if !is_sound(&person) {
            return Err(Refusal::Malformed);
        }
        let former = std::mem::replace(&mut self.organiser, person);
        if former.fingerprint != self.organiser.fingerprint {
            self.predecessors.push(former);
        }
        Ok(())
    }

    fn enter(&mut self, person: Person) -> Result<(), Refusal> {
        let mut others = self.entrants.iter().filter(|other| other.person.fingerprint != person.fingerprint);
        if !is_sound(&person) || others.any(|other| other.person.name == person.name) {
            return Err(Refusal::Malformed);
        }
        match self.find(person.fingerprint) {
            Some(id) => self.entrants[id.index()].person = person,
            None if self.entrants.len() >= MAX_ENTRANTS => return Err(Refusal::Full),
            None => self.entrants.push(Entrant { person, availability: Availability::Playing }),
        }
        Ok(())
    }

    fn set_availability(&mut self, id: EntrantId, availability: Availability) -> Result<(), Refusal> {
        if self.entrant(id).is_none() {
            return Err(Refusal::TooLate);
        }
        match availability {
            Availability::SittingOut if self.programme.format == Format::Knockout => {
                return Err(Refusal::NoSittingOut);
            }
            Availability::Withdrawn if !self.has_started() => {
                self.entrants.remove(id.index());
            }
            _ => self.entrants[id.index()].availability = availability,
        }
        Ok(())
    }

    fn remove(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let person = self.entrant(id).ok_or(Refusal::TooLate)?.person.fingerprint;
        self.removed.insert(person);
        self.set_availability(id, Availability::Withdrawn)
    }

    fn pair(&mut self, first_room: RoomId, tables: Vec<Table>) -> Result<(), Refusal> {
        let seats = self.field().table_size(self.stages.len());
        let fits = |table: &Table| {
            (1..=seats).contains(&table.players.len()) && usize::from(table.advancing) <= table.players.len()
        };
        let players: Vec<_> = tables.iter().flat_map(|table| &table.players).collect();
        let is_sound = self.stages.len() < MAX_STAGES
            && self.stages.last().is_none_or(Stage::is_finished)
            && !tables.is_empty()
            && tables.iter().all(fits)
            && players.iter().all(|&&id| self.entrant(id).is_some())
            && BTreeSet::from_iter(&players).len() == players.len();
        if !is_sound {
            return Err(Refusal::Malformed);
        }
        let tables = tables.into_iter().map(|table| Table::new(table.players, table.advancing)).collect();
        self.stages.push(Stage { tables });
        self.first_rooms.push(first_room);
        // Sitting out lasts for one stage.
        for entrant in &mut self.entrants {
            if entrant.availability == Availability::SittingOut {
                entrant.availability = Availability::Playing;
            }
        }
        Ok(())
    }

    fn decide(&mut self, index: usize, result: TableResult) -> Result<(), Refusal> {
        let table = self.stages.last_mut().and_then(|stage| stage.tables.get_mut(index));
        let table = table.filter(|table| table.result.is_none()).ok_or(Refusal::TooLate)?;
        let forfeits = table.players.iter().filter(|player| result.forfeits.contains(player)).count();
        if result.places.len() != table.players.len()
            || result.places != ranking(&result.places)
            || forfeits != result.forfeits.len()
        {
            return Err(Refusal::BadResult);
        }
        table.result = Some(result);
        Ok(())
    }

    /// It may also give a result to a table that has none.
    fn correct(&mut self, stage: usize, index: usize, places: &[u8]) -> Result<(), Refusal> {
        let is_last_stage = stage.saturating_add(1) == self.stages.len();
        let table = self.stages.get_mut(stage).and_then(|stage| stage.tables.get_mut(index));
        let table = table.filter(|table| !table.is_bye()).ok_or(Refusal::BadResult)?;
        if places.len() != table.players.len() || formats::is_tied_at_cut(places, table.advancing) {
            return Err(Refusal::BadResult);
        }
        let result = TableResult { places: ranking(places), forfeits: Vec::new(), is_corrected: true };
        let corrected = Table { result: Some(result), ..table.clone() };
        let advancers = |table: &Table| BTreeSet::from_iter(table.advancers());
        if !is_last_stage && advancers(table) != advancers(&corrected) {
            return Err(Refusal::AlreadyAdvanced);
        }
        *table = corrected;
        Ok(())
    }
}

fn is_sound(person: &Person) -> bool {
    !person.name.is_empty() && person.addresses.len() <= MAX_ADDRESSES
}

/// The same order as places that count from 1, and that skip those which a tie has used up.
fn ranking(places: &[u8]) -> Vec<u8> {
    places.iter().map(|own| 1 + places.iter().filter(|&other| other < own).count() as u8).collect()
}
