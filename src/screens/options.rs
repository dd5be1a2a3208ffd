//! A page of one section's settings, beside a live picture of them. Before a mode that has options,
//! it also starts the game.

use macroquad::math::{Rect, vec2};

use super::context::Context;
use super::figures::pit_name;
use super::page::{NARROW, Page, ROW, WIDE, cycled};
use super::play::{Lesson, Play, Source};
use super::preview::Preview;
use super::{Navigation, Screen};
use crate::base::named::Named;
use crate::input::InputEvent;
use crate::rules::Mode;
use crate::settings::table::{self, Setting, Values};
use crate::settings::{CustomGoal, PIT_PRESETS, SIZE_PRESETS};
use crate::ui::{Dial, GAP, RectLayout, Style, TARGET, Ui};

const HELP: f32 = 40.0;

#[derive(Clone, Copy)]
enum Row {
    Setting(&'static Setting),
    SizePreset,
    PitPreset,
}

pub struct Options {
    section: &'static str,
    starts: Option<Mode>,
    preview: Option<Preview>,
}

impl Options {
    pub fn new(section: &'static str) -> Options {
        Options { section, starts: None, preview: Preview::of_section(section) }
    }

    pub fn before(mode: Mode) -> Options {
        Options { section: mode.name(), starts: Some(mode), preview: Some(Preview::of_mode(mode)) }
    }

    fn rows(&self, cx: &Context) -> Vec<Row> {
        let applies = |setting: &&Setting| match (setting.section, setting.key) {
            ("custom", "lines") => cx.profile.settings.custom.goal == CustomGoal::Lines,
            ("custom", "seconds") => cx.profile.settings.custom.goal == CustomGoal::Time,
            ("triad", "partner") => cx.profile.settings.triad_people < 3,
            (_, "full_screen") => cx.system.full_screen.available,
            _ => true,
        };
        let preset = match self.starts {
            Some(Mode::Custom) => Some(Row::SizePreset),
            Some(Mode::Pit) => Some(Row::PitPreset),
            _ => None,
        };
        preset.into_iter().chain(table::in_section(self.section).filter(applies).map(Row::Setting)).collect()
    }
}

impl Screen for Options {
    fn take(&mut self, cx: &mut Context, signal: &InputEvent) -> bool {
        self.preview.as_mut().is_some_and(|preview| preview.take(cx, signal))
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        self.preview.iter_mut().for_each(|preview| preview.advance(cx, seconds));
    }

    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let text = cx.ui.text;
        let rows = self.rows(cx);
        let (wide, beside) = (cx.ui.is_wide(), self.preview.is_some() && cx.ui.is_wide());
        let title = text.of_name(if self.starts.is_some() { "mode" } else { "section" }, self.section);
        let height = if self.preview.is_none() {
            400.0
        } else if wide {
            640.0
        } else {
            900.0
        };
        let page = Page::open(cx, title, vec2(if beside { WIDE } else { NARROW }, height));
        let mut area = page.body;
        let mut picture = match &self.preview {
            Some(_) if wide => area.cut_right(area.w * 0.38).cut_right(page.body.w * 0.38 - 12.0),
            Some(_) => {
                area.cut_top((area.h - rows.len() as f32 * (ROW + 3.0) - 100.0).clamp(area.h * 0.27, area.h * 0.62))
            }
            None => Rect::default(),
        };
        let start =
            self.starts.map(|_| if wide { picture.cut_bottom(TARGET + 4.0) } else { area.cut_bottom(TARGET + 4.0) });
        let help_place = area.cut_bottom(HELP);
        picture.cut_bottom(GAP);

