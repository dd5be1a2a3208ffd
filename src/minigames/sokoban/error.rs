//! Why a level file, or one level in it, cannot be played. `messages` puts it into words.

pub const MAX_SIDE: usize = 64;
pub const MAX_LEVELS: usize = 5000;
/// How far run-length groups, such as `2(3(#-))`, may lie inside one another.
pub const MAX_NESTING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    NoLevels,
    TooManyLevels,
    /// With the line on which the level starts, counted from 1.
    Broken {
        line: usize,
        flaw: Flaw,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLarge,
    NestedTooDeep,
    UnknownMark(char),
    Players(usize),
    GapInWalls,
    Unmatched { crates: usize, goals: usize },
    DamagedXml,
}

/// An error, with the title that the player knows its level by.
#[derive(Debug)]
pub struct BrokenLevel {
    pub title: String,
    pub error: LevelError,
}
