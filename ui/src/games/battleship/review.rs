//! What a review of Battleship says.

use iced::Element;
use parlor_assets::t;
use parlor_engine::{
    games::{
        self, Seat,
        battleship::{Answer, Move, Odds, Shot, View},
    },
    review::{
        self, Note, Turn,
        battleship::{Fault, Findings},
    },
};

use super::{Battleship, table, terms};
use crate::{
    games::review::{Comment, GameReview, Study},
    theme,
    widgets::graph::{Graph, Series},
    words::{self, review::percent},
};

fn findings(study: Study<'_>) -> Option<&Findings> {
    if let review::Findings::Battleship(findings) = &study.review.findings { Some(findings) } else { None }
}

/// Those that the player of the move on show faced.
pub(super) fn odds(study: Study<'_>) -> Option<&Odds> {
    findings(study)?.odds.get(study.n - 1)?.as_ref()
}

fn shots(turn: &Turn) -> &[Shot] {
    if let games::Move::Battleship(Move(shots)) = &turn.what { shots } else { &[] }
}

impl GameReview for Battleship {
    type View = View;

    fn diagram<'a, Message: 'a>(study: Study<'a>, before: &'a View) -> Element<'a, Message> {
        table::diagram(study, before)
    }

    fn comment(study: Study<'_>, before: &View) -> Comment {
        let name = study.turn.seat.map_or("", |seat| study.round.name(seat));
        let headline = format!("{}. {}", study.n, crate::games::moved(name, &study.turn.what));
        let sentences = match (study.note, odds(study), before.target()) {
            (Some(note), ..) => {
                let better = note.better.first().map(terms::at).unwrap_or_default();
                vec![Self::reason(note), t!("battleship-review-better", cells = better)]
            }
            (None, Some(odds), Some(target)) => {
                let chances = shots(study.turn).iter().map(|shot| odds.at(shot.cell));
                let best = target.open(before.variant).map(|cell| odds.at(cell)).max().unwrap_or(0);
                let chance = percent(chances.max().unwrap_or(0));
                vec![t!("battleship-review-chance", chance = chance, best = percent(best))]
            }
            _ => Vec::new(),
        };
        Comment { headline, sentences }
    }

    /// Each player's hits so far, beside a thin line for the hits that their aim deserved.
    fn graph(study: Study<'_>) -> Option<(String, Graph)> {
        let all_odds = &findings(study)?.odds;
        let mut series = Vec::new();
        for (seat, entrant) in Seat::all(2).zip(&study.round.info.lineup) {
            let (mut hits, mut deserved) = (0.0, 0.0);
            let (mut made, mut expected) = (vec![(0, hits)], vec![(0, deserved)]);
            for ((n, turn), odds) in study.review.course.numbered().zip(all_odds) {
                let Some(odds) = odds.as_ref().filter(|_| turn.seat == Some(seat)) else { continue };
                for shot in shots(turn) {
                    hits += f32::from(shot.answer != Answer::Miss);
                    deserved += f32::from(odds.at(shot.cell)) / f32::from(Odds::CERTAIN);
                }
                made.push((n, hits));
                expected.push((n, deserved));
            }
            let colour = theme::tinted_text(entrant.tint);
            series.push(Series { values: expected, colour: colour.scale_alpha(0.55), width: 1.0 });
            series.push(Series { values: made, colour, width: 2.2 });
        }
        let top =
            series.iter().flat_map(|series| &series.values).map(|&(_, value)| value).fold(1.0, f32::max);
        let ends = [String::new(), t!("battleship-review-thin-line")];
        Some((
            t!("battleship-review-graph"),
            Graph { series, range: (0.0, top), level: None, ends, dots: Vec::new() },
        ))
    }

    fn performance(study: Study<'_>, seat: Seat) -> Option<String> {
        let gunner = findings(study)?.gunners.get(seat.index())?;
        let luck = (gunner.luck() as f32 / f32::from(Odds::CERTAIN)).round() as i32;
        Some(t!(
            "battleship-review-gunner",
            skill = gunner.skill(),
            luck = words::gain(luck),
            count = luck.abs()
        ))
    }

    fn label(note: &Note) -> String {
        terms::at(&note.played)
    }

    fn reason(note: &Note) -> String {
        let review::Reason::Battleship(reason) = &note.reason else { return String::new() };
        let id = match reason.fault {
            Fault::NoRoom => "battleship-reason-no-room",
            Fault::LeftWounded => "battleship-reason-left-wounded",
            _ => "battleship-reason-unlikely",
        };
        t!(id, chance = percent(reason.chance), best = percent(reason.best_chance))
    }
}
