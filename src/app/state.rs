//! The game without its window: a stack of screens, and the frame that runs them.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use crate::audio::{Cue, Sound, Transport};
use crate::base::document::printable;
use crate::formats::FILE_BYTES;
use crate::i18n::Text;
use crate::input::{HeldKeys, InputDevice, InputEvent, MenuKeys};
use crate::launch::Launch;
use crate::messages::{InWords, saves};
use crate::platform::{HostEvent, HostRequest, SystemInfo};
use crate::render::Scene;
use crate::save::{Profile, SaveNotice};
use crate::screens::context::Context;
use crate::screens::{self, Navigation, Screen};
use crate::settings::Quality;
use crate::ui::{MenuAction, SavedFocus, Ui};
use crate::view::draw_drifters;

/// After a longer stall, the game carries on from where it was instead of catching up.
const LONGEST_FRAME_SECONDS: f64 = 0.25;
const NOTICE_SECONDS: f32 = 9.0;
const ANSWER_SECONDS: f32 = 6.0;
const BRIEF_SECONDS: f32 = 2.5;
const MOST_NOTICES: usize = 4;
/// New glyphs take a frame or two to reach the screen.
const FRAMES_TO_SETTLE: u32 = 4;
const SLOW_FRAME_SECONDS: f64 = 0.06;
const SLOW_FRAMES_TO_ACT: u32 = 60;

pub struct Frame {
    pub steady_seconds: f64,
    pub unix_ms: u64,
    pub pixels: Vec2,
    pub system: SystemInfo,
}

pub struct App {
    pub(super) cx: Context,
    /// Each with where the focus was when another covered it. The title is always at the bottom.
    screens: Vec<(Box<dyn Screen>, SavedFocus)>,
    launch: Option<Launch>,
    menu_keys: MenuKeys,
    /// Each with the seconds that it has left.
    notices: VecDeque<(String, f32)>,
    last_seconds: Option<f64>,
    in_focus: bool,
    full_screen_asked: bool,
    quit: bool,
    /// Frames in a row in which nothing moved.
    still_frames: u32,
    /// Goes up with each slow frame, and down with each other.
    slow_frames: u32,
}

impl App {
    pub fn new(launch: Launch, profile: Profile, sound: Sound, system: SystemInfo, site: String) -> App {
        let cx = Context {
            ui: Ui::new(),
            scene: Scene::new(profile.settings.look(system.prefers_reduced_motion)),
            profile,
            sound,
            system,
            held: HeldKeys::default(),
            pads: Vec::new(),
            device: if system.touch_first { InputDevice::Touch } else { InputDevice::Keyboard },
            learnt: Vec::new(),
            fixed_seed: launch.seed,
            unix_ms: 0,
            site,
            opponent: launch.opponent.clone(),
            bot_plays: false,
            requests: Vec::new(),
            messages: Vec::new(),
            games_started: 0,
        };
        App {
            cx,
            screens: vec![(screens::title(), SavedFocus::default())],
            launch: Some(launch),
            menu_keys: MenuKeys::default(),
            notices: VecDeque::new(),
            last_seconds: None,
            in_focus: true,
            full_screen_asked: false,
            quit: false,
            still_frames: 0,
            slow_frames: 0,
        }
    }

    /// Takes the frame's input in order, lets its time pass, and lays out what to draw.
    pub fn advance(&mut self, frame: &Frame, signals: impl Iterator<Item = InputEvent>) {
        let since = self.last_seconds.replace(frame.steady_seconds).unwrap_or(frame.steady_seconds);
        let seconds =
            if self.is_at_rest() { 0.0 } else { (frame.steady_seconds - since).clamp(0.0, LONGEST_FRAME_SECONDS) };
        self.mind_the_pace(seconds);
        self.follow_system(frame);
        self.follow_settings(frame);
        if let Some(first) = self.launch.take().and_then(|launch| screens::launched(&mut self.cx, launch)) {
            self.go(Navigation::Open(first));
        }
        for signal in signals {
            self.still_frames = 0;
            self.receive(signal.in_points(self.cx.ui.scale));
        }
        if let Some(intent) = self.menu_keys.repeat(seconds as f32, &self.cx.held) {
            self.act(intent);
        }
        self.follow_settings(frame);
        self.on_top(|screen, cx| screen.advance(cx, seconds));
        let is_still = self.on_top(|screen, _| screen.is_still());
        self.still_frames = if is_still && self.notices.is_empty() && self.cx.held.keys().next().is_none() {
            self.still_frames.saturating_add(1)
        } else {
            0
        };
        if !self.cx.scene.look.reduced_motion && !is_still {
            self.cx.scene.time += seconds as f32;
        }
        self.show();
        self.show_notices(frame.steady_seconds, seconds as f32);
    }

