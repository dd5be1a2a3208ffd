//! A flat field: a ground, two walls and a pane with a grid, and where cells are in the world.

use macroquad::math::{FloatExt, Rect, Vec2, Vec3, vec2, vec3};

use super::FieldStyle;
use super::effects::Burst;
use super::field_style::{Exposure, FieldTuning, PieceFrame};
use crate::render::{Angle, Block, Camera, Glass, Layer, Look, rgb};
use crate::rules::{Cell, Game, Paint, Size, Spawn};

// Lengths are in cells.
pub const WALL: f32 = 0.55;
pub const GROUND: f32 = 0.7;
pub const FRONT: f32 = 0.08;
pub const BACK: f32 = -1.15;
/// How far the ground stands out past the walls: sideways, and to the front and back.
const GROUND_LIP: f32 = 0.15;
const GROUND_STEP: f32 = 0.2;
const POST_DEPTH: f32 = 0.4;
/// Room above the rim for a piece that spawns or turns there.
const HEADROOM: f32 = 1.0;
pub const SLAB_BEVEL: f32 = 0.07;
pub const LIGHT_BEVEL: f32 = 0.02;
pub const LIGHT_GLOW: f32 = 0.3;
pub const DANGER: Vec3 = rgb(0xff3348);
const DANGER_IN_STONE: f32 = 0.55;
const GRID_Z: f32 = -1.03;
pub const GRID_OPACITY: f32 = 0.93;
/// The colour-blind palette has darker colours, which need a darker pane.
const COLOUR_BLIND_GRID_SHADE: f32 = 0.4;
const PANE_TINT: Vec3 = vec3(0.3, 0.34, 0.66);
const LANE_OPACITY: f32 = 0.08;
/// Shadows and the piece's glow lie on the pane.
const SHADOW_OFFSET: Vec3 = vec3(0.3, -0.42, -0.5);
const SHADOW_SIZE: Vec3 = vec3(1.7, 1.7, 0.0);
const SHADOW_OPACITY: f32 = 0.6;
/// Where pieces appear above the rim, the pane goes on up to a lintel.
const LOFT_SHADE: f32 = 0.05;
const LINTEL: f32 = 0.16;
const PIECE_HALO_SIZE: Vec3 = vec3(4.2, 4.2, 0.0);
const PIECE_HALO_OPACITY: f32 = 0.13;
const CONTACT_SHADE: [f32; 4] = [0.14, 0.2, 0.12, 0.34];
/// A band of stone holds each wall, about this many rows apart.
const BAND_ROWS: f32 = 4.5;
const BAND_SIZE: Vec2 = vec2(WALL + 0.14, 0.42);
const BAND_OVERHANG: f32 = 0.2;
const BAND_SHADE: f32 = 1.3;
const LAMP_SIZE: f32 = 0.4;
const LAMP_SET_BACK: f32 = 0.38;
const LAMP_GLOW: f32 = 0.45;
const LAMP_HALO_SIZE: Vec3 = vec3(3.0, 3.0, 0.0);
const LAMP_HALO_OPACITY: f32 = 0.45;
pub const GHOST_BEVEL: f32 = 0.04;
const GHOST_OPACITY: f32 = 0.95;
const GHOST_SCALE: f32 = 0.96;
pub const METER_GLOW: f32 = 0.2;

const TUNING: FieldTuning = FieldTuning {
    danger_rows: 5.0,
    swing_seconds: 0.07,
    big_clear_rows: 4,
    burst: Burst {
        forward: 0.52,
        flash_forward: -0.48,
        flash_depth: 0.0,
        least_velocity: vec3(-5.0, -1.0, 1.5),
        velocity_range: vec3(10.0, 10.0, 2.5),
    },
};

pub fn centre_of(cell: Cell) -> Vec3 {
    vec3(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5, -f32::from(cell.z) - 0.5)
}

