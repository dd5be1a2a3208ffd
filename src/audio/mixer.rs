//! Plays the tune and the effects into a buffer. The tune is never a recording with ends: at the
//! loop its notes ring on into the first bar, so there is nothing to click.

use super::Cue;
use super::tune::Tune;
use super::voice::{RATE, Voice};

const BLOCK_FRAMES: usize = 128;
const FADE_A_FRAME: f32 = 1.0 / (0.015 * RATE);
const ECHO_STEPS: u32 = 3;
const ECHO_FEEDBACK: f32 = 0.42;
const MAX_EFFECT_VOICES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Playing,
    Paused,
    Stopped,
}

pub struct Mixer {
    music: Music,
    transport: Transport,
    rewind_when_quiet: bool,
    in_focus: bool,
    /// The gain in use, which glides to the wanted one.
    music_gain: f32,
    music_volume: f32,
    effects: Vec<Voice>,
    effects_volume: f32,
}

impl Mixer {
    pub fn new() -> Mixer {
        Mixer {
            music: Music::new(Tune::load()),
            transport: Transport::Stopped,
            rewind_when_quiet: false,
            in_focus: true,
            music_gain: 0.0,
            music_volume: 0.0,
            effects: Vec::new(),
            effects_volume: 0.0,
        }
    }

    pub fn transport(&self) -> Transport {
        self.transport
    }

    pub fn set_transport(&mut self, transport: Transport) {
        self.transport = transport;
        self.rewind_when_quiet |= transport == Transport::Stopped;
    }

    pub fn set_levels(&mut self, music: u32, effects: u32, in_focus: bool) {
        // Loudness is heard more like a power of the gain than like the gain.
        let gain = |percent: u32| percent as f32 / 100.0 * (percent as f32 / 100.0).sqrt();
        (self.music_volume, self.effects_volume, self.in_focus) = (gain(music), gain(effects), in_focus);
    }

    pub fn play(&mut self, cue: Cue) {
        cue.add_voices(&mut self.effects);
        // With no device listening, nothing else would ever end them.
        self.effects.drain(..self.effects.len().saturating_sub(MAX_EFFECT_VOICES));
    }

    /// Interleaved stereo.
    pub fn fill(&mut self, buffer: &mut [f32]) {
        for block in buffer.chunks_mut(BLOCK_FRAMES * 2) {
            let frames = block.len() / 2;
            let (mut music, mut effects) = ([[0.0; 3]; BLOCK_FRAMES], [[0.0; 3]; BLOCK_FRAMES]);
            if self.music_gain == 0.0 && std::mem::take(&mut self.rewind_when_quiet) {
                self.music.rewind();
            }
            let sounding = self.transport == Transport::Playing && self.in_focus && !self.rewind_when_quiet;
            let wanted = if sounding { self.music_volume } else { 0.0 };
            if wanted > 0.0 || self.music_gain > 0.0 {
                self.music.render(&mut music[..frames]);
            }
            sound_voices(&mut self.effects, &mut effects[..frames]);
            for (out, (music, effects)) in block.chunks_exact_mut(2).zip(music.iter().zip(&effects)) {
                self.music_gain += (wanted - self.music_gain).clamp(-FADE_A_FRAME, FADE_A_FRAME);
                for channel in 0..2 {
                    out[channel] = soft_clip(music[channel] * self.music_gain + effects[channel] * self.effects_volume);
                }
            }
        }
    }
}

fn sound_voices(voices: &mut Vec<Voice>, frames: &mut [[f32; 3]]) {
    voices.iter_mut().for_each(|voice| voice.add_to(frames));
    voices.retain(|voice| !voice.is_done());
}

/// Leaves all but the loudest peaks untouched, and bends those to stay inside full scale.
fn soft_clip(sample: f32) -> f32 {
    const KNEE: f32 = 0.75;
    let over = (sample.abs() - KNEE).max(0.0) / (1.0 - KNEE);
    (sample.abs().min(KNEE) + (1.0 - KNEE) * over / (1.0 + over)).copysign(sample)
}

struct Music {
    tune: Tune,
    next_step: usize,
    frames_to_next_step: u32,
    voices: Vec<Voice>,
    /// A delay line that bounces from left to right, duller each time.
    echo: Vec<[f32; 2]>,
    echo_at: usize,
    echo_dulled: f32,
}

impl Music {
    fn new(tune: Tune) -> Music {
        let echo = vec![[0.0; 2]; (tune.step_frames * ECHO_STEPS) as usize];
        Music {
            tune,
            next_step: 0,
            frames_to_next_step: 0,
            voices: Vec::with_capacity(64),
            echo,
            echo_at: 0,
            echo_dulled: 0.0,
        }
    }

    fn rewind(&mut self) {
        (self.next_step, self.frames_to_next_step, self.echo_dulled) = (0, 0, 0.0);
        self.voices.clear();
        self.echo.fill([0.0; 2]);
    }

    fn render(&mut self, frames: &mut [[f32; 3]]) {
        if (self.frames_to_next_step as usize) < frames.len() {
            let wait_frames = self.frames_to_next_step;
            self.voices.extend(self.tune.steps[self.next_step].iter().map(|&note| Voice::new(note, wait_frames)));
            self.next_step = (self.next_step + 1) % self.tune.steps.len();
            self.frames_to_next_step += self.tune.step_frames;
        }
        self.frames_to_next_step -= frames.len() as u32;
        sound_voices(&mut self.voices, frames);
        for [left, right, send] in frames {
            let [echo_left, echo_right] = self.echo[self.echo_at];
            self.echo_dulled += (*send + echo_right * ECHO_FEEDBACK - self.echo_dulled) * 0.3;
            self.echo[self.echo_at] = [self.echo_dulled, echo_left * 0.7];
            self.echo_at = (self.echo_at + 1) % self.echo.len();
            (*left, *right) = (*left + echo_left, *right + echo_right);
        }
    }
}
