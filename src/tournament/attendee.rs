//! Following the organiser, looking for one who is lost, and knowing when to take their place.
//!
//! Someone who has lost the organiser calls them and the earliest entrants. An entrant who has a new
//! organiser names them. One who is lost too says how long their log is, since the longest goes on.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use parlor_net::Fingerprint;
use serde_bytes::ByteBuf;

use super::{
    board::Board,
    context::{Context, SILENCE},
    log::Log,
    message::{Call, Candidate, Greeting, Reply, Request, Return, Status},
    notice::Notice,
    refusal::Refusal,
    scout::Scout,
    stage::EntrantId,
    view::Trouble,
};
use crate::{
    protocol::{Address, from_cbor, is_phone},
    room::LinkId,
};

const BETWEEN_CALLS: Duration = Duration::from_secs(1);
/// So many entrants who answer are called, the earliest first. A crowd must not all call each other.
const ENTRANTS_CALLED: usize = 6;
/// What another who is lost has said counts for this long, which leaves time for the next call.
const FRESH: Duration = Duration::from_secs(5);
/// Nobody takes over sooner than this after a companion turns up, who may be the first of several.
const COMPANY_TIME: Duration = Duration::from_secs(3);
/// A person may choose to take over after this long, which outlasts a relaunch of the organiser's app.
const TIME_BEFORE_CHOICE: Duration = Duration::from_secs(5);

pub(super) struct Attendee {
    /// The link to the organiser, with when its last packet came.
    link: Option<(LinkId, Duration)>,
    search: Option<Search>,
    absent: BTreeSet<EntrantId>,
    next_stage_at: Option<Duration>,
    /// By table, and the stage that they are of.
    boards: (usize, BTreeMap<usize, Arc<Board>>),
    /// What has been said on the present link.
    has_asked_for_boards: bool,
    has_confirmed_end: bool,
}

struct Search {
    since: Duration,
    scout: Scout,
    /// Whom our own organiser has named in their place. They are followed whatever their term.
    successor: Option<Fingerprint>,
    companions: BTreeMap<Fingerprint, Companion>,
}

/// An entrant who is lost as we are.
struct Companion {
    candidate: Candidate,
    first_heard: Duration,
    last_heard: Duration,
}

impl Search {
    fn new(since: Duration) -> Self {
        Self { since, scout: Scout::new(BETWEEN_CALLS), successor: None, companions: BTreeMap::new() }
    }

    fn note_companion(&mut self, context: &Context, peer: Fingerprint, candidate: Candidate) {
        if context.tournament().remaining().any(|person| person.fingerprint == peer) {
            let now = context.now.elapsed;
            let first_heard = self.companions.get(&peer).map_or(now, |known| known.first_heard);
            self.companions.insert(peer, Companion { candidate, first_heard, last_heard: now });
        }
    }
}

/// Following.
impl Attendee {
    /// With `None`, the search begins at the first review.
    pub(super) fn new(now: Duration, link: Option<LinkId>) -> Self {
        Self {
            link: link.map(|link| (link, now)),
            search: None,
            absent: BTreeSet::new(),
            next_stage_at: None,
            boards: Default::default(),
            has_asked_for_boards: false,
            has_confirmed_end: false,
        }
    }

    pub(super) fn absent(&self) -> &BTreeSet<EntrantId> {
        &self.absent
    }

    pub(super) fn next_stage_at(&self) -> Option<Duration> {
        self.next_stage_at.filter(|_| self.search.is_none())
    }

    pub(super) fn boards(&self, context: &Context) -> BTreeMap<usize, Arc<Board>> {
        let (stage, boards) = &self.boards;
        if stage + 1 == context.tournament().stages().len() { boards.clone() } else { BTreeMap::new() }
    }

    fn is_own(&self, link: LinkId) -> bool {
        self.link.is_some_and(|(own, _)| own == link)
    }

    pub(super) fn heard(&mut self, now: Duration, link: LinkId) {
        if self.is_own(link) {
            self.link = Some((link, now));
        }
    }

