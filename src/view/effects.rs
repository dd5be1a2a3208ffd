//! Short-lived things: debris, flashes, trails and the thud.

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use super::trough::centre_of;
use crate::render::{Block, Glass, Layer, Look, scatter};
use crate::rules::{Cell, Paint, Piece};

const MAX_SHARDS: usize = 600;
const SHARDS_A_CUBE: u32 = 3;
const SHARD_SECONDS: f32 = 0.75;
/// Shards start anywhere within this much of their cube.
const SHARD_SPREAD: f32 = 0.6;
const SHARD_SCALE: f32 = 0.36;
const SHARD_GLOW: f32 = 0.5;
/// Radians that a shard turns for each cell that it flies.
const SHARD_TUMBLE: f32 = 1.5;
const GRAVITY: Vec3 = vec3(0.0, -30.0, 0.0);
const FLASH_SECONDS: f32 = 0.22;
const FLASH_WHITENESS: f32 = 0.6;
const CALM_FLASH_OPACITY: f32 = 0.3;
const TRAIL_SECONDS: f32 = 0.2;
const TRAIL_OPACITY: f32 = 0.7;
const TRAIL_WIDTH: f32 = 0.9;
const TRAIL_FORWARD: f32 = 0.2;
/// A drop knocks the field down like a damped spring, and harder from higher up.
const THUD_LEAST: f32 = 0.1;
const THUD_A_ROW: f32 = 0.008;
const THUD_MOST_ROWS: u8 = 15;
const THUD_CELLS: f32 = 2.2;
const THUD_RADIANS_A_SECOND: f32 = 26.0;
const THUD_DAMPING: f32 = 15.0;

/// How a cleared cube comes apart.
pub struct Burst {
    /// How far in front of the cube's centre it happens.
    pub forward: f32,
    pub flash_depth: f32,
    /// Each shard's velocity is the least, and a random share of the range, in cells a second.
    pub least_velocity: Vec3,
    pub velocity_range: Vec3,
}

#[derive(Clone, Copy, Debug)]
struct Shard {
    start: Vec3,
    velocity: Vec3,
    paint: Paint,
    age: f32,
}

/// A box of light that fades.
#[derive(Clone, Copy, Debug)]
struct Glow {
    block: Block,
    kind: Glass,
    opacity: f32,
    seconds: f32,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    shards: Vec<Shard>,
    glows: Vec<Glow>,
    thud: f32,
    thud_age: f32,
    scattered: u32,
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.thud_age += seconds;
        for shard in &mut self.shards {
            shard.age += seconds;
        }
        for glow in &mut self.glows {
            glow.age += seconds;
        }
        self.shards.retain(|shard| shard.age < SHARD_SECONDS);
        self.glows.retain(|glow| glow.age < glow.seconds);
    }

    /// A cube goes in a flash, and throws out shards.
    pub fn burst(&mut self, centre: Vec3, paint: Paint, burst: &Burst, look: &Look) {
        let forward = Vec3::Z * burst.forward;
        let colour = look.colour(paint).lerp(Vec3::ONE, FLASH_WHITENESS);
        let flash = Block::new(centre + forward, vec3(1.0, 1.0, burst.flash_depth), colour);
        let opacity = if look.reduced_motion { CALM_FLASH_OPACITY } else { 1.0 };
        self.glows.push(Glow { block: flash, kind: Glass::Light, opacity, seconds: FLASH_SECONDS, age: 0.0 });
        for _ in 0..SHARDS_A_CUBE {
            let random = self.random_vector();
            if !look.reduced_motion && self.shards.len() < MAX_SHARDS {
                let start = centre + (random - 0.5) * SHARD_SPREAD + forward;
                let velocity = burst.least_velocity + random * burst.velocity_range;
                self.shards.push(Shard { start, velocity, paint, age: 0.0 });
            }
        }
    }

    /// Each part is from 0 to 1.
    fn random_vector(&mut self) -> Vec3 {
        self.scattered = self.scattered.wrapping_add(3);
        Vec3::from([0, 1, 2].map(|axis| scatter(self.scattered.wrapping_add(axis))))
    }

    /// Streaks above a piece that came down `rows`, and a knock to the whole field.
    pub fn land(&mut self, piece: &Piece, rows: u8, look: &Look) {
        if look.reduced_motion || rows == 0 {
            return;
        }
        self.thud = THUD_LEAST + THUD_A_ROW * f32::from(rows.min(THUD_MOST_ROWS));
        self.thud_age = 0.0;
        let length = f32::from(rows);
        for top in piece.cells().filter(|&cell| !piece.covers(cell - Cell::DOWN)) {
            let centre = centre_of(top) + vec3(0.0, 0.5 + length / 2.0, TRAIL_FORWARD);
            let block = Block::new(centre, vec3(TRAIL_WIDTH, length, 0.0), look.colour(Some(piece.shape)));
            let trail = Glow { block, kind: Glass::Trail, opacity: TRAIL_OPACITY, seconds: TRAIL_SECONDS, age: 0.0 };
            self.glows.push(trail);
        }
    }

    /// How far the field is out of place, in cells.
    pub fn jolt(&self) -> Vec2 {
        let swing = (self.thud_age * THUD_RADIANS_A_SECOND).sin();
        let decay = (-self.thud_age * THUD_DAMPING).exp();
        vec2(0.0, -self.thud * THUD_CELLS * swing * decay)
    }

    pub fn draw(&self, layer: &mut Layer, look: &Look) {
        for &Shard { start, velocity, paint, age } in &self.shards {
            let life = 1.0 - age / SHARD_SECONDS;
            let shard = look.cube(start + velocity * age + GRAVITY * (age * age / 2.0), paint);
            let tumble = Quat::from_scaled_axis(vec3(velocity.y, velocity.z, velocity.x) * age * SHARD_TUMBLE);
            layer.cubes.push(shard.scaled(SHARD_SCALE * life.sqrt()).turned(tumble).glowing(SHARD_GLOW * life * life));
        }
        for glow in &self.glows {
            let life = 1.0 - glow.age / glow.seconds;
            layer.add_glass(glow.kind, glow.opacity * life * life, glow.block);
        }
    }
}
