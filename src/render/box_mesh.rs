//! The bevelled box that every block is an instance of.

use macroquad::math::Vec3;

/// The first two triangles are its front.
pub const FRONT_INDICES: usize = 6;
/// With its right side and its top, they are all that can be seen of a plain box from one corner.
pub const PLAIN_INDICES: usize = 18;

/// Each corner is numbered by three bits, one for each axis.
fn corner(bits: u16) -> Vec3 {
    Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }))
}

fn vertex(corner_bits: u16, axis: u16) -> u16 {
    corner_bits * 3 + axis % 3
}

/// Three vertices at each corner, one for each face that meets there, as (corner, face's normal).
/// The bevels join them, and shade round because their normals are the faces'.
pub fn bevelled_box() -> (Vec<[Vec3; 2]>, Vec<u16>) {
    let mut vertices: Vec<[Vec3; 2]> = Vec::new();
    let mut triangles: Vec<[u16; 3]> = Vec::new();
    for bits in 0..8 {
        vertices.extend(Vec3::AXES.map(|axis| [corner(bits), corner(bits) * axis]));
        triangles.push([0, 1, 2].map(|axis| vertex(bits, axis)));
    }
    let mut add_quad = |[a, b, c, d]: [u16; 4]| triangles.extend([[a, b, c], [a, c, d]]);
    for axis in 0..3 {
        let [own, next, last] = [0, 1, 2].map(|step| 1 << ((axis + step) % 3));
        for face in [0, own] {
            add_quad([0, next, next | last, last].map(|bits| vertex(face | bits, axis)));
        }
        for edge in [0, next, last, next | last] {
            add_quad([(0, 1), (own, 1), (own, 2), (0, 2)].map(|(end, face)| vertex(edge | end, axis + face)));
        }
    }

    let [mut front, mut plain, mut rest]: [Vec<u16>; 3] = Default::default();
    for mut triangle in triangles {
        let [a, b, c] = triangle.map(|index| vertices[usize::from(index)].iter().sum::<Vec3>());
        let faces_inwards = (b - a).cross(c - a).dot(a) < 0.0;
        if faces_inwards {
            triangle.swap(0, 1);
        }
        let faces = |axis: Vec3| triangle.iter().all(|&index| vertices[usize::from(index)][1] == axis);
        if faces(Vec3::Z) {
            front.extend(triangle);
        } else if faces(Vec3::X) || faces(Vec3::Y) {
            plain.extend(triangle);
        } else {
            rest.extend(triangle);
        }
    }
    (vertices, [front, plain, rest].concat())
}
