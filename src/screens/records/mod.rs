//! The ten best games of each mode, and the lifetime totals.

mod listing;

use listing::{Listing, listings};
use macroquad::math::vec2;

use super::parts::figures::{details, result_of};
use super::parts::page::{ListCell, Page, ROW_HEIGHT, WIDE_PAGE, cycled};
use super::{Clock, Navigation, Route, Screen, Services};
use crate::i18n::{Text, grouped, icon, ratio, rough_clock};
use crate::save::{Record, Records, Totals};
use crate::ui::node::{Node, chooser, column, figure, label, paragraph, row};
use crate::ui::{Canvas, GAP, Style, TOUCH_SIZE, TextColour};

/// From this width a record takes one line, and not two.
const ONE_LINE_WIDTH: f32 = 700.0;
const TWO_LINE_HEIGHT: f32 = 66.0;
const DETAIL_SHARES: [f32; 4] = [0.29, 0.19, 0.25, 0.27];
const FOUR_TOTALS_WIDTH: f32 = 500.0;
const TOTAL_HEIGHT: f32 = 86.0;

enum Choice<'a> {
    Turn(i32),
    Watch(&'a Record),
}

#[derive(Default)]
pub struct RecordsScreen {
    /// One past the last leaderboard is the totals.
    shown: usize,
}

fn leaderboard<'a>(
    page: &Page,
    listing: &'a Listing,
    records: &'a Records,
    clock: &'a Clock,
    text: &'a Text,
) -> Node<'a, Choice<'a>> {
    let places = records.board(&listing.board.name);
    let in_one_line = page.body.w > ONE_LINE_WIDTH;
    let cell = ListCell::full_width(if in_one_line { TOUCH_SIZE } else { TWO_LINE_HEIGHT });
    let list = page.list(cell, places.len(), move |index| {
        let record = &places[index];
        let has_replay = records.game(record.id).is_some();
        let result = result_of(listing.board.ranking, &record.stats);
        let headline = row(
            0.0,
            [
                label((index + 1).to_string(), Style::SMALL.left()).size(26.0).first(),
                label(
                    result,
                    Style::HEADING.left().colour(if index == 0 { TextColour::Accent } else { TextColour::Bright }),
                )
                .last(),
                label(clock.local_date(record.date), Style::SMALL.right()).size(80.0),
                label(if has_replay { icon::PLAY } else { "" }, Style::SMALL.right()).size(18.0).first(),
            ],
        );
        let details = detail_row(record, listing, text);
        let contents = if in_one_line {
            row(0.0, [headline.size(268.0), details])
        } else {
            column(0.0, [headline.size(24.0), details])
        };
        contents.padded(10.0, 4.0).on_card(Choice::Watch(record))
    });
    column(
        0.0,
        [
            paragraph(listing.rules.as_deref().unwrap_or_default(), Style::SMALL)
                .size(40.0)
                .only_if(listing.rules.is_some()),
            paragraph(text.get("records.empty"), Style::BODY.colour(TextColour::Dim))
                .size(120.0)
                .only_if(places.is_empty()),
            list,
        ],
    )
}

fn detail_row<'a>(record: &Record, listing: &Listing, text: &Text) -> Node<'a, Choice<'a>> {
    let [first, lines, _pieces, pps, _keys_a_piece, faults] =
        details(listing.board.ranking, &record.stats, listing.lines_caption);
    let mut figures: Vec<Node<Choice>> = Vec::new();
    for ((caption, value), share) in [first, lines, pps, faults].into_iter().zip(DETAIL_SHARES) {
        figures.push(figure(text.get(caption), value, Style::NOTE).share(share));
    }
    row(0.0, figures)
}

fn lifetime<'a>(totals: Totals, width: f32, text: &Text) -> Node<'a, Choice<'a>> {
    let figures = [
        ("figure.games", grouped(totals.games)),
        ("figure.time", rough_clock(totals.time_ms)),
        ("figure.lines", grouped(totals.lines)),
        ("figure.pieces", grouped(totals.pieces)),
        ("figure.pps", ratio(totals.pieces.saturating_mul(1000), totals.time_ms)),
        ("figure.kpp", ratio(totals.keys, totals.pieces)),
        ("figure.keys", grouped(totals.keys)),
        ("figure.faults", grouped(totals.faults)),
    ];
    let tile =
        |(caption, value): &(&str, String)| figure(text.get(caption), value, Style::LARGE).padded(GAP, GAP).on_panel();
    let columns = if width > FOUR_TOTALS_WIDTH { 4 } else { 2 };
    let rows: Vec<Node<Choice>> =
        figures.chunks(columns).map(|some| row(GAP, Vec::from_iter(some.iter().map(tile)))).collect();
    let height = rows.len() as f32 * TOTAL_HEIGHT;
    column(GAP, rows).size(height)
}

impl Screen for RecordsScreen {
    fn show(&mut self, canvas: &mut Canvas, Services { profile, clock, .. }: &mut Services) -> Option<Navigation> {
        let (text, records) = (canvas.ui.text, profile.records());
        let listings = listings(&profile.settings, records, text);
        let page = Page::open(canvas, text.get("menu.records"), vec2(WIDE_PAGE, 720.0));
        let (name, contents) = match listings.get(self.shown) {
            Some(listing) => (listing.name.as_str(), leaderboard(&page, listing, records, clock, text)),
            None => (text.get("records.lifetime"), lifetime(records.totals(), page.body.w, text)),
        };
        let heading = chooser(text.get("records.showing"), name, Choice::Turn).focused_at_first();
        match page.show(canvas, column(GAP, [heading.size(ROW_HEIGHT), contents])) {
            Some(Choice::Turn(step)) => self.shown = cycled(self.shown, step, listings.len() + 1),
            Some(Choice::Watch(record)) if records.game(record.id).is_some() => {
                return Some(Navigation::Open(Route::WatchSaved { id: record.id, result: Some(record.stats) }));
            }
            _ => {}
        }
        page.back()
    }
}
