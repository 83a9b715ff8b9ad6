//! The live list of tournaments and rooms.

use std::time::Duration;

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, mouse_area, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::{Command, Join, Nearby, Participation, RoomAdvert, Table, Target, TournamentAdvert},
    protocol::Password,
    room::{Grade, RoomId},
};

use super::{
    room_card::{self, Entry},
    tournament,
};
use crate::{
    effect::Effect,
    theme,
    widgets::{self, bold, muted},
    words,
};

const GAP: f32 = 5.0;

#[derive(Default)]
pub(crate) struct List {
    /// In the order shown, each with whether it is still on the network.
    rows: Vec<(Listing, bool)>,
    /// While the pointer is on the list, rows neither move nor go.
    is_pointed_at: bool,
    game: Option<GameId>,
    grade: Option<Grade>,
}

enum Listing {
    Tournament(TournamentAdvert),
    Room(RoomAdvert),
}

impl Listing {
    fn id(&self) -> RoomId {
        match self {
            Self::Tournament(advert) => advert.id,
            Self::Room(advert) => advert.id,
        }
    }

    fn table(&self) -> Option<&Table> {
        match self {
            Self::Tournament(_) => None,
            Self::Room(advert) => advert.table.as_ref().ok(),
        }
    }

    fn has_game(&self, game: GameId) -> bool {
        match self {
            Self::Tournament(advert) => {
                advert.programme.as_ref().is_some_and(|(_, games)| games.contains(&game))
            }
            Self::Room(advert) => advert.game.as_str() == game.key(),
        }
    }

    /// Tournaments come first, and then the rooms that are easiest to join.
    fn rank(&self) -> (u8, bool) {
        match (self, self.table()) {
            (Self::Tournament(advert), _) => (0, !advert.takes_entries),
            (Self::Room(_), Some(table)) => (if table.open { 1 } else { 2 }, table.locked),
            (Self::Room(_), None) => (3, false),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Enter(Entry),
    EnterTournament(Entry),
    Point(bool),
    Game(Option<GameId>),
    Grade(Option<Grade>),
}

impl List {
    pub(super) fn sync(&mut self, nearby: &Nearby) {
        for (_, is_there) in &mut self.rows {
            *is_there = false;
        }
        let tournaments = nearby.tournaments().into_iter().cloned().map(Listing::Tournament);
        for listing in tournaments.chain(nearby.rooms.iter().cloned().map(Listing::Room)) {
            match self.rows.iter_mut().find(|(row, _)| row.id() == listing.id()) {
                Some(row) => *row = (listing, true),
                None => self.rows.push((listing, true)),
            }
        }
        if !self.is_pointed_at {
            self.rows.retain(|&(_, is_there)| is_there);
            self.rows.sort_by_key(|(row, _)| row.rank());
        }
    }

    pub(super) fn update(&mut self, message: Message, nearby: &Nearby) -> Effect<Message> {
        match message {
            Message::Enter(_) | Message::EnterTournament(_) => self.is_pointed_at = false,
            Message::Point(on) => self.is_pointed_at = on,
            Message::Game(game) => self.game = game,
            Message::Grade(grade) => self.grade = grade,
        }
        self.sync(nearby);
        match message {
            Message::Enter(entry) => enter(entry),
            Message::EnterTournament(entry) => {
                Effect::TakePart(Participation::Enter(one_try(Target::Room(entry.room), entry.only_watches)))
            }
            Message::Point(_) | Message::Game(_) | Message::Grade(_) => Effect::None,
        }
    }

    fn shown(&self) -> impl Iterator<Item = &(Listing, bool)> {
        self.rows.iter().filter(|(row, _)| {
            let table = row.table();
            self.game.is_none_or(|game| row.has_game(game))
                && self.grade.is_none_or(|grade| table.is_some_and(|table| table.grade == Some(grade)))
        })
    }

    /// Each chip steps through the choices that some room has, and is left out if there are none.
    pub(super) fn filters<'a>(&self) -> Element<'a, Message> {
        fn filter<'a, T: Copy + Ord>(
            chosen: Option<T>,
            present: impl Iterator<Item = T>,
            label: String,
            message: fn(Option<T>) -> Message,
        ) -> Option<Element<'a, Message>> {
            let next = present.filter(|&choice| Some(choice) > chosen).min();
            (next != chosen).then(|| widgets::choice(label, chosen.is_some(), message(next)).into())
        }
        let tables = || self.rows.iter().filter_map(|(row, _)| row.table());
        let is_useful = self.rows.len() > 1 || self.game.is_some() || self.grade.is_some();
        let chips = [
            filter(
                self.game,
                tables().map(|table| table.rules.game()),
                self.game.map_or_else(|| t!("filter-all-games"), words::game),
                Message::Game,
            ),
            filter(
                self.grade,
                tables().filter_map(|table| table.grade),
                self.grade.map_or_else(|| t!("filter-all-levels"), words::grade),
                Message::Grade,
            ),
        ];
        row(chips.into_iter().flatten().filter(|_| is_useful)).spacing(6).into()
    }

