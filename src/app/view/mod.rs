//! The 3D picture. It reads the rules' state and events and owns all interpolation.
//!
//! Everything here fills a `Scene` of plain data; only `renderer` talks to the GPU.

mod arena;
mod art;
mod bearing;
mod board;
mod camera;
mod chamber;
mod effects;
mod motion;
mod orbit;
mod pit;
mod renderer;
mod scene;
mod sky;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod trough;

pub use arena::MatchView;
pub use art::{Art, draw_preview, draw_shade, icon_pixels};
pub use bearing::Bearing;
pub use board::BoardView;
pub use camera::{Angle, Camera};
pub use orbit::Orbit;
pub use pit::{holes, layer_paint};
pub use renderer::Renderer;
pub use scene::{Block, Layer, Scene, Tier};
pub use sky::draw_drifters;
pub use theme::{Look, Theme, rgb};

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
fn scatter(key: u32) -> f32 {
    let mixed = (key ^ key >> 16).wrapping_mul(0x7feb_352d);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x846c_a68b);
    ((mixed ^ mixed >> 16) >> 8) as f32 / (1 << 24) as f32
}
