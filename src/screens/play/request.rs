//! What the player can ask of the play screen, by key or by button.

use crate::audio::Transport;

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
    End,
    Leave,
}
