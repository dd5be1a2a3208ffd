//! What the player can ask of the play screen, by key or by button.

use crate::audio::Transport;
use crate::rules::Mode;

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    Undo,
    Coach,
    Music(Transport),
    Settings,
    Share,
    Watch,
    /// Another mode.
    Try(Mode),
    End,
    Leave,
}
