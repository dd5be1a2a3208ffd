//! The jigsaw's pictures, as shapes on a wash, so that they can be laid in any number of cubes.

use macroquad::math::{Vec2, Vec3, vec2};

use crate::render::rgb;

pub const NAMES: [&str; 3] = ["harbour", "balloon", "fish"];

#[derive(Clone, Copy)]
enum Form {
    Oval,
    Box,
    Peak,
    Fin,
}
use Form::*;

/// A form, its middle and its half size in hundredths, and its colour.
type Shape = (Form, [u8; 4], u32);

/// The colours of the corners, which differ so that no two pieces of background are alike, and the shapes from the back.
const PICTURES: [([u32; 4], &[Shape]); 3] = [
    (
        [0x1d2470, 0xb0489c, 0xff9a50, 0xffe070],
        &[
            (Oval, [72, 42, 15, 15], 0xfff2b0),
            (Oval, [26, 13, 15, 4], 0xd9a8e0),
            (Oval, [84, 14, 10, 4], 0xffc8d0),
            (Box, [50, 10, 2, 2], 0xffffff),
            (Box, [8, 27, 5, 2], 0xffffff),
            (Oval, [28, 31, 4, 4], 0x201848),
            (Box, [8, 52, 4, 5], 0xffe060),
            (Oval, [30, 90, 5, 4], 0xff9030),
            (Peak, [14, 50, 28, 16], 0x43307a),
            (Box, [50, 83, 50, 17], 0x1670c0),
            (Box, [78, 74, 12, 2], 0xffd070),
            (Box, [72, 86, 7, 2], 0xffb050),
            (Box, [94, 92, 6, 4], 0x20b8d0),
            (Oval, [6, 96, 16, 12], 0x1c8a4a),
            (Box, [50, 94, 8, 2], 0xa0e8ff),
            (Peak, [42, 48, 15, 22], 0xffffff),
            (Box, [42, 48, 2, 24], 0x5a3020),
            (Box, [46, 26, 5, 2], 0xff3048),
            (Oval, [42, 75, 21, 6], 0xe03040),
        ],
    ),
    (
        [0x1860d8, 0x70e0f0, 0xb8a0f0, 0xfff0c8],
        &[
            (Oval, [92, 8, 14, 14], 0xffd820),
            (Oval, [12, 26, 14, 6], 0xffffff),
            (Oval, [88, 52, 14, 5], 0xffffff),
            (Box, [8, 54, 4, 2], 0x203050),
            (Box, [28, 68, 5, 2], 0x203050),
            (Oval, [72, 67, 4, 5], 0xf040a0),
            (Oval, [91, 30, 4, 5], 0x30b050),
            (Oval, [16, 104, 44, 24], 0x30a848),
            (Oval, [84, 106, 42, 20], 0x98d030),
            (Peak, [12, 76, 8, 10], 0x0c6838),
            (Box, [86, 89, 6, 5], 0xfff4e0),
            (Peak, [86, 79, 10, 5], 0xd03828),
            (Box, [42, 66, 2, 8], 0x503020),
            (Box, [58, 66, 2, 8], 0x503020),
            (Box, [50, 77, 9, 5], 0xa06428),
            (Oval, [50, 34, 27, 29], 0xf03050),
            (Oval, [50, 34, 17, 29], 0xffc820),
            (Oval, [50, 34, 6, 29], 0x8838e0),
        ],
    ),
    (
        [0x50f0e0, 0x2888f0, 0x0c5890, 0x281868],
        &[
            (Oval, [30, 104, 60, 14], 0xf0d080),
            (Oval, [8, 76, 5, 22], 0x20c050),
            (Oval, [20, 84, 4, 13], 0x90e040),
            (Oval, [88, 96, 14, 14], 0xf060a8),
            (Oval, [58, 92, 6, 5], 0xf03838),
            (Oval, [12, 28, 4, 4], 0xffffff),
            (Oval, [22, 10, 6, 6], 0xe0ffff),
            (Oval, [82, 12, 9, 4], 0xffe830),
            (Oval, [66, 74, 7, 3], 0xb070ff),
            (Fin, [80, 48, 13, 19], 0xffc020),
            (Peak, [50, 24, 14, 9], 0xff4830),
            (Oval, [47, 48, 29, 19], 0xff8018),
            (Oval, [44, 48, 5, 19], 0xffffff),
            (Oval, [62, 48, 4, 15], 0xfff0d0),
            (Oval, [29, 43, 5, 5], 0xffffff),
            (Oval, [29, 43, 3, 3], 0x101020),
        ],
    ),
];

/// `at` runs from 0 to 1 both ways.
pub fn colour_at(picture: usize, at: Vec2) -> Vec3 {
    let (corners, shapes) = PICTURES[picture];
    let [top, bottom] = [0, 2].map(|left| rgb(corners[left]).lerp(rgb(corners[left + 1]), at.x));
    let covers = |&&(form, [x, y, width, height], _): &&Shape| {
        let within = (at * 100.0 - vec2(x.into(), y.into())) / vec2(width.into(), height.into());
        match form {
            Oval => within.length_squared() <= 1.0,
            Box => within.abs().max_element() <= 1.0,
            Peak => within.y <= 1.0 && within.x.abs() * 2.0 <= within.y + 1.0,
            Fin => within.x <= 1.0 && within.y.abs() * 2.0 <= within.x + 1.0,
        }
    };
    shapes.iter().rfind(covers).map_or(top.lerp(bottom, at.y), |shape| rgb(shape.2))
}
