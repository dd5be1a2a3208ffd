//! Places on a small game's board, and the blocks that every board is built from.
//!
//! A board lies in cells, x right and y down from its top left corner, and things stand up from it.

use macroquad::math::{Quat, Vec2, Vec3, vec3};

use crate::minigames::Move;
use crate::render::{Block, Layer, Look, approach};
use crate::rules::Paint;

pub fn world(at: Vec2, height: f32) -> Vec3 {
    vec3(at.x, -at.y, height)
}

/// Centred on `at`, and standing on `base`.
pub fn slab(at: Vec2, size: Vec3, base: f32, colour: Vec3) -> Block {
    Block { bevel: (size.min_element() * 0.2).min(0.08), ..Block::new(world(at, base + size.z / 2.0), size, colour) }
}

/// A cube of the skin, with its pattern.
pub fn cube(look: &Look, at: Vec2, height: f32, scale: f32, paint: Paint) -> Block {
    look.cube(world(at, height), paint).scaled(scale)
}

pub fn draw_ground(layer: &mut Layer, look: &Look, size: Vec2) {
    layer.slabs.push(slab(size / 2.0, (size + 0.5).extend(0.35), -0.4, look.theme().stone));
    layer.cubes.push(slab(size / 2.0, (size + 0.1).extend(0.1), -0.1, look.theme().stone * 0.36));
}

/// Four bars round the thing that the keys are on.
pub fn draw_cursor(layer: &mut Layer, at: Vec2, size: Vec2, height: f32) {
    for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let bar = slab(at + side * size / 2.0, (side.perp().abs() * size + 0.06).extend(0.06), height, Vec3::ONE);
        layer.cubes.push(bar.glowing(0.2));
    }
}

/// Turns blocks about a point.
pub fn swing(blocks: &mut [Block], pivot: Vec3, turn: Quat) {
    blocks
        .iter_mut()
        .for_each(|block| *block = Block { centre: pivot + turn * (block.centre - pivot), ..block.turned(turn) });
}

/// Moves what is shown towards where it belongs.
pub fn glide(shown: &mut Vec<Vec2>, places: impl Iterator<Item = Vec2>, seconds: f32, reduced_motion: bool) {
    for (index, place) in places.enumerate() {
        match shown.get_mut(index) {
            Some(at) => *at = at.lerp(place, if reduced_motion { 1.0 } else { approach(seconds * 1.8) }),
            None => shown.push(place),
        }
    }
}

pub fn way_of(way: Move) -> Vec2 {
    let (x, y) = crate::minigames::WAYS[way as usize];
    Vec2::new(x as f32, y as f32)
}

/// The nearest of the four.
pub fn way_towards(offset: Vec2) -> Move {
    if offset.x.abs() > offset.y.abs() { 2 * Move::from(offset.x > 0.0) } else { 1 + 2 * Move::from(offset.y > 0.0) }
}

/// The middle of a cell of a grid, and the cell that a point is in.
pub fn middle_of(cell: usize, columns: usize) -> Vec2 {
    Vec2::new((cell % columns) as f32, (cell / columns) as f32) + 0.5
}

pub fn cell_at(at: Vec2, size: Vec2) -> Option<usize> {
    (at.cmpge(Vec2::ZERO).all() && at.cmplt(size).all()).then(|| at.y as usize * size.x as usize + at.x as usize)
}
