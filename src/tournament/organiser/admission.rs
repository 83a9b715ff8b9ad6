//! Who is let into the hall, and who onto the list of entrants.

use std::{collections::BTreeMap, time::Duration};

use parlor_net::Fingerprint;

use super::audience::{Audience, Member};
use crate::{
    protocol::{Address, is_phone, limits::MAX_ADDRESSES},
    room::{
        LinkId,
        limits::{Allowance, MAX_REMEMBERED, PASSWORD_TRIES},
    },
    text::Name,
    tournament::{
        context::Context, entry::Entry, field::Availability, message::Greeting, person::Person,
        refusal::Refusal,
    },
};

/// Those in the hall who are not entrants.
const MAX_WATCHERS: usize = 64;
/// A link that was heard this lately is alive, so a caller from elsewhere with its identity is a second app.
const ALIVE: Duration = Duration::from_millis(1_200);

#[derive(Default)]
pub(super) struct Door {
    /// Wrong passwords, by the computer that they came from.
    tries: BTreeMap<String, Allowance>,
    /// How each link's person wants to be listed, should they enter later.
    people: BTreeMap<LinkId, Person>,
}

impl Door {
    /// Lets a caller in, and enters them if they ask. `Ok` may hold why they can only watch.
    pub(super) fn admit(
        &mut self,
        context: &mut Context,
        audience: &mut Audience,
        (link, peer, from): (LinkId, Fingerprint, Address),
        greeting: Greeting,
    ) -> Result<Option<Refusal>, Refusal> {
        self.check(context, audience, (peer, &from), &greeting)?;
        let Greeting { name, tint, avatar, addresses, enters, is_attended, returns, .. } = greeting;
        // Where they came from goes first, since that address is known to work.
        let reported = addresses.into_iter().filter(|address| *address != from);
        let seen = Some(from.clone()).filter(|from| !from.is_empty());
        let addresses = seen.into_iter().chain(reported).take(MAX_ADDRESSES).collect();
        let person = Person { fingerprint: peer, name, tint, avatar, addresses };

        let is_listed = context.tournament().find(peer).is_some();
        let entered = match (is_listed, returns) {
            // Coming back does not undo a withdrawal. Their details are no reason to keep them out.
            (true, Some(_)) => list(context, person.clone()).or(Ok(())),
            _ if enters => enter(context, person.clone()),
            _ => Ok(()),
        };
        if entered == Err(Refusal::Full) && returns.is_none() {
            return Err(Refusal::Full);
        }
        let is_entrant = |peer| context.tournament().find(peer).is_some();
        let watchers =
            audience.iter().filter(|(_, member)| member.peer != peer && !is_entrant(member.peer)).count();
        if !is_entrant(peer) && watchers >= MAX_WATCHERS {
            return Err(Refusal::TooManyWatchers);
        }

        if let Some((old, _)) = audience.of_peer(peer) {
            self.forget(old);
            audience.remove(context, old);
            context.outbox.close(old);
        }
        let entries = context.log.shared_with(returns.map(|returns| returns.log));
        audience.insert(link, Member::new(context.now.elapsed, (peer, from), is_attended, entries));
        self.people.insert(link, person);
        Ok(entered.err())
    }

    fn check(
        &mut self,
        context: &Context,
        audience: &Audience,
        (peer, from): (Fingerprint, &Address),
        greeting: &Greeting,
    ) -> Result<(), Refusal> {
        let tournament = context.tournament();
        let is_for_another = greeting.returns.is_some_and(|returns| {
            returns.tournament != tournament.id() || returns.least_term > tournament.term()
        });
        let has_live_twin = audience
            .of_peer(peer)
            .is_some_and(|(_, member)| member.from != *from && context.since(member.heard) < ALIVE);
        if is_for_another {
            Err(Refusal::NoTournament)
        } else if peer == context.me.fingerprint || has_live_twin {
            Err(Refusal::AlreadyEntered)
        } else if !greeting.features.cover(&tournament.programme().required_features()) {
            Err(Refusal::MustUpdate)
        } else if is_phone(peer) {
            // It has given the join code, which stands for the password.
            if tournament.lets_phones_join() { Ok(()) } else { Err(Refusal::NoTournament) }
        } else if tournament.is_locked() {
            // Entrants too, since whoever takes over must know it to keep the door.
            self.try_password(context, from, greeting)
        } else {
            Ok(())
        }
    }

    /// Only a wrong password uses up one of a computer's tries.
    fn try_password(
        &mut self,
        context: &Context,
        from: &Address,
        greeting: &Greeting,
    ) -> Result<(), Refusal> {
        let computer = from.as_str().rsplit_once(':').map_or("", |(computer, _port)| computer);
        let mut tries = self.tries.get(computer).copied().unwrap_or_default();
        if !tries.take(PASSWORD_TRIES, context.now.elapsed) {
            return Err(Refusal::TooManyTries);
        }
        if context.me.hello.password.admits(&greeting.password) {
            return Ok(());
        }
        if self.tries.len() >= MAX_REMEMBERED {
            self.tries.pop_first();
        }
        self.tries.insert(computer.to_owned(), tries);
        Err(Refusal::WrongPassword)
    }

    pub(super) fn person_on(&self, link: LinkId) -> Option<&Person> {
        self.people.get(&link)
    }

    pub(super) fn forget(&mut self, link: LinkId) {
        self.people.remove(&link);
    }
}

/// Enters a newcomer, or someone who has withdrawn. Anyone else stays as they are, so nobody is there twice.
pub(super) fn enter(context: &mut Context, person: Person) -> Result<(), Refusal> {
    let tournament = context.tournament().clone();
    let peer = person.fingerprint;
    if tournament.remaining().any(|entrant| entrant.fingerprint == peer) {
        return if tournament.is_over() { Ok(()) } else { list(context, person) };
    }
    tournament.check_entry(peer)?;
    list(context, person)?;
    match tournament.find(peer) {
        Some(entrant) => context.append(&Entry::Available { entrant, availability: Availability::Playing }),
        None => Ok(()),
    }
}

/// Puts a person's details on the list, unless it has them. Their name and colour are made unlike the
/// others', and stay once the tournament has started.
pub(super) fn list(context: &mut Context, mut person: Person) -> Result<(), Refusal> {
    let tournament = context.tournament();
    let listed = tournament
        .find(person.fingerprint)
        .and_then(|id| tournament.entrant(id))
        .map(|entrant| &entrant.person);
    if let Some(listed) = listed.filter(|_| tournament.has_started()) {
        person.name = listed.name.clone();
        person.tint = listed.tint;
    } else {
        let is_other = |other: &&Person| other.fingerprint != person.fingerprint;
        let entrants = || tournament.entrants().map(|(_, entrant)| &entrant.person);
        let names: Vec<_> =
            entrants().chain([tournament.organiser()]).filter(is_other).map(|other| &other.name).collect();
        let tints: Vec<_> = entrants().filter(is_other).map(|other| other.tint).collect();
        let wanted = if person.name.is_empty() { Name::new("?") } else { person.name };
        person.name = wanted.distinct_from(&names);
        person.tint = person.tint.apart_from(&tints);
    }
    if listed == Some(&person) {
        return Ok(());
    }
    context.append(&Entry::Entered { person })
}
