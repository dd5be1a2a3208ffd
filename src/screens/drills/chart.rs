//! A drill's sittings: a bar for how many were right, and a line for how long they took.

use macroquad::math::Rect;

use crate::i18n::{Text, ratio};
use crate::rules::Millis;
use crate::save::{MOST_SITTINGS, Sitting};
use crate::ui::node::{Node, label, picture, row};
use crate::ui::{Canvas, RectLayout, Rgba, Style, TextColour};

/// With fewer sittings, the rest of these places wait for them.
const LEAST_PLACES: usize = 10;
const BAR_SHARE: f32 = 0.7;
const BAR_OPACITY: u8 = 170;
const TRACK_COLOUR: Rgba = [255, 255, 255, 20];
const LINE_THICKNESS: f32 = 3.0;
/// The slowest sitting's mark is this high, as a share of the chart.
const SLOWEST_SHARE: f32 = 0.85;

pub fn seconds(time_ms: Millis, text: &Text) -> String {
    text.fill("drill.seconds", &[&ratio(time_ms.into(), 1000)])
}

/// A sitting's two figures, in the chart's colours.
pub fn legend<'a, T: 'a>(sitting: Sitting, style: Style, text: &Text) -> Node<'a, T> {
    let right = text.fill("drill.percent", &[&sitting.percent_right()]);
    let time = sitting.mean_ms().map(|mean_ms| format!("— {}", seconds(mean_ms, text))).unwrap_or_default();
    row(
        0.0,
        [label(right, style.left().colour(TextColour::Accent)), label(time, style.right().colour(TextColour::Bright))],
    )
}

pub fn chart<'a, T>(sittings: &'a [(u64, Sitting)]) -> Node<'a, T> {
    picture(move |Canvas { ui, .. }, area| {
        let places = sittings.len().clamp(LEAST_PLACES, MOST_SITTINGS);
        let slowest_ms = sittings.iter().filter_map(|(_, sitting)| sitting.mean_ms()).max().unwrap_or(0).max(1);
        let [red, green, blue, _] = ui.colour(TextColour::Accent);
        for index in 0..places {
            let place = area.column(index, places, 0.0);
            let track = place.at_most(place.w * BAR_SHARE, place.h);
            ui.bar(track, TRACK_COLOUR);
            let Some(&(_, sitting)) = sittings.get(index) else { continue };
            let height = (track.h * sitting.percent_right() as f32 / 100.0).max(1.0);
            ui.bar(track.bottom_part(height), [red, green, blue, BAR_OPACITY]);
            if let Some(mean_ms) = sitting.mean_ms() {
                let rise = (place.h * SLOWEST_SHARE * mean_ms as f32 / slowest_ms as f32).max(LINE_THICKNESS);
                ui.bar(Rect { y: place.bottom() - rise, h: LINE_THICKNESS, ..place }, ui.colour(TextColour::Bright));
            }
        }
    })
}
