//! Telling each member what has changed since their last frame, and no more than they may see.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use parlor_net::frame;

use super::{LinkId, Member, outbox::Outbox};
use crate::{
    games::Seat,
    room::{
        Lobby, PlayerId, Room, Series,
        round::Round,
        wire::{Call, Reply, Resume, RoundChange, RoundUpdate, Update},
    },
};

const ROUNDS_KEPT: usize = 8;
/// In all the rounds kept, so that a welcome fits its frame.
const MOVES_KEPT: usize = 10_000;

/// How much of the room a link has been told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cursor {
    lobby: u64,
    log: u64,
    /// The round that is being dealt, by number.
    deal: Option<u32>,
    round: Option<RoundCursor>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RoundCursor {
    number: u32,
    revision: u32,
    moves: usize,
    rewinds: usize,
}

/// Numbers the lobby's versions, so that it is sent only when it differs.
pub(super) struct Publisher {
    lobby: Lobby,
    version: u64,
    /// The last few finished rounds, for members who were away when they ended.
    finished: VecDeque<Round>,
}

impl Publisher {
    pub(super) fn new(room: &Room) -> Self {
        Self { lobby: room.lobby.clone(), version: 0, finished: VecDeque::new() }
    }

    pub(super) fn refresh(&mut self, room: &Room) {
        if self.lobby != room.lobby {
            self.lobby = room.lobby.clone();
            self.version += 1;
        }
        let is_kept =
            |round: &Round| self.finished.back().is_some_and(|last| last.info.number == round.info.number);
        if let Some(round) = room
            .round
            .as_ref()
            .filter(|round| round.scored && round.moves.len() <= MOVES_KEPT && !is_kept(round))
        {
            self.finished.push_back(round.clone());
            while self.finished.len() > ROUNDS_KEPT
                || self.finished.iter().map(|round| round.moves.len()).sum::<usize>() > MOVES_KEPT
            {
                self.finished.pop_front();
            }
        }
    }

    pub(super) fn publish(
        &mut self,
        room: &Room,
        members: &mut BTreeMap<LinkId, Member>,
        outbox: &mut Outbox,
    ) {
        let current = self.cursor(room);
        // Spectators all get the same bytes.
        let mut frames: BTreeMap<(Cursor, Option<Seat>), Arc<[u8]>> = BTreeMap::new();
        // The host's own player joined first. Going backwards tells them last, so hosting gains nothing.
        for (&link, member) in members.iter_mut().rev().filter(|(_, member)| member.cursor != current) {
            let bytes = frames.entry((member.cursor, viewer(room, member.id))).or_insert_with(|| {
                let update = || Reply::Update(self.update(room, member.id, Some(member.cursor)).0);
                frame::encode(&ticks(room, member.cursor, current).unwrap_or_else(update)).into()
            });
            outbox.tell(link, bytes.clone());
            member.cursor = current;
        }
    }

    /// Everything, for a new link; and for a member who returns, what it missed.
    pub(super) fn welcome(&self, room: &Room, id: PlayerId, resume: Option<&Resume>) -> (Reply, Cursor) {
        let (mut update, cursor) = self.update(room, id, None);
        let mut missed = Vec::new();
        if let Some(&Resume { first_round: first, logged, .. }) = resume {
            update.log = room.log.since(logged);
            let current = room.round.as_ref().map(|round| round.info.number);
            let rounds = self
                .finished
                .iter()
                .filter(|round| round.info.number >= first && Some(round.info.number) != current);
            missed.extend(rounds.map(|round| *round_update(round, round.info.seat_of(id), None)));
        }
        (Reply::Welcome { you: id, missed, update }, cursor)
    }

    /// Differs whenever the room has changed in a way that must survive the host. A ride's ticks
    /// need not, nor who is ready between the rides of a match.
    pub(super) fn mark(&self, room: &Room) -> Cursor {
        let mut mark = self.cursor(room);
        if room.lobby.game().is_real_time() {
            mark.round = None;
            mark.lobby *= u64::from(room.lobby.series != Series::Running);
        }
        mark
    }

    /// What takes a link from `told` (nothing, for a new link) to the present.
    fn update(&self, room: &Room, id: PlayerId, told: Option<Cursor>) -> (Box<Update>, Cursor) {
        let current = self.cursor(room);
        let told_round = told.and_then(|told| told.round);
        let round = match &room.round {
            _ if told_round == current.round => RoundChange::Same,
            None => RoundChange::Cleared,
            Some(round) => RoundChange::Changed(round_update(round, viewer(room, id), told_round)),
        };
        let update = Update {
            lobby: told.is_none_or(|told| told.lobby != current.lobby).then(|| room.lobby.clone()),
            call: call(room)
                .filter(|_| told.is_none_or(|told| told.deal != current.deal))
                .cloned()
                .map(Box::new),
            round,
            log: room.log.since(told.map_or(0, |told| told.log)),
            logged: room.log.count(),
            timers: room.timers(),
        };
        (Box::new(update), current)
    }

    pub(super) fn cursor(&self, room: &Room) -> Cursor {
        let round = room.round.as_ref().map(|round| RoundCursor {
            number: round.info.number,
            revision: round.revision,
            moves: round.moves.len(),
            rewinds: round.rewinds.len(),
        });
        Cursor {
            lobby: self.version,
            log: room.log.count(),
            deal: call(room).map(|call| call.info.number),
            round,
        }
    }
}

/// The short way from `told` to `current`, if nothing but plain ticks lies between.
fn ticks(room: &Room, told: Cursor, current: Cursor) -> Option<Reply> {
    let (round, from) = (room.round.as_ref()?, told.round?);
    let is_plain = Cursor { round: current.round, ..told } == current
        && from.number == round.info.number
        && from.revision >= round.redrawn_at;
    is_plain
        .then(|| Reply::Ticks(round.moves[from.moves..].iter().map(|played| played.what.clone()).collect()))
}

fn call(room: &Room) -> Option<&Call> {
    room.deal.as_ref().map(|deal| &deal.call).filter(|call| call.info.game().has_secrets())
}

fn viewer(room: &Room, id: PlayerId) -> Option<Seat> {
    room.round.as_ref()?.info.seat_of(id)
}

fn round_update(round: &Round, viewer: Option<Seat>, told: Option<RoundCursor>) -> Box<RoundUpdate> {
    let told = told.filter(|told| told.number == round.info.number);
    let kept = told.map_or(0, |told| {
        round.rewinds.iter().skip(told.rewinds).fold(told.moves, |kept, &left| kept.min(left as usize))
    });
    Box::new(RoundUpdate {
        info: told.is_none().then(|| round.info.clone()),
        kept: kept as u32,
        moves: round.moves.iter().skip(kept).cloned().collect(),
        turn: round.turn,
        status: round.state.status(),
        view: round.state.view(viewer),
        steps: round.revision,
        evidence: round.evidence(),
    })
}
