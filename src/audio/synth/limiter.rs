//! Keeps the sound under a ceiling. It looks a block ahead, so the gain is down before a peak comes.

use super::{Stereo, kept_a_block};

/// -2 dB, which leaves room for the wave to overshoot between two samples.
const CEILING: f32 = 0.79;
const RELEASE_SECONDS: f32 = 0.2;

pub struct Limiter {
    waiting: Stereo,
    /// The most gain that `waiting` can take.
    waiting_limit: f32,
    gain: f32,
    kept_a_block: f32,
}

impl Limiter {
    pub fn new() -> Limiter {
        Limiter { waiting: Stereo::SILENT, waiting_limit: 1.0, gain: 1.0, kept_a_block: kept_a_block(RELEASE_SECONDS) }
    }

    /// Takes a block in, and returns the one before it.
    pub fn pass(&mut self, next: Stereo) -> Stereo {
        let mut peak = CEILING;
        for side in [&next.left, &next.right] {
            for sample in side {
                if sample.abs() > peak {
                    peak = sample.abs();
                }
            }
        }
        let next_limit = CEILING / peak;
        let recovered = 1.0 - (1.0 - self.gain) * self.kept_a_block;
        let last_gain = recovered.min(self.waiting_limit).min(next_limit);

        let mut out = Stereo::SILENT;
        out.add(&self.waiting, self.gain, last_gain);
        self.waiting = next;
        self.waiting_limit = next_limit;
        self.gain = last_gain;
        out
    }
}
