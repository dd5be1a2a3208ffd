//! The whole game without its window: events go in, and labels come out.

mod accidents;
mod bot;
mod files;
mod frames;
mod journey;
mod keyboards;
mod layout;
mod levels;
mod medals;
mod minigames;
mod monkey;
mod online;
mod pads;
mod pit;
mod play;
mod pointing;
mod replays;
mod rivals;
mod save_model;
mod saves;
mod screen_reader;
mod settings;
mod slips;
mod strings;
mod timing;
mod triad;
mod truth;
mod unfold;
mod workshop;
mod worlds;

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use super::state::{App, Frame};
use crate::audio::Sound;
use crate::base::named::Named;
use crate::formats::Payload;
use crate::input::{InputEvent, KeyDevice, Phase, Pointer};
use crate::launch::Launch;
use crate::platform::{HostEvent, HostRequest, Storage, SystemInfo, open_storage, random_number};
use crate::rules::tests::file;
use crate::rules::{Action, Command, Input, Mode, Script};
use crate::save::tests::MemoryStorage;
use crate::save::{Profile, Records};
use crate::screens::{Group, Route};
use crate::settings::Settings;

const FRAME_MS: u32 = 20;
const DAY_MS: u64 = 86_400_000;
const START_MS: u64 = 1_798_156_800_000;

struct Player {
    app: App,
    frame: Frame,
    storage: Arc<dyn Storage>,
    folder: Option<tempfile::TempDir>,
}

/// `Pad:` before a name makes it a button.
fn key(name: &str, pressed: bool) -> InputEvent {
    match (name, name.strip_prefix("Pad:")) {
        ("Escape", _) => InputEvent::Escape { pressed },
        ("Back", _) => InputEvent::Back { pressed },
        (_, Some(button)) => InputEvent::Key { key: KeyDevice::Pad.key(button).unwrap(), pad: 0, pressed },
        (_, None) => InputEvent::Key { key: KeyDevice::Keyboard.key(name).unwrap(), pad: 0, pressed },
    }
}

fn finger(id: u64, phase: Phase, at: Vec2) -> InputEvent {
    InputEvent::Pointer(Pointer { finger: Some(id), phase, at })
}

impl Player {
    fn new() -> Player {
        Player::open(tempfile::tempdir().unwrap(), Launch { seed: Some(1), ..Launch::default() })
    }

    fn with_setup(setup: &str) -> Player {
        Player::open(
            tempfile::tempdir().unwrap(),
            Launch { payload: Some(Payload::Setup(Box::new(file(setup)))), seed: Some(1), ..Launch::default() },
        )
    }

    fn at(route: Route) -> Player {
        let mut player = Player::on(&Arc::default());
        player.app.interrupt(route);
        player.wait(0);
        player
    }

    /// On its briefing.
    fn at_the_first_stage() -> Player {
        let mut player = Player::new();
        player.tap("Journey").wait(0).keys("Enter");
        player
    }

    fn open(folder: tempfile::TempDir, launch: Launch) -> Player {
        let storage = open_storage(Some(folder.path().into()));
        Player { folder: Some(folder), ..Player::with_storage(storage, launch, START_MS) }
    }

    /// Another window or tab, on a storage that others may share.
    fn on(storage: &Arc<MemoryStorage>) -> Player {
        Player::with_storage(storage.clone(), Launch { seed: Some(1), ..Launch::default() }, START_MS)
    }

    fn with_storage(storage: Arc<dyn Storage>, launch: Launch, unix_ms: u64) -> Player {
        let profile = Profile::open(storage.clone(), random_number());
        let app = App::new(launch, profile, Sound::new(), SystemInfo::default(), "https://example.org/".into());
        let frame = Frame { steady_seconds: 0.0, unix_ms, pixels: vec2(900.0, 620.0), system: SystemInfo::default() };
        let mut player = Player { app, frame, storage, folder: None };
        player.frame(0, []).synced();
        player
    }

    /// What has been handed to the disk stays, and nothing else is saved.
    fn reopened(mut self, launch: Launch) -> Player {
        self.synced();
        Player { folder: self.folder, ..Player::with_storage(self.storage, launch, self.frame.unix_ms + 1000) }
    }

    fn relaunched(mut self) -> Player {
        self.app.save_everything();
        self.reopened(Launch { seed: Some(1), ..Launch::default() })
    }

    fn killed(self) -> Player {
        self.reopened(Launch::default())
    }

    /// Waits for the saving that goes on in the background.
    fn synced(&mut self) -> &mut Player {
        self.app.services.profile.flush();
        self.wait(0)
    }

    fn records(&self) -> &Records {
        self.app.services.profile.records()
    }

