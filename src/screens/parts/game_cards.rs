//! A page of games, each on a card with a live picture, one line on its aim, and a note.

use std::cell::Cell;

use macroquad::math::{Rect, vec2};

use super::page::{CellWidth, HEADING_HEIGHT, ListCell, Page, WIDE_PAGE};
use crate::i18n::Text;
use crate::ui::node::{Node, column, custom, label, picture, row, space};
use crate::ui::{Canvas, GAP, RectLayout, Style, TextColour};
use crate::view::{Art, Travel, WorldView, draw_shade};

/// A roomy window has tiles, with the picture above the words.
const MOST_TILES_ACROSS: usize = 5;
/// For each tile across: the least of the window's width, and the most of the page's.
const TILE_WIDTHS: [f32; 2] = [190.0, 212.0];
const TILES_LEAST_HEIGHT: f32 = 590.0;
const TILE_HIGHEST: f32 = 230.0;
const TILE_NAME_HEIGHT: f32 = 28.0;
const TILE_ABOUT_HEIGHT: f32 = 36.0;

const CARD_WIDTH: f32 = 270.0;
const CARD_HIGHEST: f32 = 110.0;
/// If they would be lower than this on one page, they get this height and turn pages.
const CARD_LOWEST: f32 = 50.0;
const PAGED_CARD_HEIGHT: f32 = 76.0;
const WORDS_HEIGHT: f32 = 62.0;

/// Every picture sways, and the one with the focus most.
const SWAY_RADIANS: [f32; 2] = [0.14, 0.4];
const SWAY_RATE: f32 = 1.4;
/// So that the first frame is not an empty one.
const HEAD_START_SECONDS: f32 = 0.1;
/// The focus has to rest on a card this long for its world to come.
const DWELL_SECONDS: f32 = 0.7;

pub struct GameCards {
    /// Each game's name, and its picture.
    cards: Vec<(&'static str, Art)>,
    /// The card that has the focus at first.
    pub first: usize,
    seconds_shown: f32,
    focused: Cell<usize>,
    /// The card that has had the focus, and for how long.
    dwelling: (usize, f32),
}

impl GameCards {
    pub fn new(names: impl Iterator<Item = &'static str>) -> GameCards {
        let cards = names.map(|name| (name, Art::named(name))).collect();
        GameCards { cards, first: 0, seconds_shown: 0.0, focused: Cell::new(0), dwelling: (0, 0.0) }
    }

    pub fn update(&mut self, seconds: f32, world: &mut WorldView) {
        self.seconds_shown += seconds;
        let focused = self.focused.get();
        self.dwelling = (focused, if self.dwelling.0 == focused { self.dwelling.1 + seconds } else { 0.0 });
        if self.dwelling.1 > DWELL_SECONDS {
            world.go(Travel { steps: 1, ..Travel::start_of(self.cards[focused].0) });
        }
    }

