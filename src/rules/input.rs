//! What a player can do, and timed lists of it.

use super::{Millis, Turn};
use crate::named::named_enum;

named_enum! {
    pub enum Action {
        Left = "left",
        Right = "right",
        Soft = "soft",
        /// One row of soft drop, however fast the player's soft drop is. A dragging finger sends it.
        Down = "down",
        Drop = "drop",
        Sonic = "sonic",
        Clockwise = "cw",
        Anticlockwise = "ccw",
        Flip = "flip",
        Hold = "hold",
        Undo = "undo",
    }
}

impl Action {
    pub fn turn(self) -> Option<Turn> {
        match self {
            Action::Clockwise => Some(Turn::Clockwise),
            Action::Anticlockwise => Some(Turn::Anticlockwise),
            Action::Flip => Some(Turn::Half),
            _ => None,
        }
    }
}

/// A press or a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub player: u8,
    pub action: Action,
    pub pressed: bool,
}

impl Input {
    pub fn press(action: Action) -> Input {
        Input { player: 0, action, pressed: true }
    }

    pub fn release(action: Action) -> Input {
        Input { pressed: false, ..Input::press(action) }
    }

    pub fn tap(action: Action) -> [Input; 2] {
        [Input::press(action), Input::release(action)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub at_ms: Millis,
    pub input: Input,
}

/// Inputs in time order, and the moment when they are over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub steps: Vec<Step>,
    pub end_ms: Millis,
}
