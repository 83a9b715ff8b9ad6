//! One advert, and the asking that keeps it on the list.
//!
//! An app that has not been heard for a period is asked, again and again, until it answers or the
//! tries run out. Tries are counted, not timed, so a watcher that was itself asleep unlists nobody.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use super::{Interest, Judge};
use crate::{
    address,
    mdns::service::{ANSWERS_STATUS, GROUP, Service, Sighting, id_in},
    status::Answer,
};

/// With [`TRIES`], a dead app is gone after 5.7 s at most.
const HIGH_PERIOD: Duration = Duration::from_millis(1_700);
/// Past 20 such adverts the period grows instead of the traffic.
const HIGH_PERIOD_EACH: Duration = Duration::from_millis(85);
/// Longer than the 6 s between the announcements of release 1, which so needs no asking.
const LOW_PERIOD: Duration = Duration::from_secs(10);
const IDLE_PERIOD: Duration = Duration::from_secs(60);
/// Each watcher shortens its periods by up to this, or all that heard one packet would ask at once.
const MAX_SPREAD_MS: u64 = 200;

const RETRY: Duration = Duration::from_millis(200);
/// They take 4 s, which outlasts a Wi-Fi scan.
const TRIES: u32 = 20;
/// For an advert that went unchecked while nobody was looking, and is now on show.
const TRIES_WHEN_STALE: u32 = 6;
/// With this many tries left, the group is asked too, in case a firewall drops the game port.
const GROUP_TRIES: [u32; 2] = [5, 2];

/// An app that fell silent is asked at gaps of this part of its silence. Each try at a computer
/// that is gone costs an ARP broadcast, so they must grow rare.
const SILENCE_PER_GAP: u32 = 6;
const FORGET_AFTER: Duration = Duration::from_secs(600);

/// An announcement takes one packet for each interface and family, all within this time.
const ONE_ANNOUNCEMENT: Duration = Duration::from_secs(1);
const MAX_ADDRESSES: usize = 16;
/// Changes add up, so the size of one packet does not bound an advert.
const MAX_FIELDS: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(in crate::mdns) enum Action {
    Tell(Sighting),
    AskStatus {
        to: SocketAddr,
        id: u64,
        revision: u64,
        change_bytes: usize,
    },
    /// By an mDNS question, which goes to the group if it has no address.
    AskResponder {
        to: Option<SocketAddr>,
        instance: String,
    },
}

/// What the periods depend on.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) is_attentive: bool,
    pub(super) urgent_entries: usize,
    spread: Duration,
}

impl Pace {
    pub(super) fn new(seed: u64) -> Self {
        Self { is_attentive: true, urgent_entries: 0, spread: Duration::from_millis(seed % MAX_SPREAD_MS) }
    }
}

/// What an entry borrows of its roster.
pub(super) struct Context<'a> {
    pub(super) judge: &'a Judge,
    pub(super) pace: Pace,
    pub(super) actions: &'a mut VecDeque<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Heard by mDNS, which may lag behind what the app would answer, and not listed yet.
    Unchecked,
    Listed,
    Silent,
}

#[derive(Clone, Copy)]
struct Asking {
    next: Duration,
    tries_left: u32,
}

pub(super) struct Entry {
    service: Service,
    /// When each address was last announced.
    announced: Vec<(SocketAddr, Duration)>,
    interest: Interest,
    /// `None` for an app that answers no status requests, such as release 1.
    id: Option<u64>,
    standing: Standing,
    /// Whether `service` has changed since it was last told.
    has_news: bool,
    heard_at: Duration,
    answered_at: Option<SocketAddr>,
    /// `None` until the period is over.
    asking: Option<Asking>,
    /// How often it was asked since it was last heard.
    tries: usize,
    /// The length of the changes that we lack, until they have been asked for.
    change_bytes: usize,
    /// The latest revision whose changes were asked for without waiting for the period.
    fetched: u64,
    group_asked_at: Option<Duration>,
}

impl Entry {
    /// It is of no interest until it has taken its first records.
    pub(super) fn new(instance: String) -> Self {
        Self {
            service: Service::new(instance, Vec::new(), Default::default()),
            announced: Vec::new(),
            interest: Interest::None,
            id: None,
            standing: Standing::Silent,
            has_news: false,
            heard_at: Duration::ZERO,
            answered_at: None,
            asking: None,
            tries: 0,
            change_bytes: 0,
            fetched: 0,
            group_asked_at: None,
        }
    }

