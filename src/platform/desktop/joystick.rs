//! Gamepads on Linux, through the kernel's joystick devices, which need no library.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::platform::{PadButton, PadState};

/// Names another folder of `js0`, `js1`... so that a test can stand in for a pad.
const FOLDER_VARIABLE: &str = "CUBEFALL_PADS";
const SLOTS: usize = 8;
const RESCAN: Duration = Duration::from_millis(500);

// From linux/joystick.h.
const EVENT_BUTTON: u8 = 1;
const EVENT_AXIS: u8 = 2;
const EVENT_INITIAL: u8 = 0x80;
const GET_AXIS_MAP: u32 = 0x8040_6a32;
const GET_BUTTON_MAP: u32 = 0x8400_6a34;

/// The Xbox layout, for a device that will not say what its buttons and axes are.
const USUAL_BUTTONS: [u16; 11] = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
const USUAL_AXES: [u8; 8] = [0, 1, 2, 3, 4, 5, 0x10, 0x11];

/// Maps a code of linux/input-event-codes.h: a gamepad's, or a plain joystick's from 0x120.
fn button_of(code: u16) -> Option<PadButton> {
    Some(match code {
        0x130 | 0x120 => PadButton::A,
        0x131 | 0x121 => PadButton::B,
        0x133 | 0x122 => PadButton::X,
        0x134 | 0x123 => PadButton::Y,
        0x136 | 0x124 => PadButton::LeftBumper,
        0x137 | 0x125 => PadButton::RightBumper,
        0x138 | 0x126 => PadButton::LeftTrigger,
        0x139 | 0x127 => PadButton::RightTrigger,
        0x13a | 0x128 => PadButton::Select,
        0x13b | 0x129 => PadButton::Start,
        0x13d | 0x12a => PadButton::LeftStick,
        0x13e | 0x12b => PadButton::RightStick,
        0x220 | 0x2c2 => PadButton::Up,
        0x221 | 0x2c3 => PadButton::Down,
        0x222 | 0x2c0 => PadButton::Left,
        0x223 | 0x2c1 => PadButton::Right,
        _ => return None,
    })
}

struct Joystick {
    file: File,
    buttons: [u16; 512],
    axes: [u8; 64],
    /// Bit n is set if the axis with code n rested at its low end: a trigger, and not a stick.
    triggers: u64,
    state: PadState,
}

impl Joystick {
    fn open(path: &Path) -> Option<Joystick> {
        let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path).ok()?;
        let (mut buttons, mut axes) = ([0; 512], [u8::MAX; 64]);
        buttons[..USUAL_BUTTONS.len()].copy_from_slice(&USUAL_BUTTONS);
        axes[..USUAL_AXES.len()].copy_from_slice(&USUAL_AXES);
        // SAFETY: each request encodes the size of the array that it is given.
        unsafe {
            libc::ioctl(file.as_raw_fd(), GET_BUTTON_MAP as _, buttons.as_mut_ptr());
            libc::ioctl(file.as_raw_fd(), GET_AXIS_MAP as _, axes.as_mut_ptr());
        }
        // Accelerometers and some mice pose as joysticks, and would hold a direction for ever.
        let is_pad = buttons.iter().take(32).any(|&code| button_of(code) == Some(PadButton::B));
        is_pad.then_some(Joystick { file, buttons, axes, triggers: 0, state: PadState::default() })
    }

    fn apply(&mut self, [.., low, high, kind, number]: [u8; 8]) {
        let value = f32::from(i16::from_ne_bytes([low, high])) / f32::from(i16::MAX);
        let number = usize::from(number);
        match (kind & !EVENT_INITIAL, self.axes.get(number).copied()) {
            (EVENT_BUTTON, _) => {
                button_of(self.buttons[number]).into_iter().for_each(|button| self.state.set(button, value != 0.0))
            }
            (EVENT_AXIS, Some(code @ (0 | 1))) => self.state.tilt(PadButton::AXES[usize::from(code)], value),
            // Some pads report their triggers under the right stick's codes, and those rest at one end.
            (EVENT_AXIS, Some(code @ (3 | 4))) => {
                self.triggers |= u64::from(kind & EVENT_INITIAL != 0 && value < -0.9) << code;
                self.state.tilt(
                    PadButton::AXES[usize::from(code) - 1],
                    if self.triggers >> code & 1 == 1 { 0.0 } else { value },
                );
            }
            (EVENT_AXIS, Some(0x10)) => self.state.tilt([PadButton::Left, PadButton::Right], value),
            (EVENT_AXIS, Some(0x11)) => self.state.tilt([PadButton::Up, PadButton::Down], value),
            (EVENT_AXIS, Some(code @ (2 | 5 | 9 | 10))) => {
                self.triggers |= u64::from(kind & EVENT_INITIAL != 0 && value < -0.9) << code;
                let trigger = if matches!(code, 2 | 10) { PadButton::LeftTrigger } else { PadButton::RightTrigger };
                if self.triggers >> code & 1 == 1 {
                    self.state.set(trigger, value > 0.0);
                }
            }
            _ => {}
        }
    }
}

pub struct Pads {
    folder: PathBuf,
    joysticks: [Option<Joystick>; SLOTS],
    next_scan: Instant,
}

impl Pads {
    pub fn open() -> Pads {
        let folder = std::env::var_os(FOLDER_VARIABLE).map_or("/dev/input".into(), PathBuf::from);
        Pads { folder, joysticks: [const { None }; SLOTS], next_scan: Instant::now() }
    }

    /// Reports each change of a pad in order; `None` when it is unplugged.
    pub fn poll(&mut self, mut changed: impl FnMut(usize, Option<PadState>)) {
        let scan = Instant::now() >= self.next_scan;
        if scan {
            self.next_scan = Instant::now() + RESCAN;
        }
        for (slot, place) in self.joysticks.iter_mut().enumerate() {
            if scan && place.is_none() {
                *place = Joystick::open(&self.folder.join(format!("js{slot}")));
                place.iter().for_each(|joystick| changed(slot, Some(joystick.state)));
            }
            while let Some(joystick) = place {
                let mut event = [0; 8];
                match joystick.file.read(&mut event) {
                    Ok(8) => {
                        joystick.apply(event);
                        changed(slot, Some(joystick.state));
                    }
                    Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => break,
                    _ => {
                        *place = None;
                        changed(slot, None);
                    }
                }
            }
        }
    }
}
