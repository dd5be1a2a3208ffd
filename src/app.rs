//! The window and its one loop. Only this file, `input::reader`, `view::renderer` and `ui::skin`
//! call the framework; the rest of the game runs, and is tested, without a display.

mod context;
mod input;
mod journal;
mod logbook;
mod screen;
mod shell;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod view;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::{date, window};
use macroquad::window::next_frame;

use crate::launch::Launch;
use crate::platform::{self, Host, News, Storage};
use crate::profile::Profile;
use input::Reader;
use shell::{Frame, Shell};
use sound::Sound;
use ui::Painter;
use view::{Renderer, icon_pixels};

pub fn open_window(launch: Launch) {
    let conf = Conf {
        window_title: "Cubefall".into(),
        window_width: 1120,
        window_height: 700,
        high_dpi: true,
        fullscreen: false,
        sample_count: platform::SAMPLES_A_PIXEL,
        icon: Some(Icon { small: icon_pixels(), medium: icon_pixels(), big: icon_pixels() }),
        platform: Platform {
            linux_backend: LinuxBackend::X11WithWaylandFallback,
            linux_wm_class: "cubefall",
            ..Platform::default()
        },
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, run(launch));
}

async fn run(launch: Launch) {
    let sound = Sound::new();
    let mut host = Host::new(sound.source());
    let profile = Profile::open(Storage::new(launch.data_dir.clone()));
    let mut renderer = Renderer::new(profile.settings.skin);
    let mut painter = Painter::new();
    let mut reader = Reader::new();
    let mut shell = Shell::new(launch, profile, sound, host.surroundings(), host.site());
    prevent_quit();
    loop {
        let frame = Frame {
            steady_seconds: host.steady_seconds(),
            unix_ms: (date::now() * 1000.0) as u64,
            pixels: window::screen_size().into(),
            surroundings: host.surroundings(),
        };
        shell.advance(&frame, reader.read());
        renderer.draw(shell.scene(), shell.ui().size);
        painter.paint(shell.ui());

        let dropped = get_dropped_files().into_iter().filter_map(|file| file.bytes).map(News::Received);
        host.run_errands(shell.take_errands()).into_iter().chain(dropped).for_each(|news| shell.hear(news));
        if let Some(on) = shell.full_screen_change() {
            host.set_full_screen(on);
        }
        if host.wants_readout() {
            host.publish_readout(&shell.readout());
        }
        let leaving = shell.take_quit() && host.leave();
        if leaving || is_quit_requested() || host.is_going_to_sleep() {
            shell.save_everything();
        }
        if leaving || is_quit_requested() {
            return;
        }
        host.end_frame();
        next_frame().await;
    }
}
