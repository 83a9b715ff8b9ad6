//! What a finished round's moves were worth.
//!
//! A review depends only on the record and on how much work each move gets, so it comes out the same
//! every time, on any number of threads. Each move is judged by what its player could know then.

pub mod battleship;
pub mod cards;
mod course;
mod effort;
pub mod gomoku;
pub mod tron;

pub use course::{Course, Turn};
pub use effort::{Effort, Progress};
use strum::IntoStaticStr;

use crate::{
    games::{Action, Seat, View},
    record::Record,
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    pub course: Course,
    /// In the order of their moves.
    pub notes: Vec<Note>,
    pub findings: Findings,
}

/// What there is to say about one move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The move's number, from 1.
    pub n: usize,
    pub seat: Seat,
    pub played: Action,
    pub verdict: Verdict,
    /// The best first.
    pub better: Vec<Action>,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    Good,
    Mistake,
    /// It turned a position that was not lost into a lost one, or threw away a win.
    Blunder,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Gomoku(gomoku::Reason),
    Cards(cards::Reason),
    Battleship(battleship::Reason),
    Tron(tron::Reason),
}

/// What was found about the round as a whole.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Findings {
    Gomoku(gomoku::Findings),
    Cards(cards::Findings),
    Battleship(battleship::Findings),
    Tron(tron::Findings),
}

impl Verdict {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl Review {
    /// `None` if it was cancelled.
    pub fn of(record: &Record, effort: &Effort) -> Option<Self> {
        let course = Course::of(record);
        let (mut notes, findings) = match &course.end {
            View::Gomoku(end) => gomoku::review(&course, end, effort)?,
            View::Cards(_) => cards::review(&course, &record.setup.rules, effort)?,
            View::Battleship(_) => battleship::review(&course, effort)?,
            View::Tron(end) => tron::review(&course, end, &record.setup.rules, effort)?,
            #[cfg(test)]
            View::TestDice(_) => return None,
        };
        notes.sort_by_key(|note| (note.n, note.seat));
        Some(Self { course, notes, findings })
    }

    /// Which of the notes a player should see first: their last blunder, or else their first
    /// mistake. For someone who did not play, it is anyone's. So it is for a faultless player, as it tells
    /// why they won, except at cards, where it would tell of a hand that they never saw.
    pub fn key_note(&self, seat: Option<Seat>) -> Option<usize> {
        let worst = |is_wanted: &dyn Fn(&Note) -> bool| {
            let is = |verdict| move |note: &Note| note.verdict == verdict && is_wanted(note);
            self.notes
                .iter()
                .rposition(is(Verdict::Blunder))
                .or(self.notes.iter().position(is(Verdict::Mistake)))
        };
        let own = worst(&|note| Some(note.seat) == seat);
        let is_card_player = seat.is_some() && matches!(self.findings, Findings::Cards(_));
        if is_card_player { own } else { own.or(worst(&|_| true)) }
    }
}
