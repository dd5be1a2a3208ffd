//! Fingers during play: swipes, or the on-screen buttons. A mouse swipes too.

use super::layout::Layout;
use crate::app::context::Context;
use crate::app::input::{Feel, Phase, Pointer, Swipe, TouchButtons};
use crate::profile::{Settings, TapTurns, TouchScheme};
use crate::rules::{Input, Ruleset};

#[derive(Default)]
pub struct Touch {
    /// Each with the count of pieces when it began: a finger serves one piece only.
    swipes: Vec<(Swipe, u32)>,
    buttons: TouchButtons,
    fingers: Vec<Option<u64>>,
    cell: f32,
    middle_x: f32,
    now: f32,
}

impl Touch {
    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds;
    }

    pub fn show(&mut self, cx: &mut Context, layout: &Layout, rules: &Ruleset) {
        (self.cell, self.middle_x) = (layout.camera.cell, layout.camera.covers.center().x);
        if let Some(clusters) = layout.touch_buttons {
            self.buttons.show(&mut cx.ui, clusters, rules, cx.profile.settings.left_handed);
        }
    }

    pub fn follows(&self, finger: Option<u64>) -> bool {
        self.fingers.contains(&finger)
    }

    pub fn let_go(&mut self) {
        self.swipes.clear();
        self.fingers.clear();
        self.buttons.let_go();
    }

    pub fn point(&mut self, pointer: Pointer, pieces: u32, settings: &Settings) -> Vec<Input> {
        let Pointer { finger, phase, at } = pointer;
        self.fingers.retain(|&own| own != finger);
        self.fingers.extend(matches!(phase, Phase::Down | Phase::Moved).then_some(finger));
        let mut inputs = Vec::new();
        if settings.touch_scheme == TouchScheme::Buttons && finger.is_some() {
            self.buttons.point(pointer, &mut inputs);
            return inputs;
        }
        let mut actions = Vec::new();
        self.swipes.retain(|(_, began_at)| *began_at == pieces);
        let swipe = self.swipes.iter().position(|(swipe, _)| swipe.finger == finger).map(|at| self.swipes.remove(at).0);
        match (phase, swipe) {
            (Phase::Down, _) => {
                let anticlockwise_until_x =
                    if settings.tap_turns == TapTurns::BySide { self.middle_x } else { f32::MIN };
                let feel =
                    Feel { cell: self.cell, sensitivity: settings.sensitivity as f32 / 100.0, anticlockwise_until_x };
                self.swipes.push((Swipe::begin(finger, at, self.now, feel), pieces));
            }
            (Phase::Moved, Some(mut swipe)) => {
                swipe.moved(at, self.now, &mut actions);
                self.swipes.push((swipe, pieces));
            }
            (Phase::Up, Some(swipe)) => swipe.lifted(at, self.now, &mut actions),
            _ => {}
        }
        actions.into_iter().flat_map(Input::tap).collect()
    }
}
