//! How a field is turned on the screen, and so what each control means in it.

use super::Control;
use crate::base::named::Named;
use crate::rules::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlFrame {
    /// Turned this many quarters clockwise, so at 1 its floor is on the left.
    Flat { quarters: usize },
    /// The camera faces the far, right, near or left side: 0 to 3.
    Pit { side: usize, overhead: bool },
}

/// Clockwise round the screen.
const DIRECTIONS: [Control; 4] = [Control::Up, Control::Right, Control::Down, Control::Left];
const IN_A_TROUGH: [Action; 4] = [Action::Clockwise, Action::Right, Action::Soft, Action::Left];
const TOWARDS_SIDE: [Action; 4] = [Action::Far, Action::Right, Action::Near, Action::Left];
const CLOCKWISE_FROM_SIDE: [Action; 4] =
    [Action::Anticlockwise, Action::ClockwiseX, Action::Clockwise, Action::AnticlockwiseX];

impl ControlFrame {
    /// `None` for the controls that are not the game's own.
    pub fn action(self, control: Control) -> Option<Action> {
        let direction = DIRECTIONS.iter().position(|&direction| direction == control);
        let (side, overhead) = match (self, direction) {
            (ControlFrame::Flat { quarters }, Some(direction)) => {
                return Some(IN_A_TROUGH[(direction + 4 - quarters) % 4]);
            }
            (ControlFrame::Pit { side, .. }, Some(direction)) => return Some(TOWARDS_SIDE[(direction + side) % 4]),
            (ControlFrame::Flat { .. }, None) => return Action::from_name(control.name()),
            (ControlFrame::Pit { side, overhead }, None) => (side, overhead),
        };
        let seen_from = |direction: usize| CLOCKWISE_FROM_SIDE[(direction + side) % 4];
        Some(match (control, overhead) {
            (Control::TiltUp, _) => seen_from(1),
            (Control::TiltDown, _) => seen_from(3),
            (Control::SpinLeft, true) | (Control::Anticlockwise, false) => seen_from(0),
            (Control::SpinRight, true) | (Control::Clockwise, false) => seen_from(2),
            (Control::SpinLeft, false) | (Control::Clockwise, true) => Action::ClockwiseY,
            (Control::SpinRight, false) | (Control::Anticlockwise, true) => Action::AnticlockwiseY,
            _ => return Action::from_name(control.name()),
        })
    }
}
