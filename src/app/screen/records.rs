//! The ten best games of each mode, and the lifetime totals.

use macroquad::math::{Rect, vec2};

use super::figures::{details, result_of};
use super::page::{Page, ROW, WIDE, cycled};
use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::text::{date, grouped, ratio, rough_clock};
use crate::app::ui::{Cut, Dial, GAP, Ink, Style, TARGET};
use crate::named::Named;
use crate::profile::{Board, Ranking, Record};
use crate::rules::Mode;

#[derive(Default)]
pub struct RecordsScreen {
    /// One past the last board is the totals.
    shown: usize,
}

/// Marathon has two boards. Custom shows the board of its present rules.
fn boards(cx: &Context) -> Vec<(String, Board)> {
    let (text, mut settings) = (cx.ui.text, cx.profile.settings);
    let mut boards = Vec::new();
    for &mode in Mode::ALL {
        settings.marathon_endless = false;
        let name = if mode == Mode::Custom { text.get("records.custom") } else { text.of_name("mode", mode.name()) };
        boards.push((name.to_owned(), settings.board(mode)));
        settings.marathon_endless = true;
        boards.extend((mode == Mode::Marathon).then(|| (text.get("records.endless").to_owned(), settings.board(mode))));
    }
    boards
}

impl Screen for RecordsScreen {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.records"), vec2(WIDE, 720.0));
        let (boards, mut area) = (boards(cx), page.body);
        let name = boards.get(self.shown).map_or(text.get("records.lifetime"), |(name, _)| name);
        cx.ui.focus.start_here();
        let step = cx.ui.adjuster(area.cut_top(ROW), text.get("records.showing"), name, Dial::Choice).step;
        self.shown = cycled(self.shown, step, boards.len() + 1);
        area.cut_top(GAP);
        let Some((_, board)) = boards.get(self.shown) else {
            show_totals(cx, area);
            return page.back;
        };
        let games = cx.profile.records().board(&board.name).to_vec();
        if games.is_empty() {
            cx.ui.paragraph(area.cut_top(120.0), text.get("records.empty"), Style::BODY.ink(Ink::Dim));
        }
        let cell = vec2(area.w, if area.w > 700.0 { TARGET } else { 66.0 });
        page.list(cx, area, games.len(), cell, |cx, index, rect| {
            show_game(cx, rect, index + 1, board.ranking, &games[index])
        });
        page.back
    }
}

fn show_game(cx: &mut Context, rect: Rect, place: usize, ranking: Ranking, record: &Record) {
    let (text, ui) = (cx.ui.text, &mut cx.ui);
    ui.card(rect);
    let mut figures = rect.pad(10.0, 4.0);
    let mut headline = if rect.h > TARGET { figures.cut_top(24.0) } else { figures.cut_left(250.0) };
    ui.label(headline.cut_left(26.0), &place.to_string(), Style::SMALL.left());
    ui.label(headline.cut_right(80.0), &date(record.date, cx.surroundings.utc_offset_minutes), Style::SMALL.right());
    ui.label(
        headline,
        &result_of(ranking, &record.stats),
        Style { size: 20.0, ..Style::BODY }.left().ink(if place == 1 { Ink::Accent } else { Ink::Bright }),
    );
    let [first, lines, _, pps, kpp, faults] = details(ranking, &record.stats);
    let widths = [0.24, 0.16, 0.2, 0.24, 0.16].map(|share| share * figures.w);
    for ((caption, value), width) in [first, lines, pps, kpp, faults].into_iter().zip(widths) {
        ui.figure(figures.cut_left(width), text.get(caption), &value, Style { size: 15.0, ..Style::BODY });
    }
}

fn show_totals(cx: &mut Context, mut area: Rect) {
    let totals = cx.profile.records().totals;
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
    let columns = if area.w > 500.0 { 4 } else { 2 };
    let grid = area.cut_top((figures.len() / columns) as f32 * 86.0);
    for (index, (caption, value)) in figures.iter().enumerate() {
        let rect = grid.row(index / columns, figures.len() / columns, GAP).column(index % columns, columns, GAP);
        cx.ui.plate(rect);
        cx.ui.figure(rect.inset(6.0), cx.ui.text.get(caption), value, Style::LARGE);
    }
}
