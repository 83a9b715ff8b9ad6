//! Someone who knows no rule, and does only what the page offers.

use std::time::Duration;

use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::{
    PATIENCE,
    browser::{Browser, list, offered, press, table, touch},
};

/// An input and its ping are two messages, and this keeps them within a socket's rate.
const BETWEEN_INPUTS: Duration = Duration::from_millis(40);

impl Browser {
    pub(super) async fn play_until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let end = Instant::now() + PATIENCE;
        loop {
            let state = self.state();
            if holds(&state) {
                return state;
            }
            assert!(Instant::now() < end && !self.is_closed(), "played in vain for {what}: {state}");
            if let Some(input) = next_input(&state) {
                self.send(input).await;
            }
            sleep(BETWEEN_INPUTS).await;
        }
    }
}

pub(super) fn has_result(state: &Value) -> bool {
    state["page"]["result"].is_object()
}

pub(super) fn next_input(state: &Value) -> Option<Value> {
    let (ids, table) = (offered(&state["page"]), table(state));
    let first_of = |wanted: &[&str]| wanted.iter().find(|id| ids.contains(id)).map(|id| press(state, id));
    let board = &table["board"];
    let tap = |grid| Some(touch(state, &format!("at {}", free_cell(grid)?)));
    match table["kind"].as_str() {
        _ if has_result(state) => first_of(&["ready", "hall"]),
        None => first_of(&["ready"]),
        Some("tron") if board["isMoving"] == true && board["maySteer"] == true => {
            // Round and round, which soon ends on the rider's own trail.
            let heading = ["n", "e", "s", "w"][board["tick"].as_u64()? as usize / 4 % 4];
            Some(touch(state, &format!("steer {heading}")))
        }
        Some("tron") => first_of(&["resume"]),
        Some(_) if table["isOwnTurn"] != true => None,
        Some("cards") => first_of(&["play", "hint", "pass"]),
        Some("gomoku") => first_of(&["place", "gomoku-take-white"]).or_else(|| tap(&board["grid"])),
        Some("battleship") => first_of(&["sail", "fire"]).or_else(|| tap(&board["seas"][0]["grid"])),
        Some(kind) => panic!("no way to play {kind}"),
    }
}

pub(super) fn cells(grid: &Value) -> Vec<String> {
    let names = |key| list(&grid[key]).iter().filter_map(Value::as_str);
    names("rows").flat_map(|row| names("columns").map(move |column| format!("{column}{row}"))).collect()
}

/// The first of which a screen reader has nothing to say.
fn free_cell(grid: &Value) -> Option<String> {
    cells(grid).into_iter().find(|cell| list(&grid["cells"][cell]["says"]).is_empty())
}
