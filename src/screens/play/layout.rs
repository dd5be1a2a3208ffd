//! Where everything goes during play, for a wide window and for a tall one.

use macroquad::math::{Rect, vec2};

use crate::input::InputDevice;
use crate::render::Camera;
use crate::rules::Ruleset;
use crate::screens::context::Context;
use crate::screens::stage::Stage;
use crate::settings::TouchScheme;
use crate::ui::{GAP, RectLayout, TARGET};

pub const CAPTION: f32 = 22.0;
const BAR: f32 = 46.0;
const STRIP: f32 = 46.0;
const SIDE: f32 = 58.0;
const GAUGE: f32 = 26.0;
/// Two rows of buttons, and three columns.
const TWO_BUTTONS: f32 = 2.0 * TARGET + 4.0;
const THREE_BUTTONS: f32 = 3.0 * TARGET + 8.0;

pub struct Layout {
    pub camera: Camera,
    /// Holds four figures, in a column, a square or a row, as its shape suits.
    pub figures: Rect,
    pub hold: Option<Rect>,
    /// The previews run along its longer side.
    pub next: Option<Rect>,
    pub pause: Rect,
    pub undo: Option<Rect>,
    pub restart: Option<Rect>,
    pub music: Option<Rect>,
    /// Free room for hints and for announcements. Without it, they go over the field.
    pub hints: Option<Rect>,
    pub announcements: Option<Rect>,
    /// Clusters of on-screen buttons.
    pub moving: Option<Rect>,
    pub turning: Option<Rect>,
    pub looking: Option<Rect>,
    /// Pit: how full each layer is.
    pub gauge: Option<Rect>,
    pub rival: Option<Side>,
}

/// A field with its hold and its previews.
#[derive(Clone, Copy)]
pub struct Side {
    pub camera: Camera,
    pub hold: Option<Rect>,
    pub next: Option<Rect>,
}

impl Layout {
    /// Unless it is `steered`, it has no buttons for the game.
    pub fn new(cx: &Context, stage: &Stage, safe: Rect, steered: bool) -> Layout {
        let (rules, settings) = (stage.session.play().rules(), &cx.profile.settings);
        let buttons = steered
            && cx.device == InputDevice::Touch
            && (settings.touch_scheme == TouchScheme::Buttons || rules.is_pit());
        let mut layout = match safe.w > safe.h * 1.1 && (steered || safe.h > 440.0) {
            _ if rules.is_versus() => Layout::duel(cx, stage, safe, buttons),
            true if rules.is_pit() => Layout::wide_pit(cx, stage, safe, buttons),
            false if rules.is_pit() => Layout::tall_pit(cx, stage, safe, buttons, steered),
            true if rules.is_triad() && !stage.view.chamber.rolls => Layout::chamber(cx, stage, safe, buttons),
            true => Layout::wide(cx, stage, safe, buttons),
            false => Layout::tall(cx, stage, safe, buttons),
        };
        if !steered {
            (layout.turning, layout.undo, layout.restart, layout.music) = (None, None, None, None);
        }
        if settings.left_handed && buttons {
            std::mem::swap(&mut layout.moving, &mut layout.turning);
        }
        layout
    }

    pub fn cameras(&self) -> [Camera; 2] {
        [self.camera, self.rival.map_or(self.camera, |rival| rival.camera)]
    }

    /// How far down its field words go when there is no room beside it: below where a flat piece appears.
    pub fn share_down(rules: &Ruleset) -> f32 {
        if rules.is_triad() { 0.6 } else { 0.3 }
    }

    fn bare(camera: Camera, figures: Rect, pause: Rect) -> Layout {
        Layout {
            camera,
            figures,
            pause,
            hold: None,
            next: None,
            undo: None,
            restart: None,
            music: None,
            hints: None,
            announcements: None,
            moving: None,
            turning: None,
            looking: None,
            gauge: None,
            rival: None,
        }
    }

