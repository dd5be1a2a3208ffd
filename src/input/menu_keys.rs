//! What signals mean in a menu. These keys are fixed, so that no rebinding can lock a player out.

use macroquad::math::Vec2;

use super::{HeldKeys, InputEvent, Key, KeyDevice, Phase, Pointer};
use crate::ui::MenuAction;

const FIRST_REPEAT_SECONDS: f32 = 0.35;
const REPEAT_SECONDS: f32 = 0.06;
/// A touchpad sends a flood of small wheel events.
const WHEEL_REST_SECONDS: f32 = 0.3;

#[derive(Debug, Default)]
pub struct MenuKeys {
    /// The direction key that is down, and the seconds until it acts again.
    repeating: Option<(Key, MenuAction, f32)>,
    /// The one pointer that is pressing something.
    pressing: Option<Option<u64>>,
    wheel_rest: f32,
}

impl MenuKeys {
    pub fn intent(&mut self, signal: &InputEvent) -> Option<MenuAction> {
        match *signal {
            InputEvent::Key { key, pressed: true, .. } => {
                let intent = meaning(key)?;
                self.repeating = matches!(intent, MenuAction::Move(_)).then_some((key, intent, FIRST_REPEAT_SECONDS));
                Some(intent)
            }
            InputEvent::Escape { pressed: true } | InputEvent::Back { pressed: true } => Some(MenuAction::Back),
            InputEvent::Pointer(pointer) => self.point(pointer),
            InputEvent::Wheel(turn) if turn != 0.0 && self.wheel_rest <= 0.0 => {
                self.wheel_rest = WHEEL_REST_SECONDS;
                Some(MenuAction::Page(turn.signum() as i32))
            }
            InputEvent::Focus(false) => self.pressing.take().map(|_| MenuAction::Cancel),
            _ => None,
        }
    }

    fn point(&mut self, Pointer { finger, phase, at }: Pointer) -> Option<MenuAction> {
        match (phase, self.pressing == Some(finger)) {
            (Phase::Down, _) => {
                self.pressing = Some(finger);
                Some(MenuAction::Press(at))
            }
            (Phase::Moved, true) => Some(MenuAction::Drag(at)),
            (Phase::Moved, false) => finger.is_none().then_some(MenuAction::Hover(at)),
            (Phase::Up, true) => self.pressing.take().map(|_| MenuAction::Release(at)),
            (Phase::Cancelled, true) => self.pressing.take().map(|_| MenuAction::Cancel),
            (Phase::Up | Phase::Cancelled, false) => None,
        }
    }

    pub fn repeat(&mut self, seconds: f32, held: &HeldKeys) -> Option<MenuAction> {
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

pub fn is_menu_key(signal: &InputEvent) -> bool {
    matches!(signal, InputEvent::Key { key, .. } if meaning(*key).is_some())
}

fn meaning(key: Key) -> Option<MenuAction> {
    Some(match (key.device, key.name()) {
        (_, "Left" | "StickLeft") => MenuAction::Move(Vec2::NEG_X),
        (_, "Right" | "StickRight") => MenuAction::Move(Vec2::X),
        (_, "Up" | "StickUp") => MenuAction::Move(Vec2::NEG_Y),
        (_, "Down" | "StickDown") => MenuAction::Move(Vec2::Y),
        (_, "Enter" | "KpEnter" | "Space" | "Start") | (KeyDevice::Pad, "A") => MenuAction::Confirm,
        (_, "Backspace") | (KeyDevice::Pad, "B") => MenuAction::Back,
        (_, "Tab") => MenuAction::Next,
        (_, "PageUp" | "LB") => MenuAction::Page(-1),
        (_, "PageDown" | "RB") => MenuAction::Page(1),
        _ => return None,
    })
}