    /// What the game last asked to copy or save.
    fn exported(&mut self) -> String {
        match self.app.take_requests().pop() {
            Some(HostRequest::Copy(text) | HostRequest::Save { text, .. }) => text,
            other => panic!("{other:?}"),
        }
    }

    fn receives(&mut self, text: &str) -> &mut Player {
        self.app.handle_host_event(HostEvent::Received(text.into()));
        self.wait(0)
    }

    fn hash(&self) -> String {
        self.app.readout().lines().find_map(|line| line.strip_prefix("hash: ")).expect("a game").to_owned()
    }

    fn frame(&mut self, ms: u32, events: impl IntoIterator<Item = InputEvent>) -> &mut Player {
        self.frame.steady_seconds += f64::from(ms) / 1000.0;
        self.frame.unix_ms += u64::from(ms);
        self.app.advance(&self.frame, events.into_iter().map(Into::into));
        self
    }

    fn wait(&mut self, ms: u32) -> &mut Player {
        for _ in 0..ms / FRAME_MS {
            self.frame(FRAME_MS, []);
        }
        self.frame(ms % FRAME_MS, [])
    }

    /// All inside one frame. As in a set-up, `+` presses and `-` releases.
    fn keys(&mut self, names: &str) -> &mut Player {
        let events = names.split_whitespace().flat_map(|name| match name.split_at(1) {
            ("+", name) => vec![key(name, true)],
            ("-", name) => vec![key(name, false)],
            _ => vec![key(name, true), key(name, false)],
        });
        self.frame(0, events)
    }

    /// The first player's part of a flat game's script, on the usual keys.
    fn presses(&mut self, script: &Script) -> &mut Player {
        let mut now_ms = 0;
        for step in &script.steps {
            let Command::Input(Input { player: 0, action, pressed }) = step.command else { continue };
            let name = match action {
                Action::Left => "Left",
                Action::Right => "Right",
                Action::Clockwise => "X",
                Action::Anticlockwise => "Z",
                Action::Flip => "A",
                Action::Sonic => "S",
                Action::Hold => "C",
                Action::Drop => "Space",
                _ => "Down",
            };
            self.wait(step.at_ms - now_ms).frame(0, [key(name, pressed)]);
            now_ms = step.at_ms;
        }
        self.wait(0)
    }

    #[track_caller]
    fn waits_for(&mut self, text: &str) -> &mut Player {
        assert!((0..900).any(|_| self.wait(FRAME_MS).sees(text)), "no {text:?} in\n{}", self.app.readout());
        self
    }

    /// Holds the key down for as long as a restart takes.
    fn restarts(&mut self) -> &mut Player {
        self.keys("+R").wait(620).keys("-R")
    }

    /// The middle of a label, in physical pixels.
    #[track_caller]
    fn find(&self, text: &str) -> Vec2 {
        let found = self.app.canvas.ui.labels().filter(|(_, label)| *label == text).last();
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.app.readout())).0 * self.app.canvas.ui.scale
    }

    /// It counts as deliberate, though no time passes.
    fn tap_at(&mut self, at: Vec2) -> &mut Player {
        self.app.forget_haste();
        self.frame(0, [finger(0, Phase::Down, at), finger(0, Phase::Up, at)])
    }

    #[track_caller]
    fn tap(&mut self, text: &str) -> &mut Player {
        self.tap_at(self.find(text))
    }

    /// From the title, through the page of its group, to its card.
    #[track_caller]
    fn opens_mode(&mut self, mode: Mode) -> &mut Player {
        let text = self.app.canvas.ui.text;
        self.tap(text.get("menu.modes"));
        if Group::of(mode) != Group::All {
            self.tap(text.of_name("mode", Group::of(mode).name()));
        }
        self.tap(text.of_name("mode", mode.name()))
    }

    /// Over a tenth of a second.
    fn drag(&mut self, from: Vec2, by: Vec2) -> &mut Player {
        self.frame(0, [finger(0, Phase::Down, from)]);
        for step in 1..=10 {
            self.frame(10, [finger(0, Phase::Moved, from + by * step as f32 / 10.0)]);
        }
        self.frame(0, [finger(0, Phase::Up, from + by)])
    }

    fn sees(&self, text: &str) -> bool {
        self.app.canvas.ui.labels().map(|(_, label)| label).collect::<Vec<_>>().join(" ").contains(text)
    }

    /// The active piece and the counts, as `play::state_line` writes them.
    fn game(&self) -> String {
        self.app.readout().lines().find_map(|line| line.strip_prefix("game: ")).expect("a game").to_owned()
    }

    fn settings(&mut self) -> &mut Settings {
        &mut self.app.services.profile.settings
    }
}
