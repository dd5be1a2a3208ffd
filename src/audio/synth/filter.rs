//! A two-pole state-variable filter, in the trapezoidal form, which stays stable while its cutoff moves.

use super::{Block, RATE, cosine, sine};

const LOWEST_HZ: f32 = 40.0;
const HIGHEST_HZ: f32 = 14_000.0;
/// One over the resonance.
const DAMPING: f32 = 1.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Low,
    Band,
}

#[derive(Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

impl Filter {
    pub fn apply(&mut self, pass: Pass, cutoff_hz: f32, samples: &mut Block) {
        let half_step = cutoff_hz.clamp(LOWEST_HZ, HIGHEST_HZ) / RATE / 2.0;
        let slope = sine(half_step) / cosine(half_step);
        let scale = 2.0 / (1.0 + slope * (slope + DAMPING));
        let coupling = slope * scale;
        let band_kept = scale - 1.0;
        let low_gained = slope * coupling;
        let low_kept = 1.0 - low_gained;

        let Filter { mut band_state, mut low_state } = *self;
        for sample in samples {
            // Each state comes straight from the last two. The textbook's chain of steps takes twice as long.
            let next_band = coupling * *sample + band_kept * band_state - coupling * low_state;
            let next_low = low_gained * *sample + coupling * band_state + low_kept * low_state;
            *sample = 0.5 * if pass == Pass::Low { low_state + next_low } else { band_state + next_band };
            band_state = next_band;
            low_state = next_low;
        }
        *self = Filter { band_state, low_state };
    }
}

#[test]
fn each_pass_lets_through_its_own_part_of_the_spectrum() {
    use super::BLOCK_FRAMES;

    let gain_at = |pass: Pass, hz: f32| {
        let mut filter = Filter::default();
        let mut block = [0.0; BLOCK_FRAMES];
        let mut peak: f32 = 0.0;
        for index in 0..40 {
            for (at, sample) in block.iter_mut().enumerate() {
                *sample = sine((index * BLOCK_FRAMES + at) as f32 * hz / RATE);
            }
            filter.apply(pass, 1000.0, &mut block);
            if index >= 20 {
                peak = block.iter().fold(peak, |peak, &sample| peak.max(sample));
            }
        }
        (peak * 10.0).round() / 10.0
    };
    assert_eq!([100.0, 1000.0, 8000.0].map(|hz| gain_at(Pass::Low, hz)), [1.0, 0.9, 0.0]);
    assert_eq!([100.0, 1000.0, 8000.0].map(|hz| gain_at(Pass::Band, hz)), [0.1, 0.9, 0.1]);
}
