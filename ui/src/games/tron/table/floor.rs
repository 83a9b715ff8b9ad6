//! The floor, walls and settled trails, cut into tiles.
//!
//! Software rendering repaints all of a cache whenever it changes. With a cache for each tile, a
//! tick repaints the few tiles that riders are in, however long their trails are.

use iced::{
    Color, Point, Rectangle, Renderer, Size, Vector,
    widget::canvas::{Cache, Frame, Geometry},
};
use parlor_engine::games::tron::{Arena, Block, Rider, Spot};

use crate::{games::tron::colours, theme};

/// In cells.
const TILE: u8 = 6;
/// From the outside in: each layer's width in cells, and how much of the rider's colour it has.
pub(super) const GLOW: [(f32, f32); 3] = [(1.0, 0.12), (0.7, 0.3), (0.36, 1.0)];

/// Where an arena lies in a canvas.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) whole: Rectangle,
    pub(super) cell: f32,
}

impl Scale {
    pub(super) fn new(canvas: Size, arena: &Arena) -> Self {
        let cells = Size::new(f32::from(arena.width), f32::from(arena.height));
        let cell =
            ((canvas.width - 8.0) / cells.width).min((canvas.height - 8.0) / cells.height).floor().max(1.0);
        let size = cells * cell;
        let corner = Point::new(
            ((canvas.width - size.width) / 2.0).floor(),
            ((canvas.height - size.height) / 2.0).floor(),
        );
        Self { whole: Rectangle::new(corner, size), cell }
    }

    pub(super) fn area(self, Block(from, to): Block) -> Rectangle {
        let at = |Spot(x, y)| self.whole.position() + Vector::new(f32::from(x), f32::from(y)) * self.cell;
        Rectangle::new(at(from), Size::from(at(to) - at(from)) + Size::new(self.cell, self.cell))
    }

    pub(super) fn centre(self, spot: Spot) -> Point {
        self.area(Block(spot, spot)).center()
    }

    /// How far a layer of this width keeps from the sides of its cells.
    pub(super) fn inset(self, width: f32) -> f32 {
        (self.cell * (1.0 - width) / 2.0).round().min((self.cell / 2.0 - 1.0).floor())
    }
}

#[derive(Default, PartialEq)]
struct Contents {
    walls: Vec<Block>,
    trails: Vec<(Block, Color)>,
}

#[derive(Default)]
pub(super) struct Floor {
    tiles: Vec<(Block, Contents, Cache)>,
}

/// Where a rider was before the last tick. From there on it is drawn each frame.
pub(super) fn settled(rider: &Rider) -> Spot {
    (0..rider.stride).fold(rider.head, |spot, _| spot.towards(rider.heading.reversed()))
}

/// The part of `block` within `reach` cells of `tile`.
fn clip(block: Block, tile: Block, reach: u8) -> Option<Block> {
    let from =
        Spot(block.0.0.max(tile.0.0.saturating_sub(reach)), block.0.1.max(tile.0.1.saturating_sub(reach)));
    let to = Spot(block.1.0.min(tile.1.0 + reach), block.1.1.min(tile.1.1 + reach));
    (from.0 <= to.0 && from.1 <= to.1).then_some(Block(from, to))
}

fn margins(arena: &Arena) -> impl Iterator<Item = Block> {
    let (last, inner) = (Spot(arena.width - 1, arena.height - 1), arena.margin.checked_sub(1));
    inner.into_iter().flat_map(move |inner| {
        [
            Block(Spot(0, 0), Spot(last.0, inner)),
            Block(Spot(0, 0), Spot(inner, last.1)),
            Block(Spot(0, last.1.saturating_sub(inner)), last),
            Block(Spot(last.0.saturating_sub(inner), 0), last),
        ]
    })
}

impl Floor {
    pub(super) fn sync(&mut self, arena: &Arena, tints: &[Color]) {
        let corners = (0..arena.height)
            .step_by(TILE.into())
            .flat_map(|y| (0..arena.width).step_by(TILE.into()).map(move |x| Spot(x, y)));
        let tiles: Vec<_> = corners
            .map(|Spot(x, y)| {
                Block(Spot(x, y), Spot((x + TILE).min(arena.width) - 1, (y + TILE).min(arena.height) - 1))
            })
            .collect();
        if !self.tiles.iter().map(|tile| tile.0).eq(tiles.iter().copied()) {
            self.tiles = tiles.into_iter().map(|tile| (tile, Contents::default(), Cache::new())).collect();
        }
        let pieces = |(rider, &colour): (&Rider, &Color)| {
            let colour = if rider.is_riding() { colour } else { theme::blend(colour, colours::FLOOR, 0.45) };
            rider.trail_to(settled(rider)).map(move |piece| (piece, colour)).collect::<Vec<_>>()
        };
        let trails: Vec<_> = arena.riders.iter().zip(tints).flat_map(pieces).collect();
        for (tile, drawn, cache) in &mut self.tiles {
            let contents = Contents {
                walls: arena
                    .walls
                    .iter()
                    .copied()
                    .chain(margins(arena))
                    .filter_map(|wall| clip(wall, *tile, 0))
                    .collect(),
                trails: trails
                    .iter()
                    .filter_map(|&(piece, colour)| Some((clip(piece, *tile, 1)?, colour)))
                    .collect(),
            };
            if contents != *drawn {
                *drawn = contents;
                cache.clear();
            }
        }
    }

    pub(super) fn draw(&self, renderer: &Renderer, scale: Scale) -> impl Iterator<Item = Geometry> {
        self.tiles.iter().map(move |(tile, contents, cache)| {
            cache.draw_with_bounds(renderer, scale.area(*tile), |frame| paint(frame, scale, *tile, contents))
        })
    }
}

fn paint(frame: &mut Frame, scale: Scale, tile: Block, contents: &Contents) {
    let bounds = scale.area(tile);
    let mut fill = |area: Rectangle, colour: Color| {
        if let Some(area) = area.intersection(&bounds) {
            frame.fill_rectangle(area.position(), area.size(), colour);
        }
    };
    fill(bounds, colours::FLOOR);
    for offset in (0..TILE).step_by(2).map(|cells| (f32::from(cells) + 0.5) * scale.cell) {
        fill(Rectangle { x: (bounds.x + offset).floor(), width: 1.0, ..bounds }, colours::FLOOR_LINE);
        fill(Rectangle { y: (bounds.y + offset).floor(), height: 1.0, ..bounds }, colours::FLOOR_LINE);
    }
    for (width, share) in GLOW {
        for &(piece, colour) in &contents.trails {
            fill(scale.area(piece).shrink(scale.inset(width)), theme::blend(colour, colours::FLOOR, share));
        }
    }
    for &wall in &contents.walls {
        fill(scale.area(wall), colours::WALL);
    }
}
