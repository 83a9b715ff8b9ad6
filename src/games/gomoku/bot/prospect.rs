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
    /// How good the point looks to someone who only counts rows.
    pub(super) appeal: u8,
}

/// The numbers of a point's four shapes, four bits each.
pub(super) type Shapes = u16;

pub(super) type Prospects = [Prospect; 1 << 16];

pub(super) fn prospects() -> &'static Prospects {
    static TABLE: OnceLock<Box<Prospects>> = OnceLock::new();

    TABLE.get_or_init(|| {
        let judged = |shapes: Shapes| {
            let shape = |line: u16| Shape::ALL.get(usize::from(shapes >> (4 * line) & 15)).copied();
            let shapes = [shape(0)?, shape(1)?, shape(2)?, shape(3)?];
            Some(Prospect { threat: threat(shapes), appeal: appeal(shapes) })
        };
        let all: Box<[_]> = (0..=Shapes::MAX).map(|shapes| judged(shapes).unwrap_or_default()).collect();
        all.try_into().expect("one for each number")
    })
}

fn appeal(shapes: [Shape; 4]) -> u8 {
    const WORTH: [u16; 10] = [0, 0, 1, 2, 9, 9, 26, 28, 150, 255];
    /// Lines that cross are worth more than their sum, by the product of these.
    const SYNERGY: [u16; 10] = [0, 0, 0, 1, 3, 3, 6, 7, 7, 7];

    let (mut worth, mut crossing) = (0, 0);
    for shape in shapes {
        worth += WORTH[shape as usize] + crossing * SYNERGY[shape as usize];
        crossing += SYNERGY[shape as usize];
    }
    worth.try_into().unwrap_or(u8::MAX)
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
