//! The game without its window: a stack of screens, and the frame that runs them.

mod input;
mod navigation;
mod settings;

use macroquad::math::Vec2;

use super::frame_clock::{FrameClock, LONGEST_STEP_SECONDS};
use super::keyboard_layout::move_bindings_to_places;
use crate::audio::Sound;
use crate::base::document::printable;
use crate::input::{Haste, InputDevice, InputEvent, MenuKeys, TimedEvent};
use crate::launch::Launch;
use crate::messages::saves;
use crate::platform::{HostRequest, KEYS_WERE_SAVED_BY_LETTER, SystemInfo};
use crate::render::{Scene, ease_out};
use crate::save::{Profile, SaveNotice};
use crate::screens::{Awards, Banners, Clock, Devices, HostLink, Navigation, Network, Route, Screen, Seats, Services};
use crate::settings::WorldChoice;
use crate::ui::{Canvas, Detail, SavedFocus, Ui};
use crate::view::WorldView;
use crate::worlds::WorldId;

/// A settings file with many mistakes gets a banner for only its first few.
const MOST_BANNERS: usize = 4;
/// New glyphs take a frame or two to reach the screen.
const FRAMES_TO_SETTLE: u32 = 4;
const SLIDE_SECONDS: f32 = 0.16;
const SLIDE_POINTS: f32 = 22.0;

pub struct Frame {
    pub steady_seconds: f64,
    pub unix_ms: u64,
    pub pixels: Vec2,
    pub system: SystemInfo,
}

struct StackEntry {
    screen: Box<dyn Screen>,
    /// Where the focus was when another screen covered it.
    focus: SavedFocus,
}

pub struct App {
    pub canvas: Canvas,
    pub services: Services,
    /// Each screen is also put into words, for a screen reader.
    pub has_a_reader: bool,
    /// The title is always at the bottom.
    stack: Vec<StackEntry>,
    /// Until the first frame, which brings the clock.
    launch: Option<Launch>,
    menu_keys: MenuKeys,
    haste: Haste,
    clock: FrameClock,
    in_focus: bool,
    full_screen_asked: bool,
    quit: bool,
    /// Frames in a row in which nothing moved.
    still_frames: u32,
    /// Goes up with each slow frame, and down with each other.
    slow_frames: u32,
    /// The launch's world, which lasts until the player changes the setting from this.
    launch_world: Option<(WorldId, WorldChoice)>,
    /// The way that the top screen came from, 1 or -1, and how long ago.
    slide: (f32, f32),
    has_settled: bool,
}

fn top(stack: &mut [StackEntry]) -> &mut StackEntry {
    stack.last_mut().expect("the title is never left")
}

impl App {
    pub fn new(launch: Launch, profile: Profile, sound: Sound, system: SystemInfo, site: String) -> App {
        let canvas = Canvas { ui: Ui::new(), scene: Scene::new(profile.settings.look(system.prefers_reduced_motion)) };
        let launch_world = launch.world.map(|world| (world, profile.settings.world));
        let services = Services {
            network: Network::new(&launch, &site),
            profile,
            sound,
            world: WorldView::new(),
            devices: Devices::new(if system.touch_first { InputDevice::Touch } else { InputDevice::Keyboard }),
            host: HostLink { system, site, requests: Vec::new() },
            clock: Clock::new(launch.seed),
            banners: Banners::new(canvas.ui.text),
            awards: Awards::default(),
            seats: Seats { outside_opponent: launch.opponent.clone(), ..Seats::default() },
        };
        let mut app = App {
            canvas,
            services,
            has_a_reader: false,
            stack: Vec::new(),
            launch: Some(launch),
            menu_keys: MenuKeys::default(),
            haste: Haste::default(),
            clock: FrameClock::default(),
            in_focus: true,
            full_screen_asked: false,
            quit: false,
            still_frames: 0,
            slow_frames: 0,
            launch_world,
            slide: (0.0, SLIDE_SECONDS),
            has_settled: false,
        };
        app.navigate(Navigation::Open(Route::Title));
        app
    }

