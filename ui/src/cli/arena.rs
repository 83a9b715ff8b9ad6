//! `parlor arena`.

use std::{fmt::Display, fs::File, io::Read, path::Path, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use parlor_assets::t;
use parlor_engine::{
    arena::{Contender, Estimate, Match, Tally},
    games::{GameId, Rules, tron::Map},
    outside::Engine,
};
use serde_json::{Value, json};

use super::{Failure, Output, arguments::Arena, output::diagnose};

pub(super) fn run(arena: Arena, output: Output) -> Result<(), Failure> {
    let plan = plan(arena)?;
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta}").map_err(Failure::failed)?;
    let (bar, mut wins) =
        (ProgressBar::new(plan.games.into()).with_style(style), vec![0; plan.contenders.len()]);
    let tally = plan.run(|played| {
        for (loser, fault) in &played.forfeits {
            let name = plan.contenders[*loser].to_string();
            bar.suspend(|| {
                diagnose(&t!("arena-forfeit", game = played.number, name = name, cause = fault.to_string()))
            });
        }
        if let Some(winner) = played.winner {
            wins[winner] += 1;
        }
        bar.set_message(wins.iter().map(u32::to_string).collect::<Vec<_>>().join(":"));
        bar.inc(1);
    });
    bar.finish_and_clear();
    let tally = tally?;
    if !output.json {
        output.line(&Value::Null, || report(&plan, &tally))?;
    }
    // Scripts read the last line, with or without `--json`.
    Ok(Output { json: true }.line(&summary(&tally), String::new)?)
}

fn plan(Arena { game, bots, games, seed, rules, think, maps }: Arena) -> Result<Match, Failure> {
    let (seats, is_duel) = (game.seats(), bots.len() == 2);
    let engines: Vec<_> = bots
        .iter()
        .filter_map(|bot| if let Contender::Engine(path) = bot { Some(path) } else { None })
        .collect();
    if !u8::try_from(bots.len()).is_ok_and(|count| seats.contains(&count)) {
        return Err(Failure::Usage(t!(
            "arena-bad-count",
            game = game.key(),
            least = *seats.start(),
            most = *seats.end()
        )));
    } else if !(engines.is_empty() || Engine::plays(game) && is_duel) {
        return Err(Failure::Usage(t!("arena-no-engines")));
    } else if !(maps.is_empty() || game == GameId::Tron && is_duel) {
        return Err(Failure::Usage(t!("arena-no-maps")));
    }
    engines.into_iter().try_for_each(|path| check_engine(path))?;
    Ok(Match {
        rules: super::changed(Rules::standard(game), &rules)?,
        contenders: bots,
        games,
        seed,
        think: think.unwrap_or(Duration::from_millis(if game == GameId::Gomoku { 100 } else { 20 })),
        maps: maps.iter().map(|path| read_map(path)).collect::<Result<_, _>>()?,
    })
}

/// A mistyped path is the user's mistake, and no game should be scored for it.
pub(super) fn check_engine(path: &Path) -> Result<(), Failure> {
    path.metadata().map(drop).map_err(|cause| about(path, cause))
}

fn read_map(path: &Path) -> Result<Map, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Map::MAX_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| about(path, cause))?;
    Map::read(&bytes).map_err(|cause| about(path, cause))
}

fn about(path: &Path, cause: impl Display) -> Failure {
    Failure::Failed(format!("{}: {cause}", path.display()))
}

fn report(plan: &Match, tally: &Tally) -> String {
    let range = |Estimate { value, low, high }, scale: f64| {
        format!("{:.1} ({:.1}–{:.1})", value * scale, low * scale, high * scale)
    };
    let (shares, shots) = (tally.shares(), tally.mean_shots());
    let line = |(index, contender): (usize, &Contender)| {
        let points = t!(
            "arena-points",
            name = contender.to_string(),
            wins = tally.wins[index],
            share = range(shares[index], 100.0)
        );
        shots.get(index).map_or(points.clone(), |&shots| {
            format!("{points}; {}", t!("arena-shots", shots = range(shots, 1.0)))
        })
    };
    let total = t!("arena-total", games = tally.games, draws = tally.draws);
    plan.contenders.iter().enumerate().map(line).chain([total]).collect::<Vec<_>>().join("\n")
}

fn summary(tally: &Tally) -> Value {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let mut summary = json!({"games": tally.games, "wins": tally.wins, "draws": tally.draws});
    for (key, estimates) in [("mean_shots", tally.mean_shots()), ("share", tally.shares())] {
        if !estimates.is_empty() {
            summary[key] = estimates.iter().map(|estimate| rounded(estimate.value)).collect();
            summary[format!("{key}_95")] = estimates
                .iter()
                .map(|estimate| json!([rounded(estimate.low), rounded(estimate.high)]))
                .collect();
        }
    }
    summary["forfeits"] = json!(tally.forfeits);
    summary["wins_by_seat"] = json!(tally.seat_wins);
    summary
}
