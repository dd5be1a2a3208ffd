//! Keys, pads, mice and fingers, as one ordered stream of signals.

mod buttons;
mod held;
mod menu_keys;
mod reader;
mod swipe;

pub use buttons::{Cluster, TouchButtons};
pub use held::Held;
use macroquad::math::Vec2;
pub use menu_keys::{MenuKeys, is_menu_key};
pub use reader::Reader;
pub use swipe::{Drag, Feel, Swipe};

use crate::profile::{Device, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Keyboard,
    Pad,
    Touch,
}

/// Something that can hold a control down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Key { key: Key, pad: usize },
    Finger(Option<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// `None` is the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// `pad` tells pads apart, and is 0 for the keyboard.
    Key {
        key: Key,
        pad: usize,
        pressed: bool,
    },
    Escape {
        pressed: bool,
    },
    /// Android's Back.
    Back {
        pressed: bool,
    },
    Pointer(Pointer),
    /// Positive is towards the end of a list.
    Wheel(f32),
    Focus(bool),
    Plugged {
        pad: usize,
        connected: bool,
    },
}

impl Signal {
    /// From physical pixels.
    pub fn in_points(self, scale: f32) -> Signal {
        match self {
            Signal::Pointer(pointer) => Signal::Pointer(Pointer { at: pointer.at / scale, ..pointer }),
            other => other,
        }
    }

    pub fn means(&self) -> Option<Means> {
        match self {
            Signal::Key { key: Key { device: Device::Pad, .. }, pressed: true, .. } => Some(Means::Pad),
            Signal::Key { pressed: true, .. } | Signal::Escape { .. } => Some(Means::Keyboard),
            Signal::Pointer(Pointer { finger: Some(_), .. }) => Some(Means::Touch),
            _ => None,
        }
    }
}
