//! A `Scene` of boxes in, and draw calls out. Only `renderer` talks to the GPU.

mod camera;
mod easing;
mod renderer;
mod scene;
mod textures;
mod theme;

pub use camera::{Angle, Camera};
pub use easing::{approach, ease, ease_out, scatter};
pub use renderer::Renderer;
pub use scene::{Block, Glass, Layer, Scene, Tier};
pub use theme::{CUBE_SIZE, Look, Skin, Theme, rgb};
