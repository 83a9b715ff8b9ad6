//! What a review of a ride says.

use iced::Element;
use parlor_assets::t;
use parlor_engine::{
    games::{
        self, Seat,
        tron::{
            Heading, View,
            review::{Turn, Why},
        },
    },
    review::{Findings, Note, Reason},
};

use super::{Tron, table};
use crate::{
    games::review::{Comment, GameReview, Study},
    theme,
    widgets::graph::{Dot, Graph, Series},
    words::{self, review as verdicts},
};

pub(super) fn turn(note: &Note) -> Option<&Turn> {
    if let Reason::Tron(turn) = &note.reason { Some(turn) } else { None }
}

/// As it is on the screen.
fn way(heading: Heading) -> String {
    t!(match heading {
        Heading::North => "tron-review-up",
        Heading::East => "tron-review-right",
        Heading::South => "tron-review-down",
        Heading::West => "tron-review-left",
    })
}

/// Before each turn, and then by seat.
fn territories(study: Study<'_>) -> &[Vec<u32>] {
    if let Findings::Tron(findings) = &study.review.findings { &findings.territories } else { &[] }
}

impl GameReview for Tron {
    type View = View;

    fn diagram<'a, Message: 'a>(study: Study<'a>, before: &'a View) -> Element<'a, Message> {
        table::diagram(study, before)
    }

    fn comment(study: Study<'_>, before: &View) -> Comment {
        if let Some((note, turn)) = study.note.and_then(|note| Some((note, turn(note)?))) {
            let id = if turn.is_decisive { "tron-review-lost" } else { "tron-review-costly" };
            let better = turn.better.first().map(|better| {
                let rival = study.round.name(better.rival);
                t!(
                    "tron-review-better",
                    way = way(better.heading),
                    cells = better.cells,
                    name = rival,
                    theirs = better.rival_cells
                )
            });
            return Comment {
                headline: t!(id, name = study.round.name(note.seat), way = way(turn.taken.heading)),
                sentences: [Self::reason(note)].into_iter().chain(better).collect(),
            };
        }
        let headline = match (study.turn.seat, &study.turn.what) {
            (Some(seat), games::Move::Forfeit(why)) => words::forfeit(study.round.name(seat), *why),
            _ => t!(
                "tron-review-time",
                seconds = format!("{:.1}", before.ticks as f32 / f32::from(before.speed))
            ),
        };
        let cells = territories(study).get(study.n - 1).into_iter().flatten();
        let leader = Seat::all(before.arena.riders.len()).zip(cells).max_by_key(|&(_, cells)| cells);
        let lead = leader
            .map(|(seat, &cells)| t!("tron-review-leader", name = study.round.name(seat), cells = cells));
        Comment { headline, sentences: [t!("tron-review-shading")].into_iter().chain(lead).collect() }
    }

    fn graph(study: Study<'_>) -> Option<(String, Graph)> {
        let territories = territories(study);
        let cells = |n: usize, seat: Seat| Some(*territories.get(n - 1)?.get(seat.index())? as f32);
        let lineup = &study.round.info.lineup;
        let line = |seat: Seat| Series {
            values: (1..=territories.len()).filter_map(|n| Some((n, cells(n, seat)?))).collect(),
            colour: theme::tinted_text(lineup[seat.index()].tint),
            width: if study.reader.is_none_or(|reader| reader == seat) { 2.2 } else { 1.2 },
        };
        let dot = |note: &Note| {
            Some(Dot { n: note.n, value: cells(note.n, note.seat)?, colour: verdicts::colour(note.verdict) })
        };
        let top = territories.iter().flatten().copied().max().unwrap_or(1);
        let graph = Graph {
            series: Seat::all(lineup.len()).map(line).collect(),
            range: (0.0, top as f32),
            level: None,
            ends: [String::new(), top.to_string()],
            dots: study.review.notes.iter().filter_map(dot).collect(),
        };
        Some((t!("tron-review-graph"), graph))
    }

    /// Eight riders would leave no room for the rest, and the floor shows their names and colours.
    fn performance(_: Study<'_>, _: Seat) -> Option<String> {
        None
    }

    fn label(note: &Note) -> String {
        turn(note).map(|turn| way(turn.taken.heading)).unwrap_or_default()
    }

    fn reason(note: &Note) -> String {
        let Some(Turn { why, taken, .. }) = turn(note) else { return String::new() };
        let id = match why {
            Why::HeadOn(_) => "head-on",
            Why::Crashed => "crashed",
            Why::ClosingWalls => "closing-walls",
            Why::SmallerSpace => "smaller-space",
            Why::WastedSpace => "wasted-space",
            Why::CutOff => "cut-off",
            _ => "gave-ground",
        };
        t!(&format!("tron-reason-{id}"), cells = taken.cells)
    }
}
