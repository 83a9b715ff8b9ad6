//! What a peer does when its room cannot go on with everyone: it carries on with those who are
//! there, and it finds the others again.
//!
//! | Who cannot go on | What happens |
//! |---|---|
//! | A host between rounds | It carries on once the absent have had [`PATIENCE`] |
//! | Two or more, who can reach each other | After the grace period, the one who has come furthest carries on, and the others follow |
//! | One person in mid-round | Nothing, until they choose. It may be their own link that is down |
//!
//! To carry on is to open a room with a new id. The old one may go on elsewhere, and neither can
//! undo the other. `meeting` says what happens when they hear each other.

use std::{cmp::Reverse, time::Duration};

use parlor_net::{Fingerprint, frame};
use rand::RngExt;

use super::{
    Chore, Membership, Peer, Role, Trouble,
    meeting::{self, Meeting, Party},
    outlook::{OtherSide, Outlook, Wait},
};
use crate::{
    protocol::{
        Address, Archive, Attendance, Destination, EXTENSIONS, ExtensionMap, HeardOf, Lineage, Player,
        Progress, Report, Request, RoomId, Side, Waiter, is_phone,
    },
    room::{
        host::Host,
        journal::HostState,
        limits::PATIENCE,
        now::Now,
        replication::{LeaderState, VoterState},
        state::{Absence, LastSeen, Policy, Room, Split},
    },
};

/// Guests carry on no sooner than this after their patience has run out, however short the grace. An
/// election keeps the hands, so it must have its chance first.
const ELECTION_TIME: Duration = Duration::from_secs(4);
/// Someone who has only just turned up may be the first of several, who would make a quorum.
const COMPANY_TIME: Duration = Duration::from_secs(2);
/// The longest present are called by everyone who waits, and the rest are not.
const SPECTATORS_CALLED: usize = 6;

/// What we say of ourselves.
impl Peer {
    /// The whole room, if we hold it: as its host, or as the host who handed it over.
    fn held_room(&self) -> Option<&Room> {
        self.role.host().map(Host::room).or(self.membership.handover.sent().map(|state| &state.room))
    }

    fn extensions(&self) -> &ExtensionMap {
        self.held_room().map_or(self.membership.extensions(), Room::extensions)
    }

    fn progress(&self) -> Progress {
        if let Some(room) = self.held_room() {
            return room.progress();
        }
        // After a relaunch, the journal's archive may have a round that it does not yet count as seen.
        let archived = self.extensions().get::<Archive>().last_round().unwrap_or(0);
        self.guest.progress().max(Progress::before(archived.saturating_add(1)))
    }

    fn has_stand_in(&self) -> bool {
        self.lobby().seated().any(|player| player.attendance() == Attendance::StoodIn)
    }

    /// Our host, if it is ourselves and the room can go on.
    fn going_host(&self) -> Option<&Host> {
        self.role.host().filter(|host| !host.is_stalled())
    }

    /// Whether we host, and can hear this member.
    fn hosts_member(&self, peer: Fingerprint) -> bool {
        self.role.host().is_some_and(|host| host.can_hear(peer))
    }

    /// Our host, if it is another app and is not silent.
    fn heard_host(&self) -> Option<Fingerprint> {
        match self.role {
            Role::Following { host, .. } if !self.patience.is_host_silent() => Some(host),
            _ => None,
        }
    }

    fn side(&self, host: &Host) -> Side {
        let (label, lobby) = (host.label(), host.room().lobby());
        let destination = Destination {
            room: lobby.id,
            lineage: self.extensions().get(),
            epoch: label.stamp.epoch,
            councils: label.ids(),
            addresses: self.membership.own_addresses(),
        };
        Side {
            destination,
            title: lobby.title.clone(),
            host: lobby.name_of(lobby.host),
            people: host.present().count() as u32,
            progress: self.progress(),
            has_stand_in: self.has_stand_in(),
        }
    }

    fn waiter(&self, now: Now) -> Waiter {
        Waiter {
            room: self.lobby().id,
            lineage: self.extensions().get(),
            progress: self.progress(),
            epoch: self.membership.voter().epoch(),
            has_room: self.held_room().is_some(),
            waited: self.patience.since().map_or(Duration::ZERO, |since| now.elapsed.saturating_sub(since)),
        }
    }

