//! A table's round as anyone may see it, for the big screen.

use parlor_net::frame;
use serde_bytes::ByteBuf;

use crate::{
    games::{Status, View},
    protocol::RoundInfo,
    room::{Peer, RoundView},
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// As a spectator sees it, so it holds no secret.
    pub round: RoundView,
    /// The scores of the table's rounds so far, by seat.
    pub totals: Vec<i32>,
}

impl Board {
    /// `None` before the table's first round, and if we know the round only from a seat with secrets.
    pub(super) fn of(peer: &Peer) -> Option<Self> {
        let round = peer.public_round()?;
        let total = |id| peer.lobby().player(id).map_or(0, |player| player.total(round.info.game()));
        let totals = round.info.lineup.iter().map(|player| total(player.id)).collect();
        Some(Self { round, totals })
    }

    /// A view's layout is postcard's, as it is in a room.
    pub(super) fn encode(&self) -> ByteBuf {
        let RoundView { info, turn, status, view, .. } = &self.round;
        frame::encode(&(info, turn, status, view, &self.totals)).into()
    }

    /// `None` unless it is safe to show.
    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        let (info, turn, status, view, totals): (RoundInfo, u32, Status, View, Vec<i32>) =
            frame::decode(bytes).ok()?;
        let round = RoundView { info, seat: None, turn, status, view, verdict: None };
        (round.is_sound() && totals.len() == round.info.lineup.len()).then_some(Self { round, totals })
    }
}
