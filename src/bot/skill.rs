//! How well the bot plays, and how fast.

use super::expert::Temper;
use crate::rules::{Goal, Millis, Ruleset};

/// People take about twice as long over a piece in a pit, and so does their rival.
const PIT_SLOWNESS: Millis = 2;
const SEATS_TO_HALVE_THE_PACE: Millis = 20;
const OPENING_SHIFTS: [i8; 8] = [4, 0, -1, 1, -2, 2, -3, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The least time that it spends on a piece.
    pub pace_ms: Millis,
    /// The boards that its search keeps after each piece.
    pub(super) width: usize,
    /// The pieces that its search looks at.
    pub(super) depth: usize,
    pub(super) holds: bool,
    pub(super) attacks: bool,
    pub(super) spins: bool,
    pub(super) blunders_one_in: Option<usize>,
    /// It drops its first piece this many columns to the right, whatever it thinks. 0 leaves that to the plan.
    pub(super) opening_shift: i8,
    /// With one, it plans as an expert wherever the rules allow.
    pub(super) temper: Option<Temper>,
}

impl Skill {
    /// Plays to last.
    pub const STEADY: Skill = Skill {
        pace_ms: 600,
        width: 8,
        depth: 3,
        holds: true,
        attacks: false,
        spins: false,
        blunders_one_in: None,
        opening_shift: 0,
        temper: None,
    };
    /// Keeps one wall of Triad, at about a person's pace.
    pub(super) const PARTNER: Skill = Skill { pace_ms: 2500, ..Skill::STEADY };
    const ATTACKING: Skill = Skill { attacks: true, spins: true, ..Skill::STEADY };
    /// The levels of Versus, weakest first.
    pub const LEVELS: [Skill; 7] = [
        Skill { pace_ms: 3000, depth: 1, holds: false, blunders_one_in: Some(3), ..Skill::STEADY },
        Skill { pace_ms: 1800, depth: 1, holds: false, blunders_one_in: Some(12), ..Skill::STEADY },
        Skill { pace_ms: 1200, depth: 2, spins: false, ..Skill::ATTACKING },
        Skill { pace_ms: 750, width: 16, depth: 4, ..Skill::ATTACKING },
        Skill { pace_ms: 450, width: 100, depth: 6, ..Skill::ATTACKING },
        Skill { pace_ms: 400, width: 60, depth: 6, temper: Some(Temper::COMBOS), ..Skill::ATTACKING },
        Skill { pace_ms: 330, width: 220, depth: 6, temper: Some(Temper::BALANCED), ..Skill::ATTACKING },
    ];
    /// The level that plays where none is named, and whose pace an outside program has.
    pub const USUAL_LEVEL: u8 = 5;
    pub const USUAL: Skill = Skill::LEVELS[Skill::USUAL_LEVEL as usize - 1];
    const ATTACKING_COACH: Skill = Skill::LEVELS[3];

    /// Levels count from 1, as players see them.
    pub fn of_level(level: usize) -> Option<Skill> {
        Skill::LEVELS.get(level.checked_sub(1)?).copied()
    }

    /// As it plays under these rules.
    pub fn under(self, rules: &Ruleset) -> Skill {
        if rules.is_pit_versus() { self.at_pace(self.pace_ms * PIT_SLOWNESS) } else { self }
    }

    /// What advises a player. Where the aim is a score against the clock or an attack, it goes for those.
    pub fn coaching(rules: &Ruleset) -> Skill {
        if rules.has_winner() || matches!(rules.goal, Goal::Time(_)) { Skill::ATTACKING_COACH } else { Skill::STEADY }
    }

    /// Bots with the same pieces and the same pace would mirror each other for ever, so each seat opens in its own way.
    #[allow(dead_code, reason = "only a server and the command line seat bots in a room")]
    pub fn in_seat(self, seat: usize) -> Skill {
        let pace_ms = self.pace_ms + self.pace_ms * seat as Millis / SEATS_TO_HALVE_THE_PACE;
        Skill { pace_ms, opening_shift: OPENING_SHIFTS[seat % OPENING_SHIFTS.len()], ..self }
    }

    pub fn at_pace(self, pace_ms: Millis) -> Skill {
        Skill { pace_ms, ..self }
    }
}
