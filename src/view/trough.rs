//! A flat field: a ground, two walls and a pane with a grid, and where cells are in the world.

use macroquad::math::{Rect, Vec3, vec3};

use super::FieldStyle;
use super::effects::Burst;
use super::field_style::{Exposure, FieldTuning, PieceFrame};
use crate::render::{Angle, Block, Camera, Glass, Layer, Look, rgb};
use crate::rules::{Cell, Game, Paint, Size};

// Lengths are in cells.
pub const WALL: f32 = 0.55;
pub const GROUND: f32 = 0.7;
pub const FRONT: f32 = 0.08;
pub const BACK: f32 = -1.15;
/// How far the ground stands out past the walls: sideways, and to the front and back.
const GROUND_LIP: f32 = 0.15;
const GROUND_STEP: f32 = 0.2;
/// Room above the rim for a piece that spawns or turns there.
const HEADROOM: f32 = 1.0;
pub const SLAB_BEVEL: f32 = 0.07;
pub const LIGHT_BEVEL: f32 = 0.02;
pub const LIGHT_GLOW: f32 = 0.3;
pub const DANGER: Vec3 = rgb(0xff3348);
const GRID_Z: f32 = -1.03;
pub const GRID_OPACITY: f32 = 0.8;
const LANE_OPACITY: f32 = 0.1;
pub const GHOST_BEVEL: f32 = 0.04;
const GHOST_OPACITY: f32 = 0.8;
const GHOST_SCALE: f32 = 0.96;
const METER_GLOW: f32 = 0.2;

const TUNING: FieldTuning = FieldTuning {
    danger_rows: 5.0,
    swing_seconds: 0.07,
    burst: Burst {
        forward: 0.52,
        flash_depth: 0.0,
        least_velocity: vec3(-5.0, -1.0, 1.5),
        velocity_range: vec3(10.0, 10.0, 2.5),
    },
};

pub fn centre_of(cell: Cell) -> Vec3 {
    vec3(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5, -f32::from(cell.z) - 0.5)
}

/// The corners of what a camera has to show.
fn bounds(size: Size) -> (Vec3, Vec3) {
    let low = vec3(-WALL - GROUND_LIP, -GROUND, BACK);
    let high = vec3(f32::from(size.width) + WALL + GROUND_LIP, f32::from(size.height) + HEADROOM, FRONT + GROUND_STEP);
    (low, high)
}

pub fn trough_camera(size: Size, look: &Look, frame: Rect) -> Camera {
    let (low, high) = bounds(size);
    Camera::framing(low, high, Angle::facing(look.depth).swivelled(look.swivel), frame)
}

pub struct TroughStyle;

impl FieldStyle for TroughStyle {
    fn tuning(&self) -> &'static FieldTuning {
        &TUNING
    }

    fn paint(&self, _: Cell, paint: Paint) -> Paint {
        paint
    }

    fn exposure(&self, game: &Game, cell: Cell, _eye: Vec3) -> Exposure {
        let sides = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell::flat(0, 1), Cell::flat(0, -1)];
        if sides.iter().any(|&side| game.field().is_free(cell + side)) { Exposure::Whole } else { Exposure::FrontOnly }
    }

    fn shown_fall(&self, share: f32) -> f32 {
        share
    }

    fn blocks_swing(&self, game: &Game, cell: Cell) -> bool {
        !game.field().is_free(cell)
    }

    fn draw_walls(&self, layer: &mut Layer, look: &Look, game: &Game, danger: f32) {
        let size = game.rules().size;
        let stone = look.theme().stone;
        let light = rgb(look.theme().accent).lerp(DANGER, danger);
        draw_lights(layer, size, light);
        draw_slabs(layer, size, stone);
        let grid_colour = light.lerp(stone * 2.0, 0.7 - 0.5 * danger);
        let far_corner = vec3(size.width.into(), size.height.into(), GRID_Z);
        layer.add_glass(Glass::Grid, GRID_OPACITY, Block::between(Vec3::Z * GRID_Z, far_corner, grid_colour));
        draw_garbage_meter(layer, size, game.waiting_garbage());
    }

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game, frame: &PieceFrame) {
        let Some(pose) = frame.pose else { return };
        let piece = pose.piece;
        let paint = Some(piece.shape);
        for centre in pose.centres() {
            layer.cubes.push(look.cube(centre, paint).turned(pose.turn).glowing(frame.glow));
        }

        let lane_foot = vec3(piece.low().x.into(), 0.0, -1.0);
        let lane_top = vec3(f32::from(piece.high().x) + 1.0, game.rules().size.height.into(), -1.0);
        layer.add_glass(Glass::Trail, LANE_OPACITY, Block::between(lane_foot, lane_top, look.colour(paint)));
        let ghost = game.field().slide(piece, Cell::DOWN);
        if ghost != piece {
            for cell in ghost.cells() {
                let cube = look.cube(centre_of(cell), paint).bevelled(GHOST_BEVEL).scaled(GHOST_SCALE);
                layer.add_glass(Glass::Ghost, GHOST_OPACITY, cube);
            }
        }
    }
}

/// Thin strips, set into the ground's edge and each wall's.
fn draw_lights(layer: &mut Layer, size: Size, colour: Vec3) {
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    let mut strip = |low: Vec3, high: Vec3| {
        layer.cubes.push(Block::between(low, high, colour).bevelled(LIGHT_BEVEL).glowing(LIGHT_GLOW));
    };
    strip(vec3(-0.1, -0.16, 0.1), vec3(width + 0.1, -0.1, FRONT + GROUND_STEP + 0.02));
    for x in [-0.13, width + 0.13] {
        strip(vec3(x - 0.025, 0.15, 0.0), vec3(x + 0.025, height - 0.15, FRONT + 0.02));
    }
}

fn draw_slabs(layer: &mut Layer, size: Size, colour: Vec3) {
    let (low, high) = bounds(size);
    let mut slab = |low: Vec3, high: Vec3| layer.slabs.push(Block::between(low, high, colour).bevelled(SLAB_BEVEL));
    slab(vec3(low.x, -GROUND, BACK - GROUND_STEP), vec3(high.x, 0.0, high.z));
    for x in [-WALL, size.width.into()] {
        slab(vec3(x, -0.1, BACK), vec3(x + WALL, size.height.into(), FRONT));
    }
}

/// A red bar up the left wall, as high as the garbage that is waiting.
fn draw_garbage_meter(layer: &mut Layer, size: Size, rows: u32) {
    if rows > 0 {
        let top = rows.min(size.height.into()) as f32;
        let bar = Block::between(vec3(-WALL + 0.08, 0.0, 0.0), vec3(-0.2, top, FRONT + 0.08), DANGER);
        layer.cubes.push(bar.bevelled(GHOST_BEVEL).glowing(METER_GLOW));
    }
}
