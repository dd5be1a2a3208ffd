//! Which keys are down. The framework's own record goes wrong when one is released out of focus.

use super::{InputEvent, Key, PressSource};

/// Each is the event that pressed it.
#[derive(Debug, Default)]
pub struct HeldKeys(Vec<InputEvent>);

impl HeldKeys {
    /// Returns false for the system's auto-repeat, which is not a new press.
    pub fn note(&mut self, event: &InputEvent) -> bool {
        let press = match *event {
            InputEvent::Key { key, pad, .. } => InputEvent::Key { key, pad, pressed: true },
            InputEvent::Escape { .. } => InputEvent::Escape { pressed: true },
            InputEvent::Back { .. } => InputEvent::Back { pressed: true },
            InputEvent::Focus(false) => {
                self.0.clear();
                return true;
            }
            _ => return true,
        };
        let is_press = *event == press;
        let is_repeat = is_press && self.0.contains(&press);
        self.0.retain(|held| *held != press);
        if is_press {
            self.0.push(press);
        }
        !is_repeat
    }

    /// Each with its pad.
    pub fn keys(&self) -> impl Iterator<Item = (Key, usize)> {
        self.0.iter().filter_map(|held| match *held {
            InputEvent::Key { key, pad, .. } => Some((key, pad)),
            _ => None,
        })
    }

    pub fn has(&self, key: Key) -> bool {
        self.keys().any(|(held, _)| held == key)
    }

    pub fn has_paste_modifier(&self) -> bool {
        self.keys().any(|(key, _)| key.name().ends_with("Control") || key.name().ends_with("Super"))
    }

    pub fn is_pressing(&self, source: PressSource) -> bool {
        self.keys().any(|(key, pad)| source == PressSource::Key { key, pad })
    }
}
