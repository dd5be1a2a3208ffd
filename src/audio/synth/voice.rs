//! One sounding note: a wave, some noise, and an envelope. Every instrument and effect is a `Patch` of it.

use super::filter::{Filter, Pass};
use super::{
    BLOCK_FRAMES, BLOCK_SECONDS, Block, Bus, DENORMAL_FLOOR, Patch, RATE, Wave, cosine, kept_a_block, sine, wrap,
};

/// Room for them is reserved, so that the sound's thread never allocates for a note.
const MOST_VOICES: usize = 64;
/// The amplitude at which a voice ends.
const SILENCE: f32 = 0.0003;
const CONCERT_A_HZ: f32 = 440.0;
const CONCERT_A_PITCH: f32 = 69.0;
const SEMITONES_AN_OCTAVE: f32 = 12.0;
const VIBRATO_HZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
/// How far to each side the two voices of a detuned note sit.
const DETUNED_PAN: f32 = 0.55;
/// Whole cycles, added to a bent phase to keep it positive.
const BEND_ROOM: f32 = 4.0;

/// A note to be sounded.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    /// A MIDI note number.
    pub pitch: i32,
    pub wait_seconds: f32,
    pub held_seconds: f32,
    pub loudness: f32,
    /// -1 is left and 1 is right.
    pub pan: f32,
}

/// The notes that are sounding.
pub struct Voices {
    voices: Vec<Voice>,
    /// Gives each voice noise of its own, so that no two drum hits are the same.
    seeds: Noise,
}

impl Voices {
    pub fn new() -> Voices {
        Voices { voices: Vec::with_capacity(MOST_VOICES), seeds: Noise::default() }
    }

    pub fn start(&mut self, patch: &Patch, tone: Tone) {
        if patch.detune == 0.0 {
            return self.start_voice(patch, tone, 1.0);
        }
        for side in [-1.0, 1.0] {
            let half = Tone { pan: tone.pan + side * DETUNED_PAN, loudness: tone.loudness * 0.5_f32.sqrt(), ..tone };
            self.start_voice(patch, half, 1.0 + side * patch.detune);
        }
    }

    fn start_voice(&mut self, patch: &Patch, tone: Tone, tuning: f32) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(Voice::new(*patch, tone, tuning, self.seeds.fork()));
    }

    pub fn release_all(&mut self) {
        for voice in &mut self.voices {
            voice.held_seconds = 0.0;
        }
    }

    pub fn clear(&mut self) {
        self.voices.clear();
        self.seeds = Noise::default();
    }

    pub fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    /// Plays one block, and drops the voices that have ended.
    pub fn render(&mut self) -> Bus {
        let mut bus = Bus::SILENT;
        for voice in &mut self.voices {
            voice.add_to(&mut bus);
        }
        self.voices.retain(|voice| !voice.is_done());
        bus
    }
}

/// A value that falls from 1 towards 0.
struct Decay {
    value: f32,
    kept_a_block: f32,
}

impl Decay {
    fn over(seconds: f32) -> Decay {
        Decay { value: 1.0, kept_a_block: kept_a_block(seconds) }
    }

    fn advance(&mut self) {
        self.value = self.value * self.kept_a_block + DENORMAL_FLOOR;
    }
}

/// A xorshift generator.
struct Noise(u32);

impl Default for Noise {
    fn default() -> Noise {
        Noise(0x2545_f491)
    }
}

impl Noise {
    /// From -1 to 1.
    #[inline(always)]
    fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 * (1.0 / i32::MAX as f32)
    }

    /// A generator that is far from this one in their common sequence.
    fn fork(&mut self) -> Noise {
        self.sample();
        Noise(self.0.swap_bytes())
    }
}

struct Voice {
    patch: Patch,
    hz: f32,
    gain: f32,
    left_gain: f32,
    right_gain: f32,
    /// Negative while it waits to start.
    age_seconds: f32,
    held_seconds: f32,
    body: Decay,
    release: Decay,
    bite: Decay,
    sweep: Decay,
    /// Where the last block left the amplitude and the brightness.
    amplitude: f32,
    brightness: f32,
    phase: f32,
    bend_phase: f32,
    filter: Filter,
    noise: Noise,
    noise_filter: Filter,
}

impl Voice {
    fn new(patch: Patch, tone: Tone, tuning: f32, mut noise: Noise) -> Voice {
        let octaves_above_a = (tone.pitch as f32 - CONCERT_A_PITCH) / SEMITONES_AN_OCTAVE;
        // A quarter of a turn from left to right keeps the power the same.
        let pan_cycles = (tone.pan.clamp(-1.0, 1.0) + 1.0) / 8.0;
        Voice {
            patch,
            hz: CONCERT_A_HZ * octaves_above_a.exp2() * tuning,
            gain: patch.gain * tone.loudness,
            left_gain: cosine(pan_cycles),
            right_gain: sine(pan_cycles),
            age_seconds: -tone.wait_seconds,
            held_seconds: tone.held_seconds,
            body: Decay::over(patch.decay),
            release: Decay::over(patch.release),
            bite: Decay::over(patch.bite_decay),
            sweep: Decay::over(patch.sweep_decay),
            amplitude: 0.0,
            brightness: patch.brightness + patch.bite,
            // Saws that all began in step would add up to a spike.
            phase: if patch.wave == Wave::Sine { 0.0 } else { noise.sample().abs() },
            bend_phase: 0.0,
            filter: Filter::default(),
            noise,
            noise_filter: Filter::default(),
        }
    }

