//! The thread that waits for the disk, so that nothing else has to. It commits the backlog to the
//! database, and saves the settings.

use std::{mem, sync::Arc, time::Duration};

use super::{
    backlog::Serial,
    profile::Profile,
    shared::{Shared, State},
};

/// How long changes gather before they are committed together. It bounds both the syncs in a second
/// and, with the disk's own delay, what a power cut can lose.
const GATHERING: Duration = Duration::from_millis(200);

/// Runs until the store closes and everything has been tried, and then gives the profile back.
pub(super) fn run(shared: &Shared, mut profile: Profile) -> Profile {
    if let Some(database) = &mut profile.database {
        database.check_history();
    }
    // A commit that fails is tried again with the next change, and when the store closes.
    let mut tried = Serial::default();
    loop {
        shared.warn(profile.take_warnings());
        wait_for_work(shared, tried);
        let mut state = shared.lock();
        let backlog = state.backlog.clone();
        let edits = mem::take(&mut state.edits);
        let errands = mem::take(&mut state.errands);
        let is_closing = state.is_closing;
        drop(state);

        if !edits.is_empty() {
            profile.edit_settings(|settings| {
                for edit in &edits {
                    edit(settings);
                }
            });
        }
        tried = backlog.latest();
        if let Some(database) = &mut profile.database
            && !backlog.is_empty()
            && database.commit(&backlog)
        {
            let has_rounds = backlog.rounds().next().is_some();
            let skills = if has_rounds { database.skills() } else { None };
            let mut state = shared.lock();
            state.backlog.settle(backlog.latest());
            if let Some(skills) = skills {
                state.skills = Arc::new(skills);
                shared.for_node.notify_one();
            }
        }
        for errand in errands {
            errand(&mut profile);
        }
        if is_closing {
            return profile;
        }
    }
}

fn wait_for_work(shared: &Shared, tried: Serial) {
    let is_urgent = |state: &State| state.is_closing || !state.edits.is_empty() || !state.errands.is_empty();
    let has_work =
        |state: &State| is_urgent(state) || !state.backlog.is_empty() && state.backlog.latest() > tried;
    shared.lock().is_committer_idle = true;
    shared.wait_until(&shared.for_committer, has_work).is_committer_idle = false;
    shared.wait_at_most(&shared.for_committer, GATHERING, is_urgent);
}
