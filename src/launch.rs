//! What the window opens on, as a command line or a link asks for it.

use std::path::PathBuf;

use crate::bot::Planner;
use crate::formats::{Payload, Server};
use crate::rules::Mode;
use crate::worlds::WorldId;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Skips the title screen.
    pub mode: Option<Mode>,
    /// The page was reloaded or come back to, so a game that this cut short goes before `mode`.
    pub is_reload: bool,
    /// The launches that came before this one in the same tab.
    pub earlier_writers: Vec<u64>,
    /// Every game deals from it. Without one, each game takes its own from the clock.
    pub seed: Option<u64>,
    /// Pinned for this launch, whatever the settings say.
    pub world: Option<WorldId>,
    pub data_dir: Option<PathBuf>,
    pub payload: Option<Payload>,
    /// The payload's file is not UTF-8.
    pub is_garbled: bool,
    pub opponent: Option<Opponent>,
    /// For this launch, whatever the settings say.
    pub server: Option<Server>,
    pub hosting: Option<Hosting>,
}

impl Launch {
    /// `?mode=`, `?seed=` and `?world=` do what the flags do.
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    pub fn of_address(address: &crate::platform::Address) -> Launch {
        use crate::base::named::Named;
        Launch {
            mode: Mode::from_name(&address.mode),
            seed: address.seed.parse().ok(),
            world: WorldId::find(&address.world),
            is_reload: address.is_reload,
            ..Launch::default()
        }
    }
}

/// An outside program to play Versus against. Only a command-line flag can name one.
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "only a desktop has outside programs")]
pub struct Opponent {
    pub command: String,
    /// For each piece.
    pub think_ms: u32,
    /// Runs the program afresh. The window is handed this, as it knows nothing of processes.
    pub start: fn(&Opponent) -> Box<dyn Planner>,
}

/// The way to start a server, in a build that has one.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// Without it, the whole network can reach the server.
    pub listen: Option<String>,
    /// Returns its address, or what went wrong in the system's words.
    pub start: fn(Option<&str>) -> Result<Server, String>,
}
