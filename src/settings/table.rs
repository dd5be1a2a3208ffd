//! Each setting described once, for both the file and the menus: its name, its values, its place.

use super::custom::{CustomGoal, CustomGravity};
use super::duel::{HANDICAP_NAMES, OPPONENT_NAMES};
use super::{Kicks, Motion, PitView, Quality, Roll, Settings, TapTurns, TouchScheme, WorldChoice};
use crate::base::named::Named;
use crate::i18n::Language;
use crate::render::{EffectLevel, Skin};
use crate::rules::{Dealing, PieceSet, Rotation, SoftDrop, SpawnKeys, Spins, Wall, limits};

#[derive(Clone, Copy, Debug)]
pub enum Values {
    Toggle,
    Choice(&'static [&'static str]),
    Number(Scale),
}

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub min: u32,
    pub max: u32,
    pub step: u32,
    /// The slider may stop short of what the file allows, to keep it fine enough to aim.
    pub slider_max: u32,
    pub unit: &'static str,
    /// Values that are written as a word.
    pub words: &'static [(u32, &'static str)],
}

impl Scale {
    const fn new(min: u32, max: u32, step: u32, unit: &'static str) -> Scale {
        Scale { min, max, step, slider_max: max, unit, words: &[] }
    }

    pub fn word(&self, value: u32) -> Option<&'static str> {
        self.words.iter().find(|(meant, _)| *meant == value).map(|(_, word)| *word)
    }
}

/// A value of any type, seen as a number: a flag is 0 or 1, and a choice is its index.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub section: &'static str,
    pub key: &'static str,
    pub values: Values,
    pub get: fn(&Settings) -> u32,
    pub set: fn(&mut Settings, u32),
}

macro_rules! toggle {
    ($section:literal, $key:literal, $($field:ident).+) => {
        Setting {
            section: $section, key: $key, values: Values::Toggle,
            get: |settings| settings.$($field).+.into(),
            set: |settings, value| settings.$($field).+ = value != 0,
        }
    };
}

macro_rules! choice {
    ($section:literal, $key:literal, $($field:ident).+, $enum:ty) => {
        Setting {
            section: $section, key: $key, values: Values::Choice(<$enum>::NAMES),
            get: |settings| settings.$($field).+.index() as u32,
            set: |settings, value| settings.$($field).+ = <$enum>::ALL[value as usize],
        }
    };
}

macro_rules! number {
    ($section:literal, $key:literal, $($field:ident).+, $scale:expr) => {
        integer!($section, $key, $($field).+, Values::Number($scale))
    };
}

/// An index into a list of names.
macro_rules! listed {
    ($section:literal, $key:literal, $($field:ident).+, $names:expr) => {
        integer!($section, $key, $($field).+, Values::Choice($names))
    };
}

macro_rules! integer {
    ($section:literal, $key:literal, $($field:ident).+, $values:expr) => {
        Setting {
            section: $section, key: $key, values: $values,
            get: |settings| settings.$($field).+ as u32,
            set: |settings, value| settings.$($field).+ = value as _,
        }
    };
}

const PERCENT: Scale = Scale::new(0, 100, 5, "percent");
/// The notch after the slider's highest factor.
const INSTANT_SOFT_DROP: u32 = 41;

const fn millis(max: u32, step: u32, slider_max: u32) -> Scale {
    Scale { slider_max, ..Scale::new(0, max, step, "ms") }
}

const fn count(range: std::ops::RangeInclusive<u8>) -> Scale {
    Scale::new(*range.start() as u32, *range.end() as u32, 1, "count")
}

const SOFT_DROP: Setting = Setting {
    section: "handling",
    key: "soft_drop",
    values: Values::Number(Scale {
        words: &[(0, "auto"), (INSTANT_SOFT_DROP, "instant")],
        ..Scale::new(0, INSTANT_SOFT_DROP, 1, "factor")
    }),
    get: |settings| match settings.handling.soft_drop {
        SoftDrop::Auto => 0,
        SoftDrop::Factor(factor) => factor,
        SoftDrop::Instant => INSTANT_SOFT_DROP,
    },
    set: |settings, value| {
        settings.handling.soft_drop = match value {
            0 => SoftDrop::Auto,
            INSTANT_SOFT_DROP => SoftDrop::Instant,
            factor => SoftDrop::Factor(factor),
        }
    },
};

const PIT_PIECES: Setting = Setting {
    section: "pit",
    key: "pieces",
    values: Values::Choice(PieceSet::NAMES.split_at(PieceSet::Flat as usize).1),
    get: |settings| settings.pit_pieces as u32 - PieceSet::Flat as u32,
    set: |settings, value| settings.pit_pieces = PieceSet::OF_THE_PIT[value as usize],
};

const WORLD: Setting = Setting {
    section: "display",
    key: "world",
    values: Values::Choice(&WorldChoice::NAMES),
    get: |settings| settings.world.index() as u32,
    set: |settings, value| settings.world = WorldChoice::at(value as usize),
};

