//! Following a round: its moves, its view, and its end.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame::Malformed;

use super::{Event, Guest, Witnessed};
use crate::{
    games::{Move, Status},
    record::Record,
    room::{
        Line, LineKind, Now, Played, RoomId, RoomView, RoundView, Verdict,
        limits::{MAX_LOG, MAX_MOVES},
        wire::{Evidence, RoundChange, RoundUpdate},
    },
};

impl Guest {
    pub(super) fn follow(&mut self, now: Now, ticks: Vec<Move>) -> Result<(), Malformed> {
        let mut view = Arc::unwrap_or_clone(self.view.take().ok_or(Malformed)?);
        let round = view.round.as_mut().ok_or(Malformed)?;
        for what in ticks {
            round.view.follow(&what);
            round.turn = round.turn.wrapping_add(1);
            self.note_move(round, Played { unix_ms: now.unix_ms, seat: None, what }, &mut view.log)?;
        }
        round.view.is_sound(&round.info.setup).then_some(()).ok_or(Malformed)?;
        self.view = Some(Arc::new(view));
        Ok(())
    }

    fn note_move(
        &mut self,
        round: &RoundView,
        played: Played,
        log: &mut VecDeque<Line>,
    ) -> Result<(), Malformed> {
        let Played { unix_ms, seat, what } = played;
        if self.moves.len() >= MAX_MOVES {
            return Err(Malformed);
        }
        self.moves.push((seat, what.clone()));
        log.extend(round.lines(seat, &what).into_iter().map(|kind| Line { unix_ms, kind }));
        log.drain(..log.len().saturating_sub(MAX_LOG));
        self.events.push_back(Event::Moved { round: round.info.number, n: self.moves.len(), seat, what });
        Ok(())
    }

    pub(super) fn change_round(
        &mut self,
        now: Now,
        view: &mut RoomView,
        change: RoundChange,
    ) -> Result<(), Malformed> {
        match change {
            RoundChange::Same => {}
            RoundChange::Cleared => view.round = None,
            RoundChange::Changed(update) => self.update_round(now, view, *update)?,
        }
        Ok(())
    }

    pub(super) fn update_round(
        &mut self,
        now: Now,
        view: &mut RoomView,
        mut update: RoundUpdate,
    ) -> Result<(), Malformed> {
        let shown = view.round.as_ref().map(|round| &round.info);
        let is_new = update.info.as_ref().is_some_and(|info| Some(info) != shown);
        if !is_new && update.info.is_some() {
            if view.playing().is_none() {
                return Ok(());
            }
            // The whole round again, after a new link. What agrees with ours is not repeated.
            let same = self
                .moves
                .iter()
                .zip(&update.moves)
                .take_while(|(ours, theirs)| (ours.0, &ours.1) == (theirs.seat, &theirs.what))
                .count();
            update.moves.drain(..same);
            update.kept = same as u32;
        }
        let was_over = !is_new && view.playing().is_none();
        let before = view.round.take();
        let verdict = before.as_ref().and_then(|round| round.verdict).filter(|_| !is_new);
        let info = update.info.or(before.map(|round| round.info)).ok_or(Malformed)?;
        let (number, kept) = (info.number, update.kept as usize);
        let mut round = RoundView {
            verdict,
            seat: info.seat_of(view.me),
            info,
            turn: update.turn,
            status: update.status,
            view: update.view,
        };
        if is_new {
            self.moves.clear();
        }
        if !is_sound(&round) || kept > self.moves.len() && !was_over {
            return Err(Malformed);
        }

        self.first_round = number.saturating_add(round.outcome().is_some().into());
        if was_over {
            view.round = Some(round);
            return Ok(());
        } else if is_new {
            self.events.push_back(Event::Started { round: number, game: round.info.game() });
        } else if kept < self.moves.len() {
            self.events.push_back(Event::Rewound { round: number, n: kept });
            view.log.push_back(Line { unix_ms: now.unix_ms, kind: LineKind::Rewound { n: kept } });
        }
        self.moves.truncate(kept);
        for played in update.moves {
            self.note_move(&round, played, &mut view.log)?;
        }
        if let Some(audit) = self.audit.as_mut().filter(|audit| audit.call().info.number == number) {
            audit.witness(update.steps, &round.view);
        }
        self.conclude(view.lobby.id, &mut round, update.evidence);
        view.round = Some(round);
        Ok(())
    }

    /// If the round is over: checks it, and tells of its end.
    fn conclude(&mut self, room: RoomId, round: &mut RoundView, evidence: Option<Evidence>) {
        let Some(outcome) = round.outcome().cloned() else { return };
        let number = round.info.number;
        let audit = self.audit.take_if(|audit| audit.call().info.number <= number);
        round.verdict = round.info.game().has_secrets().then(|| match (audit, &evidence) {
            (Some(audit), Some(evidence)) if audit.call().info.number == number => {
                audit.conclude(round, &self.moves, evidence)
            }
            _ => Verdict::Unverified,
        });
        let record = evidence.map(|evidence| Record {
            setup: round.info.setup.clone(),
            names: round.info.lineup.iter().map(|entrant| entrant.name.clone()).collect(),
            seed: evidence.makings.seed(),
            steps: if round.info.game().is_real_time() {
                Record::steps_of_ride(&self.moves)
            } else {
                evidence.steps
            },
        });
        let witnessed =
            |seat| Witnessed { room, info: round.info.clone(), seat, outcome: outcome.clone(), record };
        self.witnessed.extend(round.seat.map(witnessed));
        self.events.push_back(Event::Finished { round: number, outcome, verdict: round.verdict });
    }
}

fn is_sound(round: &RoundView) -> bool {
    let (setup, seats) = (&round.info.setup, round.info.lineup.len());
    let status_fits = match &round.status {
        Status::Acting(acting) => acting.len() <= seats && acting.iter().all(|seat| seat.index() < seats),
        Status::Over(outcome) => outcome.places.len() == seats && outcome.scores.len() == seats,
    };
    round.info.is_sound() && status_fits && round.view.is_sound(setup)
}
