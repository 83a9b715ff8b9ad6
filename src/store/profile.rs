//! One player's folder: choosing it, and opening what is in it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use parlor_net::{Fingerprint, Identity, IdentityError};

use super::{
    database::{Contents, Database},
    files::{DATABASE, set_aside, write_private},
    lock::{Lock, LockError},
    recovery::Recovery,
    rounds::NewRound,
    settings::Settings,
    settings_file,
    warning::Warning,
};
use crate::text::Name;

/// How many apps one computer's user can run without `--home`.
const MAX_PROFILES: u32 = 64;
const IDENTITY: &str = "identity";
const SETTINGS: &str = "settings.toml";
/// Beside the numbered profiles: the number of the one last switched to.
const LAST: &str = "last";

#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    #[error("the profile {0} is in use by another Parlor; give this one its own with --home")]
    InUse(PathBuf),
    #[error("this system has no data folder for the profile; name one with --home")]
    NoDataFolder,
    #[error("cannot use {path}: {source}")]
    Io { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Identity(#[from] IdentityError),
}

pub struct Profile {
    folder: PathBuf,
    identity: Identity,
    settings: Settings,
    /// `None` on a disk that takes no writes, or if a newer Parlor has written it. Play goes on, and
    /// nothing is stored.
    pub(super) database: Option<Database>,
    /// Which of this user's default profiles it is, from 1.
    number: u32,
    warnings: Vec<Warning>,
    lock: Lock,
    /// The folder of this user's numbered profiles, unless the app was given one of its own.
    root: Option<PathBuf>,
    /// A guest's folder, which is deleted afterwards.
    scratch: Option<tempfile::TempDir>,
}

/// Which profile to switch to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Number(u32),
    New,
    /// Nobody's: nothing is kept of it.
    Guest,
}

fn default_root() -> Result<PathBuf, ProfileError> {
    Ok(directories::ProjectDirs::from("", "", "Parlor")
        .ok_or(ProfileError::NoDataFolder)?
        .data_local_dir()
        .join("profiles"))
}

fn last_number(root: &Path) -> u32 {
    fs::read_to_string(root.join(LAST))
        .ok()
        .and_then(|text| text.trim().parse().ok())
        .filter(|number: &u32| root.join(number.to_string()).exists())
        .unwrap_or(1)
}

impl Profile {
    /// Opens `home`, or without one a free profile in the platform's data folder: one that was cut
    /// off from a room if there is one, else the first.
    pub fn open(home: Option<&Path>) -> Result<Self, ProfileError> {
        match home {
            Some(folder) => Self::open_folder(folder, 1),
            None => default_root()
                .and_then(|root| Ok(Self { root: Some(root.clone()), ..Self::first_free(&root)? })),
        }
    }

    /// The folder that [`Self::open`] would try first, for commands that only read.
    pub fn folder_of(home: Option<&Path>) -> Result<PathBuf, ProfileError> {
        home.map_or_else(
            || default_root().map(|root| root.join(last_number(&root).to_string())),
            |home| Ok(home.to_owned()),
        )
    }

    pub(crate) fn switch(&self, choice: Choice) -> Result<Self, ProfileError> {
        let root = self.root.as_deref();
        let number = match choice {
            Choice::Number(number) => number,
            Choice::New => (1..MAX_PROFILES)
                .find(|number| root.is_some_and(|root| !root.join(number.to_string()).exists()))
                .unwrap_or(MAX_PROFILES),
            Choice::Guest => {
                let scratch = tempfile::tempdir()
                    .map_err(|source| ProfileError::Io { path: std::env::temp_dir(), source })?;
                let guest = Self::open_folder(scratch.path(), 0)?;
                return Ok(Self { root: self.root.clone(), scratch: Some(scratch), ..guest });
            }
        };
        let root = root.ok_or(ProfileError::NoDataFolder)?;
        let profile = Self::open_folder(&root.join(number.to_string()), number)?;
        // Failing to note it only means that the next launch opens another profile first.
        let _ = fs::write(root.join(LAST), number.to_string());
        Ok(Self { root: self.root.clone(), ..profile })
    }

    /// The other profiles that can be switched to; `None` with a folder of the app's own.
    pub(crate) fn others(&self) -> Option<Vec<(u32, Option<Name>)>> {
        let root = self.root.as_deref()?;
        let folders = (1..=MAX_PROFILES)
            .map(|number| (number, root.join(number.to_string())))
            .take_while(|(_, folder)| folder.exists());
        Some(
            folders
                .filter(|&(number, _)| number != self.number)
                .map(|(number, folder)| (number, settings_file::read(&folder.join(SETTINGS)).0.name))
                .collect(),
        )
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.scratch.is_some()
    }

    /// Does nothing for a round that is in the history already.
    pub fn add_round(&mut self, round: &crate::room::Witnessed, unix_ms: u64) {
        if let Some(database) = &mut self.database {
            database.add_round(&NewRound::new(&crate::room::Rated::without_basis(round.clone()), unix_ms));
        }
    }

