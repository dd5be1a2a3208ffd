//! Level files as people have them: XSB and .sok text, and SLC packs.

mod board;
mod lines;
mod slc;
mod sok;
#[cfg(test)]
mod tests;
mod titles;

use super::{LevelError, Sokoban};

const MAX_TITLE_LETTERS: usize = 60;

#[derive(Clone, Debug)]
pub struct Entry {
    pub title: String,
    pub level: Result<Sokoban, LevelError>,
}

impl Entry {
    /// A level without a title goes by its number.
    fn new(index: usize, title: &str, level: Result<Sokoban, LevelError>) -> Entry {
        let letters = title.trim().chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let title: String = letters.filter(|letter| !letter.is_control()).take(MAX_TITLE_LETTERS).collect();
        Entry { title: if title.is_empty() { (index + 1).to_string() } else { title }, level }
    }
}

/// A set-up's field can look like a level too, but it comes with keys.
pub fn is_level_file(text: &str) -> bool {
    let is_setup_key = |key: &str| ["mode", "field"].iter().any(|known| key.trim().eq_ignore_ascii_case(known));
    let is_setup =
        || lines::Lines::of(text).any(|line| line.text.split_once('=').is_some_and(|(key, _)| is_setup_key(key)));
    slc::find_pack(text).is_some() || (sok::has_boards(text) && !is_setup())
}

/// At least one entry. A broken level costs only itself.
pub fn read_levels(text: &str) -> Result<Vec<Entry>, LevelError> {
    let entries: Vec<Entry> = match slc::find_pack(text) {
        Some(start) => slc::read(text, start)?,
        None => sok::read(text)?,
    };
    if entries.is_empty() { Err(LevelError::NoLevels) } else { Ok(entries) }
}
