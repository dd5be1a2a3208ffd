//! Progress against time, for this game and for one to compare it with.

use macroquad::math::Rect;

use crate::i18n::{grouped, rough_clock};
use crate::rules::Millis;
use crate::save::Pace;
use crate::ui::node::{Node, picture};
use crate::ui::{RectLayout, Rgba, Style, TextColour, Ui};

const LEGEND_HEIGHT: f32 = 20.0;
const LEGEND_GAP: f32 = 10.0;
const AXIS_HEIGHT: f32 = 18.0;
const BANDS: u8 = 3;
const RULE_COLOUR: Rgba = [255, 255, 255, 26];
const BREAK_COLOUR: Rgba = [255, 255, 255, 110];
/// A line is drawn as upright bars of this width.
const STEP: f32 = 1.5;
const THICKNESS: f32 = 2.0;
const FILL_OPACITY: u8 = 36;

#[derive(Clone, Copy)]
pub struct PaceLine<'a> {
    pub name: &'a str,
    pub colour: TextColour,
    pub pace: &'a Pace,
    pub length_ms: Millis,
}

struct Scale {
    area: Rect,
    longest_ms: f32,
    highest: f32,
}

/// `caption` says what is counted. Each of `breaks` is an upright rule.
pub fn pace_chart<'a, T>(
    caption: &'a str,
    this: PaceLine<'a>,
    other: Option<PaceLine<'a>>,
    breaks: &'a [Millis],
) -> Node<'a, T> {
    picture(move |canvas, mut area| {
        let ui = &mut canvas.ui;
        let lines = || other.into_iter().chain([this]);
        let longest_ms = lines().map(|line| line.length_ms).max().unwrap_or(0).max(1);
        let highest = lines().flat_map(|line| &line.pace.0).map(|&(_, progress)| progress).max().unwrap_or(0);

        let mut legend = area.cut_top(LEGEND_HEIGHT);
        for line in lines() {
            add_to_legend(ui, &mut legend, line);
        }
        // Each axis gives its range, since a lone figure would pass for one of the game's.
        let heights = if highest == 0 { caption.into() } else { format!("{caption} 0–{}", grouped(highest)) };
        ui.label(legend, &heights, Style::SMALL.left());
        let times = format!("{} {}–{}", ui.text.get("figure.time"), rough_clock(0), rough_clock(longest_ms.into()));
        ui.label(area.cut_bottom(AXIS_HEIGHT), &times, Style::SMALL.right());
        for rule in 0..=BANDS {
            ui.bar(Rect { y: area.y + area.h * f32::from(rule) / f32::from(BANDS), h: 1.0, ..area }, RULE_COLOUR);
        }

        let scale = Scale { area, longest_ms: longest_ms as f32, highest: highest.max(1) as f32 };
        for &at_ms in breaks {
            ui.bar(Rect { x: area.x + area.w * at_ms as f32 / scale.longest_ms, w: 1.0, ..area }, BREAK_COLOUR);
        }
        if let Some(other) = other {
            draw_line(ui, &scale, other, false);
        }
        draw_line(ui, &scale, this, true);
    })
}

fn add_to_legend(ui: &mut Ui, legend: &mut Rect, line: PaceLine) {
    let label = format!("— {}", line.name);
    let width = ui.width_of(&label, Style::SMALL.size) + LEGEND_GAP;
    ui.label(legend.cut_right(width), &label, Style::SMALL.right().colour(line.colour));
}

fn draw_line(ui: &mut Ui, &Scale { area, longest_ms, highest }: &Scale, line: PaceLine, is_filled: bool) {
    let colour = line.colour;
    let [red, green, blue, _] = ui.colour(colour);
    let y_at = |x: f32| area.bottom() - area.h * line.pace.at(x / area.w * longest_ms) / highest;
    let steps = (area.w * line.length_ms as f32 / longest_ms / STEP) as usize;
    for step in 0..steps {
        let x = step as f32 * STEP;
        let (from, to) = (y_at(x), y_at(x + STEP));
        let bar = Rect::new(area.x + x, from.min(to) - THICKNESS / 2.0, STEP, (from - to).abs() + THICKNESS);
        if is_filled {
            ui.bar(Rect { h: area.bottom() - bar.y, ..bar }, [red, green, blue, FILL_OPACITY]);
        }
        ui.bar(bar, ui.colour(colour));
    }
}