    pub(super) fn is_listed(&self) -> bool {
        self.standing == Standing::Listed
    }

    pub(super) fn is_silent(&self) -> bool {
        self.standing == Standing::Silent
    }

    pub(super) fn is_of_interest(&self) -> bool {
        self.interest != Interest::None
    }

    pub(super) fn is_urgent(&self) -> bool {
        self.interest == Interest::High && !self.is_silent()
    }

    pub(super) fn due(&self, pace: Pace) -> Duration {
        self.asking.map_or_else(|| self.heard_at + self.period(pace), |asking| asking.next)
    }

    fn period(&self, pace: Pace) -> Duration {
        // Release 1 keeps announcing, so following it costs nothing, and hosts pulse until it is gone.
        let period = if !pace.is_attentive && self.id.is_some() {
            IDLE_PERIOD
        } else if self.interest == Interest::High {
            HIGH_PERIOD.max(HIGH_PERIOD_EACH * pace.urgent_entries as u32)
        } else {
            LOW_PERIOD
        };
        period - pace.spread
    }

    pub(super) fn note_records(
        &mut self,
        now: Duration,
        addresses: Vec<SocketAddr>,
        service: Option<Service>,
        context: Context<'_>,
    ) {
        self.take_addresses(now, addresses);
        if let Some(mut service) = service {
            if service.fields.remove(ANSWERS_STATUS).is_some() {
                self.id = id_in(&service.instance);
            }
            self.take_fields(service, context.judge);
        }
        let needs_check = context.pace.is_attentive && self.interest == Interest::High && self.id.is_some();
        match self.standing {
            Standing::Unchecked => {}
            Standing::Silent if needs_check => {
                self.standing = Standing::Unchecked;
                self.hear(now);
                self.asking = Some(Asking { next: now, tries_left: TRIES });
            }
            Standing::Silent | Standing::Listed => {
                self.hear(now);
                self.list(context.actions);
            }
        }
    }

    pub(super) fn note_answer(
        &mut self,
        now: Duration,
        from: SocketAddr,
        answer: Answer,
        context: Context<'_>,
    ) {
        self.hear(now);
        self.answered_at = Some(from);
        // They hold every key that has changed since we asked, so they also fit any revision since.
        if let Some(changes) = answer.changes {
            let mut service = Service { revision: answer.revision, ..self.service.clone() };
            for (key, value) in changes {
                match value {
                    Some(value) => service.fields.insert(key, value),
                    None => service.fields.remove(&key),
                };
            }
            self.take_fields(service, context.judge);
        }
        if answer.revision > self.service.revision {
            self.change_bytes = answer.change_bytes;
            // At once, but only once, or changes that never come would be asked for without a pause.
            if answer.revision > self.fetched {
                self.fetched = answer.revision;
                self.asking = Some(Asking { next: now, tries_left: TRIES });
                if !self.is_listed() {
                    self.standing = Standing::Unchecked;
                    return;
                }
            }
        }
        self.list(context.actions);
    }

    pub(super) fn note_question(&mut self, now: Duration) {
        self.group_asked_at = Some(now);
    }

    fn hear(&mut self, now: Duration) {
        self.heard_at = now;
        self.asking = None;
        self.tries = 0;
    }

    /// New addresses replace the older ones of their family (RFC 6762, 10.2).
    fn take_addresses(&mut self, now: Duration, addresses: Vec<SocketAddr>) {
        for new in addresses {
            self.announced.retain(|&(old, at)| {
                let is_outdated = old.is_ipv4() == new.is_ipv4()
                    && old.ip().is_loopback() == new.ip().is_loopback()
                    && at + ONE_ANNOUNCEMENT < now;
                old != new && !is_outdated
            });
            if self.announced.len() < MAX_ADDRESSES {
                self.announced.push((new, now));
            }
        }
        let mut current: Vec<_> = self.announced.iter().map(|&(address, _)| address).collect();
        address::sort(&mut current);
        if current != self.service.addresses {
            self.service.addresses = current;
            self.has_news = true;
        }
    }