    pub(in crate::room) fn report(&self, now: Now) -> Report {
        match (self.going_host(), &self.role) {
            (Some(host), _) => Report::Hosting(self.side(host)),
            (None, &Role::Following { host, .. }) if self.search.is_none() => Report::Following {
                room: self.lobby().id,
                lineage: self.extensions().get(),
                host,
                addresses: self.lobby().addresses_of(host),
            },
            (None, _) => Report::Waiting(self.waiter(now)),
        }
    }
}

/// Hearing of the others.
impl Peer {
    /// Follows every input, and keeps the scout calling those who are not with us.
    pub(super) fn direct_scout(&mut self, now: Now) {
        let host = self.role.host();
        let is_scouting = !self.is_leaving && (host.is_some() || self.search.is_some());
        let is_with_us = |peer| host.is_some_and(|host| host.can_hear(peer));
        self.scout.retain(|peer| is_scouting && !is_with_us(peer), &mut self.chores);
        if !is_scouting {
            return;
        }
        for peer in host.into_iter().flat_map(Host::present) {
            self.membership.former.forget(peer);
        }
        for (peer, addresses) in self.membership.former.lost() {
            self.scout.add(now.elapsed, peer, addresses);
        }
        if let Some(search) = &self.search {
            for (peer, addresses) in search.contacts().filter(|&(peer, _)| !is_with_us(peer)) {
                self.scout.add(now.elapsed, peer, addresses);
            }
            // The search leaves spectators out of each other's way. But they may be all that is left.
            let lobby = host.map_or(self.membership.lobby(), |host| host.room().lobby());
            for person in lobby.spectators().take(SPECTATORS_CALLED).filter_map(Player::person) {
                if person.fingerprint != self.membership.me() && !is_with_us(person.fingerprint) {
                    self.scout.add(now.elapsed, person.fingerprint, &person.addresses);
                }
            }
            // A spectator who is cut off leaves the lobby just as one who goes home does.
            for (peer, addresses) in self.membership.former.all() {
                self.scout.add(now.elapsed, peer, addresses);
            }
            self.scout.keep_eager(now.elapsed);
        } else if let Some(host) = host {
            let lobby = host.room().lobby();
            let staying = lobby.seated().filter(|player| player.attendance() != Attendance::Left);
            for person in staying.filter_map(|player| player.person()) {
                if !is_with_us(person.fingerprint) {
                    self.scout.add(now.elapsed, person.fingerprint, &person.addresses);
                }
            }
        }
    }

    /// Whether a report comes from this room, or from another side of it.
    pub(super) fn concerns_us(&self, report: &Report) -> bool {
        let own = self.lobby().id;
        report.room().0 == own || self.extensions().get::<Lineage>().shared_with(own, report.room()).is_some()
    }

    /// Takes a report from someone who has called us. A room's id is no secret, so it counts only if
    /// they have been in the room, or one of its people has named them as their host.
    pub(super) fn hear_reporter(&mut self, now: Now, peer: Fingerprint, from: Address, report: Report) {
        let is_scouting = self.role.host().is_some() || self.search.is_some();
        let is_known =
            self.scout.knows(peer) || self.lobby().find(peer).is_some() || self.membership.knows(peer);
        if is_scouting && is_known && !self.hosts_member(peer) {
            self.scout.add(now.elapsed, peer, &[from]);
            self.hear_report(now, peer, Some(report));
        }
    }

    /// `None` is any other answer, such as release 1's or that of an app without a room.
    pub(super) fn hear_report(&mut self, now: Now, peer: Fingerprint, report: Option<Report>) {
        let report = report.filter(|report| self.concerns_us(report));
        let destination = match &report {
            Some(Report::Following { host, addresses, .. }) if *host != self.membership.me() => {
                let is_new = !self.scout.knows(*host);
                self.scout.add(now.elapsed, *host, addresses);
                if is_new {
                    self.scout.hurry(now.elapsed);
                }
                None
            }
            Some(Report::Hosting(side)) if side.destination.epoch.host != peer => return,
            // Our own room, under a host whom our lobby does not name.
            Some(Report::Hosting(side)) if side.destination.room == self.lobby().id => {
                if let Some(search) = &mut self.search {
                    search.add(peer, side.destination.addresses.clone());
                }
                None
            }
            Some(Report::Hosting(side)) if self.meet(side) == Some(Meeting::WeMove) => {
                Some(side.destination.clone())
            }
            _ => None,
        };
        self.scout.note(now.elapsed, peer, report);
        if let Some(destination) = destination.filter(|_| !self.is_leaving) {
            self.move_to(now, &destination);
        }
    }

