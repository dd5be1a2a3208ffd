//! Reads the score in assets/tune.toml into notes on a grid of sixteenths.

use std::ops::RangeInclusive;

use super::patch::Patch;
use super::voice::{Note, OCTAVE, RATE};
use crate::base::document::{Document, Item, ParseError, Table};

const SCORE: &str = include_str!("../../assets/tune.toml");
const BEATS_A_MINUTE: RangeInclusive<u32> = 40..=240;
const STEPS_A_BEAT: usize = 4;
const STEPS_A_BAR: usize = 16;
const STEPS_A_MELODY_TOKEN: usize = 2;
/// The loudness of each step of a beat. Leaning on the beat keeps it from sounding like a machine.
const ACCENTS: [f32; STEPS_A_BEAT] = [1.0, 0.7, 0.85, 0.72];
const TIE: &str = "-";
const REST: &str = ".";
const NOTE_NAMES: [&str; OCTAVE as usize] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const FIFTH: u8 = 7;
const CENTRE: f32 = 0.0;
/// Each note of the chord that the pad holds, and its pan.
const PAD_NOTES: [(&str, f32); 4] = [("1", -0.5), ("2", 0.5), ("3", -0.3), ("4", 0.3)];
/// An arpeggio's two lowest notes are this far left, and the others this far right.
const ARPEGGIO_PAN: f32 = 0.4;

pub struct Tune {
    pub step_frames: u32,
    /// The notes that start on each sixteenth.
    pub steps: Vec<Vec<Note>>,
}

/// A mistake in the score. It is built into the game, so only its writer can meet one.
#[derive(Debug)]
#[expect(dead_code, reason = "the fields are for the panic's message")]
enum ScoreError {
    Toml(ParseError),
    SectionNeedsSixWords(String),
    UnknownNote(String),
    LinePastItsSection,
}

impl From<ParseError> for ScoreError {
    fn from(error: ParseError) -> ScoreError {
        ScoreError::Toml(error)
    }
}

/// What one token of a line sounds like.
struct Tone {
    patch: &'static Patch,
    pitch: u8,
    pan: f32,
}

/// What plays under the melody in one bar.
struct Bar<'a> {
    /// The names of its notes, root first.
    chord: Vec<&'a str>,
    arpeggio: Vec<&'a str>,
    bass: Vec<&'a str>,
    drums: Vec<&'a str>,
}

impl Tune {
    pub fn load() -> Tune {
        Tune::read().expect("assets/tune.toml is a valid score")
    }

    fn read() -> Result<Tune, ScoreError> {
        let document = Document::read(SCORE);
        let score = document.strict()?;
        let steps_a_minute = score.require("tempo")?.integer(BEATS_A_MINUTE)? * STEPS_A_BEAT as u32;
        let mut tune = Tune { step_frames: RATE as u32 * 60 / steps_a_minute, steps: Vec::new() };
        for section in look_up(score, "song", "sections")?.list(Item::string)? {
            tune.add_section(score, section)?;
        }
        Ok(tune)
    }

    fn add_section(&mut self, score: Table, section: &str) -> Result<(), ScoreError> {
        let [strain, lead, arpeggio, bass, drums, last_drums] = words(section)[..] else {
            return Err(ScoreError::SectionNeedsSixWords(section.into()));
        };
        let strain = look_up(score, "strains", strain)?.table()?;
        let chords = words(strain.require("chords")?.string()?);
        let start = self.steps.len();
        self.steps.resize(start + chords.len() * STEPS_A_BAR, Vec::new());

        let melody = words(strain.require("melody")?.string()?);
        self.add_line(start, STEPS_A_MELODY_TOKEN, &melody, |name| {
            Some(Tone { patch: lead_patch(lead), pitch: pitch(name)?, pan: CENTRE })
        })?;

        for (index, chord) in chords.iter().enumerate() {
            let is_last = index + 1 == chords.len();
            let bar = Bar {
                chord: words(look_up(score, "chords", chord)?.string()?),
                arpeggio: pattern(score, arpeggio)?,
                bass: pattern(score, bass)?,
                drums: pattern(score, if is_last { last_drums } else { drums })?,
            };
            self.add_bar(start + index * STEPS_A_BAR, &bar)?;
        }
        Ok(())
    }

