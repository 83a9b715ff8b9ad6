//! Starting a node on its thread, talking to it, and stopping it.

use std::{io, thread};

use parlor_net::{Fingerprint, Inbox, Link, Pulse, Scope};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::{
    advert::RoomAdvert,
    clock::Clock,
    command::{Command, Order},
    driver::Driver,
    event::Event,
    join::JoinError,
    network::Network,
    notice::Notice,
    opening::Opening,
    participation::{Participation, TournamentSnapshot},
    publisher::{Publisher, Reader},
    setting::Setting,
    snapshot::Snapshot,
    user::User,
    wish::Wish,
};
use crate::{
    protocol::Extension,
    room::{Outlook, Plan},
    store::Profile,
    text::Name,
    tournament,
};

const MAX_QUEUED_COMMANDS: usize = 1 << 10;
/// A face that falls this far behind has stopped reading: its stream of events is ended.
const MAX_QUEUED_EVENTS: usize = 1 << 18;

/// Sends commands to a node and reads its state. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Handle {
    commands: mpsc::Sender<Order>,
    snapshots: watch::Receiver<Snapshot>,
    join_setbacks: watch::Receiver<Option<JoinError>>,
    join_choices: watch::Receiver<Vec<RoomAdvert>>,
    outlooks: watch::Receiver<Outlook>,
    tournaments: watch::Receiver<TournamentSnapshot>,
    clock: Clock,
    scope: Scope,
}

impl Handle {
    /// Never waits.
    pub fn send(&self, command: Command) {
        if let Command::Request(request) = &command {
            tracing::debug!(kind = <&str>::from(request), "sent");
        }
        self.queue(Order::Command(command));
    }

    /// Like [`Command::Host`], with more choices. Never waits.
    pub fn host(&self, plan: Plan, opening: Opening) {
        self.queue(Order::Pursue(Wish::Host(plan, opening)));
    }

    /// Like [`Command::Launch`] with [`Command::Host`]. A room that is gone back to stays as it was.
    /// Never waits.
    pub fn launch_as_host(&self, plan: Plan, opening: Opening) {
        self.queue(Order::Launch(Wish::Host(plan, opening)));
    }

    /// Leaves any room or tournament, and opens or enters a tournament. A failure is told as
    /// [`Notice::NotEntered`]. Never waits.
    pub fn take_part(&self, wish: Participation) {
        self.queue(Order::Pursue(Wish::Tournament(wish)));
    }

    /// Like [`Self::take_part`], but goes back to a tournament that the app was cut off from, if the wish
    /// names it. Never waits.
    pub fn launch_into_tournament(&self, wish: Participation) {
        self.queue(Order::Launch(Wish::Tournament(wish)));
    }

    /// For the tournament that the player is in. Requests go to the room of the table on show. Never waits.
    pub fn order(&self, order: tournament::Order) {
        self.queue(Order::Tournament(order));
    }

    /// Says whether a person reads this face. If so, the tournaments that it enters from now on give them
    /// time between stages, and are not taken over unless they say so. Never waits.
    pub fn set_attended(&self, is_attended: bool) {
        self.queue(Order::Attended(is_attended));
    }

    /// Changes a setting and saves it. The next snapshot shows it. Never waits.
    pub fn set(&self, setting: Setting) {
        self.queue(Order::Set(setting));
    }

    /// From now on, if the node stops during an [unfinished game against
    /// bots](crate::room::RoomView::is_unfinished_bot_game), that is saved and not left. Never waits.
    pub fn save_bot_games(&self) {
        self.queue(Order::SaveBotGames);
    }

    /// Sends an extension to the room's host, in order with the commands. It is dropped unless the
    /// host [has its feature](crate::room::RoomView::host_has). Never waits.
    pub fn send_extension(&self, extension: Extension) {
        self.queue(Order::Extension(extension));
    }

    /// Joins the larger side that the [`Outlook`] names. A host takes its members along. Never waits.
    pub fn join_other_side(&self) {
        self.queue(Order::JoinOtherSide);
    }

    /// Says whether [`Snapshot::nearby`] is being shown. It is taken to be until this is called, and
    /// again after a switch of profile. While it is not, the node spares the network: apps still come
    /// and go as they announce, but one that dies stays listed for about a minute. Never waits.
    pub fn set_list_on_screen(&self, is_on_screen: bool) {
        self.queue(Order::ListOnScreen(is_on_screen));
    }

    /// Calls the node in a phone's name. If the node does not take the call, the link ends.
    pub(super) fn call_as(&self, phone: Fingerprint, node: Fingerprint, pulse: &Pulse) -> (Link, Inbox) {
        let [caller, callee] = Link::in_process([phone, node], pulse);
        self.queue(Order::PhoneCall(Box::new(callee)));
        caller
    }

    fn queue(&self, order: Order) {
        if self.commands.try_send(order).is_err() {
            tracing::warn!("the node is not taking commands");
        }
    }

