//! The screens. Each lays itself out afresh every frame, into the `Ui` and the `Scene`.

mod backup;
mod chooser;
pub mod context;
mod credits;
mod figures;
mod minigames;
mod modes;
mod options;
mod page;
mod play;
mod preview;
mod rebind;
mod records;
mod replays;
mod saved_games;
mod settings_menu;
mod share;
pub mod stage;
mod title;

use context::Context;

use crate::formats::Payload;
use crate::input::InputEvent;
use crate::launch::Launch;
use crate::minigames::sokoban::Entry;
use crate::rules::Mode;
use crate::save::Backup;

pub enum Navigation {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

impl Navigation {
    fn to(screen: impl Screen + 'static) -> Option<Navigation> {
        Some(Navigation::Open(Box::new(screen)))
    }

    fn on_to(screen: impl Screen + 'static) -> Option<Navigation> {
        Some(Navigation::Replace(Box::new(screen)))
    }
}

pub trait Screen {
    /// Sees each signal before the menus do, and returns true to keep it from them.
    fn take(&mut self, _: &mut Context, _: &InputEvent) -> bool {
        false
    }

    fn advance(&mut self, _: &mut Context, _seconds: f64) {}

    /// May be called several times in a frame.
    fn show(&mut self, cx: &mut Context) -> Option<Navigation>;

    /// The keys belong to a game.
    fn is_live(&self) -> bool {
        false
    }

    /// Nothing on it moves unless the player does something.
    fn is_still(&self) -> bool {
        false
    }

    /// The program may be about to end, or another screen to cover this one unasked.
    fn suspend(&mut self, _: &mut Context) {}

    /// What a test cannot learn from the labels.
    fn readout(&self) -> String {
        String::new()
    }
}

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title::new())
}

/// The game that a launch asks to go straight into, if any.
pub fn launched(cx: &mut Context, launch: Launch) -> Option<Box<dyn Screen>> {
    if launch.is_garbled {
        cx.warn_of_garbling();
    }
    if let Some(payload) = launch.payload {
        return opened(cx, payload);
    }
    let mode = launch.mode?;
    Some(match cx.profile.records().interrupted_game() {
        Some(game) if launch.is_reload => saved_games::continued(cx, game.id),
        _ => Box::new(play::Play::new(cx, play::Source::Mode(mode))),
    })
}

/// The screen for a file or a link. If it cannot be used, the player is told why.
pub fn received(cx: &mut Context, content: &str) -> Option<Box<dyn Screen>> {
    if content.trim().is_empty() {
        cx.messages.push(cx.ui.text.get("notice.nothing").into());
        return None;
    }
    let payload = crate::formats::open(content).map_err(|cause| cx.refuse(&cause)).ok()?;
    opened(cx, payload)
}

fn opened(cx: &mut Context, payload: Payload) -> Option<Box<dyn Screen>> {
    Some(match payload {
        Payload::Setup(file) => Box::new(play::Play::new(cx, play::Source::File(file))),
        Payload::Replay(replay) => Box::new(play::Viewer::new(cx, *replay, None)),
        Payload::Levels(entries) => opened_levels(cx, entries)?,
        Payload::Backup(parts) => {
            Box::new(backup::Import(Backup::of_parts(&parts).map_err(|cause| cx.refuse(&cause)).ok()?))
        }
    })
}

/// A file's only level is played at once.
fn opened_levels(cx: &mut Context, entries: Vec<Entry>) -> Option<Box<dyn Screen>> {
    let levels = minigames::LevelSet::import(entries, &mut cx.profile, cx.unix_ms);
    if let Some(broken) = levels.first_broken(&cx.ui) {
        cx.refuse(&broken);
    }
    if levels.count() != 1 {
        return Some(Box::new(minigames::LevelPicker::new(levels, 0, &mut cx.profile)));
    }
    let start = minigames::Start { seed: cx.next_seed(Mode::Classic), unix_ms: cx.unix_ms, device: cx.device };
    Some(Box::new(minigames::MinigameScreen::open(levels, 0, start, &cx.ui, &mut cx.profile).ok()?))
}

pub fn chooser(folder: String, paths: Vec<String>) -> Box<dyn Screen> {
    Box::new(chooser::Chooser { folder, paths })
}
