//! What the game does on learning the keyboard's layout.

use super::state::App;
use crate::base::named::Named;
use crate::i18n::{Language, Text};
use crate::input::{Bindings, Key, KeyCaps, KeyDevice, Keymap};
use crate::messages::key_name;
use crate::settings::Settings;

impl App {
    /// A key whose letter the font lacks goes by its US name.
    pub(super) fn learn_key_cap(&mut self, key: Key, letter: char) {
        let is_legible = self.canvas.ui.metrics.has(letter) && letter != ' ';
        self.services.devices.key_caps.set(key, is_legible.then_some(letter));
    }
}

/// On X11, bindings were once saved by what a key prints. Those that the player chose move to the
/// places of those letters, once, and so stay on the same keys.
pub fn move_bindings_to_places(settings: &mut Settings, caps: &KeyCaps) {
    let is_chosen = |keymap: Keymap| *settings.bindings(keymap) != Bindings::standard(keymap);
    // Those that share the keyboard move together, or they could come to share a key.
    let moves = |keymap: Keymap| {
        let shares = Keymap::SHARED.contains(&keymap) && Keymap::SHARED.into_iter().any(is_chosen);
        keymap.device() == KeyDevice::Keyboard && !settings.keys_by_place && (is_chosen(keymap) || shares)
    };
    let moving: Vec<Keymap> = Keymap::ALL.iter().copied().filter(|&keymap| moves(keymap)).collect();
    let place_of = |key: Key| {
        let us_name = key_name(key, &KeyCaps::default(), Text::of(Language::English));
        us_name.parse().ok().filter(|_| key.prints()).and_then(|letter| caps.key_printing(letter)).unwrap_or(key)
    };
    for keymap in moving {
        let before = *settings.bindings(keymap);
        for control in keymap.controls() {
            settings.bindings_mut(keymap).set(control, before.keys(control).map(place_of));
        }
        settings.keys_by_place = true;
    }
}
