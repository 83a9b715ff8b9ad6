//! The window's reading and writing of history and records, on other threads, so that a slow disk
//! never freezes it.
//!
//! Only the window's thread knows the player's language, so failures come back as values, not as words.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::UNIX_EPOCH,
};

use iced::Task;
use parlor_assets::t;
use parlor_engine::{
    games::{GameId, Seat},
    record::{Collection, Format, ReadError, Record},
    room::Tint,
    store::{History, HistoryError, ListedRound, Overview, PastTournament, RoundKey, Standing},
    tournament::{self, Bracket, Tournament},
};
use tokio::sync::oneshot;

use crate::{describe, spreadsheet};

/// Each try reads the file's text from its start.
const MOST_SKIPPED: usize = 20;

pub(crate) enum Query {
    /// A game's page of the history; `None` is all games together.
    Page(Option<GameId>),
    /// The record of a round in the history.
    Round(RoundKey),
    /// The same, to review for whoever had this seat.
    Review(RoundKey, Seat),
    /// All about a tournament in the history.
    Tournament(Arc<PastTournament>),
    File(PathBuf),
    /// From the clipboard.
    Text(String),
    /// The first of these games of a file that can be read.
    Game(Arc<Collection>, Vec<usize>),
}

#[derive(Debug, Clone)]
pub(crate) enum Found {
    Page(Page),
    Tournament(Report),
    /// With its place, if it is one of a file's several games.
    Record(Record, Option<Among>),
    /// From the history, with its players' colours.
    Round(Record, Vec<Tint>),
    ToReview(Record, Vec<Tint>, Seat),
}

#[derive(Debug, Clone)]
pub(crate) struct Among {
    pub(crate) games: Arc<Collection>,
    /// From 1.
    pub(crate) number: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    /// `None` for all games together.
    pub(crate) game: Option<GameId>,
    pub(crate) contents: Result<Contents, String>,
    /// When it was read, which decides what counts as tonight.
    pub(crate) read_ms: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Contents {
    /// Newest first.
    pub(crate) rounds: Vec<ListedRound>,
    /// The latest first. A game's page lists none.
    pub(crate) tournaments: Vec<ListedTournament>,
    pub(crate) summary: Summary,
}

#[derive(Debug, Clone)]
pub(crate) struct ListedTournament {
    pub(crate) past: Arc<PastTournament>,
    /// This profile's, if it entered.
    pub(crate) place: Option<u16>,
}

/// A past tournament, with what takes too long to work out for every frame.
#[derive(Debug, Clone)]
pub(crate) struct Report {
    pub(crate) past: Arc<PastTournament>,
    pub(crate) standings: Vec<tournament::Standing>,
    pub(crate) bracket: Option<Bracket>,
    /// This profile's, in order, each with its stage.
    pub(crate) rounds: Vec<(usize, ListedRound)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Summary {
    /// The player's own, in each game in which they have one.
    Ratings(Vec<(GameId, Standing)>),
    Game(Overview),
}

#[derive(Debug, Clone)]
pub(crate) enum Failure {
    History(String),
    NoRecord,
    BadFile(PathBuf, ReadError),
    BadClipboard(ReadError),
    BadGame(usize, ReadError),
    NotSaved { path: PathBuf, cause: String },
}

/// What a query came to. Only [`Reader::accept`] can open it.
#[derive(Debug, Clone)]
pub(crate) struct Answer {
    number: u64,
    result: Result<Found, Failure>,
}

/// Awaits one answer at a time, the latest query's. Answers can arrive in any order.
#[derive(Default)]
pub(crate) struct Reader {
    awaited: u64,
}

impl Reader {
    pub(crate) fn read(&mut self, profile: &Path, query: Query) -> Task<Answer> {
        self.cancel();
        let number = self.awaited;
        let profile = profile.to_owned();
        on_a_thread(move || Answer { number, result: find(&profile, query) })
    }

