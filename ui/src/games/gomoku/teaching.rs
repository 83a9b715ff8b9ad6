//! Gomoku's rules page, with its small boards, and its guided game.

use iced::{Rectangle, Size, widget::canvas::Frame};
use parlor_engine::games::{
    GameId, Rules,
    gomoku::{Colour, Foul, Point},
};

use super::{
    Gomoku, colours,
    stone::Stone,
    table::{Grid, Mark, Sign},
};
use crate::{
    games::teaching::{Chapter, Figure, GameTeaching, Lesson, Step::*},
    widgets::{animation::Sprite, art::backdrop, draw},
};

const LINES: u8 = 8;
const SIDE: f32 = 180.0;

/// A corner of a board, from `a1` to `h8`.
#[derive(Clone, Copy)]
struct Example {
    id: &'static str,
    black: &'static str,
    white: &'static str,
    marked: &'static str,
    sign: Sign,
}

const fn example(
    id: &'static str,
    black: &'static str,
    white: &'static str,
    marked: &'static str,
) -> Example {
    Example { id, black, white, marked, sign: Sign::Halo }
}

const fn foul(id: &'static str, black: &'static str, marked: &'static str, foul: Foul) -> Example {
    Example { id, black, white: "", marked, sign: Sign::Forbidden(foul) }
}

const FIVE: Example = example("five", "b2 c3 d4 e5 f6", "c5 d5 e4 f4", "b2 c3 d4 e5 f6");
const SIX_WINS: Example = example("six-wins", "b4 c4 d4 e4 f4 g4", "c5 d6 e3 f5", "b4 c4 d4 e4 f4 g4");
const SIX_FAILS: Example = example("six-fails", "b4 c4 d4 e4 f4 g4", "c5 d6 e3 f5", "");
const CLOSED_FIVE: Example = example("closed-five", "b4 c4 d4 e4 f4", "a4 g4 d6 e3", "");
const THREATS: [Example; 3] = [
    example("four", "c4 d4 e4 f4", "b4 d5 e3", "g4"),
    example("open-three", "c3 d4 e5", "d5 e3", "b2 f6"),
    example("fork", "b4 c4 d4 e5 e6", "a4 c5 d6", "e4"),
];
const FOULS: [Example; 3] = [
    foul("double-three", "c4 d4 e5 e6", "e4", Foul::DoubleThree),
    foul("double-four", "b4 c4 d4 e5 e6 e7", "e4", Foul::DoubleFour),
    foul("overline", "b4 c4 d4 f4 g4", "e4", Foul::Overline),
];

impl GameTeaching for Gomoku {
    fn chapters(rules: &Rules) -> Vec<Chapter> {
        let variant = rules.get("variant");
        let wins: &[Example] = match variant {
            "freestyle" => &[FIVE, SIX_WINS],
            "standard" => &[FIVE, SIX_FAILS],
            "caro" => &[FIVE, SIX_FAILS, CLOSED_FIVE],
            _ => &[FIVE],
        };
        let aim = Chapter::new("rules-aim").text("gomoku-rules-aim").text(&format!("gomoku-rules-{variant}"));
        let chapters = [
            Some(aim.figures(wins.iter().copied().map(figure))),
            Some(Chapter::new("rules-playing").text("gomoku-rules-playing")),
            (rules.get("opening") == "swap2")
                .then(|| Chapter::new("rule-opening-swap2").text("gomoku-rules-swap2")),
            Some(Chapter::new("gomoku-rules-threats").figures(THREATS.map(figure))),
            (variant == "renju").then(|| {
                Chapter::new("gomoku-rules-fouls").text("gomoku-rules-foul").figures(FOULS.map(figure))
            }),
            Some(
                Chapter::new("rules-scoring")
                    .text("gomoku-rules-score")
                    .text_if(rules.get("clock") != "off", "gomoku-rules-clock"),
            ),
            Some(Chapter::new("rules-controls").text("gomoku-rules-keys")),
        ];
        chapters.into_iter().flatten().collect()
    }

    fn lesson(_: GameId) -> Lesson {
        let steps = &[
            Ask("lesson-gomoku-aim", "h8"),
            Bot("h9"),
            Ask("lesson-gomoku-two", "i8"),
            Bot("i9"),
            Ask("lesson-gomoku-three", "j8"),
            Bot("k8"),
            Ask("lesson-gomoku-build", "g7"),
            Bot("j9"),
            Ask("lesson-gomoku-block-three", "g9"),
            Bot("k9"),
            Ask("lesson-gomoku-block-four", "l9"),
            Bot("i11"),
            Ask("lesson-gomoku-fork", "g8"),
            Bot("f8"),
            Ask("lesson-gomoku-open-four", "g10"),
            Bot("g11"),
            Ask("lesson-gomoku-five", "g6"),
            Tell("lesson-gomoku-end"),
        ];
        Lesson { changes: &[], hands: &[], steps }
    }
}

fn points(list: &str) -> impl Iterator<Item = Point> {
    list.split_whitespace().map(|point| point.parse().expect("a point"))
}

fn figure(example: Example) -> Figure {
    let size = Size::new(SIDE, SIDE);
    let paint = move |frame: &mut Frame| {
        backdrop(frame, colours::WOOD);
        let grid = Grid::on(Rectangle::with_size(size).expand(6.0), LINES);
        draw::grid(frame, grid.lines, (LINES - 1, LINES - 1), colours::WOOD_LINE);
        for (list, colour) in [(example.black, Colour::Black), (example.white, Colour::White)] {
            for point in points(list) {
                Stone::new(grid.at(point), grid.radius(), colour).paint(frame);
            }
        }
        for point in points(example.marked) {
            // A foul's name is too small to read at a stone's size.
            let cell = if example.sign == Sign::Halo { grid.cell } else { grid.cell * 1.45 };
            Mark { cell, ..Mark::on(grid, point, example.sign) }.paint(frame);
        }
    };
    Figure::new(&format!("gomoku-rules-{}", example.id), size, paint)
}

#[test]
fn each_pictured_foul_is_one_by_the_rules() {
    use parlor_engine::games::{Action, Seat, Setup, State, View};

    for example in FOULS {
        let rules = Rules::new(GameId::Gomoku, [("variant", "renju")]).unwrap();
        let mut state = State::start(&Setup::first_round(rules, 2), &[0; 32]);
        for (black, white) in example.black.split(' ').zip(["a15", "c15", "e15", "g15", "i15", "k15"]) {
            state.apply(Seat(0), &Action::parse(GameId::Gomoku, black).unwrap()).unwrap();
            state.apply(Seat(1), &Action::parse(GameId::Gomoku, white).unwrap()).unwrap();
        }
        let View::Gomoku(view) = state.view(None) else { panic!("another game") };
        assert_eq!(view.foul_at(example.marked.parse().unwrap()).map(Sign::Forbidden), Some(example.sign));
    }
}
