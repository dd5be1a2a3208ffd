//! The modes: each is a preset `Ruleset`.

use super::ruleset::{ClearDelay, Levelling, Spawn, TopOut};
use super::scoring::Scoring;
use super::{Arena, Dealing, GarbageRules, Goal, Gravity, PieceSet, Rotation, Ruleset, Size, Speed, Spins, Unfolding};
use crate::base::named::named_enum;

named_enum! {
    pub enum Mode {
        Classic = "classic",
        Unfold = "unfold",
        Pit = "pit",
        Triad = "triad",
        Versus = "versus",
        Marathon = "marathon",
        Sprint = "sprint",
        Ultra = "ultra",
        Dig = "dig",
        Zen = "zen",
        Master = "master",
        Custom = "custom",
        Daily = "daily",
        PitVersus = "pit-versus",
        Sprint20 = "sprint-20",
        Sprint100 = "sprint-100",
        Invisible = "invisible",
        Big = "big",
        Cascade = "cascade",
        Rising = "rising",
        FourWide = "four-wide",
    }
}

const MODERN: Ruleset = Ruleset {
    arena: Arena::Solo,
    size: Size::flat(10, 20),
    pieces: PieceSet::Standard,
    rotation: Rotation::Srs,
    dealing: Dealing::Bag,
    random_facing: false,
    previews: 5,
    hold: true,
    undo: false,
    spawn: Spawn::Above,
    top_out: TopOut::WholePieceAbove,
    gravity: Gravity::Modern,
    soft_drop_factor: 20,
    soft_drop_locks: false,
    turns_at_spawn: false,
    lock_delay_ms: 500,
    lock_resets: Some(15),
    slide_ms: 0,
    guards_after_slide: false,
    entry_delay_ms: 0,
    clear_delay: ClearDelay::AllRows(200),
    cascades: false,
    is_invisible: false,
    has_residue: false,
    scoring: Scoring::Modern,
    spins: Spins::T,
    garbage: GarbageRules::USUAL,
    level: 1,
    levelling: Levelling::EveryLines(10),
    goal: Goal::Endless,
    piece_limit: None,
    time_limit_ms: None,
    garbage_every_ms: None,
    unfolding: None,
};

const FIXED_LEVEL: Ruleset = Ruleset { levelling: Levelling::Fixed, ..MODERN };

const SPRINT: Ruleset = Ruleset { goal: Goal::Lines(40), clear_delay: ClearDelay::AllRows(0), ..FIXED_LEVEL };

const OLD_SCHOOL: Ruleset = Ruleset { previews: 1, hold: false, spawn: Spawn::Inside, lock_resets: None, ..MODERN };

impl Mode {
    /// Such a match is won or lost, and has no score to rank.
    pub fn is_played_in_rounds(self) -> bool {
        self.ruleset().is_versus()
    }

    /// It is short, against the clock, and often begun again.
    pub fn is_a_race(self) -> bool {
        matches!(
            self,
            Mode::Sprint | Mode::Sprint20 | Mode::Sprint100 | Mode::Ultra | Mode::Dig | Mode::Daily | Mode::FourWide
        )
    }

    pub fn ruleset(self) -> Ruleset {
        match self {
            Mode::Classic => Ruleset {
                size: Size::flat(10, 14),
                rotation: Rotation::None,
                dealing: Dealing::Uniform,
                top_out: TopOut::AnyCubeAbove,
                gravity: Gravity::Classic,
                soft_drop_factor: 10,
                lock_delay_ms: 300,
                clear_delay: ClearDelay::EachRow(200),
                scoring: Scoring::Classic,
                levelling: Levelling::EveryLines(5),
                ..OLD_SCHOOL
            },
            Mode::Marathon => Ruleset { goal: Goal::Lines(150), ..MODERN },
            Mode::Sprint => SPRINT,
            Mode::Sprint20 => Ruleset { goal: Goal::Lines(20), ..SPRINT },
            Mode::Sprint100 => Ruleset { goal: Goal::Lines(100), ..SPRINT },
            Mode::Invisible => Ruleset { is_invisible: true, ..MODERN },
            // The usual trough, in cubes of twice the size.
            Mode::Big => Ruleset { size: Size::flat(5, 10), ..MODERN },
            Mode::Cascade => Ruleset { cascades: true, ..MODERN },
            Mode::Rising => Ruleset { garbage_every_ms: Some(4000), ..MODERN },
            Mode::FourWide => {
                Ruleset { size: Size::flat(4, 16), has_residue: true, goal: Goal::Time(60_000), ..FIXED_LEVEL }
            }
            Mode::Ultra | Mode::Daily => Ruleset { goal: Goal::Time(120_000), ..FIXED_LEVEL },
            Mode::Dig => Ruleset { goal: Goal::DigOut, ..FIXED_LEVEL },
            Mode::Zen => {
                Ruleset { gravity: Gravity::Fixed(Speed::STILL), undo: true, top_out: TopOut::Never, ..MODERN }
            }
            Mode::Master => Ruleset {
                rotation: Rotation::Ars,
                dealing: Dealing::History,
                gravity: Gravity::Master,
                soft_drop_locks: true,
                turns_at_spawn: true,
                entry_delay_ms: 500,
                clear_delay: ClearDelay::AllRows(683),
                scoring: Scoring::Plain,
                level: 0,
                levelling: Levelling::PiecesAndLines,
                goal: Goal::Level(999),
                ..OLD_SCHOOL
            },
            Mode::Custom => MODERN,
            Mode::Versus => Ruleset { arena: Arena::Versus, ..FIXED_LEVEL },
            Mode::Unfold => Ruleset {
                size: Size::flat(10, 16),
                previews: 3,
                levelling: Levelling::EveryLines(6),
                unfolding: Some(Unfolding { at_lines: [Some(6), Some(12)] }),
                ..MODERN
            },
            Mode::Pit => Ruleset {
                size: Size { width: 5, depth: 5, height: 12 },
                pieces: PieceSet::Flat,
                rotation: Rotation::None,
                previews: 3,
                spawn: Spawn::Inside,
                top_out: TopOut::AnyCubeAbove,
                gravity: Gravity::Pit,
                slide_ms: 200,
                guards_after_slide: true,
                scoring: Scoring::Pit,
                level: 0,
                levelling: Levelling::Cubes,
                ..MODERN
            },
            Mode::PitVersus => Ruleset { arena: Arena::Versus, ..Mode::Pit.ruleset() },
            Mode::Triad => Ruleset {
                arena: Arena::Triad { pass_focus: true },
                size: Size::flat(8, 12),
                previews: 1,
                hold: false,
                spawn: Spawn::Inside,
                top_out: TopOut::AnyCubeAbove,
                gravity: Gravity::Triad,
                levelling: Levelling::SharedLines(8),
                ..MODERN
            },
        }
    }
}
