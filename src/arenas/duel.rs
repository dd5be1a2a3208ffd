//! Versus: two fields side by side.

use macroquad::math::{Rect, Vec2};

use super::flat_layout::THUMB_CLEARANCE;
use super::hud_layout::{BAR_HEIGHT, THREE_BUTTONS, TWO_BUTTONS};
use super::{ArenaInfo, ArenaView, Figure, HudLayout, HudRequest, Seating, Touched, trough};
use crate::i18n::rough_clock;
use crate::render::Camera;
use crate::rules::{Match, limits};
use crate::ui::{GAP, RectLayout};

/// A field's width over its height, with its walls: a flat one's, and a pit's.
const FIELD_ASPECTS: [f32; 2] = [0.56, 0.7];
const FIELD_GAP: f32 = 20.0;
const SMALL_PICTURE_GAP: f32 = 8.0;
/// On a tall screen, a bot's field is only a small one at the side.
pub const SMALL_RIVAL_SHARE: f32 = 0.27;
pub const PLATE_HEIGHT: f32 = 34.0;
const FIGURES_WIDEST: f32 = 440.0;
const WIDE_THUMBS_HEIGHT: f32 = TWO_BUTTONS + 30.0;
const TALL_THUMBS_HEIGHT: f32 = TWO_BUTTONS + 10.0;
const HINTS_LEAST_WIDTH: f32 = 150.0;
const HINTS_DROP: f32 = 40.0;
/// The key of the second side's name, by `Roster::opponent`.
const RIVAL_NAMES: [&str; *limits::OPPONENT.end() as usize + 1] =
    ["figure.second", "mode.bot-1", "mode.bot-2", "mode.bot-3", "mode.bot-4", "mode.bot-5", "mode.bot-6", "mode.bot-7"];

pub struct DuelArena;

/// The keys of their strings.
pub fn side_names(play: &Match) -> [&'static str; 2] {
    let roster = play.roster();
    [if roster.people > 1 { "figure.first" } else { "figure.you" }, RIVAL_NAMES[usize::from(roster.opponent)]]
}

pub fn figures(play: &Match, lines_caption: &'static str) -> [Figure; 4] {
    let names = side_names(play);
    let [own, rival] = play.wins().map(|wins| format!("{wins}/{}", play.roster().rounds));
    [
        (names[0], own),
        (names[1], rival),
        (lines_caption, play.stats().lines.to_string()),
        ("figure.time", rough_clock(play.stats().time_ms.into())),
    ]
}

pub fn share_frame(frame: Rect) -> [Rect; 2] {
    frame.columns::<2>(SMALL_PICTURE_GAP)
}

/// Each side's seating, and the place of its plate.
fn seatings(arena: &dyn ArenaView, request: &HudRequest, mut area: Rect) -> ([Seating; 2], [Rect; 2]) {
    let mut plates = area.take_top(PLATE_HEIGHT, 2.0 * GAP);
    if request.is_landscape() || request.play.roster().people > 1 {
        let gap = if request.is_landscape() { FIELD_GAP } else { 0.0 };
        return (
            area.columns::<2>(gap).map(|half| Seating::fitted(arena, request, half)),
            plates.columns::<2>(gap.max(GAP)),
        );
    }
    // Previews in a strip reach across both fields.
    let mut under_a_strip = area;
    let with_strip = Seating::with_strip(arena, request, area);
    under_a_strip.cut_top(Seating::STRIP_HEIGHT);
    let side_width = area.w * SMALL_RIVAL_SHARE;
    let side = under_a_strip.cut_right(side_width).pad(GAP / 2.0, 0.0);
    let with_strip = Seating { camera: request.camera(arena, under_a_strip), ..with_strip };
    let fitted = Seating::fitted(arena, request, area.left_part(area.w - side_width));
    let own = if with_strip.camera.cell > fitted.camera.cell { with_strip } else { fitted };
    let rivals_plate = plates.take_right(side.w, GAP);
    let rival = request.camera(arena, side.top_part(side.h.min(side.w / FIELD_ASPECTS[0])));
    ([own, Seating::bare(rival)], [plates, rivals_plate])
}

pub fn layout(arena: &dyn ArenaView, request: &HudRequest) -> HudLayout {
    let (window, has_depth) = (request.area, request.rules().has_depth());
    let mut area = window;
    let mut bar = area.cut_top(BAR_HEIGHT);
    let pause = bar.take_right(BAR_HEIGHT, GAP);
    let figures =
        Rect { x: (window.center().x - FIGURES_WIDEST / 2.0).max(bar.x), w: bar.w.min(FIGURES_WIDEST), ..bar };

    let is_shared = request.play.roster().people > 1;
    let mut thumbs: Option<(Rect, f32)> = None;
    if request.has_touch_buttons && request.is_landscape() {
        let (height, width) = (
            if is_shared { THREE_BUTTONS } else { WIDE_THUMBS_HEIGHT },
            if has_depth { THREE_BUTTONS } else { TWO_BUTTONS },
        );
        thumbs = Some((window.bottom_part(height), width));
        area = area.pad(width, 0.0);
    } else if request.has_touch_buttons {
        let height = if has_depth { THREE_BUTTONS } else { TALL_THUMBS_HEIGHT };
        thumbs = Some((area.cut_bottom(height), window.w / 2.0 - THUMB_CLEARANCE));
    }
    area = area.pad(0.0, GAP);
    area = area
        .at_most(2.0 * (area.h * FIELD_ASPECTS[usize::from(has_depth)] + Seating::COLUMN_WIDTH + FIELD_GAP), area.h);

    let ([own, rival], plates) = seatings(arena, request, area);
    let mut layout = HudLayout::new(own, figures, pause);
    layout.rival = Some(rival);
    layout.plates = Some(plates);
    let margin = Rect { x: window.x, w: area.x - window.x - GAP, ..area.pad(0.0, HINTS_DROP) };
    if let (Some((band, width)), true) = (thumbs, is_shared) {
        layout.shared_buttons = Some([band.left_part(width), band.right_part(width)]);
    } else if let Some((band, width)) = thumbs {
        layout.place_thumbs(band, width);
    } else if margin.w > HINTS_LEAST_WIDTH {
        layout.hints = Some(margin);
    }
    layout
}

impl ArenaView for DuelArena {
    fn info(&self) -> &'static ArenaInfo {
        &trough::INFO
    }

    fn hud_layout(&self, request: &HudRequest) -> HudLayout {
        layout(self, request)
    }

    fn share_frame(&self, frame: Rect) -> [Rect; 2] {
        share_frame(frame)
    }

    fn figures(&self, play: &Match) -> Option<[Figure; 4]> {
        Some(figures(play, self.info().lines_caption))
    }

    fn touched(&self, play: &Match, at: Vec2, camera: &Camera, safe: Rect) -> Touched {
        let is_second_player = play.roster().people > 1 && at.x > safe.center().x;
        Touched::Field { player: is_second_player.into(), rect: camera.covers }
    }
}
