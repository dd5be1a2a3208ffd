//! Plays one tune in its own room. A tune is never a recording with ends: at a loop or a jump its
//! notes ring on into the next bar, so there is nothing to click.

use super::synth::{BLOCK_SECONDS, Echo, Reverb, Stereo, Tone, Voices};
use super::tune::{Chord, Entry, Passage, Tune};

// What the greatest danger does: the tune hurries, its notes are clipped, and its room closes in.
const DANGER_HURRY: f32 = 0.1;
const DANGER_CLIPPING: f32 = 0.45;
const DANGER_DRYING: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Opening,
    Form(usize),
    /// With the place in the form at which to go on afterwards.
    Corner(usize),
}

pub struct Sequencer {
    pub tune: Tune,
    place: Place,
    /// Those of the next notes to start.
    bar: usize,
    step: usize,
    seconds_to_step: f32,
    chord: Chord,
    layer: u8,
    /// The highest asked for since the last bar line, so that even a short combo is answered.
    asked_layer: u8,
    wants_corner: bool,
    voices: Voices,
    echo: Echo,
    reverb: Reverb,
}

impl Sequencer {
    pub fn new(tune: Tune) -> Sequencer {
        Sequencer {
            place: Place::Opening,
            bar: 0,
            step: 0,
            seconds_to_step: 0.0,
            chord: tune.sections[tune.opening.section].bars[0].chords[0],
            layer: 0,
            asked_layer: 0,
            wants_corner: false,
            voices: Voices::new(),
            echo: Echo::new(tune.echo_steps as f32 * tune.step_seconds),
            reverb: Reverb::new(tune.reverb_seconds),
            tune,
        }
    }

    pub fn rewind(&mut self) {
        self.go_to(Place::Opening);
        self.step = 0;
        self.seconds_to_step = 0.0;
        self.layer = 0;
        self.asked_layer = 0;
        self.wants_corner = false;
        self.voices.clear();
        self.echo.clear();
        self.reverb.clear();
    }

    pub fn chord(&self) -> Chord {
        self.chord
    }

    pub fn turn_corner(&mut self) {
        self.wants_corner = true;
    }

    /// The next block would start a bar.
    pub fn is_at_bar_line(&self) -> bool {
        self.step == 0 && self.seconds_to_step <= 0.0
    }

    /// Lets go of the notes that are held.
    pub fn release(&mut self) {
        self.voices.release_all();
    }

    pub fn render(&mut self, layer: u8, danger: f32) -> Stereo {
        self.asked_layer = self.asked_layer.max(layer);
        if self.is_at_bar_line() {
            self.begin_bar();
        }
        if self.seconds_to_step <= 0.0 {
            self.start_notes(danger);
            self.advance_step();
        }
        self.seconds_to_step -= BLOCK_SECONDS * (1.0 + DANGER_HURRY * danger);
        self.ring(danger)
    }

    /// A block of what is already sounding, with no new notes.
    pub fn ring(&mut self, danger: f32) -> Stereo {
        let mut bus = self.voices.render();
        let mut room = Stereo::SILENT;
        self.echo.add_to(&bus.to_echo, &mut room);
        self.reverb.add_to(&bus.to_reverb, &mut room);
        let wetness = 1.0 - DANGER_DRYING * danger;
        bus.sound.add(&room, wetness, wetness);
        bus.sound
    }

    fn begin_bar(&mut self) {
        // Layers come in together, and leave one to a bar.
        self.layer = self.asked_layer.max(self.layer.saturating_sub(1));
        self.asked_layer = 0;
        if std::mem::take(&mut self.wants_corner) {
            let resume = match self.place {
                Place::Corner(_) => return,
                Place::Form(index) if self.bar == 0 => index,
                _ => self.next_in_form(),
            };
            self.release();
            self.go_to(Place::Corner(resume));
        }
    }

    fn start_notes(&mut self, danger: f32) {
        let passage = self.passage();
        let bar = &self.tune.sections[passage.section].bars[self.bar];
        self.chord = bar.chords[self.step];
        let held_seconds_a_step = self.tune.step_seconds * (1.0 - DANGER_CLIPPING * danger);
        for note in bar.notes.iter().filter(|note| note.step == self.step) {
            let part = &self.tune.parts[note.part.unwrap_or(passage.lead)];
            let presence = match part.entry {
                Entry::Layers { first, last } if (first..=last).contains(&self.layer) => 1.0,
                Entry::Danger if danger > 0.0 => danger,
                _ => continue,
            };
            let tone = Tone {
                pitch: note.pitch + part.transposition,
                wait_seconds: 0.0,
                held_seconds: note.held_steps as f32 * held_seconds_a_step,
                loudness: note.loudness * presence,
                pan: part.pan + part.spread * note.side,
            };
            self.voices.start(&part.patch, tone);
        }
    }

    fn advance_step(&mut self) {
        self.seconds_to_step += self.tune.step_seconds;
        self.step = (self.step + 1) % self.tune.steps_a_bar;
        if self.step == 0 {
            self.bar += 1;
        }
        if self.bar == self.tune.sections[self.passage().section].bars.len() {
            self.go_to(Place::Form(self.next_in_form()));
        }
    }

    fn go_to(&mut self, place: Place) {
        self.place = place;
        self.bar = 0;
    }

    fn next_in_form(&self) -> usize {
        match self.place {
            Place::Opening => 0,
            Place::Form(index) => (index + 1) % self.tune.form.len(),
            Place::Corner(resume) => resume,
        }
    }

    fn passage(&self) -> Passage {
        match self.place {
            Place::Opening => self.tune.opening,
            Place::Form(index) => self.tune.form[index],
            Place::Corner(_) => self.tune.corner,
        }
    }
}
