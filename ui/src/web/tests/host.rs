//! An app that serves phones. When it is dropped, it fails the test if any of its threads has panicked.

use std::{
    net::SocketAddr,
    panic,
    sync::{Mutex, Once},
    thread,
    time::Duration,
};

use iced::futures::StreamExt;
use parlor_engine::{
    games::{GameId, Level, Rules},
    node::{Command, Handle, Node, Notice, Opening, Participation, PhoneGate},
    room::{
        Plan, Policy, RoomView,
        evening::{EveningRequest, Format},
        wire::{Password, Request},
    },
    text::Title,
    tournament::{HallView, Programme},
};
use tempfile::TempDir;
use tokio::sync::mpsc;

use super::in_time;
use crate::{
    screens::tests::{evening::room_when, start_node},
    web::{Gateway, Serving},
};

pub(super) const TITLE: &str = "Badger Den";
pub(super) const NAME: &str = "Hortense";

/// A runtime swallows the panics of its tasks, so only the hook sees them.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn note_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let is_ours = |name: &str| ["phones", "node"].contains(&name) || name.starts_with("tokio-");
            if thread::current().name().is_some_and(is_ours) {
                PANICS.lock().unwrap().push(info.to_string());
            }
            report(info);
        }));
    });
}

pub(super) fn check_for_panics() {
    let panics = PANICS.lock().unwrap().clone();
    assert!(panics.is_empty(), "a gateway or a node has panicked: {panics:?}");
}

/// Its bots are quick, and light on the processor.
pub(super) fn policy() -> Policy {
    Policy { pace: Duration::ZERO, level: Level::Easy, ..Policy::default() }
}

pub(super) struct Host {
    /// `None` once it has quit.
    node: Option<Node>,
    gateway: Gateway,
    news: mpsc::UnboundedReceiver<Serving>,
    _notices: mpsc::Receiver<Notice>,
    _home: TempDir,
}

/// Starting.
impl Host {
    fn start() -> Self {
        note_panics();
        let home = tempfile::tempdir().unwrap();
        let lan_id = format!("phones-{}", home.path().file_name().unwrap().display());
        let (node, notices) = start_node(&home, NAME, &lan_id);
        let gateway = Gateway::new(node.handle().clone());
        let (sender, news) = mpsc::unbounded_channel();
        tokio::spawn(gateway.follow().for_each(move |serving| {
            let _ = sender.send(serving);
            async {}
        }));
        Self { node: Some(node), gateway, news, _notices: notices, _home: home }
    }

    /// The port has the number of the node's UDP port, which some other test's connection may be using.
    async fn serving(open: impl Fn(&Self)) -> Self {
        let mut unlucky = Vec::new();
        loop {
            let mut host = Self::start();
            open(&host);
            match host.next_news().await {
                Serving::At(_) => return host,
                Serving::Failed { cause, .. } => assert!(unlucky.len() < 10, "{cause}"),
            }
            // It keeps its number from the next.
            unlucky.push(host);
        }
    }

    pub(super) async fn of(game: GameId) -> Self {
        Self::with_bots(&Rules::standard(game), 0).await
    }

    pub(super) async fn with_bots(rules: &Rules, bots: u8) -> Self {
        Self::serving(|host| {
            let (title, password) = (Title::new(TITLE), Password::new("sesame"));
            let mut opening = Opening::new(Format::default());
            opening.lets_phones_join = true;
            host.handle()
                .host(Plan { title, rules: rules.clone(), password, bots, policy: policy() }, opening);
        })
        .await
    }

    /// The organiser does not play.
    pub(super) async fn of_tournament(programme: &Programme) -> Self {
        Self::serving(|host| {
            host.handle().take_part(Participation::Organise {
                programme: programme.clone(),
                password: Password::new("sesame"),
                plays: false,
                lets_phones_join: true,
            });
        })
        .await
    }
}

/// Looking.
impl Host {
    fn node(&self) -> &Node {
        self.node.as_ref().unwrap()
    }

    pub(super) fn handle(&self) -> &Handle {
        self.node().handle()
    }

    pub(super) async fn next_news(&mut self) -> Serving {
        in_time("the gateway's news", self.news.recv()).await.unwrap()
    }

    pub(super) fn gate(&self) -> PhoneGate {
        let snapshot = self.handle().snapshots().borrow().clone();
        PhoneGate::of(&snapshot, &self.handle().tournaments().borrow()).unwrap()
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.gate().address.into()
    }

    pub(super) fn room(&self) -> RoomView {
        self.handle().snapshots().borrow().room().expect("the room has ended").clone()
    }

    pub(super) fn hall(&self) -> HallView {
        self.handle().tournaments().borrow().hall.clone().expect("the tournament has ended")
    }

    pub(super) async fn room_when(&self, holds: impl Fn(&RoomView) -> bool) -> RoomView {
        room_when(self.node(), holds).await
    }
}

/// Acting.
impl Host {
    pub(super) fn request(&self, request: Request) {
        self.handle().send(Command::Request(request));
    }

    pub(super) fn set_phones(&self, is_on: bool) {
        self.handle().send_extension(EveningRequest::SetPhones(is_on).into());
    }

    /// Gives the host's seat up.
    pub(super) async fn stand(&self) {
        self.request(Request::Stand);
        self.room_when(|room| room.my_seat().is_none()).await;
    }

    /// Starts the first round, whoever is ready.
    pub(super) async fn deal(&self) -> RoomView {
        self.handle().send_extension(self.room().start_anyway().into());
        self.room_when(|room| room.round.is_some()).await
    }

    pub(super) fn quit(&mut self) {
        self.node = None;
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.quit();
        self.gateway.finish();
        if !thread::panicking() {
            check_for_panics();
        }
    }
}
