//! The window and its one loop. Here only this file, `bench`, `input::reader`, `view::renderer`, `ui::skin`
//! and `ui::atlas` call the framework; the rest runs, and is tested, without a display.

mod autosave;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod bench;
mod context;
mod input;
mod record_tracker;
mod save_notices;
mod screen;
mod shell;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod ui;
mod view;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::{date, window};
use macroquad::window::next_frame;

use crate::launch::Launch;
use crate::platform::{self, Host, News};
use crate::profile::{Profile, Quality};
use input::{Reader, Signal};
use shell::{Frame, Shell};
use sound::Sound;
use ui::Painter;
use view::{Renderer, icon_pixels};

pub fn open_window(launch: Launch) {
    let profile = open_profile(&launch);
    macroquad::Window::from_config(conf(&profile), async { play(Window::new(launch, profile)).await });
}

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn open_bench(launch: Launch, seconds: u32) {
    let profile = open_profile(&launch);
    macroquad::Window::from_config(
        conf(&profile),
        async move { bench::run(Window::new(launch, profile), seconds).await },
    );
}

fn open_profile(launch: &Launch) -> Profile {
    Profile::open(platform::open_storage(launch.data_dir.clone()), platform::random_number())
}

async fn play(mut window: Window) {
    let mut reader = Reader::new();
    prevent_quit();
    loop {
        window.frame(reader.read());
        let Window { host, shell, .. } = &mut window;
        let leaving = shell.take_quit() && host.leave();
        if leaving || is_quit_requested() || host.is_going_to_sleep() {
            shell.save_everything();
        }
        if leaving || is_quit_requested() {
            return;
        }
        if shell.is_at_rest() {
            host.rest(|| reader.has_pad_news());
        }
        host.end_frame();
        next_frame().await;
    }
}

fn conf(profile: &Profile) -> Conf {
    Conf {
        window_title: "Cubefall".into(),
        window_width: 1120,
        window_height: 700,
        high_dpi: true,
        fullscreen: false,
        sample_count: if profile.settings.quality == Quality::Low { 1 } else { platform::SAMPLES_A_PIXEL },
        icon: Some(Icon { small: icon_pixels(), medium: icon_pixels(), big: icon_pixels() }),
        platform: Platform {
            linux_backend: LinuxBackend::X11WithWaylandFallback,
            linux_wm_class: "cubefall",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

struct Window {
    host: Host,
    shell: Shell,
    renderer: Renderer,
    painter: Painter,
}

impl Window {
    fn new(launch: Launch, profile: Profile) -> Window {
        let sound = Sound::new();
        let (host, renderer) = (Host::new(sound.source()), Renderer::new(profile.settings.skin));
        let shell = Shell::new(launch, profile, sound, host.surroundings(), host.site());
        Window { painter: Painter::new(host.surroundings().density), host, shell, renderer }
    }

    /// Takes the input, advances the game by the frame's time, and draws the cubes and then the overlays.
    fn frame(&mut self, signals: impl Iterator<Item = Signal>) {
        let Window { host, shell, renderer, painter } = self;
        let frame = Frame {
            steady_seconds: host.steady_seconds(),
            unix_ms: (date::now() * 1000.0) as u64,
            pixels: window::screen_size().into(),
            surroundings: host.surroundings(),
        };
        shell.advance(&frame, signals);
        renderer.draw(shell.scene(), shell.ui().size);
        painter.paint(shell.ui());

        let dropped = get_dropped_files().into_iter().filter_map(|file| file.bytes).map(|bytes| News::of_file(&bytes));
        host.run_errands(shell.take_errands()).into_iter().chain(dropped).for_each(|news| shell.hear(news));
        shell.full_screen_change().into_iter().for_each(|on| host.set_full_screen(on));
        if host.wants_readout() {
            host.publish_readout(&shell.readout());
        }
    }
}
