//! A grid in a review: where ships were likeliest, as the player who fired at it could know.

use iced::{Element, Point, Rectangle, Vector, widget::canvas::Frame};
use parlor_assets::t;
use parlor_engine::games::{
    self,
    battleship::{Action, Answer, Cell, Move, Odds, SIZE, View, Waters},
};

use super::chart::{Battle, Graticule, Roster};
use crate::{
    games::{
        Study,
        battleship::{colours, review, sea::Sea},
        sprites::{Ground, Tag},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing, Sprite, animated},
        draw,
    },
    words::review::percent,
};

/// Above the grid, for its title and its letters; beside it, for its numbers; and under it, for the ships afloat.
const HEAD: f32 = 56.0;
const GUTTER: f32 = 28.0;
const FOOT: f32 = 46.0;

pub(in crate::games::battleship) fn diagram<'a, Message: 'a>(
    study: Study<'a>,
    before: &'a View,
) -> Element<'a, Message> {
    animated(Diagram { study, before })
}

struct Diagram<'a> {
    study: Study<'a>,
    before: &'a View,
}

impl<Message> Animation<Message> for Diagram<'_> {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        let (Self { study, before }, size, cells) = (self, drawing.size(), f32::from(SIZE));
        let Some(seat) = study.turn.seat else { return };
        let waters = Waters { fleet: Vec::new(), ..before.waters[seat.other().index()].clone() };
        let cell = ((size.width - GUTTER).min(size.height - HEAD - FOOT) / cells).floor().max(1.0);
        let sea =
            Sea { corner: Point::new(((size.width + GUTTER - cell * cells) / 2.0).floor(), HEAD), cell };
        let title = Lettering::bold(t!("battleship-review-title", name = study.round.name(seat)), 15.0);
        let above = Point::new(sea.whole().center_x(), 12.0);
        drawing.add(Tag::bare(title.shrunk_to(size.width), above, theme::text()));
        let (light, dark) = (colours::SEA_LIT, colours::SEA_DEEP);
        drawing.add(Ground { area: sea.whole(), radius: 6.0, lamp: Vector::new(0.1, 0.0), light, dark });
        if let Some(odds) = review::odds(*study) {
            drawing.add(Heat {
                sea,
                chances: waters.open(before.variant).map(|cell| (cell, odds.at(cell))).collect(),
            });
        }
        drawing.add(Graticule(sea));
        drawing.add(Roster { sea, variant: before.variant, afloat: waters.afloat(before.variant) });
        drawing.add(Battle { sea, variant: before.variant, waters, sinking: Vec::new(), latest: 0 });
        for better in study.note.iter().flat_map(|note| &note.better) {
            if let games::Action::Battleship(Action::Fire(cells)) = better {
                for &cell in cells {
                    drawing.add(Sight { sea, cell, answer: None });
                }
            }
        }
        if let games::Move::Battleship(Move(shots)) = &study.turn.what {
            for shot in shots {
                drawing.add(Sight { sea, cell: shot.cell, answer: Some(shot.answer) });
            }
        }
    }
}

/// The chance of each cell that is still open. The likelier, the brighter.
#[derive(PartialEq)]
struct Heat {
    sea: Sea,
    chances: Vec<(Cell, u16)>,
}

impl Sprite for Heat {
    fn bounds(&self) -> Rectangle {
        self.sea.whole()
    }

    fn paint(&self, frame: &mut Frame) {
        let likeliest = self.chances.iter().map(|&(_, chance)| chance).max().unwrap_or(Odds::CERTAIN).max(1);
        for &(cell, chance) in &self.chances {
            let area = self.sea.area(cell);
            // Squared, so that the best cells stand out even while all are much alike.
            let glow = (f32::from(chance) / f32::from(likeliest)).powi(2);
            frame.fill_rectangle(area.position(), area.size(), theme::ACCENT.scale_alpha(0.9 * glow));
            let ink = if glow > 0.5 { theme::INK } else { colours::SPLASH };
            Lettering::regular(percent(chance).to_string(), self.sea.cell * 0.3).paint(
                frame,
                area.center(),
                ink,
            );
        }
    }
}

/// Frames the cell that was fired at, with what came of it in its corner, or else a better one.
#[derive(PartialEq)]
struct Sight {
    sea: Sea,
    cell: Cell,
    answer: Option<Answer>,
}

impl Sprite for Sight {
    fn bounds(&self) -> Rectangle {
        self.sea.area(self.cell).expand(self.sea.cell * 0.3)
    }

    fn paint(&self, frame: &mut Frame) {
        let area = self.sea.area(self.cell);
        let outline = draw::rounded(area.shrink(1.0), 6.0);
        frame.stroke(&outline, draw::pen(colours::SEA_DEEP, 7.0));
        frame.stroke(
            &outline,
            draw::pen(if self.answer.is_some() { theme::CHALK } else { theme::BETTER }, 3.5),
        );
        let Some(answer) = self.answer else { return };
        let badge = self.sea.cell * 0.55;
        let corner = Point::new(area.x + area.width - badge * 0.6, area.y - badge * 0.4);
        let (small, cell) = (Sea { corner, cell: badge }, Cell { column: 0, row: 0 });
        draw::disc(frame, small.area(cell).center(), badge * 0.46, colours::SEA_DEEP);
        match answer {
            Answer::Miss => small.miss(frame, cell),
            Answer::Hit | Answer::Sunk => small.hit(frame, cell, 1.0),
        }
    }
}
