//! The screen that picks one of a small game's levels.

use macroquad::math::{Rect, Vec2, vec2};

use super::{LevelSet, MinigameScreen, Start};
use crate::i18n::{Text, icon};
use crate::rules::Mode;
use crate::save::{Profile, Puzzles};
use crate::screens::context::Context;
use crate::screens::page::{NARROW, Page, WIDE};
use crate::screens::replays::show_ways_in;
use crate::screens::{Navigation, Screen};
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET, Ui};

const PAGE_SIZE: Vec2 = vec2(WIDE, 560.0);
const CARD_SIZE: Vec2 = vec2(140.0, 58.0);

pub struct LevelPicker {
    levels: LevelSet,
    /// The set that a button switches to.
    other: Option<LevelSet>,
    first_focused: usize,
}

struct Areas {
    list: Rect,
    switch: Option<Rect>,
    ways_in: Option<Rect>,
}

impl LevelPicker {
    pub fn new(levels: LevelSet, first_focused: usize, profile: &mut Profile) -> LevelPicker {
        match levels.counterpart(profile) {
            // A file of one level leaves nothing to pick.
            Some(built_in) if levels.count() == 1 => {
                LevelPicker { levels: built_in, other: Some(levels), first_focused }
            }
            other => LevelPicker { levels, other, first_focused },
        }
    }

    fn switched(&self) -> Option<LevelPicker> {
        Some(LevelPicker { levels: self.other.clone()?, other: Some(self.levels.clone()), first_focused: 0 })
    }

    fn areas(&self, body: Rect) -> Areas {
        let mut areas = Areas { list: body, switch: None, ways_in: None };
        if self.levels.game.opens_files {
            areas.ways_in = Some(areas.list.cut_bottom(TARGET + GAP));
        }
        if self.other.is_some() {
            areas.switch = Some(areas.list.cut_bottom(TARGET + GAP).cut_bottom(TARGET));
        }
        areas
    }

    /// Returns whether it was pressed.
    fn show_level(&self, level: usize, rect: Rect, puzzles: &Puzzles, ui: &mut Ui) -> bool {
        let (_, pressed) = ui.card(rect);
        let [title, note] = rect.pad(6.0, 7.0).rows::<2>(0.0);
        ui.label(title, &ui.shortened(&self.levels.title(level, ui), title.w), Style::BODY);
        let (words, ink) = self.progress(level, puzzles, ui.text);
        ui.label(note, &words, Style::SMALL.ink(ink));
        pressed
    }

    fn progress(&self, level: usize, puzzles: &Puzzles, text: &Text) -> (String, Ink) {
        let name = self.levels.stored_name(level);
        if !self.levels.is_playable(level) {
            (text.get("minigame.broken").into(), Ink::Warning)
        } else if let Some(best) = puzzles.best(&name) {
            (format!("{} {}", icon::STAR, (self.levels.game.write_result)(best)), Ink::Accent)
        } else if puzzles.attempt(&name).is_some() {
            (text.get("result.unfinished").into(), Ink::Dim)
        } else {
            (String::new(), Ink::Dim)
        }
    }

    /// Returns whether it was pressed.
    fn show_switch(&self, rect: Rect, ui: &mut Ui) -> bool {
        let label = if self.levels.is_from_a_file { "replays.own_levels" } else { "replays.file_levels" };
        ui.button(rect.at_most(NARROW, TARGET).pad(2.0, 0.0), ui.text.get(label))
    }
}

impl Screen for LevelPicker {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let page = Page::open(cx, cx.ui.text.of_name("mode", self.levels.game.name), PAGE_SIZE);
        let areas = self.areas(page.body);
        let mut chosen = None;
        cx.ui.focus.start_after(self.first_focused);
        page.list(cx, areas.list, self.levels.count(), CARD_SIZE, |cx, level, rect| {
            if self.show_level(level, rect, &cx.profile.records().puzzles, &mut cx.ui) {
                chosen = Some(level);
            }
        });
        if areas.switch.is_some_and(|rect| self.show_switch(rect, &mut cx.ui)) {
            return Navigation::on_to(self.switched()?);
        }
        if let Some(area) = areas.ways_in {
            show_ways_in(cx, area);
        }
        let Some(level) = chosen else { return page.back };
        let start = Start { seed: cx.next_seed(Mode::Classic), unix_ms: cx.unix_ms, device: cx.device };
        let opened = MinigameScreen::open(self.levels.clone(), level, start, &cx.ui, &mut cx.profile);
        Navigation::on_to(opened.map_err(|broken| cx.refuse(&broken)).ok()?)
    }
}
