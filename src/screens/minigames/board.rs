//! Places on a small game's board, and the blocks that every board is built from.
//!
//! A board lies in cells, x right and y down from its top left corner, and things stand up from it.

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use crate::minigames::Direction;
use crate::render::{Block, Layer, Look, approach};
use crate::rules::{Paint, Shape};

// Colours come from the falling pieces, so that they follow the skin and the setting for colour blindness.
pub const RED: Shape = Shape::Z;
pub const ORANGE: Shape = Shape::L;
pub const YELLOW: Shape = Shape::O;
pub const GREEN: Shape = Shape::S;
pub const CYAN: Shape = Shape::I;
pub const BLUE: Shape = Shape::J;

/// A slab's bevel is this share of its thinnest side, up to a limit in cells.
const BEVEL_SHARE: f32 = 0.2;
const LARGEST_BEVEL: f32 = 0.08;
/// Against the pace of `approach`.
const GLIDE_SPEED: f32 = 1.8;

/// A place on the board, in the scene.
pub fn in_scene(at: Vec2, height: f32) -> Vec3 {
    vec3(at.x, -at.y, height)
}

/// Cells are numbered row by row.
pub fn middle_of(cell: usize, columns: usize) -> Vec2 {
    vec2((cell % columns) as f32, (cell / columns) as f32) + 0.5
}

pub fn cell_at(at: Vec2, board_size: Vec2) -> Option<usize> {
    let is_on_board = at.cmpge(Vec2::ZERO).all() && at.cmplt(board_size).all();
    is_on_board.then(|| at.y as usize * board_size.x as usize + at.x as usize)
}

/// The next cell that way, or at the board's edge the same one.
pub fn step_cursor(cell: usize, direction: Direction, board_size: Vec2) -> usize {
    cell_at(middle_of(cell, board_size.x as usize) + vector(direction), board_size).unwrap_or(cell)
}

pub fn vector(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x.into(), y.into())
}

pub fn nearest_direction(offset: Vec2) -> Direction {
    if offset.x.abs() > offset.y.abs() {
        if offset.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if offset.y > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    }
}

/// Centred on `at`, and standing on `base`.
pub fn slab(at: Vec2, size: Vec3, base: f32, colour: Vec3) -> Block {
    let bevel = (size.min_element() * BEVEL_SHARE).min(LARGEST_BEVEL);
    Block { bevel, ..Block::new(in_scene(at, base + size.z / 2.0), size, colour) }
}

/// A cube of the skin, with its pattern.
pub fn cube(look: &Look, at: Vec2, height: f32, scale: f32, paint: Paint) -> Block {
    look.cube(in_scene(at, height), paint).scaled(scale)
}

/// A stone plinth, with a darker top to play on.
pub fn draw_ground(layer: &mut Layer, look: &Look, size: Vec2) {
    const PLINTH_OVERHANG: f32 = 0.5;
    const PLINTH_THICKNESS: f32 = 0.35;
    const PLINTH_BASE: f32 = -0.4;
    const TOP_OVERHANG: f32 = 0.1;
    const TOP_THICKNESS: f32 = 0.1;
    const TOP_SHADE: f32 = 0.36;
    let stone = look.palette.stone;
    let middle = size / 2.0;
    layer.slabs.push(slab(middle, (size + PLINTH_OVERHANG).extend(PLINTH_THICKNESS), PLINTH_BASE, stone));
    layer.cubes.push(slab(middle, (size + TOP_OVERHANG).extend(TOP_THICKNESS), -TOP_THICKNESS, stone * TOP_SHADE));
}

/// Four bars round the thing that the keys are on.
pub fn draw_cursor(layer: &mut Layer, at: Vec2, size: Vec2, height: f32) {
    const THICKNESS: f32 = 0.06;
    const GLOW: f32 = 0.2;
    for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let bar_size = (side.perp().abs() * size + THICKNESS).extend(THICKNESS);
        layer.cubes.push(slab(at + side * size / 2.0, bar_size, height, Vec3::ONE).glowing(GLOW));
    }
}

pub fn turn_about(blocks: &mut [Block], pivot: Vec3, turn: Quat) {
    for block in blocks {
        *block = Block { centre: pivot + turn * (block.centre - pivot), ..block.turned(turn) };
    }
}

/// Moves what is shown towards where it belongs. What is new appears there at once.
pub fn glide(shown: &mut Vec<Vec2>, places: impl Iterator<Item = Vec2>, seconds: f32, reduced_motion: bool) {
    let share = if reduced_motion { 1.0 } else { approach(seconds * GLIDE_SPEED) };
    for (index, place) in places.enumerate() {
        match shown.get_mut(index) {
            Some(at) => *at = at.lerp(place, share),
            None => shown.push(place),
        }
    }
}