    pub fn snapshots(&self) -> watch::Receiver<Snapshot> {
        self.snapshots.clone()
    }

    /// Whom the room waits for and for how long, and whether some of its people have gone on elsewhere.
    pub fn outlooks(&self) -> watch::Receiver<Outlook> {
        self.outlooks.clone()
    }

    pub fn tournaments(&self) -> watch::Receiver<TournamentSnapshot> {
        self.tournaments.clone()
    }

    /// Changes, once in a join, when a listed room has not answered and the join's patience lasts.
    /// The node keeps trying, so this is a warning; the verdict is [`Event::JoinFailed`].
    pub fn join_setbacks(&self) -> watch::Receiver<Option<JoinError>> {
        self.join_setbacks.clone()
    }

    /// After [`Event::JoinFailed`]: the rooms that share the title which was asked for, if the join
    /// failed because it could not choose one. Its error is then [`JoinError::NotFound`].
    pub fn join_choices(&self) -> Vec<RoomAdvert> {
        self.join_choices.borrow().clone()
    }

    /// How far the node can be reached. A page for phones must go no further.
    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// The clock that a room's timers are read against.
    pub fn clock(&self) -> Clock {
        self.clock
    }
}

/// A running app. Dropping it leaves the room, says goodbye to the network and waits for both.
pub struct Node {
    handle: Handle,
    stop: CancellationToken,
    thread: Option<thread::JoinHandle<()>>,
}

impl Node {
    /// `name` overrides the profile's for this run.
    pub fn start(
        profile: Profile,
        name: Option<Name>,
        network: Network,
    ) -> io::Result<(Self, mpsc::Receiver<Event>)> {
        let (events, queue) = mpsc::channel(MAX_QUEUED_EVENTS);
        Ok((Self::start_for(Reader::Events(events), profile, name, network)?, queue))
    }

    /// Like [`Self::start`], for a face that also wants what there is no [`Event`] for.
    pub fn start_with_notices(
        profile: Profile,
        name: Option<Name>,
        network: Network,
    ) -> io::Result<(Self, mpsc::Receiver<Notice>)> {
        let (notices, queue) = mpsc::channel(MAX_QUEUED_EVENTS);
        Ok((Self::start_for(Reader::Notices(notices), profile, name, network)?, queue))
    }

    fn start_for(reader: Reader, profile: Profile, name: Option<Name>, network: Network) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (commands, command_queue) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let stop = CancellationToken::new();
        let clock = Clock::start();
        let user = User::new(profile, name);
        let publisher = Publisher::new(user.snapshot(), reader);
        let handle = Handle {
            commands,
            snapshots: publisher.subscribe(),
            join_setbacks: publisher.join_setbacks().subscribe(),
            join_choices: publisher.join_choices(),
            outlooks: publisher.outlooks(),
            tournaments: publisher.tournaments(),
            clock,
            scope: network.scope,
        };
        // The port is bound on the caller's thread, so that a failure can be returned.
        let driver = {
            let _context = runtime.enter();
            Driver::new(user, network, clock, publisher)?
        };
        let stopped = stop.clone();
        let thread = thread::Builder::new().name("node".into()).spawn(move || {
            runtime.block_on(driver.run(command_queue, stopped));
            // A bot that is still thinking must not hold up the exit.
            runtime.shutdown_background();
        })?;
        Ok(Self { handle, stop, thread: Some(thread) })
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.stop.cancel();
        let Some(thread) = self.thread.take() else { return };
        if thread.join().is_err() {
            tracing::error!("the node's thread panicked");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        Scope,
        games::{GameId, Rules},
        protocol::test_notes::{FEATURE, Note, PIN},
        room::{Plan, Policy},
        text::Title,
    };

    #[tokio::test]
    async fn extension_from_a_face_reaches_the_room_and_comes_back_in_its_view() {
        let home = tempfile::tempdir().unwrap();
        let network = Network { scope: Scope::Loopback, lan_id: format!("notes{}", std::process::id()) };
        let (node, _events) = Node::start(Profile::open(Some(home.path())).unwrap(), None, network).unwrap();
        let (title, rules) = (Title::new("Den"), Rules::standard(GameId::Gomoku));
        let plan = Plan { title, rules, password: Default::default(), bots: 0, policy: Policy::default() };
        node.handle().send(Command::Host(plan));
        node.handle().send_extension(Extension::new(PIN, &Note::saying("soup")).unwrap());
        let mut snapshots = node.handle().snapshots();
        let has_note =
            |snapshot: &Snapshot| snapshot.room().is_some_and(|room| room.note() == Note::saying("soup"));
        let shown = tokio::time::timeout(Duration::from_secs(30), snapshots.wait_for(has_note)).await;
        let room = shown.unwrap().unwrap().room().cloned().unwrap();
        assert!(room.host_has(FEATURE) && !room.host_has("later"));
    }
}
