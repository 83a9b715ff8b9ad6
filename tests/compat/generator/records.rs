//! Records in which every rule makes a difference, and every way for a round to end.

use std::path::Path;

use parlor_engine::{
    games::{Action, GameId, Level, Rules, Seat, Seed, Setup, State, Thought, View, cards, gomoku},
    record::{Format, Record},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Map, Value, json};

use crate::{
    playback,
    reading::{self, GAMES},
    write as write_file, write_json,
};

const NAMES: [&str; 8] = ["Ann", "Bảo", "李伟", "Ольга", "Élodie", "Sam \"S\"", "Kim", "Otter12"];
/// The room keeps these, and a record shows nothing of them.
const KEPT_BY_THE_ROOM: [&str; 3] = ["timer", "clock", "target"];
/// A longer round is passed over, to keep the files small.
const MAX_STEPS: usize = 260;
const MAX_TRIES: usize = 100_000;

#[derive(Clone)]
struct Round {
    setup: Setup,
    seed: Seed,
    steps: Vec<String>,
}

pub(crate) fn write(out: &Path) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // Some rules matter once in thousands of deals, so the games are searched side by side.
    let searches = GAMES.map(|game| std::thread::spawn(move || files_of(game)));
    let mut files: Vec<_> = searches.into_iter().flat_map(|search| search.join().unwrap()).collect();
    let plain = search(|| Round::play(Setup::first_round(Rules::standard(GameId::Gomoku), 2), &[], &mut rng));
    for format in [Format::Psq, Format::Sgf, Format::List] {
        files
            .push((format!("gomoku-exported.{}", format.extension()), plain.record().write(format).unwrap()));
    }
    // Fleets and boosts are not listed among the legal moves, so only a refusal shows their limits.
    let touching = Round {
        setup: Setup::first_round(Rules::standard(GameId::Battleship), 2),
        seed: rng.random(),
        steps: vec!["0 a1-d1 e2-g2 a4-c4 a6-b6 d6-e6 g6-h6 a8 c8 e8 g8".to_owned()],
    };
    files.push(("battleship-touching-ships.json".to_owned(), touching.text()));
    let boosting = Round {
        setup: Setup::first_round(Rules::standard(GameId::Tron), 2),
        seed: rng.random(),
        steps: ["tick", "tick", "tick", "tick", "0 boost"].map(String::from).into(),
    };
    files.push(("tron-boost-while-off.json".to_owned(), boosting.text()));

    let mut answers = Map::new();
    for (name, text) in files {
        write_file(&out.join("records").join(&name), &text);
        assert!(answers.insert(name, reading::record(text.as_bytes())).is_none());
    }
    write_json(&out.join("answers/records.json"), &answers.into());
}

fn files_of(game: GameId) -> Vec<(String, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(game as u64);
    let mut rounds = telling_rounds(game, &mut rng);
    rounds.extend(endings(game, &mut rng));
    let file = |(name, round): (String, Round)| {
        (format!("{game}-{name}.parlor"), round.record().write(Format::Native).unwrap())
    };
    eprintln!("{game} is done");
    rounds.into_iter().map(file).collect()
}

fn search(attempt: impl FnMut() -> Option<Round>) -> Round {
    std::iter::repeat_with(attempt).take(MAX_TRIES).flatten().next().expect("some round fits")
}

/// For each value of each option, and each other value of it: a round under the one that would have
/// gone differently under the other.
fn telling_rounds(game: GameId, rng: &mut ChaCha8Rng) -> Vec<(String, Round)> {
    let mut rounds: Vec<(String, Round)> = Vec::new();
    for spec in game.rule_specs().iter().filter(|spec| !KEPT_BY_THE_ROOM.contains(&spec.key)) {
        let pairs =
            spec.values.iter().flat_map(|value| spec.values.iter().map(move |other| (*value, *other)));
        // No legal round shows that boosts are off. A refused one does.
        for (value, other) in
            pairs.filter(|&(value, other)| value != other && (spec.key, value) != ("boost", "off"))
        {
            let tells = |round: &Round| {
                round.setup.rules.get(spec.key) == value && round.differs_under(spec.key, other)
            };
            if !rounds.iter().any(|(_, round)| tells(round)) {
                let name = format!("{}-{value}-not-{other}", spec.key);
                eprintln!("{game}-{name}");
                let round =
                    search(|| Round::play(any_setup(game, spec.key, value, rng)?, &[], rng).filter(tells));
                rounds.push((name, round));
            }
        }
    }
    rounds
}

/// Under the standard rules, but for the clock that a player runs out of.
fn endings(game: GameId, rng: &mut ChaCha8Rng) -> Vec<(String, Round)> {
    let mut scripts: Vec<(&str, &[(usize, &str)])> =
        vec![("standard", &[]), ("resigned", &[(9, "1 resign")])];
    if game == GameId::Gomoku {
        scripts.push(("out-of-time", &[(9, "1 out-of-time")]));
        scripts.push(("draw", &[(4, "0 draw"), (5, "1 decline"), (9, "1 draw"), (10, "0 accept")]));
        scripts.push((
            "takebacks",
            &[
                (3, "0 takeback"),
                (4, "1 accept"),
                (9, "0 takeback"),
                (10, "1 accept"),
                (13, "1 takeback"),
                (14, "0 decline"),
            ],
        ));
    } else if game == GameId::Tron {
        scripts.push(("paused", &[(8, "1 pause"), (9, "0 resume")]));
    }
    let mut rounds = Vec::new();
    for (name, script) in scripts {
        let clock = (name == "out-of-time").then_some(("clock", "1+2"));
        let setup = Setup::first_round(Rules::new(game, clock).unwrap(), *game.seats().end());
        let is_scripted =
            |round: &Round| script.iter().all(|(_, step)| round.steps.iter().any(|taken| taken == step));
        rounds
            .push((name.to_owned(), search(|| Round::play(setup.clone(), script, rng).filter(is_scripted))));
    }
    rounds
}

