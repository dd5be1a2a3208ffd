//! What differs between the desktop, the web and Android, behind one small interface.
//! All `cfg(target)` code is here. It moves bytes, and knows nothing of the game.

#[cfg_attr(target_arch = "wasm32", path = "web/asset.rs")]
mod asset;
#[cfg(any(test, target_arch = "wasm32"))]
mod browser_pad;
mod clock;
mod device_event;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod pad;
mod pad_map;
#[cfg(not(target_arch = "wasm32"))]
mod readout;
mod requests;
#[cfg(any(target_os = "linux", target_os = "windows", target_os = "android"))]
mod scan_codes;
mod screen_reader;
#[cfg_attr(target_arch = "wasm32", path = "web/socket.rs")]
mod socket;
#[cfg_attr(target_arch = "wasm32", path = "web/sound_source.rs")]
mod sound_source;
mod storage;
#[cfg(not(target_arch = "wasm32"))]
mod thread_worker;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
mod host;

pub use asset::Asset;
pub use clock::steady_seconds;
pub use device_event::{DeviceEvent, KeyClaim, Modifiers, Phase, key_cap_of_typed};
pub use host::*;
pub use pad::{PadButton, PadState};
pub use pad_map::{PadInput, PadMap, PadModel};
pub use requests::{FileFault, HostEvent, HostRequest, MAX_FILE_BYTES};
#[cfg(not(target_arch = "wasm32"))]
pub use screen_reader::ScreenReader;
pub use screen_reader::{ReaderAction, SpokenItem, SpokenRole, SpokenScreen};
pub use socket::{Socket, is_served_by_a_server, keep_for_reload, kept_for_reload};
pub use sound_source::SoundSource;
#[cfg(target_arch = "wasm32")]
pub use sound_source::serve_synth;
pub use storage::{Storage, StorageError, StorageFault};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    files::{open_storage, random_number},
    thread_worker::Worker,
};

/// Sound is made at this rate everywhere, as interleaved stereo.
pub const SAMPLE_RATE: u32 = 44_100;

/// Earlier releases saved a key here by the letter that it prints, and elsewhere by its place.
pub const KEYS_WERE_SAVED_BY_LETTER: bool = cfg!(target_os = "linux");

/// What makes the sound. It runs apart from the game's frames, and hears from the game only by message.
pub trait Synth: Send {
    fn receive(&mut self, message: &[u8]);

    /// With the next sound.
    fn fill(&mut self, buffer: &mut [f32]);
}

pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    /// Or it never opened.
    Closed,
}

/// What a page's address asks for, as it was typed.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
#[derive(Default)]
pub struct Address {
    pub mode: String,
    pub seed: String,
    pub world: String,
    /// The page was reloaded or come back to.
    pub is_reload: bool,
}

/// What the system says of the screen and the player. It can change from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SystemInfo {
    /// Physical pixels to a point.
    pub density: f32,
    /// The points that a notch or a system bar covers: left, top, right, bottom.
    pub insets: [f32; 4],
    pub prefers_chinese: bool,
    pub prefers_reduced_motion: bool,
    /// The main way to point is a finger.
    pub touch_first: bool,
    /// Whether it is on, where the player can switch it.
    pub full_screen: FullScreen,
    pub can_quit: bool,
    /// It can save and open files. The clipboard works everywhere.
    pub has_files: bool,
    /// As a browser may do, unasked.
    pub storage_can_be_cleared: bool,
    pub utc_offset_minutes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullScreen {
    pub available: bool,
    /// The true state, where the system can end it behind the game's back.
    pub observed: Option<bool>,
}

impl Default for SystemInfo {
    fn default() -> SystemInfo {
        SystemInfo {
            density: 1.0,
            insets: [0.0; 4],
            prefers_chinese: false,
            prefers_reduced_motion: false,
            touch_first: false,
            full_screen: FullScreen { available: true, observed: None },
            can_quit: true,
            has_files: true,
            storage_can_be_cleared: false,
            utc_offset_minutes: 0,
        }
    }
}

/// A file's text, and whether any of its bytes were malformed. It is UTF-8 unless a byte-order mark
/// says UTF-16.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_garbled)
}

/// The browser decodes files, and hands over nothing but UTF-8.
#[cfg(target_arch = "wasm32")]
pub fn decode(bytes: &[u8]) -> (String, bool) {
    (String::from_utf8_lossy(bytes).into_owned(), false)
}

/// Whether the focus can go and come straight back by itself. On Android it means that the player was away.
pub const FOCUS_FLICKERS: bool = !cfg!(target_os = "android");

/// Where the web build is, for links that are made anywhere else. A link opens in any Cubefall,
/// whatever stands before its `#`. It is empty in a build that knows no site.
#[cfg(not(target_arch = "wasm32"))]
pub const SITE: &str = match option_env!("CUBEFALL_SITE") {
    Some(site) => site,
    None => "",
};

/// The server of online play, for a player who has named none. The project runs none, so usually there is none.
pub const SERVER: Option<&str> = option_env!("CUBEFALL_SERVER");

/// Only a browser has keys of its own to give up.
#[cfg(not(target_arch = "wasm32"))]
pub fn claim_keys(_claim: KeyClaim) {}

/// Only a browser has tabs.
#[cfg(not(target_arch = "wasm32"))]
pub fn note_launch_in_tab(_id: u64) -> Vec<u64> {
    Vec::new()
}

/// Only a desktop has a choice of how its window is made.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub fn prepare_window() -> macroquad::miniquad::conf::Platform {
    macroquad::miniquad::conf::Platform::default()
}

/// Only Wayland cannot rest inside a frame, with `Host::rest`.
#[cfg(not(target_os = "linux"))]
pub async fn rest_between_frames(_has_input: impl FnMut() -> bool) {}
