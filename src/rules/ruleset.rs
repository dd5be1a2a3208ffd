//! Everything that differs between modes, as plain data.

use super::scoring::Scoring;
use super::{Action, Axis, Dealing, GarbageRules, Goal, Gravity, Millis, PieceSet, Rotation, Size, Spins, Unfolding};

/// What a set-up or the Custom editor may choose. Both check against these.
pub mod limits {
    use std::ops::RangeInclusive;

    pub const WIDTH: RangeInclusive<u8> = 4..=20;
    pub const HEIGHT: RangeInclusive<u8> = 8..=30;
    pub const TROUGH_DEPTH: RangeInclusive<u8> = 1..=3;
    pub const UNFOLD_LINES: RangeInclusive<u32> = 0..=10_000;
    pub const PIT_SIDE: RangeInclusive<u8> = 3..=7;
    pub const PIT_HEIGHT: RangeInclusive<u8> = 6..=18;
    pub const PIT_LEVEL: RangeInclusive<u32> = 0..=10;
    pub const PREVIEWS: RangeInclusive<u8> = 0..=6;
    pub const LEVEL: RangeInclusive<u32> = 1..=99;
    pub const MASTER_LEVEL: RangeInclusive<u32> = 0..=998;
    pub const OPPONENT: RangeInclusive<u8> = 0..=7;
    pub const ROUNDS: RangeInclusive<u8> = 1..=9;
    pub const HANDICAP_PERCENT: RangeInclusive<u8> = 0..=100;
    pub const MESSINESS_PERCENT: RangeInclusive<u8> = 0..=100;
    pub const GARBAGE_DELAY_MS: RangeInclusive<u32> = 0..=10_000;
    pub const GARBAGE_CAP: RangeInclusive<u8> = 0..=20;
    pub const PIECE_LIMIT: RangeInclusive<u32> = 1..=10_000;
    pub const SECONDS: RangeInclusive<u32> = 1..=10_000;
    pub const DAS_MS: RangeInclusive<u32> = 0..=1000;
    pub const ARR_MS: RangeInclusive<u32> = 0..=500;
    pub const DAS_CUT_MS: RangeInclusive<u32> = 0..=500;
    pub const DROP_GUARD_MS: RangeInclusive<u32> = 0..=500;
    pub const SOFT_DROP_FACTOR: RangeInclusive<u32> = 1..=1000;
}

/// Which games are played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arena {
    Solo,
    Versus,
    /// Online. Each field ends by itself, and gets its garbage by an `Order`.
    Room,
    Triad {
        /// After a drop, the focus passes to the most urgent wall.
        pass_focus: bool,
    },
}

/// What is played in, which decides how it is shown and steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaKind {
    /// One flat field.
    Trough,
    /// A trough that is deep, or will be.
    Unfold,
    Pit,
    /// Triad's three walls.
    Chamber,
    /// Two flat fields that attack each other.
    Duel,
    /// Two pits that do.
    PitDuel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levelling {
    Fixed,
    EveryLines(u32),
    /// Pit: by the cubes played.
    Cubes,
    /// Triad: by the lines of all the games together, which only the match knows.
    SharedLines(u32),
    /// Master: each piece and each line adds one, but only a line passes x99 and 998.
    PiecesAndLines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    /// Top cells in the top row.
    Inside,
    /// Lowest cells just above the top row, and then one row down if there is room.
    Above,
}

