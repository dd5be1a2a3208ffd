//! One finger on the field, turned into taps of actions.
//!
//! Its path is cut into short strokes, and each stroke counts either sideways or down, never both.
//! So the drift of a downward swipe adds up to nothing, while a finger that really turns a corner
//! can still tuck a piece.

use macroquad::math::Vec2;

use super::Control;
use crate::rules::Action;

/// A finger that strays less than this many points is tapping.
const TAP_SLOP: f32 = 10.0;
const TAP_SECONDS: f32 = 0.5;
const STROKE_POINTS: f32 = 9.0;
/// The first step comes early, so that the piece stays under the finger.
const FIRST_STEP_CELLS: f32 = 0.65;
/// A flick covers this many points in its last moments.
const FLICK_POINTS: f32 = 44.0;
const FLICK_SECONDS: f32 = 0.11;
const SMALLEST_CELL_POINTS: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Feel {
    /// A cell's size on screen, in points.
    pub cell: f32,
    /// At 1, the piece moves as far as the finger.
    pub sensitivity: f32,
    /// A tap left of this turns anticlockwise.
    pub anticlockwise_until_x: f32,
}

#[derive(Clone, Debug)]
pub struct Swipe {
    feel: Feel,
    start: (f32, Vec2),
    /// Times and places, back to the last one that is too old for a flick.
    recent: Vec<(f32, Vec2)>,
    stroke_start: Vec2,
    /// Cells gone sideways since the last downward stroke, and the steps taken for them.
    across: (f32, i32),
    down_cells: f32,
    has_strayed: bool,
    has_gone_down: bool,
}

impl Swipe {
    pub fn begin(at: Vec2, now: f32, feel: Feel) -> Swipe {
        Swipe {
            feel,
            start: (now, at),
            recent: vec![(now, at)],
            stroke_start: at,
            across: (0.0, 0),
            down_cells: 0.0,
            has_strayed: false,
            has_gone_down: false,
        }
    }

    pub fn moved(&mut self, at: Vec2, now: f32, actions: &mut Vec<Action>) {
        self.recent.push((now, at));
        let stale = self.recent.iter().filter(|&&(time, _)| time <= now - FLICK_SECONDS).count();
        self.recent.drain(..stale.saturating_sub(1));
        self.has_strayed |= at.distance(self.start.1) > TAP_SLOP;
        let stroke = at - self.stroke_start;
        if !self.has_strayed || stroke.length() < STROKE_POINTS {
            return;
        }
        self.stroke_start = at;
        let cells = stroke * self.feel.sensitivity / self.feel.cell.max(SMALLEST_CELL_POINTS);
        // Once it has gone down, it takes a clearly level stroke to count as sideways.
        if stroke.x.abs() > stroke.y.abs() * if self.has_gone_down { 2.0 } else { 1.0 } {
            self.go_across(cells.x, actions);
        } else {
            self.across = (0.0, 0);
            self.down_cells = (self.down_cells + cells.y).max(0.0);
            actions.extend(std::iter::repeat_n(Action::Down, self.down_cells as usize));
            self.has_gone_down |= self.down_cells >= 1.0;
            self.down_cells = self.down_cells.fract();
        }
    }

    fn go_across(&mut self, cells: f32, actions: &mut Vec<Action>) {
        let (gone, steps) = &mut self.across;
        *gone += cells;
        self.down_cells = 0.0;
        let threshold = if self.has_gone_down { 0.9 } else { FIRST_STEP_CELLS };
        while (*gone - *steps as f32).abs() >= threshold {
            let rightwards = *gone > *steps as f32;
            *steps += if rightwards { 1 } else { -1 };
            actions.push(if rightwards { Action::Right } else { Action::Left });
        }
    }

    pub fn lifted(&mut self, at: Vec2, now: f32, actions: &mut Vec<Action>) {
        self.moved(at, now, actions);
        let lately = (at - self.recent[0].1) * self.feel.sensitivity;
        if !self.has_strayed && now - self.start.0 < TAP_SECONDS {
            actions.push(if at.x < self.feel.anticlockwise_until_x {
                Action::Anticlockwise
            } else {
                Action::Clockwise
            });
        } else if lately.y.abs() > FLICK_POINTS.max(lately.x.abs()) {
            actions.push(if lately.y > 0.0 { Action::Drop } else { Action::Hold });
        }
    }
}

/// One finger on a pit. It steers in all four directions, and a tap turns.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    cell: f32,
    start: (f32, Vec2),
    steps: Vec2,
    has_strayed: bool,
}

