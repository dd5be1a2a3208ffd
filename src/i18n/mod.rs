//! The words on screen, from the tables in assets/text, and the forms of numbers and dates.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use chrono::{DateTime, Datelike};

use crate::base::document::Document;
use crate::base::named::{Named, named_enum};
use crate::platform::Asset;
use crate::worlds::WorldId;

named_enum! {
    pub enum Language {
        System = "system",
        English = "en",
        Chinese = "zh",
    }
}

impl Language {
    pub const WRITTEN: [Language; 2] = [Language::English, Language::Chinese];

    /// One of those that are written.
    pub fn resolved(self, system_prefers_chinese: bool) -> Language {
        match self {
            Language::System if system_prefers_chinese => Language::Chinese,
            Language::System => Language::English,
            written => written,
        }
    }
}

/// A language has a table for each topic.
macro_rules! topics {
    ($($topic:literal),+) => {
        const TOPICS: &[&str] = &[$($topic),+];
        const ENGLISH_TABLES: &[&str] = &[$(include_str!(concat!("../../assets/text/en/", $topic, ".toml"))),+];
    };
}

topics!(
    "drills",
    "editor",
    "journey",
    "medals",
    "menus",
    "minigames",
    "online",
    "play",
    "refusals",
    "rivals",
    "saves",
    "settings"
);

static ENGLISH: LazyLock<Text> = LazyLock::new(|| Text::read(Language::English, ENGLISH_TABLES));
static CHINESE: OnceLock<Text> = OnceLock::new();

/// Drawn by assets/font/build.py, so that they sit in text like any letter.
pub mod icon {
    pub const PAUSE: &str = "\u{e000}";
    pub const PLAY: &str = "\u{e001}";
    pub const STOP: &str = "\u{e002}";
    pub const RESTART: &str = "\u{e003}";
    pub const CLOCKWISE: &str = "\u{e004}";
    pub const ANTICLOCKWISE: &str = "\u{e005}";
    pub const DROP: &str = "\u{e006}";
    pub const HOLD: &str = "\u{e007}";
    pub const MUSIC: &str = "\u{e008}";
    pub const PREVIOUS: &str = "\u{e009}";
    pub const NEXT: &str = "\u{e00a}";
    pub const FULL_SCREEN: &str = "\u{e00b}";
    pub const UNDO: &str = "\u{e00c}";
    pub const SONIC: &str = "\u{e00d}";
    pub const STAR: &str = "\u{e00e}";
    pub const TILT_UP: &str = "\u{e00f}";
    pub const TILT_DOWN: &str = "\u{e010}";
    pub const SPIN_LEFT: &str = "\u{e011}";
    pub const SPIN_RIGHT: &str = "\u{e012}";
    pub const CAMERA: &str = "\u{e013}";
    pub const EYE: &str = "\u{e014}";
    pub const ORBIT_LEFT: &str = "\u{e015}";
    pub const ORBIT_RIGHT: &str = "\u{e016}";
    pub const SOFT: &str = "\u{e017}";
}

/// One language's strings, by `section.key`.
pub struct Text {
    pub language: Language,
    strings: HashMap<String, String>,
}

impl Text {
    /// In a browser it is English while another language's tables are on their way.
    pub fn of(language: Language) -> &'static Text {
        if language == Language::Chinese
            && let Some(chinese) = CHINESE.get().or_else(Text::fetch_chinese)
        {
            return chinese;
        }
        &ENGLISH
    }

    fn fetch_chinese() -> Option<&'static Text> {
        let assets: Vec<Asset> = TOPICS.iter().map(|topic| Asset::at(&format!("text/zh/{topic}.toml"))).collect();
        assets.iter().for_each(Asset::fetch);
        let mut tables: Vec<String> = Vec::new();
        for asset in assets {
            tables.push(String::from_utf8_lossy(&asset.bytes()?).into_owned());
        }
        let tables: Vec<&str> = tables.iter().map(String::as_str).collect();
        Some(CHINESE.get_or_init(|| Text::read(Language::Chinese, &tables)))
    }

    fn read(language: Language, tables: &[&str]) -> Text {
        let mut strings = HashMap::new();
        for source in tables {
            let document = Document::read(source);
            debug_assert_eq!(document.syntax_errors, []);
            for section in document.lenient().items() {
                let Ok(table) = section.table() else { continue };
                for item in table.items() {
                    let key = format!("{}.{}", section.key, item.key);
                    strings.insert(key, item.as_str().unwrap_or("?").to_owned());
                }
            }
        }
        for world in WorldId::all() {
            strings.insert(format!("value.{}", world.name()), world.title(language.name()));
        }
        Text { language, strings }
    }

    #[cfg(test)]
    pub fn strings(&self) -> &HashMap<String, String> {
        &self.strings
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.strings.get(key).map(String::as_str)
    }

    /// A missing string fails a test, and shows as a question mark to a player.
    pub fn get(&self, key: &str) -> &str {
        debug_assert!(cfg!(not(test)) || self.strings.contains_key(key), "no string {key}");
        self.find(key).unwrap_or("?")
    }

    pub fn of_name(&self, section: &str, name: &str) -> &str {
        self.get(&format!("{section}.{name}"))
    }

    pub fn counted(&self, key: &str, count: u64) -> String {
        self.fill(key, &[&grouped(count)])
    }

    /// Puts the values in place of `{0}`, `{1}`... `{0|row|rows}` is the first word where the value
    /// is 1, and otherwise the second. Braces inside a value stay as they are.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let mut parts = self.get(key).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for (blank, rest) in parts.filter_map(|part| part.split_once('}')) {
            let mut words = blank.split('|');
            if let Some(Ok(index)) = words.next().map(str::parse::<usize>)
                && let Some(value) = values.get(index)
            {
                let value = value.to_string();
                filled += words.nth(usize::from(value != "1")).unwrap_or(&value);
            }
            filled += rest;
        }
        filled
    }
}

/// 12,345
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// 1:02.345
pub fn clock(ms: u32) -> String {
    format!("{}:{:02}.{:03}", ms / 60_000, ms / 1000 % 60, ms % 1000)
}

/// 1:02, or 1:02:03 from an hour on.
pub fn rough_clock(ms: u64) -> String {
    let hours = ms / 3_600_000;
    let minutes = ms / 60_000 % 60;
    let seconds = ms / 1000 % 60;
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

/// A quotient to two places, or 0.00 if there is nothing to divide by.
pub fn ratio(count: u64, per: u64) -> String {
    let hundredths = count.saturating_mul(100).saturating_add(per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// 2024-03-09
pub fn date(unix_seconds: u64, utc_offset_minutes: i32) -> String {
    let local = (unix_seconds as i64).saturating_add(i64::from(utc_offset_minutes) * 60);
    let day = DateTime::from_timestamp(local, 0).unwrap_or_default().date_naive();
    format!("{}-{:02}-{:02}", day.year(), day.month(), day.day())
}