    fn wide(cx: &Context, stage: &Stage, safe: Rect, buttons: bool) -> Layout {
        let rules = stage.session.play().rules();
        let least_cluster = if rules.is_triad() { THREE_BUTTONS } else { TWO_BUTTONS };
        let roomy = safe.h > 440.0 && safe.w > 700.0;
        let (column, slot) = if roomy { (136.0, 58.0) } else { (88.0, 36.0) };
        let outer = if buttons { least_cluster + 4.0 } else { TARGET + GAP };
        let camera = camera(cx, stage, safe.pad(column + outer + GAP, if roomy { 8.0 } else { 0.0 }));
        let board = camera.covers;
        let mut inner = safe.pad(0.0, if roomy { (board.y + camera.cell - safe.y).min(50.0) } else { 0.0 });
        let mut left_room = inner.cut_left(board.x - safe.x - GAP);
        let mut right_room = inner.cut_right(safe.right() - board.right() - GAP);
        let (mut left, mut right) = (left_room.cut_right(column), right_room.cut_left(column));

        let hold = rules.hold.then(|| left.cut_top(CAPTION + slot + 2.0 * GAP).cut_top(CAPTION + slot + GAP));
        let figures = left.cut_top(if roomy { 250.0 } else { 180.0 });
        let next = (rules.previews > 0).then(|| right.cut_top(CAPTION + slot * f32::from(rules.previews) + GAP));
        let mut tools = { safe }.cut_top(TARGET);
        let pause = tools.cut_right(TARGET);
        let beside_pause = right_room.w > 2.0 * TARGET + 2.0 * GAP;
        let restart = beside_pause.then(|| tools.cut_right(TARGET + GAP).cut_left(TARGET));
        let music_width = 3.0 * TARGET + 2.0 * GAP + 30.0;
        let music = (roomy && !buttons && right_room.w + column > music_width)
            .then(|| { safe }.cut_bottom(TARGET).cut_right(music_width));
        right_room.cut_top(TARGET);
        right.cut_top(GAP * 2.0);
        let hints = if right.h > 260.0 {
            Rect { w: (right.w + right_room.w).min(220.0), ..right }
        } else {
            Rect { x: right_room.x + 12.0, w: right_room.w - 12.0, ..right_room.pad(0.0, 10.0) }
        };
        let cluster = (left_room.w - 4.0).clamp(least_cluster, 170.0);
        let [moving, turning] = clusters(buttons.then(|| { safe }.cut_bottom(cluster.min(safe.h - 110.0))), cluster);
        Layout {
            hold,
            next,
            undo: rules.undo.then(|| { safe }.cut_top(TARGET).cut_left(TARGET)),
            restart,
            music,
            hints: Some(Rect { w: hints.w.min(220.0), ..hints }).filter(|hints| hints.w > 150.0 && hints.h > 200.0),
            announcements: Some(Rect { x: left.x - 30.0, w: left.w + 30.0, ..left.pad(0.0, 8.0) })
                .filter(|_| roomy && left.h > 130.0),
            moving,
            turning,
            ..Layout::bare(camera, figures, pause)
        }
    }

    fn tall(cx: &Context, stage: &Stage, safe: Rect, buttons: bool) -> Layout {
        let rules = stage.session.play().rules();
        let mut area = safe;
        let thumbs = buttons.then(|| area.cut_bottom((area.h * 0.19).clamp(TWO_BUTTONS, 150.0)));
        area = area.at_most(560.0, area.h);
        let mut figures = area.cut_top(BAR);
        let pause = figures.cut_right(BAR + GAP).cut_right(BAR);
        let undo = rules.undo.then(|| figures.cut_right(BAR + GAP).cut_right(BAR));
        area = area.pad(0.0, GAP);

        let Side { camera, hold, next } = Side::new(cx, stage, area);
        let [moving, turning] = clusters(thumbs, (safe.w / 2.0 - 10.0).min(200.0));
        Layout { hold, next, undo, moving, turning, ..Layout::bare(camera, figures, pause) }
    }

