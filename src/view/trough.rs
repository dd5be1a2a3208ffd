//! The trough: a ground, two walls and a pane with a grid, and where cells are in the world.

use macroquad::math::{Vec3, vec3};

use crate::render::{Block, Glass, Layer, Look, rgb};
use crate::rules::{Cell, Size};

pub const WALL: f32 = 0.55;
pub const GROUND: f32 = 0.7;
const FRONT: f32 = 0.08;
const BACK: f32 = -1.15;
/// Room above the rim for a piece that spawns or turns there.
const HEADROOM: f32 = 1.0;
pub const DANGER: Vec3 = rgb(0xff3348);

pub fn centre_of(cell: Cell) -> Vec3 {
    vec3(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5, -f32::from(cell.z) - 0.5)
}

/// The corners of what a camera has to show.
pub fn bounds(size: Size) -> (Vec3, Vec3) {
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    (vec3(-WALL - 0.15, -GROUND, BACK), vec3(width + WALL + 0.15, height + HEADROOM, FRONT + 0.2))
}

/// `danger` runs from 0 to 1, and turns the lights in the walls red.
pub fn draw(layer: &mut Layer, look: &Look, size: Size, danger: f32) {
    let theme = look.theme();
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    let (low, high) = bounds(size);
    let slab = |low: Vec3, high: Vec3| Block { bevel: 0.07, ..Block::between(low, high, theme.stone) };
    let light = rgb(theme.accent).lerp(DANGER, danger);
    let mut strip = |low: Vec3, high: Vec3| {
        layer.cubes.push(Block { bevel: 0.02, ..Block::between(low, high, light) }.glowing(0.3))
    };

    strip(vec3(-0.1, -0.16, 0.1), vec3(width + 0.1, -0.1, high.z + 0.02));
    for x in [-0.13, width + 0.13] {
        strip(vec3(x - 0.025, 0.15, 0.0), vec3(x + 0.025, height - 0.15, FRONT + 0.02));
    }
    layer.slabs.push(slab(vec3(low.x, -GROUND, BACK - 0.2), vec3(high.x, 0.0, high.z)));
    for x in [-WALL, width] {
        layer.slabs.push(slab(vec3(x, -0.1, BACK), vec3(x + WALL, height, FRONT)));
    }
    layer.add_glass(
        Glass::Grid,
        0.8,
        Block::between(
            vec3(0.0, 0.0, -1.03),
            vec3(width, height, -1.03),
            light.lerp(theme.stone * 2.0, 0.7 - 0.5 * danger),
        ),
    );
}

/// A red bar up the left wall, as high as the garbage that is waiting.
pub fn draw_garbage_meter(layer: &mut Layer, size: Size, rows: u32) {
    if rows > 0 {
        let top = rows.min(size.height.into()) as f32;
        let bar = Block::between(vec3(-WALL + 0.08, 0.0, 0.0), vec3(-0.2, top, FRONT + 0.08), DANGER);
        layer.cubes.push(Block { bevel: 0.04, ..bar }.glowing(0.2));
    }
}
