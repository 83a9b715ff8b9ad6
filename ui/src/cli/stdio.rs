//! `--stdio`: another program plays the seat.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Action, View,
        cards::{self, Objection},
    },
    room::{RoundView, wire::Request},
    text::Chat,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::input;
use crate::games::objection;

const MAX_QUEUED_LINES: usize = 64;

#[derive(Deserialize)]
pub(super) struct Order {
    r#move: Option<String>,
    chat: Option<String>,
}

pub(super) type Orders = mpsc::Receiver<Result<Order, String>>;

/// Reads on a thread of its own, which ends with the process.
pub(super) fn orders() -> Orders {
    let (sender, orders) = mpsc::channel(MAX_QUEUED_LINES);
    std::thread::spawn(move || input::lines().try_for_each(|order| sender.blocking_send(order).ok()));
    orders
}

pub(super) fn turn(round: &RoundView) -> Value {
    let view = round.view.serialize_bare(serde_json::value::Serializer).unwrap_or_default();
    let legal = round.view.legal_under(&round.info.setup.rules);
    let legal = legal.map(|legal| legal.iter().map(Action::to_string).collect::<Vec<_>>());
    json!({"event": "turn", "round": round.info.number, "seat": round.seat, "view": view, "legal": legal})
}

/// A refusal under an option that came after release 1. It is made here, because a host can send
/// only release 1's reasons, and those would mislead.
fn later_objection(round: &RoundView, action: &Action) -> Option<Objection> {
    let (View::Cards(view), Action::Cards(cards::Action::Play(named))) = (&round.view, action) else {
        return None;
    };
    let why = view.under(&round.info.setup.rules).judge(named.iter().copied().collect()).err()?;
    // Release 1's reason for a short straight is true, and scripts may expect it.
    (!matches!(why, Objection::Illegal(_) | Objection::ShortStraight)).then_some(why)
}

/// What a line asks for: each a request, or the reason why it is refused.
pub(super) fn requests(
    line: Result<Order, String>,
    round: Option<&RoundView>,
) -> Vec<Result<Request, String>> {
    let order = match line {
        Ok(Order { r#move: None, chat: None }) => return vec![Err(t!("cli-empty-line"))],
        Ok(order) => order,
        Err(cause) => return vec![Err(t!("cli-bad-line", cause = cause))],
    };
    let act = |text: String| {
        let round = round.ok_or_else(|| t!("refused-no-round"))?;
        let action = Action::parse(round.info.game(), &text).map_err(|_| t!("cli-unreadable-move"))?;
        if let Some(why) = later_objection(round, &action) {
            return Err(objection(why));
        }
        round.request(action).ok_or_else(|| t!("refused-not-playing"))
    };
    order
        .chat
        .map(|text| Ok(Request::Say(Chat::new(&text))))
        .into_iter()
        .chain(order.r#move.map(act))
        .collect()
}
