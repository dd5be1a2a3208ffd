//! The signal processing: voices, echo, reverb and the limiter. It knows nothing of tunes or of the game.

mod echo;
mod filter;
mod limiter;
mod patch;
mod reverb;
mod voice;

pub use echo::Echo;
pub use limiter::Limiter;
pub use patch::{Patch, Wave};
pub use reverb::Reverb;
pub use voice::{Tone, Voices};

use crate::platform::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;
/// Sound is made a block at a time. Notes start, and envelopes take a new aim, only between blocks.
pub const BLOCK_FRAMES: usize = 64;
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / RATE;
/// Keeps a decaying value out of the denormal range, where arithmetic is very slow.
const DENORMAL_FLOOR: f32 = 1e-12;

pub type Block = [f32; BLOCK_FRAMES];

#[derive(Clone, Copy)]
pub struct Stereo {
    pub left: Block,
    pub right: Block,
}

impl Stereo {
    pub const SILENT: Stereo = Stereo { left: [0.0; BLOCK_FRAMES], right: [0.0; BLOCK_FRAMES] };

    /// Adds `other`, at a gain that moves in a straight line over the block.
    pub fn add(&mut self, other: &Stereo, from_gain: f32, to_gain: f32) {
        let slope = (to_gain - from_gain) / BLOCK_FRAMES as f32;
        for at in 0..BLOCK_FRAMES {
            let gain = from_gain + slope * at as f32;
            self.left[at] += other.left[at] * gain;
            self.right[at] += other.right[at] * gain;
        }
    }
}

/// What voices play into: the sound itself, and the shares of it that go to the echo and the reverb.
pub struct Bus {
    pub sound: Stereo,
    pub to_echo: Block,
    pub to_reverb: Block,
}

impl Bus {
    pub const SILENT: Bus = Bus { sound: Stereo::SILENT, to_echo: [0.0; BLOCK_FRAMES], to_reverb: [0.0; BLOCK_FRAMES] };
}

/// Where `value` is a block later, if it moves towards `target` at a pace that takes `seconds` from 0 to 1.
pub fn glide(value: f32, target: f32, seconds: f32) -> f32 {
    let stride = BLOCK_SECONDS / seconds;
    target.min(value + stride).max(value - stride)
}

/// The share of a value that is left after one block of a decay.
fn kept_a_block(decay_seconds: f32) -> f32 {
    (-BLOCK_SECONDS / decay_seconds).exp()
}

/// The fraction of a positive number.
#[inline(always)]
fn wrap(cycles: f32) -> f32 {
    cycles - cycles as i32 as f32
}

/// A corrected parabola: within 0.2% of the real thing, and several times as fast. `cycles` must be positive.
#[inline(always)]
fn sine(cycles: f32) -> f32 {
    const CORRECTION: f32 = 0.225;
    let x = 1.0 - 2.0 * wrap(cycles);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (1.0 - CORRECTION + CORRECTION * parabola.abs())
}

fn cosine(cycles: f32) -> f32 {
    sine(cycles + 0.25)
}
