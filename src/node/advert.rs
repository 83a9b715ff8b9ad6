//! What an app says of itself in its TXT record; docs/protocol.md lists the fields.
//!
//! Anyone can advertise anything, so reading cleans all text and drops what makes no sense.

use std::{cmp::Ordering, collections::BTreeMap, net::SocketAddr};

use parlor_net::{Fingerprint, Service};

use super::{
    roster::{self, MAX_SEATED, Seated},
    sender::Sender,
    tournament_advert::{self, TournamentAdvert},
};
use crate::{
    games::Rules,
    protocol::{Avatar, Features, Grade, Lobby, RoomId, Tint, VERSION, limits::MAX_FEATURES},
    text::{Name, Title},
};

/// An initial, and a colour as `rrggbb`.
const FACE_CHARS: usize = 7;

pub(super) type Fields = BTreeMap<String, String>;

/// Another running app.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Neighbour {
    pub fingerprint: Fingerprint,
    pub name: Name,
    pub tint: Tint,
    /// The room that they are in.
    pub room: Option<RoomId>,
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) features: Features,
    pub(super) avatar: Option<Avatar>,
    /// The one that they organise.
    pub(super) tournament: Option<Box<TournamentAdvert>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomAdvert {
    pub id: RoomId,
    pub title: Title,
    pub host: Neighbour,
    /// Never empty; the best comes first.
    pub addresses: Vec<SocketAddr>,
    /// The game's key, which this version may not know.
    pub game: Name,
    pub players: u8,
    pub seats: u8,
    pub table: Result<Table, Compatibility>,
    /// In seat order, as the table's faces are. It is empty if the host does not say, as in release 1.
    pub roster: Vec<Seated>,
    /// Higher for each later host of the same room.
    pub(super) term: u64,
}

/// What is known only of a room that this app can join.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub rules: Rules,
    /// Whether a newcomer would get a seat, now or from a bot after this round.
    pub open: bool,
    pub locked: bool,
    pub playing: bool,
    pub grade: Option<Grade>,
    /// Its host is alone in it, waiting for a quick match.
    pub is_quick: bool,
    /// The initial and colour of each seated player.
    pub faces: Vec<(char, Tint)>,
}

/// Who must update before two apps can play together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Compatibility {
    HostMustUpdate,
    YouMustUpdate,
}

impl Neighbour {
    /// The families of extensions that their app knows. Release 1 names none. Like all of an advert
    /// this is a hint; what counts in a room is their hello.
    pub fn features(&self) -> &Features {
        &self.features
    }

    /// The face that they have picked, if this version has it.
    pub fn avatar(&self) -> Option<Avatar> {
        self.avatar
    }

    pub fn sender(&self) -> Sender {
        Sender { fingerprint: self.fingerprint, name: self.name.clone(), tint: self.tint }
    }
}

impl RoomAdvert {
    /// Whether someone who is in this room has a seat, as far as its advert tells. Release 1 gives only
    /// initials.
    pub fn has_seated(&self, person: &Neighbour) -> bool {
        if self.roster.is_empty() {
            let mut faces = self.table.iter().flat_map(|table| &table.faces);
            return faces.any(|&(initial, _)| initial == person.name.initial());
        }
        self.roster.iter().any(|seated| seated.may_be(&person.name))
    }
}

impl Compatibility {
    /// `None` when a host of this version can be joined.
    pub fn with(host: u32) -> Option<Self> {
        match host.cmp(&VERSION) {
            Ordering::Less => Some(Self::HostMustUpdate),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self::YouMustUpdate),
        }
    }
}

/// The room that this app hosts, as far as its advert tells of it.
pub(super) struct Hosted<'a> {
    pub(super) lobby: &'a Lobby,
    pub(super) required: Features,
    pub(super) is_playing: bool,
    pub(super) is_quick: bool,
    pub(super) term: u64,
}

