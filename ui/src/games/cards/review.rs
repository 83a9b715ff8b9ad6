//! What a review of a deal says.

use iced::Element;
use parlor_assets::t;
use parlor_engine::{
    games::{
        self, Seat,
        cards::{Action, Judgement, Position, View, Why},
    },
    review::{Findings, Note, Reason},
};

use super::{CardGames, reasons, table, terms};
use crate::{
    games::review::{Comment, GameReview, Study},
    theme,
    widgets::graph::{Dot, Graph, Series},
    words::review::{self as verdicts, percent},
};

/// Of move `n`, if its player had a choice.
fn judgement(study: Study<'_>, n: usize) -> Option<&Judgement> {
    let Findings::Cards(findings) = &study.review.findings else { return None };
    findings.judgements.get(n - 1)?.as_ref()
}

fn named(action: &Action) -> String {
    match action {
        Action::Pass => t!("cards-pass"),
        Action::Play(cards) => terms::spelled(cards.iter().copied()),
    }
}

/// What speaks for the better choice and not for the played one. Otherwise it would explain nothing.
fn merit(judgement: &Judgement, note: &Note, position: Position<'_>) -> Option<Why> {
    let games::Action::Cards(played) = &note.played else { return None };
    if judgement.why != Why::NoSimpleReason && position.why(played) != Some(judgement.why) {
        return Some(judgement.why);
    }
    judgement.flaw.is_none().then_some(Why::NoSimpleReason)
}

/// What the better choice would have changed: the chance of coming first, or else only the points.
fn stakes(judgement: &Judgement) -> String {
    let (played, best) = (judgement.after_played, judgement.after_best);
    let (chance, best_chance) = (percent(played.first_per_mille), percent(best.first_per_mille));
    if best_chance >= chance + 3 {
        return t!("cards-review-chances", chance = chance, best = best_chance);
    }
    let points = (best.points_in_hundredths - played.points_in_hundredths) as f32 / 100.0;
    t!("cards-review-points", points = format!("{points:.1}"))
}

impl GameReview for CardGames {
    type View = View;

    fn diagram<'a, Message: 'a>(study: Study<'a>, before: &'a View) -> Element<'a, Message> {
        table::diagram(study, before)
    }

    fn comment(study: Study<'_>, before: &View) -> Comment {
        let name = study.turn.seat.map_or("", |seat| study.round.name(seat));
        let headline = format!("{}. {}", study.n, crate::games::moved(name, &study.turn.what));
        let sentences = match (judgement(study, study.n), study.note) {
            (Some(judgement), Some(note)) => {
                let position = before.under(&study.round.info.setup.rules);
                let flaw = judgement.flaw.and_then(reasons::flaw);
                let better = t!("cards-review-better", what = named(&judgement.best));
                let merit = merit(judgement, note, position).map(reasons::why);
                let advice = [better].into_iter().chain(merit).collect::<Vec<_>>().join(" ");
                flaw.into_iter().chain([advice, stakes(judgement)]).collect()
            }
            (Some(judgement), None) if judgement.cost == 0 => {
                vec![t!("cards-review-best"), reasons::why(judgement.why)]
            }
            (Some(judgement), None) if judgement.is_clear => {
                let flaw = judgement.flaw.and_then(reasons::flaw);
                flaw.into_iter().chain([t!("cards-review-slightly", what = named(&judgement.best))]).collect()
            }
            (Some(_), None) => vec![t!("cards-review-fine")],
            (None, _) if matches!(study.turn.what, games::Move::Cards(_)) => vec![t!("cards-review-forced")],
            (None, _) => Vec::new(),
        };
        Comment { headline, sentences }
    }

    /// For the player of the move on show, since each player knew different cards.
    fn graph(study: Study<'_>) -> Option<(String, Graph)> {
        let seat = study.turn.seat?;
        let chance =
            |n| judgement(study, n).map(|judgement| f32::from(judgement.after_played.first_per_mille));
        let own = study.review.course.numbered().filter(|(_, turn)| turn.seat == Some(seat));
        let notes = study.review.notes.iter().filter(|note| note.seat == seat);
        let dot = |note: &Note| {
            Some(Dot { n: note.n, value: chance(note.n)?, colour: verdicts::colour(note.verdict) })
        };
        let values = own.filter_map(|(n, _)| Some((n, chance(n)?))).collect();
        let graph = Graph {
            series: vec![Series { values, colour: theme::highlight(), width: 2.0 }],
            range: (0.0, 1_000.0),
            level: Some(0.0),
            ends: [String::new(), study.round.name(seat).to_owned()],
            dots: notes.filter_map(dot).collect(),
        };
        Some((t!("cards-review-graph"), graph))
    }

    fn performance(study: Study<'_>, seat: Seat) -> Option<String> {
        Some(verdicts::tally(study.review, seat))
    }

    fn label(note: &Note) -> String {
        if let games::Action::Cards(action) = &note.played { named(action) } else { String::new() }
    }

    fn reason(note: &Note) -> String {
        let Reason::Cards(judgement) = &note.reason else { return String::new() };
        let flaw = judgement.flaw.and_then(reasons::flaw);
        flaw.into_iter().chain([stakes(judgement)]).collect::<Vec<_>>().join(" ")
    }
}
