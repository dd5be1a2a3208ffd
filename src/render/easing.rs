//! Curves for motion, and repeatable noise.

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