/// The corners of what a camera has to show.
pub fn bounds(size: Size) -> (Vec3, Vec3) {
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

    fn exposure(&self, _: &Look, game: &Game, cell: Cell, _eye: Vec3) -> Exposure {
        let sides = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell::flat(0, 1), Cell::flat(0, -1)];
        if sides.iter().any(|&side| game.field().is_free(cell + side)) { Exposure::Whole } else { Exposure::FrontOnly }
    }

    fn contacts(&self, game: &Game, cell: Cell) -> [f32; 4] {
        let sides = [Cell::flat(-1, 0), Cell::flat(1, 0), Cell::flat(0, -1), Cell::flat(0, 1)];
        std::array::from_fn(|side| if game.field().is_free(cell + sides[side]) { 0.0 } else { CONTACT_SHADE[side] })
    }

    fn cast_shadow(&self, layer: &mut Layer, centre: Vec3) {
        layer.add_pane(Glass::Shadow, SHADOW_OPACITY, Block::new(centre + SHADOW_OFFSET, SHADOW_SIZE, Vec3::ZERO));
    }

    fn shown_fall(&self, share: f32) -> f32 {
        share
    }

    fn blocks_swing(&self, game: &Game, cell: Cell) -> bool {
        !game.field().is_free(cell)
    }

    fn draw_walls(&self, layer: &mut Layer, look: &Look, game: &Game, danger: f32) {
        draw_trough(layer, look, game, danger, 0.0);
    }

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game, frame: &PieceFrame) {
        let Some(pose) = frame.pose else { return };
        let piece = pose.piece;
        let paint = Some(piece.shape);
        for centre in pose.centres() {
            layer.cubes.push(look.cube(centre, paint).turned(pose.turn).glowing(frame.glow));
        }
        for centre in pose.centres().filter(|_| !look.low_quality) {
            let halo = Block::new(centre.with_z(-1.0), PIECE_HALO_SIZE, look.colour(paint));
            layer.add_pane(Glass::Halo, PIECE_HALO_OPACITY, halo);
        }

        let lane_foot = vec3(piece.low().x.into(), 0.0, -1.0);
        let lane_top = vec3(f32::from(piece.high().x) + 1.0, game.rules().size.height.into(), -1.0);
        layer.add_glass(Glass::Trail, LANE_OPACITY, Block::between(lane_foot, lane_top, look.colour(paint)));
        let ghost = game.field().slide(piece, Cell::DOWN);
        if ghost != piece && !game.rules().is_invisible {
            for cell in ghost.cells() {
                let cube = look.cube(centre_of(cell), paint).bevelled(GHOST_BEVEL).scaled(GHOST_SCALE);
                layer.add_glass(Glass::Ghost, GHOST_OPACITY, cube);
            }
        }
    }
}

/// `stretch` is how many cells deeper it is than a flat one.
pub fn draw_trough(layer: &mut Layer, look: &Look, game: &Game, danger: f32, stretch: f32) {
    let size = game.rules().size;
    let light = look.palette.lamp.lerp(DANGER, danger);
    let (colour, opacity) = pane_tint(look, danger);
    let far_corner = vec3(size.width.into(), size.height.into(), GRID_Z - stretch);
    layer.add_pane(Glass::Grid, opacity, Block::between(Vec3::Z * far_corner.z, far_corner, colour));
    if game.rules().spawn == Spawn::Above {
        let loft = Block::between(far_corner.with_x(0.0), far_corner + Vec3::Y * HEADROOM, colour * LOFT_SHADE);
        layer.add_pane(Glass::Plain, opacity, loft);
        draw_lintel(layer, size, look.palette.stone, stretch);
    }
    let walls = Wall::pair(size, stretch);
    draw_lights(layer, look, size, walls, light);
    let stone = look.palette.stone.lerp(DANGER, DANGER_IN_STONE * danger);
    draw_slabs(layer, size, walls, stone);
    if !look.low_quality {
        draw_trim(layer, size, walls, stone, light);
    }
    draw_garbage_meter(layer, size, game.waiting_garbage());
}

#[derive(Clone, Copy)]
struct Wall {
    /// Of its inner face, and the sign of the way out through it.
    x: f32,
    outwards: f32,
    front: f32,
    back: f32,
}

impl Wall {
    /// A deep trough is seen from the right, so there the wall draws back to a post.
    fn pair(size: Size, stretch: f32) -> [Wall; 2] {
        let left = Wall { x: 0.0, outwards: -1.0, front: FRONT, back: BACK - stretch };
        let front = FRONT.lerp(left.back + POST_DEPTH, stretch.min(1.0));
        [left, Wall { x: size.width.into(), outwards: 1.0, front, ..left }]
    }
}

