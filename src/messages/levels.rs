//! What is wrong with a Sokoban file or a Klotski layout, in words. The strings are in minigames.toml.

use std::fmt;

use super::InWords;
use crate::i18n::Text;
use crate::minigames::klotski::LayoutError;
use crate::minigames::sokoban::{BrokenLevel, Flaw, LevelError, MAX_LEVELS, MAX_NESTING, MAX_SIDE};

impl InWords for BrokenLevel {
    fn in_words(&self, text: &Text) -> String {
        text.fill("level.broken", &[&format!("{:?}", self.title), &self.error.in_words(text)])
    }
}

impl InWords for LevelError {
    fn in_words(&self, text: &Text) -> String {
        match self {
            LevelError::NoLevels => text.get("level.none").into(),
            LevelError::TooManyLevels => text.fill("level.too_many", &[&MAX_LEVELS]),
            LevelError::Broken { line, flaw } => text.fill("problem.at_line", &[line, &flaw.in_words(text)]),
        }
    }
}

impl InWords for Flaw {
    fn in_words(&self, text: &Text) -> String {
        match self {
            Flaw::TooLarge => text.fill("level.too_large", &[&MAX_SIDE]),
            Flaw::NestedTooDeep => text.fill("level.too_deep", &[&MAX_NESTING]),
            Flaw::UnknownMark(mark) => text.fill("level.unknown_mark", &[&format!("{mark:?}")]),
            Flaw::Players(0) => text.get("level.no_player").into(),
            Flaw::Players(count) => text.fill("level.players", &[count]),
            Flaw::GapInWalls => text.get("level.gap").into(),
            Flaw::Unmatched { crates, goals } => text.fill("level.unmatched", &[crates, goals]),
            Flaw::DamagedXml => text.get("level.damaged_pack").into(),
        }
    }
}

/// Only the command line takes a layout, so this is not translated.
impl fmt::Display for LayoutError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            LayoutError::WrongSize => write!(out, "a layout has five rows of four cells, split by /"),
            LayoutError::UnknownMark(mark) => write!(out, "unknown mark {mark:?}; use C, v, h, s and ."),
            LayoutError::BrokenBlock { row, column } => {
                write!(out, "the block in row {row}, column {column} is not whole")
            }
            LayoutError::BigBlocks(count) => write!(out, "a layout needs one 2x2 block of C, and this has {count}"),
        }
    }
}
