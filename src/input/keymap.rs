//! The sets of bindings: one for each kind of game and device, and some for a shared keyboard.

use super::KeyDevice;
use crate::base::named::named_enum;
use crate::input::Control::{self, *};

named_enum! {
    /// Each name is a section of the settings file.
    pub enum Keymap {
        Keys = "keys",
        Pad = "pad",
        PitKeys = "pit_keys",
        PitPad = "pit_pad",
        TriadKeys = "triad_keys",
        TriadPad = "triad_pad",
        LeftKeys = "left_keys",
        MiddleKeys = "middle_keys",
        RightKeys = "right_keys",
        LeftPitKeys = "left_pit_keys",
        RightPitKeys = "right_pit_keys",
    }
}

/// A control, its default keys, and its default pad buttons.
type Defaults = &'static [(Control, &'static str, &'static str)];

const SIDEWAYS: Defaults = &[(Left, "Left", "Left StickLeft"), (Right, "Right", "Right StickRight")];
const UP_AND_DOWN: Defaults = &[(Up, "Up", "Up StickUp"), (Down, "Down", "Down StickDown")];
const SCREEN: Defaults = &[(Coach, "H", "RS"), (Pause, "P", "Start"), (Restart, "R", "Select")];
const FLAT: Defaults = &[
    (Soft, "Down", "Down StickDown"),
    (Drop, "Space", "Up"),
    (Clockwise, "Up X", "A"),
    (Anticlockwise, "Z", "B"),
    (Flip, "A", "Y"),
    (Hold, "C LeftShift", "LB RB"),
    (Sonic, "S", "X"),
    (Undo, "Backspace U", "LT"),
];
/// They work once a trough has unfolded. The turns have the pit's keys.
const IN_DEPTH: Defaults =
    &[(Far, "E", "LookUp"), (Near, "D", "LookDown"), (SpinLeft, "W", "LookLeft"), (TiltUp, "Q", "RT")];
const PIT: Defaults = &[
    (Drop, "Space", "A"),
    (Soft, "LeftShift", "LS"),
    (TiltUp, "Q", "LT"),
    (TiltDown, "A", "RT"),
    (SpinLeft, "W", "LB"),
    (SpinRight, "S", "RB"),
    (Anticlockwise, "E", "X"),
    (Clockwise, "D", "B"),
    (Hold, "C", "Y"),
    (Camera, "V Tab", "LookUp"),
    (OrbitLeft, "Z", "LookLeft"),
    (OrbitRight, "X", "LookRight"),
    (SeeThrough, "F", "LookDown"),
];
const TRIAD: Defaults = &[
    (Drop, "Space", "X RT"),
    (Clockwise, "X", "A"),
    (Anticlockwise, "Z", "B"),
    (Flip, "A", "Y"),
    (WallLeft, "Key1", "LookLeft"),
    (WallFloor, "Key2", "LookDown"),
    (WallRight, "Key3", "LookRight"),
    (NextWall, "Tab", "RB"),
    (PreviousWall, "GraveAccent", "LB"),
];
const SHARED_CONTROLS: [Control; 7] = [Left, Right, Up, Down, Drop, Anticlockwise, Hold];
const SHARED_PIT_CONTROLS: [Control; 9] = [Left, Right, Up, Down, Drop, TiltUp, SpinLeft, Clockwise, Hold];

impl Keymap {
    pub const SHARED: [Keymap; 3] = [Keymap::LeftKeys, Keymap::MiddleKeys, Keymap::RightKeys];
    const SHARED_IN_PITS: [Keymap; 2] = [Keymap::LeftPitKeys, Keymap::RightPitKeys];

    /// All that are used at once with it, where it is a part of a keyboard.
    pub fn sharers(self) -> &'static [Keymap] {
        let groups: [&[Keymap]; 2] = [&Keymap::SHARED, &Keymap::SHARED_IN_PITS];
        groups.into_iter().find(|group| group.contains(&self)).unwrap_or_default()
    }

    /// Each player's part of a shared keyboard, in a game for which one player would use this.
    pub fn shared_by(self, people: u8) -> &'static [Keymap] {
        match (self, people) {
            (Keymap::PitKeys, _) => &Keymap::SHARED_IN_PITS,
            (_, 2) => &[Keymap::LeftKeys, Keymap::RightKeys],
            _ => &Keymap::SHARED,
        }
    }

    pub fn device(self) -> KeyDevice {
        if matches!(self, Keymap::Pad | Keymap::PitPad | Keymap::TriadPad) {
            KeyDevice::Pad
        } else {
            KeyDevice::Keyboard
        }
    }

    /// Those that the first release's settings files do not name.
    pub fn later_controls(self) -> impl Iterator<Item = Control> {
        let later = if matches!(self, Keymap::Keys | Keymap::Pad) { IN_DEPTH } else { &[] };
        later.iter().map(|&(control, ..)| control)
    }

    pub fn controls(self) -> Vec<Control> {
        self.defaults().into_iter().map(|(control, _)| control).collect()
    }

    pub(super) fn defaults(self) -> Vec<(Control, &'static str)> {
        let paired =
            |controls: &[Control], names: &'static str| controls.iter().copied().zip(names.split(' ')).collect();
        let shared = |names: &'static str| paired(&SHARED_CONTROLS, names);
        let parts = match self {
            Keymap::Keys | Keymap::Pad => [SIDEWAYS, FLAT, IN_DEPTH, SCREEN],
            Keymap::PitKeys | Keymap::PitPad => [SIDEWAYS, UP_AND_DOWN, PIT, SCREEN],
            Keymap::TriadKeys | Keymap::TriadPad => [SIDEWAYS, UP_AND_DOWN, TRIAD, SCREEN],
            Keymap::LeftKeys => return shared("A D W S Space Q E"),
            Keymap::MiddleKeys => return shared("J L I K H U O"),
            Keymap::RightKeys => return shared("Left Right Up Down Enter Slash RightShift"),
            Keymap::LeftPitKeys => return paired(&SHARED_PIT_CONTROLS, "A D W S Space Q E R F"),
            Keymap::RightPitKeys => {
                return paired(&SHARED_PIT_CONTROLS, "Left Right Up Down Enter Comma Period Slash RightShift");
            }
        };
        let mut defaults = Vec::new();
        for (control, keys, buttons) in parts.concat() {
            match self.device() {
                KeyDevice::Keyboard => defaults.push((control, keys)),
                KeyDevice::Pad => defaults.push((control, buttons)),
            }
        }
        defaults
    }
}
