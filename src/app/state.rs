//! The game without its window: a stack of screens, and the frame that runs them.

use macroquad::math::Vec2;

use super::frame_clock::{FrameClock, LONGEST_STEP_SECONDS};
use super::keyboard_layout::move_bindings_to_places;
use crate::audio::{Cue, Sound, Transport};
use crate::base::document::printable;
use crate::input::{Haste, InputDevice, InputEvent, MenuKeys, Modifier, PadReading, Reach, TimedEvent};
use crate::launch::Launch;
use crate::medals::worn_skin;
use crate::messages::saves;
use crate::platform::{HostRequest, KEYS_WERE_SAVED_BY_LETTER, KeyClaim, Modifiers, SystemInfo};
use crate::render::{Scene, ease_out};
use crate::save::{Profile, SaveNotice};
use crate::screens::{
    Awards, Banners, Clock, Devices, GameSource, HostLink, Navigation, Network, Response, Route, Screen, Seats,
    Services, route_after_a_reload, router,
};
use crate::settings::{Quality, WorldChoice};
use crate::ui::{Canvas, Detail, MenuAction, SavedFocus, Ui};
use crate::view::WorldView;
use crate::worlds::WorldId;

/// A settings file with many mistakes gets a banner for only its first few.
const MOST_BANNERS: usize = 4;
/// New glyphs take a frame or two to reach the screen.
const FRAMES_TO_SETTLE: u32 = 4;
const SLIDE_SECONDS: f32 = 0.16;
const SLIDE_POINTS: f32 = 22.0;
const SLOW_FRAME_SECONDS: f64 = 0.06;
const SLOW_FRAMES_TO_ACT: u32 = 60;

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

    pub(super) fn wake(&mut self) {
        self.still_frames = 0;
    }

    fn lower_quality_if_slow(&mut self, seconds: f64) {
        let Services { profile, banners, seats, .. } = &mut self.services;
        // A stall says nothing of the device, and a benchmark keeps the quality that it began with.
        let is_a_stall = seconds >= LONGEST_STEP_SECONDS - 0.001;
        let is_slow = seconds >= SLOW_FRAME_SECONDS && !is_a_stall && !seats.bot_plays_for_people;
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { self.slow_frames.saturating_sub(1) };
        if self.slow_frames >= SLOW_FRAMES_TO_ACT && profile.settings.quality == Quality::Auto {
            profile.settings.quality = Quality::Low;
            banners.say_key("notice.slow");
        }
    }

    fn follow_system(&mut self, frame: &Frame) {
        let Services { profile, host, clock, .. } = &mut self.services;
        // A browser leaves full screen by itself, and never starts in it.
        if let Some(actual) = frame.system.full_screen.observed
            && (host.system.full_screen.observed != Some(actual) || self.launch.is_some())
        {
            profile.settings.full_screen = actual;
            self.full_screen_asked = actual;
        }
        host.system = frame.system;
        clock.unix_ms = frame.unix_ms;
        clock.steady_ms = (frame.steady_seconds * 1000.0) as i64;
        clock.utc_offset_minutes = frame.system.utc_offset_minutes;
    }

    fn follow_settings(&mut self, pixels: Vec2) {
        let Canvas { ui, scene } = &mut self.canvas;
        let skin = worn_skin(&self.services.profile);
        let Services { profile: Profile { settings, .. }, sound, world, devices, host, banners, .. } =
            &mut self.services;
        scene.look = settings.look(host.system.prefers_reduced_motion);
        scene.look.skin = skin;
        scene.look.palette = world.palette();
        self.launch_world.take_if(|&mut (_, setting)| setting != settings.world);
        world.choice = self.launch_world.map_or(settings.world, |(world, _)| WorldChoice::Pinned(world));
        banners.text = ui.metrics.drawable_language(settings.language.resolved(host.system.prefers_chinese));
        ui.fit(pixels, &host.system);
        ui.set_theme(scene.look.theme(), banners.text, !devices.by_touch());
        sound.set_levels(settings.music_volume, settings.effects_volume, self.in_focus);
        if settings.music_on != (sound.transport() == Transport::Playing) {
            sound.set_transport(if settings.music_on { Transport::Playing } else { Transport::Paused });
        }
    }

    /// The game that the launch asks to go straight into, if any.
    fn open_first_screen(&mut self, launch: Launch) {
        if let Some(room) = route_after_a_reload().filter(|_| launch.is_reload) {
            return self.navigate(Navigation::Open(room));
        }
        let interrupted = self.services.profile.records().interrupted_game(&launch.earlier_writers);
        let route = match (launch.payload, launch.mode, interrupted) {
            (Some(payload), ..) => Route::Opened(payload),
            (None, Some(_), Some(game)) if launch.is_reload => Route::Continue(game.id),
            (None, Some(mode), _) => Route::Play(GameSource::Mode(mode)),
            (None, None, _) => return,
        };
        if launch.is_garbled {
            self.services.banners.say_key("notice.not_utf8");
        }
        self.navigate(Navigation::Open(route));
    }

    /// Makes a key of a pad's own input. Any other event stays as it is.
    fn read_pads(&mut self, event: InputEvent) -> Option<InputEvent> {
        let being_set_up = top(&mut self.stack).screen.pad_being_set_up();
        let Services { profile, devices, .. } = &mut self.services;
        match devices.pad_reader.read(event, &profile.settings.pad_setups, being_set_up) {
            PadReading::Event(event) => return Some(event),
            PadReading::Offer { pad, name } if self.in_focus && being_set_up.is_none() => {
                self.interrupt(Route::PadSetup { pad, name });
            }
            PadReading::Offer { .. } | PadReading::Nothing => {}
        }
        None
    }

    fn handle_input(&mut self, event: InputEvent, at_seconds: Option<f64>) {
        let Services { profile, devices, host, banners, .. } = &mut self.services;
        devices.held.note(&event);
        devices.last_used = event.device().unwrap_or(devices.last_used);
        let (now_seconds, focus) = (self.clock.now_seconds(), &self.canvas.ui.focus);
        // A press may be reported only after the slow first frame of a new screen.
        let made_seconds = at_seconds.map_or(now_seconds, |at_seconds| at_seconds.min(now_seconds));
        let screen = &mut top(&mut self.stack).screen;
        let reach = self.haste.reach(&event, made_seconds, focus, screen.is_live());
        if reach == Reach::Nothing {
            return;
        }
        match event {
            InputEvent::Focus(in_focus) => self.in_focus = in_focus,
            // In play, Control and V may both be the game's.
            InputEvent::Key { key, pressed: true, .. }
                if devices.held.has_paste_modifier()
                    && devices.key_caps.key_printing('V') == Some(key)
                    && !screen.is_live() =>
            {
                return host.requests.push(HostRequest::PasteKey);
            }
            InputEvent::Key { key, pressed: true, .. }
                if devices
                    .held
                    .makes_a_shortcut(key, &|held| profile.settings.bound_keys().any(|bound| bound == held)) =>
            {
                return;
            }
            InputEvent::KeyCap { key, letter } => return self.learn_key_cap(key, letter),
            InputEvent::Plugged { pad, connected } => {
                devices.pads.retain(|&other| other != pad);
                if connected {
                    devices.pads.push(pad);
                }
                banners.say_briefly(if connected { "notice.pad_on" } else { "notice.pad_off" });
            }
            _ => {}
        }
        match screen.handle_input(&event, &mut self.canvas.ui, &mut self.services) {
            Response::Ignored if reach == Reach::NoMenu => {}
            Response::Ignored => {
                self.canvas.ui.focus.is_waiting &= !event.is_press();
                if let Some(action) = self.menu_keys.action_of(&event, &self.services.devices.held) {
                    self.act_in_menu(action);
                }
            }
            Response::Taken => self.menu_keys.stop_repeating(),
            Response::Navigate(navigation) => {
                self.menu_keys.stop_repeating();
                self.navigate(navigation);
                // A finger that comes down later in this frame has to find the new screen laid out.
                self.show();
            }
        }
    }

    /// Lays the screen out for each action, so that several in one frame each meet the right one.
    pub(super) fn act_in_menu(&mut self, action: MenuAction) {
        if !matches!(action, MenuAction::Hover(_)) {
            self.show();
        }
        if let Some(feedback) = self.canvas.ui.focus.feed(action) {
            self.services.sound.play(if feedback.chose { Cue::Choose } else { Cue::Browse });
            self.show();
        }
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

    fn navigate(&mut self, navigation: Navigation) {
        let replaces = matches!(navigation, Navigation::Replace(_));
        match navigation {
            Navigation::Open(route) | Navigation::Replace(route) => {
                let Some(screen) = router::build(route, &self.canvas.ui, &mut self.services) else { return };
                if replaces {
                    self.stack.pop();
                    self.canvas.ui.focus.leave();
                    self.stack.push(StackEntry { screen, focus: SavedFocus::default() });
                } else {
                    self.cover_with(screen);
                }
            }
            Navigation::Back if self.stack.len() > 1 => {
                self.stack.pop();
                self.slide = (-1.0, 0.0);
                self.canvas.ui.focus.leave();
                self.canvas.ui.focus.return_to(top(&mut self.stack).focus);
            }
            Navigation::Back => {}
            Navigation::Quit => self.quit = true,
        }
    }

    fn cover_with(&mut self, screen: Box<dyn Screen>) {
        let focus = self.canvas.ui.focus.leave();
        if let Some(covered) = self.stack.last_mut() {
            covered.focus = focus;
            self.slide = (1.0, 0.0);
        }
        self.stack.push(StackEntry { screen, focus: SavedFocus::default() });
    }

    /// Returns true if the screen on top has taken it.
    pub(super) fn offer_text(&mut self, text: &str) -> bool {
        top(&mut self.stack).screen.take_text(text)
    }

    /// Opens a screen that the one on top did not ask for. Returns false if the route leads nowhere.
    pub(super) fn interrupt(&mut self, route: Route) -> bool {
        let Some(screen) = router::build(route, &self.canvas.ui, &mut self.services) else { return false };
        top(&mut self.stack).screen.suspend(&mut self.canvas.ui, &mut self.services);
        self.cover_with(screen);
        true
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

    /// Tab leaves the page from either end of a menu, and never from a game.
    pub fn key_claim(&self) -> KeyClaim {
        let is_live = self.stack.last().is_some_and(|top| top.screen.is_live());
        let [tab, shift_tab] = [1, -1].map(|step| is_live || !self.canvas.ui.focus.is_at_the_end(step));
        let settings = &self.services.profile.settings;
        let [control, alt, command] =
            Modifier::ALL.map(|modifier| is_live && settings.bound_keys().any(|key| key.modifier() == Some(modifier)));
        KeyClaim { tab, shift_tab, is_in_play: is_live, chords: Modifiers { control, alt, command } }
    }

    /// As `--world` does.
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub(super) fn pin_world(&mut self, world: WorldId) {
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

    pub fn take_full_screen_change(&mut self) -> Option<bool> {
        let wanted = self.services.profile.settings.full_screen;
        (std::mem::replace(&mut self.full_screen_asked, wanted) != wanted).then_some(wanted)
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
