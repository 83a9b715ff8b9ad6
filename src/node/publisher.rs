//! Telling the face what has happened and how things stand, without ever waiting for it.

use std::mem;

use tokio::sync::{mpsc, watch};

use super::{
    advert::RoomAdvert,
    event::Event,
    join::JoinError,
    notice::Notice,
    participation::TournamentSnapshot,
    snapshot::{Place, Snapshot, Visit},
};
use crate::room::{self, Outlook};

/// Where a face reads what has happened.
pub(super) enum Reader {
    Events(mpsc::Sender<Event>),
    Notices(mpsc::Sender<Notice>),
}

/// It outlives a switch of profile, so the face keeps its channels.
pub(super) struct Publisher {
    snapshots: watch::Sender<Snapshot>,
    /// `None` once the face has stopped reading.
    reader: Option<Reader>,
    join_setbacks: watch::Sender<Option<JoinError>>,
    join_choices: watch::Sender<Vec<RoomAdvert>>,
    outlooks: watch::Sender<Outlook>,
    tournaments: watch::Sender<TournamentSnapshot>,
    place: Place,
}

impl Publisher {
    pub(super) fn new(first: Snapshot, reader: Reader) -> Self {
        Self {
            place: first.place.clone(),
            snapshots: watch::Sender::new(first),
            reader: Some(reader),
            join_setbacks: watch::Sender::new(None),
            join_choices: watch::Sender::default(),
            outlooks: watch::Sender::default(),
            tournaments: watch::Sender::default(),
        }
    }

    pub(super) fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.snapshots.subscribe()
    }

    pub(super) fn join_setbacks(&self) -> watch::Sender<Option<JoinError>> {
        self.join_setbacks.clone()
    }

    pub(super) fn join_choices(&self) -> watch::Receiver<Vec<RoomAdvert>> {
        self.join_choices.subscribe()
    }

    /// `choices` are the rooms that the join could not choose between.
    pub(super) fn fail_join(&mut self, error: JoinError, choices: Vec<RoomAdvert>) {
        self.join_choices.send_replace(choices);
        self.emit(Event::JoinFailed(error));
    }

    pub(super) fn outlooks(&self) -> watch::Receiver<Outlook> {
        self.outlooks.subscribe()
    }

    pub(super) fn tournaments(&self) -> watch::Receiver<TournamentSnapshot> {
        self.tournaments.subscribe()
    }

    /// As last published.
    pub(super) fn place(&self) -> &Place {
        &self.place
    }

    /// Wakes the face only if something has changed.
    pub(super) fn publish(&mut self, snapshot: Snapshot, outlook: Outlook, tournaments: TournamentSnapshot) {
        let are_tournaments_new = *self.tournaments.borrow() != tournaments;
        if are_tournaments_new {
            self.tournaments.send_replace(tournaments);
        }
        let is_outlook_new = *self.outlooks.borrow() != outlook;
        if is_outlook_new {
            self.outlooks.send_replace(outlook);
        }
        if mem::discriminant(&self.place) != mem::discriminant(&snapshot.place) {
            log_place(&snapshot.place);
        }
        self.place = snapshot.place.clone();
        let has_changed = *self.snapshots.borrow() != snapshot;
        if has_changed {
            self.snapshots.send_replace(snapshot);
        }
    }

    /// An event that does not fit ends the stream, so that a face never reads one with a gap in it.
    pub(super) fn emit(&mut self, notice: impl Into<Notice>) {
        let notice = notice.into();
        if let Notice::Event(event) = &notice {
            log_event(event);
        }
        let fits = match &self.reader {
            Some(Reader::Notices(notices)) => notices.try_send(notice).is_ok(),
            Some(Reader::Events(events)) => match notice.into_event() {
                Some(event) => events.try_send(event).is_ok(),
                None => true,
            },
            None => false,
        };
        if !fits {
            self.reader = None;
        }
    }

    pub(super) fn has_lost_reader(&self) -> bool {
        self.reader.is_none()
    }
}

fn log_place(place: &Place) {
    match place {
        Place::Home => tracing::info!("in no room"),
        Place::Joining => tracing::info!("joining"),
        Place::Waiting(..) => tracing::info!("waiting for a room"),
        Place::Room(Visit { room, addresses, .. }) => {
            tracing::info!(game = room.lobby.game().key(), is_host = room.is_host(), ?addresses, "in a room");
        }
    }
}

/// What a bug report needs. The other events hold what people have played and said.
fn log_event(event: &Event) {
    match event {
        Event::Room(room::Event::HostChanged { .. }) => tracing::info!("the host changed"),
        Event::JoinFailed(_) | Event::Ended(_) | Event::Warning(_) | Event::NoDiscovery(_) => {
            tracing::info!(?event)
        }
        Event::Room(_) | Event::NotInvited(_) | Event::NotSwitched(_) | Event::Checked(_) => {}
    }
}
