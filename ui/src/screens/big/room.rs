//! A single room on the big screen: its table, who is winning, and who waits for a seat.

use iced::{
    Center, Element, Fill,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::Seat,
    node::{PhoneGate, Visit},
    room::{
        Player, RoomView, RoundView,
        evening::{Contestant, Goal},
    },
};

use super::{
    Message, Moment, finale,
    page::{self, Banner, GUTTER, Leaf, Page},
    ranking::{self, Rank},
    tiles::{self, Contender, Tile},
};
use crate::{
    describe,
    screens::room::{next, stage::round_for_table},
    theme,
    widgets::{Line, Portrait, bold},
    words,
};

const RANKING_WIDTH: f32 = 380.0;

pub(super) fn has_pages(room: &RoomView) -> bool {
    ranks(room).len() > ranking::MOST_ROWS
}

pub(super) fn page(visit: &Visit, moment: Moment) -> Page<'_> {
    let room = &*visit.room;
    let round = round_for_table(room);
    let number = round.map(|round| t!("round-number", number = round.info.number));
    let about =
        [describe::rules(&room.lobby.rules)].into_iter().chain(describe::match_progress(room).or(number));
    let body = if room.sheet().is_finished() && !moment.shows_play {
        finale::view(&ranks(room), room.lobby.game(), moment.turns)
    } else {
        let heading = if shows_match(room) { t!("standings-match") } else { t!("standings-tonight") };
        let heading = bold(heading).size(17).color(theme::muted());
        let side = column![heading, ranking::view(&ranks(room), moment.turns), queue(room)];
        let tile = round.map_or_else(|| seating(room), |round| playing(room, round, moment));
        let table = tiles::boards(vec![tile], room.lobby.game(), &Leaf::of(1, 1, 0));
        row![side.spacing(8).width(RANKING_WIDTH), table].spacing(GUTTER).into()
    };
    Page {
        title: room.lobby.title.to_string(),
        about: words::list(about),
        corner: page::way_in(&visit.addresses, room.lobby.locked)
            .filter(|_| !room.is_private() && !room.lets_phones_join()),
        phones: PhoneGate::of_room(visit),
        banners: Vec::from_iter(visit.trouble.is_some().then(|| Banner::Trouble(t!("big-room-lost")))),
        body,
        // It keeps its line during a round, so that the board keeps its size.
        foot: Some(if room.playing().is_none() { next::status(room, moment.now) } else { " ".into() }),
    }
}

fn shows_match(room: &RoomView) -> bool {
    room.sheet().is_finished() || room.goal() != Goal::Open && !room.sheet().is_empty()
}

/// Those who have played, best first, and then those who have only sat down.
fn ranks(room: &RoomView) -> Vec<Rank> {
    let lines: Vec<(usize, &Contestant, i32)> = if shows_match(room) {
        room.sheet().ranked().into_iter().map(|(place, line)| (place, &line.who, line.total)).collect()
    } else {
        let tonight = room.standings().in_game(room.lobby.game());
        tonight.into_iter().map(|line| (line.place, line.who, line.tally.score)).collect()
    };
    let rank = |place, who: &Contestant, score| Rank {
        place,
        portrait: Portrait::of_contestant(room, who),
        name: who.name.to_string(),
        marks: Vec::new(),
        score: words::number(score),
        has_gone: !room.lobby.players.iter().any(|player| who.is(player)),
    };
    let is_new =
        |player: &&Player| !room.sheet().is_finished() && !lines.iter().any(|(_, who, _)| who.is(player));
    let newcomers =
        room.lobby.seated().filter(is_new).map(|player| rank(lines.len() + 1, &Contestant::of(player), 0));
    lines.iter().map(|&(place, who, score)| rank(place, who, score)).chain(newcomers).collect()
}

fn queue<'a>(room: &RoomView) -> Option<Element<'a, Message>> {
    let queue = room.queue();
    let (first, others) = queue.split_first()?;
    let others: Vec<_> = others.iter().map(|player| player.name.as_str()).collect();
    let names = column![
        Line::bold(t!("big-next-in-line", name = first.name.as_str())).size(24).fit(),
        (!others.is_empty()).then(|| Line::muted(t!("big-then", names = others.join(", "))).size(19).fit()),
    ];
    let content = row![Portrait::of_player(room, first).view(38.0), names.width(Fill)];
    Some(container(content.spacing(12).align_y(Center)).padding([10, 14]).style(theme::call_out(12.0)).into())
}

fn seating<'a>(room: &RoomView) -> Tile<'a> {
    let contender = |player: &Player| Contender {
        name: player.name.to_string(),
        tint: player.tint,
        portrait: Portrait::of_player(room, player),
        figure: player.is_ready().then(|| t!("tag-ready")),
        has_won: false,
    };
    let players = room.lobby.seated().map(contender).collect();
    Tile { label: words::game(room.lobby.game()), result: None, players, round: None }
}

fn playing<'a>(room: &RoomView, round: &'a RoundView, moment: Moment) -> Tile<'a> {
    let outcome = round.outcome();
    let winner = outcome.and_then(|outcome| outcome.winner());
    let lineup = Seat::all(round.info.lineup.len()).zip(&round.info.lineup);
    let players = lineup.map(|(seat, entrant)| Contender {
        name: entrant.name.to_string(),
        tint: entrant.tint,
        portrait: Portrait::of_entrant(room, entrant),
        figure: outcome
            .filter(|outcome| outcome.places.len() > 2)
            .map(|outcome| words::place(outcome.places[seat.index()])),
        has_won: winner == Some(seat),
    });
    let result = outcome.map(|_| match winner {
        Some(seat) => t!("result-winner", name = words::shortened(round.name(seat), 14)),
        None => t!("result-draw"),
    });
    let to_move = round.status.acting().first();
    let left =
        to_move.and_then(|&seat| room.turn_left(seat, moment.now).or(room.clock_left(seat, moment.now)));
    let label = left.map(|left| words::clock(words::seconds(left))).unwrap_or_default();
    Tile { label, result, players: players.collect(), round: Some(round) }
}
