//! A camera that frames any box in any rectangle of the window, from orthographic to deep perspective.
//!
//! The world has x right, y up and z towards the player, and a cell is one unit.

use macroquad::math::{Mat4, Quat, Rect, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::Tier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angle {
    /// Turns the world about the middle of the box.
    pub turn: Quat,
    /// Moves the eye right and up without tilting the picture, as a shift lens does. Tops and
    /// sides come into view while columns stay straight.
    pub shift: Vec2,
    /// The box's radius over the eye's distance; 0 is orthographic.
    pub perspective: f32,
}

impl Angle {
    /// For a flat field. `depth` runs from 0, a true 2D view, to 1.
    pub fn facing(depth: f32) -> Angle {
        let lean = (depth * 2.0).min(1.0 + depth * 0.2);
        Angle { turn: Quat::from_rotation_x(0.2 * depth), shift: vec2(0.13, 0.26) * lean, perspective: 0.5 * depth }
    }

    pub fn swivelled(self, by: Vec2) -> Angle {
        Angle { turn: self.turn * Quat::from_rotation_x(by.y) * Quat::from_rotation_y(by.x), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// From the world to homogeneous window points, with a depth from about -1 to 1.
    to_window: Mat4,
    pub angle: Angle,
    pub eye: Vec3,
    /// The part of the window that the box covers.
    pub covers: Rect,
    /// The size of a cell in the middle of the box, in points.
    pub cell: f32,
}

impl Camera {
    /// As large as fits, in the middle of `frame`.
    pub fn framing(low: Vec3, high: Vec3, angle: Angle, frame: Rect) -> Camera {
        let (middle, radius) = ((low + high) / 2.0, (high - low).length() / 2.0);
        let Angle { turn, shift, perspective } = angle;
        let lens =
            Mat4::from_cols(Vec4::X, -Vec4::Y, vec4(-shift.x, shift.y, -0.25 / radius, -perspective / radius), Vec4::W);
        let view = lens * Mat4::from_quat(turn) * Mat4::from_translation(-middle);

        let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
        for x in [low.x, high.x] {
            for y in [low.y, high.y] {
                for z in [low.z, high.z] {
                    let corner = view.project_point3(vec3(x, y, z)).truncate();
                    min = min.min(corner);
                    max = max.max(corner);
                }
            }
        }
        let cell = (frame.size() / (max - min)).min_element().max(0.01);
        let offset = frame.center() - (min + max) / 2.0 * cell;
        let (corner, size) = (min * cell + offset, (max - min) * cell);
        Camera {
            to_window: Mat4::from_translation(offset.extend(0.0)) * Mat4::from_scale(vec3(cell, cell, 1.0)) * view,
            angle,
            eye: middle + turn.inverse() * shift.extend(1.0) * radius / perspective.max(0.01),
            covers: Rect::new(corner.x, corner.y, size.x, size.y),
            cell,
        }
    }

    /// One unit is one point, with y up from the window's top left corner, and no perspective.
    pub fn in_points(window: Vec2) -> Camera {
        let frame = Rect::new(0.0, 0.0, window.x, window.y);
        Camera::framing(vec3(0.0, -window.y, 0.0), vec3(window.x, 0.0, 0.0), Angle::facing(0.0), frame)
    }

    /// Enlarges the picture about its middle.
    pub fn zoomed(self, by: f32) -> Camera {
        let middle = self.covers.center().extend(0.0);
        let zoom =
            Mat4::from_translation(middle) * Mat4::from_scale(vec3(by, by, 1.0)) * Mat4::from_translation(-middle);
        Camera { to_window: zoom * self.to_window, ..self }
    }

    /// With `point` in the middle of what it covers, and cells of this size.
    pub fn centred(self, point: Vec3, cell: f32) -> Camera {
        let shift = Mat4::from_translation((self.covers.center() - self.project(point)).extend(0.0));
        Camera { to_window: shift * self.to_window, cell, ..self }.zoomed(cell / self.cell)
    }

    /// Moves the picture by some cells, with y up.
    pub fn nudged(self, by: Vec2) -> Camera {
        Camera { to_window: Mat4::from_translation(vec3(by.x, -by.y, 0.0) * self.cell) * self.to_window, ..self }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        self.to_window.project_point3(point).truncate()
    }

    /// All that is seen at a place in the window: a point level with the box's middle, and the way on from the eye.
    pub fn line_through(&self, at: Vec2) -> (Vec3, Vec3) {
        let to_world = self.to_window.inverse();
        let [nearer, level] = [-0.1, 0.0].map(|depth| to_world.project_point3(at.extend(depth)));
        (level, (level - nearer).normalize_or_zero())
    }

    /// The x and y of the point at depth `z` that is seen at a place in the window.
    pub fn on_plane(&self, at: Vec2, z: f32) -> Vec2 {
        let [first, second] = [0, 1].map(|axis| self.to_window.row(axis) - self.to_window.row(3) * at[axis]);
        let [a, b] = [first, second].map(|line| vec3(line.x, line.y, line.z * z + line.w));
        let crossing = a.cross(b);
        crossing.truncate() / crossing.z
    }

    pub fn clip_matrix(&self, window: Vec2, tier: Tier) -> Mat4 {
        // Whatever is beyond these is the scenery's.
        let (middle, half) = match tier {
            Tier::Backdrop => (0.39, 0.05),
            Tier::Board => (0.0, 0.33),
            Tier::Inset => (-0.66, 0.33),
        };
        Mat4::from_translation(vec3(-1.0, 1.0, middle))
            * Mat4::from_scale(vec3(2.0 / window.x, -2.0 / window.y, half))
            * self.to_window
    }
}
