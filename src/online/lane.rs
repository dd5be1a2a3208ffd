//! One seat's field, with the attacks that are on their way to it.
//!
//! An attack is on its way from when the log has it until the field takes it, by a move or at its deadline.
//! Meanwhile the field's own attacks cancel it, so two that cross cancel as they would offline.

use std::collections::VecDeque;

use super::protocol::{Batch, Move};
use crate::rules::{Command, Event, Input, Match, Millis, Order, Setup, Step};

#[derive(Clone)]
struct Attack {
    /// From 1.
    number: u32,
    rows: u8,
    due_ms: Millis,
}

#[derive(Clone)]
pub struct Lane {
    pub play: Match,
    on_their_way: VecDeque<Attack>,
    pub attacks_received: u32,
    pub has_resigned: bool,
}

/// What a batch has come to.
#[derive(Default)]
pub struct Outcome {
    /// As a replay has them.
    pub steps: Vec<Step>,
    /// The rows of each attack that it sends on.
    pub attacks: Vec<u8>,
}

impl Lane {
    pub fn new(setup: &Setup) -> Lane {
        Lane { play: Match::new(setup), on_their_way: VecDeque::new(), attacks_received: 0, has_resigned: false }
    }

    pub fn has_ended(&self) -> bool {
        self.has_resigned || self.play.ending().is_some()
    }

    pub fn has_attacks_on_their_way(&self) -> bool {
        !self.on_their_way.is_empty()
    }

    pub fn receive(&mut self, rows: u8, due_ms: Millis) {
        self.attacks_received += 1;
        self.on_their_way.push_back(Attack { number: self.attacks_received, rows, due_ms });
    }

    /// Its times go forwards from the field's own, and its handling is within the limits.
    pub fn can_play(&self, batch: &Batch) -> bool {
        let Some(mut most_ago_ms) = batch.until_ms.checked_sub(self.play.now_ms()) else { return false };
        batch.moves.iter().all(|&(ago_ms, made)| {
            let is_in_order = ago_ms <= std::mem::replace(&mut most_ago_ms, ago_ms);
            is_in_order && !matches!(made, Move::Handling(handling) if !handling.is_valid())
        })
    }

    pub fn play(&mut self, batch: &Batch) -> Outcome {
        let mut outcome = Outcome::default();
        for &(ago_ms, made) in &batch.moves {
            self.run_until(batch.until_ms - ago_ms, &mut outcome);
            match made {
                Move::Press(action) => self.perform(Command::Input(Input::press(action)), &mut outcome),
                Move::Release(action) => self.perform(Command::Input(Input::release(action)), &mut outcome),
                Move::Handling(handling) => self.perform(Command::Order(0, Order::Handling(handling)), &mut outcome),
                Move::TakeGarbage(count) => {
                    while self.on_their_way.front().is_some_and(|attack| attack.number <= count) {
                        self.take_an_attack(&mut outcome);
                    }
                }
                Move::Resign => self.has_resigned = true,
            }
        }
        self.run_until(batch.until_ms, &mut outcome);
        outcome
    }

    fn run_until(&mut self, until_ms: Millis, outcome: &mut Outcome) {
        while self.play.now_ms() < until_ms && !self.has_ended() {
            match self.on_their_way.front().map_or(until_ms, |attack| attack.due_ms.min(until_ms)) {
                due_ms if due_ms <= self.play.now_ms() => self.take_an_attack(outcome),
                stop_ms => self.play.advance(stop_ms - self.play.now_ms()),
            }
            self.send_attacks(outcome);
        }
    }

    fn take_an_attack(&mut self, outcome: &mut Outcome) {
        if let Some(attack) = self.on_their_way.pop_front() {
            self.perform(Command::Order(0, Order::Garbage(attack.rows)), outcome);
        }
    }

    fn perform(&mut self, command: Command, outcome: &mut Outcome) {
        if !self.has_ended() {
            outcome.steps.push(Step { at_ms: self.play.now_ms(), command });
            self.play.perform(command);
            self.send_attacks(outcome);
        }
    }

    fn send_attacks(&mut self, outcome: &mut Outcome) {
        for (_, event) in self.play.drain_events() {
            let Event::Attacked(mut rows) = event else { continue };
            self.on_their_way.retain_mut(|attack| {
                let cancelled = rows.min(attack.rows);
                (rows, attack.rows) = (rows - cancelled, attack.rows - cancelled);
                attack.rows > 0
            });
            outcome.attacks.extend((rows > 0).then_some(rows));
        }
    }
}