    /// `None` for a side that we could not join, since we have helped to replace its host.
    fn meet(&self, other: &Side) -> Option<Meeting> {
        let own = Party {
            room: self.lobby().id,
            lineage: &self.extensions().get(),
            people: self.going_host().map_or(0, |host| host.present().count() as u32),
            progress: self.progress(),
            has_stand_in: self.has_stand_in(),
        };
        meeting::meet(own, Party::of(other)).filter(|_| self.membership.may_move_to(&other.destination))
    }

    /// The largest side that goes on apart from us, from our own calls or else from our host's.
    fn heard_of(&self) -> HeardOf {
        if self.role.host().is_none() && self.search.is_none() {
            return self.extensions().get();
        }
        // A report is fresh for a while after its host has come over to us.
        let elsewhere = self.scout.sides().filter(|side| !self.hosts_member(side.destination.epoch.host));
        let apart = elsewhere.filter_map(|side| match self.meet(side)? {
            Meeting::Apart { are_they_larger } => Some((are_they_larger, side)),
            Meeting::WeMove | Meeting::TheyMove => None,
        });
        let Some((is_larger, side)) = apart.max_by_key(|&(is_larger, side)| (is_larger, side.people)) else {
            return HeardOf::default();
        };
        // Without what changes at every move, since each change of this is sent to every member.
        let side = Side { progress: Progress::default(), has_stand_in: false, ..side.clone() };
        HeardOf { side: Some(side), is_larger }
    }

    pub(super) fn tell_members_of_other_side(&mut self, now: Now) {
        if self.going_host().is_some() && !self.is_leaving {
            let heard = self.heard_of();
            if let Some(host) = self.role.host_mut() {
                host.hear_of(now, &heard);
            }
        }
    }

    /// Joins the larger side, if one is heard of. A host takes its members along; a guest goes alone.
    pub(crate) fn join_other_side(&mut self, now: Now) {
        if let HeardOf { side: Some(side), is_larger: true } = self.heard_of()
            && !self.is_leaving
        {
            let link = self.link_to_host();
            if self.file_under(&side.destination) {
                // After the old journal has gone, as with any goodbye.
                if let Some(link) = link {
                    self.chores.send(link, frame::encode(&Request::Leave));
                }
                self.set_out_for(now, &side.destination);
            }
        }
        self.settle(now);
    }

    pub(super) fn move_to(&mut self, now: Now, destination: &Destination) {
        if self.file_under(destination) {
            self.set_out_for(now, destination);
        }
    }

    /// Makes our membership one of the other room. False if that is no side of this one.
    fn file_under(&mut self, destination: &Destination) -> bool {
        let (lobby, lineage) = (self.lobby().clone(), self.extensions().get::<Lineage>());
        let shared = lineage.shared_with(lobby.id, (destination.room, &destination.lineage));
        let Some(shared) = shared.filter(|_| destination.room != lobby.id) else { return false };
        // The new journal is saved before this, so a crash never leaves us with none.
        self.chores.push(Chore::Forget(lobby.id));
        // Should we have to carry on from there before we are welcomed, its past is what we pass on.
        let mut extensions = self.extensions().clone();
        let mut archive: Archive = extensions.get();
        archive.retain(|_, round| round < shared.round);
        extensions.set(&archive);
        self.membership.move_to(destination, lobby, extensions);
        self.guest.go_back_to(shared);
        self.was_adjourned = false;
        true
    }

    fn set_out_for(&mut self, now: Now, destination: &Destination) {
        if let Some(host) = self.role.host_mut() {
            host.lead_to(destination);
        }
        self.role.stop_hosting(&mut self.chores);
        self.role.change(Role::Seeking, &mut self.chores);
        self.patience.renew();
        self.scout.forget_reports();
        self.end_search();
        if destination.epoch.host != self.membership.me() {
            self.start_search(now, Some((destination.epoch.host, destination.addresses.clone())));
        }
    }
}

