//! The Sokoban levels of the file that was last opened, as TOML, so that they outlast a reload.

use super::store::UnusableFile;
use crate::base::document::{Document, Item};
use crate::base::toml_text::TomlText;

pub const NAME: &str = "levels.toml";
const VERSION: i128 = 1;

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
    for table in document.strict()?.require("level")?.list(Item::table)? {
        let title = table.require("title")?.string()?.into();
        levels.push(StoredLevel { title, rows: table.require("rows")?.string()?.into() });
    }
    Ok(levels)
}

pub fn whole(levels: &[StoredLevel]) -> String {
    let mut out = TomlText::default();
    out.comment("A copy of the Sokoban levels that were last opened from a file.");
    out.set("version", VERSION);
    for level in levels {
        out.array_table("level");
        out.set("title", &level.title);
        out.set("rows", &level.rows);
    }
    out.finish()
}
