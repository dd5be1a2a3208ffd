//! Whose key or button an event is, what it does in this game, and how to name it to the player.

use super::touch::TouchControls;
use crate::arenas::Playfield;
use crate::i18n::{Text, icon};
use crate::input::{Control, InputDevice, InputEvent, Key, KeyDevice, Keymap, PressSource};
use crate::messages::key_name;
use crate::screens::{Devices, Response};
use crate::settings::{Settings, TouchScheme};
use crate::ui::Ui;

/// The player and the control. People who share a game each have a part of the keyboard, and a pad
/// in the order that they were plugged in.
pub fn meaning(
    key: Key,
    pad: usize,
    field: &Playfield,
    settings: &Settings,
    devices: &Devices,
) -> Option<(u8, Control)> {
    let people = field.play().roster().people;
    let own_keymap = [field.info().keymap(key.device)];
    let keymaps = if people == 1 { &own_keymap } else { field.info().keyboard.shared_by(people) };
    let is_bound = |held: Key| keymaps.iter().any(|&keymap| settings.bindings(keymap).control(held).is_some());
    let own = settings.bindings(own_keymap[0]).control(key);
    // The coach ends a game's claim to a record, and a stick that is pushed hard clicks by itself.
    let is_a_slip = own == Some(Control::Coach) && devices.held.is_tilted(key, pad);
    if is_a_slip || devices.held.makes_a_shortcut(key, &is_bound) {
        return None;
    }
    if people == 1 || key.device == KeyDevice::Pad {
        let rank = devices.pads.iter().position(|&known| known == pad).unwrap_or(0);
        return own.map(|control| (rank as u8 % people, control));
    }
    for (player, &keymap) in keymaps.iter().enumerate() {
        if let Some(control) = settings.bindings(keymap).control(key) {
            return Some((player as u8, control));
        }
    }
    // Restart is left out, because it lies among the players' keys.
    (own == Some(Control::Pause)).then_some((0, Control::Pause))
}

pub fn pressed_control(
    event: &InputEvent,
    field: &Playfield,
    settings: &Settings,
    devices: &Devices,
) -> Option<Control> {
    let &InputEvent::Key { key, pad, pressed: true } = event else { return None };
    meaning(key, pad, field, settings, devices).map(|(_, control)| control)
}

/// Presses a control, which then needs no hint.
pub fn press(field: &mut Playfield, devices: &mut Devices, source: PressSource, player: u8, control: Control) {
    let placed_before = field.aim.pieces_placed;
    field.press(source, player, control);
    devices.learn(control);
    if field.aim.pieces_placed > placed_before {
        devices.learn(Control::Point);
    }
}

/// Gives a key's press or release to the game, or a turn of the wheel, or a right click.
pub fn pass_key(event: &InputEvent, field: &mut Playfield, settings: &Settings, devices: &mut Devices) {
    let (key, pad, pressed) = match *event {
        InputEvent::Key { key, pad, pressed } => (key, pad, pressed),
        InputEvent::Wheel(turn) => return field.aim.turn_wheel(turn),
        InputEvent::RightClick => return field.aim.step(1),
        _ => return,
    };
    match meaning(key, pad, field, settings, devices) {
        Some((player, control)) if pressed => press(field, devices, PressSource::Key { key, pad }, player, control),
        _ => field.session.release(PressSource::Key { key, pad }),
    }
}

/// Gives the game an event from any device. Only a pointer can belong to something else.
pub fn steer(
    event: &InputEvent,
    field: &mut Playfield,
    touch: &mut TouchControls,
    ui: &Ui,
    settings: &Settings,
    devices: &mut Devices,
) -> Response {
    if let InputEvent::Pointer(pointer) = *event {
        return Response::taken_if(touch.point(pointer, field, ui, settings, devices));
    }
    pass_key(event, field, settings, devices);
    Response::Taken
}

/// How a player who is alone works the controls, on what they used last.
#[derive(Clone, Copy)]
pub struct KeyGuide<'a> {
    pub settings: &'a Settings,
    pub devices: &'a Devices,
    pub keymap: Keymap,
}

impl<'a> KeyGuide<'a> {
    pub fn new(field: &Playfield, settings: &'a Settings, devices: &'a Devices) -> KeyGuide<'a> {
        let device = if devices.last_used == InputDevice::Pad { KeyDevice::Pad } else { KeyDevice::Keyboard };
        KeyGuide { settings, devices, keymap: field.info().keymap(device) }
    }

    pub fn by_swipes(&self) -> bool {
        self.devices.by_touch() && self.settings.touch_scheme == TouchScheme::Swipes
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        self.settings.bindings(self.keymap).keys(control)
    }

    /// The first key of each control. A stick is named once, before its directions.
    pub fn key_names(&self, controls: &[Control], text: &Text) -> String {
        let mut names = String::new();
        for key in controls.iter().filter_map(|&control| self.keys(control).next()) {
            let name = key_name(key, &self.devices.key_caps, text);
            let same_stick =
                name.rsplit_once(' ').filter(|(stick, _)| key.device == KeyDevice::Pad && names.starts_with(stick));
            names = format!("{names} {}", same_stick.map_or(name.as_str(), |(_, way)| way)).trim_start().into();
        }
        names
    }

    /// Short enough for the control's on-screen button.
    pub fn cap_name(&self, control: Control, text: &Text) -> String {
        let on_a_pad = self.keys(control).next().filter(|key| key.device == KeyDevice::Pad);
        let short = on_a_pad.and_then(|key| text.find(&format!("button_cap.{}", key.name())));
        short.map_or_else(|| self.key_names(&[control], text), String::from)
    }

    /// Their keys, or under a finger their buttons.
    pub fn names(&self, controls: &[Control], text: &Text) -> String {
        if self.devices.by_touch() {
            controls.iter().map(|&control| symbol(control)).collect::<Vec<&str>>().join(" ")
        } else {
            self.key_names(controls, text)
        }
    }
}

/// What is on a control's on-screen button.
pub fn symbol(control: Control) -> &'static str {
    match control {
        Control::Left => "←",
        Control::Right => "→",
        Control::Up | Control::Far => "↑",
        Control::Down | Control::Near => "↓",
        Control::Soft => icon::SOFT,
        Control::Sonic => icon::SONIC,
        Control::Drop => icon::DROP,
        Control::Hold => icon::HOLD,
        Control::Flip => "180",
        Control::Clockwise => icon::CLOCKWISE,
        Control::Anticlockwise => icon::ANTICLOCKWISE,
        Control::TiltUp => icon::TILT_UP,
        Control::TiltDown => icon::TILT_DOWN,
        Control::SpinLeft => icon::SPIN_LEFT,
        Control::SpinRight => icon::SPIN_RIGHT,
        Control::Camera => icon::CAMERA,
        Control::SeeThrough => icon::EYE,
        Control::OrbitLeft => icon::ORBIT_LEFT,
        Control::OrbitRight => icon::ORBIT_RIGHT,
        _ => icon::NEXT,
    }
}