    /// What the database and the spool hold between them.
    pub(super) fn recover(&self) -> Recovery {
        let contents = match &self.database {
            Some(database) => database.contents(),
            None => Contents::peek(&self.folder),
        };
        Recovery::read(&self.folder, contents)
    }

    /// The profiles that are passed over are only read, so whatever is wrong with one is left for
    /// the app that opens it to mend and to tell.
    pub(super) fn first_free(root: &Path) -> Result<Self, ProfileError> {
        let unix_ms = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let mut first = None;
        let last = last_number(root);
        for number in [last].into_iter().chain((1..=MAX_PROFILES).filter(|&number| number != last)) {
            let folder = root.join(number.to_string());
            if first.is_some() && !folder.exists() {
                break;
            }
            match lock(&folder) {
                Ok(lock) if Recovery::read(&folder, Contents::peek(&folder)).is_interrupted(unix_ms) => {
                    return Self::open_locked(&folder, number, lock);
                }
                Err(ProfileError::InUse(_)) => {}
                locked if first.is_none() => first = Some((folder, number, locked)),
                _ => {}
            }
        }
        let (folder, number, locked) = first.ok_or_else(|| ProfileError::InUse(root.to_owned()))?;
        Self::open_locked(&folder, number, locked?)
    }

    fn open_folder(folder: &Path, number: u32) -> Result<Self, ProfileError> {
        Self::open_locked(folder, number, lock(folder)?)
    }