/// Carrying on.
impl Peer {
    /// Everyone on our side, ourselves included.
    fn present(&self) -> Vec<Fingerprint> {
        let mut present = vec![self.membership.me()];
        present.extend(self.role.host().into_iter().flat_map(Host::present));
        present.extend(self.scout.companions().map(|companion| companion.peer));
        present.extend(self.heard_host());
        present.sort();
        present.dedup();
        present
    }

    /// `None` for a guest who has been relaunched, since its journal does not say.
    fn is_mid_round(&self) -> Option<bool> {
        match self.held_room() {
            Some(room) => Some(room.underway().is_some()),
            None => self.view().map(|view| view.playing().is_some()),
        }
    }

    /// Since when our side has waited. That is as long as any of its people has.
    fn waits_since(&self) -> Option<Duration> {
        let own = self.patience.since()?;
        Some(self.scout.companions().map(|companion| companion.waits_since).fold(own, Duration::min))
    }

    /// How long the absent are waited for, and whether the room then carries on by itself.
    fn waiting_time(&self) -> (Duration, bool) {
        let policy = self
            .held_room()
            .map_or_else(|| Policy::of(&self.extensions().get()), |room| room.policy().clone());
        let has_company = self.present().len() > 1;
        let is_between_rounds = self.is_mid_round() == Some(false);
        // A saved round waits for its people without a limit.
        let may_end = !self.is_still_adjourned() || is_between_rounds;
        match &self.role {
            // Release 1 cannot be led. It must not be left behind, nor lose its room over a hiccup.
            Role::Hosting(host) if !host.can_lead_everyone() => (policy.grace.max(PATIENCE), false),
            Role::Hosting(host) if is_between_rounds && host.can_be_found_by_the_missing() => {
                (PATIENCE, true)
            }
            Role::Hosting(_) => (policy.grace.max(PATIENCE), may_end && (has_company || is_between_rounds)),
            Role::Following { .. } if !self.patience.is_host_silent() => {
                (policy.grace.max(PATIENCE), self.guest.host_features().contains(EXTENSIONS))
            }
            _ => (policy.grace.max(PATIENCE + ELECTION_TIME), may_end && has_company),
        }
    }

    /// Carries on if the time has come, and it is for us to do.
    pub(super) fn consider_carrying_on(&mut self, now: Now) {
        let Some(since) = self.waits_since().filter(|_| self.search.is_some() && !self.is_leaving) else {
            return;
        };
        let (time, ends_by_itself) = self.waiting_time();
        let has_host = self.heard_host().is_some();
        let is_company_settled =
            self.scout.companions().all(|companion| companion.known_since + COMPANY_TIME <= now.elapsed);
        if !ends_by_itself || has_host || now.elapsed < since.saturating_add(time) || !is_company_settled {
            return;
        }
        // Whoever has seen most leads, so that nobody who follows loses a move that they were shown.
        let rank = |peer, waiter: &Waiter| (waiter.progress, waiter.epoch, waiter.has_room, Reverse(peer));
        let own = rank(self.membership.me(), &self.waiter(now));
        // A phone cannot lead, so nobody may wait for it to.
        if self.scout.companions().all(|other| is_phone(other.peer) || rank(other.peer, other.waiter) < own) {
            self.split_off(now);
        }
    }

    /// Carries on now, as its player has chosen. It does nothing in a room that can go on.
    pub(crate) fn stop_waiting(&mut self, now: Now) {
        if self.trouble().is_some() && !self.is_leaving {
            self.split_off(now);
        }
        self.settle(now);
    }

    fn split_off(&mut self, now: Now) {
        let Some(state) = self.carried_on(now) else { return };
        let destination = Destination {
            room: state.room.lobby().id,
            lineage: state.room.extensions().get(),
            epoch: state.leader.epoch(),
            councils: Vec::new(),
            addresses: self.membership.own_addresses(),
        };
        self.move_to(now, &destination);
        self.resume_hosting(now, state, Absence::Brief);
        // Those who waited with us hear of the new room from this.
        self.scout.hurry(now.elapsed);
    }