const PARTNER: Setting = Setting {
    section: "triad",
    key: "partner",
    values: Values::Choice(&["none", "left", "floor", "right"]),
    get: |settings| settings.partner.map_or(0, |wall| wall as u32 + 1),
    set: |settings, value| settings.partner = value.checked_sub(1).map(|index| Wall::ALL[index as usize]),
};

/// In the order of the file and of the menus. Names and meanings are stored, so they never change.
pub const ALL: &[Setting] = &[
    choice!("display", "skin", skin, Skin),
    number!("display", "camera_depth", camera_depth, Scale { words: &[(0, "2d")], ..PERCENT }),
    toggle!("display", "colour_blind", colour_blind),
    WORLD,
    choice!("display", "effects", effects, EffectLevel),
    choice!("display", "motion", motion, Motion),
    toggle!("display", "smooth_fall", smooth_fall),
    toggle!("display", "full_screen", full_screen),
    choice!("display", "language", language, Language),
    choice!("display", "quality", quality, Quality),
    toggle!("sound", "music", music_on),
    number!("sound", "music_volume", music_volume, PERCENT),
    number!("sound", "effects_volume", effects_volume, PERCENT),
    number!("handling", "das_ms", handling.das_ms, millis(*limits::DAS_MS.end(), 1, 333)),
    number!("handling", "arr_ms", handling.arr_ms, millis(*limits::ARR_MS.end(), 1, 100)),
    SOFT_DROP,
    number!("handling", "das_cut_ms", handling.das_cut_ms, millis(*limits::DAS_CUT_MS.end(), 1, 200)),
    number!("handling", "drop_guard_ms", handling.drop_guard_ms, millis(*limits::DROP_GUARD_MS.end(), 10, 300)),
    choice!("handling", "spawn_keys", handling.spawn_keys, SpawnKeys),
    choice!("handling", "kicks", kicks, Kicks),
    toggle!("keyboard", "by_place", keys_by_place),
    choice!("touch", "scheme", touch_scheme, TouchScheme),
    number!("touch", "sensitivity", sensitivity, Scale::new(50, 200, 10, "percent")),
    choice!("touch", "tap_turns", tap_turns, TapTurns),
    toggle!("touch", "left_handed", left_handed),
    toggle!("marathon", "endless", marathon_endless),
    toggle!("pit", "lesson", pit_lesson),
    choice!("pit", "view", pit_view, PitView),
    number!("pit", "width", pit_size.width, count(limits::PIT_SIDE)),
    number!("pit", "depth", pit_size.depth, count(limits::PIT_SIDE)),
    number!("pit", "height", pit_size.height, count(limits::PIT_HEIGHT)),
    PIT_PIECES,
    number!("pit", "level", pit_level, Scale::new(0, *limits::PIT_LEVEL.end(), 1, "count")),
    toggle!("triad", "lesson", triad_lesson),
    number!("triad", "players", triad_people, count(1..=3)),
    PARTNER,
    toggle!("triad", "pass_focus", pass_focus),
    choice!("triad", "roll", roll, Roll),
    listed!("versus", "opponent", versus.opponent, &OPPONENT_NAMES),
    number!("versus", "rounds", versus.rounds, count(limits::ROUNDS)),
    listed!("versus", "handicap", versus.handicap, &HANDICAP_NAMES),
    choice!("versus", "spins", versus_spins, Spins),
    number!("versus", "garbage_messiness", versus_garbage.messiness, PERCENT),
    number!("versus", "garbage_delay_ms", versus_garbage.delay_ms, millis(*limits::GARBAGE_DELAY_MS.end(), 100, 3000)),
    number!("versus", "garbage_cap", versus_garbage.cap, Scale { words: &[(0, "none")], ..count(limits::GARBAGE_CAP) }),
    listed!("pit-versus", "opponent", pit_versus.opponent, &OPPONENT_NAMES),
    number!("pit-versus", "rounds", pit_versus.rounds, count(limits::ROUNDS)),
    listed!("pit-versus", "handicap", pit_versus.handicap, &HANDICAP_NAMES),
    number!("pit-versus", "side", pit_versus_side, count(limits::PIT_SIDE)),
    number!("custom", "width", custom.size.width, count(limits::WIDTH)),
    number!("custom", "height", custom.size.height, count(limits::HEIGHT)),
    choice!("custom", "rotation", custom.rotation, Rotation),
    choice!("custom", "dealer", custom.dealing, Dealing),
    toggle!("custom", "extra_pieces", custom.extra_pieces),
    toggle!("custom", "random_orientation", custom.random_facing),
    number!("custom", "previews", custom.previews, count(limits::PREVIEWS)),
    toggle!("custom", "hold", custom.hold),
    choice!("custom", "spins", custom.spins, Spins),
    choice!("custom", "gravity", custom.gravity, CustomGravity),
    number!("custom", "level", custom.level, count(1..=20)),
    choice!("custom", "goal", custom.goal, CustomGoal),
    number!("custom", "lines", custom.lines, Scale::new(5, 300, 5, "count")),
    number!("custom", "seconds", custom.seconds, Scale::new(30, 600, 30, "seconds")),
];

pub fn in_section(section: &str) -> impl Iterator<Item = &'static Setting> {
    ALL.iter().filter(move |setting| setting.section == section)
}
