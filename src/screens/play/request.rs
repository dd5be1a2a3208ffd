//! What the player can ask of the play screen, by key or by button.

use crate::audio::Transport;
use crate::rules::Mode;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    Undo,
    /// With the finder on, it shows or hides the perfect clear.
    Coach,
    Finder,
    Music(Transport),
    End,
    Leave,
    PassOn(Onward),
}

/// It takes the game somewhere else, and changes nothing in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Onward {
    Settings,
    Share,
    Watch,
    Edit,
    /// This game's, as puzzles.
    Mistakes,
    GhostMenu,
    CopyGhost,
    CopyDailyResult,
    /// Another mode.
    Try(Mode),
    /// The ladder's bot of this level.
    Climb(u8),
}