    pub(crate) fn cancel(&mut self) {
        self.awaited += 1;
    }

    /// `None` if the player has asked for something else, or gone elsewhere, since.
    pub(crate) fn accept(&self, answer: Answer) -> Option<Result<Found, Failure>> {
        (answer.number == self.awaited).then_some(answer.result)
    }
}

impl Failure {
    pub(crate) fn words(self) -> String {
        match self {
            Self::History(cause) => cause,
            Self::NoRecord => t!("history-no-record"),
            Self::BadFile(path, error) => format!("{}: {}", path.display(), describe::read_error(&error)),
            Self::BadClipboard(error) => format!("{}: {}", t!("clipboard"), describe::read_error(&error)),
            Self::BadGame(number, error) => {
                t!("replay-bad-game", number = number, cause = describe::read_error(&error))
            }
            Self::NotSaved { path, cause } => {
                t!("warning-not-saved", path = path.to_string_lossy(), cause = cause)
            }
        }
    }
}

/// Replaces a file that is there: the dialog has asked about that.
pub(crate) fn save_as(path: PathBuf, record: Record, format: Format) -> Task<Result<PathBuf, Failure>> {
    on_a_thread(move || {
        // Whoever types another format's extension means that format.
        let format = Format::of(&path).unwrap_or(format);
        let text = record.write(format).map_err(|error| Failure::BadFile(path.clone(), error.into()))?;
        match fs::write(&path, text) {
            Ok(()) => Ok(path),
            Err(error) => Err(Failure::NotSaved { path, cause: error.to_string() }),
        }
    })
}

/// Saves under the first free name in the profile's folder of records, so that nothing is overwritten.
pub(crate) fn save_in_profile(
    profile: &Path,
    record: Record,
    format: Format,
) -> Task<Result<PathBuf, Failure>> {
    let folder = profile.join("records");
    on_a_thread(move || save(&folder, &record, format))
}

/// A tournament's title, as far as any system takes it for a file's name.
pub(crate) fn stem_of(tournament: &Tournament) -> String {
    let title = tournament.programme().title.as_str();
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    // The last word also keeps it from being empty, or a name that Windows reserves.
    words.chain(["results"]).collect::<Vec<_>>().join("-")
}

/// Writes a tournament's results as CSV. Like [`save_as`], it replaces a file that is there.
pub(crate) fn export_as(path: PathBuf, tournament: Arc<Tournament>) -> Task<Result<PathBuf, Failure>> {
    on_a_thread(move || {
        match fs::File::create(&path).and_then(|file| spreadsheet::tournament_file(&tournament, file)) {
            Ok(()) => Ok(path),
            Err(error) => Err(Failure::NotSaved { path, cause: error.to_string() }),
        }
    })
}

/// The same, to where [`save_in_profile`] saves.
pub(crate) fn export_in_profile(
    profile: &Path,
    tournament: Arc<Tournament>,
) -> Task<Result<PathBuf, Failure>> {
    let folder = profile.join("records");
    on_a_thread(move || {
        let stem = stem_of(&tournament);
        let numbered = |number| folder.join(format!("{stem}-{number}.csv"));
        write_new(&folder, numbered, |file| spreadsheet::tournament_file(&tournament, file))
    })
}

/// Not in tokio's blocking pool, which would keep the app from quitting while a read is stuck.
pub(crate) fn on_a_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    let result = async {
        let (sender, receiver) = oneshot::channel();
        std::thread::spawn(move || sender.send(work()).is_ok());
        receiver.await.ok()
    };
    Task::future(result).and_then(Task::done)
}

fn find(profile: &Path, query: Query) -> Result<Found, Failure> {
    match query {
        Query::Page(game) => {
            let contents = read_page(profile, game).map_err(|error| error.to_string());
            let read_ms = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
            Ok(Found::Page(Page { game, contents, read_ms }))
        }
        Query::Round(round) => read_round(profile, round).map(|(record, tints)| Found::Round(record, tints)),
        Query::Review(round, seat) => {
            read_round(profile, round).map(|(record, tints)| Found::ToReview(record, tints, seat))
        }
        Query::Tournament(past) => {
            let rounds = History::open(profile).and_then(|history| history.rounds_in(&past));
            let rounds = rounds.map_err(|error| Failure::History(error.to_string()))?;
            let (standings, bracket) = (past.tournament.standings(), past.tournament.bracket());
            Ok(Found::Tournament(Report { past, standings, bracket, rounds }))
        }
        Query::File(path) => {
            first_game(Collection::open(&path)).map_err(|error| Failure::BadFile(path, error))
        }
        Query::Text(text) => first_game(Collection::read(text.as_bytes())).map_err(Failure::BadClipboard),
        Query::Game(games, numbers) => {
            let mut failure = Failure::NoRecord;
            // A damaged game must not bar the way to those beyond it.
            for number in numbers.into_iter().take(MOST_SKIPPED) {
                match game(&games, number) {
                    Ok(found) => return Ok(found),
                    Err(error) => failure = Failure::BadGame(number, error),
                }
            }
            Err(failure)
        }
    }
}

fn read_page(profile: &Path, game: Option<GameId>) -> Result<Contents, HistoryError> {
    let history = History::open(profile)?;
    let summary = match game {
        Some(game) => Summary::Game(history.overview(game)?),
        None => Summary::Ratings(history.own_standings()?),
    };
    let tournaments = if game.is_none() { history.tournaments()? } else { Vec::new() };
    let tournaments = tournaments.into_iter().map(listed).collect();
    Ok(Contents { rounds: history.latest(game)?, tournaments, summary })
}

fn listed(past: PastTournament) -> ListedTournament {
    let own = past.tournament.standings().into_iter().find(|standing| Some(standing.entrant) == past.me);
    ListedTournament { place: own.map(|standing| standing.place), past: Arc::new(past) }
}

fn read_round(profile: &Path, round: RoundKey) -> Result<(Record, Vec<Tint>), Failure> {
    let unreadable = |error: HistoryError| Failure::History(error.to_string());
    let history = History::open(profile).map_err(unreadable)?;
    let tints = history.tints(round).map_err(unreadable)?;
    let record = history.record(round).map_err(unreadable)?.ok_or(Failure::NoRecord)?;
    Ok((record, tints))
}

fn first_game(games: Result<Collection, ReadError>) -> Result<Found, ReadError> {
    game(&Arc::new(games?), 1)
}

fn game(games: &Arc<Collection>, number: usize) -> Result<Found, ReadError> {
    let among = (games.count() > 1).then(|| Among { games: Arc::clone(games), number });
    Ok(Found::Record(games.game(number, &[])?, among))
}

fn save(folder: &Path, record: &Record, format: Format) -> Result<PathBuf, Failure> {
    let numbered = |number: u32| folder.join(format!("{}-{number}.{}", record.game(), format.extension()));
    let text = record.write(format).map_err(|error| Failure::BadFile(numbered(1), error.into()))?;
    write_new(folder, numbered, |mut file| file.write_all(text.as_bytes()))
}

/// Writes to the first of the `numbered` paths that is free.
fn write_new(
    folder: &Path,
    numbered: impl Fn(u32) -> PathBuf,
    write: impl Fn(fs::File) -> io::Result<()>,
) -> Result<PathBuf, Failure> {
    let not_saved = |path, error: io::Error| Failure::NotSaved { path, cause: error.to_string() };
    fs::create_dir_all(folder).map_err(|error| not_saved(numbered(1), error))?;
    let mut number = 1;
    loop {
        // Creating the file is the test of whether its name is free, since two saves can run at once.
        let path = numbered(number);
        match fs::File::create_new(&path).and_then(&write) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(not_saved(path, error)),
        }
    }
}