    pub(super) fn request(&mut self, context: &mut Context, request: Request) -> Result<(), Refusal> {
        let (link, _) = self.link.ok_or(Refusal::NoOrganiser)?;
        context.outbox.send(link, &request);
        Ok(())
    }

    /// Tells the organiser what has changed here. It must follow the saving of the log.
    pub(super) fn report(&mut self, context: &mut Context, wants_boards: bool) {
        let Some((link, _)) = self.link else { return };
        if self.has_asked_for_boards != wants_boards {
            self.has_asked_for_boards = wants_boards;
            self.boards.1.clear();
            context.outbox.send(link, &Request::ShowBoards(wants_boards));
        }
        if context.tournament().is_over() && !self.has_confirmed_end {
            self.has_confirmed_end = true;
            context.outbox.send(link, &Request::HasEnd);
        }
    }

    pub(super) fn receive(&mut self, context: &mut Context, link: LinkId, bytes: &[u8]) {
        let reply = from_cbor(bytes).ok();
        if !self.is_own(link) {
            return self.hear_contact(context, link, reply);
        }
        self.heard(context.now.elapsed, link);
        match reply {
            Some(Reply::Entries { from, entries }) => {
                let taken = take_entries(context, from, entries);
                if taken.is_err() {
                    self.hang_up(context);
                }
            }
            Some(Reply::Status(Status { absent, next_stage_in })) => {
                self.absent = absent;
                self.next_stage_at = next_stage_in.map(|left| context.now.elapsed.saturating_add(left));
            }
            Some(Reply::Board { stage, table, board }) => self.take_board(context, stage, table, &board),
            Some(Reply::Refused(why)) => {
                // Or we would enter again the next time that we come back.
                if matches!(why, Refusal::Removed | Refusal::EntryClosed | Refusal::Full) {
                    context.me.hello.watch = true;
                }
                context.notices.push_back(Notice::Refused(why));
            }
            Some(Reply::Elsewhere { organiser, addresses }) => self.go_to(context, organiser, &addresses),
            Some(Reply::Rejected(_) | Reply::Lost(_) | Reply::Rival(_)) => self.hang_up(context),
            None => {}
        }
    }

    fn take_board(&mut self, context: &Context, stage: usize, table: usize, bytes: &[u8]) {
        let tables = context.tournament().stages().get(stage).map_or(0, |stage| stage.tables.len());
        let Some(board) = Board::decode(bytes).filter(|_| table < tables) else { return };
        if self.boards.0 != stage {
            self.boards = (stage, BTreeMap::new());
        }
        self.boards.1.insert(table, Arc::new(board));
    }

    pub(super) fn disconnect(&mut self, now: Duration, link: LinkId) {
        if self.is_own(link) {
            self.link = None;
        } else if let Some(search) = &mut self.search {
            search.scout.end_call(now, link, false);
        }
    }

    fn hang_up(&mut self, context: &mut Context) {
        if let Some((link, _)) = self.link.take() {
            context.outbox.close(link);
        }
    }

    /// Closes every link.
    pub(super) fn stop(&mut self, context: &mut Context) {
        self.hang_up(context);
        self.end_search(context);
    }
}

/// Looking for the organiser.
impl Attendee {
    /// Our organiser has given way to this one.
    pub(super) fn go_to(&mut self, context: &mut Context, organiser: Fingerprint, addresses: &[Address]) {
        self.hang_up(context);
        if organiser != context.me.fingerprint {
            let search = self.search.get_or_insert_with(|| Search::new(context.now.elapsed));
            search.successor = Some(organiser);
            search.scout.locate(organiser, addresses);
        }
    }

