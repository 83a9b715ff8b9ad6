//! Starting a node, with a window or without, and telling of a failure to start.

use std::path::PathBuf;

use parlor_assets::t;
use parlor_engine::node::{self, Node};
use tokio::sync::mpsc;

use super::{Common, Failure, Output, Play, arena, block_on, headless, output::diagnose, phones};
use crate::{comfort, dialogs, log, signals::Guard, start::Start, system, web::Gateway, window};

struct Launched {
    node: Guard,
    gateway: Gateway,
    notices: mpsc::Receiver<node::Notice>,
    /// Where the log is, if the last run panicked.
    panic_log: Option<PathBuf>,
}

pub(super) fn enter(common: &Common, play: &Play, start: Start) -> Result<(), Failure> {
    if !play.headless {
        return open_window(common, start);
    }
    play.engine.as_deref().map(arena::check_engine).transpose()?;
    let Launched { node, gateway, notices, panic_log } = start_node(common)?;
    if let Some(log) = panic_log {
        diagnose(&t!("panicked", path = log.to_string_lossy()));
    }
    node.handle().set_list_on_screen(false);
    let output = Output { json: common.json || play.stdio };
    let phones = phones::serve(&gateway, start.asks_for_phones(), output);
    start.launch(node.handle());
    let playing = headless::play(node.handle(), notices, play, output);
    let ending = block_on(async {
        tokio::select! {
            ending = playing => ending,
            Err(failure) = phones => Err(failure),
        }
    });
    stop(node, &gateway);
    ending?
}

pub(super) fn open_window(common: &Common, start: Start) -> Result<(), Failure> {
    if !system::has_display() {
        return Err(Failure::Failed(t!("cli-no-display")));
    }
    window::find_fonts_early();
    let Launched { node, gateway, notices, panic_log } = start_node(common)?;
    comfort::speak(node.handle().snapshots().borrow().settings.comfort.language);
    let ending = window::run(node.handle().clone(), gateway.clone(), notices, start, panic_log);
    stop(node, &gateway);
    ending.map_err(Failure::Failed)
}

fn stop(node: Guard, gateway: &Gateway) {
    drop(node);
    gateway.finish();
}

/// Someone who started Parlor from a menu would otherwise see nothing happen.
pub(super) fn explain_missing_window(cause: &str) {
    if system::has_display() && !system::is_output_read() {
        dialogs::report_failure(cause);
    }
}

fn start_node(common: &Common) -> Result<Launched, Failure> {
    system::keep_timers_precise();
    let profile = common.profile()?;
    let panic_log = log::keep_in(profile.folder());
    let (node, notices) = Node::start_with_notices(profile, common.name.clone(), common.network())
        .map_err(|error| super::doctor::no_port(&error))?;
    let gateway = Gateway::new(node.handle().clone());
    Ok(Launched { node: Guard::new(node)?, gateway, notices, panic_log })
}
