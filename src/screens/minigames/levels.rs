//! Each game's levels, and the page that picks one.

use std::rc::Rc;

use macroquad::math::vec2;

use super::jigsaw::Mosaic;
use super::klotski::Tray;
use super::mole::Lawn;
use super::pairs::Cards;
use super::sokoban::Warehouse;
use super::table::Table;
use super::toy::Minigame;
use super::{Kind, pictures};
use crate::base::named::Named;
use crate::i18n::{Text, icon, rough_clock};
use crate::minigames::sokoban::{BrokenLevel, Entry, OWN_LEVELS, read_levels};
use crate::minigames::{jigsaw, klotski, pairs};
use crate::save::{Profile, StoredLevel};
use crate::screens::context::Context;
use crate::screens::page::{NARROW, Page, WIDE};
use crate::screens::replays::show_ways_in;
use crate::screens::{Navigation, Screen};
use crate::ui::{GAP, Ink, RectLayout, Style, TARGET, Ui};

#[derive(Clone)]
pub struct Levels {
    pub kind: Kind,
    /// Sokoban's: our own, or a file's.
    entries: Rc<Vec<Entry>>,
    is_from_a_file: bool,
}

impl Levels {
    fn of_file(entries: Vec<Entry>) -> Levels {
        Levels { kind: Kind::Sokoban, entries: Rc::new(entries), is_from_a_file: true }
    }

    fn own(kind: Kind) -> Levels {
        Levels { kind, is_from_a_file: false, ..Levels::of_file(read_levels(OWN_LEVELS).unwrap_or_default()) }
    }

    /// Those of the file that was last opened, if any.
    fn stored(profile: &mut Profile) -> Option<Levels> {
        let mut entries: Vec<Entry> = Vec::new();
        for StoredLevel { title, rows } in profile.stored_levels() {
            let read = read_levels(&rows).ok().and_then(|mut levels| levels.pop());
            entries.extend(read.map(|entry| Entry { title, ..entry }));
        }
        (!entries.is_empty()).then(|| Levels::of_file(entries))
    }

    fn find(&self, name: &str) -> Option<usize> {
        (0..self.count()).find(|&level| self.name(level) == name)
    }

    /// The level that was last opened, even one from a file. If that is solved, the first of its set that is not.
    pub fn where_left(profile: &mut Profile, kind: Kind) -> (Levels, usize) {
        let last = profile.records().puzzles.last_level(kind.name()).unwrap_or_default().to_owned();
        let mut levels = Levels::own(kind);
        if let Some(rows) = last.strip_prefix("sokoban ").filter(|_| levels.find(&last).is_none()) {
            let file = Levels::stored(profile).filter(|file| file.find(&last).is_some());
            // A level's name is the level itself, so it outlasts its file.
            levels = file.or_else(|| read_levels(rows).ok().map(Levels::of_file)).unwrap_or(levels);
        }
        let puzzles = &profile.records().puzzles;
        let is_unfinished = puzzles.attempt(&last).is_some() || puzzles.best(&last).is_none();
        let unsolved = || {
            (0..levels.count()).find(|&level| levels.is_playable(level) && puzzles.best(&levels.name(level)).is_none())
        };
        let level = levels.find(&last).filter(|_| is_unfinished).or_else(unsolved).unwrap_or(0);
        (levels, level)
    }

    fn is_playable(&self, level: usize) -> bool {
        self.kind != Kind::Sokoban || self.entries[level].level.is_ok()
    }

    pub fn count(&self) -> usize {
        [self.entries.len(), klotski::OPENINGS.len(), pairs::SIZES.len(), pictures::NAMES.len() * jigsaw::CUTS.len(), 1]
            [self.kind.index()]
    }

    /// What its record is kept under.
    pub fn name(&self, level: usize) -> String {
        let own = match self.kind {
            Kind::Sokoban => self.entries[level].level.as_ref().map(|level| level.written()).unwrap_or_default(),
            Kind::Klotski => klotski::OPENINGS[level].0.into(),
            Kind::Jigsaw => format!("{} {}", pictures::NAMES[level / 3], jigsaw::CUTS[level % 3]),
            Kind::Pairs => (pairs::SIZES[level].0 * pairs::SIZES[level].1).to_string(),
            Kind::Mole => "round".into(),
        };
        format!("{} {own}", self.kind.name())
    }

    pub fn title(&self, ui: &Ui, level: usize) -> String {
        let text: &Text = ui.text;
        match self.kind {
            Kind::Sokoban if !ui.metrics.can_draw(&self.entries[level].title) => (level + 1).to_string(),
            Kind::Sokoban => self.entries[level].title.clone(),
            Kind::Klotski => text.of_name("opening", klotski::OPENINGS[level].0).into(),
            Kind::Jigsaw => {
                format!("{} {1}×{1}", text.of_name("picture", pictures::NAMES[level / 3]), jigsaw::CUTS[level % 3])
            }
            Kind::Pairs => format!("{}×{}", pairs::SIZES[level].0, pairs::SIZES[level].1),
            Kind::Mole => String::new(),
        }
    }

