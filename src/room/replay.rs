//! A record as a room that can be looked at, move by move, on the game's own table.

use super::guest::{Line, LineKind, RoomView, RoundView};
use crate::{
    games::{Effect, Level, SeatMove, State},
    protocol::{Entrant, Kind, Lobby, Player, PlayerId, RoomId, RoundInfo, Series, Tint, Who},
    record::Record,
    text::{Name, Title},
};

/// A state is kept for one frame in so many, and the others are played from it.
const CHECKPOINT: usize = 32;
const LINES: usize = 60;

pub struct Replay {
    record: Record,
    lobby: Lobby,
    info: RoundInfo,
    /// How many steps lie before each frame, and what is told of the last of them.
    frames: Vec<(usize, Option<Told>)>,
    checkpoints: Vec<State>,
}

enum Told {
    Move(SeatMove),
    /// This many moves still stand.
    Takeback(usize),
}

impl Replay {
    /// It ends early at a step that is not legal.
    pub fn new(record: Record) -> Self {
        Self::in_colours(record, &[])
    }

    /// A record holds no colours. `tints` are the players' own by seat, as far as they are known.
    pub fn in_colours(record: Record, tints: &[Tint]) -> Self {
        let entrant = |(name, seat): (&Name, u8)| Entrant {
            id: PlayerId(seat.into()),
            name: name.clone(),
            tint: tints.get(usize::from(seat)).copied().unwrap_or(Tint::PALETTE[usize::from(seat) % 8]),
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
        let mut standing = 0;
        for (index, step) in record.steps.iter().enumerate() {
            let Ok(effect) = step.apply(&mut state) else { break };
            if effect == Effect::Unseen {
                continue;
            } else if frames.len() % CHECKPOINT == 0 {
                checkpoints.push(state.clone());
            }
            standing = effect.moves_after(standing);
            let told = match effect {
                Effect::Moved(what) => Some(Told::Move((step.seat(), what))),
                Effect::Rewound(_) => Some(Told::Takeback(standing)),
                Effect::Quiet | Effect::Unseen => None,
            };
            frames.push((index + 1, told));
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

    /// `frame` must not lie beyond the last.
    pub(super) fn state(&self, frame: usize) -> State {
        let mut state = self.checkpoints[frame / CHECKPOINT].clone();
        let first_step = self.frames[frame - frame % CHECKPOINT].0;
        for step in &self.record.steps[first_step..self.frames[frame].0] {
            // Each was legal when the frames were made.
            let _ = step.apply(&mut state);
        }
        state
    }

    /// As a spectator who sees all hands and fleets.
    pub fn frame(&self, frame: usize) -> RoomView {
        let frame = frame.min(self.last_frame());
        let state = self.state(frame);
        let round = RoundView {
            info: self.info.clone(),
            seat: None,
            turn: frame as u32,
            status: state.status(),
            view: state.open_view(),
            verdict: None,
        };
        let told = self.frames[..=frame].iter().filter_map(|(_, told)| told.as_ref());
        let mut view = RoomView::new(PlayerId(u32::MAX), self.lobby.clone());
        let lines = told.flat_map(|told| match told {
            Told::Move((seat, what)) => round.lines(*seat, what),
            Told::Takeback(n) => vec![LineKind::Rewound { n: *n }],
        });
        view.log.extend(lines.map(|kind| Line { unix_ms: 0, kind }));
        view.log.drain(..view.log.len().saturating_sub(LINES));
        view.round = Some(round);
        view
    }
}
