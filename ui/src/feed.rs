//! The node's news, as one stream for the window. A window that falls behind gets the latest
//! snapshot, not each one that it missed.

use iced::futures::{Stream, stream};
use parlor_engine::{
    node::{Event, Handle, JoinError, Notice, Snapshot},
    room::Outlook,
};
use tokio::sync::mpsc;

#[derive(Debug, Clone)]
pub(crate) struct News {
    pub(crate) snapshot: Snapshot,
    pub(crate) events: Vec<Event>,
}

/// Ends when the node does.
pub(crate) fn news(node: &Handle, notices: mpsc::Receiver<Notice>) -> impl Stream<Item = News> + use<> {
    stream::unfold((node.snapshots(), notices), |(mut snapshots, mut queue)| async move {
        let mut events = Vec::new();
        tokio::select! {
            changed = snapshots.changed() => changed.ok()?,
            Some(notice) = queue.recv() => events.extend(notice.into_event()),
        }
        let snapshot = snapshots.borrow_and_update().clone();
        events.extend(std::iter::from_fn(|| queue.try_recv().ok()).filter_map(Notice::into_event));
        Some((News { snapshot, events }, (snapshots, queue)))
    })
}

pub(crate) fn outlooks(node: &Handle) -> impl Stream<Item = Outlook> + use<> {
    stream::unfold(node.outlooks(), |mut outlooks| async move {
        outlooks.changed().await.ok()?;
        let outlook = outlooks.borrow_and_update().clone();
        Some((outlook, outlooks))
    })
}

/// The warnings of joins that go on trying.
pub(crate) fn join_setbacks(node: &Handle) -> impl Stream<Item = JoinError> + use<> {
    stream::unfold(node.join_setbacks(), |mut setbacks| async move {
        setbacks.changed().await.ok()?;
        let error = setbacks.borrow_and_update().clone()?;
        Some((error, setbacks))
    })
}
