//! What makes a pit readable: walls that give way to the camera, a colour for each layer, and a
//! piece of glass with its shadows and its ghost.

use macroquad::math::{Vec3, vec3};

use super::motion::Pose;
use super::trough::{DANGER, centre_of};
use crate::render::{Block, Glass, Layer, Look, rgb};
use crate::rules::{Cell, Field, Paint, Piece, Shape, Size};

pub const RIM: f32 = 0.32;
/// Keeps panes that lie on one another apart, even in a 16-bit depth buffer.
const SKIN: f32 = 0.015;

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

    /// The box, pressed flat against this side, `coats` panes out from it.
    fn pane(self, centre: Vec3, size: Vec3, coats: f32, colour: Vec3) -> Block {
        let along = 1.0 - self.inwards.abs();
        Block::new(centre * along + self.middle * (1.0 - along) + self.inwards * SKIN * coats, size * along, colour)
    }
}

fn extent(size: Size) -> Vec3 {
    vec3(size.width.into(), size.height.into(), size.depth.into())
}

pub fn draw_walls(layer: &mut Layer, look: &Look, size: Size, danger: f32) {
    let (theme, extent) = (look.theme(), extent(size));
    let light = rgb(theme.accent).lerp(DANGER, danger);
    let grid = light.lerp(theme.stone * 2.6, 1.0 - 0.8 * danger);
    let slab = |centre: Vec3, size: Vec3| Block { bevel: 0.06, ..Block::new(centre, size, theme.stone) };
    let (floor, across) = (extent * vec3(0.5, 0.0, -0.5), extent * vec3(1.0, 0.0, 1.0));
    layer.slabs.push(slab(floor - Vec3::Y * (RIM / 2.0 + SKIN), across + vec3(2.0 * RIM, RIM, 2.0 * RIM)));
    layer.add_glass(Glass::Grid, 0.8, Block::new(floor, across, grid * 1.3));
    for side in Side::facing(layer.camera.eye, size) {
        let along = vec3(side.inwards.z, 0.0, side.inwards.x).abs();
        let outside = side.middle - side.inwards * RIM / 2.0;
        let top = outside + Vec3::Y * (extent.y - RIM) / 2.0;
        // The rims meet round the pit like a pinwheel, so that no two overlap.
        let onwards = side.inwards.cross(Vec3::Y);
        layer.slabs.push(slab(top + onwards * RIM / 2.0, along * extent + RIM));
        for end in [-0.5, 0.5] {
            let post = outside + along * (extent + RIM) * end;
            layer.slabs.push(slab(post - Vec3::Y * SKIN, Vec3::Y * (extent.y - RIM) + RIM - SKIN));
        }
        let strip = Block::new(top + Vec3::Y * RIM / 2.0, along * extent + 0.05, light);
        layer.cubes.push(Block { bevel: 0.02, ..strip }.glowing(0.3));
        layer.add_glass(Glass::Grid, 1.0, side.pane(side.middle, extent, -1.0, grid));
        for y in 0..size.height as i8 {
            let band = Vec3 { y: f32::from(y) + 0.5, ..side.middle };
            layer.add_glass(
                Glass::Light,
                0.1,
                side.pane(band, Vec3 { y: 0.9, ..extent }, 0.0, look.colour(layer_paint(y)) * vec3(0.8, 0.8, 1.3)),
            );
        }
    }
}

/// Each shadow has the colour of its layer, which tells how high the piece is.
pub fn draw_shadows(layer: &mut Layer, look: &Look, size: Size, piece: &Piece) {
    for side in Side::facing(layer.camera.eye, size) {
        let shadow = |cell: Cell| side.pane(centre_of(cell), Vec3::splat(0.9), 1.0, look.colour(layer_paint(cell.y)));
        let cast = || piece.cells().filter(|cell| cell.y < size.height as i8).map(shadow);
        for (index, block) in cast().enumerate() {
            if cast().take(index).all(|earlier| earlier != block) {
                layer.add_glass(Glass::Light, 0.55, block);
            }
        }
    }
}

pub fn draw_holes(layer: &mut Layer, field: &Field, opacity: f32) {
    let marks = holes(field).map(|cell| Block { bevel: 0.04, ..Block::new(centre_of(cell), Vec3::splat(0.8), DANGER) });
    layer.add_sorted_glass(Glass::Ghost, opacity, marks);
}

pub fn draw_piece(layer: &mut Layer, look: &Look, field: &Field, piece: &Piece, pose: Pose, glow: f32) {
    let ghost = field.slide(*piece, Cell::DOWN);
    let landed = ghost.cells().map(|cell| Block { bevel: 0.04, ..look.cube(centre_of(cell), layer_paint(cell.y)) });
    layer.add_sorted_glass(Glass::Smoke, 1.0, landed.filter(|_| ghost != *piece));
    let cubes =
        pose.centres().map(|centre| Block { bevel: 0.025, ..look.cube(centre, Some(piece.shape)) }.turned(pose.turn));
    layer.add_sorted_glass(Glass::Crystal, 0.8 + glow, cubes);
}

/// A rod through the piece, along the axis that it has just turned about.
pub fn draw_axle(layer: &mut Layer, look: &Look, centre: Vec3, axis: Vec3, life: f32) {
    let rod = Block::new(centre, axis.abs() * 3.6 + 0.09 * life, rgb(look.theme().accent));
    layer.cubes.push(rod.glowing(0.4));
}
