//! Curves for motion, and repeatable noise.

use macroquad::math::Vec2;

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
    // Half a million calls come before the first frame, in a build that inlines little. So this makes few of its own.
    let (x, y) = ((at.x + 8.0) * cells[0] as f32, (at.y + 8.0) * cells[1] as f32);
    let (column, row) = (x as u32, y as u32);
    let (left, right) = (column % cells[0], (column + 1) % cells[0]);
    let (low, high) = (row % cells[1] * 1021 + seed * 1_048_583, (row + 1) % cells[1] * 1021 + seed * 1_048_583);
    let (low_left, high_left, across) = (scatter(low + left), scatter(high + left), ease(x - column as f32));
    let near = low_left + (scatter(low + right) - low_left) * across;
    let far = high_left + (scatter(high + right) - high_left) * across;
    near + (far - near) * ease(y - row as f32)
}
