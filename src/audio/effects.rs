//! Sounds the notes of the effects, in the key of whichever tune is on.

use super::sequencer::Sequencer;
use super::synth::{BLOCK_SECONDS, Patch, Reverb, Stereo, Tone, Voices, Wave};
use super::tune::{Key, OCTAVE, VOICING_NOTES};
use crate::base::named::named_enum;

const REVERB_SECONDS: f32 = 1.3;

named_enum! {
    pub enum Instrument {
        Tick = "tick",
        Chirp = "chirp",
        Thud = "thud",
        /// Each tune has its own.
        Chime = "chime",
        Bell = "bell",
        Buzz = "buzz",
        Brass = "brass",
    }
}

named_enum! {
    /// What the steps of an effect count. Step 0 is the tonic above middle C, or the chord's lowest note.
    pub enum Scale {
        /// Five to the octave.
        Pentatonic = "pentatonic",
        /// Seven to the octave: 0, 2 and 4 are the home chord.
        Diatonic = "diatonic",
        /// The four notes of the chord that the tune is on, and then the same an octave up.
        Chord = "chord",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectNote {
    pub instrument: Instrument,
    pub scale: Scale,
    pub step: i16,
    pub wait_ms: i16,
    pub held_ms: i16,
    pub loudness_percent: i16,
    /// -100 is left and 100 is right.
    pub pan_percent: i16,
}

const TICK: Patch =
    Patch { gain: 0.18, attack: 0.001, decay: 0.028, ratio: 2.0, bite: 0.1, reverb: 0.15, ..Patch::PLAIN };
const CHIRP: Patch =
    Patch { gain: 0.2, decay: 0.05, sweep: -0.25, sweep_decay: 0.008, bite: 0.12, reverb: 0.2, ..Patch::PLAIN };
const THUD: Patch = Patch {
    gain: 0.55,
    attack: 0.001,
    decay: 0.055,
    sweep: 2.0,
    sweep_decay: 0.018,
    bite: 0.2,
    bite_decay: 0.04,
    noise: 0.15,
    noise_hz: 1500.0,
    ..Patch::PLAIN
};
const CHIME: Patch = Patch {
    gain: 0.26,
    decay: 0.3,
    release: 0.3,
    ratio: 3.0,
    bite: 0.14,
    bite_decay: 0.12,
    reverb: 0.4,
    ..Patch::PLAIN
};
const BELL: Patch = Patch { gain: 0.19, decay: 0.7, release: 0.5, ratio: 4.0, bite: 0.12, reverb: 0.5, ..Patch::PLAIN };
const BUZZ: Patch =
    Patch { gain: 0.28, attack: 0.006, release: 0.2, bite: 0.42, bite_decay: 0.3, reverb: 0.2, ..Patch::PLAIN };
const BRASS: Patch = Patch {
    wave: Wave::Saw,
    gain: 0.17,
    attack: 0.02,
    decay: 0.6,
    release: 0.22,
    brightness: 2.0,
    bite: 6.0,
    bite_decay: 0.3,
    detune: 0.003,
    reverb: 0.5,
    ..Patch::PLAIN
};

pub struct Effects {
    voices: Voices,
    reverb: Reverb,
    /// Once the reverb has died away, there is no work to do.
    seconds_of_tail: f32,
}

impl Effects {
    pub fn new() -> Effects {
        Effects { voices: Voices::new(), reverb: Reverb::new(REVERB_SECONDS), seconds_of_tail: 0.0 }
    }

    pub fn start(&mut self, note: EffectNote, music: Option<&Sequencer>) {
        let tone = Tone {
            pitch: pitch_of(note, music),
            wait_seconds: f32::from(note.wait_ms) / 1000.0,
            held_seconds: f32::from(note.held_ms) / 1000.0,
            loudness: f32::from(note.loudness_percent) / 100.0,
            pan: f32::from(note.pan_percent) / 100.0,
        };
        self.voices.start(&patch_of(note.instrument, music), tone);
    }

    /// `None` when there is nothing to hear.
    pub fn render(&mut self) -> Option<Stereo> {
        if !self.voices.is_empty() {
            self.seconds_of_tail = REVERB_SECONDS;
        } else if self.seconds_of_tail <= 0.0 {
            return None;
        }
        self.seconds_of_tail -= BLOCK_SECONDS;
        let mut bus = self.voices.render();
        self.reverb.add_to(&bus.to_reverb, &mut bus.sound);
        Some(bus.sound)
    }
}

pub fn pitch_of(note: EffectNote, music: Option<&Sequencer>) -> i32 {
    let key = music.map_or(Key::default(), |music| music.tune.key);
    let step = i32::from(note.step);
    match (note.scale, music) {
        (Scale::Diatonic, _) => key.degree(step),
        (Scale::Chord, Some(music)) => {
            let octaves = step.div_euclid(VOICING_NOTES as i32);
            music.chord().voicing[step.rem_euclid(VOICING_NOTES as i32) as usize] + octaves * OCTAVE
        }
        (Scale::Pentatonic | Scale::Chord, _) => key.rung(step),
    }
}

fn patch_of(instrument: Instrument, music: Option<&Sequencer>) -> Patch {
    match (instrument, music) {
        (Instrument::Tick, _) => TICK,
        (Instrument::Chirp, _) => CHIRP,
        (Instrument::Thud, _) => THUD,
        (Instrument::Chime, None) => CHIME,
        (Instrument::Chime, Some(Sequencer { tune, .. })) => {
            let Patch { gain, decay, release, reverb, .. } = CHIME;
            Patch { gain, decay, release, reverb, ..tune.parts[tune.chime].patch }
        }
        (Instrument::Bell, _) => BELL,
        (Instrument::Buzz, _) => BUZZ,
        (Instrument::Brass, _) => BRASS,
    }
}
