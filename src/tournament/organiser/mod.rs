//! The organiser: the only one who adds to the log.
//!
//! If the network parts, an entrant may take over while the first organiser still runs. Each calls the
//! entrants that it misses, so the two meet once they can. The one with fewer entrants then gives way.

mod admission;
mod audience;
mod boards;
mod pairing;

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc, time::Duration};

use admission::Door;
use audience::Audience;
use boards::Boards;
use pairing::{Pairing, Turnout, report};
use parlor_net::Fingerprint;

use super::{
    board::Board,
    context::Context,
    entry::Entry,
    field::Availability,
    message::{Call, Claim, Reply, Request},
    order::Order,
    person::Entrant,
    refusal::Refusal,
    scout::Scout,
    stage::EntrantId,
    tables::Tables,
    view::Trouble,
};
use crate::{
    protocol::{Address, PhoneAccess, from_cbor},
    room::LinkId,
};

/// Between two calls to an absentee, and before the first. Mostly they call us sooner.
const BETWEEN_CALLS: Duration = Duration::from_secs(2);
/// After a relaunch or a takeover we are alone for a moment, which is no trouble.
const TIME_TO_GATHER: Duration = Duration::from_secs(5);
/// After the end, how long an entrant who may be on their way back is waited for.
const LINGER: Duration = Duration::from_secs(10);

pub(super) struct Organiser {
    audience: Audience,
    door: Door,
    pairing: Pairing,
    boards: Boards,
    scout: Scout,
    /// As of the last review.
    absences: BTreeMap<EntrantId, Duration>,
    ended_at: Option<Duration>,
    /// If so, we do not know who has been told the end.
    opened_after_end: bool,
    /// Refusals for links whose first frame is yet to be sent.
    owed: Vec<(LinkId, Refusal)>,
    /// Another organiser, to whom we must give way.
    rival: Option<(Fingerprint, Vec<Address>)>,
}

/// Running the tournament.
impl Organiser {
    /// Also puts our own details in the log, where they are new.
    pub(super) fn new(context: &mut Context) -> Self {
        let mut person = context.me.person();
        if context.my_id().is_some() && !context.tournament().is_over() {
            report(admission::list(context, person.clone()));
        }
        if let Some(listed) = context.my_listing() {
            person.name = listed.name.clone();
            person.tint = listed.tint;
        }
        if *context.tournament().organiser() != person {
            report(context.append(&Entry::Organised { person }));
        }
        Self {
            audience: Audience::new(context.now.elapsed),
            door: Door::default(),
            pairing: Pairing::default(),
            boards: Boards::default(),
            scout: Scout::new(BETWEEN_CALLS),
            absences: BTreeMap::new(),
            ended_at: None,
            opened_after_end: context.tournament().is_over(),
            owed: Vec::new(),
            rival: None,
        }
    }

    pub(super) fn absences(&self) -> &BTreeMap<EntrantId, Duration> {
        &self.absences
    }

    pub(super) fn next_stage_at(&self) -> Option<Duration> {
        self.pairing.next_stage_at()
    }

    /// Whether several entrants are absent and no other is here. With only one other, nothing tells their
    /// network from ours, and the tournament goes on.
    pub(super) fn is_alone(&self, context: &Context) -> bool {
        let others = context.tournament().remaining().count() - usize::from(context.is_remaining());
        others >= 2 && self.absences.len() == others && !context.tournament().is_over()
    }

    pub(super) fn trouble(&self, context: &Context) -> Option<Trouble> {
        let is_lasting = self.absences.values().all(|&time| time >= TIME_TO_GATHER);
        (self.is_alone(context) && is_lasting).then_some(Trouble::Alone)
    }

    /// How many entrants are with us, or were at the end.
    fn present(&self, context: &Context) -> usize {
        let tournament = context.tournament();
        let here = tournament.remaining().count().saturating_sub(self.absences.len());
        let Some(turnout) = tournament.final_turnout() else { return here };
        if self.opened_after_end {
            return turnout;
        }
        // Someone who was cut off just before the end is in the turnout, but may have gone on with a
        // rival. If both sides counted them, each would think itself the larger.
        let absent = self.absences.keys().filter_map(|&id| tournament.entrant(id));
        let gone_home = absent.filter(|entrant| self.audience.has_end(entrant.person.fingerprint)).count();
        turnout.min(here + gone_home)
    }

