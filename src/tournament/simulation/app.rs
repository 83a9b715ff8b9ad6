//! One app: its participant, its disk, all that it has been told, and a player who makes the moves.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parlor_net::Fingerprint;

use crate::{
    games::{Action, Level, Thought},
    protocol::{Address, Hello, Request, RoomId, Tint},
    room::{self, Now, RoomView, RoundView, Ticket, Witnessed},
    text::Name,
    tournament::{HallView, Journal, Me, Notice, Participant, Refusal, Tournament},
};

/// Enough for legal moves that end a round, and little enough for hundreds of rounds in a test.
pub(super) const WORK: u64 = 200;

pub(super) struct App {
    pub(super) me: Me,
    /// `None` while the app is not running, or is in no tournament.
    pub(super) participant: Option<Participant>,
    pub(super) journal: Option<Journal>,
    pub(super) at_tables: BTreeMap<RoomId, room::Journal>,
    pub(super) history: Vec<Witnessed>,
    pub(super) notices: Vec<Notice>,
    pub(super) events: Vec<room::Event>,
    /// The dials that are under way, each with when it is given up.
    pub(super) dials: Vec<(Fingerprint, Duration)>,
    /// What the host's bots have decided.
    pub(super) answers: BTreeMap<Ticket, Option<Action>>,
    /// It dies after so many more tasks, and so in the middle of handling an input.
    pub(super) tasks_to_live: Option<u32>,
    /// Its player never says that they are ready, and never moves.
    pub(super) is_idle: bool,
    /// The position last answered.
    answered: Option<RoundView>,
}

pub(super) fn fingerprint(app: usize) -> Fingerprint {
    Fingerprint([app as u8; 32])
}

pub(super) fn address(app: usize) -> Address {
    Address::new(&format!("10.0.0.{app}:1"))
}

impl App {
    pub(super) fn new(number: usize) -> Self {
        let hello =
            Hello::new(Name::new(&format!("P{number}")), Tint::of(fingerprint(number))).with_extensions();
        let hello = Hello { addresses: vec![address(number)], ..hello };
        Self {
            me: Me { fingerprint: fingerprint(number), hello, avatar: None, is_attended: false },
            participant: None,
            journal: None,
            at_tables: BTreeMap::new(),
            history: Vec::new(),
            notices: Vec::new(),
            events: Vec::new(),
            dials: Vec::new(),
            answers: BTreeMap::new(),
            tasks_to_live: None,
            is_idle: false,
            answered: None,
        }
    }

    pub(super) fn hall(&self) -> Option<HallView> {
        self.participant.as_ref()?.view()
    }

    pub(super) fn tournament(&self) -> &Arc<Tournament> {
        self.participant.as_ref().unwrap().tournament()
    }

    pub(super) fn room(&self) -> Option<&Arc<RoomView>> {
        self.participant.as_ref()?.table()?.view()
    }

    pub(super) fn playing(&self) -> Option<&RoundView> {
        self.room()?.playing()
    }

    pub(super) fn last_refusal(&self) -> Option<Refusal> {
        self.notices
            .iter()
            .rev()
            .find_map(|notice| if let Notice::Refused(why) = notice { Some(*why) } else { None })
    }

    pub(super) fn die(&mut self) {
        self.participant = None;
        self.dials.clear();
        self.answers.clear();
        self.tasks_to_live = None;
        self.answered = None;
    }

    /// A request may have been lost, so the position is answered again.
    pub(super) fn forget_answer(&mut self) {
        self.answered = None;
    }

    /// What the player does next, if anything.
    pub(super) fn next_request(&mut self, now: Now) -> Option<Request> {
        let peer =
            self.participant.as_ref()?.table().filter(|peer| !self.is_idle && peer.trouble().is_none())?;
        let room = peer.view()?;
        if room.awaits_my_ready() {
            return Some(Request::Ready(true));
        }
        let round =
            room.playing().filter(|round| round.is_my_turn() && self.answered.as_ref() != Some(round))?;
        self.answered = Some(round.clone());
        let mut thought = Thought::new(now.unix_ms ^ u64::from(self.me.fingerprint.0[0]), WORK);
        round.request(round.view.think_under(&round.info.setup.rules, Level::Easy, &mut thought)?)
    }
}
