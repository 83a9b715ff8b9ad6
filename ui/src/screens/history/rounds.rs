//! Lists of past rounds, each with its result and what it did to the player's rating.

use std::time::Duration;

use iced::{
    Center, Color, Element, Fill, Right,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::store::{ListedRound, PastRound};

use super::Message;
use crate::{
    theme::{self, Look},
    widgets::{Line, chip, heading, muted},
    words,
};

/// A break this long ends an evening. Midnight does not.
const BREAK: Duration = Duration::from_secs(6 * 60 * 60);

/// Tonight's rounds, and then the earlier ones. `rounds` are newest first.
pub(super) fn by_evening(rounds: &[ListedRound], now_ms: u64) -> Column<'_, Message> {
    let times = rounds.iter().map(|listed| listed.round.finished_ms);
    let (tonight, earlier) = rounds.split_at(count_tonight(times, now_ms));
    let mut parts = Column::new();
    if !tonight.is_empty() {
        let finished = || tonight.iter().filter(|listed| !listed.is_walkout);
        let wins = finished().filter(|listed| is_won(&listed.round)).count();
        let tally = muted(t!("history-tally", rounds = finished().count(), wins = wins));
        parts = parts.push(row![heading(t!("history-tonight")), tally].spacing(14).align_y(Center));
        parts = parts.push(card(tonight, "%H:%M"));
    }
    if !earlier.is_empty() {
        parts = parts.push(heading(t!("history-earlier"))).push(card(earlier, words::DATE_AND_TIME));
    }
    parts
}

pub(super) fn of_one_game(rounds: &[ListedRound]) -> Column<'_, Message> {
    let line =
        |listed: &ListedRound| narrow(listed, words::moment(listed.round.finished_ms, words::DATE_AND_TIME));
    Column::with_children(rounds.iter().map(line)).spacing(14)
}

/// A round that is narrow enough for the sidebar.
pub(super) fn narrow<'a>(listed: &ListedRound, when: String) -> Element<'a, Message> {
    let title = row![result(listed).fit(), change(listed).size(13).fit()].spacing(8).align_y(Center);
    let about = column![title, Line::plain(rivals(&listed.round)).size(13).fit(), muted(when).size(12)];
    row![about.width(Fill), column(ways_in(listed)).spacing(4).align_x(Right)]
        .spacing(8)
        .align_y(Center)
        .into()
}

/// How many of these times, which are newest first, follow one another without a break until now.
fn count_tonight(times_ms: impl Iterator<Item = u64>, now_ms: u64) -> usize {
    let (mut count, mut later) = (0, now_ms);
    for time in times_ms {
        if Duration::from_millis(later.abs_diff(time)) >= BREAK {
            break;
        }
        count += 1;
        later = time;
    }
    count
}

fn card<'a>(rounds: &[ListedRound], time_format: &str) -> Element<'a, Message> {
    let line = |listed: &ListedRound| {
        let round = &listed.round;
        let when = words::moment(round.finished_ms, time_format);
        let about = column![
            Line::bold(words::game(round.game)).fit(),
            Line::muted(words::list([when, rivals(round)])).size(13).fit()
        ];
        row![
            result(listed).size(15).fit().width(92),
            about.width(Fill),
            change(listed).fit().width(96).align_x(Right),
            container(row(ways_in(listed)).spacing(6)).width(180).align_x(Right),
        ]
        .spacing(12)
        .align_y(Center)
        .into()
    };
    let lines = Column::with_children(rounds.iter().map(line)).spacing(12);
    container(lines).padding([14, 16]).style(theme::card).into()
}

fn is_won(round: &PastRound) -> bool {
    round.outcome.winner() == Some(round.seat)
}

fn result(listed: &ListedRound) -> Line {
    if listed.is_walkout {
        return Line::bold(t!("history-left")).color(theme::muted());
    }
    let round = &listed.round;
    let colour = if is_won(round) { theme::highlight() } else { theme::muted() };
    Line::bold(words::result(&round.outcome, round.seat)).color(colour)
}

fn change(listed: &ListedRound) -> Line {
    match listed.change {
        Some(change) => Line::bold(words::rating_change(change)).color(colour_of(change)),
        None => Line::muted(t!("history-unrated")).size(13),
    }
}

fn colour_of(change: i32) -> Color {
    match change {
        ..0 => theme::bad(),
        0 => theme::muted(),
        1.. => theme::good(),
    }
}

fn rivals(round: &PastRound) -> String {
    let others = round.names.iter().enumerate().filter(|&(index, _)| index != round.seat.index());
    t!("history-against", names = others.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", "))
}

/// A round that the player walked out of has no record.
fn ways_in<'a>(listed: &ListedRound) -> Vec<Element<'a, Message>> {
    if listed.is_walkout {
        return Vec::new();
    }
    vec![
        chip(t!("review"), Look::Plain, Message::Review(listed.key, listed.round.seat)).into(),
        chip(t!("replay"), Look::Plain, Message::Replay(listed.key)).into(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evening_runs_past_midnight_and_ends_at_a_long_break() {
        let count = |hours: &[u64], now: u64| {
            count_tonight(hours.iter().map(|hour| hour * 3_600_000), now * 3_600_000)
        };
        assert_eq!(count(&[25, 23, 19, 12, 11], 26), 3);
        assert_eq!(count(&[25, 23], 33), 0);
        assert_eq!(count(&[500, 25], 26), 0, "a clock that was set wrong");
    }
}