    /// Collects results, and pairs a stage or ends the tournament. Returns whether it has paired one.
    pub(super) fn review(&mut self, context: &mut Context, tables: &Tables) -> bool {
        self.absences = self.audience.absences(context);
        let is_alone = self.is_alone(context);
        if !context.tournament().has_started() && !is_alone {
            self.strike_off_the_gone(context);
        }
        // Cut off, we may hold a stale copy of a table that its players have gone on with.
        if !is_alone {
            for (table, result) in tables.results(context.log.tournament()) {
                report(context.append(&Entry::Decided { table, result }));
            }
        }
        let is_playing = |peer| context.tournament().remaining().any(|person| person.fingerprint == peer);
        let needs_break = context.me.is_attended && context.is_remaining()
            || self.audience.iter().any(|(_, member)| member.is_attended && is_playing(member.peer));
        let turnout =
            Turnout { absences: &self.absences, present: self.present(context), is_alone, needs_break };
        let has_paired = self.pairing.review(context, &turnout);
        if context.tournament().is_over() {
            self.ended_at.get_or_insert(context.now.elapsed);
        }
        self.boards.keep_to(context.tournament().stages().len().saturating_sub(1));
        has_paired
    }

    /// Someone who comes back is entered again, since their app still wants to play.
    fn strike_off_the_gone(&mut self, context: &mut Context) {
        // The last first, since later entrants move up.
        for (&entrant, &time) in self.absences.iter().rev() {
            if time >= context.patience() {
                report(context.append(&Entry::Available { entrant, availability: Availability::Withdrawn }));
            }
        }
        self.absences = self.audience.absences(context);
    }

    /// Tells the hall what has changed, and calls those who are missing. It must follow the saving of the log.
    pub(super) fn publish(&mut self, context: &mut Context) {
        let absent = self.absences.keys().copied().collect();
        self.audience.publish(context, &absent, self.pairing.next_stage_at());
        for (link, why) in self.owed.drain(..) {
            context.outbox.send(link, &Reply::Refused(why));
        }
        self.call_absentees(context);
    }

    /// Whether everyone has the end of the tournament who can be expected to get it.
    pub(super) fn has_told_end(&self, context: &Context) -> bool {
        let Some(ended_at) = self.ended_at else { return false };
        let tournament = context.tournament();
        let lately_lost = self.absences.iter().filter(|&(_, &time)| time < context.patience());
        let lately_lost = lately_lost.filter_map(|(&id, _)| Some(tournament.entrant(id)?.person.fingerprint));
        let mut awaited = self.audience.iter().map(|(_, member)| member.peer).chain(lately_lost);
        context.since(ended_at) >= LINGER || awaited.all(|peer| self.audience.has_end(peer))
    }

    /// Closes every link, after naming the `successor` if there is one.
    pub(super) fn stop(&mut self, context: &mut Context, successor: Option<&(Fingerprint, Vec<Address>)>) {
        for (link, _) in self.audience.iter() {
            if let Some((organiser, addresses)) = successor.cloned() {
                context.outbox.send(link, &Reply::Elsewhere { organiser, addresses });
            }
            context.outbox.close(link);
        }
        self.scout.retain(|_| false, &mut context.outbox);
    }
}

/// The boards.
impl Organiser {
    pub(super) fn boards(&self) -> BTreeMap<usize, Arc<Board>> {
        self.boards.all()
    }

    /// When [`Self::publish_boards`] next has something to do.
    pub(super) fn boards_due(&self, tables: &Tables) -> Option<Duration> {
        (tables.has_new_boards() || self.audience.lacks_boards(&self.boards)).then(|| self.boards.next_at())
    }

    pub(super) fn publish_boards(&mut self, context: &mut Context, tables: &mut Tables) {
        if self.boards_due(tables).is_some_and(|due| due <= context.now.elapsed) {
            self.boards.update(context.now.elapsed, tables.take_new_boards(context.log.tournament()));
            self.audience.publish_boards(context, &mut self.boards);
        }
    }
}

