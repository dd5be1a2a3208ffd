//! A session with nobody watching. Its clock goes as fast as the machine can run it.

use super::{Decision, Session};
use crate::rules::{Command, Event, Input, Match, Millis, Script};

/// Far enough from the end of the clock's range that no seat's next moment can overflow it.
const LONGEST_PLAYOUT_MS: Millis = Millis::MAX / 2;

/// How `Session::play_out` is to play.
#[derive(Clone, Copy)]
pub struct Playout {
    pub max_pieces: u32,
    /// A game that nobody will replay need not keep its inputs, which may be millions.
    pub is_recorded: bool,
}

impl Session {
    /// All of it, even what comes after the match's end.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Plays the script frame by frame, until it or the match ends.
    pub fn run_script(&mut self, frame_ms: Millis) {
        self.follow_script(0);
        while self.play.now_ms() < self.script.end_ms && self.play.ending().is_none() {
            self.follow_script(frame_ms);
            // Nobody wants them, and they would pile up.
            drop(self.play.drain_events());
        }
    }

    /// Goes to the end of the script, where the seats take over.
    pub fn skip_script(&mut self) {
        self.follow_script(Millis::MAX);
    }

    /// Lets the seats play until the match ends, one of them forfeits or enough pieces have locked.
    /// `observe` sees each event, with the index of its game.
    pub fn play_out(&mut self, playout: Playout, mut observe: impl FnMut(&Match, usize, &Event)) {
        let has_pieces_left = |play: &Match| play.stats().pieces < playout.max_pieces;
        while self.play.ending().is_none()
            && has_pieces_left(&self.play)
            && self.play.now_ms() < LONGEST_PLAYOUT_MS
            && self.forfeit().is_none()
            && let Some(Decision { player, action }) = self.ask_next_seat(Millis::MAX)
        {
            // The last piece may have locked while the clock ran up to this seat.
            if let Some(action) = action
                && has_pieces_left(&self.play)
            {
                // Unlike `tap`, this keeps even a release that changes nothing: there are no keys to reconcile.
                for input in Input::tap(action) {
                    let command = Command::Input(input.by(player));
                    if playout.is_recorded {
                        self.record(command);
                    }
                    self.play.perform(command);
                }
            }
            self.collect_events();
            for (game, event) in &self.events {
                observe(&self.play, *game, event);
            }
        }
    }
}
