//! The files and links that a command names. An error is the whole message, and names the file.

use std::path::Path;

use crate::base::document::{printable, quoted};
use crate::formats::code::{self, Kind};
use crate::formats::{self, FILE_BYTES, MAX_MS, MAX_STEPS, Payload, Replay};
use crate::messages::InWords;
use crate::platform::{FileFault, SITE, decode, read_limited, replace_file};
use crate::save::Backup;

pub struct Opened {
    pub payload: Payload,
    /// The file is not UTF-8.
    pub is_garbled: bool,
}

fn about(path: &Path, cause: &str) -> String {
    format!("{}: {cause}", path.display())
}

/// A file, or a link or a fumen given in place of one.
pub fn open(path: &Path) -> Result<Opened, String> {
    let link = path.to_str().filter(|text| formats::has_link(text) && !path.exists());
    let (name, (text, is_garbled)) = match link {
        Some(link) => (quoted(link), (link.to_owned(), false)),
        None => (path.display().to_string(), read(path)?),
    };
    let refused = |refusal: formats::OpenError| format!("{name}: {}", refusal.in_english());
    let payload = formats::open(&text).map_err(refused)?;
    if let Payload::Backup(parts) = &payload {
        Backup::of_parts(parts).map_err(refused)?;
    }
    if is_garbled {
        warn_of_garbling(path);
    }
    Ok(Opened { payload, is_garbled })
}

/// A file's text, and whether it is garbled.
pub fn read(path: &Path) -> Result<(String, bool), String> {
    let bytes = read_limited(path)
        .map_err(|error| about(path, &format!("cannot read it: {}", FileFault::from(error).in_english())))?;
    FILE_BYTES.check(bytes.len()).map_err(|limit| about(path, &limit.in_english()))?;
    Ok(decode(&bytes))
}

pub fn warn_of_garbling(path: &Path) {
    let warning = about(path, "it is not UTF-8, so some letters may be wrong; save it as UTF-8 to mend them");
    eprintln!("cubefall: {}", printable(&warning));
}

/// Writes the replay as a link. It takes the place of another replay, but of nothing else.
pub fn record(path: &Path, replay: &Replay) -> Result<(), String> {
    if path.is_file() && !read(path).is_ok_and(|(text, _)| is_only_a_replay(&text)) {
        return Err(about(path, "it exists and is not a replay, so it is left alone; choose another name"));
    }
    if replay.script.steps.len() > MAX_STEPS || replay.script.end_ms > MAX_MS {
        return Err(about(path, &format!("the game passes a replay's limits of {MAX_STEPS} inputs and twelve hours")));
    }
    replace_file(path, &format!("{SITE}#{}\n", replay.code()))
        .map_err(|error| about(path, &format!("cannot write it: {}", FileFault::from(error).in_english())))
}

/// Notes that merely hold a link are not one. An empty file has nothing to lose.
fn is_only_a_replay(text: &str) -> bool {
    let mut words = text.split_whitespace();
    match (words.next(), words.next()) {
        (None, _) => true,
        (Some(word), None) => code::find_all(word).next().is_some_and(|(kind, _)| kind == Kind::Replay),
        _ => false,
    }
}
