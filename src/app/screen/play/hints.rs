//! The controls, each on screen until the player has used it.

use macroquad::math::Rect;

use super::layout::Layout;
use crate::app::context::Context;
use crate::app::input::Means;
use crate::app::ui::{Cut, Style};
use crate::named::Named;
use crate::profile::{Control, Device, TouchScheme};
use crate::rules::{Action, Game};

const ROW: f32 = 30.0;
/// Hints that have to lie over the field give way to the stack after this many pieces.
const PIECES_OVER_THE_FIELD: u32 = 6;

pub fn learn(cx: &mut Context, action: Action) {
    let control = match action {
        Action::Right => Some(Control::Left),
        Action::Down => Some(Control::Soft),
        _ => Control::from_name(action.name()),
    };
    let lesson = control.map(|control| (cx.means, control)).filter(|lesson| !cx.learnt.contains(lesson));
    cx.learnt.extend(lesson);
}

pub fn show(cx: &mut Context, layout: &Layout, game: &Game) {
    let (rules, settings, text) = (game.rules(), &cx.profile.settings, cx.ui.text);
    let has_room = layout.hints.is_some();
    let by_touch = cx.means == Means::Touch;
    if (by_touch && settings.touch_scheme == TouchScheme::Buttons)
        || (!has_room && game.stats().pieces >= PIECES_OVER_THE_FIELD)
    {
        return;
    }
    let applies = |control: &Control| match control {
        Control::Left | Control::Soft | Control::Drop | Control::Clockwise => true,
        Control::Hold => rules.hold,
        Control::Anticlockwise => has_room && !by_touch,
        Control::Flip => has_room && !by_touch && rules.rotation.has_half_turns(),
        Control::Sonic => !by_touch && rules.soft_drop_locks,
        Control::Undo => !by_touch && rules.undo,
        Control::Right | Control::Pause | Control::Restart => false,
    };
    let controls: Vec<Control> = Control::ALL
        .iter()
        .copied()
        .filter(applies)
        .filter(|&control| !cx.learnt.contains(&(cx.means, control)))
        .collect();
    let board = layout.camera.covers;
    let over_the_field = Rect {
        y: board.y + board.h * 0.3,
        ..board.at_most((board.w - 2.0 * layout.camera.cell).clamp(150.0, 200.0), board.h)
    };
    let mut area = layout.hints.unwrap_or(over_the_field);
    let bindings = settings.bindings(if cx.means == Means::Pad { Device::Pad } else { Device::Keyboard });
    for control in controls.into_iter().filter(|_| has_room || game.countdown().is_none()) {
        let mut row = area.cut_top(ROW).pad(0.0, 2.0);
        let style = Style { size: 15.0, ..Style::BODY };
        if by_touch {
            cx.ui.plate(row);
            cx.ui.label(row.pad(6.0, 0.0), text.of_name("gesture", control.name()), style);
            continue;
        }
        let pair = (control == Control::Left).then_some(Control::Right);
        let keys: Vec<String> = [Some(control), pair]
            .into_iter()
            .flatten()
            .filter_map(|control| bindings.keys(control).next())
            .map(|key| text.key_name(key))
            .collect();
        if !keys.is_empty() {
            let keys = keys.join(" ");
            if !has_room {
                cx.ui.plate(row);
            }
            cx.ui.key_cap(
                row.cut_left((cx.ui.width_of(&keys, 13.0) + 14.0).clamp(58.0, 100.0)),
                &keys,
                Style::SMALL,
                false,
            );
            row.cut_left(8.0);
            cx.ui.label(row, text.of_name("hint", control.name()), style.left());
        }
    }
}
