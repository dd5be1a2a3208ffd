//! What signals mean in a menu. These keys are fixed, so that no rebinding can lock a player out.

use macroquad::math::Vec2;

use super::{Held, Phase, Pointer, Signal};
use crate::app::ui::Intent;
use crate::profile::{Device, Key};

const FIRST_REPEAT_SECONDS: f32 = 0.35;
const REPEAT_SECONDS: f32 = 0.06;
/// A touchpad sends a flood of small wheel events.
const WHEEL_REST_SECONDS: f32 = 0.3;

#[derive(Debug, Default)]
pub struct MenuKeys {
    /// The direction key that is down, and the seconds until it acts again.
    repeating: Option<(Key, Intent, f32)>,
    /// The one pointer that is pressing something.
    pressing: Option<Option<u64>>,
    wheel_rest: f32,
}

impl MenuKeys {
    pub fn intent(&mut self, signal: &Signal) -> Option<Intent> {
        match *signal {
            Signal::Key { key, pressed: true, .. } => {
                let intent = meaning(key)?;
                self.repeating = matches!(intent, Intent::Move(_)).then_some((key, intent, FIRST_REPEAT_SECONDS));
                Some(intent)
            }
            Signal::Escape { pressed: true } | Signal::Back { pressed: true } => Some(Intent::Back),
            Signal::Pointer(pointer) => self.point(pointer),
            Signal::Wheel(turn) if turn != 0.0 && self.wheel_rest <= 0.0 => {
                self.wheel_rest = WHEEL_REST_SECONDS;
                Some(Intent::Page(turn.signum() as i32))
            }
            Signal::Focus(false) => self.pressing.take().map(|_| Intent::Cancel),
            _ => None,
        }
    }

    fn point(&mut self, Pointer { finger, phase, at }: Pointer) -> Option<Intent> {
        match (phase, self.pressing == Some(finger)) {
            (Phase::Down, _) => {
                self.pressing = Some(finger);
                Some(Intent::Press(at))
            }
            (Phase::Moved, true) => Some(Intent::Drag(at)),
            (Phase::Moved, false) => finger.is_none().then_some(Intent::Hover(at)),
            (Phase::Up, true) => self.pressing.take().map(|_| Intent::Release(at)),
            (Phase::Cancelled, true) => self.pressing.take().map(|_| Intent::Cancel),
            (Phase::Up | Phase::Cancelled, false) => None,
        }
    }

    pub fn repeat(&mut self, seconds: f32, held: &Held) -> Option<Intent> {
        self.wheel_rest -= seconds;
        self.repeating = self.repeating.filter(|&(key, ..)| held.has(key));
        let (_, intent, wait) = self.repeating.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_SECONDS;
            *intent
        })
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }
}

pub fn is_menu_key(signal: &Signal) -> bool {
    matches!(signal, Signal::Key { key, .. } if meaning(*key).is_some())
}

fn meaning(key: Key) -> Option<Intent> {
    Some(match (key.device, key.name()) {
        (_, "Left" | "StickLeft") => Intent::Move(Vec2::NEG_X),
        (_, "Right" | "StickRight") => Intent::Move(Vec2::X),
        (_, "Up" | "StickUp") => Intent::Move(Vec2::NEG_Y),
        (_, "Down" | "StickDown") => Intent::Move(Vec2::Y),
        (_, "Enter" | "KpEnter" | "Space" | "Start") | (Device::Pad, "A") => Intent::Confirm,
        (_, "Backspace") | (Device::Pad, "B") => Intent::Back,
        (_, "Tab") => Intent::Next,
        (_, "PageUp" | "LB") => Intent::Page(-1),
        (_, "PageDown" | "RB") => Intent::Page(1),
        _ => return None,
    })
}
