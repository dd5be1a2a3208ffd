//! Mixes the music and the effects, at the player's volumes. It runs on the sound's own thread.

use super::Transport;
use super::effects::Effects;
use super::message::{Controls, Message};
use super::music::Music;
use super::synth::{BLOCK_FRAMES, Limiter, Stereo, glide};
use super::tune::Tune;
use crate::platform::Synth;

const FADE_SECONDS: f32 = 0.015;

pub struct Mixer {
    controls: Controls,
    music: Music,
    effects: Effects,
    limiter: Limiter,
    rewind_when_quiet: bool,
    /// The gains in use, which glide to the wanted ones.
    music_gain: f32,
    effects_gain: f32,
    block: Stereo,
    /// How much of `block` has been handed out.
    frames_taken: usize,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer {
            controls: Controls::SILENT,
            music: Music::default(),
            effects: Effects::new(),
            limiter: Limiter::new(),
            rewind_when_quiet: false,
            music_gain: 0.0,
            effects_gain: 0.0,
            block: Stereo::SILENT,
            frames_taken: BLOCK_FRAMES,
        }
    }
}

impl Synth for Mixer {
    fn receive(&mut self, message: &[u8]) {
        match Message::read(message) {
            Some(Message::Controls(controls)) => {
                self.controls = controls;
                self.rewind_when_quiet |= controls.transport == Transport::Stopped;
            }
            Some(Message::Note(note)) => self.effects.start(note, self.music.playing()),
            Some(Message::TurnCorner) if self.wanted_music_gain() > 0.0 => self.music.turn_corner(),
            Some(Message::Tune(file)) => match Tune::read(&String::from_utf8_lossy(file)) {
                Ok(tune) => self.music.queue(tune),
                Err(error) => eprintln!("cubefall: a tune cannot be played: {error:?}"),
            },
            Some(Message::TurnCorner) | None => {}
        }
    }

    fn fill(&mut self, buffer: &mut [f32]) {
        for frame in buffer.as_chunks_mut().0 {
            if self.frames_taken == BLOCK_FRAMES {
                self.mix_block();
            }
            *frame = [self.block.left[self.frames_taken], self.block.right[self.frames_taken]];
            self.frames_taken += 1;
        }
    }
}

impl Mixer {
    fn mix_block(&mut self) {
        let mut mix = Stereo::SILENT;
        self.add_music(&mut mix);
        self.add_effects(&mut mix);
        self.block = self.limiter.pass(mix);
        self.frames_taken = 0;
    }

    fn add_music(&mut self, mix: &mut Stereo) {
        if self.music_gain == 0.0 {
            self.music.skip_to_queued();
            if std::mem::take(&mut self.rewind_when_quiet) {
                self.music.rewind();
            }
        }
        let gain = glide(self.music_gain, self.wanted_music_gain(), FADE_SECONDS);
        if gain > 0.0 || self.music_gain > 0.0 {
            let danger = f32::from(self.controls.danger_percent) / 100.0;
            mix.add(&self.music.render(self.controls.layer, danger), self.music_gain, gain);
        }
        self.music_gain = gain;
    }

    fn add_effects(&mut self, mix: &mut Stereo) {
        let gain = glide(self.effects_gain, gain_of(self.controls.effects_percent), FADE_SECONDS);
        if let Some(effects) = self.effects.render() {
            mix.add(&effects, self.effects_gain, gain);
        }
        self.effects_gain = gain;
    }

    fn wanted_music_gain(&self) -> f32 {
        let Controls { transport, in_focus, music_percent, .. } = self.controls;
        let is_stopping = self.rewind_when_quiet && self.music_gain > 0.0;
        if transport == Transport::Playing && in_focus && !is_stopping { gain_of(music_percent) } else { 0.0 }
    }
}

/// Loudness is heard more like a power of the gain than like the gain.
fn gain_of(percent: u8) -> f32 {
    let share = f32::from(percent) / 100.0;
    share * share.sqrt()
}
