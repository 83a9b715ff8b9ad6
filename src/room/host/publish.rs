//! Telling each member what has changed since their last frame, and no more than they may see.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use parlor_net::frame;

use super::{
    cursor::{Cursor, Mark, RoundCursor},
    members::{Member, Members},
    outbox::Outbox,
    output::LinkId,
};
use crate::{
    games::Seat,
    protocol::{
        Call, ExtensionMap, Features, HostExtension, Lobby, Player, PlayerId, Reply, Resume, RoundChange,
        RoundUpdate, Series, Update,
    },
    room::state::{Room, Round},
};

const ROUNDS_KEPT: usize = 8;
/// In all the rounds kept, so that a welcome fits its frame.
const MOVES_KEPT: usize = 10_000;

/// More spectators than this are a crowd. A lobby is sent whole, so telling everyone of each one who
/// comes would cost the cube of their number.
const CROWD: usize = 12;
/// The comings and goings of a crowd are told together, this long after the first.
const CROWD_DELAY: Duration = Duration::from_secs(1);

pub(super) struct Publisher {
    lobby: Versioned<Lobby>,
    /// When the lobby is to be told, if it has changed only in its crowd.
    crowd_due: Option<Duration>,
    extensions: Versioned<ExtensionMap>,
    /// The last few rounds that ended under this host, for any member who was away. The room's own
    /// archive outlives the host, but holds a round only for its players.
    finished: VecDeque<Round>,
    pauses: u64,
}

/// Numbers a value's versions, so that it is sent only when it differs.
struct Versioned<T> {
    value: T,
    version: u64,
}

impl<T: Clone + PartialEq> Versioned<T> {
    fn new(value: &T) -> Self {
        Self { value: value.clone(), version: 0 }
    }

    fn refresh(&mut self, value: &T) {
        if self.value != *value {
            self.value = value.clone();
            self.version += 1;
        }
    }
}