    /// What so many rooms take, unless the list is narrow.
    pub(super) fn height_of(rooms: f32) -> f32 {
        rooms * (room_card::HEIGHT + GAP) - GAP
    }

    pub(super) fn view(&self, nearby: &Nearby, width: f32, is_narrow: bool) -> Element<'_, Message> {
        let content: Element<'_, Message> = if self.shown().next().is_none() {
            let title = if self.rows.is_empty() { t!("rooms-empty") } else { t!("rooms-filtered") };
            let words = column![bold(title).size(17), muted(t!("rooms-empty-hint")).center().width(460)];
            container(words.spacing(8).align_x(Center)).center(Fill).max_height(172).style(theme::card).into()
        } else {
            let rows = self.shown().map(|(row, is_there)| match row {
                Listing::Tournament(advert) => {
                    tournament::card::view(advert, *is_there).map(Message::EnterTournament)
                }
                Listing::Room(advert) => {
                    room_card::view(advert, nearby, *is_there, width, is_narrow).map(Message::Enter)
                }
            });
            widgets::scroller(Column::with_children(rows).spacing(GAP)).into()
        };
        container(mouse_area(content).on_enter(Message::Point(true)).on_exit(Message::Point(false)))
            .height(Fill)
            .into()
    }
}

fn one_try(target: Target, watch: bool) -> Join {
    Join { target, watch, password: Password::default(), patience: Duration::ZERO }
}

pub(super) fn join<M>(target: Target, watch: bool) -> Effect<M> {
    Effect::Send(Command::Join(one_try(target, watch)))
}

pub(super) fn enter<M>(entry: Entry) -> Effect<M> {
    join(Target::Room(entry.room), entry.only_watches)
}

#[cfg(test)]
mod tests {
    use parlor_net::Service;

    use super::*;

    /// Rooms by id, each open or full.
    fn nearby(rooms: &[(u8, bool)]) -> Nearby {
        Nearby::of(rooms.iter().map(|&(id, open)| {
            let fields = [
                ("v", "1"),
                ("name", "A"),
                ("title", "T"),
                ("game", "gomoku"),
                ("players", "1"),
                ("seats", "2"),
                ("open", if open { "1" } else { "0" }),
            ];
            let fields = fields
                .map(|(key, value)| (key, value.to_owned()))
                .into_iter()
                .chain([("fp", format!("{id:02x}").repeat(32)), ("room", id.to_string())]);
            Service {
                instance: id.to_string(),
                revision: 1,
                addresses: vec![([127, 0, 0, 1], 1).into()],
                fields: fields.map(|(key, value)| (key.to_owned(), value)).collect(),
            }
        }))
    }

    #[test]
    fn joinable_rooms_come_first_but_no_row_moves_under_the_pointer() {
        let ids = |list: &List| list.shown().map(|(row, _)| row.id().0).collect::<Vec<_>>();
        let (mut list, later) = (List::default(), nearby(&[(1, false), (3, true)]));
        list.update(Message::Point(false), &nearby(&[(1, false), (2, true)]));
        list.update(Message::Point(true), &later);
        assert_eq!(ids(&list), [2, 1, 3]);
        list.update(Message::Point(false), &later);
        assert_eq!(ids(&list), [3, 1]);
        list.update(Message::Game(Some(GameId::Tron)), &later);
        assert_eq!(ids(&list), [0; 0]);
    }
}
