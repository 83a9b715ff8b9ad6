//! What players would shout about, and the points that change hands, found by comparing two views.

use std::collections::BTreeMap;

use parlor_engine::{
    games::{
        Rules, Seat,
        cards::{self, Cause, InstantWin, Move, Play, Reason, Standing, View},
    },
    room::RoundView,
};

use crate::words;

/// A view that is more moves ahead than this is a jump, as in a replay or after a lost link.
const MOST_MOVES_AT_ONCE: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Moment {
    pub(super) seat: Seat,
    pub(super) kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Chop,
    Bomb,
    Airplane,
    LastCard,
    /// After so many others.
    Out(u8),
    /// Where that takes the worst place.
    OutOnTwo,
    Frozen,
    ShutOut,
    /// Đền bài.
    PaysForAll,
    InstantWin(InstantWin),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Transfer {
    pub(super) from: Seat,
    pub(super) to: Seat,
    pub(super) points: i32,
}

/// `None` if `now` does not simply follow on from `before`.
pub(super) fn new_moves<'a>(before: &View, now: &'a View) -> Option<&'a [(Seat, Move)]> {
    now.history.strip_prefix(&before.history[..]).filter(|moves| moves.len() <= MOST_MOVES_AT_ONCE)
}

/// In the order in which they are shown. A deal's first view has no `before`.
pub(super) fn between(before: Option<&View>, now: &View, rules: &Rules) -> Vec<Moment> {
    let Some(before) = before else { return instant_win(now).into_iter().collect() };
    let Some(moves) = new_moves(before, now) else { return Vec::new() };
    let mut moments = Vec::new();
    for &(seat, what) in moves {
        if let Move::Play(play) = what {
            moments.extend(of_play(play, now, rules).map(|kind| Moment { seat, kind }));
        }
    }
    let players = Seat::all(now.table.players.len()).zip(before.table.players.iter().zip(&now.table.players));
    let mut of_seats: Vec<_> =
        players.filter_map(|(seat, (&was, &is))| Some(Moment { seat, kind: of_player(was, is)? })).collect();
    // Going out is what freezes the others.
    of_seats.sort_by_key(|moment| moment.kind == Kind::Frozen);
    moments.extend(of_seats);
    for charge in now.under(rules).charges().into_iter().skip(before.payments.len()) {
        match charge.cause {
            Cause::Reason(Reason::ShutOut) => moments.push(Moment { seat: charge.from, kind: Kind::ShutOut }),
            Cause::Feeding => moments.push(Moment { seat: charge.from, kind: Kind::PaysForAll }),
            _ => {}
        }
    }
    // One shout does for all who are frozen together, and one for all that a feeder repays.
    moments.dedup_by(|one, other| one == other || one.kind == Kind::Frozen && other.kind == Kind::Frozen);
    moments.retain(|moment| moment.seat.index() < now.table.players.len());
    moments
}

/// Whom a moment is about. One shout is for all who are frozen.
pub(super) fn names(moment: Moment, view: &View, round: &RoundView) -> String {
    let is_named = |seat: &Seat| match moment.kind {
        Kind::Frozen => view.table.players[seat.index()].standing == Standing::Frozen,
        _ => *seat == moment.seat,
    };
    words::list(Seat::all(view.table.players.len()).filter(is_named).map(|seat| round.name(seat).to_owned()))
}

fn instant_win(view: &View) -> Option<Moment> {
    let winner = view.table.players.iter().position(|player| player.standing == Standing::Out(0))?;
    Some(Moment { seat: Seat(winner as u8), kind: Kind::InstantWin(view.instant_win?) })
}

fn of_play(play: Play, view: &View, rules: &Rules) -> Option<Kind> {
    let mut answers = view.table.trick.windows(2).chain(view.table.last_trick.windows(2));
    let beaten = answers.find(|pair| pair[1].1 == play).map(|pair| pair[0].1);
    match play.kind {
        _ if beaten.is_some_and(|beaten| view.under(rules).is_chop(beaten, play)) => Some(Kind::Chop),
        cards::Kind::Bomb => Some(Kind::Bomb),
        cards::Kind::Triples(2..) => Some(Kind::Airplane),
        _ => None,
    }
}

fn of_player(was: cards::Player, is: cards::Player) -> Option<Kind> {
    match is.standing {
        _ if was.standing != Standing::Playing => None,
        Standing::Playing => (is.cards == 1 && was.cards > 1).then_some(Kind::LastCard),
        Standing::Out(before) => Some(Kind::Out(before)),
        Standing::Sunk(_) => (is.cards == 0).then_some(Kind::OutOnTwo),
        Standing::Frozen => Some(Kind::Frozen),
    }
}

/// What each seat owes each other so far, by payer and payee. A chop or a bomb counts from when it is
/// played, although the rules collect it only when its trick ends.
fn debts(view: &View, rules: &Rules) -> BTreeMap<(Seat, Seat), i32> {
    let mut debts = BTreeMap::new();
    let seats = view.table.players.len();
    for payment in view.payments.iter().chain(&view.under(rules).stakes()) {
        if payment.from.index() < seats && payment.to.index() < seats {
            *debts.entry((payment.from, payment.to)).or_default() += i32::from(payment.points);
        }
    }
    debts
}

/// What each seat has won in this deal so far.
pub(super) fn winnings(view: &View, rules: &Rules) -> Vec<i32> {
    let mut winnings = vec![0; view.table.players.len()];
    for ((from, to), points) in debts(view, rules) {
        winnings[from.index()] -= points;
        winnings[to.index()] += points;
    }
    winnings
}

/// The points that have changed hands. Those of a chop that is chopped in turn go back.
pub(super) fn transfers(before: Option<&View>, now: &View, rules: &Rules) -> Vec<Transfer> {
    let is_news = before.map_or(now.instant_win.is_some(), |before| new_moves(before, now).is_some());
    if !is_news {
        return Vec::new();
    }
    let mut changes = debts(now, rules);
    for (seats, points) in before.map(|before| debts(before, rules)).unwrap_or_default() {
        *changes.entry(seats).or_default() -= points;
    }
    let transfer = |((from, to), points): ((Seat, Seat), i32)| match points {
        0 => None,
        1.. => Some(Transfer { from, to, points }),
        _ => Some(Transfer { from: to, to: from, points: -points }),
    };
    changes.into_iter().filter_map(transfer).collect()
}
