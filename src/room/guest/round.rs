//! Following the rounds as a guest: their moves, their views, their deals and their ends.

use std::{collections::VecDeque, sync::Arc};

use parlor_net::frame::Malformed;

use super::{
    audit::Audit,
    event::{Event, Witnessed},
    log,
    notice::{Notice, RoundResult},
    ratings::{Lookout, Rated},
    view::{Line, LineKind, RoomView, RoundView, Verdict},
};
use crate::{
    games::{Move, Outcome, SeatMove, Seed, Step},
    protocol::{
        Call, Entry, Evidence, ExtensionMap, Happening, Played, Progress, Request, RoundChange, RoundUpdate,
        evening::{Ratings, Walkout},
    },
    record::Record,
    room::{journal::Stake, limits::MAX_MOVES, now::Now},
};

#[derive(Default)]
pub(super) struct Rounds {
    /// The current round's moves that still stand.
    moves: Vec<SeatMove>,
    audit: Option<Audit>,
    /// The first round whose end we have not seen.
    first_unfinished: u32,
    witnessed: VecDeque<Rated>,
    lookout: Lookout,
    /// Whether we have moved to another room since the last deal, which is a fair reason to drop one.
    has_moved: bool,
}

impl Rounds {
    pub(super) fn starting_at(first_unfinished: u32, stake: Option<Stake>) -> Self {
        Self { first_unfinished, audit: stake.map(Audit::resume), ..Self::default() }
    }

    pub(super) fn stake(&self) -> Option<&Stake> {
        self.audit.as_ref().map(Audit::stake)
    }

    /// For a move to another room, which has our past only as far as `shared`. Whatever we have seen
    /// since is let go, so that nothing of that room's is mistaken for a repeat of it.
    pub(super) fn go_back_to(&mut self, shared: Progress, seen: Progress, shown: Option<&mut RoomView>) {
        self.first_unfinished = self.first_unfinished.min(shared.round);
        if seen > shared {
            self.moves.clear();
            if let Some(view) = shown {
                view.round = None;
                view.log.retain(|line| matches!(line.kind, LineKind::Happened(_)));
            }
        }
        // The check goes on if both rooms have this very deal. Its last few views may differ, though.
        let is_shared = |round| round < shared.round || round == shared.round && shared.turns.is_some();
        let stake = self.stake().filter(|stake| is_shared(stake.call.info.number));
        self.audit = stake.cloned().map(Audit::resume);
        self.has_moved = true;
    }

    pub(super) fn moves(&self) -> &[SeatMove] {
        &self.moves
    }

    pub(super) fn first_unfinished(&self) -> u32 {
        self.first_unfinished
    }

    pub(super) fn poll_witnessed(&mut self) -> Option<Rated> {
        self.witnessed.pop_front()
    }

    /// A new link has been admitted, so we have been without one.
    pub(super) fn note_absence(&mut self, shown: Option<&RoomView>) {
        let own = shown.and_then(RoomView::playing).and_then(|round| round.seat);
        self.lookout.note_absence(own, &self.moves);
    }

    /// Must come before the moves that these entries tell of.
    pub(super) fn note_timeouts(&mut self, view: &RoomView, log: &[Entry]) {
        let Some(RoundView { info, .. }) = view.playing() else { return };
        for entry in log {
            if let Happening::TimedOut { name } = &entry.what
                && let Some(entrant) = info.lineup.iter().find(|entrant| entrant.name == *name)
                && let Some(seat) = info.seat_of(entrant.id)
            {
                self.lookout.note_timeout(seat);
            }
        }
    }

    pub(super) fn watch_bots(&mut self, view: &RoomView) {
        self.lookout.watch(view, &self.moves);
    }

    /// Has the history told, if the room has rated us for leaving the round on show.
    pub(super) fn look_for_walkout(&mut self, view: &RoomView, extensions: &ExtensionMap) {
        let Some(RoundView { info, seat: Some(seat), .. }) = view.playing() else { return };
        let ratings: Ratings = extensions.get();
        let walkout = ratings.underway(info.number).and_then(|underway| underway.walkouts.get(seat));
        let Some(Walkout { basis, places }) = walkout.cloned() else { return };
        if basis.fits(info) && places.len() == info.lineup.len() {
            let outcome = Outcome { scores: vec![0; places.len()], places };
            let round =
                Witnessed { room: view.lobby.id, info: info.clone(), seat: *seat, outcome, record: None };
            self.witnessed.push_back(Rated { round, basis, is_walkout: true });
        }
    }

    /// Starts to check a deal, and returns our value for it if we are asked for one. A call that
    /// comes again, after a new link, gets the same value.
    pub(super) fn answer(&mut self, call: Call, view: &RoomView, value: Seed) -> Option<Request> {
        let round = call.info.number;
        let audit = match self.audit.take() {
            Some(audit) if *audit.call() == call => audit,
            dropped => {
                let is_excused = std::mem::take(&mut self.has_moved);
                Audit::begin(call, &view.lobby, view.me, value, dropped.is_some() && !is_excused)
            }
        };
        let request = audit.value().map(|value| Request::Contribute { round, value });
        self.audit = Some(audit);
        request
    }

    /// The deal was called before we came, and we may have answered it otherwise and forgotten.
    pub(super) fn allow_earlier_answer(&mut self) {
        if let Some(audit) = &mut self.audit {
            audit.allow_earlier_answer();
        }
    }

    pub(super) fn drop_audit(&mut self) {
        self.audit = None;
    }

