//! What a player can do, and timed lists of it.

use serde::{Deserialize, Serialize};

use super::{Axis, Cell, Handling, Millis, Turn, Wall};
use crate::base::named::{Named, named_enum};

named_enum! {
    /// Replays store each by its place here, so new ones go at the end.
    #[derive(Serialize, Deserialize)]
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
Far = "far", Near = "near",
ClockwiseX = "cw-x", AnticlockwiseX = "ccw-x", ClockwiseY = "cw-y", AnticlockwiseY = "ccw-y",
WallLeft = "wall-left", WallFloor = "wall-floor", WallRight = "wall-right",
    }
}

impl Action {
    pub const SHIFTS: [[Action; 2]; 2] = [[Action::Left, Action::Right], [Action::Near, Action::Far]];
    pub const PIT_TURNS: [Action; 6] = [
        Action::Clockwise,
        Action::Anticlockwise,
        Action::ClockwiseX,
        Action::AnticlockwiseX,
        Action::ClockwiseY,
        Action::AnticlockwiseY,
    ];
    pub const ALL_TURNS: [Action; 7] = [
        Action::Clockwise,
        Action::Anticlockwise,
        Action::ClockwiseX,
        Action::AnticlockwiseX,
        Action::ClockwiseY,
        Action::AnticlockwiseY,
        Action::Flip,
    ];
    pub const WALLS: [Action; 3] = [Action::WallLeft, Action::WallFloor, Action::WallRight];

    pub fn step(self) -> Option<Cell> {
        let (x, z) = match self {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            Action::Near => (0, -1),
            Action::Far => (0, 1),
            _ => return None,
        };
        Some(Cell { x, y: 0, z })
    }

    pub fn turn(self) -> Option<(Axis, Turn)> {
        Some(match self {
            Action::Clockwise => (Axis::Z, Turn::Clockwise),
            Action::Anticlockwise => (Axis::Z, Turn::Anticlockwise),
            Action::Flip => (Axis::Z, Turn::Half),
            Action::ClockwiseX => (Axis::X, Turn::Clockwise),
            Action::AnticlockwiseX => (Axis::X, Turn::Anticlockwise),
            Action::ClockwiseY => (Axis::Y, Turn::Clockwise),
            Action::AnticlockwiseY => (Axis::Y, Turn::Anticlockwise),
            _ => return None,
        })
    }

    pub fn wall(self) -> Option<Wall> {
        Action::WALLS.iter().position(|&action| action == self).map(|index| Wall::ALL[index])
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

    pub fn by(self, player: u8) -> Input {
        Input { player, ..self }
    }

    pub fn tap(action: Action) -> [Input; 2] {
        [Input::press(action), Input::release(action)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Input(Input),
    /// The player changed their settings in the pause.
    Handling(Handling),
    /// In a room: for this player's field alone.
    Order(u8, Order),
}

/// A room's fields touch only through these, so each can be played by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// An attack of so many rows arrives.
    Garbage(u8),
    Handling(Handling),
    Stop {
        has_won: bool,
    },
}

impl Command {
    pub fn by(self, player: u8) -> Command {
        match self {
            Command::Input(input) => Command::Input(input.by(player)),
            Command::Handling(handling) => Command::Order(player, Order::Handling(handling)),
            Command::Order(_, order) => Command::Order(player, order),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub at_ms: Millis,
    pub command: Command,
}

/// Inputs in time order, and the moment when they are over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub steps: Vec<Step>,
    pub end_ms: Millis,
}
