//! The Sokoban levels that have been opened from files, as TOML, so that they outlast a reload.

use std::collections::BTreeSet;

use super::store::UnusableFile;
use crate::base::document::{Document, Item};
use crate::base::toml_text::TomlText;

pub const NAME: &str = "levels.toml";
const VERSION: i128 = 1;
/// The latest file is kept whole. Earlier ones stay as far as this allows, since a browser's storage is small.
const KEPT_BYTES: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredLevel {
    pub title: String,
    /// In XSB, with `|` between its rows.
    pub rows: String,
}

pub fn parse(text: &str) -> Result<Vec<StoredLevel>, UnusableFile> {
    let document = Document::read(text);
    if document.lenient().get("version").and_then(Item::as_integer) > Some(VERSION) {
        return Err(UnusableFile::Newer);
    }
    let mut levels = Vec::new();
    let Some(tables) = document.strict()?.get("level") else { return Ok(levels) };
    for table in tables.list(Item::table)? {
        let title = table.require("title")?.string()?.into();
        levels.push(StoredLevel { title, rows: table.require("rows")?.string()?.into() });
    }
    Ok(levels)
}

pub fn whole(levels: &[StoredLevel]) -> String {
    let mut out = TomlText::default();
    out.comment("A copy of the Sokoban levels that were opened from files, the latest first.");
    out.set("version", VERSION);
    for level in levels {
        out.array_table("level");
        out.set("title", &level.title);
        out.set("rows", &level.rows);
    }
    out.finish()
}

/// All of `latest`, and then those of `earlier` that it lacks.
pub fn join(latest: &mut Vec<StoredLevel>, earlier: Vec<StoredLevel>) {
    let size = |level: &StoredLevel| level.title.len() + level.rows.len();
    let mut bytes: usize = latest.iter().map(size).sum();
    let known: BTreeSet<String> = latest.iter().map(|level| level.rows.clone()).collect();
    for level in earlier.into_iter().filter(|level| !known.contains(&level.rows)) {
        bytes += size(&level);
        if bytes > KEPT_BYTES {
            break;
        }
        latest.push(level);
    }
}
