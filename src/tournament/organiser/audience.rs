//! The links that the organiser has let into the hall, and what each has been told.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use parlor_net::Fingerprint;

use super::boards::Boards;
use crate::{
    protocol::{Address, to_cbor},
    room::{
        LinkId,
        limits::{Allowance, Rate},
    },
    tournament::{
        context::{Context, SILENCE},
        message::{Reply, Status},
        stage::EntrantId,
    },
};

/// Requests that may add to the log, for each link.
const REQUESTS: Rate = Rate { burst: 20, refill: Duration::from_secs(3) };

pub(super) struct Audience {
    members: BTreeMap<LinkId, Member>,
    /// When each entrant who has no link was last heard.
    last_heard: BTreeMap<Fingerprint, Duration>,
    /// Those who have never had one count as heard then.
    opened_at: Duration,
    /// Those who have the end of the tournament on their disk.
    has_end: BTreeSet<Fingerprint>,
}

pub(super) struct Member {
    pub(super) peer: Fingerprint,
    pub(super) from: Address,
    pub(super) is_attended: bool,
    pub(super) heard: Duration,
    /// How many of the log's entries it has.
    entries: usize,
    /// `None` until its first frame has been sent.
    status: Option<(BTreeSet<EntrantId>, Option<Duration>)>,
    /// The version of the boards that it has, while it wants them.
    boards: Option<u64>,
    requests: Allowance,
}

impl Member {
    pub(super) fn new(
        now: Duration,
        (peer, from): (Fingerprint, Address),
        is_attended: bool,
        entries: usize,
    ) -> Self {
        let requests = Allowance::default();
        Self { peer, from, is_attended, heard: now, entries, status: None, boards: None, requests }
    }

    pub(super) fn may_request(&mut self, now: Duration) -> bool {
        self.requests.take(REQUESTS, now)
    }

    /// A flood of these costs no more than one, since boards are sent only at their own pace.
    pub(super) fn show_boards(&mut self, is_wanted: bool) {
        self.boards = is_wanted.then_some(0);
    }
}

impl Audience {
    pub(super) fn new(now: Duration) -> Self {
        Self {
            members: BTreeMap::new(),
            last_heard: BTreeMap::new(),
            opened_at: now,
            has_end: BTreeSet::new(),
        }
    }

    pub(super) fn insert(&mut self, link: LinkId, member: Member) {
        self.members.insert(link, member);
    }

    pub(super) fn get_mut(&mut self, link: LinkId) -> Option<&mut Member> {
        self.members.get_mut(&link)
    }

    pub(super) fn of_peer(&self, peer: Fingerprint) -> Option<(LinkId, &Member)> {
        self.iter().find(|(_, member)| member.peer == peer)
    }

    pub(super) fn can_hear(&self, now: Duration, peer: Fingerprint) -> bool {
        self.of_peer(peer).is_some_and(|(_, member)| now < member.heard + SILENCE)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (LinkId, &Member)> {
        self.members.iter().map(|(&link, member)| (link, member))
    }

    pub(super) fn remove(&mut self, context: &Context, link: LinkId) {
        if let Some(member) = self.members.remove(&link) {
            self.last_heard.insert(member.peer, member.heard);
            self.last_heard.retain(|&peer, _| context.tournament().find(peer).is_some());
        }
    }

    pub(super) fn note_end(&mut self, peer: Fingerprint) {
        self.has_end.insert(peer);
    }

    pub(super) fn has_end(&self, peer: Fingerprint) -> bool {
        self.has_end.contains(&peer)
    }

    /// The remaining entrants who cannot be heard, each with how long that has been so.
    pub(super) fn absences(&self, context: &Context) -> BTreeMap<EntrantId, Duration> {
        let linked: BTreeMap<_, _> =
            self.members.values().map(|member| (member.peer, member.heard)).collect();
        let mut absences = BTreeMap::new();
        for (id, entrant) in context.tournament().entrants().filter(|(_, entrant)| !entrant.has_withdrawn()) {
            let peer = entrant.person.fingerprint;
            let heard = match linked.get(&peer) {
                _ if peer == context.me.fingerprint => continue,
                Some(&heard) if context.since(heard) < SILENCE => continue,
                Some(&heard) => heard,
                None => self.last_heard.get(&peer).copied().unwrap_or(self.opened_at),
            };
            absences.insert(id, context.since(heard));
        }
        absences
    }

    /// Sends each link the entries that it lacks, and the status if that is new to it.
    pub(super) fn publish(
        &mut self,
        context: &mut Context,
        absent: &BTreeSet<EntrantId>,
        next_stage_at: Option<Duration>,
    ) {
        let length = context.log.mark().length;
        // Most links lack the same entries.
        let mut frames: BTreeMap<usize, Arc<[u8]>> = BTreeMap::new();
        for (&link, member) in &mut self.members {
            // Even with no entries, since the first of these is what lets a caller in.
            if member.entries < length || member.status.is_none() {
                let from = member.entries;
                let frame = frames.entry(from).or_insert_with(|| {
                    to_cbor(&Reply::Entries { from, entries: context.log.entries()[from..].to_vec() }).into()
                });
                context.outbox.send_frame(link, frame.clone());
                member.entries = length;
            }
            if member.status.as_ref().is_none_or(|told| told.0 != *absent || told.1 != next_stage_at) {
                member.status = Some((absent.clone(), next_stage_at));
                let next_stage_in = next_stage_at.map(|at| at.saturating_sub(context.now.elapsed));
                context.outbox.send(link, &Reply::Status(Status { absent: absent.clone(), next_stage_in }));
            }
        }
    }

    pub(super) fn lacks_boards(&self, boards: &Boards) -> bool {
        self.members.values().any(|member| member.boards.is_some_and(|version| version < boards.version()))
    }

    pub(super) fn publish_boards(&mut self, context: &mut Context, boards: &mut Boards) {
        for (&link, member) in &mut self.members {
            let Some(version) = member.boards else { continue };
            // Frames would pile up behind a silence, and be stale when they came.
            if context.since(member.heard) < SILENCE {
                for frame in boards.frames_since(version) {
                    context.outbox.send_frame(link, frame);
                }
                member.boards = Some(boards.version());
            }
        }
    }
}