    /// Packets can overtake each other, and mDNS can lag behind a status answer.
    fn take_fields(&mut self, Service { revision, fields, .. }: Service, judge: &Judge) {
        if revision < self.service.revision || fields.len() > MAX_FIELDS {
            return;
        }
        self.service.revision = revision;
        self.change_bytes = 0;
        if fields != self.service.fields {
            self.service.fields = fields;
            self.interest = judge(&self.service);
            self.has_news = true;
        }
    }

    fn list(&mut self, actions: &mut VecDeque<Action>) {
        if self.is_of_interest() && (self.has_news || !self.is_listed()) {
            self.standing = Standing::Listed;
            self.has_news = false;
            actions.push_back(Action::Tell(Sighting::Seen(self.service.clone())));
        }
    }

    pub(super) fn regain_attention(&mut self, now: Duration, pace: Pace) {
        self.retry_if_silent(now);
        // An attentive watcher would have unlisted it by now, had it died when it was last heard.
        let is_stale = now >= self.heard_at + self.period(pace) + RETRY * TRIES;
        if self.is_listed() && is_stale {
            let tries_left = self.asking.map_or(TRIES, |asking| asking.tries_left).min(TRIES_WHEN_STALE);
            self.asking = Some(Asking { next: now, tries_left });
        }
    }

    pub(super) fn retry_if_silent(&mut self, now: Duration) {
        if self.is_silent() {
            self.asking = Some(Asking { next: now, tries_left: 0 });
        }
    }

    /// Returns whether the entry is worth keeping.
    pub(super) fn tick(&mut self, now: Duration, pace: Pace, actions: &mut VecDeque<Action>) -> bool {
        if now < self.due(pace) {
            return true;
        }
        let tries_left = self.asking.map_or(TRIES, |asking| asking.tries_left);
        if tries_left == 0 {
            return self.tick_in_silence(now, actions);
        }
        // It has missed a try, so a firewall may be in the way. Joining will explain that.
        if self.standing == Standing::Unchecked && self.tries > 0 {
            self.list(actions);
        }
        self.ask(actions);
        let was_just_asked = self.group_asked_at.is_some_and(|at| now < at + RETRY * 2);
        if GROUP_TRIES.contains(&tries_left) && !was_just_asked {
            actions.push_back(Action::AskResponder { to: None, instance: self.service.instance.clone() });
        }
        self.asking = Some(Asking { next: now + RETRY, tries_left: tries_left - 1 });
        true
    }

    fn tick_in_silence(&mut self, now: Duration, actions: &mut VecDeque<Action>) -> bool {
        if self.is_listed() {
            actions.push_back(Action::Tell(Sighting::Gone { instance: self.service.instance.clone() }));
        }
        self.standing = Standing::Silent;
        let silence = now.saturating_sub(self.heard_at);
        // Release 1 announces itself when it is back.
        if self.id.is_none() || silence > FORGET_AFTER {
            return false;
        }
        self.ask(actions);
        self.asking = Some(Asking { next: now + RETRY.max(silence / SILENCE_PER_GAP), tries_left: 0 });
        true
    }

    /// The address that last answered is tried first and every other time, and the rest in turn.
    fn ask(&mut self, actions: &mut VecDeque<Action>) {
        let addresses = &self.service.addresses;
        let in_turn = addresses.iter().cycle().nth(self.tries.div_ceil(2));
        let usual = self.answered_at.as_ref().or(addresses.first());
        let Some(&(mut to)) = (if self.tries.is_multiple_of(2) { usual } else { in_turn }) else { return };
        self.tries += 1;
        match self.id {
            Some(id) => {
                // Only an address that has answered is sent padding, so a forged advert can aim none.
                let is_proven = self.answered_at == Some(to);
                let change_bytes = if is_proven { std::mem::take(&mut self.change_bytes) } else { 0 };
                actions.push_back(Action::AskStatus {
                    to,
                    id,
                    revision: self.service.revision,
                    change_bytes,
                });
            }
            None => {
                to.set_port(GROUP.1);
                actions.push_back(Action::AskResponder {
                    to: Some(to),
                    instance: self.service.instance.clone(),
                });
            }
        }
    }
}
