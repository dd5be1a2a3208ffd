//! Android. android/java/GameActivity.java tells this side what the framework does not.

#[path = "../tiny_speaker.rs"]
mod speaker;

use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jobject, jstring};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env, ndk_utils};
use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use speaker::Speaker;

use super::{Address, FullScreen, HostEvent, HostRequest, PadState, SoundSource, SystemInfo};

/// The screens are dense, and the framework panics where it is refused a multisampled surface.
pub const SAMPLES_A_PIXEL: i32 = 1;
const REST: Duration = Duration::from_millis(50);

struct Activity {
    folder: Option<PathBuf>,
    system: Option<SystemInfo>,
    in_front: bool,
}

static STATE: Mutex<Activity> = Mutex::new(Activity { folder: None, system: None, in_front: true });
static CAME_TO_FRONT: Condvar = Condvar::new();

fn activity() -> MutexGuard<'static, Activity> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_app_cubefall_GameActivity_describe(
    env: *mut JNIEnv,
    _class: jobject,
    folder: jstring,
    density: f32,
    utc_offset_minutes: i32,
    chinese: jboolean,
    reduced_motion: jboolean,
) {
    // SAFETY: the virtual machine passes a live environment and a live string.
    let folder = unsafe { ndk_utils::get_utf_str!(env, folder) };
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
        has_files: false,
        ..SystemInfo::default()
    });
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_cubefall_GameActivity_setInFront(_: *mut JNIEnv, _class: jobject, in_front: jboolean) {
    activity().in_front = in_front != 0;
    CAME_TO_FRONT.notify_all();
}

pub(super) fn data_folder() -> Option<PathBuf> {
    activity().folder.clone()
}

pub fn address() -> Address {
    Address::default()
}

fn open_speaker(sound: SoundSource) -> Option<Speaker> {
    // Checked here too, because frames may stop before one has heard of the change.
    Speaker::open(move |buffer| if activity().in_front { sound.fill(buffer) } else { buffer.fill(0.0) })
}

pub struct Host {
    sound: SoundSource,
    speaker: Option<Speaker>,
    started: Instant,
    /// Frames drawn since the activity left the front.
    frames_behind: u32,
}

impl Host {
    pub fn new(sound: SoundSource) -> Host {
        Host { speaker: open_speaker(sound.clone()), sound, started: Instant::now(), frames_behind: 0 }
    }

    pub fn system(&self) -> SystemInfo {
        activity().system.unwrap_or_default()
    }

    pub fn steady_seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    pub fn set_full_screen(&self, _on: bool) {}

    /// An app does not end itself: it goes behind the home screen.
    pub fn leave(&self) -> bool {
        // SAFETY: this is the framework's own attached thread, and it keeps the activity alive.
        unsafe {
            let env = attach_jni_env();
            ndk_utils::call_bool_method!(env, ACTIVITY, "moveTaskToBack", "(Z)Z", 1);
        }
        false
    }

    pub fn is_going_to_sleep(&self) -> bool {
        self.frames_behind == 1
    }

    pub fn site(&self) -> String {
        super::SITE.into()
    }

    pub fn run_requests(&self, requests: Vec<HostRequest>) -> Vec<HostEvent> {
        let run = |request: HostRequest| match request {
            HostRequest::Copy(text) => {
                clipboard_set(&text);
                HostEvent::Copied
            }
            _ => HostEvent::Received(clipboard_get().unwrap_or_default()),
        };
        requests.into_iter().map(run).collect()
    }

    pub fn wants_readout(&self) -> bool {
        false
    }

    pub fn publish_readout(&self, _text: &str) {}

    /// Nothing moves, so a few frames a second will do.
    pub fn rest(&self, _has_input: impl FnMut() -> bool) {
        std::thread::sleep(REST);
    }

    /// In the background the framework's loop would spin, so this stops it, after one more
    /// frame in which to pause and save.
    pub fn end_frame(&mut self) {
        self.frames_behind = if activity().in_front { 0 } else { self.frames_behind + 1 };
        if self.frames_behind > 1 {
            self.speaker = None;
            drop(CAME_TO_FRONT.wait_while(activity(), |activity| !activity.in_front));
            self.speaker = open_speaker(self.sound.clone());
            self.frames_behind = 0;
        }
    }
}

/// The framework passes on a pad's direction keys as arrow keys, and nothing else of it.
pub struct Pads;

impl Pads {
    pub fn open() -> Pads {
        Pads
    }

    pub fn poll(&mut self, _changed: impl FnMut(usize, Option<PadState>)) {}
}
