//! The pit, with a camera that the player moves.

use macroquad::math::Rect;

use super::hint::{Hint, Shown};
use super::hud_layout::{BAR_HEIGHT, BUTTON_GAP, ROOMY_HEIGHT, THREE_BUTTONS, TWO_BUTTONS};
use super::{ArenaInfo, ArenaView, HudLayout, HudRequest, Overlays, Seating};
use crate::input::Control::{self, *};
use crate::input::{ControlFrame, Keymap};
use crate::render::{self, Look};
use crate::rules::{Action, Match, Ruleset, Size};
use crate::ui::{GAP, RectLayout, TOUCH_SIZE};
use crate::view::{Orbit, PitStyle};

const INFO: ArenaInfo = ArenaInfo {
    field_style: &PitStyle,
    keyboard: Keymap::PitKeys,
    pad: Keymap::PitPad,
    hints: &[
        Hint::STEER,
        Hint::new("soft", &[Soft], Shown::AsExtra),
        Hint::new("drop", &[Drop], Shown::ForKeys),
        Hint::new("hold", &[Hold], Shown::AsExtra),
        Hint::SONIC,
        Hint::UNDO,
        Hint::new("orbit", &[OrbitLeft, OrbitRight], Shown::ForTouchOrAsExtra),
        Hint::COACH,
    ],
    move_buttons_with_swipes: &[&[OrbitLeft, Hold, OrbitRight], &[Soft, Drop]],
    move_buttons: &[&[Hold, Up, Drop], &[Left, Down, Right]],
    always_has_buttons: true,
    replay_keys: &[Left, Up, Down, Right, TiltUp, TiltDown, SpinLeft, SpinRight, Anticlockwise, Clockwise, Drop],
    lines_caption: "figure.layers",
    demo_pace_ms: 1300,
    overlays: Overlays { announcements: 0.3, coach: 0.86, player_names: 0.2 },
};

const GAUGE_WIDTH: f32 = 26.0;
const THUMBS_HIGHEST: f32 = 130.0;

const WIDE_COLUMN_WIDEST: f32 = 200.0;
const WIDE_THUMBS_SHARE: f32 = 0.3;
const WIDE_GAUGE_HIGHEST: f32 = 360.0;
const WIDE_FIGURES_LEAST: f32 = 84.0;
/// The height of the hold and of the previews.
const ROOMY_SLOT: f32 = 104.0;
const CRAMPED_SLOT: f32 = 62.0;

const TALL_WIDEST: f32 = 600.0;
const TALL_THUMBS_SHARE: f32 = 0.17;
const TALL_CLUSTER_WIDEST: f32 = 220.0;
const TALL_HOLD_WIDTH: f32 = 60.0;
const TALL_GAUGE_WIDTH: f32 = 20.0;
const TALL_GAUGE_HIGHEST: f32 = 300.0;

pub struct PitArena {
    orbit: Orbit,
}

impl PitArena {
    pub fn new() -> PitArena {
        PitArena { orbit: Orbit::new(false) }
    }

