//! Whose key or button a signal is, and what it does in this game.

use super::hints;
use crate::input::{Control, InputDevice, InputEvent, Key, KeyDevice, Keymap, PressSource};
use crate::rules::Match;
use crate::screens::context::Context;
use crate::screens::stage::Stage;

/// The player and the control. People who share a game each have a part of the keyboard, and a pad
/// in the order that they were plugged in.
pub fn meaning(cx: &Context, play: &Match, key: Key, pad: usize) -> Option<(u8, Control)> {
    let (settings, people) = (&cx.profile.settings, play.roster().people);
    let own = settings.bindings(Keymap::of(play.rules(), key.device)).control(key);
    if people == 1 || key.device == KeyDevice::Pad {
        let rank = cx.pads.iter().position(|&known| known == pad).unwrap_or(0);
        return own.map(|control| (rank as u8 % people, control));
    }
    let mut parts = Keymap::shared_by(people).iter().zip(0..);
    // Restart is left out, because it lies among the players' keys.
    let shared = parts.find_map(|(&keymap, player)| Some((player, settings.bindings(keymap).control(key)?)));
    shared.or(own.filter(|&control| control == Control::Pause).map(|control| (0, control)))
}

pub fn pressed(cx: &Context, play: &Match, signal: &InputEvent) -> Option<Control> {
    let &InputEvent::Key { key, pad, pressed: true } = signal else { return None };
    meaning(cx, play, key, pad).map(|(_, control)| control)
}

pub fn give(cx: &mut Context, stage: &mut Stage, signal: &InputEvent) {
    let &InputEvent::Key { key, pad, pressed } = signal else { return };
    match meaning(cx, stage.session.play(), key, pad).filter(|_| pressed) {
        Some((player, control)) => {
            hints::learn(cx, control);
            stage.press(PressSource::Key { key, pad }, player, control);
        }
        None => stage.session.release(PressSource::Key { key, pad }),
    }
}

/// The keymap of one player alone, on what they used last.
pub fn keymap(cx: &Context, play: &Match) -> Keymap {
    Keymap::of(play.rules(), if cx.device == InputDevice::Pad { KeyDevice::Pad } else { KeyDevice::Keyboard })
}

/// The first key of each control.
pub fn names(cx: &Context, keymap: Keymap, controls: &[Control]) -> String {
    let keys = controls.iter().filter_map(|&control| cx.profile.settings.bindings(keymap).keys(control).next());
    keys.map(|key| crate::messages::key_name(key, cx.ui.text)).collect::<Vec<String>>().join(" ")
}
