//! Where everything goes during play. The field's camera decides much of it, so each arena cuts up
//! the window by itself, from these parts. Lengths are in points.

use macroquad::math::Rect;

use super::ArenaView;
use crate::render::{Camera, Look};
use crate::rules::{Match, Ruleset};
use crate::ui::{GAP, RectLayout, TOUCH_SIZE, WIDE_RATIO};

pub const CAPTION_HEIGHT: f32 = 22.0;
/// The figures, where they run along the top.
pub const BAR_HEIGHT: f32 = 46.0;
pub const BUTTON_GAP: f32 = 4.0;
pub const TWO_BUTTONS: f32 = 2.0 * TOUCH_SIZE + BUTTON_GAP;
pub const THREE_BUTTONS: f32 = 3.0 * TOUCH_SIZE + 2.0 * BUTTON_GAP;
/// A window any lower than this is a phone on its side.
pub const ROOMY_HEIGHT: f32 = 440.0;

/// The hold and the previews, in a column beside a field.
const COLUMN_WIDTH: f32 = 58.0;
const COLUMN_HOLD_SLOT: f32 = 34.0;
const COLUMN_NEXT_SLOT: f32 = 38.0;
const COLUMN_MOST_DROP: f32 = 40.0;
/// The same, in a strip above it, which needs some width.
const STRIP_HEIGHT: f32 = 46.0;
const STRIP_LEAST_WIDTH: f32 = 260.0;
const STRIP_HOLD_WIDTH: f32 = 96.0;
const STRIP_CAPTION_WIDTH: f32 = 60.0;
const STRIP_NEXT_SLOT: f32 = 70.0;

/// What a layout has to suit.
#[derive(Clone, Copy)]
pub struct HudRequest<'a> {
    pub area: Rect,
    pub play: &'a Match,
    pub look: &'a Look,
    /// A replay is not, and has no buttons for the game.
    pub is_steered: bool,
    pub has_touch_buttons: bool,
}

impl HudRequest<'_> {
    pub fn rules(&self) -> &Ruleset {
        self.play.rules()
    }

    pub fn is_landscape(&self) -> bool {
        self.area.w > self.area.h * WIDE_RATIO
    }

    /// Things go beside the field, and not above it.
    pub fn is_wide(&self) -> bool {
        self.is_landscape() && (self.is_steered || self.area.h > ROOMY_HEIGHT)
    }

    pub fn camera(&self, arena: &dyn ArenaView, frame: Rect) -> Camera {
        arena.camera(self.rules().size, self.look, frame)
    }
}

/// One player's field, with its hold and its previews.
#[derive(Clone, Copy)]
pub struct Seating {
    pub camera: Camera,
    pub hold: Option<Rect>,
    /// The previews run along its longer side.
    pub next: Option<Rect>,
}

impl Seating {
    pub const COLUMN_WIDTH: f32 = COLUMN_WIDTH;
    pub const STRIP_HEIGHT: f32 = STRIP_HEIGHT;

    pub fn bare(camera: Camera) -> Seating {
        Seating { camera, hold: None, next: None }
    }

    /// The previews go beside the field or above it, whichever leaves the field larger.
    pub fn fitted(arena: &dyn ArenaView, request: &HudRequest, area: Rect) -> Seating {
        let beside = Seating::with_column(arena, request, area);
        let above = Seating::with_strip(arena, request, area);
        if beside.camera.cell > above.camera.cell || area.w < STRIP_LEAST_WIDTH { beside } else { above }
    }

    fn with_column(arena: &dyn ArenaView, request: &HudRequest, mut area: Rect) -> Seating {
        let rules = request.rules();
        let mut column = area.cut_right(COLUMN_WIDTH);
        let camera = request.camera(arena, area);
        column.cut_top((camera.covers.y + camera.cell - column.y).min(COLUMN_MOST_DROP));
        let hold = rules.hold.then(|| column.take_top(CAPTION_HEIGHT + COLUMN_HOLD_SLOT + GAP, GAP));
        let next_height = (CAPTION_HEIGHT + COLUMN_NEXT_SLOT * f32::from(rules.previews) + GAP).min(column.h);
        Seating { camera, hold, next: (rules.previews > 0).then(|| column.cut_top(next_height)) }
    }

    pub(super) fn with_strip(arena: &dyn ArenaView, request: &HudRequest, mut area: Rect) -> Seating {
        let rules = request.rules();
        let mut strip = area.cut_top(if rules.hold || rules.previews > 0 { STRIP_HEIGHT } else { 0.0 });
        let hold = rules.hold.then(|| strip.take_left(STRIP_HOLD_WIDTH, GAP));
        let next_width = (STRIP_CAPTION_WIDTH + STRIP_NEXT_SLOT * f32::from(rules.previews)).min(strip.w);
        let next = (rules.previews > 0).then(|| strip.cut_right(next_width));
        Seating { camera: request.camera(arena, area), hold, next }
    }
}

pub struct HudLayout {
    pub own: Seating,
    pub rival: Option<Seating>,
    /// Over each field of a duel: who plays it, and how fast.
    pub plates: Option<[Rect; 2]>,
    /// Holds four figures, in a column, a square or a row, as its shape suits.
    pub figures: Rect,
    pub pause: Rect,
    pub undo: Option<Rect>,
    pub restart: Option<Rect>,
    pub music: Option<Rect>,
    /// Free room for hints and for announcements. Without it, they go over the field.
    pub hints: Option<Rect>,
    pub announcements: Option<Rect>,
    pub move_buttons: Option<Rect>,
    pub turn_buttons: Option<Rect>,
    /// In place of those two, where each of two people has one thumb's room.
    pub shared_buttons: Option<[Rect; 2]>,
    pub camera_buttons: Option<Rect>,
    /// For the controls that a trough gains with depth.
    pub depth_buttons: Option<Rect>,
    /// How full each layer is.
    pub gauge: Option<Rect>,
}

impl HudLayout {
    pub(super) fn new(own: Seating, figures: Rect, pause: Rect) -> HudLayout {
        HudLayout {
            own,
            rival: None,
            plates: None,
            figures,
            pause,
            undo: None,
            restart: None,
            music: None,
            hints: None,
            announcements: None,
            move_buttons: None,
            turn_buttons: None,
            shared_buttons: None,
            camera_buttons: None,
            depth_buttons: None,
            gauge: None,
        }
    }

    /// One cluster of buttons at each end of the band.
    pub(super) fn place_thumbs(&mut self, band: Rect, width: f32) {
        self.move_buttons = Some(band.left_part(width));
        self.turn_buttons = Some(band.right_part(width));
    }

    /// For the left-handed. Each cluster keeps its width.
    pub(super) fn swap_thumbs(&mut self) {
        if let (Some(left), Some(right)) = (&mut self.move_buttons, &mut self.turn_buttons) {
            (left.x, right.x) = (right.right() - left.w, left.x);
            (left.y, right.y) = (right.y, left.y);
            (left.h, right.h) = (right.h, left.h);
        }
    }

    /// The second is for the other side of a duel.
    pub fn cameras(&self) -> [Camera; 2] {
        [self.own.camera, self.rival.unwrap_or(self.own).camera]
    }
}