    fn add_bar(&mut self, start: usize, bar: &Bar) -> Result<(), ScoreError> {
        for (digit, pan) in PAD_NOTES {
            self.add_line(start, STEPS_A_BAR, &[digit], |digit| {
                Some(Tone { patch: &Patch::PAD, pitch: chord_pitch(&bar.chord, digit)?, pan })
            })?;
        }
        self.add_line(start, 1, &bar.arpeggio, |digit| {
            let pan = if digit < "3" { -ARPEGGIO_PAN } else { ARPEGGIO_PAN };
            Some(Tone { patch: &Patch::PLUCK, pitch: chord_pitch(&bar.chord, digit)? + OCTAVE, pan })
        })?;
        self.add_line(start, 1, &bar.bass, |digit| {
            Some(Tone { patch: &Patch::BASS, pitch: chord_pitch(&bar.chord, digit)?, pan: CENTRE })
        })?;
        self.add_line(start, 1, &bar.drums, drum)
    }

    fn add_line(
        &mut self,
        start: usize,
        steps_a_token: usize,
        tokens: &[&str],
        tone_of: impl Fn(&str) -> Option<Tone>,
    ) -> Result<(), ScoreError> {
        for (index, &token) in tokens.iter().enumerate() {
            if token == TIE || token == REST {
                continue;
            }
            let Tone { patch, pitch, pan } = tone_of(token).ok_or_else(|| ScoreError::UnknownNote(token.into()))?;
            let ties = tokens[index + 1..].iter().take_while(|&&next| next == TIE).count();
            let held_frames = (steps_a_token * (1 + ties)) as u32 * self.step_frames;
            let step = start + index * steps_a_token;
            let notes = self.steps.get_mut(step).ok_or(ScoreError::LinePastItsSection)?;
            notes.push(Note { patch, pitch, held_frames, loudness: ACCENTS[step % STEPS_A_BEAT], pan });
        }
        Ok(())
    }
}

fn look_up<'a>(score: Table<'a>, table: &str, name: &str) -> Result<Item<'a>, ParseError> {
    score.require(table)?.table()?.require(name)
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Each of a pattern's characters is a token.
fn pattern<'a>(score: Table<'a>, name: &str) -> Result<Vec<&'a str>, ParseError> {
    Ok(look_up(score, "patterns", name)?.string()?.split_inclusive(|_| true).collect())
}

fn lead_patch(name: &str) -> &'static Patch {
    match name {
        "bell" => &Patch::BELL,
        "flute" => &Patch::FLUTE,
        _ => &Patch::KEYS,
    }
}

fn drum(letter: &str) -> Option<Tone> {
    match letter {
        "k" => Some(Tone { patch: &Patch::KICK, pitch: 33, pan: CENTRE }),
        "s" => Some(Tone { patch: &Patch::SNARE, pitch: 54, pan: -0.1 }),
        "h" => Some(Tone { patch: &Patch::HAT, pitch: 60, pan: 0.3 }),
        "o" => Some(Tone { patch: &Patch::OPEN_HAT, pitch: 60, pan: 0.3 }),
        _ => None,
    }
}

/// A digit picks one of the chord's notes. 5 and 6 are the fifth and the octave above its root.
fn chord_pitch(chord: &[&str], digit: &str) -> Option<u8> {
    match digit.parse::<usize>().ok()? {
        5 => Some(pitch(chord[0])? + FIFTH),
        6 => Some(pitch(chord[0])? + OCTAVE),
        index => pitch(chord.get(index)?),
    }
}

/// The MIDI number of a name such as `F#4`.
fn pitch(name: &str) -> Option<u8> {
    let (letter, octave) = name.split_at(name.len() - 1);
    let semitone = NOTE_NAMES.iter().position(|&known| known == letter)?;
    Some((octave.parse::<u8>().ok()? + 1) * OCTAVE + semitone as u8)
}
