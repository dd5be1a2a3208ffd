//! Everything that the player can choose, with its default.

use super::bindings::Bindings;
use super::custom::Custom;
use super::{Board, Device, Ranking};
use crate::named::{Named, named_enum};
use crate::rules::{Goal, Handling, Mode, Rotation, Ruleset, Setup};

named_enum! {
    pub enum Skin { Dusk = "dusk", Aurora = "aurora", Nebula = "nebula" }
}

named_enum! {
    pub enum Language { System = "system", English = "en", Chinese = "zh" }
}

named_enum! {
    pub enum Motion { System = "system", Full = "full", Reduced = "reduced" }
}

named_enum! {
    pub enum TouchScheme { Swipes = "swipes", Buttons = "buttons" }
}

named_enum! {
    pub enum TapTurns { Clockwise = "clockwise", BySide = "by-side" }
}

named_enum! {
    pub enum Kicks { Srs = "srs", SrsPlus = "srs+" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub skin: Skin,
    /// 0 is a flat, orthographic view and 100 the deepest perspective.
    pub camera_depth: u32,
    pub colour_blind: bool,
    pub motion: Motion,
    pub smooth_fall: bool,
    pub full_screen: bool,
    pub language: Language,
    pub music_on: bool,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub handling: Handling,
    pub kicks: Kicks,
    pub touch_scheme: TouchScheme,
    pub sensitivity: u32,
    pub tap_turns: TapTurns,
    pub left_handed: bool,
    pub marathon_endless: bool,
    pub custom: Custom,
    bindings: [Bindings; 2],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            skin: Skin::Dusk,
            camera_depth: 50,
            colour_blind: false,
            motion: Motion::System,
            smooth_fall: true,
            full_screen: false,
            language: Language::System,
            music_on: true,
            music_volume: 60,
            effects_volume: 80,
            handling: Handling::default(),
            kicks: Kicks::Srs,
            touch_scheme: TouchScheme::Swipes,
            sensitivity: 100,
            tap_turns: TapTurns::Clockwise,
            left_handed: false,
            marathon_endless: false,
            custom: Custom::default(),
            bindings: [Device::Keyboard, Device::Pad].map(Bindings::standard),
        }
    }
}

impl Settings {
    pub fn bindings(&self, device: Device) -> &Bindings {
        &self.bindings[device.index()]
    }

    pub fn bindings_mut(&mut self, device: Device) -> &mut Bindings {
        &mut self.bindings[device.index()]
    }

    pub fn reset_bindings(&mut self, device: Device) {
        *self.bindings_mut(device) = Bindings::standard(device);
    }

    /// The mode's preset, with the player's choices in it.
    pub fn ruleset(&self, mode: Mode) -> Ruleset {
        if mode == Mode::Custom {
            return self.custom.ruleset();
        }
        let mut rules = mode.ruleset();
        if rules.rotation == Rotation::Srs && self.kicks == Kicks::SrsPlus {
            rules.rotation = Rotation::SrsPlus;
        }
        if mode == Mode::Marathon && self.marathon_endless {
            rules.goal = Goal::Endless;
        }
        rules
    }

    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        let rules = self.ruleset(mode);
        let against_the_clock = rules.goal != Goal::Endless && mode != Mode::Marathon;
        Setup { rules, handling: self.handling, countdown: against_the_clock, ..Setup::new(mode, seed) }
    }

    /// Games share a board only if their results can be compared.
    pub fn board(&self, mode: Mode) -> Board {
        let name = match mode {
            Mode::Custom => format!("custom {}", self.custom.signature()),
            Mode::Marathon if self.marathon_endless => "marathon endless".into(),
            _ => mode.name().into(),
        };
        Board { name, ranking: Ranking::of(mode, self.ruleset(mode).goal) }
    }
}
