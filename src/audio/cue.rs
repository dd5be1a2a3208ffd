//! The effects: which event makes which, and what each is made of. All are in the tune's key.

use super::voice::{Note, Patch, RATE, Voice};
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
    Level,
    Garbage,
    Undo,
    Wipe,
    Over(Ending),
}

/// E minor pentatonic, rising. A combo climbs it.
const LADDER: [u8; 16] = [64, 67, 69, 71, 74, 76, 79, 81, 83, 86, 88, 91, 93, 95, 98, 100];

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

    pub(super) fn add_voices(self, voices: &mut Vec<Voice>) {
        // Plays the pitches one after another, from `start` seconds and `gap` seconds apart.
        let mut run = |patch: &'static Patch, pitches: &[u8], start: f32, gap: f32, loudness: f32| {
            for (index, &pitch) in pitches.iter().enumerate() {
                let note = Note { patch, pitch, held_frames: (gap.max(0.1) * RATE) as u32, loudness, pan: 0.0 };
                voices.push(Voice::new(note, ((start + gap * index as f32) * RATE) as u32));
            }
        };
        match self {
            Cue::Browse => run(&Patch::TICK, &[83], 0.0, 0.0, 0.7),
            Cue::Choose => run(&Patch::CHIRP, &[76, 83], 0.0, 0.05, 0.9),
            Cue::Count => run(&Patch::CHIME, &[71], 0.0, 0.0, 1.0),
            Cue::Go => run(&Patch::CHIME, &[76, 83], 0.0, 0.0, 0.9),
            Cue::Move => run(&Patch::TICK, &[76], 0.0, 0.0, 1.0),
            Cue::Turn => run(&Patch::CHIRP, &[79], 0.0, 0.0, 1.0),
            Cue::Kick => run(&Patch::CHIRP, &[79, 86], 0.0, 0.025, 0.9),
            Cue::Refusal => run(&Patch::BUZZ, &[43], 0.0, 0.0, 0.5),
            Cue::Focus => run(&Patch::TICK, &[71, 76], 0.0, 0.03, 0.9),
            Cue::Warning => run(&Patch::CHIME, &[81, 81], 0.0, 0.14, 0.7),
            Cue::Hold => run(&Patch::CHIRP, &[74, 69], 0.0, 0.04, 1.0),
            Cue::Drop => run(&Patch::THUD, &[40], 0.0, 0.0, 1.0),
            Cue::Lock => run(&Patch::THUD, &[52], 0.0, 0.0, 0.4),
            Cue::Level => run(&Patch::BELL, &[79, 83, 86, 91], 0.25, 0.09, 1.2),
            Cue::Garbage => run(&Patch::THUD, &[35, 38, 40], 0.03, 0.05, 0.8),
            Cue::Undo => run(&Patch::CHIRP, &[83, 76, 71], 0.0, 0.035, 0.9),
            Cue::Wipe => run(&Patch::CHIME, &[88, 83, 79, 76, 71, 67, 64], 0.0, 0.05, 0.8),
            Cue::Over(Ending::Goal) => run(&Patch::BELL, &[67, 71, 74, 79, 83, 86, 91], 0.15, 0.1, 1.3),
            Cue::Over(Ending::BlockOut) => run(&Patch::BUZZ, &[59, 55, 52, 40], 0.05, 0.18, 1.0),
            Cue::Over(Ending::LockOut) => run(&Patch::BUZZ, &[64, 59, 55, 40], 0.05, 0.18, 1.0),
            Cue::Over(Ending::PushOut) => run(&Patch::BUZZ, &[52, 53, 47, 40], 0.05, 0.18, 1.0),
            Cue::Scored(award) => {
                let notes = if award.rows == 0 { 0 } else { award.rows.min(4) as usize + 1 };
                run(&Patch::CHIME, &LADDER[(award.combo as usize + 2).min(10)..][..notes], 0.0, 0.055, 1.0);
                match award.spin {
                    Spin::None => {}
                    Spin::Mini => run(&Patch::BUZZ, &[59, 64], 0.0, 0.06, 0.6),
                    Spin::Full => run(&Patch::BUZZ, &[52, 59, 64], 0.0, 0.06, 0.8),
                }
                if award.back_to_back || award.walls > 1 {
                    run(&Patch::BELL, &[88, 88], 0.3, 0.09, 1.0);
                }
                if award.perfect {
                    run(&Patch::BELL, &[76, 80, 83, 88, 92, 95], 0.35, 0.07, 1.1);
                }
            }
        }
    }
}
