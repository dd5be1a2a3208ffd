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
        let state_share = 1.0 / (1.0 + slope * (slope + DAMPING));
        let input_share = slope * state_share;
        let Filter { mut band_state, mut low_state } = *self;
        for sample in samples {
            let band = state_share * band_state + input_share * (*sample - low_state);
            let low = low_state + slope * band;
            band_state = 2.0 * band - band_state;
            low_state = 2.0 * low - low_state;
            *sample = if pass == Pass::Low { low } else { band };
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
