//! Who is winning: everyone who has played, best first, and then the others who are here.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::room::{
    Attendance, Player, RoomView,
    evening::{Contestant, Goal, Ranked},
};

use super::{Context, Message};
use crate::{
    games,
    screens::room::{self, Dialog, seat_menu, tags},
    theme::{self, Look},
    widgets::{self, Line, Portrait, bold, caption, chip, muted},
    words,
};

/// Past this, those who have not played and do not sit are only counted.
pub(in crate::screens::room) const MOST_ROWS: usize = 64;
const HEADING_HEIGHT: f32 = 60.0;
/// With the usual gap. Without it, six rows fit the smallest window.
const ROW_HEIGHT: f32 = 37.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Match,
    Game,
    AllGames,
}

pub(in crate::screens::room) struct Entry<'a> {
    pub(in crate::screens::room) who: Contestant,
    /// `None` for someone who has left.
    player: Option<&'a Player>,
    /// `None` until they have played.
    pub(in crate::screens::room) place: Option<usize>,
    /// `None` until they sit down.
    pub(in crate::screens::room) score: Option<String>,
}

/// The scopes that would each show something of their own. The first is the usual one.
pub(in crate::screens::room) fn scopes(room: &RoomView) -> Vec<Scope> {
    let standings = room.standings();
    let rounds = |lines: Vec<Ranked<'_>>| lines.iter().map(|line| u64::from(line.tally.rounds)).sum::<u64>();
    let in_game = rounds(standings.in_game(room.lobby.game()));
    let has_other_games = rounds(standings.across_games()) > in_game;
    let has_match = room.goal() != Goal::Open && (room.playing().is_some() || !room.sheet().is_empty());
    let mut scopes = Vec::new();
    if has_match {
        scopes.push(Scope::Match);
    }
    let in_match =
        room.sheet().ranked().iter().flat_map(|(_, line)| line.scores.iter().flatten()).count() as u64;
    // Right after a change of game, the evening so far says more than a column of zeros.
    let has_game = if has_match {
        in_game != in_match
    } else {
        in_game > 0 || room.playing().is_some() || !has_other_games
    };
    if has_game {
        scopes.push(Scope::Game);
    }
    if has_other_games {
        scopes.push(Scope::AllGames);
    }
    scopes
}

pub(in crate::screens::room) fn title(room: &RoomView, scope: Scope) -> String {
    match scope {
        _ if room.fixture().is_some() => t!("table-heading"),
        Scope::Match => t!("standings-match"),
        Scope::Game => t!("standings-tonight"),
        Scope::AllGames => t!("standings-all-games"),
    }
}

pub(super) fn view(context: Context<'_>, chosen: Option<Scope>, height: f32) -> Column<'_, room::Message> {
    let room = context.room;
    let scopes = scopes(room);
    let scope = chosen.filter(|scope| scopes.contains(scope)).unwrap_or(scopes[0]);
    let sheet = chip(t!("sheet-open"), Look::Plain, room::Message::Open(Dialog::Sheet)).padding([4, 10]);
    let heading = row![caption(title(room, scope)).width(Fill), sheet].align_y(Center);
    let tab = |&other: &Scope| {
        let label = match other {
            Scope::Match => t!("scope-match"),
            Scope::Game => t!("scope-game"),
            Scope::AllGames => t!("scope-all-games"),
        };
        widgets::tab(label, 0, other == scope, room::Message::Sidebar(Message::Rank(other)))
            .padding([3, 8])
            .into()
    };
    let tabs = (scopes.len() > 1).then(|| row(scopes.iter().map(tab)).spacing(4));

    let mut entries = entries(room, scope);
    let is_crowded = HEADING_HEIGHT + ROW_HEIGHT * entries.len() as f32 > height;
    let unlisted = entries.len().saturating_sub(MOST_ROWS);
    entries.truncate(MOST_ROWS);
    let lines = Column::with_children(entries.into_iter().map(|entry| line(context, entry)))
        .push((unlisted > 0).then(|| muted(t!("standings-more", count = unlisted)).size(12)))
        .push((scope == Scope::AllGames).then(|| muted(t!("standings-points-hint")).size(11)));
    column![heading, tabs, widgets::scroller(lines.spacing(if is_crowded { 0 } else { 6 }))].spacing(6)
}

pub(in crate::screens::room) fn entries(room: &RoomView, scope: Scope) -> Vec<Entry<'_>> {
    let lobby = &room.lobby;
    let entry = |place, who: &Contestant, score| Entry {
        who: who.clone(),
        player: lobby.players.iter().find(|player| who.is(player)),
        place: Some(place),
        score: Some(score),
    };
    let mut entries: Vec<_> = match scope {
        Scope::Match => {
            let lines = room.sheet().ranked().into_iter();
            lines.map(|(place, line)| entry(place, &line.who, words::number(line.total))).collect()
        }
        Scope::Game => {
            let lines = room.standings().in_game(lobby.game()).into_iter();
            lines.map(|line| entry(line.place, line.who, words::number(line.tally.score))).collect()
        }
        Scope::AllGames => {
            let lines = room.standings().across_games().into_iter();
            lines.map(|line| entry(line.place, line.who, words::points(line.tally.points()))).collect()
        }
    };
    for player in lobby.seated().chain(room.queue()).chain(lobby.spectators()) {
        if entries.iter().all(|entry| entry.player.is_none_or(|listed| listed.id != player.id)) {
            let zero = if scope == Scope::AllGames { words::points(0.0) } else { words::number(0) };
            let score = lobby.seat_of(player.id).map(|_| zero);
            entries.push(Entry { who: Contestant::of(player), player: Some(player), place: None, score });
        }
    }
    entries
}

