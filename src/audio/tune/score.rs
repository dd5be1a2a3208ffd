//! Reads a file of assets/tunes into a `Tune`.

use std::ops::RangeInclusive;

use super::instrument::{SECONDS, number, read_part};
use super::line::{Line, Span};
use super::{Bar, Chord, Key, Note, OCTAVE, Part, Passage, ScoreError, Section, Tune, VOICING_NOTES};
use crate::base::document::{Document, Item, Table};

const QUARTERS_A_MINUTE: RangeInclusive<u32> = 40..=240;
const EIGHTHS_A_BEAT: RangeInclusive<usize> = 1..=4;
const ECHO_STEPS: RangeInclusive<usize> = 1..=16;
const STEPS_A_QUARTER: f32 = 4.0;
/// The lines of a section that are named for their role, and not for a part.
const CHORDS: &str = "chords";
const MELODY: &str = "melody";
const DESCANT: &str = "descant";
// Leaning on the beat keeps it from sounding like a machine.
const ON_THE_BAR: f32 = 1.0;
const ON_A_BEAT: f32 = 0.92;
const ON_AN_EIGHTH: f32 = 0.8;
const ON_A_SIXTEENTH: f32 = 0.7;
const SOFT_HIT: f32 = 0.55;
/// Where each note of a voicing sits. Neighbours are on opposite sides, so that a chord is balanced.
const VOICING_SIDES: [f32; VOICING_NOTES] = [-0.5, 1.0, -1.0, 0.5];

impl Tune {
    pub fn read(text: &str) -> Result<Tune, ScoreError> {
        let document = Document::read(text);
        let file = document.strict()?;
        let score = Score::read(file)?;
        let mut sections = Vec::new();
        for item in file.require("sections")?.table()?.items() {
            sections.push(Section { name: item.key.into(), bars: score.read_section(item.table()?)? });
        }
        let mut form = Vec::new();
        for words in file.require("form")?.list(Item::string)? {
            form.push(score.passage(words, &sections)?);
        }
        if form.is_empty() {
            return Err(ScoreError::Empty("form"));
        }
        let quarters_a_minute = file.require("tempo")?.integer(QUARTERS_A_MINUTE)? as f32;
        Ok(Tune {
            key: score.key,
            step_seconds: 60.0 / quarters_a_minute / STEPS_A_QUARTER,
            steps_a_bar: score.accents.len(),
            echo_steps: file.require("echo_steps")?.integer(ECHO_STEPS)?,
            reverb_seconds: number(file.require("reverb_seconds")?, SECONDS)?,
            chime: score.part_named(file.require("chime")?.string()?)?,
            opening: score.passage(file.require("opening")?.string()?, &sections)?,
            corner: score.passage(file.require("corner")?.string()?, &sections)?,
            form,
            sections,
            parts: score.parts,
        })
    }
}

/// What the sections of a file have in common.
struct Score<'a> {
    key: Key,
    /// The loudness of each step of a bar.
    accents: Vec<f32>,
    chords: Vec<(&'a str, Chord)>,
    parts: Vec<Part>,
    /// What each part plays, unless a section says otherwise.
    usual_lines: Vec<Option<&'a str>>,
}

