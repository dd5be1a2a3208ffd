//! Garbage rows: the pile that Dig starts with, and attacks that wait to rise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Cell, Millis, Rng, Ruleset, Stack, Stream};

const DIG_ROWS: u8 = 10;
/// Room for so many attacks is made at the start, and not in play.
const USUALLY_WAITING: usize = 4;

/// How attacks rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageRules {
    /// The chance, as a percentage, that a row's hole is not where that of the attack's last row was.
    pub messiness: u8,
    /// An attack waits at least this long.
    pub delay_ms: Millis,
    /// The most rows that rise after one piece, or 0 for no limit. The rest go on waiting.
    pub cap: u8,
}

impl GarbageRules {
    pub const USUAL: GarbageRules = GarbageRules { messiness: 0, delay_ms: 500, cap: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    rows: u8,
    due_ms: Millis,
    /// That of its latest row to have risen.
    hole: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    seed: u64,
    draws: u32,
    waiting: VecDeque<Attack>,
}

impl Garbage {
    pub fn new(seed: u64) -> Garbage {
        Garbage { seed, draws: 0, waiting: VecDeque::with_capacity(USUALLY_WAITING) }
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

    pub fn receive(&mut self, rows: u8, due_ms: Millis) {
        self.waiting.push_back(Attack { rows, due_ms, hole: None });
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
    pub fn rise(&mut self, stack: &mut Stack, rules: &Ruleset, now_ms: Millis) -> Option<u8> {
        let GarbageRules { messiness, cap, .. } = rules.garbage;
        let width = rules.size.width;
        // Elsewhere a hole runs from front to back.
        let places = if rules.is_pit_versus() { width * rules.size.depth } else { width };
        let mut risen = 0;
        while let Some(attack) = self.waiting.front().copied().filter(|attack| attack.due_ms <= now_ms) {
            if cap > 0 && risen == cap {
                break;
            }
            let hole = match attack.hole {
                None => self.draw_below(places),
                Some(last) if messiness > 0 && self.draw_below(100) < messiness => {
                    (last + 1 + self.draw_below(places - 1)) % places
                }
                Some(last) => last,
            };
            if !stack.raise_round(&|cell: Cell| (cell.z as u8 * width + cell.x as u8) % places == hole) {
                self.waiting.pop_front();
                return None;
            }
            risen += 1;
            self.waiting[0] = Attack { rows: attack.rows - 1, hole: Some(hole), ..attack };
            if attack.rows == 1 {
                self.waiting.pop_front();
            }
        }
        Some(risen)
    }

    fn draw_below(&mut self, bound: u8) -> u8 {
        self.draws += 1;
        Rng::new(self.seed, Stream::Garbage, self.draws).below(bound.into()) as u8
    }
}
