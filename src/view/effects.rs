//! Short-lived things in and round a field: debris, flashes, trails, sweeps of light and the thud.

use macroquad::math::{Quat, Rect, Vec2, Vec3, vec2, vec3};

use super::flash_limiter::FlashLimiter;
use super::trough::centre_of;
use crate::render::{Block, Glass, Layer, Look, ease, ease_out, scatter};
use crate::rules::{Cell, Paint, Piece};

const MAX_SHARDS: usize = 400;
const SHARDS_A_CUBE: u32 = 2;
const SHARD_SECONDS: f32 = 0.55;
/// Shards start anywhere within this much of their cube.
const SHARD_SPREAD: f32 = 0.6;
const SHARD_SCALE: f32 = 0.24;
const SHARD_GLOW: f32 = 0.5;
/// Radians that a shard turns for each cell that it flies.
const SHARD_TUMBLE: f32 = 1.5;
const GRAVITY: Vec3 = vec3(0.0, -30.0, 0.0);
const DUST_SCALE: f32 = 0.15;
const DUST_VELOCITY: Vec3 = vec3(7.0, 5.0, 0.0);

const FLASH_SECONDS: f32 = 0.2;
const FLASH_WHITENESS: f32 = 0.6;
const FLASHES_APART_SECONDS: f32 = 0.4;
/// A clear is more than one flash: its light, and then its cubes going by.
const CLEARS_APART_SECONDS: f32 = 0.7;
const SWEEPS_APART_SECONDS: f32 = 3.0;
const TRAIL_SECONDS: f32 = 0.2;
const TRAIL_OPACITY: f32 = 0.55;
const TRAIL_WIDTH: f32 = 0.9;
/// Behind the cubes, and before the pane.
const BEHIND: f32 = -0.98;
/// A big clear throws a beam out of each side, this many cells long.
const BEAM_LENGTH: f32 = 46.0;
const BEAM_SECONDS: f32 = 0.8;
const BEAM_OPACITY: f32 = 0.65;
const SWEEP_SECONDS: f32 = 1.0;
const SWEEP_HEIGHT: f32 = 2.2;
const SWEEP_OPACITY: f32 = 1.6;

/// A lock knocks the field down like a damped spring, and a drop harder from higher up.
const THUD_OF_A_LOCK: f32 = 0.05;
const THUD_OF_A_DROP: f32 = 0.1;
const THUD_A_ROW: f32 = 0.008;
const THUD_MOST_ROWS: u8 = 15;
const THUD_CELLS: f32 = 2.2;
const THUD_RADIANS_A_SECOND: f32 = 26.0;
const THUD_DAMPING: f32 = 15.0;
const PUSH_SECONDS: f32 = 0.55;
const PUSH_ZOOM: f32 = 0.03;

/// How a cleared cube comes apart.
pub struct Burst {
    /// How far in front of the cube's centre its shards start.
    pub forward: f32,
    /// In a trough the flash is behind the cubes, so that those which come down into it can be seen.
    pub flash_forward: f32,
    pub flash_depth: f32,
    /// Each shard's velocity is the least, and a random share of the range, in cells a second.
    pub least_velocity: Vec3,
    pub velocity_range: Vec3,
}

#[derive(Clone, Copy, Debug)]
struct Shard {
    start: Vec3,
    velocity: Vec3,
    scale: f32,
    paint: Paint,
    age: f32,
}

/// A box of light that fades.
#[derive(Clone, Copy, Debug)]
struct Glow {
    block: Block,
    kind: Glass,
    opacity: f32,
    /// How far it moves in its life.
    path: Vec3,
    seconds: f32,
    age: f32,
}

