//! Ending properly on Ctrl-C or SIGTERM: the room is left, and what is unsaved is saved.
//!
//! A face waits for [`interrupted`] and returns, and then its node is dropped. But a face can be
//! stuck, writing to a pipe that nobody reads or to a display that does not answer. So a [`Guard`]
//! listens too, on a thread of its own.

use std::{
    io, process,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use parlor_engine::node::{Handle, Node};
use tokio::time::sleep;

/// How long a face has to return by itself.
const FOR_THE_FACE: Duration = Duration::from_millis(500);
/// The node can be stuck too, on a disk that has stopped. The next launch treats that as a crash.
const FOR_THE_NODE: Duration = Duration::from_secs(10);

/// Holds a node. Dropping the guard drops the node, and so does a signal that the face ignores.
pub(crate) struct Guard {
    handle: Handle,
    node: Arc<Mutex<Option<Node>>>,
}

impl Guard {
    pub(crate) fn new(node: Node) -> io::Result<Self> {
        let handle = node.handle().clone();
        let node = Arc::new(Mutex::new(Some(node)));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let guarded = Arc::clone(&node);
        thread::Builder::new().name("signals".into()).spawn(move || runtime.block_on(watch(guarded)))?;
        Ok(Self { handle, node })
    }

    pub(crate) fn handle(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        *lock(&self.node) = None;
    }
}

fn lock(node: &Mutex<Option<Node>>) -> MutexGuard<'_, Option<Node>> {
    node.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn watch(node: Arc<Mutex<Option<Node>>>) {
    interrupted().await;
    sleep(FOR_THE_FACE).await;
    tokio::task::spawn_blocking(move || {
        // The lock is kept to the end. A face that wakes now finds its node gone, and would
        // otherwise get as far as reporting that as a failure.
        let mut node = lock(&node);
        *node = None;
        process::exit(0)
    });
    sleep(FOR_THE_NODE).await;
    process::exit(1);
}

/// Returns on Ctrl-C or a polite kill. Needs a tokio runtime.
pub(crate) async fn interrupted() {
    #[cfg(unix)]
    let terminated = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(not(unix))]
    let terminated = std::future::ready(None);
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminated => {}
        else => std::future::pending().await,
    }
}