    fn open_locked(folder: &Path, number: u32, lock: Lock) -> Result<Self, ProfileError> {
        let mut warnings = Vec::new();
        let identity = identity(&folder.join(IDENTITY), &lock, &mut warnings)?;
        let (settings, mistakes) = settings_file::read(&folder.join(SETTINGS));
        warnings.extend(mistakes);
        let database = match lock.why_read_only() {
            Some(cause) => {
                warnings.push(Warning::not_saved(folder, cause));
                None
            }
            None => Some(Database::open(folder)),
        };
        let is_newer = database.as_ref().is_some_and(Database::is_newer);
        if is_newer {
            warnings.push(Warning::FromNewerVersion { path: folder.join(DATABASE) });
        }
        Ok(Self {
            folder: folder.to_owned(),
            identity,
            settings,
            database: database.filter(|_| !is_newer),
            number,
            warnings,
            lock,
            root: None,
            scratch: None,
        })
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Who the profile in `folder` is, if it has been used. It may be in use meanwhile.
    pub(crate) fn fingerprint_in(folder: &Path) -> Option<Fingerprint> {
        Some(Identity::from_bytes(&fs::read(folder.join(IDENTITY)).ok()?).ok()?.fingerprint())
    }

    /// The old one is written to `kept_as` first, so the profile is never without a key.
    pub(super) fn replace_identity(&mut self, new: Identity, kept_as: &Path) {
        let old = std::mem::replace(&mut self.identity, new);
        if self.lock.why_read_only().is_some() {
            return;
        }
        let path = self.folder.join(IDENTITY);
        let saved = write_private(kept_as, old.as_bytes())
            .and_then(|()| write_private(&path, self.identity.as_bytes()));
        if let Err(error) = saved {
            self.warnings.push(Warning::not_saved(&path, &error));
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings and saves them. The file is read again first, so that an edit made by
    /// hand meanwhile is kept, even one with a mistake.
    pub fn edit_settings(&mut self, edit: impl Fn(&mut Settings)) {
        edit(&mut self.settings);
        if self.lock.why_read_only().is_none()
            && let Err(warning) = settings_file::update(&self.folder.join(SETTINGS), edit)
        {
            self.warnings.push(warning);
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        if let Some(database) = &mut self.database {
            self.warnings.extend(database.take_warnings());
        }
        std::mem::take(&mut self.warnings)
    }

    /// The chosen name; else the login name, if it looks like a person's; else a nickname.
    pub fn name(&self) -> Name {
        const SHARED_LOGINS: [&str; 8] =
            ["root", "user", "admin", "administrator", "guest", "student", "owner", "pc"];

        if let Some(name) = self.settings.name.clone().filter(|name| !name.is_empty()) {
            return name;
        }
        let login =
            ["USER", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok()).unwrap_or_default();
        let mut letters = login.chars();
        match letters.next() {
            Some(first) if self.number == 1 && !SHARED_LOGINS.contains(&login.to_lowercase().as_str()) => {
                Name::new(&first.to_uppercase().chain(letters).collect::<String>())
            }
            _ => nickname(self.identity.fingerprint()),
        }
    }
}

/// For a player who has no other name.
pub(crate) fn nickname(Fingerprint([_, word, number, ..]): Fingerprint) -> Name {
    const WORDS: [&str; 16] = [
        "Otter", "Maple", "Panda", "Comet", "Lotus", "Falcon", "Mango", "Tiger", "Pebble", "Koi", "Lynx",
        "Cedar", "Heron", "Gecko", "Plum", "Fox",
    ];

    Name::new(&format!("{}{}", WORDS[usize::from(word) % WORDS.len()], 10 + number % 90))
}

fn lock(folder: &Path) -> Result<Lock, ProfileError> {
    Lock::take(folder).map_err(|error| match error {
        LockError::InUse => ProfileError::InUse(folder.to_owned()),
        LockError::Io(source) => ProfileError::Io { path: folder.to_owned(), source },
    })
}

/// A key that cannot be saved still serves for this run.
fn identity(path: &Path, lock: &Lock, warnings: &mut Vec<Warning>) -> Result<Identity, ProfileError> {
    let failed = |source| ProfileError::Io { path: path.to_owned(), source };
    let is_damaged = match fs::read(path).map(|bytes| Identity::from_bytes(&bytes)) {
        Ok(Ok(identity)) => return Ok(identity),
        Ok(Err(_)) => true,
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(failed(error)),
    };
    let identity = Identity::generate()?;
    if lock.why_read_only().is_some() {
        return Ok(identity);
    }
    let mut save = || {
        if is_damaged {
            warnings.push(Warning::SetAside { kept_as: set_aside(path)? });
        }
        write_private(path, identity.as_bytes())
    };
    if let Err(error) = save() {
        warnings.push(Warning::not_saved(path, &error));
    }
    Ok(identity)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(folder: &tempfile::TempDir) -> Profile {
        Profile::open(Some(folder.path())).unwrap()
    }

    fn rename(profile: &mut Profile, name: &str) {
        profile.edit_settings(|settings| settings.name = Some(Name::new(name)));
    }

    #[test]
    fn identity_and_name_outlive_the_app() {
        let folder = tempfile::tempdir().unwrap();
        let mut first = open(&folder);
        rename(&mut first, "Ольга \"O\" #1");
        let fingerprint = first.identity().fingerprint();
        drop(first);
        let second = open(&folder);
        assert_eq!(
            (second.identity().fingerprint(), second.name().as_str()),
            (fingerprint, "Ольга \"O\" #1")
        );
    }

    #[cfg(unix)]
    #[test]
    fn only_the_owner_can_read_the_key() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        open(&folder);
        assert_eq!(fs::metadata(folder.path().join(IDENTITY)).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn named_profile_in_use_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let _first = open(&folder);
        assert!(matches!(Profile::open(Some(folder.path())), Err(ProfileError::InUse(_))));
    }

    #[test]
    fn second_app_takes_a_second_profile() {
        let root = tempfile::tempdir().unwrap();
        let (first, second) =
            (Profile::first_free(root.path()).unwrap(), Profile::first_free(root.path()).unwrap());
        assert_ne!(first.identity().fingerprint(), second.identity().fingerprint());
        let fingerprint = first.identity().fingerprint();
        drop(first);
        assert_eq!(Profile::first_free(root.path()).unwrap().identity().fingerprint(), fingerprint);
    }

    #[test]
    fn profile_switched_to_opens_next_time_and_a_guest_leaves_nothing() {
        let root = tempfile::tempdir().unwrap();
        let first =
            Profile { root: Some(root.path().to_owned()), ..Profile::first_free(root.path()).unwrap() };
        rename(&mut first.switch(Choice::New).unwrap(), "Sam");
        assert_eq!(first.others(), Some(vec![(2, Some(Name::new("Sam")))]));
        let scratch = first.switch(Choice::Guest).unwrap().folder().to_owned();
        drop(first);
        assert_eq!(
            (Profile::first_free(root.path()).unwrap().name().as_str(), scratch.exists()),
            ("Sam", false)
        );
    }

    #[test]
    fn damaged_key_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        for number in [1, 2] {
            fs::write(folder.path().join(IDENTITY), [number]).unwrap();
            let kept_as = folder.path().join(format!("identity.damaged-{number}"));
            assert_eq!(open(&folder).take_warnings(), [Warning::SetAside { kept_as: kept_as.clone() }]);
            assert_eq!(fs::read(kept_as).unwrap(), [number]);
        }
    }

    #[test]
    fn settings_saved_by_notepad_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let text = "\u{FEFF}name = \"Tiến\"\r\n";
        for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            fs::write(folder.path().join(SETTINGS), bytes).unwrap();
            assert_eq!(open(&folder).name().as_str(), "Tiến");
        }
    }

    #[test]
    fn unknown_settings_survive_a_save() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(SETTINGS), "later = 3\n").unwrap();
        rename(&mut open(&folder), "Sam");
        assert_eq!(fs::read_to_string(folder.path().join(SETTINGS)).unwrap(), "later = 3\nname = \"Sam\"\n");
    }
}
