//! Whether the window has an event waiting, which the framework cannot say without drawing a frame.

use std::ffi::{c_int, c_void};

use libloading::Library;

pub struct Events {
    display: *mut c_void,
    pending: unsafe extern "C" fn(*mut c_void) -> c_int,
    _libraries: [Library; 2],
}

impl Events {
    /// `None` unless the window is on X11 with GLX.
    pub fn open() -> Option<Events> {
        // SAFETY: the framework has loaded both already, and these are their documented signatures.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let x11 = Library::new("libX11.so.6").ok()?;
            let display = gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            let pending = *x11.get(b"XPending").ok()?;
            Some(Events { display, pending, _libraries: [gl, x11] })
        }
    }

    pub fn any(&self) -> bool {
        // SAFETY: this is the thread that owns the display, which lives as long as the window.
        unsafe { (self.pending)(self.display) > 0 }
    }
}
