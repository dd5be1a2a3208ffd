//! The pit, with a camera that the player moves.

use macroquad::math::Rect;

use super::duel::{PLATE_HEIGHT, SMALL_RIVAL_SHARE};
use super::hint::{Hint, Shown};
use super::hud_layout::{BAR_HEIGHT, BUTTON_GAP, CAPTION_HEIGHT, ROOMY_HEIGHT, THREE_BUTTONS, TWO_BUTTONS};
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
        Hint::new("point", &[Point], Shown::Always),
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
    overlays: Overlays { announcements: 0.3, player_names: 0.2 },
};

const GAUGE_WIDTH: f32 = 26.0;
/// Under the pit, for a line of words.
const CAPTION_ROOM: f32 = 14.0;

/// Where there is a rival, the room between the columns is this much wider, and the rival has this share of it.
const WIDE_DUEL_STRETCH: f32 = 1.3;
const WIDE_RIVAL_SHARE: f32 = 0.4;
const WIDE_COLUMN_WIDEST: f32 = 250.0;
const WIDE_THUMBS_SHARE: f32 = 0.3;
const WIDE_THUMBS_HIGHEST: f32 = 190.0;
const WIDE_MOVE_BUTTONS_HIGHEST: f32 = 130.0;
const WIDE_GAUGE_HIGHEST: f32 = 360.0;
const WIDE_FIGURES_HEIGHTS: [f32; 2] = [84.0, 104.0];
const WIDE_ANNOUNCEMENTS_SHARE: f32 = 0.4;
/// The height of one piece in the hold or the previews: in a low window, and in a roomy one.
const WIDE_SLOTS: [f32; 2] = [56.0, 104.0];

const TALL_WIDEST: f32 = 600.0;
const TALL_THUMBS_SHARE: f32 = 0.175;
const TALL_THUMBS_HIGHEST: f32 = 160.0;
/// The turns hold pictures, so they get the larger share of the thumbs' band.
const TALL_TURNS_SHARE: f32 = 0.58;
const TALL_CLUSTER_WIDEST: f32 = 260.0;
/// From this height on, the previews' strip is two buttons high.
const TALL_ROOMY_HEIGHT: f32 = 660.0;
const TALL_CRAMPED_STRIP: f32 = 68.0;
const TALL_HOLD_SHARE: f32 = 0.24;
const TALL_GAUGE_WIDTH: f32 = 20.0;
const TALL_GAUGE_HIGHEST: f32 = 300.0;

pub struct PitArena {
    orbit: Orbit,
}

impl PitArena {
    pub fn new() -> PitArena {
        PitArena { orbit: Orbit::new(false) }
    }

    /// Puts the pit in `area`, and any rival's in a share of it.
    fn place_pits(&self, layout: &mut HudLayout, request: &HudRequest, mut area: Rect, rival_share: f32) {
        if request.rules().has_winner() {
            let mut side = area.take_right(area.w * rival_share, GAP);
            layout.plates = Some([area.cut_top(PLATE_HEIGHT), side.cut_top(PLATE_HEIGHT)]);
            layout.rival = Some(Seating::bare(request.camera(self, side)));
            layout.own.camera = request.camera(self, area);
        }
    }