    /// A new room with the same people and scores, for when the others are not coming back. This
    /// peer must leave its own room afterwards.
    pub fn carry_on(&mut self, now: Now) -> Option<Self> {
        let state = self.carried_on(now)?;
        let (hello, lobby) = (self.membership.hello().clone(), state.room.lobby().clone());
        let membership = Membership::new(self.membership.me(), hello, lobby, VoterState::default());
        let mut peer = Self::new(self.rng.random(), membership);
        peer.resume_hosting(now, state, Absence::Brief);
        peer.settle(now);
        Some(peer)
    }

    /// The room as we would host it under a new id. `None` for a phone, which nobody could dial.
    fn carried_on(&mut self, now: Now) -> Option<HostState> {
        if is_phone(self.membership.me()) {
            return None;
        }
        let mut room = self.held_room().cloned().unwrap_or_else(|| self.rebuilt_room(now));
        if self.role.host().is_none()
            && let Some(view) = self.view()
        {
            room.set_clocks(&view.timers.clocks);
        }
        let me = self.membership.me();
        let split = Split {
            new_id: RoomId(self.rng.random()),
            at: self.parting_point(),
            present: &self.present(),
            waited: self.waits_since().map_or(Duration::ZERO, |since| now.elapsed.saturating_sub(since)),
        };
        room.set_time(now.unix_ms);
        room.split_off(me, split);
        Some(HostState { room, leader: LeaderState::first(me) }).filter(HostState::is_sound)
    }

    /// How far a room that we carry on has the past of this one.
    fn parting_point(&self) -> Progress {
        let (held, shown) = (self.progress(), self.guest.progress());
        let Some(view) = self.view() else { return held };
        // An heir who was away has yet to be shown rounds that the others recorded long ago.
        let latest_round = self.held_room().and_then(Room::round).map(|round| round.info().number);
        if !view.is_host() && latest_round > Some(shown.round) {
            return held;
        }
        // A host's last steps may not be committed. The others can have gone on from before them, so
        // they are the new room's own.
        held.min(shown)
    }

    fn rebuilt_room(&self, now: Now) -> Room {
        // The one that was shown, if any: a later one could have scored the round that we go on with.
        let mut lobby = self.view().map_or(self.membership.lobby(), |view| &view.lobby).clone();
        lobby.id = self.membership.lobby().id;
        let seen = LastSeen {
            lobby: &lobby,
            password: self.password(),
            extensions: self.extensions().clone(),
            progress: self.progress(),
            logged: self.guest.logged(),
            playing: self.guest.playing(),
        };
        Room::rebuilt(seen, now.unix_ms)
    }
}

/// What a face is told.
impl Peer {
    pub(crate) fn outlook(&self) -> Outlook {
        let HeardOf { side, is_larger } = self.heard_of();
        let other_side =
            side.map(|Side { title, host, people, .. }| OtherSide { title, host, people, is_larger });
        Outlook { wait: self.wait(), other_side }
    }

    fn wait(&self) -> Option<Wait> {
        let (trouble, since) = (self.trouble()?, self.waits_since()?);
        let (lobby, present) = (self.lobby(), self.present());
        let name = |peer: &Fingerprint| Some(lobby.find(*peer)?.name.clone());
        let is_electing = trouble == Trouble::Electing;
        let absent = match trouble {
            Trouble::Waiting(names) => names,
            Trouble::HostLost | Trouble::Electing => {
                let host = self.membership.voter().epoch().and_then(|epoch| name(&epoch.host));
                vec![host.unwrap_or_else(|| lobby.name_of(lobby.host))]
            }
        };
        // A host that can be heard speaks for everyone that it does not wait for.
        let has_host = self.heard_host().is_some();
        let is_company = |player: &&Player| match player.person() {
            Some(person) if person.fingerprint == self.membership.me() => false,
            Some(person) if has_host => {
                person.attendance == Attendance::Here && !absent.contains(&player.name)
            }
            Some(person) => present.contains(&person.fingerprint),
            None => false,
        };
        let company = lobby.players.iter().filter(is_company).map(|player| player.name.clone()).collect();
        let (time, ends_by_itself) = self.waiting_time();
        Some(Wait {
            absent,
            company,
            since,
            until: since.saturating_add(time),
            ends_by_itself,
            is_mid_round: self.is_mid_round() == Some(true),
            is_electing,
        })
    }
}