pub(super) fn write(me: &Neighbour, lan_id: &str, hosted: Option<Hosted<'_>>) -> Fields {
    let mut fields = vec![
        ("v", VERSION.to_string()),
        ("fp", me.fingerprint.to_string()),
        ("name", me.name.to_string()),
        ("tint", me.tint.to_string()),
        ("features", me.features.iter().collect::<Vec<_>>().join(",")),
    ];
    if let Some(avatar) = me.avatar {
        fields.push(("avatar", avatar.number().to_string()));
    }
    if !lan_id.is_empty() {
        fields.push(("lan", lan_id.to_owned()));
    }
    if let Some(room) = me.room {
        fields.push(("room", format!("{:016x}", room.0)));
    }
    if let Some(Hosted { lobby, required, is_playing, is_quick, term }) = hosted {
        let needs: Vec<_> = required.iter().filter(|&feature| feature != lobby.game().key()).collect();
        if !needs.is_empty() {
            fields.push(("needs", needs.join(",")));
        }
        let flag = |on: bool| u8::from(on).to_string();
        let faces = lobby.seated().map(|player| format!("{}{}", player.name.initial(), player.tint));
        let rules: Vec<_> = lobby.rules.changes().map(|(key, value)| format!("{key}={value}")).collect();
        fields.extend([
            ("title", lobby.title.to_string()),
            ("game", lobby.game().to_string()),
            ("players", lobby.seated().count().to_string()),
            ("seats", lobby.seats.len().to_string()),
            ("rules", rules.join(",")),
            ("open", flag(lobby.seated().filter(|player| !player.gives_way()).count() < lobby.seats.len())),
            ("locked", flag(lobby.locked)),
            ("playing", flag(is_playing)),
            ("term", term.to_string()),
            ("quick", flag(is_quick)),
            ("grade", lobby.grade.map_or("", Grade::key).to_owned()),
            ("faces", faces.collect()),
        ]);
        fields.extend(roster::write(&roster::of(lobby)));
    }
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The app, and the room that it hosts. `None` for a broken advert or another LAN id.
pub(super) fn read(service: &Service, lan_id: &str) -> Option<(Neighbour, Option<RoomAdvert>)> {
    let field = |key: &str| service.fields.get(key).map_or("", String::as_str);
    let version: u32 = field("v").parse().ok()?;
    let fingerprint = field("fp").parse().ok()?;
    let name = Name::new(field("name"));
    if name.is_empty() || field("lan") != lan_id {
        return None;
    }
    let mut neighbour = Neighbour {
        fingerprint,
        name,
        tint: field("tint").parse().unwrap_or(Tint::of(fingerprint)),
        room: u64::from_str_radix(field("room"), 16).ok().map(RoomId),
        addresses: service.addresses.clone(),
        features: Features::of(list(field("features")).take(MAX_FEATURES)),
        avatar: field("avatar").parse().ok().and_then(Avatar::numbered),
        tournament: None,
    };
    neighbour.tournament = tournament_advert::read(service, neighbour.sender()).map(Box::new);
    // A guest names its room too. Only the host gives the title.
    let title = Title::new(field("title"));
    let Some(id) = neighbour.room.filter(|_| !title.is_empty() && !service.addresses.is_empty()) else {
        return Some((neighbour, None));
    };
    let table = match (Compatibility::with(version), field("game").parse()) {
        (Some(mismatch), _) => Err(mismatch),
        (None, Err(_)) => Err(Compatibility::YouMustUpdate),
        (None, Ok(_)) if !list(field("needs")).all(|feature| Features::supported().contains(feature)) => {
            Err(Compatibility::YouMustUpdate)
        }
        (None, Ok(game)) => {
            let changes = field("rules").split(',').filter_map(|change| change.split_once('='));
            Ok(Table {
                rules: Rules::lenient(game, changes),
                open: field("open") == "1",
                locked: field("locked") == "1",
                playing: field("playing") == "1",
                grade: Grade::ALL.into_iter().find(|grade| grade.key() == field("grade")),
                is_quick: field("quick") == "1",
                faces: read_faces(field("faces")),
            })
        }
    };
    let room = RoomAdvert {
        id,
        title,
        host: neighbour.clone(),
        addresses: service.addresses.clone(),
        game: Name::new(field("game")),
        players: field("players").parse().ok()?,
        seats: field("seats").parse().ok()?,
        table,
        roster: roster::read(field(roster::NAMES), field(roster::TOTALS)),
        term: field("term").parse().unwrap_or(0),
    };
    Some((neighbour, Some(room)))
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(|item| !item.is_empty())
}

fn read_faces(text: &str) -> Vec<(char, Tint)> {
    let chars: Vec<char> = text.chars().collect();
    let face = |chunk: &[char]| {
        Some((Name::new(&chunk[0].to_string()).initial(), String::from_iter(&chunk[1..]).parse().ok()?))
    };
    chars.chunks_exact(FACE_CHARS).take(MAX_SEATED).map_while(face).collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::{
        games::{GameId, RuleSpec},
        protocol::{PlayerId, Series},
    };

    pub(in crate::node) fn service(changes: &[(&str, &str)]) -> Service {
        let fingerprint = "ab".repeat(32);
        let base = [
            ("v", "1"),
            ("fp", &fingerprint),
            ("name", "Linh"),
            ("room", "2a"),
            ("title", "跑得快"),
            ("game", "gomoku"),
            ("players", "1"),
            ("seats", "2"),
            ("open", "1"),
            ("faces", "李56b4e9,e69f00Lzz"),
        ];
        let fields =
            base.iter().chain(changes).map(|(key, value)| (key.to_string(), value.to_string())).collect();
        Service { instance: "a".into(), revision: 1, addresses: vec!["127.0.0.1:1".parse().unwrap()], fields }
    }

    fn room(changes: &[(&str, &str)]) -> RoomAdvert {
        read(&service(changes), "").unwrap().1.unwrap()
    }

    #[test]
    fn room_is_read_with_its_faces() {
        let room = room(&[]);
        assert_eq!((room.id, room.title.as_str(), room.players, room.seats), (RoomId(42), "跑得快", 1, 2));
        assert_eq!(room.table.unwrap().faces, [('李', Tint::PALETTE[0]), (',', Tint::PALETTE[1])]);
    }

    #[test]
    fn other_versions_are_listed_with_who_must_update() {
        assert_eq!(room(&[("v", "0")]).table, Err(Compatibility::HostMustUpdate));
        assert_eq!(room(&[("v", "2")]).table, Err(Compatibility::YouMustUpdate));
        assert_eq!(room(&[("game", "xiangqi")]).table, Err(Compatibility::YouMustUpdate));
    }

    #[test]
    fn room_that_needs_a_feature_we_lack_says_to_update() {
        assert_eq!(room(&[("needs", "extensions,gomoku.pie-rule")]).table, Err(Compatibility::YouMustUpdate));
        assert!(room(&[("needs", "extensions")]).table.is_ok());
    }

    /// mDNS refuses a `key=value` of more than 255 bytes, and the whole advert with it.
    #[test]
    fn advert_with_every_feature_in_use_is_read_back_and_fits() {
        let me = Neighbour { features: Features::of_protocol(), avatar: Some(Avatar::Owl), ..room(&[]).host };
        for &game in GameId::ALL {
            let last_choice = |rules: Rules, spec: &RuleSpec| {
                let value = *rules.choices(spec).last().unwrap();
                rules.with(spec.key, value).unwrap()
            };
            let rules = game.rule_specs().iter().fold(Rules::standard(game), last_choice);
            let required = Features::of_rules(&rules).and(Features::of_protocol());
            let lobby = Lobby {
                id: RoomId(42),
                title: Title::new("Den"),
                host: PlayerId(0),
                locked: false,
                grade: None,
                rules: rules.clone(),
                players: Vec::new(),
                seats: Vec::new(),
                series: Series::Idle,
            };
            let fields = write(
                &me,
                "",
                Some(Hosted { lobby: &lobby, required, is_playing: false, is_quick: false, term: 0 }),
            );
            assert!(fields.iter().all(|(key, value)| key.len() + 1 + value.len() <= 255), "{fields:?}");
            assert_eq!(fields["needs"].contains("battleship.clock"), game == GameId::Battleship);
            let (neighbour, room) = read(&Service { fields, ..service(&[]) }, "").unwrap();
            assert_eq!((neighbour, room.unwrap().table.unwrap().rules), (me.clone(), rules));
        }
    }

    #[test]
    fn broken_adverts_are_ignored() {
        for change in
            [("v", ""), ("v", "-1"), ("fp", "ab"), ("name", "\u{202E}"), ("players", "300"), ("seats", "x")]
        {
            assert_eq!(read(&service(&[change]), ""), None, "{change:?}");
        }
    }

    #[test]
    fn avatar_that_we_lack_costs_only_itself() {
        for (number, avatar) in [("1", Some(Avatar::Dog)), ("200", None), ("-1", None), ("dog", None)] {
            assert_eq!(room(&[("avatar", number)]).host.avatar(), avatar, "{number}");
        }
    }

    #[test]
    fn lan_id_must_match_both_ways() {
        assert_eq!(read(&service(&[("lan", "a")]), ""), None);
        assert_eq!(read(&service(&[]), "a"), None);
        assert!(read(&service(&[("lan", "a")]), "a").is_some());
    }

    #[test]
    fn advertised_text_is_cleaned() {
        assert_eq!(room(&[("title", "a\x1b[2J\u{202E}\nb")]).title.as_str(), "a[2J b");
    }
}
