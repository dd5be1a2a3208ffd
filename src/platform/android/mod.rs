//! Android. The classes in android/java tell this side what the framework does not.

mod aaudio;
mod input;
mod java;
mod lifecycle;
mod pads;
mod requests;

use std::io;
use std::net::TcpStream;
use std::os::fd::{IntoRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use aaudio::Speaker;
pub use input::DeviceInput;
use java::Argument;
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jbyteArray, jobject};
pub use pads::Pads;

use super::readout::Readout;
use super::{Address, FullScreen, HostEvent, HostRequest, SoundSource, SystemInfo};

/// The screens are dense, and the framework panics where it is refused a multisampled surface.
/// To EGL even 1 means multisampling.
pub const SAMPLES_A_PIXEL: i32 = 0;
const REST: Duration = Duration::from_millis(50);

struct Activity {
    folder: Option<PathBuf>,
    system: Option<SystemInfo>,
}

static STATE: Mutex<Activity> = Mutex::new(Activity { folder: None, system: None });

fn activity() -> MutexGuard<'static, Activity> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_cubefall_GameActivity_describe(
    env: *mut JNIEnv,
    _class: jobject,
    folder: jbyteArray,
    density: f32,
    utc_offset_minutes: i32,
    chinese: jboolean,
    reduced_motion: jboolean,
) {
    // SAFETY: the virtual machine passes a live environment and a live array.
    let folder = unsafe { java::text_of(env, folder) };
    let mut activity = activity();
    activity.folder = Some(folder.into());
    // The system keeps the window clear of notches and bars, so there are no insets.
    activity.system = Some(SystemInfo {
        density,
        utc_offset_minutes,
        prefers_chinese: chinese != 0,
        prefers_reduced_motion: reduced_motion != 0,
        touch_first: true,
        full_screen: FullScreen { available: false, observed: None },
        can_quit: false,
        ..SystemInfo::default()
    });
}

pub(super) fn data_folder() -> Option<PathBuf> {
    activity().folder.clone()
}

/// Where the address needs TLS: the game's end of a way there through android/java/Tunnel.java.
pub(super) fn tls_tunnel(address: &str) -> io::Result<Option<TcpStream>> {
    if !address.starts_with("wss:") {
        return Ok(None);
    }
    let (host, port) = super::socket::host_and_port(address).ok_or(io::ErrorKind::InvalidInput)?;
    let (own, javas) = UnixStream::pair()?;
    let arguments = [Argument::Number(javas.into_raw_fd()), Argument::Text(&host), Argument::Number(port.into())];
    java::call(c"openTunnel", c"(I[BI)V", &arguments);
    // All that is asked of it, any stream socket can do.
    Ok(Some(OwnedFd::from(own).into()))
}

pub fn address() -> Address {
    Address::default()
}

pub struct Host {
    speaker: Speaker,
    readout: Readout,
    keeps_screen_on: bool,
    /// Frames that have ended since the activity left the front.
    frames_behind: u32,
}

impl Host {
    pub fn new(sound: SoundSource) -> Host {
        Host { speaker: Speaker::new(sound), readout: Readout::open(), keeps_screen_on: false, frames_behind: 0 }
    }

    pub fn system(&self) -> SystemInfo {
        activity().system.unwrap_or_default()
    }

    pub fn set_full_screen(&self, _on: bool) {}

    pub fn keep_screen_on(&mut self, on: bool) {
        if std::mem::replace(&mut self.keeps_screen_on, on) != on {
            java::call(c"keepScreenOn", c"(Z)V", &[Argument::Flag(on)]);
        }
    }

    /// An app does not end itself: it goes behind the home screen.
    pub fn leave(&self) -> bool {
        java::call(c"goBehind", c"()V", &[]);
        false
    }

    pub fn is_going_to_sleep(&mut self) -> bool {
        self.frames_behind = if lifecycle::can_draw() { 0 } else { self.frames_behind + 1 };
        self.frames_behind > 0
    }

    pub fn site(&self) -> String {
        super::SITE.into()
    }

    pub fn run_requests(&self, requests: Vec<HostRequest>) -> Vec<HostEvent> {
        requests.into_iter().for_each(requests::send);
        requests::take_answers()
    }

    pub fn wants_readout(&self) -> bool {
        self.readout.is_wanted()
    }

    pub fn publish_readout(&self, text: &str) {
        self.readout.publish(text);
    }

    /// Nothing moves, so a few frames a second will do.
    pub fn rest(&self, _has_input: impl FnMut() -> bool) {
        std::thread::sleep(REST);
    }

    /// The first frame may have begun before the last input came, which must not wait for the return.
    pub fn end_frame(&mut self) {
        self.speaker.switch(self.frames_behind == 0);
        if self.frames_behind > 1 {
            lifecycle::sleep_after_this_frame();
        }
    }
}
