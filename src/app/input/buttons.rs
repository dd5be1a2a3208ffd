//! On-screen buttons: two clusters of four, for two thumbs at once.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Phase, Pointer};
use crate::app::text::icon;
use crate::app::ui::{Cut, Style, Ui};
use crate::rules::{Action, Input, Ruleset};

/// A press that just misses a button still counts.
const FORGIVEN_POINTS: f32 = 8.0;

#[derive(Debug, Default)]
pub struct TouchButtons {
    buttons: Vec<(Rect, Action, &'static str)>,
    fingers: Vec<(Option<u64>, Action)>,
}

impl TouchButtons {
    /// `clusters` are the left and right ones.
    pub fn show(&mut self, ui: &mut Ui, mut clusters: [Rect; 2], rules: &Ruleset, left_handed: bool) {
        let moving =
            [(Action::Soft, "↓"), (Action::Drop, icon::DROP), (Action::Left, "←"), (Action::Right, "→")].map(Some);
        let turning = [
            if rules.hold {
                Some((Action::Hold, icon::HOLD))
            } else {
                rules.soft_drop_locks.then_some((Action::Sonic, icon::SONIC))
            },
            rules.rotation.has_half_turns().then_some((Action::Flip, "180")),
            Some((Action::Anticlockwise, icon::ANTICLOCKWISE)),
            Some((Action::Clockwise, icon::CLOCKWISE)),
        ];
        if left_handed {
            clusters.reverse();
        }
        self.buttons.clear();
        for (cluster, buttons) in clusters.into_iter().zip([moving, turning]) {
            let places = cluster.rows::<2>(4.0).into_iter().flat_map(|row| row.columns::<2>(4.0));
            self.buttons.extend(
                places.zip(buttons).filter_map(|(rect, button)| button.map(|(action, label)| (rect, action, label))),
            );
        }
        for &(rect, action, label) in &self.buttons {
            ui.key_cap(rect, label, Style::LARGE, self.holds(action));
        }
    }

    /// A thumb may slide between the arrows without lifting. Nothing else is pressed by a slide.
    pub fn point(&mut self, Pointer { finger, phase, at }: Pointer, inputs: &mut Vec<Input>) {
        let before = self.fingers.iter().find(|(own, _)| *own == finger).map(|&(_, action)| action);
        let is_arrow = |action: &Action| matches!(action, Action::Left | Action::Right | Action::Soft);
        let now = match phase {
            Phase::Down => self.action_at(at),
            Phase::Moved => before.filter(is_arrow).and(self.action_at(at).filter(is_arrow)).or(before),
            Phase::Up | Phase::Cancelled => None,
        };
        if now != before {
            self.fingers.retain(|(own, _)| *own != finger);
            self.fingers.extend(now.map(|action| (finger, action)));
            inputs.extend(before.filter(|&action| !self.holds(action)).map(Input::release));
            inputs.extend(now.map(Input::press));
        }
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
    }

    pub fn holds(&self, action: Action) -> bool {
        self.fingers.iter().any(|&(_, held)| held == action)
    }

    fn action_at(&self, at: Vec2) -> Option<Action> {
        let distance = |rect: &Rect| at.distance(at.clamp(rect.point(), vec2(rect.right(), rect.bottom())));
        let nearest = self.buttons.iter().min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)))?;
        (distance(&nearest.0) <= FORGIVEN_POINTS).then_some(nearest.1)
    }
}