    fn wide_layout(&self, request: &HudRequest) -> HudLayout {
        let (window, rules) = (request.area, request.rules());
        let middle = window.h * if rules.has_winner() { WIDE_DUEL_STRETCH } else { 1.0 };
        let column = ((window.w - middle) / 2.0 - GAP).clamp(THREE_BUTTONS, WIDE_COLUMN_WIDEST);
        let mut area = window.at_most(middle + 2.0 * (column + GAUGE_WIDTH), window.h);
        let mut left = area.cut_left(column);
        let mut right = area.cut_right(column);
        let is_roomy = window.h > ROOMY_HEIGHT;
        let slot = WIDE_SLOTS[usize::from(is_roomy)];
        let thumbs_height = (window.h * WIDE_THUMBS_SHARE).clamp(TWO_BUTTONS, WIDE_THUMBS_HIGHEST);

        let figures = left.take_top(WIDE_FIGURES_HEIGHTS[usize::from(is_roomy)], GAP);
        let hold = rules.hold.then(|| left.take_top(CAPTION_HEIGHT + slot, GAP));
        let mut tools = right.take_top(TOUCH_SIZE, GAP);
        let pause = tools.take_right(TOUCH_SIZE, BUTTON_GAP);
        let turn_buttons = right.cut_bottom(thumbs_height);
        let next_height = (CAPTION_HEIGHT + slot * f32::from(rules.previews)).min(right.h - GAP);
        let next = (rules.previews > 0).then(|| right.top_part(next_height));
        let gauge = area.cut_left(GAUGE_WIDTH + GAP).right_part(GAUGE_WIDTH);
        area.cut_bottom(if request.is_steered { CAPTION_ROOM } else { 0.0 });
        let camera = request.camera(self, area.pad(GAP, 0.0));

        let mut layout = HudLayout::new(Seating { camera, hold, next }, figures, pause);
        self.place_pits(&mut layout, request, area.pad(GAP, 0.0), WIDE_RIVAL_SHARE);
        if request.has_touch_buttons {
            layout.move_buttons = Some(left.cut_bottom(thumbs_height.min(WIDE_MOVE_BUTTONS_HIGHEST)));
        }
        layout.turn_buttons = Some(turn_buttons);
        layout.camera_buttons = Some(tools);
        layout.gauge = Some(gauge.at_most(GAUGE_WIDTH, WIDE_GAUGE_HIGHEST));
        if is_roomy {
            layout.announcements = Some(left.cut_top(left.h * WIDE_ANNOUNCEMENTS_SHARE).pad(0.0, GAP));
            layout.hints = Some(left.pad(0.0, GAP));
        }
        layout
    }

    fn tall_layout(&self, request: &HudRequest) -> HudLayout {
        let rules = request.rules();
        let mut area = request.area.at_most(TALL_WIDEST, f32::MAX);
        let is_roomy = area.h > TALL_ROOMY_HEIGHT;
        let thumbs_height = (area.h * TALL_THUMBS_SHARE).clamp(TWO_BUTTONS, TALL_THUMBS_HIGHEST);
        let mut thumbs = area.cut_bottom(if request.is_steered { thumbs_height } else { 0.0 });
        let mut bar = area.take_top(BAR_HEIGHT, GAP);
        let pause = bar.take_right(BAR_HEIGHT, GAP);
        let mut strip = area.cut_top(if is_roomy { TWO_BUTTONS } else { TALL_CRAMPED_STRIP });
        let camera_buttons =
            strip.take_right(if is_roomy && request.is_steered { BAR_HEIGHT } else { TWO_BUTTONS }, GAP);
        let hold = rules.hold.then(|| strip.take_left(strip.w * TALL_HOLD_SHARE, GAP));
        let next = (rules.previews > 0).then_some(strip);
        area.cut_bottom(if request.is_steered { CAPTION_ROOM } else { 0.0 });
        let gauge = area.cut_left(TALL_GAUGE_WIDTH).pad(0.0, GAP);
        let camera = request.camera(self, area.inset(2.0));

        let mut layout = HudLayout::new(Seating { camera, hold, next }, bar, pause);
        self.place_pits(&mut layout, request, area.pad(2.0, GAP), SMALL_RIVAL_SHARE);
        layout.camera_buttons = Some(camera_buttons);
        layout.gauge = Some(gauge.at_most(GAUGE_WIDTH, TALL_GAUGE_HIGHEST));
        let turns_width = (thumbs.w * TALL_TURNS_SHARE).min(TALL_CLUSTER_WIDEST).min(thumbs.w - THREE_BUTTONS - GAP);
        layout.turn_buttons = Some(thumbs.take_right(turns_width, GAP));
        let rest = Some(thumbs.left_part(thumbs.w.min(TALL_CLUSTER_WIDEST)));
        if request.has_touch_buttons {
            layout.move_buttons = rest;
        } else {
            layout.hints = rest;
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