impl Drag {
    pub fn begin(at: Vec2, now: f32, feel: Feel) -> Drag {
        Drag {
            cell: feel.cell.max(2.0 * SMALLEST_CELL_POINTS) / feel.sensitivity,
            start: (now, at),
            steps: Vec2::ZERO,
            has_strayed: false,
        }
    }

    pub fn moved(&mut self, at: Vec2, controls: &mut Vec<Control>) {
        self.has_strayed |= at.distance(self.start.1) > TAP_SLOP;
        let ways = [
            (Vec2::X, Control::Right),
            (Vec2::NEG_X, Control::Left),
            (Vec2::Y, Control::Down),
            (Vec2::NEG_Y, Control::Up),
        ];
        while let Some((way, control)) = ways
            .into_iter()
            .find(|(way, _)| ((at - self.start.1) / self.cell - self.steps).dot(*way) >= FIRST_STEP_CELLS)
        {
            self.steps += way;
            controls.push(control);
        }
    }

    pub fn is_a_tap(&self, now: f32) -> bool {
        !self.has_strayed && now - self.start.0 < TAP_SECONDS
    }
}

#[cfg(test)]
mod tests {
    use Action::*;
    use macroquad::math::vec2;

    use super::*;

    const FEEL: Feel = Feel { cell: 30.0, sensitivity: 1.0, anticlockwise_until_x: -1000.0 };

    /// Each leg is cells right, cells down and seconds, sampled 120 times a second.
    fn swipe(feel: Feel, legs: &[(f32, f32, f32)]) -> Vec<Action> {
        let (mut at, mut now, mut actions) = (Vec2::ZERO, 0.0, Vec::new());
        let mut swipe = Swipe::begin(at, now, feel);
        for &(x, y, seconds) in legs {
            let samples = (seconds * 120.0).ceil();
            for _ in 0..samples as usize {
                (at, now) = (at + vec2(x, y) * 30.0 / samples, now + seconds / samples);
                swipe.moved(at, now, &mut actions);
            }
        }
        swipe.lifted(at, now, &mut actions);
        actions
    }

    #[test]
    fn a_tap_turns_and_a_long_rest_does_not() {
        assert_eq!(swipe(FEEL, &[(0.2, 0.1, 0.1)]), [Clockwise]);
        assert_eq!(swipe(Feel { anticlockwise_until_x: 50.0, ..FEEL }, &[]), [Anticlockwise]);
        assert_eq!(swipe(FEEL, &[(0.0, 0.0, 1.0)]), []);
    }

    #[test]
    fn the_piece_follows_the_finger_cell_by_cell_and_back() {
        assert_eq!(swipe(FEEL, &[(3.0, 0.8, 0.5), (-2.0, 0.0, 0.3)]), [Right, Right, Right, Left, Left]);
        assert_eq!(swipe(Feel { sensitivity: 2.0, ..FEEL }, &[(-2.0, 0.0, 0.1)]), [Left; 4]);
    }

    #[test]
    fn a_slow_drag_lowers_and_a_flick_drops_or_holds() {
        assert_eq!(swipe(FEEL, &[(0.0, 4.4, 1.0)]), [Down; 4]);
        assert_eq!(swipe(FEEL, &[(0.0, 3.4, 0.1)]), [Down, Down, Down, Drop]);
        assert_eq!(swipe(FEEL, &[(0.0, 3.4, 0.1), (0.0, 0.0, 0.2)]), [Down; 3]);
        assert_eq!(swipe(FEEL, &[(0.5, -3.0, 0.1)]), [Hold]);
    }

    #[test]
    fn a_downward_swipe_never_slips_a_column() {
        for seconds in [0.05, 0.15, 0.5, 2.0] {
            let straight = [(1.2, 8.0, seconds)];
            let hooked_at_the_start = [(0.5, 0.3, seconds / 8.0), (0.7, 7.7, seconds)];
            let hooked_at_the_end = [(0.0, 7.0, seconds), (-1.2, 1.0, seconds / 4.0)];
            for legs in [&straight[..], &hooked_at_the_start, &hooked_at_the_end] {
                assert!(swipe(FEEL, legs).iter().all(|action| matches!(action, Down | Drop)), "{legs:?}");
            }
        }
    }

    #[test]
    fn a_finger_that_turns_a_corner_tucks() {
        assert_eq!(swipe(FEEL, &[(0.0, 2.4, 0.5), (1.4, 0.0, 0.3)]), [Down, Down, Right]);
    }
}
