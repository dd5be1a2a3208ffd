//! The ten best games of each mode, and the lifetime totals.

use macroquad::math::{Rect, vec2};

use super::context::Context;
use super::figures::{details, pit_name, result_of};
use super::page::{Page, ROW, WIDE, cycled};
use super::saved_games::watch;
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::i18n::{Text, date, grouped, icon, ratio, rough_clock};
use crate::rules::{Mode, Size, Wall};
use crate::save::{Leaderboard, Record, Records};
use crate::settings::{CustomGoal, PIT_PRESETS, Settings};
use crate::ui::{Dial, GAP, Ink, RectLayout, Style, TARGET};

const RULES_HEIGHT: f32 = 40.0;

#[derive(Default)]
pub struct RecordsScreen {
    /// One past the last board is the totals.
    shown: usize,
}

/// A leaderboard as the screen names it.
struct Listing {
    board: Leaderboard,
    name: String,
    /// The rules that set it apart, where its name cannot hold them.
    rules: Option<String>,
}

/// Each mode's leaderboard under its present options, under its other usual ones, and under any
/// others that have a record.
fn listings(present: &Settings, records: &Records, text: &Text) -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Versus) {
        let stored = records.boards.iter().filter_map(|(board, _)| present.playing_for(mode, &board.name));
        for settings in usual_settings(present).into_iter().chain(stored) {
            let board = crate::save::Leaderboard::of(&settings, mode);
            if listings.iter().any(|listing| listing.board == board) {
                continue;
            }
            let Size { width, height, .. } = settings.custom.size;
            let name = match mode {
                Mode::Custom if board == crate::save::Leaderboard::of(&present, mode) => {
                    text.get("records.custom").into()
                }
                Mode::Custom => text.fill("records.previous_custom", &[&format!("{width}×{height}")]),
                Mode::Marathon if settings.marathon_endless => text.get("records.endless").into(),
                Mode::Pit => format!("{} {}", text.get("mode.pit"), pit_name(text, &settings)),
                Mode::Triad if settings.partner.is_some() => text.get("records.with_the_bot").into(),
                Mode::Triad if settings.triad_people > 1 => text.fill("records.together", &[&settings.triad_people]),
                _ => text.of_name("mode", mode.name()).into(),
            };
            let rules = (mode == Mode::Custom).then(|| custom_rules(&settings, text));
            listings.push(Listing { board, name, rules });
        }
    }
    listings
}

fn usual_settings(present: &Settings) -> [Settings; 4] {
    [0, 1, 2, 3].map(|variant: u8| {
        let mut settings: Settings = *present;
        settings.marathon_endless = variant == 1;
        settings.triad_people = variant % 3 + 1;
        settings.partner = (variant == 3).then_some(Wall::Floor);
        if let Some(&preset) = PIT_PRESETS.get(usize::from(variant)) {
            (settings.pit_size, settings.pit_pieces) = preset;
        }
        settings
    })
}

fn custom_rules(settings: &Settings, text: &Text) -> String {
    let custom = &settings.custom;
    let mut parts: Vec<String> = vec![format!("{}×{}", custom.size.width, custom.size.height)];
    for name in [custom.rotation.name(), custom.dealing.name(), custom.gravity.name()] {
        parts.push(text.of_name("value", name).into());
    }
    parts.push(text.fill("records.level", &[&custom.level]));
    parts.push(text.fill("records.previews", &[&custom.previews]));
    parts.push(match custom.goal {
        CustomGoal::Endless => text.of_name("value", custom.goal.name()).into(),
        CustomGoal::Lines => format!("{} {}", text.get("setting.lines"), custom.lines),
        CustomGoal::Time => rough_clock(u64::from(custom.seconds) * 1000),
    });
    let switches = [
        (custom.hold, "setting.hold"),
        (custom.extra_pieces, "setting.extra_pieces"),
        (custom.random_facing, "setting.random_orientation"),
    ];
    for (is_on, key) in switches {
        if is_on {
            parts.push(text.get(key).into());
        }
    }
    parts.join(" · ")
}

impl Screen for RecordsScreen {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let page = Page::open(cx, text.get("menu.records"), vec2(WIDE, 720.0));
        let (boards, mut area) = (listings(&cx.profile.settings, cx.profile.records(), text), page.body);
        let name = boards.get(self.shown).map_or(text.get("records.lifetime"), |listing| &listing.name);
        cx.ui.focus.start_here();
        let step = cx.ui.adjuster(area.cut_top(ROW), text.get("records.showing"), name, Dial::Choice).step;
        self.shown = cycled(self.shown, step, boards.len() + 1);
        area.cut_top(GAP);
        let Some(Listing { board, rules, .. }) = boards.get(self.shown) else {
            show_totals(cx, area);
            return page.back;
        };
        if let Some(rules) = rules {
            cx.ui.paragraph(area.cut_top(RULES_HEIGHT), rules, Style::SMALL);
        }
        let games = cx.profile.records().board(&board.name).to_vec();
        if games.is_empty() {
            cx.ui.paragraph(area.cut_top(120.0), text.get("records.empty"), Style::BODY.ink(Ink::Dim));
        }
        let mut chosen = None;
        let cell = vec2(area.w, if area.w > 700.0 { TARGET } else { 66.0 });
        page.list(cx, area, games.len(), cell, |cx, index, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(&games[index]));
            show_game(cx, rect, index + 1, board, &games[index])
        });
        let with_a_replay = chosen.filter(|record| cx.profile.records().game(record.id).is_some());
        with_a_replay.and_then(|record| watch(cx, record.id, Some(&record.stats))).or(page.back)
    }
}

fn show_game(cx: &mut Context, rect: Rect, place: usize, board: &Leaderboard, record: &Record) {
    let replay = if cx.profile.records().game(record.id).is_some() { icon::PLAY } else { "" };
    let (text, ui, ranking) = (cx.ui.text, &mut cx.ui, board.ranking);
    let mut figures = rect.pad(10.0, 4.0);
    let mut headline = if rect.h > TARGET { figures.cut_top(24.0) } else { figures.cut_left(268.0) };
    ui.label(headline.cut_left(26.0), &place.to_string(), Style::SMALL.left());
    ui.label(headline.cut_right(18.0), replay, Style::SMALL.right());
    ui.label(headline.cut_right(80.0), &date(record.date, cx.system.utc_offset_minutes), Style::SMALL.right());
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
