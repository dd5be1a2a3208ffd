//! The window on Linux: on X11 where there is one, XWayland too, and otherwise on Wayland.

use std::path::PathBuf;

use macroquad::miniquad::conf::{LinuxBackend, Platform, WaylandDecorations};
use macroquad::miniquad::window::dpi_scale;
pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::x11_events::Events;
use super::{LONGEST_REST, nap_until};

/// The framework's own fallback panics where X11's libraries are installed but no server runs.
pub fn prepare_window() -> Platform {
    return_freed_memory();
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let only_wayland = !is_set("DISPLAY") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"));
    Platform {
        linux_backend: if only_wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11WithWaylandFallback },
        // With Debian 12's libdecor installed, the framework's default opens no window at all.
        wayland_decorations: WaylandDecorations::ServerOnly,
        linux_wm_class: "cubefall",
        ..Platform::default()
    }
}

/// Once it has freed a large block, glibc keeps all later ones of that size, such as each world's mesh.
fn return_freed_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it only sets a number.
    unsafe {
        const LARGE_BLOCK_BYTES: i32 = 256 * 1024;
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    }
}

pub struct SystemWindow {
    x11_events: Option<Events>,
}

impl SystemWindow {
    pub fn open() -> SystemWindow {
        SystemWindow { x11_events: Events::open() }
    }

    pub fn density(&self) -> f32 {
        dpi_scale()
    }

    /// The framework reports them.
    pub fn take_dropped(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Wayland rests between frames instead.
    pub fn rest(&self, mut has_input: impl FnMut() -> bool) {
        if let Some(events) = &self.x11_events {
            nap_until(LONGEST_REST, || events.any() || has_input());
        }
    }
}
