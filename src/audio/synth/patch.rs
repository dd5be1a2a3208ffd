//! What an instrument or an effect sounds like, as the settings of a voice.

use crate::base::named::named_enum;

named_enum! {
    pub enum Wave {
        /// Bent by a second sine, for bells, bars, keys and flutes.
        Sine = "sine",
        /// Through a low-pass filter, for strings and brass.
        Saw = "saw",
        /// Through a low-pass filter, for reeds.
        Square = "square",
    }
}

/// Times are seconds; a decay is the time in which a value falls to about a third.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub wave: Wave,
    pub gain: f32,
    pub attack: f32,
    pub decay: f32,
    /// The share of the level at which the decay ends.
    pub sustain: f32,
    pub release: f32,
    /// For a sine, how far it is bent, in cycles. For other waves, the filter's cutoff, in harmonics.
    pub brightness: f32,
    /// More brightness at the start of a note.
    pub bite: f32,
    pub bite_decay: f32,
    /// The frequency of the sine that bends, as a multiple of the note's.
    pub ratio: f32,
    /// How far above its pitch the note starts, as a share of that pitch.
    pub sweep: f32,
    pub sweep_decay: f32,
    /// As a share of the pitch.
    pub vibrato: f32,
    /// Above 0, a note is two voices, one on each side, this share sharp and flat.
    pub detune: f32,
    /// The share of noise, and the middle of its band.
    pub noise: f32,
    pub noise_hz: f32,
    pub echo: f32,
    pub reverb: f32,
}

impl Patch {
    pub const PLAIN: Patch = Patch {
        wave: Wave::Sine,
        gain: 0.2,
        attack: 0.003,
        decay: 0.3,
        sustain: 0.0,
        release: 0.06,
        brightness: 0.0,
        bite: 0.0,
        bite_decay: 0.2,
        ratio: 1.0,
        sweep: 0.0,
        sweep_decay: 0.03,
        vibrato: 0.0,
        detune: 0.0,
        noise: 0.0,
        noise_hz: 4000.0,
        echo: 0.0,
        reverb: 0.0,
    };
}
