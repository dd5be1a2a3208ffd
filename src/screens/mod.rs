//! The screens. Each says afresh, every frame, what it holds.
//!
//! A screen never names another: it returns a `Route`, and `router` builds what that leads to.
//! What several share is in `parts`.

mod awards;
mod backup;
mod banners;
mod credits;
mod daily;
mod drills;
mod editor;
mod file_chooser;
mod ghosts;
mod import;
mod journey;
mod ladder;
mod lesson;
mod minigames;
mod modes;
mod online;
mod options;
mod pad_setup;
mod parts;
mod play;
mod profile;
mod rebind;
mod records;
mod replays;
mod route;
pub mod router;
mod services;
mod settings_menu;
mod share;
mod stage;
mod stage_loading;
mod title;
mod unreadable_game;
mod viewer;

pub use awards::Awards;
pub use banners::Banners;
#[cfg(test)]
pub use modes::Group;
pub use online::route_after_a_reload;
#[cfg(test)]
pub use route::StageSource;
pub use route::{GameSource, GhostOwner, Navigation, Route};
pub use services::{Clock, Devices, HostLink, Network, Seats, Services};

use crate::input::InputEvent;
use crate::ui::{Canvas, Ui};

/// What a screen has made of an input event.
pub enum Response {
    /// It goes on to the menus.
    Ignored,
    Taken,
    Navigate(Navigation),
}

impl Response {
    fn taken_if(is_taken: bool) -> Response {
        if is_taken { Response::Taken } else { Response::Ignored }
    }
}

/// Each method takes `Services` apart in its signature, and so names all that it may touch.
pub trait Screen {
    /// Sees each event before the menus do.
    fn handle_input(&mut self, _: &InputEvent, _: &mut Ui, _: &mut Services) -> Response {
        Response::Ignored
    }

    /// Lets time pass: up to each of a frame's events, and then up to its end.
    fn update(&mut self, _seconds: f64, _: &mut Canvas, _: &mut Services) -> Option<Navigation> {
        None
    }

    /// May be called several times in a frame.
    fn show(&mut self, canvas: &mut Canvas, _: &mut Services) -> Option<Navigation>;

    /// Sees what is pasted or dropped before it is opened. Returns true if it has taken it.
    fn take_text(&mut self, _: &str) -> bool {
        false
    }

    /// The program may be about to end, or another screen to cover this one unasked.
    fn suspend(&mut self, _: &mut Ui, _: &mut Services) {}

    /// The keys belong to a game.
    fn is_live(&self) -> bool {
        false
    }

    /// The display should not go to sleep.
    fn is_being_watched(&self) -> bool {
        self.is_live()
    }

    /// Nothing on it moves unless the player does something.
    fn is_still(&self) -> bool {
        false
    }

    /// That pad's inputs come as they are, and not as keys.
    fn pad_being_set_up(&self) -> Option<usize> {
        None
    }

    /// What a test cannot learn from the labels.
    fn readout(&self) -> String {
        String::new()
    }
}