fn line<'a>(
    context: Context<'a>,
    Entry { who, player, place, score }: Entry<'a>,
) -> Element<'a, room::Message> {
    let place_colour = if place == Some(1) { theme::highlight() } else { theme::muted() };
    let place =
        Line::bold(place.map(|place| place.to_string()).unwrap_or_default()).size(13).color(place_colour);
    let about = player.map_or_else(|| Line::muted(t!("tag-gone")), |player| about(context, player));
    let words = column![Line::bold(&who.name).size(13).fit(), about.size(11).fit()].width(Fill);
    let person = row![Portrait::of_contestant(context.room, &who).view(27.0), words]
        .spacing(8)
        .align_y(Center)
        .push(score.map(|score| bold(score).size(18)))
        .push(
            player
                .filter(|_| context.room.is_host())
                .and_then(|player| seat_menu::opener(context.room, player)),
        );
    row![container(place.fit()).width(16), person].spacing(2).align_y(Center).into()
}

fn about(Context { room, scene, bubbles, now, .. }: Context<'_>, player: &Player) -> Line {
    let seat = scene.and_then(|scene| Some((scene, scene.round.info.seat_of(player.id)?)));
    // A table that has no place for a bubble leaves it to the player's line here.
    let has_no_bubble =
        seat.is_some_and(|(scene, seat)| games::bubble_place(scene, seat, iced::Size::UNIT).is_none());
    if let Some(words) = bubbles.words_of(player.id).filter(|_| has_no_bubble) {
        return Line::bold(words).color(theme::tinted_text(player.tint));
    }
    let in_play = seat.filter(|(scene, _)| scene.round.outcome().is_none());
    let is_ready = room.playing().is_none()
        && !room.fixture().is_some_and(|fixture| fixture.is_over())
        && player.person().is_some_and(|person| person.ready)
        && room.lobby.seat_of(player.id).is_some();
    // There is room for a rating only while it is news. The lobby and a player's menu always have it.
    let rating = room.rating_of(player.id).filter(|shown| shown.change.is_some() && room.playing().is_none());
    let rating = rating.map(words::rating_in_short);
    // The viewer's own place in the queue has a line of its own, under the standings.
    let whereabouts =
        tags::whereabouts(room, player, now).filter(|_| player.id != room.me || room.my_seat().is_some());
    let parts = tags::roles(room, player)
        .into_iter()
        .chain(whereabouts)
        .chain(in_play.into_iter().flat_map(|(scene, seat)| games::about_seat(scene, seat)))
        .chain(is_ready.then(|| t!("tag-ready")))
        .chain(rating);
    let colour = if player.attendance() == Attendance::Here { theme::muted() } else { theme::bad() };
    Line::plain(words::list(parts)).color(colour)
}
