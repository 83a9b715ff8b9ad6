//! Maps as the 2010 Google AI Challenge writes them: `width height`, then rows of `#` for a wall or
//! trail, a space for a free cell, and `1` and `2` for the heads.

use std::{ops::RangeInclusive, str::FromStr};

use super::{Arena, Block, Heading, Rider, Spot, floor::Floor};
use crate::games::Seat;

const SIDES: RangeInclusive<u8> = 4..=100;

/// A floor with two riders on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map(pub(crate) Arena);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("line 1 must give the width and the height, each from {} to {}", SIDES.start(), SIDES.end())]
    Size,
    #[error("line {0} is missing, too long, or holds something other than #, 1, 2 and spaces")]
    Row(usize),
    #[error("there must be one rider 1 and one rider 2")]
    Riders,
}

impl Map {
    /// No more than this need be read of a file.
    pub const MAX_BYTES: u64 = 64 << 10;

    pub fn read(file: &[u8]) -> Result<Self, MapError> {
        crate::text::decode(file, None).parse()
    }

    /// The width and height that a first line gives.
    pub(crate) fn size(line: &str) -> Result<(u8, u8), MapError> {
        let side = |word: &str| word.parse().ok().filter(|side| SIDES.contains(side));
        match line.split_whitespace().map(side).collect::<Vec<_>>()[..] {
            [Some(width), Some(height)] => Ok((width, height)),
            _ => Err(MapError::Size),
        }
    }

    /// An arena of two as `seat` sees it, which is always rider 1.
    pub(crate) fn write(arena: &Arena, seat: Seat) -> String {
        let floor = Floor::new(arena);
        let letter = |spot| match arena.riders.iter().position(|rider| rider.head == spot) {
            Some(rider) if rider == seat.index() => '1',
            Some(_) => '2',
            None if floor.is_free(spot) => ' ',
            None => '#',
        };
        let row = |y| (0..arena.width).map(move |x| letter(Spot(x, y))).chain(['\n']);
        format!("{} {}\n{}", arena.width, arena.height, (0..arena.height).flat_map(row).collect::<String>())
    }
}

impl FromStr for Map {
    type Err = MapError;

    /// Spaces that an editor has cut from the end of a row are taken as read.
    fn from_str(text: &str) -> Result<Self, MapError> {
        let mut lines = text.trim_start().lines();
        let (width, height) = Self::size(lines.next().unwrap_or_default())?;
        let (mut walls, mut heads) = (Vec::<Block>::new(), [Vec::new(), Vec::new()]);
        for y in 0..height {
            let bad = MapError::Row(usize::from(y) + 2);
            let row =
                lines.next().map(str::trim_end).filter(|row| row.len() <= width.into()).ok_or(bad.clone())?;
            for (letter, x) in row.bytes().zip(0..) {
                match (letter, walls.last_mut()) {
                    (b'#', Some(wall)) if wall.1.towards(Heading::East) == Spot(x, y) => wall.1.0 = x,
                    (b'#', _) => walls.push(Block(Spot(x, y), Spot(x, y))),
                    (b'1' | b'2', _) => heads[usize::from(letter - b'1')].push(Spot(x, y)),
                    (b' ', _) => {}
                    _ => return Err(bad),
                }
            }
        }
        let (&[first], &[second]) = (&heads[0][..], &heads[1][..]) else { return Err(MapError::Riders) };
        let mut arena = Arena { width, height, walls, margin: 0, riders: Vec::new() };
        // A map gives no headings. Each rider turns its back on the way that it least wants to go.
        let rider = |(head, other): (Spot, Spot)| {
            let uselessness = |&heading: &Heading| {
                let to = head.towards(heading);
                (
                    arena.obstacle(to).is_some() || to == other,
                    to.0.abs_diff(other.0).max(to.1.abs_diff(other.1)),
                )
            };
            Rider::at(
                head,
                Heading::ALL.into_iter().max_by_key(uselessness).unwrap_or(Heading::North).reversed(),
            )
        };
        arena.riders = [(first, second), (second, first)].map(rider).into();
        Ok(Self(arena))
    }
}
