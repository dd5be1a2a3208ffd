//! The window and its one loop. All that it runs is an `App`, which needs no display, and is tested without one.

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod bench;
mod frame_clock;
mod host_events;
mod keyboard_layout;
mod screen_reader;
mod state;
#[cfg(test)]
mod tests;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::miniquad::{date, window};
use macroquad::window::next_frame;
use state::{App, Frame};

use crate::audio::Sound;
use crate::input::{InputReader, TimedEvent};
use crate::launch::Launch;
use crate::platform::{self, Host, HostEvent, ScreenReader};
use crate::render::Renderer;
use crate::save::Profile;
use crate::settings::Quality;
use crate::ui::UiRenderer;
use crate::view::icon_pixels;

pub fn open_window(mut launch: Launch) {
    let profile = open_profile(&launch);
    launch.earlier_writers = platform::note_launch_in_tab(profile.writer());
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
    let mut reader = InputReader::new();
    prevent_quit();
    loop {
        // The clock is read first, so that no press from before it is still to come.
        window.frame(platform::steady_seconds(), reader.read());
        let Window { host, app, .. } = &mut window;
        let leaving = app.take_quit() && host.leave();
        if leaving || is_quit_requested() || host.is_going_to_sleep() {
            app.save_everything();
        }
        if leaving || is_quit_requested() {
            return;
        }
        let rest_until = app.rest_until_seconds();
        let mut is_woken = || reader.has_input() || rest_until.is_none_or(|until| platform::steady_seconds() >= until);
        if rest_until.is_some() {
            host.rest(&mut is_woken);
        }
        host.end_frame();
        next_frame().await;
        if rest_until.is_some() {
            platform::rest_between_frames(is_woken).await;
        }
    }
}

fn conf(profile: &Profile) -> Conf {
    Conf {
        window_title: "Cubefall".into(),
        window_width: 1120,
        window_height: 700,
        high_dpi: true,
        fullscreen: false,
        sample_count: if profile.settings.quality == Quality::Low { 0 } else { platform::SAMPLES_A_PIXEL },
        icon: Some(Icon { small: icon_pixels(), medium: icon_pixels(), big: icon_pixels() }),
        platform: platform::prepare_window(),
        ..Conf::default()
    }
}

struct Window {
    host: Host,
    app: App,
    renderer: Renderer,
    ui_renderer: UiRenderer,
    screen_reader: Option<ScreenReader>,
}

impl Window {
    fn new(launch: Launch, profile: Profile) -> Window {
        let sound = Sound::new();
        let (host, renderer) = (Host::new(sound.source()), Renderer::new());
        let mut app = App::new(launch, profile, sound, host.system(), host.site());
        let screen_reader = ScreenReader::open();
        app.has_a_reader = screen_reader.is_some();
        Window { ui_renderer: UiRenderer::new(host.system().density), host, app, renderer, screen_reader }
    }

    /// Takes the input, advances the game by the frame's time, and draws the cubes and then the overlays.
    fn frame(&mut self, steady_seconds: f64, events: impl Iterator<Item = TimedEvent>) {
        let Window { host, app, renderer, ui_renderer, screen_reader } = self;
        let frame = Frame {
            steady_seconds,
            unix_ms: (date::now() * 1000.0) as u64,
            pixels: window::screen_size().into(),
            system: host.system(),
        };
        while let Some((target, action)) = screen_reader.as_ref().and_then(ScreenReader::next_action) {
            app.handle_reader_action(target, action);
        }
        app.advance(&frame, events);
        renderer.draw(&mut app.canvas.scene, app.canvas.ui.size);
        ui_renderer.paint(&app.canvas.ui);
        if renderer.is_catching_up() {
            app.wake();
        }

        for event in host.run_requests(app.take_requests()) {
            app.handle_host_event(event);
        }
        for bytes in get_dropped_files().into_iter().filter_map(|file| file.bytes) {
            app.handle_host_event(HostEvent::of_file(&bytes));
        }
        if let Some(is_on) = app.take_full_screen_change() {
            host.set_full_screen(is_on);
        }
        host.keep_screen_on(app.is_being_watched());
        platform::claim_keys(app.key_claim());
        if let Some(screen_reader) = screen_reader {
            screen_reader.tell(app.spoken_screen());
        }
        if host.wants_readout() {
            host.publish_readout(&app.readout());
        }
    }
}
