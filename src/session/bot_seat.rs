//! The bot, as a seat.

use super::{Forfeit, Seat};
use crate::bot::BotPlayer;
use crate::rules::{Action, Match, Millis};

impl Seat for BotPlayer {
    fn player(&self) -> u8 {
        BotPlayer::player(self)
    }

    fn due_ms(&self) -> Millis {
        BotPlayer::due_ms(self)
    }

    fn act(&mut self, play: &Match) -> Option<Action> {
        BotPlayer::act(self, play)
    }

    fn forfeit(&self) -> Option<&Forfeit> {
        BotPlayer::forfeit(self)
    }
}
