use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    super::network::{Evaluator, Network, Query, WORTH_ONE},
    game::SIZE,
    model::{Model, Pass},
    sample::{Reader, samples},
    *,
};

fn games(pairs: u64) -> Vec<Game> {
    let player = Player::new(include_bytes!("../network/weights.bin")).unwrap();
    (0..pairs).flat_map(|seed| play_pair([&player, &player], 50, seed).games).collect()
}

#[test]
fn game_reads_back_as_it_was_written() {
    for game in games(1) {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    for line in ["h8 z30", "h8:h9", "h8:h9:much"] {
        assert!(line.parse::<Game>().is_err(), "{line}");
    }
}

/// The evaluator jumps from game to game and backwards through each, so its undoing is tested too.
#[test]
fn integer_network_agrees_with_the_one_that_is_fitted() {
    let games = games(4);
    let mut fitting = Fitting::new(&games, 1, 1);
    fitting.epoch();
    let network = Network::read(&fitting.weights()).unwrap();
    let mut evaluator = Evaluator::new(&network, SIZE);
    let (reader, mut cells, mut pass) = (Reader::new(), Vec::new(), Pass::default());
    for sample in games.iter().flat_map(samples) {
        reader.read(&sample, &mut cells);
        fitting.model.forward(&cells, &mut pass);
        let mut position = self_play::empty_board();
        for turn in sample.before {
            position.play(turn.played);
        }
        let verdict = evaluator.evaluate(&position);
        assert!((verdict.worth as f32 / WORTH_ONE as f32 - pass.worth).abs() < 0.08);
        let query = evaluator.query(&position, &verdict);
        for (cell, promise) in cells.iter().zip(&pass.promises) {
            assert!((query.promise(cell.square) as f32 / Query::ONE as f32 - promise).abs() < 0.08);
        }
    }
}

#[test]
fn gradient_is_the_slope_of_the_loss() {
    const STEP: f32 = 1e-3;

    let games = games(1);
    let sample = samples(&games[0]).into_iter().find(|sample| sample.best.is_some()).unwrap();
    let mut model = Model::random(&mut ChaCha8Rng::seed_from_u64(1));
    let (mut cells, mut pass) = (Vec::new(), Pass::default());
    Reader::new().read(&sample, &mut cells);
    model.forward(&cells, &mut pass);
    let mut gradient = vec![0.0; model.weights.len()];
    model.backward(&sample, &cells, &pass, &mut gradient);
    let steep: Vec<_> = (0..gradient.len()).filter(|&index| gradient[index].abs() > 0.004).collect();
    let checked: Vec<_> = steep.iter().copied().step_by(steep.len() / 200).collect();
    let agreeing = checked.iter().filter(|&&index| {
        let mut loss_after = |change: f32| {
            model.weights[index] += change;
            model.forward(&cells, &mut pass);
            pass.losses(&sample, &cells).total()
        };
        let slope = (loss_after(STEP) - loss_after(-2.0 * STEP)) / (2.0 * STEP);
        loss_after(STEP);
        (slope / gradient[index] - 1.0).abs() < 0.1
    });
    // A step can cross the corner of a cut-off, where the slope changes.
    assert!(agreeing.count() * 100 >= checked.len() * 95);
}

#[test]
fn fitting_learns_what_holds_in_games_that_it_has_not_seen() {
    let games = games(30);
    let mut fitting = Fitting::new(&games, 4, 1);
    let before = fitting.losses();
    for _ in 0..4 {
        fitting.epoch();
    }
    assert!(fitting.losses().choice < before.choice - 0.5, "{before:?} {:?}", fitting.losses());
}
