//! Battleship's rules page, with its fleets, and its guided battle.

use iced::{Point, Rectangle, Size, widget::canvas::Frame};
use parlor_engine::games::{
    GameId, Rules,
    battleship::{Cell, SIZE, Ship},
};

use super::{Battleship, colours, hull::Hull, sea::Sea};
use crate::{
    games::teaching::{Chapter, Figure, GameTeaching, Lesson, Step::*},
    theme,
    widgets::{animation::Sprite, art::backdrop, draw},
};

const SIDE: f32 = 180.0;
const MARGIN: f32 = 5.0;
const RUSSIAN_FLEET: &str = "f1-i1 c3-c5 j4-j6 a1-b1 a8-a9 g8-h8 e3 d7 d10 j10";
const HASBRO_FLEET: &str = "b2-f2 i4-i7 b5-b7 d9-f9 e5-f5";

/// The top left corner of a grid.
#[derive(Clone, Copy, Default)]
struct Example {
    id: &'static str,
    cells: u8,
    ships: &'static str,
    /// Whether the ships lie as they may not.
    is_refused: bool,
    misses: &'static str,
    hits: &'static str,
    wrecks: &'static str,
    ruled_out: &'static str,
}

impl GameTeaching for Battleship {
    fn chapters(rules: &Rules) -> Vec<Chapter> {
        let variant = rules.get("variant");
        let is_russian = variant == "russian";
        let small = |id| Example { id, cells: 5, ..Example::default() };
        let fleets = if is_russian {
            [
                Example { cells: SIZE, ships: RUSSIAN_FLEET, ..small("russian-fleet") },
                Example { ships: "a2-c2 d3-d4", is_refused: true, ..small("apart") },
            ]
        } else {
            [
                Example { cells: SIZE, ships: HASBRO_FLEET, ..small("hasbro-fleet") },
                Example { ships: "a2-c2 b3-b5", ..small("touching") },
            ]
        };
        let ring = if is_russian { "a2 b2 c2 d2 e2 a3 e3 a4 b4 c4 d4 e4" } else { "" };
        let answers = [
            Example { misses: "c3", ..small("miss") },
            Example { hits: "c3", ..small("hit") },
            Example {
                wrecks: "b3-d3",
                ruled_out: ring,
                ..small(if is_russian { "sunk-ring" } else { "sunk" })
            },
        ];
        vec![
            Chapter::new("rules-aim").text("battleship-rules-aim"),
            Chapter::new("battleship-rules-fleet")
                .text("battleship-rules-placing")
                .figures(fleets.map(figure)),
            Chapter::new("battleship-rules-firing")
                .text(&format!("battleship-rules-{variant}"))
                .figures(answers.map(figure)),
            Chapter::new("rules-controls")
                .text("battleship-rules-keys")
                .text_if(variant == "salvo", "battleship-rules-salvo-keys"),
        ]
    }

    fn lesson(_: GameId) -> Lesson {
        let steps = &[
            AskAny("lesson-battleship-place"),
            Bot(RUSSIAN_FLEET),
            Ask("lesson-battleship-fire", "f5"),
            BotsTurn,
            Ask("lesson-battleship-miss", "c4"),
            Ask("lesson-battleship-hit", "c5"),
            Ask("lesson-battleship-line", "c3"),
            Tell("lesson-battleship-sunk"),
            SkipAhead(&[
                "f1", "g1", "h1", "i1", "a1", "b1", "a8", "a9", "g8", "h8", "e3", "d7", "d10", "j10", "j5",
            ]),
            PlayOut("lesson-battleship-finish"),
            Tell("lesson-battleship-end"),
        ];
        Lesson { changes: &[], hands: &[], steps }
    }
}

fn parsed<T: std::str::FromStr>(list: &str) -> impl Iterator<Item = T> {
    list.split_whitespace().map(|item| item.parse().ok().expect("a cell or a ship"))
}

fn figure(example: Example) -> Figure {
    let paint = move |frame: &mut Frame| {
        backdrop(frame, colours::SEA);
        let area = Rectangle::with_size(frame.size()).shrink(MARGIN);
        let sea = Sea { corner: Point::new(MARGIN, MARGIN), cell: area.width / f32::from(example.cells) };
        draw::grid(frame, area, (example.cells, example.cells), colours::SEA_LINE);
        for cell in parsed(example.ruled_out) {
            sea.rule_out(frame, cell);
        }
        for ship in parsed(example.ships) {
            let hull =
                Hull::new(sea.berth(ship), if example.is_refused { colours::FIRE } else { colours::HULL });
            hull.paint(frame);
            if example.is_refused {
                draw::cross(frame, hull.area.center(), sea.cell * 0.18, draw::pen(theme::CHALK, 3.5));
            }
        }
        for wreck in parsed::<Ship>(example.wrecks) {
            Hull::new(sea.berth(wreck), colours::WRECK).paint(frame);
            for cell in Cell::all().filter(|&cell| wreck.covers(cell)) {
                sea.hit(frame, cell, 0.45);
            }
        }
        for cell in parsed(example.misses) {
            sea.miss(frame, cell);
        }
        for cell in parsed(example.hits) {
            sea.hit(frame, cell, 1.0);
        }
    };
    Figure::new(&format!("battleship-rules-{}", example.id), Size::new(SIDE, SIDE), paint)
}

#[test]
fn pictured_fleets_are_legal() {
    use parlor_engine::games::battleship::Variant;

    for (variant, fleet) in [(Variant::Russian, RUSSIAN_FLEET), (Variant::Hasbro, HASBRO_FLEET)] {
        variant.check(&parsed(fleet).collect::<Vec<_>>()).unwrap();
    }
}
