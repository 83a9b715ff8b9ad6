//! The person at this app: their name and colour, their settings, and what is stored for them.
//!
//! This is the node's only way to the store. Only making a `User` and dropping one wait for the disk.

use std::sync::Arc;

use parlor_net::{Fingerprint, Identity};
use tokio::sync::oneshot;

use super::{
    network::OwnAddresses,
    participation::SavedTournament,
    sender::Sender,
    snapshot::{Place, Profiles, SavedRoom, Snapshot},
};
use crate::{
    games::GameId,
    protocol::Hello,
    room::{Journal, Lobby, Rating, RoomId, Tint},
    store::{Choice, OpenTournament, Profile, ProfileError, Settings, Store, Unfinished, Warning, nickname},
    text::Name,
    tournament::{self, Tournament},
};

pub(super) struct User {
    store: Store,
    identity: Identity,
    me: Sender,
    // A snapshot is made on every turn of the loop, so what it shows of the store is kept at hand.
    settings: Arc<Settings>,
    saved: Arc<[SavedRoom]>,
    saved_tournaments: Arc<[SavedTournament]>,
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
        let identity = profile.identity().clone();
        let settings = Arc::new(profile.settings().clone());
        let store = Store::start(profile);
        let (saved, saved_tournaments) = (saved_rooms(&store), saved_tournaments(&store));
        Self { identity, me, settings, saved, saved_tournaments, profiles: Arc::new(profiles), store }
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    pub(super) fn store_mut(&mut self) -> &mut Store {
        &mut self.store
    }

    pub(super) fn me(&self) -> &Sender {
        &self.me
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.me.fingerprint
    }

    pub(super) fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Leaves the old identity, and the seats that it has, to a twin. Returns what to tell the player.
    pub(super) fn replace_identity(&mut self, identity: Identity) -> Warning {
        let old = self.me.fingerprint;
        let new = identity.fingerprint();
        self.me.fingerprint = new;
        // A name or a colour that nobody chose came from the identity, so all the copies have it.
        if self.settings.name.is_none() && self.me.name == nickname(old) {
            self.me.name = nickname(new);
        }
        self.me.tint = self.settings.colour.unwrap_or(Tint::of(new));
        self.identity = identity.clone();
        let notice = self.store.replace_identity(old, identity);
        self.reload_saved();
        notice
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
            ratings: self.store.ratings(),
            ..Hello::new(self.me.name.clone(), self.me.tint).with_extensions()
        }
    }

    pub(super) fn rating(&self, game: GameId) -> Rating {
        self.store.ratings().get(game.key()).copied().unwrap_or_default()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change counts at once, and is made in the file later.
    pub(super) fn edit_settings(&mut self, edit: impl Fn(&mut Settings) + Send + 'static) {
        edit(Arc::make_mut(&mut self.settings));
        self.store.edit_settings(edit);
    }

    pub(super) fn rename(&mut self, name: &Name) {
        self.me.name = name.clone();
        let name = name.clone();
        self.edit_settings(move |settings| settings.name = Some(name.clone()));
    }

    pub(super) fn recolour(&mut self, tint: Tint) {
        self.edit_settings(move |settings| settings.colour = Some(tint));
        self.me.tint = tint;
    }

    /// The profile is opened on another thread, while this user goes on.
    pub(super) fn open_other(&self, choice: Choice) -> oneshot::Receiver<Result<Self, ProfileError>> {
        self.store.run(move |profile| Ok(Self::new(profile.switch(choice)?, None)))
    }

    pub(super) fn journal(&self, room: RoomId) -> Option<Journal> {
        self.store.journal(room).cloned()
    }

    /// The journal of a room that the app was lately cut off from, and that `is_meant`.
    pub(super) fn interrupted(&self, unix_ms: u64, is_meant: impl Fn(&Lobby) -> bool) -> Option<Journal> {
        let journal = self.store.interrupted(unix_ms).find(|journal| {
            // If the key has been replaced since, the seat is no longer ours.
            let is_member = journal.lobby.find(self.fingerprint()).is_some();
            is_member && is_meant(&journal.lobby)
        });
        journal.cloned()
    }

    /// Of a tournament that can be gone back to. If the key has been replaced since, the place is not ours.
    pub(super) fn tournament_journal(&self, id: RoomId) -> Option<tournament::Journal> {
        self.store.tournament_journal(id).filter(|journal| journal.me == self.fingerprint()).cloned()
    }

    /// The journal of a tournament that the app was lately cut off from, and that `is_meant`.
    pub(super) fn interrupted_tournament(
        &self,
        unix_ms: u64,
        is_meant: impl Fn(&Tournament) -> bool,
    ) -> Option<tournament::Journal> {
        let mut own =
            self.store.interrupted_tournaments(unix_ms).filter(|journal| journal.me == self.fingerprint());
        own.find(|journal| journal.tournament().is_some_and(|tournament| is_meant(&tournament))).cloned()
    }

    pub(super) fn saved_tournaments(&self) -> &Arc<[SavedTournament]> {
        &self.saved_tournaments
    }

    /// Copies every journal's lobby, which is too slow to do each time that one is saved.
    pub(super) fn reload_saved(&mut self) {
        self.saved = saved_rooms(&self.store);
        self.saved_tournaments = saved_tournaments(&self.store);
    }
}

fn saved_rooms(store: &Store) -> Arc<[SavedRoom]> {
    let saved =
        |stored: &Unfinished| SavedRoom { lobby: stored.journal.lobby.clone(), saved_ms: stored.saved_ms };
    store.unfinished().into_iter().map(saved).collect()
}

fn saved_tournaments(store: &Store) -> Arc<[SavedTournament]> {
    let saved = |open: &OpenTournament| {
        let tournament = open.journal.tournament()?;
        let title = tournament.programme().title.clone();
        Some(SavedTournament {
            id: tournament.id(),
            title,
            stages: tournament.stages().len(),
            saved_ms: open.saved_ms,
        })
    };
    store.open_tournaments().into_iter().filter_map(saved).collect()
}
