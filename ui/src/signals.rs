//! Ending properly on Ctrl-C, SIGTERM or Cmd+Q: the room is left, and what is unsaved is saved.
//!
//! A face waits for [`interrupted`] and returns, and then its node is dropped. But a face can be
//! stuck, writing to a pipe that nobody reads or to a display that does not answer. So a [`Guard`]
//! listens too, on a thread of its own.
//!
//! Some libraries end the process without returning to us: Cocoa on Cmd+Q, and Xlib when its display has
//! gone. They do so through C's `exit`, so the node is dropped there too.

use std::{
    io, process,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use parlor_engine::node::{Handle, Node};
use tokio::time::sleep;

/// How long a face has to return by itself.
const FOR_THE_FACE: Duration = Duration::from_millis(500);
/// The node can be stuck too, on a disk that has stopped. The next launch treats that as a crash.
const FOR_THE_NODE: Duration = Duration::from_secs(10);

/// A process has one node.
static NODE: Mutex<Option<Node>> = Mutex::new(None);

/// Holds the node. Dropping the guard drops the node, and so does a signal that the face ignores.
pub(crate) struct Guard {
    handle: Handle,
}

impl Guard {
    pub(crate) fn new(node: Node) -> io::Result<Self> {
        let handle = node.handle().clone();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        thread::Builder::new().name("signals".into()).spawn(move || runtime.block_on(watch()))?;
        *lock() = Some(node);
        #[cfg(unix)]
        drop_node_at_exit();
        Ok(Self { handle })
    }

    pub(crate) fn handle(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        *lock() = None;
    }
}

fn lock() -> MutexGuard<'static, Option<Node>> {
    NODE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn drop_node_at_exit() {
    extern "C" fn drop_node() {
        // Whoever holds the lock is dropping the node already, and may be the one who called `exit`.
        if let Ok(mut node) = NODE.try_lock() {
            *node = None;
        }
    }

    // SAFETY: the function stays valid for as long as the process, and does not call `exit`.
    unsafe { libc::atexit(drop_node) };
}

async fn watch() {
    interrupted().await;
    sleep(FOR_THE_FACE).await;
    tokio::task::spawn_blocking(|| {
        // The lock is kept to the end. A face that wakes now finds its node gone, and would
        // otherwise get as far as reporting that as a failure.
        let mut node = lock();
        *node = None;
        process::exit(0)
    });
    sleep(FOR_THE_NODE).await;
    process::exit(1);
}

/// Returns on Ctrl-C, a polite kill, or the closing of a Windows console. Needs a tokio runtime.
pub(crate) async fn interrupted() {
    #[cfg(unix)]
    let terminated = async {
        use tokio::signal::unix::{SignalKind, signal};
        signal(SignalKind::terminate()).ok()?.recv().await
    };
    #[cfg(windows)]
    let terminated = async {
        use tokio::signal::windows::{ctrl_break, ctrl_close};
        let (mut interrupted, mut closed) = (ctrl_break().ok()?, ctrl_close().ok()?);
        tokio::select! {
            signal = interrupted.recv() => signal,
            signal = closed.recv() => signal,
        }
    };
    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = terminated => {}
        else => std::future::pending().await,
    }
}
