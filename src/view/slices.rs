//! The stack of a trough with depth. The slice that the piece is in is lit, so that it reads as a flat
//! field does. A cube with a gap behind it sits loose, and turns to glass when the piece is back there.

use std::f32::consts::PI;

use macroquad::math::{FloatExt, Vec3};

use super::swing::Swing;
use crate::render::{Block, Glass, Layer, Look, approach, ease};
use crate::rules::{Cell, Field, Game, limits};

const SLICES: usize = *limits::TROUGH_DEPTH.end() as usize;
/// Each slice is this much darker than the one before it, when none is lit.
const SLICE_SHADE: f32 = 0.2;
/// The brightness of a slice in front of the piece, and of the first one behind it.
const IN_FRONT: f32 = 0.62;
const BEHIND: f32 = 0.56;
const LOOSE_SCALE: f32 = 0.78;
const CORE_SCALE: f32 = 0.26;
const SHELL_BEVEL: f32 = 0.015;
const SHELL_OPACITY: f32 = 0.75;
const BARELY: f32 = 0.02;
/// A new cube leaps out of the one that it copies, white hot.
const LEAP_HEIGHT: f32 = 1.4;
const LEAP_WHITENESS: f32 = 0.4;
const LEAP_GLOW: f32 = 0.35;
const NEWBORN_SCALE: f32 = 0.7;

#[derive(Clone, Copy)]
struct Slice {
    brightness: f32,
    /// From 0 to 1, as the piece goes behind it.
    veil: f32,
}

#[derive(Clone, Copy)]
pub struct Slices([Slice; SLICES]);

impl Slices {
    pub fn new() -> Slices {
        Slices(std::array::from_fn(|z| Slice { brightness: 1.0 - SLICE_SHADE * z as f32, veil: 0.0 }))
    }

    /// Between two pieces they stay as they are, since changing twice would flicker.
    pub fn advance(&mut self, seconds: f32, game: &Game) {
        for (slice, z) in self.0.iter_mut().zip(0..) {
            let (brightness, veil) = match game.piece().map(|piece| (piece.low().z, piece.high().z)) {
                Some((near, far)) if z < near => (IN_FRONT, f32::from(z < far)),
                Some((_, far)) if z <= far => (1.0, f32::from(z < far)),
                Some((_, far)) => (BEHIND - SLICE_SHADE * f32::from(z - far - 1), 0.0),
                None if game.clearing().is_some() => return,
                None => (1.0 - SLICE_SHADE * f32::from(z), 0.0),
            };
            slice.brightness = slice.brightness.lerp(brightness, approach(seconds));
            slice.veil = slice.veil.lerp(veil, approach(seconds));
        }
    }

    /// A cube of the stack as it is shown, if it has come into being. Any glass round it is added.
    pub fn dress(&self, layer: &mut Layer, look: &Look, game: &Game, cell: Cell, mut cube: Block) -> Option<Block> {
        if !game.rules().is_unfold() || !game.rules().has_depth() {
            return Some(cube);
        }
        let (field, slice) = (game.field(), self.0[cell.z as usize]);
        let shell = cube.bevelled(SHELL_BEVEL);
        cube.colour *= slice.brightness;
        let grown = Swing::of(game).growth_of(cell, field, look);
        if grown < 1.0 {
            return (grown > 0.0).then(|| newborn(cube, grown, look));
        }
        if is_backed(field, cell) {
            return Some(cube);
        }
        if slice.veil > BARELY {
            layer.add_glass(Glass::Crystal, SHELL_OPACITY * slice.veil, shell);
        }
        Some(cube.scaled(LOOSE_SCALE.lerp(CORE_SCALE, slice.veil)))
    }
}

/// With no gap behind it, a cube is drawn at its full size.
pub fn is_backed(field: &Field, cell: Cell) -> bool {
    (cell.z + 1..field.size().depth as i8).all(|z| !field.is_free(Cell { z, ..cell }))
}

/// On its way back from the cube that it copies. `grown` runs from 0 to 1.
fn newborn(cube: Block, grown: f32, look: &Look) -> Block {
    let leap = if look.has_debris() { (grown * PI).sin() } else { 0.0 };
    let centre = cube.centre + Vec3::Z * (1.0 - ease(grown)) + Vec3::Y * leap * LEAP_HEIGHT;
    let heat = if look.has_full_effects() { leap } else { 0.0 };
    let colour = cube.colour.lerp(Vec3::ONE, LEAP_WHITENESS * heat);
    Block { centre, colour, ..cube }.scaled(NEWBORN_SCALE.lerp(1.0, grown)).glowing(LEAP_GLOW * heat)
}
