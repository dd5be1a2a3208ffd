//! Each game's levels, and the page that picks one.

use std::rc::Rc;

use macroquad::math::vec2;

use super::jigsaw::Mosaic;
use super::klotski::Tray;
use super::mole::Lawn;
use super::pairs::Cards;
use super::sokoban::Warehouse;
use super::table::Table;
use super::toy::Toy;
use super::{Kind, pictures};
use crate::app::context::Context;
use crate::app::screen::page::{Page, WIDE};
use crate::app::screen::replays::show_ways_in;
use crate::app::screen::{Go, Screen};
use crate::app::ui::{Cut, GAP, Ink, Style, TARGET, Ui};
use crate::i18n::{Text, icon, rough_clock};
use crate::named::Named;
use crate::puzzles::sokoban::{BrokenLevel, Entry, OWN_LEVELS, read_levels};
use crate::puzzles::{jigsaw, klotski, pairs};

#[derive(Clone)]
pub struct Levels {
    pub kind: Kind,
    /// Sokoban's: our own, or a file's.
    entries: Rc<Vec<Entry>>,
}

impl Levels {
    pub fn of_file(entries: Vec<Entry>) -> Levels {
        Levels { kind: Kind::Sokoban, entries: Rc::new(entries) }
    }

    fn own(kind: Kind) -> Levels {
        Levels { kind, ..Levels::of_file(read_levels(OWN_LEVELS).unwrap_or_default()) }
    }

    /// The level that was last left unfinished, even one from a file, or else the first without a result.
    pub fn where_left(cx: &Context, kind: Kind) -> (Levels, usize) {
        let (levels, records) = (Levels::own(kind), cx.profile.records());
        let latest = records
            .puzzles
            .iter()
            .find(|record| record.name.starts_with(kind.name()))
            .filter(|record| record.attempt.is_some());
        let own = (0..levels.count()).find(|&level| match latest {
            Some(record) => record.name == levels.name(level),
            None => records.puzzle(&levels.name(level)).is_none_or(|record| record.best.is_none()),
        });
        let from_a_file =
            latest.filter(|_| own.is_none()).and_then(|record| read_levels(record.name.strip_prefix("sokoban ")?).ok());
        (from_a_file.map_or(levels, Levels::of_file), own.unwrap_or(0))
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
    pub fn toy(&self, cx: &mut Context, level: usize, seed: u64) -> Option<Box<dyn Toy>> {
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

    /// A file's only level is played at once.
    pub fn opened(self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        if self.count() == 1 {
            return Some(Box::new(Table::new(cx, self, 0)?));
        }
        self.entries.iter().position(|entry| entry.level.is_err()).and_then(|broken| self.toy(cx, broken, 0));
        Some(Box::new(Picker { levels: self, start: 0 }))
    }

    pub fn picker(&self, start: usize) -> Picker {
        Picker { levels: if self.count() > 1 { self.clone() } else { Levels::own(self.kind) }, start }
    }
}

pub struct Picker {
    levels: Levels,
    start: usize,
}

impl Screen for Picker {
    fn show(&mut self, cx: &mut Context) -> Option<Go> {
        let (text, levels) = (cx.ui.text, &self.levels);
        let page = Page::open(cx, text.of_name("mode", levels.kind.name()), vec2(WIDE, 560.0));
        let (mut area, mut chosen) = (page.body, None);
        let ways_in = (levels.kind == Kind::Sokoban).then(|| area.cut_bottom(TARGET + GAP));
        cx.ui.focus.start_after(self.start);
        page.list(cx, area, levels.count(), vec2(140.0, 58.0), |cx, level, rect| {
            chosen = chosen.or(cx.ui.card(rect).1.then_some(level));
            let [title, note] = rect.pad(6.0, 7.0).rows::<2>(0.0);
            cx.ui.label(title, &cx.ui.shortened(&levels.title(&cx.ui, level), title.w), Style::BODY);
            let record = cx.profile.records().puzzle(&levels.name(level));
            let (words, ink) = match record.map(|record| (record.best, &record.attempt)) {
                _ if levels.kind == Kind::Sokoban && levels.entries[level].level.is_err() => {
                    (text.get("cabinet.broken").into(), Ink::Warning)
                }
                Some((Some(best), _)) => (format!("{} {}", icon::STAR, levels.result(best)), Ink::Accent),
                Some((None, Some(_))) => (text.get("result.unfinished").into(), Ink::Dim),
                _ => (String::new(), Ink::Dim),
            };
            cx.ui.label(note, &words, Style::SMALL.ink(ink));
        });
        ways_in.into_iter().for_each(|area| show_ways_in(cx, area));
        chosen.and_then(|level| Table::new(cx, levels.clone(), level)).and_then(Go::on_to).or(page.back)
    }
}
