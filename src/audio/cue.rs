//! The effects: which event makes which, and what each is made of. All are in the tune's key.

use super::patch::Patch;
use super::voice::{Note, RATE, Voice};
use crate::rules::{Award, Ending, Event, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Browse,
    Choose,
    Count,
    Go,
    Move,
    Turn,
    Kick,
    Refusal,
    Focus,
    Warning,
    Hold,
    Drop,
    Lock,
    Scored(Award),
    /// A chord on top of `Scored`, for a big clear.
    Celebrate,
    /// A perfect clear, a level or a win. The tune turns a corner at its next bar line.
    Triumph,
    NewBest,
    Level,
    Garbage,
    Undo,
    Wipe,
    Over(Ending),
}

/// E minor pentatonic, rising. A combo climbs it.
const LADDER: [u8; 16] = [64, 67, 69, 71, 74, 76, 79, 81, 83, 86, 88, 91, 93, 95, 98, 100];
const FIRST_RUNG: usize = 2;
const HIGHEST_FIRST_RUNG: usize = 10;
/// A clear plays one more rung for each of its rows.
const MOST_ROWS_HEARD: u32 = 4;
const SHORTEST_NOTE_SECONDS: f32 = 0.1;

impl Cue {
    pub fn of(event: &Event) -> Option<Cue> {
        Some(match *event {
            Event::Count(0) => Cue::Go,
            Event::Count(_) => Cue::Count,
            Event::Held => Cue::Hold,
            Event::Shifted(_) => Cue::Move,
            Event::Turned { from, to, .. } if from.origin == to.origin => Cue::Turn,
            Event::Turned { .. } => Cue::Kick,
            Event::Dropped { rows: 1.., .. } => Cue::Drop,
            Event::Locked(_) => Cue::Lock,
            Event::Scored(award) => Cue::Scored(award),
            Event::LevelUp(_) => Cue::Level,
            Event::GarbageRose(_) => Cue::Garbage,
            Event::Undone => Cue::Undo,
            Event::Wiped => Cue::Wipe,
            Event::Over(ending) => Cue::Over(ending),
            Event::Focused => Cue::Focus,
            Event::Refused(_) => Cue::Refusal,
            Event::Attacked(_) | Event::Spawned | Event::Dropped { .. } | Event::Removed(..) => {
                return None;
            }
        })
    }

    pub(super) fn add_voices(self, voices: &mut Vec<Voice>, pan: f32) {
        let mut play = |run: Run| run.add_voices(voices, pan);
        match self {
            Cue::Browse => play(Run::of(&Patch::TICK, &[83]).loudness(0.7)),
            Cue::Choose => play(Run::of(&Patch::CHIRP, &[76, 83]).apart(0.05).loudness(0.9)),
            Cue::Count => play(Run::of(&Patch::CHIME, &[71])),
            Cue::Go => play(Run::of(&Patch::CHIME, &[76, 83]).loudness(0.9)),
            Cue::Move => play(Run::of(&Patch::TICK, &[76])),
            Cue::Turn => play(Run::of(&Patch::CHIRP, &[79])),
            Cue::Kick => play(Run::of(&Patch::CHIRP, &[79, 86]).apart(0.025).loudness(0.9)),
            Cue::Refusal => play(Run::of(&Patch::BUZZ, &[43]).loudness(0.5)),
            Cue::Focus => play(Run::of(&Patch::TICK, &[71, 76]).apart(0.03).loudness(0.9)),
            Cue::Warning => play(Run::of(&Patch::CHIME, &[81, 81]).apart(0.14).loudness(0.7)),
            Cue::Hold => play(Run::of(&Patch::CHIRP, &[74, 69]).apart(0.04)),
            Cue::Drop => play(Run::of(&Patch::THUD, &[40])),
            Cue::Lock => play(Run::of(&Patch::THUD, &[52]).loudness(0.4)),
            Cue::Level => play(Run::of(&Patch::BELL, &[79, 83, 86, 91]).after(0.25).apart(0.09).loudness(1.2)),
            Cue::Celebrate => play(Run::of(&Patch::BELL, &[64, 71, 76, 79])),
            Cue::Triumph => play(Run::of(&Patch::BELL, &[64, 71, 76, 79, 83, 88]).apart(0.04)),
            Cue::NewBest => play(Run::of(&Patch::BELL, &[76, 79, 83, 79, 83, 88]).apart(0.12)),
            Cue::Garbage => play(Run::of(&Patch::THUD, &[35, 38, 40]).after(0.03).apart(0.05).loudness(0.8)),
            Cue::Undo => play(Run::of(&Patch::CHIRP, &[83, 76, 71]).apart(0.035).loudness(0.9)),
            Cue::Wipe => play(Run::of(&Patch::CHIME, &[88, 83, 79, 76, 71, 67, 64]).apart(0.05).loudness(0.8)),
            Cue::Over(Ending::Goal) => {
                play(Run::of(&Patch::BELL, &[67, 71, 74, 79, 83, 86, 91]).after(0.15).apart(0.1).loudness(1.3))
            }
            Cue::Over(Ending::BlockOut) => play(Run::of(&Patch::BUZZ, &[59, 55, 52, 40]).after(0.05).apart(0.18)),
            Cue::Over(Ending::LockOut) => play(Run::of(&Patch::BUZZ, &[64, 59, 55, 40]).after(0.05).apart(0.18)),
            Cue::Over(Ending::PushOut) => play(Run::of(&Patch::BUZZ, &[52, 53, 47, 40]).after(0.05).apart(0.18)),
            Cue::Scored(award) => play_award(award, play),
        }
    }
}