    /// The next frame would be the same as the last.
    pub fn is_at_rest(&self) -> bool {
        self.still_frames >= FRAMES_TO_SETTLE
    }

    fn mind_the_pace(&mut self, seconds: f64) {
        // A stall says nothing of the device, and a benchmark keeps the quality that it began with.
        let is_slow = (SLOW_FRAME_SECONDS..LONGEST_FRAME_SECONDS - 0.001).contains(&seconds) && !self.cx.bot_plays;
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { self.slow_frames.saturating_sub(1) };
        if self.slow_frames >= SLOW_FRAMES_TO_ACT && self.cx.profile.settings.quality == Quality::Auto {
            self.cx.profile.settings.quality = Quality::Low;
            self.cx.messages.push(self.cx.ui.text.get("notice.slow").into());
        }
    }

    fn follow_system(&mut self, frame: &Frame) {
        let before = std::mem::replace(&mut self.cx.system, frame.system).full_screen.observed;
        // A browser leaves full screen by itself, and never starts in it.
        if let Some(actual) =
            frame.system.full_screen.observed.filter(|&actual| before != Some(actual) || self.launch.is_some())
        {
            (self.cx.profile.settings.full_screen, self.full_screen_asked) = (actual, actual);
        }
        self.cx.unix_ms = frame.unix_ms;
    }

    fn follow_settings(&mut self, frame: &Frame) {
        let Context { ui, scene, profile: Profile { settings, .. }, sound, system, device, .. } = &mut self.cx;
        scene.look = settings.look(system.prefers_reduced_motion);
        ui.fit(frame.pixels, system);
        ui.dress(
            scene.look.theme(),
            Text::of(settings.language, system.prefers_chinese),
            *device != InputDevice::Touch,
        );
        sound.set_levels(settings.music_volume, settings.effects_volume, self.in_focus);
        if settings.music_on != (sound.transport() == Transport::Playing) {
            sound.set_transport(if settings.music_on { Transport::Playing } else { Transport::Paused });
        }
    }

    fn receive(&mut self, signal: InputEvent) {
        if !self.cx.held.note(&signal) {
            return;
        }
        self.cx.device = signal.device().unwrap_or(self.cx.device);
        match signal {
            InputEvent::Focus(in_focus) => self.in_focus = in_focus,
            // In play, Control and V may both be the game's.
            InputEvent::Key { key, pressed: true, .. }
                if key.name() == "V"
                    && self.cx.held.has_paste_modifier()
                    && !self.on_top(|screen, _| screen.is_live()) =>
            {
                return self.cx.requests.push(HostRequest::PasteKey);
            }
            InputEvent::Plugged { pad, connected } => {
                self.cx.pads.retain(|&other| other != pad);
                self.cx.pads.extend(connected.then_some(pad));
                let message = self.cx.ui.text.get(if connected { "notice.pad_on" } else { "notice.pad_off" });
                self.say(message.into(), BRIEF_SECONDS);
            }
            _ => {}
        }
        if self.on_top(|screen, cx| screen.take(cx, &signal)) {
            self.menu_keys.stop_repeating();
            // Back may have asked for another screen, which has to be the one to hear the next signal.
            if matches!(signal, InputEvent::Back { .. }) {
                self.show();
            }
        } else if let Some(intent) = self.menu_keys.intent(&signal) {
            self.act(intent);
        }
    }

    /// Lays the screen out for each intent, so that several in one frame each meet the right one.
    fn act(&mut self, intent: MenuAction) {
        if !matches!(intent, MenuAction::Hover(_)) {
            self.show();
        }
        let Some(feedback) = self.cx.ui.focus.feed(intent) else { return };
        self.cx.sound.play(if feedback.chose { Cue::Choose } else { Cue::Browse });
        self.show();
    }

    fn show(&mut self) {
        self.cx.scene.clear();
        self.cx.ui.begin();
        draw_drifters(&mut self.cx.scene, self.cx.ui.size);
        let go = self.on_top(|screen, cx| screen.show(cx));
        self.cx.ui.focus.end();
        if let Some(go) = go {
            self.go(go);
            self.show();
        }
    }