/// What people ask for.
impl Organiser {
    /// From our own player.
    pub(super) fn order(&mut self, context: &mut Context, order: Order) -> Result<(), Refusal> {
        let me = context.me.fingerprint;
        match order {
            Order::Enter => admission::enter(context, context.me.person()),
            Order::Withdraw => set_availability(context, me, Availability::Withdrawn),
            Order::SitOut(is_out) => sit_out(context, me, is_out),
            Order::Start => self.pairing.hurry(context),
            Order::Pause(is_paused) if is_paused == context.tournament().is_paused() => Ok(()),
            Order::Pause(is_paused) => context.append(&Entry::Paused { is_paused }),
            Order::Announce(text) => context.append(&Entry::Announced { text }),
            Order::Correct { stage, table, places } => {
                context.append(&Entry::Corrected { stage, table, places })
            }
            Order::Remove(peer) => {
                let entrant = context.tournament().find(peer).ok_or(Refusal::TooLate)?;
                context.append(&Entry::Removed { entrant })?;
                self.owed.extend(self.audience.of_peer(peer).map(|(link, _)| (link, Refusal::Removed)));
                Ok(())
            }
            Order::SetPhones(is_on) if is_on == context.tournament().lets_phones_join() => Ok(()),
            Order::SetPhones(is_on) => {
                let access = is_on.then(|| PhoneAccess::draw(&mut context.rng));
                context.append(&Entry::Phones { access })
            }
            Order::End => context.append(&Entry::Ended { present: self.present(context) }),
            Order::TakeOver | Order::Watch(_) | Order::ShowBoards(_) => Ok(()),
        }
    }

    pub(super) fn answer(
        &mut self,
        context: &mut Context,
        link: LinkId,
        (peer, from): (Fingerprint, Address),
        call: Call,
    ) {
        match call {
            Call::Greeting(greeting) => {
                match self.door.admit(context, &mut self.audience, (link, peer, from), *greeting) {
                    Ok(refusal) => self.owed.extend(refusal.map(|why| (link, why))),
                    Err(why) => context.outbox.send_last(link, &Reply::Rejected(why)),
                }
            }
            Call::Claim(claim) if claim.tournament == context.tournament().id() => {
                context.outbox.send_last(link, &Reply::Rival(self.claim(context)));
                if is_known(context, peer) {
                    self.meet(context, peer, vec![from], claim);
                }
            }
            Call::Claim(_) => context.outbox.send_last(link, &Reply::Rejected(Refusal::NoTournament)),
        }
    }

    pub(super) fn heard(&mut self, now: Duration, link: LinkId) {
        if let Some(member) = self.audience.get_mut(link) {
            member.heard = now;
        }
    }

    pub(super) fn receive(&mut self, context: &mut Context, link: LinkId, bytes: &[u8]) {
        if let Some(peer) = self.scout.end_call(context.now.elapsed, link, true) {
            context.outbox.close(link);
            return self.hear_absentee(context, peer, from_cbor(bytes).ok());
        }
        self.heard(context.now.elapsed, link);
        if let Ok(request) = from_cbor(bytes)
            && let Err(why) = self.request(context, link, request)
        {
            self.owed.push((link, why));
        }
    }

    /// A request names nobody, so it can concern only the app that has proved who it is on this link.
    fn request(&mut self, context: &mut Context, link: LinkId, request: Request) -> Result<(), Refusal> {
        let Some(member) = self.audience.get_mut(link) else { return Ok(()) };
        let peer = member.peer;
        match request {
            Request::ShowBoards(is_wanted) => member.show_boards(is_wanted),
            Request::HasEnd => self.audience.note_end(peer),
            // Whoever leaves must always be heard.
            Request::Withdraw => set_availability(context, peer, Availability::Withdrawn)?,
            _ if !member.may_request(context.now.elapsed) => return Err(Refusal::TooFast),
            Request::SitOut(is_out) => sit_out(context, peer, is_out)?,
            Request::Enter => {
                admission::enter(context, self.door.person_on(link).ok_or(Refusal::TooLate)?.clone())?
            }
        }
        Ok(())
    }

    pub(super) fn disconnect(&mut self, context: &Context, link: LinkId) {
        self.audience.remove(context, link);
        self.door.forget(link);
        self.scout.end_call(context.now.elapsed, link, false);
    }
}

