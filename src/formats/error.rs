//! Why something from outside cannot be opened. `messages` puts it into words.

use super::code::Kind;
use crate::base::document::{Limit, ParseError};
use crate::minigames::sokoban::LevelError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// It is nothing that the game knows.
    Unrecognised,
    PastLimit(Limit),
    /// Cut off or altered.
    Damaged(Kind),
    Newer {
        kind: Kind,
        format: u32,
    },
    NewerRules(u64),
    /// A backup whose settings or records are in a newer format.
    NewerBackup,
    NoBeginning,
    /// The replay does not come out as it was recorded.
    WrongHash,
    /// A ghost of a game that has several fields, or undo.
    CannotBeRaced,
    Setup(ParseError),
    SetupOfReplay(ParseError),
    DamagedFumen,
    OldFumen(u32),
    Levels(LevelError),
}

impl OpenError {
    /// A newer Cubefall made it, so it may be sound, and must be left as it is.
    pub fn is_from_newer_version(&self) -> bool {
        matches!(self, OpenError::Newer { .. } | OpenError::NewerRules(_) | OpenError::NewerBackup)
    }
}

impl From<Limit> for OpenError {
    fn from(limit: Limit) -> OpenError {
        OpenError::PastLimit(limit)
    }
}