    fn wide_layout(&self, request: &HudRequest) -> HudLayout {
        let (window, rules) = (request.area, request.rules());
        let column = ((window.w - window.h) / 2.0 - GAP).clamp(THREE_BUTTONS, WIDE_COLUMN_WIDEST);
        let mut area = window.at_most(window.h + 2.0 * (column + GAUGE_WIDTH), window.h);
        let mut left = area.cut_left(column);
        let mut right = area.cut_right(column);
        let is_roomy = window.h > ROOMY_HEIGHT;
        let slot = if is_roomy { ROOMY_SLOT } else { CRAMPED_SLOT };

        let figures = left.take_top(slot.max(WIDE_FIGURES_LEAST), GAP);
        let hold = rules.hold.then(|| left.take_top(slot, GAP));
        let mut tools = right.take_top(TOUCH_SIZE, GAP);
        let pause = tools.take_right(TOUCH_SIZE, BUTTON_GAP);
        let next = (rules.previews > 0).then(|| right.take_top(slot, GAP));
        let gauge = area.cut_left(GAUGE_WIDTH + GAP).right_part(GAUGE_WIDTH);
        let camera = request.camera(self, area.inset(GAP));

        let mut layout = HudLayout::new(Seating { camera, hold, next }, figures, pause);
        let thumbs_height = (window.h * WIDE_THUMBS_SHARE).clamp(TWO_BUTTONS, THUMBS_HIGHEST);
        if request.has_touch_buttons {
            layout.move_buttons = Some(left.cut_bottom(thumbs_height));
        }
        layout.turn_buttons = Some(right.cut_bottom(thumbs_height));
        layout.camera_buttons = Some(tools);
        layout.gauge = Some(gauge.at_most(GAUGE_WIDTH, WIDE_GAUGE_HIGHEST));
        if is_roomy {
            layout.hints = Some(right.pad(0.0, GAP));
            layout.announcements = Some(left.pad(0.0, GAP));
        }
        layout
    }

    fn tall_layout(&self, request: &HudRequest) -> HudLayout {
        let rules = request.rules();
        let mut area = request.area.at_most(TALL_WIDEST, f32::MAX);
        let thumbs_height = (area.h * TALL_THUMBS_SHARE).clamp(TWO_BUTTONS, THUMBS_HIGHEST);
        let thumbs = area.cut_bottom(if request.is_steered { thumbs_height } else { 0.0 });
        let mut bar = area.take_top(BAR_HEIGHT, GAP);
        let pause = bar.take_right(BAR_HEIGHT, GAP);
        let mut strip = area.cut_top(CRAMPED_SLOT);
        let camera_buttons = strip.take_right(TWO_BUTTONS, GAP);
        let hold = rules.hold.then(|| strip.take_left(TALL_HOLD_WIDTH, GAP));
        let next = (rules.previews > 0).then_some(strip);
        let gauge = area.cut_left(TALL_GAUGE_WIDTH).pad(0.0, GAP);
        let camera = request.camera(self, area.pad(2.0, GAP));

        let mut layout = HudLayout::new(Seating { camera, hold, next }, bar, pause);
        layout.camera_buttons = Some(camera_buttons);
        layout.gauge = Some(gauge.at_most(GAUGE_WIDTH, TALL_GAUGE_HIGHEST));
        layout.place_thumbs(thumbs, (thumbs.w / 2.0 - BUTTON_GAP).min(TALL_CLUSTER_WIDEST));
        if !request.has_touch_buttons {
            layout.hints = layout.move_buttons.take();
        }
        layout
    }
}

impl ArenaView for PitArena {
    fn info(&self) -> &'static ArenaInfo {
        &INFO
    }

    fn hud_layout(&self, request: &HudRequest) -> HudLayout {
        if request.is_wide() { self.wide_layout(request) } else { self.tall_layout(request) }
    }

    fn camera(&self, size: Size, look: &Look, frame: Rect) -> render::Camera {
        self.orbit.camera(size, look, frame)
    }

    fn advance(&mut self, seconds: f32, _: &Match) {
        self.orbit.advance(seconds);
    }

    fn orbit(&mut self) -> Option<&mut Orbit> {
        Some(&mut self.orbit)
    }

    fn control_frame(&self, _: &Match, _player: u8) -> ControlFrame {
        self.orbit.control_frame()
    }

    fn steer(&mut self, _: &Match, _player: u8, control: Control) -> Option<Action> {
        match control {
            Camera => self.orbit.overhead = !self.orbit.overhead,
            OrbitLeft => self.orbit.step(1.0),
            OrbitRight => self.orbit.step(-1.0),
            _ => return self.orbit.control_frame().action(control),
        }
        None
    }

    /// Laid out like their keys.
    fn turn_buttons(&self, _: &Ruleset) -> Vec<Vec<Control>> {
        vec![vec![TiltUp, SpinLeft, Anticlockwise], vec![TiltDown, SpinRight, Clockwise]]
    }
}
