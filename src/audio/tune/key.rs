//! Keys, scales and the names of notes.

use super::ScoreError;
use crate::base::named::{Named, named_enum};

pub const OCTAVE: i32 = 12;
const MIDDLE_C: i32 = 60;
const LETTERS: &str = "CDEFGAB";
const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MAJOR_THIRD: i32 = 4;
/// The degrees that make a pentatonic scale, whose notes sit well on any chord of the key.
const MAJOR_LADDER: [i32; 5] = [0, 1, 2, 4, 5];
const MINOR_LADDER: [i32; 5] = [0, 2, 3, 4, 6];

named_enum! {
    /// Each is the major scale, begun one note later than the one before.
    pub enum Mode {
        Major = "major",
        Dorian = "dorian",
        Phrygian = "phrygian",
        Lydian = "lydian",
        Mixolydian = "mixolydian",
        Minor = "minor",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// In the octave from middle C.
    pub tonic: i32,
    pub mode: Mode,
    /// Which of the twelve semitones from C a tune may use.
    allowed: [bool; OCTAVE as usize],
}

impl Default for Key {
    fn default() -> Key {
        Key::on(MIDDLE_C, Mode::Major)
    }
}

impl Key {
    /// `passing` names notes outside the scale that are meant.
    pub fn new(tonic: &str, mode: Mode, passing: &str) -> Result<Key, ScoreError> {
        let mut key = Key::on(MIDDLE_C + class_of(semitone(tonic)?) as i32, mode);
        for name in passing.split_whitespace() {
            key.allowed[class_of(semitone(name)?)] = true;
        }
        Ok(key)
    }

    fn on(tonic: i32, mode: Mode) -> Key {
        let mut key = Key { tonic, mode, allowed: [false; OCTAVE as usize] };
        for degree in 0..MAJOR_SCALE.len() as i32 {
            key.allowed[class_of(key.degree(degree))] = true;
        }
        key
    }

    /// The pitch so many notes of the scale above the tonic, or below it.
    pub fn degree(&self, degree: i32) -> i32 {
        let first = self.mode.index() as i32;
        self.tonic + climb(&MAJOR_SCALE, first + degree, OCTAVE) - climb(&MAJOR_SCALE, first, OCTAVE)
    }

    /// As `degree`, on the key's pentatonic scale.
    pub fn rung(&self, rung: i32) -> i32 {
        let ladder = if self.degree(2) - self.tonic == MAJOR_THIRD { &MAJOR_LADDER } else { &MINOR_LADDER };
        self.degree(climb(ladder, rung, MAJOR_SCALE.len() as i32))
    }

    /// The MIDI number of a name such as `F#4` or `Bb2`.
    pub fn pitch(&self, name: &str) -> Result<i32, ScoreError> {
        let octave = name.chars().last().and_then(|digit| digit.to_digit(10));
        let octave = octave.ok_or_else(|| ScoreError::UnknownNote(name.into()))? as i32;
        let pitch = (octave + 1) * OCTAVE + semitone(&name[..name.len() - 1])?;
        if self.allowed[class_of(pitch)] { Ok(pitch) } else { Err(ScoreError::OutOfKey(name.into())) }
    }
}

/// The value at `index` of a scale that repeats for ever, `period` higher each time.
fn climb(scale: &[i32], index: i32, period: i32) -> i32 {
    let length = scale.len() as i32;
    scale[index.rem_euclid(length) as usize] + index.div_euclid(length) * period
}

fn class_of(pitch: i32) -> usize {
    pitch.rem_euclid(OCTAVE) as usize
}

/// How far a name such as `F#` is above C.
fn semitone(name: &str) -> Result<i32, ScoreError> {
    let mut letters = name.chars();
    let natural = letters.next().and_then(|letter| LETTERS.find(letter)).map(|index| MAJOR_SCALE[index]);
    match (natural, letters.as_str()) {
        (Some(natural), "") => Ok(natural),
        (Some(natural), "#") => Ok(natural + 1),
        (Some(natural), "b") => Ok(natural - 1),
        _ => Err(ScoreError::UnknownNote(name.into())),
    }
}
