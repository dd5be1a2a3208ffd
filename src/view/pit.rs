//! What makes a pit readable: walls that give way to the camera, a colour for each layer, and a
//! white piece with its shadows and its ghost.

use macroquad::math::{Vec3, vec3};

use super::FieldStyle;
use super::board::BARELY_SEE_THROUGH;
use super::effects::Burst;
use super::field_style::{Exposure, FieldTuning, PieceFrame};
use super::motion::Pose;
use super::trough::{DANGER, GHOST_BEVEL, GRID_OPACITY, LIGHT_BEVEL, LIGHT_GLOW, METER_GLOW, centre_of};
use crate::render::{Block, Camera, Glass, Layer, Look, ease};
use crate::rules::{Cell, Field, Game, Paint, Piece, Shape, Size};

pub const RIM: f32 = 0.32;
const METER_WIDTH: f32 = RIM + 0.14;
const RIM_BEVEL: f32 = 0.06;
/// Keeps panes that lie on one another apart, even in a 16-bit depth buffer.
const SKIN: f32 = 0.015;
/// A slow, smooth fall would leave the piece between layers, so it steps, in this share of its wait.
const STEP_SHARE: f32 = 0.1;
/// Each layer has a band of its colour on the walls, tinted towards blue.
const BAND_HEIGHT: f32 = 0.9;
const BAND_OPACITY: f32 = 0.1;
const BAND_TINT: Vec3 = vec3(0.8, 0.8, 1.3);
const SHADOW_SIZE: f32 = 0.9;
const SHADOW_OPACITY: f32 = 0.55;
const GRID_SHADE: f32 = 2.2;
const CONTACT_SHADE: f32 = 0.5;
const HOLE_SIZE: f32 = 0.8;
const PIECE_BEVEL: f32 = 0.025;
const PIECE_OPACITY: f32 = 0.88;
/// The sines of the eye's height between which a view becomes one from above.
const STEEP_SINES: [f32; 2] = [0.92, 0.99];
const SOLID_PIECE_SHADE: f32 = 0.12;
const GHOST_LIGHT: f32 = 0.3;
const DROP_LINE_WIDTH: f32 = 0.06;
const DROP_LINE_OPACITY: f32 = 0.3;
const REFUSAL_BEVEL: f32 = 0.03;
const AXLE_LENGTH: f32 = 3.6;
const AXLE_THICKNESS: f32 = 0.09;
const AXLE_GLOW: f32 = 0.4;

const TUNING: FieldTuning = FieldTuning {
    danger_rows: 4.0,
    // A turn in depth takes longer to read.
    swing_seconds: 0.17,
    big_clear_rows: 1,
    burst: Burst {
        forward: 0.0,
        flash_forward: 0.0,
        flash_depth: 1.0,
        least_velocity: vec3(-1.0, 6.0, -1.0),
        velocity_range: vec3(2.0, 9.0, 2.0),
    },
};

pub struct PitStyle;

impl FieldStyle for PitStyle {
    fn tuning(&self) -> &'static FieldTuning {
        &TUNING
    }

    fn paint(&self, cell: Cell, _: Paint) -> Paint {
        layer_paint(cell.y)
    }

    fn exposure(&self, _: &Look, game: &Game, cell: Cell, eye: Vec3) -> Exposure {
        let towards = (eye - centre_of(cell)).signum();
        let near_sides = [Cell::flat(towards.x as i8, 0), Cell::flat(0, 1), Cell { x: 0, y: 0, z: -towards.z as i8 }];
        let is_covered = near_sides.iter().all(|&side| game.stack().cube(cell + side).is_some());
        if is_covered { Exposure::Hidden } else { Exposure::Whole }
    }

    /// A top is darker beside anything that stands higher.
    fn contacts(&self, game: &Game, cell: Cell) -> [f32; 4] {
        [(-1, 0), (1, 0), (0, 1), (0, -1)]
            .map(|(x, z)| if game.stack().cube(cell + Cell { x, y: 1, z }).is_some() { -CONTACT_SHADE } else { 0.0 })
    }

    fn shown_fall(&self, share: f32) -> f32 {
        ease((share - 1.0) / STEP_SHARE + 1.0)
    }

    /// A pit is so tight that most swings brush a wall, so only the cubes count.
    fn blocks_swing(&self, game: &Game, cell: Cell) -> bool {
        game.stack().cube(cell).is_some()
    }

    fn draw_walls(&self, layer: &mut Layer, look: &Look, game: &Game, danger: f32) {
        let size = game.rules().size;
        let stone = look.palette.stone;
        let light = look.palette.lamp.lerp(DANGER, danger);
        let grid = light.lerp(stone * GRID_SHADE, 1.0 - 0.6 * danger);
        draw_floor(layer, size, stone, grid * 1.3);
        for side in Side::facing(layer.camera.eye, size) {
            draw_frame(layer, side, size, stone, light);
            layer.add_glass(Glass::Grid, 1.0, side.pane(side.middle, extent(size), -1.0, grid));
            draw_bands(layer, look, side, size);
            draw_garbage_meter(layer, side, size, game.waiting_garbage());
        }
    }

    fn draw_piece(&self, layer: &mut Layer, look: &Look, game: &Game, frame: &PieceFrame) {
        if let Some(pose) = frame.pose {
            draw_shadows(layer, look, game.rules().size, &pose.piece);
        }
        if frame.see_through > BARELY_SEE_THROUGH && game.clearing().is_none() {
            let mark = |cell: Cell| Block::new(centre_of(cell), Vec3::splat(HOLE_SIZE), DANGER).bevelled(GHOST_BEVEL);
            layer.add_sorted_glass(Glass::Ghost, frame.see_through, holes(game.field()).map(mark));
        }
        if let Some(pose) = frame.pose {
            if !frame.is_aimed {
                draw_ghost(layer, look, game.field(), &pose.piece);
            }
            draw_falling_piece(layer, look, pose, frame.glow);
            if let Some((axis, life)) = frame.axle {
                let size = axis.abs() * AXLE_LENGTH + AXLE_THICKNESS * life;
                layer.cubes.push(Block::new(pose.pivot, size, look.palette.lamp).glowing(AXLE_GLOW));
            }
        }
        if let Some((piece, life)) = frame.refused {
            let cube = |cell: Cell| Block::new(centre_of(cell), Vec3::ONE, DANGER).bevelled(REFUSAL_BEVEL);
            layer.add_sorted_glass(Glass::Crystal, life, piece.cells().map(cube));
        }
    }
}

