//! Land, peaks, islands and balls, as columns of cubes on a grid.

use macroquad::math::{IVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec3};

use super::faces::{CORNERS, FOOT_SHADE, Face, Placement, WIDEST_SLOPE, axes_of};
use super::file::{Landform, Material, Terrain};
use crate::render::{Mesh, ease, noise};

/// Land goes on this far out of sight, so that its edge never shows.
const SLOPE_MARGIN: f32 = 0.15;
/// The noise repeats after this many hills.
const NOISE_HILLS: u32 = 64;
/// A corner of a top darkens by this much for each higher column beside it.
const CORNER_SHADE: f32 = 0.15;
/// How far a top's material hangs over sides of another.
const LIP: f32 = 0.4;
/// In cubes. Light and fog are worked out only at corners, so a longer face would show.
const LONGEST_FACE: f32 = 5.0;
const UNDERSIDE_SHADE: f32 = 0.6;

/// In cubes, from the pivot.
#[derive(Clone, Copy)]
struct Column {
    bottom: f32,
    top: f32,
}

pub struct Columns<'a> {
    pub terrain: &'a Terrain,
    pub placement: Placement,
    pub seed: u32,
}

impl Columns<'_> {
    /// From 0 to 1.
    fn hills(&self, cell: IVec2) -> f32 {
        let at = cell.as_vec2() / self.terrain.bumps / NOISE_HILLS as f32;
        0.72 * noise(at, [NOISE_HILLS; 2], self.seed) + 0.28 * noise(at, [NOISE_HILLS * 3; 2], self.seed + 1)
    }

    fn at(&self, cell: IVec2) -> Option<Column> {
        let Terrain { form, cells, valley, .. } = *self.terrain;
        let from_middle: Vec2 = cell.as_vec2() / (cells.xz() / 2.0);
        let (radius, hills) = (from_middle.length(), self.hills(cell));
        let world = self.placement.pivot + vec3(cell.x as f32, 0.0, cell.y as f32) * self.placement.cube;
        let (bottom, top) = match form {
            Landform::Land => {
                let slope = (world.x.abs() - self.placement.cube) / -world.z;
                if from_middle.abs().max_element() > 1.0 || slope > WIDEST_SLOPE + SLOPE_MARGIN {
                    return None;
                }
                let rise = if valley > 0.0 { ease(slope / valley) } else { 0.6 };
                (-1.0, (hills * 1.5 - 0.95 + 0.75 * rise).clamp(0.0, 1.0))
            }
            Landform::Peak if radius <= 1.0 => (-0.1, (1.0 - radius).powf(1.15) * (0.7 + 0.6 * hills)),
            Landform::Island if radius <= 0.72 + 0.45 * hills => {
                (-(1.0 - radius).max(0.0) * (0.5 + hills) - 0.12, ((hills - radius * 0.6) * 0.22).max(0.0))
            }
            Landform::Ball if radius < 0.99 => {
                let half = (1.0 - radius * radius).sqrt() / 2.0;
                (-half, half)
            }
            _ => return None,
        };
        let top = (top * cells.y).round();
        Some(Column { bottom: (bottom * cells.y).round().min(top - 1.0), top })
    }

    /// Which of the terrain's `tops` lies at a height.
    fn stratum(&self, height: f32) -> usize {
        let (count, full) = (self.terrain.tops.len(), self.terrain.cells.y);
        let share = if self.terrain.form == Landform::Ball { (height - 0.5) / full + 0.5 } else { height / full };
        // Only the very lowest of the land is under water or lava.
        let index = if self.terrain.form == Landform::Land {
            (share * (count - 1) as f32).ceil()
        } else {
            share * count as f32
        };
        (index as usize).min(count - 1)
    }

    fn material(&self, height: f32) -> Material {
        self.terrain.tops[self.stratum(height)]
    }

    /// Adds to `ground` the middle of each top that something could stand on.
    pub fn build(&self, mesh: &mut Mesh, ground: &mut Vec<Placement>) {
        let half = (self.terrain.cells.xz() / 2.0).as_ivec2() + 1;
        // The nearest first, so that the depth test spares what they hide.
        for z in (-half.y..=half.y).rev() {
            let mut row: Vec<Face> = Vec::new();
            for x in -half.x..=half.x {
                let cell = ivec2(x, z);
                let Some(column) = self.at(cell) else { continue };
                self.add_ends(&mut row, cell, column);
                for normal in [Vec3::Z, Vec3::X, Vec3::NEG_X] {
                    self.add_side(&mut row, cell, column, normal);
                }
                if self.terrain.form == Landform::Island || (self.terrain.form == Landform::Land && column.top > 0.0) {
                    let pivot = self.placement.pivot + vec3(x as f32, column.top, z as f32) * self.placement.cube;
                    ground.push(Placement { pivot, ..self.placement });
                }
            }
            for face in &row {
                self.placement.add_face(mesh, face);
            }
        }
    }

    fn add_ends(&self, row: &mut Vec<Face>, cell: IVec2, column: Column) {
        let [low, high] = box_of(cell, column.bottom, column.top);
        let (right, up) = axes_of(Vec3::Y);
        let shades = CORNERS.map(|corner| {
            let (across, along) = ((right * corner.x).xz().as_ivec2(), (up * corner.y).xz().as_ivec2());
            let is_higher = |step: &&IVec2| self.at(cell + **step).is_some_and(|other| other.top > column.top);
            1.0 - CORNER_SHADE * [across, along, across + along].iter().filter(is_higher).count() as f32
        });
        join(row, Face { low, high, normal: Vec3::Y, material: self.material(column.top), shades });
        if matches!(self.terrain.form, Landform::Island | Landform::Ball) {
            let material = self.terrain.sides.unwrap_or(self.material(column.bottom + 1.0));
            join(row, Face { low, high, normal: Vec3::NEG_Y, material, shades: [UNDERSIDE_SHADE; 4] });
        }
    }

    /// Only what stands clear of its neighbour, above and below.
    fn add_side(&self, row: &mut Vec<Face>, cell: IVec2, column: Column, normal: Vec3) {
        let mut add = |from: f32, to: f32, material: Material, foot: f32| {
            if to > from {
                let [low, high] = box_of(cell, from, to);
                join(row, Face { low, high, normal, material, shades: [foot, foot, 1.0, 1.0] });
            }
        };
        let neighbour = self.at(cell + normal.xz().as_ivec2());
        let Column { bottom, top } = neighbour.unwrap_or(Column { bottom: column.bottom, top: column.bottom });
        for (from, to) in [(top.max(column.bottom), column.top), (column.bottom, bottom.min(column.top))] {
            if to <= from {
                continue;
            }
            if let Some(sides) = self.terrain.sides {
                let lip = if to == column.top && self.terrain.form == Landform::Island { LIP } else { 0.0 };
                add(from, to - lip, sides, FOOT_SHADE);
                add(to - lip, to, self.material(to), 1.0);
                continue;
            }
            // One face for each run of a stratum.
            let mut start = from;
            for height in from as i32 + 1..=to as i32 {
                let height = height as f32;
                if height == to || self.stratum(height + 1.0) != self.stratum(height) {
                    let is_at_foot = start == from && self.terrain.form != Landform::Ball;
                    add(start, height, self.material(height), if is_at_foot { FOOT_SHADE } else { 1.0 });
                    start = height;
                }
            }
        }
    }
}

/// Adds a face to a row that is being built from left to right, as part of its neighbour if they are alike.
fn join(row: &mut Vec<Face>, face: Face) {
    let is_even = |shades: [f32; 4]| shades[0] == shades[1] && shades[2] == shades[3];
    let continues = |earlier: &&mut Face| {
        (earlier.normal, earlier.material, earlier.shades) == (face.normal, face.material, face.shades)
            && (earlier.low.yz(), earlier.high) == (face.low.yz(), face.high.with_x(face.low.x))
            && face.high.x - earlier.low.x <= LONGEST_FACE
    };
    match row.iter_mut().rev().find(continues) {
        Some(earlier) if face.normal.x == 0.0 && is_even(face.shades) => earlier.high = face.high,
        _ => row.push(face),
    }
}

fn box_of(cell: IVec2, bottom: f32, top: f32) -> [Vec3; 2] {
    let middle = cell.as_vec2();
    [vec3(middle.x - 0.5, bottom, middle.y - 0.5), vec3(middle.x + 0.5, top, middle.y + 0.5)]
}
