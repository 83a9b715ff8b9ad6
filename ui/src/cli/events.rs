//! A room's events as the command line prints them.

use std::io;

use parlor_assets::t;
use parlor_engine::room::{Event, RoundResult, Verdict, evening::MatchResult};
use serde_json::json;

use super::Output;
use crate::{describe, games, words};

pub(super) fn print(output: Output, event: &Event) -> io::Result<()> {
    match event {
        Event::Joined { room, seat } => {
            output.line(&json!({"event": "joined", "room": room, "seat": seat}), || match seat {
                Some(seat) => t!("cli-joined", title = room.as_str(), seat = seat.0),
                None => t!("cli-watching", title = room.as_str()),
            })
        }
        Event::Seated { seat } => output.line(&json!({"event": "seated", "seat": seat}), || {
            seat.map_or_else(|| t!("cli-unseated"), |seat| t!("cli-seated", seat = seat.0))
        }),
        Event::Started { round, game } => output
            .line(&json!({"event": "started", "round": round, "game": game.key()}), || {
                t!("cli-started", round = round, game = words::game(*game))
            }),
        Event::Moved { round, n, seat, what } => {
            let mut json =
                json!({"event": "moved", "round": round, "n": n, "seat": seat, "move": what.to_string()});
            for (field, value) in games::json_fields(what) {
                json[field] = value;
            }
            let text = games::printed(what);
            output.line(&json, || match seat {
                Some(seat) => t!("cli-moved", n = n, seat = seat.0, what = &text),
                None => t!("cli-ticked", n = n, what = &text),
            })
        }
        Event::Rewound { round, n } => {
            output.line(&json!({"event": "rewound", "round": round, "n": n}), || t!("cli-rewound", n = n))
        }
        // The node tells it as a `RoundResult`.
        Event::Finished { .. } => Ok(()),
        Event::Chat { from, text } => {
            output.line(&json!({"event": "chat", "from": from, "text": text}), || format!("<{from}> {text}"))
        }
        Event::Away { seat } => {
            output.line(&json!({"event": "away", "seat": seat}), || t!("cli-away", seat = seat.0))
        }
        Event::Back { seat } => {
            output.line(&json!({"event": "back", "seat": seat}), || t!("cli-back", seat = seat.0))
        }
        Event::HostChanged { host } => output.line(&json!({"event": "host_changed", "host": host}), || {
            t!("cli-host-changed", host = host.as_str())
        }),
        Event::Resumed => Ok(()),
        Event::Refused(why) => refused(output, &describe::refusal(why)),
        Event::Rejected(why) => refused(output, &words::rejection(*why)),
    }
}

pub(super) fn round_finished(output: Output, result: &RoundResult) -> io::Result<()> {
    let RoundResult { round, outcome, verdict, players, .. } = result;
    if let Some(verdict) = verdict {
        checked(output, *round, *verdict)?;
    }
    let (places, scores) = (json!(outcome.places), json!(outcome.scores));
    let json =
        json!({"event": "finished", "round": round, "places": places, "scores": scores, "players": players});
    output.line(&json, || {
        t!("cli-finished", round = round, places = places.to_string(), scores = scores.to_string())
    })
}

pub(super) fn match_finished(output: Output, result: &MatchResult) -> io::Result<()> {
    let standings: Vec<_> =
        result.standings.iter().map(|line| json!({"name": line.name, "score": line.score})).collect();
    output.line(&json!({"event": "match_finished", "standings": standings}), || {
        let lines: Vec<_> =
            result.standings.iter().map(|line| format!("{} {}", line.name, line.score)).collect();
        t!("cli-match-finished", standings = lines.join(", "))
    })
}

pub(super) fn refused(output: Output, reason: &str) -> io::Result<()> {
    output.line(&json!({"event": "refused", "reason": reason}), || t!("cli-refused", reason = reason))
}

/// An event of its own, since members can differ in it and `finished` is the same for all.
fn checked(output: Output, round: u32, verdict: Verdict) -> io::Result<()> {
    let result = match verdict {
        Verdict::Verified => "verified",
        Verdict::Unverified => "unverified",
        Verdict::Failed => "failed",
    };
    output.line(&json!({"event": "checked", "round": round, "result": result}), || {
        t!("cli-checked", round = round, result = result)
    })
}