    fn go(&mut self, go: Navigation) {
        let bookmark = self.cx.ui.focus.leave();
        match go {
            Navigation::Open(screen) => {
                self.screens.iter_mut().last().into_iter().for_each(|top| top.1 = bookmark);
                return self.screens.push((screen, SavedFocus::default()));
            }
            Navigation::Replace(screen) => {
                self.screens.pop();
                return self.screens.push((screen, SavedFocus::default()));
            }
            Navigation::Back if self.screens.len() > 1 => drop(self.screens.pop()),
            Navigation::Back => {}
            Navigation::Quit => self.quit = true,
        }
        self.cx.ui.focus.return_to(self.screens.last().map_or(bookmark, |top| top.1));
    }

    fn on_top<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let top = self.screens.len() - 1;
        work(self.screens[top].0.as_mut(), &mut self.cx)
    }

    /// An answer to something that the player just did goes before whatever else is waiting.
    fn say(&mut self, message: String, seconds: f32) {
        self.notices.retain(|&(_, left)| left > ANSWER_SECONDS);
        self.notices.push_front((message, seconds));
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.cx.requests)
    }

    pub fn hear(&mut self, news: HostEvent) {
        self.still_frames = 0;
        let text = self.cx.ui.text;
        let opened = match news {
            HostEvent::Copied => return self.say(text.get("notice.copied").into(), BRIEF_SECONDS),
            HostEvent::Saved(path) => return self.say(text.fill("notice.saved", &[&path]), ANSWER_SECONDS),
            HostEvent::NotRead { path, fault } => {
                return self.say(text.fill("notice.not_read", &[&path, &fault.in_words(text)]), ANSWER_SECONDS);
            }
            HostEvent::NotSaved { folder, fault } => {
                return self.say(text.fill("notice.not_saved", &[&folder, &fault.in_words(text)]), ANSWER_SECONDS);
            }
            HostEvent::TooLarge => return self.cx.refuse(&FILE_BYTES),
            HostEvent::Files(folder, paths) => Some(screens::chooser(folder, paths)),
            HostEvent::Received(content) => screens::received(&mut self.cx, &content),
            HostEvent::ReceivedGarbled(content) => {
                screens::received(&mut self.cx, &content).inspect(|_| self.cx.warn_of_garbling())
            }
        };
        if let Some(screen) = opened {
            self.on_top(|screen, cx| screen.suspend(cx));
            self.go(Navigation::Open(screen));
        }
    }

    fn show_notices(&mut self, now_seconds: f64, seconds: f32) {
        std::mem::take(&mut self.cx.messages).into_iter().for_each(|message| self.say(message, ANSWER_SECONDS));
        for notice in self.cx.profile.sync(now_seconds, !self.cx.ui.focus.is_pressed()) {
            let message = saves::describe(&notice, self.cx.ui.text);
            eprintln!("cubefall: {}", printable(&message));
            if self.notices.len() < MOST_NOTICES || !matches!(notice, SaveNotice::BadValue { .. }) {
                self.notices.push_back((message, NOTICE_SECONDS));
            }
        }
        if let Some((message, left)) = self.notices.front_mut() {
            self.cx.ui.banner(message);
            *left -= seconds;
        }
        self.notices.retain(|&(_, left)| left > 0.0);
    }

    /// Pauses and records any game, and waits for the disk.
    pub fn save_everything(&mut self) {
        self.screens.iter_mut().for_each(|(screen, _)| screen.suspend(&mut self.cx));
        self.cx.profile.flush();
    }

    pub fn take_quit(&mut self) -> bool {
        std::mem::take(&mut self.quit)
    }

    pub fn full_screen_change(&mut self) -> Option<bool> {
        let wanted = self.cx.profile.settings.full_screen;
        (std::mem::replace(&mut self.full_screen_asked, wanted) != wanted).then_some(wanted)
    }

    pub fn scene(&self) -> &Scene {
        &self.cx.scene
    }

    pub fn ui(&self) -> &Ui {
        &self.cx.ui
    }

    /// The screen in words, for tests that drive the real window: `x y text` for each label, in
    /// the system's points, and then what the screen itself has to add.
    pub fn readout(&self) -> String {
        let to_points = self.cx.ui.scale / self.cx.system.density;
        let line =
            |(at, text): (Vec2, &str)| format!("{} {} {text}\n", (at.x * to_points) as i32, (at.y * to_points) as i32);
        let state = self.screens.last().map(|(screen, _)| screen.readout());
        self.cx.ui.labels().map(line).chain(state).collect()
    }
}
