//! Garbage rows: the pile that Dig starts with, and attacks that wait to rise.

use std::collections::VecDeque;

use super::{Millis, Rng, Stack, Stream};

const WAIT_MS: Millis = 500;
const DIG_ROWS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    rows: u8,
    due_ms: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    seed: u64,
    draws: u32,
    waiting: VecDeque<Attack>,
}

impl Garbage {
    pub fn new(seed: u64) -> Garbage {
        Garbage { seed, draws: 0, waiting: VecDeque::new() }
    }

    /// Ten rows, or half of a low field, with no hole straight above another.
    pub fn pile_up(&mut self, stack: &mut Stack) {
        let size = stack.field().size();
        let mut hole = self.draw_below(size.width);
        for _ in 0..DIG_ROWS.min(size.height / 2) {
            stack.raise(hole as i8);
            hole = (hole + 1 + self.draw_below(size.width - 1)) % size.width;
        }
    }

    pub fn receive(&mut self, rows: u8, now_ms: Millis) {
        self.waiting.push_back(Attack { rows, due_ms: now_ms + WAIT_MS });
    }

    pub fn waiting_rows(&self) -> u32 {
        self.waiting.iter().map(|attack| u32::from(attack.rows)).sum()
    }

    /// Spends an attack of our own on the oldest waiting rows, and returns the rest.
    pub fn cancel(&mut self, mut rows: u32) -> u8 {
        self.waiting.retain_mut(|attack| {
            let cancelled = rows.min(attack.rows.into());
            rows -= cancelled;
            attack.rows -= cancelled as u8;
            attack.rows > 0
        });
        rows as u8
    }

    /// Raises every attack that has waited long enough. Returns the rows that rose, or `None` if
    /// a cube would be pushed out.
    pub fn rise(&mut self, stack: &mut Stack, now_ms: Millis) -> Option<u8> {
        let mut risen = 0;
        while let Some(&Attack { rows, .. }) = self.waiting.front().filter(|attack| attack.due_ms <= now_ms) {
            self.waiting.pop_front();
            let hole = self.draw_below(stack.field().size().width) as i8;
            (0..rows).all(|_| stack.raise(hole)).then_some(())?;
            risen += rows;
        }
        Some(risen)
    }

    fn draw_below(&mut self, bound: u8) -> u8 {
        self.draws += 1;
        Rng::new(self.seed, Stream::Garbage, self.draws).below(bound.into()) as u8
    }
}
