//! What a room's host chooses.

use serde::{Deserialize, Serialize};

use super::limits::{BOT_LEVEL, SEATS};
use crate::rules::{Arena, GarbageRules, Mode, Roster, Ruleset, Setup, Size, Spins, limits};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomRules {
    pub seats: u8,
    /// Of the bots in the empty seats, or 0 for none.
    pub bot_level: u8,
    /// Its depth makes it a pit.
    pub size: Size,
    pub spins: Spins,
    pub garbage: GarbageRules,
}

impl RoomRules {
    pub fn of(rules: &Ruleset, seats: u8) -> RoomRules {
        RoomRules { seats, bot_level: 0, size: rules.size, spins: rules.spins, garbage: rules.garbage }
    }

    pub fn usual(in_a_pit: bool, seats: u8) -> RoomRules {
        RoomRules::of(&if in_a_pit { Mode::PitVersus } else { Mode::Versus }.ruleset(), seats)
    }

    pub fn is_in_a_pit(&self) -> bool {
        self.size.depth > 1
    }

    pub fn is_valid(&self) -> bool {
        let (Size { width, depth, height }, garbage) = (self.size, self.garbage);
        let has_a_field = if self.is_in_a_pit() {
            let sides_fit = limits::PIT_SIDE.contains(&width) && limits::PIT_SIDE.contains(&depth);
            sides_fit && limits::PIT_HEIGHT.contains(&height) && self.spins == Spins::T
        } else {
            depth == 1 && limits::WIDTH.contains(&width) && limits::HEIGHT.contains(&height)
        };
        has_a_field
            && SEATS.contains(&self.seats)
            && BOT_LEVEL.contains(&self.bot_level)
            && limits::MESSINESS_PERCENT.contains(&garbage.messiness)
            && limits::GARBAGE_DELAY_MS.contains(&garbage.delay_ms)
            && limits::GARBAGE_CAP.contains(&garbage.cap)
    }

    /// Of one seat's field. Every seat has the same pieces.
    pub fn setup(&self, seed: u64) -> Setup {
        let usual = Setup::new(if self.is_in_a_pit() { Mode::PitVersus } else { Mode::Versus }, seed);
        let RoomRules { size, spins, garbage, .. } = *self;
        Setup {
            rules: Ruleset { arena: Arena::Room, size, spins, garbage, ..usual.rules },
            roster: Roster { people: 1, ..usual.roster },
            countdown: true,
            ..usual
        }
    }
}
