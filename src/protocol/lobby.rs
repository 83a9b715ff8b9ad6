//! The public face of a room: who is in it, where they sit, and what they play.

use std::collections::BTreeMap;

use parlor_net::Fingerprint;
use serde::{Deserialize, Serialize};

use super::{Grade, Rating, RoundInfo, Tint, limits::MAX_MEMBERS};
use crate::{
    games::{GameId, Level, Rules, Seat},
    text::{Name, Text, Title},
};

/// An IP address and a port, as people write them.
pub type Address = Text<64>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId(pub u64);

/// Given in order of arrival, and never to anyone else in the same room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub id: RoomId,
    pub title: Title,
    pub host: PlayerId,
    /// Whether newcomers need a password.
    pub locked: bool,
    /// Only people within its band may sit down.
    pub grade: Option<Grade>,
    pub rules: Rules,
    /// Spectators included, longest present first.
    pub players: Vec<Player>,
    /// As many as the game can take. A round's players sit in the first ones, without gaps.
    pub seats: Vec<Option<PlayerId>>,
    pub series: Series,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// Unlike any other in the room.
    pub name: Name,
    pub tint: Tint,
    /// By game key, so that a guest can read the totals of games it does not know.
    pub totals: BTreeMap<String, i32>,
    pub kind: Kind,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Person(Person),
    Bot(Level),
    /// A second rider at this player's keyboard.
    Companion(PlayerId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub fingerprint: Fingerprint,
    pub attendance: Attendance,
    pub ready: bool,
    /// Watches only until a seat is free.
    pub wants_seat: bool,
    /// Has asked a bot to play their seat for now.
    pub auto_play: bool,
    /// Where their app listens, so that members can find each other without multicast.
    pub addresses: Vec<Address>,
    /// By game key, as they report it.
    pub ratings: BTreeMap<String, Rating>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Here,
    /// The link dropped, and the seat is waiting.
    Away,
    /// Away for long, so a bot plays the seat until they return.
    StoodIn,
    /// Left in mid-round; a bot finishes it for them.
    Left,
}

/// Where a match stands: rounds that follow one another until someone reaches a target score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Series {
    /// The next round waits for Ready, and keeps the totals.
    Idle,
    Running,
    /// The next round starts a new match, from zero.
    Won(PlayerId),
}

/// What kind of player someone was, as a round remembers it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Person(Fingerprint),
    Bot,
    Companion,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match &self.kind {
            Kind::Person(person) => Some(person),
            Kind::Bot(_) | Kind::Companion(_) => None,
        }
    }

    pub fn attendance(&self) -> Attendance {
        self.person().map_or(Attendance::Here, |person| person.attendance)
    }

    pub fn total(&self, game: GameId) -> i32 {
        self.totals.get(game.key()).copied().unwrap_or(0)
    }

    /// Bots, companions, and people whom a bot stands in for, are always ready.
    pub fn is_ready(&self) -> bool {
        self.gives_way() || self.person().is_none_or(|person| person.ready)
    }

    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        self.person().map(|person| person.fingerprint)
    }

    pub(crate) fn owner(&self) -> Option<PlayerId> {
        if let Kind::Companion(owner) = self.kind { Some(owner) } else { None }
    }

    pub(crate) fn who(&self) -> Who {
        match &self.kind {
            Kind::Person(person) => Who::Person(person.fingerprint),
            Kind::Bot(_) => Who::Bot,
            Kind::Companion(_) => Who::Companion,
        }
    }

    /// `None` for a bot, or for someone who has played no rated round.
    pub fn rating(&self, game: GameId) -> Option<Rating> {
        self.person()?.ratings.get(game.key()).copied()
    }

    /// Whether they play in a browser.
    pub fn is_on_phone(&self) -> bool {
        self.fingerprint().is_some_and(super::is_phone)
    }

    pub fn is_on_auto_play(&self) -> bool {
        self.person().is_some_and(|person| person.auto_play)
    }

    pub(crate) fn wants_seat(&self) -> bool {
        self.person().is_some_and(|person| person.wants_seat)
    }

    /// Whether a person may take this player's seat between rounds.
    pub fn gives_way(&self) -> bool {
        matches!(self.kind, Kind::Bot(_))
            || matches!(self.attendance(), Attendance::StoodIn | Attendance::Left)
    }
}

