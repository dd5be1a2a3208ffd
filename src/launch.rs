//! What the window opens on, as a command line or a link asks for it.

use std::path::PathBuf;

use crate::rules::Mode;
use crate::share::Parcel;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Skips the title screen.
    pub mode: Option<Mode>,
    /// Every game deals from it. Without one, each game takes its own from the clock.
    pub seed: Option<u64>,
    pub data_dir: Option<PathBuf>,
    pub parcel: Option<Parcel>,
}
