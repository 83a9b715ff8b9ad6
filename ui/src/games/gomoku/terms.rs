//! Gomoku's terms.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Rules,
        gomoku::{Choice, Colour, End, Foul, Illegal, Move, Point, Purpose, View},
    },
    room::RoundView,
};

use crate::words;

pub(super) fn summary(rules: &Rules) -> String {
    t!(
        "gomoku-summary",
        variant = words::rule_value(rules.game(), "variant", rules.get("variant")),
        size = rules.get("size")
    )
}

pub(super) fn moved(name: &str, what: Move) -> String {
    match what {
        Move::Place(point) => t!("log-played", name = name, what = point.to_string()),
        Move::Choose(Choice::Black) => t!("gomoku-log-black", name = name),
        Move::Choose(Choice::White) => t!("gomoku-log-white", name = name),
        Move::Choose(Choice::AddTwo) => t!("gomoku-log-add-two", name = name),
        Move::Draw => t!("gomoku-log-draw", name = name),
    }
}

pub(super) fn illegal(why: Illegal) -> String {
    match why {
        Illegal::NotYourTurn => t!("refused-not-your-turn"),
        Illegal::OffBoard => t!("gomoku-off-board"),
        Illegal::Occupied(point) => t!("gomoku-occupied", point = point.to_string()),
        Illegal::Forbidden(point, foul) => {
            let foul = match foul {
                Foul::Overline => t!("gomoku-overline"),
                Foul::DoubleFour => t!("gomoku-double-four"),
                Foul::DoubleThree => t!("gomoku-double-three"),
            };
            t!("gomoku-forbidden", point = point.to_string(), foul = foul)
        }
        Illegal::ChooseFirst => t!("gomoku-choose-first"),
        Illegal::NoSuchChoice => t!("gomoku-no-such-choice"),
        Illegal::AlreadyAsked => t!("gomoku-already-asked"),
        Illegal::NothingToTakeBack => t!("gomoku-nothing-to-take-back"),
        Illegal::NoOffer => t!("gomoku-no-offer"),
    }
}

pub(super) fn colour(colour: Colour) -> String {
    match colour {
        Colour::Black => t!("gomoku-black"),
        Colour::White => t!("gomoku-white"),
    }
}

/// Why a hint is given.
pub(super) fn purpose(point: Point, purpose: Purpose) -> String {
    let id = match purpose {
        Purpose::MakesFive => "gomoku-why-five",
        Purpose::BlocksFour => "gomoku-why-blocks-four",
        Purpose::MakesOpenFour => "gomoku-why-open-four",
        Purpose::MakesFourAndThree => "gomoku-why-four-and-three",
        Purpose::MakesFour => "gomoku-why-four",
        Purpose::BlocksThree => "gomoku-why-blocks-three",
        Purpose::MakesTwoThrees => "gomoku-why-two-threes",
        Purpose::MakesThree => "gomoku-why-three",
        Purpose::SpoilsFork => "gomoku-why-spoils-fork",
        Purpose::Hinders => "gomoku-why-hinders",
        _ => "gomoku-why-builds",
    };
    t!(id, point = point.to_string())
}

/// How a round that is over has ended.
pub(super) fn ending(round: &RoundView, view: &View) -> String {
    let name = |point: Option<&Point>| point.map(Point::to_string).unwrap_or_default();
    match &view.end {
        Some(End::Five { line, .. }) => t!("gomoku-five", from = name(line.first()), to = name(line.last())),
        Some(End::Forfeit { loser, why }) => words::forfeit(round.name(*loser), *why),
        Some(End::Agreed) => t!("gomoku-agreed"),
        Some(End::FullBoard) | None => t!("gomoku-full-board"),
    }
}