impl Lobby {
    pub fn game(&self) -> GameId {
        self.rules.game()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        Seat::all(self.seats.len()).find(|seat| self.seats[seat.index()] == Some(id))
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Player> {
        self.player((*self.seats.get(seat.index())?)?)
    }

    /// In seat order.
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter_map(|&id| self.player(id?))
    }

    pub fn spectators(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| self.seat_of(player.id).is_none())
    }

    pub(crate) fn is_in_band(&self, player: &Player) -> bool {
        let rating = player.rating(self.game()).unwrap_or_default();
        player.id == self.host
            || player.person().is_none()
            || self.grade.is_none_or(|grade| grade.band().contains(&rating.0))
    }

    /// Whether a bot plays this person's seat for now. A ride cannot wait for anyone.
    pub(crate) fn needs_bot(&self, player: &Player) -> bool {
        let cannot_wait = self.game().is_real_time() && player.attendance() != Attendance::Here;
        player.is_on_auto_play() || player.gives_way() || cannot_wait
    }

    /// Whether people began this ride, and none is among those still `riding`. Someone on auto-play, or
    /// whose seat still waits for them, counts as a person, since they may steer again at any moment.
    /// Where only bots began it, their ride is what people have come to watch.
    pub(crate) fn is_left_to_bots(&self, info: &RoundInfo, riding: &[Seat]) -> bool {
        let is_for_a_person = |seat: Seat| {
            let player = info.entrant(seat).and_then(|entrant| self.player(entrant.id));
            let steerer = player.and_then(|player| self.player(player.owner().unwrap_or(player.id)));
            steerer.is_some_and(|steerer| !steerer.gives_way())
        };
        info.game().is_real_time()
            && info.lineup.iter().any(|entrant| entrant.who != Who::Bot)
            && !riding.iter().copied().any(is_for_a_person)
    }

    pub fn companion_of(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.kind == Kind::Companion(id))
    }

    /// The total that wins the match, in a game that has matches.
    pub fn target(&self) -> Option<i32> {
        self.rules.target(self.seated().count())
    }

    /// How many more must sit down before a round can start.
    pub fn missing_players(&self) -> usize {
        usize::from(*self.game().seats().start()).saturating_sub(self.seated().count())
    }

    /// Those whose Ready is needed: everyone seated, and the host even when watching. Whoever is on
    /// auto-play holds nobody up, unless nobody else is left to start the round.
    pub fn unready(&self) -> impl Iterator<Item = &Player> {
        let needed = |player: &&Player| player.id == self.host || self.seat_of(player.id).is_some();
        let attended = self
            .players
            .iter()
            .filter(needed)
            .any(|player| player.person().is_some() && !player.gives_way() && !player.is_on_auto_play());
        self.players
            .iter()
            .filter(needed)
            .filter(move |player| !(player.is_ready() || attended && player.is_on_auto_play()))
    }

    pub(crate) fn find(&self, fingerprint: Fingerprint) -> Option<&Player> {
        self.players.iter().find(|player| player.fingerprint() == Some(fingerprint))
    }

    /// Where a member's app listens; nowhere for a stranger.
    pub(crate) fn addresses_of(&self, fingerprint: Fingerprint) -> Vec<Address> {
        let person = self.find(fingerprint).and_then(Player::person);
        person.map(|person| person.addresses.clone()).unwrap_or_default()
    }

    pub(crate) fn name_of(&self, id: PlayerId) -> Name {
        self.player(id).map(|player| player.name.clone()).unwrap_or_default()
    }

    /// Whether a lobby from the network is safe to show.
    pub(crate) fn is_sound(&self) -> bool {
        self.players.len() <= MAX_MEMBERS && self.seats.len() == usize::from(*self.game().seats().end())
    }
}
