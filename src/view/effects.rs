//! Short-lived things: debris, flashes, trails and the thud.

use macroquad::math::{Quat, Vec2, Vec3, vec2, vec3};

use super::trough::centre_of;
use crate::render::{Block, Glass, Layer, Look, scatter};
use crate::rules::{Cell, Paint, Piece};

const MAX_SHARDS: usize = 600;
const SHARDS_A_CUBE: u32 = 3;
const SHARD_SECONDS: f32 = 0.75;
const FLASH_SECONDS: f32 = 0.22;
const TRAIL_SECONDS: f32 = 0.2;
const GRAVITY: Vec3 = vec3(0.0, -30.0, 0.0);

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
        self.shards.iter_mut().for_each(|shard| shard.age += seconds);
        self.shards.retain(|shard| shard.age < SHARD_SECONDS);
        self.glows.iter_mut().for_each(|glow| glow.age += seconds);
        self.glows.retain(|glow| glow.age < glow.seconds);
    }

    /// A cube goes in a flash, and throws shards out of the front of a trough or up a pit.
    pub fn burst(&mut self, centre: Vec3, paint: Paint, in_a_pit: bool, look: &Look) {
        let (front, depth) = if in_a_pit { (0.0, 1.0) } else { (0.52, 0.0) };
        let flash = Block::new(centre + Vec3::Z * front, vec3(1.0, 1.0, depth), look.colour(paint) * 0.4 + 0.6);
        let opacity = if look.reduced_motion { 0.3 } else { 1.0 };
        self.glows.push(Glow { block: flash, kind: Glass::Light, opacity, seconds: FLASH_SECONDS, age: 0.0 });
        for _ in 0..SHARDS_A_CUBE {
            self.scattered = self.scattered.wrapping_add(3);
            let random = Vec3::from([0, 1, 2].map(|salt| scatter(self.scattered.wrapping_add(salt))));
            let velocity = if in_a_pit {
                vec3(-1.0, 6.0, -1.0) + random * vec3(2.0, 9.0, 2.0)
            } else {
                vec3(-5.0, -1.0, 1.5) + random * vec3(10.0, 10.0, 2.5)
            };
            if !look.reduced_motion && self.shards.len() < MAX_SHARDS {
                self.shards.push(Shard {
                    start: centre + (random - 0.5) * 0.6 + Vec3::Z * front,
                    velocity,
                    paint,
                    age: 0.0,
                });
            }
        }
    }

    /// Streaks above a piece that came down `rows`, and a knock to the whole trough.
    pub fn land(&mut self, piece: &Piece, rows: u8, look: &Look) {
        if look.reduced_motion || rows == 0 {
            return;
        }
        (self.thud, self.thud_age) = (0.1 + 0.008 * f32::from(rows.min(15)), 0.0);
        for top in piece.cells().filter(|&cell| !piece.covers(cell - Cell::DOWN)) {
            let length = f32::from(rows);
            let centre = centre_of(top) + vec3(0.0, 0.5 + length / 2.0, 0.2);
            let block = Block::new(centre, vec3(0.9, length, 0.0), look.colour(Some(piece.shape)));
            self.glows.push(Glow { block, kind: Glass::Trail, opacity: 0.7, seconds: TRAIL_SECONDS, age: 0.0 });
        }
    }

    /// How far the trough is out of place, in cells.
    pub fn jolt(&self) -> Vec2 {
        vec2(0.0, -self.thud * 2.2 * (self.thud_age * 26.0).sin() * (-self.thud_age * 15.0).exp())
    }

    pub fn draw(&self, layer: &mut Layer, look: &Look) {
        for &Shard { start, velocity, paint, age } in &self.shards {
            let life = 1.0 - age / SHARD_SECONDS;
            let shard = look.cube(start + velocity * age + GRAVITY * (age * age / 2.0), paint);
            let tumble = Quat::from_scaled_axis(vec3(velocity.y, velocity.z, velocity.x) * age * 1.5);
            layer.cubes.push(shard.scaled(0.36 * life.sqrt()).turned(tumble).glowing(0.5 * life * life));
        }
        for glow in &self.glows {
            let life = 1.0 - glow.age / glow.seconds;
            layer.add_glass(glow.kind, glow.opacity * life * life, glow.block);
        }
    }
}