    /// Searches for as long as the organiser is not heard.
    pub(super) fn review(&mut self, context: &mut Context) {
        let now = context.now.elapsed;
        let is_heard = self.link.is_some_and(|(_, heard)| context.since(heard) < SILENCE);
        // Even a finished tournament can give way to a larger side's.
        let is_sent_on = self.search.as_ref().is_some_and(|search| search.successor.is_some());
        if is_heard || context.tournament().is_over() && !is_sent_on {
            return self.end_search(context);
        }
        let since = self.link.map_or(now, |(_, heard)| heard);
        let search = self.search.get_or_insert_with(|| Search::new(since));
        search.companions.retain(|_, companion| now < companion.last_heard + FRESH);

        let (tournament, me) = (context.log.tournament(), context.me.fingerprint);
        let organiser = tournament.organiser();
        if organiser.fingerprint != me {
            search.scout.add(organiser.fingerprint, &organiser.addresses, now);
        }
        let mut called = 0;
        for person in
            tournament.remaining().filter(|person| person.fingerprint != me && !is_phone(person.fingerprint))
        {
            if called < ENTRANTS_CALLED {
                // Mostly the organiser is back before anyone else need be troubled.
                search.scout.add(person.fingerprint, &person.addresses, now + BETWEEN_CALLS);
                called += usize::from(!search.scout.has_failed(person.fingerprint));
            }
        }
        search.scout.poll(now, &mut context.outbox);
    }

    fn end_search(&mut self, context: &mut Context) {
        if let Some(mut search) = self.search.take() {
            search.scout.retain(|_| false, &mut context.outbox);
        }
    }

    pub(super) fn dialled(&mut self, context: &mut Context, peer: Fingerprint, link: Option<LinkId>) {
        let Some(search) = &mut self.search else {
            if let Some(link) = link {
                context.outbox.close(link);
            }
            return;
        };
        let tournament = context.tournament();
        let least_term = if search.successor == Some(peer) { 0 } else { tournament.term() };
        let returns = Return { tournament: tournament.id(), log: context.log.mark(), least_term };
        // Before the start we may have been struck off for being away, and this enters us again.
        let greeting = context.me.greeting(!context.me.hello.watch, Some(returns));
        search.scout.dialled(context.now.elapsed, (peer, link), greeting, &mut context.outbox);
    }

    fn hear_contact(&mut self, context: &mut Context, link: LinkId, reply: Option<Reply>) {
        let Some(search) = &mut self.search else { return };
        let was_of_use =
            matches!(reply, Some(Reply::Entries { .. } | Reply::Elsewhere { .. } | Reply::Lost(_)));
        let Some(peer) = search.scout.end_call(context.now.elapsed, link, was_of_use) else { return };
        match reply {
            Some(Reply::Entries { from, entries }) => {
                let taken = take_entries(context, from, entries);
                // Any other entrant sends entries only of a tournament that is over.
                if taken.is_ok() && context.tournament().organiser().fingerprint == peer {
                    self.stop(context);
                    *self = Self::new(context.now.elapsed, Some(link));
                    return;
                }
            }
            Some(Reply::Elsewhere { organiser, addresses }) if organiser != context.me.fingerprint => {
                if peer == context.tournament().organiser().fingerprint {
                    search.successor = Some(organiser);
                }
                search.companions.remove(&peer);
                search.scout.locate(organiser, &addresses);
            }
            Some(Reply::Lost(candidate)) => search.note_companion(context, peer, candidate),
            _ => {}
        }
        context.outbox.close(link);
    }

    /// Answers another who has lost the organiser, or an organiser who misses us.
    pub(super) fn answer(
        &mut self,
        context: &mut Context,
        link: LinkId,
        (peer, from): (Fingerprint, Address),
        call: Call,
    ) {
        let reply = match call {
            Call::Greeting(greeting) => self.answer_greeting(context, peer, &greeting),
            Call::Claim(claim) if claim.tournament != context.tournament().id() => None,
            Call::Claim(_) => {
                let tournament = context.tournament();
                // A tournament's id is no secret, so a stranger's claim counts for nothing.
                let is_known = tournament.find(peer).is_some() || tournament.organiser().fingerprint == peer;
                if let Some(search) = self.search.as_mut().filter(|_| is_known) {
                    search.scout.locate(peer, &[from]);
                }
                Some(self.whereabouts(context))
            }
        };
        context.outbox.send_last(link, &reply.unwrap_or(Reply::Rejected(Refusal::NoTournament)));
    }

