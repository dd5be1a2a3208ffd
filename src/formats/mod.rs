//! What passes between players and devices: replays, set-ups, fumens, levels and backups.

pub mod code;
mod error;
mod fumen;
mod invitation;
mod page;
mod replay;
pub mod setup_file;
#[cfg(test)]
pub mod tests;
mod timeline;
mod wrapping;
#[cfg(test)]
mod wrapping_tests;

use code::Kind;
pub use error::OpenError;
pub use fumen::fumen_of;
#[allow(unused_imports, reason = "only a server listens on the usual port")]
pub use invitation::USUAL_PORT;
pub use invitation::{CODE_LENGTH, CODE_LETTERS, Invitation, LONGEST_ADDRESS, RoomCode, Server};
pub use page::Page;
pub use replay::{MAX_MS, MAX_STEPS, Replay};
use setup_file::{SETUP_BYTES, SetupFile, written, written_without_seed};
pub use timeline::{Moment, Timeline};
use wrapping::{GAP, bare_setup, unwrapped, values_of};

use crate::base::document::{Limit, Measure, ParseError, with_plain_spacing};
use crate::minigames::sokoban::{Entry, is_level_file, read_levels};
use crate::rules::Setup;

/// Room for a backup of a full profile, several times over.
pub const MAX_BYTES: usize = crate::platform::MAX_FILE_BYTES;
pub const FILE_BYTES: Limit = Limit { of: Measure::FileBytes, most: MAX_BYTES };
/// A forum shows a link shortened before it gives it whole, so the first one may not be the one.
const MOST_LINKS_TRIED: usize = 4;
const QUOTES: [char; 5] = ['"', '\'', '“', '‘', '„'];

/// Something from outside, read and checked.
#[derive(Clone, Debug)]
pub enum Payload {
    Setup(Box<SetupFile>),
    Replay(Box<Replay>),
    /// A replay that is to be raced.
    Ghost(Box<Replay>),
    Room(Invitation),
    Levels(Vec<Entry>),
    /// Its parts, for the profile to read.
    Backup(Vec<Vec<u8>>),
}

/// Finds out what `text` is, and reads it. Each kind is tidied only in its own way.
pub fn open(text: &str) -> Result<Payload, OpenError> {
    FILE_BYTES.check(text.len())?;
    // A set-up's comments may hold links, and its field looks like a level.
    if text.trim().is_empty() || values_of(text, &["mode"]).any(|value| value.starts_with(QUOTES)) {
        return open_setup(text);
    }
    let link_error = match open_link(text) {
        Some(Ok(payload)) => return Ok(payload),
        Some(Err(error)) => Some(error),
        None => None,
    };
    let lines = with_plain_spacing(text);
    if is_level_file(&lines) {
        let levels = read_levels(&lines);
        // A rule of stars under a broken link is no level.
        if link_error.is_none() || levels.iter().flatten().any(|entry| entry.level.is_ok()) {
            return levels.map(Payload::Levels).map_err(OpenError::Levels);
        }
    }
    let is_blank = |line: &str| line.trim().is_empty() || line.starts_with('#');
    let has_setup_key = || values_of(text, setup_file::KEYS).next().is_some();
    match link_error {
        Some(error) => Err(error),
        None if has_setup_key() || lines.lines().all(is_blank) => open_setup(text),
        None => Err(OpenError::Unrecognised),
    }
}

/// Whether there is a code or a fumen in `text`, sound or not.
#[allow(dead_code, reason = "only a desktop has a command line")]
pub fn has_link(text: &str) -> bool {
    let text = unwrapped(text);
    code::find_all(&text).next().is_some()
        || fumen::find_all(&text).next().is_some()
        || Invitation::find(&text).is_some()
}

fn open_setup(text: &str) -> Result<Payload, OpenError> {
    SETUP_BYTES.check(text.len()).map_err(|limit| OpenError::Setup(ParseError::from(limit)))?;
    let file = SetupFile::parse(&bare_setup(text)).map_err(OpenError::Setup)?;
    Ok(Payload::Setup(Box::new(file)))
}

/// The first code or fumen in `text` that is whole. `None` if there is none at all.
fn open_link(text: &str) -> Option<Result<Payload, OpenError>> {
    let text = unwrapped(text);
    if let Some(invitation) = Invitation::find(&text) {
        return Some(Ok(Payload::Room(invitation)));
    }
    let joined = text.replace(GAP, "");
    let mut damage: Option<OpenError> = None;
    for (kind, rest) in code::find_all(&joined).take(MOST_LINKS_TRIED) {
        match code::unpack(kind, rest) {
            Err(error @ OpenError::Damaged(_)) => damage = damage.or(Some(error)),
            parts => return Some(parts.and_then(|parts| open_parts(kind, parts))),
        }
    }
    for (version, data) in fumen::find_all(&text).take(MOST_LINKS_TRIED) {
        match fumen::read(version, data) {
            Err(OpenError::DamagedFumen) => damage = damage.or(Some(OpenError::DamagedFumen)),
            // It names no seed, so that each game deals afresh after its queue.
            setup => return Some(setup.and_then(|setup| open_setup(&written_without_seed(&setup)))),
        }
    }
    damage.map(Err)
}

fn open_parts(kind: Kind, parts: Vec<Vec<u8>>) -> Result<Payload, OpenError> {
    match kind {
        Kind::Setup => open_setup(&String::from_utf8_lossy(&parts.concat())),
        Kind::Replay | Kind::Ghost => {
            let replay = Box::new(Replay::of_pages(vec![Page::of_parts(&parts)?])?);
            match kind {
                Kind::Ghost if replay.can_be_raced() => Ok(Payload::Ghost(replay)),
                Kind::Ghost => Err(OpenError::CannotBeRaced),
                _ => Ok(Payload::Replay(replay)),
            }
        }
        Kind::Backup => Ok(Payload::Backup(parts)),
    }
}

pub fn setup_code(setup: &Setup) -> String {
    text_code(&written(setup))
}

/// Of a set-up file just as it was typed.
pub fn text_code(setup_text: &str) -> String {
    code::pack(Kind::Setup, &[setup_text.as_bytes()])
}

/// With no site to lead to, it is the bare code, which any Cubefall opens.
pub fn link(site: &str, code: &str) -> String {
    if site.is_empty() { code.into() } else { format!("{site}#{code}") }
}
