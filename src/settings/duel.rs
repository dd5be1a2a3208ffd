//! The player's choices for Versus and Pit versus.

use crate::rules::{Roster, limits};

/// The percentage that each side does not send, for each of `HANDICAP_NAMES`.
const HANDICAPS: [[u8; 2]; 7] = [[0, 0], [0, 25], [0, 50], [0, 75], [25, 0], [50, 0], [75, 0]];
pub const HANDICAP_NAMES: [&str; HANDICAPS.len()] =
    ["none", "second-25", "second-50", "second-75", "first-25", "first-50", "first-75"];
pub const OPPONENT_NAMES: [&str; *limits::OPPONENT.end() as usize + 1] =
    ["friend", "bot-1", "bot-2", "bot-3", "bot-4", "bot-5", "bot-6", "bot-7"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub opponent: u8,
    pub rounds: u8,
    /// An index into `HANDICAP_NAMES`.
    pub handicap: u8,
}

impl Duel {
    pub const USUAL: Duel = Duel { opponent: 1, rounds: 2, handicap: 0 };

    pub fn roster(self, usual: Roster) -> Roster {
        Roster { rounds: self.rounds, handicap: HANDICAPS[usize::from(self.handicap)], ..usual.against(self.opponent) }
    }
}
