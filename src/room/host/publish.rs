//! Telling each member what has changed since their last frame, and no more than they may see.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use parlor_net::frame;

use super::{LinkId, Member, Output};
use crate::{
    games::Seat,
    room::{
        Lobby, PlayerId, Room,
        round::Round,
        wire::{Call, Reply, RoundChange, RoundUpdate, Update},
    },
};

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
}

impl Publisher {
    pub(super) fn new(room: &Room) -> Self {
        Self { lobby: room.lobby.clone(), version: 0 }
    }

    pub(super) fn refresh(&mut self, room: &Room) {
        if self.lobby != room.lobby {
            self.lobby = room.lobby.clone();
            self.version += 1;
        }
    }

    pub(super) fn publish(
        &mut self,
        room: &Room,
        members: &mut BTreeMap<LinkId, Member>,
        outputs: &mut VecDeque<Output>,
    ) {
        self.refresh(room);
        let current = self.cursor(room);
        // Spectators all get the same bytes.
        let mut frames: BTreeMap<(Cursor, Option<Seat>), Arc<[u8]>> = BTreeMap::new();
        // The host's own player joined first. Going backwards tells them last, so hosting gains nothing.
        for (&link, member) in members.iter_mut().rev().filter(|(_, member)| member.cursor != current) {
            let bytes = frames.entry((member.cursor, viewer(room, member.id))).or_insert_with(|| {
                let update = || Reply::Update(self.update(room, member.id, Some(member.cursor)).0);
                frame::encode(&ticks(room, member.cursor, current).unwrap_or_else(update)).into()
            });
            outputs.push_back(Output::Send(link, bytes.clone()));
            member.cursor = current;
        }
    }

    /// What takes a link from `told` (nothing, for a new link) to the present.
    pub(super) fn update(&self, room: &Room, id: PlayerId, told: Option<Cursor>) -> (Box<Update>, Cursor) {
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
            timers: room.timers(),
        };
        (Box::new(update), current)
    }

    fn cursor(&self, room: &Room) -> Cursor {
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
