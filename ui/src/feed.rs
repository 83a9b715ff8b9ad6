//! The node's news, as one stream for the window. A window that falls behind gets the latest
//! snapshot, not each one that it missed.

use iced::futures::{Stream, stream};
use parlor_engine::{
    node::{Handle, JoinError, Notice, Snapshot, TournamentSnapshot},
    room::Outlook,
};
use tokio::sync::{mpsc, watch};

#[derive(Debug, Clone)]
pub(crate) struct News {
    pub(crate) snapshot: Snapshot,
    pub(crate) tournaments: TournamentSnapshot,
    pub(crate) notices: Vec<Notice>,
}

struct Sources {
    snapshots: watch::Receiver<Snapshot>,
    tournaments: watch::Receiver<TournamentSnapshot>,
    notices: mpsc::Receiver<Notice>,
    had_hall: bool,
}

/// Ends when the node does.
pub(crate) fn news(node: &Handle, notices: mpsc::Receiver<Notice>) -> impl Stream<Item = News> + use<> {
    let sources =
        Sources { snapshots: node.snapshots(), tournaments: node.tournaments(), notices, had_hall: false };
    stream::unfold(sources, |mut sources| async move { Some((sources.next().await?, sources)) })
}

impl Sources {
    async fn next(&mut self) -> Option<News> {
        let mut notices = Vec::new();
        tokio::select! {
            changed = self.snapshots.changed() => changed.ok()?,
            changed = self.tournaments.changed() => changed.ok()?,
            Some(notice) = self.notices.recv() => notices.push(notice),
        }
        // A hall is published before its table, so reading in this order finds no table ahead of its hall.
        let mut snapshot = self.snapshots.borrow_and_update().clone();
        let tournaments = self.tournaments.borrow_and_update().clone();
        // A hall also goes before its table, and then the snapshot without the table is on its way.
        let is_at_table = snapshot.room().is_some_and(|room| room.fixture().is_some());
        if is_at_table && self.had_hall && tournaments.hall.is_none() {
            self.snapshots.changed().await.ok()?;
            snapshot = self.snapshots.borrow_and_update().clone();
        }
        self.had_hall = tournaments.hall.is_some();
        while let Ok(notice) = self.notices.try_recv() {
            notices.push(notice);
        }
        Some(News { snapshot, tournaments, notices })
    }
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
