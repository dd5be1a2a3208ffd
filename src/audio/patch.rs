//! The sounds of the instruments and the effects, as settings of the one `Voice`.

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

impl Patch {
    const SINE: Patch = Patch {
        gain: 0.2,
        attack: 0.003,
        decay: 0.3,
        release: 0.06,
        ratio: 1.0,
        brightness: 0.0,
        brightness_decay: 0.2,
        sweep: 0.0,
        sweep_decay: 0.03,
        vibrato: 0.0,
        noise: 0.0,
        hiss: 0.0,
        echo: 0.0,
    };

    // The tune's instruments.
    pub const KEYS: Patch = Patch {
        gain: 0.2,
        decay: 0.75,
        release: 0.12,
        brightness: 0.24,
        brightness_decay: 0.35,
        echo: 0.4,
        ..Patch::SINE
    };

    pub const BELL: Patch = Patch {
        gain: 0.15,
        decay: 0.7,
        release: 0.4,
        ratio: 4.0,
        brightness: 0.12,
        brightness_decay: 0.18,
        echo: 0.6,
        ..Patch::SINE
    };

    pub const FLUTE: Patch = Patch {
        gain: 0.14,
        attack: 0.04,
        decay: 2.2,
        release: 0.09,
        ratio: 2.0,
        brightness: 0.07,
        brightness_decay: 1.5,
        vibrato: 0.004,
        echo: 0.45,
        ..Patch::SINE
    };

    pub const PLUCK: Patch = Patch {
        gain: 0.085,
        decay: 0.16,
        release: 0.12,
        ratio: 2.0,
        brightness: 0.2,
        brightness_decay: 0.06,
        echo: 0.55,
        ..Patch::SINE
    };

    pub const PAD: Patch = Patch {
        gain: 0.04,
        attack: 0.5,
        decay: 6.0,
        release: 0.25,
        ratio: 1.003,
        brightness: 0.16,
        brightness_decay: 5.0,
        echo: 0.25,
        ..Patch::SINE
    };

    pub const BASS: Patch = Patch {
        gain: 0.22,
        attack: 0.006,
        decay: 1.2,
        release: 0.04,
        brightness: 0.3,
        brightness_decay: 0.45,
        ..Patch::SINE
    };

    pub const KICK: Patch =
        Patch { gain: 0.36, attack: 0.002, decay: 0.09, sweep: 2.2, sweep_decay: 0.022, ..Patch::SINE };

    pub const SNARE: Patch = Patch {
        gain: 0.14,
        attack: 0.001,
        decay: 0.05,
        sweep: 0.5,
        noise: 0.65,
        hiss: 0.12,
        echo: 0.15,
        ..Patch::SINE
    };

    pub const HAT: Patch = Patch { gain: 0.07, attack: 0.001, decay: 0.016, noise: 1.0, hiss: 0.6, ..Patch::SINE };

    pub const OPEN_HAT: Patch = Patch { gain: 0.05, decay: 0.07, ..Patch::HAT };

    // The effects.
    pub const TICK: Patch =
        Patch { gain: 0.13, attack: 0.001, decay: 0.018, ratio: 2.0, brightness: 0.1, ..Patch::SINE };

    pub const CHIRP: Patch =
        Patch { gain: 0.15, decay: 0.04, sweep: -0.3, sweep_decay: 0.02, brightness: 0.12, ..Patch::SINE };

    pub const THUD: Patch = Patch {
        gain: 0.42,
        attack: 0.001,
        decay: 0.055,
        sweep: 2.0,
        sweep_decay: 0.018,
        brightness: 0.2,
        brightness_decay: 0.04,
        noise: 0.1,
        ..Patch::SINE
    };

    pub const CHIME: Patch = Patch {
        gain: 0.19,
        decay: 0.2,
        release: 0.2,
        ratio: 3.0,
        brightness: 0.14,
        brightness_decay: 0.12,
        ..Patch::SINE
    };

    pub const BUZZ: Patch = Patch {
        gain: 0.22,
        attack: 0.006,
        decay: 0.3,
        release: 0.15,
        brightness: 0.42,
        brightness_decay: 0.3,
        ..Patch::SINE
    };
}
