//! Whack-a-mole: a timed round on nine holes, which speeds up near its end.

use crate::rules::{Millis, Rng, Stream};

pub const ROUND_MS: Millis = 45_000;
pub const RUSH_MS: Millis = 15_000;
const FIRST_MOLE_MS: Millis = 1200;
/// Before the rush and in it: the time between moles, and how long each stays up.
const PACES: [(Millis, Millis); 2] = [(800, 1300), (420, 800)];
pub const DAZED_MS: Millis = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mole {
    pub up_ms: Millis,
    pub down_ms: Millis,
    pub is_hit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub now_ms: Millis,
    pub holes: [Option<Mole>; 9],
    pub score: u32,
    pub misses: u32,
    seed: u64,
    next_ms: Millis,
}

impl Round {
    pub fn new(seed: u64) -> Round {
        Round { now_ms: 0, holes: [None; 9], score: 0, misses: 0, seed, next_ms: FIRST_MOLE_MS }
    }

    pub fn is_rushing(&self) -> bool {
        self.now_ms >= ROUND_MS - RUSH_MS
    }

    pub fn is_over(&self) -> bool {
        self.now_ms == ROUND_MS
    }

    pub fn run_until(&mut self, until_ms: Millis) {
        while self.now_ms < until_ms.min(ROUND_MS) {
            self.now_ms += 1;
            self.holes.iter_mut().for_each(|hole| _ = hole.take_if(|mole| mole.down_ms == self.now_ms));
            if self.now_ms == self.next_ms {
                let (rng, (gap_ms, stay_ms)) =
                    (Rng::new(self.seed, Stream::Puzzles, self.now_ms), PACES[usize::from(self.is_rushing())]);
                let empty: Vec<usize> = (0..9).filter(|&hole| self.holes[hole].is_none()).collect();
                self.holes[rng.pick(&empty)] =
                    Some(Mole { up_ms: self.now_ms, down_ms: self.now_ms + stay_ms, is_hit: false });
                self.next_ms += gap_ms * 3 / 4 + rng.below(gap_ms as usize / 2) as Millis;
            }
        }
    }

    /// Returns whether it scored.
    pub fn whack(&mut self, hole: usize) -> bool {
        match &mut self.holes[hole] {
            _ if self.now_ms == ROUND_MS => false,
            Some(mole) if !mole.is_hit => {
                (mole.is_hit, mole.down_ms, self.score) = (true, self.now_ms + DAZED_MS, self.score + 1);
                true
            }
            _ => {
                self.misses += 1;
                false
            }
        }
    }
}