    fn is_done(&self) -> bool {
        self.age_seconds > self.patch.attack && self.amplitude < SILENCE
    }

    fn add_to(&mut self, bus: &mut Bus) {
        self.age_seconds += BLOCK_SECONDS;
        if self.age_seconds <= 0.0 {
            return;
        }
        let mut samples = self.wave();
        if self.patch.noise > 0.0 {
            self.mix_in_noise(&mut samples);
        }
        let first_amplitude = self.amplitude;
        self.advance_envelope();
        let slope = (self.amplitude - first_amplitude) / BLOCK_FRAMES as f32;
        let Voice { left_gain, right_gain, patch: Patch { echo, reverb, .. }, .. } = *self;
        for (at, sample) in samples.iter().enumerate() {
            let sample = sample * (first_amplitude + slope * at as f32);
            bus.sound.left[at] += sample * left_gain;
            bus.sound.right[at] += sample * right_gain;
            bus.to_echo[at] += sample * echo;
            bus.to_reverb[at] += sample * reverb;
        }
    }

    fn advance_envelope(&mut self) {
        let Patch { attack, sustain, .. } = self.patch;
        if self.age_seconds > attack {
            self.body.advance();
        }
        if self.age_seconds > self.held_seconds {
            self.release.advance();
        }
        let body = sustain + (1.0 - sustain) * self.body.value;
        self.amplitude = self.gain * (self.age_seconds / attack).min(1.0) * body * self.release.value;
    }

    fn wave(&mut self) -> Block {
        let patch = &self.patch;
        let vibrato_depth = patch.vibrato * (self.age_seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let vibrato = vibrato_depth * sine(self.age_seconds * VIBRATO_HZ);
        let step = self.hz / RATE * (1.0 + patch.sweep * self.sweep.value + vibrato);
        self.sweep.advance();
        self.bite.advance();
        let brightness = patch.brightness + patch.bite * self.bite.value;

        let samples = match patch.wave {
            Wave::Sine => self.bent_sine(step, brightness),
            Wave::Saw | Wave::Square => self.filtered_saw(step, brightness),
        };
        self.phase = wrap(self.phase + step * BLOCK_FRAMES as f32);
        self.brightness = brightness;
        samples
    }

    fn bent_sine(&mut self, step: f32, last_depth: f32) -> Block {
        let bend_step = step * self.patch.ratio;
        let depth_slope = (last_depth - self.brightness) / BLOCK_FRAMES as f32;
        let mut samples = [0.0; BLOCK_FRAMES];
        let mut frames = 0.0;
        for sample in &mut samples {
            let bend = (self.brightness + depth_slope * frames) * sine(self.bend_phase + bend_step * frames);
            *sample = sine(self.phase + step * frames + bend + BEND_ROOM);
            frames += 1.0;
        }
        self.bend_phase = wrap(self.bend_phase + bend_step * frames);
        samples
    }

    /// A square is a saw less the same saw half a cycle on.
    fn filtered_saw(&mut self, step: f32, harmonics: f32) -> Block {
        let is_square = self.patch.wave == Wave::Square;
        let mut samples = [0.0; BLOCK_FRAMES];
        let mut phase = self.phase;
        for sample in &mut samples {
            *sample = saw(phase, step);
            if is_square {
                *sample -= saw(phase + 0.5, step);
            }
            phase += step;
        }
        // The filter opens with the attack, as a bowed or blown note does.
        let opened = (self.age_seconds / self.patch.attack).min(1.0);
        self.filter.apply(Pass::Low, self.hz * (1.0 + (harmonics - 1.0) * opened), &mut samples);
        samples
    }

    fn mix_in_noise(&mut self, samples: &mut Block) {
        let mut noise = [0.0; BLOCK_FRAMES];
        for sample in &mut noise {
            *sample = self.noise.sample();
        }
        self.noise_filter.apply(Pass::Band, self.patch.noise_hz, &mut noise);
        for at in 0..BLOCK_FRAMES {
            samples[at] += (noise[at] - samples[at]) * self.patch.noise;
        }
    }
}

/// Its jump is rounded over a frame on each side (a PolyBLEP), or high notes would alias.
#[inline(always)]
fn saw(cycles: f32, step: f32) -> f32 {
    let phase = wrap(cycles);
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        let rest = 1.0 - phase / step;
        ramp + rest * rest
    } else if phase > 1.0 - step {
        let rest = 1.0 - (1.0 - phase) / step;
        ramp - rest * rest
    } else {
        ramp
    }
}
