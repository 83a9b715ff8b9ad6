//! `parlor games` and `parlor list`.

use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::{RoomAdvert, TournamentAdvert},
};
use serde_json::json;

use super::{Failure, Output, output::diagnose};
use crate::words;

pub(super) fn games(output: Output) -> Result<(), Failure> {
    for &game in GameId::ALL {
        let specs = game.rule_specs().iter();
        let rules: Vec<_> = specs
            .clone()
            .map(|spec| json!({"key": spec.key, "values": spec.values, "default": spec.default, "range": spec.range}))
            .collect();
        let (min, max) = game.seats().into_inner();
        let json = json!({"game": game.key(), "name": words::game(game), "min_players": min, "max_players": max, "rules": rules});
        output.line(&json, || {
            let heading = format!("{game}: {}, {}", words::game(game), words::player_count(game));
            specs.fold(heading, |text, spec| {
                let values: Vec<_> = spec
                    .values
                    .iter()
                    .map(|&v| if v == spec.default { format!("[{v}]") } else { v.to_owned() })
                    .chain(spec.range.map(|(least, most)| format!("{least}..{most}")))
                    .collect();
                format!(
                    "{text}\n  {:<44} {}",
                    format!("{}={}", spec.key, values.join("|")),
                    words::rule(game, spec.key)
                )
            })
        })?;
    }
    Ok(())
}

pub(super) fn rooms(output: Output, rooms: &[RoomAdvert]) -> Result<(), Failure> {
    if rooms.is_empty() && !output.json {
        diagnose(&t!("cli-no-rooms"));
    }
    for room in rooms {
        let (table, address) = (room.table.as_ref().ok(), room.addresses[0].to_string());
        let problem = room.table.as_ref().err().map(|&who| words::must_update(who, Some(&room.host.name)));
        let seated: Vec<_> =
            room.roster.iter().map(|player| json!({"name": player.name, "total": player.total})).collect();
        let mut json = json!({
            "room": room.title, "game": room.game, "host": room.host.name, "players": room.players, "seats": room.seats,
            "address": address, "password": table.is_some_and(|table| table.locked),
            "playing": table.is_some_and(|table| table.playing), "compatible": table.is_some(),
            "seated": seated,
        });
        if let Some(problem) = &problem {
            json["problem"] = json!(problem);
        }
        output.line(&json, || words::list([words::listed_room(room)].into_iter().chain(problem)))?;
    }
    Ok(())
}

pub(super) fn with_tournaments(
    output: Output,
    listed_rooms: &[RoomAdvert],
    tournaments: &[TournamentAdvert],
) -> Result<(), Failure> {
    if !listed_rooms.is_empty() {
        rooms(output, listed_rooms)?;
    } else if tournaments.is_empty() && !output.json {
        diagnose(&t!("cli-nothing-found"));
    }
    for advert in tournaments {
        let (format, games) = advert.programme.clone().unzip();
        let address = advert.addresses[0].to_string();
        let json = json!({
            "tournament": advert.title, "organiser": advert.organiser.name, "games": games,
            "format": format.map(|format| format.key()), "entrants": advert.entrants, "stage": advert.stages.0,
            "stages": advert.stages.1, "open": advert.takes_entries, "address": address, "password": advert.is_locked,
            "compatible": advert.programme.is_some(),
        });
        output.line(&json, || {
            let (title, name) = (advert.title.as_str(), advert.organiser.name.as_str());
            let line = t!(
                "cli-tournament",
                title = title,
                name = name,
                entrants = advert.entrants,
                address = &address
            );
            match &advert.programme {
                Some((format, games)) => {
                    words::list([line, words::tournament::games(games), words::tournament::format(*format)])
                }
                None => words::list([line, t!("room-you-must-update")]),
            }
        })?;
    }
    Ok(())
}