impl Glow {
    fn new(kind: Glass, block: Block, opacity: f32, seconds: f32) -> Glow {
        Glow { block, kind, opacity, path: Vec3::ZERO, seconds, age: 0.0 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    shards: Vec<Shard>,
    glows: Vec<Glow>,
    thud: f32,
    thud_age: f32,
    push_seconds_left: f32,
    flashes: FlashLimiter,
    landings: FlashLimiter,
    clears: FlashLimiter,
    sweeps: FlashLimiter,
    /// The latest clear came too soon after another to throw anything out.
    pub is_hurried: bool,
    scattered: u32,
}

/// The scale at which a thing of this size must be drawn, to keep clear of the falling pieces.
/// All are in the window's points.
pub fn clearance(at: Vec2, size: f32, pieces: &[Rect]) -> f32 {
    let mut scale: f32 = 1.0;
    for piece in pieces {
        let gap = ((at - piece.center()).abs() - piece.size() / 2.0).max_element();
        scale = scale.min(gap / size);
    }
    scale.max(0.0)
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.thud_age += seconds;
        self.push_seconds_left -= seconds;
        for limiter in [&mut self.flashes, &mut self.landings, &mut self.clears, &mut self.sweeps] {
            limiter.advance(seconds);
        }
        for shard in &mut self.shards {
            shard.age += seconds;
        }
        for glow in &mut self.glows {
            glow.age += seconds;
        }
        self.shards.retain(|shard| shard.age < SHARD_SECONDS);
        self.glows.retain(|glow| glow.age < glow.seconds);
    }

    fn may_flash(&mut self, look: &Look) -> bool {
        look.has_full_effects() && !self.is_hurried && self.flashes.allows(FLASHES_APART_SECONDS)
    }

    pub fn begin_clear(&mut self) {
        self.is_hurried = !self.clears.allows(CLEARS_APART_SECONDS);
    }

    /// A cube goes in a flash, and throws out shards.
    pub fn burst(&mut self, centre: Vec3, paint: Paint, burst: &Burst, look: &Look) {
        let forward = Vec3::Z * burst.forward;
        if self.may_flash(look) {
            let colour = look.colour(paint).lerp(Vec3::ONE, FLASH_WHITENESS);
            let flash = Block::new(centre + Vec3::Z * burst.flash_forward, vec3(1.0, 1.0, burst.flash_depth), colour);
            self.glows.push(Glow::new(Glass::Light, flash, 1.0, FLASH_SECONDS));
        }
        if look.has_full_effects() && !self.is_hurried && !look.low_quality {
            for _ in 0..SHARDS_A_CUBE {
                let random = self.random_vector();
                let start = centre + (random - 0.5) * SHARD_SPREAD + forward;
                self.throw(start, burst.least_velocity + random * burst.velocity_range, SHARD_SCALE, paint);
            }
        }
    }

    fn throw(&mut self, start: Vec3, velocity: Vec3, scale: f32, paint: Paint) {
        if self.shards.len() < MAX_SHARDS {
            self.shards.push(Shard { start, velocity, scale, paint, age: 0.0 });
        }
    }

    /// Each part is from 0 to 1.
    fn random_vector(&mut self) -> Vec3 {
        self.scattered = self.scattered.wrapping_add(3);
        Vec3::from([0, 1, 2].map(|axis| scatter(self.scattered.wrapping_add(axis))))
    }

    /// A beam of light through the rows that went, and a push of the camera.
    pub fn big_clear(&mut self, middle: Vec3, rows: f32, look: &Look) {
        if self.may_flash(look) {
            let beam = Block::new(middle.with_z(BEHIND), vec3(BEAM_LENGTH, rows + 3.0, 0.0), look.palette.lamp);
            self.glows.push(Glow::new(Glass::Halo, beam, BEAM_OPACITY, BEAM_SECONDS));
            self.push_seconds_left = PUSH_SECONDS;
        }
    }

    /// A band of light rises through a field of this size.
    pub fn sweep(&mut self, size: Vec2, colour: Vec3, look: &Look) {
        if look.has_debris() && self.sweeps.allows(SWEEPS_APART_SECONDS) {
            let band = Block::new(vec3(size.x / 2.0, 0.0, BEHIND), vec3(size.x * 2.6, SWEEP_HEIGHT, 0.0), colour);
            let glow = Glow::new(Glass::Halo, band, SWEEP_OPACITY, SWEEP_SECONDS);
            self.glows.push(Glow { path: Vec3::Y * size.y * 1.3, ..glow });
        }
    }

    /// A small give, unless a drop has just made a greater one. Returns whether the piece may light up.
    pub fn lock(&mut self, look: &Look) -> bool {
        let is_shown = look.has_full_effects() && self.landings.allows(FLASHES_APART_SECONDS);
        if is_shown && self.thud_age > 0.0 {
            self.thud = THUD_OF_A_LOCK;
            self.thud_age = 0.0;
        }
        is_shown
    }

    /// Streaks above a piece that came down `rows`, dust beneath it, and a knock to the whole field.
    pub fn land(&mut self, piece: &Piece, rows: u8, look: &Look) {
        if !look.has_debris() || rows == 0 || !self.landings.allows(FLASHES_APART_SECONDS) {
            return;
        }
        let (length, paint) = (f32::from(rows), Some(piece.shape));
        for top in piece.cells().filter(|&cell| !piece.covers(cell - Cell::DOWN)) {
            let centre = centre_of(top) + vec3(0.0, 0.5 + length / 2.0, 0.0);
            let block = Block::new(centre, vec3(TRAIL_WIDTH, length, 0.0), look.colour(paint));
            self.glows.push(Glow::new(Glass::Trail, block, TRAIL_OPACITY, TRAIL_SECONDS));
        }
        if !look.has_full_effects() {
            return;
        }
        self.thud = THUD_OF_A_DROP + THUD_A_ROW * f32::from(rows.min(THUD_MOST_ROWS));
        self.thud_age = 0.0;
        for foot in piece.cells().filter(|&cell| !piece.covers(cell + Cell::DOWN) && !look.low_quality) {
            for side in [-0.5, 0.5] {
                let velocity = (self.random_vector() + 0.4) * DUST_VELOCITY * vec3(side, 1.0, 1.0);
                self.throw(centre_of(foot) + vec3(side, -0.5, 0.55), velocity, DUST_SCALE, paint);
            }
        }
    }

    /// How far the field is out of place, in cells.
    pub fn jolt(&self) -> Vec2 {
        let swing = (self.thud_age * THUD_RADIANS_A_SECOND).sin();
        let decay = (-self.thud_age * THUD_DAMPING).exp();
        vec2(0.0, -self.thud * THUD_CELLS * swing * decay)
    }

    pub fn zoom(&self) -> f32 {
        let share = 1.0 - self.push_seconds_left.max(0.0) / PUSH_SECONDS;
        1.0 + PUSH_ZOOM * ease_out(share * 6.0) * (1.0 - ease(share))
    }

    /// `piece` is where the falling piece is in the window.
    pub fn draw(&self, layer: &mut Layer, look: &Look, piece: Option<Rect>) {
        for &Shard { start, velocity, scale, paint, age } in &self.shards {
            let life = 1.0 - age / SHARD_SECONDS;
            let centre = start + velocity * age + GRAVITY * (age * age / 2.0);
            let room = clearance(layer.camera.project(centre), scale * layer.camera.cell, piece.as_slice());
            let tumble = Quat::from_scaled_axis(vec3(velocity.y, velocity.z, velocity.x) * age * SHARD_TUMBLE);
            let shard = look.cube(centre, paint).scaled(scale * life.sqrt() * room);
            layer.cubes.push(shard.turned(tumble).glowing(SHARD_GLOW * life * life));
        }
        for &Glow { block, kind, opacity, path, seconds, age } in &self.glows {
            let life = 1.0 - age / seconds;
            let block = Block { centre: block.centre + path * (1.0 - life), ..block };
            layer.add_glass(kind, opacity * if path == Vec3::ZERO { life * life } else { life }, block);
        }
    }
}
