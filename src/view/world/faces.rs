//! Boxes of scenery as faces of a mesh. The eye hardly moves, so a face that it cannot see is left out.

use macroquad::math::{Vec2, Vec3, Vec4, vec2};

use super::file::{Material, ModelBox};
use crate::render::{Mesh, SceneryVertex, scatter};

/// The eye stays within this far of the origin.
pub const EYE_RANGE: f32 = 3.0;
/// No window shows anything at a greater slope sideways.
pub const WIDEST_SLOPE: f32 = 0.98;
/// The shade at the foot of a wall.
pub const FOOT_SHADE: f32 = 0.72;
/// As an area of slopes: about a dozen pixels in a window that is 720 high.
const SPECK: f32 = 0.000_024;
const BURIED_DEPTH: f32 = 0.01;
/// Anticlockwise from the bottom left.
pub const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
pub const SIDES: [Vec3; 6] = [Vec3::Z, Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z];

/// One side of a box, which is measured in cubes from a pivot.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub low: Vec3,
    pub high: Vec3,
    pub normal: Vec3,
    pub material: Material,
    /// They go as `CORNERS` do.
    pub shades: [f32; 4],
}

/// Where a thing is, and how it moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub pivot: Vec3,
    /// The size of one of its cubes.
    pub cube: f32,
    pub phase: f32,
    pub appears: f32,
    pub spins: f32,
    pub travel: Vec4,
    pub sway: Vec4,
}

/// Right and up, as seen from outside a face.
pub fn axes_of(normal: Vec3) -> (Vec3, Vec3) {
    let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z * normal.y };
    (up.cross(normal), up)
}

impl Placement {
    fn vertex(&self, offset: Vec3, facing: Vec3, surface: Vec4, material: Material) -> SceneryVertex {
        SceneryVertex {
            offset: (offset * self.cube).extend(self.appears),
            pivot: self.pivot.extend(self.phase),
            facing: facing.extend(self.spins),
            travel: self.travel,
            sway: self.sway,
            surface,
            early: material.early,
            late: material.late,
        }
    }

    fn can_be_seen(&self, middle: Vec3, half: Vec3, normal: Vec3) -> bool {
        let wander = self.travel.truncate().abs() / 2.0 + self.sway.truncate().abs() + EYE_RANGE;
        let (at, reach) = (self.pivot + middle * self.cube, half * self.cube + wander);
        let is_in_view = at.x.abs() - reach.x < WIDEST_SLOPE * (half.z * self.cube - at.z) + self.travel.z.abs();
        self.spins != 0.0 || (is_in_view && at.dot(normal) < wander.dot(normal.abs()))
    }

    pub fn add_face(&self, mesh: &mut Mesh, face: &Face) {
        let Face { low, high, normal, material, shades } = *face;
        let half = (high - low) / 2.0;
        let middle = low + half + normal * half;
        if !self.can_be_seen(middle, half, normal) {
            return;
        }
        let (right, up) = axes_of(normal);
        let cubes = (vec2(right.abs().dot(half), up.abs().dot(half)) * 2.0).round().max(Vec2::ONE);
        // Each face starts somewhere else in the picture of cubes.
        let key = mesh.quads().len() as u32 * 2;
        let start = (vec2(scatter(key), scatter(key + 1)) * 16.0).floor();
        let windows = f32::from(material.has_windows && normal.y == 0.0);
        mesh.push(std::array::from_fn(|index| {
            let corner = CORNERS[index];
            let in_picture = start + (corner + 1.0) / 2.0 * cubes;
            let offset = middle + (right * corner.x + up * corner.y) * half;
            self.vertex(offset, normal, in_picture.extend(windows).extend(shades[index]), material)
        }));
    }

    /// Leaves out any face that is a mere speck, or is buried in one of the `others`.
    pub fn add_box(&self, mesh: &mut Mesh, own: &ModelBox, others: &[ModelBox], shift: Vec3) {
        let ModelBox { low, high, material } = *own;
        for normal in SIDES {
            let size = (high - low) * (1.0 - normal.abs());
            let outside = (low + high + normal * (high - low)) / 2.0 + normal * BURIED_DEPTH;
            let buries = |other: &ModelBox| {
                (outside - size / 2.0).cmpge(other.low).all() && (outside + size / 2.0).cmple(other.high).all()
            };
            let at = self.pivot + outside * self.cube;
            let area = (size + normal.abs()).element_product() * self.cube * self.cube;
            let is_a_speck =
                normal.z == 0.0 && self.spins == 0.0 && area * at.dot(normal).abs() / at.z.abs().powi(3) < SPECK;
            if !is_a_speck && !others.iter().any(buries) {
                let foot = if normal.y == 0.0 { FOOT_SHADE } else { 1.0 };
                self.add_face(
                    mesh,
                    &Face { low: low + shift, high: high + shift, normal, material, shades: [foot, foot, 1.0, 1.0] },
                );
            }
        }
    }

    /// Evenly lit, and as large as a cube.
    pub fn add_light_square(&self, mesh: &mut Mesh, strength: f32, material: Material) {
        mesh.push(CORNERS.map(|corner| {
            self.vertex(Vec3::ZERO, (corner * self.cube / 2.0).extend(0.0), Vec4::W * strength, material)
        }));
    }

    /// `halo` is its radius in cubes, and its strength.
    pub fn add_halo(&self, mesh: &mut Mesh, middle: Vec3, halo: Vec2, material: Material) {
        mesh.push(CORNERS.map(|corner| {
            let outwards = (corner * halo.x * self.cube).extend(0.0);
            self.vertex(middle, outwards, corner.extend(0.0).extend(halo.y), material)
        }));
    }
}
