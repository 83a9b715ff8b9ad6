//! Reading one game's page from a history of 50,000 rounds. With `PARLOR_HOME` set, the history is
//! made there and kept, for measuring the window.

use parlor_engine::{
    Fingerprint,
    games::{GameId, Outcome, Rules, Seat, Setup},
    room::{Entrant, PlayerId, RoomId, RoundInfo, Tint, Who, Witnessed},
    store::{History, Profile},
    text::Name,
};

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 50)]
fn overview(bencher: divan::Bencher) {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("PARLOR_HOME").map_or(scratch.path().to_owned(), Into::into);
    let mut profile = Profile::open(Some(&folder)).unwrap();
    for number in 0..50_000 {
        let entrant = |person: u8| Entrant {
            id: PlayerId(0),
            name: Name::new(&format!("Player {person}")),
            tint: Tint::PALETTE[0],
            who: Who::Person(Fingerprint([person; 32])),
        };
        let info = RoundInfo {
            number,
            setup: Setup::first_round(Rules::standard(GameId::Gomoku), 2),
            lineup: vec![entrant(0), entrant(rand::random_range(1..=40))],
        };
        let outcome = if rand::random() {
            Outcome { places: vec![1, 2], scores: vec![1, 0] }
        } else {
            Outcome { places: vec![2, 1], scores: vec![0, 1] }
        };
        profile.add_round(
            &Witnessed { room: RoomId(1), info, seat: Seat(0), outcome, record: None },
            1_790_000_000_000 + u64::from(number) * 60_000,
        );
    }
    bencher.bench_local(|| History::open(&folder).unwrap().overview(GameId::Gomoku).unwrap());
}