impl<'a> Score<'a> {
    fn read(file: Table<'a>) -> Result<Score<'a>, ScoreError> {
        let passing = file.optional("passing", Item::string)?.unwrap_or_default();
        let key = Key::new(file.require("key")?.string()?, file.require("mode")?.named()?, passing)?;
        let accents = accents(&file.require("beats")?.list(|beat| beat.integer(EIGHTHS_A_BEAT))?)?;
        let mut score = Score { key, accents, chords: Vec::new(), parts: Vec::new(), usual_lines: Vec::new() };
        for item in file.require(CHORDS)?.table()?.items() {
            score.chords.push((item.key, read_chord(item.string()?, &key)?));
        }
        for item in file.require("parts")?.table()?.items() {
            score.parts.push(read_part(item, &key)?);
            score.usual_lines.push(item.table()?.optional("plays", Item::string)?);
        }
        Ok(score)
    }

    fn part_named(&self, name: &str) -> Result<usize, ScoreError> {
        self.parts.iter().position(|part| part.name == name).ok_or_else(|| ScoreError::UnknownName(name.into()))
    }

    /// From a section's name and its lead's.
    fn passage(&self, words: &str, sections: &[Section]) -> Result<Passage, ScoreError> {
        let (name, lead) = words.split_once(' ').unwrap_or((words, ""));
        let section = sections.iter().position(|section| section.name == name);
        let section = section.ok_or_else(|| ScoreError::UnknownName(name.into()))?;
        Ok(Passage { section, lead: self.part_named(lead.trim())? })
    }

    fn read_section(&self, section: Table) -> Result<Vec<Bar>, ScoreError> {
        for item in section.items() {
            if ![CHORDS, MELODY, DESCANT].contains(&item.key) {
                self.part_named(item.key)?;
            }
        }
        let mut bars = self.bars_of_chords(section.require(CHORDS)?.string()?)?;
        self.add_line(&mut bars, None, section.require(MELODY)?.string()?)?;
        for (index, part) in self.parts.iter().enumerate() {
            let line = match section.optional(&part.name, Item::string)?.or(self.usual_lines[index]) {
                Some(role @ (MELODY | DESCANT)) => section.optional(role, Item::string)?,
                line => line,
            };
            if let Some(line) = line {
                self.add_line(&mut bars, Some(index), line)?;
            }
        }
        Ok(bars)
    }

    fn bars_of_chords(&self, text: &str) -> Result<Vec<Bar>, ScoreError> {
        let steps_a_bar = self.accents.len();
        let line = Line::read(text, steps_a_bar)?;
        let mut bars = vec![Bar::default(); line.bars];
        for span in &line.spans {
            let found = self.chords.iter().find(|(name, _)| *name == span.word);
            let &(_, chord) = found.ok_or_else(|| ScoreError::UnknownName(span.word.into()))?;
            for step in span.step..span.step + span.steps {
                bars[step / steps_a_bar].chords.push(chord);
            }
        }
        if bars.is_empty() || bars.iter().any(|bar| bar.chords.len() < steps_a_bar) {
            return Err(ScoreError::Empty(CHORDS));
        }
        Ok(bars)
    }

    /// A line repeats until its section ends.
    fn add_line(&self, bars: &mut [Bar], part: Option<usize>, text: &str) -> Result<(), ScoreError> {
        let steps_a_bar = self.accents.len();
        let line = Line::read(text, steps_a_bar)?;
        if line.bars == 0 || (part.is_none() && line.bars != bars.len()) {
            return Err(ScoreError::LineDoesNotFit(text.into()));
        }
        for repeat in bars.chunks_mut(line.bars) {
            for span in &line.spans {
                let Some(bar) = repeat.get_mut(span.step / steps_a_bar) else { break };
                self.add_notes(bar, part, span)?;
            }
        }
        Ok(())
    }

    /// A word is a note's name, or letters that each pick a note from the chord.
    fn add_notes(&self, bar: &mut Bar, part: Option<usize>, span: &Span) -> Result<(), ScoreError> {
        let step = span.step % self.accents.len();
        let chord = bar.chords[step];
        let hit_pitch = part.map_or(self.key.tonic, |part| self.parts[part].hit_pitch);
        let note =
            Note { part, step, held_steps: span.steps, pitch: hit_pitch, loudness: self.accents[step], side: 0.0 };
        if span.word.starts_with(|letter| ('A'..='G').contains(&letter)) {
            bar.notes.push(Note { pitch: self.key.pitch(span.word)?, ..note });
            return Ok(());
        }
        for letter in span.word.bytes() {
            bar.notes.push(match letter {
                b'X' => Note { loudness: ON_THE_BAR, ..note },
                b'x' => Note { loudness: note.loudness * SOFT_HIT, ..note },
                b'r' => Note { pitch: chord.bass, ..note },
                b'f' => Note { pitch: chord.second_bass, ..note },
                b'o' => Note { pitch: chord.bass + OCTAVE, ..note },
                b'1'..=b'4' => {
                    let index = usize::from(letter - b'1');
                    Note { pitch: chord.voicing[index], side: VOICING_SIDES[index], ..note }
                }
                _ => return Err(ScoreError::UnknownNote(span.word.into())),
            });
        }
        Ok(())
    }
}

/// `beats` has the length of each in eighths.
fn accents(beats: &[usize]) -> Result<Vec<f32>, ScoreError> {
    let mut accents = Vec::new();
    for &eighths in beats {
        for eighth in 0..eighths {
            accents.push(if eighth == 0 { ON_A_BEAT } else { ON_AN_EIGHTH });
            accents.push(ON_A_SIXTEENTH);
        }
    }
    *accents.first_mut().ok_or(ScoreError::Empty("beats"))? = ON_THE_BAR;
    Ok(accents)
}

fn read_chord(text: &str, key: &Key) -> Result<Chord, ScoreError> {
    let mut pitches = Vec::new();
    for name in text.split_whitespace() {
        pitches.push(key.pitch(name)?);
    }
    match pitches[..] {
        [bass, second_bass, first, second, third, fourth] => {
            Ok(Chord { bass, second_bass, voicing: [first, second, third, fourth] })
        }
        _ => Err(ScoreError::ChordNeedsSixNotes(text.into())),
    }
}
