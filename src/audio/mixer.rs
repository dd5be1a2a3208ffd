//! Mixes the music and the effects into a buffer, at the player's volumes.

use super::music::Music;
use super::tune::Tune;
use super::voice::{Frame, RATE, Voice, sound_voices};
use super::{Cue, Mood};

const CHANNELS: usize = 2;
const BLOCK_FRAMES: usize = 128;
const FADE_SECONDS: f32 = 0.015;
const FADE_A_FRAME: f32 = 1.0 / (FADE_SECONDS * RATE);
const MAX_EFFECT_VOICES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Playing,
    Paused,
    Stopped,
}

pub struct Mixer {
    pub mood: Mood,
    music: Music,
    transport: Transport,
    rewind_when_quiet: bool,
    in_focus: bool,
    /// The gain in use, which glides to the wanted one.
    music_gain: f32,
    music_volume: f32,
    effects: Vec<Voice>,
    effects_volume: f32,
}

impl Mixer {
    pub fn new() -> Mixer {
        Mixer {
            mood: Mood::default(),
            music: Music::new(Tune::load()),
            transport: Transport::Stopped,
            rewind_when_quiet: false,
            in_focus: true,
            music_gain: 0.0,
            music_volume: 0.0,
            effects: Vec::new(),
            effects_volume: 0.0,
        }
    }

    pub fn transport(&self) -> Transport {
        self.transport
    }

    pub fn set_transport(&mut self, transport: Transport) {
        self.transport = transport;
        self.rewind_when_quiet |= transport == Transport::Stopped;
    }

    pub fn set_levels(&mut self, music: u32, effects: u32, in_focus: bool) {
        self.music_volume = gain_of(music);
        self.effects_volume = gain_of(effects);
        self.in_focus = in_focus;
    }

    pub fn play(&mut self, cue: Cue, pan: f32) {
        cue.add_voices(&mut self.effects, pan);
        // With no device listening, nothing else would ever end them.
        self.effects.drain(..self.effects.len().saturating_sub(MAX_EFFECT_VOICES));
    }

    /// Interleaved stereo.
    pub fn fill(&mut self, buffer: &mut [f32]) {
        for block in buffer.chunks_mut(BLOCK_FRAMES * CHANNELS) {
            self.fill_block(block);
        }
    }

    fn fill_block(&mut self, block: &mut [f32]) {
        if self.rewind_when_quiet && self.music_gain == 0.0 {
            self.rewind_when_quiet = false;
            self.music.rewind();
        }
        let is_sounding = self.transport == Transport::Playing && self.in_focus && !self.rewind_when_quiet;
        let wanted_gain = if is_sounding { self.music_volume } else { 0.0 };

        let frames = block.len() / CHANNELS;
        let mut music = [Frame::default(); BLOCK_FRAMES];
        if wanted_gain > 0.0 || self.music_gain > 0.0 {
            self.music.render(&mut music[..frames]);
        }
        let mut effects = [Frame::default(); BLOCK_FRAMES];
        sound_voices(&mut self.effects, &mut effects[..frames]);

        for (at, out) in block.chunks_exact_mut(CHANNELS).enumerate() {
            self.music_gain += (wanted_gain - self.music_gain).clamp(-FADE_A_FRAME, FADE_A_FRAME);
            out[0] = soft_clip(music[at].left * self.music_gain + effects[at].left * self.effects_volume);
            out[1] = soft_clip(music[at].right * self.music_gain + effects[at].right * self.effects_volume);
        }
    }
}

/// Loudness is heard more like a power of the gain than like the gain.
fn gain_of(percent: u32) -> f32 {
    let share = percent as f32 / 100.0;
    share * share.sqrt()
}

/// Leaves all but the loudest peaks untouched, and bends those to stay inside full scale.
fn soft_clip(sample: f32) -> f32 {
    const KNEE: f32 = 0.75;
    let over = (sample.abs() - KNEE).max(0.0) / (1.0 - KNEE);
    (sample.abs().min(KNEE) + (1.0 - KNEE) * over / (1.0 + over)).copysign(sample)
}
