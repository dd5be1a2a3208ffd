//! The controls, each on screen until the player has used it.

use macroquad::math::Rect;

use super::keys::KeyGuide;
use crate::arenas::{Hint, HudLayout, Playfield};
use crate::ui::{GAP, RectLayout, Style, Ui};

const ROW_HEIGHT: f32 = 30.0;
const NARROWEST: f32 = 160.0;
const WIDEST: f32 = 210.0;
const KEY_CAP_PADDING: f32 = 14.0;
const KEY_CAP_NARROWEST: f32 = 58.0;
const WORDS_NARROWEST: f32 = 56.0;

pub fn show_hints(ui: &mut Ui, layout: &HudLayout, field: &Playfield, guide: KeyGuide) {
    let (play, info) = (field.play(), field.info());
    let has_room = layout.hints.is_some();
    let by_touch = guide.devices.by_touch();
    let buttons_explain_themselves = by_touch && !guide.by_swipes();
    let needs_a_clear_field = play.stats().pieces >= info.overlays.hint_pieces || play.game().countdown().is_some();
    if buttons_explain_themselves || (!has_room && needs_a_clear_field) {
        return;
    }
    let mut area = layout.hints.unwrap_or_else(|| over_the_field(layout, info.overlays.hints));
    for hint in info.hints {
        let is_learnt = hint.learnt_by.iter().any(|&control| guide.devices.has_learnt(control));
        let is_unbound = !by_touch && hint.controls.iter().all(|&control| guide.keys(control).next().is_none());
        let fits = !has_room || area.h >= ROW_HEIGHT;
        if hint.applies(play.rules(), by_touch, has_room) && !is_learnt && !is_unbound && fits {
            let row = area.cut_top(ROW_HEIGHT).pad(0.0, 2.0);
            if by_touch || !has_room {
                ui.panel(row);
            }
            show_hint(ui, row, hint, guide);
        }
    }
}

fn over_the_field(layout: &HudLayout, share_down: f32) -> Rect {
    let field = layout.own.camera.covers;
    let width = (field.w - 2.0 * layout.own.camera.cell).clamp(NARROWEST, WIDEST);
    Rect { x: field.center().x - width / 2.0, y: field.y + field.h * share_down, w: width, ..field }
}

fn show_hint(ui: &mut Ui, mut row: Rect, hint: &Hint, guide: KeyGuide) {
    let text = ui.text;
    if guide.devices.by_touch() {
        return ui.label(row.pad(GAP, 0.0), text.of_name("gesture", hint.name), Style::NOTE);
    }
    let keys = guide.key_names(hint.controls, text);
    let cap_width = ui.width_of(&keys, Style::SMALL.size) + KEY_CAP_PADDING;
    let cap = row.cut_left(cap_width.clamp(KEY_CAP_NARROWEST, row.w - WORDS_NARROWEST));
    ui.key_cap(cap, &keys, Style::SMALL, false);
    ui.label(row.pad(GAP, 0.0), text.of_name("hint", hint.name), Style::NOTE.left());
}
