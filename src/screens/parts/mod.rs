//! What several screens are made of.

pub mod announcer;
pub mod coach;
pub mod dialog;
pub mod figures;
pub mod files;
pub mod game_cards;
pub mod gauge;
pub mod guide;
pub mod hints;
pub mod hud;
pub mod keys;
pub mod medal_card;
pub mod music;
pub mod objective;
pub mod page;
pub mod plates;
pub mod pointing;
pub mod preview;
pub mod prompt;
pub mod reactions;
pub mod restart;
pub mod solution;
pub mod stars;
pub mod strip;
pub mod touch;
pub mod turn_button;
mod unfolding;