    /// `notes` goes as the cards do, as far as it reaches. Returns the page, and the card that was chosen.
    pub fn show(&self, canvas: &mut Canvas, title_key: &str, notes: &[Option<String>]) -> (Page, Option<usize>) {
        let (count, safe, title) = (self.cards.len(), canvas.ui.safe, canvas.ui.text.get(title_key));
        let has_tiles = safe.w > MOST_TILES_ACROSS as f32 * TILE_WIDTHS[0] && safe.h > TILES_LEAST_HEIGHT;
        let rows = count.div_ceil(MOST_TILES_ACROSS);
        let across = count.div_ceil(rows);
        // The first few tiles take two places each, so that the last row is full.
        let doubles = if has_tiles { rows * across - count } else { 0 };
        // A hair less, so that rounding never pushes the last row or column off the page.
        let fitted = |length: f32, parts: usize| (length + GAP) / parts as f32 - (GAP + 0.01);
        let (page, cell) = if has_tiles {
            let size = vec2(across as f32 * TILE_WIDTHS[1], HEADING_HEIGHT + rows as f32 * TILE_HIGHEST);
            let page = Page::bare(canvas, title, size);
            let width = CellWidth::AtLeast(fitted(page.body.w, across));
            let cell = ListCell { width, height: fitted(page.body.h, rows) };
            (page, cell)
        } else {
            let page = Page::bare(canvas, title, vec2(WIDE_PAGE, HEADING_HEIGHT + count as f32 * CARD_HIGHEST));
            let across = if page.body.w > 2.0 * CARD_WIDTH + GAP { 2 } else { 1 };
            let height = fitted(page.body.h, count.div_ceil(across)).min(CARD_HIGHEST);
            let height = if height < CARD_LOWEST { PAGED_CARD_HEIGHT } else { height };
            (page, ListCell { width: CellWidth::HalfIfAtLeast(CARD_WIDTH), height })
        };
        canvas.ui.focus.start_after(if self.first > 0 { self.first + doubles } else { 0 });
        let list = page.list(cell, count + doubles, |place| {
            let is_double = place < 2 * doubles;
            let index = if is_double { place / 2 } else { place - doubles };
            let card = self.card(index, notes.get(index).and_then(Option::as_deref), has_tiles, is_double);
            if is_double && place % 2 == 1 { space(0.0) } else { card }
        });
        let chosen = page.show(canvas, list);
        (page, chosen)
    }

    fn card<'a>(&'a self, index: usize, note: Option<&'a str>, is_tile: bool, is_double: bool) -> Node<'a, usize> {
        custom(move |canvas, place| {
            let place = if is_double { Rect { w: 2.0 * place.w + GAP, ..place } } else { place };
            let (has_focus, is_chosen) = canvas.ui.card(place);
            if has_focus {
                self.focused.set(index);
            }
            draw_shade(&mut canvas.scene, place);
            let (name, art) = &self.cards[index];
            let art = picture(|canvas, frame| {
                let time = canvas.scene.time + index as f32;
                let sway = SWAY_RADIANS[usize::from(has_focus)] * (time * SWAY_RATE).sin();
                art.draw_glow(&mut canvas.scene, frame, has_focus);
                art.draw(&mut canvas.scene, frame, sway, self.seconds_shown + HEAD_START_SECONDS, time);
            });
            let (heading, about) = words(name, note, canvas.ui.text);
            let contents =
                if is_tile && !is_double { tile(art, heading, about) } else { strip(art, heading, about, place) };
            contents.show(canvas, place);
            is_chosen.then_some(index)
        })
    }
}

fn words<'a>(name: &str, note: Option<&str>, text: &'a Text) -> (Node<'a, ()>, Node<'a, ()>) {
    let note_label = label(note.unwrap_or_default(), Style::SMALL.right().colour(TextColour::Accent));
    let name_label = label(text.of_name("mode", name), Style::HEADING.left());
    let heading = row(0.0, [name_label, note_label.share(0.46).first().only_if(note.is_some())]);
    let about = text.of_name("about", name);
    // From the top, so that one line and two start level.
    let about = picture(move |Canvas { ui, .. }, place| {
        let height = ui.height_of(about, place.w, Style::SMALL).min(place.h);
        ui.paragraph(place.top_part(height), about, Style::SMALL.left());
    });
    (heading, about)
}

fn tile<'a>(art: Node<'a, ()>, heading: Node<'a, ()>, about: Node<'a, ()>) -> Node<'a, ()> {
    column(0.0, [art.padded(16.0, 10.0), heading.size(TILE_NAME_HEIGHT), about.size(TILE_ABOUT_HEIGHT)])
        .padded(14.0, 8.0)
}

fn strip<'a>(art: Node<'a, ()>, heading: Node<'a, ()>, about: Node<'a, ()>, place: Rect) -> Node<'a, ()> {
    let words = column(0.0, [heading.share(0.42), about]).at_most(f32::MAX, WORDS_HEIGHT);
    row(0.0, [art.padded(0.0, place.h * 0.08).size(place.h * 0.9), space(12.0), words]).padded(10.0, 4.0)
}