    pub fn result(&self, [first, second]: [i32; 2]) -> String {
        match self.kind {
            Kind::Sokoban => format!("{first} / {second}"),
            Kind::Pairs => format!("{first} / {}", rough_clock(second.unsigned_abs().into())),
            Kind::Jigsaw => rough_clock(first.unsigned_abs().into()),
            Kind::Klotski | Kind::Mole => first.abs().to_string(),
        }
    }

    /// If the level is broken, the player is told why.
    pub fn toy(&self, cx: &mut Context, level: usize, seed: u64) -> Option<Box<dyn Minigame>> {
        Some(match self.kind {
            Kind::Sokoban => {
                let broken = |error| cx.refuse(&BrokenLevel { title: self.title(&cx.ui, level), error });
                Box::new(Warehouse::new(self.entries[level].level.clone().map_err(broken).ok()?))
            }
            Kind::Klotski => Box::new(Tray::new(level)?),
            Kind::Pairs => Box::new(Cards::new(level, seed)),
            Kind::Jigsaw => Box::new(Mosaic::new(level / 3, jigsaw::CUTS[level % 3], seed)),
            Kind::Mole => Box::new(Lawn::new(seed)),
        })
    }

    /// Keeps a copy for the next launch. A file's only level is played at once.
    pub fn open_file(cx: &mut Context, entries: Vec<Entry>) -> Option<Box<dyn Screen>> {
        let mut copy: Vec<StoredLevel> = Vec::new();
        for Entry { title, level } in &entries {
            if let Ok(level) = level {
                copy.push(StoredLevel { title: title.clone(), rows: level.written() });
            }
        }
        let levels = Levels::of_file(entries);
        if let Some(first) = (0..levels.count()).find(|&level| levels.is_playable(level)) {
            cx.profile.save_levels(&copy);
            cx.profile.visit_level(&levels.name(first), cx.unix_ms);
        }
        if levels.count() == 1 {
            return Some(Box::new(Table::new(cx, levels, 0)?));
        }
        if let Some(broken) = (0..levels.count()).find(|&level| !levels.is_playable(level)) {
            levels.toy(cx, broken, 0);
        }
        Some(Box::new(levels.picker(&mut cx.profile, 0)))
    }

    pub fn picker(&self, profile: &mut Profile, start: usize) -> Picker {
        let other = match self.kind {
            Kind::Sokoban if self.is_from_a_file => Some(Levels::own(self.kind)),
            Kind::Sokoban => Levels::stored(profile),
            _ => None,
        };
        match other {
            Some(own) if self.count() == 1 => Picker { levels: own, other: Some(self.clone()), start },
            _ => Picker { levels: self.clone(), other, start },
        }
    }
}

pub struct Picker {
    levels: Levels,
    /// Sokoban's built-in levels while a file's are shown, and the other way round.
    other: Option<Levels>,
    start: usize,
}

impl Screen for Picker {
    fn show(&mut self, cx: &mut Context) -> Option<Navigation> {
        let (text, levels) = (cx.ui.text, &self.levels);
        let page = Page::open(cx, text.of_name("mode", levels.kind.name()), vec2(WIDE, 560.0));
        let (mut area, mut chosen) = (page.body, None);
        let ways_in = (levels.kind == Kind::Sokoban).then(|| area.cut_bottom(TARGET + GAP));
        let switch = self.other.as_ref().map(|other| (area.cut_bottom(TARGET + GAP).cut_bottom(TARGET), other));
        cx.ui.focus.start_after(self.start);
        page.list(cx, area, levels.count(), vec2(140.0, 58.0), |cx, level, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(level));
            let [title, note] = rect.pad(6.0, 7.0).rows::<2>(0.0);
            cx.ui.label(title, &cx.ui.shortened(&levels.title(&cx.ui, level), title.w), Style::BODY);
            let (puzzles, name) = (&cx.profile.records().puzzles, levels.name(level));
            let (words, ink) = match (puzzles.best(&name), puzzles.attempt(&name)) {
                _ if !levels.is_playable(level) => (text.get("cabinet.broken").into(), Ink::Warning),
                (Some(best), _) => (format!("{} {}", icon::STAR, levels.result(best)), Ink::Accent),
                (None, Some(_)) => (text.get("result.unfinished").into(), Ink::Dim),
                (None, None) => (String::new(), Ink::Dim),
            };
            cx.ui.label(note, &words, Style::SMALL.ink(ink));
        });
        if let Some((rect, other)) = switch {
            let label = text.get(if other.is_from_a_file { "replays.file_levels" } else { "replays.own_levels" });
            if cx.ui.button(rect.at_most(NARROW, TARGET).pad(2.0, 0.0), label) {
                return Navigation::on_to(Picker { levels: other.clone(), other: Some(levels.clone()), start: 0 });
            }
        }
        ways_in.into_iter().for_each(|area| show_ways_in(cx, area));
        chosen.and_then(|level| Table::new(cx, levels.clone(), level)).and_then(Navigation::on_to).or(page.back)
    }
}
