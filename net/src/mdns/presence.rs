//! One `_parlor._udp` service for each running app.
//!
//! The instance name is random, so it needs no probing and can be announced at once. What an app
//! has to say goes in TXT fields, whose meaning is the caller's business.

use std::{collections::BTreeMap, time::Duration};

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

use super::{
    browser::Browser,
    roster::Interest,
    service::{ANSWERS_STATUS, REVISION, SERVICE_TYPE, Service, host_name, instance_name, label},
    watcher::Watcher,
};
use crate::{
    Endpoint, Scope,
    status::{Board, Status},
};

/// The limit of one TXT `key=value`.
const MAX_FIELD_BYTES: usize = 255;

#[derive(Debug, thiserror::Error)]
#[error("discovery on the local network failed: {0}")]
pub struct PresenceError(#[from] mdns_sd::Error);

pub struct Presence {
    daemon: ServiceDaemon,
    scope: Scope,
    id: u64,
    status: Status,
    /// That of the endpoint which answers status requests, if one does.
    board: Option<Board>,
}

impl Presence {
    pub fn start(scope: Scope) -> Result<Self, PresenceError> {
        let daemon = ServiceDaemon::new()?;
        if scope == Scope::Loopback {
            daemon.disable_interface(IfKind::All)?;
            daemon.enable_interface(IfKind::LoopbackV4)?;
        }
        let id = rand::random();
        Ok(Self { daemon, scope, id, status: Status::new(id), board: None })
    }

    /// The [`Service::instance`] under which this app advertises.
    pub fn instance(&self) -> String {
        instance_name(self.id)
    }

    /// Needs a tokio runtime.
    pub fn browse(&self) -> Result<Browser, PresenceError> {
        Ok(Browser::start(&self.daemon, self.scope)?)
    }

    /// Follows the adverts in which `judge` takes an interest. Needs a tokio runtime.
    pub fn watch(
        &self,
        judge: impl Fn(&Service) -> Interest + Send + Sync + 'static,
    ) -> Result<Watcher, PresenceError> {
        Watcher::start(self.id, self.scope, self.daemon.monitor()?, Box::new(judge))
            .map_err(|error| mdns_sd::Error::Msg(error.to_string()).into())
    }

    /// From the next revision on, this endpoint's port answers the status requests of watchers.
    pub fn answer_at(&mut self, endpoint: &Endpoint) {
        self.board = Some(endpoint.board());
    }

    /// Makes `fields` the advert's next revision, and sends nothing. Watchers get it when they next
    /// ask, and everyone else with [`Self::announce`]. A value too long for TXT is cut.
    pub fn revise(&mut self, fields: &BTreeMap<String, String>) {
        let cut = |(key, value): (&String, &String)| {
            let room = MAX_FIELD_BYTES.saturating_sub(key.len() + 1);
            (key.clone(), value[..value.floor_char_boundary(room)].to_owned())
        };
        self.status.revise(&fields.iter().map(cut).collect());
        self.post(Some(self.status.clone()));
    }

    /// Announces the latest revision, with ordinary TTLs.
    pub fn announce(&self, port: u16) -> Result<(), PresenceError> {
        Ok(self.daemon.register(self.records(port)?)?)
    }

    /// Announces `fields`, replacing the previous advert, with the shortest TTLs. A [`Browser`] then
    /// misses a dead app within 10 s, but has to ask after a live one as often.
    pub fn advertise(&mut self, port: u16, fields: &BTreeMap<String, String>) -> Result<(), PresenceError> {
        self.revise(fields);
        let mut records = self.records(port)?;
        records.set_host_ttl(ServiceInfo::MIN_TTL)?;
        records.set_other_ttl(ServiceInfo::MIN_TTL)?;
        Ok(self.daemon.register(records)?)
    }

    fn records(&self, port: u16) -> mdns_sd::Result<ServiceInfo> {
        let revision = self.status.revision().to_string();
        let mut txt = vec![(REVISION, revision.as_str())];
        if self.board.is_some() {
            txt.push((ANSWERS_STATUS, "1"));
        }
        txt.extend(self.status.fields());
        let mut records =
            ServiceInfo::new(SERVICE_TYPE, &label(self.id), &host_name(self.id), "", port, txt.as_slice())?;
        records.set_requires_probe(false);
        Ok(records.enable_addr_auto())
    }

    fn post(&self, status: Option<Status>) {
        if let Some(board) = &self.board {
            board.send_replace(status);
        }
    }

    /// Says goodbye, and neither advertises nor answers until asked again.
    pub fn withdraw(&mut self) {
        self.post(None);
        let _ = self.daemon.unregister(&instance_name(self.id));
    }

    /// Says goodbye, so that others need not wait for the advert to expire.
    pub async fn stop(self) {
        const GOODBYE: Duration = Duration::from_millis(500);

        self.post(None);
        if let Ok(done) = self.daemon.shutdown() {
            let _ = tokio::time::timeout(GOODBYE, done.recv_async()).await;
        }
    }
}
