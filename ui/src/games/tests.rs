//! What every game must have, and the compiler cannot ask for.

use std::time::Duration;

use iced::{Fill, Size};
use parlor_engine::{
    games::{GameId, Rules, Seat},
    store::{Language, Settings},
};

use super::{Scene, Table, fixture};
use crate::{describe, offscreen::Offscreen, widgets::art, words};

#[test]
fn every_game_and_option_has_words_in_every_language() {
    for code in Language::ALL.into_iter().filter_map(Language::code) {
        parlor_assets::speak([code]);
        for &game in GameId::ALL {
            for key in ["game", "about-game", "pitch"].map(|kind| format!("{kind}-{game}")) {
                assert!(parlor_assets::has(&key), "{code} lacks {key}");
            }
            // A text that is missing panics a debug build, and comes back as its key otherwise.
            for spec in game.rule_specs() {
                assert!(!words::rule(game, spec.key).starts_with("rule-"), "{code}: {game} {}", spec.key);
                assert!(!words::about_rule(game, spec.key).starts_with("about-"), "{code}: {}", spec.key);
                for value in spec.values {
                    let label = words::rule_value(game, spec.key, value);
                    assert!(!label.starts_with("rule-"), "{code} lacks {label}");
                }
            }
            // A preset whose options do not fit would be left out.
            let presets = describe::presets(&Rules::standard(game));
            assert_eq!(presets.len(), 1 + super::presets(game).len(), "{game}");
            assert!(presets.iter().all(|(name, rules)| describe::rule_set(rules) == *name), "{game}");
            assert!(super::summary(&Rules::standard(game)).is_none_or(|summary| !summary.is_empty()));
        }
    }
}

#[test]
fn every_game_has_a_picture_and_a_tile() {
    let settings = Settings::default();
    for &game in GameId::ALL {
        let picture = art::picture::<()>(Some(game), super::picture, Fill, 124.0);
        assert!(Offscreen::new(picture, Size::new(160.0, 124.0)).draw().colours() > 1, "{game}");
        // Games that share a table may share a tile.
        let kind = |game: GameId| {
            std::mem::discriminant(&fixture::room(game, *game.seats().start(), None).round.unwrap().view)
        };
        let has_tile = |&other: &GameId| kind(other) == kind(game) && super::tile(other, &settings).is_some();
        assert!(GameId::ALL.iter().any(has_tile), "{game}");
    }
}

#[test]
fn every_table_draws_something_for_a_player_and_for_a_spectator() {
    for &game in GameId::ALL {
        for viewer in [Some(Seat(0)), None] {
            let room = fixture::room(game, *game.seats().end(), viewer);
            let round = room.round.as_ref().unwrap();
            let scene = Scene { room: &room, round, now: Duration::ZERO, settings: &Settings::default() };
            let mut table = Table::new(round);
            table.sync(scene);
            let picture = Offscreen::new(table.view(scene).unwrap(), Size::new(704.0, 584.0)).draw();
            assert!(picture.colours() > 1, "{game} is blank for {viewer:?}");
        }
    }
}
