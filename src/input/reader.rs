//! Collects the framework's events in the order that they happened. Polling would lose that order,
//! and any tap that starts and ends inside one frame.

use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::time::{get_frame_time, get_time};

use super::{InputEvent, KeyDevice, Phase, Pointer};
use crate::base::named::Named;
use crate::platform::{PadButton, PadState, Pads};

const FLICKER_SECONDS: f32 = 0.25;
/// The first frames are slow, while the shaders are compiled.
const STARTING_SECONDS: f64 = 3.0;

pub struct InputReader {
    subscriber: usize,
    pads: Pads,
    pad_states: Vec<Option<PadState>>,
    in_focus: bool,
    signals: Vec<InputEvent>,
}

impl InputReader {
    pub fn new() -> InputReader {
        simulate_mouse_with_touch(false);
        InputReader {
            subscriber: register_input_subscriber(),
            pads: Pads::open(),
            pad_states: Vec::new(),
            in_focus: true,
            signals: Vec::new(),
        }
    }

    /// Positions are in physical pixels.
    pub fn read(&mut self) -> impl Iterator<Item = InputEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        if get_frame_time() < FLICKER_SECONDS || get_time() < STARTING_SECONDS {
            remove_flickers(&mut self.signals);
        }

        self.has_pad_news();
        self.signals.drain(..)
    }

    pub fn has_pad_news(&mut self) -> bool {
        let InputReader { pads, pad_states, in_focus, signals, .. } = self;
        pads.poll(|pad, state| {
            pad_states.resize(pad_states.len().max(pad + 1), None);
            let before = std::mem::replace(&mut pad_states[pad], state);
            for &button in PadButton::ALL {
                let [was, pressed] = [before, state].map(|state| state.is_some_and(|state| state.is_down(button)));
                // A pad is heard by every program at once, and may be meant for another.
                let key = KeyDevice::Pad.key(button.name()).filter(|_| was != pressed && (*in_focus || !pressed));
                signals.extend(key.map(|key| InputEvent::Key { key, pad, pressed }));
            }
            if before.is_some() != state.is_some() {
                signals.push(InputEvent::Plugged { pad, connected: state.is_some() });
            }
        });
        !self.signals.is_empty()
    }

    fn key(&mut self, code: KeyCode, pressed: bool) {
        let signal = match code {
            KeyCode::Escape => Some(InputEvent::Escape { pressed }),
            KeyCode::Back => Some(InputEvent::Back { pressed }),
            _ => KeyDevice::Keyboard.key(&format!("{code:?}")).map(|key| InputEvent::Key { key, pad: 0, pressed }),
        };
        if pressed {
            self.set_focus(true);
        }
        self.signals.extend(signal);
    }

    fn point(&mut self, finger: Option<u64>, phase: Phase, x: f32, y: f32) {
        if phase == Phase::Down {
            self.set_focus(true);
        }
        self.signals.push(InputEvent::Pointer(Pointer { finger, phase, at: vec2(x, y) }));
    }

    /// A press also counts as regaining the focus: macOS reports a moved window as a loss, and
    /// never takes that back.
    fn set_focus(&mut self, in_focus: bool) {
        if std::mem::replace(&mut self.in_focus, in_focus) != in_focus {
            self.signals.push(InputEvent::Focus(in_focus));
        }
    }
}

/// X11 takes the focus and gives it straight back when it changes how it assigns it.
fn remove_flickers(signals: &mut Vec<InputEvent>) {
    while let Some(at) = signals.windows(2).position(|pair| pair == [InputEvent::Focus(false), InputEvent::Focus(true)])
    {
        signals.drain(at..at + 2);
    }
}

impl EventHandler for InputReader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.key(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(None, Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(None, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(None, Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.signals.push(InputEvent::Wheel(-y));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.point(Some(id), phase, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.set_focus(false);
    }

    fn window_restored_event(&mut self) {
        self.set_focus(true);
    }
}

#[test]
fn a_flicker_of_the_focus_is_dropped_wherever_it_falls_in_a_frame() {
    let [lost, back, key] = [InputEvent::Focus(false), InputEvent::Focus(true), InputEvent::Escape { pressed: true }];
    let mut signals = vec![lost, back, key, lost, back, key, lost];
    remove_flickers(&mut signals);
    assert_eq!(signals, [key, key, lost]);
}
