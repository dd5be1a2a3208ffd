//! Bursts of small cubes in the sky, beside the field and behind it.

use std::f32::consts::TAU;

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use crate::render::{Block, Glass, Layer, ease_out, scatter};

/// Each burst is a flash of a kind, and there must never be more than three in a second.
const SECONDS_APART: f32 = 0.4;
const MOST_WAITING: u32 = 8;
const BURST_SECONDS: f32 = 1.6;
const SPARKS: u32 = 42;
/// These are shares of the window's shorter side.
const RADIUS: f32 = 0.19;
const DROOP: f32 = 0.09;
const SPARK_SIZE: f32 = 0.014;
const GLOW_STRENGTH: f32 = 0.22;
/// A fast spark is drawn out by this many times its size.
const STREAK: f32 = 5.0;
const GLOW_SIZE: f32 = 2.6;

struct Burst {
    key: u32,
    colour: Vec3,
    age: f32,
}

#[derive(Default)]
pub struct Fireworks {
    bursts: Vec<Burst>,
    waiting: u32,
    /// Of those that are waiting. Without one, each has a piece's colour.
    colour: Option<Vec3>,
    seconds_to_next: f32,
    fired: u32,
}

impl Fireworks {
    pub fn fire(&mut self, count: u32, colour: Option<Vec3>) {
        self.waiting = (self.waiting + count).min(MOST_WAITING);
        self.colour = colour;
    }

    pub fn advance(&mut self, seconds: f32, piece_colours: &[Vec3]) {
        for burst in &mut self.bursts {
            burst.age += seconds;
        }
        self.bursts.retain(|burst| burst.age < BURST_SECONDS);
        self.seconds_to_next -= seconds;
        if self.waiting > 0 && self.seconds_to_next <= 0.0 {
            self.waiting -= 1;
            self.fired += 1;
            self.seconds_to_next = SECONDS_APART;
            let colour = self.colour.unwrap_or(piece_colours[self.fired as usize % piece_colours.len()]);
            self.bursts.push(Burst { key: self.fired, colour, age: 0.0 });
        }
    }

    pub fn is_showing(&self) -> bool {
        !self.bursts.is_empty()
    }

    /// `layer` is in the window's points.
    pub fn draw(&self, layer: &mut Layer, window: Vec2) {
        let unit = window.min_element();
        for &Burst { key, colour, age } in &self.bursts {
            let side = if key % 2 == 0 { -1.0 } else { 1.0 };
            let middle = vec2(0.5 + side * (0.33 + 0.1 * scatter(key)), -0.14 - 0.3 * scatter(key + 50)) * window;
            let (share, life) = (age / BURST_SECONDS, 1.0 - age / BURST_SECONDS);
            let radius = RADIUS * unit * ease_out(share * 1.3);
            let glow = Block::new(middle.extend(0.0), vec3(3.0 * radius, 3.0 * radius, 0.0), colour);
            layer.add_pane(Glass::Halo, GLOW_STRENGTH * life, glow);
            for spark in 0..SPARKS {
                let chance = scatter(key * SPARKS + spark);
                // Sparks fly evenly over a ball, which is seen from the side.
                let ring = (1.0 - chance * chance).sqrt();
                let angle = TAU * (spark as f32 + 2.0 * scatter(key + spark)) / SPARKS as f32;
                let at = middle + Vec2::from_angle(angle) * radius * ring - Vec2::Y * DROOP * unit * share * share;
                let size = SPARK_SIZE * unit * ease_out(share * 5.0) * life.sqrt() * (0.7 + 0.5 * chance);
                let turn = Quat::from_rotation_z(angle);
                let tail = size * (GLOW_SIZE + STREAK * life * life);
                let tail_middle = at - Vec2::from_angle(angle) * (tail - size * GLOW_SIZE) * 0.3;
                let tail = Block::new(tail_middle.extend(0.0), vec3(tail, size * GLOW_SIZE, 0.0), colour);
                layer.add_pane(Glass::Halo, life.sqrt(), tail.turned(turn));
                let core = Block::new(at.extend(0.0), vec3(size, size, 0.0), colour.lerp(Vec3::ONE, 0.4 * life));
                layer.add_pane(Glass::Plain, 1.0, core.turned(turn));
            }
        }
    }
}
