//! One sounding note: a sine bent by another, some noise, and an envelope. Every instrument and
//! effect is a `Patch` of this one voice.

use super::patch::Patch;
use crate::platform::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;
/// The level at which a voice ends.
const SILENCE: f32 = 0.0003;
const CONCERT_A_HZ: f32 = 440.0;
const CONCERT_A_PITCH: f32 = 69.0;
pub const OCTAVE: u8 = 12;
const VIBRATO_HZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
/// Keeps a decaying value out of the denormal range, where arithmetic is very slow.
const DENORMAL_FLOOR: f32 = 1e-12;
// The noise is a linear congruential generator.
const NOISE_SEED: u32 = 0x2545_f491;
const NOISE_MULTIPLIER: u32 = 1_664_525;
const NOISE_INCREMENT: u32 = 1_013_904_223;

/// One instant of sound.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub left: f32,
    pub right: f32,
    /// What goes into the echo.
    pub send: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub patch: &'static Patch,
    /// A MIDI note number.
    pub pitch: u8,
    pub held_frames: u32,
    pub loudness: f32,
    /// -1 is left and 1 is right.
    pub pan: f32,
}

pub struct Voice {
    note: Note,
    wait_frames: u32,
    age_frames: u32,
    cycles_a_frame: f32,
    phase: f32,
    modulator_phase: f32,
    level: f32,
    brightness: f32,
    sweep: f32,
    noise_state: u32,
    noise_low: f32,
}

impl Voice {
    pub fn new(note: Note, wait_frames: u32) -> Voice {
        let octaves_above_a = (f32::from(note.pitch) - CONCERT_A_PITCH) / f32::from(OCTAVE);
        Voice {
            note,
            wait_frames,
            age_frames: 0,
            cycles_a_frame: CONCERT_A_HZ * octaves_above_a.exp2() / RATE,
            phase: 0.0,
            modulator_phase: 0.0,
            level: 1.0,
            brightness: note.patch.brightness,
            sweep: note.patch.sweep,
            noise_state: NOISE_SEED,
            noise_low: 0.0,
        }
    }

    fn is_done(&self) -> bool {
        self.level < SILENCE
    }

    fn add_to(&mut self, frames: &mut [Frame]) {
        let Note { patch, held_frames, loudness, pan, .. } = self.note;
        let decay = kept_a_frame(patch.decay);
        let release = kept_a_frame(patch.release.min(patch.decay));
        let brightness_decay = kept_a_frame(patch.brightness_decay);
        let sweep_decay = kept_a_frame(patch.sweep_decay);
        let gain = |share: f32| share * patch.gain * loudness;
        let gains = Frame { left: gain(1.0 - pan), right: gain(1.0 + pan), send: gain(patch.echo) };

        let waited = frames.len().min(self.wait_frames as usize);
        self.wait_frames -= waited as u32;
        for frame in &mut frames[waited..] {
            if self.is_done() {
                return;
            }
            let sample = self.next_sample(patch);
            frame.left += sample * gains.left;
            frame.right += sample * gains.right;
            frame.send += sample * gains.send;

            self.level *= if self.age_frames < held_frames { decay } else { release };
            self.brightness = self.brightness * brightness_decay + DENORMAL_FLOOR;
            self.sweep = self.sweep * sweep_decay + DENORMAL_FLOOR;
            self.age_frames += 1;
        }
    }

    fn next_sample(&mut self, patch: &Patch) -> f32 {
        let age_seconds = self.age_frames as f32 / RATE;
        let vibrato_depth = patch.vibrato * (age_seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let vibrato = vibrato_depth * sine(age_seconds * VIBRATO_HZ);
        let step = self.cycles_a_frame * (1.0 + self.sweep + vibrato);
        self.phase = wrap(self.phase + step);
        self.modulator_phase = wrap(self.modulator_phase + step * patch.ratio);
        // The added cycle keeps the bent phase positive.
        let tone = sine(self.phase + 1.0 + self.brightness * sine(self.modulator_phase));
        let with_noise = tone + (self.noise(patch.hiss) - tone) * patch.noise;
        let attack = (age_seconds / patch.attack).min(1.0);
        with_noise * self.level * attack
    }

    fn noise(&mut self, hiss: f32) -> f32 {
        self.noise_state = self.noise_state.wrapping_mul(NOISE_MULTIPLIER).wrapping_add(NOISE_INCREMENT);
        let white = self.noise_state as i32 as f32 / i32::MAX as f32;
        self.noise_low += (white - self.noise_low) * hiss;
        white - self.noise_low
    }
}

/// Adds the voices to `frames`, and drops those that have ended.
pub fn sound_voices(voices: &mut Vec<Voice>, frames: &mut [Frame]) {
    for voice in voices.iter_mut() {
        voice.add_to(frames);
    }
    voices.retain(|voice| !voice.is_done());
}

/// The share of a value that is left after one frame of a decay.
fn kept_a_frame(decay_seconds: f32) -> f32 {
    1.0 - 1.0 / (decay_seconds * RATE)
}

/// The fraction of a positive number.
fn wrap(cycles: f32) -> f32 {
    cycles - cycles as i32 as f32
}

/// A corrected parabola: within 0.2% of the real thing, and several times as fast.
fn sine(cycles: f32) -> f32 {
    const CORRECTION: f32 = 0.225;
    let x = 1.0 - 2.0 * wrap(cycles);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (1.0 - CORRECTION + CORRECTION * parabola.abs())
}
