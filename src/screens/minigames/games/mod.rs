//! Each small game's picture and handling. Its rules are in `crate::minigames`.
//!
//! A new game is a file here and a line in `GAMES`. Its `Definition::name` finds its words in
//! assets/text and its picture in assets/art.toml.

mod jigsaw;
mod klotski;
mod mole;
mod pairs;
mod pictures;
pub mod sokoban;

use super::minigame::Definition;

/// In the order of the menu.
pub const GAMES: &[&Definition] =
    &[&sokoban::DEFINITION, &klotski::DEFINITION, &pairs::DEFINITION, &jigsaw::DEFINITION, &mole::DEFINITION];