        let mut help = start.map(|_| text.of_name("about", self.section));
        // Start is below the list in the focus order, but has the focus first.
        cx.ui.focus.start_after(if start.is_some() { rows.len() } else { 0 });
        page.list(cx, area, rows.len(), vec2(area.w, ROW), |cx, index, rect| {
            let (focused, key) = match rows[index] {
                Row::Setting(setting) => (setting_row(cx, rect, setting), setting.key),
                Row::SizePreset => (size_row(cx, rect), "size"),
                Row::PitPreset => (pit_row(cx, rect), "preset"),
            };
            help = focused
                .then(|| {
                    text.find(&format!("help.{}_{key}", self.section)).unwrap_or_else(|| text.of_name("help", key))
                })
                .or(help);
        });
        let started = start.is_some_and(|rect| cx.ui.main_button(rect, text.get("menu.start")));
        let preview_help = self.preview.as_mut().and_then(|preview| preview.show(cx, picture));
        let help_place = Rect { y: help_place.y.min(area.y + rows.len() as f32 * (ROW + 3.0)), ..help_place };
        cx.ui.paragraph(help_place.pad(4.0, 0.0), preview_help.or(help).unwrap_or_default(), Style::SMALL.left());
        match self.starts.filter(|_| started) {
            Some(Mode::Pit) if std::mem::take(&mut cx.profile.settings.pit_lesson) => Navigation::to(Lesson::new(0)),
            Some(mode) => Navigation::to(Play::new(cx, Source::Mode(mode))),
            None => page.back,
        }
    }

    fn readout(&self) -> String {
        self.preview.as_ref().map(Preview::readout).unwrap_or_default()
    }
}

/// Returns whether it has the focus.
fn setting_row(cx: &mut Context, rect: Rect, setting: &Setting) -> bool {
    let (text, value) = (cx.ui.text, (setting.get)(&cx.profile.settings));
    let (shown, dial) = match setting.values {
        Values::Toggle => (String::new(), Dial::Switch(value != 0)),
        Values::Choice(names) => (text.of_name("value", names[value as usize]).to_owned(), Dial::Choice),
        Values::Number(scale) => {
            let number = || text.fill(&format!("unit.{}", scale.unit), &[&value]);
            let shown = scale.word(value).map_or_else(number, |word| text.of_name("value", word).to_owned());
            (shown, Dial::Slider((value - scale.min) as f32 / (scale.slider_max - scale.min) as f32))
        }
    };
    let change = cx.ui.adjuster(rect, text.of_name("setting", setting.key), &shown, dial);
    let value = match (setting.values, change.dragged_to) {
        (Values::Toggle, _) => cycled(value as usize, change.step, 2) as u32,
        (Values::Choice(names), _) => cycled(value as usize, change.step, names.len()) as u32,
        (Values::Number(scale), Some(share)) => {
            scale.min + (share * ((scale.slider_max - scale.min) / scale.step) as f32).round() as u32 * scale.step
        }
        (Values::Number(scale), None) => {
            value.saturating_add_signed(change.step * scale.step as i32).clamp(scale.min, scale.max)
        }
    };
    (setting.set)(&mut cx.profile.settings, value);
    change.focused
}

fn size_row(cx: &mut Context, rect: Rect) -> bool {
    let size = &mut cx.profile.settings.custom.size;
    let shown = format!("{} × {}", size.width, size.height);
    preset_row(&mut cx.ui, rect, "setting.size", &shown, &SIZE_PRESETS, size)
}

fn pit_row(cx: &mut Context, rect: Rect) -> bool {
    let settings = &mut cx.profile.settings;
    let (shown, mut pit) = (pit_name(cx.ui.text, settings), (settings.pit_size, settings.pit_pieces));
    let focused = preset_row(&mut cx.ui, rect, "setting.preset", &shown, &PIT_PRESETS, &mut pit);
    (settings.pit_size, settings.pit_pieces) = pit;
    focused
}

fn preset_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    label: &str,
    shown: &str,
    presets: &[T],
    value: &mut T,
) -> bool {
    let change = ui.adjuster(rect, ui.text.get(label), shown, Dial::Choice);
    if change.step != 0 {
        let preset = presets.iter().position(|preset| preset == value);
        *value = presets[preset.map_or(0, |index| cycled(index, change.step, presets.len()))];
    }
    change.focused
}
