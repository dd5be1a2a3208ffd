//! More games: the small ones, and the three screens that list them, pick a level and play it.
//!
//! The screens know a game only by its `Definition` and as a `Minigame`. The games are in `games`.

mod board;
mod game_list;
mod games;
mod level_picker;
mod level_set;
mod minigame;
mod play;
mod playthrough;

pub use game_list::GameListScreen;
pub use level_picker::LevelPickerScreen;
pub use level_set::LevelSet;
pub use play::{MinigameScreen, Start};
