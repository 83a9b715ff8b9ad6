//! Tron's rules page, with its small arenas, and its guided ride.

use iced::{Point, Rectangle, Size, widget::canvas::Frame};
use parlor_engine::{
    games::{GameId, Rules},
    room::Tint,
};

use super::{Tron, art, colours};
use crate::{
    games::teaching::{Chapter, Figure, GameTeaching, Lesson, Step::*},
    theme,
    widgets::{art::backdrop, draw},
};

const CELLS: u8 = 10;
const CELL: f32 = 17.0;
const MARGIN: f32 = 5.0;

/// Two riders' trails by their corners, in cells, and where there is a crash.
#[derive(Clone, Copy)]
struct Example {
    id: &'static str,
    trails: [&'static [(f32, f32)]; 2],
    crash: Option<(f32, f32)>,
}

const EXAMPLES: [Example; 3] = [
    Example {
        id: "trail",
        trails: [&[(3.0, 9.0), (6.0, 9.0), (6.0, 1.5)], &[(1.0, 7.0), (1.0, 5.0), (5.4, 5.0)]],
        crash: Some((5.6, 5.0)),
    },
    Example {
        id: "head-on",
        trails: [&[(1.0, 8.0), (1.0, 5.0), (4.6, 5.0)], &[(9.0, 2.0), (9.0, 5.0), (5.4, 5.0)]],
        crash: Some((5.0, 5.0)),
    },
    Example {
        id: "cut-off",
        trails: [&[(0.0, 6.0), (4.0, 6.0), (4.0, 0.4), (7.5, 0.4)], &[(0.0, 5.0), (3.0, 5.0), (3.0, 2.0)]],
        crash: None,
    },
];

impl GameTeaching for Tron {
    fn chapters(rules: &Rules) -> Vec<Chapter> {
        let is = |key, value| rules.get(key) == value;
        vec![
            Chapter::new("rules-aim").text("tron-rules-aim").figures(EXAMPLES.map(figure)),
            Chapter::new("rules-playing")
                .text("tron-rules-steering")
                .text(if is("dead-trails", "stay") {
                    "tron-rules-trails-stay"
                } else {
                    "tron-rules-trails-vanish"
                })
                .text_if(is("boost", "on"), "tron-rules-boost")
                .text_if(is("closing-walls", "on"), "about-rule-closing-walls"),
            Chapter::new("rules-scoring").text("tron-rules-score"),
            Chapter::new("rules-controls").text("tron-rules-keys").text("tron-rules-pausing"),
        ]
    }

    fn lesson(_: GameId) -> Lesson {
        let steps = &[
            Tell("lesson-tron-aim"),
            AskAny("lesson-tron-turn"),
            Run(5),
            AskAny("lesson-tron-turn-again"),
            Run(5),
            Tell("lesson-tron-trail"),
            Tell("lesson-tron-room"),
            PlayOut("lesson-tron-ride"),
            Tell("lesson-tron-end"),
        ];
        Lesson { changes: &[("speed", "6")], hands: &[], steps }
    }
}

fn figure(example: Example) -> Figure {
    let side = CELL * f32::from(CELLS) + 2.0 * MARGIN;
    let paint = move |frame: &mut Frame| {
        backdrop(frame, colours::FLOOR);
        let floor = Rectangle::with_size(frame.size()).shrink(MARGIN);
        draw::grid(frame, floor, (CELLS, CELLS), colours::FLOOR_LINE);
        frame.stroke(&draw::rounded(floor, 3.0), draw::pen(colours::WALL_EDGE, 1.5));
        let at = |&(x, y): &(f32, f32)| Point::new(MARGIN + x * CELL, MARGIN + y * CELL);
        for (corners, tint) in example.trails.into_iter().zip(Tint::PALETTE) {
            art::trail(frame, &corners.iter().map(at).collect::<Vec<_>>(), tint, CELL);
        }
        if let Some(crash) = &example.crash {
            frame.fill(&draw::star(at(crash), CELL, 7), colours::FIRE);
            frame.fill(&draw::star(at(crash), CELL * 0.6, 7), theme::ACCENT);
        }
    };
    Figure::new(&format!("tron-rules-{}", example.id), Size::new(side, side), paint)
}
