//! A delay line that bounces from left to right, duller each time.

use super::{BLOCK_FRAMES, Block, DENORMAL_FLOOR, RATE, Stereo};

/// The gain of each bounce.
const LEFT_TO_RIGHT: f32 = 0.8;
const RIGHT_TO_LEFT: f32 = 0.4;
/// How far the low-pass filter follows its input in one frame.
const BRIGHTNESS: f32 = 0.3;

pub struct Echo {
    line: Vec<Stereo>,
    at: usize,
    dulled: f32,
}

impl Echo {
    pub fn new(delay_seconds: f32) -> Echo {
        let blocks = (delay_seconds * RATE) as usize / BLOCK_FRAMES;
        Echo { line: vec![Stereo::SILENT; blocks.max(1)], at: 0, dulled: 0.0 }
    }

    pub fn clear(&mut self) {
        self.line.fill(Stereo::SILENT);
        self.dulled = 0.0;
    }

    /// Takes a block in, and adds the echoes of earlier ones to `out`.
    pub fn add_to(&mut self, input: &Block, out: &mut Stereo) {
        let delayed = &mut self.line[self.at];
        out.add(delayed, 1.0, 1.0);
        for (at, &sample) in input.iter().enumerate() {
            self.dulled += (sample + delayed.right[at] * RIGHT_TO_LEFT - self.dulled) * BRIGHTNESS + DENORMAL_FLOOR;
            delayed.right[at] = delayed.left[at] * LEFT_TO_RIGHT;
            delayed.left[at] = self.dulled;
        }
        self.at = (self.at + 1) % self.line.len();
    }
}