    /// Lets the frame's time pass, with each event at its own moment in it, and lays out what to draw.
    pub fn advance(&mut self, frame: &Frame, events: impl Iterator<Item = TimedEvent>) {
        self.age_banners(frame);
        let frame_seconds = self.clock.begin_frame(frame.steady_seconds, self.is_at_rest());
        self.lower_quality_if_slow(frame_seconds);
        self.follow_system(frame);
        let shape = (self.canvas.ui.size, self.canvas.ui.scale);
        self.follow_settings(frame.pixels);
        if shape != (self.canvas.ui.size, self.canvas.ui.scale) {
            self.wake();
        }
        if let Some(launch) = self.launch.take() {
            self.open_first_screen(launch);
        }
        let mut has_new_layout = false;
        for timed in events {
            has_new_layout |= matches!(timed.event, InputEvent::KeyCap { .. });
            self.wake();
            let Some(event) = self.read_pads(timed.event) else { continue };
            let timed = TimedEvent { event, ..timed };
            // The system's auto-repeat is not a new press.
            if self.services.devices.held.is_repeat(&timed.event) {
                continue;
            }
            let seconds = self.clock.step_to_event(timed);
            if seconds > 0.0 {
                self.update_screen(seconds);
            }
            self.handle_input(timed.event.in_points(self.canvas.ui.scale), timed.at_seconds);
        }
        if has_new_layout && KEYS_WERE_SAVED_BY_LETTER {
            move_bindings_to_places(&mut self.services.profile.settings, &self.services.devices.key_caps);
        }
        let last_step = self.clock.step_to_frame_end();
        let seconds = self.clock.played_seconds;
        self.follow_settings(frame.pixels);
        self.update_screen(last_step);
        self.update_world(seconds);
        self.give_medals(seconds as f32);
        self.show();
        let is_top_free = !top(&mut self.stack).screen.is_live() && self.services.banners.count() == 0;
        self.services.awards.show(&mut self.canvas, is_top_free);
        self.finish_picture(seconds as f32);
        self.save(frame.steady_seconds);
        if self.services.banners.show(&mut self.canvas.ui) {
            self.wake();
        }
    }

    /// The next frame would be the same as the last.
    pub fn is_at_rest(&self) -> bool {
        self.still_frames >= FRAMES_TO_SETTLE && self.has_settled
    }

    /// With no input, no frame is needed before this moment. `None` if one is needed now.
    pub fn rest_until_seconds(&self) -> Option<f64> {
        let Services { profile, banners, clock, .. } = &self.services;
        let until_seconds = clock.steady_ms as f64 / 1000.0 + f64::from(banners.seconds_left());
        (self.is_at_rest() && !profile.is_saving()).then_some(until_seconds)
    }

    /// A banner is read at rest too, but not during a stall.
    fn age_banners(&mut self, frame: &Frame) {
        let seconds = frame.steady_seconds - self.services.clock.steady_ms as f64 / 1000.0;
        let was_read = if self.is_at_rest() { seconds } else { seconds.min(LONGEST_STEP_SECONDS) };
        self.services.banners.advance(was_read as f32);
    }

    /// A game or a replay is running, perhaps with no finger on the screen.
    pub fn is_being_watched(&self) -> bool {
        self.stack.last().is_some_and(|top| top.screen.is_being_watched())
    }

    pub fn wake(&mut self) {
        self.still_frames = 0;
    }

    fn update_screen(&mut self, seconds: f64) {
        if let Some(action) = self.menu_keys.repeat(seconds as f32, &self.services.devices.held) {
            self.act_in_menu(action);
        }
        if let Some(navigation) = top(&mut self.stack).screen.update(seconds, &mut self.canvas, &mut self.services) {
            self.navigate(navigation);
        }
        self.haste.follow(self.clock.now_seconds(), &self.canvas.ui.focus);
    }

