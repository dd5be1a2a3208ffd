//! A game's state and events as a scene. It owns all interpolation, and changes nothing in the game.

mod arena;
mod art;
mod board;
mod chamber;
mod effects;
mod motion;
mod orbit;
mod pit;
mod sky;
#[cfg(test)]
mod tests;
mod trough;

pub use arena::MatchView;
pub use art::{Art, draw_preview, draw_shade, icon_pixels};
pub use board::BoardView;
pub use orbit::Orbit;
pub use pit::{holes, layer_paint};
pub use sky::draw_drifters;
