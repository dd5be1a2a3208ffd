//! Music and effects, synthesised as they play. Imports `rules` for its events, and no framework.

mod cue;
mod mixer;
mod music;
mod patch;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use cue::Cue;
use mixer::Mixer;
pub use mixer::Transport;

use crate::platform::SoundSource;
use crate::worlds::WorldId;

/// How the game stands, for the music to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    pub world: WorldId,
    /// The steps climbed in this world: 0 in the menus, and about 4 at the top.
    pub level: u32,
    pub combo: u32,
    /// From 0 to 1.
    pub danger: f32,
}

/// The game's end of the mixer. It behaves the same whether or not a device is listening.
#[derive(Clone)]
pub struct Sound(Arc<Mutex<Mixer>>);

impl Sound {
    pub fn new() -> Sound {
        Sound(Arc::new(Mutex::new(Mixer::new())))
    }

    pub fn source(&self) -> SoundSource {
        let sound = self.clone();
        Arc::new(move |buffer| sound.mixer().fill(buffer))
    }

    pub fn play(&self, cue: Cue) {
        self.play_at(cue, 0.0);
    }

    /// A `pan` of -1 is left, and 1 is right.
    pub fn play_at(&self, cue: Cue, pan: f32) {
        self.mixer().play(cue, pan);
    }

    pub fn set_mood(&self, mood: Mood) {
        self.mixer().mood = mood;
    }

    pub fn transport(&self) -> Transport {
        self.mixer().transport()
    }

    pub fn set_transport(&self, transport: Transport) {
        self.mixer().set_transport(transport);
    }

    /// Volumes are percentages. Out of focus, the music waits where it is.
    pub fn set_levels(&self, music: u32, effects: u32, in_focus: bool) {
        self.mixer().set_levels(music, effects, in_focus);
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
