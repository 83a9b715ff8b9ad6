//! A record as a room that can be looked at, move by move, on the game's own table.

use std::{collections::VecDeque, time::Duration};

use super::{
    Entrant, Kind, Line, Lobby, Player, PlayerId, RoomId, RoomView, RoundInfo, RoundView, Series, Tint, Who,
    round::Told, wire::Timers,
};
use crate::{
    games::{Effect, Level, State},
    record::Record,
    text::Title,
};

/// A state is kept for one frame in so many, and the others are played from it.
const CHECKPOINT: usize = 32;
const LINES: usize = 60;

pub struct Replay {
    record: Record,
    lobby: Lobby,
    info: RoundInfo,
    /// How many steps lie before each frame, and the move that ends there.
    frames: Vec<(usize, Option<Told>)>,
    checkpoints: Vec<State>,
}

impl Replay {
    /// It ends early at a step that is not legal.
    pub fn new(record: Record) -> Self {
        let entrant = |(name, seat): (&crate::text::Name, u8)| Entrant {
            id: PlayerId(seat.into()),
            name: name.clone(),
            tint: Tint::PALETTE[usize::from(seat) % 8],
            who: Who::Bot,
        };
        let lineup: Vec<_> = record.names.iter().zip(0..).map(entrant).collect();
        let player = |entrant: &Entrant| Player {
            id: entrant.id,
            name: entrant.name.clone(),
            tint: entrant.tint,
            totals: Default::default(),
            kind: Kind::Bot(Level::Normal),
        };
        let lobby = Lobby {
            id: RoomId(0),
            title: Title::default(),
            host: PlayerId(0),
            locked: false,
            grade: None,
            rules: record.setup.rules.clone(),
            players: lineup.iter().map(player).collect(),
            seats: lineup.iter().map(|entrant| Some(entrant.id)).collect(),
            series: Series::Idle,
        };
        let mut state = State::start(&record.setup, &record.seed);
        let (mut frames, mut checkpoints) = (vec![(0, None)], vec![state.clone()]);
        for (index, step) in record.steps.iter().enumerate() {
            let Ok(effect) = step.apply(&mut state) else { break };
            if effect == Effect::Unseen {
                continue;
            } else if frames.len() % CHECKPOINT == 0 {
                checkpoints.push(state.clone());
            }
            frames.push((
                index + 1,
                if let Effect::Moved(what) = effect { Some((step.seat(), what)) } else { None },
            ));
        }
        Self {
            info: RoundInfo { number: 1, setup: record.setup.clone(), lineup },
            record,
            lobby,
            frames,
            checkpoints,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn last_frame(&self) -> usize {
        self.frames.len() - 1
    }

    /// As a spectator who sees all hands and fleets.
    pub fn frame(&self, frame: usize) -> RoomView {
        let frame = frame.min(self.last_frame());
        let (mut state, from) =
            (self.checkpoints[frame / CHECKPOINT].clone(), self.frames[frame - frame % CHECKPOINT].0);
        self.record.steps[from..self.frames[frame].0].iter().for_each(|step| drop(step.apply(&mut state)));
        let round = RoundView {
            info: self.info.clone(),
            seat: None,
            turn: frame as u32,
            status: state.status(),
            view: state.open_view(),
            verdict: None,
        };
        let moves = self.frames[..=frame].iter().filter_map(|(_, told)| told.as_ref());
        let mut log: VecDeque<_> = moves
            .flat_map(|(seat, what)| round.lines(*seat, what))
            .map(|kind| Line { unix_ms: 0, kind })
            .collect();
        log.drain(..log.len().saturating_sub(LINES));
        RoomView {
            me: PlayerId(u32::MAX),
            lobby: self.lobby.clone(),
            round: Some(round),
            log,
            timers: Timers::default(),
            timers_at: Duration::ZERO,
        }
    }
}
