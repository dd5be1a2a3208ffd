//! The other fields of a room, small, each under its player's name.

use macroquad::math::Rect;

use super::page::LOW_WINDOW;
use crate::arenas::Playfield;
use crate::render::Tier;
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour, WIDE_RATIO};
use crate::view::draw_shade;

const NAME_HEIGHT: f32 = 18.0;
const TILE_GAP: f32 = 3.0;
/// A field's width over its height, with its walls: a flat one's, and a pit's.
const ASPECTS: [f32; 2] = [0.52, 0.72];
/// What the tiles take of a wide window, of a low one, and of an upright one.
const WIDE_SHARE: f32 = 0.34;
const LOW_SHARE: f32 = 0.22;
const BAND_SHARE: f32 = 0.17;
const WIDEST: f32 = 1300.0;

/// The player's own part of the window, and the tiles' part.
pub fn split(window: Rect) -> (Rect, Rect) {
    let mut own = window.at_most(WIDEST, window.h);
    let tiles = if own.w > own.h * WIDE_RATIO {
        // If it can, the player's part stays wide enough to have its figures beside the field.
        let spare = own.w - own.h * WIDE_RATIO - 2.0 * GAP;
        let share = if own.h < LOW_WINDOW { LOW_SHARE } else { WIDE_SHARE };
        own.take_right((own.w * share).min(if spare > own.w * LOW_SHARE { spare } else { own.w }), GAP)
    } else {
        own.take_top(own.h * BAND_SHARE, GAP)
    };
    (own, tiles)
}

/// In the number of columns that makes the fields largest.
pub fn places(area: Rect, count: usize, has_depth: bool) -> Vec<Rect> {
    let aspect = ASPECTS[usize::from(has_depth)];
    let field_height = |columns: usize| {
        let cell = area.row(0, count.div_ceil(columns), TILE_GAP).column(0, columns, TILE_GAP);
        (cell.h - NAME_HEIGHT).min(cell.w / aspect)
    };
    let columns = (1..=count).max_by_key(|&columns| field_height(columns) as i32).unwrap_or(1);
    let rows = count.div_ceil(columns);
    let grid = area.at_most(area.w, rows as f32 * (field_height(columns) + NAME_HEIGHT + TILE_GAP));
    (0..count)
        .map(|index| grid.row(index / columns, rows, TILE_GAP).column(index % columns, columns, TILE_GAP))
        .collect()
}

/// One of `field`'s games. A target's name is lit.
pub fn show_tile(
    Canvas { ui, scene }: &mut Canvas,
    mut place: Rect,
    field: &Playfield,
    game: usize,
    name: &str,
    is_target: bool,
) {
    let caption = place.take_top(NAME_HEIGHT, TILE_GAP);
    // Bots of one level differ only in the number at the end.
    let (stem, number) = name.split_at(name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end().len());
    let name = ui.shortened(stem, caption.w - GAP - ui.width_of(number, Style::SMALL.size)) + number;
    let plate = caption.at_most(ui.width_of(&name, Style::SMALL.size) + 2.0 * GAP, caption.h);
    draw_shade(scene, plate);
    if is_target {
        ui.ring(plate);
    }
    ui.label(
        caption.pad(GAP / 2.0, 0.0),
        &name,
        Style::SMALL.colour(if is_target { TextColour::Accent } else { TextColour::Bright }),
    );
    let camera = field.camera(&scene.look, place);
    field.boards[game].draw(scene, camera, Tier::Inset, &field.play().games()[game]);
}
