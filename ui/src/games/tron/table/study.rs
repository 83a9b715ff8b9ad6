//! The arena in a review: who could reach each cell first, and the ways that a rider could have gone.

use iced::{
    Color, Element, Point, Rectangle, Vector,
    widget::canvas::{Frame, Path},
};
use parlor_engine::games::{
    Seat,
    tron::{
        Heading, Spot, View,
        review::{Territories, territories},
    },
};

use super::{
    exhibit::{self, MARGIN},
    floor::Floor,
    riders::name_place,
    scale::{Scale, direction},
    trails::Trails,
};
use crate::{
    games::{
        Study,
        sprites::Tag,
        tron::{colours, review},
    },
    theme,
    widgets::{
        Lettering,
        animation::{Animation, Drawing, Sprite, animated},
        draw,
    },
};

pub(in crate::games::tron) fn diagram<'a, Message: 'a>(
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
    type State = (Floor, Trails);
    type Target = ();

    fn compose(&self, (floor, trails): &mut Self::State, drawing: &mut Drawing, _: Option<()>) {
        let (study, arena) = (self.study, &self.before.arena);
        let scale = Scale::within(Rectangle::with_size(drawing.size()).shrink(MARGIN), arena);
        let tints: Vec<_> = study.round.info.lineup.iter().map(|entrant| entrant.tint).collect();
        floor.sync(arena);
        drawing.add(floor.sprite(scale.floor.expand(MARGIN), scale));
        let colours = tints.iter().map(|&tint| theme::tint(tint).scale_alpha(0.17)).collect();
        drawing.add(Shading {
            territories: territories(self.before),
            cells: Spot(arena.width, arena.height),
            colours,
            scale,
        });
        exhibit::draw_riders(drawing, trails, arena, &tints, scale);
        let noted = study.note.and_then(|note| Some((note.seat, review::turn(note)?)));
        for (seat, rider) in Seat::all(tints.len()).zip(&arena.riders) {
            let head = scale.centre(rider.head);
            match noted {
                Some((noted_seat, turn)) if noted_seat == seat => {
                    let length = (scale.cell * 4.0).max(44.0);
                    drawing.add(Arrow {
                        from: head,
                        heading: turn.taken.heading,
                        length,
                        colour: theme::ALARM,
                    });
                    for better in &turn.better {
                        drawing.add(Arrow {
                            from: head,
                            heading: better.heading,
                            length,
                            colour: theme::BETTER,
                        });
                    }
                }
                _ if rider.is_riding() => {
                    let name = Lettering::bold(study.round.name(seat), 13.0).shortened_to(120.0);
                    let tag =
                        Tag { plate: Some(colours::NAME_PLATE), ..Tag::quiet(name, name_place(head, scale)) };
                    drawing.add(tag.kept_between(0.0, drawing.size().width));
                }
                _ => {}
            }
        }
    }
}

#[derive(PartialEq)]
struct Shading {
    territories: Territories,
    /// Just past the floor's last cell.
    cells: Spot,
    /// By seat.
    colours: Vec<Color>,
    scale: Scale,
}

impl Sprite for Shading {
    fn bounds(&self) -> Rectangle {
        self.scale.floor
    }

    fn paint(&self, frame: &mut Frame) {
        let Spot(width, height) = self.cells;
        for y in 0..height {
            let owners: Vec<_> = (0..width).map(|x| self.territories.owner(Spot(x, y))).collect();
            let mut x = 0.0;
            // A run of cells is one rectangle, which is many times quicker to draw.
            for run in owners.chunk_by(|a, b| a == b) {
                let end = x + run.len() as f32;
                if let Some(&colour) = run[0].and_then(|seat| self.colours.get(seat.index())) {
                    let area = self.scale.area(Point::new(x, y.into()), Point::new(end, f32::from(y) + 1.0));
                    frame.fill_rectangle(area.position(), area.size(), colour);
                }
                x = end;
            }
        }
    }
}

#[derive(PartialEq)]
struct Arrow {
    from: Point,
    heading: Heading,
    length: f32,
    colour: Color,
}

impl Sprite for Arrow {
    fn bounds(&self) -> Rectangle {
        draw::around(self.from, self.length + 8.0)
    }

    fn paint(&self, frame: &mut Frame) {
        let ahead = direction(self.heading);
        let (tip, aside) = (self.from + ahead * self.length, Vector::new(-ahead.y, ahead.x) * 9.0);
        let arrow = Path::new(|path| {
            path.move_to(self.from + ahead * 10.0);
            path.line_to(tip);
            path.move_to(tip - ahead * 11.0 + aside);
            path.line_to(tip);
            path.line_to(tip - ahead * 11.0 - aside);
        });
        frame.stroke(&arrow, draw::pen(colours::FLOOR, 9.0));
        frame.stroke(&arrow, draw::pen(self.colour, 4.5));
    }
}
