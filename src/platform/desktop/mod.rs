//! Linux, Windows and macOS.

mod drafts;
#[cfg_attr(target_os = "linux", path = "x11_input.rs")]
#[cfg_attr(windows, path = "windows_input.rs")]
#[cfg_attr(target_os = "macos", path = "macos_input.rs")]
mod input;
#[cfg_attr(target_os = "linux", path = "joystick.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs_pads.rs")]
mod pads;
mod requests;
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(windows, path = "windows_speaker.rs")]
#[cfg_attr(target_os = "macos", path = "macos_speaker.rs")]
mod speaker;
#[cfg_attr(target_os = "linux", path = "linux_window.rs")]
#[cfg_attr(windows, path = "windows_window.rs")]
#[cfg_attr(target_os = "macos", path = "macos_window.rs")]
mod system_window;

#[cfg(target_os = "linux")]
mod joystick_map;
#[cfg(target_os = "linux")]
mod wayland_rest;
#[cfg(target_os = "linux")]
mod x11_events;
#[cfg(target_os = "linux")]
mod x11_keyboard;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub use drafts::{replace_file, replace_file_with};
pub use input::DeviceInput;
use macroquad::miniquad::window;
pub use pads::Pads;
pub use requests::read_limited;
use system_window::SystemWindow;
pub use system_window::prepare_window;
#[cfg(target_os = "linux")]
pub use wayland_rest::rest_between_frames;

use super::readout::Readout;
use super::{HostEvent, HostRequest, SoundSource, SystemInfo};

pub const SAMPLES_A_PIXEL: i32 = 4;
/// The cap for a driver that does not wait for the display.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);
/// While nothing moves, how often to look for input.
const NAP: Duration = Duration::from_millis(16);
/// How long to go without a frame. Only a frame tries a failed save again, and Windows takes a window
/// that reads no messages for five seconds to have hung.
#[cfg(not(target_os = "macos"))]
const LONGEST_REST: Duration = Duration::from_secs(if cfg!(windows) { 4 } else { 15 });

#[cfg(not(windows))]
fn nap_until(longest: Duration, mut is_woken: impl FnMut() -> bool) {
    let until = Instant::now() + longest;
    while Instant::now() < until && !is_woken() {
        std::thread::sleep(NAP);
    }
}

pub(super) fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("cubefall"))
}

/// Runs `open`. The framework panics if it finds no display or no OpenGL, so until the first frame
/// a panic is reported as that.
pub fn with_window(open: impl FnOnce()) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        eprintln!(
            "cubefall: cannot open a window; it needs a display with OpenGL ({})",
            cause.unwrap_or("no cause given")
        );
        std::process::exit(1);
    }));
    open();
    ExitCode::SUCCESS
}

/// On Windows, where the program has no console of its own.
pub fn join_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes any number.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

pub struct Host {
    system: SystemInfo,
    _speaker: Option<speaker::Speaker>,
    readout: Readout,
    frame_started: Instant,
    window: SystemWindow,
}

impl Host {
    pub fn new(sound: SoundSource) -> Host {
        drop(std::panic::take_hook());
        let system = SystemInfo {
            prefers_chinese: sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
            utc_offset_minutes: chrono::Local::now().offset().local_minus_utc() / 60,
            ..SystemInfo::default()
        };
        Host {
            system,
            _speaker: speaker::Speaker::open(move |buffer| sound.fill(buffer)),
            readout: Readout::open(),
            frame_started: Instant::now(),
            window: SystemWindow::open(),
        }
    }

    pub fn system(&self) -> SystemInfo {
        SystemInfo { density: self.window.density(), ..self.system }
    }

    pub fn set_full_screen(&self, on: bool) {
        window::set_fullscreen(on);
    }

    /// Returns whether the loop should end.
    pub fn leave(&self) -> bool {
        true
    }

    pub fn keep_screen_on(&self, _on: bool) {}

    pub fn is_going_to_sleep(&self) -> bool {
        false
    }

    pub fn site(&self) -> String {
        super::SITE.into()
    }

    pub fn run_requests(&self, requests: Vec<HostRequest>) -> Vec<HostEvent> {
        let dropped = self.window.take_dropped();
        requests.into_iter().map(requests::run).chain(dropped.iter().map(|path| requests::read(path))).collect()
    }

    pub fn wants_readout(&self) -> bool {
        self.readout.is_wanted()
    }

    pub fn publish_readout(&self, text: &str) {
        self.readout.publish(text);
    }

    /// The picture on screen is still right, so no frame is needed until something happens.
    pub fn rest(&self, has_input: impl FnMut() -> bool) {
        self.window.rest(has_input);
    }

    pub fn end_frame(&mut self) {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_started.elapsed()));
        self.frame_started = Instant::now();
    }
}
