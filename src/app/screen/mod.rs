//! The screens. Each lays itself out afresh every frame, into the `Ui` and the `Scene`.

mod backup;
mod cabinet;
mod chooser;
mod credits;
mod figures;
mod menu;
mod modes;
mod options;
mod page;
mod play;
mod preview;
mod rebind;
mod records;
mod replays;
mod saved_games;
mod share;
mod title;

use super::context::Context;
use super::input::Signal;
use crate::launch::Launch;
use crate::profile::Backup;
use crate::share::Parcel;

pub enum Go {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

impl Go {
    fn to(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Open(Box::new(screen)))
    }

    fn on_to(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Replace(Box::new(screen)))
    }
}

pub trait Screen {
    /// Sees each signal before the menus do, and returns true to keep it from them.
    fn take(&mut self, _: &mut Context, _: &Signal) -> bool {
        false
    }

    fn advance(&mut self, _: &mut Context, _seconds: f64) {}

    /// May be called several times in a frame.
    fn show(&mut self, cx: &mut Context) -> Option<Go>;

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
    if let Some(parcel) = launch.parcel {
        return opened(cx, parcel);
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
    let parcel = crate::share::open(content).map_err(|cause| cx.refuse(&cause)).ok()?;
    opened(cx, parcel)
}

fn opened(cx: &mut Context, parcel: Parcel) -> Option<Box<dyn Screen>> {
    Some(match parcel {
        Parcel::Setup(file) => Box::new(play::Play::new(cx, play::Source::File(file))),
        Parcel::Replay(replay) => Box::new(play::Viewer::new(cx, *replay, None)),
        Parcel::Levels(entries) => cabinet::Levels::open_file(cx, entries)?,
        Parcel::Backup(parts) => {
            Box::new(backup::Import(Backup::of_parts(&parts).map_err(|cause| cx.refuse(&cause)).ok()?))
        }
    })
}

pub fn chooser(folder: String, paths: Vec<String>) -> Box<dyn Screen> {
    Box::new(chooser::Chooser { folder, paths })
}
