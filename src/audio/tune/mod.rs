//! A tune as the sequencer plays it. docs/music.md describes the files that it is read from.

mod instrument;
mod key;
mod line;
mod score;

pub use key::{Key, OCTAVE};

use super::synth::Patch;
use crate::base::document::ParseError;

/// Layers are numbered from 0.
pub const TOP_LAYER: u8 = 4;
pub const VOICING_NOTES: usize = 4;

pub struct Tune {
    pub key: Key,
    /// A step is a sixteenth note.
    pub step_seconds: f32,
    pub steps_a_bar: usize,
    pub echo_steps: usize,
    pub reverb_seconds: f32,
    pub parts: Vec<Part>,
    /// The part whose sound the clears borrow.
    pub chime: usize,
    pub sections: Vec<Section>,
    /// Played once.
    pub opening: Passage,
    /// Played round and round.
    pub form: Vec<Passage>,
    /// Cuts in after a triumph.
    pub corner: Passage,
}

/// One instrument, and when it is heard.
pub struct Part {
    pub name: String,
    pub patch: Patch,
    pub entry: Entry,
    /// In semitones.
    pub transposition: i32,
    pub pan: f32,
    /// How far the notes of a chord fan out from `pan`.
    pub spread: f32,
    /// What it plays for a drum's hit.
    pub hit_pitch: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Layers { first: u8, last: u8 },
    Danger,
}

/// A section, and the part that has its melody this time.
#[derive(Clone, Copy)]
pub struct Passage {
    pub section: usize,
    pub lead: usize,
}

pub struct Section {
    pub name: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Default)]
pub struct Bar {
    /// One for each step.
    pub chords: Vec<Chord>,
    pub notes: Vec<Note>,
}

/// Pitches are MIDI note numbers.
#[derive(Clone, Copy)]
pub struct Chord {
    pub bass: i32,
    /// What a bass line alternates with.
    pub second_bass: i32,
    /// Rising.
    pub voicing: [i32; VOICING_NOTES],
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// `None` for the melody, which goes to the passage's lead.
    pub part: Option<usize>,
    /// In its bar.
    pub step: usize,
    pub held_steps: usize,
    pub pitch: i32,
    pub loudness: f32,
    /// Its place in the part's spread, from -1 to 1.
    pub side: f32,
}

/// A mistake in a tune's file, with the words at fault.
#[derive(Debug, PartialEq)]
pub enum ScoreError {
    Toml(ParseError),
    NumberOutOfRange(String),
    UnknownNote(String),
    /// It is neither in the scale nor named as a passing note.
    OutOfKey(String),
    UnknownName(String),
    ChordNeedsSixNotes(String),
    /// Its words do not divide the bar's sixteenths evenly.
    UnevenBar(String),
    /// It has no bars, or is a melody of another length than its chords.
    LineDoesNotFit(String),
    /// The list has nothing in it, or the line of chords has a gap.
    Empty(&'static str),
}

impl From<ParseError> for ScoreError {
    fn from(error: ParseError) -> ScoreError {
        ScoreError::Toml(error)
    }
}
