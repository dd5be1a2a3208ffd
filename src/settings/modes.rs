//! How the player's options change a mode: its rules, its players and its leaderboard. Each job is
//! one `match`, in which a mode with no options needs no arm.

use super::custom::Custom;
use super::{Duel, Kicks, Settings};
use crate::base::named::Named;
use crate::rules::{Arena, Goal, Mode, PieceSet, Roster, Rotation, Ruleset, Setup, Size, Wall};

impl Settings {
    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        let rules = self.ruleset(mode);
        Setup {
            rules,
            roster: self.roster(mode),
            handling: self.handling,
            countdown: is_race(mode, &rules),
            ..Setup::new(mode, seed)
        }
    }

    /// A rung of the ladder is the same for everyone, whatever they have chosen for Versus.
    pub fn ladder_setup(&self, level: u8, seed: u64) -> Setup {
        let Settings { versus, versus_spins, versus_garbage, .. } = Settings::default();
        Settings { versus: Duel { opponent: level, ..versus }, versus_spins, versus_garbage, ..*self }
            .setup(Mode::Versus, seed)
    }

    /// The mode's preset, with the player's choices in it.
    pub fn ruleset(&self, mode: Mode) -> Ruleset {
        let mut preset = mode.ruleset();
        if preset.rotation == Rotation::Srs && self.kicks == Kicks::SrsPlus {
            preset.rotation = Rotation::SrsPlus;
        }
        match mode {
            Mode::Custom => self.custom.ruleset(),
            Mode::Marathon if self.marathon_endless => Ruleset { goal: Goal::Endless, ..preset },
            Mode::Pit => Ruleset { size: self.pit_size, pieces: self.pit_pieces, level: self.pit_level, ..preset },
            Mode::Versus => Ruleset { spins: self.versus_spins, garbage: self.versus_garbage, ..preset },
            Mode::PitVersus => {
                let side = self.pit_versus_side;
                Ruleset { size: Size { width: side, depth: side, ..preset.size }, ..preset }
            }
            Mode::Triad => Ruleset { arena: Arena::Triad { pass_focus: self.pass_focus }, ..preset },
            _ => preset,
        }
    }

    fn roster(&self, mode: Mode) -> Roster {
        let usual = Roster::usual(mode);
        match mode {
            Mode::Triad => Roster { people: self.triad_people, partner: self.seated_partner(), ..usual },
            Mode::Versus => self.versus.roster(usual),
            Mode::PitVersus => self.pit_versus.roster(usual),
            _ => usual,
        }
    }

    /// The bot's wall in Triad, if the people leave one for it.
    fn seated_partner(&self) -> Option<Wall> {
        if usize::from(self.triad_people) < Wall::ALL.len() { self.partner } else { None }
    }

    /// Games share a leaderboard only if their results can be compared. The name is stored.
    pub fn leaderboard_name(&self, mode: Mode) -> String {
        match mode {
            Mode::Custom => format!("custom {}", self.custom.signature()),
            Mode::Marathon if self.marathon_endless => "marathon endless".into(),
            Mode::Pit => {
                let Size { width, depth, height } = self.pit_size;
                format!("pit {width}x{depth}x{height} {}", self.pit_pieces.name())
            }
            Mode::Triad if self.seated_partner().is_some() => "triad with the bot".into(),
            Mode::Triad if self.triad_people > 1 => format!("triad {} players", self.triad_people),
            _ => mode.name().into(),
        }
    }

    /// These settings, changed so that `mode` plays for a leaderboard whose name spells out its rules.
    pub fn with_rules_of_leaderboard(&self, mode: Mode, leaderboard_name: &str) -> Option<Settings> {
        let rules = leaderboard_name.strip_prefix(mode.name())?.strip_prefix(' ')?;
        let mut settings = *self;
        match mode {
            Mode::Custom => settings.custom = Custom::of_signature(rules)?,
            Mode::Pit => {
                let (size, pieces) = rules.split_once(' ')?;
                settings.pit_size = read_size(size)?;
                settings.pit_pieces = PieceSet::from_name(pieces)?;
            }
            _ => return None,
        }
        (settings.leaderboard_name(mode) == leaderboard_name).then_some(settings)
    }
}

/// A game against an opponent or the clock begins with a countdown. Marathon's goal only ends it.
fn is_race(mode: Mode, rules: &Ruleset) -> bool {
    rules.is_versus() || (rules.goal != Goal::Endless && mode != Mode::Marathon)
}

/// From `5x5x12`.
fn read_size(text: &str) -> Option<Size> {
    let mut sides = text.split('x');
    let mut next_side = || sides.next()?.parse().ok();
    Some(Size { width: next_side()?, depth: next_side()?, height: next_side()? })
}