/// With one option fixed, and all else by chance.
fn any_setup(game: GameId, key: &str, value: &str, rng: &mut ChaCha8Rng) -> Option<Setup> {
    let mut rules = Rules::standard(game);
    for spec in game.rule_specs() {
        let chosen = if spec.key == key { value } else { *rules.choices(spec).choose(rng)? };
        rules = rules.with(spec.key, chosen).ok()?;
    }
    let seats = rng.random_range(game.seats());
    let last_winner = Some(Seat(rng.random_range(0..seats))).filter(|_| rng.random());
    Some(Setup { rules, seats, opener: Seat(rng.random_range(0..seats)), last_winner })
}

impl Round {
    /// Each of `script`'s steps is taken once that many others have been. `None` if the round is long.
    fn play(setup: Setup, script: &[(usize, &str)], rng: &mut ChaCha8Rng) -> Option<Self> {
        let (game, seed) = (setup.rules.game(), rng.random());
        let mut state = State::start(&setup, &seed);
        let mut script = script.iter().peekable();
        let mut steps = Vec::new();
        while state.status().outcome().is_none() {
            let next = match script.next_if(|(due, _)| *due <= steps.len()) {
                Some((_, step)) => vec![(*step).to_owned()],
                None if game.is_real_time() => steering(&state, rng),
                None => vec![turn(&state, rng)],
            };
            for step in next {
                if playback::take(&mut state, game, &step).is_ok() {
                    steps.push(step);
                }
            }
            if steps.len() > MAX_STEPS {
                return None;
            }
        }
        Some(Self { setup, seed, steps })
    }

    fn differs_under(&self, key: &str, value: &str) -> bool {
        let rules = &self.setup.rules;
        let Ok(changed) = rules.clone().with(key, value) else { return false };
        let keeps_the_rest =
            rules.specs().iter().all(|spec| spec.key == key || changed.get(spec.key) == rules.get(spec.key));
        let plays =
            |setup| playback::course(setup, &self.seed, &self.steps).into_iter().map(|moment| moment.play);
        let changed = Setup { rules: changed, ..self.setup.clone() };
        keeps_the_rest && plays(&self.setup).ne(plays(&changed))
    }

    /// A `Record` can only be made by reading one.
    fn record(&self) -> Record {
        Record::read(self.text().as_bytes(), &[]).unwrap()
    }

    fn text(&self) -> String {
        let Setup { rules, seats, opener, last_winner } = &self.setup;
        let file = json!({
            "parlor_record": 1,
            "game": rules.game(),
            "rules": rules.changes().collect::<Value>(),
            "players": NAMES[..usize::from(*seats)],
            "opener": opener,
            "last_winner": last_winner,
            "seed": hex::encode(self.seed),
            "steps": self.steps,
        });
        format!("{file}\n")
    }
}

/// Chance finds what a bot avoids, such as an overline. Stones stay near the centre, to meet soon.
fn turn(state: &State, rng: &mut ChaCha8Rng) -> String {
    let seat = state.status().acting()[0];
    let view = state.view(Some(seat));
    let mut legal = view.legal().unwrap_or_default();
    legal.retain(|action| match action {
        Action::Gomoku(gomoku::Action::Place(point)) => {
            [point.column, point.row].iter().all(|line| (4..12).contains(line))
        }
        Action::Battleship(_) => false,
        _ => true,
    });
    // In Pao De Kuai, some rules matter only to a player who is left with a triple.
    if let View::Cards(view) = &view
        && matches!(view.table.house, cards::House::PaoDeKuai(_))
    {
        let is_of_triple =
            |card: &cards::Card| view.hand.iter().filter(|held| held.rank() == card.rank()).count() == 3;
        let keeps_triples = |action: &Action| !matches!(action, Action::Cards(cards::Action::Play(laid)) if laid.iter().any(is_of_triple));
        if (seat.0 > 0 || view.hand.len() > 8) && legal.iter().any(keeps_triples) {
            legal.retain(keeps_triples);
        }
    }
    let by_chance = legal.choose(rng).cloned();
    let action = by_chance.or_else(|| view.think(Level::Normal, &mut Thought::new(rng.random(), 200)));
    format!("{} {}", seat.0, action.unwrap())
}

/// One tick of careless riders.
fn steering(state: &State, rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut steps = Vec::new();
    for &seat in state.status().acting() {
        if rng.random_ratio(1, 40) {
            steps.push(format!("{} boost", seat.0));
        } else if rng.random_ratio(4, 5) {
            let action = state.view(Some(seat)).think(Level::Easy, &mut Thought::new(rng.random(), 1));
            steps.extend(action.map(|action| format!("{} {action}", seat.0)));
        }
    }
    steps.push("tick".to_owned());
    steps
}
