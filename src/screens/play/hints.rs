//! The controls, each on screen until the player has used it.

use macroquad::math::Rect;

use super::keys;
use super::layout::Layout;
use crate::input::Control::{self, *};
use crate::input::InputDevice;
use crate::rules::Match;
use crate::screens::context::Context;
use crate::settings::TouchScheme;
use crate::ui::{RectLayout, Style};

const ROW: f32 = 30.0;
/// Hints that have to lie over the field give way to the stack after this many pieces.
const PIECES_OVER_THE_FIELD: u32 = 6;
pub const ARROWS: &[Control] = &[Left, Up, Down, Right];

pub fn learn(cx: &mut Context, control: Control) {
    if !cx.learnt.contains(&(cx.device, control)) {
        cx.learnt.push((cx.device, control));
    }
}

/// Each hint's name and controls. Using any one of them takes it away.
fn hints(play: &Match, by_touch: bool, has_room: bool) -> Vec<(&'static str, &'static [Control])> {
    let rules = play.rules();
    let (pit, triad, extras) = (rules.is_pit(), rules.is_triad(), has_room && !by_touch);
    let flat = !pit && !triad;
    let all: [(bool, &str, &[Control]); 14] = [
        (flat || (triad && by_touch), "left", &[Left, Right]),
        (pit || (triad && !by_touch), "steer", ARROWS),
        (flat || (pit && extras), "soft", &[Soft]),
        (!(pit && by_touch), "drop", &[Drop]),
        (!pit, "cw", &[Clockwise]),
        (rules.hold && (flat || extras), "hold", &[Hold]),
        (!pit && extras, "ccw", &[Anticlockwise]),
        (flat && extras && rules.rotation.has_half_turns(), "flip", &[Flip]),
        (!by_touch && rules.soft_drop_locks, "sonic", &[Sonic]),
        (!by_touch && rules.undo, "undo", &[Undo]),
        (pit && (extras || by_touch), "orbit", &[OrbitLeft, OrbitRight]),
        (triad, "next_wall", &[NextWall]),
        (triad && extras, "wall", &[WallLeft, WallFloor, WallRight]),
        (extras, "coach", &[Coach]),
    ];
    all.into_iter().filter(|hint| hint.0).map(|(_, name, controls)| (name, controls)).collect()
}

pub fn show(cx: &mut Context, layout: &Layout, play: &Match) {
    let (text, has_room, by_touch) = (cx.ui.text, layout.hints.is_some(), cx.device == InputDevice::Touch);
    let over_for_now = play.stats().pieces >= if play.rules().is_pit() { 1 } else { PIECES_OVER_THE_FIELD }
        || play.game().countdown().is_some();
    if (by_touch && cx.profile.settings.touch_scheme == TouchScheme::Buttons) || (!has_room && over_for_now) {
        return;
    }
    let board = layout.camera.covers;
    let width = (board.w - 2.0 * layout.camera.cell).clamp(160.0, 210.0);
    let down = if play.rules().is_pit() { 0.75 } else { Layout::share_down(play.rules()) };
    let over_the_field = Rect { x: board.center().x - width / 2.0, y: board.y + board.h * down, w: width, ..board };
    let (mut area, keymap) = (layout.hints.unwrap_or(over_the_field), keys::keymap(cx, play));
    let style = Style { size: 15.0, ..Style::BODY };
    for (name, controls) in hints(play, by_touch, has_room) {
        // Steering is learnt by the directions that a flat field lacks.
        let telling = if name == "steer" { &[Up, Down] } else { controls };
        let keys = keys::names(cx, keymap, controls);
        if telling.iter().any(|&control| cx.learnt.contains(&(cx.device, control)))
            || (keys.is_empty() && !by_touch)
            || (has_room && area.h < ROW)
        {
            continue;
        }
        let mut row = area.cut_top(ROW).pad(0.0, 2.0);
        if by_touch || !has_room {
            cx.ui.plate(row);
        }
        if by_touch {
            cx.ui.label(row.pad(6.0, 0.0), text.of_name("gesture", name), style);
        } else {
            let cap = row.cut_left((cx.ui.width_of(&keys, 13.0) + 14.0).clamp(58.0, row.w - 56.0));
            cx.ui.key_cap(cap, &keys, Style::SMALL, false);
            cx.ui.label(row.pad(6.0, 0.0), text.of_name("hint", name), style.left());
        }
    }
}
