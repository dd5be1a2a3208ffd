//! A room, as a feedback delay network: eight delay lines, each fed with a blend of them all.

use super::{BLOCK_FRAMES, Block, DENORMAL_FLOOR, RATE, Stereo};

/// Primes, so that their echoes never fall together. Lines take turns to be heard left and right.
const LINE_FRAMES: [usize; LINES] = [1327, 1523, 1787, 2053, 2377, 2713, 3121, 3571];
const LINES: usize = 8;
/// The all-pass filters that smear the input, so that a drum does not flutter.
const DIFFUSER_FRAMES: [usize; 3] = [149, 379, 613];
const DIFFUSION: f32 = 0.62;
/// How far each line's low-pass filter follows its input in one frame.
const BRIGHTNESS: f32 = 0.6;
const INPUT_GAIN: f32 = 0.25;
/// The natural logarithm of the 60 dB fall by which a reverb's time is measured.
const FALL: f32 = -6.9;

/// At least a block long, so that a whole block can be read before any of it is written.
struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Delay {
        Delay { samples: vec![0.0; frames], at: 0 }
    }

    fn frames_before_the_end(&self) -> usize {
        (self.samples.len() - self.at).min(BLOCK_FRAMES)
    }

    fn read(&self) -> Block {
        let mut block = [0.0; BLOCK_FRAMES];
        let (first, second) = block.split_at_mut(self.frames_before_the_end());
        first.copy_from_slice(&self.samples[self.at..][..first.len()]);
        second.copy_from_slice(&self.samples[..second.len()]);
        block
    }

    fn write(&mut self, block: &Block) {
        let (first, second) = block.split_at(self.frames_before_the_end());
        self.samples[self.at..][..first.len()].copy_from_slice(first);
        self.samples[..second.len()].copy_from_slice(second);
        self.at = (self.at + BLOCK_FRAMES) % self.samples.len();
    }
}

struct Line {
    delay: Delay,
    feedback: f32,
    dulled: f32,
}

pub struct Reverb {
    diffusers: [Delay; DIFFUSER_FRAMES.len()],
    lines: [Line; LINES],
}

impl Reverb {
    /// In `seconds`, a sound dies away by 60 dB.
    pub fn new(seconds: f32) -> Reverb {
        let line = |frames: usize| Line {
            delay: Delay::new(frames),
            feedback: (FALL * frames as f32 / RATE / seconds).exp(),
            dulled: 0.0,
        };
        Reverb { diffusers: DIFFUSER_FRAMES.map(Delay::new), lines: LINE_FRAMES.map(line) }
    }

    pub fn clear(&mut self) {
        for diffuser in &mut self.diffusers {
            diffuser.samples.fill(0.0);
        }
        for line in &mut self.lines {
            line.delay.samples.fill(0.0);
            line.dulled = 0.0;
        }
    }

    /// Takes a block in, and adds the room's answer to `out`.
    pub fn add_to(&mut self, input: &Block, out: &mut Stereo) {
        let input = self.diffused(*input);
        let mut blocks = [[0.0; BLOCK_FRAMES]; LINES];
        for (index, block) in blocks.iter_mut().enumerate() {
            *block = self.lines[index].delay.read();
            let side = if index % 2 == 0 { &mut out.left } else { &mut out.right };
            for at in 0..BLOCK_FRAMES {
                side[at] += block[at];
            }
        }
        blend(&mut blocks);
        for (line, block) in self.lines.iter_mut().zip(&mut blocks) {
            let gain = line.feedback / (LINES as f32).sqrt();
            let mut dulled = line.dulled;
            for at in 0..BLOCK_FRAMES {
                dulled = dulled * (1.0 - BRIGHTNESS) + block[at] * gain * BRIGHTNESS;
                block[at] = dulled + input[at] * INPUT_GAIN;
            }
            line.dulled = dulled;
            line.delay.write(block);
        }
    }

    fn diffused(&mut self, mut block: Block) -> Block {
        for diffuser in &mut self.diffusers {
            let mut delayed = diffuser.read();
            for at in 0..BLOCK_FRAMES {
                let fed = block[at] + delayed[at] * DIFFUSION + DENORMAL_FLOOR;
                block[at] = delayed[at] - fed * DIFFUSION;
                delayed[at] = fed;
            }
            diffuser.write(&delayed);
        }
        block
    }
}

/// A Hadamard transform: each line becomes the sum of all, each with its own pattern of signs.
fn blend(blocks: &mut [Block; LINES]) {
    for distance in [1, 2, 4] {
        for first in 0..LINES {
            if first & distance != 0 {
                continue;
            }
            let (before, after) = blocks.split_at_mut(first + distance);
            let (sums, differences) = (&mut before[first], &mut after[0]);
            for at in 0..BLOCK_FRAMES {
                (sums[at], differences[at]) = (sums[at] + differences[at], sums[at] - differences[at]);
            }
        }
    }
}
