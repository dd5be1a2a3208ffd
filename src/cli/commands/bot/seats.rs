//! The two seats of a match against an outside program, which both have to do with real time.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::bot::BotPlayer;
use crate::rules::{Action, Match, Millis};
use crate::session::{Forfeit, Seat};

const POLL_EVERY: Duration = Duration::from_micros(200);

/// Holds the match's clock while an outside program thinks, so that the machine's speed does not decide its pace.
pub struct Patient(pub BotPlayer);

impl Seat for Patient {
    fn player(&self) -> u8 {
        self.0.player()
    }

    fn due_ms(&self) -> Millis {
        self.0.due_ms()
    }

    fn act(&mut self, play: &Match) -> Option<Action> {
        loop {
            let action = self.0.act(play);
            if !self.0.is_waiting() {
                return action;
            }
            std::thread::sleep(POLL_EVERY);
        }
    }

    fn forfeit(&self) -> Option<&Forfeit> {
        self.0.forfeit()
    }
}

/// Adds up the real time that our own bot takes.
#[derive(Clone, Default)]
pub struct Stopwatch(Rc<Cell<Duration>>);

impl Stopwatch {
    pub fn time(&self, bot: BotPlayer) -> Timed {
        Timed { bot, stopwatch: self.clone() }
    }

    pub fn total(&self) -> Duration {
        self.0.get()
    }

    fn add(&self, time: Duration) {
        self.0.set(self.total() + time);
    }
}

pub struct Timed {
    bot: BotPlayer,
    stopwatch: Stopwatch,
}

impl Seat for Timed {
    fn player(&self) -> u8 {
        self.bot.player()
    }

    fn due_ms(&self) -> Millis {
        self.bot.due_ms()
    }

    fn act(&mut self, play: &Match) -> Option<Action> {
        let began = Instant::now();
        let action = self.bot.act(play);
        self.stopwatch.add(began.elapsed());
        action
    }
}
