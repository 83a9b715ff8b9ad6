//! When the next stage is paired, and with whom.

use std::{collections::BTreeMap, time::Duration};

use rand::RngExt;

use crate::{
    protocol::RoomId,
    tournament::{
        context::Context, entry::Entry, field::Availability, log::Mark, refusal::Refusal, stage::EntrantId,
    },
};

/// Between stages, for people to read their result and the standings.
const BREAK: Duration = Duration::from_secs(15);
/// An organiser with no window and no number to wait for starts once nobody has entered for this long.
const LAST_ENTRIES: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Pairing {
    next_stage_at: Option<Duration>,
    /// The log as it was last looked at, and whether its stages were all played.
    checked: Option<(Mark, bool)>,
    /// Whether the organiser has said not to wait.
    is_hurried: bool,
}

/// Who is in the hall.
pub(super) struct Turnout<'a> {
    /// For how long each absent entrant has been so.
    pub(super) absences: &'a BTreeMap<EntrantId, Duration>,
    pub(super) present: usize,
    pub(super) is_alone: bool,
    /// Whether any entrant who is there reads a window.
    pub(super) needs_break: bool,
}

impl Pairing {
    pub(super) fn next_stage_at(&self) -> Option<Duration> {
        self.next_stage_at
    }

    pub(super) fn hurry(&mut self, context: &Context) -> Result<(), Refusal> {
        let tournament = context.tournament();
        if tournament.is_over() || tournament.has_started() && !tournament.is_between_stages() {
            return Err(Refusal::TooLate);
        }
        if playing(context) < 2 {
            return Err(Refusal::TooFewEntrants);
        }
        self.is_hurried = true;
        Ok(())
    }

    /// Pairs a stage or ends the tournament if it is time to. Returns whether it has paired one.
    pub(super) fn review(&mut self, context: &mut Context, turnout: &Turnout<'_>) -> bool {
        let is_hurried = std::mem::take(&mut self.is_hurried);
        let is_log_new = self.checked.is_none_or(|(mark, _)| mark != context.log.mark());
        let tournament = context.tournament().clone();
        if is_log_new {
            let is_played_out =
                tournament.is_between_stages() && tournament.expected_stages() == tournament.stages().len();
            self.checked = Some((context.log.mark(), is_played_out));
        }
        if self.checked.is_some_and(|(_, is_played_out)| is_played_out) {
            end(context, turnout);
            self.next_stage_at = None;
            return false;
        }

        let now = context.now.elapsed;
        self.next_stage_at = match tournament.programme().starts_at {
            _ if is_hurried => Some(now),
            _ if tournament.is_over()
                || tournament.is_paused()
                || turnout.is_alone
                || playing(context) < 2 =>
            {
                None
            }
            _ if tournament.is_between_stages() => {
                self.next_stage_at.or(Some(if turnout.needs_break { now + BREAK } else { now }))
            }
            _ if tournament.has_started() => None,
            Some(wanted) => (turnout.present >= wanted.into()).then_some(now),
            None if context.me.is_attended => None,
            None => self.next_stage_at.filter(|_| !is_log_new).or(Some(now + LAST_ENTRIES)),
        };
        if self.next_stage_at.is_none_or(|at| now < at) {
            return false;
        }
        self.next_stage_at = None;
        pair(context, turnout)
    }
}

fn playing(context: &Context) -> usize {
    context
        .tournament()
        .entrants()
        .filter(|(_, entrant)| entrant.availability == Availability::Playing)
        .count()
}

fn pair(context: &mut Context, turnout: &Turnout<'_>) -> bool {
    let tournament = context.tournament().clone();
    let gone = turnout.absences.iter().filter(|&(_, &time)| time >= context.patience()).map(|(&id, _)| id);
    tracing::debug!(entrants = tournament.entrants().count(), "pairing");
    let Some(tables) = tournament.next_tables(&gone.collect()) else { return false };
    tracing::debug!(tables = tables.len(), "paired");
    if tournament.is_paused() {
        report(context.append(&Entry::Paused { is_paused: false }));
    }
    let first_room = RoomId(context.rng.random());
    let is_paired = context.append(&Entry::Paired { first_room, tables }).is_ok();
    // Only a limit of the log refuses it, and nothing more can be played then.
    if !is_paired {
        end(context, turnout);
    }
    is_paired
}

fn end(context: &mut Context, turnout: &Turnout<'_>) {
    report(context.append(&Entry::Ended { present: turnout.present }));
}

/// For an entry that only a full log refuses, and that nobody has asked for.
pub(super) fn report(appended: Result<(), Refusal>) {
    if let Err(why) = appended {
        tracing::warn!(?why, "the tournament's log has refused an entry");
    }
}
