//! The list of worlds. Each is a file in assets/worlds, which docs/world-files.md describes.

use crate::base::document::{Document, ParseError, Table};

/// Each one's name and its file's text, in order.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/worlds.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorldId(usize);

impl WorldId {
    pub const COUNT: usize = FILES.len();
    pub const NAMES: [&str; WorldId::COUNT] = {
        let mut names = [""; WorldId::COUNT];
        let mut index = 0;
        while index < WorldId::COUNT {
            names[index] = FILES[index].0;
            index += 1;
        }
        names
    };

    /// From 0. After the last comes the first again.
    pub fn at(index: usize) -> WorldId {
        WorldId(index % WorldId::COUNT)
    }

    pub fn all() -> impl Iterator<Item = WorldId> {
        (0..WorldId::COUNT).map(WorldId)
    }

    /// By its number from 1, its name or its English title, in any letter case.
    pub fn find(word: &str) -> Option<WorldId> {
        let word = word.trim().replace(['-', '_'], " ");
        // Reading the titles would hold up every launch.
        if word.is_empty() {
            return None;
        }
        WorldId::all().find(|world| {
            word.parse() == Ok(world.0 + 1)
                || word.eq_ignore_ascii_case(world.name())
                || word.eq_ignore_ascii_case(&world.title("en"))
        })
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn title(self, language: &str) -> String {
        self.read(|file| Ok(file.require("title")?.table()?.require(language)?.string()?.into()))
    }

    /// The name of a file in assets/tunes.
    pub fn tune(self) -> String {
        self.read(|file| Ok(file.require("tune")?.string()?.into()))
    }

    /// The files are built in and tested, so only their writer can meet a mistake.
    pub fn read<T>(self, read: impl FnOnce(Table) -> Result<T, ParseError>) -> T {
        let document = Document::read(FILES[self.0].1);
        document.strict().and_then(read).unwrap_or_else(|error| panic!("world {}: {error:?}", self.name()))
    }
}

#[test]
fn a_world_is_found_by_number_name_or_title() {
    for word in ["3", " City", "lantern-city", "Lantern City"] {
        assert_eq!(WorldId::find(word).map(WorldId::name), Some("city"));
    }
    assert_eq!(["0", "99", "", "moon"].map(WorldId::find), [None; 4]);
}
