//! What the window opens on, as a command line or a link asks for it.

use std::path::PathBuf;

use crate::bot::Mind;
use crate::rules::Mode;
use crate::share::Parcel;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Skips the title screen.
    pub mode: Option<Mode>,
    /// The page was reloaded or come back to, so a game that this cut short goes before `mode`.
    pub is_reload: bool,
    /// Every game deals from it. Without one, each game takes its own from the clock.
    pub seed: Option<u64>,
    pub data_dir: Option<PathBuf>,
    pub parcel: Option<Parcel>,
    /// The parcel's file is not UTF-8.
    pub is_garbled: bool,
    pub opponent: Option<Opponent>,
}

/// An outside program to play Versus against. Only a command-line flag can name one.
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "only a desktop has outside programs")]
pub struct Opponent {
    pub command: String,
    pub think_ms: u32,
    pub start: fn(&Opponent) -> Box<dyn Mind>,
}
