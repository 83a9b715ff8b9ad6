//! The async driver: the only code that joins rooms to the network, the clock, the profile and bot
//! threads.
//!
//! A [`Node`] runs on a thread of its own, so a stalled window never delays a room. A face (the
//! window, or the command line) sends it [`Command`]s and reads [`Snapshot`]s and [`Event`]s.

mod advert;
mod clock;
mod discovery;
mod doctor;
mod driver;
mod joining;
mod links;
mod mail;
mod session;
mod thinking;

use std::{collections::BTreeMap, io, net::SocketAddr, sync::Arc, thread, time::Duration};

pub use advert::{Compatibility, Neighbour, RoomAdvert, Table};
pub use clock::Clock;
pub use discovery::{Nearby, list_rooms};
pub use doctor::{Finding, Severity, check_network};
pub use joining::{Join, JoinError, Target};
pub use mail::{Mail, Message, Sender, Thread};
use parlor_net::{Fingerprint, Scope};
pub use thinking::think;
pub(crate) use thinking::thought_for;
use tokio::sync::{mpsc, watch};

use crate::{
    room::{
        self, Lobby, Plan, RoomId, RoomView, Tint, Trouble,
        wire::{Rejection, Request},
    },
    store::{Choice, Comfort, Profile, Settings, Warning},
    text::{Chat, Name, Title},
};

const MAX_QUEUED_COMMANDS: usize = 1 << 10;
/// A face that falls this far behind has stopped reading: its stream of events is ended.
const MAX_QUEUED_EVENTS: usize = 1 << 18;

/// Whom an app can see.
#[derive(Debug, Clone)]
pub struct Network {
    pub scope: Scope,
    /// Apps see each other only when this is the same.
    pub lan_id: String,
}

#[derive(Debug)]
pub enum Command {
    Host(Plan),
    Join(Join),
    /// Goes back to the room that the app was cut off from, if the command names it or there is
    /// none; and otherwise carries the command out.
    Launch(Option<Box<Command>>),
    /// Goes back to an unfinished room.
    Resume(RoomId),
    Discard(RoomId),
    /// Gives up on the absent, and opens a new room with the same scores.
    CarryOn,
    /// Leaves the room, or gives up joining one.
    Leave,
    Request(Request),
    Rename(Name),
    Recolour(Tint),
    Prefer(Preference),
    /// Joins an open room of the plan's game, or opens one and waits.
    QuickMatch(Plan),
    Social(Social),
    Switch(Choice),
    /// The answer is [`Event::Checked`].
    CheckNetwork,
}

/// A change of the settings.
#[derive(Debug, Clone)]
pub enum Preference {
    Keys(BTreeMap<String, String>),
    AppearOffline(bool),
    Comfort(Comfort),
    Mute(Sender, bool),
    Block(Sender, bool),
}

impl Preference {
    fn apply(&self, settings: &mut Settings) {
        let list = |list: &mut BTreeMap<String, Name>, who: &Sender, on: bool| {
            list.remove(&who.fingerprint.to_string());
            list.extend(on.then(|| (who.fingerprint.to_string(), who.name.clone())));
        };
        match self {
            Self::Keys(keys) => settings.keys.clone_from(keys),
            Self::AppearOffline(on) => settings.appear_offline = *on,
            Self::Comfort(comfort) => settings.comfort = *comfort,
            Self::Mute(who, on) => list(&mut settings.muted, who, *on),
            Self::Block(who, on) => list(&mut settings.blocked, who, *on),
        }
    }
}

/// Where a person is optional, `None` is everyone.
#[derive(Debug, Clone)]
pub enum Social {
    Write(Option<Fingerprint>, Chat),
    Read(Option<Fingerprint>),
    /// To the room that we are in.
    Invite(Fingerprint),
    /// Accepts or declines this person's invitation.
    Answer(Fingerprint, bool),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profiles {
    /// This one's.
    pub folder: std::path::PathBuf,
    pub is_guest: bool,
    /// By number, with their names if they have chosen one. `None` when the app was given a folder.
    pub others: Option<Vec<(u32, Option<Name>)>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Room(room::Event),
    JoinFailed(JoinError),
    /// The app was in a room, and is out of it against its will.
    Ended(Rejection),
    Warning(Warning),
    /// Rooms cannot be found or advertised. Joining by address still works.
    NoDiscovery(String),
    NotInvited(Name),
    NotSwitched(String),
    Checked(Vec<Finding>),
}

/// A room that can be gone back to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedRoom {
    pub lobby: Lobby,
    pub saved_ms: u64,
}

/// All that there is to show. It is published after the events that led to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub name: Name,
    pub tint: Tint,
    pub settings: Arc<Settings>,
    pub nearby: Arc<Nearby>,
    pub saved: Arc<[SavedRoom]>,
    pub mail: Arc<Mail>,
    pub profiles: Arc<Profiles>,
    /// Whether a quick match is being looked for.
    pub is_matching: bool,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    Home,
    Joining,
    /// In a room that cannot be shown yet.
    Waiting(Title, Trouble),
    Room(Visit),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Visit {
    pub room: Arc<RoomView>,
    /// Where others can join, best first.
    pub addresses: Arc<[SocketAddr]>,
    /// The round trip to the host, as of the last frame; `None` when hosting.
    pub ping: Option<Duration>,
    pub trouble: Option<Trouble>,
}

impl Snapshot {
    pub fn room(&self) -> Option<&RoomView> {
        match &self.place {
            Place::Room(visit) => Some(&visit.room),
            Place::Home | Place::Joining | Place::Waiting(..) => None,
        }
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        match &self.place {
            Place::Room(visit) => visit.trouble.as_ref(),
            Place::Waiting(_, trouble) => Some(trouble),
            Place::Home | Place::Joining => None,
        }
    }
}

/// Sends commands to a node and reads its state. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Handle {
    commands: mpsc::Sender<Command>,
    snapshots: watch::Receiver<Snapshot>,
    clock: Clock,
}

impl Handle {
    /// Never waits.
    pub fn send(&self, command: Command) {
        if let Command::Request(request) = &command {
            tracing::debug!(kind = <&str>::from(request), "sent");
        }
        if self.commands.try_send(command).is_err() {
            tracing::warn!("the node is not taking commands");
        }
    }

    pub fn snapshots(&self) -> watch::Receiver<Snapshot> {
        self.snapshots.clone()
    }

    /// The clock that a room's timers are read against.
    pub fn clock(&self) -> Clock {
        self.clock
    }
}

/// A running app. Dropping it leaves the room, says goodbye to the network and waits for both.
pub struct Node {
    handle: Handle,
    stop: watch::Sender<()>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Node {
    /// `name` overrides the profile's for this run.
    pub fn start(
        profile: Profile,
        name: Option<Name>,
        network: Network,
    ) -> io::Result<(Self, mpsc::Receiver<Event>)> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (commands, command_queue) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let (events, event_queue) = mpsc::channel(MAX_QUEUED_EVENTS);
        let (stop, stopped) = watch::channel(());
        let clock = Clock::start();
        let driver = {
            let _context = runtime.enter();
            driver::Driver::new(profile, name, network, clock, events)?
        };
        let handle = Handle { commands, snapshots: driver.snapshots(), clock };
        let thread = thread::Builder::new().name("node".into()).spawn(move || {
            runtime.block_on(driver.run(command_queue, stopped));
            runtime.shutdown_background();
        })?;
        Ok((Self { handle, stop, thread: Some(thread) }, event_queue))
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.stop.send_replace(());
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the node's thread panicked");
        }
    }
}