/// Absentees and rivals.
impl Organiser {
    /// The organiser before us is called too, who need not be an entrant. After the end, only those who lack it are.
    fn call_absentees(&mut self, context: &mut Context) {
        let (tournament, now) = (context.log.tournament(), context.now.elapsed);
        let is_missed = |peer| {
            peer != context.me.fingerprint
                && !self.audience.has_end(peer)
                && !self.audience.can_hear(now, peer)
        };
        let absent =
            self.absences.keys().filter_map(|&id| tournament.entrant(id)).map(|entrant| &entrant.person);
        let missed: Vec<_> = absent
            .chain(tournament.predecessors().last())
            .filter(|person| is_missed(person.fingerprint))
            .collect();
        for person in &missed {
            self.scout.add(person.fingerprint, &person.addresses, now + BETWEEN_CALLS);
        }
        // A rival whom an absentee has named may be in no list of ours, and is called while anyone is missed.
        let has_withdrawn = |peer| {
            tournament.find(peer).and_then(|id| tournament.entrant(id)).is_some_and(Entrant::has_withdrawn)
        };
        let is_wanted = |peer| {
            missed.iter().any(|person| person.fingerprint == peer)
                || !missed.is_empty() && is_missed(peer) && !has_withdrawn(peer)
        };
        self.scout.retain(is_wanted, &mut context.outbox);
        self.scout.poll(now, &mut context.outbox);
    }

    pub(super) fn dialled(&mut self, context: &mut Context, peer: Fingerprint, link: Option<LinkId>) {
        let call = Call::Claim(self.claim(context)).encode();
        self.scout.dialled(context.now.elapsed, (peer, link), call, &mut context.outbox);
    }

    fn hear_absentee(&mut self, context: &Context, peer: Fingerprint, reply: Option<Reply>) {
        match reply {
            Some(Reply::Elsewhere { organiser, addresses }) if organiser != context.me.fingerprint => {
                self.scout.locate(organiser, &addresses);
            }
            Some(Reply::Rival(claim)) => self.meet(context, peer, self.scout.addresses_of(peer), claim),
            _ => {}
        }
    }

    fn claim(&self, context: &Context) -> Claim {
        let tournament = context.tournament();
        Claim { tournament: tournament.id(), term: tournament.term(), present: self.present(context) }
    }

    /// Both ends compare the same two claims. Of equal sides the earlier organiser stays, so nobody wins a
    /// tournament of two by going away and taking it over.
    fn meet(&mut self, context: &Context, peer: Fingerprint, addresses: Vec<Address>, theirs: Claim) {
        let ours = self.claim(context);
        // Nobody can have with them the entrants who are with us.
        let their_present = theirs.present.min(self.absences.len());
        let is_larger = (their_present, Reverse(theirs.term), peer)
            > (ours.present, Reverse(ours.term), context.me.fingerprint);
        if is_larger && their_present > 0 && theirs.tournament == ours.tournament {
            self.rival = Some((peer, addresses));
        }
    }

    pub(super) fn take_rival(&mut self) -> Option<(Fingerprint, Vec<Address>)> {
        self.rival.take()
    }
}

/// Whether someone has had a part in the tournament. Its id is no secret, so a stranger's word counts for nothing.
fn is_known(context: &Context, peer: Fingerprint) -> bool {
    let tournament = context.tournament();
    tournament.find(peer).is_some()
        || tournament.predecessors().iter().any(|former| former.fingerprint == peer)
}

fn sit_out(context: &mut Context, peer: Fingerprint, is_out: bool) -> Result<(), Refusal> {
    if !context.tournament().remaining().any(|person| person.fingerprint == peer) {
        return Err(Refusal::TooLate);
    }
    set_availability(context, peer, if is_out { Availability::SittingOut } else { Availability::Playing })
}

/// Does nothing where it is so already.
fn set_availability(
    context: &mut Context,
    peer: Fingerprint,
    availability: Availability,
) -> Result<(), Refusal> {
    let tournament = context.tournament();
    let Some(entrant) = tournament.find(peer) else { return Ok(()) };
    if tournament.entrant(entrant).is_some_and(|entrant| entrant.availability == availability) {
        return Ok(());
    }
    context.append(&Entry::Available { entrant, availability })
}