    /// On a tall screen, a bot's field is only a small one at the side.
    fn duel(cx: &Context, stage: &Stage, safe: Rect, buttons: bool) -> Layout {
        let (mut area, is_wide) = (safe, safe.w > safe.h * 1.1);
        let thumbs = buttons.then(|| {
            if is_wide { { safe }.cut_bottom(TWO_BUTTONS + 30.0) } else { area.cut_bottom(TWO_BUTTONS + 10.0) }
        });
        let [moving, turning] = clusters(thumbs, if is_wide { TWO_BUTTONS } else { safe.w / 2.0 - 10.0 });
        let mut bar = area.cut_top(BAR);
        let pause = bar.cut_right(BAR + GAP).cut_right(BAR);
        area = area.pad(if is_wide && buttons { TWO_BUTTONS } else { 0.0 }, GAP);
        area = area.at_most(2.0 * (area.h * 0.56 + SIDE + 20.0), area.h);
        let (own, rival) = if is_wide || stage.session.play().roster().people > 1 {
            area.columns::<2>(if is_wide { 20.0 } else { 0.0 }).map(|half| Side::new(cx, stage, half)).into()
        } else {
            let rival =
                Side { camera: camera(cx, stage, area.cut_right(area.w * 0.27).pad(3.0, 0.0)), hold: None, next: None };
            (Side::new(cx, stage, area), rival)
        };
        let margin = Rect { x: safe.x, w: area.x - safe.x - GAP, ..area.pad(0.0, 40.0) };
        let figures = Rect { x: (safe.center().x - 220.0).max(bar.x), w: bar.w.min(440.0), ..bar };
        Layout {
            hold: own.hold,
            next: own.next,
            rival: Some(rival),
            moving,
            turning,
            hints: Some(margin).filter(|margin| margin.w > 130.0 && !buttons),
            ..Layout::bare(own.camera, figures, pause)
        }
    }

    /// The T leaves both bottom corners free.
    fn chamber(cx: &Context, stage: &Stage, safe: Rect, buttons: bool) -> Layout {
        let mut area = safe;
        let mut bar = area.cut_top(BAR);
        let pause = bar.cut_right(BAR);
        let camera = camera(cx, stage, area.pad(0.0, GAP));
        let [left, floor, _] = [0, 1, 2].map(|wall| {
            stage.view.chamber.covers(wall, stage.session.play().rules().size, &camera).inset(-camera.cell)
        });
        area.cut_top(left.bottom() - area.y);
        let corner = (floor.x - area.x).min(220.0);
        let [moving, turning] = clusters(
            buttons.then(|| { area }.cut_bottom(area.h.clamp(TWO_BUTTONS, 150.0))),
            corner.clamp(THREE_BUTTONS, 190.0),
        );
        Layout {
            hints: Some(Rect { x: floor.right(), w: corner, ..area }),
            announcements: Some(Rect { x: floor.x - corner, w: corner, ..area }).filter(|_| !buttons),
            moving,
            turning,
            ..Layout::bare(camera, bar.pad(BAR, 0.0).offset(vec2(BAR / 2.0, 0.0)).at_most(440.0, BAR), pause)
        }
    }

