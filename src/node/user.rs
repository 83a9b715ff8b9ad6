//! The person at this app: their name and colour, their settings, and what is stored for them.
//!
//! This is the node's only way to the store.

use std::{collections::BTreeMap, sync::Arc};

use parlor_net::{Fingerprint, Identity};

use super::{
    network::OwnAddresses,
    sender::Sender,
    snapshot::{Place, Profiles, SavedRoom, Snapshot},
};
use crate::{
    games::GameId,
    protocol::Hello,
    room::{Journal, Lobby, Rating, RoomId, Tint, Witnessed},
    store::{Choice, History, Profile, ProfileError, Settings, Unfinished, Warning},
    text::Name,
};

pub(super) struct User {
    profile: Profile,
    me: Sender,
    // A snapshot is made on every turn of the loop, so what it shows of the store is kept at hand.
    settings: Arc<Settings>,
    saved: Arc<[SavedRoom]>,
    profiles: Arc<Profiles>,
}

impl User {
    /// `name` overrides the profile's, and is not saved.
    pub(super) fn new(profile: Profile, name: Option<Name>) -> Self {
        let fingerprint = profile.identity().fingerprint();
        let me = Sender {
            fingerprint,
            name: name.unwrap_or_else(|| profile.name()),
            tint: profile.settings().colour.unwrap_or(Tint::of(fingerprint)),
        };
        let profiles = Profiles {
            folder: profile.folder().to_owned(),
            is_guest: profile.is_guest(),
            others: profile.others(),
        };
        Self {
            me,
            settings: Arc::new(profile.settings().clone()),
            saved: saved_rooms(&profile),
            profiles: Arc::new(profiles),
            profile,
        }
    }

    pub(super) fn me(&self) -> &Sender {
        &self.me
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.me.fingerprint
    }

    pub(super) fn identity(&self) -> &Identity {
        self.profile.identity()
    }

    /// What there is to show at home, before anything has been heard.
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            name: self.me.name.clone(),
            tint: self.me.tint,
            settings: self.settings.clone(),
            saved: self.saved.clone(),
            profiles: self.profiles.clone(),
            nearby: Arc::default(),
            mail: Arc::default(),
            is_matching: false,
            place: Place::Home,
        }
    }

    /// The hello with which this app joins or hosts any room.
    pub(super) fn room_hello(&self, addresses: OwnAddresses) -> Hello {
        Hello {
            addresses: addresses.for_members(),
            ratings: self.ratings(),
            ..Hello::new(self.me.name.clone(), self.me.tint).with_extensions()
        }
    }

    pub(super) fn rating(&self, game: GameId) -> Rating {
        self.ratings().get(game.key()).copied().unwrap_or_default()
    }

    fn ratings(&self) -> BTreeMap<String, Rating> {
        History::open(self.profile.folder()).map(|history| history.ratings()).unwrap_or_default()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn edit_settings(&mut self, edit: impl Fn(&mut Settings)) {
        self.profile.edit_settings(edit);
        self.settings = Arc::new(self.profile.settings().clone());
    }

    pub(super) fn rename(&mut self, name: &Name) {
        self.edit_settings(|settings| settings.name = Some(name.clone()));
        self.me.name = name.clone();
    }

    pub(super) fn recolour(&mut self, tint: Tint) {
        self.edit_settings(|settings| settings.colour = Some(tint));
        self.me.tint = tint;
    }

    pub(super) fn open_other_profile(&self, choice: Choice) -> Result<Profile, ProfileError> {
        self.profile.switch(choice)
    }

    pub(super) fn journal(&self, room: RoomId) -> Option<Journal> {
        let mut journals = self.profile.database.unfinished().into_iter().map(|stored| stored.journal);
        journals.find(|journal| journal.lobby.id == room)
    }

    /// The journal of a room that the app was lately cut off from, and that `is_meant`.
    pub(super) fn interrupted(&self, unix_ms: u64, is_meant: impl Fn(&Lobby) -> bool) -> Option<Journal> {
        let stored = self.profile.database.unfinished().into_iter().find(|stored| {
            let lobby = &stored.journal.lobby;
            // If the key has been replaced since, the seat is no longer ours.
            let is_member = lobby.find(self.fingerprint()).is_some();
            stored.is_interrupted(unix_ms) && is_member && is_meant(lobby)
        })?;
        Some(stored.journal)
    }

    pub(super) fn save_journal(&mut self, journal: &Journal, unix_ms: u64) {
        self.profile.database.save(journal, unix_ms);
    }

    pub(super) fn forget_journal(&mut self, room: RoomId) {
        self.profile.database.forget(room);
    }

    pub(super) fn add_round(&mut self, round: &Witnessed, unix_ms: u64) {
        self.profile.add_round(round, unix_ms);
    }

    /// Reads every journal, which is too slow to do each time that one is saved.
    pub(super) fn reload_saved_rooms(&mut self) {
        self.saved = saved_rooms(&self.profile);
    }

    /// What has gone wrong with the store since the last call.
    pub(super) fn take_warnings(&mut self) -> Vec<Warning> {
        self.profile.take_warnings()
    }
}

fn saved_rooms(profile: &Profile) -> Arc<[SavedRoom]> {
    let saved = |stored: Unfinished| SavedRoom { lobby: stored.journal.lobby, saved_ms: stored.saved_ms };
    profile.database.unfinished().into_iter().map(saved).collect()
}