/// A rainbow from the floor up, in the flat pieces' colours and so with their patterns.
pub fn layer_paint(y: i8) -> Paint {
    Some([Shape::J, Shape::I, Shape::S, Shape::O, Shape::L, Shape::Z, Shape::T][y as usize % 7])
}

/// Empty cells with a cube somewhere above them.
pub fn holes(field: &Field) -> impl Iterator<Item = Cell> {
    let top = field.stack_height() as i8;
    let is_covered = move |cell: Cell| (cell.y..top).any(|y| !field.is_free(Cell { y, ..cell }));
    (0..top).flat_map(|y| field.size().layer(y)).filter(move |&cell| field.is_free(cell) && is_covered(cell))
}

#[derive(Clone, Copy)]
struct Side {
    inwards: Vec3,
    middle: Vec3,
}

impl Side {
    /// Those whose inside the eye can see. The others are cut away.
    fn facing(eye: Vec3, size: Size) -> impl Iterator<Item = Side> + Clone {
        let extent = extent(size);
        let middle = extent * vec3(0.5, 0.5, -0.5);
        let sides = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
            .map(|inwards| Side { inwards, middle: middle - inwards * extent / 2.0 });
        sides.into_iter().filter(move |side| (eye - side.middle).dot(side.inwards) > 0.0)
    }

    /// The middle of the post at each of its ends.
    fn posts(self, size: Size) -> [Vec3; 2] {
        let along = vec3(self.inwards.z, 0.0, self.inwards.x).abs();
        [-0.5, 0.5].map(|end| self.middle - self.inwards * RIM / 2.0 + along * (extent(size) + RIM) * end)
    }

    /// The box, pressed flat against this side, `coats` panes out from it.
    fn pane(self, centre: Vec3, size: Vec3, coats: f32, colour: Vec3) -> Block {
        let along = 1.0 - self.inwards.abs();
        Block::new(centre * along + self.middle * (1.0 - along) + self.inwards * SKIN * coats, size * along, colour)
    }
}

fn extent(size: Size) -> Vec3 {
    vec3(size.width.into(), size.height.into(), size.depth.into())
}

fn draw_floor(layer: &mut Layer, size: Size, stone: Vec3, grid: Vec3) {
    let middle = extent(size) * vec3(0.5, 0.0, -0.5);
    let across = extent(size) * vec3(1.0, 0.0, 1.0);
    let slab = Block::new(middle - Vec3::Y * (RIM / 2.0 + SKIN), across + vec3(2.0 * RIM, RIM, 2.0 * RIM), stone);
    layer.slabs.push(slab.bevelled(RIM_BEVEL));
    layer.add_glass(Glass::Grid, GRID_OPACITY, Block::new(middle, across, grid));
}