impl Publisher {
    pub(super) fn new(room: &Room) -> Self {
        Self {
            lobby: Versioned::new(room.lobby()),
            extensions: Versioned::new(room.extensions()),
            crowd_due: None,
            finished: VecDeque::new(),
            pauses: 0,
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.crowd_due
    }

    /// Has everyone told the timers again.
    pub(super) fn note_pause(&mut self) {
        self.pauses += 1;
    }

    /// Must follow each change of the room, before anything else here is called.
    pub(super) fn refresh(&mut self, room: &Room, now: Duration) {
        let is_due = self.crowd_due.is_some_and(|due| due <= now);
        if is_due || !differ_only_in_a_crowd(&self.lobby.value, room.lobby()) {
            self.lobby.refresh(room.lobby());
            self.crowd_due = None;
        } else if self.crowd_due.is_none() {
            self.crowd_due = Some(now + CROWD_DELAY);
        }
        self.extensions.refresh(room.extensions());
        let Some(round) = room.round().filter(|round| round.is_scored()) else { return };
        let is_kept = self.finished.back().is_some_and(|last| last.info().number == round.info().number);
        if is_kept || round.moves().len() > MOVES_KEPT {
            return;
        }
        self.finished.push_back(round.clone());
        while self.finished.len() > ROUNDS_KEPT
            || self.finished.iter().map(|round| round.moves().len()).sum::<usize>() > MOVES_KEPT
        {
            self.finished.pop_front();
        }
    }

    pub(super) fn mark(&self, room: &Room) -> Mark {
        let mut told = self.cursor(room);
        // A ride's ticks need not survive the host. Nor does a change to the lobby alone in mid-match,
        // which is mostly who is ready: it is saved with the next step, when a ride starts or ends.
        if room.lobby().game().is_real_time() {
            told.round = None;
            if room.lobby().series == Series::Running {
                told.lobby = 0;
            }
        }
        Mark {
            told,
            password: room.password().clone(),
            steps: room.round().map_or(0, |round| round.steps().len()),
        }
    }

    pub(super) fn publish(&self, room: &Room, members: &mut Members, outbox: &mut Outbox) {
        let current = self.cursor(room);
        // Spectators all get the same bytes.
        let mut frames: BTreeMap<(Cursor, Option<Seat>), Arc<[u8]>> = BTreeMap::new();
        // Seated guests are told first, so that play never waits behind a crowd. The host's own player is
        // told last, so that hosting gains nothing.
        let lobby = room.lobby();
        let mut in_order: Vec<_> = members.iter_mut().collect();
        in_order.sort_by_key(|(_, member)| (member.id() == lobby.host, lobby.seat_of(member.id()).is_none()));
        for (link, member) in in_order {
            let Some(told) = member.cursor.filter(|&told| told != current) else { continue };
            // The lines that say who came wait with the lobby, unless there is an update anyway.
            if self.crowd_due.is_some() && (Cursor { log: current.log, ..told }) == current {
                continue;
            }
            if told.extensions != current.extensions {
                send_extensions(room, link, member, outbox);
            }
            let bytes = frames.entry((told, viewer(room, member.id()))).or_insert_with(|| {
                let update = || Reply::Update(self.update(room, member.id(), Some(told)));
                frame::encode(&ticks(room, told, current).unwrap_or_else(update)).into()
            });
            outbox.send_when_committed(link, bytes.clone());
            member.cursor = Some(current);
        }
    }

    /// The last update on a link. It has the end of a round that someone has resigned by leaving.
    pub(super) fn last_update(&self, room: &Room, member: &Member) -> Reply {
        Reply::Update(self.update(room, member.id(), member.cursor))
    }

    /// Tells a new link everything; and a member who returns, what it missed.
    pub(super) fn welcome(
        &self,
        room: &Room,
        link: LinkId,
        resume: Option<&Resume>,
        members: &mut Members,
        outbox: &mut Outbox,
    ) {
        let Some(member) = members.get_mut(link) else { return };
        let mut update = self.update(room, member.id(), None);
        if let Some(resume) = resume {
            update.log = room.log_since(resume.logged);
        }
        let missed = self.missed(room, member, resume);
        if !room.extensions().is_empty() {
            send_extensions(room, link, member, outbox);
        }
        outbox.reply_when_committed(link, &Reply::Welcome { you: member.id(), missed, update });
        member.cursor = Some(self.cursor(room));
    }

    /// The finished rounds that a member lacks, oldest first, but for the one on show and any that
    /// its app could not read.
    fn missed(&self, room: &Room, member: &Member, resume: Option<&Resume>) -> Vec<RoundUpdate> {
        let on_show = room.round().map(|round| round.info().number);
        let is_wanted = |round: &&Round| {
            let info = round.info();
            resume.is_none_or(|resume| info.number >= resume.first_round)
                && Some(info.number) != on_show
                && member.features().cover(&Features::of_rules(&info.setup.rules))
        };
        let owed = room.rounds_owed_to(member.id());
        let recent = self.finished.iter().filter(|_| resume.is_some());
        // Of a round that is in both, the archive's counts: it has a ride's ticks even after a takeover.
        let by_number: BTreeMap<_, _> =
            recent.chain(&owed).filter(is_wanted).map(|round| (round.info().number, round)).collect();
        let whole = |round: &Round| round_update(round, round.info().seat_of(member.id()), None);
        by_number.into_values().map(whole).collect()
    }

    /// What takes a link from `told` (nothing, for a new link) to the present.
    fn update(&self, room: &Room, id: PlayerId, told: Option<Cursor>) -> Box<Update> {
        let current = self.cursor(room);
        let told_round = told.and_then(|told| told.round);
        let round = match room.round() {
            _ if told_round == current.round => RoundChange::Same,
            None => RoundChange::Cleared,
            Some(round) => RoundChange::Changed(Box::new(round_update(round, viewer(room, id), told_round))),
        };
        let is_lobby_new = told.is_none_or(|told| told.lobby != current.lobby);
        let is_deal_new = told.is_none_or(|told| told.deal != current.deal);
        Box::new(Update {
            lobby: is_lobby_new.then(|| room.lobby().clone()),
            call: call(room).filter(|_| is_deal_new).cloned().map(Box::new),
            round,
            log: room.log_since(told.map_or(0, |told| told.log)),
            logged: room.logged(),
            timers: room.timers(),
        })
    }

    fn cursor(&self, room: &Room) -> Cursor {
        Cursor {
            lobby: self.lobby.version,
            extensions: self.extensions.version,
            log: room.logged(),
            pauses: self.pauses,
            counts_down: room.next_round_in().is_some(),
            deal: call(room).map(|call| call.info.number),
            round: room.round().map(RoundCursor::of),
        }
    }
}

fn differ_only_in_a_crowd(told: &Lobby, lobby: &Lobby) -> bool {
    let without_spectators = |lobby: &Lobby| {
        let is_at_table = |player: &&Player| player.id == lobby.host || lobby.seat_of(player.id).is_some();
        let players = lobby.players.iter().filter(is_at_table).cloned().collect();
        let Lobby { id, host, locked, grade, series, .. } = *lobby;
        let (title, rules, seats) = (lobby.title.clone(), lobby.rules.clone(), lobby.seats.clone());
        Lobby { id, title, host, locked, grade, rules, players, seats, series }
    };
    lobby.spectators().count() > CROWD
        && told != lobby
        && without_spectators(told) == without_spectators(lobby)
}

pub(super) fn send_extensions(room: &Room, link: LinkId, member: &Member, outbox: &mut Outbox) {
    if let Some(frame) = HostExtension::State(room.extensions().clone()).encode_for(member.features()) {
        outbox.send_when_committed(link, frame.into());
    }
}

/// The short way from `told` to `current`, if nothing but plain ticks lies between.
fn ticks(room: &Room, told: Cursor, current: Cursor) -> Option<Reply> {
    let (round, from) = (room.round()?, told.round?);
    let is_plain = Cursor { round: current.round, ..told } == current
        && from.number == round.info().number
        && round.has_only_ticks_since(from.revision);
    is_plain
        .then(|| Reply::Ticks(round.moves()[from.moves..].iter().map(|played| played.what.clone()).collect()))
}

/// Guests are told of a deal only if they have a part in it.
fn call(room: &Room) -> Option<&Call> {
    room.call().filter(|call| call.info.game().has_secrets())
}

fn viewer(room: &Room, id: PlayerId) -> Option<Seat> {
    room.round()?.info().seat_of(id)
}

fn round_update(round: &Round, viewer: Option<Seat>, told: Option<RoundCursor>) -> RoundUpdate {
    let told = told.filter(|told| told.number == round.info().number);
    // Of the moves that the link has had, those stand that no takeback since has reached.
    let kept = told.map_or(0, |told| {
        round.rewinds().iter().skip(told.rewinds).fold(told.moves, |kept, &left| kept.min(left as usize))
    });
    RoundUpdate {
        info: told.is_none().then(|| round.info().clone()),
        kept: kept as u32,
        moves: round.moves().iter().skip(kept).cloned().collect(),
        turn: round.turn(),
        status: round.state().status(),
        view: round.state().view(viewer),
        steps: round.revision(),
        evidence: round.evidence(),
    }
}
