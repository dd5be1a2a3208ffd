//! The rows of a page of settings: what each shows, and what adjusting it does.

use crate::i18n::Text;
use crate::platform::SystemInfo;
use crate::screens::parts::figures::pit_name;
use crate::screens::parts::page::cycled;
use crate::settings::table::{self, Setting, Values};
use crate::settings::{CustomGoal, PIT_PRESETS, SIZE_PRESETS, Settings};
use crate::ui::{Adjustment, ValueWidget};

#[derive(Clone, Copy)]
pub enum Row {
    Setting(&'static Setting),
    SizePreset,
    PitPreset,
}

pub fn rows_of(section: &'static str, settings: &Settings, system: &SystemInfo) -> Vec<Row> {
    let mut rows = match section {
        "custom" => vec![Row::SizePreset],
        "pit" => vec![Row::PitPreset],
        _ => Vec::new(),
    };
    for setting in table::in_section(section) {
        let applies = match (section, setting.key) {
            ("custom", "lines") => settings.custom.goal == CustomGoal::Lines,
            ("custom", "seconds") => settings.custom.goal == CustomGoal::Time,
            ("triad", "partner") => settings.triad_people < 3,
            (_, "full_screen") => system.full_screen.available,
            _ => true,
        };
        if applies {
            rows.push(Row::Setting(setting));
        }
    }
    rows
}

impl Row {
    /// Of its strings, under `setting.` and `help.`.
    pub fn key(self) -> &'static str {
        match self {
            Row::Setting(setting) => setting.key,
            Row::SizePreset => "size",
            Row::PitPreset => "preset",
        }
    }

    /// Its value in words, and as a widget.
    pub fn value(self, settings: &Settings, text: &Text) -> (String, ValueWidget) {
        let setting = match self {
            Row::Setting(setting) => setting,
            Row::SizePreset => {
                return (
                    format!("{} × {}", settings.custom.size.width, settings.custom.size.height),
                    ValueWidget::Choice,
                );
            }
            Row::PitPreset => return (pit_name(text, settings), ValueWidget::Choice),
        };
        let value = (setting.get)(settings);
        match setting.values {
            Values::Toggle => (String::new(), ValueWidget::Switch(value != 0)),
            Values::Choice(names) => (text.of_name("value", names[value as usize]).into(), ValueWidget::Choice),
            Values::Number(scale) => {
                let words = match scale.word(value) {
                    Some(word) => text.of_name("value", word).into(),
                    None => text.fill(&format!("unit.{}", scale.unit), &[&value]),
                };
                (words, ValueWidget::Slider((value - scale.min) as f32 / (scale.slider_max - scale.min) as f32))
            }
        }
    }

    pub fn adjust(self, change: Adjustment, settings: &mut Settings) {
        match self {
            Row::Setting(setting) => (setting.set)(settings, adjusted(setting.values, (setting.get)(settings), change)),
            Row::SizePreset => settings.custom.size = next_preset(&SIZE_PRESETS, settings.custom.size, change.step),
            Row::PitPreset => {
                let now = (settings.pit_size, settings.pit_pieces);
                (settings.pit_size, settings.pit_pieces) = next_preset(&PIT_PRESETS, now, change.step);
            }
        }
    }
}

fn adjusted(values: Values, value: u32, change: Adjustment) -> u32 {
    match (values, change.dragged_to) {
        (Values::Toggle, _) => cycled(value as usize, change.step, 2) as u32,
        (Values::Choice(names), _) => cycled(value as usize, change.step, names.len()) as u32,
        (Values::Number(scale), Some(share)) => {
            let steps = (scale.slider_max - scale.min) / scale.step;
            scale.min + (share * steps as f32).round() as u32 * scale.step
        }
        (Values::Number(scale), None) => {
            value.saturating_add_signed(change.step * scale.step as i32).clamp(scale.min, scale.max)
        }
    }
}

/// From a value that is no preset, it is the first.
fn next_preset<T: Copy + PartialEq>(presets: &[T], now: T, step: i32) -> T {
    let index = presets.iter().position(|&preset| preset == now);
    presets[index.map_or(0, |index| cycled(index, step, presets.len()))]
}
