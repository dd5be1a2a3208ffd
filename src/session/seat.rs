//! Where a player's inputs come from, when that player is not a person at this device.

use crate::bot::BotPlayer;
use crate::rules::{Action, Match, Millis};

/// A seat acts at moments of the match's own clock, so the frame rate changes nothing.
pub trait Seat {
    fn player(&self) -> u8;

    /// When it next wants to act.
    fn due_ms(&self) -> Millis;

    /// Called when the clock has reached `due_ms`. Returns what to tap.
    fn act(&mut self, play: &Match) -> Option<Action>;

    /// Why it has given up, if it has.
    fn forfeit(&self) -> Option<&str> {
        None
    }
}

impl Seat for BotPlayer {
    fn player(&self) -> u8 {
        self.player
    }

    fn due_ms(&self) -> Millis {
        self.due_ms
    }

    fn act(&mut self, play: &Match) -> Option<Action> {
        BotPlayer::act(self, play)
    }

    fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }
}
