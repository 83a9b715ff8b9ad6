//! `parlor review`.

use std::{num::NonZeroUsize, thread, time::Duration};

use parlor_engine::{
    record::Record,
    review::{Effort, Review},
};
use serde_json::json;

use super::{Failure, Output};
use crate::games;

/// Prints a line for each move that there is something to say about. Like `moves`, it always prints JSON.
pub(super) fn run(record: &Record, think: Option<Duration>) -> Result<(), Failure> {
    let mut effort = Effort::new(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    effort.think = think.unwrap_or(effort.think);
    let review = Review::of(record, &effort).expect("nothing cancels it");
    for note in &review.notes {
        let line = json!({
            "n": note.n,
            "seat": record.player_number(note.seat),
            "move": note.played.to_string(),
            "verdict": note.verdict.key(),
            "better": note.better.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "reason": games::reason(record.game(), note),
        });
        Output { json: true }.line(&line, String::new)?;
    }
    Ok(())
}
