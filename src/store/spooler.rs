//! The thread that moves wait for. It writes the backlog to the spool, and never syncs.

use parlor_net::frame;

use super::{shared::Shared, spool::Spool, warning::Warning};

/// Runs until the store closes and everything is written, and then gives the spool back.
pub(super) fn run(shared: &Shared, mut spool: Spool) -> Spool {
    // So that a full disk is reported once, not at every move.
    let mut is_failing = false;
    loop {
        let state = shared.wait_until(&shared.for_spooler, |state| {
            state.is_closing || state.backlog.latest() > state.spooled
        });
        let serial = state.backlog.latest();
        if serial == state.spooled {
            return spool;
        }
        // Whatever has piled up during the last write goes into this one.
        let bytes = frame::encode(&state.backlog);
        let rooms = state.backlog.journals_after(state.spooled);
        drop(state);

        let written = spool.write(&bytes);
        if let Err(error) = &written {
            if !is_failing {
                shared.warn(vec![Warning::not_saved(&spool.path(), error)]);
            }
            // Play goes on, so the marks must be there before the node is let show anything.
            for room in rooms {
                spool.mark_stale(room);
            }
        }
        is_failing = written.is_err();

        let mut state = shared.lock();
        state.spooled = serial;
        let is_committer_idle = state.is_committer_idle;
        drop(state);
        shared.for_node.notify_one();
        // Last, and seldom, since waking a thread takes time from the move.
        if is_committer_idle {
            shared.for_committer.notify_one();
        }
    }
}
