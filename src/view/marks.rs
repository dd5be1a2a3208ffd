//! A stage's marks: a gem set into each cube that is to be cleared, and a light in each cell to fill.

use std::f32::consts::FRAC_PI_4;

use macroquad::math::{Quat, Vec3};

use super::celebration::GOLD;
use crate::render::{Block, Glass, Layer, rgb};

const SETTING: Vec3 = rgb(0x9a5f1e);
const GEM_SIDE: f32 = 0.56;
/// A little more than a cube, so that it shows on every face.
const GEM_LENGTH: f32 = 1.06;
const GEM_BEVEL: f32 = 0.07;
const GEM_GLOW: [f32; 2] = [0.25, 0.2];
const GLINT_RATE: f32 = 2.2;
const GAP_SIZE: f32 = 0.9;
const GAP_BEVEL: f32 = 0.03;
const GAP_OPACITY: f32 = 0.2;
const SPARK_SIZE: f32 = 0.2;
/// A little more than a cube, so that it shows round one.
const CURSOR_SIZE: f32 = 1.1;
const OUTLINE_OPACITY: f32 = 0.26;
const OUTLINE_SPARK_SIZE: f32 = 0.3;

/// Adds the gem, and returns the cube that it is set in.
pub fn draw_gem(layer: &mut Layer, cube: Block, time: f32) -> Block {
    let glint = (time * GLINT_RATE - cube.centre.x * 0.5).sin();
    let scale = cube.half.x * 2.0;
    for axis in Vec3::AXES {
        let size = Vec3::splat(GEM_SIDE) + axis * (GEM_LENGTH - GEM_SIDE);
        let gem = Block::new(cube.centre, size, GOLD).bevelled(GEM_BEVEL).scaled(scale);
        layer.cubes.push(gem.turned(Quat::from_axis_angle(axis, FRAC_PI_4)).glowing(GEM_GLOW[0] + GEM_GLOW[1] * glint));
    }
    Block { colour: SETTING, ..cube }
}

/// Filled with light, so that they cannot be taken for the ghost's outline.
pub fn draw_gaps(layer: &mut Layer, centres: impl Iterator<Item = Vec3> + Clone) {
    for centre in centres.clone() {
        let spark = Block::new(centre, Vec3::splat(SPARK_SIZE), GOLD).bevelled(GAP_BEVEL).glowing(GEM_GLOW[0]);
        layer.cubes.push(spark.turned(Quat::from_rotation_z(FRAC_PI_4)));
    }
    let light = |centre: Vec3| Block::new(centre, Vec3::splat(GAP_SIZE), GOLD).bevelled(GAP_BEVEL);
    layer.add_sorted_glass(Glass::Light, GAP_OPACITY, centres.map(light));
}

/// As a cell to fill, in a colour that says more.
pub fn draw_outline(layer: &mut Layer, centre: Vec3, colour: Vec3) {
    let block = |size: f32| Block::new(centre, Vec3::splat(size), colour).bevelled(GAP_BEVEL);
    layer.cubes.push(block(OUTLINE_SPARK_SIZE).glowing(GEM_GLOW[0]).turned(Quat::from_rotation_z(FRAC_PI_4)));
    layer.add_glass(Glass::Light, OUTLINE_OPACITY, block(GAP_SIZE));
}

pub fn draw_cursor(layer: &mut Layer, centre: Vec3) {
    layer.add_glass(Glass::Ghost, 1.0, Block::new(centre, Vec3::splat(CURSOR_SIZE), Vec3::ONE).bevelled(GAP_BEVEL));
}
