//! The sequencer, which plays the tune through an echo. The tune is never a recording with ends: at
//! the loop its notes ring on into the first bar, so there is nothing to click.

use super::tune::Tune;
use super::voice::{Frame, Voice, sound_voices};

/// Reserved ahead, so that the sound's thread need not allocate.
const USUAL_MOST_VOICES: usize = 64;
const ECHO_STEPS: u32 = 3;
/// The gain of each bounce.
const ECHO_LEFT_TO_RIGHT: f32 = 0.7;
const ECHO_RIGHT_TO_LEFT: f32 = 0.42;
/// How far the echo's low-pass filter follows its input in one frame.
const ECHO_BRIGHTNESS: f32 = 0.3;

pub struct Music {
    tune: Tune,
    next_step: usize,
    frames_to_next_step: u32,
    voices: Vec<Voice>,
    echo: Echo,
}

impl Music {
    pub fn new(tune: Tune) -> Music {
        let echo = Echo::new(tune.step_frames * ECHO_STEPS);
        Music { tune, next_step: 0, frames_to_next_step: 0, voices: Vec::with_capacity(USUAL_MOST_VOICES), echo }
    }

    pub fn rewind(&mut self) {
        self.next_step = 0;
        self.frames_to_next_step = 0;
        self.voices.clear();
        self.echo.silence();
    }

    /// `frames` must be shorter than a step.
    pub fn render(&mut self, frames: &mut [Frame]) {
        if (self.frames_to_next_step as usize) < frames.len() {
            self.start_next_step();
        }
        self.frames_to_next_step -= frames.len() as u32;
        sound_voices(&mut self.voices, frames);
        for frame in frames {
            self.echo.add_to(frame);
        }
    }

    fn start_next_step(&mut self) {
        for &note in &self.tune.steps[self.next_step] {
            self.voices.push(Voice::new(note, self.frames_to_next_step));
        }
        self.next_step = (self.next_step + 1) % self.tune.steps.len();
        self.frames_to_next_step += self.tune.step_frames;
    }
}

/// A delay line that bounces from left to right, duller each time.
struct Echo {
    line: Vec<[f32; 2]>,
    at: usize,
    dulled: f32,
}

impl Echo {
    fn new(delay_frames: u32) -> Echo {
        Echo { line: vec![[0.0; 2]; delay_frames as usize], at: 0, dulled: 0.0 }
    }

    fn silence(&mut self) {
        self.line.fill([0.0; 2]);
        self.dulled = 0.0;
    }

    fn add_to(&mut self, frame: &mut Frame) {
        let [left, right] = self.line[self.at];
        self.dulled += (frame.send + right * ECHO_RIGHT_TO_LEFT - self.dulled) * ECHO_BRIGHTNESS;
        self.line[self.at] = [self.dulled, left * ECHO_LEFT_TO_RIGHT];
        self.at = (self.at + 1) % self.line.len();
        frame.left += left;
        frame.right += right;
    }
}
