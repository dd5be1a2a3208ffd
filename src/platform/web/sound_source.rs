//! Sound in a browser. The synthesiser runs in a second instance of this module, on the sound's own thread.
//! web/speaker.js carries messages to it, and web/synth.js calls the exports below.

use std::cell::RefCell;

use crate::platform::Synth;

const CHANNELS: usize = 2;

unsafe extern "C" {
    safe fn page_synth_is_running() -> bool;
    fn page_synth_send(bytes: *const u8, count: usize);
}

/// The game's way to the other instance.
#[derive(Clone)]
pub struct SoundSource;

impl SoundSource {
    /// The page starts the synthesiser itself, at the player's first gesture.
    pub fn start<S: Synth + Default + 'static>() -> SoundSource {
        SoundSource
    }

    /// Whether a message would arrive.
    pub fn is_running(&self) -> bool {
        page_synth_is_running()
    }

    pub fn send(&self, message: &[u8]) {
        // SAFETY: the page copies exactly these bytes, before it returns.
        unsafe { page_synth_send(message.as_ptr(), message.len()) };
    }
}

struct Served {
    synth: Option<Box<dyn Synth>>,
    message: Vec<u8>,
    samples: Vec<f32>,
}

thread_local! {
    static SERVED: RefCell<Served> = const { RefCell::new(Served { synth: None, message: Vec::new(), samples: Vec::new() }) };
}

/// Makes this instance the one that sounds. It must call no import, since a worklet has no page.
pub fn serve_synth(synth: Box<dyn Synth>) {
    SERVED.with_borrow_mut(|served| served.synth = Some(synth));
}

/// Where to put the next message.
#[unsafe(no_mangle)]
extern "C" fn cubefall_synth_inbox(count: usize) -> *mut u8 {
    SERVED.with_borrow_mut(|served| {
        served.message.resize(count, 0);
        served.message.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn cubefall_synth_receive() {
    SERVED.with_borrow_mut(|served| {
        if let Some(synth) = &mut served.synth {
            synth.receive(&served.message);
        }
    });
}

/// Returns interleaved stereo, which is good until the next call.
#[unsafe(no_mangle)]
extern "C" fn cubefall_synth_fill(frames: usize) -> *const f32 {
    SERVED.with_borrow_mut(|served| {
        served.samples.resize(frames * CHANNELS, 0.0);
        if let Some(synth) = &mut served.synth {
            synth.fill(&mut served.samples);
        }
        served.samples.as_ptr()
    })
}