/// A side's rim, its two posts, and the light along its top.
fn draw_frame(layer: &mut Layer, side: Side, size: Size, stone: Vec3, light: Vec3) {
    let extent = extent(size);
    let mut slab = |centre: Vec3, size: Vec3| layer.slabs.push(Block::new(centre, size, stone).bevelled(RIM_BEVEL));
    let along = vec3(side.inwards.z, 0.0, side.inwards.x).abs();
    let outside = side.middle - side.inwards * RIM / 2.0;
    let top = outside + Vec3::Y * (extent.y - RIM) / 2.0;
    // The rims meet round the pit like a pinwheel, so that no two overlap.
    let onwards = side.inwards.cross(Vec3::Y);
    slab(top + onwards * RIM / 2.0, along * extent + RIM);
    for post in side.posts(size) {
        slab(post - Vec3::Y * SKIN, Vec3::Y * (extent.y - RIM) + RIM - SKIN);
    }
    let strip = Block::new(top + Vec3::Y * RIM / 2.0, along * extent + 0.05, light);
    layer.cubes.push(strip.bevelled(LIGHT_BEVEL).glowing(LIGHT_GLOW));
}

/// A red sleeve up each of a side's posts, as high as the garbage that is waiting.
fn draw_garbage_meter(layer: &mut Layer, side: Side, size: Size, layers: u32) {
    let height = layers.min(size.height.into()) as f32;
    for post in side.posts(size).into_iter().filter(|_| layers > 0) {
        let sleeve = Block::new(post.with_y(height / 2.0), vec3(METER_WIDTH, height, METER_WIDTH), DANGER);
        layer.cubes.push(sleeve.bevelled(GHOST_BEVEL).glowing(METER_GLOW));
    }
}

fn draw_bands(layer: &mut Layer, look: &Look, side: Side, size: Size) {
    for y in 0..size.height as i8 {
        let centre = Vec3 { y: f32::from(y) + 0.5, ..side.middle };
        let colour = look.colour(layer_paint(y)) * BAND_TINT;
        let band = side.pane(centre, Vec3 { y: BAND_HEIGHT, ..extent(size) }, 0.0, colour);
        layer.add_glass(Glass::Light, BAND_OPACITY, band);
    }
}

/// Each shadow has the colour of its layer, which tells how high the piece is.
fn draw_shadows(layer: &mut Layer, look: &Look, size: Size, piece: &Piece) {
    for side in Side::facing(layer.camera.eye, size) {
        let shadow =
            |cell: Cell| side.pane(centre_of(cell), Vec3::splat(SHADOW_SIZE), 1.0, look.colour(layer_paint(cell.y)));
        let shadows = || piece.cells().filter(|cell| cell.y < size.height as i8).map(shadow);
        for (index, block) in shadows().enumerate() {
            // Cubes in line with each other cast only one.
            if shadows().take(index).all(|earlier| earlier != block) {
                layer.add_glass(Glass::Light, SHADOW_OPACITY, block);
            }
        }
    }
}

/// From 0 for a view from the side, to 1 for one straight down.
pub fn steepness(camera: &Camera) -> f32 {
    let sine = (camera.angle.turn * Vec3::Y).z;
    ease((sine - STEEP_SINES[0]) / (STEEP_SINES[1] - STEEP_SINES[0]))
}

/// From the side its edges are white like the piece, and a line leads down to each column. From above it is
/// seen through the piece, so there its edges have the colours that it will take.
fn draw_ghost(layer: &mut Layer, look: &Look, field: &Field, piece: &Piece) {
    let ghost = field.slide(*piece, Cell::DOWN);
    if ghost == *piece {
        return;
    }
    let landed = |cell: Cell| look.cube(centre_of(cell), layer_paint(cell.y)).bevelled(GHOST_BEVEL);
    let from_the_side = 1.0 - steepness(&layer.camera);
    let whitened = |cube: Block| Block { colour: cube.colour.lerp(Vec3::ONE, from_the_side), ..cube };
    layer.add_sorted_glass(Glass::Smoke, 1.0, ghost.cells().map(landed).map(whitened));
    for (from, to) in piece.cells().zip(ghost.cells()) {
        layer.add_glass(Glass::Light, GHOST_LIGHT * from_the_side, landed(to));
        if !piece.covers(from + Cell::DOWN) {
            let half = vec3(DROP_LINE_WIDTH / 2.0, 0.0, DROP_LINE_WIDTH / 2.0);
            let line = Block::between(centre_of(to) - half, centre_of(from) + half, Vec3::ONE);
            layer.add_glass(Glass::Light, DROP_LINE_OPACITY * from_the_side, line);
        }
    }
}

/// Solid from the side. From above it would hide its own ghost, so there it is glass.
fn draw_falling_piece(layer: &mut Layer, look: &Look, pose: Pose, glow: f32) {
    let glassiness = steepness(&layer.camera);
    let cube = |centre: Vec3| look.cube(centre, Some(pose.piece.shape)).turned(pose.turn);
    if glassiness < 1.0 {
        let solid = |centre: Vec3| cube(centre).scaled(1.0 - glassiness).glowing(glow - SOLID_PIECE_SHADE);
        layer.cubes.extend(pose.centres().map(solid));
    }
    if glassiness > 0.0 {
        let glass = pose.centres().map(|centre| cube(centre).bevelled(PIECE_BEVEL));
        layer.add_sorted_glass(Glass::Crystal, (PIECE_OPACITY + glow) * glassiness, glass);
    }
}
