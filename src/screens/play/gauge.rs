//! The pit's gauge: a bar for each layer, filled in its colour, with the piece and the holes marked.

use macroquad::math::Rect;

use crate::rules::{Cell, Game};
use crate::screens::context::Context;
use crate::ui::{Ink, RectLayout};
use crate::view::{holes, layer_paint};

pub fn show(cx: &mut Context, area: Rect, game: &Game) {
    let (size, field) = (game.rules().size, game.field());
    let ghost = game.piece().map(|piece| field.slide(piece, Cell::DOWN));
    cx.ui.plate(area);
    for y in 0..size.height as i8 {
        let mut bar = area.pad(3.0, 6.0).row((size.height as i8 - 1 - y) as usize, size.height.into(), 2.0);
        let in_layer = |cell: &Cell| cell.y == y;
        let [red, green, blue] = (cx.scene.look.colour(layer_paint(y)) * 255.0).to_array().map(|part| part as u8);
        let marker = bar.cut_right(4.0).cut_right(2.0);
        if game.piece().is_some_and(|piece| piece.cells().any(|cell| in_layer(&cell))) {
            cx.ui.bar(marker, cx.ui.colour(Ink::Bright));
        }
        cx.ui.bar(bar, [red, green, blue, 44]);
        let a_cell = bar.h / f32::from(size.width * size.depth);
        let filled = size.layer(y).filter(|&cell| !field.is_free(cell)).count();
        let landing = ghost.map_or(0, |ghost| ghost.cells().filter(in_layer).count());
        cx.ui.bar(bar.cut_bottom(a_cell * filled as f32), [red, green, blue, 255]);
        cx.ui.bar(bar.cut_bottom(a_cell * landing as f32), cx.ui.colour(Ink::Bright));
        if holes(field).any(|cell| in_layer(&cell)) {
            cx.ui.bar(Rect { h: 2.5, ..bar }, cx.ui.colour(Ink::Warning));
        }
    }
}