    fn wide_pit(cx: &Context, stage: &Stage, safe: Rect, buttons: bool) -> Layout {
        let rules = stage.session.play().rules();
        let column = ((safe.w - safe.h) / 2.0 - GAP).clamp(THREE_BUTTONS, 200.0);
        let mut area = safe.at_most(safe.h + 2.0 * (column + GAUGE), safe.h);
        let (mut left, mut right) = (area.cut_left(column), area.cut_right(column));
        let (roomy, band) = (safe.h > 440.0, (safe.h * 0.3).clamp(TWO_BUTTONS, 130.0));
        let slot: f32 = if roomy { 104.0 } else { 62.0 };
        let figures = left.cut_top(slot.max(84.0) + GAP).cut_top(slot.max(84.0));
        let hold = rules.hold.then(|| left.cut_top(slot + GAP).cut_top(slot));
        let mut tools = right.cut_top(TARGET + GAP).cut_top(TARGET);
        let pause = tools.cut_right(TARGET + 4.0).cut_right(TARGET);
        let next = (rules.previews > 0).then(|| right.cut_top(slot + GAP).cut_top(slot));
        let (moving, turning) = (buttons.then(|| left.cut_bottom(band)), Some(right.cut_bottom(band)));
        let gauge = area.cut_left(GAUGE + GAP).cut_right(GAUGE).at_most(GAUGE, 360.0);
        Layout {
            hold,
            next,
            moving,
            turning,
            looking: Some(tools),
            gauge: Some(gauge),
            hints: Some(right.pad(0.0, GAP)).filter(|_| roomy),
            announcements: Some(left.pad(0.0, GAP)).filter(|_| roomy),
            ..Layout::bare(camera(cx, stage, area.inset(GAP)), figures, pause)
        }
    }

    fn tall_pit(cx: &Context, stage: &Stage, safe: Rect, buttons: bool, steered: bool) -> Layout {
        let (mut area, rules) = (safe.at_most(600.0, f32::MAX), stage.session.play().rules());
        let band = area.cut_bottom(if steered { (area.h * 0.17).clamp(TWO_BUTTONS, 130.0) } else { 0.0 });
        let [moving, turning] = clusters(Some(band), (area.w / 2.0 - 4.0).min(220.0));
        let mut figures = area.cut_top(BAR + GAP).cut_top(BAR);
        let pause = figures.cut_right(BAR + GAP).cut_right(BAR);
        let mut strip = area.cut_top(62.0);
        let looking = Some(strip.cut_right(TWO_BUTTONS + GAP).cut_right(TWO_BUTTONS));
        let hold = rules.hold.then(|| strip.cut_left(60.0 + GAP).cut_left(60.0));
        let gauge = Some(area.cut_left(GAUGE - 6.0).pad(0.0, GAP).at_most(GAUGE, 300.0));
        Layout {
            hold,
            next: (rules.previews > 0).then_some(strip),
            looking,
            gauge,
            turning,
            moving: moving.filter(|_| buttons),
            hints: moving.filter(|_| !buttons),
            ..Layout::bare(camera(cx, stage, area.pad(2.0, GAP)), figures, pause)
        }
    }
}

impl Side {
    fn new(cx: &Context, stage: &Stage, area: Rect) -> Side {
        let rules = stage.session.play().rules();
        // The previews go beside the field or above it, whichever leaves the field larger.
        let (mut beside, mut below) = (area, area);
        let any = rules.hold || rules.previews > 0;
        let (mut side, mut strip) = (beside.cut_right(SIDE), below.cut_top(if any { STRIP } else { 0.0 }));
        let [beside, below] = [beside, below].map(|frame| camera(cx, stage, frame));
        let previews = f32::from(rules.previews);
        let (camera, hold, next) = if beside.cell > below.cell || area.w < 260.0 {
            side.cut_top((beside.covers.y + beside.cell - side.y).min(40.0));
            let hold = rules.hold.then(|| side.cut_top(CAPTION + 34.0 + 2.0 * GAP).cut_top(CAPTION + 34.0 + GAP));
            (beside, hold, side.cut_top((CAPTION + 38.0 * previews + GAP).min(side.h)))
        } else {
            let hold = rules.hold.then(|| strip.cut_left(96.0 + GAP).cut_left(96.0));
            (below, hold, strip.cut_right((60.0 + 70.0 * previews).min(strip.w)))
        };
        Side { camera, hold, next: (rules.previews > 0).then_some(next) }
    }
}

fn camera(cx: &Context, stage: &Stage, frame: Rect) -> Camera {
    stage.view.camera(stage.session.play(), &cx.scene.look, frame)
}

fn clusters(band: Option<Rect>, width: f32) -> [Option<Rect>; 2] {
    [band.map(|mut band| band.cut_left(width)), band.map(|mut band| band.cut_right(width))]
}
