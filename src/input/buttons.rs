//! On-screen buttons, in clusters for two thumbs at once.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Control, Phase, Pointer};
use crate::ui::RectLayout;

/// A press that just misses a button still counts.
const FORGIVEN_POINTS: f32 = 8.0;
const GAP_POINTS: f32 = 4.0;

/// Rows of buttons. Each row shares the width between its own.
pub type Cluster<'a> = &'a [&'a [Control]];

#[derive(Debug, Default)]
pub struct TouchButtons {
    pub buttons: Vec<(Rect, Control)>,
    fingers: Vec<(Option<u64>, Control)>,
}

impl TouchButtons {
    pub fn add(&mut self, area: Rect, cluster: Cluster) {
        for (index, controls) in cluster.iter().enumerate() {
            let row = area.row(index, cluster.len(), GAP_POINTS);
            for (place, &control) in controls.iter().enumerate() {
                self.buttons.push((row.column(place, controls.len(), GAP_POINTS), control));
            }
        }
    }

    pub fn follows(&self, finger: Option<u64>) -> bool {
        self.fingers.iter().any(|&(own, _)| own == finger)
    }

    /// If what the finger holds has changed, returns what it holds now. A thumb may slide between
    /// the arrows without lifting, but nothing else is pressed by a slide.
    pub fn point(&mut self, Pointer { finger, phase, at }: Pointer) -> Option<Option<Control>> {
        let before = self.fingers.iter().find(|(own, _)| *own == finger).map(|&(_, control)| control);
        let now = match phase {
            Phase::Down => self.control_at(at),
            Phase::Moved => match (before, self.control_at(at)) {
                (Some(from), Some(to)) if is_arrow(from) && is_arrow(to) => Some(to),
                _ => before,
            },
            Phase::Up | Phase::Cancelled => None,
        };
        self.fingers.retain(|(own, _)| *own != finger);
        if let Some(control) = now {
            self.fingers.push((finger, control));
        }
        (now != before).then_some(now)
    }

    pub fn let_go(&mut self) {
        self.fingers.clear();
    }

    pub fn holds(&self, control: Control) -> bool {
        self.fingers.iter().any(|&(_, held)| held == control)
    }

    fn control_at(&self, at: Vec2) -> Option<Control> {
        let distances = self.buttons.iter().map(|&(rect, control)| (distance_to(rect, at), control));
        let (distance, nearest) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= FORGIVEN_POINTS).then_some(nearest)
    }
}

fn is_arrow(control: Control) -> bool {
    matches!(control, Control::Left | Control::Right | Control::Up | Control::Down | Control::Soft)
}

/// Zero inside the rectangle.
fn distance_to(rect: Rect, at: Vec2) -> f32 {
    let nearest_point = at.max(rect.point()).min(vec2(rect.right(), rect.bottom()));
    at.distance(nearest_point)
}
