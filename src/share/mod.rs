//! What passes between players and devices: replays, set-ups, fumens, levels and backups.
//! Imports `rules`, `puzzles`, `setup_file` and `document`.

pub mod code;
mod fumen;
mod refusal;
mod replay;
#[cfg(test)]
pub mod tests;
mod timeline;

use code::Kind;
pub use fumen::fumen_of;
pub use refusal::Refusal;
pub use replay::{MAX_MS, MAX_STEPS, Page, Replay};
pub use timeline::{Moment, Timeline};

use crate::document::{Limit, Measure, decode};
use crate::puzzles::sokoban::{Entry, is_level_file, read_levels};
use crate::rules::Setup;
use crate::setup_file::{SetupFile, written};

/// Room for a backup of a full profile, several times over.
pub const MAX_BYTES: usize = 16 << 20;
pub const FILE_BYTES: Limit = Limit { of: Measure::FileBytes, most: MAX_BYTES };

/// Something from outside, read and checked.
#[derive(Clone, Debug)]
pub enum Parcel {
    Setup(Box<SetupFile>),
    Replay(Box<Replay>),
    Levels(Vec<Entry>),
    /// Its parts, for the profile to read.
    Backup(Vec<Vec<u8>>),
}

pub fn open(bytes: &[u8]) -> Result<Parcel, Refusal> {
    FILE_BYTES.check(bytes.len())?;
    let setup = |text: &str| SetupFile::parse(text).map(|file| Parcel::Setup(Box::new(file))).map_err(Refusal::Setup);
    let text = decode(bytes);
    if is_level_file(&text) {
        return read_levels(&text).map(Parcel::Levels).map_err(Refusal::Levels);
    }
    let Some((kind, rest)) = code::find(&text) else {
        return fumen::find(&text)
            .map_or_else(|| setup(&text), |data| setup(&written(&fumen::read(data)?).replace("seed = 0\n", "")));
    };
    let parts = code::unpack(kind, rest)?;
    match kind {
        Kind::Setup => setup(&decode(&parts.concat())),
        Kind::Replay => Ok(Parcel::Replay(Box::new(Replay::of_pages(vec![Page::of_parts(&parts)?])?))),
        Kind::Backup => Ok(Parcel::Backup(parts)),
    }
}

pub fn setup_code(setup: &Setup) -> String {
    code::pack(Kind::Setup, &[written(setup).as_bytes()])
}
