//! Why something from outside cannot be opened. `i18n` puts it into words.

use super::code::Kind;
use crate::document::{Limit, Problem};
use crate::puzzles::sokoban::LevelError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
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
    Setup(Problem),
    SetupOfReplay(Problem),
    DamagedFumen,
    OldFumen(u32),
    Levels(LevelError),
}

impl Refusal {
    /// A newer Cubefall made it, so it may be sound, and must be left as it is.
    pub fn is_from_newer_version(&self) -> bool {
        matches!(self, Refusal::Newer { .. } | Refusal::NewerRules(_) | Refusal::NewerBackup)
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Refusal {
        Refusal::PastLimit(limit)
    }
}