    fn answer_greeting(
        &mut self,
        context: &Context,
        peer: Fingerprint,
        greeting: &Greeting,
    ) -> Option<Reply> {
        let tournament = context.tournament();
        let returns = greeting.returns.filter(|returns| returns.tournament == tournament.id())?;
        // The organiser may have gone home, and an entrant who missed the end should still have it.
        let from = context.log.shared_with(Some(returns.log));
        if tournament.is_over() && self.link.is_none() && tournament.find(peer).is_some() && from > 0 {
            return Some(Reply::Entries { from, entries: context.log.entries()[from..].to_vec() });
        }
        if let Some(search) = &mut self.search {
            let candidate = Candidate { log_length: returns.log.length, is_attended: greeting.is_attended };
            search.note_companion(context, peer, candidate);
        }
        Some(self.whereabouts(context))
    }

    fn whereabouts(&self, context: &Context) -> Reply {
        if self.search.is_some() {
            return Reply::Lost(Candidate {
                log_length: context.log.mark().length,
                is_attended: context.me.is_attended,
            });
        }
        let organiser = context.tournament().organiser();
        Reply::Elsewhere { organiser: organiser.fingerprint, addresses: organiser.addresses.clone() }
    }
}

/// Taking over.
impl Attendee {
    pub(super) fn trouble(&self, context: &Context) -> Option<Trouble> {
        let since = self.search.as_ref()?.since;
        Some(Trouble::OrganiserLost { since, may_take_over: self.may_take_over(context) })
    }

    pub(super) fn may_take_over(&self, context: &Context) -> bool {
        let Some(search) = &self.search else { return false };
        let has_more = |companion: &Companion| companion.candidate.log_length > context.log.mark().length;
        context.is_remaining()
            && !is_phone(context.me.fingerprint)
            && !context.tournament().is_over()
            && context.since(search.since) >= TIME_BEFORE_CHOICE
            && !search.companions.values().any(has_more)
    }

    /// For an app without a person to ask. It needs company, since alone it may be the one that is cut off.
    pub(super) fn should_take_over(&self, context: &Context) -> bool {
        let Some(search) = self.search.as_ref().filter(|_| !context.me.is_attended) else { return false };
        let tournament = context.tournament();
        // Phones are gone with the organiser, so they are no company.
        let mut others =
            tournament.remaining().map(|person| person.fingerprint).filter(|&peer| !is_phone(peer));
        let could_have_company =
            others.any(|peer| ![context.me.fingerprint, tournament.organiser().fingerprint].contains(&peer));
        let rank = |peer, log_length: usize| (log_length, Reverse(tournament.find(peer)));
        let own_rank = rank(context.me.fingerprint, context.log.mark().length);
        let lets_us = |(&peer, companion): (&Fingerprint, &Companion)| {
            let Candidate { log_length, is_attended } = companion.candidate;
            context.since(companion.first_heard) >= COMPANY_TIME
                && (is_attended || rank(peer, log_length) < own_rank)
        };
        self.may_take_over(context)
            && context.since(search.since) >= context.patience()
            && (!search.companions.is_empty() || !could_have_company)
            && search.companions.iter().all(lets_us)
    }
}

/// Adds to our log, or replaces it with one of the same tournament.
fn take_entries(context: &mut Context, from: usize, entries: Vec<ByteBuf>) -> Result<(), Refusal> {
    if from == context.log.mark().length {
        return entries.into_iter().try_for_each(|entry| context.follow(entry));
    }
    if from != 0 || entries.first() != context.log.entries().first() {
        return Err(Refusal::Malformed);
    }
    let log = Log::read(entries)?;
    context.replace_log(log);
    Ok(())
}
