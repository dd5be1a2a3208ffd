//! The pit's camera: straight down, or a three-quarter view from any side.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{FloatExt, Quat, Rect, Vec2, vec2, vec3};

use super::pit::RIM;
use crate::input::ControlFrame;
use crate::render::{Angle, Camera, Look, approach};
use crate::rules::Size;

// Angles are in quarter turns.
const FIRST_ANGLES: Vec2 = vec2(-0.27, 0.36);
/// At rest the camera keeps well away from a corner, where Right could mean either of two ways.
const MOST_LEAN: f32 = 0.35;
const PITCHES: [f32; 2] = [0.1, 0.75];
const POINTS_A_QUARTER: f32 = 170.0;

#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub overhead: bool,
    /// The three-quarter view's yaw and pitch.
    wanted: Vec2,
    shown: Vec2,
    /// From 0 to 1, as the camera rises.
    risen: f32,
}

impl Orbit {
    pub fn new(overhead: bool) -> Orbit {
        let mut orbit = Orbit { overhead, wanted: FIRST_ANGLES, shown: FIRST_ANGLES, risen: 0.0 };
        orbit.advance(f32::INFINITY);
        orbit
    }

    pub fn control_frame(&self) -> ControlFrame {
        ControlFrame::Pit { side: (self.wanted.x.round() as i32).rem_euclid(4) as usize, overhead: self.overhead }
    }

    /// A positive step turns the pit's near side to the right.
    pub fn step(&mut self, quarters: f32) {
        self.wanted.x += quarters;
    }

    pub fn drag(&mut self, points: Vec2) {
        self.overhead = false;
        self.wanted += points / POINTS_A_QUARTER;
        self.wanted.y = self.wanted.y.clamp(PITCHES[0], PITCHES[1]);
    }

    pub fn let_go(&mut self) {
        let side = self.wanted.x.round();
        self.wanted.x = self.wanted.x.clamp(side - MOST_LEAN, side + MOST_LEAN);
    }

    pub fn advance(&mut self, seconds: f32) {
        let target = if self.overhead { vec2(self.wanted.x.round(), 1.0) } else { self.wanted };
        self.shown = self.shown.lerp(target, approach(seconds));
        self.risen = self.risen.lerp(f32::from(u8::from(self.overhead)), approach(seconds));
    }

    pub fn camera(&self, size: Size, look: &Look, frame: Rect) -> Camera {
        let [width, depth, height] = [size.width, size.depth, size.height].map(f32::from);
        let low = vec3(-RIM, -RIM, -depth - RIM);
        let high = vec3(width + RIM, height + 1.0.lerp(0.2, self.risen), RIM);
        // From here the floor looks nearly half as wide as the rim.
        let eye_distance = height / 2.0 + (height * 0.85).max(width.max(depth) * 1.2);
        let perspective = (0.1 + 0.4 * look.depth).lerp((high - low).length() / 2.0 / eye_distance, self.risen);
        let turn = Quat::from_rotation_x(self.shown.y * FRAC_PI_2) * Quat::from_rotation_y(self.shown.x * FRAC_PI_2);
        Camera::framing(low, high, Angle { turn, shift: Vec2::ZERO, perspective }, frame)
    }
}
