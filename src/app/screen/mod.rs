//! The screens. Each lays itself out afresh every frame, into the `Ui` and the `Scene`.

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
mod title;

use super::context::Context;
use super::input::Signal;
use crate::launch::Launch;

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

    /// The program may be about to end.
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
    let source = launch.file.map(|file| play::Source::File(Box::new(file))).or(launch.mode.map(play::Source::Mode))?;
    Some(Box::new(play::Play::new(cx, source)))
}
