//! A game's state and events as a scene. It owns all interpolation, and changes nothing in the game.

mod art;
mod board;
mod chamber;
mod clear;
mod effects;
mod field_style;
mod motion;
mod orbit;
mod pit;
mod sky;
#[cfg(test)]
mod tests;
mod trough;

pub use art::{Art, draw_preview, draw_shade, icon_pixels};
pub use board::BoardView;
pub use chamber::Chamber;
pub use field_style::FieldStyle;
pub use orbit::Orbit;
pub use pit::{PitStyle, holes, layer_paint};
pub use sky::draw_drifters;
pub use trough::{TroughStyle, trough_camera};
