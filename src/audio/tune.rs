//! Reads the score in assets/tune.toml into notes on a grid of sixteenths.

use super::voice::{Note, Patch, RATE};
use crate::base::document::{Cause, Document, ParseError, Table};

const SCORE: &str = include_str!("../../assets/tune.toml");
const STEPS_A_BAR: usize = 16;

pub struct Tune {
    pub step_frames: u32,
    /// The notes that start on each sixteenth.
    pub steps: Vec<Vec<Note>>,
}

impl Tune {
    pub fn load() -> Tune {
        Tune::read().unwrap_or_else(|problem| panic!("assets/tune.toml: {problem}"))
    }

    fn read() -> Result<Tune, ParseError> {
        let document = Document::read(SCORE);
        let score = document.strict()?;
        let tempo: u32 = score.require("tempo")?.integer(40..=240)?;
        let mut tune = Tune { step_frames: RATE as u32 * 15 / tempo, steps: Vec::new() };
        for section in score.require("song")?.table()?.require("sections")?.list(|item| item.string())? {
            tune.add_section(score, &section.split_whitespace().collect::<Vec<&str>>())?;
        }
        Ok(tune)
    }

    fn add_section(&mut self, score: Table, section: &[&str]) -> Result<(), ParseError> {
        let &[strain, lead, arpeggio, bass, drums, last_drums] = section else {
            return Err(mistake("a section has six words"));
        };
        let look_up = |table: &str, name: &str| score.require(table)?.table()?.require(name);
        let pattern =
            |name: &str| Ok::<Vec<&str>, ParseError>(look_up("patterns", name)?.string()?.matches(|_| true).collect());
        let strain = look_up("strains", strain)?.table()?;
        let chords: Vec<&str> = strain.require("chords")?.string()?.split_whitespace().collect();
        let start = self.steps.len();
        self.steps.resize(start + chords.len() * STEPS_A_BAR, Vec::new());

        let lead = match lead {
            "bell" => &Patch::BELL,
            "flute" => &Patch::FLUTE,
            _ => &Patch::KEYS,
        };
        let melody: Vec<&str> = strain.require("melody")?.string()?.split_whitespace().collect();
        self.add_line(start, 2, &melody, |name| Some((lead, pitch(name)?, 0.0)))?;

        for (bar, name) in chords.iter().enumerate() {
            let at = start + bar * STEPS_A_BAR;
            let voicing: Vec<&str> = look_up("chords", name)?.string()?.split_whitespace().collect();
            let pick = |digit: &str| match digit.parse::<usize>().ok()? {
                5 => Some(pitch(voicing[0])? + 7),
                6 => Some(pitch(voicing[0])? + 12),
                index => pitch(voicing.get(index)?),
            };
            for (digit, pan) in [("1", -0.5), ("2", 0.5), ("3", -0.3), ("4", 0.3)] {
                self.add_line(at, STEPS_A_BAR, &[digit], |digit| Some((&Patch::PAD, pick(digit)?, pan)))?;
            }
            let side = |digit: &str| if digit < "3" { -0.4 } else { 0.4 };
            self.add_line(at, 1, &pattern(arpeggio)?, |digit| Some((&Patch::PLUCK, pick(digit)? + 12, side(digit))))?;
            self.add_line(at, 1, &pattern(bass)?, |digit| Some((&Patch::BASS, pick(digit)?, 0.0)))?;
            self.add_line(at, 1, &pattern(if bar + 1 == chords.len() { last_drums } else { drums })?, drum)?;
        }
        Ok(())
    }

    /// Each token lasts `length` steps. `sound` gives a token's patch, pitch and pan.
    fn add_line(
        &mut self,
        start: usize,
        length: usize,
        tokens: &[&str],
        sound: impl Fn(&str) -> Option<(&'static Patch, u8, f32)>,
    ) -> Result<(), ParseError> {
        for (index, &token) in tokens.iter().enumerate().filter(|&(_, &token)| token != "-" && token != ".") {
            let step = start + index * length;
            let (patch, pitch, pan) = sound(token).ok_or_else(|| mistake(&format!("unknown note {token}")))?;
            let held_steps = length * (1 + tokens[index + 1..].iter().take_while(|&&next| next == "-").count());
            // Leaning on the beat keeps it from sounding like a machine.
            let loudness = [1.0, 0.7, 0.85, 0.72][step % 4];
            let note = Note { patch, pitch, held_frames: held_steps as u32 * self.step_frames, loudness, pan };
            self.steps.get_mut(step).ok_or(mistake("a line runs past its section"))?.push(note);
        }
        Ok(())
    }
}

fn mistake(what: &str) -> ParseError {
    ParseError::new(Cause::Syntax(what.into()))
}

fn drum(letter: &str) -> Option<(&'static Patch, u8, f32)> {
    match letter {
        "k" => Some((&Patch::KICK, 33, 0.0)),
        "s" => Some((&Patch::SNARE, 54, -0.1)),
        "h" => Some((&Patch::HAT, 60, 0.3)),
        "o" => Some((&Patch::OPEN_HAT, 60, 0.3)),
        _ => None,
    }
}

/// The MIDI number of a name such as `F#4`.
fn pitch(name: &str) -> Option<u8> {
    let (letter, octave) = name.split_at(name.len() - 1);
    let semitone =
        ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"].iter().position(|&known| known == letter)?;
    Some((octave.parse::<u8>().ok()? + 1) * 12 + semitone as u8)
}
