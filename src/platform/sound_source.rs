//! A synthesiser that the game and the speaker's thread share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Synth;

/// The game takes the lock only to hand over a message, so a slow frame never holds up the sound.
#[derive(Clone)]
pub struct SoundSource(Arc<Mutex<dyn Synth>>);

impl SoundSource {
    pub fn start<S: Synth + Default + 'static>() -> SoundSource {
        SoundSource(Arc::new(Mutex::new(S::default())))
    }

    /// Whether a message would arrive. Only in a browser is there a wait.
    pub fn is_running(&self) -> bool {
        true
    }

    pub fn send(&self, message: &[u8]) {
        self.synth().receive(message);
    }

    pub fn fill(&self, buffer: &mut [f32]) {
        self.synth().fill(buffer);
    }

    fn synth(&self) -> MutexGuard<'_, dyn Synth + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