    /// Follows a ride by its ticks alone.
    pub(super) fn follow(
        &mut self,
        now: Now,
        view: &mut RoomView,
        ticks: Vec<Move>,
        events: &mut VecDeque<Notice>,
    ) -> Result<(), Malformed> {
        let round = view.round.as_mut().ok_or(Malformed)?;
        for what in ticks {
            round.view.follow(&what);
            round.turn = round.turn.wrapping_add(1);
            self.note_move(round, Played { unix_ms: now.unix_ms, seat: None, what }, &mut view.log, events)?;
        }
        if round.view.is_sound(&round.info.setup) { Ok(()) } else { Err(Malformed) }
    }

    pub(super) fn change(
        &mut self,
        now: Now,
        view: &mut RoomView,
        change: RoundChange,
        events: &mut VecDeque<Notice>,
    ) -> Result<(), Malformed> {
        match change {
            RoundChange::Same => {}
            RoundChange::Cleared => view.round = None,
            RoundChange::Changed(update) => self.update(now, view, *update, events)?,
        }
        Ok(())
    }

    pub(super) fn update(
        &mut self,
        now: Now,
        view: &mut RoomView,
        mut update: RoundUpdate,
        events: &mut VecDeque<Notice>,
    ) -> Result<(), Malformed> {
        let shown = view.round.as_ref().map(|round| &round.info);
        // Release 1 shows a ride's end before it is committed, and another side may have shown us any
        // round's. A host that has not come so far starts the round anew for us.
        let is_reopened = view.playing().is_none() && update.status.outcome().is_none();
        let is_new = update.info.as_ref().is_some_and(|info| Some(info) != shown || is_reopened);
        let was_over = !is_new && view.playing().is_none();
        let is_sent_again = !is_new && update.info.is_some();
        if is_sent_again && was_over {
            return Ok(());
        } else if is_sent_again {
            self.skip_known_moves(&mut update);
        }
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
            self.lookout.begin_round(round.seat);
        }
        if !round.is_sound() || kept > self.moves.len() && !was_over {
            return Err(Malformed);
        }

        self.first_unfinished = number.saturating_add(round.outcome().is_some().into());
        // A new host may still get more of a finished ride from its riders. Its end was told already.
        if was_over {
            view.round = Some(round);
            return Ok(());
        }
        if is_new {
            events.push_back(Event::Started { round: number, game: round.info.game() }.into());
        } else if kept < self.moves.len() {
            events.push_back(Event::Rewound { round: number, n: kept }.into());
            view.log.push_back(Line { unix_ms: now.unix_ms, kind: LineKind::Rewound { n: kept } });
        }
        self.moves.truncate(kept);
        for played in update.moves {
            self.note_move(&round, played, &mut view.log, events)?;
        }
        if let Some(audit) = self.audit.as_mut().filter(|audit| audit.call().info.number == number) {
            audit.witness(update.steps, &round.view);
        }
        self.conclude(view, &mut round, update.evidence, events);
        view.round = Some(round);
        Ok(())
    }

    /// A new link is sent the whole round. The moves that agree with ours are not told again.
    fn skip_known_moves(&self, update: &mut RoundUpdate) {
        let agrees =
            |((seat, what), theirs): &(&SeatMove, &Played)| *seat == theirs.seat && *what == theirs.what;
        let known = self.moves.iter().zip(&update.moves).take_while(agrees).count();
        update.moves.drain(..known);
        update.kept = known as u32;
    }

    fn note_move(
        &mut self,
        round: &RoundView,
        Played { unix_ms, seat, what }: Played,
        log: &mut VecDeque<Line>,
        events: &mut VecDeque<Notice>,
    ) -> Result<(), Malformed> {
        if self.moves.len() >= MAX_MOVES {
            return Err(Malformed);
        }
        self.moves.push((seat, what.clone()));
        log.extend(round.lines(seat, &what).into_iter().map(|kind| Line { unix_ms, kind }));
        log::trim(log);
        events.push_back(Event::Moved { round: round.info.number, n: self.moves.len(), seat, what }.into());
        Ok(())
    }

    /// If the round is over: checks it, and tells of its end.
    fn conclude(
        &mut self,
        view: &mut RoomView,
        round: &mut RoundView,
        evidence: Option<Evidence>,
        events: &mut VecDeque<Notice>,
    ) {
        let Some(outcome) = round.outcome().cloned() else { return };
        let (number, game) = (round.info.number, round.info.game());
        // The audit of a later round stays: a missed round can end after the next one was called.
        let audit = self.audit.take_if(|audit| audit.call().info.number <= number);
        round.verdict = game.has_secrets().then(|| match (audit, &evidence) {
            (Some(audit), Some(evidence)) if audit.call().info.number == number => {
                audit.conclude(round, &self.moves, evidence)
            }
            _ => Verdict::Unverified,
        });
        let record = evidence.map(|evidence| Record {
            setup: round.info.setup.clone(),
            names: round.info.lineup.iter().map(|entrant| entrant.name.clone()).collect(),
            seed: evidence.makings.seed(),
            steps: if game.is_real_time() { Step::of_real_time(game, &self.moves) } else { evidence.steps },
        });
        view.record = record.clone().map(Arc::new);
        if let Some(seat) = round.seat {
            let lobby = &view.lobby;
            let info = round.info.clone();
            let basis = self.lookout.basis(lobby, &info, &self.moves);
            let round = Witnessed { room: lobby.id, info, seat, outcome: outcome.clone(), record };
            self.witnessed.push_back(Rated { round, basis, is_walkout: false });
        }
        let players = round.info.lineup.iter().map(|entrant| entrant.name.clone()).collect();
        let result =
            RoundResult { round: number, outcome, verdict: round.verdict, players, ends_match: false };
        events.push_back(Notice::RoundFinished(result));
    }
}
