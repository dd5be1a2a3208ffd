//! The controls, each on screen until the player has used it.

use macroquad::math::Rect;

use super::keys::KeyGuide;
use crate::arenas::{Hint, HudLayout, Playfield};
use crate::i18n::Text;
use crate::input::{Control, ControlFrame, InputDevice};
use crate::rules::Millis;
use crate::ui::{GAP, RectLayout, Style, TextColour, Ui};

const ROW_HEIGHT: f32 = 28.0;
/// By then a player knows what they need, and would rather see the world.
const MOST_PIECES: u32 = 30;
/// Without room for a list, they take turns on the field's plinth.
const TURN_MS: Millis = 1700;
const PLINTH_CELLS: f32 = 0.6;
const PLINTH_HIGHEST: f32 = 18.0;
const PLINTH_NARROWEST: f32 = 180.0;
/// Under a field, it keeps them off its lowest row.
pub const PLINTH_ROOM: f32 = ROW_HEIGHT - 6.0;
const KEYS_NARROWEST: f32 = 44.0;

fn due_rows(layout: &HudLayout, field: &Playfield, guide: KeyGuide, ui: &Ui) -> Vec<Row> {
    let (play, by_touch) = (field.play(), guide.devices.by_touch());
    let mut rows: Vec<Row> = Vec::new();
    if play.stats().pieces >= MOST_PIECES || play.game().deepening().is_some() {
        return rows;
    }
    for hint in field.info().hints {
        let is_learnt = hint.learnt_by.iter().any(|&control| guide.devices.has_learnt(control));
        if hint.applies(play.rules(), by_touch, layout.hints.is_some()) && !is_learnt && is_at_hand(hint, guide) {
            rows.push(Row::of(hint, field, guide, ui));
        }
    }
    rows
}

/// There are hints for the plinth, and the field comes down too far for them.
pub fn needs_the_plinth(layout: &HudLayout, field: &Playfield, guide: KeyGuide, ui: &Ui) -> bool {
    let is_low = layout.own.camera.covers.bottom() + PLINTH_ROOM > ui.safe.bottom();
    layout.hints.is_none() && is_low && !due_rows(layout, field, guide, ui).is_empty()
}

pub fn show_hints(ui: &mut Ui, layout: &HudLayout, field: &Playfield, guide: KeyGuide) {
    let mut rows = due_rows(layout, field, guide, ui);
    if let Some(area) = layout.hints {
        rows.truncate((area.h / ROW_HEIGHT) as usize);
        show_rows(ui, &rows, area, 0.0);
    } else if !rows.is_empty() && field.aim.target().is_none() && layout.depth_buttons.is_none() {
        let turn = (field.play().now_ms() / TURN_MS) as usize % rows.len();
        show_rows(ui, &rows[turn..=turn], plinth(ui, layout, PLINTH_NARROWEST), 0.5);
    }
}

/// One line under the field.
pub fn show_caption(ui: &mut Ui, layout: &HudLayout, words: &str) {
    let width = ui.width_of(words, Style::NOTE.size) + 4.0 * GAP;
    let mut room = plinth(ui, layout, width.min(ui.safe.w));
    // On a low window it lies between the thumbs.
    for buttons in [layout.move_buttons, layout.turn_buttons].into_iter().flatten() {
        if buttons.overlaps(&room) {
            room = room.at_most(2.0 * (buttons.center().x - room.center().x).abs() - buttons.w - GAP, room.h);
        }
    }
    let panel = room.at_most(width, ROW_HEIGHT);
    ui.panel(panel);
    ui.paragraph(panel.pad(GAP, -1.0), words, Style::NOTE.colour(TextColour::Accent));
}

fn plinth(ui: &Ui, layout: &HudLayout, narrowest: f32) -> Rect {
    let camera = &layout.own.camera;
    let top = camera.covers.bottom() - (PLINTH_CELLS * camera.cell).min(PLINTH_HIGHEST);
    let width = camera.covers.w.max(narrowest);
    let left = (camera.covers.center().x - width / 2.0).min(ui.safe.right() - width).max(ui.safe.x);
    let place = Rect::new(left, top.min(ui.safe.bottom() - ROW_HEIGHT), width, ROW_HEIGHT);
    // A narrow field leaves the figures near its middle.
    let is_on_the_figures = place.overlaps(&layout.figures) && layout.figures.right() < camera.covers.center().x;
    if is_on_the_figures { Rect { x: layout.figures.right(), ..place } } else { place }
}

/// Whether the device in hand can do it, and it needs words: on-screen buttons explain themselves.
fn is_at_hand(hint: &Hint, guide: KeyGuide) -> bool {
    match guide.devices.last_used {
        device if hint.controls == [Control::Point] => device != InputDevice::Pad,
        InputDevice::Touch => guide.by_swipes(),
        _ => hint.controls.iter().any(|&control| guide.keys(control).next().is_some()),
    }
}

/// The words for a swipe, which turns with its field: on Triad's left wall, a flick to the left drops.
pub fn gesture_words(name: &str, frame: ControlFrame, text: &'static Text) -> &'static str {
    let turned = match frame {
        ControlFrame::Flat { quarters: 1 } => text.find(&format!("gesture.{name}_on_left")),
        ControlFrame::Flat { quarters: 3 } => text.find(&format!("gesture.{name}_on_right")),
        _ => None,
    };
    turned.unwrap_or_else(|| text.of_name("gesture", name))
}

struct Row {
    /// Empty for a gesture.
    keys: String,
    words: &'static str,
}

impl Row {
    fn of(hint: &Hint, field: &Playfield, guide: KeyGuide, ui: &Ui) -> Row {
        if guide.devices.by_touch() {
            return Row { keys: String::new(), words: gesture_words(hint.name, field.control_frame(0), ui.text) };
        }
        let keys = match hint.controls {
            [Control::Point] => ui.text.get("point.mouse").into(),
            walls @ [Control::WallLeft, ..] => guide.key_names(&walls[..field.play().games().len()], ui.text),
            controls => guide.key_names(controls, ui.text),
        };
        Row { keys, words: ui.text.of_name("hint", hint.name) }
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
    // Where the room is short, the keys and the words give way alike.
    let keys_share = keys_width / (keys_width + words_width + 2.0 * GAP);
    for Row { keys, words } in rows {
        let mut row = panel.cut_top(ROW_HEIGHT).pad(GAP, 0.0);
        if !keys.is_empty() {
            ui.label(row.cut_left(row.w * keys_share), keys, Style::SMALL.colour(TextColour::Accent));
        }
        ui.label(row.pad(GAP, 0.0), words, Style::NOTE.left());
    }
}
