//! A review that is being worked out, on threads of its own.

use std::{num::NonZeroUsize, sync::Arc, thread};

use iced::{Task, task};
use parlor_engine::{
    record::Record,
    review::{Effort, Progress, Review},
};

use crate::files;

/// Dropping it calls the review off.
pub(super) struct Work {
    progress: Progress,
    _answer: task::Handle,
}

impl Work {
    /// With `spares_a_core`, one is left to the room that the app is in.
    pub(super) fn start(record: Record, spares_a_core: bool) -> (Self, Task<Arc<Review>>) {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = NonZeroUsize::new(cores - usize::from(spares_a_core)).unwrap_or(NonZeroUsize::MIN);
        let effort = Effort::new(threads);
        let progress = effort.progress.clone();
        let review = files::on_a_thread(move || Review::of(&record, &effort).map(Arc::new));
        let (answer, handle) = review.and_then(Task::done).abortable();
        (Self { progress, _answer: handle.abort_on_drop() }, answer)
    }

    pub(super) fn percent(&self) -> u8 {
        self.progress.percent()
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
