//! Listing the leads of a full hand. Each sample is another random hand.

use parlor_engine::games::{GameId, Rules, Seat, Setup, State, View, cards::Suits};

fn main() {
    divan::main();
}

#[divan::bench(args = [GameId::TienLenNorth, GameId::TienLenSouth, GameId::PaoDeKuai], consts = [false, true], sample_count = 5_000, sample_size = 1)]
fn leads<const MERGED: bool>(bencher: divan::Bencher, game: GameId) {
    let suits = if MERGED { Suits::Merged } else { Suits::All };
    bencher
        .with_inputs(|| {
            State::start(&Setup::first_round(Rules::standard(game), 2), &rand::random()).view(Some(Seat(0)))
        })
        .bench_local_refs(|view| match view {
            View::Cards(view) => view.table.house.plays(view.hand, None, suits),
            _ => unreachable!(),
        });
}