/// What ends the game besides a blocked spawn and rising garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopOut {
    /// Any cube is left above the rim after a lock.
    AnyCubeAbove,
    /// A piece locks wholly above the rim and clears nothing.
    WholePieceAbove,
    /// Nothing does: a top-out of any kind empties the field instead.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearDelay {
    /// Rows go one at a time.
    EachRow(Millis),
    AllRows(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset {
    pub arena: Arena,
    pub size: Size,
    pub pieces: PieceSet,
    pub rotation: Rotation,
    pub dealing: Dealing,
    pub random_facing: bool,
    pub previews: u8,
    pub hold: bool,
    pub undo: bool,
    pub spawn: Spawn,
    pub top_out: TopOut,
    pub gravity: Gravity,
    /// Used unless the player's handling names another.
    pub soft_drop_factor: u32,
    pub soft_drop_locks: bool,
    /// A held turn key turns each new piece, whatever the player's handling says.
    pub turns_at_spawn: bool,
    pub lock_delay_ms: Millis,
    /// How often a shift or a turn restarts the lock delay. With `None`, only falling does.
    pub lock_resets: Option<u8>,
    /// How long a dropped piece can still be moved.
    pub slide_ms: Millis,
    /// The drop guard also follows the lock at the end of a slide. It does not in version 1 of the rules.
    pub guards_after_slide: bool,
    pub entry_delay_ms: Millis,
    pub clear_delay: ClearDelay,
    /// After a clear, whatever has nothing under it falls, and may fill more rows.
    pub cascades: bool,
    /// No rule reads it: the view hides the cubes that have locked.
    pub is_invisible: bool,
    /// An empty field starts with the three cubes that keep a four-wide combo going.
    pub has_residue: bool,
    pub scoring: Scoring,
    pub spins: Spins,
    pub garbage: GarbageRules,
    pub level: u32,
    pub levelling: Levelling,
    pub goal: Goal,
    /// Without its goal, the game is lost once this many pieces have locked, or this much time has passed.
    pub piece_limit: Option<u32>,
    pub time_limit_ms: Option<Millis>,
    /// A row of garbage joins those that wait, this often.
    pub garbage_every_ms: Option<Millis>,
    /// Only Unfold has it. In its game `size` is the size so far.
    pub unfolding: Option<Unfolding>,
}

impl Ruleset {
    /// The earliest version of the rules that plays this way, so that a replay opens in every release that can play it.
    pub fn version(&self) -> u64 {
        match self.arena {
            Arena::Room => 3,
            _ if self.guards_after_slide => 2,
            _ => 1,
        }
    }

    /// As that version of the rules played it.
    pub fn in_version(self, version: u64) -> Ruleset {
        Ruleset { guards_after_slide: self.guards_after_slide && version >= 2, ..self }
    }

    pub fn arena_kind(&self) -> ArenaKind {
        match self.arena {
            Arena::Versus if self.has_depth() => ArenaKind::PitDuel,
            Arena::Versus => ArenaKind::Duel,
            Arena::Triad { .. } => ArenaKind::Chamber,
            Arena::Solo if self.is_unfold() => ArenaKind::Unfold,
            Arena::Solo | Arena::Room if self.has_depth() => ArenaKind::Pit,
            Arena::Solo | Arena::Room => ArenaKind::Trough,
        }
    }

    /// True of a pit, and of a trough once it has unfolded.
    pub fn has_depth(&self) -> bool {
        self.size.depth > 1
    }

    pub fn is_triad(&self) -> bool {
        matches!(self.arena, Arena::Triad { .. })
    }

    /// Its field will never be deeper than it is now.
    pub fn keeps_its_size(&self) -> bool {
        !self.is_unfold()
    }

    /// T-spins, back-to-back and combos count.
    pub fn has_spins(&self) -> bool {
        self.scoring == Scoring::Modern
    }

    pub fn is_versus(&self) -> bool {
        self.arena == Arena::Versus
    }

    /// Its garbage and its attacks are in layers.
    pub fn is_pit_versus(&self) -> bool {
        self.has_attacks() && self.has_depth()
    }

    /// Its garbage comes from other players.
    pub fn has_attacks(&self) -> bool {
        matches!(self.arena, Arena::Versus | Arena::Room)
    }

    /// One player can win by outlasting another.
    pub fn has_winner(&self) -> bool {
        self.is_versus()
    }

    /// Whether the action exists in this kind of field.
    pub fn knows(&self, action: Action) -> bool {
        let in_depth =
            action.step().is_some_and(|step| step.z != 0) || action.turn().is_some_and(|(axis, _)| axis != Axis::Z);
        if action.wall().is_some() { self.is_triad() } else { !in_depth || self.has_depth() || self.is_unfold() }
    }

    /// Whether a piece that locks with its cubes between these rows, and clears nothing, ends the game.
    pub fn locks_out(&self, low: i8, high: i8) -> bool {
        (if self.top_out == TopOut::AnyCubeAbove { high } else { low }) >= self.size.height as i8
    }

    /// How many rows may hold cubes while the game goes on.
    pub fn fillable_rows(&self) -> u8 {
        if self.top_out == TopOut::AnyCubeAbove { self.size.height } else { self.size.stored_layers() }
    }

    pub fn level_range(&self) -> std::ops::RangeInclusive<u32> {
        match self.levelling {
            Levelling::PiecesAndLines => limits::MASTER_LEVEL,
            Levelling::Cubes => limits::PIT_LEVEL,
            _ => limits::LEVEL,
        }
    }
}
