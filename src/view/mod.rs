//! A game's state and events as a scene. It owns all interpolation, and changes nothing in the game.

mod art;
mod board;
mod celebration;
mod chamber;
mod clear;
mod effects;
mod field_style;
mod flash_limiter;
mod motion;
mod orbit;
mod pit;
#[cfg(test)]
mod tests;
mod trough;
mod world;

pub use art::{Art, draw_preview, draw_shade, icon_pixels};
pub use board::BoardView;
pub use celebration::Celebration;
pub use chamber::Chamber;
pub use field_style::FieldStyle;
pub use orbit::Orbit;
pub use pit::{PitStyle, holes, layer_paint};
pub use trough::{TroughStyle, centre_of, trough_camera};
pub use world::{ClearedCube, Travel, WorldView};
