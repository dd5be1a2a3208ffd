//! Everything that the player can choose, with its default.

mod custom;
pub mod table;

use custom::Custom;
pub use custom::{CustomGoal, SIZE_PRESETS};
use macroquad::math::Vec2;

use crate::base::named::{Named, named_enum};
use crate::i18n::Language;
use crate::input::{Bindings, Control, Key, Keymap};
use crate::render::{Look, Skin};
use crate::rules::{Arena, Goal, Handling, Mode, PieceSet, Roster, Rotation, Ruleset, Setup, Size, Wall};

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

named_enum! {
/// Auto turns itself to Low on a slow device.
pub enum Quality { Auto = "auto", High = "high", Low = "low" } }

named_enum! { pub enum PitView { Overhead = "overhead", ThreeQuarter = "three-quarter" } }

named_enum! {
/// When Triad's camera rolls the focused wall to the bottom.
pub enum Roll { WhenTall = "when-tall", Always = "always", Never = "off" } }

pub const PIT_PRESETS: [(Size, PieceSet); 3] = [
    (Size { width: 5, depth: 5, height: 12 }, PieceSet::Flat),
    (Size { width: 3, depth: 3, height: 10 }, PieceSet::Basic),
    (Size { width: 5, depth: 5, height: 10 }, PieceSet::Extended),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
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
    /// Goes off by itself once the lesson has been offered.
    pub pit_lesson: bool,
    pub triad_people: u8,
    pub pass_focus: bool,
    pub roll: Roll,
    pub partner: Option<Wall>,
    pub opponent: u8,
    pub rounds: u8,
    bindings: [Bindings; Keymap::ALL.len()],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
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
            pit_size: PIT_PRESETS[0].0,
            pit_pieces: PIT_PRESETS[0].1,
            pit_level: 0,
            pit_view: PitView::Overhead,
            pit_lesson: true,
            triad_people: 1,
            pass_focus: true,
            roll: Roll::WhenTall,
            partner: None,
            opponent: 1,
            rounds: 2,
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

    pub fn reset_bindings(&mut self, keymap: Keymap) {
        *self.bindings_mut(keymap) = Bindings::standard(keymap);
    }

    /// What the key does now, in this keymap or in one that shares the keyboard with it.
    pub fn owner(&self, keymap: Keymap, key: Key) -> Option<(Keymap, Control)> {
        let others = Keymap::SHARED.into_iter().filter(|_| Keymap::SHARED.contains(&keymap));
        [keymap].into_iter().chain(others).find_map(|keymap| Some((keymap, self.bindings(keymap).control(key)?)))
    }

    pub fn look(&self, system_reduces_motion: bool) -> Look {
        Look {
            skin: self.skin,
            colour_blind: self.colour_blind,
            reduced_motion: self.motion == Motion::Reduced || (self.motion == Motion::System && system_reduces_motion),
            smooth_fall: self.smooth_fall,
            low_quality: self.quality == Quality::Low,
            depth: self.camera_depth as f32 / 100.0,
            swivel: Vec2::ZERO,
        }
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
        match mode {
            Mode::Marathon if self.marathon_endless => rules.goal = Goal::Endless,
            Mode::Pit => (rules.size, rules.pieces, rules.level) = (self.pit_size, self.pit_pieces, self.pit_level),
            Mode::Triad => rules.arena = Arena::Triad { pass_focus: self.pass_focus },
            _ => {}
        }
        rules
    }

    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        let rules = self.ruleset(mode);
        let against_the_clock = rules.is_versus() || (rules.goal != Goal::Endless && mode != Mode::Marathon);
        let roster = match (mode, Roster::usual(mode)) {
            (Mode::Triad, usual) => {
                Roster { people: self.triad_people, partner: self.partner.filter(|_| self.triad_people < 3), ..usual }
            }
            (Mode::Versus, usual) => Roster { rounds: self.rounds, ..usual.against(self.opponent) },
            (_, usual) => usual,
        };
        Setup { rules, roster, handling: self.handling, countdown: against_the_clock, ..Setup::new(mode, seed) }
    }

    /// Games share a board only if their results can be compared.
    pub fn leaderboard_name(&self, mode: Mode) -> String {
        match mode {
            Mode::Custom => format!("custom {}", self.custom.signature()),
            Mode::Marathon if self.marathon_endless => "marathon endless".into(),
            Mode::Pit => {
                let Size { width, depth, height } = self.pit_size;
                format!("pit {width}x{depth}x{height} {}", self.pit_pieces.name())
            }
            Mode::Triad if self.partner.is_some() && self.triad_people < 3 => "triad with the bot".into(),
            Mode::Triad if self.triad_people > 1 => format!("triad {} players", self.triad_people),
            _ => mode.name().into(),
        }
    }

    /// These settings, changed so that `mode` plays for a leaderboard of Custom or Pit.
    pub fn playing_for(&self, mode: Mode, leaderboard_name: &str) -> Option<Settings> {
        let rules = leaderboard_name.strip_prefix(mode.name())?.strip_prefix(' ')?;
        let mut settings = *self;
        if mode == Mode::Custom {
            settings.custom = Custom::of_signature(rules)?;
        } else {
            let (size, pieces) = rules.split_once(' ')?;
            let mut sides = size.split('x').map(|side| side.parse().ok());
            settings.pit_size = Size { width: sides.next()??, depth: sides.next()??, height: sides.next()?? };
            settings.pit_pieces = PieceSet::from_name(pieces)?;
        }
        (settings.leaderboard_name(mode) == leaderboard_name).then_some(settings)
    }
}
