//! Everything that the player can choose, with its default.

mod custom;
mod duel;
mod modes;
pub mod table;
mod world_choice;

use custom::Custom;
pub use custom::{CustomGoal, SIZE_PRESETS};
pub use duel::{Duel, OPPONENT_NAMES};
use macroquad::math::Vec2;
pub use world_choice::WorldChoice;

use crate::base::named::{Named, named_enum};
use crate::formats::Server;
use crate::i18n::Language;
use crate::input::{Bindings, Control, Key, KeyDevice, Keymap, PadSetups};
use crate::render::{EffectLevel, Look, Skin, Theme};
use crate::rules::{GarbageRules, Handling, PieceSet, Size, Spins, Wall};

named_enum! {
    pub enum Motion {
        System = "system",
        Full = "full",
        Reduced = "reduced",
    }
}

named_enum! {
    pub enum TouchScheme {
        Swipes = "swipes",
        Buttons = "buttons",
    }
}

named_enum! {
    pub enum TapTurns {
        Clockwise = "clockwise",
        BySide = "by-side",
    }
}

named_enum! {
    pub enum Kicks {
        Srs = "srs",
        SrsPlus = "srs+",
    }
}

named_enum! {
    /// Auto turns itself to Low on a slow device.
    pub enum Quality {
        Auto = "auto",
        High = "high",
        Low = "low",
    }
}

named_enum! {
    pub enum PitView {
        Overhead = "overhead",
        ThreeQuarter = "three-quarter",
    }
}

named_enum! {
    /// When Triad's camera rolls the focused wall to the bottom.
    pub enum Roll {
        WhenTall = "when-tall",
        Always = "always",
        Never = "off",
    }
}

pub const PIT_PRESETS: [(Size, PieceSet); 3] = [
    (Size { width: 5, depth: 5, height: 12 }, PieceSet::Flat),
    (Size { width: 3, depth: 3, height: 10 }, PieceSet::Basic),
    (Size { width: 5, depth: 5, height: 10 }, PieceSet::Extended),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub world: WorldChoice,
    pub effects: EffectLevel,
    pub skin: Skin,
    /// 0 is a flat, orthographic view and 100 the deepest perspective.
    pub camera_depth: u32,
    pub colour_blind: bool,
    pub motion: Motion,
    pub smooth_fall: bool,
    pub quality: Quality,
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
    pub pit_size: Size,
    pub pit_pieces: PieceSet,
    pub pit_level: u32,
    pub pit_view: PitView,
    /// Goes off by itself once the lesson is finished or skipped.
    pub pit_lesson: bool,
    /// As `pit_lesson`, for someone who plays alone.
    pub triad_lesson: bool,
    pub triad_people: u8,
    pub pass_focus: bool,
    pub roll: Roll,
    pub partner: Option<Wall>,
    pub versus: Duel,
    pub versus_spins: Spins,
    pub versus_garbage: GarbageRules,
    pub pit_versus: Duel,
    /// Both its width and its depth.
    pub pit_versus_side: u8,
    /// The chosen keys are known to have been saved by their places, and not by their letters. No menu shows it.
    pub keys_by_place: bool,
    pub pad_setups: PadSetups,
    /// Of online play.
    pub server: Option<Server>,
    bindings: [Bindings; Keymap::ALL.len()],
}

impl Default for Settings {
    fn default() -> Settings {
        let (pit_size, pit_pieces) = PIT_PRESETS[0];
        Settings {
            world: WorldChoice::Travel,
            effects: EffectLevel::Full,
            skin: Skin::Dusk,
            camera_depth: 50,
            colour_blind: false,
            motion: Motion::System,
            smooth_fall: true,
            quality: Quality::Auto,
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
            pit_size,
            pit_pieces,
            pit_level: 0,
            pit_view: PitView::ThreeQuarter,
            pit_lesson: true,
            triad_lesson: true,
            triad_people: 1,
            pass_focus: true,
            roll: Roll::WhenTall,
            partner: None,
            versus: Duel::USUAL,
            versus_spins: Spins::T,
            versus_garbage: GarbageRules::USUAL,
            pit_versus: Duel::USUAL,
            pit_versus_side: pit_size.width,
            keys_by_place: false,
            pad_setups: PadSetups::default(),
            server: None,
            bindings: std::array::from_fn(|index| Bindings::standard(Keymap::ALL[index])),
        }
    }
}

impl Settings {
    pub fn bindings(&self, keymap: Keymap) -> &Bindings {
        &self.bindings[keymap.index()]
    }

    pub fn bindings_mut(&mut self, keymap: Keymap) -> &mut Bindings {
        &mut self.bindings[keymap.index()]
    }

    /// In any keymap.
    pub fn bound_keys(&self) -> impl Iterator<Item = Key> {
        self.bindings.iter().flat_map(Bindings::all_keys)
    }

    /// Every keymap of that device.
    pub fn reset_bindings(&mut self, device: KeyDevice) {
        for &keymap in Keymap::ALL.iter().filter(|keymap| keymap.device() == device) {
            *self.bindings_mut(keymap) = Bindings::standard(keymap);
        }
    }

    /// What the key does now, in this keymap or in one that shares the keyboard with it.
    pub fn owner(&self, keymap: Keymap, key: Key) -> Option<(Keymap, Control)> {
        let owner_in = |keymap: Keymap| Some((keymap, self.bindings(keymap).control(key)?));
        owner_in(keymap).or_else(|| keymap.sharers().iter().copied().find_map(owner_in))
    }

    pub fn look(&self, system_reduces_motion: bool) -> Look {
        let reduced_motion = match self.motion {
            Motion::System => system_reduces_motion,
            Motion::Full => false,
            Motion::Reduced => true,
        };
        Look {
            skin: self.skin,
            palette: Theme::of(self.skin).palette(),
            effects: if reduced_motion && self.effects == EffectLevel::Full { EffectLevel::Calm } else { self.effects },
            colour_blind: self.colour_blind,
            reduced_motion,
            smooth_fall: self.smooth_fall,
            low_quality: self.quality == Quality::Low,
            depth: self.camera_depth as f32 / 100.0,
            swivel: Vec2::ZERO,
        }
    }
}
