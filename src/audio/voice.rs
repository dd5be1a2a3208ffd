//! One sounding note: a sine bent by another, some noise, and an envelope. Every instrument and
//! effect is a `Patch` of this one voice.

use crate::platform::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;
const SILENCE: f32 = 0.0003;

/// Times are seconds; a decay is the time in which a value falls to about a third.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub gain: f32,
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
    /// The modulator's frequency, as a multiple of the note's.
    pub ratio: f32,
    pub brightness: f32,
    pub brightness_decay: f32,
    /// How far above its pitch the note starts, as a share of that pitch.
    pub sweep: f32,
    pub sweep_decay: f32,
    pub vibrato: f32,
    /// The share of noise, and how much of its low end is cut.
    pub noise: f32,
    pub hiss: f32,
    pub echo: f32,
}

#[rustfmt::skip]
impl Patch {
    const SINE: Patch = Patch {
        gain: 0.2, attack: 0.003, decay: 0.3, release: 0.06, ratio: 1.0, brightness: 0.0, brightness_decay: 0.2,
        sweep: 0.0, sweep_decay: 0.03, vibrato: 0.0, noise: 0.0, hiss: 0.0, echo: 0.0,
    };
    pub const KEYS: Patch = Patch { gain: 0.2, decay: 0.75, release: 0.12, brightness: 0.24, brightness_decay: 0.35, echo: 0.4, ..Patch::SINE };
    pub const BELL: Patch = Patch { gain: 0.15, decay: 0.7, release: 0.4, ratio: 4.0, brightness: 0.12, brightness_decay: 0.18, echo: 0.6, ..Patch::SINE };
    pub const FLUTE: Patch = Patch { gain: 0.14, attack: 0.04, decay: 2.2, release: 0.09, ratio: 2.0, brightness: 0.07, brightness_decay: 1.5, vibrato: 0.004, echo: 0.45, ..Patch::SINE };
    pub const PLUCK: Patch = Patch { gain: 0.085, decay: 0.16, release: 0.12, ratio: 2.0, brightness: 0.2, brightness_decay: 0.06, echo: 0.55, ..Patch::SINE };
    pub const PAD: Patch = Patch { gain: 0.04, attack: 0.5, decay: 6.0, release: 0.25, ratio: 1.003, brightness: 0.16, brightness_decay: 5.0, echo: 0.25, ..Patch::SINE };
    pub const BASS: Patch = Patch { gain: 0.22, attack: 0.006, decay: 1.2, release: 0.04, brightness: 0.3, brightness_decay: 0.45, ..Patch::SINE };
    pub const KICK: Patch = Patch { gain: 0.36, attack: 0.002, decay: 0.09, sweep: 2.2, sweep_decay: 0.022, ..Patch::SINE };
    pub const SNARE: Patch = Patch { gain: 0.14, attack: 0.001, decay: 0.05, sweep: 0.5, noise: 0.65, hiss: 0.12, echo: 0.15, ..Patch::SINE };
    pub const HAT: Patch = Patch { gain: 0.07, attack: 0.001, decay: 0.016, noise: 1.0, hiss: 0.6, ..Patch::SINE };
    pub const OPEN_HAT: Patch = Patch { gain: 0.05, decay: 0.07, ..Patch::HAT };
    pub const TICK: Patch = Patch { gain: 0.13, attack: 0.001, decay: 0.018, ratio: 2.0, brightness: 0.1, ..Patch::SINE };
    pub const CHIRP: Patch = Patch { gain: 0.15, decay: 0.04, sweep: -0.3, sweep_decay: 0.02, brightness: 0.12, ..Patch::SINE };
    pub const THUD: Patch = Patch { gain: 0.42, attack: 0.001, decay: 0.055, sweep: 2.0, sweep_decay: 0.018, brightness: 0.2, brightness_decay: 0.04, noise: 0.1, ..Patch::SINE };
    pub const CHIME: Patch = Patch { gain: 0.19, decay: 0.2, release: 0.2, ratio: 3.0, brightness: 0.14, brightness_decay: 0.12, ..Patch::SINE };
    pub const BUZZ: Patch = Patch { gain: 0.22, attack: 0.006, decay: 0.3, release: 0.15, brightness: 0.42, brightness_decay: 0.3, ..Patch::SINE };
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
        Voice {
            note,
            wait_frames,
            age_frames: 0,
            cycles_a_frame: 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2() / RATE,
            phase: 0.0,
            modulator_phase: 0.0,
            level: 1.0,
            brightness: note.patch.brightness,
            sweep: note.patch.sweep,
            noise_state: 0x2545_f491,
            noise_low: 0.0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.level < SILENCE
    }

    /// Adds itself to frames of left, right and echo send.
    pub fn add_to(&mut self, frames: &mut [[f32; 3]]) {
        let Note { patch, held_frames, loudness, pan, .. } = self.note;
        let keep = |seconds: f32| 1.0 - 1.0 / (seconds * RATE);
        let (decay, release) = (keep(patch.decay), keep(patch.release.min(patch.decay)));
        let (brightness_decay, sweep_decay) = (keep(patch.brightness_decay), keep(patch.sweep_decay));
        let gains = [1.0 - pan, 1.0 + pan, patch.echo].map(|gain| gain * patch.gain * loudness);
        let waited = frames.len().min(self.wait_frames as usize);
        self.wait_frames -= waited as u32;
        for frame in &mut frames[waited..] {
            if self.is_done() {
                return;
            }
            let age = self.age_frames as f32 / RATE;
            let vibrato = patch.vibrato * (age * 2.0).min(1.0) * sine(age * 5.2);
            let step = self.cycles_a_frame * (1.0 + self.sweep + vibrato);
            self.phase = wrap(self.phase + step);
            self.modulator_phase = wrap(self.modulator_phase + step * patch.ratio);
            let tone = sine(self.phase + 1.0 + self.brightness * sine(self.modulator_phase));
            let sample =
                (tone + (self.noise(patch.hiss) - tone) * patch.noise) * self.level * (age / patch.attack).min(1.0);
            frame.iter_mut().zip(gains).for_each(|(channel, gain)| *channel += sample * gain);

            self.level *= if self.age_frames < held_frames { decay } else { release };
            // The tiny floor keeps these out of the denormal range, where arithmetic is very slow.
            self.brightness = self.brightness * brightness_decay + 1e-12;
            self.sweep = self.sweep * sweep_decay + 1e-12;
            self.age_frames += 1;
        }
    }

    fn noise(&mut self, hiss: f32) -> f32 {
        self.noise_state = self.noise_state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.noise_state as i32 as f32 / i32::MAX as f32;
        self.noise_low += (white - self.noise_low) * hiss;
        white - self.noise_low
    }
}

/// The fraction of a positive number.
fn wrap(cycles: f32) -> f32 {
    cycles - cycles as i32 as f32
}

/// A corrected parabola: within 0.2% of the real thing, and several times as fast.
fn sine(cycles: f32) -> f32 {
    let x = 1.0 - 2.0 * wrap(cycles);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}