    fn update_world(&mut self, seconds: f64) {
        let is_still = top(&mut self.stack).screen.is_still();
        let is_quiet = self.services.devices.held.keys().next().is_none();
        self.still_frames = if is_still && is_quiet { self.still_frames.saturating_add(1) } else { 0 };
        if !is_still && !self.canvas.scene.look.reduced_motion {
            self.canvas.scene.drift(seconds);
        }
        let Services { world, sound, .. } = &mut self.services;
        world.advance(if is_still { 0.0 } else { seconds as f32 }, &mut self.canvas.scene);
        sound.set_mood(world.mood());
    }

    fn give_medals(&mut self, seconds: f32) {
        let Services { profile, sound, clock, awards, .. } = &mut self.services;
        awards.follow_records(profile, clock.unix_ms / 1000);
        awards.advance(seconds, sound);
        if awards.has_news() {
            self.wake();
        }
    }

    fn show(&mut self) {
        loop {
            self.canvas.scene.clear();
            self.canvas.ui.begin(match (self.has_a_reader, top(&mut self.stack).screen.is_live()) {
                (false, _) => Detail::Nothing,
                (true, true) => Detail::ControlsAndNews,
                (true, false) => Detail::Everything,
            });
            let navigation = top(&mut self.stack).screen.show(&mut self.canvas, &mut self.services);
            self.canvas.ui.focus.end();
            match navigation {
                Some(navigation) => self.navigate(navigation),
                None => return,
            }
        }
    }

    /// Puts the world behind what the screen has shown, and slides a new screen in.
    fn finish_picture(&mut self, seconds: f32) {
        let Canvas { ui, scene } = &mut self.canvas;
        let has_dimmed = self.services.world.follow_dimming(seconds, scene);
        self.services.world.draw(scene, ui.size);
        let (way, age) = &mut self.slide;
        *age += seconds;
        ui.slide =
            if scene.look.has_debris() { *way * SLIDE_POINTS * (1.0 - ease_out(*age / SLIDE_SECONDS)) } else { 0.0 };
        scene.slide = ui.slide;
        self.has_settled = has_dimmed && ui.slide == 0.0;
    }

    /// Starts saving what has changed, and tells the player how earlier saves went.
    fn save(&mut self, now_seconds: f64) {
        let Services { profile, devices, banners, .. } = &mut self.services;
        devices.share_learning(profile);
        for notice in profile.sync(now_seconds, !self.canvas.ui.focus.is_pressed()) {
            let message = saves::describe(&notice, banners.text);
            eprintln!("cubefall: {}", printable(&message));
            if banners.count() < MOST_BANNERS || !matches!(notice, SaveNotice::BadValue { .. }) {
                banners.announce(message);
            }
        }
    }

    /// Pauses and records any game, and waits for the disk.
    pub fn save_everything(&mut self) {
        for entry in &mut self.stack {
            entry.screen.suspend(&mut self.canvas.ui, &mut self.services);
        }
        self.services.profile.flush();
    }

    /// As `--world` does.
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub fn pin_world(&mut self, world: WorldId) {
        self.launch_world = Some((world, self.services.profile.settings.world));
    }

    #[cfg(test)]
    pub fn forget_haste(&mut self) {
        self.haste.forget(&self.canvas.ui.focus);
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.services.host.requests)
    }

    pub fn take_quit(&mut self) -> bool {
        std::mem::take(&mut self.quit)
    }

    /// The screen in words, for tests that drive the real window: `x y text` for each label, in
    /// the system's points, and then what the screen itself has to add.
    pub fn readout(&self) -> String {
        let to_points = self.canvas.ui.scale / self.services.host.system.density;
        let mut readout = String::new();
        for (at, text) in self.canvas.ui.labels() {
            readout += &format!("{} {} {text}\n", (at.x * to_points) as i32, (at.y * to_points) as i32);
        }
        if let Some(top) = self.stack.last() {
            readout += &top.screen.readout();
        }
        readout
    }
}
