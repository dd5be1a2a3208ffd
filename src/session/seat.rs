//! Where a player's inputs come from, when that player is not a person at this device.
//!
//! A new source of inputs is one file that implements [`Seat`], as `bot_seat.rs` does. Hand it to
//! `Session::seat`, and it is played and recorded like any other.

use super::Forfeit;
use crate::rules::{Action, Match, Millis};

/// A seat acts at moments of the match's own clock, so the frame rate changes nothing.
pub trait Seat {
    fn player(&self) -> u8;

    /// When it next wants to act.
    fn due_ms(&self) -> Millis;

    /// Called when the clock has reached `due_ms`, which it must move on. Returns what to tap.
    fn act(&mut self, play: &Match) -> Option<Action>;

    /// Why it has given up, if it has.
    fn forfeit(&self) -> Option<&Forfeit> {
        None
    }
}
