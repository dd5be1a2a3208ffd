//! The ten best games of each mode, and the lifetime totals.

use macroquad::math::{Rect, vec2};

use super::figures::{details, pit_name, result_of};
use super::page::{Page, ROW, WIDE, cycled};
use super::replays::watch;
use super::{Go, Screen};
use crate::app::context::Context;
use crate::app::ui::{Cut, Dial, GAP, Ink, Style, TARGET};
use crate::i18n::{date, grouped, icon, ratio, rough_clock};
use crate::named::Named;
use crate::profile::{Board, PIT_PRESETS, Record, Settings};
use crate::rules::{Mode, Wall};

#[derive(Default)]
pub struct RecordsScreen {
    /// One past the last board is the totals.
    shown: usize,
}

/// Each mode's board under its present options, and under its other usual ones.
fn boards(cx: &Context) -> Vec<(String, Board)> {
    let (text, present) = (cx.ui.text, cx.profile.settings);
    let mut boards: Vec<(String, Board)> = Vec::new();
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Versus) {
        for variant in 0..4 {
            let mut settings: Settings = present;
            settings.marathon_endless = variant == 1;
            settings.triad_people = variant % 3 + 1;
            settings.partner = (variant == 3).then_some(Wall::Floor);
            (settings.pit_size, settings.pit_pieces) =
                *PIT_PRESETS.get(usize::from(variant)).unwrap_or(&(present.pit_size, present.pit_pieces));
            let name = match mode {
                Mode::Custom => text.get("records.custom").into(),
                Mode::Marathon if settings.marathon_endless => text.get("records.endless").into(),
                Mode::Pit => format!("{} {}", text.get("mode.pit"), pit_name(text, &settings)),
                Mode::Triad if settings.partner.is_some() => text.get("records.with_the_bot").into(),
                Mode::Triad if settings.triad_people > 1 => text.fill("records.together", &[&settings.triad_people]),
                _ => text.of_name("mode", mode.name()).into(),
            };
            let board = (name, settings.board(mode));
            boards.extend((!boards.contains(&board)).then_some(board));
        }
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
        let mut chosen = None;
        let cell = vec2(area.w, if area.w > 700.0 { TARGET } else { 66.0 });
        page.list(cx, area, games.len(), cell, |cx, index, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(games[index].id));
            show_game(cx, rect, index + 1, board, &games[index])
        });
        chosen.filter(|&id| cx.profile.records().game(id).is_some()).and_then(|id| watch(cx, id)).or(page.back)
    }
}

fn show_game(cx: &mut Context, rect: Rect, place: usize, board: &Board, record: &Record) {
    let replay = if cx.profile.records().game(record.id).is_some() { icon::PLAY } else { "" };
    let (text, ui, ranking) = (cx.ui.text, &mut cx.ui, board.ranking);
    let mut figures = rect.pad(10.0, 4.0);
    let mut headline = if rect.h > TARGET { figures.cut_top(24.0) } else { figures.cut_left(268.0) };
    ui.label(headline.cut_left(26.0), &place.to_string(), Style::SMALL.left());
    ui.label(headline.cut_right(18.0), replay, Style::SMALL.right());
    ui.label(headline.cut_right(80.0), &date(record.date, cx.surroundings.utc_offset_minutes), Style::SMALL.right());
    ui.label(
        headline,
        &result_of(ranking, &record.stats),
        Style { size: 20.0, ..Style::BODY }.left().ink(if place == 1 { Ink::Accent } else { Ink::Bright }),
    );
    let [first, lines, _, pps, kpp, faults] = details(ranking, &record.stats, board.name.starts_with(Mode::Pit.name()));
    let widths = [0.24, 0.16, 0.2, 0.24, 0.16].map(|share| share * figures.w);
    for ((caption, value), width) in [first, lines, pps, kpp, faults].into_iter().zip(widths) {
        ui.figure(figures.cut_left(width), text.get(caption), &value, Style { size: 15.0, ..Style::BODY });
    }
}

fn show_totals(cx: &mut Context, mut area: Rect) {
    let totals = cx.profile.records().totals();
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
