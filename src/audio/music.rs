//! The music as a whole: which tune is on, and the crossing from one to the next.

use super::sequencer::Sequencer;
use super::synth::{Stereo, glide};
use super::tune::Tune;

/// How long the last notes and the room of one tune hang over the opening of the next.
const CROSSING_SECONDS: f32 = 1.6;
const TIGHTENING_SECONDS: f32 = 0.8;
const RELAXING_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Music {
    playing: Option<Sequencer>,
    /// It takes over at the next bar line.
    next: Option<Sequencer>,
    leaving: Option<Sequencer>,
    leaving_gain: f32,
    /// It glides to what the game asks for.
    danger: f32,
}

impl Music {
    pub fn playing(&self) -> Option<&Sequencer> {
        self.playing.as_ref()
    }

    pub fn queue(&mut self, tune: Tune) {
        let slot = if self.playing.is_some() { &mut self.next } else { &mut self.playing };
        *slot = Some(Sequencer::new(tune));
    }

    /// For when the music is not being heard, and so no bar line will come.
    pub fn skip_to_queued(&mut self) {
        if self.next.is_some() {
            self.playing = self.next.take();
            self.leaving = None;
        }
    }

    pub fn turn_corner(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.turn_corner();
        }
    }

    pub fn rewind(&mut self) {
        self.leaving = None;
        if let Some(playing) = &mut self.playing {
            playing.rewind();
        }
    }

    pub fn render(&mut self, layer: u8, danger: f32) -> Stereo {
        self.danger =
            glide(self.danger, danger, if danger > self.danger { TIGHTENING_SECONDS } else { RELAXING_SECONDS });
        self.cross_if_due();
        let Some(playing) = &mut self.playing else { return Stereo::SILENT };
        let mut sound = playing.render(layer, self.danger);
        if let Some(leaving) = &mut self.leaving {
            let gain = glide(self.leaving_gain, 0.0, CROSSING_SECONDS);
            sound.add(&leaving.ring(self.danger), self.leaving_gain, gain);
            self.leaving_gain = gain;
            if gain == 0.0 {
                self.leaving = None;
            }
        }
        sound
    }

    fn cross_if_due(&mut self) {
        if let Some(playing) = &mut self.playing
            && playing.is_at_bar_line()
            && self.next.is_some()
            && self.leaving.is_none()
        {
            playing.release();
            self.leaving = std::mem::replace(&mut self.playing, self.next.take());
            self.leaving_gain = 1.0;
        }
    }
}
