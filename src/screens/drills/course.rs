//! A sitting of practice: which position comes next, and what is kept of how each went.

use crate::drills::{Drill, Hand, Maker, ROUND_OF_SEEDS};
use crate::rules::{Millis, Mode};
use crate::save::{MistakeKey, MistakeState, Sitting, Training};
use crate::screens::Clock;

/// A missed position comes back once so many more have been dealt. One is always dealt ahead.
const RETURNS_AFTER: u32 = 2;
/// Those that were missed in earlier sittings are one position in so many.
const OLD_MISS_EVERY: u32 = 3;
const MOST_MISTAKES_A_SITTING: usize = 10;
/// Any longer, and the player has been away.
const LONGEST_COUNTED_MS: Millis = 120_000;

#[derive(Clone)]
pub enum Item {
    Fresh(Drill, u64),
    Missed(Drill, u64),
    Mistake(MistakeKey),
}

impl Item {
    pub fn maker(&self, hand: Hand) -> Maker {
        match self {
            &(Item::Fresh(drill, seed) | Item::Missed(drill, seed)) => Maker::of_drill(drill, seed, hand),
            Item::Mistake((_, blunder)) => Maker::of_blunder(blunder.clone(), hand),
        }
    }
}

#[derive(Default)]
pub struct Course {
    /// `None` for the player's own mistakes, which come to an end.
    pub drill: Option<Drill>,
    pub sitting: Sitting,
    pub streak: u32,
    /// How many mistakes it has.
    pub length: usize,
    began_ms: u64,
    next_seed: u64,
    dealt: u32,
    /// Each with how many are to be dealt before it.
    waiting: Vec<(u32, Item)>,
}

impl Course {
    pub fn of_drill(drill: Drill, training: &Training, clock: &mut Clock) -> Course {
        let mut waiting: Vec<(u32, Item)> = Vec::new();
        for (seed, count) in training.of(drill).missed_seeds().zip(0..) {
            waiting.push((1 + count * OLD_MISS_EVERY, Item::Missed(drill, seed)));
        }
        let next_seed = clock.next_seed(Mode::Custom) / ROUND_OF_SEEDS * ROUND_OF_SEEDS;
        Course { drill: Some(drill), began_ms: clock.unix_ms, next_seed, waiting, ..Course::default() }
    }

    /// With no `keys`, those that are due.
    pub fn of_mistakes(mut keys: Vec<MistakeKey>, training: &Training, clock: &Clock) -> Course {
        if keys.is_empty() {
            keys.extend(training.mistakes_due(clock.today()).take(MOST_MISTAKES_A_SITTING).cloned());
        }
        let waiting: Vec<(u32, Item)> = keys.into_iter().map(|key| (0, Item::Mistake(key))).collect();
        Course { length: waiting.len(), waiting, ..Course::default() }
    }

    pub fn deal(&mut self) -> Option<Item> {
        let due = self.waiting.iter().position(|&(after, _)| after <= self.dealt);
        self.dealt += 1;
        if let Some(at) = due {
            return Some(self.waiting.remove(at).1);
        }
        let item = Item::Fresh(self.drill?, self.next_seed);
        self.next_seed = self.next_seed.wrapping_add(1);
        Some(item)
    }

    pub fn is_all_dealt(&self) -> bool {
        self.drill.is_none() && self.waiting.is_empty()
    }

    /// Only a first try counts, made before the answer was shown.
    pub fn note(&mut self, item: &Item, is_right: bool, time_ms: Millis, training: &mut Training, today: u32) {
        self.sitting.tries += 1;
        self.streak = if is_right { self.streak + 1 } else { 0 };
        if is_right {
            self.sitting.right += 1;
            self.sitting.time_ms = self.sitting.time_ms.saturating_add(time_ms.min(LONGEST_COUNTED_MS));
        }
        match *item {
            Item::Fresh(drill, seed) | Item::Missed(drill, seed) => {
                training.note_sitting(drill, self.began_ms, self.sitting);
                if !is_right || matches!(item, Item::Missed(..)) {
                    training.note_miss(drill, seed, is_right);
                }
                if !is_right {
                    self.waiting.push((self.dealt + RETURNS_AFTER, Item::Missed(drill, seed)));
                }
            }
            Item::Mistake(ref key) => {
                // Someone who has seen the answer today has only remembered it.
                let is_solved = is_right && training.state_of(key).tried_on_day != today;
                training.note_mistake(key.clone(), MistakeState { is_solved, tried_on_day: today });
            }
        }
    }

    /// A stored mistake that makes no puzzle is not asked for again.
    pub fn discard(&mut self, item: &Item, training: &mut Training) {
        if let Item::Mistake(key) = item {
            training.note_mistake(key.clone(), MistakeState { is_solved: true, tried_on_day: 0 });
            self.length -= 1;
        }
    }
}
