//! Following other apps' adverts quietly: it listens to the group, and asks by unicast.
//!
//! This file only moves packets. The [`Roster`] and the [`Search`] decide what to send, and when.

use std::{
    hash::{BuildHasher, RandomState},
    io,
    net::{Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use mdns_sd::{DaemonEvent, Receiver};

use super::{
    packet::{self, Heard},
    roster::{Action, Interest, Judge, Roster},
    search::{Ask, Search},
    service::{MAX_PACKET_BYTES, Service, Sighting, instance_name},
    sockets::{Port, Sockets},
};
use crate::{
    Scope,
    status::{Answer, Request, Status},
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// Never [`Sighting::Glimpsed`].
    Sighting(Sighting),
    /// An ordinary browser has asked for this app's advert. It learns of changes only by mDNS.
    Browsed,
}

/// Made by [`Presence::watch`](super::Presence::watch). It works only while [`Self::next`] is awaited.
pub struct Watcher {
    /// This app's own.
    id: u64,
    origin: Instant,
    sockets: Sockets,
    /// They say when an interface has come or gone.
    daemon_events: Receiver<DaemonEvent>,
    roster: Roster,
    search: Search,
    nonces: RandomState,
    buffer: Vec<u8>,
    was_browsed: bool,
}

impl Watcher {
    pub(super) fn start(
        id: u64,
        scope: Scope,
        daemon_events: Receiver<DaemonEvent>,
        judge: Judge,
    ) -> io::Result<Self> {
        let mut sockets = Sockets::open(scope)?;
        sockets.follow_interfaces();
        Ok(Self {
            id,
            origin: Instant::now(),
            sockets,
            daemon_events,
            roster: Roster::new(judge, id),
            search: Search::new(id),
            nonces: RandomState::new(),
            buffer: vec![0; MAX_PACKET_BYTES],
            was_browsed: false,
        })
    }

    /// A watcher starts attentive. One that is not still hears announcements and goodbyes, but asks
    /// after each app only once a minute.
    pub fn set_attentive(&mut self, is_attentive: bool) {
        self.roster.set_attentive(self.origin.elapsed(), is_attentive);
        self.search.set_attentive(is_attentive);
    }

    /// Makes every ordinary browser that follows our advert ask for it again in about 3 s, which
    /// comes as [`News::Browsed`]. Such a browser is otherwise silent for minutes.
    pub fn call_roll(&self, port: u16) {
        self.sockets.send_to_group(&packet::roll_call(self.id, port), Port::Mdns, true);
    }

    /// Safe to cancel: nothing is awaited between taking a packet and noting it.
    pub async fn next(&mut self) -> News {
        loop {
            self.roster.tick(self.origin.elapsed());
            if let Some(sighting) = self.act() {
                return News::Sighting(sighting);
            }
            if std::mem::take(&mut self.was_browsed) {
                return News::Browsed;
            }
            let search_due = self.search.deadline(self.roster.is_empty());
            let due = self.roster.deadline().map_or(search_due, |due| due.min(search_due));
            // Packets come first, so that answers which wait to be read are not asked for again.
            tokio::select! {
                biased;
                received = self.sockets.receive(&mut self.buffer) => {
                    if let Some((length, from, port)) = received {
                        self.note(length, from, port);
                    }
                }
                Ok(event) = self.daemon_events.recv_async() => {
                    if matches!(event, DaemonEvent::IpAdd(_) | DaemonEvent::IpDel(_)) {
                        self.follow_interfaces();
                    }
                }
                () = tokio::time::sleep_until((self.origin + due).into()) => self.search_if_due(),
            }
        }
    }

    /// Sends what the roster wants sent, up to the next thing that it has to tell.
    fn act(&mut self) -> Option<Sighting> {
        loop {
            match self.roster.poll()? {
                Action::Tell(sighting) => return Some(sighting),
                Action::AskStatus { to, id, revision, change_bytes } => {
                    self.sockets
                        .send_to(&Request { id, nonce: self.nonce(to), revision, change_bytes }.encode(), to);
                }
                Action::AskResponder { to: Some(to), instance } => {
                    self.sockets.send_to(&packet::question_to(&instance), to);
                }
                Action::AskResponder { to: None, instance } => {
                    self.sockets.send_to_group(&packet::question_to(&instance), Port::Mdns, true);
                }
            }
        }
    }

    fn search_if_due(&mut self) {
        match self.search.poll(self.origin.elapsed(), self.roster.is_empty()) {
            Some(Ask::ForUnicast { on_v6_too }) => {
                self.sockets.send_to_group(&packet::question_to_all(), Port::Own, on_v6_too);
            }
            Some(Ask::ForMulticast) => {
                self.sockets.send_to_group(&packet::question_to_all(), Port::Mdns, true)
            }
            None => {}
        }
    }

    fn follow_interfaces(&mut self) {
        let has_new_address = self.sockets.follow_interfaces();
        if has_new_address {
            self.search.restart();
            self.roster.retry_silent(self.origin.elapsed());
        }
    }

    /// Only whoever gets our packets at that address can know it.
    fn nonce(&self, address: SocketAddr) -> u32 {
        self.nonces.hash_one((address.ip(), address.port())) as u32
    }

    fn note(&mut self, length: usize, from: SocketAddr, port: Port) {
        let now = self.origin.elapsed();
        let bytes = &self.buffer[..length];
        if let Some(answer) = Answer::decode(bytes) {
            if answer.nonce == self.nonce(from) {
                self.roster.note_answer(now, from, answer);
            }
            return;
        }
        for heard in packet::read(bytes, from) {
            match heard {
                Heard::Records(records) => {
                    // Answers from this computer prove nothing about its firewall.
                    if port == Port::Own && !self.sockets.is_this_computer(from.ip()) {
                        self.search.note_unicast_answer();
                    }
                    self.roster.note_records(now, records);
                }
                Heard::Goodbye { instance } => self.roster.remove(&instance),
                Heard::Question { instance, is_from_watcher: false } => {
                    self.was_browsed |= instance.is_none_or(|instance| instance == instance_name(self.id));
                }
                // A question from any other port is answered to its asker alone.
                Heard::Question { .. } if from.port() != super::GROUP.1 => {}
                Heard::Question { instance: Some(instance), .. } => self.roster.note_question(now, &instance),
                Heard::Question { instance: None, .. } => self.search.note_multicast_question(now),
            }
        }
    }
}

/// For the fuzzer: gives each packet to every parser, and returns all that a watcher would list.
#[doc(hidden)]
pub fn read_packets<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Service> {
    let from = SocketAddr::from((Ipv4Addr::LOCALHOST, 1));
    let mut status = Status::new(0);
    status.revise(&[("key".into(), "value".into())].into());
    let mut roster = Roster::new(Box::new(|_| Interest::Low), 0);
    for bytes in packets {
        assert!(status.answer(bytes).is_none_or(|answer| answer.len() <= bytes.len()));
        if let Some(answer) = Answer::decode(bytes) {
            roster.note_answer(Duration::ZERO, from, answer);
        }
        for heard in packet::read(bytes, from) {
            match heard {
                Heard::Records(records) => roster.note_records(Duration::ZERO, records),
                Heard::Goodbye { instance } => roster.remove(&instance),
                Heard::Question { .. } => {}
            }
        }
    }
    roster.tick(Duration::from_secs(10));
    let mut listed = Vec::new();
    while let Some(action) = roster.poll() {
        match action {
            Action::Tell(Sighting::Seen(service)) => listed.push(service),
            Action::AskResponder { instance, .. } => drop(packet::question_to(&instance)),
            Action::Tell(_) | Action::AskStatus { .. } => {}
        }
    }
    listed
}
