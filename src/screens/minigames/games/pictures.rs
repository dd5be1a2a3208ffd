//! The jigsaw's pictures, as patches on a wash, so that they can be laid in any number of cubes.

use Form::{Fin, Oblong, Oval, Peak};
use macroquad::math::{Vec2, Vec3};

use crate::render::rgb;

pub struct Picture {
    /// Saved progress is kept under it.
    pub name: &'static str,
    /// The wash's colours, which differ so that no two pieces of background are alike.
    corners: [u32; 4],
    /// From the back.
    patches: &'static [Patch],
}

impl Picture {
    /// `at` runs from 0 to 1 both ways.
    pub fn colour_at(&self, at: Vec2) -> Vec3 {
        if let Some(patch) = self.patches.iter().rfind(|patch| patch.covers(at)) {
            return rgb(patch.colour);
        }
        let [top_left, top_right, bottom_left, bottom_right] = self.corners.map(rgb);
        let top = top_left.lerp(top_right, at.x);
        let bottom = bottom_left.lerp(bottom_right, at.x);
        top.lerp(bottom, at.y)
    }
}

enum Form {
    Oval,
    Oblong,
    /// A triangle that points up.
    Peak,
    /// A triangle that points left.
    Fin,
}

/// Lengths are in hundredths of the picture's side.
struct Patch {
    form: Form,
    middle: [u8; 2],
    half_size: [u8; 2],
    colour: u32,
}

const fn patch(form: Form, middle: [u8; 2], half_size: [u8; 2], colour: u32) -> Patch {
    Patch { form, middle, half_size, colour }
}

impl Patch {
    fn covers(&self, at: Vec2) -> bool {
        let middle = Vec2::from(self.middle.map(f32::from));
        let half_size = Vec2::from(self.half_size.map(f32::from));
        // From -1 to 1 across the patch.
        let within = (at * 100.0 - middle) / half_size;
        match self.form {
            Oval => within.length_squared() <= 1.0,
            Oblong => within.abs().max_element() <= 1.0,
            Peak => within.y <= 1.0 && within.x.abs() * 2.0 <= within.y + 1.0,
            Fin => within.x <= 1.0 && within.y.abs() * 2.0 <= within.x + 1.0,
        }
    }
}

pub static PICTURES: [Picture; 3] = [
    Picture {
        name: "harbour",
        corners: [0x1d2470, 0xb0489c, 0xff9a50, 0xffe070],
        patches: &[
            patch(Oval, [72, 42], [15, 15], 0xfff2b0),
            patch(Oval, [26, 13], [15, 4], 0xd9a8e0),
            patch(Oval, [84, 14], [10, 4], 0xffc8d0),
            patch(Oblong, [50, 10], [2, 2], 0xffffff),
            patch(Oblong, [8, 27], [5, 2], 0xffffff),
            patch(Oval, [28, 31], [4, 4], 0x201848),
            patch(Oblong, [8, 52], [4, 5], 0xffe060),
            patch(Oval, [30, 90], [5, 4], 0xff9030),
            patch(Peak, [14, 50], [28, 16], 0x43307a),
            patch(Oblong, [50, 83], [50, 17], 0x1670c0),
            patch(Oblong, [78, 74], [12, 2], 0xffd070),
            patch(Oblong, [72, 86], [7, 2], 0xffb050),
            patch(Oblong, [94, 92], [6, 4], 0x20b8d0),
            patch(Oval, [6, 96], [16, 12], 0x1c8a4a),
            patch(Oblong, [50, 94], [8, 2], 0xa0e8ff),
            patch(Peak, [42, 48], [15, 22], 0xffffff),
            patch(Oblong, [42, 48], [2, 24], 0x5a3020),
            patch(Oblong, [46, 26], [5, 2], 0xff3048),
            patch(Oval, [42, 75], [21, 6], 0xe03040),
        ],
    },
    Picture {
        name: "balloon",
        corners: [0x1860d8, 0x70e0f0, 0xb8a0f0, 0xfff0c8],
        patches: &[
            patch(Oval, [92, 8], [14, 14], 0xffd820),
            patch(Oval, [12, 26], [14, 6], 0xffffff),
            patch(Oval, [88, 52], [14, 5], 0xffffff),
            patch(Oblong, [8, 54], [4, 2], 0x203050),
            patch(Oblong, [28, 68], [5, 2], 0x203050),
            patch(Oval, [72, 67], [4, 5], 0xf040a0),
            patch(Oval, [91, 30], [4, 5], 0x30b050),
            patch(Oval, [16, 104], [44, 24], 0x30a848),
            patch(Oval, [84, 106], [42, 20], 0x98d030),
            patch(Peak, [12, 76], [8, 10], 0x0c6838),
            patch(Oblong, [86, 89], [6, 5], 0xfff4e0),
            patch(Peak, [86, 79], [10, 5], 0xd03828),
            patch(Oblong, [42, 66], [2, 8], 0x503020),
            patch(Oblong, [58, 66], [2, 8], 0x503020),
            patch(Oblong, [50, 77], [9, 5], 0xa06428),
            patch(Oval, [50, 34], [27, 29], 0xf03050),
            patch(Oval, [50, 34], [17, 29], 0xffc820),
            patch(Oval, [50, 34], [6, 29], 0x8838e0),
        ],
    },
    Picture {
        name: "fish",
        corners: [0x50f0e0, 0x2888f0, 0x0c5890, 0x281868],
        patches: &[
            patch(Oval, [30, 104], [60, 14], 0xf0d080),
            patch(Oval, [8, 76], [5, 22], 0x20c050),
            patch(Oval, [20, 84], [4, 13], 0x90e040),
            patch(Oval, [88, 96], [14, 14], 0xf060a8),
            patch(Oval, [58, 92], [6, 5], 0xf03838),
            patch(Oval, [12, 28], [4, 4], 0xffffff),
            patch(Oval, [22, 10], [6, 6], 0xe0ffff),
            patch(Oval, [82, 12], [9, 4], 0xffe830),
            patch(Oval, [66, 74], [7, 3], 0xb070ff),
            patch(Fin, [80, 48], [13, 19], 0xffc020),
            patch(Peak, [50, 24], [14, 9], 0xff4830),
            patch(Oval, [47, 48], [29, 19], 0xff8018),
            patch(Oval, [44, 48], [5, 19], 0xffffff),
            patch(Oval, [62, 48], [4, 15], 0xfff0d0),
            patch(Oval, [29, 43], [5, 5], 0xffffff),
            patch(Oval, [29, 43], [3, 3], 0x101020),
        ],
    },
];