fn play_award(award: Award, mut play: impl FnMut(Run)) {
    if award.rows > 0 {
        let first = (FIRST_RUNG + award.combo as usize).min(HIGHEST_FIRST_RUNG);
        let last = first + award.rows.min(MOST_ROWS_HEARD) as usize;
        play(Run::of(&Patch::CHIME, &LADDER[first..=last]).apart(0.055));
    }
    match award.spin {
        Spin::None => {}
        Spin::Mini => play(Run::of(&Patch::BUZZ, &[59, 64]).apart(0.06).loudness(0.6)),
        Spin::Full => play(Run::of(&Patch::BUZZ, &[52, 59, 64]).apart(0.06).loudness(0.8)),
    }
    if award.back_to_back || award.walls > 1 {
        play(Run::of(&Patch::BELL, &[88, 88]).after(0.3).apart(0.09));
    }
    if award.perfect {
        play(Run::of(&Patch::BELL, &[76, 80, 83, 88, 92, 95]).after(0.35).apart(0.07).loudness(1.1));
    }
}

/// Notes of one patch: a chord, unless they are set apart.
struct Run {
    patch: &'static Patch,
    /// MIDI note numbers.
    pitches: &'static [u8],
    start_seconds: f32,
    gap_seconds: f32,
    loudness: f32,
}

impl Run {
    fn of(patch: &'static Patch, pitches: &'static [u8]) -> Run {
        Run { patch, pitches, start_seconds: 0.0, gap_seconds: 0.0, loudness: 1.0 }
    }

    fn after(self, start_seconds: f32) -> Run {
        Run { start_seconds, ..self }
    }

    fn apart(self, gap_seconds: f32) -> Run {
        Run { gap_seconds, ..self }
    }

    fn loudness(self, loudness: f32) -> Run {
        Run { loudness, ..self }
    }

    fn add_voices(self, voices: &mut Vec<Voice>, pan: f32) {
        let held_frames = (self.gap_seconds.max(SHORTEST_NOTE_SECONDS) * RATE) as u32;
        for (index, &pitch) in self.pitches.iter().enumerate() {
            let note = Note { patch: self.patch, pitch, held_frames, loudness: self.loudness, pan };
            let wait_seconds = self.start_seconds + self.gap_seconds * index as f32;
            voices.push(Voice::new(note, (wait_seconds * RATE) as u32));
        }
    }
}
