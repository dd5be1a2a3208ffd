//! Sound on Linux. ALSA is loaded at run time, so a build needs no headers, and a machine without
//! it is merely silent.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::{Duration, Instant};

use libloading::Library;

use crate::platform::SAMPLE_RATE;

const BUFFER_MICROS: c_uint = 32_000;
const BLOCK_FRAMES: usize = 256;
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const RETRY: Duration = Duration::from_secs(3);
const CHANNELS: usize = 2;
const ALLOW_RESAMPLING: c_int = 1;
const SILENTLY: c_int = 1;
/// The share of a block's length that is waited for it, so that a device whose clock runs fast never starves.
const PACE: f32 = 0.99;

type Pcm = *mut c_void;

pub struct Speaker;

impl Speaker {
    pub fn open(fill: impl Fn(&mut [f32]) + Send + 'static) -> Option<Speaker> {
        // SAFETY: loading libasound runs no initialiser with preconditions.
        let library = unsafe { Library::new("libasound.so.2") }.ok()?;
        // A device may be plugged in, or the sound server restarted, at any time.
        std::thread::spawn(move || {
            while play_until_it_fails(&library, &fill).is_ok() {
                std::thread::sleep(RETRY);
            }
        });
        Some(Speaker)
    }
}

unsafe extern "C" fn ignore_complaint(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

/// An error means that the library itself is unusable.
fn play_until_it_fails(library: &Library, fill: &impl Fn(&mut [f32])) -> Result<(), libloading::Error> {
    // SAFETY: the signatures are those of alsa/pcm.h and alsa/error.h. The handle is used only
    // between a successful open and its close, and each write is given a buffer of that length.
    unsafe {
        let set_handler = library.get::<unsafe extern "C" fn(*const c_void) -> c_int>(b"snd_lib_error_set_handler")?;
        let open =
            library.get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(b"snd_pcm_open")?;
        let configure = library
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                b"snd_pcm_set_params",
            )?;
        let write = library.get::<unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long>(b"snd_pcm_writei")?;
        let recover = library.get::<unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int>(b"snd_pcm_recover")?;
        let close = library.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_close")?;

        // Without a sound card, ALSA would fill the terminal with its search for one.
        set_handler(ignore_complaint as *const c_void);
        let mut pcm: Pcm = std::ptr::null_mut();
        if open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
            return Ok(());
        }
        let channels = CHANNELS as c_uint;
        let status = configure(
            pcm,
            FORMAT_S16_LE,
            ACCESS_RW_INTERLEAVED,
            channels,
            SAMPLE_RATE,
            ALLOW_RESAMPLING,
            BUFFER_MICROS,
        );
        if status == 0 {
            feed(fill, |block| {
                let written = write(pcm, block.as_ptr(), (block.len() / CHANNELS) as c_ulong);
                written >= 0 || recover(pcm, written as c_int, SILENTLY) == 0
            });
        }
        close(pcm);
    }
    Ok(())
}

/// Makes blocks until `write` fails.
fn feed(fill: &impl Fn(&mut [f32]), mut write: impl FnMut(&[i16]) -> bool) {
    let block_time = Duration::from_secs_f64(BLOCK_FRAMES as f64 / f64::from(SAMPLE_RATE));
    let lead = Duration::from_micros(u64::from(BUFFER_MICROS) * 2);
    let mut mixed = [0.0; BLOCK_FRAMES * CHANNELS];
    let mut due = Instant::now();
    loop {
        fill(&mut mixed);
        let block = mixed.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
        if !write(&block) {
            return;
        }
        // A real device paces the loop by blocking. ALSA's null device does not, and would have it spin.
        due = due.max(Instant::now()) + block_time.mul_f32(PACE);
        std::thread::sleep(due.saturating_duration_since(Instant::now() + lead));
    }
}
