//! What the four lines through an empty point are worth together.

use std::sync::OnceLock;

use super::shape::Shape;

/// What taking a point would force.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Three,
    DoubleThree,
    Four,
    /// A four that also builds on another line, so that more fours may follow.
    FourAndMore,
    FourThree,
    /// An open four, or two fours: only a five answers it.
    OpenFour,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;
}

/// What one colour would make at one point.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) threat: Threat,
    /// How early the point should be tried.
    pub(super) appeal: i16,
    /// Its share of the position's worth, with the move and without it.
    pub(super) worth: [i16; 2],
}

/// The numbers of a point's four shapes, four bits each.
pub(super) type Shapes = u16;

pub(super) type Prospects = [Prospect; 1 << 16];

/// For a colour that has forbidden points, or one that has none.
pub(super) fn prospects(has_fouls: bool) -> &'static Prospects {
    static TABLES: [OnceLock<Box<Prospects>>; 2] = [const { OnceLock::new() }; 2];

    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let judged = |shapes: Shapes| {
            let shape = |line: u16| Shape::ALL.get(usize::from(shapes >> (4 * line) & 15)).copied();
            Some(judge([shape(0)?, shape(1)?, shape(2)?, shape(3)?], has_fouls))
        };
        let all: Box<[_]> = (0..=Shapes::MAX).map(|shapes| judged(shapes).unwrap_or_default()).collect();
        all.try_into().expect("one for each number")
    })
}

fn judge(shapes: [Shape; 4], has_fouls: bool) -> Prospect {
    const WORTH: [i16; 10] = [0, 0, 1, 2, 9, 9, 26, 28, 150, 400];
    /// Lines that cross are worth more than their sum, by the product of these.
    const SYNERGY: [i16; 10] = [0, 0, 0, 1, 3, 3, 6, 7, 7, 7];
    /// A forbidden point is a weakness: the other side can aim a four at it.
    const LIKELY_FOUL: i16 = -20;

    let (mut worth, mut crossing) = (0, 0);
    for shape in shapes {
        worth += WORTH[shape as usize] + crossing * SYNERGY[shape as usize];
        crossing += SYNERGY[shape as usize];
    }
    let is_double = |shape| shapes.iter().filter(|&&other| other == shape).count() > 1;
    let share = if has_fouls && (is_double(Shape::OpenThree) || is_double(Shape::Four)) {
        LIKELY_FOUL
    } else {
        worth
    };
    Prospect { threat: threat(shapes), appeal: worth, worth: [share * 5 / 4, share] }
}

fn threat(mut shapes: [Shape; 4]) -> Threat {
    use Shape::*;

    shapes.sort_unstable();
    match (shapes[3], shapes[2]) {
        (Five, _) => Threat::Five,
        (OpenFour, _) | (Four, Four) => Threat::OpenFour,
        (Four, OpenThree) => Threat::FourThree,
        (Four, Two | OpenTwo | Three) => Threat::FourAndMore,
        (Four, _) => Threat::Four,
        (OpenThree, OpenThree) => Threat::DoubleThree,
        (OpenThree, _) => Threat::Three,
        _ => Threat::None,
    }
}
