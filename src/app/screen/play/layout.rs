//! Where everything goes during play, for a wide window and for a tall one.

use macroquad::math::Rect;

use crate::app::context::Context;
use crate::app::input::Means;
use crate::app::ui::{Cut, GAP, TARGET};
use crate::app::view::{BoardView, Camera};
use crate::profile::TouchScheme;
use crate::rules::Ruleset;

pub const CAPTION: f32 = 22.0;
const BAR: f32 = 46.0;
const STRIP: f32 = 46.0;
const SIDE: f32 = 58.0;

pub struct Layout {
    pub camera: Camera,
    /// Holds four figures, in a row if it is wider than high.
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
    pub touch_buttons: Option<[Rect; 2]>,
}

impl Layout {
    pub fn new(cx: &Context, rules: &Ruleset) -> Layout {
        let buttons = cx.means == Means::Touch && cx.profile.settings.touch_scheme == TouchScheme::Buttons;
        if cx.ui.is_wide() { Layout::wide(cx, rules, buttons) } else { Layout::tall(cx, rules, buttons) }
    }

    fn wide(cx: &Context, rules: &Ruleset, buttons: bool) -> Layout {
        let safe = cx.ui.safe;
        let roomy = safe.h > 440.0 && safe.w > 700.0;
        let (column, slot) = if roomy { (136.0, 58.0) } else { (88.0, 36.0) };
        let outer = if buttons { 2.0 * TARGET + 8.0 } else { TARGET + GAP };
        let camera = BoardView::camera(
            rules.size,
            &cx.scene.look,
            safe.pad(column + outer + GAP, if roomy { 8.0 } else { 0.0 }),
        );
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
        let cluster = (left_room.w - 4.0).clamp(2.0 * TARGET + 4.0, 170.0);
        Layout {
            camera,
            figures,
            hold,
            next,
            pause,
            undo: rules.undo.then(|| { safe }.cut_top(TARGET).cut_left(TARGET)),
            restart,
            music,
            hints: Some(Rect { w: hints.w.min(220.0), ..hints }).filter(|hints| hints.w > 150.0 && hints.h > 200.0),
            announcements: Some(Rect { x: left.x - 30.0, w: left.w + 30.0, ..left.pad(0.0, 8.0) })
                .filter(|_| roomy && left.h > 130.0),
            touch_buttons: buttons.then(|| clusters({ safe }.cut_bottom(cluster.min(safe.h - 110.0)), cluster)),
        }
    }

    fn tall(cx: &Context, rules: &Ruleset, buttons: bool) -> Layout {
        let mut area = cx.ui.safe;
        let thumbs = buttons.then(|| area.cut_bottom((area.h * 0.19).clamp(2.0 * TARGET + 4.0, 150.0)));
        area = area.at_most(560.0, area.h);
        let mut figures = area.cut_top(BAR);
        let pause = figures.cut_right(BAR + GAP).cut_right(BAR);
        let undo = rules.undo.then(|| figures.cut_right(BAR + GAP).cut_right(BAR));
        area = area.pad(0.0, GAP);

        // The previews go beside the field or above it, whichever leaves the field larger.
        let (mut beside, mut below) = (area, area);
        let any = rules.hold || rules.previews > 0;
        let (mut side, mut strip) = (beside.cut_right(SIDE), below.cut_top(if any { STRIP } else { 0.0 }));
        let [beside, below] = [beside, below].map(|frame| BoardView::camera(rules.size, &cx.scene.look, frame));
        let previews = f32::from(rules.previews);
        let (camera, hold, next) = if beside.cell > below.cell {
            side.cut_top((beside.covers.y + beside.cell - side.y).min(40.0));
            let hold = rules.hold.then(|| side.cut_top(CAPTION + 34.0 + 2.0 * GAP).cut_top(CAPTION + 34.0 + GAP));
            (beside, hold, side.cut_top(CAPTION + 38.0 * previews + GAP))
        } else {
            let hold = rules.hold.then(|| strip.cut_left(96.0 + GAP).cut_left(96.0));
            (below, hold, strip.cut_right((60.0 + 70.0 * previews).min(strip.w)))
        };
        Layout {
            camera,
            figures,
            hold,
            next: (rules.previews > 0).then_some(next),
            pause,
            undo,
            restart: None,
            music: None,
            hints: None,
            announcements: None,
            touch_buttons: thumbs.map(|thumbs| clusters(thumbs, (thumbs.w / 2.0 - 10.0).min(200.0))),
        }
    }
}

fn clusters(mut band: Rect, width: f32) -> [Rect; 2] {
    [band.cut_left(width), band.cut_right(width)]
}
