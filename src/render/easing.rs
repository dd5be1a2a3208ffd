//! Curves for motion, and repeatable noise.

use macroquad::math::{Vec2, vec2};

/// Fast at first, then gentle.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// The share of the way to its target that a camera goes in this long.
pub fn approach(seconds: f32) -> f32 {
    1.0 - (-14.0 * seconds).exp()
}

/// Gentle at both ends.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A number from 0 to 1 that always follows from the same key, for scattering things.
pub fn scatter(key: u32) -> f32 {
    let mixed = (key ^ key >> 16).wrapping_mul(0x7feb_352d);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x846c_a68b);
    ((mixed ^ mixed >> 16) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, on a lattice of `cells` that wraps around the unit square.
pub fn noise(at: Vec2, cells: [u32; 2], seed: u32) -> f32 {
    let scaled = (at + 8.0) * vec2(cells[0] as f32, cells[1] as f32);
    let (x, y) = (scaled.x as u32, scaled.y as u32);
    let value = |dx: u32, dy: u32| scatter((x + dx) % cells[0] + ((y + dy) % cells[1]) * 1021 + seed * 1_048_583);
    let across = ease(scaled.x - x as f32);
    let row = |dy: u32| value(0, dy) + (value(1, dy) - value(0, dy)) * across;
    let near = row(0);
    near + (row(1) - near) * ease(scaled.y - y as f32)
}
