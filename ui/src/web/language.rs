//! A language for each task, since all browsers are served on one thread and a thread speaks only one.

use std::{future, pin::pin};

/// Whatever language `task` chooses with [`parlor_assets::speak`] holds for it alone.
pub(super) async fn of_its_own<T>(task: impl Future<Output = T>) -> T {
    let (mut task, mut language) = (pin!(task), "en");
    future::poll_fn(move |context| {
        parlor_assets::speak([language]);
        let poll = task.as_mut().poll(context);
        language = parlor_assets::spoken();
        poll
    })
    .await
}
