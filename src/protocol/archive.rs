//! Finished rounds that some of their players have yet to get. They are part of the room, so they
//! reach whoever hosts next.

use std::collections::BTreeSet;

use parlor_net::frame;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Entrant, Evidence, PlayerId, RoundInfo, extension_map::RoomExtension};

/// Past this the oldest rounds are dropped. Every sealed copy carries the archive, so it must stay
/// small. It holds some thirty rounds of cards.
const MAX_BYTES: usize = 24 << 10;

/// Oldest first.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Archive {
    rounds: Vec<Archived>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Archived {
    number: u32,
    owed_to: BTreeSet<PlayerId>,
    /// Its [`RoundInfo`] and [`Evidence`]. They are read only when needed, since an app that lacks
    /// the game could not read them.
    body: ByteBuf,
}

impl RoomExtension for Archive {
    const KEY: &str = "extensions/archive";
    const IS_REQUIRED: bool = false;
}

impl Archive {
    pub(crate) fn add(&mut self, info: &RoundInfo, evidence: &Evidence, owed_to: BTreeSet<PlayerId>) {
        let body = frame::encode(&(info, evidence));
        if owed_to.is_empty() || body.len() > MAX_BYTES {
            return;
        }
        self.rounds.push(Archived { number: info.number, owed_to, body: body.into() });
        while self.rounds.iter().map(|round| round.body.len()).sum::<usize>() > MAX_BYTES {
            self.rounds.remove(0);
        }
    }

    /// Keeps each round only for the players of whom `is_owed` still holds.
    pub(crate) fn retain(&mut self, is_owed: impl Fn(PlayerId, u32) -> bool) {
        for round in &mut self.rounds {
            round.owed_to.retain(|&id| is_owed(id, round.number));
        }
        self.rounds.retain(|round| !round.owed_to.is_empty());
    }

    pub(crate) fn has(&self, number: u32) -> bool {
        self.rounds.iter().any(|round| round.number == number)
    }

    pub(crate) fn last_round(&self) -> Option<u32> {
        self.rounds.last().map(|round| round.number)
    }

    /// Everyone who is owed a round, as that round knows them.
    pub(crate) fn creditors(&self) -> impl Iterator<Item = Entrant> {
        self.rounds.iter().flat_map(|round| {
            let lineup = frame::peek::<RoundInfo>(&round.body).map(|info| info.lineup).unwrap_or_default();
            lineup.into_iter().filter(|entrant| round.owed_to.contains(&entrant.id))
        })
    }

    /// Without any that this app cannot read.
    pub(crate) fn owed_to(&self, id: PlayerId) -> impl Iterator<Item = (RoundInfo, Evidence)> {
        let owed = self.rounds.iter().filter(move |round| round.owed_to.contains(&id));
        owed.filter_map(|round| frame::decode(&round.body).ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{GameId, Rules, Setup, Step},
        protocol::Makings,
    };

    #[test]
    fn oldest_rounds_make_room_and_one_that_could_never_fit_costs_nothing() {
        let mut archive = Archive::default();
        for (number, steps) in [(1, 10_000), (2, 10_000), (3, 10_000), (4, MAX_BYTES)] {
            let setup = Setup::first_round(Rules::standard(GameId::Tron), 2);
            let makings = Makings { secret: [0; 32], values: Default::default() };
            let evidence = Evidence { makings, steps: vec![Step::Tick; steps] };
            archive.add(&RoundInfo { number, setup, lineup: Vec::new() }, &evidence, [PlayerId(1)].into());
        }
        let numbers: Vec<_> = archive.owed_to(PlayerId(1)).map(|(info, _)| info.number).collect();
        assert_eq!(numbers, [2, 3]);
        assert_eq!(archive.owed_to(PlayerId(2)).count(), 0);
    }
}
