//! The card games: Northern and Southern Tiến lên, and Pao De Kuai.

mod art;
mod card;
mod colours;
mod court;
mod examples;
mod forced;
mod lessons;
mod moments;
mod reasons;
mod review;
mod sounds;
mod table;
mod teaching;
mod terms;

use iced::{Color, widget::canvas::Frame};
use parlor_assets::{Tune, t};
use parlor_engine::{
    games::{
        GameId, Rules,
        cards::{Cards, Illegal, Move, View},
    },
    node::Setting,
    store::Settings,
};

pub(crate) use terms::objection;

use super::game::{Game, Preset, Stored, Switch};
use crate::words;

pub(crate) struct CardGames;

impl Game for CardGames {
    type View = View;
    type Move = Move;
    type Illegal = Illegal;
    type Table = table::Table;

    const USUAL_OPTIONS: &[&str] = &["cards", "card-counter"];

    const TARGETS: &[u16] = &[10, 20, 50];

    fn cloth(game: GameId) -> Color {
        if game == GameId::PaoDeKuai { colours::CARD_BACK } else { colours::FELT }
    }

    fn presets(game: GameId) -> &'static [Preset] {
        match game {
            GameId::TienLenNorth => &[
                Preset {
                    key: "quads-chop",
                    changes: &[
                        ("quad-chops", "one-two"),
                        ("first-lead", "winner"),
                        ("out-on-two", "penalised"),
                    ],
                },
                Preset {
                    key: "relaxed",
                    changes: &[
                        ("quad-chops", "two-twos"),
                        ("first-lead", "winner"),
                        ("two-in-runs", "yes"),
                        ("sets-of-twos", "loose"),
                    ],
                },
            ],
            GameId::TienLenSouth => &[
                Preset { key: "card-count", changes: &[("scoring", "cards")] },
                Preset { key: "simple", changes: &[("instant-wins", "off"), ("chop-after-pass", "no")] },
            ],
            _ => &[
                Preset { key: "fifteen-cards", changes: &[("cards", "15")] },
                Preset {
                    key: "high-stakes",
                    changes: &[("three-aces", "bomb"), ("four-with-kickers", "yes"), ("ten-of-hearts", "on")],
                },
            ],
        }
    }

    fn picture(game: GameId, frame: &mut Frame) {
        art::picture(game, frame);
    }

    fn summary(rules: &Rules) -> Option<String> {
        (rules.game() == GameId::PaoDeKuai).then(|| t!("cards-summary", count = rules.get("cards")))
    }

    fn moved(name: &str, what: &Move) -> String {
        terms::moved(name, *what)
    }

    fn illegal(why: &Illegal) -> String {
        terms::illegal(*why)
    }

    fn sounds(before: Option<&View>, now: &View, rules: &Rules) -> Vec<Tune> {
        sounds::between(before, now, rules)
    }

    fn moves_by_itself(view: &View, rules: &Rules, settings: &Settings) -> bool {
        forced::answer(view, rules, settings).is_some()
    }

    fn rematch() -> String {
        t!("cards-next-deal")
    }

    /// One tile serves both kinds of Tiến lên, and opens the kind that the settings remember.
    fn tile(game: GameId, settings: &Settings) -> Option<String> {
        if matches!(game, GameId::TienLenNorth | GameId::TienLenSouth) {
            (game == settings.tien_len()).then(|| t!("game-tien-len"))
        } else {
            Some(words::game(game))
        }
    }

    fn switches<'a, Message: 'a>() -> Vec<Switch<'a, Message>> {
        vec![
            Switch {
                label: t!("settings-four-colour-deck"),
                stored: Stored::Comfort(|comfort| &mut comfort.four_colour_deck),
                sample: Some(card::line("As Ac Ad Ah".parse::<Cards>().expect("four cards").iter())),
            },
            Switch {
                label: t!("settings-auto-pass"),
                stored: Stored::Setting { is_on: Settings::auto_pass, set: Setting::AutoPass },
                sample: None,
            },
        ]
    }
}