/// The colour and the opacity of the pane behind the field.
pub fn pane_tint(look: &Look, danger: f32) -> (Vec3, f32) {
    let colour = (look.palette.stone * 0.7 + PANE_TINT).lerp(DANGER, 0.6 * danger);
    if look.colour_blind { (colour * COLOUR_BLIND_GRID_SHADE, 1.0) } else { (colour, GRID_OPACITY) }
}

/// Thin strips, set into the ground's edge and each wall's.
fn draw_lights(layer: &mut Layer, look: &Look, size: Size, walls: [Wall; 2], colour: Vec3) {
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    let mut strip = |low: Vec3, high: Vec3| {
        let block = Block::between(low, high, colour);
        if look.low_quality {
            layer.add_pane(Glass::Plain, 1.0, block);
        } else {
            layer.cubes.push(block.bevelled(LIGHT_BEVEL).glowing(LIGHT_GLOW));
        }
    };
    strip(vec3(-0.1, -0.16, 0.1), vec3(width + 0.1, -0.1, FRONT + GROUND_STEP + 0.02));
    for wall in walls {
        let x = wall.x + 0.13 * wall.outwards;
        strip(vec3(x - 0.025, 0.15, wall.front - FRONT), vec3(x + 0.025, height - 0.15, wall.front + 0.02));
    }
}

fn draw_slabs(layer: &mut Layer, size: Size, walls: [Wall; 2], colour: Vec3) {
    let (low, high) = bounds(size);
    let mut slab = |low: Vec3, high: Vec3| layer.slabs.push(Block::between(low, high, colour).bevelled(SLAB_BEVEL));
    slab(vec3(low.x, -GROUND, walls[0].back - GROUND_STEP), vec3(high.x, 0.0, high.z));
    for wall in walls {
        let x = wall.x + WALL * wall.outwards.min(0.0);
        slab(vec3(x, -0.1, wall.back), vec3(x + WALL, size.height.into(), wall.front));
    }
}

/// Bands round the walls, and a lamp on each.
fn draw_trim(layer: &mut Layer, size: Size, walls: [Wall; 2], stone: Vec3, light: Vec3) {
    let height = f32::from(size.height);
    let bands = (height / BAND_ROWS).round() as u32;
    for wall in walls {
        let lamp_z = (wall.front - LAMP_SET_BACK).max((wall.front + wall.back) / 2.0);
        let centre = vec3(wall.x + wall.outwards * WALL / 2.0, height + BAND_SIZE.y / 2.0 + LAMP_SIZE / 2.0, lamp_z);
        layer.cubes.push(Block::new(centre, Vec3::splat(LAMP_SIZE), light).bevelled(GHOST_BEVEL).glowing(LAMP_GLOW));
        layer.add_pane(Glass::Halo, LAMP_HALO_OPACITY, Block::new(centre, LAMP_HALO_SIZE, light));
        let band_size = BAND_SIZE.extend(wall.front - wall.back + BAND_OVERHANG);
        for band in 0..=bands {
            let y = (height * band as f32 / bands as f32).max(BAND_SIZE.y / 2.0);
            let centre = vec3(wall.x + wall.outwards * BAND_SIZE.x / 2.0, y, (wall.front + wall.back) / 2.0);
            layer.slabs.push(Block::new(centre, band_size, stone * BAND_SHADE).bevelled(SLAB_BEVEL));
        }
    }
}

fn draw_lintel(layer: &mut Layer, size: Size, colour: Vec3, stretch: f32) {
    let (width, rim) = (f32::from(size.width), f32::from(size.height));
    let (back, front) = (BACK - stretch, GRID_Z + LIGHT_BEVEL - stretch);
    let mut slab = |low: Vec2, high: Vec2| {
        layer.slabs.push(Block::between(low.extend(back), high.extend(front), colour).bevelled(GHOST_BEVEL));
    };
    slab(vec2(-LINTEL, rim + HEADROOM), vec2(width + LINTEL, rim + HEADROOM + LINTEL));
    for x in [-LINTEL, width] {
        slab(vec2(x, rim), vec2(x + LINTEL, rim + HEADROOM));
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
