//! A page of games, each with its picture and one line.

use macroquad::math::vec2;

use super::page::{CellWidth, HEADING_HEIGHT, ListCell, Page, WIDE_PAGE};
use crate::i18n::icon;
use crate::ui::node::{Node, column, custom, label, paragraph, picture, row, space};
use crate::ui::{Canvas, GAP, Style, TextColour};
use crate::view::Art;

const CARD_WIDTH: f32 = 270.0;
const CARD_HIGHEST: f32 = 110.0;
/// If they would be lower than this on one page, they get this height and turn pages.
const CARD_LOWEST: f32 = 56.0;
const PAGED_CARD_HEIGHT: f32 = 76.0;
const WORDS_HEIGHT: f32 = 62.0;
/// The picture of the card with the focus sways.
const SWAY_RADIANS: f32 = 0.35;
const SWAY_RATE: f32 = 2.0;
/// So that the first frame is not an empty one.
const HEAD_START_SECONDS: f32 = 0.1;

pub struct Card<'a> {
    pub name: &'a str,
    pub picture: &'a Art,
    pub best: Option<String>,
}

/// Returns the page, and the index of the card that was chosen.
pub fn show_cards(canvas: &mut Canvas, title_key: &str, cards: &[Card], seconds_shown: f32) -> (Page, Option<usize>) {
    let highest = if canvas.ui.is_wide() { 620.0 } else { 900.0 };
    let size = vec2(WIDE_PAGE, (HEADING_HEIGHT + cards.len() as f32 * CARD_HIGHEST).min(highest));
    let page = Page::open(canvas, canvas.ui.text.get(title_key), size);

    let columns = if page.body.w > 2.0 * CARD_WIDTH + GAP { 2 } else { 1 };
    let rows = cards.len().div_ceil(columns) as f32;
    // A hair less, so that rounding never pushes the last row off the page.
    let fitted = ((page.body.h + GAP) / rows - (GAP + 0.01)).min(CARD_HIGHEST);
    let height = if fitted < CARD_LOWEST { PAGED_CARD_HEIGHT } else { fitted };
    let cell = ListCell { width: CellWidth::HalfIfAtLeast(CARD_WIDTH), height };
    let list = page.list(cell, cards.len(), |index| card(&cards[index], index, seconds_shown));
    let chosen = page.show(canvas, list);
    (page, chosen)
}

fn card<'a>(card: &'a Card, index: usize, seconds_shown: f32) -> Node<'a, usize> {
    custom(move |canvas, place| {
        let (has_focus, is_chosen) = canvas.ui.card(place);
        let text = canvas.ui.text;
        let sway = if has_focus { SWAY_RADIANS * (canvas.scene.time * SWAY_RATE).sin() } else { 0.0 };
        let age = seconds_shown + HEAD_START_SECONDS;
        let art = picture(|canvas, frame| card.picture.draw(&mut canvas.scene, frame, sway, age));

        let best = format!("{} {}", icon::STAR, card.best.as_deref().unwrap_or_default());
        let heading = row(
            0.0,
            [
                label(text.of_name("mode", card.name), Style::HEADING.left()),
                label(best, Style::SMALL.right().colour(TextColour::Accent))
                    .share(0.5)
                    .first()
                    .only_if(card.best.is_some()),
            ],
        );
        let about = paragraph(text.of_name("about", card.name), Style::SMALL.left());
        let contents: Node<usize> = row(
            0.0,
            [
                art.padded(0.0, place.h * 0.08).size(place.h * 0.9),
                space(12.0),
                column(0.0, [heading.share(0.42), about]).at_most(f32::MAX, WORDS_HEIGHT),
            ],
        );
        contents.padded(10.0, 4.0).show(canvas, place);
        is_chosen.then_some(index)
    })
}
