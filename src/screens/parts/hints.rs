//! The controls, each on screen until the player has used it.

use macroquad::math::Rect;

use super::keys::KeyGuide;
use crate::arenas::{Hint, HudLayout, Playfield};
use crate::rules::Millis;
use crate::ui::{GAP, RectLayout, Style, TextColour, Ui};

const ROW_HEIGHT: f32 = 28.0;
/// By then a player knows what they need, and would rather see the world.
const MOST_PIECES: u32 = 30;
/// Without room for a list, they take turns on the field's plinth.
const TURN_MS: Millis = 1700;
const PLINTH_CELLS: f32 = 0.6;
const PLINTH_NARROWEST: f32 = 180.0;
const KEYS_NARROWEST: f32 = 44.0;

pub fn show_hints(ui: &mut Ui, layout: &HudLayout, field: &Playfield, guide: KeyGuide) {
    let play = field.play();
    let by_touch = guide.devices.by_touch();
    let buttons_explain_themselves = by_touch && !guide.by_swipes();
    if buttons_explain_themselves || play.stats().pieces >= MOST_PIECES {
        return;
    }
    let mut rows: Vec<Row> = Vec::new();
    for hint in field.info().hints {
        let is_learnt = hint.learnt_by.iter().any(|&control| guide.devices.has_learnt(control));
        let is_unbound = !by_touch && hint.controls.iter().all(|&control| guide.keys(control).next().is_none());
        if hint.applies(play.rules(), by_touch, layout.hints.is_some()) && !is_learnt && !is_unbound {
            rows.push(Row::of(hint, guide, ui));
        }
    }
    if let Some(area) = layout.hints {
        rows.truncate((area.h / ROW_HEIGHT) as usize);
        show_rows(ui, &rows, area, 0.0);
    } else if !rows.is_empty() {
        let camera = &layout.own.camera;
        let top = (camera.covers.bottom() - PLINTH_CELLS * camera.cell).min(ui.safe.bottom() - ROW_HEIGHT);
        let turn = (play.now_ms() / TURN_MS) as usize % rows.len();
        let width = camera.covers.w.max(PLINTH_NARROWEST);
        let left = (camera.covers.center().x - width / 2.0).max(ui.safe.x);
        show_rows(ui, &rows[turn..=turn], Rect::new(left, top, width, ROW_HEIGHT), 0.5);
    }
}

struct Row {
    /// Empty for a gesture.
    keys: String,
    words: &'static str,
}

impl Row {
    fn of(hint: &Hint, guide: KeyGuide, ui: &Ui) -> Row {
        if guide.devices.by_touch() {
            return Row { keys: String::new(), words: ui.text.of_name("gesture", hint.name) };
        }
        Row { keys: guide.key_names(hint.controls, ui.text), words: ui.text.of_name("hint", hint.name) }
    }
}

/// On one panel, at the top of `area`. An `align` of 0 is left, and 0.5 the middle.
fn show_rows(ui: &mut Ui, rows: &[Row], area: Rect, align: f32) {
    if rows.is_empty() {
        return;
    }
    let (mut keys_width, mut words_width): (f32, f32) = (0.0, 0.0);
    for row in rows {
        if !row.keys.is_empty() {
            keys_width = keys_width.max(KEYS_NARROWEST).max(ui.width_of(&row.keys, Style::SMALL.size) + 2.0 * GAP);
        }
        words_width = words_width.max(ui.width_of(row.words, Style::NOTE.size));
    }
    let width = (keys_width + words_width + 4.0 * GAP).min(area.w);
    let mut panel = Rect::new(area.x + (area.w - width) * align, area.y, width, rows.len() as f32 * ROW_HEIGHT);
    ui.panel(panel);
    for Row { keys, words } in rows {
        let mut row = panel.cut_top(ROW_HEIGHT).pad(GAP, 0.0);
        if !keys.is_empty() {
            ui.label(row.cut_left(keys_width.min(row.w / 2.0)), keys, Style::SMALL.colour(TextColour::Accent));
        }
        ui.label(row.pad(GAP, 0.0), words, Style::NOTE.left());
    }
}
