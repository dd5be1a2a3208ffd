//! Seeded chance. Only quad-rand's `rand()` is used: its `shuffle` and `gen_range` are biased.

use quad_rand::RandGenerator;

/// Each purpose draws from its own stream, so that one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Pieces = 1,
    Garbage = 2,
    Facings = 3,
    #[cfg(test)]
    Tests = 4,
    Blunders = 5,
    Puzzles = 6,
}

/// The generator cannot be cloned, so a game keeps a count and makes one of these for each draw.
pub struct Rng(RandGenerator);

impl Rng {
    pub fn new(seed: u64, stream: Stream, count: u32) -> Rng {
        let generator = RandGenerator::new();
        generator.srand(scramble(scramble(seed) ^ ((stream as u64) << 32 | u64::from(count))));
        Rng(generator)
    }

    /// A number in `0..bound`, each equally likely.
    pub fn below(&self, bound: usize) -> usize {
        let bound = bound as u32;
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.rand();
            if drawn < fair_limit {
                return (drawn % bound) as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The SplitMix64 finaliser: neighbouring seeds would otherwise start alike.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
