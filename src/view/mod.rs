//! A game's state and events as a scene. It owns all interpolation, and changes nothing in the game.

mod art;
mod board;
mod celebration;
mod chamber;
mod clear;
mod effects;
mod field_style;
mod flash_limiter;
mod landing;
mod marks;
mod motion;
mod orbit;
mod pit;
mod sight;
mod slices;
mod swing;
#[cfg(test)]
mod tests;
mod trough;
mod turn_picture;
mod unfold;
mod veil;
mod world;

pub use art::{Art, draw_preview, draw_shade, icon_pixels};
pub use board::BoardView;
pub use celebration::Celebration;
pub use chamber::Chamber;
pub use field_style::FieldStyle;
pub use orbit::Orbit;
pub use pit::{PitStyle, holes, layer_paint};
pub use sight::{hidden_share_of_piece, hidden_share_of_surface, pointed_cell};
pub use swing::Swing;
pub use trough::{TroughStyle, centre_of, trough_camera};
pub use turn_picture::{TurnOutcome, draw_turned};
pub use unfold::UnfoldStyle;
pub use world::{ClearedCube, Travel, WorldView};
