//! Waiting for the tasks that a part has started. Dropping the part aborts them.

use tokio::task::JoinSet;
use tokio_util::task::AbortOnDropHandle;

/// The output of the next task to finish, passing over those that were aborted or panicked.
/// `None` when there is no task. Safe to cancel.
pub(super) async fn next_finished<T: 'static>(tasks: &mut JoinSet<T>) -> Option<T> {
    loop {
        if let Ok(output) = tasks.join_next().await? {
            return Some(output);
        }
    }
}

/// One task at most. A task that is replaced or cancelled is never heard of again.
pub(super) struct Slot<T>(Option<AbortOnDropHandle<T>>);

impl<T: Send + 'static> Slot<T> {
    pub(super) fn empty() -> Self {
        Self(None)
    }

    pub(super) fn start(&mut self, work: impl Future<Output = T> + Send + 'static) {
        self.0 = Some(AbortOnDropHandle::new(tokio::spawn(work)));
    }

    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    /// True until the task's output has been taken.
    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The task's output, or `None` if it panicked. Never ends without a task. Safe to cancel,
    /// since the task stays in the slot while it is awaited.
    pub(super) async fn finished(&mut self) -> Option<T> {
        let Some(task) = &mut self.0 else { return std::future::pending().await };
        let output = task.await;
        self.0 = None;
        output.ok()
    }
}
